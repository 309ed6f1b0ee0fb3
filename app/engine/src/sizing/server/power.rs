//! What a server draws: the vendor's maximum where there is one, otherwise built up from its parts.

use super::Server;
use crate::explain::{Figure, Tape};
use crate::project::{Amount, Assumption, Assumptions, RackKind, Site, Unit};
use rackwright_catalog::units::{Ratio, Volts, Watts};
use rackwright_catalog::{Build, Catalog, ChassisForm, GpuLink, GpuTopology, Part, Role};

/// Power at the wall.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Draw {
    pub idle: Figure,
    /// Sustained under a training load. Energy is costed on this.
    pub typical: Figure,
    /// Circuits and cooling are sized on this.
    pub maximum: Figure,
}

/// A server's load against its power supplies, on their output side.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Supply {
    pub load: Figure,
    /// The load with the margin that supplies should have.
    pub wanted: Figure,
    /// Of all supplies together.
    pub output: Figure,
    pub count: u32,
    /// How many must be live for full speed.
    pub needed: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Load {
    Idle,
    Typical,
    Maximum,
}

// For each GPU: half an NVSwitch, and half a PCIe switch with its retimers.
const LINK_SWITCH: Watts = Watts(50.0);
const PCIE_SWITCH: Watts = Watts(25.0);
// Measured: H100 and H200 idle at 10 and 11.5% of their limit.
const GPU_IDLE: Ratio = Ratio(0.11);
const HOST_IDLE: Ratio = Ratio(0.4);
// Fan power goes with the cube of speed, and fans seldom run above three quarters.
const FAN_LOAD: f64 = 0.4;
// Supplies are most efficient near half load, where redundant ones normally run.
const PART_LOAD_GAIN: f64 = 0.02;

fn with_optics(wall: Figure, optics: Option<&Figure>) -> Figure {
    match optics {
        Some(optics) => wall.tape().plus(optics.clone()).is(wall.label, Unit::Watts),
        None => wall,
    }
}

