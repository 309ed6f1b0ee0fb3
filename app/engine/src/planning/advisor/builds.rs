//! The builds of one server that are worth trying.

use crate::project::{Assumption, Project, Setting, Technology};
use crate::sizing::{Server, suggest};
use rackwright_catalog::units::Bytes;
use rackwright_catalog::{
    Build, Catalog, Chassis, ChassisForm, Cpu, Fitted, Gpu, GpuForm, Network, Nic, Nics, PartId,
    Protocol, Role, Typed,
};
use rackwright_predict::Accelerator;
use rust_decimal::Decimal;
use std::collections::BTreeMap;

pub(super) struct Draft<'a> {
    pub chassis: Typed<'a, Chassis>,
    pub build: Build,
    /// The GPU or, for work on processors, the CPU.
    pub processor: Fitted,
    /// Whether it is a rack server with every place for a processor filled, and so fit to buy in numbers.
    pub dense: bool,
    price: Decimal,
}

pub(super) struct Builder<'a> {
    pub project: &'a Project,
    pub parts: &'a Catalog,
    /// Whether the servers work on one problem, and so need a fast network.
    pub(crate) coupled: bool,
}

/// Whether it is a maker's model. A generic chassis stands for one that is still to be chosen.
pub(super) fn is_sold(chassis: Typed<'_, Chassis>) -> bool {
    !chassis.part.vendor.trim().is_empty()
}

/// Whether the maker sells the server with this GPU, and the brief allows it.
pub(super) fn is_offered(project: &Project, server: &Server<'_>, gpu: &Typed<'_, Gpu>) -> bool {
    let (chassis, vendor) = (server.chassis, project.brief.gpu_vendor.as_ref());
    // Until the client says otherwise, their software is taken to need CUDA.
    let needs_cuda = project.needs_cuda().unwrap_or(vendor.is_none());
    (chassis.gpu_options.is_empty() || chassis.gpu_options.contains(&gpu.part.id))
        && vendor.is_none_or(|vendor| *vendor == gpu.part.vendor)
        && !(needs_cuda && Accelerator::new(*gpu).lacks_cuda())
        // The licence of a desktop card excludes data centres.
        && (!gpu.consumer || chassis.form == ChassisForm::Tower && !project.needs.production)
        && server.misfit(gpu.part).is_none()
        && !server.starves_of_air(gpu)
}

