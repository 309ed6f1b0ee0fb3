//! How power reaches the racks: the feeds of each kind of rack, and how the UPS is arranged.

use super::{Circuit, Site};
use serde::{Deserialize, Serialize};

/// Each feed of a GPU rack comes from a side of its own, so a site has as many sides as [`Site::feeds`].
/// The default feeds every rack alike, from one UPS.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Distribution {
    /// The most feeds that a support rack gets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub support_feeds: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub support_circuit: Option<Circuit>,
    /// `None` feeds a rack-scale system like any other rack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shelves: Option<Shelves>,
    #[serde(skip_serializing_if = "is_default")]
    pub ups: UpsScheme,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The power shelves of a rack-scale system. Each has a feed to itself.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shelves {
    pub count: u8,
    pub circuit: Circuit,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum UpsScheme {
    /// N: one UPS behind all the feeds.
    #[default]
    Single,
    /// N+1: the same, with a module to spare.
    SpareModule,
    /// A UPS on each side, and one side to spare. With two sides this is 2N.
    SpareSide,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RackKind {
    /// It holds servers that do the work.
    Compute,
    /// It holds only switches, storage and control servers.
    Support,
    /// A rack-scale system.
    System,
}

impl RackKind {
    pub const ALL: [Self; 3] = [Self::Compute, Self::Support, Self::System];
}

impl Distribution {
    /// Switches and control servers have two supplies, so a third feed would do nothing for them.
    pub(super) fn usual() -> Self {
        Self {
            support_feeds: Some(2),
            ..Self::default()
        }
    }
}

impl Site {
    pub(crate) fn feeds_of(&self, kind: RackKind) -> u8 {
        let own = &self.floor.distribution;
        let feeds = match kind {
            RackKind::Compute => None,
            RackKind::Support => own.support_feeds.map(|most| most.min(self.feeds)),
            RackKind::System => own.shelves.map(|shelves| shelves.count),
        };
        feeds.unwrap_or(self.feeds).max(1)
    }

    /// Those that remain when the side with the most of them fails. All, if that would leave none.
    pub(crate) fn live_feeds_of(&self, kind: RackKind) -> u8 {
        let feeds = self.feeds_of(kind);
        match feeds - feeds.div_ceil(self.feeds.max(1)) {
            0 => feeds,
            live => live,
        }
    }

    pub(crate) fn circuit_of(&self, kind: RackKind) -> Circuit {
        let own = &self.floor.distribution;
        let circuit = match kind {
            RackKind::Compute => None,
            RackKind::Support => own.support_circuit,
            RackKind::System => own.shelves.map(|shelves| shelves.circuit),
        };
        circuit.unwrap_or(self.feed)
    }

    /// Changes the circuit that this kind of rack uses, which may be the one that all share.
    pub(crate) fn set_circuit_of(&mut self, kind: RackKind, circuit: Circuit) {
        let own = &mut self.floor.distribution;
        match (kind, &mut own.support_circuit, &mut own.shelves) {
            (RackKind::Support, Some(support), _) => *support = circuit,
            (RackKind::System, _, Some(shelves)) => shelves.circuit = circuit,
            _ => (self.feed, self.pdu) = (circuit, None),
        }
    }

    /// Gives every kind of rack the circuit of [`Site::feed`].
    pub(crate) fn share_circuit(&mut self) {
        let own = &mut self.floor.distribution;
        (own.support_circuit, own.shelves) = (None, None);
    }
}
