//! The links inside a server: PCIe lanes, and whatever joins its GPUs.

use super::Server;
use crate::explain::Figure;
use crate::project::Unit;
use rackwright_catalog::units::{Gbps, GigabytesPerSecond};
use rackwright_catalog::{
    Drive, DriveInterface, GpuLink, GpuTopology, Network, Nic, Nics, PcieLink, Typed,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Pcie {
    /// Lanes that the devices take, at the width that the GPUs get.
    pub lanes_used: Figure,
    /// `None` where PCIe switches make the CPUs' lanes no limit.
    pub lanes: Option<Figure>,
    pub gpu_link: Option<PcieLink>,
    pub nics: Vec<NicPath>,
}

/// From one adapter's ports to the host.
#[derive(Debug, Clone, PartialEq)]
pub struct NicPath {
    pub network: Network,
    pub link: PcieLink,
    /// What the card could move.
    pub card: Figure,
    /// What its slot lets through.
    pub slot: Figure,
    /// The share of the GPUs that have none of these adapters on their own socket.
    pub(crate) remote_gpus: f64,
}

impl NicPath {
    pub fn throughput(&self) -> Gbps {
        Gbps(self.card.value().min(self.slot.value()))
    }
}

/// How the GPUs of one server reach each other.
#[derive(Debug, Clone, PartialEq)]
pub struct ScaleUp {
    pub kind: ScaleUpKind,
    /// The GPUs that it joins.
    pub domain: u32,
    /// From one GPU to all the others of its domain, in one direction.
    pub bandwidth: Figure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScaleUpKind {
    NvlinkSwitched,
    NvlinkMesh,
    NvlinkBridge,
    /// AMD's and Intel's direct links.
    Mesh,
    Pcie,
}

impl Server<'_> {
    const FULL_WIDTH: u8 = 16;
    const NVME_LANES: u8 = 4;
    const SATA: GigabytesPerSecond = GigabytesPerSecond(0.6);

    /// Behind a PCIe switch, devices talk at the board's generation whatever the CPU's is.
    fn slot_generation(&self) -> u8 {
        match self.cpus {
            Some((cpu, _)) if self.chassis.gpu_topology == GpuTopology::PcieDirect => {
                self.chassis.pcie_generation.min(cpu.pcie_generation)
            }
            _ => self.chassis.pcie_generation,
        }
    }

    pub(super) fn drive_slot(&self, drive: &Drive) -> GigabytesPerSecond {
        match drive.interface {
            _ if drive.form == rackwright_catalog::DriveForm::Array => drive.read.max(drive.write),
            DriveInterface::Sata => Self::SATA,
            DriveInterface::Nvme(generation) => {
                let generation = generation.min(self.slot_generation());
                PcieLink {
                    generation,
                    lanes: Self::NVME_LANES,
                }
                .bandwidth()
            }
        }
    }

    pub(crate) fn nic_link(&self, nic: &Nic) -> PcieLink {
        PcieLink {
            generation: nic.pcie_generation.min(self.slot_generation()),
            lanes: nic.lanes.min(self.chassis.nic_slot_lanes),
        }
    }

    fn cpu_lanes(&self) -> Option<Figure> {
        let (cpu, count) = self.cpus?;
        if self.chassis.gpu_topology != GpuTopology::PcieDirect {
            return None;
        }
        let each = match (count, self.chassis.lanes_paired) {
            (1, _) => Figure::of_part("cpu-lanes", cpu.lanes_alone, cpu.part, "lanes_alone"),
            (_, None) => Figure::of_part("cpu-lanes", cpu.lanes_paired, cpu.part, "lanes_paired"),
            (_, Some(lanes)) => {
                Figure::of_part("cpu-lanes", lanes, self.chassis.part, "lanes_paired")
            }
        };
        Some(
            each.tape()
                .times(Figure::entered("fitted", count))
                .is("lanes", Unit::Count),
        )
    }

    pub fn pcie(&self) -> Pcie {
        let lanes = self.cpu_lanes();
        let nic_lanes: u32 = (self.nics.iter())
            .map(|(nic, set)| u32::from(self.nic_link(nic).lanes) * u32::from(set.count))
            .sum();
        let drive_lanes: u32 = (self.drives.iter())
            .filter(|(drive, _)| drive.interface != DriveInterface::Sata)
            .map(|(_, set)| u32::from(Self::NVME_LANES) * u32::from(set.count))
            .sum();
        let on_chipset = (nic_lanes + drive_lanes).min(self.chassis.chipset_lanes.into());
        let others = nic_lanes + drive_lanes - on_chipset;
        let gpus = u32::from(self.gpu_count());
        // Boards halve the width of their GPU slots when lanes run out, and desktop boards halve it again.
        let narrowest = if self.chassis.chipset_lanes > 0 { 4 } else { 8 };
        let fits = |width: &u8| {
            let used = gpus * u32::from(*width) + others;
            lanes
                .as_ref()
                .is_none_or(|lanes| f64::from(used) <= lanes.value())
        };
        let mut widths = [Self::FULL_WIDTH, 8, 4]
            .into_iter()
            .filter(|width| *width >= narrowest);
        let width = widths.find(fits).unwrap_or(narrowest);
        let mut used = Figure::derived("gpu-lanes", gpus * u32::from(width))
            .tape()
            .plus(Figure::derived("nic-lanes", nic_lanes))
            .plus(Figure::derived("drive-lanes", drive_lanes));
        if on_chipset > 0 {
            used = used.minus(Figure::assumed("chipset-lanes", on_chipset));
        }
        Pcie {
            lanes_used: used.is("lanes-used", Unit::Count),
            lanes,
            gpu_link: self.gpus.map(|(gpu, _)| PcieLink {
                generation: gpu.pcie_generation.min(self.slot_generation()),
                lanes: width,
            }),
            nics: self
                .nics
                .iter()
                .map(|&(nic, set)| self.nic_path(nic, set))
                .collect(),
        }
    }

    fn nic_path(&self, nic: Typed<'_, Nic>, set: &Nics) -> NicPath {
        let link = self.nic_link(&nic);
        let lane = PcieLink { lanes: 1, ..link }.bandwidth().in_bits();
        let slot = Figure::of_part("lane-rate", lane, self.chassis.part, "pcie_generation")
            .tape()
            .times(Figure::of_part(
                "slot-lanes",
                link.lanes,
                self.chassis.part,
                "nic_slot_lanes",
            ));
        let slot = slot.is("slot-throughput", Unit::Gbps);
        let mut card = Figure::of_part("nic-throughput", nic.throughput, nic.part, "throughput");
        if self.is_one_board() {
            card = card
                .tape()
                .at_most(slot.clone())
                .is("nic-throughput", Unit::Gbps);
        }
        NicPath {
            network: set.network,
            link,
            card,
            slot,
            remote_gpus: self.remote_gpus(set),
        }
    }

    /// GPUs and adapters are both dealt to the sockets in turn, from the first.
    fn remote_gpus(&self, set: &Nics) -> f64 {
        let (sockets, gpus) = (self.cpu_count(), self.gpu_count());
        if sockets < 2 || gpus == 0 || self.nodes() > 1 {
            return 0.0;
        }
        let has_nic = |socket: u16| match set.socket {
            Some(only) => socket == u16::from(only),
            None => socket < set.count,
        };
        (0..gpus).filter(|gpu| !has_nic(gpu % sockets)).count() as f64 / f64::from(gpus)
    }

    pub fn scale_up(&self) -> Option<ScaleUp> {
        let (gpu, count) = self.gpus.filter(|(_, count)| *count > 1)?;
        let domain = count.min(gpu.link_domain.max(1));
        let whole = Figure::of_part("gpu-link", gpu.link_bandwidth, gpu.part, "link_bandwidth");
        let (kind, domain, bandwidth) = match (gpu.link, self.chassis.gpu_topology) {
            (GpuLink::NvlinkSwitched, GpuTopology::Switched) => {
                (ScaleUpKind::NvlinkSwitched, domain, whole)
            }
            (GpuLink::NvlinkSwitched, _) => (ScaleUpKind::NvlinkMesh, domain, whole),
            (GpuLink::NvlinkBridge, _) if self.build.gpu_bridges => {
                (ScaleUpKind::NvlinkBridge, domain, whole)
            }
            (GpuLink::XgmiMesh | GpuLink::RoceMesh, _) => {
                let field = "link_pair_bandwidth";
                let mesh =
                    Figure::of_part("gpu-pair-link", gpu.link_pair_bandwidth, gpu.part, field)
                        .tape()
                        .times(Figure::derived("gpu-peers", domain - 1));
                (
                    ScaleUpKind::Mesh,
                    domain,
                    mesh.is("gpu-link", Unit::GigabytesPerSecond),
                )
            }
            _ => {
                let rate = self.pcie().gpu_link?.bandwidth();
                (ScaleUpKind::Pcie, count, Figure::derived("gpu-pcie", rate))
            }
        };
        Some(ScaleUp {
            kind,
            domain: domain.into(),
            bandwidth,
        })
    }
}
