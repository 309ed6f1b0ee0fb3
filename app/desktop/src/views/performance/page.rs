//! The Performance tab.

use super::{PerformanceView, WorkKind};
use crate::context::Context;
use crate::theme::{Look, icon, text};
use crate::{plot, widgets};
use egui::{Margin, ScrollArea, Sense, Ui, vec2};
use rackwright_engine::{Curves, Figure, Interconnect};
use rackwright_present::performance::Performance;
use rackwright_present::week::Week;
use rackwright_present::{Colour, Style};

/// Narrower than this, sections go under each other.
const TWO_COLUMNS: f32 = 620.0;

impl PerformanceView {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let height = ui.available_height();
        ui.painter().rect_filled(
            ui.available_rect_before_wrap(),
            0,
            ui.colour(Colour::SURFACE),
        );
        ScrollArea::vertical()
            .id_salt("performance")
            .auto_shrink(false)
            .show(ui, |ui| {
                egui::Frame::new()
                    .inner_margin(Margin::symmetric(18, 14))
                    .show(ui, |ui| match (self.current(cx), Week::of(cx.narrator)) {
                        (_, Some(week)) if self.week == Some(true) => {
                            super::week::page(ui, cx, week, height)
                        }
                        (Some(performance), _) => self.page(ui, cx, performance, height),
                        (None, _) => self.choose_kind(ui, cx, height),
                    });
            });
    }

    fn choose_kind(&mut self, ui: &mut Ui, cx: &mut Context<'_>, height: f32) {
        ui.add_space(((height - 520.0) / 2.0).clamp(0.0, 200.0));
        widgets::label(ui, cx.words.get("workloads-none"), text::FIGURE.centred());
        widgets::label(
            ui,
            cx.words.get("workloads-invitation"),
            text::LABEL.centred(),
        );
        ui.add_space(14.0);
        let margin = ((ui.available_width() - 880.0) / 2.0).max(0.0);
        let area = ui.available_rect_before_wrap().shrink2(vec2(margin, 0.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(area), |ui| {
            let kinds: Vec<_> = WorkKind::everyday().chain(WorkKind::technical()).collect();
            for row in kinds.chunks(4) {
                ui.columns(4, |columns| {
                    for (ui, &kind) in columns.iter_mut().zip(row) {
                        let name = kind.name(cx.words);
                        let card = widgets::clickable_card(ui, name, false, Sense::click(), |ui| {
                            ui.set_min_height(88.0);
                            ui.spacing_mut().item_spacing.y = 2.0;
                            widgets::label(
                                ui,
                                kind.icon(),
                                Style::new(18.0).colour(Colour::ACCENT),
                            );
                            widgets::label(ui, name, text::STRONG);
                            widgets::label(ui, kind.summary(cx.words), text::CAPTION);
                        });
                        if card.response.clicked() {
                            self.add(cx, kind.fresh(cx.report.gpus));
                        }
                    }
                });
            }
        });
    }

    fn page(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context<'_>,
        performance: Performance<'_>,
        height: f32,
    ) {
        header(ui, cx, performance);
        if performance.report.platform.is_none() {
            ui.set_min_height(height - 60.0);
            let (title, advice) = (
                cx.words.get("workloads-no-servers-title"),
                cx.words.get("workloads-no-servers"),
            );
            return widgets::empty_state(ui, icon::SERVER, title, advice, |_| {});
        }
        let (carried, week) = (
            performance.report.carried(),
            performance.report.week_figures(),
        );
        let mut figures = performance.figures(true);
        figures.splice(..0, carried.iter().map(|carried| &carried.figure));
        figures.extend(&week);
        if performance.headline().is_some() {
            tiles(ui, cx, performance, &figures);
        } else if let Some(bars) = performance.memory_bars() {
            plot::bars(ui, &bars);
        }
        ui.add_space(2.0);
        let measure = self.measure_among(performance.measures());
        ui.horizontal(|ui| self.measure_switch(ui, cx, performance.measures()));
        self.chart(
            ui,
            cx,
            performance,
            measure,
            (height - 318.0).clamp(220.0, 480.0),
            false,
        );
        let known =
            self.worker
                .curves(ui.ctx(), cx.revision, self.position(cx), performance.report);
        let known = known
            .as_deref()
            .map(|(report, curves)| (Performance::new(cx.narrator, report), curves));
        if let Some((worked, curves)) = known.filter(|_| measure.compares_interconnects()) {
            self.overlay_chips(ui, worked, curves);
            let on_gpus = performance.report.work.job.needs_gpus();
            let ports = if on_gpus {
                "workloads-overlay-note"
            } else {
                "workloads-overlay-cpu-note"
            };
            let notes = performance
                .assumed_network()
                .into_iter()
                .chain([cx.words.get(ports).to_owned()]);
            widgets::label(ui, notes.collect::<Vec<_>>().join(" "), text::CAPTION);
        }
        if performance.headline().is_none() {
            return;
        }
        for bars in [performance.step_bars(), performance.memory_bars()]
            .into_iter()
            .flatten()
        {
            widgets::divider(ui);
            widgets::heading(ui, &bars.name, "");
            plot::bars(ui, &bars);
        }
        widgets::divider(ui);
        let table = known.and_then(|(worked, curves)| worked.interconnect_table(curves));
        let mut section = |ui: &mut Ui, which: usize| {
            ui.vertical(|ui| {
                if which == 0 {
                    widgets::heading(
                        ui,
                        cx.words.get("workloads-figures"),
                        cx.words.get("workloads-figures-hint"),
                    );
                    for figure in &figures {
                        cx.figure_row(ui, &cx.narrator.figure_label(figure), figure);
                    }
                    return;
                }
                if let Some(table) = &table {
                    widgets::heading(ui, cx.words.get("workloads-interconnects"), "");
                    widgets::table(ui, table);
                    ui.add_space(6.0);
                }
                widgets::heading(ui, cx.words.get("workloads-caveats"), "");
                for note in performance.caveats() {
                    widgets::label(ui, note, text::LABEL);
                }
            });
        };
        if ui.available_width() < TWO_COLUMNS {
            (0..2).for_each(|which| section(ui, which));
            return;
        }
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 32.0);
        ui.columns(2, |columns| {
            for (which, ui) in columns.iter_mut().enumerate() {
                ui.spacing_mut().item_spacing.x = spacing;
                section(ui, which);
            }
        });
    }

    fn overlay_chips(&mut self, ui: &mut Ui, performance: Performance<'_>, curves: &Curves) {
        let mut shown = self
            .overlays
            .clone()
            .unwrap_or_else(|| performance.usual_overlays(curves));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            for other in curves
                .curves
                .iter()
                .map(|curve| curve.interconnect)
                .filter(|other| *other != Interconnect::AsDrawn)
            {
                let lit = shown.contains(&other);
                if widgets::chip(ui, performance.interconnect_name(other), lit).clicked() {
                    shown.retain(|kept| *kept != other);
                    shown.extend((!lit).then_some(other));
                    self.overlays = Some(shown.clone());
                }
            }
        });
    }
}