impl<'a> Builder<'a> {
    /// Builds that differ only in their chassis share a list, with the cheapest first.
    pub fn families(&self, on_gpus: bool) -> Vec<Vec<Draft<'a>>> {
        let mut families: BTreeMap<(PartId, u16, bool), Vec<Draft<'a>>> = BTreeMap::new();
        for chassis in self.parts.all::<Chassis>() {
            let tower = chassis.form == ChassisForm::Tower;
            let setting = if tower {
                Setting::Office
            } else {
                Setting::ServerRoom
            };
            if !matches!(chassis.role, Role::Gpu | Role::Workstation)
                || !is_sold(chassis)
                || self
                    .project
                    .brief
                    .setting
                    .is_some_and(|asked| asked != setting)
            {
                continue;
            }
            let drafts = if on_gpus {
                self.with_gpus(chassis)
            } else {
                self.with_cpus(chassis)
            };
            for draft in drafts {
                let key = (draft.processor.part.clone(), draft.processor.count, tower);
                families.entry(key).or_default().push(draft);
            }
        }
        let mut families: Vec<_> = families.into_values().collect();
        families
            .iter_mut()
            .for_each(|family| family.sort_by_key(|draft| draft.price));
        families
    }

    fn with_gpus(&self, chassis: Typed<'a, Chassis>) -> Vec<Draft<'a>> {
        let bare = Server::new(chassis, &chassis.spec.standard, self.parts);
        let (slots, tower) = (bare.slots().gpus, chassis.form == ChassisForm::Tower);
        let offered = |gpu: &Typed<'_, Gpu>| is_offered(self.project, &bare, gpu);
        let mut drafts = Vec::new();
        // A system that is built in the factory is sold only as it stands.
        let standard = chassis
            .spec
            .standard
            .gpus
            .as_ref()
            .filter(|_| chassis.factory_built);
        let sold = |gpu: &Typed<'_, Gpu>| standard.is_none_or(|own| own.part == gpu.part.id);
        for gpu in self.parts.all::<Gpu>().filter(sold).filter(offered) {
            let counts = if gpu.form == GpuForm::Pcie {
                vec![1, 2, 4, 8]
            } else {
                vec![slots]
            };
            for count in counts
                .into_iter()
                .filter(|count| (1..=slots).contains(count))
            {
                let part = gpu.part.id.clone();
                let processor = Fitted { part, count };
                let build = Build {
                    gpus: Some(processor.clone()),
                    ..chassis.standard.clone()
                };
                let ratio = self.project.assumptions.get(Assumption::RamPerVram);
                let memory = gpu.memory() * (f64::from(count) * ratio);
                let dense = !tower && count >= slots.min(4);
                drafts.extend(self.finished(chassis, build, processor, memory, dense));
            }
        }
        drafts
    }

    fn with_cpus(&self, chassis: Typed<'a, Chassis>) -> Vec<Draft<'a>> {
        const MEMORY_PER_CORE: Bytes = Bytes(2.0 * Bytes::GIB.0);
        let bare = Server::new(chassis, &chassis.spec.standard, self.parts);
        let cpus = (self.parts.all::<Cpu>())
            .filter(|cpu| !chassis.priced_with_parts && bare.misfit(cpu.part).is_none());
        cpus.filter_map(|cpu| {
            let (part, count) = (
                cpu.part.id.clone(),
                chassis.sockets.min(cpu.sockets).max(1).into(),
            );
            let processor = Fitted { part, count };
            let build = Build {
                cpus: Some(processor.clone()),
                gpus: None,
                ..chassis.standard.clone()
            };
            let memory = MEMORY_PER_CORE * (f64::from(cpu.cores) * f64::from(count));
            let dense = chassis.form != ChassisForm::Tower && count > 1;
            self.finished(chassis, build, processor, memory, dense)
        })
        .collect()
    }

    /// With memory and adapters. `None` if a part has no price.
    fn finished(
        &self,
        chassis: Typed<'a, Chassis>,
        mut build: Build,
        processor: Fitted,
        memory: Bytes,
        dense: bool,
    ) -> Option<Draft<'a>> {
        if !chassis.priced_with_parts {
            let server = Server::new(chassis, &build, self.parts);
            let dimms = suggest::cheapest_memory(
                &server,
                memory,
                self.project.needs.production,
                self.parts,
                &self.project.pricing,
            );
            build.dimms = dimms.or(build.dimms.take());
        }
        if !chassis.factory_built && chassis.form != ChassisForm::Tower {
            build.nics = self.adapters(&Server::new(chassis, &build, self.parts), dense);
        }
        let pricing = &self.project.pricing;
        let each = |id: &PartId| {
            let price = pricing.list_price(self.parts.get(id)?)?.amount;
            Some(pricing.terms(id).discount.off(price))
        };
        let mut counts = BTreeMap::from([(&chassis.part.id, 1_i32)]);
        let included = (chassis.spec.standard.parts()).filter(|_| chassis.priced_with_parts);
        build
            .parts()
            .for_each(|(id, count)| *counts.entry(id).or_default() += i32::from(count));
        included.for_each(|(id, count)| *counts.entry(id).or_default() -= i32::from(count));
        let price = (counts.into_iter().filter(|(_, count)| *count != 0))
            .try_fold(Decimal::ZERO, |sum, (id, count)| {
                Some(sum.saturating_add(each(id)?.saturating_mul(count.into())))
            })?;
        Some(Draft {
            chassis,
            build,
            processor,
            dense,
            price,
        })
    }

    /// Fast ones for servers that work together, and one for storage and users where a slot is left.
    fn adapters(&self, server: &Server<'_>, dense: bool) -> Vec<Nics> {
        let (slots, technology) = (server.slots().nics, self.project.brief.technology);
        let usable = || {
            self.parts.all::<Nic>().filter(|nic| {
                nic.rdma
                    && self.project.pricing.has_price(nic.part)
                    && nic.pcie_generation <= server.chassis.pcie_generation
            })
        };
        let set = |nic: Typed<'_, Nic>, count, network| Nics {
            part: nic.part.id.clone(),
            count,
            network,
            socket: None,
        };
        let fast = self.coupled && dense;
        let mut sets = Vec::new();
        if fast && !server.has_own_ports() {
            let speaks = |nic: &Typed<'_, Nic>| match technology {
                Some(Technology::UltraEthernet) => nic.ultra_ethernet,
                Some(technology) => nic.protocols.contains(&technology.protocol()),
                None => true,
            };
            let shipped = server.nics_on(Network::Compute);
            let count = shipped.map_or(server.gpu_count() / 2, |(_, set)| set.count);
            let fastest = || {
                usable().filter(speaks).min_by_key(|nic| {
                    (
                        std::cmp::Reverse(nic.speed.0 as u64),
                        self.project.pricing.rank(nic.part),
                    )
                })
            };
            let nic = shipped.map(|(nic, _)| nic).filter(speaks).or_else(fastest);
            let count = count.min(slots.saturating_sub(1)).max(1);
            let count = shipped.map_or(count, |(_, set)| set.count);
            sets.extend(nic.map(|nic| set(nic, count, Network::Compute)));
        }
        let least = match (fast, server.gpu_count()) {
            (true, 8..) => 200.0,
            _ if dense => 100.0,
            _ => 0.0,
        };
        let plain = usable()
            .filter(|nic| {
                nic.ports > 1 && nic.speed.0 >= least && nic.protocols.contains(&Protocol::Ethernet)
            })
            .min_by_key(|nic| self.project.pricing.rank(nic.part));
        let free = sets.iter().map(|set| set.count).sum::<u16>() < slots;
        sets.extend(
            plain
                .filter(|_| free)
                .map(|nic| set(nic, 1, Network::Storage)),
        );
        sets
    }
}
