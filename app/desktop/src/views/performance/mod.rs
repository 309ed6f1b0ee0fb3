//! The workloads and how they scale: a tab, its side panel and the strip under the canvas.

mod form;
mod jobs;
mod kinds;
mod measured;
mod page;
mod side;
mod week;
mod worker;

pub(super) use week::bare_week;

pub(super) use kinds::WorkKind;

use crate::context::Context;
use crate::plot;
use crate::theme::{CONTROL_HEIGHT, icon, text};
use crate::widgets::{self, Button};
use egui::{Align, Layout, Ui, vec2};
use rackwright_engine::{Edit, Interconnect, Subject, Work};
use rackwright_present::Colour;
use rackwright_present::chart::Chart;
use rackwright_present::performance::{Measure, Performance};
use rackwright_present::week::Week;
use worker::Worker;

#[derive(Default)]
pub(crate) struct PerformanceView {
    selected: usize,
    /// The workload that the window last pointed at, which is followed once and can then be left.
    pointed_at: Option<u32>,
    /// `None` is the workload's most telling chart.
    measure: Option<Measure>,
    /// `None` is whichever interconnects make a difference.
    overlays: Option<Vec<Interconnect>>,
    /// Whether the week is shown instead of one workload. `None` shows it under the design once there are several.
    week: Option<bool>,
    worker: Worker,
}

/// Keeps the sizes near the design, because a low chart flattens every bend in a long curve.
fn close_up(chart: &mut Chart) {
    let marked = chart.marks.first().map(|mark| mark.at[0]);
    let Some(size) = marked.or(chart.x.ticks.first().copied()) else {
        return;
    };
    let near = |x: f64| (size / 2.7..=size * 8.0).contains(&x);
    chart.x.ticks.retain(|x| near(*x));
    for series in &mut chart.series {
        series.points.retain(|[x, _]| near(*x));
        series.band.retain(|[x, ..]| near(*x));
    }
}

