//! Opening, saving and exporting Rackwright's files.
//!
//! What is hidden from these pages serves Rackwright's own front ends, and may change in any release.

mod amendment;
mod disk;
mod draft;
mod error;
mod examples;
mod export;
mod import;
mod layout;
mod library;
mod locate;
mod numbers;
mod project;
mod safety;
mod settings;
mod sheet;

#[doc(hidden)]
pub use amendment::Amendment;
#[doc(hidden)]
pub use disk::write_atomically;
pub use error::{Cause, FileError, Position};
pub use examples::{Example, examples};
#[doc(hidden)]
pub use export::{CsvWriter, svg};
pub use export::{Export, Exported};
#[doc(hidden)]
pub use import::*;
pub use library::*;
pub use project::{
    FORMAT, from_bytes, from_text, open, open_with_private, save, save_with_private, to_text,
};
#[doc(hidden)]
pub use safety::{Autosave, Fingerprint, keep_backup, open_backup};
pub use settings::{Firm, Settings};
#[doc(hidden)]
pub use sheet::{Sheet, SheetRow, Unreadable};
