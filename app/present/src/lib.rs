//! Words, numbers, drawings and charts shared by screen and paper.

pub mod brief;
pub mod budgets;
pub mod chart;
pub mod compare;
pub mod diagram;
mod drawing;
pub mod font;
mod geometry;
mod language;
pub mod money;
mod narrator;
mod numbers;
mod palette;
pub mod parts;
pub mod performance;
mod quantities;
pub mod racks;
pub mod site;
mod table;
pub mod tables;
mod words;

pub use drawing::{Drawing, Shape, Stroke};
pub use font::{Align, Style, Weight};
pub use geometry::{Path, Point, Rect, Segment, point};
pub use language::{Language, Measures};
pub use narrator::{Narrator, Step, network_word};
pub use palette::{Colour, Palette, Severity, Status};
pub use quantities::Unit;
pub use table::{Column, Row, RowKind, Table};
pub use words::{Argument, Words};