impl PerformanceView {
    /// The sentence and the live curve, under the design.
    pub fn strip(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let Some(performance) = self.current(cx) else {
            return self.invitation(ui, cx);
        };
        let week = Week::of(cx.narrator);
        let shown = week.filter(|_| self.week.unwrap_or(cx.report.workloads.len() > 1));
        if let Some(week) = shown {
            return self.week_strip(ui, cx, week);
        }
        let measures = performance.measures();
        let offered = measures.get(..2).unwrap_or(measures);
        let measure = self.measure_among(offered);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL_HEIGHT),
            Layout::right_to_left(Align::Center),
            |ui| {
                let count = cx.report.workloads.len();
                if week.is_some()
                    && Button::icon(icon::CALENDAR, cx.words.get("week-show"))
                        .show(ui)
                        .clicked()
                {
                    self.week = Some(true);
                }
                if count > 1
                    && Button::icon(icon::RIGHT, cx.words.get("workloads-next"))
                        .show(ui)
                        .clicked()
                {
                    self.selected = (self.selected + 1) % count;
                }
                if performance.report.platform.is_some() {
                    self.measure_switch(ui, cx, offered);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let failing =
                        performance.report.platform.is_some() && performance.headline().is_none();
                    let style =
                        text::STRONG.colour(if failing { Colour::OVER } else { Colour::TEXT });
                    let sentence = widgets::line(ui, performance.short_sentence(), style)
                        // Not focusable: a label would drop the focus again, and trap the Tab key.
                        .interact(egui::Sense::CLICK);
                    if let Some(figure) = performance.figures(false).first()
                        && sentence
                            .on_hover_cursor(egui::CursorIcon::PointingHand)
                            .clicked()
                    {
                        cx.explain(figure);
                    }
                });
            },
        );
        if let Some(note) = performance
            .assumed_network()
            .filter(|_| measure.compares_interconnects())
        {
            widgets::line(ui, note, text::CAPTION);
        }
        self.chart(ui, cx, performance, measure, ui.available_height(), true);
    }

    fn invitation(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
        widgets::line(ui, cx.words.get("workloads-none"), text::STRONG)
            .on_hover_text(cx.words.get("workloads-invitation"));
        ui.horizontal(|ui| {
            let mut chosen = None;
            for kind in WorkKind::everyday()
                .take(2)
                .chain(WorkKind::technical().take(3))
            {
                let button = Button::secondary(kind.name(cx.words)).small().show(ui);
                chosen = chosen.or(button
                    .on_hover_text(kind.summary(cx.words))
                    .clicked()
                    .then_some(kind));
            }
            let more = Button::link(cx.words.get("kinds-more")).small().show(ui);
            if let Some(kind) = chosen.or(WorkKind::menu(&more)) {
                self.add(cx, kind.fresh(cx.report.gpus));
            }
        });
    }

    fn current<'a>(&mut self, cx: &Context<'a>) -> Option<Performance<'a>> {
        let pointed_at = cx.selection.iter().find_map(|subject| match subject {
            Subject::Workload(index) => Some(*index),
            _ => None,
        });
        if pointed_at != std::mem::replace(&mut self.pointed_at, pointed_at) {
            self.week = pointed_at.map(|_| false).or(self.week);
            self.selected = pointed_at.map_or(self.selected, |index| index as usize);
        }
        let workloads = &cx.narrator.report.workloads;
        Some(Performance::new(
            cx.narrator,
            workloads.get(self.position(cx))?,
        ))
    }

    /// A workload that was just added is only there from the next frame, and one may be undone.
    fn position(&self, cx: &Context<'_>) -> usize {
        self.selected
            .min(cx.report.workloads.len().saturating_sub(1))
    }

    fn add(&mut self, cx: &mut Context<'_>, workload: Work) {
        let mut workloads = cx.project.work().into_owned();
        self.selected = workloads.len();
        self.week.take_if(|shown| *shown);
        workloads.push(workload);
        cx.edit(Edit::SetWork(workloads));
    }

    fn measure_among(&self, offered: &[Measure]) -> Measure {
        let chosen = self.measure.filter(|measure| offered.contains(measure));
        chosen
            .or(offered.first().copied())
            .unwrap_or(Measure::Throughput)
    }

    fn measure_switch(&mut self, ui: &mut Ui, cx: &Context<'_>, offered: &[Measure]) {
        let options = offered
            .iter()
            .map(|measure| (*measure, cx.words.get(measure.key())));
        self.measure =
            widgets::segmented(ui, &self.measure_among(offered), options).or(self.measure);
    }

    /// While new curves are being worked out, the last ones stay on show.
    fn chart(
        &mut self,
        ui: &mut Ui,
        cx: &Context<'_>,
        performance: Performance<'_>,
        measure: Measure,
        height: f32,
        compact: bool,
    ) {
        let known =
            self.worker
                .curves(ui.ctx(), cx.revision, self.position(cx), performance.report);
        let chart = known.as_deref().map(|(report, curves)| {
            let performance = Performance::new(cx.narrator, report);
            let overlays = self
                .overlays
                .clone()
                .unwrap_or_else(|| performance.usual_overlays(curves));
            performance.chart(curves, measure, &overlays)
        });
        let Some(Some(mut chart)) = chart else {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            let key = match chart {
                _ if performance.report.platform.is_none() => "workloads-no-servers",
                Some(_) => "workloads-no-curve",
                None => return,
            };
            crate::theme::paint_text(ui, rect, cx.words.get(key), text::LABEL.centred());
            return;
        };
        if compact {
            chart.y.title.clear();
            chart.marks.iter_mut().for_each(|mark| mark.label.clear());
            if measure.compares_interconnects() {
                close_up(&mut chart);
            }
        }
        plot::chart(ui, &chart, height);
    }
}

/// The rows that describe a workload and its goal, which the brief shows too.
pub(super) fn workload_form(ui: &mut Ui, cx: &mut Context<'_>, workload: &mut Work) {
    form::show(ui, cx.words, workload, |form, work| {
        jobs::show(form, cx, work)
    });
}
