//! The user's settings: read at the start, applied in every frame, and saved as they change.

use crate::theme::{self, Look};
use crate::{App, widgets};
use egui::{Context, ThemePreference};
use rackwright_files::{FileError, Settings};
use std::path::PathBuf;

#[derive(Default)]
pub(crate) struct Preferences {
    pub settings: Settings,
    /// `None` keeps them in memory only.
    path: Option<PathBuf>,
    /// Why the file could not be read, until that has been said.
    unread: Option<FileError>,
}

impl App {
    /// Keeps the user's settings in a file. One that cannot be read is reported, and never written over.
    #[must_use]
    pub fn with_settings(mut self, path: PathBuf) -> Self {
        self.preferences = match Settings::open(&path) {
            Ok(settings) => Preferences {
                settings,
                path: Some(path),
                unread: None,
            },
            Err(error) => Preferences {
                unread: Some(error),
                ..Preferences::default()
            },
        };
        self
    }

    /// Until the user chooses a language, it is the system's.
    pub(crate) fn with_system_language(mut self) -> Self {
        let language = &mut self.preferences.settings.language;
        *language = language.take().or_else(sys_locale::get_locale);
        self
    }

    pub(crate) fn apply_settings(&mut self, context: &Context) {
        let Preferences {
            settings, unread, ..
        } = &mut self.preferences;
        if context.words() != settings.words() {
            theme::set_words(context, settings.words());
            // Views keep words that they derived from the project.
            self.document
                .iter_mut()
                .for_each(|document| document.reword());
        }
        context.set_theme(match settings.dark {
            Some(true) => ThemePreference::Dark,
            Some(false) => ThemePreference::Light,
            None => ThemePreference::System,
        });
        if let Some(error) = unread.take() {
            widgets::toast_error(context, error.describe(settings.words()));
        }
    }

    pub(crate) fn change_settings(
        &mut self,
        context: &Context,
        change: impl FnOnce(&mut Settings),
    ) {
        let Preferences { settings, path, .. } = &mut self.preferences;
        change(settings);
        if let Some(Err(error)) = path.as_ref().map(|path| settings.save(path)) {
            widgets::toast_error(context, error.describe(settings.words()));
        }
    }
}
