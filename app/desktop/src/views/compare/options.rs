//! The options side by side.

use super::worker::Worker;
use super::{GAP, beside, column, swaps, working};
use crate::context::Context;
use crate::plot;
use crate::theme::{Look, icon, text};
use crate::widgets::{self, Button};
use egui::{Align, Layout, Sense, Ui, vec2};
use rackwright_engine::{Curves, Edit, Project, Report, Severity, evaluate};
use rackwright_present::compare::{self, Options, Saving};
use rackwright_present::performance::{Measure, work_name};
use rackwright_present::{Colour, Narrator, Table, Words, say};

/// Whatever takes an evaluation to work out.
struct Compared {
    reports: Vec<Report>,
    /// Of `workload`, for each report.
    curves: Vec<Curves>,
    workload: usize,
    figures: Table,
    requirements: Table,
    /// Of the current option against each.
    savings: Vec<Option<Saving>>,
}

#[derive(Default)]
pub(super) struct OptionsPage {
    worker: Worker<Compared>,
    workload: usize,
    measure: Option<Measure>,
    /// The option that the current one is set against.
    rival: usize,
    /// The current option when last shown, which is the natural rival of the next.
    current: usize,
}

fn compared(words: Words, project: &Project, phase: usize, workload: usize) -> Compared {
    let reports: Vec<Report> = (0..project.options.len())
        .map(|option| evaluate(project, option, phase))
        .collect();
    let curves = (reports.iter())
        .map(|report| {
            report
                .workloads
                .get(workload)
                .map(|own| own.curves())
                .unwrap_or_default()
        })
        .collect();
    let options = Options {
        words,
        project,
        reports: &reports,
    };
    Compared {
        figures: options.table(),
        requirements: options.requirements(),
        savings: (0..reports.len())
            .map(|rival| Saving::between(options, project.current, rival, workload))
            .collect(),
        reports,
        curves,
        workload,
    }
}

impl OptionsPage {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let words = cx.words;
        if cx.project.options.len() < 2 {
            return empty(ui, cx);
        }
        self.workload = self
            .workload
            .min(cx.project.workloads.len().saturating_sub(1));
        let (phase, workload) = (cx.report.phase, self.workload);
        let work = move |project: &Project| compared(words, project, phase, workload);
        let Some((worked, _)) =
            self.worker
                .answer(ui.ctx(), cx.project, (cx.revision, workload, words), work)
        else {
            return working(ui, cx);
        };
        let Compared {
            reports,
            curves,
            workload,
            figures,
            requirements,
            savings,
        } = &worked.value;
        let options = Options {
            words,
            project: &worked.project,
            reports,
        };
        let current = worked.project.current;
        if self.current != current {
            self.rival = std::mem::replace(&mut self.current, current);
        }
        if self.rival == current || self.rival >= reports.len() {
            self.rival = usize::from(current == 0);
        }
        cards(ui, cx, options, current);
        ui.add_space(4.0);
        if reports.len() > 2 {
            ui.horizontal_wrapped(|ui| {
                let label = say!(words, "compare-rival", name = options.name(current));
                widgets::line(ui, label, text::LABEL);
                for other in (0..reports.len()).filter(|other| *other != current) {
                    if widgets::chip(ui, &options.name(other), other == self.rival).clicked() {
                        self.rival = other;
                    }
                }
            });
            ui.add_space(4.0);
        }
        if let Some(Some(saving)) = savings.get(self.rival) {
            saving_card(ui, saving);
        }
        ui.add_space(4.0);
        let share = match reports.len() {
            _ if ui.available_width() < 860.0 => 1.0,
            ..=2 => 0.5,
            3 => 0.6,
            _ => 1.0,
        };
        let table = |ui: &mut Ui| widgets::table(ui, figures);
        beside(ui, share, table, |ui| {
            self.curves(ui, options, curves, *workload);
            let distinct = options.distinct_findings();
            if !distinct.rows.is_empty() {
                ui.add_space(GAP);
                widgets::heading(ui, words.get("compare-distinct"), "");
                widgets::table(ui, &distinct);
            }
        });
        ui.add_space(GAP);
        if !requirements.rows.is_empty() {
            widgets::heading(ui, words.get("compare-requirements"), "");
            widgets::table(ui, requirements);
            ui.add_space(GAP);
        }
        // The earlier option is the base, so that choosing the other does not turn every sign.
        let (base, other) = (current.min(self.rival), current.max(self.rival));
        widgets::heading(
            ui,
            &say!(words, "compare-differences", other = options.name(other)),
            &say!(words, "compare-differences-base", base = options.name(base)),
        );
        match compare::bill_differences(options, base, other) {
            Some(table) => widgets::table(ui, &table),
            None => drop(widgets::label(
                ui,
                words.get("compare-same-bill"),
                text::LABEL,
            )),
        }
    }

    fn curves(&mut self, ui: &mut Ui, options: Options<'_>, curves: &[Curves], workload: usize) {
        let (words, workloads) = (options.words, options.project.work());
        widgets::heading(ui, words.get("compare-curves"), "");
        if workloads.len() > 1 {
            let names = workloads.iter().map(|own| work_name(words, own));
            self.workload =
                widgets::chips(ui, &workload, names.enumerate()).unwrap_or(self.workload);
        }
        let charts: Vec<_> = (options.measures(workload).into_iter())
            .filter_map(|measure| Some((measure, options.chart(curves, workload, measure)?)))
            .collect();
        let chosen = charts
            .iter()
            .find(|(measure, _)| Some(*measure) == self.measure);
        let Some((measure, chart)) = chosen.or(charts.first()) else {
            let key = if workloads.is_empty() {
                "compare-no-curve"
            } else {
                "compare-runs-nowhere"
            };
            widgets::label(ui, words.get(key), text::LABEL);
            return;
        };
        let names = charts
            .iter()
            .map(|(measure, _)| (*measure, words.get(measure.key())));
        self.measure = widgets::chips(ui, measure, names).or(self.measure);
        plot::chart(ui, chart, 250.0);
        widgets::label(ui, words.get("compare-curves-note"), text::CAPTION);
    }
}

