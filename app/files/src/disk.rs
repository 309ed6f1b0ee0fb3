//! Bytes to and from the disk, and text from bytes.

use crate::{Cause, FileError, Position};
use atomic_write_file::AtomicWriteFile;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::fs::{self, File};
use std::io::{self, Read, Write};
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
        let permissions = fs::metadata(original)?.permissions();
        if permissions.readonly() {
            return Ok(());
        }
        let mut file = AtomicWriteFile::open(copy)?;
        // Some file systems, such as a memory stick's, have no permissions to set.
        file.set_permissions(permissions).ok();
        file.write_all(bytes)?;
        file.commit()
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
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}

/// What to make of bytes that are neither UTF-8 nor UTF-16.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Legacy {
    Refuse,
    /// What spreadsheets on Western Windows write.
    Windows1252,
}

/// The text, without a byte-order mark and with every line ended by `\n`.
pub(crate) fn decode(bytes: &[u8], legacy: Legacy) -> Result<String, FileError> {
    check_size(bytes)?;
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=255, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, 0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let bytes = bytes.get(mark..).unwrap_or_default();
    let (mut text, damaged) = encoding.decode_without_bom_handling(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(Cause::NotText.into());
    }
    if damaged && encoding == UTF_8 && legacy == Legacy::Windows1252 {
        text = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    } else if damaged {
        let sound = text
            .split(char::REPLACEMENT_CHARACTER)
            .next()
            .unwrap_or_default();
        return Err(FileError::from(Cause::NotUtf8).at(Position::after(sound)));
    }
    // Old DOS programs end a text with Ctrl-Z.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
