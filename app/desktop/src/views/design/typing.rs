//! Typing a number while a card is selected sets its quantity.

use super::{Canvas, hint};
use crate::context::{Context, groups_in};
use egui::{Event, Key, Ui, vec2};
use rackwright_engine::Edit;
use rackwright_present::say;

impl Canvas {
    /// While it is, Backspace and Escape belong to the number and not to the selection.
    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty() || self.naming.is_some()
    }

    pub(super) fn take_typing(&mut self, ui: &Ui, cx: &mut Context<'_>) {
        const MOST_DIGITS: usize = 6;
        let selected = groups_in(cx.selection);
        let card = match selected[..] {
            [group] if cx.project.design().group(group).is_some() => self.diagram.card(group),
            _ => None,
        };
        let free =
            ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        let Some(card) = card.filter(|_| free) else {
            return self.typed.clear();
        };
        let mut entered = false;
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) => self.typed.extend(text.chars().filter(char::is_ascii_digit)),
                Event::Key {
                    key: Key::Backspace,
                    pressed: true,
                    ..
                } => drop(self.typed.pop()),
                Event::Key {
                    key: Key::Enter,
                    pressed: true,
                    ..
                } => entered = true,
                Event::Key {
                    key: Key::Escape,
                    pressed: true,
                    ..
                }
                | Event::PointerButton { .. } => self.typed.clear(),
                _ => {}
            }
        }
        self.typed.truncate(MOST_DIGITS);
        let Ok(count) = self.typed.parse() else {
            return;
        };
        let edit = Edit::SetCount {
            group: card.id,
            phase: cx.report.phase,
            count,
        };
        let title = say!(
            cx.words,
            "hint-quantity",
            count = count,
            name = cx.narrator.group_name(card.id)
        );
        hint::show(
            ui,
            self.camera.rect_to_screen(card.rect).left_top() + vec2(8.0, 8.0),
            &title,
            self.forecast.of(cx, &edit),
        );
        if entered {
            self.typed.clear();
            cx.edit(edit);
        }
    }
}
