//! An office of sixty with four kinds of work, none of them stated in tokens.

use crate::{assert_prints, errors, take_home, what_if};
use rackwright_engine::{Hours, Rule, headroom};
use rackwright_present::brief;
use rackwright_window_tests::Window;

#[test]
fn one_office_with_four_kinds_of_work() {
    let window = &mut Window::start();
    window.click("Start from a brief");
    window.click("Document search");
    window.fill("People", "60");
    window.fill("Pages", "400000");
    assert!(!window.shows("Tokens") && !window.shows("Requests"));
    let mut add = |kind, answer: Option<(&str, &str)>| {
        window.click("Add other work");
        window.click(kind);
        answer
            .into_iter()
            .for_each(|(field, text)| window.fill(field, text));
    };
    add("Transcription", Some(("Hours of audio a day", "30")));
    add("Notebooks", Some(("Seats", "3")));
    add("Weekly retraining", None);
    window.click("Suggest designs");
    window.wait_for("instead of Qwen3 14B");
    what_if(window, |window| window.click("Take"));
    window.wait_for("Suggestions follow each change");
    window.turn_wheel(window.rect("What drives this price").center(), -20);
    window.click("Start from this design");
    // A workstation, and a NAS.
    assert_eq!((window.report().servers, errors(window)), (2, vec![]));
    window.assert_shows("Work: 4 of 4 goals");
    window.click("Chart");
    window.assert_shows("The week:");

    window.click("Brief");
    window.click("Transcription of 30 h a day");
    what_if(window, |window| {
        window.fill("Ready within", "10");
        assert_eq!(window.project().work()[1].hours(), Hours::Office);
        assert_prints(window, &["each recording ready within 10 min"]);
    });
    window.click("Notebooks for 3 people");
    what_if(window, |window| {
        window.fill("Seats", "20");
        assert_eq!(errors(window), [Rule::ClusterShared]);
    });
    window.click("Work: 4 of 4 goals");
    window.assert_shows("Mean wait");

    window.click("Brief");
    window.fill("Demand grows", "2.5");
    window.fill("By month", "24");
    let margin = brief::margin(window.words(), headroom(window.report()).unwrap());
    let said = [
        format!("2.5× today’s work {margin} today’s work"),
        format!("reaches {margin} its goal"),
    ];
    assert_prints(window, &["Capacity by month 24", &said[0], &said[1]]);
    window.click("Price");
    window.click("Ownership");
    // 32.7 M tokens in at $0.12 a million, and 1.48 M out at $0.24.
    window.assert_shows("At the expected use, an API would charge $4.28 a month");
    window.fill("API, M input tokens", "1");
    window.fill("API, M output tokens", "3");
    window.assert_shows("an API would charge $37.");

    // Nobody there runs Linux.
    window.click("Proposal");
    window.click("Terms of the offer");
    window.pick("Support level", "We run it");
    let hardware = window.report().bill.total;
    window.fill("Price of installation", "3500");
    window.fill("Price of support, a year", "4800");
    assert_eq!(
        window.report().bill.total - hardware,
        (3_500 + 3 * 4_800).into()
    );
    window.fill("Lead time", "3");
    window.fill("With the order", "50");
    window.pick("Country", "Ireland");
    window.click("Confirm these terms");
    window.click("Your firm");
    window.fill("Tax number", "IE 000");
    let said = [
        "60 people",
        "Whisper",
        "you need no Linux staff.",
        "3 weeks",
        "50% with the order",
        "50% on delivery",
        "Ireland in 2025",
        "IE 000",
    ];
    assert_prints(window, &said);
    assert!((4..=6).contains(&take_home(window)));
}

#[test]
fn a_pasted_table_becomes_work() {
    let window = &mut Window::start();
    window.click("Start from a brief");
    let table = "Name\tKind\tAmount\nHelp desk\tAssistant\t300\nGates\tCameras\t12\n";
    window.harness.event(egui::Event::Paste(table.into()));
    window.settle();
    window.assert_shows("People: 300");
    window.click("Add this work");
    assert_eq!(window.project().workloads.len(), 2);
    window.click("Help desk (");
    let assumed = window.project().work()[0].assumed.len();
    window.click("Confirm all of these");
    assert!(assumed > 0 && window.project().work()[0].assumed.is_empty());
}
