//! The list of workloads, and the form of the chosen one.

use super::form::{self, Form};
use super::{PerformanceView, WorkKind, jobs, measured};
use crate::command::Command;
use crate::context::Context;
use crate::importing::Import;
use crate::theme::{icon, text};
use crate::widgets::{self, Button};
use egui::{Align, Layout, Sense, Ui};
use rackwright_catalog::units::GigabytesPerSecond;
use rackwright_engine::{Edit, Limits, Work, WorkloadLimits};
use rackwright_present::performance::{Performance, work_name};
use rackwright_present::week::Week;
use rackwright_present::{Colour, say};

impl PerformanceView {
    pub fn side(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let performance = self.current(cx);
        self.list(ui, cx);
        match performance {
            Some(_) if self.week == Some(true) && Week::of(cx.narrator).is_some() => {}
            Some(performance) => {
                ui.push_id(self.position(cx), |ui| self.form(ui, cx, performance))
                    .inner
            }
            None => drop(widgets::label(
                ui,
                cx.words.get("workloads-empty"),
                text::LABEL,
            )),
        }
        measured::show(ui, cx);
    }

    fn list(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let room = cx.project.workloads.len() < Limits::WORKLOADS as usize;
        ui.horizontal(|ui| {
            widgets::label(ui, cx.words.get("workloads-heading"), text::HEADING);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let add = Button::link(cx.words.get("workloads-add"))
                    .with_icon(icon::ADD)
                    .enabled(room)
                    .show(ui);
                if let Some(kind) = WorkKind::menu(&add) {
                    self.add(cx, kind.fresh(cx.report.gpus));
                }
            });
        });
        let shows_week = self.week == Some(true);
        if let Some(week) = Week::of(cx.narrator) {
            let name = cx.words.get("week-name");
            let card = widgets::clickable_card(ui, name, shows_week, Sense::click(), |ui| {
                widgets::label(ui, format!("{} {name}", icon::CALENDAR), text::STRONG);
                let colour = if cx.report.sharing.fits {
                    Colour::MUTED
                } else {
                    Colour::OVER
                };
                widgets::label(ui, week.need(), text::CAPTION.colour(colour));
            });
            if card.response.clicked() {
                self.show_week();
            }
        }
        for (position, performance) in Performance::all(cx.narrator).enumerate() {
            let (name, kind) = (performance.name(), WorkKind::of(&performance.report.work));
            let card = widgets::clickable_card(
                ui,
                &name,
                position == self.position(cx) && !shows_week,
                Sense::click(),
                |ui| {
                    widgets::label(ui, &name, text::STRONG);
                    let (result, colour) = match performance.headline() {
                        Some(headline) if !performance.report.is_served() => {
                            (headline, Colour::OVER)
                        }
                        Some(headline) => (headline, Colour::MUTED),
                        None if performance.report.has_no_room() => (
                            cx.words.get("requirement-is-no-room").to_owned(),
                            Colour::OVER,
                        ),
                        None if performance.report.platform.is_none() => {
                            (cx.words.get("workloads-waiting").to_owned(), Colour::MUTED)
                        }
                        None => (cx.words.get("workloads-failing").to_owned(), Colour::OVER),
                    };
                    widgets::label(
                        ui,
                        format!("{} {} · {result}", kind.icon(), kind.name(cx.words)),
                        text::CAPTION.colour(colour),
                    );
                },
            );
            if card.response.clicked() {
                (self.selected, self.week) = (position, Some(false));
            }
        }
    }

    fn form(&mut self, ui: &mut Ui, cx: &mut Context<'_>, performance: Performance<'_>) {
        let (words, report, position) = (cx.words, performance.report, self.position(cx));
        let mut draft = report.work.clone();
        ui.add_space(2.0);
        form::show(ui, words, &mut draft, |form, draft| {
            rows(form, cx, performance, draft)
        });
        widgets::divider(ui);
        let (mut removed, mut copied) = (false, false);
        ui.horizontal_wrapped(|ui| {
            copied = Button::quiet(words.get("workloads-duplicate"))
                .with_icon(icon::DUPLICATE)
                .show(ui)
                .clicked();
            removed = Button::quiet(words.get("workloads-remove"))
                .with_icon(icon::DELETE)
                .show(ui)
                .clicked();
        });
        if copied {
            return self.add(cx, draft);
        }
        if removed || draft != report.work {
            let work = cx.project.work();
            let others = work.iter().enumerate();
            let workloads = others.filter_map(|(other, old)| {
                if other == position {
                    (!removed).then(|| draft.clone())
                } else {
                    Some(old.clone())
                }
            });
            let edit = Edit::SetWork(workloads.collect());
            cx.edit(edit);
        }
    }
}

