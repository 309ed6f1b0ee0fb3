use crate::*;
use rackwright_document_tests::{starter, text};
use rackwright_engine::{Chapter, Preset, Workload, WorkloadKind};
use rackwright_files::examples;
use rackwright_present::{Narrator, Words, tables};

#[test]
fn it_gives_the_goals_the_price_the_date_and_the_decision_without_trade_terms() {
    for example in examples() {
        let (mut project, report) = (example.project.clone(), example.project.report());
        // These two are the consultant's own words.
        project.details.title = "A title".into();
        project
            .options
            .iter_mut()
            .for_each(|design| design.name = "A".into());
        let page = page_one(&project);
        let total = tables::bill_total(Narrator::new(Words::default(), &project, &report));
        assert_says(
            &page,
            &[
                "We propose",
                "What you asked for",
                &total,
                "ready for use",
                "Your decision",
            ],
        );
        for term in [
            "token",
            "GiB",
            "GB/s",
            "Tb/s",
            "PCIe",
            "NVLink",
            "bisection",
            "p99",
            "bandwidth",
            "PUE",
            "leaf",
            "spine",
            "cache",
        ] {
            assert!(!page.contains(term), "{}: {term}", example.name);
        }
    }
}

#[test]
fn a_failed_requirement_leads_in_every_length() {
    // A workstation has no error of its own, and every budget is within its limit.
    let mut project = example("shared-office");
    project.needs.production = true;
    assert!(!project.report().has_errors());
    for (preset, has_summary) in [
        (Preset::Short, true),
        (Preset::Full, true),
        (Preset::Unpriced, true),
        (Preset::Short, false),
    ] {
        let page = page_one(&with(&project, |own| {
            own.preset = preset;
            own.sections.insert(Chapter::Summary, has_summary);
        }));
        let failure = page.find("Not met: Must not stop").unwrap();
        assert!(
            page.find("Sixty staff")
                .is_none_or(|summary| failure < summary)
        );
        assert!(!page.contains("Please approve") && !page.contains("first payment"));
    }
}

#[test]
fn a_short_proposal_says_that_a_case_was_not_calibrated() {
    let mut project = starter("hp-z8-fury-g5", 1);
    project.workloads = vec![Workload::new(WorkloadKind::Independent)];
    assert!(pages(&project).pages.len() <= 4);
    assert_says(
        &page_one(&project),
        &["outside what was calibrated", "Independent jobs of 1 h"],
    );
}

#[test]
fn one_server_that_must_not_stop_is_no_plain_yes() {
    assert_says(
        &page_one(&example("8x-h100")),
        &["one failure can stop some of it", "With a caveat"],
    );
}

#[test]
fn sixteen_workloads_leave_room_for_the_decision() {
    let work = rackwright_sizing_tests::work::mixture(16, 3_000.0);
    let project = starter("dgx-h100", 2).edited(&Edit::SetWork(work)).unwrap();
    assert_says(
        &page_one(&project),
        &[
            "does not meet every requirement",
            "not shown here",
            "Please do not order yet",
        ],
    );
}

#[test]
fn the_consultant_is_told_when_renting_is_cheaper() {
    let mut project = example("8x-h100");
    // Eight GPUs at $1 for 70% of five years are $245 k, which is less than the server alone.
    project.pricing.running.cloud_rate = Some(1.into());
    assert!(
        warnings(&project).contains(&Warning::RentingIsCheaper)
            && !Warning::RentingIsCheaper.is_usual()
    );
    assert_says(
        &page_one(&project),
        &["renting the same computing power would cost less"],
    );
    project.pricing.running.cloud_rate = Some(10.into());
    assert!(!warnings(&project).contains(&Warning::RentingIsCheaper));
    // The market's rate warns the consultant, and is not put to the client as a verdict.
    (
        project.pricing.running.cloud_rate,
        project.pricing.running.utilisation,
    ) = (None, Some(rackwright_catalog::units::Ratio(0.05)));
    assert!(warnings(&project).contains(&Warning::RentingIsCheaper));
    assert!(!page_one(&project).contains("renting"));
}

#[test]
fn the_reasons_follow_and_the_engineering_stands_after_the_signatures() {
    let document = pages(&example("bank-cluster"));
    let titles = Vec::from_iter(document.pages.iter().flat_map(|page| &page.bookmarks));
    let place = |title: &str| titles.iter().position(|own| *own == title).unwrap();
    assert_eq!(titles[..3], ["Summary", "Contents", "Why this design"]);
    for annex in [
        "Performance",
        "Networks and storage",
        "Site sheet",
        "Findings and checks",
    ] {
        assert!(place(annex) > place("Terms and signatures"), "{annex}");
    }
    assert_says(
        &text(&document),
        &[
            "What else we considered",
            "The week:",
            "When something fails",
            "One-line power diagram",
        ],
    );
    // Each line of the contents leads to the page on which its section starts.
    let targets = document.pages[1].links.iter().map(|(_, page)| *page);
    let starts = (document.pages.iter().enumerate())
        .flat_map(|(index, page)| page.bookmarks.iter().map(move |_| index));
    assert!(targets.eq(starts.skip(2)));
}

#[test]
fn an_upgrade_is_shown_before_and_after() {
    assert_says(
        &text(&pages(&example("upgrade"))),
        &[
            "Today With this offer",
            "4 × A100",
            "6 × A100",
            "you pay only for what is added",
        ],
    );
}
