//! Making, using, sharing and updating parts of one's own.
#![allow(clippy::unwrap_used)]

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use rackwright::App;
use rackwright_catalog::units::Watts;
use rackwright_catalog::{Basis, Catalog, Gpu, Pdu, Spec};
use rackwright_engine::{Edit, Project};
use rackwright_files::PartLibrary;
use rackwright_window_tests::Window;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const SAMPLE: &str = include_str!("../../documents/frozen/parts-1.ron");

/// An empty canvas, and the folder of its library.
fn with_library(text: Option<&str>) -> (Window, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    if let Some(text) = text {
        fs::write(folder.path().join("parts.ron"), text).unwrap();
    }
    let mut window = Window::of(App::default().with_library(folder.path().to_owned()));
    window.click("Empty canvas");
    (window, folder)
}

fn kept(folder: &Path) -> Catalog {
    let library = PartLibrary::open(&folder.join("parts.ron"));
    library.unwrap().parts().clone()
}

fn gpu_power(parts: &Catalog, id: &str) -> Watts {
    parts.typed::<Gpu>(&id.into()).unwrap().power
}

fn find_in_library(window: &mut Window, query: &str) {
    window.fill("Search by name, vendor or kind", query);
}

#[test]
fn a_new_part_is_refused_until_it_is_whole_and_then_kept() {
    let (mut window, folder) = with_library(None);
    window.click("My parts…");
    window.click("New part");
    window.click("PDU");
    window.fill("Name", "Strip 20");
    window.fill("Outlets", "lots");
    window.click("Save to my library");
    window.assert_shows("Fill this in.");
    window.assert_shows("Type a number");
    window.assert_shows("2 fields need your attention.");
    assert!(!folder.path().join("parts.ron").exists());
    window.fill("Current", "20");
    window.fill("Outlets", "0");
    window.assert_shows("The least allowed is 1.");
    window.fill("Outlets", "12");
    window.fill("Source of your figures", "Its label");
    window.click("Save to my library");
    let parts = kept(folder.path());
    let strip = parts.typed::<Pdu>(&"own-strip-20".into()).unwrap();
    assert_eq!(
        (strip.current.0, strip.outlets, strip.part.price),
        (20.0, 12, None)
    );
    assert_eq!(strip.part.provenance.basis("current"), Basis::Entered);
    assert_eq!(strip.part.provenance.sources, ["Its label"]);
}

#[test]
fn a_copy_of_a_catalog_part_is_dragged_like_any_other() {
    let (mut window, folder) = with_library(None);
    let place = window.palette("L40S 48 GB");
    window.click_at(place, egui::PointerButton::Primary);
    window.click("Copy as a part of my own");
    window.fill("Name", "L40S Max");
    window.fill("Power", "320");
    window.press(Modifiers::NONE, Key::Escape);
    window.click("Keep editing");
    window.click("Save to my library");
    let before = window.project().clone();
    window.drop_part("L40S Max", window.canvas(0.4, 0.3));
    assert_eq!(window.report().gpus, 1);
    let id = "own-nvidia-l40s-max";
    assert_eq!(gpu_power(&window.project().parts, id), Watts(320.0));
    assert_eq!(gpu_power(&kept(folder.path()), id), Watts(320.0));
    window.shortcut(Key::Z);
    assert_eq!(*window.project(), before);
}

#[test]
fn a_project_with_own_parts_opens_the_same_on_another_laptop() {
    let (mut window, folder) = with_library(Some(SAMPLE));
    window.drop_part("Server 4U “Süd”", window.canvas(0.4, 0.3));
    assert_eq!(window.report().gpus, 4);
    let file = folder.path().join("project.ron");
    rackwright_files::save(&file, window.project()).unwrap();
    let mut other = Window::open(&file);
    let figures = |window: &Window| {
        let report = window.report();
        [
            &report.vram,
            &report.power.total.maximum,
            &report.bill.figure,
        ]
        .map(|figure| figure.value())
    };
    assert_eq!(figures(&other), figures(&window));
    let place = other.palette("Accelerator 64");
    other.click_at(place, egui::PointerButton::Primary);
    other.click("Keep in my library");
    other.assert_shows("Edit in my library");
}

