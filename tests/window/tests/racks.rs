//! The Racks tab and the site form.
#![allow(clippy::unwrap_used)]

use egui::{Key, PointerButton, vec2};
use rackwright_catalog::units::{Amperes, Volts, Watts};
use rackwright_engine::{Assumption, Starter};
use rackwright_window_tests::Window;

/// Servers in the room that suits them, which takes four DGX H100 to a rack on three feeds.
fn racks_of(server: &str, count: u32) -> Window {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("racks.ron");
    let project = Starter::new(server.into(), count).build().unwrap();
    rackwright_files::save(&path, &project).unwrap();
    let mut window = Window::open(path);
    window.click("Racks");
    window
}

fn servers_in_fullest_rack(window: &Window) -> u32 {
    let servers = window.project().design().groups[0].id;
    let contents = window
        .report()
        .racks
        .classes
        .iter()
        .flat_map(|class| &class.contents);
    contents
        .filter(|(group, _)| *group == servers)
        .map(|(_, count)| *count)
        .max()
        .unwrap()
}

#[test]
fn dragging_a_server_pins_it_in_one_undo_step() {
    let mut window = racks_of("dgx-h100", 32);
    let from = window.rect("GPU server 1 in R01, U1 to U8").center();
    let top = window.rect("GPU server 8 in R02, U25 to U32");
    let to = top.center() - vec2(0.0, top.height());
    window.carry(from, to);
    window.assert_shows("Pin in R02 at U33");
    assert!(window.project().design().pins.is_empty());
    window.let_go(to);
    window.assert_shows("GPU server 1 in R02, U33 to U40");
    assert_eq!(servers_in_fullest_rack(&window), 5);

    window.shortcut(Key::Z);
    assert!(window.project().design().pins.is_empty());
    window.assert_shows("GPU server 1 in R01, U1 to U8");
}

#[test]
fn a_pinned_device_keeps_its_units_until_it_is_unpinned() {
    let mut window = racks_of("dgx-h100", 32);
    let held = window.rect("GPU server 5 in R02").center();
    window.click_at(held, PointerButton::Secondary);
    window.click("Pin here");
    window.drag(window.rect("GPU server 1 in R01").center(), held);
    window.assert_shows("GPU server 5 is pinned to these units.");
    assert_eq!(window.project().design().pins.len(), 1);

    window.click_at(held, PointerButton::Secondary);
    window.click("Unpin");
    assert!(window.project().design().pins.is_empty());
}

#[test]
fn dropping_on_the_empty_place_opens_a_rack() {
    let mut window = racks_of("dgx-h100", 2);
    assert_eq!(window.report().racks.count(), 1);
    window.drag(
        window.rect("GPU server 2 in R01").center(),
        window.rect("R02").center(),
    );
    assert_eq!(window.report().racks.count(), 2);
    window.assert_shows("GPU server 2 in R02");
}

#[test]
fn a_smaller_feed_repacks_the_racks() {
    let mut window = racks_of("dgx-h100", 32);
    window.assert_shows("This room is assumed");
    assert_eq!(servers_in_fullest_rack(&window), 4);
    window.click("Kind of feed");
    window.click("Europe, 3~ 400 V, 32 A");
    window.fill("Feeds per rack", "2");
    let feed = window.project().site.feed;
    assert_eq!((feed.volts, feed.amperes), (Volts(400.0), Amperes(32.0)));
    // With one feed lost, the other gives 21 kW: two servers of 10.2 kW.
    assert_eq!(servers_in_fullest_rack(&window), 2);
    assert!(!window.shows("This room is assumed"));
}

#[test]
fn a_cooling_limit_is_typed_in_kilowatts() {
    let mut window = racks_of("dgx-h100", 32);
    window.click("Rack feeds");
    window.click("Room cooling");
    window.fill("Air limit per rack", "35");
    assert_eq!(
        window.project().site.cooling.air_per_rack,
        Some(Watts(35_000.0))
    );
    assert_eq!(servers_in_fullest_rack(&window), 3);
}

#[test]
fn an_assumption_returns_to_its_usual_value() {
    let mut window = racks_of("generic-tower", 1);
    window.assert_shows("This design needs no rack");
    window.click("Assumptions");
    window.fill("Tight from", "75");
    assert_eq!(
        window.project().assumptions.get(Assumption::TightShare),
        0.75
    );
    window.click("Back to the usual 90%");
    assert_eq!(
        window.project().assumptions.get(Assumption::TightShare),
        0.9
    );
}

#[test]
fn a_rack_chosen_in_the_table_is_brought_into_view() {
    let mut window = racks_of("dgx-h100", 256);
    let last = window.report().racks.classes.last().unwrap().places[0] + 1;
    let in_last = format!(" in R{last}, U");
    assert!(last > 16 && !window.shows(&in_last));
    window.click("Power and cooling");
    // The last row that fits the name.
    window.click("× QM9700 |");
    window.click("Elevations");
    window.assert_shows(&in_last);
}
