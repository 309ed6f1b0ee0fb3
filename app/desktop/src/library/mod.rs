//! The user's own parts.

use crate::App;
use crate::theme::icon::Icon;
use egui::Context;
use std::path::PathBuf;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum LibraryCommand {
    /// Takes in a colleague's file of parts.
    ImportPath(PathBuf),
}

impl LibraryCommand {
    /// Those of the Parts menu, in its order.
    pub fn menu() -> Vec<Self> {
        Vec::new()
    }

    /// Its message key and its icon, for those that menus list.
    pub fn look(&self) -> Option<(&'static str, Icon)> {
        None
    }
}

#[derive(Default)]
pub(crate) struct Library {}

impl Library {
    pub fn typed_only(self) -> Self {
        self
    }

    pub fn is_asking(&self) -> bool {
        false
    }
}

impl App {
    /// Keeps the user's parts in a folder. Without one they last until the window closes.
    #[must_use]
    pub fn with_library(self, _folder: PathBuf) -> Self {
        self
    }

    /// May be called with no project open.
    pub(crate) fn run_library(&mut self, _: &Context, _: LibraryCommand) {}

    /// Shows whichever of its dialogs is open.
    pub(crate) fn attend_to_library(&mut self, _: &Context) {}
}
