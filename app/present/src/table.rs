//! Rows of finished text, for the window, the PDF and the terminal to lay out.

use crate::{Align, Colour, Style};

#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    pub heading: String,
    pub align: Align,
}

impl Column {
    /// For words, which may wrap.
    pub fn left(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            align: Align::Left,
        }
    }

    /// For figures, which keep their width.
    pub fn right(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            align: Align::Right,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowKind {
    Plain,
    /// A total, or a row to notice.
    Emphasis,
    /// A heading across all columns, in the first cell.
    Section,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub kind: RowKind,
    pub cells: Vec<String>,
    /// Cells that have a colour of their own, by column.
    pub colours: Vec<(usize, Colour)>,
}

impl Row {
    /// Colours one cell, such as a status.
    pub fn colour(&mut self, column: usize, colour: Colour) -> &mut Self {
        self.colours.push((column, colour));
        self
    }

    /// How a cell is set, at this size.
    pub fn style(&self, column: usize, size: f32) -> Style {
        let style = if self.kind == RowKind::Plain {
            Style::new(size)
        } else {
            Style::new(size).bold()
        };
        self.colours
            .iter()
            .find(|(index, _)| *index == column)
            .map_or(style, |(_, colour)| style.colour(*colour))
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self {
            columns: columns.into_iter().collect(),
            rows: Vec::new(),
        }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Into<String>>) -> &mut Row {
        self.push(RowKind::Plain, cells)
    }

    #[doc(hidden)]
    pub fn emphasis(&mut self, cells: impl IntoIterator<Item = impl Into<String>>) -> &mut Row {
        self.push(RowKind::Emphasis, cells)
    }

    pub fn section(&mut self, heading: impl Into<String>) -> &mut Row {
        self.push(RowKind::Section, [heading])
    }

    fn push(
        &mut self,
        kind: RowKind,
        cells: impl IntoIterator<Item = impl Into<String>>,
    ) -> &mut Row {
        self.rows.push_mut(Row {
            kind,
            cells: cells.into_iter().map(Into::into).collect(),
            colours: Vec::new(),
        })
    }

    /// Whether any column has a heading to show.
    pub fn has_headings(&self) -> bool {
        self.columns.iter().any(|column| !column.heading.is_empty())
    }

    /// Widths that add up to `total`, each including `padding`. Narrow columns get all that they need, and
    /// the widest share the rest and wrap. Spare room goes to the columns of words.
    pub fn column_widths(&self, total: f32, size: f32, padding: f32) -> Vec<f32> {
        let needed = |(index, column): (usize, &Column)| {
            let rows = self.rows.iter().filter(|row| row.kind != RowKind::Section);
            let cells =
                rows.filter_map(|row| Some(row.style(index, size).width(row.cells.get(index)?)));
            cells
                .fold(Style::new(size).bold().width(&column.heading), f32::max)
                .ceil()
                + padding
                + 1.0
        };
        let mut widths: Vec<f32> = self.columns.iter().enumerate().map(needed).collect();
        let spare = total - widths.iter().sum::<f32>();
        if spare >= 0.0 {
            let wordy = self
                .columns
                .iter()
                .filter(|column| column.align == Align::Left)
                .count();
            let takers = if wordy == 0 { widths.len() } else { wordy };
            for (width, column) in widths.iter_mut().zip(&self.columns) {
                if wordy == 0 || column.align == Align::Left {
                    *width += spare / takers as f32;
                }
            }
        } else {
            let mut narrowest_first: Vec<&mut f32> = widths.iter_mut().collect();
            narrowest_first.sort_by(|a, b| a.total_cmp(b));
            let (mut left, count) = (total.max(0.0), narrowest_first.len());
            for (served, width) in narrowest_first.into_iter().enumerate() {
                *width = width.min(left / (count - served) as f32);
                left -= *width;
            }
        }
        widths
    }
}
