//! Price lists, model configurations and benchmark logs, from the menu or dropped on the window.

use crate::App;
use crate::command::Command;
use crate::theme::icon::Icon;
use egui::Context;
use std::path::PathBuf;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Import {}

impl Import {
    /// In the order of the menu.
    pub const ALL: &[Self] = &[];

    /// Its message key and its icon.
    pub fn look(self) -> (&'static str, Icon) {
        match self {}
    }
}

#[derive(Default)]
pub(crate) struct Importing {}

impl Importing {
    pub fn typed_only() -> Self {
        Self {}
    }

    pub fn is_asking(&self) -> bool {
        false
    }
}

impl App {
    pub(crate) fn start_import(&mut self, _: &Context, what: Import) {
        match what {}
    }

    pub(crate) fn take_dropped(&mut self, context: &Context, path: PathBuf) {
        self.leave(context, Command::OpenPath(path));
    }

    /// Shows whichever of its dialogs is open.
    pub(crate) fn attend_to_imports(&mut self, _: &Context) {}
}
