//! Words, numbers, drawings and charts shared by screen and paper.

pub mod chart;
mod drawing;
pub mod font;
mod geometry;
mod language;
mod numbers;
mod palette;
mod quantities;
mod table;
mod words;

pub use drawing::{Drawing, Shape, Stroke};
pub use font::{Align, Style, Weight};
pub use geometry::{Path, Point, Rect, Segment, point};
pub use language::{Language, Measures};
pub use palette::{Colour, Palette, Severity, Status};
pub use quantities::Unit;
pub use table::{Column, Row, RowKind, Table};
pub use words::{Argument, Words};
