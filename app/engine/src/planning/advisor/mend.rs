//! Clears a design's findings through the fixes that they offer.

use crate::explain::{Message, Severity};
use crate::project::{Edit, GroupId, Project, Rule};
use crate::report::Report;
use rackwright_catalog::{Build, Chassis, Gpu};

/// Whether a fix changes only the design or the room, and not what the client asked for or a part's figures.
fn is_design_work(edit: &Edit) -> bool {
    match edit {
        Edit::Several(edits) => edits.iter().all(is_design_work),
        Edit::Add { .. }
        | Edit::Fit { .. }
        | Edit::SetBuild { .. }
        | Edit::Replace { .. }
        | Edit::SetPerRack { .. }
        | Edit::BuildFabric { .. }
        | Edit::SetFabric(_)
        | Edit::SetNetwork(..)
        | Edit::SetSite(_) => true,
        _ => false,
    }
}

/// Whether a GPU is held so far below its rating that fewer of them would be the honest design.
fn is_throttled(project: &Project) -> bool {
    const LEAST_SHARE: f64 = 0.75;
    project.design().groups.iter().any(|group| {
        let gpu =
            (group.build.gpus.as_ref()).and_then(|gpus| project.parts.typed::<Gpu>(&gpus.part));
        (gpu.zip(group.build.gpu_power_limit))
            .is_some_and(|(gpu, limit)| limit < gpu.power * LEAST_SHARE)
    })
}

/// Whether a server is changed in a way that its maker does not sell. One from the factory keeps every part, and one
/// that is priced with its parts keeps its processors and its memory.
fn is_rebuilt(before: &Project, after: &Project) -> bool {
    after.design().groups.iter().any(|group| {
        let (old, new) = (before.design().group(group.id), &group.build);
        let chassis = after.parts.typed::<Chassis>(&group.part);
        let Some((old, chassis)) = old.filter(|old| old.part == group.part).zip(chassis) else {
            return chassis.is_some_and(|chassis| !super::builds::is_sold(chassis));
        };
        let parts = |build: &Build| {
            build
                .parts()
                .map(|(id, count)| (id.clone(), count))
                .collect::<Vec<_>>()
        };
        chassis.factory_built && parts(&old.build) != parts(new)
            || chassis.priced_with_parts
                && (&old.build.cpus, &old.build.dimms) != (&new.cpus, &new.dimms)
    })
}

fn faults(report: &Report) -> [usize; 2] {
    [Severity::Error, Severity::Warning].map(|severity| report.open_findings(severity).count())
}

/// Takes each fix that leaves fewer errors, or fewer warnings. It keeps the chassis and GPUs of the `fixed`
/// groups, the network that the client prefers, and whatever `asked` says of the site.
pub(super) fn mended(
    mut project: Project,
    fixed: &[GroupId],
    asked: &Project,
) -> (Project, Report) {
    const MOST_TRIES: usize = 12;
    let keeps = |before: &Project, after: &Project| {
        let core = |project: &Project, id| {
            let group = project.design().group(id)?;
            Some((group.part.clone(), group.count, group.build.gpus.clone()))
        };
        let (old, new) = (&before.site, &after.site);
        let technology = after.design().networks.compute.technology;
        fixed.iter().all(|id| core(before, *id) == core(after, *id))
            && !is_throttled(after)
            && !is_rebuilt(before, after)
            && asked
                .brief
                .technology
                .is_none_or(|wanted| wanted == technology)
            && (old == new
                || asked.site.assumed
                    && (old.limits(), old.cooling.room) == (new.limits(), new.cooling.room))
    };
    let (mut report, mut tried) = (project.report(), Vec::<Message>::new());
    while tried.len() < MOST_TRIES {
        let open =
            (report.open_findings(Severity::Error)).chain(report.open_findings(Severity::Warning));
        // Completing the design adds these, all together.
        let open = open.filter(|finding| {
            !matches!(finding.rule, Rule::ClusterServices | Rule::IncompleteDesign)
        });
        let fix = (open.flat_map(|finding| &finding.fixes))
            .find(|fix| is_design_work(&fix.edit) && !tried.contains(&fix.message))
            .cloned();
        let Some(fix) = fix else { break };
        tried.push(fix.message);
        let Some(next) = project
            .edited(&fix.edit)
            .ok()
            .filter(|next| keeps(&project, next))
        else {
            continue;
        };
        let found = next.report();
        if faults(&found) < faults(&report) {
            (project, report) = (next, found);
        }
    }
    (project, report)
}
