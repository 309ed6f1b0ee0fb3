//! A `Table` on screen. Each row's name for screen readers is its cells, joined by " | ".

use super::finish_control;
use crate::theme::{self, Look, text};
use egui::{Color32, Id, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use rackwright_present::{Align, Colour, RowKind, Style, Table};
use std::hash::{DefaultHasher, Hash, Hasher};

const PADDING: f32 = 8.0;
const ONE_LINE: f32 = 30.0;
/// Rows further than this from the view are left out until it comes near.
const OUT_OF_SIGHT: f32 = 1_500.0;

/// As wide as the space, with cells that wrap.
pub fn table(ui: &mut Ui, table: &Table) {
    show(ui, table, None, Sense::hover());
}

/// Returns the index of the row that was clicked.
pub fn clickable_table(ui: &mut Ui, table: &Table, selected: Option<usize>) -> Option<usize> {
    show(ui, table, selected, Sense::click())
}

struct Cell<'a> {
    words: &'a str,
    style: Style,
    width: f32,
}

/// The widths of a table's columns, and the heights of the rows that have been shown.
#[derive(Clone)]
struct Measures {
    /// A hash of the words and the width that they hold for.
    source: u64,
    widths: Vec<f32>,
    heights: Vec<f32>,
}

fn measures(ui: &Ui, id: Id, table: &Table) -> Measures {
    let mut hasher = DefaultHasher::new();
    ui.available_width().to_bits().hash(&mut hasher);
    table
        .columns
        .iter()
        .for_each(|column| column.heading.hash(&mut hasher));
    table
        .rows
        .iter()
        .for_each(|row| row.cells.hash(&mut hasher));
    let (source, kept) = (
        hasher.finish(),
        ui.data(|data| data.get_temp::<Measures>(id)),
    );
    kept.filter(|kept| kept.source == source)
        .unwrap_or_else(|| Measures {
            source,
            widths: table.column_widths(ui.available_width(), text::BODY.size, 2.0 * PADDING),
            heights: vec![ONE_LINE; table.rows.len()],
        })
}

fn show(ui: &mut Ui, table: &Table, selected: Option<usize>, sense: Sense) -> Option<usize> {
    let (id, total) = (ui.next_auto_id(), ui.available_width());
    let mut measures = measures(ui, id, table);
    let columns = || table.columns.iter().zip(measures.widths.iter().copied());
    let mut clicked = None;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if table.has_headings() {
            let cells: Vec<Cell> = columns()
                .map(|(column, width)| Cell {
                    words: &column.heading,
                    style: text::GROUP.aligned(column.align),
                    width,
                })
                .collect();
            show_row(ui, id, &cells, None, Colour::BORDER_STRONG, Sense::hover());
        }
        let (near, mut top) = (
            ui.clip_rect().y_range().expand(OUT_OF_SIGHT),
            ui.cursor().top(),
        );
        for (index, (row, height)) in table.rows.iter().zip(&mut measures.heights).enumerate() {
            if near.contains(top) {
                ui.add_space(top - ui.cursor().top());
                let cell = |column: usize, align: Align, width: f32| Cell {
                    words: row.cells.get(column).map_or("", String::as_str),
                    style: row.style(column, text::BODY.size).aligned(align),
                    width,
                };
                let response = if row.kind == RowKind::Section {
                    let cells = [cell(0, Align::Left, total)];
                    show_row(
                        ui,
                        id.with(index),
                        &cells,
                        Some(Colour::INSET),
                        Colour::BORDER,
                        Sense::hover(),
                    )
                } else {
                    let cells = columns()
                        .enumerate()
                        .map(|(at, (column, width))| cell(at, column.align, width));
                    let fill = (selected == Some(index)).then_some(Colour::ACCENT.soft());
                    show_row(
                        ui,
                        id.with(index),
                        &cells.collect::<Vec<_>>(),
                        fill,
                        Colour::BORDER.tint(70),
                        sense,
                    )
                };
                *height = response.rect.height();
                clicked = clicked.or(response.clicked().then_some(index));
            }
            top += *height;
        }
        ui.add_space(top - ui.cursor().top());
    });
    ui.data_mut(|data| data.insert_temp(id, measures));
    clicked
}

fn show_row(
    ui: &mut Ui,
    id: Id,
    cells: &[Cell],
    fill: Option<Colour>,
    rule: Colour,
    sense: Sense,
) -> Response {
    let galleys: Vec<_> = cells
        .iter()
        .map(|cell| {
            theme::galley(
                ui,
                cell.words,
                cell.style,
                cell.width - 2.0 * PADDING + 1.0,
                12,
            )
        })
        .collect();
    let height = galleys
        .iter()
        .map(|galley| galley.size().y)
        .fold(16.0, f32::max)
        .round()
        + 14.0;
    let rect = ui.allocate_space(vec2(ui.available_width(), height)).1;
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Row,
            true,
            cells
                .iter()
                .map(|cell| cell.words)
                .collect::<Vec<_>>()
                .join(" | "),
        )
    });
    if !ui.is_rect_visible(rect) {
        return response;
    }
    if let Some(fill) =
        fill.or((sense.senses_click() && response.hovered()).then_some(Colour::ACCENT.wash()))
    {
        ui.painter().rect_filled(rect, 0, ui.colour(fill));
    }
    ui.painter().rect_filled(
        Rect {
            min: pos2(rect.left(), rect.bottom() - 1.0),
            ..rect
        },
        0,
        ui.colour(rule),
    );
    let mut left = rect.left();
    for (cell, galley) in cells.iter().zip(galleys) {
        let spare = cell.width - 2.0 * PADDING - galley.size().x;
        ui.painter().galley(
            pos2(
                left + PADDING + spare * cell.style.align.share(),
                rect.top() + 7.0,
            ),
            galley,
            Color32::PLACEHOLDER,
        );
        if response
            .hover_pos()
            .is_some_and(|at| (left..left + cell.width).contains(&at.x))
        {
            crate::glossary::explain(&response, cell.words, "");
        }
        left += cell.width;
    }
    if sense.senses_click() {
        finish_control(ui, response, 0)
    } else {
        response
    }
}
