//! Whether a part can physically go into a server.

use super::Server;
use crate::explain::{Fact, Message};
use crate::project::Amount;
use rackwright_catalog::units::Bytes;
use rackwright_catalog::{Cpu, Dimm, Drive, DriveForm, Gpu, GpuCooling, GpuForm, Part, Spec};

/// The slots that can be used with the CPUs that are fitted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slots {
    pub sockets: u16,
    pub gpus: u16,
    pub dimms: u16,
    pub nics: u16,
    pub drive_bays: u16,
    pub(crate) m2: u16,
}

/// Why a part does not go in. Its key names the message `misfit-KEY`.
type Misfit = Message;

impl Server<'_> {
    pub fn slots(&self) -> Slots {
        let chassis = &self.chassis;
        let sockets = u16::from(chassis.sockets.max(1));
        let fitted = self.cpu_count().clamp(1, sockets);
        // A vendor's board hangs its slots evenly off its sockets. A generic one is chosen to suit.
        let usable = |slots: u16| match (&chassis.socket, self.cpus) {
            (Some(_), Some(_)) => {
                (u32::from(slots) * u32::from(fitted)).div_ceil(sockets.into()) as u16
            }
            _ => slots,
        };
        let two_for_each_channel = self
            .channels()
            .map_or(u16::MAX, |all| all.saturating_mul(2));
        Slots {
            sockets: match self.cpus {
                Some((cpu, _)) if chassis.nodes <= 1 => sockets.min(cpu.sockets.into()),
                _ => sockets,
            },
            gpus: usable(chassis.gpu_slots),
            dimms: usable(chassis.dimm_slots).min(two_for_each_channel),
            nics: usable(chassis.nic_slots),
            drive_bays: chassis.drive_bays,
            m2: chassis.m2_slots,
        }
    }

    /// Why this kind of part cannot go in, however many slots are free.
    pub fn misfit(&self, part: &Part) -> Option<Misfit> {
        let misfit = match &part.spec {
            Spec::Gpu(gpu) => self.gpu_misfit(part, gpu),
            Spec::Cpu(cpu) => self.cpu_misfit(cpu),
            Spec::Dimm(dimm) => self.dimm_misfit(dimm),
            Spec::Drive(drive) => self.drive_misfit(part, drive),
            Spec::Nic(_) => (self.chassis.nic_slots == 0).then(|| Message::new("no-slot")),
            _ => Some(Message::new("not-a-component")),
        };
        misfit.map(|misfit| self.naming(misfit, part))
    }

    fn naming(&self, misfit: Misfit, part: &Part) -> Misfit {
        misfit.with("part", part).with("chassis", self.chassis.part)
    }

    fn gpu_misfit(&self, part: &Part, gpu: &Gpu) -> Option<Misfit> {
        let chassis = &self.chassis;
        let power = (self.build.gpu_power_limit).map_or(gpu.power, |limit| {
            let lowest = super::limit::lowest_of(part, gpu).unwrap_or(limit);
            limit.max(lowest).min(gpu.power)
        });
        if chassis.gpu_slots == 0 {
            Some(Message::new("no-slot"))
        } else if !chassis.gpu_forms.contains(&gpu.form) {
            let form = match gpu.form {
                GpuForm::Pcie => "pcie",
                GpuForm::Sxm => "sxm",
                GpuForm::Oam => "oam",
                GpuForm::Superchip => "superchip",
            };
            Some(Message::new("gpu-form").with("form", Fact::Choice(form)))
        } else if chassis.factory_built && !chassis.gpu_options.contains(&part.id) {
            Some(Message::new("factory"))
        } else if gpu.slot_width > chassis.gpu_slot_width {
            let misfit = Message::new("gpu-width").with("width", gpu.slot_width);
            Some(misfit.with("limit", chassis.gpu_slot_width))
        } else if power > chassis.gpu_slot_power {
            let misfit = Message::new("gpu-power").with("power", power);
            Some(misfit.with("limit", chassis.gpu_slot_power))
        } else if gpu.cooling == GpuCooling::Liquid && chassis.liquid_share.0 == 0.0 {
            Some(Message::new("gpu-liquid"))
        } else {
            None
        }
    }

    fn cpu_misfit(&self, cpu: &Cpu) -> Option<Misfit> {
        let soldered = cpu.dimm_kind == rackwright_catalog::DimmKind::Soldered;
        match &self.chassis.socket {
            Some(socket) if *socket != cpu.socket => Some(
                Message::new("cpu-socket")
                    .with("needs", Fact::Text(cpu.socket.to_uppercase()))
                    .with("has", Fact::Text(socket.to_uppercase())),
            ),
            None if soldered => Some(Message::new("cpu-not-sold-alone")),
            _ => None,
        }
    }

    fn dimm_misfit(&self, dimm: &Dimm) -> Option<Misfit> {
        let cpu = self.cpus.map(|(cpu, _)| cpu);
        let wanted = cpu.map(|cpu| cpu.memory_type).or(self.chassis.memory_type);
        if self.chassis.dimm_slots == 0 {
            Some(Message::new("no-slot"))
        } else if let Some(wanted) = wanted.filter(|wanted| *wanted != dimm.memory_type) {
            let name = format!("{wanted:?}").to_uppercase();
            Some(Message::new("dimm-type").with("needs", Fact::Text(name)))
        } else {
            let cpu = cpu.filter(|cpu| cpu.dimm_kind != dimm.dimm_kind)?;
            let registered = cpu.dimm_kind == rackwright_catalog::DimmKind::Registered;
            let kind = Fact::Choice(if registered {
                "registered"
            } else {
                "unbuffered"
            });
            Some(
                Message::new("dimm-kind")
                    .with("cpu", cpu.part)
                    .with("kind", kind),
            )
        }
    }

    fn drive_misfit(&self, part: &Part, drive: &Drive) -> Option<Misfit> {
        let fits = match drive.form {
            DriveForm::M2 => self.chassis.m2_slots > 0,
            DriveForm::Array => part.id.as_str().starts_with(self.chassis.part.id.as_str()),
            form => self.chassis.drive_forms.contains(&form),
        };
        (!fits).then(|| Message::new("drive-form"))
    }

    /// How many slots of the kind that `part` takes are in use, and how many there are.
    pub(crate) fn slot_use(&self, part: &Part) -> (u16, u16) {
        let slots = self.slots();
        match &part.spec {
            Spec::Gpu(_) => (self.gpu_count(), slots.gpus),
            Spec::Cpu(_) => (self.cpu_count(), slots.sockets),
            Spec::Dimm(_) => (self.dimms.map_or(0, |(_, count)| count), slots.dimms),
            Spec::Nic(_) => (self.nics.iter().map(|(_, set)| set.count).sum(), slots.nics),
            Spec::Drive(drive) => {
                let stick = drive.form == DriveForm::M2;
                let alike = (self.drives.iter())
                    .filter(|(other, _)| (other.form == DriveForm::M2) == stick);
                let used = alike.map(|(_, set)| set.count).sum();
                (used, if stick { slots.m2 } else { slots.drive_bays })
            }
            _ => (0, 0),
        }
    }

    /// Why there is no room for everything of the kind of `part` that is fitted.
    pub fn overfull(&self, part: &Part) -> Option<Misfit> {
        let (used, slots) = self.slot_use(part);
        let misfit = if used > slots {
            Message::new("full").with("slots", slots)
        } else if let (Spec::Dimm(_), Some((cpu, sockets))) = (&part.spec, self.cpus) {
            let limit = Bytes::GIB * (f64::from(cpu.memory_limit_gib) * f64::from(sockets));
            if self.ram().value() <= limit.0 {
                return None;
            }
            let misfit = Message::new("ram-limit").with("cpu", cpu.part);
            misfit.with("limit", Amount::memory(limit))
        } else {
            return None;
        };
        Some(self.naming(misfit, part))
    }

    /// Whether a GPU would overheat here, though it goes in.
    pub(crate) fn starves_of_air(&self, gpu: &Gpu) -> bool {
        gpu.cooling == GpuCooling::Passive && !self.chassis.forced_air
    }
}
