//! The command palette: everything that can be done, found by typing a few letters of its name.

mod offers;

use super::BarState;
use crate::context::Context;
use crate::theme::text;
use crate::widgets::{self, MenuItem};
use egui::{
    Align, Align2, Area, Color32, Frame, Id, Key, Layout, Modal, Modifiers, Order, Ui, vec2,
};
use offers::Offer;

/// As many rows as the smallest window holds, even while presenting.
const ROWS: usize = 12;

pub(crate) struct CommandPalette {
    query: String,
    /// Gathered as it opens. Nothing changes the project while it is open.
    offers: Option<Vec<Offer>>,
    /// Among the matches.
    highlighted: usize,
}

/// What was typed in this frame.
fn typed(context: &egui::Context) -> String {
    let letters = |event: &egui::Event| match event {
        egui::Event::Text(letters) => Some(letters.clone()),
        _ => None,
    };
    context.input(|input| input.events.iter().filter_map(letters).collect())
}

impl CommandPalette {
    /// A quick typist's first letters arrive with the shortcut.
    pub fn new(context: &egui::Context) -> Self {
        Self {
            query: typed(context),
            offers: None,
            highlighted: 0,
        }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Context<'_>, state: &BarState<'_>) -> bool {
        if ui.memory(|memory| memory.focused().is_none()) || self.offers.is_none() {
            // The box takes a frame to get the keyboard.
            self.query.push_str(&typed(ui.ctx()));
            ui.input_mut(|input| {
                input
                    .events
                    .retain(|event| !matches!(event, egui::Event::Text(_)))
            });
        }
        let offers = self
            .offers
            .get_or_insert_with(|| offers::all(ui.ctx(), cx, state));
        let id = Id::unique("command palette");
        let top = Area::new(id)
            .kind(egui::UiKind::Modal)
            .order(Order::Foreground);
        let modal = Modal::new(id)
            .area(top.anchor(Align2::CENTER_TOP, vec2(0.0, 64.0)))
            .frame(Frame::window(&ui.ctx().global_style()).inner_margin(10))
            .backdrop_color(Color32::from_black_alpha(60));
        let shown = modal.show(ui.ctx(), |ui| {
            ui.set_width(600.0);
            let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
            let [up, down, entered] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(pressed);
            let search = widgets::search(ui, &mut self.query, cx.words.get("commands-search"));
            if !search.has_focus() {
                search.request_focus();
                let mut state = egui::TextEdit::load_state(ui.ctx(), search.id).unwrap_or_default();
                let end = egui::text::CCursor::new(self.query.chars().count());
                state
                    .cursor
                    .set_char_range(Some(egui::text::CCursorRange::one(end)));
                state.store(ui.ctx(), search.id);
            }
            let found = matches(offers, &self.query);
            let moved = (self.highlighted + usize::from(down)).saturating_sub(up.into());
            self.highlighted = if search.changed() {
                0
            } else {
                moved.min(found.len().saturating_sub(1))
            };
            if found.is_empty() {
                widgets::label(ui, cx.words.get("commands-none"), text::LABEL);
            }
            let mut chosen = found.get(self.highlighted).copied().filter(|_| entered);
            let first = (self.highlighted + 1).saturating_sub(ROWS);
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for (row, &index) in found.iter().enumerate().skip(first).take(ROWS) {
                    let offer = &offers[index];
                    let item = MenuItem::new(&offer.label)
                        .icon(offer.icon)
                        .shortcut(&offer.remark);
                    if item.lit(row == self.highlighted).show(ui).clicked() {
                        chosen = Some(index);
                    }
                }
            });
            chosen
        });
        let chosen = shown.inner;
        cx.requests
            .extend(chosen.map(|index| offers.swap_remove(index).request));
        chosen.is_none() && !shown.should_close()
    }
}

/// The offers that hold every word of the query. Whole names come first, then names that begin with it.
fn matches(offers: &[Offer], query: &str) -> Vec<usize> {
    let query = widgets::searchable(query.trim());
    let holds_all = |text: &str| query.split_whitespace().all(|word| text.contains(word));
    let rank = |offer: &Offer| match offer.searched.strip_prefix(&query) {
        _ if query.is_empty() => Some(0),
        Some(rest) if rest.starts_with('\n') => Some(0),
        Some(_) => Some(1),
        None if offer.searched.contains(&query) => Some(2),
        None => holds_all(&offer.searched).then_some(3),
    };
    let mut ranked: Vec<(u8, usize)> = (offers.iter().enumerate())
        .filter_map(|(index, offer)| Some((rank(offer)?, index)))
        .collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, index)| index).collect()
}
