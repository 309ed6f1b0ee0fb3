//! A `Table` on screen. Each row's name for screen readers is its cells, joined by " | ".

use super::finish_control;
use crate::theme::{self, Look, text};
use egui::{Color32, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use rackwright_present::{Align, Colour, RowKind, Style, Table};

const PADDING: f32 = 8.0;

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

fn show(ui: &mut Ui, table: &Table, selected: Option<usize>, sense: Sense) -> Option<usize> {
    let total = ui.available_width();
    let widths = table.column_widths(total, text::BODY.size, 2.0 * PADDING);
    let columns = || table.columns.iter().zip(widths.iter().copied());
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
            show_row(ui, &cells, None, Colour::BORDER_STRONG, Sense::hover());
        }
        for (index, row) in table.rows.iter().enumerate() {
            let cell = |column: usize, align: Align, width: f32| Cell {
                words: row.cells.get(column).map_or("", String::as_str),
                style: row.style(column, text::BODY.size).aligned(align),
                width,
            };
            if row.kind == RowKind::Section {
                show_row(
                    ui,
                    &[cell(0, Align::Left, total)],
                    Some(Colour::INSET),
                    Colour::BORDER,
                    Sense::hover(),
                );
                continue;
            }
            let cells: Vec<Cell> = columns()
                .enumerate()
                .map(|(at, (column, width))| cell(at, column.align, width))
                .collect();
            let fill = (selected == Some(index)).then_some(Colour::ACCENT.soft());
            if show_row(ui, &cells, fill, Colour::BORDER.tint(70), sense).clicked() {
                clicked = Some(index);
            }
        }
    });
    clicked
}

fn show_row(
    ui: &mut Ui,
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
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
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
