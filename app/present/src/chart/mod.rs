//! Charts as data. The window shows them with egui_plot, and paper as drawings, from one layout.

mod axis;
mod bars;
mod layout;

pub use axis::{Axis, Scale, Span};
pub use bars::{Bar, Bars, BarsLayout, Part};
pub use layout::Layout;

use crate::{Colour, Stroke, Words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeriesKind {
    Line,
    /// A line for reference, such as the ideal.
    Dashed,
    Scatter,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Series {
    /// Shown at the end of the line.
    pub name: String,
    pub colour: Colour,
    pub kind: SeriesKind,
    /// `[x, y]`, by rising x. Points that an axis cannot show are left out.
    pub points: Vec<[f64; 2]>,
    /// `[x, low, high]`: the range around the line.
    pub band: Vec<[f64; 3]>,
}

impl Series {
    pub fn line(name: impl Into<String>, colour: Colour, points: Vec<[f64; 2]>) -> Self {
        Self {
            name: name.into(),
            colour,
            kind: SeriesKind::Line,
            points,
            band: Vec::new(),
        }
    }

    pub fn scatter(name: impl Into<String>, colour: Colour, points: Vec<[f64; 2]>) -> Self {
        Self {
            kind: SeriesKind::Scatter,
            ..Self::line(name, colour, points)
        }
    }

    /// The dashed grey line of perfect scaling.
    pub(crate) fn ideal(words: Words, points: Vec<[f64; 2]>) -> Self {
        Self::line(words.get("chart-ideal"), Colour::FAINT, points).dashed()
    }

    #[must_use]
    pub fn dashed(self) -> Self {
        Self {
            kind: SeriesKind::Dashed,
            ..self
        }
    }

    #[must_use]
    pub fn with_band(self, band: Vec<[f64; 3]>) -> Self {
        Self { band, ..self }
    }

    /// Its line, beside text of this size.
    pub fn stroke(&self, text_size: f32) -> Stroke {
        match self.kind {
            SeriesKind::Dashed => {
                Stroke::new(text_size / 10.0, self.colour).dashed(text_size / 3.0)
            }
            SeriesKind::Line | SeriesKind::Scatter => Stroke::new(text_size / 5.5, self.colour),
        }
    }
}

/// A ringed point, such as the current design. The label may be empty.
#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    pub at: [f64; 2],
    pub label: String,
    pub colour: Colour,
}

/// A labelled line across the chart, at a value of one axis.
#[derive(Debug, Clone, PartialEq)]
pub struct Target {
    pub value: f64,
    pub label: String,
    pub colour: Colour,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    /// For screen readers and captions. The chart does not draw it.
    pub name: String,
    pub x: Axis,
    pub y: Axis,
    /// The first is drawn on top.
    pub series: Vec<Series>,
    pub marks: Vec<Mark>,
}

impl Chart {
    pub fn new(name: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self {
            name: name.into(),
            x,
            y,
            series: Vec::new(),
            marks: Vec::new(),
        }
    }

    #[must_use]
    pub fn with(mut self, series: Series) -> Self {
        self.series.push(series);
        self
    }

    #[must_use]
    pub fn with_mark(mut self, at: [f64; 2], label: impl Into<String>, colour: Colour) -> Self {
        self.marks.push(Mark {
            at,
            label: label.into(),
            colour,
        });
        self
    }
}
