//! Dragging, wiring, undoing, saving and reopening.

use egui::{Key, Modifiers, PointerButton, vec2};
use rackwright_catalog::Network;
use rackwright_engine::Rule;
use rackwright_present::Words;
use rackwright_window_tests::Window;

const NIC: &str = "ConnectX-7 NDR 400G (MCX75310AAS-NEAT)";

/// A generic server with two GPUs and an adapter, and a switch above it.
fn server_and_switch() -> Window {
    let mut window = Window::empty();
    window.drop_part("Generic 2U server", window.canvas(0.4, 0.55));
    for part in ["L40S 48 GB", "L40S 48 GB", NIC] {
        window.drop_part(part, window.card("GPU server").center());
    }
    window.drop_part("Quantum-2 QM9700", window.canvas(0.45, 0.14));
    window
}

fn wire(window: &mut Window, from: &str, to: &str) {
    window.drag(window.card(from).center_top(), window.card(to).center());
}

fn has(window: &Window, rule: Rule) -> bool {
    window
        .report()
        .findings
        .iter()
        .any(|finding| finding.rule == rule)
}

#[test]
fn parts_are_dragged_in_wired_and_counted() {
    let mut window = server_and_switch();
    assert_eq!(window.report().gpus, 2);
    wire(&mut window, "GPU server", "Switch");
    window.assert_shows("Links: 1 × 400G");

    window.click("Card: GPU server");
    window.fill("Quantity", "32");
    window.assert_shows("Card: 32 × GPU server");
    window.assert_shows("Links: 32 × 400G");
    // 32 ports of 400 Gb/s, half of which cross the middle.
    window.assert_shows("Bandwidth: 6.4 Tb/s");
    assert_eq!(Words::unknown_keys(), Default::default());
}

#[test]
fn each_gesture_is_one_step_of_undo_and_redo() {
    let mut window = server_and_switch();
    wire(&mut window, "GPU server", "Switch");
    let title = window.card("Switch").left_top() + vec2(30.0, 15.0);
    window.drag(title, title + vec2(120.0, 0.0));
    let whole = window.project().clone();
    // The server, two GPUs, the adapter, the switch, the wire and the move.
    for _ in 0..7 {
        assert!(!window.project().design().groups.is_empty());
        window.shortcut(Key::Z);
    }
    assert_eq!(*window.project(), Default::default());
    for _ in 0..7 {
        window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    }
    assert_eq!(*window.project(), whole);
}

#[test]
fn a_project_is_saved_reopened_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let (file, pdf) = (
        folder.path().join("São João.ron"),
        folder.path().join("offer.pdf"),
    );
    let mut window = server_and_switch();
    wire(&mut window, "GPU server", "Switch");
    window.assert_shows("Unsaved changes");
    window.shortcut(Key::S);
    window.choose(&file);
    assert!(!window.shows("Unsaved changes"));

    let mut reopened = Window::start();
    reopened.click("Open a project…");
    reopened.choose(&file);
    assert_eq!(reopened.project(), window.project());
    reopened.assert_shows("Links: 1 × 400G");
    reopened.shortcut(Key::E);
    reopened.assert_shows("Renting these GPUs would be cheaper");
    reopened.click("Export anyway");
    reopened.choose(&pdf);
    reopened.wait_until(|_| pdf.exists());
    assert!(std::fs::read(&pdf).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn unsaved_work_is_not_dropped_without_a_question() {
    let mut window = Window::empty();
    window.drop_part("DGX H100", window.canvas(0.4, 0.3));
    window.shortcut(Key::N);
    window.click("Cancel");
    assert_eq!(window.report().gpus, 8);
    window.shortcut(Key::N);
    window.click("Discard changes");
    assert_eq!(window.report().gpus, 0);
}

#[test]
fn a_damaged_file_is_refused_in_words_and_the_open_project_stays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("damaged.ron");
    std::fs::write(&file, "(format: 1, project: (sight: 3))").unwrap();
    let mut window = Window::example("entry");
    window.shortcut(Key::O);
    window.choose(&file);
    window.assert_shows("could not be opened");
    window.assert_shows("damaged.ron");
    assert_eq!(window.report().gpus, 2);
}

