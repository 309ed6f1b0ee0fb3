//! Tables and paragraphs as plain text.

use rackwright_present::{Align, RowKind, Table};

const WIDTH: usize = 100;

/// Names come from files, and a control character in one would reach the terminal as a command.
pub(crate) fn harmless(text: &str) -> String {
    text.replace(char::is_control, " ")
}

#[derive(Default)]
pub(crate) struct Text(String);

impl Text {
    fn line(&mut self, line: &str) {
        self.0.push_str(harmless(line).trim_end());
        self.0.push('\n');
    }

    /// One empty line, however often it is asked for.
    pub fn gap(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    pub fn paragraph(&mut self, indent: usize, text: &str) {
        let mut line = " ".repeat(indent);
        for word in text.split_whitespace() {
            if line.len() > indent && line.chars().count() + word.chars().count() > WIDTH {
                self.line(&line);
                line = " ".repeat(indent);
            }
            line.extend([word, " "]);
        }
        self.line(&line);
    }

    /// A table without rows is left out.
    pub fn table(&mut self, table: &Table) {
        if table.rows.is_empty() {
            return;
        }
        self.gap();
        let headings: Vec<String> = table
            .columns
            .iter()
            .map(|column| column.heading.clone())
            .collect();
        let plain = table
            .rows
            .iter()
            .filter(|row| row.kind != RowKind::Section)
            .map(|row| &row.cells);
        let width = |index: usize| {
            let cells = plain
                .clone()
                .chain([&headings])
                .filter_map(|cells| cells.get(index));
            // One endless name must not widen every row.
            cells
                .map(|cell| cell.chars().count())
                .max()
                .unwrap_or(0)
                .min(WIDTH)
        };
        let widths: Vec<usize> = (0..headings.len()).map(width).collect();
        let aligned = |indent: usize, cells: &[String]| {
            let padded = (cells.iter().zip(&table.columns).zip(&widths).enumerate()).map(
                |(index, ((cell, column), &width))| match column.align {
                    _ if index == 0 => {
                        format!("{:indent$}{cell:<room$}", "", room = width + 2 - indent)
                    }
                    Align::Right => format!("{cell:>width$}"),
                    _ => format!("{cell:<width$}"),
                },
            );
            padded.collect::<Vec<_>>().join("  ")
        };
        if table.has_headings() {
            self.line(&aligned(0, &headings));
        }
        for row in &table.rows {
            match row.kind {
                RowKind::Section => self.line(&row.cells.concat()),
                _ => self.line(&aligned(2, &row.cells)),
            }
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}
