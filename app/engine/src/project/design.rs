//! One option: counted groups of equipment and the bundles of links between them.

use super::{Completion, Counted, Duty, Fabric, FabricId, NetworkRole, Networks, Stage};
use crate::project::money::OwnedParts;
use crate::project::{Approval, Extra, Owned};
use rackwright_catalog::units::Gbps;
use rackwright_catalog::{Build, Network, PartId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GroupId(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BundleId(pub u32);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Design {
    pub name: String,
    pub groups: Vec<Group>,
    pub bundles: Vec<Bundle>,
    pub fabrics: Vec<Fabric>,
    pub networks: Networks,
    /// Where cards lie on the canvas. A card without an entry is laid out automatically.
    pub positions: BTreeMap<GroupId, Point>,
    pub pins: Vec<Pin>,
    pub(crate) approvals: Vec<Approval>,
    /// Services and other lines of the quote that only this option has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub extras: Vec<Extra>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub owned: Vec<Owned>,
    /// The highest id handed out, so that a deleted one is never used again.
    pub last_id: u32,
    /// What the client's own servers held, where that is no longer their build.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) owned_parts: Vec<OwnedParts>,
    /// Set once the design has been completed.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub completion: Option<Completion>,
    /// The extras that are charged for each of something other than a server.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) counted: Vec<Counted>,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Stage::is_empty")]
    pub stage: Stage,
}

/// Like servers, or like switches. A tower is a group of one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Group {
    pub id: GroupId,
    /// Empty for a name that follows from what the group is.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// A chassis or a switch.
    pub part: PartId,
    pub count: u32,
    /// How many more each later phase buys.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub added: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub build: Build,
    /// Puts exactly this many in a rack, even beyond its limits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub per_rack: Option<u32>,
    /// What it was added for, when the design was completed.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duty: Option<Duty>,
    /// Whether its count follows the design. Typing a count ends that.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "is_default")]
    pub tracks: bool,
}

impl Group {
    pub(crate) fn new(id: GroupId, part: PartId, count: u32) -> Self {
        let (name, added, build) = Default::default();
        Self {
            id,
            name,
            part,
            count,
            added,
            build,
            per_rack: None,
            duty: None,
            tracks: false,
        }
    }

    pub fn count_in(&self, phase: usize) -> u32 {
        self.added
            .iter()
            .take(phase)
            .fold(self.count, |sum, added| sum.saturating_add(*added))
    }
}

/// Like links between two sets of ports. A cable is a bundle of one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bundle {
    pub id: BundleId,
    pub network: Network,
    /// Groups whose members are counted on as one sequence.
    pub from: Vec<GroupId>,
    /// A group of switches, or `None` to wire the members of `from` to each other.
    pub to: Option<GroupId>,
    /// For each member, or each tray of a rack-scale system. `None` chooses a sensible number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub links: Option<u32>,
    pub pattern: Pattern,
    /// `None` divides the members evenly over the switches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub block: Option<Block>,
    /// The switches of a part-filled last pod, which need fewer links than the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tail: Option<Tail>,
    /// `None` runs as fast as both ends can.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed: Option<Gbps>,
    /// Further links on the same switches, for a fabric manager.
    #[serde(default, skip_serializing_if = "is_default")]
    pub manager_links: u32,
    /// Which half of management it belongs to, if either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) band: Option<NetworkRole>,
    /// Whether the switches in `from` are hosts on this network, and forward none of its traffic.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "is_default")]
    pub attached: bool,
}

impl Bundle {
    pub(crate) fn new(
        id: BundleId,
        network: Network,
        from: Vec<GroupId>,
        to: Option<GroupId>,
        pattern: Pattern,
    ) -> Self {
        let (links, block, tail, speed, manager_links) = Default::default();
        Self {
            id,
            network,
            from,
            to,
            links,
            pattern,
            block,
            tail,
            speed,
            manager_links,
            band: None,
            attached: false,
        }
    }

