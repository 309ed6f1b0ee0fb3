//! From the start screen through the Brief to a design.
#![allow(clippy::unwrap_used)]

use egui::Key;
use rackwright_catalog::units::Watts;
use rackwright_present::Words;
use rackwright_window_tests::Window;

fn on_brief() -> Window {
    let mut window = Window::start();
    window.click("Start from a brief");
    window
}

fn wait_for(window: &mut Window, text: &str) {
    window.wait_until(|window| window.shows(text) && !window.shows("Searching the catalog"));
    window.settle();
}

#[test]
fn three_clicks_lead_from_launch_to_a_sound_priced_design() {
    let mut window = on_brief();
    window.click("Suggest designs");
    wait_for(&mut window, "Start from this design");
    window.click("Start from this design");
    assert_eq!(window.project().options.len(), 3);
    assert_eq!(window.project().design().name, "Recommended");
    assert!(!window.report().has_errors() && window.report().bill.total > 0.into());
    window.shortcut(Key::Z);
    assert_eq!(window.report().servers, 0);
    assert_eq!(Vec::from_iter(Words::unknown_keys()), [""; 0]);
}

#[test]
fn an_answer_replaces_its_assumption_and_leaves_the_room_open() {
    let mut window = on_brief();
    window.assert_shows("The site supplies any power.");
    window.fill("Site power", "90");
    assert!(!window.shows("The site supplies any power."));
    assert_eq!(window.project().site.power_cap, Some(Watts(90e3)));
    assert!(window.project().site.assumed);
}

#[test]
fn suggestions_follow_the_brief_and_name_the_limit_that_binds() {
    let mut window = on_brief();
    window.click("Suggest designs");
    window.fill("Site power", "0.1");
    wait_for(&mut window, "The power limit is too low for this goal");
    window.assert_shows("Beyond the limit");
}
