//! What keeps work from being lost: a backup of the previous save, an autosave, and noticing another writer.

use crate::{Cause, FileError, disk, open_with_private, save_with_private};
use rackwright_engine::{Private, Project};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

fn backup_path(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// Copies a project that is about to be replaced. A damaged one does not displace a sound backup.
pub fn keep_backup(path: &Path) -> Result<(), FileError> {
    match disk::read(path) {
        Ok(bytes) if crate::from_bytes(&bytes).is_ok() => {
            disk::write_copy(path, &backup_path(path), &bytes)
        }
        _ => Ok(()),
    }
}

/// The previous save of a project, if there is one that opens.
pub fn open_backup(path: &Path) -> Option<(Project, Private)> {
    open_with_private(backup_path(path)).ok()
}

/// A file's contents at one moment. Times of modification are too coarse, and syncing folders rewrite them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// `None` where there is no file to read.
    pub fn of(path: &Path) -> Option<Self> {
        let mut hasher = DefaultHasher::new();
        disk::read(path).ok()?.hash(&mut hasher);
        Some(Self(hasher.finish()))
    }
}

/// Takes away all access but the owner's. On Windows, the folder for a user's data is private already.
#[cfg_attr(not(unix), expect(unused_variables))]
fn keep_private(path: &Path) {
    #[cfg(unix)]
    if let Ok(found) = fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;
        let mode = found.permissions().mode() & 0o700;
        // A file system without permissions is no reason to go without autosaves.
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).ok();
    }
}

/// One window's place for its unsaved work. The system frees its lock when the process dies, however it dies.
/// The work includes costs, so only its owner may enter the folder or read the file.
#[derive(Debug)]
pub struct Autosave {
    file: PathBuf,
    _lock: File,
}

impl Autosave {
    /// More windows and crashes than anybody has at once.
    const PLACES: u32 = 64;

    /// In the system's folder for a user's data.
    pub fn usual_folder() -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "Rackwright")?;
        Some(folders.data_local_dir().join("recovery"))
    }

    fn places(folder: &Path, with_work: bool) -> impl Iterator<Item = Self> {
        let files = (0..Self::PLACES).map(move |place| folder.join(format!("{place}.ron")));
        files
            .filter(move |file| file.exists() == with_work)
            .filter_map(|file| {
                let lock = File::create(file.with_extension("lock")).ok()?;
                lock.try_lock().ok()?;
                Some(Self { file, _lock: lock })
            })
    }

    /// An empty place that no other window holds.
    pub fn claim(folder: &Path) -> Result<Self, FileError> {
        let failed = |error| FileError::from(Cause::Write(error)).in_file(folder);
        fs::create_dir_all(folder).map_err(failed)?;
        keep_private(folder);
        Self::places(folder, false)
            .next()
            .ok_or_else(|| failed(std::io::ErrorKind::PermissionDenied.into()))
    }

    /// Work that a window left behind without closing.
    pub fn abandoned(folder: &Path) -> Option<(Self, (Project, Private))> {
        // Earlier versions left the folder open to others.
        keep_private(folder);
        Self::places(folder, true).find_map(|place| {
            let work = open_with_private(&place.file).ok()?;
            Some((place, work))
        })
    }

    pub fn write(&self, project: &Project, private: &Private) -> Result<(), FileError> {
        save_with_private(&self.file, project, private)?;
        keep_private(&self.file);
        Ok(())
    }

    /// Gives the place up, empty.
    pub fn discard(self) {
        // At worst, work that was saved or dropped is offered once more.
        fs::remove_file(&self.file).ok();
    }
}
