//! The proposal's presets, rewritten text, letterhead, revisions and acceptance tests.
#![allow(clippy::unwrap_used)]

use rackwright_document_tests::{DATE, misplaced_text, named, pages, starter, text};
use rackwright_engine::{
    AcceptanceTest, Chapter, Edit, Logo, Paper, Preset, Project, ProposalSettings, Rewrite,
    acceptance_tests,
};
use rackwright_files::examples;
use rackwright_present::{Language, Measures, Narrator, Shape, Words};
use rackwright_proposal::{
    Date, LogoError, Passage, Warning, changes, document, logo, proposal, stored_date,
};

const NOTHING: [String; 0] = [];
const ICON: &[u8] = include_bytes!("../../../assets/icon.png");
const LATER: Date = Date::constant(2027, 6, 9);

fn with(project: &Project, change: impl FnOnce(&mut ProposalSettings)) -> Project {
    let mut settings = project.proposal.clone();
    change(&mut settings);
    project
        .edited(&Edit::SetProposal(Box::new(settings)))
        .unwrap()
}

fn resized(project: &Project, count: u32) -> Project {
    let group = project.design().groups[0].id;
    project
        .edited(&Edit::SetCount {
            group,
            phase: 0,
            count,
        })
        .unwrap()
}

fn reopened(project: &Project) -> Project {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("project.ron");
    rackwright_files::save(&path, project).unwrap();
    rackwright_files::open_with_private(&path).unwrap().0
}

fn warnings(project: &Project) -> Vec<Warning> {
    Warning::all(project, &project.report(), &pages(project), DATE)
}

fn opening(project: &Project) -> Passage {
    Passage::clone(&pages(project).pages[0].passages[0].1)
}

fn sections(project: &Project) -> Vec<String> {
    pages(project)
        .pages
        .into_iter()
        .flat_map(|page| page.bookmarks)
        .collect()
}

#[test]
fn every_example_is_tidy_in_every_language_on_both_papers_and_with_long_names() {
    let name = "Bundesforschungsanstalt für Werkstoffkunde Mecklenburg-Westen";
    for example in examples() {
        let long = with(&named(example.project.clone(), name), |settings| {
            (settings.paper, settings.number) = (Paper::Letter, name.into());
            settings.letterhead.logo = logo(ICON).ok();
        });
        for project in [&example.project, &long] {
            let report = project.report();
            for language in Language::ALL {
                let document = document(project, &report, Words::new(language), DATE);
                let case = format!("{} in {language:?}", example.name);
                assert_eq!(misplaced_text(&document), NOTHING, "{case}");
                assert_eq!(document.missing_characters(), [], "{case}");
                let is_tender = !project.proposal.clauses.is_empty();
                assert!(
                    document.pages.len() <= if is_tender { 40 } else { 32 },
                    "{case}"
                );
                assert!(!text(&document).contains('{'), "{case}");
            }
        }
    }
    assert_eq!(Words::unknown_keys(), [].into());
}

#[test]
fn no_page_of_an_example_is_nearly_empty() {
    for example in examples() {
        let (project, report) = (&example.project, example.project.report());
        for language in Language::ALL {
            let document = document(project, &report, Words::new(language), DATE);
            let height = document.sheet().height;
            for (number, page) in (1..).zip(&document.pages) {
                let shapes = page.drawing.shapes.iter();
                let levels = shapes.map(|shape| shape.bounds().bottom());
                let above_the_foot = levels.filter(|level| *level < height - 60.0);
                let lowest = above_the_foot.fold(0.0, f32::max);
                let case = format!("{} in {language:?}, page {number}", example.name);
                assert!(lowest > height / 3.0, "{case}");
            }
        }
    }
}

fn example_text(name: &str, words: Words) -> String {
    let example = examples().iter().find(|example| example.name == name);
    let project = &example.unwrap().project;
    text(&document(project, &project.report(), words, DATE))
}

