//! The temporary file that a save is written to, and that then takes the real file's name.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

const PREFIX: &str = ".rackwright-";
const SUFFIX: &str = ".saving";

/// The new file gets the owner and the permissions of `like`. If any step fails, the draft is removed.
pub(crate) fn put_in_place(path: &Path, bytes: &[u8], like: Option<&Metadata>) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    remove_abandoned(folder);
    let mut builder = tempfile::Builder::new();
    // A file that replaces another is private until it has that one's permissions. A new one follows the umask.
    #[cfg(unix)]
    if like.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let draft = builder.prefix(PREFIX).suffix(SUFFIX).tempfile_in(folder)?;
    let mut file = draft.as_file();
    // Some file systems, such as a memory stick's, have no locks, owners or permissions.
    file.try_lock().ok();
    if let Some(like) = like {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Whoever may not give a file away may still keep its group.
            fchown(file, None, Some(like.gid())).ok();
            fchown(file, Some(like.uid()), None).ok();
        }
        file.set_permissions(like.permissions()).ok();
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    draft.persist(path)?;
    // This makes the new name survive a power cut, where the system lets a folder be opened.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// A killed process cannot remove its draft. A living one locks its own before it writes the first byte.
fn remove_abandoned(folder: &Path) {
    let is_draft = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        (name.to_str()).is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
            && (entry.metadata()).is_ok_and(|found| found.is_file() && found.len() > 0)
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for path in entries.filter(is_draft).map(|entry| entry.path()) {
        if File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
            fs::remove_file(path).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::put_in_place;
    use std::fs::{self, File};

    #[test]
    fn a_draft_that_cannot_take_its_name_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("offer.ron");
        fs::create_dir_all(path.join("in the way")).unwrap();
        assert!(put_in_place(&path, b"costs", None).is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_dead_writers_draft_is_removed_and_a_living_ones_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".rackwright-a.saving", ".rackwright-b.saving", "c.saving"];
        let paths = names.map(|name| folder.path().join(name));
        paths.iter().for_each(|path| fs::write(path, "x").unwrap());
        let living = File::open(&paths[1]).unwrap();
        living.lock().unwrap();
        put_in_place(&folder.path().join("offer.ron"), b"new", None).unwrap();
        assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
    }
}