impl Server<'_> {
    fn gpu_draw(&self, load: Load, assumptions: &Assumptions) -> Option<Figure> {
        let (gpu, count) = self.gpus?;
        let each = match self
            .gpu_power()
            .filter(|limit| *limit < gpu.power && load != Load::Idle)
        {
            Some(limit) => Figure::entered("gpu-power-limit", limit),
            None => Figure::of_part("part-power", gpu.power, gpu.part, "power"),
        };
        let all = each.tape().times(Figure::entered("fitted", count));
        let all = match load {
            Load::Idle => all.times(Figure::assumed("idle-share", GPU_IDLE)),
            Load::Typical => all.times(assumptions.figure(Assumption::GpuLoad)),
            Load::Maximum => all,
        };
        Some(all.is("gpu-power", Unit::Watts))
    }

    /// Everything but the GPUs and the board, at full load.
    fn host_draw(&self) -> Figure {
        let parts = |part: &Part, field, each: Watts, count: u16| {
            Figure::of_part("part-power", each, part, field)
                .tape()
                .times(Figure::entered("fitted", count))
                .is("parts-power", Unit::Watts)
                .about_part(part)
        };
        let cpus = self.cpus.map(|(cpu, count)| match cpu.maximum_power {
            Some(peak) => parts(cpu.part, "maximum_power", peak, count),
            None => parts(cpu.part, "power", cpu.power, count),
        });
        let terms = (cpus.into_iter())
            .chain(
                self.dimms
                    .map(|(dimm, count)| parts(dimm.part, "power", dimm.power, count)),
            )
            .chain(
                self.nics
                    .iter()
                    .map(|(nic, set)| parts(nic.part, "power", nic.power, set.count)),
            )
            .chain(
                (self.drives.iter())
                    .map(|(drive, set)| parts(drive.part, "power", drive.power, set.count)),
            )
            .chain((0..self.missing).map(|_| Figure::missing("missing-part", Unit::Watts)));
        Figure::sum("host-power", Unit::Watts, terms)
    }

    fn switch_chips(&self) -> Option<Figure> {
        let (gpu, count) = self.gpus?;
        let each = match self.chassis.gpu_topology {
            GpuTopology::PcieDirect => return None,
            GpuTopology::Switched if gpu.link == GpuLink::NvlinkSwitched => {
                LINK_SWITCH + PCIE_SWITCH
            }
            _ => PCIE_SWITCH,
        };
        let all = Figure::assumed("switch-chips-each", each).tape();
        Some(
            all.times(Figure::entered("fitted", count))
                .is("switch-chips", Unit::Watts),
        )
    }

    /// What the supplies deliver. `host` is given, so that all loads share one figure of it.
    fn delivered(&self, load: Load, host: &Figure, assumptions: &Assumptions) -> Figure {
        let share = |share| host.tape().times(share).is("host-power", Unit::Watts);
        let host = match load {
            Load::Idle => share(Figure::assumed("idle-share", HOST_IDLE)),
            Load::Typical => share(assumptions.figure(Assumption::HostLoad)),
            Load::Maximum => host.clone(),
        };
        let chassis = &self.chassis;
        let board = Figure::of_part(
            "board-power",
            chassis.board_power,
            chassis.part,
            "board_power",
        );
        let terms = [
            self.gpu_draw(load, assumptions),
            Some(host),
            self.switch_chips(),
            Some(board),
        ];
        let parts = terms
            .into_iter()
            .flatten()
            .fold(Default::default(), Tape::plus);
        // A workstation's few slow fans are part of its board's figure.
        if chassis.role == Role::Workstation {
            return parts.is("supply-load", Unit::Watts);
        }
        let dense = matches!(
            chassis.gpu_topology,
            GpuTopology::Switched | GpuTopology::Mesh
        );
        let share = if dense {
            Assumption::DenseFanShare
        } else {
            Assumption::FanShare
        };
        let speed = if load == Load::Maximum { 1.0 } else { FAN_LOAD };
        let fans = assumptions.get(share) * speed * (1.0 - chassis.liquid_share.0);
        parts
            .times(Figure::assumed("fans", Amount::factor(1.0 + fans)))
            .is("supply-load", Unit::Watts)
    }

    fn at_wall(&self, load: Load, host: &Figure, assumptions: &Assumptions) -> Figure {
        let rated = self.chassis.supplies.efficiency.0;
        let (label, efficiency) = match load {
            Load::Idle => ("idle-each", rated),
            Load::Typical => ("typical-each", (rated + PART_LOAD_GAIN).min(1.0)),
            Load::Maximum => ("maximum-each", rated),
        };
        let efficiency = Figure::of_part(
            "supply-efficiency",
            Ratio(efficiency),
            self.chassis.part,
            "efficiency",
        );
        self.delivered(load, host, assumptions)
            .tape()
            .over(efficiency)
            .is(label, Unit::Watts)
    }

    /// `optics` are the modules in its ports, which a vendor's maximum already covers.
    pub fn draw(
        &self,
        optics: Option<&Figure>,
        parts: &Catalog,
        assumptions: &Assumptions,
    ) -> Draw {
        let host = self.host_draw();
        let modelled = |load| with_optics(self.at_wall(load, &host, assumptions), optics);
        let maximum =
            (self.vendor_maximum(parts, assumptions)).unwrap_or_else(|| modelled(Load::Maximum));
        let capped = |figure: Figure| {
            if figure.value() <= maximum.value() {
                return figure;
            }
            figure
                .tape()
                .at_most(maximum.clone())
                .is(figure.label, Unit::Watts)
        };
        Draw {
            idle: capped(modelled(Load::Idle)),
            typical: capped(modelled(Load::Typical)),
            maximum,
        }
    }

    /// As [`Server::draw`] gives it, for a third of the work.
    pub fn maximum_draw(
        &self,
        optics: Option<&Figure>,
        parts: &Catalog,
        assumptions: &Assumptions,
    ) -> Figure {
        (self.vendor_maximum(parts, assumptions))
            .unwrap_or_else(|| with_optics(self.modelled_maximum(assumptions), optics))
    }

    fn modelled_maximum(&self, assumptions: &Assumptions) -> Figure {
        self.at_wall(Load::Maximum, &self.host_draw(), assumptions)
    }

    /// This build's modelled maximum over that of the standard one, where they differ.
    fn against_standard(&self, parts: &Catalog, assumptions: &Assumptions) -> Option<Figure> {
        if *self.build == self.chassis.standard || self.missing > 0 {
            return None;
        }
        let modelled = |label, server: &Server<'_>| Figure {
            label,
            ..server.modelled_maximum(assumptions)
        };
        let standard = Server::new(self.chassis, &self.chassis.spec.standard, parts);
        Some(
            modelled("this-build", self)
                .tape()
                .over(modelled("standard-build", &standard))
                .is("lighter-build", Unit::Share),
        )
    }

    /// The rating covers the standard build. A lighter one takes its share of it, and a heavier one may outgrow it.
    fn vendor_maximum(&self, parts: &Catalog, assumptions: &Assumptions) -> Option<Figure> {
        let chassis = self.chassis;
        let rated = Figure::of_part(
            "vendor-maximum",
            chassis.maximum_power?,
            chassis.part,
            "maximum_power",
        );
        let outgrown = |floor: Option<Figure>, tape: Tape| match floor
            .filter(|floor| floor.value() > rated.value())
        {
            Some(floor) => tape.at_least(floor),
            None => tape,
        };
        let tape = match self.against_standard(parts, assumptions) {
            Some(share) if share.value() < 1.0 => rated.tape().times(share),
            Some(share) if share.value() > 1.0 => outgrown(
                Some(Figure {
                    label: "this-build",
                    ..self.modelled_maximum(assumptions)
                }),
                rated.tape(),
            ),
            // A GPU whose figures were edited is in the standard build too.
            _ => outgrown(self.gpu_draw(Load::Maximum, assumptions), rated.tape()),
        };
        Some(tape.is("maximum-each", Unit::Watts))
    }

    pub(crate) fn rack_kind(&self) -> RackKind {
        match (self.chassis.form, self.chassis.role) {
            (ChassisForm::RackScale, _) => RackKind::System,
            (_, Role::Storage | Role::Management) if self.gpus.is_none() => RackKind::Support,
            _ => RackKind::Compute,
        }
    }

    /// What each of its supplies is plugged into. A support server may stand in either kind of rack.
    pub(crate) fn input_volts(&self, site: &Site) -> Volts {
        let own = site.circuit_of(self.rack_kind()).supply_volts();
        match self.chassis.form {
            ChassisForm::Tower => site.outlet.supply_volts(),
            ChassisForm::RackScale => own,
            ChassisForm::Rack => own.min(site.feed.supply_volts()),
        }
    }

    /// On too low a voltage, supplies give only what the current of their inlets allows.
    pub(crate) fn low_line_output(&self, site: &Site) -> Option<Watts> {
        /// A C14 inlet's rating in North America and Japan, less the supply's losses.
        const LOW_LINE_AMPERES: f64 = 13.0;
        let (volts, supplies) = (self.input_volts(site), self.chassis.supplies);
        (volts < supplies.lowest_input).then(|| {
            Watts(volts.0 * LOW_LINE_AMPERES).min(supplies.output) * f64::from(supplies.needed)
        })
    }

    /// The supplies that stay live when a feed is lost, where it has several feeds and that is too few.
    pub(crate) fn supplies_left(&self, site: &Site, supply: &Supply) -> Option<u32> {
        let fed = site.feeds > 1
            && self.chassis.form != ChassisForm::Tower
            && supply.needed <= supply.count;
        let kind = self.rack_kind();
        let left = match site.floor.distribution.shelves {
            Some(shelves) if kind == RackKind::System && shelves.count > 1 => {
                supply.count * u32::from(site.live_feeds_of(kind)) / u32::from(shelves.count)
            }
            _ => supply.left_without_one_of(site.feeds_of(kind)),
        };
        (fed && left < supply.needed).then_some(left)
    }

    /// Whether it stops, and does not only slow down, with too few supplies.
    pub(crate) fn stops_with(&self, left: u32) -> bool {
        !self.chassis.supplies.throttles || left == 0
    }

    pub(super) fn supply(&self, assumptions: &Assumptions) -> Supply {
        let supplies = self.chassis.supplies;
        let host = self.host_draw();
        let load = self.delivered(Load::Maximum, &host, assumptions);
        let each = Figure::of_part(
            "supply-each",
            supplies.output,
            self.chassis.part,
            "supplies",
        );
        let by_load = (load.value() / supplies.output.0).ceil().max(1.0) as u32;
        // Where the vendor rates the whole system its own N+M stands, less what a GPU power limit saves.
        let by_vendor = self.chassis.maximum_power.map(|rated| {
            let unlimited = Build {
                gpu_power_limit: None,
                ..self.build.clone()
            };
            let full = Server {
                build: &unlimited,
                ..self.clone()
            }
            .delivered(Load::Maximum, &host, assumptions);
            let mut needed = f64::from(supplies.needed);
            // Power shelves are sold as N+N even where half of them give less than the rack's rating.
            if self.chassis.form == ChassisForm::RackScale {
                needed = needed.max(rated / supplies.output);
            }
            (needed * load.value() / full.value() - 1e-9)
                .ceil()
                .max(1.0) as u32
        });
        let wanted = if self.is_one_board() {
            load.tape()
        } else {
            load.tape()
                .times(assumptions.figure(Assumption::SupplyMargin))
        };
        Supply {
            wanted: wanted.is("supply-wanted", Unit::Watts),
            output: (each.tape().times(Figure::entered("fitted", supplies.count)))
                .is("supply-output", Unit::Watts),
            count: supplies.count.into(),
            needed: by_vendor.unwrap_or(by_load),
            load,
        }
    }
}

impl Supply {
    /// The supplies that stay live when the feed with the most cords is lost.
    pub(crate) fn left_without_one_of(&self, feeds: u8) -> u32 {
        self.count - self.count.div_ceil(feeds.max(1).into())
    }
}
