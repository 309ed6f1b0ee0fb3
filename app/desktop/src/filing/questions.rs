//! The questions that stand between the user and losing work.

use crate::theme::{Look, text};
use crate::widgets::{self, Button, Dialog};
use crate::{App, shell};
use egui::Context;
use rackwright_present::{Colour, say};

/// Shows a message over some buttons, from the right. `None` while it is open, and then the button that was
/// pressed, unless it was dismissed.
pub(crate) fn ask(
    context: &Context,
    title: &str,
    message: &str,
    buttons: &[Button<'_>],
) -> Option<Option<usize>> {
    let pressed = Dialog::new(title).width(520.0).show(context, |ui| {
        widgets::label(ui, message, text::BODY);
        widgets::dialog_buttons(ui, |ui| {
            buttons
                .iter()
                .enumerate()
                .filter(|(_, button)| button.show(ui).clicked())
                .last()
                .map(|(index, _)| index)
        })
    });
    let answer = pressed.map_or(Some(None), |pressed| pressed.map(Some))?;
    context.request_repaint();
    Some(answer)
}

impl App {
    pub(super) fn ask_about_unsaved_work(&mut self, context: &Context) {
        let (Some(_), Some(document), words) =
            (&self.filing.waiting, &self.document, context.words())
        else {
            return;
        };
        let message = say!(words, "file-unsaved", name = shell::title(words, document));
        let buttons = [
            Button::primary(words.get("file-save")),
            Button::secondary(words.get("widget-cancel")),
            Button::outline(words.get("file-discard"), Colour::ERROR),
        ];
        let Some(answer) = ask(context, words.get("file-unsaved-title"), &message, &buttons) else {
            return;
        };
        match (answer, self.filing.waiting.take()) {
            (Some(0), command) => self.save(context, command),
            (Some(2), Some(command)) => self.go_on(context, command),
            _ => {}
        }
    }

    pub(super) fn ask_about_conflict(&mut self, context: &Context) {
        let path = self
            .document
            .as_ref()
            .and_then(|document| document.path.clone());
        let (Some(_), Some(path), words) = (&self.filing.conflict, path, context.words()) else {
            return;
        };
        let message = say!(words, "file-conflict", name = super::file_name(&path));
        let buttons = [
            Button::primary(words.get("command-save-as")),
            Button::secondary(words.get("widget-cancel")),
            Button::outline(words.get("chooser-replace"), Colour::ERROR),
        ];
        let Some(answer) = ask(
            context,
            words.get("file-conflict-title"),
            &message,
            &buttons,
        ) else {
            return;
        };
        match (answer, self.filing.conflict.take().flatten()) {
            (Some(0), then) => self.ask_where_to_save(context, then),
            (Some(2), then) => self.write(context, super::Purpose::Save(then), path),
            _ => {}
        }
    }

    pub(super) fn ask_about_older_format(&mut self, context: &Context) {
        let (Some((older, _)), words) = (&self.filing.older, context.words()) else {
            return;
        };
        let [name, copy] = [&older.path, &older.copy].map(|path| super::file_name(path));
        let message = say!(words, "file-older", name = name, copy = copy);
        let buttons = [
            Button::primary(words.get("file-older-save")),
            Button::secondary(words.get("widget-cancel")),
        ];
        let Some(answer) = ask(context, words.get("file-older-title"), &message, &buttons) else {
            return;
        };
        if let (Some(0), Some((older, purpose))) = (answer, self.filing.older.take()) {
            match older.keep() {
                Ok(()) => self.write_unasked(context, purpose, older.path),
                Err(error) => {
                    self.filing.trouble = Some((words.get("file-not-saved"), error.describe(words)))
                }
            }
        }
    }

    pub(super) fn tell_of_trouble(&mut self, context: &Context) {
        let (Some((title, explanation)), words) = (&self.filing.trouble, context.words()) else {
            return;
        };
        let buttons = match self.filing.backup {
            Some(_) => vec![
                Button::primary(words.get("file-open-backup")),
                Button::secondary(words.get("widget-close")),
            ],
            None => vec![Button::primary(words.get("widget-close"))],
        };
        let Some(answer) = ask(context, title, explanation, &buttons) else {
            return;
        };
        self.filing.trouble = None;
        if let (Some(0), Some(work)) = (answer, self.filing.backup.take()) {
            self.start_unsaved(work);
        }
    }
}
