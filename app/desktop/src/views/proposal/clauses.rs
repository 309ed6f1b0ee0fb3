//! A tender's clauses: pasted in, and answered one by one.

use super::{change, today};
use crate::context::Context;
use crate::theme::{Look, icon, text};
use crate::widgets::{self, Button, Entry, Field};
use egui::{Align, Id, Layout, Rect, Ui, vec2};
use rackwright_engine::{Answer, Clause, Evidence, Stance, Unit, Verdict};
use rackwright_present::{Colour, clauses, say};

#[derive(Default)]
pub(super) struct Clauses {
    /// What is in the box for pasting.
    typed: String,
    /// Whether that came from the clipboard in this frame, and is to be added without a click.
    is_offered: bool,
    refusal: Option<String>,
}

impl Clauses {
    pub fn offer(&mut self, text: String) {
        (self.typed, self.is_offered) = (text, true);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, all) = (cx.words, &cx.project.proposal.clauses);
        let answers = cx.kept(ui, "answers", || {
            Answer::all(
                cx.project,
                cx.report,
                &rackwright_proposal::schedule(cx.project, cx.report, today()),
            )
        });
        ui.spacing_mut().item_spacing.y = 8.0;
        if !all.is_empty() {
            widgets::label(ui, clauses::tally(words, &answers), text::STRONG);
            ui.horizontal(|ui| tools(ui, cx, &answers));
        }
        // A refusal must be in sight, however long the list is.
        let is_first = all.is_empty() || self.refusal.is_some();
        if is_first {
            self.box_for_pasting(ui, cx);
        }
        for (index, (clause, answer)) in all.iter().zip(answers.iter()).enumerate() {
            // A row out of sight keeps the height that it last had.
            let id = Id::unique(("clause height", index));
            let size = vec2(
                ui.available_width(),
                ui.data(|data| data.get_temp(id)).unwrap_or(120.0),
            );
            if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size).expand(400.0)) {
                ui.allocate_space(size);
                continue;
            }
            let shown = ui.push_id(index, |ui| {
                widgets::card(ui).show(ui, |ui| row(ui, cx, index, clause, answer))
            });
            ui.data_mut(|data| data.insert_temp(id, shown.response.rect.height()));
        }
        if !is_first {
            self.box_for_pasting(ui, cx);
        }
    }

    fn box_for_pasting(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, mut adds) = (cx.words, std::mem::take(&mut self.is_offered));
        widgets::titled(ui, words.get("clauses-paste"), |ui| {
            widgets::label(ui, words.get("clauses-paste-help"), text::LABEL);
            let entry = Entry {
                id: Id::unique("pasted clauses"),
                name: words.get("clauses-box"),
                placeholder: words.get("clauses-example"),
                unit: "",
                align: Align::Min,
                rows: 6,
            };
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 124.0));
            entry.edit(ui, rect, &mut self.typed, self.refusal.is_some());
            if let Some(refusal) = &self.refusal {
                widgets::label(ui, refusal, text::LABEL.colour(Colour::ERROR));
            }
            adds |= Button::primary(words.get("clauses-add"))
                .enabled(!self.typed.trim().is_empty())
                .show(ui)
                .clicked();
        });
        if adds {
            let found = rackwright_files::pasted_clauses(&self.typed, &cx.project.proposal.clauses);
            self.refusal = found.as_ref().err().map(|error| error.describe(words));
            if let Ok(found) = found {
                self.typed.clear();
                change(cx, |settings| settings.clauses.extend(found));
            }
        }
    }
}

