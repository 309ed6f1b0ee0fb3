//! The table in a sheet: where its headers are, and what each column holds.

pub(super) mod choice;
pub(super) mod headings;
mod meaning;
pub(super) mod notes;
pub(super) mod page;
pub(super) mod survey;

pub(super) use meaning::{Meaning, Naming, Side, Span};
