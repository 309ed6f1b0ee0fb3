//! The Proposal tab.
#![allow(clippy::unwrap_used)]

use egui::{Event, Key};
use rackwright::App;
use rackwright_engine::{Chapter, Preset};
use rackwright_window_tests::Window;

fn wait_for(window: &mut Window, text: &str) {
    window.wait_until(|window| window.shows(text));
    window.settle();
}

fn tower() -> Window {
    let mut window = Window::example("entry");
    window.click("Proposal");
    wait_for(&mut window, "Rewrite: We propose");
    window
}

fn open_summary(window: &mut Window) {
    window.find("Rewrite: We propose").scroll_to_me();
    for _ in 0..8 {
        window.settle();
    }
}

#[test]
fn the_pages_state_the_figures_of_the_budget_strip() {
    let window = tower();
    let texts = window.texts();
    let opening = texts
        .iter()
        .find(|text| text.starts_with("Rewrite: We propose"))
        .unwrap();
    let narrator =
        rackwright_present::Narrator::new(Default::default(), window.project(), window.report());
    let (power, price) = (
        &window.report().power.total.maximum,
        &window.report().bill.figure,
    );
    assert!(opening.contains(&narrator.figure(power)));
    let document = rackwright_proposal::document(
        window.project(),
        window.report(),
        window.words(),
        rackwright_proposal::Date::constant(2026, 1, 1),
    );
    assert!(
        document.pages[0]
            .drawing
            .texts()
            .any(|line| line == narrator.figure(price))
    );
    for figure in [power, price] {
        let figure = narrator.figure(figure);

        let elsewhere = |text: &String| !text.starts_with("Rewrite") && text.contains(&figure);
        assert!(texts.iter().any(elsewhere), "{figure}");
    }
    window.assert_shows("Some prices are indicative");
}

#[test]
fn a_paragraph_is_rewritten_flagged_and_restored() {
    let mut window = tower();
    open_summary(&mut window);
    window.click("Rewrite: We propose");
    window.shortcut(Key::A);
    window
        .harness
        .event(Event::Text("We propose one quiet tower.".into()));
    window.settle();
    window.click("Keep my text");
    wait_for(&mut window, "Rewrite: We propose one quiet tower.");

    window.click("Design");
    let card = window.card("Workstation");
    window.click_at(
        card.center_top() + egui::vec2(0.0, 8.0),
        egui::PointerButton::Primary,
    );
    window.fill("Quantity", "2");
    window.click("Proposal");
    wait_for(
        &mut window,
        "The figures under one rewritten paragraph have changed.",
    );
    window.click("Export PDF");
    window.assert_shows("Export anyway");
    window.click("Open the proposal");
    window.click("Check page 1");
    window.assert_shows("We propose 2 workstations");
    window.click("Restore");
    assert!(window.project().proposal.rewrites.is_empty());
}

#[test]
fn the_preset_and_the_sections_are_undone_like_any_edit() {
    let mut window = tower();
    window.click("Leave out prices");
    wait_for(&mut window, "Prices are given separately");
    window.click("Sections");
    assert!(window.find("Scope of supply").rect().left() < 400.0);
    window.click("Requirements");
    assert!(!window.project().proposal.sections[&Chapter::Requirements]);
    window.shortcut(Key::Z);
    window.shortcut(Key::Z);
    assert_eq!(window.project().proposal.preset, Preset::Automatic);
}

#[test]
fn issuing_records_a_revision_and_later_edits_show() {
    let mut window = tower();
    window.fill("Number", "Q-17");
    window.click("Issue revision 1");
    wait_for(&mut window, "Nothing has changed since revision 1.");
    assert_eq!(window.project().proposal.issued[0].number, "Q-17");
    window.click("Your firm");
    window.fill("Firm’s name", "Example Systems");
    wait_for(&mut window, "Changed since revision 1");
}

#[test]
fn the_firm_is_set_once_and_reused() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let mut window =
            Window::of(App::default().with_settings(folder.path().join("settings.ron")));
        window.shortcut(Key::N);
        window
    };
    let mut window = start();
    window.click("Proposal");
    window.click("Your firm");
    window.fill("Firm’s name", "Example Systems");
    window.fill("Colour", "green");
    window.assert_shows("is not a colour");
    window.fill("Colour", "#005A46");

    let window = start();
    assert_eq!(window.project().details.author, "Example Systems");
    assert_eq!(
        window.project().proposal.letterhead.colour,
        Some([0, 0x5a, 0x46])
    );
}

#[test]
fn an_empty_project_claims_nothing_of_prices_or_servers() {
    let mut window = Window::empty();
    window.click("Proposal");
    let heading = window.words().get("issuing-before");
    wait_for(&mut window, heading);
    assert!(!window.shows("every price is quoted"));
    window.click("Racks");
    window.assert_shows("will follow the servers that you add");
}
