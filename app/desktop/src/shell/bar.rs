//! The bar along the top: menus, the project's name, its options and phases, and export.

use crate::command::{Command, Export};
use crate::context::Context;
use crate::document::Document;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Field};
use egui::{Align, Layout, Popup, PopupCloseBehavior, Ui};
use rackwright_engine::Edit;
use rackwright_present::compare::{self, phase_name};
use rackwright_present::{Words, say};

pub(crate) struct BarState<'a> {
    pub document: &'a Document,
    pub tab: crate::views::Tab,
    pub can_paste: bool,
    pub exporting: bool,
    pub costs_visible: bool,
}

pub(crate) fn title(words: Words, document: &Document) -> String {
    let title = document.project().details.title.trim();
    let stem = document.path.as_ref().and_then(|path| path.file_stem());
    match (title, stem) {
        ("", Some(stem)) => stem.display().to_string(),
        ("", None) => words.get("bar-untitled").to_owned(),
        _ => title.to_owned(),
    }
}

/// Returns the room around the project's name.
pub(crate) fn bar(ui: &mut Ui, cx: &mut Context<'_>, state: &BarState<'_>) -> egui::Rect {
    let mut room = egui::Rect::NOTHING;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        super::menus::show(ui, cx, state);
        for (command, enabled) in [
            (Command::Undo, state.document.can_undo()),
            (Command::Redo, state.document.can_redo()),
            (Command::Commands, true),
            (Command::Present, true),
        ] {
            let Some((key, icon)) = command.look() else {
                continue;
            };
            if Button::icon(icon, cx.words.get(key))
                .enabled(enabled)
                .show(ui)
                .clicked()
            {
                cx.run(command);
            }
        }
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let export = Button::primary(cx.words.get(if state.exporting {
                "bar-exporting"
            } else {
                "bar-export"
            }));
            if export
                .with_icon(icon::PDF)
                .enabled(!state.exporting)
                .show(ui)
                .clicked()
            {
                cx.run(Command::Export(Export::Proposal));
            }
            client_view(ui, cx, state.costs_visible);
            ui.add_space(14.0);
            phases(ui, cx);
            ui.add_space(14.0);
            options(ui, cx);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                room = ui.available_rect_before_wrap();
                name(ui, cx, state.document)
            });
        });
    });
    room
}

fn client_view(ui: &mut Ui, cx: &mut Context<'_>, costs_visible: bool) {
    use rackwright_present::Colour;
    let (key, help, icon, colour) = if costs_visible {
        (
            "bar-private-view",
            "bar-private-view-help",
            icon::SHOW,
            Colour::WARNING,
        )
    } else {
        (
            "bar-client-view",
            "bar-client-view-help",
            icon::HIDE,
            Colour::WITHIN,
        )
    };
    let button = Button::soft(cx.words.get(key), colour).with_icon(icon);
    if button.show(ui).on_hover_text(cx.words.get(help)).clicked() {
        cx.run(Command::SwitchClientView);
    }
}

fn name(ui: &mut Ui, cx: &Context<'_>, document: &Document) {
    const SHORTEST_TITLE: f32 = 150.0;
    let state = cx.words.get(match (document.unsaved, &document.path) {
        (true, _) => "bar-unsaved",
        (false, Some(_)) => "bar-saved",
        (false, None) => "bar-new",
    });
    ui.add_space(14.0);
    let (title, room) = (title(cx.words, document), ui.available_width() - 24.0);
    // Beside many options the title comes first, and a dot stands for unsaved changes.
    let is_cramped =
        text::HEADING.width(&title).min(SHORTEST_TITLE) + text::CAPTION.width(state) > room;
    let shown = match (is_cramped, document.unsaved) {
        (false, _) => state,
        (true, true) => "•",
        (true, false) => "",
    };
    let room = (room - text::CAPTION.width(shown)).max(20.0);
    widgets::line(ui, text::HEADING.ellipsis(&title, room), text::HEADING);
    ui.add_space(4.0);
    widgets::line(ui, shown, text::CAPTION).on_hover_text(state);
}

