//! A seeded walk over whatever can be clicked, which finds frozen frames, panics and missing messages.

use egui::accesskit::Role;
use egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::NodeT;
use rackwright_present::Words;
use rackwright_window_tests::Window;

const CLICKS: usize = 60;

fn wander(example: &str, mut seed: u64) {
    let mut window = Window::example(example);
    let screen = window.harness.ctx.content_rect();
    for _ in 0..CLICKS {
        let targets: Vec<_> = (window.harness.root().children_recursive())
            .filter(|node| {
                !matches!(
                    node.accesskit_node().role(),
                    Role::Label | Role::TextRun | Role::ListItem
                )
            })
            .filter(|node| node.accesskit_node().has_bounds())
            // Nothing may be written over the example, or anywhere else.
            .filter(|node| {
                let name = node.accesskit_node().label().unwrap_or_default();
                !name.is_empty()
                    && !["Save", "Export", "File", "Suggest"]
                        .iter()
                        .any(|word| name.contains(word))
            })
            .map(|node| node.rect().center())
            .filter(|centre| screen.contains(*centre))
            .collect();
        // Knuth's linear congruential generator.
        seed = seed
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        let at = targets[(seed >> 33) as usize % targets.len()];
        window.point_at(at);
        window.button(at, PointerButton::Primary, true);
        window.button(at, PointerButton::Primary, false);
        if window.shows("File path") {
            window.press(Modifiers::NONE, Key::Escape);
        }
        window.harness.step();
        assert_eq!(window.project().check(), Ok(()));
    }
    assert_eq!(Words::unknown_keys(), Default::default());
}

#[test]
fn clicking_about_a_tower_breaks_nothing() {
    wander("entry", 1);
}

#[test]
fn clicking_about_a_cluster_breaks_nothing() {
    wander("256-gpu-infiniband", 2);
}
