//! The user's own parts, which outlast any project and can be passed to a colleague.

mod format;

pub use format::is_part_library;

use crate::{Cause, FileError, disk};
use rackwright_catalog::{Catalog, Part, PartId, Provenance, Spec};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// No id in it is one of the bundled catalog's.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PartLibrary(Catalog);

/// What becomes of an incoming part whose id the library has for another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClashChoice {
    KeepMine,
    TakeTheirs,
    /// The incoming one gets another id, and a number after its name.
    KeepBoth,
}

/// The parts that a server comes with or is offered with.
fn references(part: &mut Part) -> Vec<&mut PartId> {
    let Spec::Chassis(chassis) = &mut part.spec else {
        return Vec::new();
    };
    let build = &mut chassis.standard;
    let singles = [&mut build.cpus, &mut build.gpus, &mut build.dimms];
    (singles.into_iter().flatten().map(|set| &mut set.part))
        .chain(build.nics.iter_mut().map(|set| &mut set.part))
        .chain(build.drives.iter_mut().map(|set| &mut set.part))
        .chain(&mut chassis.gpu_options)
        .collect()
}

fn referred_to(part: &Part) -> Vec<PartId> {
    let mut part = part.clone();
    references(&mut part)
        .into_iter()
        .map(|id| id.clone())
        .collect()
}

/// `base`, or else `base-2`, `base-3` and so on, with its number.
fn free_id(base: &str, taken: impl Fn(&PartId) -> bool) -> (PartId, u32) {
    let (mut id, mut number) = (PartId::from(base), 1);
    while taken(&id) || Catalog::bundled().get(&id).is_some() {
        number += 1;
        id = format!("{base}-{number}").as_str().into();
    }
    (id, number)
}

/// Gives parts new ids, in their own entries and in the servers that refer to them.
fn renamed(mut part: Part, new_ids: &BTreeMap<PartId, PartId>) -> Part {
    let rename = |id: &mut PartId| *id = new_ids.get(id).unwrap_or(id).clone();
    references(&mut part).into_iter().for_each(rename);
    rename(&mut part.id);
    part
}

impl PartLibrary {
    /// The name of the user's library in the folder of their settings.
    pub const FILE_NAME: &str = "parts.ron";

    pub fn parts(&self) -> &Catalog {
        &self.0
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::from_bytes(&disk::read(path)?).map_err(|error| error.in_file(path))
    }

