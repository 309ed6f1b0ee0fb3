//! From servers and their counts to a whole design: networks, storage, services, room and phases.

use super::Footprint;
use super::mend::mended;
use super::server::Server;
use super::shape::telling;
use crate::evaluation::evaluate;
use crate::explain::Severity;
use crate::planning::{Topic, Verdict, headroom, requirements};
use crate::project::{Design, Edit, Group, GroupId, Project, Rule, Site, Technology};
use crate::report::Report;
use crate::sizing::suggest;

use rackwright_catalog::{Catalog, Chassis, Network, Nic, PartId};
use rackwright_predict::Caveat;

/// Like servers for one kind of work.
#[derive(Clone, Copy)]
pub(super) struct Pool<'a> {
    pub server: &'a Server,
    pub count: u32,
    /// In the last phase.
    pub grown: u32,
}

/// A design that was evaluated in full, and has no errors unless it misses a latency target.
pub(super) struct Candidate {
    pub design: Design,
    pub site: Site,
    pub processor: PartId,
    pub processors: u64,
    pub(crate) footprint: Footprint,
    pub headroom: f64,
    /// In the last phase, over the growth that is asked for. Infinite where none is.
    pub(crate) growth_headroom: f64,
    pub has_errors: bool,
    /// Whether such work was measured on its GPUs.
    pub is_measured: bool,
    pub start: Start,
}

/// What a design makes of the client's own servers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    AsItIs,
    Upgraded,
    Extended,
    Anew,
}

/// The project with one empty option and no workloads, which makes evaluation quick.
pub(super) fn blank(project: &Project) -> Project {
    Project {
        options: vec![Design::default()],
        current: 0,
        workloads: Vec::new(),
        ..project.clone()
    }
}

/// The usual room for these designs, unless the client has described one.
pub(super) fn room<'a>(
    asked: &Project,
    designs: impl Iterator<Item = &'a Design>,
    parts: &Catalog,
) -> Site {
    if !asked.site.assumed {
        return asked.site.clone();
    }
    let servers: Vec<_> = (designs.flat_map(|design| &design.groups))
        .filter_map(|group| Some((parts.typed::<Chassis>(&group.part)?, group)))
        .collect();
    suggest::site(asked, &servers, parts)
}

/// In its room, which later edits then leave alone.
pub(super) fn housed(mut project: Project, asked: &Project, parts: &Catalog) -> Project {
    project.site = Site {
        assumed: false,
        ..room(asked, project.options.iter(), parts)
    };
    project.settle_parts();
    project
}

/// The technologies worth trying between these servers.
pub(super) fn technologies(
    asked: &Project,
    pools: &[Pool<'_>],
    parts: &Catalog,
) -> Vec<Technology> {
    let speaks = |pool: &Pool<'_>, technology: Technology| {
        let nic = (pool.server.build.nics_on(Network::Compute))
            .and_then(|set| parts.typed::<Nic>(&set.part));
        nic.map_or(technology != Technology::InfiniBand, |nic| {
            nic.protocols.contains(&technology.protocol())
        })
    };
    let joined = || pools.iter().filter(|pool| pool.is_joined());
    match asked.brief.technology {
        Some(technology) => vec![technology],
        None if joined().next().is_none() => vec![Technology::InfiniBand],
        None => [Technology::InfiniBand, Technology::Roce]
            .into_iter()
            .filter(|technology| joined().all(|pool| speaks(pool, *technology)))
            .collect(),
    }
}

impl Pool<'_> {
    pub fn is_joined(&self) -> bool {
        self.server.coupled && self.grown > 1
    }
}

/// Servers bought in the later phases, so that the count grows by the same factor each month.
pub(super) fn additions(asked: &Project, count: u32, grown: u32) -> Vec<u32> {
    let phases = &asked.later_phases;
    let last = f64::from(phases.last().map_or(1, |phase| phase.month).max(1));
    let mut installed = count;
    let added = phases.iter().enumerate().map(|(index, phase)| {
        let share = if index + 1 == phases.len() {
            1.0
        } else {
            f64::from(phase.month) / last
        };
        let due = f64::from(count) * (f64::from(grown) / f64::from(count.max(1))).powf(share);
        let added = (due.round() as u32).min(grown).saturating_sub(installed);
        installed += added;
        added
    });
    if grown > count {
        added.collect()
    } else {
        Vec::new()
    }
}

/// One design under construction.
struct Assembly<'a> {
    asked: &'a Project,
    design: Design,
}

