//! Which side each feed comes from, and what a side carries when another has failed.

use crate::explain::{Figure, exceeds};
use crate::project::{Limits, RackKind, Site, Unit};
use crate::sizing::{RackClass, RackPlan};
use rackwright_catalog::units::Watts;

const MOST: usize = Limits::FEEDS as usize;

impl RackPlan {
    /// Each rack's place and class, and the side of each of its feeds. Racks with fewer feeds than there are sides
    /// take turns, so that every pair of sides shares about as many of them.
    #[doc(hidden)]
    pub fn fed<'a>(
        &'a self,
        site: &'a Site,
    ) -> impl Iterator<Item = (u32, &'a RackClass, impl Iterator<Item = u8> + Clone)> {
        let sides = u32::from(site.feeds.clamp(1, Limits::FEEDS));
        let mut turns = [0_u32; RackKind::ALL.len()];
        (0..).zip(&self.places).filter_map(move |(place, rack)| {
            let class = self.classes.get(rack.class? as usize)?;
            let feeds = u32::from(site.feeds_of(class.kind));
            let turn = turns[class.kind as usize];
            turns[class.kind as usize] += u32::from(feeds % sides != 0);
            let step = if feeds == 2 && sides > 2 {
                1 + turn / sides % (sides - 1)
            } else {
                1
            };
            let of_feeds = (0..feeds).map(move |feed| ((turn + feed * step) % sides) as u8);
            Some((place, class, of_feeds))
        })
    }
}

/// What each side carries, for each side that may fail.
#[derive(Clone, Default)]
pub(super) struct SideLoads([[Watts; MOST]; MOST]);

impl SideLoads {
    pub fn add(&mut self, load: Watts, feeds: impl Iterator<Item = u8> + Clone, sides: u8) {
        for (failed, loads) in (0..sides).zip(&mut self.0) {
            let live = feeds.clone().filter(|side| *side != failed || sides == 1);
            let each = load / live.clone().count() as f64;
            live.for_each(|side| loads[usize::from(side)] += each);
        }
    }

    pub fn worst(&self) -> Watts {
        self.0
            .iter()
            .flatten()
            .copied()
            .fold(Watts::ZERO, Watts::max)
    }
}

/// An even share of `all` among the sides that remain, and what the racks' feeds put on the worst side beyond it.
pub(super) fn after_failure(label: &'static str, all: &Figure, sides: u8, worst: Watts) -> Figure {
    let mut tape = all.tape();
    let live = sides.saturating_sub(1).max(1);
    if sides > 1 {
        tape = tape.over(Figure::derived("sides-left", live));
    }
    let even = Watts(all.value()) / f64::from(live);
    if exceeds(worst.0, even.0) {
        tape = tape.plus(Figure::derived("uneven-sides", worst - even));
    }
    tape.is(label, Unit::Watts)
}

/// The most that one side carries. Whatever stands outside the racks may all be on that side.
pub(super) fn side_load(site: &Site, racks: &RackPlan, all: &Figure) -> Figure {
    let (mut loads, mut racked) = (SideLoads::default(), Watts::ZERO);
    for (_, class, feeds) in racks.fed(site) {
        loads.add(Watts(class.maximum.value()), feeds, site.feeds);
        racked += Watts(class.maximum.value());
    }
    let loose = (Watts(all.value()) - racked).max(Watts::ZERO);
    after_failure("side-load", all, site.feeds, loads.worst() + loose)
}
