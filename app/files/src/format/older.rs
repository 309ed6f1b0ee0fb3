//! A project file of an older format, which is kept for older versions when a save replaces it.

use super::{FORMAT, parse};
use crate::{FileError, disk};
use std::path::{Path, PathBuf};

#[derive(Debug, Clone)]
pub struct OlderFile {
    pub path: PathBuf,
    /// Where it will be kept, such as `offer.format-1.ron`.
    pub copy: PathBuf,
}

impl OlderFile {
    /// `None` unless there is a sound project of an older format at the path.
    pub fn at(path: &Path) -> Option<Self> {
        // Reading a pipe would wait for a writer.
        let bytes = disk::read(path.is_file().then_some(path)?).ok()?;
        let format = Some(parse(&bytes).ok()?.format.get()).filter(|found| *found < FORMAT)?;
        let names = (1..u32::MAX).map(|number| match number {
            1 => path.with_extension(format!("format-{format}.ron")),
            _ => path.with_extension(format!("format-{format}-{number}.ron")),
        });
        let is_free =
            |name: &PathBuf| !name.exists() || disk::read(name).is_ok_and(|held| held == bytes);
        Some(Self {
            path: path.to_owned(),
            copy: names.into_iter().find(is_free)?,
        })
    }

    pub fn keep(&self) -> Result<(), FileError> {
        disk::write_copy(&self.path, &self.copy, &disk::read(&self.path)?)
    }
}
