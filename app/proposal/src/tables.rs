//! Tables in the flow: cells wrap, rows stay whole, and the header repeats after a break.

use crate::flow::{Block, Bond, Flow, HAIRLINE};
use rackwright_present::tables::INDENT;
use rackwright_present::{Align, Colour, Drawing, Row, RowKind, Stroke, Style, Table, point};
use std::rc::Rc;

const SIZE: f32 = 8.5;
const HEADING: Style = Style::new(7.5).bold().muted();
const GAP: f32 = 10.0;
const PADDING: f32 = 3.4;
/// A table this short is not split.
const SHORT: usize = 8;
/// So few rows are too few to leave on a page of their own.
const FEW: usize = 4;
/// A row with more lines than this is split.
const LONGEST_ROW: usize = 12;

/// One cell's place and text.
struct Cell {
    left: f32,
    width: f32,
    style: Style,
    lines: Vec<String>,
}

impl Flow {
    /// A table without rows is left out.
    pub fn table(&mut self, table: &Table) {
        if table.rows.is_empty() {
            return;
        }
        let widths = widths(table, self.width);
        self.space(12.0);
        self.hold_introduction();
        let header = table.has_headings().then(|| {
            let texts = table
                .columns
                .iter()
                .map(|column| (column.heading.as_str(), HEADING));
            let mut block = strip(&cells(table, &widths, texts), 0..LONGEST_ROW, 0.0);
            self.underline(&mut block, Stroke::new(0.7, Colour::BORDER_STRONG));
            block.bond = Bond::Fast;
            self.push(block.clone());
            Rc::new(block)
        });
        let count = table.rows.len();
        for (index, row) in table.rows.iter().enumerate() {
            let next = table.rows.get(index + 1);
            let mut blocks = self.row(table, &widths, row, index == 0);
            if let Some(last) = blocks.last_mut() {
                let closes_part = table
                    .rows
                    .get(index + 2)
                    .is_some_and(|row| row.kind == RowKind::Section);
                let opens_part = index
                    .checked_sub(1)
                    .and_then(|above| table.rows.get(above))
                    .is_none_or(|row| row.kind == RowKind::Section);
                let ends_part = next.is_some_and(|row| row.kind == RowKind::Section);
                let near_an_end = count <= SHORT
                    || index + 3 >= count
                    || closes_part
                    || (opens_part && !ends_part);
                last.bond = match next {
                    None => Bond::Free,
                    _ if near_an_end || row.kind == RowKind::Section => Bond::Fast,
                    Some(part) if part.cells.iter().any(|cell| cell.starts_with(INDENT)) => {
                        Bond::Group
                    }
                    _ if index < FEW || index + FEW + 1 >= count => Bond::Group,
                    _ if ends_part => Bond::Free,
                    _ => Bond::Rows,
                };
                let before_total =
                    next.is_some_and(|row| row.kind == RowKind::Emphasis) && index + 2 == count;
                let stroke = match row.kind {
                    RowKind::Section if header.is_none() => Stroke::new(0.7, Colour::BORDER_STRONG),
                    _ if before_total => Stroke::new(0.8, Colour::TEXT),
                    _ => HAIRLINE,
                };
                self.underline(last, stroke);
            }
            for block in blocks {
                self.push(Block {
                    continued: header.clone(),
                    ..block
                });
            }
        }
    }

    fn underline(&self, block: &mut Block, stroke: Stroke) {
        let level = block.height - stroke.width / 2.0;
        block
            .drawing
            .line(point(0.0, level), point(self.width, level), stroke);
    }

    fn row(&self, table: &Table, widths: &[f32], row: &Row, first: bool) -> Vec<Block> {
        let (cells, above) = if row.kind == RowKind::Section {
            let style = Style::new(SIZE).bold().colour(Colour::ACCENT);
            let lines = style.wrap(&row.cells.concat(), self.width);
            (
                vec![Cell {
                    left: 0.0,
                    width: self.width,
                    style,
                    lines,
                }],
                if first { 0.0 } else { 7.0 },
            )
        } else {
            let texts = row
                .cells
                .iter()
                .enumerate()
                .map(|(index, text)| (text.as_str(), row.style(index, SIZE)));
            let own = is_list(table).then(|| list_widths(row, table.columns.len(), self.width));
            let widths = own.as_deref().unwrap_or(widths);
            (cells(table, widths, texts), 0.0)
        };
        let lines = cells.iter().map(|cell| cell.lines.len()).max().unwrap_or(1);
        (0..lines)
            .step_by(LONGEST_ROW)
            .map(|start| strip(&cells, start..start + LONGEST_ROW, above))
            .collect()
    }
}

