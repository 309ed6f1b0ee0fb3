//! The Proposal view: the real pages, and everything that shapes them.

mod clauses;
mod firm;
mod form;
mod offer;
mod pages;
mod revisions;
mod rewrite;

pub(crate) use firm::with_firm;

use super::compare::worker::{Worked, Worker};
use crate::chooser::Chooser;
use crate::context::Context;
use crate::theme::{Look, icon, text};
use crate::widgets::{self, Button};
use egui::{Margin, Panel, Ui};
use rackwright_engine::{Edit, Preset, Project, ProposalSettings, evaluate};
use rackwright_present::{Colour, Narrator, Severity, say};
use rackwright_proposal::Warning;
use rackwright_proposal::pdf::Document;
use std::sync::Arc;

const GAP: f32 = 8.0;

struct Preview {
    document: Document,
    warnings: Vec<Warning>,
    changes: revisions::Changes,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Pages,
    Offer,
    Clauses,
}

#[derive(Default)]
pub(crate) struct ProposalView {
    page: Page,
    clauses: clauses::Clauses,
    worker: Worker<Preview>,
    preview: Option<Arc<Worked<Preview>>>,
    /// Whether the preview is of the project as it now is.
    fresh: bool,
    rewriting: Option<rewrite::Rewriting>,
    logo_chooser: Chooser<()>,
}

fn today() -> rackwright_proposal::Date {
    jiff::ZonedDateTime::now().date()
}

/// One undo step.
fn change(cx: &mut Context<'_>, change: impl FnOnce(&mut ProposalSettings)) {
    let mut settings = cx.project.proposal.clone();
    change(&mut settings);
    cx.edit(Edit::SetProposal(Box::new(settings)));
}

impl ProposalView {
    pub fn is_asking(&self) -> bool {
        self.rewriting.is_some() || self.logo_chooser.is_open()
    }

    /// What is pasted anywhere on this tab is taken for a tender's clauses.
    pub fn hear_paste(&mut self, context: &egui::Context) {
        if let Some(text) = crate::importing::pasted(context) {
            self.page = Page::Clauses;
            self.clauses.offer(text);
        }
    }

    fn lay_out(&mut self, ui: &Ui, cx: &Context<'_>) {
        let (words, phase) = (cx.words, cx.report.phase);
        let work = move |project: &Project| {
            let (report, today) = (evaluate(project, project.current, phase), today());
            let document = rackwright_proposal::document(project, &report, words, today);
            Preview {
                warnings: Warning::all(project, &report, &document, today),
                changes: revisions::Changes::of(Narrator::new(words, project, &report)),
                document,
            }
        };
        let answer = (self.worker).answer(ui.ctx(), cx.project, (cx.revision, phase, words), work);
        self.fresh = answer.as_ref().is_some_and(|(_, fresh)| *fresh);
        self.preview = answer.map(|(preview, _)| preview);
    }

    /// The left panel. It is drawn before the pages, so it asks for them.
    pub fn side(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        self.lay_out(ui, cx);
        let (words, preview) = (cx.words, self.preview.as_ref().map(|worked| &worked.value));
        form::show(ui, cx, preview.map(|preview| preview.document.pages.len()));
        widgets::fold(ui, "proposal firm", words.get("issuing-firm"), |ui| {
            firm::show(ui, cx, &mut self.logo_chooser);
        });
        firm::hear_of_logo(ui, cx, &mut self.logo_chooser);
        widgets::divider(ui);
        let changes = preview.map(|preview| &preview.changes);
        revisions::show(ui, cx, changes, self.fresh);
        if let Some(preview) = preview {
            widgets::divider(ui);
            widgets::heading(ui, words.get("issuing-before"), "");
            if preview.warnings.is_empty() {
                let key = match cx.project.proposal.preset {
                    _ if cx.report.groups.is_empty() => "findings-nothing-yet",
                    Preset::Unpriced => "issuing-no-errors",
                    _ => "issuing-nothing-open",
                };
                widgets::label(ui, words.get(key), text::CAPTION);
            }
            warnings(ui, &preview.warnings);
            for (number, page) in (1usize..).zip(&preview.document.pages) {
                let stale = page.passages.iter().find(|(_, own)| own.is_stale());
                if let Some((_, passage)) = stale
                    && Button::link(&say!(words, "issuing-check-page", page = number))
                        .show(ui)
                        .clicked()
                {
                    self.rewriting = Some(rewrite::Rewriting::of(Arc::clone(passage)));
                }
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        if cx.report.groups.is_empty() {
            let (title, advice) = (
                cx.words.get("issuing-empty"),
                cx.words.get("issuing-empty-advice"),
            );
            return widgets::empty_state(ui, icon::PDF, title, advice, |_| ());
        }
        let frame = widgets::panel(ui).inner_margin(Margin::symmetric(24, 8));
        Panel::top("proposal pages").frame(frame).show(ui, |ui| {
            let pages = [
                (Page::Pages, "offer-tab-pages"),
                (Page::Offer, "offer-tab"),
                (Page::Clauses, "clauses-tab"),
            ];
            let chosen = ui.horizontal(|ui| {
                widgets::segmented(
                    ui,
                    &self.page,
                    pages.map(|(page, key)| (page, cx.words.get(key))),
                )
            });
            self.page = chosen.inner.unwrap_or(self.page);
        });
        match self.page {
            Page::Pages => self.pages(ui, cx),
            Page::Offer => super::page(ui, "offer", |ui| offer::show(ui, cx)),
            Page::Clauses => super::page(ui, "clauses", |ui| self.clauses.show(ui, cx)),
        }
    }

    fn pages(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        // While presenting there is no left panel to have asked.
        self.lay_out(ui, cx);
        match &self.preview {
            Some(preview) => {
                if let Some(passage) = pages::show(ui, &preview.value.document) {
                    self.rewriting = Some(rewrite::Rewriting::of(passage));
                }
            }
            None => {
                let waiting = cx.words.get("issuing-laying-out");
                widgets::empty_state(ui, icon::PDF, waiting, "", |_| {});
            }
        }
        self.rewriting.take_if(|rewriting| !rewriting.show(ui, cx));
    }
}

/// A card for each.
pub(crate) fn warnings(ui: &mut Ui, warnings: &[Warning]) {
    for warning in warnings {
        let severity = match warning {
            Warning::OpenErrors(_) => Severity::Error,
            _ if warning.is_usual() => Severity::Advice,
            _ => Severity::Warning,
        };
        let frame = widgets::tinted_card(ui, severity.colour()).inner_margin(GAP);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            let style = text::CAPTION.colour(Colour::TEXT);
            widgets::label(ui, warning.describe(ui.words()), style);
        });
    }
}