/// Short enough for the bar, and always with its letter.
pub(super) fn option_name(cx: &Context<'_>, index: usize) -> String {
    match compare::option_label(cx.project, index) {
        (letter, Some(name)) => format!("{letter} · {}", text::BODY.ellipsis(name, 110.0)),
        (_, None) => compare::option_name(cx.words, cx.project, index),
    }
}

fn form_popup(button: &egui::Response, form: impl FnOnce(&mut Ui)) {
    Popup::menu(button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        // A menu's own layout would stretch the spaces of a wrapped sentence.
        .layout(egui::Layout::top_down(egui::Align::Min))
        .gap(4.0)
        .width(280.0)
        .show(|ui| {
            egui::Frame::new().inner_margin(6).show(ui, |ui| {
                ui.set_width(268.0);
                ui.spacing_mut().item_spacing.y = 6.0;
                form(ui);
            });
        });
}

/// Chips in a bar that is filled from the right. Beyond a few, only the current one is shown.
fn choices(ui: &mut Ui, names: &[String], current: usize) -> Option<usize> {
    const MOST: usize = 3;
    let shown = names
        .iter()
        .enumerate()
        .rev()
        .filter(|(index, _)| names.len() <= MOST || *index == current);
    shown
        .filter(|(index, name)| widgets::chip(ui, name, *index == current).clicked())
        .last()
        .map(|(index, _)| index)
}

fn options(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, project) = (cx.words, cx.project);
    let names: Vec<String> = (0..project.options.len())
        .map(|index| option_name(cx, index))
        .collect();
    form_popup(
        &Button::icon(icon::LAYERS, words.get("bar-options")).show(ui),
        |ui| {
            widgets::label(ui, words.get("bar-options-help"), text::CAPTION);
            if let Some(option) = widgets::chips(ui, &project.current, names.iter().enumerate()) {
                cx.edit(Edit::SelectOption(option));
            }
            let renamed = ui.push_id(project.current, |ui| {
                Field::new(words.get("bar-option-name")).text(ui, &project.design().name)
            });
            if let Some(name) = renamed.inner {
                cx.edit(Edit::RenameOption(name));
            }
            ui.horizontal(|ui| {
                if Button::secondary(words.get("bar-option-copy"))
                    .with_icon(icon::DUPLICATE)
                    .show(ui)
                    .clicked()
                {
                    cx.edit(Edit::DuplicateOption);
                }
                if Button::quiet(words.get("bar-option-remove"))
                    .enabled(names.len() > 1)
                    .show(ui)
                    .clicked()
                {
                    cx.edit(Edit::RemoveOption);
                }
            });
        },
    );
    if let Some(option) = choices(ui, &names, project.current) {
        cx.edit(Edit::SelectOption(option));
    }
}

pub(super) fn phase_names(cx: &Context<'_>) -> Vec<String> {
    let phases = 0..=cx.project.later_phases.len();
    (phases.map(|phase| phase_name(cx.words, cx.project, phase))).collect()
}

fn phases(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, later) = (cx.words, &cx.project.later_phases);
    let names = phase_names(cx);
    form_popup(
        &Button::icon(icon::CALENDAR, words.get("bar-phases")).show(ui),
        |ui| {
            widgets::label(ui, words.get("bar-phases-help"), text::CAPTION);
            if let Some(phase) = widgets::chips(ui, &cx.report.phase, names.iter().enumerate()) {
                cx.run(Command::ShowPhase(phase));
            }
            let mut phases = later.clone();
            for (index, phase) in phases.iter_mut().enumerate() {
                let label = say!(words, "bar-phase-month", number = index + 2);
                phase.month = Field::new(&label)
                    .width(70.0)
                    .range(1..=240)
                    .count(ui, phase.month)
                    .unwrap_or(phase.month);
            }
            if phases != *later {
                cx.edit(Edit::SetPhases(phases));
            }
            ui.horizontal(|ui| crate::phases::buttons(ui, cx));
        },
    );
    if let Some(phase) = choices(ui, &names, cx.report.phase) {
        cx.run(Command::ShowPhase(phase));
    }
}