#[test]
fn a_hint_tells_what_a_drop_would_do_and_a_refusal_says_why() {
    let mut window = Window::empty();
    window.drop_part("Generic 2U server", window.canvas(0.4, 0.3));
    let (card, before) = (window.card("GPU server").center(), window.project().clone());

    let from = window.palette("H100 SXM5 80 GB");
    window.assert_shows("Needs another chassis");
    window.carry(from, card);
    window.assert_shows("Not possible here");
    window.let_go(card);
    assert_eq!(*window.project(), before);

    let from = window.palette("L40S 48 GB");
    window.carry(from, card);
    // The driver reports 46,068 MiB. 350 W, with 8% for fans, through a 92% supply is 411 W.
    window.assert_shows("Add 1 × L40S +45 GiB VRAM · +411 W");
    assert_eq!(*window.project(), before);
}

#[test]
fn a_gpu_on_empty_canvas_brings_a_server_that_suits_it() {
    for (gpu, card, gpus) in [
        ("H100 SXM5 80 GB", "GPU server", 8),
        ("GeForce RTX 4090 24 GB", "Workstation", 1),
        ("L40S 48 GB", "GPU server", 1),
    ] {
        let mut window = Window::empty();
        window.drop_part(gpu, window.canvas(0.4, 0.3));
        window.assert_shows(&format!("Card: {card}"));
        assert_eq!(window.report().gpus, gpus);
        assert!(!window.report().has_errors(), "{gpu}");
    }
}

#[test]
fn a_finding_is_mended_with_one_click_or_accepted_with_a_reason() {
    let mut window = Window::empty();
    window.drop_part("GeForce RTX 4090 24 GB", window.canvas(0.4, 0.3));
    window.drop_part(
        "GeForce RTX 4090 24 GB",
        window.card("Workstation").center(),
    );
    let finding = window
        .report()
        .findings
        .iter()
        .find(|finding| finding.rule == Rule::RamTwiceVram)
        .unwrap();
    let narrator =
        rackwright_present::Narrator::new(Words::default(), window.project(), window.report());
    let fix = narrator.fix_label(&finding.fixes[0]);
    window.click(&fix);
    assert!(!has(&window, Rule::RamTwiceVram));
    window.assert_shows("Memory: 48 GiB VRAM, Within");

    window.click("Accept…");
    window.fill("Reason", "Agreed with the client");
    assert_eq!(
        window.report().findings.last().unwrap().accepted.as_deref(),
        Some("Agreed with the client")
    );
}

#[test]
fn a_budget_explains_itself_down_to_the_vendors_figure() {
    let mut window = Window::example("8x-h100");
    window.click("Power: 10.2 kW");
    window.assert_shows("Why 10.2 kW?");
    window.assert_shows("docs.nvidia.com");
}

#[test]
fn a_fabric_is_built_follows_the_quantity_and_is_detached() {
    let mut window = Window::empty();
    window.drop_part("DGX H100", window.canvas(0.4, 0.3));
    window.fill("Quantity", "32");
    window.click("Build the fabric");
    window.assert_shows("Card: 8 × Leaf");
    window.assert_shows("Card: 4 × Spine");
    window.fill("Oversubscription", "2");
    window.assert_shows("Links: 128 × 400G · 2:1");

    window.click("Card: 32 × GPU server");
    window.fill("Quantity", "128");
    window.assert_shows("Card: 32 × Leaf");
    let bisection = window
        .report()
        .network(Network::Compute)
        .unwrap()
        .bisection
        .value();
    window.click_at(window.card("32 × Leaf").center(), PointerButton::Secondary);
    window.click("Detach to edit by hand");
    assert!(window.project().design().fabrics.is_empty());
    assert_eq!(
        window
            .report()
            .network(Network::Compute)
            .unwrap()
            .bisection
            .value(),
        bisection
    );
}

