//! Words, numbers, drawings and charts shared by screen and paper.
//!
//! These pages show the short path. What is hidden from them is the long tail, of which all that an earlier release
//! showed keeps working, and what only joins Rackwright's own crates.

#[doc(hidden)]
pub mod brief;
#[doc(hidden)]
pub mod budgets;
#[doc(hidden)]
pub mod chart;
#[doc(hidden)]
pub mod clauses;
#[doc(hidden)]
pub mod compare;
#[doc(hidden)]
pub mod diagram;
mod drawing;
#[doc(hidden)]
pub mod facility;
#[doc(hidden)]
pub mod font;
mod geometry;
mod language;
#[doc(hidden)]
pub mod money;
mod narrator;
mod numbers;
#[doc(hidden)]
pub mod outage;
mod palette;
#[doc(hidden)]
pub mod parts;
#[doc(hidden)]
pub mod performance;
mod phrases;
mod quantities;
#[doc(hidden)]
pub mod racks;
#[doc(hidden)]
pub mod site;
mod table;
#[doc(hidden)]
pub mod tables;
#[doc(hidden)]
pub mod traffic;
#[doc(hidden)]
pub mod week;
mod words;

#[doc(hidden)]
pub use drawing::{Drawing, Shape, Stroke};
#[doc(hidden)]
pub use font::{Align, Style, Weight};
#[doc(hidden)]
pub use geometry::{Path, Point, Rect, Segment, point};
pub use language::{Language, Measures};
pub use narrator::Narrator;
#[doc(hidden)]
pub use narrator::role_word;
#[doc(hidden)]
pub use narrator::{Step, network_word};
#[doc(hidden)]
pub use palette::{Colour, Palette, Severity, Status};
#[doc(hidden)]
pub use quantities::Unit;
#[doc(hidden)]
pub use table::{Column, Row, RowKind, Table};
pub use words::Words;
#[doc(hidden)]
pub use words::{Argument, capitalised};
