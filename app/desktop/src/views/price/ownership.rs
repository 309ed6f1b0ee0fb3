//! The cost of ownership, and whether to buy or rent.

use crate::context::Context;
use crate::theme::text;
use crate::{plot, widgets};
use egui::{Sense, Ui};
use rackwright_engine::Origin;
use rackwright_present::{Colour, money};

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, narrator, ownership) = (cx.words, cx.narrator, &cx.report.ownership);
    let headlines = money::headlines(narrator);
    ui.columns(headlines.len().max(2), |columns| {
        for (ui, (caption, figure)) in columns.iter_mut().zip(&headlines) {
            let card = ui.vertical(|ui| {
                widgets::clickable_card(ui, caption, false, Sense::click(), |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    widgets::line(ui, caption, text::CAPTION);
                    widgets::line(ui, narrator.figure(figure), text::FIGURE);
                })
            });
            if card.inner.response.clicked() {
                cx.explain(figure);
            }
        }
    });
    ui.add_space(8.0);
    if ownership.per_gpu_hour.is_some() {
        let (title, reason, colour) = money::verdict(narrator).unwrap_or_else(|| {
            let [title, advice] = ["verdict-none", "verdict-none-detail"].map(|key| words.get(key));
            (title.to_owned(), advice.to_owned(), Colour::TEXT)
        });
        widgets::label(ui, title, text::TITLE.colour(colour));
        widgets::label(ui, reason, text::LABEL);
        notes(ui, money::cloud_sources(narrator));
        let height = (ui.clip_rect().height() - 300.0).clamp(220.0, 380.0);
        plot::chart(ui, &money::buy_or_rent(narrator), height);
        ui.add_space(8.0);
    }
    api(ui, cx);
    widgets::heading(ui, words.get("ownership-breakdown"), "");
    if let Some(row) = widgets::clickable_table(ui, &money::breakdown(narrator), None) {
        let step = match &ownership.total.origin {
            Origin::Steps(steps) => steps.get(row).map(|(_, step)| step),
            _ => None,
        };
        cx.explain(step.unwrap_or(&ownership.total));
    }
    widgets::label(ui, money::assumptions(narrator), text::CAPTION);
    widgets::label(ui, money::exclusions(narrator), text::CAPTION);
    if let Some(table) = money::sensitivity(narrator) {
        ui.add_space(8.0);
        widgets::heading(ui, words.get("ownership-sensitivity"), "");
        widgets::table(ui, &table);
    }
}

fn notes(ui: &mut Ui, sentences: Vec<String>) {
    if !sentences.is_empty() {
        widgets::label(ui, sentences.join("\n"), text::CAPTION);
    }
}

fn api(ui: &mut Ui, cx: &mut Context<'_>) {
    let (narrator, report) = (cx.narrator, cx.report);
    let Some((api, table)) = (report.ownership.api.as_ref()).zip(money::api_table(narrator)) else {
        return;
    };
    widgets::heading(ui, cx.words.get("market-api-title"), "");
    if let Some(sentence) = money::against_api(narrator) {
        widgets::label(ui, sentence, text::LABEL.colour(Colour::TEXT));
    }
    let clicked = ui.push_id("api", |ui| widgets::clickable_table(ui, &table, None));
    if let Some(row) = clicked.inner {
        cx.explain((api.lines.get(row)).map_or(&api.monthly, |line| &line.monthly));
    }
    notes(ui, money::api_sources(narrator));
    ui.add_space(8.0);
}
