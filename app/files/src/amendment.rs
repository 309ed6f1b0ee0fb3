//! Opening a project in order to write it back, without losing what somebody else writes meanwhile.

use crate::{Cause, FileError, Fingerprint, OlderFile, open_with_private, save_with_private};
use rackwright_engine::{Private, Project};
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Far longer than an import takes.
const PATIENCE: Duration = Duration::from_secs(60);

/// Amendments of one file take turns. A writer that takes none, such as an editor, is noticed before the save.
#[derive(Debug)]
pub struct Amendment {
    path: PathBuf,
    found: Option<Fingerprint>,
    _turn: Option<Turn>,
}

impl Amendment {
    /// Waits for any other amendment of this file to end.
    pub fn open(path: &Path) -> Result<(Self, Project, Private), FileError> {
        let amendment = Self {
            _turn: Turn::take(path, PATIENCE).map_err(|cause| unsaved(cause, path))?,
            found: Fingerprint::of(path),
            path: path.to_owned(),
        };
        let (project, private) = open_with_private(path)?;
        Ok((amendment, project, private))
    }

    pub fn save(&self, project: &Project, private: &Private) -> Result<(), FileError> {
        if Fingerprint::of(&self.path) != self.found {
            return Err(unsaved(Cause::ChangedMeanwhile, &self.path));
        }
        OlderFile::at(&self.path)
            .as_ref()
            .map_or(Ok(()), OlderFile::keep)?;
        save_with_private(&self.path, project, private)
    }
}

fn unsaved(cause: Cause, path: &Path) -> FileError {
    FileError::from(cause).unsaved().in_file(path)
}

/// A lock on an empty file beside the project. The project itself cannot hold it, since a save replaces that file.
#[derive(Debug)]
struct Turn {
    path: PathBuf,
    file: File,
}

impl Turn {
    /// `None` where no lock can be had, as in a read-only folder or on some network drives.
    fn take(project: &Path, patience: Duration) -> Result<Option<Self>, Cause> {
        let Some(path) = Self::path(project) else {
            return Ok(None);
        };
        let start = Instant::now();
        while start.elapsed() < patience {
            let mut options = File::options();
            let Ok(file) = options.write(true).create(true).truncate(false).open(&path) else {
                return Ok(None);
            };
            match file.try_lock() {
                Ok(()) if file.metadata().is_ok_and(|found| found.len() == 0) => {
                    return Ok(Some(Self { path, file }));
                }
                Ok(()) | Err(TryLockError::WouldBlock) => drop(file),
                Err(TryLockError::Error(_)) => {
                    fs::remove_file(path).ok();
                    return Ok(None);
                }
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Err(Cause::Busy)
    }

    /// The same for every way of naming the project.
    fn path(project: &Path) -> Option<PathBuf> {
        let project = fs::canonicalize(project).ok().filter(|it| it.is_file())?;
        let parts = [".".as_ref(), project.file_name()?, ".lock".as_ref()];
        Some(project.with_file_name(OsString::from_iter(parts)))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        // Whoever opened the file just before its removal sees by its length that its lock no longer counts.
        if fs::remove_file(&self.path).is_ok() {
            self.file.set_len(1).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Amendment, Turn};
    use crate::{Cause, save};
    use std::time::Duration;

    #[test]
    fn a_second_amendment_waits_and_a_writer_without_a_turn_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("offer.ron");
        save(&path, &Default::default()).unwrap();
        let (first, project, private) = Amendment::open(&path).unwrap();
        let second = || Turn::take(&path, Duration::from_millis(200));
        assert!(matches!(second(), Err(Cause::Busy)));

        std::fs::write(&path, "an editor's text").unwrap();
        let refusal = first.save(&project, &private).unwrap_err().to_string();
        assert!(refusal.contains("another program changed it"), "{refusal}");
        assert_eq!(std::fs::read(&path).unwrap(), b"an editor's text");
        drop(first);
        assert!(matches!(second(), Ok(Some(_))));
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
