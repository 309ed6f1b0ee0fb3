//! Designs that start from what the client owns: as it is, with more or other cards, and with more servers.

use super::Pulse;
use super::assemble::{Candidate, Pool, Start, additions, judged};
use super::builds::{is_offered, is_sold};
use super::mend::mended;
use crate::project::{Edit, Group, GroupId, Project};
use crate::sizing::Server;
use crate::workloads::ladder::{fewest, ladder};
use rackwright_catalog::{Chassis, Fitted, Gpu, GpuForm, Network};
use std::cell::RefCell;

/// The first option in which the client owns a server for GPUs, without what would have to be bought.
/// With it comes the largest group of those servers.
fn as_it_is(asked: &Project) -> Option<(Project, Group)> {
    asked.options.iter().find_map(|design| {
        let owned = |group: &Group| {
            design
                .owned_count(Some(group.id), &group.part)
                .min(group.count)
        };
        let takes_gpus = |group: &&Group| {
            let chassis = asked.parts.typed::<Chassis>(&group.part);
            owned(group) > 0 && chassis.is_some_and(|chassis| chassis.gpu_slots > 0)
        };
        let main = design
            .groups
            .iter()
            .filter(takes_gpus)
            .max_by_key(|group| owned(group))?
            .id;
        let project = asked.with_only_owned(design.clone())?;
        let main = project.design().group(main)?.clone();
        Some((project, main))
    })
}

struct Trials<'a> {
    asked: &'a Project,
    pulse: &'a Pulse<'a>,
    found: RefCell<Vec<Candidate>>,
}

impl Trials<'_> {
    /// Keeps the design if it is sound, and returns its headroom.
    fn judge(&self, project: Option<Project>, start: Start) -> f64 {
        let candidate = project.filter(|_| self.pulse.beat()).and_then(|project| {
            let report = project.report();
            let fixed: Vec<GroupId> = project
                .design()
                .groups
                .iter()
                .map(|group| group.id)
                .collect();
            let (project, report) = match start {
                Start::AsItIs => (project, report),
                _ => mended(project, &fixed, self.asked),
            };
            let plain = judged(project.clone(), &report, start)?;
            let grown = self.grown(project, &plain).and_then(|grown| {
                let report = grown.report();
                judged(grown, &report, start)
            });
            Some(grown.unwrap_or(plain))
        });
        let headroom = candidate.as_ref().map_or(0.0, |found| found.headroom);
        self.found.borrow_mut().extend(candidate);
        headroom
    }

    /// With more of its GPU servers in the later phases, where the brief asks for more growth than it has room for.
    fn grown(&self, mut project: Project, plain: &Candidate) -> Option<Project> {
        const MARGIN: f64 = 1.06;
        let factor =
            Some(MARGIN / plain.growth_headroom).filter(|_| plain.growth_headroom < 1.0)?;
        let groups = project.options.first_mut()?.groups.iter_mut();
        for group in groups.filter(|group| group.build.gpus.is_some()) {
            let grown = (f64::from(group.count) * factor).ceil() as u32;
            group.added = additions(self.asked, group.count, grown);
        }
        project.check().ok().map(|()| project)
    }
}

/// `additions` are new servers for a part of the work.
pub(super) fn candidates<'p>(
    asked: &Project,
    headroom: f64,
    additions: impl FnOnce() -> Vec<Pool<'p>>,
    pulse: &Pulse<'_>,
) -> Vec<Candidate> {
    let Some((base, main)) = as_it_is(asked) else {
        return Vec::new();
    };
    let trials = Trials {
        asked,
        pulse,
        found: RefCell::default(),
    };
    // Room to grow is twice the goal, so nothing more is worth buying.
    let ample = headroom.max(2.0);
    if trials.judge(Some(base.clone()), Start::AsItIs) >= ample {
        return trials.found.into_inner();
    }
    let parts = base.available_parts();
    let Some(chassis) = parts.typed::<Chassis>(&main.part) else {
        return trials.found.into_inner();
    };
    let server = Server::new(chassis, &main.build, &parts);
    let fitted = |gpus: Fitted| {
        let mut build = main.build.clone();
        build.gpus = Some(gpus);
        base.edited(&Edit::SetBuild {
            group: main.id,
            build,
        })
        .ok()
    };
    let (present, slots) = (main.build.gpus.as_ref(), server.slots().gpus);
    let is_present = |gpu: &rackwright_catalog::Part| present.is_some_and(|own| own.part == gpu.id);
    let cards = (parts.all::<Gpu>()).filter(|gpu| {
        gpu.form == GpuForm::Pcie && (is_present(gpu.part) || is_offered(asked, &server, gpu))
    });
    for gpu in cards {
        let first = present
            .filter(|_| is_present(gpu.part))
            .map_or(1, |own| own.count + 1);
        let with = |count| {
            fitted(Fitted {
                part: gpu.part.id.clone(),
                count,
            })
        };
        (first..=slots.min(16)).find(|count| trials.judge(with(*count), Start::Upgraded) >= ample);
    }
    let full = present.and_then(|own| {
        fitted(Fitted {
            count: slots.max(own.count),
            ..own.clone()
        })
    });
    let counts: Vec<u32> = ladder(4_096, 16)
        .into_iter()
        .filter(|count| *count > main.count)
        .collect();
    for start in [Some(&base), full.as_ref()]
        .into_iter()
        .flatten()
        .filter(|_| is_sold(chassis))
    {
        let more = |count: u32| {
            joined(
                start
                    .edited(&Edit::SetCount {
                        group: main.id,
                        phase: 0,
                        count,
                    })
                    .ok()?,
                main.id,
            )
        };
        let counts = counts
            .split_at(counts.partition_point(|count| *count <= 16 * main.count))
            .0;
        fewest(counts, 0, |count| {
            trials.judge(more(count), Start::Extended) / headroom
        });
    }
    for pool in additions() {
        trials.judge(beside(&base, pool), Start::Extended);
    }
    trials.found.into_inner()
}

/// With a fabric for this group, if the work wants one and it has none.
fn joined(project: Project, group: GroupId) -> Option<Project> {
    let wanted = project.work().iter().any(|work| work.wants_network());
    let design = project.design();
    let has_one = (design.fabrics.iter())
        .any(|own| own.network == Network::Compute && own.members.contains(&group));
    if !wanted || has_one || design.group(group)?.count < 2 {
        return Some(project);
    }
    let edit = Edit::BuildFabric {
        members: vec![group],
        network: Network::Compute,
        switch: None,
    };
    Some(project.edited(&edit).unwrap_or(project))
}

fn beside(base: &Project, pool: Pool<'_>) -> Option<Project> {
    let mut project = base.clone();
    let design = project.options.first_mut()?;
    let id = GroupId(design.take_ids(1));
    design.groups.push(Group {
        build: pool.server.build.clone(),
        ..Group::new(id, pool.server.chassis.clone(), pool.count)
    });
    project.settle_parts();
    if pool.is_joined() {
        joined(project, id)
    } else {
        Some(project)
    }
}
