//! The strip of budgets, which every edit moves.

use crate::command::Command;
use crate::context::Context;
use crate::theme::{self, Look, text};
use crate::widgets;
use egui::{Align, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use rackwright_present::budgets::{self, BudgetKind, Tile};
use rackwright_present::diagram::SMALLEST_TEXT;
use rackwright_present::{Colour, Status, Style, week};

/// A budget, or the work.
struct Gauge<'a> {
    budget: Option<&'a Tile>,
    name: &'a str,
    headline: &'a str,
    caption: &'a str,
    share: Option<f64>,
    status: Status,
}

impl<'a> From<&'a Tile> for Gauge<'a> {
    fn from(budget: &'a Tile) -> Self {
        Self {
            budget: Some(budget),
            name: budget.name,
            headline: &budget.headline,
            caption: &budget.caption,
            share: budget.share,
            status: budget.status,
        }
    }
}

pub(crate) fn budgets(ui: &mut Ui, cx: &mut Context<'_>, open: Option<BudgetKind>) {
    // Narrow tiles give their captions a second line.
    let height = if ui.available_width() < 1_540.0 {
        100.0
    } else {
        88.0
    };
    let strip = ui.allocate_space(vec2(ui.available_width(), height)).1;
    let (work, others) = (week::tile(cx.narrator), budgets::tiles(cx.narrator));
    let work = Gauge {
        budget: None,
        name: cx.words.get("brief-work"),
        headline: &work.headline,
        caption: &work.caption,
        share: work.share,
        status: work.status,
    };
    let tiles: Vec<_> = [work]
        .into_iter()
        .chain(others.iter().map(Gauge::from))
        .collect();
    let width = strip.width() / tiles.len() as f32;
    for (index, tile) in tiles.into_iter().enumerate() {
        let is_open = tile.budget.is_some_and(|budget| open == Some(budget.kind));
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
        if is_open || response.hovered() {
            ui.painter().rect_filled(
                rect,
                0,
                ui.colour(if is_open {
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
        crate::glossary::explain(&response, tile.caption, tile.caption);
        if widgets::finish_control(ui, response, 0).clicked() {
            cx.run(
                tile.budget
                    .map_or(Command::ShowWeek, |budget| Command::ShowBudget(budget.kind)),
            );
            let figure = tile.budget.and_then(|budget| budget.figure.as_ref());
            figure
                .into_iter()
                .filter(|_| !is_open)
                .for_each(|figure| cx.explain(figure));
        }
    }
}

fn paint(ui: &mut Ui, rect: Rect, tile: &Gauge<'_>) {
    let row = |top: f32, height: f32| {
        Rect::from_min_size(rect.min + vec2(0.0, top), vec2(rect.width(), height))
    };
    theme::paint_text(ui, row(0.0, 20.0), tile.name, text::GROUP);
    // While presenting, a tile is too narrow for the longest headlines.
    let room = (rect.width() / (text::FIGURE.width(tile.headline) + 4.0)).clamp(0.6, 1.0);
    let size = (text::FIGURE.size * room).floor();
    theme::paint_text(
        ui,
        row(20.0, 27.0),
        tile.headline,
        Style {
            size,
            ..text::FIGURE
        },
    );
    let rows = if rect.height() > 80.0 { 2 } else { 1 };
    let fitting = text::CAPTION.size * rect.width() * rows as f32
        / text::CAPTION.width(tile.caption).max(1.0);
    let size = ((fitting * 2.0).floor() / 2.0).clamp(SMALLEST_TEXT, text::CAPTION.size);
    let caption = theme::galley(
        ui,
        tile.caption,
        Style {
            size,
            ..text::CAPTION
        },
        rect.width() + 1.0,
        rows,
    );
    ui.painter()
        .galley(row(59.5, 0.0).min, caption, egui::Color32::PLACEHOLDER);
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
