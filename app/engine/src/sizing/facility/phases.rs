//! A power cord sits on one phase, so a rack's load cannot always be divided by three.

use super::Feeding;
use super::power::site_figure;
use crate::explain::{Figure, exceeds};
use crate::project::{Amount, Project, Unit};
use rackwright_catalog::Phases;
use rackwright_catalog::units::Watts;

/// Like devices in one rack.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Corded {
    pub each: Watts,
    pub supplies: u8,
    pub count: u32,
}

impl Corded {
    /// On each of its cords that stay live when a feed is lost.
    fn on_a_cord(self, feeding: &Feeding) -> Watts {
        let lost = if feeding.has_spare() {
            self.supplies.div_ceil(feeding.feeds)
        } else {
            0
        };
        self.each / f64::from((self.supplies - lost).max(1))
    }

    fn on_a_feed(self, feeding: &Feeding) -> Watts {
        let share = self.each * f64::from(self.count) / f64::from(feeding.live);
        share.max(self.on_a_cord(feeding))
    }
}

/// The load on each phase of a live feed, heaviest first, when each cord in turn goes to the lightest phase.
fn spread(devices: impl Iterator<Item = Corded>, feeding: &Feeding) -> [Watts; 3] {
    /// Further cords of a kind go round the phases in threes, which spares placing each.
    const PLACED_SINGLY: f64 = 60.0;
    let mut cords: Vec<(f64, f64)> = devices
        .filter(|devices| devices.count > 0 && devices.each > Watts::ZERO)
        .map(|devices| (devices.on_a_cord(feeding).0, devices.on_a_feed(feeding).0))
        .collect();
    cords.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut phases = [0.0_f64; 3];
    for (cord, all) in cords {
        let rounds = ((all / cord - PLACED_SINGLY) / 3.0).floor().max(0.0);
        phases = phases.map(|load| load + rounds * cord);
        let left = all / cord - 3.0 * rounds;
        for placed in 0..left.ceil().min(PLACED_SINGLY + 3.0) as u32 {
            phases[2] += cord * (left - f64::from(placed)).min(1.0);
            phases.sort_by(|one, other| other.total_cmp(one));
        }
    }
    phases.map(Watts)
}

/// The load of which three balanced ones would draw the same current as the busiest line does.
fn busiest(devices: impl Iterator<Item = Corded>, feeding: &Feeding) -> Watts {
    let [first, second, _] = spread(devices, feeding).map(|load| load.0);
    let circuit = &feeding.circuit;
    // Between two lines, each line carries two of the loads, whose currents are 60 degrees apart.
    Watts(if circuit.supply_volts() == circuit.volts {
        ((first * first + first * second + second * second) / 3.0).sqrt()
    } else {
        first
    })
}

/// Whether no line of a feed is overloaded. Other limits judge a feed that has one phase.
pub(crate) fn fit(devices: impl Iterator<Item = Corded> + Clone, feeding: &Feeding) -> bool {
    if feeding.circuit.phases == Phases::One {
        return true;
    }
    let limit = feeding.feed.value() / 3.0;
    // No phase ends more than one cord above the mean, which settles most racks.
    let (all, cord) = (devices.clone()).fold((Watts::ZERO, Watts::ZERO), |(all, cord), devices| {
        (
            all + devices.on_a_feed(feeding),
            cord.max(devices.on_a_cord(feeding)),
        )
    });
    all.0 / 3.0 + cord.0 <= limit || !exceeds(busiest(devices, feeding).0, limit)
}

/// How many of `more` can join the others without overloading a line.
pub(crate) fn room(
    others: impl Iterator<Item = Corded> + Clone,
    more: Corded,
    feeding: &Feeding,
) -> u32 {
    let fits = |count: &u32| {
        fit(
            others.clone().chain([Corded {
                count: *count,
                ..more
            }]),
            feeding,
        )
    };
    (1..=more.count).rev().find(fits).unwrap_or(0)
}

/// The current in the busiest line. `None` where the feed has one phase, or the load divides evenly.
pub(crate) fn current(
    project: &Project,
    devices: impl Iterator<Item = Corded>,
    feeding: &Feeding,
    on_each_feed: &Figure,
) -> Option<Figure> {
    let circuit = &feeding.circuit;
    let load = (circuit.phases == Phases::Three).then(|| busiest(devices, feeding))?;
    let mean = on_each_feed.value() / 3.0;
    exceeds(load.0, mean).then(|| {
        let phase = (on_each_feed.tape().over(Figure::constant("phases", 3_u8)))
            .plus(Figure::derived("uneven-cords", load - Watts(mean)))
            .is("busiest-phase", Unit::Watts);
        (phase.tape())
            .over(site_figure(
                project,
                "phase-volts",
                circuit.volts / circuit.phase_factor(),
            ))
            .over(site_figure(
                project,
                "power-factor",
                Amount::factor(circuit.power_factor.0),
            ))
            .is("current", Unit::Amperes)
    })
}