#[test]
fn the_office_takes_home_portuguese_pages_with_a_note_for_the_electrician() {
    let text = example_text("brazil-office", Words::new(Language::Portuguese));
    for wanted in [
        "Assistente",
        "Recomendada",
        "Para o eletricista",
        "220 V, monofásico, 10 A",
        "BTU/h",
    ] {
        assert!(text.contains(wanted), "{wanted}");
    }
    assert!(!text.contains("Recommended") && !text.contains("CFM"));
    assert!(
        text.find("confirmados com o fornecedor").unwrap() < text.find("Pelo cliente").unwrap()
    );
}

#[test]
fn heat_and_airflow_come_in_the_readers_units() {
    let metric = example_text("256-gpu-infiniband", Words::default());
    let customary = Words::default().with_measures(Measures::UnitedStates);
    let customary = example_text("256-gpu-infiniband", customary);
    for unit in ["BTU/h", " tons", "CFM"] {
        assert!(customary.contains(unit) && !metric.contains(unit), "{unit}");
    }
    assert!(metric.contains("m³/h") && !customary.contains("m³/h"));
}

#[test]
fn the_campus_is_told_what_it_accepts_and_nothing_idle() {
    let text = example_text("24576-gpu-roce-campus", Words::default());
    assert!(text.contains("6.86:1 1:1 Off guideline"));
    assert!(text.contains("goal of 45 days. The slow end of the range would miss it."));
    for wanted in [
        "Spine to Leaf",
        "Spine to Core",
        "8 pods",
        "384 servers",
        "Pod 8 3,072 GPUs",
    ] {
        assert!(text.contains(wanted), "{wanted}");
    }
    for idle in ["(0 B)", "Design errors", "ther figures"] {
        assert!(!text.contains(idle), "{idle}");
    }
}

#[test]
fn the_site_sheet_counts_the_buildings() {
    let mut project = starter("dgx-h100", 512);
    assert!(!text(&pages(&project)).contains("buildings"));
    project.site.floor.buildings = Some(rackwright_engine::Buildings {
        count: 2,
        apart: rackwright_catalog::units::Metres(80.0),
    });
    let document = pages(&project);
    assert!(text(&document).contains("2 buildings, 80 m apart"));
    assert_eq!(misplaced_text(&document), NOTHING);
}

#[test]
fn the_unpriced_volume_holds_no_price() {
    for example in examples() {
        let mut project = with(&example.project, |settings| {
            settings.preset = Preset::Unpriced;
            settings.sections.insert(Chapter::Ownership, true);
        });
        project.needs.budget = Some(4_321.into());
        let text = text(&pages(&project));
        let total = Words::default().number(project.report().bill.figure.value(), 0);
        for money in ["$", "USD", "4,321", &total] {
            assert!(!text.contains(money), "{}: {money}", example.name);
        }
        assert!(text.contains("Scope of supply") && text.contains("Compliance matrix"));
    }
    let mut typed = with(&starter("dgx-h100", 1), |own| own.preset = Preset::Unpriced);
    assert!(!warnings(&typed).contains(&Warning::MoneyInUnpriced));
    typed.details.title = "All this for $300,000".into();
    assert!(warnings(&typed).contains(&Warning::MoneyInUnpriced));
}

#[test]
fn rewritten_text_survives_and_is_flagged_when_its_figures_change() {
    let project = starter("dgx-h100", 4);
    let Passage { key, generated, .. } = opening(&project);
    let rewrite = Rewrite::new("Four servers, for one price.".into(), &generated);
    let project = reopened(&with(&project, |own| own.rewrites.extend([(key, rewrite)])));
    assert!(!text(&pages(&project)).contains("We propose"));
    assert!(!opening(&project).is_stale());

    let larger = resized(&project, 5);
    assert!(text(&pages(&larger)).contains("Four servers, for one price."));
    assert!(warnings(&larger).contains(&Warning::StaleText(1)));
    for other in [
        with(&project, |own| own.preset = Preset::Unpriced),
        with(&project, |own| own.language = Some("de".into())),
    ] {
        assert!(!text(&pages(&other)).contains("Four servers"));
    }
}

