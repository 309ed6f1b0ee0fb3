//! Autosaves unsaved work, and offers it again after a crash.

use crate::App;
use crate::theme::Look;
use crate::widgets::{self, Button};
use egui::Context;
use rackwright_engine::{Private, Project};
use rackwright_files::Autosave;
use rackwright_present::{Colour, say};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Default)]
pub(crate) struct Recovery {
    /// `None` turns autosaving off.
    folder: Option<PathBuf>,
    own: Option<Autosave>,
    offer: Option<(Autosave, (Project, Private))>,
    /// The revision that was last autosaved, and the time at which a newer one will be.
    written: u64,
    due: Option<f64>,
    /// Whether the last attempt failed, and that has been said.
    failing: bool,
}

impl Recovery {
    pub fn is_asking(&self) -> bool {
        self.offer.is_some()
    }

    pub fn forget(&mut self) {
        self.own.take().into_iter().for_each(Autosave::discard);
        self.due = None;
    }
}

impl App {
    /// Autosaves into a folder, and offers whatever a crash left there.
    #[must_use]
    pub fn with_recovery(mut self, folder: PathBuf) -> Self {
        self.recovery = Recovery {
            offer: Autosave::abandoned(&folder),
            folder: Some(folder),
            ..Recovery::default()
        };
        self
    }

    pub(crate) fn guard_work(&mut self, context: &Context) {
        /// Edits in quick succession are written once.
        const DELAY: Duration = Duration::from_secs(2);
        self.offer_recovery(context);
        self.autosave(context, DELAY);
    }

    pub(crate) fn autosave_now(&mut self, context: &Context) {
        self.recovery.due = None;
        self.autosave(context, Duration::ZERO);
    }

    fn autosave(&mut self, context: &Context, delay: Duration) {
        let recovery = &mut self.recovery;
        let unsaved = self
            .document
            .as_ref()
            .filter(|document| document.unsaved && !self.filing.is_quitting());
        let Some((document, folder)) = unsaved.zip(recovery.folder.as_ref()) else {
            return recovery.forget();
        };
        if document.revision == recovery.written {
            return;
        }
        let now = context.input(|input| input.time);
        let wait = *recovery.due.get_or_insert(now + delay.as_secs_f64()) - now;
        if wait > 0.0 {
            return context.request_repaint_after_secs(wait as f32);
        }
        let place = recovery
            .own
            .take()
            .map_or_else(|| Autosave::claim(folder), Ok);
        let written = place.and_then(|place| {
            recovery
                .own
                .insert(place)
                .write(document.project(), document.private())
        });
        (recovery.written, recovery.due) = (document.revision, None);
        // Said once, and not after every edit of a meeting. Each edit tries again, as the disk may have room by then.
        let said = std::mem::replace(&mut recovery.failing, written.is_err());
        if let (Err(error), false) = (written, said) {
            widgets::toast_error(
                context,
                say!(
                    context.words(),
                    "recovery-failed",
                    cause = error.describe(context.words())
                ),
            );
        }
    }

    /// It names no project, as the last one may be another client's.
    fn offer_recovery(&mut self, context: &Context) {
        let (Some((place, work)), words) = (self.recovery.offer.take(), context.words()) else {
            return;
        };
        let buttons = [
            Button::primary(words.get("recovery-open")),
            Button::secondary(words.get("recovery-later")),
            Button::outline(words.get("file-discard"), Colour::ERROR),
        ];
        match crate::filing::ask(
            context,
            words.get("recovery-title"),
            words.get("recovery-offer"),
            &buttons,
        ) {
            None => self.recovery.offer = Some((place, work)),
            Some(Some(0)) => {
                self.start_unsaved(work);
                self.recovery.own = Some(place);
            }
            Some(Some(2)) => place.discard(),
            _ => {}
        }
    }
}
