//! The rules. Each reads the report, and says what is wrong and which edit mends it.

mod adapters;
mod cards;
mod cooling;
mod credits;
mod fabrics;
mod feeds;
mod growth;
mod memory;
mod network;
mod power;
mod project;
mod protocols;
mod racks;
mod redundancy;
mod search;
mod slots;
mod storage;
mod supplies;
mod ups;
mod workloads;

pub(crate) use project::{beyond_limits, checklist};

use crate::explain::{Findings, Fix, Message};
use crate::project::{Assumption, Edit, Fabric, Group, Project, Site, Subject, Technology};
use crate::report::Report;
use crate::sizing::fitting::carried_over;
use crate::sizing::network::Unwired;
use crate::sizing::{GroupReport, Inventory, Server, ServerReport, suggest};
use rackwright_catalog::{Build, Catalog, Chassis, Part, Spec, Typed};
use std::cell::OnceCell;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    Whole,
    /// Every error, but not the warnings and fixes that lay a network out again.
    Errors,
}

/// What every rule can see.
struct Scene<'s> {
    inventory: &'s Inventory<'s>,
    project: &'s Project,
    report: &'s Report,
    available: OnceCell<Catalog>,
    depth: Depth,
}

/// One group of servers under scrutiny.
#[derive(Clone, Copy)]
struct Host<'s> {
    group: &'s Group,
    server: &'s Server<'s>,
    totals: &'s GroupReport,
    report: &'s ServerReport,
}

pub(crate) fn apply<'f>(
    inventory: &Inventory<'_>,
    report: &Report,
    unbuilt: impl Iterator<Item = (&'f Fabric, &'f Message)>,
    unwired: &[Unwired<'_>],
    depth: Depth,
    findings: &mut Findings,
) {
    let scene = Scene {
        inventory,
        project: inventory.project,
        report,
        available: OnceCell::new(),
        depth,
    };
    for (fabric, problem) in unbuilt {
        findings.push(fabrics::unbuilt(&scene, fabric, problem));
    }
    for unwired in unwired {
        findings.push(fabrics::unwired(&scene, unwired));
    }
    for host in scene.hosts() {
        slots::apply(&scene, host, findings);
        if host.server.chassis.is_appliance() {
            continue;
        }
        cards::apply(&scene, host, findings);
        adapters::apply(&scene, host, findings);
        memory::apply(&scene, host, findings);
        supplies::apply(&scene, host, findings);
    }
    for rules in [
        fabrics::apply,
        network::apply,
        protocols::apply,
        power::apply,
        cooling::apply,
        racks::apply,
        storage::apply,
        search::apply,
        project::apply,
        credits::apply,
    ] {
        rules(&scene, findings);
    }
    if depth == Depth::Whole {
        growth::apply(inventory, findings);
    }
    if !report.sharing.is_pending {
        findings.extend(workloads::apply(inventory, report));
    }
}

impl<'s> Scene<'s> {
    fn hosts(&self) -> impl Iterator<Item = Host<'s>> + Clone + use<'s> {
        (self.inventory.equipment.iter().zip(&self.report.groups)).filter_map(
            |(equipment, totals)| {
                Some(Host {
                    group: equipment.group,
                    server: equipment.server()?,
                    totals,
                    report: totals.server()?,
                })
            },
        )
    }

    /// Everything that a fix may use: the project's parts and the bundled ones.
    fn parts(&self) -> &Catalog {
        self.available
            .get_or_init(|| self.project.available_parts())
    }

    /// The fabric with the best model of switch, for a fix.
    fn with_best_switch(&self, fabric: &Fabric, technology: Technology) -> Option<Fabric> {
        (self.depth == Depth::Whole)
            .then(|| suggest::fabric_switch(fabric, technology, self.inventory, self.parts()))?
    }

    /// For choosing between parts.
    fn price(&self, part: &Part) -> rust_decimal::Decimal {
        self.project.pricing.rank(part)
    }

    fn assumed(&self, key: Assumption) -> f64 {
        self.project.assumptions.get(key)
    }

    fn production(&self) -> bool {
        self.project.needs.production
    }

    fn completing(&self) -> Edit {
        Edit::Complete(self.inventory.design.completion.clone().unwrap_or_default())
    }

    fn site_edit(&self, change: impl FnOnce(&mut Site)) -> Edit {
        let mut site = self.project.site.clone();
        change(&mut site);
        Edit::SetSite(Box::new(site))
    }

    /// The cheapest other chassis that takes the same GPUs and of which `suits` holds, with the build it would get.
    fn other_chassis(&self, host: Host<'_>, suits: impl Fn(&Server<'_>) -> bool) -> Option<Fix> {
        let (parts, build) = (self.parts(), host.server.build);
        let candidates = parts.all::<Chassis>().filter(|chassis| {
            let carried = carried_over(build, *chassis, parts);
            let server = Server::new(*chassis, &carried, parts);
            let sound = server.parts().all(|(part, _)| {
                server
                    .misfit(part)
                    .or_else(|| server.overfull(part))
                    .is_none()
            });
            let cooled = server
                .gpus
                .is_none_or(|(gpu, _)| !server.starves_of_air(&gpu));
            let same_job = (chassis.gpu_slots > 0) == (host.server.chassis.gpu_slots > 0);
            chassis.part.id != host.group.part
                && carried.gpus == build.gpus
                && same_job
                && sound
                && cooled
                && suits(&server)
        });
        let chassis = candidates.min_by_key(|chassis| {
            (
                chassis.form != host.server.chassis.form,
                self.price(chassis.part),
            )
        })?;
        let edit = Edit::Replace {
            group: host.group.id,
            part: chassis.part.id.clone(),
        };
        Some(
            Message::new("other-chassis")
                .with("chassis", chassis.part)
                .does(edit),
        )
    }
}

impl Host<'_> {
    fn subject(self) -> Subject {
        Subject::Group(self.group.id)
    }

    fn changed(self, change: impl FnOnce(&mut Build)) -> Build {
        let mut build = self.server.build.clone();
        change(&mut build);
        build
    }

    fn build_edit(self, change: impl FnOnce(&mut Build)) -> Edit {
        Edit::SetBuild {
            group: self.group.id,
            build: self.changed(change),
        }
    }

    /// Whether `holds` would be true of this server with another build.
    fn would(
        self,
        build: &Build,
        parts: &Catalog,
        holds: impl FnOnce(&Server<'_>) -> bool,
    ) -> bool {
        holds(&Server::new(self.server.chassis, build, parts))
    }

    /// The edit that respecifies a generic chassis. A vendor's is what it is.
    fn chassis_edit(self, field: &str, change: impl FnOnce(&mut Chassis)) -> Option<Edit> {
        let Typed { part, spec } = self.server.chassis;
        let mut spec = spec.socket.is_none().then(|| spec.clone())?;
        change(&mut spec);
        let mut part = Part {
            spec: Spec::Chassis(spec),
            ..part.clone()
        };
        if !part
            .provenance
            .entered
            .iter()
            .any(|entered| entered == field)
        {
            part.provenance.entered.push(field.to_owned());
        }
        Some(Edit::SetPart(Box::new(part)))
    }
}
