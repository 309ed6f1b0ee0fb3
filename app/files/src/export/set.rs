//! Several files that belong together, as an archive or a folder.

use crate::{Cause, FileError, write_atomically};
use std::io::{self, Cursor, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

/// A name without a folder, and the contents.
pub(super) type Member = (&'static str, Vec<u8>);

pub(super) fn archive(files: &[Member]) -> Result<Vec<u8>, FileError> {
    let write = || -> io::Result<_> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        // A fixed date, so that the clock cannot change the bytes.
        let options = SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT);
        for (name, bytes) in files {
            archive.start_file(*name, options)?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().map_err(|error| Cause::Write(error).into())
}

/// Other files in the folder stay. A folder made here is removed again if the set cannot be finished.
pub(super) fn write_folder(folder: &Path, files: &[Member]) -> Result<(), FileError> {
    let is_new = !folder.is_dir();
    if is_new {
        std::fs::create_dir(folder)
            .map_err(|error| FileError::from(Cause::Write(error)).in_file(folder))?;
    }
    let written =
        (files.iter()).try_for_each(|(name, bytes)| write_atomically(folder.join(name), bytes));
    if written.is_err() && is_new {
        std::fs::remove_dir_all(folder).ok();
    }
    written
}