#[test]
fn an_own_part_is_placed_by_keyboard_or_chosen_from_a_list() {
    let (mut window, _folder) = with_library(Some(SAMPLE));
    window.drop_part("Generic 4U server", window.canvas(0.4, 0.3));
    window.palette("Accelerator 64");
    (window
        .harness
        .get_by_role_and_label(Role::ListItem, "Accelerator 64"))
    .focus();
    window.settle();
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!(
        (window.report().gpus, window.project().design().groups.len()),
        (1, 1)
    );
    window.click("Racks");
    window.click("Racks and floor");
    window
        .harness
        .get_by_role_and_label(Role::ComboBox, "Rack")
        .click();
    window.settle();
    window.click("45U");
    assert_eq!(window.project().site.rack.as_str(), "own-rack");
    assert!(window.project().parts.get(&"own-rack".into()).is_some());
}

#[test]
fn an_own_cable_is_offered_to_a_project_and_taken_out_again() {
    let (mut window, _folder) = with_library(Some(SAMPLE));
    let has_it = |window: &Window| window.project().parts.get(&"own-cable".into()).is_some();
    window.drop_part("Copper 100G", window.canvas(0.4, 0.3));
    assert!(has_it(&window));
    let place = window.palette("Copper 100G");
    window.click_at(place, egui::PointerButton::Primary);
    window.click("Take out of this project");
    assert!(!has_it(&window));
}

#[test]
fn a_change_in_the_library_reaches_the_project_only_when_it_is_taken() {
    let (mut window, folder) = with_library(Some(SAMPLE));
    window.drop_part("Server 4U “Süd”", window.canvas(0.4, 0.3));
    let before = window.project().clone();
    window.click("My parts…");
    find_in_library(&mut window, "accelerator");
    window.click("Edit Accelerator 64");
    window.fill("List price", "10,000");
    window.click("Save to my library");
    window.assert_shows("List price | $9,000.00 | $10,000.00");
    // Four of them.
    window.assert_shows("+$4,000");
    window.click("Cancel");
    window.click("Done");
    assert_eq!(*window.project(), before);

    window.click("Edit");
    window.click("Update parts from the catalog…");
    window.click("Update one part");
    let id = "own-gpu".into();
    assert_eq!(
        window.project().parts.get(&id),
        kept(folder.path()).get(&id)
    );
    assert_ne!(*window.project(), before);
    window.shortcut(Key::Z);
    assert_eq!(*window.project(), before);
}

#[test]
fn only_the_ticked_parts_are_updated_and_one_undo_takes_all_back() {
    let add = Edit::Add {
        part: "dgx-h100".into(),
        at: None,
    };
    let mut project = Project::default().edited(&add).unwrap();
    for id in ["h100-sxm", "xeon-8480c", "dgx-h100", "rack-42u"] {
        let mut old = Catalog::bundled().get(&id.into()).unwrap().clone();
        match &mut old.spec {
            Spec::Gpu(gpu) => gpu.power = Watts(650.0),
            Spec::Cpu(cpu) => cpu.cores = 40,
            Spec::Chassis(chassis) => chassis.maximum_power = Some(Watts(9_000.0)),
            _ => old.provenance.entered.push("height".into()),
        }
        project.parts.insert(old);
    }
    let folder = tempfile::tempdir().unwrap();
    rackwright_files::save(folder.path().join("old.ron"), &project).unwrap();
    let mut window = Window::open(folder.path().join("old.ron"));
    window.click("Edit");
    window.click("Update parts from the catalog…");
    window.assert_shows("Power | 650 W | 700 W");
    window.assert_shows("Power | 9 kW | 10.2 kW");
    window.assert_shows("You changed this part in this project.");
    window.assert_shows("Update 3 parts");
    window.click("Take the newer Xeon");
    window.click("Update 2 parts");
    let is_current =
        |id: &str| window.project().part(&id.into()) == Catalog::bundled().get(&id.into());
    let current = ["h100-sxm", "dgx-h100", "xeon-8480c", "rack-42u"].map(is_current);
    assert_eq!(current, [true, true, false, false]);
    window.shortcut(Key::Z);
    assert_eq!(*window.project(), project);
}

