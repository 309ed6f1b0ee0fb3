//! The user's own parts: where they are kept, and the dialogs that make, share and update them.

mod actions;
mod browser;
mod clashes;
mod copies;
mod form;
mod rows;
mod update;

pub(crate) use copies::is_own;
pub(crate) use rows::Rows;

use crate::chooser::Chooser;
use crate::theme::icon::{self, Icon};
use crate::theme::{Look, text};
use crate::widgets::{self, Button, Dialog, dialog_buttons};
use egui::{Align, Context, Layout, Popup, Response, Ui};
use rackwright_catalog::{PartId, PartKind};
use rackwright_files::{FileError, PartLibrary};
use rackwright_present::parts::Difference;
use rackwright_present::{Colour, Column, Table, Words};
use std::path::PathBuf;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum LibraryCommand {
    /// Lists the library, as its file now is.
    Open,
    Close,
    /// Tries again to open a file that did not.
    Read,
    New(PartKind),
    /// Starts a new part from a row of a price list. The code may be empty.
    Listed {
        kind: PartKind,
        name: String,
        code: String,
    },
    /// Starts a new part from any other.
    Copy(PartId),
    Edit(PartId),
    /// Keeps a part that only the project has.
    Keep(PartId),
    Delete(PartId),
    /// One part, or all.
    Export(Option<PartId>),
    Import,
    /// Takes in a colleague's file of parts.
    ImportPath(PathBuf),
    /// Renames a file that does not open, so that a new library can be started.
    SetAside,
    /// Offers newer versions of the project's copies, with one of them ticked or all.
    Update(Option<PartId>),
}

impl LibraryCommand {
    /// Those of the Edit menu, in its order.
    pub fn menu() -> Vec<Self> {
        vec![Self::Open, Self::Update(None)]
    }

    /// Its message key and its icon, for those that menus list.
    pub fn look(&self) -> Option<(&'static str, Icon)> {
        match self {
            Self::Open => Some(("library-command", icon::PART)),
            Self::Update(None) => Some(("library-update-command", icon::REFRESH)),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Library {
    parts: PartLibrary,
    /// Changes whenever the parts may have.
    pub revision: u64,
    path: Option<PathBuf>,
    /// Why the file does not open.
    trouble: Option<FileError>,
    /// Whether the user has yet to hear of the trouble.
    unannounced: bool,
    browser: Option<browser::Browser>,
    form: Option<form::Form>,
    deleting: Option<PartId>,
    clashes: Option<clashes::Clashes>,
    update: Option<update::Update>,
    chooser: Chooser<Transfer>,
}

#[derive(Debug)]
enum Transfer {
    Import,
    Export(PartLibrary),
}

impl Library {
    pub fn typed_only(self) -> Self {
        Self {
            chooser: Chooser::typed_only(),
            ..self
        }
    }

    pub fn is_asking(&self) -> bool {
        self.browser.is_some()
            || self.form.is_some()
            || self.clashes.is_some()
            || self.update.is_some()
            || self.chooser.is_open()
    }

    /// What was last read stays on offer while the file does not open.
    fn read(&mut self) {
        if let Some(path) = &self.path {
            self.trouble = PartLibrary::kept_at(path)
                .map(|parts| self.parts = parts)
                .err();
            self.revision += 1;
        }
    }

    /// Nothing changes unless it is saved too.
    fn change(
        &mut self,
        words: Words,
        change: impl FnOnce(&mut PartLibrary),
    ) -> Result<(), String> {
        match &self.path {
            None => change(&mut self.parts),
            Some(path) => match PartLibrary::change_at(path, change) {
                Ok(parts) => (self.parts, self.trouble) = (parts, None),
                Err(error) => {
                    self.read();
                    return Err(error.describe(words));
                }
            },
        }
        self.revision += 1;
        Ok(())
    }
}

/// Asks before something is lost. The choices are the keys of "yes" and of "no".
fn confirm(context: &Context, title: &str, question: &str, choices: [&str; 2]) -> Option<bool> {
    let words = context.words();
    let [yes, no] = choices.map(|key| words.get(key));
    let answer = Dialog::new(words.get(title)).show(context, |ui| {
        widgets::label(ui, question, text::BODY);
        dialog_buttons(ui, |ui| {
            let yes = Button::primary(yes).colour(Colour::ERROR).show(ui);
            let no = Button::secondary(no).show(ui);
            (yes.clicked().then_some(true)).or(no.clicked().then_some(false))
        })
    });
    answer.unwrap_or(Some(false))
}

/// A menu under a button of a dialog.
pub(crate) fn menu_under(button: &Response, items: impl FnOnce(&mut Ui)) {
    Popup::menu(button).gap(4.0).show(|ui| {
        // A tap raises the dialog in the same frame as it opens the menu, and would leave the menu behind it.
        ui.ctx().move_to_top(ui.layer_id());
        items(ui);
    });
}

/// A part's name, with controls from the right.
fn title_row(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            controls(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::line(ui, name, text::HEADING)
            });
        });
    });
}

/// `sides` are the keys of the two versions' headings.
fn table_of(words: Words, sides: [&str; 2], differences: Vec<Difference>) -> Table {
    let [old, new] = sides.map(|key| Column::right(words.get(key)));
    let mut table = Table::new([Column::left(""), old, new]);
    for Difference { label, old, new } in differences {
        let row = table.row([label, old, new]);
        row.colour(0, Colour::MUTED).colour(2, Colour::ACCENT);
    }
    table
}