fn tools(ui: &mut Ui, cx: &mut Context<'_>, answers: &[Answer]) {
    let holds = |answer: &Answer| answer.stance.is_none() && answer.verdict == Some(Verdict::Pass);
    let count = answers.iter().filter(|answer| holds(answer)).count();
    let label = say!(cx.words, "clauses-accept-figures", count = count);
    if count > 0
        && Button::secondary(&label)
            .with_icon(icon::CHECK)
            .show(ui)
            .clicked()
    {
        change(cx, |settings| {
            let held = settings
                .clauses
                .iter_mut()
                .zip(answers)
                .filter(|(_, answer)| holds(answer));
            held.for_each(|(clause, _)| clause.stance = Some(Stance::Complies));
        });
    }
    // At the far end, so that it does not slide under the pointer when its neighbour goes.
    let remove = Button::quiet(cx.words.get("clauses-remove-all")).with_icon(icon::DELETE);
    let far_end = egui::Layout::right_to_left(egui::Align::Center);
    if ui
        .with_layout(far_end, |ui| remove.show(ui))
        .inner
        .clicked()
    {
        change(cx, |settings| settings.clauses.clear());
    }
}

/// The unit in which a limit is typed, and how many base units it has.
fn typed_unit(evidence: Evidence, currency: &str) -> (&str, f64) {
    match evidence.unit() {
        Unit::Storage if evidence == Evidence::Storage => ("TB", 1e12),
        Unit::Storage => ("GB", 1e9),
        Unit::GigabytesPerSecond => ("GB/s", 1.0),
        Unit::Gbps => ("Gb/s", 1.0),
        Unit::Watts => ("kW", 1e3),
        Unit::Kilograms => ("kg", 1.0),
        Unit::Money => (currency, 1.0),
        _ => ("", 1.0),
    }
}

fn row(ui: &mut Ui, cx: &mut Context<'_>, index: usize, before: &Clause, answer: &Answer) {
    let (words, mut clause) = (ui.words(), before.clone());
    let named = |key: &str| say!(words, key, number = &before.number);
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing = vec2(8.0, 6.0);
    let removed = ui.horizontal(|ui| {
        widgets::line(ui, &before.number, text::STRONG);
        widgets::badge(
            ui,
            None,
            clauses::stance_name(words, answer.stance),
            clauses::stance_colour(answer.stance),
        );
        let tools = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let removed = Button::icon(icon::DELETE, &named("clauses-remove"))
                .show(ui)
                .clicked();
            let stances =
                Stance::ALL.map(|own| (Some(own), clauses::stance_name(words, Some(own))));
            clause.stance =
                widgets::segmented(ui, &before.stance, stances).unwrap_or(before.stance);
            removed
        });
        tools.inner
    });
    widgets::label(ui, &before.text, text::BODY);
    ui.horizontal(|ui| {
        let all = Evidence::ALL
            .iter()
            .map(|own| (Some(*own), clauses::evidence_name(words, *own)));
        let all = [(None, words.get("clauses-no-figure"))]
            .into_iter()
            .chain(all);
        if let Some(chosen) = Field::new(&named("clauses-figure"))
            .bare()
            .width(200.0)
            .choice(ui, &before.evidence, all)
        {
            (clause.evidence, clause.limit) = (chosen, None);
        }
        if let Some(evidence) = before.evidence {
            let ((unit, scale), label) = (
                typed_unit(evidence, cx.narrator.currency()),
                named("clauses-limit"),
            );
            let hint = words.get(if evidence.is_floor() {
                "clauses-at-least"
            } else {
                "clauses-at-most"
            });
            let field = Field::new(&label)
                .bare()
                .width(110.0)
                .unit(unit)
                .placeholder(hint)
                .range(0.0..=1e9);
            let typed = field.optional_number(ui, before.limit.map(|limit| limit / scale));
            clause.limit = typed.map_or(clause.limit, |typed| typed.map(|limit| limit * scale));
        }
        let label = named("clauses-remark");
        let remark = Field::new(&label)
            .bare()
            .placeholder(words.get("clauses-remark-hint"))
            .text(ui, &before.remark);
        clause.remark = remark.unwrap_or_else(|| before.remark.clone());
    });
    if let Some(figure) = clauses::figure(cx.narrator, before, answer) {
        let colour = if answer.verdict == Some(Verdict::Fail) {
            Colour::OVER
        } else {
            Colour::MUTED
        };
        widgets::label(ui, figure, text::LABEL.colour(colour));
    }
    if removed.inner {
        change(cx, |settings| drop(settings.clauses.remove(index)));
    } else if clause != *before {
        change(cx, |settings| settings.clauses[index] = clause);
    }
}