impl Assembly<'_> {
    fn add(&mut self, id: Option<GroupId>, group: Group, grown: u32) -> GroupId {
        let id = id.unwrap_or_else(|| GroupId(self.design.take_ids(1)));
        let added = additions(self.asked, group.count, grown);
        self.design.groups.push(Group { id, added, ..group });
        id
    }

    /// The groups, and those of them that the compute network joins.
    fn lay_out(&mut self, pools: &[Pool<'_>]) -> (Vec<GroupId>, Vec<GroupId>) {
        // A workload that names its group finds the right one here too.
        let work = self.asked.work();
        let named = |on_gpus: bool| {
            let workloads = work.iter();
            workloads
                .filter(move |workload| workload.job.needs_gpus() == on_gpus)
                .find_map(|workload| workload.group)
        };
        let [mut gpus, mut cpus] = [
            named(true),
            named(false).filter(|id| Some(*id) != named(true)),
        ];
        let taken = work.iter().filter_map(|workload| Some(workload.group?.0));
        self.design.last_id = taken.max().unwrap_or(0);
        let (mut ids, mut compute) = (Vec::new(), Vec::new());
        for pool in pools {
            let (server, build) = (pool.server, pool.server.build.clone());
            let id = if build.gpus.is_some() {
                gpus.take()
            } else {
                cpus.take()
            };
            let group = Group {
                build,
                ..Group::new(GroupId(0), server.chassis.clone(), pool.count)
            };
            let id = self.add(id, group, pool.grown);
            ids.push(id);
            compute.extend(pool.is_joined().then_some(id));
        }
        (ids, compute)
    }
}

/// `None` if it cannot be made free of errors, or cannot keep to the client's preferences.
pub(super) fn assemble(
    asked: &Project,
    parts: &Catalog,
    pools: &[Pool<'_>],
    technology: Technology,
) -> Option<Candidate> {
    let mut assembly = Assembly {
        asked,
        design: Design::default(),
    };
    assembly.design.networks.compute.technology = technology;
    let (ids, members) = assembly.lay_out(pools);
    let mut project = housed(
        Project {
            options: vec![assembly.design],
            ..blank(asked)
        },
        asked,
        parts,
    );
    if !members.is_empty() {
        let (network, switch) = (Network::Compute, None);
        project = project
            .edited(&Edit::BuildFabric {
                members,
                network,
                switch,
            })
            .ok()?;
    }

    let (mut project, report) = mended(project, &ids, asked);
    if report
        .open_findings(Severity::Error)
        .any(|finding| finding.rule != Rule::SharedStorage)
    {
        return None;
    }
    // Storage is sized for the work, so it comes after the servers have been mended without that.
    project.set_work(asked.work().into_owned());
    project = project.edited(&asked.completing()).ok()?;
    let (project, report) = mended(project, &ids, asked);
    judged(project, &report, Start::Anew)
}

/// The project's only option as a candidate. Its first group with GPUs, or else its first, names it.
pub(super) fn judged(mut project: Project, report: &Report, start: Start) -> Option<Candidate> {
    let groups = &project.design().groups;
    let main = (groups.iter().find(|group| group.build.gpus.is_some())).or(groups.first())?;
    let processor = main.build.gpus.clone().or(main.build.cpus.clone())?;
    let processors = u64::from(main.count) * u64::from(processor.count);
    let grows = groups.iter().any(|group| !group.added.is_empty());
    let grown = grows.then(|| evaluate(&project, 0, project.later_phases.len()));
    let last = grown.as_ref().unwrap_or(report);
    let growth = project.brief.growth.take();
    let kept = requirements(&project, report)
        .into_iter()
        .all(|requirement| {
            let judged_later =
                requirement.topic.is_performance() || requirement.topic == Topic::Sound;
            judged_later || requirement.verdict == Verdict::Pass
        });
    let mut errors =
        (report.open_findings(Severity::Error)).chain(last.open_findings(Severity::Error));
    // A service without a price yet is missing from every design alike.
    let services = report
        .bill
        .extras
        .iter()
        .filter(|extra| extra.total.is_none());
    if !kept
        || errors.any(|finding| !matches!(finding.rule, Rule::LatencyTarget | Rule::ClusterShared))
        || report.bill.figure.unknown as usize > services.count()
    {
        return None;
    }
    Some(Candidate {
        processor: processor.part,
        processors,
        is_measured: unmeasured(report).is_none(),
        start,
        footprint: Footprint {
            price: report.bill.total,
            power: last.power.total.maximum.known()?,
            racks: last.racks.count(),
        },
        headroom: headroom(report).filter(|headroom| *headroom > 0.0)?,
        growth_headroom: match growth {
            Some(growth) => headroom(last)? / growth.0,
            None => f64::INFINITY,
        },
        has_errors: report.has_errors(),
        design: project.options.pop()?,
        site: project.site,
    })
}

/// A GPU of this design on which no such work was measured.
pub(super) fn unmeasured(report: &Report) -> Option<&PartId> {
    let is_telling = telling(report.workloads.iter().map(|own| &own.work));
    report.workloads.iter().find_map(|own| {
        let caveats = own.prediction.as_ref().ok()?.estimate.caveats();
        let gpu = own.platform.as_ref()?.gpu.as_ref();
        gpu.filter(|_| is_telling(&own.work) && caveats.contains(Caveat::UnmeasuredGpu))
    })
}
