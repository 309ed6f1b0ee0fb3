//! Everything without a pointer: the command palette, the Tab key, names for screen readers, and presenting.

#![allow(clippy::unwrap_used)]

use egui::accesskit::{Action, Role};
use egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;
use rackwright_window_tests::Window;
use std::collections::BTreeSet;

const VIEWS: [Key; 8] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
];

fn at_rest(window: &mut Window) {
    window.wait_until(|window| {
        !window.harness.ctx.has_requested_repaint() && !window.shows("Working it out")
    });
}

#[test]
fn a_cluster_is_drawn_wired_and_racked_from_the_keyboard() {
    let mut window = Window::empty();
    window.command("NVIDIA DGX H100");
    window.enter("2");
    window.command("QM9700");
    window.command("Wire Switch to GPU server");
    assert_eq!(window.report().links[0].links, 16);
    window.command("R01");
    window.click("Move equipment");
    window.pick("Device", "GPU server 2");
    window.fill("To rack number", "2");
    assert_eq!(window.report().racks.count(), 2);
}

#[test]
fn the_palette_finds_a_command_without_its_accents_and_says_when_nothing_matches() {
    let mut window = Window::example("entry");
    window.command("portugues");
    window.command("glossario");
    window.assert_shows("Bisseção | Quantos dados");
    window.press(Modifiers::NONE, Key::Escape);
    window.command("xyzzy");
    window.assert_shows("Nada tem esse nome");
}

#[test]
fn tab_reaches_every_control_of_every_view_and_each_has_a_name() {
    let mut window = Window::example("mid-market");
    for view in VIEWS {
        window.shortcut(view);
        at_rest(&mut window);
        let controls = |window: &Window, focused_only: bool| -> BTreeSet<String> {
            let nodes = window
                .harness
                .root()
                .children_recursive()
                .map(|node| node.accesskit_node());
            let clickable = nodes
                .filter(|node| node.data().supports_action(Action::Click) && !node.is_disabled());
            let pictures = [
                Role::Canvas,
                Role::Figure,
                Role::Label,
                Role::Unknown,
                Role::GenericContainer,
                Role::ScrollBar,
            ];
            let wanted = clickable.filter(|node| {
                !pictures.contains(&node.role()) && (node.is_focused() || !focused_only)
            });
            wanted
                .map(|node| format!("{:?}: {}", node.role(), node.label().unwrap_or_default()))
                .collect()
        };
        let mut unreached = controls(&window, false);
        assert!(
            unreached.len() > 25 && unreached.iter().all(|name| !name.ends_with(": ")),
            "{unreached:#?}"
        );
        for _ in 0..400 {
            window.harness.key_press(Key::Tab);
            window.harness.step();
            controls(&window, true)
                .iter()
                .for_each(|name| _ = unreached.remove(name));
            if unreached.is_empty() {
                break;
            }
        }
        assert_eq!(unreached, BTreeSet::new(), "in view {view:?}");
        window.press(Modifiers::NONE, Key::Escape);
    }
}

#[test]
fn a_term_explains_itself_under_the_pointer() {
    let mut window = Window::example("256-gpu-infiniband");
    window.click("Network");
    assert!(!window.shows("one half of the servers"));
    window.point_at(window.rect("Bisection").center());
    window.harness.run_steps(20);
    window.assert_shows("How much data one half of the servers can send");
}

#[test]
fn presenting_hides_the_panels_and_the_costs_and_escape_ends_it() {
    let mut window = Window::example("256-gpu-infiniband");
    window.click("Client view");
    window.shortcut(Key::I);
    window.press(Modifiers::NONE, Key::F5);
    assert!(window.harness.ctx.zoom_factor() >= 1.3);
    assert!(!window.shows("Search parts") && !window.shows("Findings"));
    window.press(Modifiers::NONE, Key::PageDown);
    window.assert_shows("What it carries");
    window.press(Modifiers::NONE, Key::Escape);
    window.assert_shows("Findings");
    window.assert_shows("Client view");
}

#[test]
fn every_view_of_an_empty_project_says_what_to_do_next() {
    let mut window = Window::empty();
    let advice = [
        "brief-invitation-detail",
        "canvas-empty-advice",
        "net-no-servers",
        "racks-empty-advice",
        "workloads-invitation",
        "compare-no-design-advice",
        "price-empty-advice",
        "issuing-empty-advice",
    ];
    for (view, key) in VIEWS.into_iter().zip(advice) {
        window.shortcut(view);
        window.assert_shows(window.words().get(key));
    }
}

#[test]
fn no_view_repaints_while_nothing_happens() {
    let mut window = Window::example("mid-market");
    for view in VIEWS {
        window.shortcut(view);
        at_rest(&mut window);
        // A worker that finishes asks for one frame.
        let requests = (0..40).filter(|_| {
            window.harness.step();
            window.harness.ctx.has_requested_repaint()
        });
        assert!(requests.count() < 10, "{view:?}");
    }
}

#[test]
fn the_palette_goes_to_a_field_and_tab_goes_on_from_there() {
    let mut window = Window::example("8x-h100");
    window.command("site cap");
    window.settle();
    window.enter("50");
    assert_eq!(window.project().site.power_cap.map(|cap| cap.0), Some(50e3));
    window.press(Modifiers::NONE, Key::Tab);
    assert!(window.find("Cap includes cooling").is_focused());
    window.shortcut(Key::Num7);
    window.press(Modifiers::NONE, Key::Tab);
    assert!(window.find("Currency").is_focused());
}
