//! Changing one thing throughout an option, keeping its counts and its wiring.

use super::gone;
use crate::explain::{Message, Refusal};
use crate::project::{Group, GroupId, NetworkSettings, Pricing, Project, Swap, Technology};
use crate::sizing::Server;
use rackwright_catalog::{
    Build, Catalog, Chassis, Fitted, Gpu, GpuForm, Network, Nic, Part, PartId, Protocol, Typed,
};

fn takes(chassis: Typed<'_, Chassis>, gpu: Typed<'_, Gpu>, parts: &Catalog) -> bool {
    let server = Server::new(chassis, &chassis.spec.standard, parts);
    let offered = gpu.form == GpuForm::Pcie || chassis.gpu_options.contains(&gpu.part.id);
    offered && server.misfit(gpu.part).is_none() && !server.starves_of_air(&gpu)
}

/// The chassis most like the group's own that holds as many of this GPU.
fn host<'a>(
    group: &Group,
    gpu: Typed<'_, Gpu>,
    parts: &'a Catalog,
    pricing: &Pricing,
) -> Option<Typed<'a, Chassis>> {
    let (old, count) = (
        parts.typed::<Chassis>(&group.part)?,
        group.build.gpus.as_ref()?.count,
    );
    let able = parts.all::<Chassis>().filter(|chassis| {
        // Modules come on a board that is always full.
        let room = match gpu.form {
            GpuForm::Pcie => chassis.gpu_slots >= count,
            _ => chassis.gpu_slots == count,
        };
        room && chassis.nodes == old.nodes && takes(*chassis, gpu, parts)
    });
    able.min_by_key(|chassis| {
        (
            chassis.part.id != old.part.id,
            chassis.form != old.form,
            chassis.part.vendor != old.part.vendor,
            !chassis.gpu_options.contains(&gpu.part.id),
            pricing.rank(chassis.part),
        )
    })
}

impl Project {
    fn main_servers(&self) -> Option<&Group> {
        let groups = self.design().groups.iter();
        let servers = groups.filter(|group| self.parts.typed::<Chassis>(&group.part).is_some());
        servers.rev().max_by_key(|group| {
            let count = u64::from(group.count_in(usize::MAX));
            let each = group.build.gpus.as_ref().map_or(0, |gpus| gpus.count);
            (count * u64::from(each), count)
        })
    }

    /// The swaps that make sense in the current option.
    pub fn swaps(&self) -> Vec<Swap> {
        let (parts, design) = (self.available_parts(), self.design());
        let Some((main, old)) = (self.main_servers())
            .and_then(|main| Some((main, parts.typed::<Chassis>(&main.part)?)))
        else {
            return Vec::new();
        };
        let fitted = main.build.gpus.as_ref().map(|gpus| &gpus.part);
        let mut gpus: Vec<_> = (parts.all::<Gpu>())
            .filter(|gpu| {
                Some(&gpu.part.id) != fitted && host(main, *gpu, &parts, &self.pricing).is_some()
            })
            .collect();
        // The list is long, so it starts with those that are most like the present one.
        if let Some(now) = fitted.and_then(|part| parts.typed::<Gpu>(part)) {
            gpus.sort_by_key(|gpu| (gpu.form != now.form, (gpu.bf16.0 - now.bf16.0).abs() as u64));
        }
        let servers = parts.all::<Chassis>().filter(|chassis| {
            // Only a system with its GPUs built in says how many of it replace the others.
            let comparable =
                chassis.nodes == old.nodes || (fitted.is_some() && chassis.standard.gpus.is_some());
            chassis.part.id != main.part && chassis.role == old.role && comparable
        });
        let generated = (design.fabrics.iter()).any(|fabric| fabric.network == Network::Compute);
        let technologies = (Technology::ALL.into_iter())
            .filter(|other| generated && *other != design.networks.compute.technology);
        (gpus.iter().map(|gpu| Swap::Gpu(gpu.part.id.clone())))
            .chain(servers.map(|chassis| Swap::Server(chassis.part.id.clone())))
            .chain(technologies.map(Swap::Technology))
            .collect()
    }

    pub(super) fn swap(&mut self, swap: &Swap) -> Result<(), Refusal> {
        let main = self
            .main_servers()
            .ok_or_else(|| Message::new("no-servers"))?
            .clone();
        let groups = self.design().groups.clone();
        match swap {
            Swap::Gpu(part) => {
                let model = |group: &Group| group.build.gpus.clone().map(|gpus| gpus.part);
                let mut alike = groups.iter().filter(|group| model(group) == model(&main));
                alike.try_for_each(|group| self.swap_gpu(group.id, part))
            }
            Swap::Server(part) => {
                let part = self.known_part(part)?;
                let mut alike = groups.iter().filter(|group| group.part == main.part);
                alike.try_for_each(|group| self.swap_server(group, &part))
            }
            Swap::Technology(technology) => {
                self.swap_adapters(technology.protocol())?;
                let settings = NetworkSettings {
                    technology: *technology,
                    ..self.design().networks.compute
                };
                self.set_network(Network::Compute, settings)
            }
        }
    }

