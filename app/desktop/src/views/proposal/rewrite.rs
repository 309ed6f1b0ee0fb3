//! The dialog in which a paragraph is rewritten or restored.

use super::change;
use crate::context::Context;
use crate::theme::text;
use crate::widgets::{self, Button, Dialog, Entry};
use egui::{Align, Id, Ui, vec2};
use rackwright_engine::Rewrite;
use rackwright_present::Colour;
use rackwright_proposal::Passage;
use std::sync::Arc;

pub(super) struct Rewriting {
    passage: Arc<Passage>,
    typed: String,
    has_had_focus: bool,
}

impl Rewriting {
    pub fn of(passage: Arc<Passage>) -> Self {
        Self {
            typed: passage.text().to_owned(),
            passage,
            has_had_focus: false,
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, cx: &mut Context<'_>) -> bool {
        let dialog = Dialog::new(cx.words.get("issuing-rewrite")).width(600.0);
        let answer = dialog.show(ui.ctx(), |ui| self.contents(ui, cx));
        let (passage, typed) = (&self.passage, self.typed.trim());
        let rewrite = match answer {
            Some([false, false, false]) => return true,
            Some([true, ..]) if !typed.is_empty() && typed != passage.generated.trim() => {
                Some(Rewrite::new(typed.to_owned(), &passage.generated))
            }
            Some([true, ..] | [.., true]) => None,
            _ => return false,
        };
        change(cx, |settings| {
            settings.rewrites.remove(&passage.key);
            (settings.rewrites).extend(rewrite.map(|own| (passage.key.clone(), own)));
        });
        false
    }

    /// Whether to keep the text, cancel, or restore.
    fn contents(&mut self, ui: &mut Ui, cx: &Context<'_>) -> [bool; 3] {
        let (words, rewritten) = (cx.words, self.passage.rewrite.is_some());
        if self.passage.is_stale() {
            let style = text::STRONG.colour(Colour::WARNING);
            widgets::label(ui, words.get("issuing-stale-detail"), style);
        }
        let entry = Entry {
            id: Id::unique("rewritten paragraph"),
            name: words.get("issuing-your-text"),
            placeholder: "",
            unit: "",
            align: Align::Min,
            rows: 8,
        };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 160.0));
        let field = entry.edit(ui, rect, &mut self.typed, false);
        self.has_had_focus |= field.has_focus();
        if !self.has_had_focus {
            field.request_focus();
        }
        if rewritten {
            widgets::label(ui, words.get("issuing-generated"), text::GROUP);
            widgets::label(ui, &self.passage.generated, text::LABEL);
        }
        widgets::dialog_buttons(ui, |ui| {
            [
                Button::primary(words.get("issuing-keep")),
                Button::secondary(words.get("widget-cancel")),
                Button::secondary(words.get("issuing-restore")).enabled(rewritten),
            ]
            .map(|button| button.show(ui).clicked())
        })
    }
}
