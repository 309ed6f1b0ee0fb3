//! Modal dialogs.

use super::{Button, label};
use crate::theme::{Look, icon, text};
use egui::{
    Align, Color32, Context, Frame, Id, Key, Layout, Modal, Modifiers, Rect, Ui, pos2, vec2,
};

/// Shown for as long as `show` is called on every frame.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Dialog<'a> {
    title: &'a str,
    width: f32,
}

impl<'a> Dialog<'a> {
    pub fn new(title: &'a str) -> Self {
        Self {
            title,
            width: 420.0,
        }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Returns what `contents` returned, or `None` once the user dismisses the dialog with Escape or its
    /// cross. A stray click outside does not dismiss it, so that nothing typed is lost.
    pub fn show<R>(self, context: &Context, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        let style = context.global_style();
        let modal = Modal::new(Id::unique(("dialog", self.title)))
            .frame(Frame::window(&style))
            .backdrop_color(Color32::from_black_alpha(if style.visuals.dark_mode {
                140
            } else {
                80
            }));
        let shown = modal.show(context, |ui| {
            let width = self
                .width
                .min(context.content_rect().width() - 80.0)
                .max(120.0);
            ui.set_width(width);
            let corner = ui.cursor().min;
            ui.scope(|ui| {
                ui.set_max_width(width - 32.0);
                label(ui, self.title, text::TITLE);
            });
            ui.add_space(6.0);
            let inner = contents(ui);
            // Added last, so that Tab reaches the contents first.
            let cross = Rect::from_min_size(
                pos2(corner.x + width - 24.0, corner.y - 4.0),
                vec2(28.0, 28.0),
            );
            let crossed = ui
                .place(
                    cross,
                    Button::icon(icon::CLOSE, ui.words().get("widget-close")),
                )
                .clicked();
            (!crossed).then_some(inner)
        });
        let escaped = shown.is_top_modal
            && !shown.any_popup_open
            && context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        shown.inner.filter(|_| !escaped)
    }
}

/// A dialog's row of buttons, from right to left: add the main one first.
pub fn dialog_buttons<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(12.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 28.0),
        Layout::right_to_left(Align::Center),
        buttons,
    )
    .inner
}
