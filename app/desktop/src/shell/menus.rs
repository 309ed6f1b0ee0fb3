//! The menus, which the command palette lists too.

use super::BarState;
use crate::command::{Command, Export};
use crate::context::Context;
use crate::importing::Import;
use crate::library::LibraryCommand;
use crate::views::Tab;
use crate::widgets::{self, MenuItem};
use egui::Ui;
use rackwright_catalog::Network;
use rackwright_present::{Language, Measures, Words};

/// Commands between two separators, each with whether it can run now.
type Section = Vec<(Command, bool)>;

fn when(enabled: bool, commands: impl IntoIterator<Item = Command>) -> Section {
    (commands.into_iter().map(|command| (command, enabled))).collect()
}

/// Each menu's message key and sections.
pub(super) fn all(cx: &Context<'_>, state: &BarState<'_>) -> [(&'static str, Vec<Section>); 5] {
    use Command as C;
    let on_canvas = state.tab == Tab::Design;
    let selected = on_canvas && !cx.selection.is_empty();
    let file = vec![
        when(true, [C::StartScreen, C::New, C::Open]),
        when(true, [C::Save, C::SaveAs, C::SaveForClient]),
        when(true, Import::ALL.iter().copied().map(C::Import)),
        when(true, [C::Quit]),
    ];
    let edit = vec![
        vec![
            (C::Undo, state.document.can_undo()),
            (C::Redo, state.document.can_redo()),
        ],
        vec![
            (C::Cut, selected),
            (C::Copy, selected),
            (C::Paste, on_canvas && state.can_paste),
            (C::Duplicate, selected),
            (C::Delete, selected),
            (C::SelectAll, on_canvas),
        ],
        when(
            cx.report.servers > 0,
            Network::ALL
                .map(C::BuildFabric)
                .into_iter()
                .chain([C::Complete, C::OwnEverything]),
        ),
        when(true, LibraryCommand::menu().into_iter().map(C::Library)),
    ];
    let view = vec![
        when(true, [C::Present, C::Commands, C::SwitchInspector]),
        when(on_canvas, [C::SwitchChart]),
        when(
            on_canvas || state.tab == Tab::Racks,
            [C::Fit, C::ZoomIn, C::ZoomOut],
        ),
        when(
            true,
            [C::Tidy, C::SwitchTheme, C::LargerText, C::SmallerText],
        ),
    ];
    let help = vec![when(true, [C::Shortcuts, C::Glossary, C::About])];
    [
        ("menu-file", file),
        ("menu-edit", edit),
        ("menu-view", view),
        (
            "menu-export",
            vec![when(true, Export::ALL.iter().copied().map(C::Export))],
        ),
        ("menu-help", help),
    ]
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>, state: &BarState<'_>) {
    for (key, sections) in all(cx, state) {
        widgets::menu(ui, cx.words.get(key), |ui| {
            for (index, section) in sections.into_iter().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                for (command, enabled) in section {
                    command_item(ui, cx, command, enabled);
                }
            }
            if key == "menu-view" {
                ui.separator();
                if let Some(command) = language_items(ui, cx.words) {
                    cx.run(command);
                }
            }
        });
    }
}

pub(crate) fn command_item(ui: &mut Ui, cx: &mut Context<'_>, command: Command, enabled: bool) {
    let Some((key, icon)) = command.look() else {
        return;
    };
    if MenuItem::new(cx.words.get(key))
        .icon(icon)
        .shortcut(&command.shortcut(ui.ctx()))
        .enabled(enabled)
        .show(ui)
        .clicked()
    {
        cx.run(command);
    }
}

/// The window's languages and its units, each with whether it is in use. A proposal has its own.
pub(super) fn languages(words: Words) -> impl Iterator<Item = (&'static str, bool, Command)> {
    let languages = Language::ALL.map(|language| {
        (
            language.name(),
            language == words.language(),
            Command::Speak(language),
        )
    });
    let units = (
        words.get("command-us-units"),
        words.measures() == Measures::UnitedStates,
        Command::SwitchUnits,
    );
    languages.into_iter().chain([units])
}

pub(super) fn language_items(ui: &mut Ui, words: Words) -> Option<Command> {
    languages(words)
        .filter(|(name, chosen, _)| MenuItem::new(name).checked(*chosen).show(ui).clicked())
        .last()
        .map(|(.., command)| command)
}
