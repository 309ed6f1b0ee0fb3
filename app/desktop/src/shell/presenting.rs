//! The one row that stands in for the bar and the tabs while presenting.

use super::bar;
use crate::command::Command;
use crate::context::Context;
use crate::theme::icon;
use crate::views::{self, Tab};
use crate::widgets::{self, Button};
use egui::{Align, Layout, Ui};
use rackwright_engine::{Edit, Severity};
use rackwright_present::{Colour, say};

pub(super) fn bar(ui: &mut Ui, cx: &mut Context<'_>, tab: Tab) {
    let whole = ui.available_rect_before_wrap();
    let tabs = ui.scope(|ui| views::tabs(ui, cx, tab)).response.rect;
    let rest = whole.with_min_x(tabs.right()).with_max_y(tabs.bottom());
    let layout = Layout::right_to_left(Align::Center);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(rest).layout(layout));
    ui.spacing_mut().item_spacing.x = 4.0;
    if Button::icon(icon::CLOSE, cx.words.get("presenting-stop"))
        .show(ui)
        .clicked()
    {
        cx.run(Command::Present);
    }
    findings(ui, cx);
    // One chip for each, which goes on to the next: there is no room for a row of them.
    let (option, options) = (cx.project.current, cx.project.options.len());
    if options > 1
        && next(
            ui,
            &bar::option_name(cx, option),
            cx.words.get("presenting-option"),
        )
    {
        cx.edit(Edit::SelectOption((option + 1) % options));
    }
    let (phase, phases) = (cx.report.phase, bar::phase_names(cx));
    if let Some(name) = phases.get(phase).filter(|_| phases.len() > 1)
        && next(ui, name, cx.words.get("presenting-phase"))
    {
        cx.run(Command::ShowPhase((phase + 1) % phases.len()));
    }
}

fn next(ui: &mut Ui, name: &str, help: &str) -> bool {
    widgets::chip(ui, name, true).on_hover_text(help).clicked()
}

/// With the list of findings gone, open errors must still show.
fn findings(ui: &mut Ui, cx: &Context<'_>) {
    let errors: Vec<_> = cx.report.open_findings(Severity::Error).collect();
    if !errors.is_empty() {
        let count = say!(cx.words, "findings-errors", count = errors.len());
        let titles: Vec<_> = errors
            .iter()
            .map(|error| cx.narrator.finding_title(error))
            .collect();
        widgets::badge(ui, Some(icon::ERROR), &count, Colour::ERROR)
            .on_hover_text(titles.join("\n"));
    }
}