#[test]
fn parts_go_to_a_colleague_who_is_asked_about_a_clash() {
    let (mut window, folder) = with_library(Some(&SAMPLE.replace("power: 350.0", "power: 375.0")));
    let file = folder.path().join("sent.ron");
    window.click("My parts…");
    window.click("Export Server 4U");
    window.choose(&file);
    window.assert_shows("Exported 6 parts");

    let (mut colleague, theirs) = with_library(Some(SAMPLE));
    colleague.click("My parts…");
    colleague.click("Import…");
    colleague.choose(&file);
    colleague.assert_shows("Power | 350 W | 375 W");
    assert_eq!(
        fs::read_to_string(theirs.path().join("parts.ron")).unwrap(),
        SAMPLE
    );
    colleague.click("Import");
    let parts = kept(theirs.path());
    let powers = ["own-gpu", "own-gpu-2"].map(|id| gpu_power(&parts, id));
    assert_eq!(powers, [Watts(350.0), Watts(375.0)]);
    colleague.assert_shows("Accelerator 64 (2)");
}

#[test]
fn deleting_asks_first_and_spares_what_a_server_needs() {
    let (mut window, folder) = with_library(Some(SAMPLE));
    window.click("My parts…");
    window.click("Delete Accelerator 64");
    window.assert_shows("This part is used by Server 4U");
    window.click("Delete Module with ports");
    assert_eq!(kept(folder.path()).iter().count(), 15);
    window.click("Delete");
    assert_eq!(kept(folder.path()).iter().count(), 14);
    assert!(!window.shows("Module with ports"));
}

#[test]
fn a_damaged_library_is_reported_and_left_alone() {
    let damaged = SAMPLE.replace("outlets", "outlests");
    let (mut window, folder) = with_library(Some(&damaged));
    let on_disk = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    window.assert_shows("no field “outlests”");
    window.click("My parts…");
    window.click("Catalog");
    find_in_library(&mut window, "rack-42u");
    window.click("Copy and edit Rack 42U");
    window.click("Save to my library");
    assert_eq!(on_disk("parts.ron"), damaged);
    // The form is still open, and what was typed can be saved once the file is out of the way.
    window.click("Set it aside and start a new one");
    window.click("Save to my library");
    assert_eq!(on_disk("parts.unread-1.ron"), damaged);
    assert_eq!(kept(folder.path()).iter().count(), 1);
}

#[test]
fn a_menu_that_is_opened_by_a_tap_is_in_front_of_its_dialog() {
    let (mut window, _folder) = with_library(None);
    window.click("My parts…");
    for _ in 0..2 {
        let pos = window.rect("New part").center();
        window.point_at(pos);
        let tap = [true, false].map(|pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        window.harness.input_mut().events.extend(tap);
        window.settle();
        window.click("Coolant unit");
        window.assert_shows("New part: Coolant unit");
        window.click("Cancel");
    }
}

#[test]
fn a_tower_is_offered_modest_adapters_first() {
    let mut window = Window::example("entry");
    window.click("NICs");
    let first = window.harness.query_all_by_role(Role::ListItem).next();
    assert!(
        first
            .unwrap()
            .accesskit_node()
            .label()
            .unwrap()
            .contains("25 GbE")
    );
}

#[test]
fn the_palette_narrows_to_a_maker_and_finds_an_order_code() {
    let (mut window, _folder) = with_library(None);
    window.click("Switches");
    window.pick("Maker", "Netgear");
    assert!(window.shows("XS508M") && !window.shows("QM9700"));
    window.fill("Search parts", "920-9B210-00FN-0M0");
    assert!(window.shows("QM9700") && !window.shows("XS508M"));
}
