//! A brief message at the foot of the window. A new one replaces the last.

use super::label;
use crate::theme::{CARD_RADIUS, Look, icon, text};
use egui::{Align2, Area, Context, Frame, Id, Label, Margin, Order, vec2};
use rackwright_present::{Colour, Style};
use std::time::Duration;

#[derive(Debug, Clone)]
struct Toast {
    message: String,
    is_error: bool,
    until: f64,
}

fn id() -> Id {
    Id::unique("toast")
}

/// Says that something was done.
pub fn toast(context: &Context, message: impl Into<String>) {
    post(context, message.into(), false);
}

/// Says why something was not done.
pub fn toast_error(context: &Context, message: impl Into<String>) {
    post(context, message.into(), true);
}

fn post(context: &Context, message: String, is_error: bool) {
    let reading_time = (if is_error { 5.0 } else { 2.5 } + message.len() as f64 / 25.0).min(15.0);
    let until = context.input(|input| input.time) + reading_time;
    context.data_mut(|data| {
        data.insert_temp(
            id(),
            Toast {
                message,
                is_error,
                until,
            },
        )
    });
    context.request_repaint();
}

/// Call once at the end of every frame.
pub fn show_toast(context: &Context) {
    let Some(toast) = context.data(|data| data.get_temp::<Toast>(id())) else {
        return;
    };
    let remaining = toast.until - context.input(|input| input.time);
    if remaining <= 0.0 {
        context.data_mut(|data| data.remove::<Toast>(id()));
        return;
    }
    context.request_repaint_after(Duration::from_secs_f64(remaining));
    let (glyph, fill, ink) = if toast.is_error {
        (icon::WARNING, Colour::ERROR, Colour::ON_COLOUR)
    } else {
        (icon::WITHIN, Colour::INVERSE, Colour::ON_INVERSE)
    };
    // An area remembers its size, so each message has its own.
    let area = Area::new(id().with(&toast.message))
        .order(Order::Tooltip)
        .interactable(false);
    area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -28.0))
        .show(context, |ui| {
            ui.set_max_width(560.0);
            let frame = Frame::new()
                .fill(ui.colour(fill))
                .corner_radius(CARD_RADIUS)
                .shadow(ui.visuals().popup_shadow);
            frame
                .inner_margin(Margin::symmetric(14, 11))
                .show(ui, |ui| {
                    ui.spacing_mut().interact_size.y = 0.0;
                    ui.horizontal_top(|ui| {
                        label(ui, glyph, Style::new(15.0).colour(ink));
                        ui.add(Label::new(ui.rich(&toast.message, text::BODY.colour(ink))).wrap());
                    });
                });
        });
}
