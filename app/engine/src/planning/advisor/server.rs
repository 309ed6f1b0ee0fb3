//! The sound servers that a brief allows, whatever runs on them.

use super::assemble::{blank, housed};
use super::builds::{Builder, Draft};
use super::mend::mended;
use super::{Footprint, Pulse};
use crate::planning::requirements::is_server_grade;
use crate::project::{Group, GroupId, Project, Work};
use crate::report::Report;
use crate::workloads::ladder::ladder;
use crate::workloads::sharing::Claim;
use crate::workloads::{Platform, TaskKind};
use rackwright_catalog::{Build, ChassisForm, Fitted, PartId};
use rust_decimal::Decimal;
use std::cell::RefCell;
use std::rc::Rc;

pub(super) struct Server {
    pub chassis: PartId,
    pub build: Build,
    pub processor: Fitted,
    /// Whether several of them are joined by a fast network.
    pub coupled: bool,
    /// The numbers of it that are worth buying, in rising order.
    pub counts: Vec<u32>,
    /// Of one.
    pub platform: Platform,
    /// What one more adds.
    each: Footprint,
    /// The most that one rack holds. `None` for a tower.
    per_rack: Option<u32>,
    claims: RefCell<Vec<(Work, Option<Rc<Claim>>)>>,
}

/// What the servers depend on: the project without its work, and whether they are for GPUs and are coupled.
type Order = (Project, bool, bool);

/// Keeps servers and their claims from one search to the next, since most changes of a brief leave them as they are.
#[derive(Default)]
pub(super) struct Yard(RefCell<Vec<(Order, Vec<Rc<Server>>)>>);

impl Yard {
    /// The cheapest sound server of each kind.
    pub fn servers(
        &self,
        builder: &Builder<'_>,
        on_gpus: bool,
        pulse: &Pulse<'_>,
    ) -> Vec<Rc<Server>> {
        let order = (blank(builder.project), on_gpus, builder.coupled);
        let mut known = self.0.borrow_mut();
        if let Some((_, servers)) = known.iter().find(|(other, _)| *other == order) {
            return servers.clone();
        }
        let families = builder.families(on_gpus);
        let servers: Vec<_> = (families.iter().take_while(|_| pulse.beat()))
            .filter_map(|family| {
                family
                    .iter()
                    .find_map(|draft| Server::tried(builder, draft))
            })
            .map(Rc::new)
            .collect();
        known.push((order, servers.clone()));
        servers
    }
}

impl Server {
    fn tried(builder: &Builder<'_>, draft: &Draft<'_>) -> Option<Self> {
        const MOST_GPUS: u32 = 131_072;
        const MOST_SERVERS: u32 = 16_384;
        /// Beyond so many, towers and half-empty servers cost more than full ones.
        const MOST_SPARSE: u32 = 4;
        let (project, id) = (builder.project, GroupId(1));
        let mut probe = blank(project);
        // Shared storage comes later, and no lone server is to be faulted for the lack of it.
        probe.set_data_size(None);
        probe.options.first_mut()?.groups.push(Group {
            build: draft.build.clone(),
            ..Group::new(id, draft.chassis.part.id.clone(), 1)
        });
        let (mut probe, one) = mended(housed(probe, project, builder.parts), &[id], project);
        if one.has_errors() || project.needs.production && !is_server_grade(&one) {
            return None;
        }
        let build = probe.design().group(id)?.build.clone();
        // A workload that is quick to predict shows what the models will see of this server.
        let kind = if build.gpus.is_some() {
            TaskKind::Independent
        } else {
            TaskKind::Simulation
        };
        probe.set_work(vec![kind.usual()]);
        let most = match (draft.dense, builder.coupled) {
            (true, _) => MOST_SERVERS.min(MOST_GPUS / u32::from(draft.processor.count.max(1))),
            (false, true) => 1,
            (false, false) => MOST_SPARSE,
        };
        Some(Self {
            chassis: draft.chassis.part.id.clone(),
            build,
            processor: draft.processor.clone(),
            coupled: builder.coupled,
            counts: ladder(most, 16),
            platform: probe.report().workloads.pop()?.pool?,
            each: Footprint {
                price: (one.bill.lines.iter().filter(|line| line.group == Some(id)))
                    .filter_map(|line| Some(project.pricing.paid(line.total()?, line.category)))
                    .fold(Decimal::ZERO, Decimal::saturating_add),
                power: one.power.total.maximum.known()?,
                racks: 0,
            },
            per_rack: per_rack(draft, &one, project),
            claims: RefCell::default(),
        })
    }

    /// What so many of them take at the least: without a network, storage or racks.
    pub fn footprint(&self, count: u32) -> Footprint {
        Footprint {
            price: self.each.price.saturating_mul(count.into()),
            power: self.each.power * f64::from(count),
            racks: (self.per_rack.map_or(0, |each| count.div_ceil(each.max(1)))).into(),
        }
    }

    /// So many of them, on a network that does not block.
    pub fn several(&self, count: u32) -> Platform {
        let mut platform = self.platform.clone();
        (platform.cluster, platform.servers) =
            platform.resized(platform.size().saturating_mul(count));
        platform.cluster.network.take_if(|_| !self.coupled);
        platform
    }

    pub fn claim(&self, work: &Work) -> Option<Rc<Claim>> {
        let mut claims = self.claims.borrow_mut();
        if let Some((_, claim)) = claims.iter().find(|(other, _)| other == work) {
            return claim.clone();
        }
        let apart = work.job.is_coupled() && !self.coupled;
        let most = self
            .counts
            .last()
            .filter(|_| !apart)
            .map_or(1, |most| *most);
        let platform = self.several(most);
        let claim = Claim::of(work, &platform)
            .filter(Claim::fits_alone)
            .map(Rc::new);
        claims.push((work.clone(), claim.clone()));
        claim
    }
}

fn per_rack(draft: &Draft<'_>, one: &Report, project: &Project) -> Option<u32> {
    let (limits, fitting) = (&one.power.rack, |limit: f64, each: f64| {
        (limit / each.max(1.0)) as u32
    });
    let by_units = limits.units / u32::from(draft.chassis.height.max(1));
    let by_air = (project.site.cooling.air_per_rack)
        .map_or(u32::MAX, |limit| fitting(limit.0, one.cooling.air.value()));
    // A room that is still to be chosen may have larger feeds than this one server got.
    let by_power = match project.site.assumed {
        true => u32::MAX,
        false => fitting(limits.power.value(), one.power.total.maximum.value()),
    };
    let draw = one.power.total.maximum.value();
    let by_cap = (project.site.rack_cap()).map_or(u32::MAX, |cap| fitting(cap.0, draw));
    match draft.chassis.form {
        ChassisForm::Tower => None,
        ChassisForm::RackScale => Some(1),
        ChassisForm::Rack => Some(by_units.min(by_air).min(by_power).min(by_cap)),
    }
}
