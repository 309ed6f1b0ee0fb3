//! What follows a project from one release to the next: ids, rewrites, approvals, issued revisions and parts.

#![allow(clippy::unwrap_used)]

use rackwright_catalog::{Catalog, PartKind};
use rackwright_document_tests::{DATE, frozen, pages, starter, text};
use rackwright_engine::{Edit, Project, Report, Subject, WorkloadId, evaluate};
use rackwright_files::{Amendment, from_text, open, to_text};
use rackwright_present::{Narrator, Words};
use rackwright_proposal::{Passage, Warning, changes, document, stored_date};
use rackwright_sizing_tests::random::{check, design, histories};
use std::collections::BTreeMap;
use std::fs;

/// The first release wrote these. Each paragraph is rewritten as its own first three words, and then issued.
const ISSUED: [&str; 3] = [
    "issued-in-a-later-phase",
    "issued-in-german",
    "issued-short",
];

fn opened(format: u32, name: &str) -> Project {
    open(frozen(&format!("projects-{format}/{name}.ron"))).unwrap()
}

fn last_phase(project: &Project) -> Report {
    evaluate(project, project.current, project.later_phases.len())
}

fn reopened(project: &Project) -> Project {
    from_text(&to_text(project).unwrap()).unwrap()
}

fn passages(project: &Project) -> BTreeMap<String, Passage> {
    let all = pages(project)
        .pages
        .into_iter()
        .flat_map(|page| page.passages);
    all.map(|(_, passage)| (passage.key.clone(), Passage::clone(&passage)))
        .collect()
}

fn assert_rewrites_are_in_place(project: &Project) {
    for passage in passages(project).values() {
        let words = passage
            .generated
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        // The summary says the same things in plainer words than format 1 did.
        let is_reworded = ["/summary/lead", "/summary/decision"]
            .iter()
            .any(|key| passage.key.ends_with(key));
        let has_grown = passage.key.ends_with("/system/lead") && words.contains(passage.text());
        assert!(
            words.starts_with(passage.text())
                || passage.rewrite.is_none()
                || is_reworded
                || has_grown,
            "{passage:?}"
        );
    }
}

/// Whose finding is accepted.
fn approved(project: &Project) -> Vec<WorkloadId> {
    let report = project.report();
    let accepted = report
        .findings
        .iter()
        .filter(|finding| finding.accepted.is_some());
    let id = |subject| match subject {
        Subject::Workload(place) => Some(report.workloads[place as usize].work.id),
        _ => None,
    };
    accepted
        .filter_map(|finding| id(finding.subject()))
        .collect()
}

#[test]
fn every_rewrite_of_format_1_finds_its_paragraph() {
    for name in ISSUED {
        let project = opened(1, name);
        let printed = passages(&project);
        assert!(project.proposal.rewrites.len() > 5);
        for key in project.proposal.rewrites.keys() {
            assert!(printed.contains_key(key), "{name}: {key}");
        }
        assert_rewrites_are_in_place(&project);
    }
}

#[test]
fn an_issued_revision_of_any_format_stands_until_an_edit() {
    let all = ISSUED
        .map(|name| (1, name))
        .into_iter()
        .chain([(2, ISSUED[0])]);
    for (format, name) in all {
        let project = opened(format, name);
        let stands = |project: &Project| project.standing_issue(&last_phase(project)).is_some();
        assert!(stands(&project) && stands(&reopened(&project)), "{name}");
        assert!(stands(&project.edited(&Edit::Tidy).unwrap()));
        assert!(!stands(
            &project.edited(&Edit::RenameOption("Other".into())).unwrap()
        ));
    }
    let text = fs::read_to_string(frozen("projects-1/issued-short.ron"));
    let edited = from_text(&text.unwrap().replacen("client: \"", "client: \"New ", 1)).unwrap();
    assert_eq!(edited.standing_issue(&edited.report()), None);
}

#[test]
fn other_figures_for_an_unedited_revision_are_called_a_recalculation() {
    let project = starter("dgx-h100", 4);
    let issue = project.issue(&project.report(), stored_date(DATE).unwrap());
    let mut project = project.edited(&issue).unwrap();
    let (report, words) = (project.report(), Words::default());
    let since = |project: &Project| changes(Narrator::new(words, project, &report));
    project.proposal.issued[0].figures.engine = "0.0.1".into();
    assert!(since(&project).is_empty() && !text(&pages(&project)).contains("recalculated"));

    project.proposal.issued[0].figures.racks += 1;
    let document = document(&project, &report, words, DATE);
    assert_eq!(
        Warning::all(&project, &report, &document, DATE)[0],
        Warning::Recalculated(1)
    );
    assert!(text(&document).contains("Revision 1, recalculated"));
    let racks = report.racks.count();
    assert_eq!(
        since(&project)[0],
        format!("Racks: {} → {racks}", racks + 1)
    );
}

