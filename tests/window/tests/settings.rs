//! The window's language and theme, and their being kept.

use rackwright::App;
use rackwright_present::{Language, Words};
use rackwright_window_tests::Window;

#[test]
fn the_language_and_the_theme_outlast_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Window::of(App::default().with_settings(folder.path().join("new/settings.ron")));
    let german = Words::new(Language::German);
    let mut window = start();
    window.click("Language and units");
    window.click("Deutsch");
    window.click(german.get("start-empty"));
    window.click(german.get("menu-view"));
    let light = !window.harness.ctx.global_style().visuals.dark_mode;
    window.click(german.get("command-theme"));

    let mut window = start();
    assert_eq!(window.harness.ctx.global_style().visuals.dark_mode, light);
    window.click(german.get("start-empty"));
    window.fill(german.get("palette-search"), "DGX H100");
    window.drag(
        window.rect("DGX H100").center(),
        window.rect(german.get("canvas-name")).center(),
    );
    window.assert_shows("10,2 kW");
    window.fill(german.get("group-quantity"), "1.600");
    assert_eq!(window.report().servers, 1_600);
}

#[test]
fn damaged_settings_are_reported_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.ron");
    std::fs::write(&file, "(firm: (name: \"Half").unwrap();
    let mut window = Window::of(App::default().with_settings(file.clone()));
    window.assert_shows("settings.ron");
    window.click("Language and units");
    window.click("Español");
    assert_eq!(
        std::fs::read_to_string(file).unwrap(),
        "(firm: (name: \"Half"
    );
}
