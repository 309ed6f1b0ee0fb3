//! Opening, saving and exporting Rackwright's files.

mod disk;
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

pub use disk::write_atomically;
pub use error::{Cause, FileError, Position};
pub use examples::{Example, examples};
pub use export::{CsvWriter, Export, Exported, svg};
pub use import::*;
pub use library::*;
pub use project::{
    FORMAT, from_bytes, from_text, open, open_with_private, save, save_with_private, to_text,
};
pub use safety::{Autosave, Fingerprint, keep_backup, open_backup};
pub use settings::{Firm, Settings};
pub use sheet::{Sheet, SheetRow, Unreadable};
