//! Eight client meetings, each played from the start screen, through its changes, to the PDF.

#![allow(clippy::unwrap_used)]

mod bank;
mod campus;
mod cluster;
mod latency;
mod office;
mod tender;
mod upgrade;
mod week;

use egui::{Key, PointerButton, vec2};
use rackwright_engine::{Rule, Severity};
use rackwright_present::Words;
use rackwright_proposal::Warning;
use rackwright_window_tests::Window;

fn speaking(language: &str) -> Window {
    let mut window = Window::start();
    window.click("Language and units");
    window.click(language);
    window
}

fn errors(window: &Window) -> Vec<Rule> {
    let open = window.report().open_findings(Severity::Error);
    open.map(|finding| finding.rule).collect()
}

fn kilowatts(window: &Window) -> f64 {
    window.report().power.total.maximum.value() / 1e3
}

fn select(window: &mut Window, card: &str) {
    let title = window.card(card).lerp_inside(vec2(0.3, 0.08));
    window.click_at(title, PointerButton::Primary);
}

/// A change in mid-meeting: it is judged, and then undone in one step.
#[track_caller]
fn what_if(window: &mut Window, change: impl FnOnce(&mut Window)) {
    let before = window.project().clone();
    change(window);
    assert_ne!(window.project(), &before);
    window.shortcut(Key::Z);
    assert_eq!(window.project(), &before);
}

/// Every line of the proposal, joined by spaces.
fn printed(window: &Window) -> String {
    let today = rackwright_proposal::Date::constant(2027, 3, 1);
    let document =
        rackwright_proposal::document(window.project(), window.report(), window.words(), today);
    Vec::from_iter(document.pages.iter().flat_map(|page| page.drawing.texts())).join(" ")
}

#[track_caller]
fn assert_prints(window: &Window, parts: &[&str]) {
    let text = printed(window);
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text:?}");
    }
}

/// Exports a sound, priced proposal, and gives its pages. That takes two actions, and a third where renting is
/// cheaper or a tender's clause is not met.
#[track_caller]
fn take_home(window: &mut Window) -> usize {
    assert_eq!(errors(window), []);
    assert_eq!(window.report().bill.unpriced_lines, 0);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proposal.pdf");
    window.click(window.words().get("bar-export"));
    let anyway = window.words().get("issuing-export-anyway");
    if window.shows(anyway) {
        let today = rackwright_proposal::Date::constant(2026, 1, 1);
        for warning in
            Warning::before_export(window.project(), window.report(), window.words(), today)
        {
            let is_expected = matches!(
                warning,
                Warning::RentingIsCheaper | Warning::ApiIsCheaper | Warning::DeviatingClauses(_)
            );
            assert!(is_expected || warning.is_usual(), "{warning:?}");
        }
        window.click(anyway);
    }
    window.choose(&path);
    window.wait_until(|_| path.exists());
    let pdf = std::fs::read(path).unwrap();
    assert!(pdf.starts_with(b"%PDF-"));
    assert_eq!(Words::unknown_keys(), Default::default());
    String::from_utf8_lossy(&pdf).matches("/MediaBox").count()
}

/// Each statement before the export is one action: a click, a drag, a shortcut or a field filled.
#[test]
fn the_advisor_leads_from_launch_to_a_pdf_in_nine_actions() {
    let mut window = Window::start();
    window.click("Start from a brief");
    window.click("Assistant");
    window.pick("Model", "Llama 3.1 70B");
    window.fill("People", "20000");
    window.click("Suggest designs");
    window.wait_for("Start from this design");
    window.click("Start from this design");
    assert!(rackwright_engine::headroom(window.report()).unwrap() >= 1.0);
    assert!(take_home(&mut window) > 3);
}

#[test]
fn dragging_leads_from_launch_to_a_pdf_in_twelve_actions() {
    let mut window = Window::start();
    window.click("Empty canvas");
    window.drag(window.rect("DGX H100").center(), window.canvas(0.5, 0.7));
    window.enter("32");
    window.click("Build the fabric");
    window.click("Training");
    window.command("Build the storage network");
    window.command("Build the management network");
    window.click("Proposal");
    window.fill("Client", "A client");
    assert_eq!(
        (window.report().gpus, window.report().networks.len()),
        (256, 3)
    );
    assert!(take_home(&mut window) > 10);
}

#[test]
fn a_tower_goes_from_launch_to_four_pages_in_ten_actions() {
    let mut window = Window::start();
    window.click("Start from a brief");
    window.click("Assistant");
    window.fill("People", "20");
    window.click("Suggest designs");
    window.wait_for("Start from this design");
    window.click("Start from this design");
    window.click("Proposal");
    window.fill("Client", "A client");
    assert_eq!(window.report().racks.count(), 0);
    assert!((4..=5).contains(&take_home(&mut window)));
}
