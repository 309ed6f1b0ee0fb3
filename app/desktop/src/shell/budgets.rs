//! The strip of budgets, which every edit moves.

use crate::command::Command;
use crate::context::Context;
use crate::theme::{self, Look, text};
use crate::widgets;
use egui::{Align, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use rackwright_present::Colour;
use rackwright_present::budgets::{self, BudgetKind, Tile};

pub(crate) fn budgets(ui: &mut Ui, cx: &mut Context<'_>, open: Option<BudgetKind>, edited: bool) {
    let strip = ui.allocate_space(vec2(ui.available_width(), 88.0)).1;
    let tiles = budgets::tiles(cx.narrator);
    let width = strip.width() / tiles.len() as f32;
    for (index, tile) in tiles.into_iter().enumerate() {
        let rect = Rect::from_min_size(
            strip.min + vec2(width * index as f32, 0.0),
            vec2(width, strip.height()),
        );
        let response = ui.interact(rect, ui.make_persistent_id(tile.name), Sense::click());
        let name = format!(
            "{}: {}, {}",
            tile.name,
            tile.headline,
            cx.words.get(tile.status.key())
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if open == Some(tile.kind) || response.hovered() {
            ui.painter().rect_filled(
                rect,
                0,
                ui.colour(if open == Some(tile.kind) {
                    Colour::ACCENT.wash()
                } else {
                    Colour::INSET
                }),
            );
        }
        if index > 0 {
            ui.painter().vline(
                rect.left(),
                rect.y_range().shrink(10.0),
                ui.stroke(1.0, Colour::BORDER),
            );
        }
        paint(ui, rect.shrink2(vec2(15.0, 7.0)), &tile);
        if widgets::finish_control(ui, response, 0)
            .on_hover_text(&tile.caption)
            .clicked()
        {
            cx.run(Command::ShowBudget(tile.kind));
            tile.figure
                .iter()
                .filter(|_| open != Some(tile.kind))
                .for_each(|figure| cx.explain(figure));
        }
    }
    super::change::show(ui, cx, strip, edited);
}

fn paint(ui: &mut Ui, rect: Rect, tile: &Tile) {
    let row = |top: f32, height: f32| {
        Rect::from_min_size(rect.min + vec2(0.0, top), vec2(rect.width(), height))
    };
    theme::paint_text(ui, row(0.0, 20.0), tile.name, text::GROUP);
    theme::paint_text(ui, row(20.0, 27.0), &tile.headline, text::FIGURE);
    theme::paint_text(ui, row(58.0, 18.0), &tile.caption, text::CAPTION);
    let mut badge = ui.new_child(
        UiBuilder::new()
            .max_rect(row(0.0, 20.0))
            .layout(Layout::right_to_left(Align::Center)),
    );
    widgets::status_badge(&mut badge, tile.status);
    widgets::meter(
        &mut ui.new_child(UiBuilder::new().max_rect(row(49.0, 8.0))),
        tile.name,
        tile.share,
        tile.status,
    );
}
