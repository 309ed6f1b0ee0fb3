//! The proposal as a bid: its first page, its offer, a tender's clauses, and its file.
#![allow(clippy::unwrap_used)]

mod archive;
mod clauses;
mod offer;
mod one_value;
mod page_one;

use rackwright_document_tests::{DATE, pages};
use rackwright_engine::{Edit, Project, ProposalSettings};
use rackwright_proposal::Warning;

fn example(name: &str) -> Project {
    let mut all = rackwright_files::examples().iter();
    all.find(|own| own.name == name).unwrap().project.clone()
}

fn with(project: &Project, change: impl FnOnce(&mut ProposalSettings)) -> Project {
    let mut settings = project.proposal.clone();
    change(&mut settings);
    project
        .edited(&Edit::SetProposal(Box::new(settings)))
        .unwrap()
}

fn page_one(project: &Project) -> String {
    Vec::from_iter(pages(project).pages[0].drawing.texts()).join(" ")
}

fn warnings(project: &Project) -> Vec<Warning> {
    Warning::before_export(project, &project.report(), Default::default(), DATE)
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text:?}");
    }
}
