//! The time from a project to its PDF: the campus, and projects at the limits.

use rackwright_document_tests::DATE;
use rackwright_engine::{GroupId, Limits, Phase, Project};
use rackwright_present::Words;

fn main() {
    divan::main();
}

fn example(name: &str) -> Project {
    let mut all = rackwright_files::examples().iter();
    all.find(|own| own.name == name)
        .map(|own| own.project.clone())
        .unwrap_or_default()
}

fn export(bencher: divan::Bencher<'_, '_>, project: &Project) {
    let proposal =
        || rackwright_proposal::proposal(project, &project.report(), Words::default(), DATE);
    assert!(project.check().is_ok() && project.report().gpus > 0);
    bencher.bench(proposal);
}

/// So many groups of one server, all on the same networks.
fn in_groups(count: usize) -> Project {
    let mut project = example("256-gpu-infiniband");
    for design in &mut project.options {
        let Some(mut model) = design.groups.first().cloned() else {
            continue;
        };
        let original = model.id;
        (model.count, model.added) = (1, Vec::new());
        for id in (5_000..)
            .take(count.saturating_sub(design.groups.len()))
            .map(GroupId)
        {
            model.id = id;
            design.groups.push(model.clone());
            let joined = design
                .fabrics
                .iter_mut()
                .filter(|own| own.members.contains(&original));
            joined.for_each(|fabric| fabric.members.push(id));
        }
    }
    project
}

#[divan::bench(sample_count = 3, sample_size = 1)]
fn campus(bencher: divan::Bencher<'_, '_>) {
    export(bencher, &example("24576-gpu-roce-campus"));
}

#[divan::bench(args = [200, 2_000], sample_count = 3, sample_size = 1)]
fn groups(bencher: divan::Bencher<'_, '_>, count: usize) {
    export(bencher, &in_groups(count));
}

#[divan::bench(sample_count = 1, sample_size = 1)]
fn most_options(bencher: divan::Bencher<'_, '_>) {
    let mut project = in_groups(1_000);
    project.options = vec![project.design().clone(); 26];
    export(bencher, &project);
}

/// With every group growing in each of the most phases.
fn growing(mut project: Project) -> Project {
    let months = (1..=Limits::LATER_PHASES).map(|phase| Phase { month: 6 * phase });
    project.later_phases = months.collect();
    let groups = (project.options.iter_mut()).flat_map(|design| &mut design.groups);
    groups.for_each(|group| group.added = vec![1; Limits::LATER_PHASES as usize]);
    project
}

#[divan::bench(sample_count = 1, sample_size = 1)]
fn most_phases(bencher: divan::Bencher<'_, '_>) {
    export(bencher, &growing(in_groups(2_000)));
}

/// Twelve options, each with the most groups, the most phases and nearly the most servers.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn most_of_everything(bencher: divan::Bencher<'_, '_>) {
    let mut project = growing(in_groups(2_000));
    project.site.floor.racks_per_row = 1;
    let mut design = project.design().clone();
    (design.groups.iter_mut()).for_each(|group| group.count = 188);
    project.options = vec![design; 12];
    export(bencher, &project);
}

/// Nearly the most servers, in rows of one rack, which makes the largest floor plan.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn most_servers(bencher: divan::Bencher<'_, '_>) {
    let mut project = example("256-gpu-infiniband");
    project.site.floor.racks_per_row = 1;
    let firsts = project
        .options
        .iter_mut()
        .flat_map(|design| design.groups.first_mut());
    firsts.for_each(|group| group.count = 399_000);
    export(bencher, &project);
}
