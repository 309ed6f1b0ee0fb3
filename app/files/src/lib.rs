//! Opening, saving and exporting Rackwright's files.
//!
//! These pages show the short path. What is hidden from them is the long tail, of which all that an earlier release
//! showed keeps working, and what only joins Rackwright's own crates.

mod amendment;
mod disk;
mod draft;
mod error;
mod examples;
mod export;
mod format;
mod import;

mod library;

mod numbers;
mod project;
mod safety;
mod settings;
mod sheet;
mod text;

#[doc(hidden)]
pub use amendment::Amendment;
#[doc(hidden)]
pub use disk::write_atomically;
pub use error::FileError;
#[doc(hidden)]
pub use error::{Cause, Position};
pub use examples::{Example, examples};
#[doc(hidden)]
pub use export::{CsvWriter, svg};
pub use export::{Export, Exported};
pub use format::FORMAT;
#[doc(hidden)]
pub use format::OlderFile;
#[doc(hidden)]
pub use import::{
    Amount, BandwidthRun, CURRENCIES, ColumnRole, DecimalMark, FileKind, Heading, ImportError,
    ImportedModel, Mapping, PriceList, PriceRow, Prices, Remark, RowOutcome, bandwidth_runs,
    open_bandwidth_log,
};
#[doc(hidden)]
pub use import::{Answers, Question, Topic, WorkList, pasted_clauses};
#[doc(hidden)]
pub use library::{ClashChoice, PartLibrary, is_part_library};
pub use project::{
    from_bytes, from_text, open, open_with_private, save, save_with_private, to_text,
};
#[doc(hidden)]
pub use safety::{Autosave, Fingerprint, keep_backup, open_backup};
#[doc(hidden)]
pub use settings::{Firm, Settings};
#[doc(hidden)]
pub use sheet::{Sheet, SheetRow, Unreadable};
