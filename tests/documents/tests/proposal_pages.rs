//! The proposal's pages, and the words in them and in every explanation.
#![allow(clippy::unwrap_used)]

use rackwright_catalog::{Catalog, Chassis};
use rackwright_document_tests::{DATE, furnished, misplaced_text, named, pages, starter, text};
use rackwright_engine::{Edit, Figure, MarkKind, Point, Project, Starter};
use rackwright_files::examples;
use rackwright_present::budgets::BudgetKind;
use rackwright_present::{Narrator, Words, tables};
use rackwright_proposal::{Warning, proposal};

const NOTHING: [String; 0] = [];

#[test]
fn every_example_is_short_tidy_and_states_the_reports_figures() {
    for example in examples() {
        let (project, report) = (&example.project, example.project.report());
        let (document, narrator) = (
            pages(project),
            Narrator::new(Words::default(), project, &report),
        );
        assert_eq!(misplaced_text(&document), NOTHING, "{}", example.name);
        assert_eq!(document.missing_characters(), [], "{}", example.name);
        let most = match (report.racks.count(), project.options.len()) {
            (0, 1) => 4,
            (0, _) => 5,
            _ if project.proposal.clauses.is_empty() => 29,
            _ => 35,
        };
        assert!(
            document.pages.len() <= most,
            "{}: {} pages",
            example.name,
            document.pages.len()
        );
        assert_eq!(document.pages[0].bookmarks, ["Summary"]);
        let opening = document.pages[1].drawing.texts().next();
        assert!(
            matches!(opening, Some("Contents" | "01")),
            "{}: the summary runs over",
            example.name
        );
        let text = text(&document);
        let figures = [
            &report.power.total.maximum,
            &report.cooling.airflow,
            &report.vram,
        ];
        let titles = report
            .findings
            .iter()
            .map(|finding| narrator.finding_title(finding));
        for wanted in figures
            .map(|figure| narrator.figure(figure))
            .into_iter()
            .chain(titles)
            .chain([tables::bill_total(narrator)])
        {
            assert!(text.contains(&wanted), "{}: {wanted}", example.name);
        }
        assert!(
            !text.contains('{'),
            "{}: a message lacks an argument",
            example.name
        );
        assert!(document.to_pdf().unwrap().starts_with(b"%PDF-"));
    }
    assert_eq!(Words::unknown_keys(), [].into());
}

#[test]
fn long_names_stay_in_their_places() {
    let names = [
        "Bundesforschungsanstalt für Werkstoffkunde Mecklenburg-West".to_owned(),
        "W".repeat(60),
    ];
    for (example, name) in examples()
        .iter()
        .flat_map(|example| names.iter().map(move |name| (example, name)))
    {
        assert_eq!(
            misplaced_text(&pages(&named(example.project.clone(), name))),
            NOTHING,
            "{}",
            example.name
        );
    }
    let endless = named(
        starter("dgx-h100", 4),
        &"A name without an end. ".repeat(400),
    );
    assert_eq!(misplaced_text(&pages(&endless)), NOTHING);
}

#[test]
fn every_server_and_workload_and_an_empty_project_give_a_tidy_proposal() {
    let servers = Catalog::bundled()
        .all::<Chassis>()
        .map(|chassis| starter(chassis.part.id.as_str(), 3));
    for project in servers.chain([
        Project::default(),
        furnished("dgx-h100", 16),
        furnished("hp-z8-fury-g5", 1),
    ]) {
        let document = pages(&project);
        assert_eq!(misplaced_text(&document), NOTHING);
        assert!(!text(&document).contains('{'));
    }
    assert_eq!(Words::unknown_keys(), [].into());
}

#[test]
fn errors_are_printed_whether_open_or_accepted() {
    let mut crowded = Starter::new("dgx-h100".into(), 4);
    (crowded.per_rack, crowded.rack_cooling) =
        (Some(4), Some(rackwright_catalog::units::Watts(10e3)));
    let project = crowded.build().unwrap();
    let report = project.report();
    let error = report
        .findings
        .iter()
        .find(|finding| finding.is_open_error())
        .unwrap();
    let title = Narrator::new(Words::default(), &project, &report).finding_title(error);
    assert!(
        Vec::from_iter(pages(&project).pages[0].drawing.texts())
            .join(" ")
            .contains(&title)
    );
    let warnings = proposal(&project, &report, Words::default(), DATE)
        .unwrap()
        .warnings;
    assert!(matches!(warnings[0], Warning::OpenErrors(1..)));

    let accepted = text(&pages(
        &project
            .edited(&error.accept("Doors arrive in May".into()))
            .unwrap(),
    ));
    assert!(accepted.contains(&title) && accepted.contains("Accepted: Doors arrive in May"));
}