#[test]
fn sections_switch_but_errors_and_doubts_stay() {
    let tower = starter("hp-z8-fury-g5", 1);
    assert!(pages(&tower).pages.len() <= 4);
    let switched = with(&tower, |own| {
        own.sections
            .extend([(Chapter::Site, false), (Chapter::Delivery, true)]);
    });
    assert!(!sections(&switched).contains(&"Site sheet".into()));
    assert!(sections(&switched).contains(&"Acceptance tests".into()));
    assert!(text(&pages(&switched)).contains("confirmed with the supplier"));

    let mut faulty = with(&tower, |own| {
        own.sections.extend([(Chapter::Findings, false)])
    });
    assert!(!sections(&faulty).contains(&"Findings and checks".into()));
    faulty.site.feed.volts = rackwright_catalog::units::Volts(24.0);
    assert!(faulty.report().has_errors());
    assert!(sections(&faulty).contains(&"Findings and checks".into()));
}

#[test]
fn an_issued_proposal_gives_the_same_bytes_on_any_day_and_laptop() {
    let project = with(&starter("dgx-h100", 4), |own| {
        (own.language, own.us_units) = (Some("en".into()), Some(false));
        (own.number, own.letterhead.colour) = ("Q-17".into(), Some([0, 90, 70]));
        own.letterhead.logo = logo(ICON).ok();
        own.letterhead.terms = "Half is due with the order.".into();
    });
    let issue = project.issue(&project.report(), stored_date(DATE).unwrap());
    let issued = project.edited(&issue).unwrap();
    let bytes = |project: &Project, language, day| {
        proposal(project, &project.report(), Words::new(language), day)
            .unwrap()
            .pdf
    };
    assert!(
        bytes(&issued, Language::English, DATE)
            == bytes(&reopened(&issued), Language::German, LATER)
    );
    let printed = |project: &Project| document(project, &project.report(), Words::default(), LATER);
    for wanted in [
        "Q-17 · Revision 1",
        "1 March 2027",
        "Half is due with the order.",
    ] {
        assert!(text(&printed(&issued)).contains(wanted), "{wanted}");
    }
    let cover = &printed(&issued).pages[0].drawing;
    assert!(
        cover
            .shapes
            .iter()
            .any(|shape| matches!(shape, Shape::Image { .. }))
    );

    let since =
        |project: &Project| changes(Narrator::new(Words::default(), project, &project.report()));
    assert_eq!(since(&issued), NOTHING);
    let larger = resized(&issued, 5);
    assert_eq!(since(&larger)[..2], ["GPUs: 32 → 40", "Servers: 4 → 5"]);
    let draft = text(&printed(&larger));
    assert!(draft.contains("Draft of revision 2") && draft.contains("9 June 2027"));
    assert_eq!(since(&named(issued, "Another client")).len(), 1);
}

#[test]
fn a_bad_logo_is_refused() {
    assert_eq!(logo(b"<svg/>"), Err(LogoError::Unreadable));
    assert_eq!(logo(&ICON[..ICON.len() / 2]), Err(LogoError::Unreadable));
    let heavy = vec![0; Logo::MOST_BYTES as usize + 1];
    assert_eq!(logo(&heavy), Err(LogoError::TooManyBytes));
    let mut settings = ProposalSettings::default();
    settings.letterhead.logo = Some(Logo(heavy.into()));
    assert!(
        Project::default()
            .edited(&Edit::SetProposal(Box::new(settings)))
            .is_err()
    );
}

#[test]
fn acceptance_limits_lie_under_what_the_links_carry() {
    let project = starter("dgx-h100", 32);
    let tests = acceptance_tests(&project, &project.report());
    assert!(tests.contains(&AcceptanceTest::Gpus(256)));
    let limit = |wanted: u32| {
        let found = tests.iter().find_map(|test| match test {
            AcceptanceTest::AllReduce {
                gpus,
                bus_bandwidth,
                ..
            } if *gpus == wanted => Some(bus_bandwidth.0),
            _ => None,
        });
        found.unwrap()
    };
    // NVLink 4 carries 450 GB/s each way, and eight 400G adapters 400. Under half of that is no test.
    assert!((225.0..450.0).contains(&limit(8)), "{}", limit(8));
    assert!((200.0..400.0).contains(&limit(256)), "{}", limit(256));
}