    #[doc(hidden)]
    pub fn role(&self) -> NetworkRole {
        (self.band.filter(|band| band.network() == self.network)).unwrap_or(self.network.into())
    }

    pub(crate) fn ends(&self) -> impl Iterator<Item = GroupId> {
        self.from.iter().copied().chain(self.to)
    }
}

/// Who connects to whom, which counts alone cannot say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pattern {
    /// Consecutive members share a switch.
    Blocks,
    /// The same port of every member in a block reaches the same switch.
    Rails,
    /// Links go round the far side in turn.
    Spread,
}

/// So many consecutive members have so many switches to themselves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub members: u32,
    pub switches: u32,
    /// In a spread, members take turns at this many separate sets of the block's switches.
    pub lanes: u32,
}

/// The last members of a bundle, and the links that each of them has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tail {
    pub members: u32,
    pub links: u32,
}

/// The top left corner of a card, in canvas units.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub i32, pub i32);

/// Holds one device in one rack, whatever the packing would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    pub group: GroupId,
    /// From zero.
    pub member: u32,
    /// A place on the floor, from zero.
    pub rack: u32,
    /// The lowest unit that it takes, from one. `None` takes any that is free.
    pub unit: Option<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl GroupId {
    /// Groups mostly stand in the order of their ids, so halving is tried before reading them all.
    pub(crate) fn among<T>(self, all: &[T], id: impl Fn(&T) -> Self) -> Option<&T> {
        let halved = all.binary_search_by_key(&self, &id).ok();
        all.get(halved.or_else(|| all.iter().position(|own| id(own) == self))?)
    }
}

impl Design {
    pub fn group(&self, id: GroupId) -> Option<&Group> {
        id.among(&self.groups, |group| group.id)
    }

    pub fn bundle(&self, id: BundleId) -> Option<&Bundle> {
        self.bundles.iter().find(|bundle| bundle.id == id)
    }

    pub fn fabric(&self, id: FabricId) -> Option<&Fabric> {
        self.fabrics.iter().find(|fabric| fabric.id == id)
    }

    #[doc(hidden)]
    pub fn fabric_for(&self, role: NetworkRole) -> Option<&Fabric> {
        self.fabrics.iter().find(|fabric| fabric.role() == role)
    }

    /// Whether a fabric or a bundle puts the group on that network.
    pub(crate) fn wires(&self, group: GroupId, role: NetworkRole) -> bool {
        self.wired(role).any(|id| id == group)
    }

    /// The groups that have links on a network. One may come more than once.
    pub(crate) fn wired(&self, role: NetworkRole) -> impl Iterator<Item = GroupId> {
        let fabrics = self.fabrics.iter().filter(move |own| own.role() == role);
        let bundles = self.bundles.iter().filter(move |own| own.role() == role);
        (fabrics
            .flat_map(|own| &own.members)
            .chain(bundles.flat_map(|own| &own.from)))
        .copied()
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = &PartId> {
        let groups = (self.groups.iter())
            .flat_map(|group| group.build.parts().map(|(id, _)| id).chain([&group.part]));
        let switches =
            (self.fabrics.iter()).flat_map(|fabric| fabric.spine.iter().chain([&fabric.switch]));
        groups.chain(switches)
    }

    /// Takes `count` unused ids and returns the first.
    pub(crate) fn take_ids(&mut self, count: u32) -> u32 {
        // A file edited by hand may hold ids above its own `last_id`.
        let highest = (self.groups.iter().map(|group| group.id.0))
            .chain(self.bundles.iter().map(|bundle| bundle.id.0))
            .chain(self.stage.marks.iter().map(|mark| mark.id.0))
            .chain(self.fabrics.iter().map(|fabric| fabric.id.last_owned()))
            .fold(self.last_id, u32::max);
        self.last_id = highest.saturating_add(count);
        highest.saturating_add(1)
    }
}
