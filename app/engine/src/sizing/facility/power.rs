//! Power: what the equipment draws, and what the circuits and the site can give.

use super::{Feeding, Protected, UpsReport, ups};
use crate::explain::{Figure, Tape};
use crate::project::{Amount, Assumption, Circuit, CoolingMethod, Project, RackKind, Unit};
use crate::sizing::{Device, Draw, GroupReport, Inventory, RackPlan};
use rackwright_catalog::units::{Kilograms, Metres};
use rackwright_catalog::{Basis, PartId, Pdu, Phases, Rack, Switch, Typed};

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PowerReport {
    /// Of all the equipment, at the wall.
    pub total: Draw,
    /// The maximum with cooling and losses: what to ask of the utility.
    pub facility: Figure,
    /// What a tower's circuit gives.
    pub outlet: Figure,
    pub rack: RackLimits,
    pub ups: Option<UpsReport>,
}

/// What one rack can take.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RackLimits {
    /// The model on each feed. `None` where none suits the feed.
    pub pdu: Option<PartId>,
    pub feed: Figure,
    /// With one feed lost, where there are several.
    pub power: Figure,
    pub air: Figure,
    /// `None` without direct liquid cooling.
    pub liquid: Option<Figure>,
    pub units: u32,
    pub width: Metres,
    pub depth: Metres,
    /// The rack's own weight.
    pub empty: Kilograms,
    /// Of the equipment: the lower of the rack's limit and what the floor leaves.
    pub load: Kilograms,
    /// On each feed.
    pub outlets: Option<u32>,
    /// The client's limit on the whole rack's draw.
    #[doc(hidden)]
    pub cap: Option<Figure>,
    /// For each kind of rack. The fields above repeat those of a GPU rack.
    feedings: [Feeding; 3],
}

impl RackLimits {
    #[doc(hidden)]
    pub fn feeding(&self, kind: RackKind) -> &Feeding {
        &self.feedings[kind as usize]
    }

    /// What both the feeds and the client allow.
    pub(crate) fn most_watts(&self, kind: RackKind) -> f64 {
        (self.cap.iter().map(Figure::value)).fold(self.feeding(kind).power.value(), f64::min)
    }
}

pub(crate) fn site_figure(
    project: &Project,
    label: &'static str,
    amount: impl Into<Amount>,
) -> Figure {
    Figure::input(
        label,
        amount,
        if project.site.assumed {
            Basis::Assumed
        } else {
            Basis::Entered
        },
    )
}

fn volts(project: &Project, circuit: &Circuit) -> Figure {
    match circuit.phases {
        Phases::One => site_figure(project, "volts", circuit.volts),
        Phases::Three => (site_figure(project, "line-volts", circuit.volts).tape())
            .times(Figure::constant(
                "root-three",
                Amount::factor(circuit.phase_factor()),
            ))
            .is("three-phase-volts", Unit::Volts),
    }
}

/// What a circuit gives continuously. Anything in series with it can only lower the current.
pub(super) fn capacity(
    project: &Project,
    label: &'static str,
    circuit: &Circuit,
    pdu: Option<Typed<'_, Pdu>>,
) -> Figure {
    let mut amperes = site_figure(project, "breaker", circuit.amperes).tape();
    if let Some(pdu) = pdu.filter(|pdu| pdu.current < circuit.amperes) {
        amperes = amperes.at_most(Figure::of_part(
            "pdu-current",
            pdu.current,
            pdu.part,
            "current",
        ));
    }
    (amperes.times(site_figure(project, "derating", circuit.derating)))
        .times(volts(project, circuit))
        .times(site_figure(
            project,
            "power-factor",
            Amount::factor(circuit.power_factor.0),
        ))
        .is(label, Unit::Watts)
}

/// The current in each line when a circuit carries `load`, with its phases balanced.
pub(crate) fn current(project: &Project, load: &Figure, circuit: &Circuit) -> Figure {
    (load.tape().over(volts(project, circuit)))
        .over(site_figure(
            project,
            "power-factor",
            Amount::factor(circuit.power_factor.0),
        ))
        .is("current", Unit::Amperes)
}