#[test]
fn a_character_that_the_font_lacks_raises_a_warning() {
    let project = named(starter("dgx-h100", 1), "東 Labs");
    let warnings = proposal(&project, &project.report(), Words::default(), DATE)
        .unwrap()
        .warnings;
    assert!(warnings.contains(&Warning::MissingCharacters(vec!['東'])));
}

fn open_all(narrator: Narrator<'_>, figure: &Figure, said: &mut Vec<String>) {
    said.push(narrator.figure_label(figure));
    for step in narrator.explain(figure) {
        said.extend([step.label, step.value]);
        if step.opens {
            open_all(narrator, &step.figure, said);
        }
    }
}

#[test]
fn every_finding_and_explanation_of_the_examples_has_its_words() {
    assert_eq!(Words::default().faults(), NOTHING);
    for example in examples() {
        let report = example.project.report();
        let (narrator, mut said) = (
            Narrator::new(Words::default(), &example.project, &report),
            Vec::new(),
        );
        let (power, cooling, storage) = (&report.power, &report.cooling, &report.storage);
        let mut figures = vec![
            &power.total.idle,
            &power.total.typical,
            &power.facility,
            &report.vram,
            &report.ram,
        ];
        figures.extend([
            &cooling.tons,
            &cooling.airflow,
            &cooling.coolant_flow,
            &storage.need,
            &storage.read,
        ]);
        for check in BudgetKind::ALL
            .iter()
            .flat_map(|kind| &kind.of(&report).checks)
        {
            figures.extend(check.capacity.iter().chain([&check.demand]));
        }
        figures.extend(report.budgets.path.iter().map(|link| &link.rate));
        figures.extend(
            report
                .racks
                .classes
                .iter()
                .flat_map(|class| [&class.current, &class.weight, &class.air]),
        );
        for network in &report.networks {
            figures.extend([&network.bisection, &network.latency, &network.injection]);
            figures.extend(
                network
                    .roce
                    .iter()
                    .flat_map(|sheet| &sheet.buffers)
                    .map(|buffer| &buffer.reserved),
            );
        }
        for prediction in report
            .workloads
            .iter()
            .filter_map(|workload| workload.prediction.as_ref().ok())
        {
            figures.extend(
                prediction
                    .figures
                    .iter()
                    .chain([&prediction.headline.figure, &prediction.cost]),
            );
        }
        for finding in &report.findings {
            said.extend([
                narrator.finding_title(finding),
                narrator.finding_detail(finding),
            ]);
            said.extend(finding.fixes.iter().map(|fix| narrator.fix_label(fix)));
            figures.extend(&finding.figure);
        }
        figures
            .into_iter()
            .for_each(|figure| open_all(narrator, figure, &mut said));
        assert_eq!(
            said.iter()
                .find(|line| line.is_empty() || line.contains('{')),
            None,
            "{}",
            example.name
        );
    }
    assert_eq!(Words::unknown_keys(), [].into());
}

#[test]
fn work_that_does_not_fit_stands_among_the_summarys_budgets() {
    let work = rackwright_sizing_tests::work::training("llama-3.1-8b", 1e13, 1.0);
    let project = starter("dgx-h100", 2)
        .edited(&Edit::SetWork(vec![work]))
        .unwrap();
    assert!(text(&pages(&project)).contains("0 of 1 goal"));
}

#[test]
fn a_cluster_lists_its_worst_failures_and_keeps_every_word_of_a_note() {
    let note = "Security wants the border in its own cage, with a lock whose key only they hold.";
    let marks = Edit::AddMark {
        kind: MarkKind::Note,
        text: note.into(),
        cards: Vec::new(),
        at: Some(Point(6_000, 0)),
    };
    let project = starter("dgx-h100", 32);
    let servers = Edit::Move(vec![(project.design().groups[0].id, Point(0, 0))]);
    let text = text(&pages(
        &project
            .edited(&Edit::Several(vec![servers, marks]))
            .unwrap(),
    ));
    for said in [note, "When something fails", "GPU server, one of 32"] {
        assert!(text.contains(said), "{said}");
    }
}
