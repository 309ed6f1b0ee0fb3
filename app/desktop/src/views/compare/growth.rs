//! The current option through its phases.

use super::worker::Worker;
use super::{GAP, beside, plan, working};
use crate::context::Context;
use crate::plot;
use crate::theme::{icon, text};
use crate::widgets::{self, Button};
use egui::Ui;
use rackwright_engine::{Edit, Growth, Project, Rule};
use rackwright_present::compare::Outlook;
use rackwright_present::{Colour, Narrator};

#[derive(Default)]
pub(super) struct GrowthPage {
    worker: Worker<Growth>,
}

impl GrowthPage {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let words = cx.words;
        if cx.project.later_phases.is_empty() {
            let (title, advice) = (words.get("growth-empty"), words.get("growth-empty-advice"));
            return widgets::empty_state(ui, icon::CALENDAR, title, advice, |ui| {
                if Button::primary(words.get("growth-add-phase"))
                    .with_icon(icon::ADD)
                    .show(ui)
                    .clicked()
                {
                    crate::phases::add(cx);
                }
            });
        }
        let work = |project: &Project| Growth::of(project, project.current);
        let answer = self
            .worker
            .answer(ui.ctx(), cx.project, (cx.revision, 0, words), work);
        let told = answer.as_ref().and_then(|(worked, _)| {
            let (project, stages) = (&worked.project, &worked.value.stages);
            let first = Narrator::new(words, project, &stages.first()?.report);
            Some((Outlook::of(words, project, stages), first))
        });
        let narrow = ui.available_width() < 860.0 || cx.project.later_phases.len() > 3;
        let (share, mut fix) = (if narrow { 1.0 } else { 0.5 }, None);
        let left = |ui: &mut Ui| {
            ui.scope(|ui| plan::show(ui, cx));
            let Some((phases, _)) = &told else {
                return working(ui, cx);
            };
            ui.add_space(GAP);
            widgets::table(ui, &phases.table());
            widgets::label(ui, words.get("growth-prices-note"), text::CAPTION);
        };
        beside(ui, share, left, |ui| {
            fix = (told.as_ref()).and_then(|(phases, first)| outlook(ui, phases, *first))
        });
        // A fix holds a whole fabric, so one from an earlier state would undo what came since.
        if let Some(fix) = fix.filter(|_| answer.as_ref().is_some_and(|(_, fresh)| *fresh)) {
            cx.edit(fix);
        }
        let Some(additions) = told.map(|(phases, _)| phases.additions()) else {
            return;
        };
        ui.add_space(GAP);
        widgets::heading(ui, words.get("growth-additions"), "");
        if additions.rows.is_empty() {
            widgets::label(ui, words.get("growth-no-additions"), text::LABEL);
        } else {
            widgets::table(ui, &additions);
        }
    }
}

/// Limits, recabling and the charts. Returns the fix that was clicked.
fn outlook(ui: &mut Ui, phases: &Outlook<'_>, narrator: Narrator<'_>) -> Option<Edit> {
    let mut clicked = None;
    let (status, title, detail) = &phases.limit;
    remark(ui, status.colour(), title, |ui| {
        drop(widgets::label(ui, detail, text::LABEL))
    });
    let mut open = (narrator.report.findings.iter())
        .filter(|finding| finding.rule == Rule::GrowthPath && finding.accepted.is_none());
    // The worst comes first, and the next takes its place once it is mended.
    if let Some(finding) = open.next() {
        remark(
            ui,
            Colour::WARNING,
            &narrator.finding_title(finding),
            |ui| {
                widgets::label(ui, narrator.finding_detail(finding), text::LABEL);
                for fix in &finding.fixes {
                    let label = narrator.message("fix", &fix.message);
                    if Button::outline(&label, Colour::WARNING)
                        .with_icon(icon::FIX)
                        .small()
                        .show(ui)
                        .clicked()
                    {
                        clicked = Some(fix.edit.clone());
                    }
                }
            },
        );
    }
    for bars in [phases.cash_bars(), phases.power_bars()] {
        ui.add_space(4.0);
        widgets::heading(ui, &bars.name, "");
        plot::bars(ui, &bars);
    }
    clicked
}

fn remark(ui: &mut Ui, colour: Colour, title: &str, body: impl FnOnce(&mut Ui)) {
    widgets::tinted_card(ui, colour).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::label(ui, title, text::STRONG);
        body(ui);
    });
}
