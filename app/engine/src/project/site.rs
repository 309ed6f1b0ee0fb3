//! The room: its circuits, cooling and floor.

use super::distribution::{Distribution, is_default};
use rackwright_catalog::units::{
    Amperes, Celsius, Kelvin, Kilograms, Metres, Ratio, Seconds, VoltAmperes, Volts, Watts,
};
use rackwright_catalog::{PartId, Phases};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    /// True until somebody describes the client's room. Until then it is chosen to suit the servers.
    pub assumed: bool,
    /// The circuit that each tower has to itself.
    pub outlet: Circuit,
    /// Each feed of each rack.
    pub feed: Circuit,
    pub feeds: u8,
    pub rack: PartId,
    /// `None` takes the smallest that carries a whole feed.
    pub pdu: Option<PartId>,
    pub ups: Option<UpsPlan>,
    pub power_cap: Option<Watts>,
    /// Whether the cap covers cooling and losses too, and not only the equipment.
    pub cap_includes_facility: bool,
    pub pue: Ratio,
    pub cooling: Cooling,
    pub floor: Floor,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circuit {
    pub phases: Phases,
    /// Line to line where there are three phases.
    pub volts: Volts,
    pub amperes: Amperes,
    /// The share of the breaker that a continuous load may use.
    pub derating: Ratio,
    pub power_factor: Ratio,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Brazil,
    Europe,
    NorthAmerica,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct CircuitPreset {
    pub region: Region,
    /// A wall outlet, not a rack feed.
    pub outlet: bool,
    pub circuit: Circuit,
}

impl Circuit {
    /// NVIDIA's planning figure for racks.
    const RACK_POWER_FACTOR: f64 = 0.95;

    /// North America's limit on a continuous load.
    pub(crate) const CONTINUOUS: Ratio = Ratio(0.8);

    /// A rack feed. North American voltages and breaker sizes get that code's 80% limit on continuous load.
    pub fn feed(phases: Phases, volts: Volts, amperes: Amperes) -> Self {
        let north_american = Self::is_north_american(volts, amperes)
            || [15.0, 20.0, 30.0, 50.0, 60.0, 100.0].contains(&amperes.0);
        let derating = if north_american {
            Self::CONTINUOUS
        } else {
            Ratio(1.0)
        };
        Self {
            phases,
            volts,
            amperes,
            derating,
            power_factor: Ratio(Self::RACK_POWER_FACTOR),
        }
    }

    /// Whether the voltage is one of North America's. Britain, India and Australia share 240 V and 415 V with it,
    /// and there an IEC plug's rating tells them apart.
    pub(crate) fn is_north_american(volts: Volts, amperes: Amperes) -> bool {
        match volts.0.round() as u32 {
            110..=125 | 208 | 277 | 347 | 460..=600 => true,
            240 | 415 | 416 => ![10.0, 13.0, 16.0, 32.0, 63.0, 125.0].contains(&amperes.0),
            _ => false,
        }
    }

    /// The most that the power factor may be. The planning figure is cautious, since loaded supplies come close to one.
    pub(crate) fn best_power_factor(&self) -> Ratio {
        match self.power_factor {
            Ratio(Self::RACK_POWER_FACTOR) => Ratio(1.0),
            entered => entered,
        }
    }

    pub fn presets() -> impl Iterator<Item = CircuitPreset> {
        use Phases::{One, Three};
        use Region::{Brazil, Europe, NorthAmerica};
        const OUTLETS: [(Region, f64, f64); 9] = [
            (Brazil, 127.0, 10.0),
            (Brazil, 127.0, 20.0),
            (Brazil, 220.0, 10.0),
            (Brazil, 220.0, 20.0),
            (Europe, 230.0, 13.0),
            (Europe, 230.0, 16.0),
            (NorthAmerica, 120.0, 15.0),
            (NorthAmerica, 120.0, 20.0),
            (NorthAmerica, 240.0, 20.0),
        ];
        const FEEDS: [(Region, Phases, f64, f64); 15] = [
            (Brazil, One, 220.0, 32.0),
            (Brazil, Three, 220.0, 63.0),
            (Brazil, Three, 380.0, 32.0),
            (Brazil, Three, 380.0, 63.0),
            (Europe, One, 230.0, 32.0),
            (Europe, One, 230.0, 63.0),
            (Europe, Three, 400.0, 32.0),
            (Europe, Three, 400.0, 63.0),
            (Europe, Three, 400.0, 125.0),
            (Europe, Three, 400.0, 250.0),
            (NorthAmerica, One, 208.0, 30.0),
            (NorthAmerica, Three, 208.0, 30.0),
            (NorthAmerica, Three, 208.0, 60.0),
            (NorthAmerica, Three, 415.0, 60.0),
            (NorthAmerica, Three, 415.0, 100.0),
        ];
        let outlets = OUTLETS.map(|(region, volts, amperes)| (region, One, volts, amperes, true));
        let feeds = FEEDS.map(|(region, phases, volts, amps)| (region, phases, volts, amps, false));
        outlets
            .into_iter()
            .chain(feeds)
            .map(|(region, phases, volts, amperes, outlet)| {
                let circuit = Self {
                    phases,
                    volts: Volts(volts),
                    amperes: Amperes(amperes),
                    derating: Ratio(if region == NorthAmerica { 0.8 } else { 1.0 }),
                    power_factor: Ratio(if outlet { 1.0 } else { Self::RACK_POWER_FACTOR }),
                };
                CircuitPreset {
                    region,
                    outlet,
                    circuit,
                }
            })
    }

    pub(crate) fn phase_factor(&self) -> f64 {
        match self.phases {
            Phases::One => 1.0,
            Phases::Three => 3.0_f64.sqrt(),
        }
    }

    /// What a continuous load may draw.
    pub fn apparent_power(&self) -> VoltAmperes {
        VoltAmperes(self.phase_factor() * self.volts.0 * self.amperes.0 * self.derating.0)
    }

    pub fn power(&self) -> Watts {
        Watts(self.apparent_power().0 * self.power_factor.0)
    }

    /// What a supply sees. Above 300 V between lines, equipment is wired from line to neutral.
    pub(crate) fn supply_volts(&self) -> Volts {
        if self.volts > Volts(300.0) {
            self.volts / self.phase_factor()
        } else {
            self.volts
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpsPlan {
    pub part: PartId,
    /// `None` buys as many as the load and the runtime need.
    pub units: Option<u32>,
    /// How long the load must run on batteries.
    pub runtime: Seconds,
}

impl UpsPlan {
    pub fn of(part: PartId) -> Self {
        Self {
            part,
            units: None,
            runtime: Seconds::MINUTE * 10.0,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Cooling {
    pub method: CoolingMethod,
    /// The heat that the room takes from one rack's air. `None` uses the method's usual limit.
    pub air_per_rack: Option<Watts>,
    /// The heat that direct liquid cooling takes from one rack.
    pub liquid_per_rack: Watts,
    /// The heat that the whole room's air conditioning removes.
    pub room: Option<Watts>,
    pub air_rise: Kelvin,
    pub coolant_rise: Kelvin,
    /// The share of propylene glycol in the coolant.
    pub glycol: Ratio,
    /// `None` takes the cheapest set that carries the load.
    pub coolant_unit: Option<PartId>,
    pub coolant_units: Option<u32>,
    /// The share of all heat that the client requires to leave through coolant.
    pub required_liquid_share: Option<Ratio>,
    pub inlet: Celsius,
    pub altitude: Metres,
    /// The most that one rack may draw, however it is cooled. Read it through [`Site::rack_cap`].
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub whole_rack: Option<Watts>,
    /// Of the coolant that enters the racks. Where it is given, the flow follows it and not `coolant_rise`.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coolant_supply: Option<Celsius>,
    /// Whether each loop has one coolant unit more than it needs.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "is_default")]
    pub spare_coolant_unit: bool,
    /// `None` puts all the racks of a building on one loop.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub racks_per_loop: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum CoolingMethod {
    RoomAir,
    Containment,
    PassiveRearDoor,
    ActiveRearDoor,
    /// Cold plates, with contained air for the rest.
    DirectLiquid,
}

impl CoolingMethod {
    pub const ALL: [Self; 5] = [
        Self::RoomAir,
        Self::Containment,
        Self::PassiveRearDoor,
        Self::ActiveRearDoor,
        Self::DirectLiquid,
    ];

    /// What the method usually takes from one rack's air. No standard fixes these.
    pub fn usual_air_limit(self) -> Watts {
        Watts(match self {
            Self::RoomAir => 15_000.0,
            Self::Containment | Self::DirectLiquid => 41_000.0,
            Self::PassiveRearDoor => 50_000.0,
            Self::ActiveRearDoor => 75_000.0,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Floor {
    pub racks_per_row: u32,
    /// From one row to the next: a rack's depth and an aisle.
    pub row_pitch: Metres,
    /// From a device up to the cable tray, at each end.
    pub tray_rise: Metres,
    pub slack: Metres,
    /// What the floor carries under one rack.
    pub load_limit: Option<Kilograms>,
    /// What the lift carries.
    pub lift_limit: Option<Kilograms>,
    /// The most racks that the room holds.
    pub rack_limit: Option<u32>,
    /// `None` keeps all the racks in one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub buildings: Option<Buildings>,
    /// The busways over the rows, and what stands behind them.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "is_default")]
    pub distribution: Distribution,
}

impl Default for Site {
    fn default() -> Self {
        Self {
            assumed: true,
            outlet: Circuit {
                power_factor: Ratio(1.0),
                ..Circuit::feed(Phases::One, Volts(230.0), Amperes(16.0))
            },
            feed: Circuit::feed(Phases::One, Volts(230.0), Amperes(32.0)),
            feeds: 2,
            rack: "rack-42u".into(),
            pdu: None,
            ups: None,
            power_cap: None,
            cap_includes_facility: false,
            pue: Ratio(1.4),
            cooling: Cooling {
                method: CoolingMethod::RoomAir,
                air_per_rack: None,
                liquid_per_rack: Watts(132_000.0),
                room: None,
                air_rise: Kelvin(15.0),
                coolant_rise: Kelvin(10.0),
                glycol: Ratio(0.25),
                coolant_unit: None,
                coolant_units: None,
                required_liquid_share: None,
                inlet: Celsius(24.0),
                altitude: Metres::ZERO,
                whole_rack: None,
                coolant_supply: None,
                spare_coolant_unit: true,
                racks_per_loop: Some(16),
            },
            floor: Floor {
                racks_per_row: 16,
                row_pitch: Metres(2.4),
                tray_rise: Metres(1.5),
                slack: Metres(1.0),
                load_limit: None,
                lift_limit: None,
                rack_limit: None,
                buildings: None,
                distribution: Distribution::usual(),
            },
        }
    }
}

impl Site {
    /// Only a room that is described with liquid cooling tells a rack's air from the whole rack.
    pub(super) fn has_own_air_limit(&self) -> bool {
        !self.assumed && self.cooling.method == CoolingMethod::DirectLiquid
    }

    /// The most that one rack may draw.
    #[doc(hidden)]
    pub fn rack_cap(&self) -> Option<Watts> {
        let air = (self.cooling.air_per_rack).filter(|_| !self.has_own_air_limit());
        self.cooling.whole_rack.or(air)
    }

    /// Takes the user's description of the room. A limit that held for the whole rack survives a liquid loop.
    pub(crate) fn describe(&mut self, room: &Self) {
        let (old, new) = (&self.cooling, &room.cooling);
        let untouched = (old.air_per_rack, old.whole_rack) == (new.air_per_rack, new.whole_rack);
        let cap = self.rack_cap().filter(|_| untouched);
        self.clone_from(room);
        self.assumed = false;
        if self.rack_cap().is_none() {
            self.cooling.whole_rack = cap;
        }
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = &PartId> {
        let chosen = [
            self.pdu.as_ref(),
            self.cooling.coolant_unit.as_ref(),
            Some(&self.rack),
        ];
        chosen
            .into_iter()
            .flatten()
            .chain(self.ups.as_ref().map(|ups| &ups.part))
    }
}

/// Buildings in a line, which share the racks about evenly.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Buildings {
    pub count: u32,
    /// Along the cables' route, from each to the next.
    pub apart: Metres,
}
