//! The canvas as a stage: its room, what is drawn on it, and what it shows happening.

use egui::{Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::NodeT;
use rackwright_engine::{MarkKind, Point};
use rackwright_present::Words;
use rackwright_window_tests::Window;

fn share_of_window(window: &Window) -> f32 {
    // The harness keeps a margin that the real window does not have.
    window.rect("Design canvas").area() / window.harness.ctx.content_rect().shrink(8.0).area()
}

fn rename(window: &mut Window, name: &str) {
    window.settle();
    window.enter(name);
}

#[test]
fn the_canvas_has_most_of_the_window_until_something_is_selected() {
    let mut window = Window::example("256-gpu-infiniband");
    let (whole, card) = (share_of_window(&window), window.card("32 × GPU server"));
    assert!(whole >= 0.7, "{whole}");
    window.click("Card: 32 × GPU server");
    window.assert_shows("Quantity");
    assert_eq!(window.card("32 × GPU server"), card);
    window.press(Modifiers::NONE, Key::Escape);
    assert_eq!(share_of_window(&window), whole);
    window.click("Parts: GPUs");
    assert!((0.6..whole).contains(&share_of_window(&window)));
    window.click("Fold the palette");
    window.shortcut(Key::J);
    assert!(share_of_window(&window) < whole);
}

#[test]
fn a_clicked_spine_fails_and_escape_restores_it_with_the_project_untouched() {
    let mut window = Window::example("256-gpu-infiniband");
    let (before, whole) = (
        window.project().clone(),
        window.find("Bandwidth: ").accesskit_node().label(),
    );
    window.click("Fail something");
    window.click("Card: 32 × GPU server");
    window.assert_shows("GPUs lost: 8 of 256");
    window.click("× Spine");
    window.assert_shows("No GPU is lost");
    assert_ne!(window.find("Bandwidth: ").accesskit_node().label(), whole);
    window.shortcut(Key::J);
    window.press(Modifiers::NONE, Key::Escape);
    assert_eq!(window.find("Bandwidth: ").accesskit_node().label(), whole);
    window.pick("What fails", "power feed");
    window.assert_shows("Restore");
    assert_eq!(*window.project(), before);
    assert!(!window.shows("Unsaved changes"));
}

#[test]
fn the_keys_open_a_fabric_and_show_traffic_in_every_language() {
    let mut window = Window::example("256-gpu-infiniband");
    window.press(Modifiers::NONE, Key::F6);
    window.assert_shows("Card: Compute network");
    assert!(!window.shows("× Spine"));
    window.press(Modifiers::NONE, Key::F7);
    window.assert_shows("The tightest link is");
    for (language, sentence) in [
        ("Deutsch", "Am engsten"),
        ("Español", "más justo"),
        ("Português", "mais apertado"),
    ] {
        window.command(language);
        window.assert_shows(sentence);
    }
    window.shortcut(Key::Num3);
    window.assert_shows("Camadas: ");
    assert_eq!(Words::unknown_keys(), Default::default());
}

#[test]
fn notes_zones_shapes_and_names_are_made_by_keyboard_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::example("256-gpu-infiniband");
    window.command("Add a zone");
    rename(&mut window, "Hall 2");
    window.command("Add an outside network");
    rename(&mut window, "Internet");
    window.command("Add a note");
    rename(&mut window, "Security wants a cage");
    window.press(Modifiers::NONE, Key::Escape);
    window.click("Links: 256 × 400G · 8 rails");
    window.press(Modifiers::NONE, Key::F2);
    rename(&mut window, "Rails");
    window.press(Modifiers::NONE, Key::Escape);
    window.click("Card: 32 × GPU server");
    window.press(Modifiers::NONE, Key::F2);
    rename(&mut window, "Trainer");
    window.press(Modifiers::NONE, Key::Escape);
    window.drag(
        window.card("Internet").center_top(),
        window.card("32 × Trainer").center(),
    );

    let file = folder.path().join("marked.ron");
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.choose(&file);
    let reopened = Window::open(&file);
    for text in [
        "Zone: Hall 2",
        "Card: Security wants a cage",
        "Links: Rails · 256 × 400G",
        "Card: 32 × Trainer",
    ] {
        reopened.assert_shows(text);
    }
    let internet = &reopened.project().design().stage.marks[1];
    assert_eq!(
        (internet.kind, internet.cards.len()),
        (MarkKind::Network, 1)
    );
}

