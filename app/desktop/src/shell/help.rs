//! The list of shortcuts, and what the program is.

use crate::command::SHORTCUTS;
use crate::theme::{Look, text};
use crate::widgets::{self, Button, Dialog, FigureRow};
use egui::{Context, Ui};
use rackwright_present::say;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Help {
    Shortcuts,
    About,
}

impl Help {
    /// Returns whether it stays open.
    pub fn show(self, context: &Context) -> bool {
        let words = context.words();
        let (title, width, contents): (_, _, fn(&mut Ui)) = match self {
            Self::Shortcuts => ("command-shortcuts", 780.0, shortcuts),
            Self::About => ("command-about", 440.0, about),
        };
        let closed = Dialog::new(words.get(title))
            .width(width)
            .show(context, |ui| {
                contents(ui);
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
        pointer.spacing_mut().item_spacing.y = 10.0;
        for key in [
            "help-add",
            "help-wire",
            "help-select",
            "help-pan",
            "help-why",
        ] {
            widgets::label(pointer, words.get(key), text::BODY);
        }
    });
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
}