fn rows(form: &mut Form<'_>, cx: &mut Context<'_>, performance: Performance<'_>, draft: &mut Work) {
    let (words, report) = (cx.words, performance.report);
    jobs::show(form, cx, draft);

    form.fold("job-measured", |form| {
        form.note("job-measured-note");
        let speed = match draft.job.profile().speed_label {
            Some(label) => format!("figure-{label}"),
            None => format!("job-measured-{}", draft.kind().id()),
        };
        let field = form
            .field(&speed)
            .stacked()
            .range(WorkloadLimits::POSITIVE)
            .placeholder(words.get("job-none"));
        let measured = draft.job.anchor().map(|anchor| anchor.measured);
        let typed = form
            .ui
            .add_enabled_ui(measured.is_some() || report.headline().is_some(), |ui| {
                field.optional_number(ui, measured)
            });
        if let Some(measured) = typed.inner {
            draft.job = report.anchored(measured);
        }
        if let Some(load) = performance.measured_load() {
            widgets::label(form.ui, load, text::CAPTION);
        }
        if let Some(correction) = performance.correction() {
            widgets::label(form.ui, correction, text::CAPTION.colour(Colour::NOTE));
        }
        let field = form
            .field("job-bandwidth")
            .stacked()
            .unit("GB/s")
            .range(0.01..=10_000.0)
            .placeholder(words.get("job-none"));
        if let Some(rate) =
            field.optional_number(form.ui, draft.measured_bandwidth.map(|rate| rate.0))
        {
            draft.measured_bandwidth = rate.map(GigabytesPerSecond);
        }
        let import = Button::link(words.get("import-bandwidth-short")).with_icon(icon::IMPORT);
        if import.show(form.ui).clicked() {
            cx.run(Command::Import(Import::Bandwidth));
        }
    });
    form.fold("job-more", |form| {
        let mut unnamed = draft.clone();
        unnamed.name.clear();
        let usual = work_name(words, &unnamed);
        draft.name = form
            .field("job-name")
            .stacked()
            .placeholder(&usual)
            .text(form.ui, &draft.name)
            .unwrap_or(draft.name.clone());
        let groups = cx
            .report
            .server_groups()
            .filter(|(_, server)| server.gpus > 0 || !draft.job.needs_gpus());
        let groups = groups.map(|(group, _)| {
            (
                Some(group.id),
                say!(
                    words,
                    "job-group",
                    count = group.count,
                    name = cx.narrator.group_name(group.id)
                ),
            )
        });
        let automatic = words.get("job-strongest");
        let field = form.field("job-runs-on").stacked().placeholder(automatic);
        draft.group = field
            .choice(
                form.ui,
                &draft.group,
                [(None, automatic.to_owned())].into_iter().chain(groups),
            )
            .unwrap_or(draft.group);
        let derived = report
            .platform
            .as_ref()
            .map(|platform| words.number(platform.hourly_cost.value(), 2))
            .unwrap_or_default();
        let key = if draft.job.needs_gpus() {
            "job-hourly-gpu"
        } else {
            "job-hourly-server"
        };
        let field = form
            .field(key)
            .stacked()
            .unit(cx.narrator.currency())
            .range(0.001..=1e6)
            .placeholder(&derived);
        draft.hourly_price = field
            .optional_number(form.ui, draft.hourly_price)
            .unwrap_or(draft.hourly_price);
    });
}
