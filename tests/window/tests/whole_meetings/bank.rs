//! A bank's shared cluster, bought through a tender.

use crate::{assert_prints, take_home, what_if};
use egui::{Event, Key, Modifiers};
use rackwright_engine::{Priority, Stance, evaluate};
use rackwright_window_tests::Window;

const TENDER: &str = include_str!("../../../documents/files/tender.txt");

fn brief(window: &mut Window) {
    window.click("Start from a brief");
    window.click("Must not stop");
    window.click("Assistant");
    window.fill("People", "20000");
    window.pick("Model", "DeepSeek-V3 / R1");
    window.click("Add other work");
    window.click("Training");
    window.pick("Model", "Llama 3.1 70B");
    window.fill("Finish within", "30");
    window.click("Add other work");
    window.click("Batch jobs");
    window.fill("Goal, jobs a day", "200");
    window.pick("When", "At night");
    window.fill("Power per rack", "40");
    window.fill("Data to store", "2000");
    window.click("Suggest designs");
    window.wait_for("Start from this design");
    window.click("Start from this design");
}

#[test]
fn a_banks_shared_cluster() {
    let window = &mut Window::start();
    brief(window);
    window.assert_shows("Work: 3 of 3 goals");
    let report = window.report();
    assert!(report.sharing.pools.iter().any(|pool| pool.spare > 0));
    assert!(report.bill.is_whole() && report.networks.len() >= 3);
    assert!(report.storage.shared.as_ref().unwrap().usable.value() >= 2e15);

    window.click("Fail something");
    window.assert_shows("the site’s own stand behind the feeds");
    window.press(Modifiers::NONE, Key::Escape);
    window.click("Racks");
    window.click("UPS");
    window.pick("Model", "250 kVA");
    window.pick("Redundancy", "A UPS on each side");
    window.click("Design");
    window.click("Fail something");
    for (what, effect) in [
        ("Spine", "No GPU is lost"),
        ("Out-of-band", "cannot be administered remotely"),
        ("GPU server", "GPUs lost: 8 of"),
        ("UPS", "users notice nothing"),
    ] {
        window.pick("What fails", what);
        window.assert_shows(effect);
    }
    window.press(Modifiers::NONE, Key::Escape);
    window.press(Modifiers::NONE, Key::F7);
    window.pick("Whose traffic", "Llama");
    window.assert_shows("The tightest link is");
    window.press(Modifiers::NONE, Key::Escape);

    window.click("Compare");
    let (offered, price) = (window.project().current, window.report().bill.total);
    what_if(window, |window| {
        window.click("Quote another");
        window.click("GB200 NVL72");
        window.assert_shows("Power: 583 kW, Over");
        assert!(window.report().cooling.coolant_flow.value() > 0.0);
        assert_eq!(evaluate(window.project(), offered, 0).bill.total, price);
    });
    window.wait_for("server grade, but one storage system");
    window.click("Performance");
    window.click("Llama 3.1 70B on");
    what_if(window, |window| {
        window.pick("Priority", "Low");
        assert_eq!(window.project().work()[1].priority, Some(Priority::Low));
        assert_prints(window, &["after other work"]);
    });

    window.click("Proposal");
    let clauses = TENDER
        .lines()
        .filter_map(|line| Some(line.split_once(" | ")?.0));
    window
        .harness
        .event(Event::Paste(Vec::from_iter(clauses).join("\n")));
    window.settle();
    window.settle();
    window.assert_shows("There are 40 clauses");
    window.click("whose figures hold");
    window.click("Export PDF");
    window.assert_shows("clauses of the tender have no answer");
    window.click("Cancel");
    what_if(window, |window| {
        window.fill("Answer to clause 1.1", "See the week.")
    });
    // All the others are answered here as the first is, by its own switch.
    let open = |window: &Window| {
        window
            .project()
            .proposal
            .clauses
            .iter()
            .position(|own| own.stance.is_none())
    };
    while let Some(place) = open(window) {
        let name = format!(
            "Remove clause {}",
            window.project().proposal.clauses[place].number
        );
        while !window.shows(&name) || window.rect(&name).bottom() > 700.0 {
            window.turn_wheel(egui::pos2(660.0, 500.0), 4);
        }
        let noted = window.rect(&name).left_center() - egui::vec2(30.0, 0.0);
        window.click_at(noted, egui::PointerButton::Primary);
        assert_eq!(
            window.project().proposal.clauses[place].stance,
            Some(Stance::Noted)
        );
    }
    assert_prints(
        window,
        &[
            "Answers to your tender",
            "(asked: at most 40 kW)",
            "One-line power diagram",
            "Cash by year",
            "Pass, with a caveat",
            "Years of warranty: 3 (assumed)",
        ],
    );
    assert!(take_home(window) > 15);
}