pub(crate) fn rack_limits(project: &Project) -> RackLimits {
    let (site, parts) = (&project.site, &project.parts);
    let feedings = RackKind::ALL.map(|kind| Feeding::of(project, kind));
    let [main, ..] = &feedings;
    // A project whose rack is missing gets a finding, and is packed as if into the most common one.
    let common = Rack {
        height: 42,
        width: Metres(0.6),
        depth: Metres(1.0),
        weight: Kilograms::ZERO,
        load_limit: Kilograms(1_000.0),
    };
    let rack = parts
        .typed::<Rack>(&site.rack)
        .map_or(&common, |rack| rack.spec);
    let cooling = &site.cooling;
    RackLimits {
        pdu: main.pdu.clone(),
        power: main.power.clone(),
        feed: main.feed.clone(),
        air: match cooling.air_per_rack {
            Some(limit) => site_figure(project, "rack-air-limit", limit),
            None => Figure::assumed("rack-air-limit", cooling.method.usual_air_limit()),
        },
        liquid: (cooling.method == CoolingMethod::DirectLiquid)
            .then(|| site_figure(project, "rack-liquid-limit", cooling.liquid_per_rack)),
        units: rack.height.into(),
        width: rack.width,
        depth: rack.depth,
        empty: rack.weight,
        load: (site.floor.load_limit).map_or(rack.load_limit, |floor| {
            rack.load_limit.min(floor - rack.weight)
        }),
        outlets: main.outlets,
        cap: (site.rack_cap()).map(|cap| Figure::entered("rack-cap", cap)),
        feedings,
    }
}

pub(crate) fn draw(device: &Device<'_>, optics: Option<&Figure>, project: &Project) -> Draw {
    match device {
        Device::Server(server) => server.draw(optics, &project.parts, &project.assumptions),
        Device::Switch(switch) => switch_draw(*switch, optics, project),
    }
}

pub(crate) fn maximum_draw(
    device: &Device<'_>,
    optics: Option<&Figure>,
    project: &Project,
) -> Figure {
    match device {
        Device::Server(server) => server.maximum_draw(optics, &project.parts, &project.assumptions),
        Device::Switch(switch) => switch_draw(*switch, optics, project).maximum,
    }
}

/// A switch draws much the same idle or busy, as its lanes and lasers are always on.
fn switch_draw(switch: Typed<'_, Switch>, optics: Option<&Figure>, project: &Project) -> Draw {
    let base = match switch.power {
        Some(power) => Figure::of_part("switch-power", power, switch.part, "power"),
        None => Figure::missing("switch-power", Unit::Watts).about_part(switch.part),
    };
    let with_optics = |tape: Tape, label| {
        optics
            .cloned()
            .into_iter()
            .fold(tape, Tape::plus)
            .is(label, Unit::Watts)
    };
    let typical = with_optics(base.tape(), "typical-each");
    let maximum = match switch
        .maximum_power
        .filter(|maximum| maximum.0 >= typical.value())
    {
        Some(rated) => (Figure::of_part("vendor-maximum", rated, switch.part, "maximum_power")
            .tape())
        .is("maximum-each", Unit::Watts),
        None => with_optics(
            base.tape()
                .times(project.assumptions.figure(Assumption::SwitchPeak)),
            "maximum-each",
        ),
    };
    Draw {
        idle: Figure {
            label: "idle-each",
            ..typical.clone()
        },
        typical,
        maximum,
    }
}

pub(crate) fn power(
    inventory: &Inventory<'_>,
    groups: &[GroupReport],
    racks: &RackPlan,
    rack: RackLimits,
) -> PowerReport {
    let project = inventory.project;
    let left_out =
        inventory.design.groups.iter().filter(|group| {
            group.count_in(inventory.phase) > 0 && inventory.get(group.id).is_none()
        });
    let total = |label, each: fn(&Draw) -> &Figure| {
        let unknown = left_out.clone().map(|group| {
            Figure::missing("missing-part", Unit::Watts).with_unknown(group.count.into())
        });
        Figure::sum(
            label,
            Unit::Watts,
            groups
                .iter()
                .map(|group| group.total(each(&group.draw)))
                .chain(unknown)
                .chain(inventory.unbuilt(Unit::Watts)),
        )
    };
    let total = Draw {
        idle: total("idle-power", |draw| &draw.idle),
        typical: total("typical-power", |draw| &draw.typical),
        maximum: total("maximum-power", |draw| &draw.maximum),
    };
    PowerReport {
        facility: (total.maximum.tape().times(site_figure(
            project,
            "pue",
            Amount::factor(project.site.pue.0),
        )))
        .is("facility-power", Unit::Watts),
        outlet: capacity(project, "outlet-power", &project.site.outlet, None),
        ups: project.site.ups.as_ref().and_then(|plan| {
            let protected = Protected {
                inventory,
                groups,
                racks,
                load: &total.maximum,
            };
            ups(&protected, plan, project.parts.typed(&plan.part)?)
        }),
        rack,
        total,
    }
}
