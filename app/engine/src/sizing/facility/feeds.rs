//! The feeds of one kind of rack, and what they give.

use super::power::{capacity, current, site_figure};
use crate::explain::Figure;
use crate::project::{Circuit, Project, RackKind, Unit};
use rackwright_catalog::{Catalog, PartId, Pdu, Typed};

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Feeding {
    pub circuit: Circuit,
    /// To each rack.
    pub feeds: u8,
    /// Those that remain when a side fails, or all if the rack has no spare.
    pub live: u8,
    /// The model on each feed. `None` where none suits it, and for a rack-scale system, which needs none.
    pub pdu: Option<PartId>,
    /// What one feed gives.
    pub feed: Figure,
    /// What the live feeds give.
    pub power: Figure,
    /// What each line of a feed may carry.
    pub amperes: Figure,
    /// On each feed.
    pub outlets: Option<u32>,
}

impl Feeding {
    pub(super) fn of(project: &Project, kind: RackKind) -> Self {
        let (site, parts) = (&project.site, &project.parts);
        let (circuit, feeds, live) = (
            site.circuit_of(kind),
            site.feeds_of(kind),
            site.live_feeds_of(kind),
        );
        let chosen = site.pdu.as_ref().filter(|_| circuit == site.feed);
        let pdu = match kind {
            RackKind::System => None,
            _ => (chosen.and_then(|id| parts.typed(id))).or_else(|| smallest_pdu(parts, &circuit)),
        };
        let feed = capacity(project, "feed-power", &circuit, pdu);
        let label = if live < feeds { "feeds-left" } else { "feeds" };
        Self {
            circuit,
            feeds,
            live,
            pdu: pdu.map(|pdu| pdu.part.id.clone()),
            power: (feed.tape().times(site_figure(project, label, live)))
                .is("rack-power-limit", Unit::Watts),
            amperes: current(project, &feed, &circuit),
            feed,
            outlets: pdu.map(|pdu| pdu.outlets.into()),
        }
    }

    pub fn has_spare(&self) -> bool {
        self.live < self.feeds
    }
}

/// The smallest that carries the whole feed.
fn smallest_pdu<'a>(parts: &'a Catalog, feed: &Circuit) -> Option<Typed<'a, Pdu>> {
    let suits = |pdu: &Typed<'_, Pdu>| {
        pdu.phases == feed.phases
            && pdu.current >= feed.amperes
            && (pdu.highest_input).is_none_or(|highest| !super::is_too_high(feed.volts, highest))
    };
    (parts.all::<Pdu>().filter(suits))
        .min_by_key(|pdu| (pdu.current.0 as u32, pdu.part.price.is_none()))
}
