//! The UPS: modules that share an output on each side, or plug-in units that each carry their own devices.

use super::power::site_figure;
use super::sides::side_load;
use crate::explain::{Figure, exceeds};
use crate::project::{Amount, Assumption, Limits, Unit, UpsPlan, UpsScheme};
use crate::sizing::{GroupReport, Inventory, RackPlan};
use rackwright_catalog::units::{Ratio, Seconds, VoltAmperes, Watts};
use rackwright_catalog::{PartId, Typed, Ups};

/// Its figures are those of one side without its spare modules, or of the fullest plug-in unit.
#[derive(Debug, Clone, PartialEq)]
pub struct UpsReport {
    pub part: PartId,
    /// On all sides, with the spares.
    pub units: u32,
    /// The fewest that carry the load, and the fewest that also last long enough.
    pub units_for_load: u32,
    pub(crate) units_for_runtime: u32,
    /// Both with the margin.
    pub power_needed: Figure,
    pub apparent_needed: Figure,
    pub power: Figure,
    pub apparent_power: Figure,
    pub battery_needed: Figure,
    /// An estimate: batteries yield less when drained fast. With part of the load unknown, it is an upper limit.
    pub runtime: Figure,
    #[doc(hidden)]
    pub sides: u8,
    /// On each side.
    #[doc(hidden)]
    pub spares: u32,
    /// The separate outputs of each side, since only so many units can share one.
    #[doc(hidden)]
    pub outputs: u32,
    #[doc(hidden)]
    pub plug_in: bool,
    /// Whether enough units of this model would do. One device may be too much for any plug-in unit.
    pub(crate) can_suffice: bool,
}

/// What a UPS stands in front of.
pub(crate) struct Protected<'a> {
    pub inventory: &'a Inventory<'a>,
    pub groups: &'a [GroupReport],
    pub racks: &'a RackPlan,
    pub load: &'a Figure,
}

/// How many units can share an output. Unless the part says, a small one is taken to be plug-in.
fn parallel(ups: &Ups) -> u32 {
    const LARGEST_PLUG_IN: VoltAmperes = VoltAmperes(6_000.0);
    let usual = if ups.apparent_power <= LARGEST_PLUG_IN {
        1
    } else {
        4
    };
    ups.parallel.unwrap_or(usual).max(1).into()
}

/// The draw of each kind of device and their number, heaviest first.
struct Devices(Vec<(Watts, u32)>);

impl Devices {
    fn of(groups: &[GroupReport]) -> Self {
        let mut all: Vec<_> = (groups.iter())
            .map(|group| (Watts(group.draw.maximum.value()), group.count))
            .filter(|(each, count)| *each > Watts::ZERO && *count > 0)
            .collect();
        all.sort_by(|one, other| other.0.0.total_cmp(&one.0.0));
        Self(all)
    }

    fn heaviest(&self) -> Watts {
        self.0.first().map_or(Watts::ZERO, |(each, _)| *each)
    }

    /// Fills one unit after another up to `limit`, and returns their number and the load of the fullest.
    /// A device above the limit gets a unit to itself.
    fn plugged(&self, limit: Watts) -> (u32, Watts) {
        let (mut units, mut last, mut fullest) = (0_u32, Watts(f64::INFINITY), Watts::ZERO);
        for &(each, count) in &self.0 {
            let room = |load: Watts| ((limit - load) / each + 1e-9) as u32;
            let joining = room(last).min(count);
            if joining > 0 {
                last += each * joining.into();
                fullest = fullest.max(last);
            }
            let (left, on_each) = (count - joining, room(Watts::ZERO).max(1));
            if left > 0 {
                units = units.saturating_add(left.div_ceil(on_each));
                fullest = fullest.max(each * on_each.min(left).into());
                last = each * ((left - 1) % on_each + 1).into();
            }
        }
        (units.max(1), fullest)
    }

    /// The load of the fullest of so many units, with the devices spread to keep it low.
    fn fullest_of(&self, units: u32, all: Watts) -> Watts {
        let (mut low, mut high) = (Watts::ZERO, all);
        for _ in 0..48 {
            let middle = (low + high) / 2.0;
            *(if self.plugged(middle).0 <= units {
                &mut high
            } else {
                &mut low
            }) = middle;
        }
        self.plugged(high).1
    }
}

