//! What the tests of files, wording and the proposal share.
#![allow(clippy::unwrap_used)]

use proptest::test_runner::{Config, RngSeed};
use rackwright_engine::{Project, Starter, Workload, WorkloadKind};
use rackwright_present::{Shape, Words};
use rackwright_proposal::Date;
use rackwright_proposal::pdf::Document;
use rackwright_sizing_tests::repository;
use std::path::{Path, PathBuf};

pub const DATE: Date = Date::constant(2027, 3, 1);

pub fn starter(server: &str, count: u32) -> Project {
    Starter::new(server.into(), count).build().unwrap()
}

/// With a workload of each kind, and with the fixes for its worst findings made.
pub fn furnished(server: &str, count: u32) -> Project {
    let mut project = starter(server, count);
    let gpus = project.report().gpus;
    project.workloads = WorkloadKind::ALL
        .map(|kind| Workload::suited_to(kind, gpus))
        .into();
    for _ in 0..6 {
        let findings = project.report().findings;
        let mut fixes = findings.iter().filter_map(|finding| finding.fixes.first());
        project = fixes
            .find_map(|fix| project.edited(&fix.edit).ok())
            .unwrap_or(project);
    }
    project
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn pages(project: &Project) -> Document {
    rackwright_proposal::document(project, &project.report(), Words::default(), DATE)
}

/// Every line of every page, joined by spaces.
pub fn text(document: &Document) -> String {
    document
        .pages
        .iter()
        .flat_map(|page| page.drawing.texts())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Gives everything that can be named this name.
pub fn named(mut project: Project, name: &str) -> Project {
    let details = &mut project.details;
    let own = [
        &mut details.title,
        &mut details.client,
        &mut details.author,
        &mut details.summary,
    ];
    let workloads = project
        .workloads
        .iter_mut()
        .map(|workload| &mut workload.name);
    let designs = project.options.iter_mut().flat_map(|design| {
        design
            .groups
            .iter_mut()
            .map(|group| &mut group.name)
            .chain([&mut design.name])
    });
    own.into_iter()
        .chain(workloads)
        .chain(designs)
        .for_each(|text| name.clone_into(text));
    project
}

/// Text that leaves the margins, or that lies on other text.
pub fn misplaced_text(document: &Document) -> Vec<String> {
    let (mut faults, inside) = (Vec::new(), document.sheet().expand(-32.0));
    for (number, page) in (1..).zip(&document.pages) {
        let texts = page.drawing.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, style, .. } => {
                Some((text, shape.bounds().expand(-style.size * 0.15)))
            }
            _ => None,
        });
        let texts: Vec<_> = texts.collect();
        for (index, (text, rect)) in texts.iter().enumerate() {
            let across = rect.x >= 53.0 && rect.right() <= document.sheet().width - 53.0;
            if !across || !inside.contains(rect.at(0.0, 0.0)) || !inside.contains(rect.at(1.0, 1.0))
            {
                faults.push(format!("page {number}: “{text}” leaves the margins"));
            }
            let under = texts
                .iter()
                .take(index)
                .filter(|(_, other)| other.intersects(*rect));
            faults.extend(
                under.map(|(other, _)| format!("page {number}: “{text}” lies on “{other}”")),
            );
        }
    }
    faults
}

/// Those of one kind, at any depth.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let found = paths.flat_map(|path| {
        if path.is_dir() {
            files(&path, extension)
        } else {
            vec![path]
        }
    });
    found
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .collect()
}

/// A file or folder that a release wrote.
pub fn frozen(name: &str) -> PathBuf {
    repository().join("tests/documents/frozen").join(name)
}