fn header(ui: &mut Ui, cx: &Context<'_>, performance: Performance<'_>) {
    if performance.report.platform.is_none() {
        widgets::label(ui, performance.name(), text::TITLE);
        return;
    }
    let runs = performance.headline().is_some();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 20.0;
        widgets::label(
            ui,
            performance.sentence(),
            text::TITLE.colour(if runs { Colour::TEXT } else { Colour::OVER }),
        );
        ui.horizontal_wrapped(|ui| {
            widgets::label(ui, performance.setting().unwrap_or_default(), text::LABEL);
            if let Some((met, verdict)) = performance.goal() {
                let (icon, colour) = if met {
                    (icon::WITHIN, Colour::WITHIN)
                } else {
                    (icon::WARNING, Colour::OVER)
                };
                widgets::badge(ui, Some(icon), &verdict, colour);
            }
            if runs {
                let (key, colour) = match performance.is_calibrated() {
                    true => ("workloads-calibrated", Colour::NOTE),
                    false => ("workloads-uncalibrated", Colour::TIGHT),
                };
                widgets::badge(ui, Some(icon::TARGET), cx.words.get(key), colour)
                    .on_hover_text(performance.caveats().join("\n"));
            }
        });
        let kept = format!("sizing-{}", performance.report.work.id.key());
        let sizing = cx.kept(ui, &kept, || performance.sizing());
        let lines = [performance.split().filter(|_| runs), (*sizing).clone()];
        let lines: Vec<String> = lines.into_iter().flatten().collect();
        if !lines.is_empty() {
            widgets::label(ui, lines.join(" · "), text::LABEL);
        }
        if let Some(correction) = performance.correction() {
            widgets::label(ui, correction, text::LABEL.colour(Colour::NOTE));
        }
    });
    ui.add_space(4.0);
}

/// The headline, the two next most telling figures, and the cost.
fn tiles(ui: &mut Ui, cx: &mut Context<'_>, performance: Performance<'_>, figures: &[&Figure]) {
    let cost = performance
        .report
        .prediction
        .as_ref()
        .ok()
        .map(|prediction| &prediction.cost);
    // A p99 stands beside its mean, and the capacity would only repeat the share of it that is spare.
    let leads = |figure: &&Figure| match figure.label {
        "request-capacity" => figures.first() == Some(figure),
        label => !label.ends_with("-p99"),
    };
    let shown: Vec<&Figure> = figures
        .iter()
        .copied()
        .filter(leads)
        .take(3)
        .chain(cost)
        .collect();
    ui.columns(shown.len().max(1), |columns| {
        for (ui, figure) in columns.iter_mut().zip(shown) {
            let (label, value) = (cx.narrator.figure_label(figure), cx.narrator.figure(figure));
            let card = widgets::clickable_card(
                ui,
                &format!("{label} {value}"),
                false,
                Sense::click(),
                |ui| {
                    widgets::line(ui, &label, text::CAPTION);
                    ui.horizontal(|ui| {
                        widgets::line(ui, &value, text::TITLE);
                        if let Some(tail) = performance.tail(figure) {
                            widgets::line(ui, tail, text::CAPTION);
                        }
                    });
                },
            );
            if card.response.clicked() {
                cx.explain(figure);
            }
        }
    });
}
