//! The sheets for the electrician and the plumber.

use super::figures;
use crate::context::Context;
use crate::paint;
use crate::theme::text;
use crate::widgets;
use egui::{Frame, ScrollArea, Ui, vec2};
use rackwright_present::facility::Sheet;
use rackwright_present::{Narrator, Rect};

/// The drawings are made for paper, whose text is smaller than the screen's.
const MAGNIFIED: f32 = 1.45;

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context,
    name: &'static str,
    make: fn(Narrator<'_>) -> Option<Sheet>,
) {
    let kept = cx.kept(ui, name, || make(cx.narrator));
    let Some(sheet) = &*kept else { return };
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .show(ui, |ui| {
            Frame::new().inner_margin(14).show(ui, |ui| {
                ui.set_max_width(ui.available_width().min(1100.0));
                ui.spacing_mut().item_spacing = egui::Vec2::splat(12.0);
                widgets::card(ui).show(ui, |ui| {
                    widgets::heading(ui, sheet.title, "");
                    let (bounds, width) = (
                        sheet.drawing.bounds().unwrap_or_default(),
                        ui.available_width(),
                    );
                    let height = bounds.height * (width / bounds.width).min(MAGNIFIED);
                    let fitted = (sheet.drawing.clone())
                        .fitted(Rect::new(0.0, 0.0, width, height), MAGNIFIED);
                    paint::picture(ui, sheet.title, &fitted, vec2(width, height));
                });
                figures::cards(ui, cx, sheet.sections.each_ref().map(std::slice::from_ref));
                widgets::label(ui, &sheet.note, text::CAPTION);
            });
        });
}