    /// A part that was copied from the bundled catalog by hand, id and all, gets an id of its own. The figures of one
    /// that says nothing of its provenance are the user's.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let mut parts = format::read(bytes)?;
        for part in (parts.iter_mut()).filter(|part| part.provenance == Provenance::default()) {
            // Or its figures would pass for published ones.
            part.provenance.entered.push("all".to_owned());
        }
        let mut taken: BTreeSet<PartId> = parts.iter().map(|part| part.id.clone()).collect();
        let mut new_ids = BTreeMap::new();
        for part in (parts.iter()).filter(|part| Catalog::bundled().get(&part.id).is_some()) {
            let (id, _) = free_id(&format!("own-{}", part.id), |id| taken.contains(id));
            taken.insert(id.clone());
            new_ids.insert(part.id.clone(), id);
        }
        let parts = parts.into_iter().map(|part| renamed(part, &new_ids));
        Ok(Self(parts.collect()))
    }

    /// The same library always gives the same text.
    pub fn to_text(&self) -> Result<String, FileError> {
        format::write(&self.0)
    }

    /// Atomic. It refuses a library that could not be opened again.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let sound = |text: String| format::read(text.as_bytes()).map(|_| text);
        let text = self.to_text().and_then(sound);
        disk::write_atomically(path, text.map_err(|error| error.unsaved().in_file(path))?)
    }

    /// The library that is kept at `path`, which is empty until there is a file.
    pub fn kept_at(path: &Path) -> Result<Self, FileError> {
        match path.try_exists() {
            Ok(false) => Ok(Self::default()),
            _ => Self::open(path),
        }
    }

    /// Changes the library that is kept at `path`, and returns it. The file is read first, so what another window has
    /// added stays, and a file that is damaged or newer is never replaced.
    pub fn change_at(path: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, FileError> {
        let mut library = Self::kept_at(path)?;
        change(&mut library);
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)
                .map_err(|error| FileError::from(Cause::Write(error)).in_file(path))?;
        }
        library.save(path)?;
        Ok(library)
    }

    /// Moves a file that does not open to a name that nothing has, and returns that.
    pub fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
        let names = (1..u32::MAX).map(|number| path.with_extension(format!("unread-{number}.ron")));
        let aside = names.into_iter().find(|name| !name.exists());
        let aside = aside.unwrap_or_default();
        std::fs::rename(path, &aside)
            .map_err(|error| FileError::from(Cause::Write(error)).in_file(path))?;
        Ok(aside)
    }

    /// An id made of a new part's vendor and name, which neither the library nor `others` has.
    pub fn id_for(&self, part: &Part, others: &Catalog) -> PartId {
        let text = format!("own {} {}", part.vendor, part.name).to_lowercase();
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let base: String = words.join("-").chars().take(48).collect();
        let taken = |id: &PartId| self.0.get(id).or(others.get(id)).is_some();
        free_id(base.trim_end_matches('-'), taken).0
    }

    /// Adds or replaces a part. Of the parts that it refers to, those that only `others` has come with it.
    /// A bundled part stays out.
    pub fn keep(&mut self, part: Part, others: &Catalog) {
        let is_own = |id: &PartId| Catalog::bundled().get(id).is_none();
        for id in referred_to(&part).iter().filter(|id| is_own(id)) {
            self.0.adopt(id, others);
        }
        if is_own(&part.id) {
            self.0.insert(part);
        }
    }

    /// The servers that come with a part or are offered with it.
    pub fn users_of(&self, id: &PartId) -> Vec<&Part> {
        let uses = |part: &&Part| part.id != *id && referred_to(part).contains(id);
        self.0.iter().filter(uses).collect()
    }

    /// A part that has [users](Self::users_of) stays.
    pub fn remove(&mut self, id: &PartId) {
        if self.users_of(id).is_empty() {
            self.0.retain(|part| part.id != *id);
        }
    }

    /// One part with those that it refers to, to be sent on.
    #[must_use]
    pub fn excerpt(&self, id: &PartId) -> Self {
        let mut excerpt = Self::default();
        if let Some(part) = self.0.get(id) {
            excerpt.keep(part.clone(), &self.0);
        }
        excerpt
    }

    /// This library's part and the incoming one, wherever the two have one id and differ.
    pub fn clashes<'a>(&'a self, incoming: &'a Self) -> Vec<(&'a Part, &'a Part)> {
        let pairs =
            (incoming.0.iter()).filter_map(|theirs| Some((self.0.get(&theirs.id)?, theirs)));
        pairs.filter(|(mine, theirs)| mine != theirs).collect()
    }

    /// Takes in a colleague's parts, and returns how many were added or replaced.
    pub fn merge(&mut self, incoming: &Self, choose: impl Fn(&PartId) -> ClashChoice) -> usize {
        let (mut new_ids, mut accepted) = (BTreeMap::new(), Vec::new());
        let all = self.0.iter().chain(incoming.0.iter());
        let mut taken: BTreeSet<PartId> = all.map(|part| part.id.clone()).collect();
        for theirs in incoming.0.iter() {
            let mut part = theirs.clone();
            match self.0.get(&part.id).map(|mine| (mine, choose(&part.id))) {
                Some((mine, _)) if mine == theirs => continue,
                Some((_, ClashChoice::KeepMine)) => continue,
                Some((mine, ClashChoice::KeepBoth)) => {
                    let (id, number) = free_id(part.id.as_str(), |id| taken.contains(id));
                    if part.name == mine.name {
                        part.name = format!("{} ({number})", part.name);
                    }
                    if part.short_name == mine.short_name {
                        part.short_name = format!("{} ({number})", part.short_name);
                    }
                    taken.insert(id.clone());
                    new_ids.insert(part.id.clone(), id);
                }
                _ => {}
            }
            accepted.push(part);
        }
        let count = accepted.len();
        (accepted.into_iter()).for_each(|part| self.0.insert(renamed(part, &new_ids)));
        count
    }
}
