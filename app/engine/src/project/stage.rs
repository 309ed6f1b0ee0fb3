//! What is drawn on the canvas besides the equipment. None of it changes a figure.

use super::limits::Place;
use super::{BundleId, GroupId, Invalid};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Stage {
    pub marks: Vec<Mark>,
    pub wire_names: BTreeMap<BundleId, String>,
}

/// It takes its id from the same run as the groups, and is placed, named and removed as they are.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mark {
    pub id: GroupId,
    pub kind: MarkKind,
    #[serde(default)]
    pub text: String,
    /// The cards that a zone surrounds, or that a note or a shape has a line to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<GroupId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    Note,
    Zone,
    /// A device that is not in the offer, such as a firewall.
    Device,
    /// A network that is not in the offer, such as the internet.
    Network,
}

impl GroupId {
    /// The site's UPSs and coolant units have cards, but are no groups.
    #[doc(hidden)]
    pub const UPS: Self = Self(u32::MAX - 1);
    #[doc(hidden)]
    pub const COOLANT_UNITS: Self = Self(u32::MAX - 2);

    #[doc(hidden)]
    pub fn is_plant(self) -> bool {
        [Self::UPS, Self::COOLANT_UNITS].contains(&self)
    }
}

impl Stage {
    const MOST_MARKS: u32 = 200;
    const LONGEST_TEXT: u32 = 1_000;

    pub fn mark(&self, id: GroupId) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.id == id)
    }

    pub(crate) fn mark_mut(&mut self, id: GroupId) -> Option<&mut Mark> {
        self.marks.iter_mut().find(|mark| mark.id == id)
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A zone goes with the last of its cards.
    pub(crate) fn keep(&mut self, exists: impl Fn(GroupId) -> bool) {
        let marks: Vec<GroupId> = self.marks.iter().map(|mark| mark.id).collect();
        self.marks.retain_mut(|mark| {
            mark.cards.retain(|id| exists(*id) || marks.contains(id));
            mark.kind != MarkKind::Zone || !mark.cards.is_empty()
        });
    }

    pub(super) fn check(
        &self,
        place: &Place<'_>,
        groups: impl Iterator<Item = GroupId>,
    ) -> Result<(), Invalid> {
        place.count("stage.marks#count", self.marks.len(), 0, Self::MOST_MARKS)?;
        let ids = self.marks.iter().map(|mark| mark.id);
        place.distinct("stage.marks", ids.chain(groups))?;
        for mark in &self.marks {
            place.distinct("stage.marks.cards", mark.cards.iter().chain([&mark.id]))?;
        }
        let texts = (self.marks.iter().map(|mark| &mark.text)).chain(self.wire_names.values());
        let longest = texts.map(|text| text.chars().count()).max();
        place.count("stage#text", longest.unwrap_or(0), 0, Self::LONGEST_TEXT)
    }
}