#[test]
fn approvals_rewrites_and_issued_speeds_follow_a_workload() {
    let project = opened(1, ISSUED[0]);
    let [id] = approved(&project)[..] else {
        unreachable!()
    };
    let mut work = project.work().into_owned();
    work.reverse();
    let by_edit = project.edited(&Edit::SetWork(work.clone())).unwrap();
    // A program of the first release knows no ids.
    let mut by_program = project.clone();
    by_program.workloads.reverse();
    assert_eq!(by_program, by_edit);
    for moved in [reopened(&by_edit), reopened(&by_program)] {
        assert_eq!(approved(&moved), [id]);
        assert_rewrites_are_in_place(&moved);
        let figures = &moved.proposal.issued.last().unwrap().figures;
        assert_eq!(
            figures.speed_of(work[0].id),
            *figures.speeds.last().unwrap()
        );
    }

    work.retain(|work| work.id != id);
    let mut smaller = project.edited(&Edit::SetWork(work)).unwrap();
    assert_eq!(approved(&smaller), []);
    assert!(!to_text(&smaller).unwrap().contains(&id.key()));
    assert_rewrites_are_in_place(&smaller);
    smaller.workloads.push(project.workloads[0].clone());
    assert!(smaller.work().iter().all(|work| work.id != id));
}

#[test]
fn a_rewrite_about_an_option_follows_it_and_goes_with_it() {
    let project = opened(1, ISSUED[0]);
    assert_eq!((project.current, project.options.len()), (0, 3));
    let about = |project: &Project, pair: &str| {
        let own = project
            .proposal
            .rewrites
            .iter()
            .filter(|(key, _)| key.contains(pair));
        Vec::from_iter(own.map(|(_, rewrite)| rewrite.clone()))
    };
    let edits = vec![Edit::SelectOption(1), Edit::RemoveOption];
    let smaller = project.edited(&Edit::Several(edits)).unwrap();
    assert_eq!(
        about(&smaller, "option-0/option-1"),
        about(&project, "option-0/option-2")
    );
    assert_eq!(about(&smaller, "option-").len(), 1);
}

#[test]
fn a_program_that_rebuilds_a_project_field_by_field_loses_nothing() {
    let project = opened(2, ISSUED[0]);
    let mut work = project.work().into_owned();
    work.rotate_left(2);
    let project = reopened(&project.edited(&Edit::SetWork(work)).unwrap());
    let Project {
        details,
        needs,
        brief,
        workloads,
        models,
        bandwidth_tests,
        site,
        assumptions,
        pricing,
        proposal,
        later_phases,
        options,
        current,
        parts,
    } = project.clone();
    let rebuilt = Project {
        details,
        needs,
        brief,
        workloads,
        models,
        bandwidth_tests,
        site,
        assumptions,
        pricing,
        proposal,
        later_phases,
        options,
        current,
        parts,
    };
    let set_again = rebuilt.edited(&Edit::SetWorkloads(project.workloads.clone()));
    assert_eq!(
        to_text(&set_again.unwrap()).unwrap(),
        to_text(&project).unwrap()
    );
}

#[test]
fn a_file_holds_only_the_stock_that_its_design_could_use() {
    let stock = |project: Project, kind| {
        let stored = project.without_spare_stock().parts;
        let all = stored.iter().filter(|part| part.kind() == kind);
        Vec::from_iter(all.map(|part| part.id.to_string()))
    };
    for kind in [PartKind::Cable, PartKind::Pdu, PartKind::CoolantUnit] {
        assert_eq!(stock(starter("hp-z8-fury-g5", 1), kind), [""; 0]);
    }
    let cables = stock(starter("dgx-h100", 32), PartKind::Cable).len();
    let bundled = Catalog::bundled()
        .iter()
        .filter(|part| part.kind() == PartKind::Cable);
    assert!(cables > 0 && cables < bundled.count());
}

#[test]
fn the_stock_that_a_file_leaves_out_moves_no_figure_and_comes_back() {
    check(60, histories(8), |history| {
        let project = design(&history);
        let stored = project.without_spare_stock();
        for option in 0..project.options.len() {
            let [whole, lean] = [&project, &stored].map(|own| evaluate(own, option, 0));
            assert_eq!(whole.bill, lean.bill);
            assert_eq!(whole.networks, lean.networks);
            assert_eq!(whole.power.total, lean.power.total);
        }
        assert_eq!(reopened(&project), project);
    });
}

#[test]
fn a_command_that_changes_a_file_of_format_1_keeps_the_old_one() {
    let desk = tempfile::tempdir().unwrap();
    let old = fs::read(frozen("projects-1/office.ron")).unwrap();
    let [path, taken, kept] =
        ["a.ron", "a.format-1.ron", "a.format-1-2.ron"].map(|name| desk.path().join(name));
    fs::write(&path, &old).unwrap();
    fs::write(&taken, "something else").unwrap();
    for _ in 0..2 {
        let (file, project, private) = Amendment::open(&path).unwrap();
        file.save(&project, &private).unwrap();
    }
    assert_eq!(fs::read(kept).unwrap(), old);
    assert_eq!(fs::read_dir(desk.path()).unwrap().count(), 3);
}
