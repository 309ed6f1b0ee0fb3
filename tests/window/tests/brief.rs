//! From the start screen through the Brief to a design.
#![allow(clippy::unwrap_used)]

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use rackwright_catalog::units::Watts;
use rackwright_present::Words;
use rackwright_window_tests::Window;

fn on_brief() -> Window {
    let mut window = Window::start();
    window.click("Start from a brief");
    window
}

#[test]
fn three_clicks_lead_from_launch_to_a_sound_priced_design() {
    let mut window = on_brief();
    window.click("Suggest designs");
    window.wait_for("Start from this design");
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
    window.wait_for("The power limit is too low for this goal");
    window.assert_shows("Beyond the limit");
}

#[test]
fn an_error_is_named_and_fixed_on_the_brief() {
    let mut window = Window::example("256-gpu-infiniband");
    window.click("Brief");
    window.fill("Budget", "9000000");
    let narrator =
        rackwright_present::Narrator::new(Words::default(), window.project(), window.report());
    window.assert_shows(&narrator.finding_title(&window.report().findings[0]));
    window.click("to the most that fit the budget");
    assert!(window.report().bill.total <= 9_000_000.into());
}

#[test]
fn a_dot_names_its_design() {
    let mut window = on_brief();
    window.click("Suggest designs");
    window.wait_for("Start from this design");
    let designs = |window: &Window| {
        let texts = window.texts().into_iter();
        texts
            .filter(|text| text.matches(" × ").count() == 2)
            .count()
    };
    assert_eq!(designs(&window), 0);
    window.turn_wheel(window.rect("Start from this design").center(), 20);
    let figure = (window.harness).get_by_role_and_label(Role::Figure, "What else was considered");
    window.point_at(figure.rect().center());
    window.harness.run_steps(20);
    assert!(designs(&window) > 0, "{:#?}", window.texts());
}

#[test]
fn a_selected_group_can_be_the_clients_own() {
    let mut window = Window::empty();
    window.drop_part("Spectrum SN2201", window.canvas(0.5, 0.5));
    window.click("The client already has");
    assert_eq!(window.report().bill.lines[0].owned, 1);
}
