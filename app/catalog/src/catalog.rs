//! A set of parts: the bundled one, or the copies that a project carries.

use crate::{Part, PartId, SpecKind};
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
pub struct Catalog(Arc<BTreeMap<PartId, Arc<Part>>>);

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
            // A test proves that every embedded file parses.
            BUNDLED
                .iter()
                .flat_map(|text| ron::from_str::<Vec<Part>>(text).unwrap_or_default())
                .collect()
        });
        &CATALOG
    }

    pub fn get(&self, id: &PartId) -> Option<&Part> {
        self.0.get(id).map(Arc::as_ref)
    }

    /// The part, if it is there and of the kind asked for.
    pub fn typed<T: SpecKind>(&self, id: &PartId) -> Option<Typed<'_, T>> {
        typed(self.get(id)?)
    }

    /// Every part, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = &Part> {
        self.0.values().map(Arc::as_ref)
    }

    /// Every part of one kind, in order of id.
    pub fn all<'a, T: SpecKind + 'a>(&'a self) -> impl Iterator<Item = Typed<'a, T>> {
        self.iter().filter_map(typed)
    }

    pub fn insert(&mut self, part: Part) {
        Arc::make_mut(&mut self.0).insert(part.id.clone(), Arc::new(part));
    }

    /// Copies a part from `other`, unless this catalog has its own copy already.
    pub fn adopt(&mut self, id: &PartId, other: &Self) {
        if let (None, Some(part)) = (self.0.get(id), other.0.get(id)) {
            Arc::make_mut(&mut self.0).insert(id.clone(), Arc::clone(part));
        }
    }

    pub fn retain(&mut self, keep: impl Fn(&Part) -> bool) {
        if !self.iter().all(&keep) {
            Arc::make_mut(&mut self.0).retain(|_, part| keep(part));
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
            .map(|part| (part.id.clone(), Arc::new(part)));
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
            if let Some(twin) = by_id.insert(part.id.clone(), Arc::new(part)) {
                let message = format_args!("two parts have the id \"{}\"", twin.id);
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
        let parsed = BUNDLED.map(|text| ron::from_str::<Vec<Part>>(text).unwrap().len());
        assert_eq!(
            parsed.iter().sum::<usize>(),
            Catalog::bundled().iter().count()
        );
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