/// Whether it is a list of labels and values, whose columns need not line up.
fn is_list(table: &Table) -> bool {
    table
        .columns
        .iter()
        .skip(1)
        .all(|column| column.heading.is_empty() && column.align == Align::Right)
}

/// The values keep to the right, and the label has whatever they leave.
fn list_widths(row: &Row, columns: usize, total: f32) -> Vec<f32> {
    let natural = |index: usize| {
        row.cells
            .get(index)
            .map_or(0.0, |cell| row.style(index, SIZE).width(cell).ceil())
    };
    let label = natural(0).min(total * 0.35);
    let (mut left, mut widths) = (total, Vec::new());
    for index in 1..columns {
        let width = natural(index).min(left - label - GAP);
        left -= if width > 0.0 { width + GAP } else { 0.0 };
        widths.push(width);
    }
    widths.insert(0, left);
    widths
}

/// Figures keep their width for as long as the words beside them have room to wrap.
fn widths(table: &Table, total: f32) -> Vec<f32> {
    let natural = |index: usize, heading: &str| {
        let rows = table.rows.iter().filter(|row| row.kind != RowKind::Section);
        let cells =
            rows.filter_map(|row| Some(row.style(index, SIZE).width(row.cells.get(index)?)));
        cells.fold(HEADING.width(heading), f32::max).ceil()
    };
    let mut widths: Vec<f32> = table
        .columns
        .iter()
        .enumerate()
        .map(|(index, column)| natural(index, &column.heading))
        .collect();
    let gaps = widths
        .iter()
        .filter(|width| **width > 0.0)
        .count()
        .saturating_sub(1) as f32;
    let room = total - gaps * GAP;
    let spare = room - widths.iter().sum::<f32>();
    if spare >= 0.0 {
        // Every column gets some air, and the last column of words gets the rest.
        let air = (spare / (gaps + 1.0)).min(22.0);
        let taker = table
            .columns
            .iter()
            .rposition(|column| column.align == Align::Left)
            .unwrap_or(0);
        widths
            .iter_mut()
            .filter(|width| **width > 0.0)
            .for_each(|width| *width += air);
        let rest = room - widths.iter().sum::<f32>();
        widths
            .iter_mut()
            .skip(taker)
            .take(1)
            .for_each(|width| *width += rest);
        return widths;
    }
    let mut narrowest_first: Vec<&mut f32> = widths.iter_mut().collect();
    narrowest_first.sort_by(|one, other| one.total_cmp(other));
    let (mut left, count) = (room, narrowest_first.len());
    let mut fitting = 0;
    while let Some(width) = narrowest_first
        .get(fitting)
        .filter(|width| ***width <= left / (count - fitting) as f32)
    {
        left -= **width;
        fitting += 1;
    }
    // The columns that must wrap share the rest, the wordier taking more.
    let weights: f32 = narrowest_first
        .iter()
        .skip(fitting)
        .map(|width| width.sqrt())
        .sum();
    for width in narrowest_first.into_iter().skip(fitting) {
        *width = left * width.sqrt() / weights;
    }
    widths
}

fn cells<'t>(
    table: &Table,
    widths: &[f32],
    texts: impl Iterator<Item = (&'t str, Style)>,
) -> Vec<Cell> {
    let mut next = 0.0;
    let placed = texts
        .zip(&table.columns)
        .zip(widths)
        .map(|(((text, style), column), &width)| {
            let indent = if text.starts_with(INDENT) {
                style.width(INDENT).min(width / 2.0)
            } else {
                0.0
            };
            let left = next + indent;
            next += if width > 0.0 { width + GAP } else { 0.0 };
            let width = width - indent;
            Cell {
                left,
                width,
                style: style.aligned(column.align),
                lines: style.wrap(text, width),
            }
        });
    placed.collect()
}

/// Some lines of a row.
fn strip(cells: &[Cell], lines: std::ops::Range<usize>, above: f32) -> Block {
    let (mut drawing, mut height) = (Drawing::new(), 0.0f32);
    for cell in cells {
        let (across, pitch) = (
            cell.left + cell.width * cell.style.align.share(),
            cell.style.line_height(),
        );
        let mut top = above + PADDING;
        for line in cell.lines.iter().skip(lines.start).take(lines.len()) {
            drawing.text(point(across, top + pitch / 2.0), line, cell.style);
            top += pitch;
        }
        height = height.max(top + PADDING);
    }
    Block::new(drawing, height)
}
