//! The list of shortcuts, the glossary, and what the program is.

use crate::command::{Command, SHORTCUTS};
use crate::theme::{Look, text};
use crate::views::Tab;
use crate::widgets::{self, Button, Dialog, FigureRow};
use egui::{Context, Ui};
use rackwright_present::{Column, Table, say};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Help {
    Shortcuts,
    Glossary,
    About,
}

impl Help {
    /// Returns whether it stays open.
    pub fn show(self, context: &Context) -> bool {
        let words = context.words();
        let (title, width, contents): (_, _, fn(&mut Ui)) = match self {
            Self::Shortcuts => ("command-shortcuts", 780.0, shortcuts),
            Self::Glossary => ("command-glossary", 720.0, glossary),
            Self::About => ("command-about", 720.0, about),
        };
        let closed = Dialog::new(words.get(title))
            .width(width)
            .show(context, |ui| {
                let room = context.content_rect().height() - 190.0;
                let scrolled = egui::ScrollArea::vertical().max_height(room);
                scrolled.min_scrolled_height(room).show(ui, |ui| {
                    let pressed =
                        |key| f32::from(u8::from(ui.input(|input| input.key_pressed(key))));
                    let pages = pressed(egui::Key::PageUp) - pressed(egui::Key::PageDown);
                    ui.scroll_with_delta(egui::vec2(0.0, pages * room * 0.8));
                    contents(ui)
                });
                widgets::dialog_buttons(ui, |ui| {
                    Button::primary(words.get("widget-close"))
                        .show(ui)
                        .clicked()
                })
            });
        closed == Some(false)
    }
}

fn shortcuts(ui: &mut Ui) {
    let words = ui.words();
    ui.spacing_mut().item_spacing = egui::vec2(32.0, 0.0);
    ui.columns_const(|[keys, pointer]| {
        let mut commands: Vec<_> = SHORTCUTS.iter().map(|(_, command)| command).collect();
        commands.dedup();
        for (command, (key, _)) in commands
            .into_iter()
            .filter_map(|command| Some((command, command.look()?)))
        {
            FigureRow::new(
                words.get(key).trim_end_matches('…'),
                &command.shortcut(keys.ctx()),
            )
            .show(keys);
        }
        for (key, first, last, between) in [
            (
                "help-tabs",
                Command::Show(Tab::Brief),
                Command::Show(Tab::Proposal),
                "…",
            ),
            ("help-steps", Command::Step(-1), Command::Step(1), "·"),
        ] {
            let [first, last] = [first, last].map(|command| command.shortcut(keys.ctx()));
            FigureRow::new(words.get(key), &format!("{first} {between} {last}")).show(keys);
        }
        pointer.spacing_mut().item_spacing.y = 10.0;
        for key in [
            "help-add",
            "help-wire",
            "help-select",
            "help-pan",
            "help-why",
            "help-keyboard",
        ] {
            widgets::label(pointer, words.get(key), text::BODY);
        }
    });
}

fn glossary(ui: &mut Ui) {
    let mut terms: Vec<_> = crate::glossary::terms(ui.words()).collect();
    terms.sort_by_key(|term| term.name.to_lowercase());
    let mut table = Table::new([Column::left(""), Column::left("")]);
    for term in terms {
        table.row([term.name, term.meaning]);
    }
    widgets::table(ui, &table);
}

fn about(ui: &mut Ui) {
    let words = ui.words();
    widgets::label(
        ui,
        say!(words, "help-version", version = env!("CARGO_PKG_VERSION")),
        text::STRONG,
    );
    widgets::label(ui, words.get("help-about"), text::BODY);
    widgets::label(ui, words.get("help-licences"), text::CAPTION);
    crate::notices::show(ui);
}
