//! A set of parts: the bundled one, or the copies that a project carries.

use crate::entry::Entry;
use crate::{Part, PartId, PartKind, SpecKind};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

macro_rules! embedded {
    ($($name:literal),*) => {
        [$(include_str!(concat!("../../../assets/catalog/", $name, ".ron"))),*]
    };
}

const BUNDLED: [&str; 10] = embedded!(
    "servers",
    "gpus",
    "cpus",
    "memory",
    "nics",
    "drives",
    "switches",
    "cables",
    "facility",
    "appliances"
);

/// Parts by id. Cloning one copies a pointer, which keeps undo steps small.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Catalog(Arc<BTreeMap<PartId, Arc<Entry>>>);

/// A part together with its spec, to which it dereferences.
#[derive(Debug)]
pub struct Typed<'a, T> {
    pub part: &'a Part,
    pub spec: &'a T,
}

impl<T> Clone for Typed<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Typed<'_, T> {}

impl<T> Deref for Typed<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.spec
    }
}

impl Catalog {
    /// The parts that ship with Rackwright.
    pub fn bundled() -> &'static Self {
        static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
            let entries = BUNDLED.into_iter().flat_map(Entry::all_in);
            Catalog(Arc::new(
                entries.map(|(id, entry)| (id, Arc::new(entry))).collect(),
            ))
        });
        &CATALOG
    }

    pub fn get(&self, id: &PartId) -> Option<&Part> {
        self.0.get(id)?.part()
    }

    /// The part, if it is there and of the kind asked for.
    pub fn typed<T: SpecKind>(&self, id: &PartId) -> Option<Typed<'_, T>> {
        typed(self.get(id)?)
    }

    /// Every part, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = &Part> {
        self.of_kinds(|_| true)
    }

    /// Every part of some kinds, in order of id.
    #[doc(hidden)]
    pub fn of_kinds(&self, wanted: impl Fn(PartKind) -> bool) -> impl Iterator<Item = &Part> {
        (self.0.values())
            .filter(move |entry| wanted(entry.kind))
            .filter_map(|entry| entry.part())
    }

    /// Every part of one kind, in order of id.
    pub fn all<'a, T: SpecKind + 'a>(&'a self) -> impl Iterator<Item = Typed<'a, T>> {
        self.of_kinds(T::may_be).filter_map(typed)
    }

    pub fn insert(&mut self, part: Part) {
        Arc::make_mut(&mut self.0).insert(part.id.clone(), Arc::new(part.into()));
    }

    /// Copies a part from `other`, unless this catalog has its own copy already.
    pub fn adopt(&mut self, id: &PartId, other: &Self) {
        if let (None, Some(part)) = (self.0.get(id), other.0.get(id)) {
            Arc::make_mut(&mut self.0).insert(id.clone(), Arc::clone(part));
        }
    }

    pub fn retain(&mut self, keep: impl Fn(&Part) -> bool) {
        if !self.iter().all(&keep) {
            Arc::make_mut(&mut self.0).retain(|_, entry| entry.part().is_some_and(&keep));
        }
    }

    /// These parts, and those of `other` that have no copy here.
    #[must_use]
    pub fn over(&self, other: &Self) -> Self {
        let mut all = BTreeMap::clone(&other.0);
        all.extend(
            self.0
                .iter()
                .map(|(id, part)| (id.clone(), Arc::clone(part))),
        );
        Self(Arc::new(all))
    }
}

fn typed<T: SpecKind>(part: &Part) -> Option<Typed<'_, T>> {
    T::within(&part.spec).map(|spec| Typed { part, spec })
}

impl FromIterator<Part> for Catalog {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        let by_id = parts
            .into_iter()
            .map(|part| (part.id.clone(), Arc::new(part.into())));
        Self(Arc::new(by_id.collect()))
    }
}

impl Serialize for Catalog {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Catalog {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut by_id = BTreeMap::new();
        for part in Vec::<Part>::deserialize(deserializer)? {
            let id = part.id.clone();
            if by_id.insert(id.clone(), Arc::new(part.into())).is_some() {
                let message = format_args!("two parts have the id \"{id}\"");
                return Err(serde::de::Error::custom(message));
            }
        }
        Ok(Self(Arc::new(by_id)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_part_parses_and_has_its_own_id() {
        let parsed = BUNDLED
            .map(|text| ron::from_str::<Vec<Part>>(text).unwrap())
            .concat();
        assert_eq!(parsed.len(), Catalog::bundled().iter().count());
        for part in &parsed {
            let mut alike = Catalog::bundled().of_kinds(|kind| kind == part.kind());
            assert!(alike.any(|other| other == part), "{}", part.id);
        }
    }

    #[test]
    fn every_part_names_a_source_or_admits_to_having_none() {
        for part in Catalog::bundled().iter() {
            let doubtful = part.provenance.basis("any field") >= crate::Basis::Assumed;
            assert!(
                doubtful || !part.provenance.sources.is_empty(),
                "{}",
                part.id
            );
        }
    }
}
