//! Bytes to and from the disk.

use crate::{Cause, FileError, draft};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// Far above any real project or table, and low enough to be refused at once.
const LIMIT_MIB: u64 = 16;
const LIMIT: u64 = LIMIT_MIB << 20;

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), FileError> {
    if bytes.len() as u64 > LIMIT {
        return Err(Cause::TooLarge {
            limit_mib: LIMIT_MIB,
        }
        .into());
    }
    Ok(())
}

/// Reads no more than it takes to tell that a file is too large.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let read = if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        File::open(path).and_then(|file| file.take(LIMIT + 1).read_to_end(&mut bytes))
    };
    read.map_err(|error| FileError::from(Cause::Read(error)).in_file(path))?;
    Ok(bytes)
}

/// Whatever happens, the file is afterwards either as it was or wholly new.
pub fn write_atomically(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    let path = path.as_ref();
    replace(path, bytes.as_ref())
        .map_err(|error| FileError::from(Cause::Write(error)).in_file(path))
}

/// Writes a copy that no more people can read than its original. A read-only file is not about to change, and gets none.
pub(crate) fn write_copy(original: &Path, copy: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        let original = fs::metadata(original)?;
        if original.permissions().readonly() {
            return Ok(());
        }
        draft::put_in_place(copy, bytes, Some(&original))
    };
    write().map_err(|error| FileError::from(Cause::Write(error)).in_file(copy))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        // Renaming would replace a pipe or a device with a file.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        // Renaming would get round the file's own protection.
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::ReadOnlyFilesystem.into());
        }
        _ => {}
    }
    // A symbolic link stays, and what it points to is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    draft::put_in_place(&target, bytes, fs::metadata(path).ok().as_ref())
}
