//! Work survives a crash, a damaged file and another writer, and leaves as exports.

use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};
use rackwright::App;
use rackwright_window_tests::Window;
use std::path::Path;

fn with_a_server(mut window: Window) -> Window {
    window.click("Empty canvas");
    window.drop_part("DGX H100", window.canvas(0.4, 0.3));
    window
}

fn saved_at(file: &Path) -> Window {
    let mut window = with_a_server(Window::start());
    window.shortcut(Key::S);
    window.choose(file);
    window
}

/// Three seconds of the window's own time.
fn pause(window: &mut Window) {
    window.harness.run_steps(60);
}

#[test]
fn unsaved_work_is_offered_after_a_crash_and_only_then() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Window::of(App::default().with_recovery(folder.path().join("recovery")));
    let mut first = with_a_server(start());
    pause(&mut first);
    assert!(
        !start().shows("Recover"),
        "a window that is still open keeps its work to itself"
    );
    let work = first.project().clone();
    drop(first);

    let mut second = start();
    second.click("Recover");
    assert_eq!(*second.project(), work);
    second.assert_shows("Unsaved changes");
    second.shortcut(Key::S);
    second.choose(&folder.path().join("kept.ron"));
    drop(second);
    assert!(!start().shows("Recover"));
}

#[test]
fn a_zeroed_file_offers_the_previous_save_and_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("offer.ron");
    let mut window = saved_at(&file);
    window.fill("Quantity", "4");
    window.shortcut(Key::S);
    std::fs::write(&file, [0; 4_096]).unwrap();

    let mut window = Window::open(&file);
    window.settle();
    window.click("Open the previous save");
    assert_eq!(window.report().gpus, 8);
    assert_eq!(std::fs::read(&file).unwrap(), [0; 4_096]);
}

#[test]
fn somebody_elses_change_is_not_overwritten_without_a_question() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("shared.ron");
    let mut window = saved_at(&file);
    rackwright_files::save(&file, &Default::default()).unwrap();
    let gpus_on_disk = || rackwright_files::open(&file).unwrap().report().gpus;
    window.fill("Quantity", "4");
    window.shortcut(Key::S);
    window.click("Cancel");
    assert_eq!(gpus_on_disk(), 0);
    window.shortcut(Key::S);
    window.click("Replace");
    assert_eq!(gpus_on_disk(), 32);
}

#[test]
fn a_save_that_fails_keeps_the_work_and_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("locked.ron");
    let mut window = saved_at(&file);
    let mut permissions = std::fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&file, permissions).unwrap();
    window.fill("Quantity", "4");
    window.shortcut(Key::S);
    window.assert_shows("it is read-only");
    window.press(egui::Modifiers::NONE, Key::Escape);
    window.assert_shows("Unsaved changes");
    assert_eq!(window.report().gpus, 32);
    assert_eq!(rackwright_files::open(&file).unwrap().report().gpus, 8);
}

#[test]
fn autosave_goes_on_once_its_folder_can_be_written_again() {
    let folder = tempfile::tempdir().unwrap();
    let recovery = folder.path().join("recovery");
    std::fs::write(&recovery, "in the way").unwrap();
    let start = || Window::of(App::default().with_recovery(recovery.clone()));
    let mut first = with_a_server(start());
    first.wait_until(|window| window.shows("Autosave failed"));
    std::fs::remove_file(&recovery).unwrap();
    first.fill("Quantity", "4");
    pause(&mut first);
    drop(first);

    let mut second = start();
    second.click("Recover");
    assert_eq!(second.report().gpus, 32);
}

#[test]
fn each_export_of_the_menu_writes_its_format_and_a_typed_extension_wins() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = with_a_server(Window::start());
    for (item, typed, written, start) in [
        ("Bill of materials for Excel…", "a", "a.xlsx", "PK"),
        ("Bill of materials for Excel…", "b.csv", "b.csv", "Section,"),
        ("Cable schedule as CSV…", "c", "c.csv", "Cable,"),
        ("Diagram for draw.io…", "d", "d.drawio", "<?xml"),
        ("Import set for NetBox…", "e", "e.zip", "PK"),
        ("Topology for Slurm…", "f", "f.conf", "# "),
    ] {
        window.click("Export");
        window.click(item);
        window.choose(&folder.path().join(typed));
        window.wait_until(|window| window.shows(written));
        let bytes = std::fs::read(folder.path().join(written)).unwrap();
        assert!(bytes.starts_with(start.as_bytes()), "{written}");
    }
}

/// What eframe does for a minimised window: it runs the logic, and draws nothing.
fn run_minimised(window: &mut Window, events: Vec<ViewportEvent>) -> Vec<ViewportCommand> {
    let mut input = egui::RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    (viewport.minimized, viewport.events) = (Some(true), events);
    let context = window.harness.ctx.clone();
    let mut output = context.run_logic(&input, |context| {
        let frame = &mut eframe::Frame::_new_kittest();
        eframe::App::logic(window.harness.state_mut(), context, frame);
    });
    (output.viewport_commands.remove(&ViewportId::ROOT)).unwrap_or_default()
}

#[test]
fn closing_a_minimised_window_brings_it_back_with_the_question() {
    let mut window = Window::empty();
    let commands = run_minimised(&mut window, vec![ViewportEvent::Close]);
    assert!(!commands.contains(&ViewportCommand::CancelClose));

    let mut window = with_a_server(Window::start());
    let commands = run_minimised(&mut window, vec![ViewportEvent::Close]);
    assert!(commands.contains(&ViewportCommand::CancelClose));
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
    window.settle();
    window.assert_shows("Discard");
}

#[test]
fn an_edit_just_before_minimising_is_autosaved_and_for_its_owner_alone() {
    let folder = tempfile::tempdir().unwrap();
    let recovery = folder.path().join("recovery");
    let start = || Window::of(App::default().with_recovery(recovery.clone()));
    let mut first = with_a_server(start());
    first.fill("Quantity", "4");
    run_minimised(&mut first, Vec::new());
    drop(first);
    #[cfg(unix)]
    for (path, mode) in [(recovery.clone(), 0o700), (recovery.join("0.ron"), 0o600)] {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(std::fs::metadata(path).unwrap().mode() & 0o777, mode);
    }

    let mut second = start();
    second.click("Recover");
    assert_eq!(second.report().gpus, 32);
}

#[test]
fn saving_over_format_1_asks_once_and_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("offer.ron");
    let old = include_str!("../../documents/frozen/projects-1/office.ron");
    std::fs::write(&file, old).unwrap();
    let mut window = Window::open(&file);
    window.shortcut(Key::S);
    window.assert_shows("Older versions of Rackwright will not open “offer.ron”");
    window.click("Cancel");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);

    window.shortcut(Key::S);
    window.click("Save and keep the old file");
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("offer.format-1.ron"), old);
    assert!(read("offer.ron").contains("format: 2"));
    window.shortcut(Key::S);
    assert!(!window.shows("Older versions"));
}
