//! Swapping a GPU, a server or the fabric technology, in this option or in a copy of it.

use super::column;
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, MenuItem};
use egui::{Popup, Response, ScrollArea, Ui};
use rackwright_engine::{Edit, Swap};
use rackwright_present::compare::{option_name, swap_name};
use rackwright_present::say;

pub(super) fn quote(ui: &mut Ui, cx: &mut Context<'_>) {
    let button = Button::secondary(cx.words.get("compare-quote"))
        .with_icon(icon::ADD)
        .show(ui);
    if let Some(swap) = choose(&button, cx, "compare-quote-help") {
        let name = Edit::RenameOption(match &swap {
            Swap::Gpu(part) => cx.narrator.part_short_name(part),
            other => swap_name(cx.narrator, other),
        });
        cx.edit(Edit::Several(vec![
            Edit::DuplicateOption,
            Edit::Swap(swap),
            name,
        ]));
    }
}

pub(super) fn swap(ui: &mut Ui, cx: &mut Context<'_>) {
    let button = Button::quiet(cx.words.get("compare-swap"))
        .with_icon(icon::SWAP)
        .show(ui);
    if let Some(swap) = choose(&button, cx, "compare-swap-help") {
        cx.edit(Edit::Swap(swap));
    }
}

fn choose(button: &Response, cx: &Context<'_>, help: &str) -> Option<Swap> {
    let width = |swaps: &[Swap]| match swaps.first() {
        Some(Swap::Gpu(_)) => 330.0,
        Some(Swap::Server(_)) => 220.0,
        _ => 150.0,
    };
    let (words, mut chosen) = (cx.words, None);
    let heading = |swap: &Swap| match swap {
        Swap::Gpu(_) => "compare-swap-gpu",
        Swap::Server(_) => "compare-swap-server",
        _ => "compare-swap-fabric",
    };
    Popup::menu(button).gap(4.0).show(|ui| {
        egui::Frame::new().inner_margin(8).show(ui, |ui| {
            let swaps = cx.project.swaps();
            let kinds: Vec<_> = swaps
                .chunk_by(|one, other| heading(one) == heading(other))
                .collect();
            ui.set_width(
                kinds
                    .iter()
                    .map(|swaps| width(swaps) + 8.0)
                    .sum::<f32>()
                    .max(220.0),
            );
            let name = option_name(words, cx.project, cx.project.current);
            widgets::label(ui, say!(words, help, name = name), text::CAPTION);
            ui.add_space(8.0);
            ui.horizontal_top(|ui| {
                for swaps in kinds {
                    let key = swaps.first().map_or("", heading);
                    column(ui, width(swaps), 6.0, |ui| {
                        ui.horizontal(|ui| {
                            ui.add_space(7.0);
                            widgets::label(ui, words.get(key), text::GROUP)
                        });
                        widgets::divider(ui);
                        let list = ScrollArea::vertical().id_salt(key).max_height(360.0);
                        list.min_scrolled_height(360.0)
                            .auto_shrink([false, true])
                            .show(ui, |ui| {
                                for swap in swaps {
                                    if MenuItem::new(&swap_name(cx.narrator, swap))
                                        .flush()
                                        .show(ui)
                                        .clicked()
                                    {
                                        chosen = Some(swap.clone());
                                    }
                                }
                            });
                    });
                }
            });
        });
    });
    chosen
}
