//! Opening and saving projects.

use crate::format::{read, write};
use crate::{FileError, disk};
use rackwright_engine::{Private, Project};
use std::path::Path;

/// Leaves out the file's costs, margins and notes.
pub fn open(path: impl AsRef<Path>) -> Result<Project, FileError> {
    Ok(open_with_private(path)?.0)
}

/// For a caller that will write the project back, and must lose nothing.
pub fn open_with_private(path: impl AsRef<Path>) -> Result<(Project, Private), FileError> {
    let path = path.as_ref();
    read(&disk::read(path)?).map_err(|error| error.in_file(path))
}

/// Writes a file that the client may have: it holds no cost, margin or note.
pub fn save(path: impl AsRef<Path>, project: &Project) -> Result<(), FileError> {
    save_with_private(path, project, &Private::default())
}

/// Atomic. It refuses a project that could not be opened again.
pub fn save_with_private(
    path: impl AsRef<Path>,
    project: &Project,
    private: &Private,
) -> Result<(), FileError> {
    let path = path.as_ref();
    let text = write(project, private.clone()).and_then(|text| from_text(&text).map(|_| text));
    disk::write_atomically(path, text.map_err(|error| error.unsaved().in_file(path))?)
}

/// The same project always gives the same text.
pub fn to_text(project: &Project) -> Result<String, FileError> {
    write(project, Private::default())
}

pub fn from_text(text: &str) -> Result<Project, FileError> {
    from_bytes(text.as_bytes())
}

pub fn from_bytes(bytes: &[u8]) -> Result<Project, FileError> {
    Ok(read(bytes)?.0)
}