fn two_servers() -> Window {
    let mut window = Window::empty();
    window.drop_part("Generic 2U server", window.canvas(0.2, 0.2));
    for part in [
        "L40S 48 GB",
        "L40S 48 GB",
        "ConnectX-7 NDR 400G (MCX75310AAS-NEAT)",
    ] {
        window.drop_part(part, window.card("GPU server").center());
    }
    window.shortcut(Key::D);
    window.press(Modifiers::NONE, Key::Escape);
    window.shortcut(Key::B);
    window.press(Modifiers::NONE, Key::Escape);
    window.shortcut(Key::Num0);
    window
}

#[test]
fn a_gpu_changes_servers_by_hand_or_by_keyboard_and_the_wiring_stays() {
    let mut window = two_servers();
    let gpus = |window: &Window| {
        Vec::from_iter(
            window
                .report()
                .server_groups()
                .map(|(_, server)| server.gpus),
        )
    };
    let links = |window: &Window| {
        Vec::from_iter(
            window
                .report()
                .links
                .iter()
                .map(|link| (link.bundle.clone(), link.links)),
        )
    };
    let wired = links(&window);
    assert!(!wired.is_empty());
    window.drag(
        window.card("GPU server").lerp_inside(vec2(0.1, 0.45)),
        window.card("GPU server B").center(),
    );
    assert_eq!((gpus(&window), links(&window)), (vec![1, 3], wired.clone()));
    window.click_at(
        window.card("GPU server B").left_top() + vec2(30.0, 16.0),
        PointerButton::Primary,
    );
    window.command("Move one L40S");
    assert_eq!((gpus(&window), links(&window)), (vec![2, 2], wired));
}

#[test]
fn a_chassis_that_has_no_room_says_what_stays_behind_before_the_drop() {
    let mut window = two_servers();
    let from = window.palette("DGX H100");
    window.carry(from, window.card("GPU server").center());
    window.assert_shows("Left behind: ");
    window.assert_shows("2 × L40S");
}

#[test]
fn cards_snap_to_a_guide_and_line_up_on_command() {
    let mut window = two_servers();
    let tops = |window: &Window| {
        let design = window.project().design();
        Vec::from_iter(
            design
                .groups
                .iter()
                .take(2)
                .map(|group| design.positions[&group.id])
                .map(|Point(_, top)| top),
        )
    };
    let lower = |window: &mut Window, by: f32| {
        let title = window.card("GPU server B").left_top() + vec2(30.0, 14.0);
        window.drag(title, title + vec2(12.0, by));
        window.press(Modifiers::NONE, Key::Escape);
    };
    lower(&mut window, 4.0);
    assert_eq!(tops(&window)[0], tops(&window)[1]);
    lower(&mut window, 40.0);
    assert_ne!(tops(&window)[0], tops(&window)[1]);
    window.shortcut(Key::A);
    window.command("Align bottom edges");
    assert_eq!(tops(&window)[0], tops(&window)[1]);
}

/// macOS sends two fingers as scrolling in points, and a pinch as a zoom.
#[test]
fn on_a_trackpad_two_fingers_pan_and_a_pinch_zooms() {
    let mut window = Window::example("256-gpu-infiniband");
    let card = |window: &Window| window.card("32 × GPU server");
    let before = card(&window);
    window.point_at(window.canvas(0.5, 0.5));
    for (phase, delta) in [
        (egui::TouchPhase::Start, 0.0),
        (egui::TouchPhase::Move, 1.0),
        (egui::TouchPhase::End, 0.0),
    ] {
        window.harness.event(egui::Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: vec2(30.0, -40.0) * delta,
            phase,
            source: egui::MouseWheelSource::Trackpad,
            modifiers: Modifiers::NONE,
        });
        window.harness.run_steps(8);
    }
    let panned = card(&window);
    assert!(
        (panned.min - before.min - vec2(30.0, -40.0)).length() < 1.0,
        "{before} {panned}"
    );
    assert!((panned.width() - before.width()).abs() < 0.01);
    window.harness.event(egui::Event::Zoom(0.9));
    window.settle();
    let zoom = card(&window).width() / before.width();
    assert!((zoom - 0.9).abs() < 0.01, "{zoom}");
}