fn empty(ui: &mut Ui, cx: &mut Context<'_>) {
    let words = cx.words;
    let (title, advice) = (
        words.get("compare-empty"),
        words.get("compare-empty-advice"),
    );
    widgets::empty_state(ui, icon::COMPARE, title, advice, |ui| {
        if Button::primary(words.get("bar-option-copy"))
            .with_icon(icon::DUPLICATE)
            .show(ui)
            .clicked()
        {
            cx.edit(Edit::DuplicateOption);
        }
        swaps::quote(ui, cx);
    });
}

fn cards(ui: &mut Ui, cx: &mut Context<'_>, options: Options<'_>, current: usize) {
    const SPACING: f32 = 10.0;
    let all: Vec<Narrator<'_>> = options.narrators().collect();
    let across = all.len().clamp(1, 4);
    let width = (ui.available_width() + SPACING) / across as f32 - SPACING;
    for row in all.chunks(across) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = SPACING;
            for own in row {
                let option = own.report.option;
                let name = say!(cx.words, "compare-choose", name = options.name(option));
                column(ui, width, 6.0, |ui| {
                    let contents = |ui: &mut Ui| card(ui, options, *own, current);
                    let card = widgets::clickable_card(
                        ui,
                        &name,
                        option == current,
                        Sense::click(),
                        contents,
                    );
                    if card.response.clicked() {
                        cx.edit(Edit::SelectOption(option));
                    }
                });
            }
        });
    }
}

fn card(ui: &mut Ui, options: Options<'_>, own: Narrator<'_>, current: usize) {
    let (words, option) = (own.words, own.report.option);
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 20.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let errors = own.report.open_findings(Severity::Error).count();
            if errors > 0 {
                let count = say!(words, "compare-error-count", count = errors);
                widgets::badge(ui, Some(icon::ERROR), &count, Colour::ERROR);
            } else if option == current {
                widgets::badge(ui, None, words.get("compare-current"), Colour::ACCENT);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let dot = ui.allocate_space(vec2(10.0, 10.0)).1;
                ui.painter()
                    .circle_filled(dot.center(), 5.0, ui.colour(Colour::series(option)));
                widgets::line(ui, options.name(option), text::HEADING);
            });
        },
    );
    widgets::line(ui, compare::equipment(own), text::CAPTION);
    ui.horizontal(|ui| {
        widgets::line(ui, own.figure(&own.report.bill.figure), text::FIGURE);
        let whole = (options.price_against(option, current))
            .filter(|own| text::LABEL.width(own) < ui.available_width());
        if let Some(difference) = whole.or_else(|| options.price_difference(option, current)) {
            widgets::line(ui, difference, text::LABEL);
        }
    });
}

fn saving_card(ui: &mut Ui, saving: &Saving) {
    widgets::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let sentences = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            widgets::label(ui, &saving.title, text::STRONG);
            widgets::label(ui, &saving.detail, text::LABEL);
        };
        match &saving.bars {
            Some(bars) => beside(ui, 0.66, sentences, |ui| drop(plot::bars(ui, bars))),
            None => sentences(ui),
        }
    });
}