#[test]
fn a_network_can_be_hidden_and_shown() {
    let mut window = Window::example("256-gpu-infiniband");
    window.assert_shows("Card: 3 × Out-of-band switch");
    window.click("Management");
    assert!(!window.shows("Card: 3 × Out-of-band switch"));
    window.click("Management");
    window.assert_shows("Card: 3 × Out-of-band switch");
}

#[test]
fn boxed_cards_are_copied_with_their_wiring_and_deleted() {
    let mut window = server_and_switch();
    wire(&mut window, "GPU server", "Switch");
    window.drag(window.canvas(0.02, 0.98), window.card("Switch").center());
    window.assert_shows("2 groups");
    window.shortcut(Key::C);
    window.shortcut(Key::V);
    let counts = |window: &Window| {
        (
            window.project().design().groups.len(),
            window.project().design().bundles.len(),
        )
    };
    assert_eq!(counts(&window), (4, 2));
    window.shortcut(Key::D);
    assert_eq!(counts(&window), (6, 3));
    window.press(Modifiers::NONE, Key::Delete);
    assert_eq!(counts(&window), (4, 2));
}

#[test]
fn the_view_pans_zooms_and_fits_without_changing_the_project() {
    let mut window = Window::example("8x-h100");
    let (card, before) = (window.card("GPU server"), window.project().clone());
    window.click("Zoom in");
    assert!((window.card("GPU server").width() / card.width() - 1.25).abs() < 0.01);
    let (zoomed, from) = (window.card("GPU server"), window.canvas(0.1, 0.9));
    window.point_at(from);
    window.button(from, PointerButton::Middle, true);
    window.point_at(from + vec2(40.0, 0.0));
    window.point_at(from + vec2(80.0, 0.0));
    window.button(from + vec2(80.0, 0.0), PointerButton::Middle, false);
    assert!((window.card("GPU server").left() - zoomed.left() - 80.0).abs() < 1.0);
    window.shortcut(Key::Num0);
    assert!(window.card("GPU server").min.distance(card.min) < 1.0);
    assert_eq!(*window.project(), before);
}

#[test]
fn every_tab_of_every_example_shows_without_a_missing_message() {
    for example in rackwright_files::examples() {
        let mut window = Window::example(example.name);
        for tab in ["Network", "Racks", "Performance", "Price", "Design"] {
            window.click(tab);
        }
        for budget in ["Power: ", "Cooling: ", "Memory: ", "Bandwidth: ", "Price: "] {
            window.click(budget);
        }
        assert_eq!(
            Words::unknown_keys(),
            Default::default(),
            "{}",
            example.name
        );
    }
}

#[test]
fn a_servers_parts_are_changed_in_the_inspector() {
    let mut window = Window::example("entry");
    window.click("Card: Workstation");
    window.click("Parts");
    window.fill("GPUs fitted", "1");
    assert_eq!(window.report().gpus, 1);
    window.click("About GeForce RTX 4090");
    window.assert_shows("Memory, as reported: 24 GiB");
    window.assert_shows("Unverified: ");
    window.click("source");
    window.assert_shows("https://github.com/");
}

#[test]
fn a_generic_chassis_can_be_changed() {
    let mut window = Window::example("entry");
    window.click("Parts: Servers");
    window.click("Generic tower");
    window.click("Change this generic part");
    window.fill("GPU slots", "1");
    assert!(has(&window, Rule::PcieSlots));
}

#[test]
fn typing_a_number_on_a_selected_card_sets_its_quantity() {
    let mut window = Window::empty();
    window.drop_part("DGX H100", window.canvas(0.4, 0.3));
    window.harness.event(egui::Event::Text("329".into()));
    window.settle();
    window.press(Modifiers::NONE, Key::Backspace);
    // 31 more at 10.2 kW each.
    window.assert_shows("+316 kW");
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!(window.report().gpus, 256);
}
