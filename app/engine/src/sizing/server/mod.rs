//! One server: its parts looked up, and what follows from them.

mod fit;
mod limit;
mod pcie;
mod power;

pub use fit::Slots;
pub use pcie::{NicPath, Pcie, ScaleUp, ScaleUpKind};
pub use power::{Draw, Supply};

use crate::explain::Figure;
use crate::project::{Amount, Assumption, Assumptions, NetworkRole, Unit};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Kilograms, Watts};
use rackwright_catalog::{
    Build, Catalog, Chassis, Cpu, Dimm, DimmKind, Drive, Drives, Fitted, Gpu, GpuForm, Network,
    Nic, Nics, Part, Raid, SpecKind, StorageTier, Typed,
};

/// A build with its parts looked up. Parts that the project lacks are left out.
#[derive(Debug, Clone)]
pub(crate) struct Server<'a> {
    pub chassis: Typed<'a, Chassis>,
    pub build: &'a Build,
    pub cpus: Option<(Typed<'a, Cpu>, u16)>,
    pub gpus: Option<(Typed<'a, Gpu>, u16)>,
    pub dimms: Option<(Typed<'a, Dimm>, u16)>,
    pub nics: Vec<(Typed<'a, Nic>, &'a Nics)>,
    pub drives: Vec<(Typed<'a, Drive>, &'a Drives)>,
    /// How many kinds of part could not be looked up.
    pub missing: u64,
    /// Whether its storage adapters give half their ports to the in-band network, as a DGX's do.
    pub divides_ports: bool,
}

/// What one server of a group comes to.
#[derive(Debug, Clone, PartialEq)]
pub struct ServerReport {
    pub build: Build,
    pub gpus: u32,
    pub cores: u32,
    /// Hosts in the chassis: the trays of a rack-scale system, otherwise one.
    pub nodes: u32,
    /// Whether its GPUs have their own network ports, and so need no compute adapters.
    pub own_ports: bool,
    pub slots: Slots,
    /// All its GPUs' memory, as the driver reports it.
    pub vram: Figure,
    pub ram: Figure,
    /// The RAM that the rule of thumb asks for.
    pub ram_wanted: Figure,
    /// Memory channels with a module in them, and channels in all. Unknown for soldered memory.
    pub channels: Option<(u32, u32)>,
    pub memory_bandwidth: GigabytesPerSecond,
    pub supply: Supply,
    pub pcie: Pcie,
    pub scale_up: Option<ScaleUp>,
    pub(crate) volumes: Vec<Volume>,
}

/// One set of like drives in one server.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Volume {
    pub tier: StorageTier,
    pub raid: Raid,
    pub raw: Bytes,
    pub usable: Bytes,
    pub read: GigabytesPerSecond,
    pub write: GigabytesPerSecond,
}

impl<'a> Server<'a> {
    // Vendors that weigh an empty chassis leave these out.
    const GPU_CARD: Kilograms = Kilograms(1.4);
    const GPU_MODULE: Kilograms = Kilograms(3.5);
    const DISK: Kilograms = Kilograms(0.7);
    const SMALL_PART: Kilograms = Kilograms(0.1);

    pub fn new(chassis: Typed<'a, Chassis>, build: &'a Build, parts: &'a Catalog) -> Self {
        fn look_up<'a, T: SpecKind>(
            fitted: &Option<Fitted>,
            parts: &'a Catalog,
        ) -> Option<(Typed<'a, T>, u16)> {
            let fitted = fitted.as_ref()?;
            Some((parts.typed(&fitted.part)?, fitted.count))
        }
        let mut server = Self {
            chassis,
            build,
            cpus: look_up(&build.cpus, parts),
            gpus: look_up(&build.gpus, parts),
            dimms: look_up(&build.dimms, parts),
            nics: (build.nics.iter())
                .filter_map(|nics| Some((parts.typed(&nics.part)?, nics)))
                .collect(),
            drives: (build.drives.iter())
                .filter_map(|drives| Some((parts.typed(&drives.part)?, drives)))
                .collect(),
            missing: 0,
            divides_ports: false,
        };
        server.missing = (build.parts().count() - server.parts().count()) as u64;
        server
    }

    pub fn parts(&self) -> impl Iterator<Item = (&'a Part, u16)> {
        let singles = [
            self.gpus.map(|(gpu, count)| (gpu.part, count)),
            self.cpus.map(|(cpu, count)| (cpu.part, count)),
            self.dimms.map(|(dimm, count)| (dimm.part, count)),
        ];
        (singles.into_iter().flatten())
            .chain(self.nics.iter().map(|(nic, set)| (nic.part, set.count)))
            .chain(
                self.drives
                    .iter()
                    .map(|(drive, set)| (drive.part, set.count)),
            )
    }

    pub fn gpu_count(&self) -> u16 {
        self.gpus.map_or(0, |(_, count)| count)
    }

    pub(crate) fn cpu_count(&self) -> u16 {
        self.cpus.map_or(0, |(_, count)| count)
    }

    pub fn nodes(&self) -> u16 {
        self.chassis.nodes.max(1).into()
    }

    pub fn cores(&self) -> u32 {
        self.cpus
            .map_or(0, |(cpu, count)| u32::from(cpu.cores) * u32::from(count))
    }

    pub fn nics_on(&self, network: Network) -> Option<(Typed<'a, Nic>, &'a Nics)> {
        self.nics
            .iter()
            .copied()
            .find(|(_, set)| set.network == network)
    }

    /// The adapters whose ports a network takes.
    pub(crate) fn nics_for(&self, role: NetworkRole) -> Option<(Typed<'a, Nic>, &'a Nics)> {
        match role {
            NetworkRole::OutOfBand => None,
            NetworkRole::InBand => self
                .nics_on(Network::Management)
                .or(self.nics_on(Network::Storage)),
            role => self.nics_on(role.network()),
        }
    }

    /// The gigabit ports of one node's management controllers.
    pub(crate) fn controllers(&self) -> u16 {
        let cards = self.nics.iter().filter(|(nic, _)| nic.bmc);
        1 + cards.map(|(_, set)| set.count / self.nodes()).sum::<u16>()
    }

    pub(crate) fn has_own_ports(&self) -> bool {
        self.gpus.is_some_and(|(gpu, _)| gpu.own_ports.is_some())
    }

    /// A machine around one chip with unified memory. Rules of thumb for choosing its parts have nothing to choose.
    pub(crate) fn is_one_board(&self) -> bool {
        self.gpus.is_some_and(|(gpu, _)| gpu.has_unified_memory())
    }

    /// What each GPU may draw.
    pub fn gpu_power(&self) -> Option<Watts> {
        let rated = self.gpus?.0.power;
        Some(self.gpu_limit().map_or(rated, |limit| limit.min(rated)))
    }

    /// Memory channels over all sockets.
    pub fn channels(&self) -> Option<u16> {
        let (cpu, count) = self.cpus?;
        Some(u16::from(cpu.memory_channels?) * count).filter(|channels| *channels > 0)
    }

    pub fn weight(&self) -> Kilograms {
        if self.chassis.weighed_with_parts {
            return self.chassis.weight;
        }
        let gpus = self.gpus.map_or(Kilograms::ZERO, |(gpu, count)| {
            let each = if gpu.form == GpuForm::Pcie {
                Self::GPU_CARD
            } else {
                Self::GPU_MODULE
            };
            each * count.into()
        });
        let disks = self.drives.iter().filter(|(drive, _)| drive.spinning);
        let disks: Kilograms = disks.map(|(_, set)| Self::DISK * set.count.into()).sum();
        let small: Kilograms = self
            .parts()
            .map(|(_, count)| Self::SMALL_PART * count.into())
            .sum();
        self.chassis.weight + gpus + disks + small
    }

    pub fn ram(&self) -> Figure {
        let each = match (self.dimms, self.cpus) {
            (Some((dimm, count)), _) => Some((dimm.capacity(), dimm.part, "capacity_gib", count)),
            (None, Some((cpu, count))) if cpu.dimm_kind == DimmKind::Soldered => {
                let size = Bytes::GIB * cpu.memory_limit_gib.into();
                Some((size, cpu.part, "memory_limit_gib", count))
            }
            _ => None,
        };
        match each {
            Some((size, part, field, count)) => {
                Figure::of_part("ram-each", Amount::memory(size), part, field)
                    .tape()
                    .times(Figure::entered("fitted", count))
                    .is("server-ram", Unit::Memory)
            }
            None if self.build.dimms.is_some() => Figure::missing("server-ram", Unit::Memory),
            None => Figure::entered("server-ram", Amount::memory(Bytes::ZERO)),
        }
    }

    pub(crate) fn vram_each(&self) -> Option<Figure> {
        let (gpu, _) = self.gpus?;
        Some(Figure::of_part(
            "vram-each",
            Amount::memory(gpu.memory()),
            gpu.part,
            "driver_mib",
        ))
    }

    fn vram(&self) -> Figure {
        match self.vram_each() {
            Some(each) => (each
                .tape()
                .times(Figure::entered("fitted", self.gpu_count())))
            .is("server-vram", Unit::Memory),
            None if self.build.gpus.is_some() => Figure::missing("server-vram", Unit::Memory),
            None => Figure::entered("server-vram", Amount::memory(Bytes::ZERO)),
        }
    }

    fn memory_bandwidth(&self) -> GigabytesPerSecond {
        let Some((cpu, sockets)) = self.cpus else {
            return GigabytesPerSecond::ZERO;
        };
        let peak = cpu.memory_bandwidth * sockets.into();
        match (self.channels(), self.dimms) {
            (Some(channels), Some((dimm, count))) => {
                (peak / f64::from(channels)).min(dimm.memory_bandwidth) * count.min(channels).into()
            }
            (Some(_), None) => GigabytesPerSecond::ZERO,
            (None, _) => peak,
        }
    }

    pub(crate) fn volume(&self, drive: &Drive, set: &Drives) -> Volume {
        let count = f64::from(set.count);
        let holding_data = match set.raid {
            _ if set.count < fewest_drives(set.raid) => count,
            Raid::Stripe => count,
            Raid::Mirror => (count / 2.0).floor(),
            Raid::SingleParity => count - 1.0,
            Raid::DoubleParity => count - 2.0,
        };
        let slot = self.drive_slot(drive);
        Volume {
            tier: set.tier,
            raid: set.raid,
            raw: drive.capacity() * count,
            usable: drive.capacity() * holding_data,
            // Both halves of a mirror serve reads; parity serves none.
            read: drive.read.min(slot)
                * if set.raid == Raid::Mirror {
                    count
                } else {
                    holding_data
                },
            write: drive.write.min(slot) * holding_data,
        }
    }

    pub fn report(&self, assumptions: &Assumptions) -> ServerReport {
        let vram = self.vram();
        let ram_wanted = if self.is_one_board() {
            vram.tape()
        } else {
            vram.tape()
                .times(assumptions.figure(Assumption::RamPerVram))
        };
        let dimms = self.dimms.map_or(0, |(_, count)| count);
        ServerReport {
            build: self.build.clone(),
            gpus: self.gpu_count().into(),
            cores: self.cores(),
            nodes: self.nodes().into(),
            own_ports: self.has_own_ports(),
            slots: self.slots(),
            ram: self.ram(),
            ram_wanted: ram_wanted.is("ram-wanted", Unit::Memory),
            vram,
            channels: self
                .channels()
                .map(|all| (dimms.min(all).into(), all.into())),
            memory_bandwidth: self.memory_bandwidth(),
            supply: self.supply(assumptions),
            pcie: self.pcie(),
            scale_up: self.scale_up(),
            volumes: self
                .drives
                .iter()
                .map(|(drive, set)| self.volume(drive, set))
                .collect(),
        }
    }
}

pub(crate) fn fewest_drives(raid: Raid) -> u16 {
    match raid {
        Raid::Stripe => 1,
        Raid::Mirror => 2,
        Raid::SingleParity => 3,
        Raid::DoubleParity => 4,
    }
}