    fn swap_server(&mut self, old: &Group, part: &Part) -> Result<(), Refusal> {
        let parts = self.available_parts();
        let nodes = |id: &PartId| parts.typed::<Chassis>(id).map(|chassis| chassis.nodes);
        let gpus = |build: &Build| build.gpus.as_ref().map_or(0, |gpus| u64::from(gpus.count));
        let each = parts
            .typed::<Chassis>(&part.id)
            .map_or(0, |chassis| gpus(&chassis.standard));
        if nodes(&old.part) != nodes(&part.id) && each > 0 {
            let group = self.group_mut(old.id)?;
            // Trays and servers have no parts in common.
            group.build = Build::default();
            for phase in 0..=old.added.len() {
                let count = (u64::from(old.count_in(phase)) * gpus(&old.build)).div_ceil(each);
                self.set_count(old.id, phase, u32::try_from(count).unwrap_or(u32::MAX))?;
            }
            let design = self.design_mut()?;
            design.pins.retain(|pin| pin.group != old.id);
            for fabric in
                (design.fabrics.iter_mut()).filter(|fabric| fabric.members.contains(&old.id))
            {
                (fabric.servers_per_pod, fabric.servers_per_leaf) = (None, None);
            }
        }
        self.replace(old.id, part)
    }

    /// Where a compute fabric's adapters do not speak a protocol, the cheapest that do and are as fast take their slots.
    fn swap_adapters(&mut self, protocol: Protocol) -> Result<(), Refusal> {
        let (parts, pricing) = (self.available_parts(), self.pricing.clone());
        let design = self.design_mut()?;
        let fabrics = design
            .fabrics
            .iter()
            .filter(|fabric| fabric.network == Network::Compute);
        let members: Vec<GroupId> = fabrics.flat_map(|fabric| fabric.members.clone()).collect();
        let groups = design
            .groups
            .iter_mut()
            .filter(|group| members.contains(&group.id));
        let sets = groups.flat_map(|group| &mut group.build.nics);
        let speaks = |nic: &Typed<'_, Nic>| nic.protocols.contains(&protocol);
        for set in sets.filter(|set| set.network == Network::Compute) {
            let Some(old) = parts.typed::<Nic>(&set.part).filter(|old| !speaks(old)) else {
                continue;
            };
            let new = (parts.all::<Nic>().filter(speaks))
                .min_by_key(|new| (new.throughput < old.throughput, pricing.rank(new.part)));
            if let Some(new) = new {
                set.part = new.part.id.clone();
            }
        }
        Ok(())
    }

    /// Whether the group is a vendor's fixed system, of which the same vendor sells a twin with this GPU.
    pub(super) fn has_twin_with(&self, id: GroupId, gpu: &PartId, parts: &Catalog) -> bool {
        let twin = || {
            let group = self.design().group(id)?;
            let old = parts.typed::<Chassis>(&group.part)?;
            let new = host(group, parts.typed(gpu)?, parts, &self.pricing)?;
            let systems = old.factory_built && new.factory_built;
            Some(systems && new.part.id != old.part.id && new.part.vendor == old.part.vendor)
        };
        twin() == Some(true)
    }

    pub(super) fn swap_gpu(&mut self, id: GroupId, part: &PartId) -> Result<(), Refusal> {
        let (part, parts) = (self.known_part(part)?, self.available_parts());
        let gpu = (parts.typed::<Gpu>(&part.id))
            .ok_or_else(|| Message::new("wrong-kind").with("part", &part))?;
        let group = self.design().group(id).ok_or_else(gone)?.clone();
        let count = group.build.gpus.as_ref().map_or(0, |gpus| gpus.count);
        let chassis = host(&group, gpu, &parts, &self.pricing).ok_or_else(|| {
            Message::new("no-like-host")
                .with("part", &part)
                .with("count", count)
        })?;
        self.replace(id, chassis.part)?;
        let build = Build {
            gpus: Some(Fitted {
                part: part.id.clone(),
                count,
            }),
            gpu_power_limit: None,
            ..self.design().group(id).ok_or_else(gone)?.build.clone()
        };
        self.set_build(id, build)
    }
}