pub(crate) fn ups(
    protected: &Protected<'_>,
    plan: &UpsPlan,
    ups: Typed<'_, Ups>,
) -> Option<UpsReport> {
    /// What modules may carry after a failure. The failure is already allowed for, so this replaces the margin.
    const LOADING: Ratio = Ratio(0.85);
    let (project, all) = (protected.inventory.project, protected.load);
    let (site, assumed) = (&project.site, |key| project.assumptions.figure(key));
    if all.value() == 0.0 {
        return None;
    }
    let (scheme, parallel) = (site.floor.distribution.ups, parallel(&ups));
    let plug_in = parallel == 1;
    let sides = if scheme == UpsScheme::SpareSide {
        site.feeds.max(1)
    } else {
        1
    };
    let has_spare = scheme == UpsScheme::SpareModule && !plug_in;
    let circuit = if protected.inventory.has_racks() {
        &site.feed
    } else {
        &site.outlet
    };
    let per_hour = || Figure::constant("seconds-per-hour", Seconds::HOUR.0 as u32);
    let needs = |load: &Figure| {
        let (power, apparent) = if has_spare || (sides > 1 && !plug_in) {
            (
                load.tape().over(Figure::assumed("ups-loading", LOADING)),
                load.tape(),
            )
        } else {
            let with_margin = || load.tape().times(assumed(Assumption::UpsMargin));
            (with_margin(), with_margin())
        };
        let factor = site_figure(
            project,
            "power-factor",
            Amount::factor(circuit.power_factor.0),
        );
        let battery = (load
            .tape()
            .times(Figure::entered("ups-runtime-wanted", plan.runtime)))
        .over(per_hour())
        .over(assumed(Assumption::InverterEfficiency))
        .over(assumed(Assumption::DischargeDepth));
        [
            power.is("ups-power-needed", Unit::Watts),
            apparent
                .over(factor)
                .is("ups-apparent-needed", Unit::VoltAmperes),
            battery.is("ups-battery-needed", Unit::WattHours),
        ]
    };
    let side = if sides > 1 && !plug_in {
        side_load(site, protected.racks, all)
    } else {
        all.clone()
    };
    // How many units the side's load would fill, if it could be divided at will.
    let [power, apparent, battery] = needs(&side).map(|need| need.value());
    let by_load = (power / ups.power.0).max(apparent / ups.apparent_power.0);
    let by_runtime = by_load.max(battery / ups.battery.0);
    let devices = Devices::of(if plug_in { protected.groups } else { &[] });
    let one_carries = |filled: f64| Watts(side.value() / filled);
    let units_for = |filled: f64| {
        let working = if plug_in {
            devices.plugged(one_carries(filled)).0
        } else {
            filled.ceil() as u32
        };
        let working = working.clamp(1, Limits::DEVICES);
        let spares = if has_spare {
            working.div_ceil(parallel - 1)
        } else {
            0
        };
        ((working + spares) * u32::from(sides)).min(Limits::DEVICES)
    };
    let units = plan.units.unwrap_or(units_for(by_runtime));
    let on_side = units / u32::from(sides);
    let outputs = on_side.div_ceil(parallel);
    let spares = if has_spare { outputs } else { 0 };
    let sharing = if plug_in {
        on_side.min(1)
    } else {
        on_side - spares
    };
    let load = if plug_in && on_side > 1 {
        let fullest = devices.fullest_of(on_side, Watts(all.value()));
        Figure::derived("fullest-ups", fullest).with_unknown(all.unknown)
    } else {
        side.clone()
    };
    let together = |label, each: Amount, field| {
        (Figure::of_part(label, each, ups.part, field).tape())
            .times(Figure::derived("ups-sharing", sharing))
    };
    let [power_needed, apparent_needed, battery_needed] = needs(&load);
    Some(UpsReport {
        part: ups.part.id.clone(),
        units,
        units_for_load: units_for(by_load),
        units_for_runtime: units_for(by_runtime),
        power: together("ups-rating", ups.power.into(), "power").is("ups-power", Unit::Watts),
        apparent_power: together("ups-rating", ups.apparent_power.into(), "apparent_power")
            .is("ups-power", Unit::VoltAmperes),
        runtime: together("ups-battery", ups.battery.into(), "battery")
            .times(assumed(Assumption::InverterEfficiency))
            .times(assumed(Assumption::DischargeDepth))
            .over(load)
            .times(per_hour())
            .is("ups-runtime", Unit::Seconds),
        power_needed,
        apparent_needed,
        battery_needed,
        sides,
        spares,
        outputs,
        plug_in,
        can_suffice: !exceeds(devices.heaviest().0, one_carries(by_runtime).0)
            && units_for(by_runtime) < Limits::DEVICES
            && !(plug_in && scheme == UpsScheme::SpareModule),
    })
}
