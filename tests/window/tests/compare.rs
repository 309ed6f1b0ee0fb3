//! The Compare tab, and what the budget strip says of an edit.
#![allow(clippy::unwrap_used)]

use egui::Key;
use rackwright_engine::{Rule, Starter};
use rackwright_window_tests::Window;

/// 32 DGX H100 on InfiniBand, in the Compare tab.
fn cluster() -> Window {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cluster.ron");
    let mut starter = Starter::new("dgx-h100".into(), 32);
    starter.switch = Some("qm9700".into());
    rackwright_files::save(&path, &starter.build().unwrap()).unwrap();
    let mut window = Window::open(path);
    window.click("Compare");
    window
}

#[test]
fn one_option_offers_to_be_duplicated() {
    let mut window = cluster();
    window.assert_shows("Nothing to compare yet");
    window.click("Duplicate option");
    window.wait_for("The two bills are the same.");
    window.click("Choose Option A");
    assert_eq!(window.project().current, 0);
}

#[test]
fn quoting_h200_too_is_one_step() {
    let mut window = cluster();
    window.click("Quote another");
    window.click("H200 SXM");
    window.wait_for("Main servers | 32 × DGX H100 | 32 × DGX H200");
    window.assert_shows("DGX H200 | – | 32");
    window.shortcut(Key::Z);
    assert_eq!(window.project().options.len(), 1);
    window.assert_shows("Nothing to compare yet");
}

#[test]
fn the_example_says_what_slowdown_erases_the_saving() {
    let mut window = Window::example("256-gpu-infiniband");
    window.click("Compare");
    window.wait_for("would erase that");
    window.assert_shows("Compute fabric | InfiniBand | RoCE");
}

#[test]
fn growth_is_typed_in_and_its_recabling_mended() {
    let mut window = cluster();
    window.click("Growth");
    window.click("Plan another phase");
    window.click("Plan another phase");
    window.fill("GPU server in Year 3", "128");
    window.wait_for("Compute spines | 4 | 4 | 16");
    window.assert_shows("Compute leaves | 8 | 8 | 32");
    window.fill("GPU server in Year 2", "64");
    window.wait_for("Compute leaves | 8 | 16 | 32");
    window.click("Size for year 3 (+12 spines)");
    window.wait_for("Compute spines | 16 | 16 | 16");
    assert!(
        window
            .report()
            .findings
            .iter()
            .all(|finding| finding.rule != Rule::GrowthPath)
    );
}

#[test]
fn the_strip_says_what_an_edit_changed_and_then_rests() {
    let mut window = cluster();
    assert!(!window.shows("This change"));
    window.click("Swap");
    window.click("B200 SXM");
    let texts = window.texts();
    let change = texts
        .iter()
        .find(|text| text.starts_with("This change"))
        .unwrap();
    assert!(change.contains(" kW") && change.contains("+$"), "{change}");
    window.wait_until(|window| !window.shows("This change"));
    window.settle();
    assert!(!window.harness.ctx.has_requested_repaint());
}
