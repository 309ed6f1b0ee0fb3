//! One sound server, and cheap estimates of what any number of them do and take.

use super::assemble::{blank, housed};
use super::builds::{Builder, Draft};
use super::mend::mended;
use super::{Footprint, Pulse};
use crate::planning::requirements::is_server_grade;
use crate::project::{Group, GroupId, Project, Work};
use crate::report::Report;
use crate::workloads::{Platform, TaskKind, goal};
use rackwright_catalog::{Build, Catalog, ChassisForm, Fitted, PartId};
use rackwright_predict::ScaleUp;
use rust_decimal::Decimal;
use std::cell::RefCell;
use std::collections::BTreeMap;

pub(super) struct Shape {
    pub chassis: PartId,
    pub build: Build,
    pub processor: Fitted,
    pub(crate) coupled: bool,
    /// The numbers of it that are worth buying, in rising order.
    pub counts: Vec<u32>,
    /// The workloads that it is for, each with a goal.
    workloads: Vec<Work>,
    platform: Platform,
    /// What one more adds.
    each: Footprint,
    /// The most that one rack holds. `None` for a tower.
    per_rack: Option<u32>,
    estimates: RefCell<BTreeMap<u32, f64>>,
}

/// The cheapest sound server of each kind, for the project's work on GPUs or for its work on processors.
pub(super) fn shapes(
    project: &Project,
    parts: &Catalog,
    on_gpus: bool,
    pulse: &Pulse<'_>,
) -> Vec<Shape> {
    let workloads: Vec<Work> = (project.work().iter())
        .filter(|workload| workload.job.needs_gpus() == on_gpus)
        .map(Work::with_usual_goal)
        .collect();
    if workloads.is_empty() {
        return Vec::new();
    }
    let coupled = workloads.iter().any(Work::wants_network);
    let builder = Builder {
        project,
        parts,
        coupled,
    };
    let families = builder.families(on_gpus);
    (families.iter().take_while(|_| pulse.beat()))
        .filter_map(|family| {
            family
                .iter()
                .find_map(|draft| Shape::tried(&builder, draft, &workloads))
        })
        .collect()
}

/// Every count up to 32, then sixteen steps to each doubling.
fn ladder(most: u32) -> Vec<u32> {
    let step = |count: u32| (1_u32 << count.ilog2()).div_ceil(16);
    std::iter::successors(Some(1_u32), |count| count.checked_add(step(*count)))
        .take_while(|count| *count <= most)
        .collect()
}

impl Shape {
    fn tried(builder: &Builder<'_>, draft: &Draft<'_>, workloads: &[Work]) -> Option<Self> {
        const MOST_GPUS: u32 = 131_072;
        const MOST_SERVERS: u32 = 16_384;
        /// Beyond so many, towers and half-empty servers cost more than full ones.
        const MOST_SPARSE: u32 = 4;
        let (project, id) = (builder.project, GroupId(1));
        let mut probe = blank(project);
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
        let platform = probe.report().workloads.pop()?.platform?;
        let most_cards =
            (workloads.iter()).filter_map(|workload| workload.job.profile().most_cards);
        let on_cards = matches!(
            platform.cluster.scale_up,
            ScaleUp::Pcie | ScaleUp::Bridged { .. }
        );
        let gpus = most_cards.min().filter(|_| on_cards).unwrap_or(MOST_GPUS);
        let most = match (draft.dense, builder.coupled) {
            (true, _) => MOST_SERVERS.min(gpus / u32::from(draft.processor.count.max(1))),
            (false, true) => 1,
            (false, false) => MOST_SPARSE,
        };
        Some(Self {
            chassis: draft.chassis.part.id.clone(),
            build,
            processor: draft.processor.clone(),
            coupled: builder.coupled,
            counts: ladder(most),
            workloads: workloads.to_vec(),
            platform,
            each: Footprint {
                price: (one.bill.lines.iter().filter(|line| line.group == Some(id)))
                    .filter_map(|line| Some(project.pricing.paid(line.total()?, line.category)))
                    .fold(Decimal::ZERO, Decimal::saturating_add),
                power: one.power.total.maximum.known()?,
                racks: 0,
            },
            per_rack: per_rack(draft, &one, project),
            estimates: RefCell::default(),
        })
    }

    /// What so many of them take at the least: without a network, storage or racks.
    pub(crate) fn footprint(&self, count: u32) -> Footprint {
        Footprint {
            price: self.each.price.saturating_mul(count.into()),
            power: self.each.power * f64::from(count),
            racks: self
                .per_rack
                .map_or(0, |each| count.div_ceil(each.max(1)))
                .into(),
        }
    }

    /// The headroom of so many of them on a network that does not block.
    pub fn estimate(&self, count: u32) -> f64 {
        *self.estimates.borrow_mut().entry(count).or_insert_with(|| {
            let (mut cluster, servers) = self
                .platform
                .resized(self.platform.size().saturating_mul(count));
            cluster.network = cluster.network.filter(|_| self.coupled);
            let each = self
                .workloads
                .iter()
                .map(|workload| goal::on(workload, &cluster, servers));
            each.fold(f64::INFINITY, f64::min)
        })
    }

    /// The fewest that reach this headroom by estimate, among the counts that `possible` allows.
    pub(crate) fn fewest(&self, headroom: f64, possible: impl Fn(u32) -> bool) -> Option<u32> {
        let counts = self
            .counts
            .get(..self.counts.partition_point(|count| possible(*count)))?;
        // Work grows about in step with servers, so a proportional guess lands within a rung or two.
        let (mut failing, mut passing, mut next) = (0, None, 0);
        while failing < passing.unwrap_or(counts.len()) {
            let count = *counts.get(next)?;
            let found = self.estimate(count);
            if found >= headroom {
                passing = Some(next);
            } else {
                failing = next + 1;
            }
            let wanted = f64::from(count) * if found > 0.0 { headroom / found } else { 4.0 };
            let guess = counts.partition_point(|count| f64::from(*count) < wanted);
            next = guess
                .min(passing.unwrap_or(counts.len()).saturating_sub(1))
                .max(failing);
        }
        counts.get(passing?).copied()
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
    match draft.chassis.form {
        ChassisForm::Tower => None,
        ChassisForm::RackScale => Some(1),
        ChassisForm::Rack => Some(by_units.min(by_air).min(by_power)),
    }
}
