//! What drives the recommendation's price, each with one click for the other answer.

use crate::context::Context;
use crate::theme::text;
use crate::widgets::titled;
use crate::widgets::{self, Button};
use egui::{Align, Layout, Ui};
use rackwright_engine::{Advice, PriceDriver};
use rackwright_present::{Colour, brief};

/// `found` is `None` while they are being worked out.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context<'_>,
    advice: &Advice,
    found: Option<&[PriceDriver]>,
) {
    let words = cx.words;
    if advice.shortfall.is_some() || advice.project.asks_for_most() {
        return;
    }
    titled(ui, words.get("brief-drivers"), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let Some(found @ [_, ..]) = found else {
            let key = if found.is_some() {
                "brief-drivers-none"
            } else {
                "brief-drivers-working"
            };
            widgets::label(ui, words.get(key), text::LABEL);
            return;
        };
        for (index, driver) in brief::drivers(words, advice, found).into_iter().enumerate() {
            let row = |ui: &mut Ui| {
                let take = Button::secondary(words.get("brief-take-answer"))
                    .small()
                    .show(ui);
                let colour = if driver.is_dearer {
                    Colour::TIGHT
                } else {
                    Colour::WITHIN
                };
                for (figure, style) in [
                    (&driver.change, text::BODY.colour(colour)),
                    (&driver.price, text::STRONG),
                ] {
                    let (_, rect) = ui.allocate_space(egui::vec2(
                        style.width(figure).max(78.0) + 2.0,
                        take.rect.height(),
                    ));
                    crate::theme::paint_text(ui, rect, figure, style.right());
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    widgets::label(ui, &driver.question, text::CAPTION);
                    widgets::label(ui, &driver.answer, text::BODY);
                });
                take.on_hover_text(&driver.sentence).clicked()
            };
            if ui
                .push_id(index, |ui| {
                    ui.with_layout(Layout::right_to_left(Align::Min), row).inner
                })
                .inner
            {
                cx.edit(driver.edit);
            }
        }
    });
}
