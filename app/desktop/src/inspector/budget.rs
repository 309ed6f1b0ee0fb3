//! One budget in full: its totals, and each demand against its capacity.

use crate::context::Context;
use crate::theme::text;
use crate::widgets;
use egui::{Align, Layout, Sense, Ui};
use rackwright_engine::{Check, Figure};
use rackwright_present::budgets::{self, BudgetKind};
use rackwright_present::{Colour, say};

/// Returns whether it was closed.
pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, kind: BudgetKind) -> bool {
    let (words, report) = (cx.words, cx.report);
    let closed = widgets::closable_heading(ui, words.get(kind.key()), words.get("inspector-back"));
    let (power, cooling) = (&report.power, &report.cooling);
    let totals: Vec<&Figure> = match kind {
        BudgetKind::Power => vec![
            &power.total.idle,
            &power.total.typical,
            &power.total.maximum,
            &power.facility,
        ],
        BudgetKind::Cooling => {
            let liquid = [&cooling.liquid, &cooling.coolant_flow]
                .into_iter()
                .filter(|_| cooling.liquid.value() > 0.0);
            [
                &cooling.heat,
                &cooling.btu_per_hour,
                &cooling.tons,
                &cooling.airflow,
            ]
            .into_iter()
            .chain(liquid)
            .collect()
        }
        BudgetKind::Memory => vec![&report.vram, &report.ram],
        BudgetKind::Bandwidth => Vec::new(),
        BudgetKind::Price => vec![&report.bill.figure],
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, figure) in totals.into_iter().enumerate() {
            ui.push_id(index, |ui| {
                cx.figure_row(ui, &cx.narrator.figure_label(figure), figure)
            });
        }
        if kind == BudgetKind::Bandwidth && !report.budgets.path.is_empty() {
            widgets::label(ui, words.get("inspector-path"), text::GROUP);
            for link in &report.budgets.path {
                let key = if Some(link) == report.budgets.weakest_link() {
                    "inspector-weakest"
                } else {
                    "inspector-link"
                };
                cx.figure_row(
                    ui,
                    &say!(words, key, link = budgets::link_name(cx.narrator, link)),
                    &link.rate,
                );
            }
        }
    });
    if kind == BudgetKind::Price {
        for note in rackwright_present::tables::bill_notes(cx.narrator) {
            widgets::label(ui, note, text::CAPTION);
        }
    }
    for check in &kind.of(report).checks {
        ui.push_id(check.label, |ui| card(ui, cx, check));
    }
    closed
}

fn card(ui: &mut Ui, cx: &mut Context<'_>, check: &Check) {
    let (name, status) = (budgets::check_name(cx.narrator, check), check.status.into());
    widgets::card(ui)
        .inner_margin(egui::Margin::symmetric(10, 8))
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.spacing_mut().interact_size.y = 18.0;
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    widgets::status_badge(ui, status);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        widgets::line(ui, name, text::STRONG)
                    });
                });
            });
            widgets::meter(ui, name, check.share(), status);
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let mut figure = |ui: &mut Ui, figure: &Figure| {
                    let text = widgets::line(
                        ui,
                        cx.narrator.figure(figure),
                        text::BODY.colour(Colour::ACCENT),
                    );
                    if widgets::finish_control(ui, text.interact(Sense::click()), 2)
                        .on_hover_text(cx.narrator.figure_label(figure))
                        .clicked()
                    {
                        cx.explain(figure);
                    }
                };
                figure(ui, &check.demand);
                let words = crate::theme::Look::words(ui);
                widgets::line(
                    ui,
                    words.get(if check.capacity.is_some() {
                        "inspector-of"
                    } else {
                        "inspector-no-limit"
                    }),
                    text::LABEL,
                );
                check
                    .capacity
                    .iter()
                    .for_each(|capacity| figure(ui, capacity));
            });
        });
}
