//! Saving and opening, and files that have been damaged.
#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::sample::{Index, select};
use rackwright_document_tests::{named, pages, seeded, starter};
use rackwright_engine::{Edit, Editor, Subject};
use rackwright_files::{
    Sheet, examples, from_bytes, from_text, keep_backup, open, open_backup, save, to_text,
};
use std::fs;
use std::sync::LazyLock;

static SOUND: LazyLock<String> = LazyLock::new(|| to_text(&starter("dgx-h100", 4)).unwrap());

fn complaint(text: &str) -> String {
    from_text(text).unwrap_err().to_string()
}

#[test]
fn every_example_opens_without_errors_and_saves_byte_for_byte() {
    let (folder, desk) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../projects"),
        tempfile::tempdir().unwrap(),
    );
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|extension| extension == "ron"))
        .collect();
    assert!(!files.is_empty());
    assert_eq!(files.len(), examples().len());
    for file in files {
        let (project, copy) = (open(&file).unwrap(), desk.path().join("copy.ron"));
        assert!(!project.report().has_errors(), "{}", file.display());
        save(&copy, &project).unwrap();
        // Git may have checked the example out with CRLF.
        let original = fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
        let saved = fs::read_to_string(&copy).unwrap();
        let change = original
            .lines()
            .zip(saved.lines())
            .find(|(old, new)| old != new);
        assert!(
            saved == original,
            "{} changes when saved: {change:?}",
            file.display()
        );
    }
    assert!(examples().is_sorted_by_key(|example| example.project.report().gpus));
}

#[test]
fn marks_line_endings_and_utf16_change_nothing() {
    let project = named(starter("dgx-h100", 2), "Zoë\r\n“and” (a, b): \\ \"c\"");
    let text = to_text(&project).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [
        text.replace('\n', "\r").into_bytes(),
        windows.into_bytes(),
        utf16,
    ] {
        assert_eq!(from_bytes(&bytes).unwrap(), project);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (sound, damaged, cause) in [
        ("feeds:", "feds:", "there is no field “feds”"),
        ("pue: 1.4", "pue: NaN", "expected a finite number"),
        ("count: 4,", "count: -4,", "whole number"),
        ("count: 4,", "count: 4.5,", "a comma"),
        (
            "count: 4,",
            "count: 99999999999999999999999,",
            "whole number",
        ),
        (
            "shape: Automatic",
            "shape: Round",
            "there is no choice “Round”",
        ),
        ("assumed: true", "assumed: yes", "true or false"),
    ] {
        let line = SOUND.lines().position(|line| line.contains(sound)).unwrap() + 1;
        let said = complaint(&SOUND.replacen(sound, damaged, 1));
        assert!(
            said.contains(cause) && said.contains(&format!("at line {line}, column ")),
            "{damaged}: {said}"
        );
    }
}

#[test]
fn a_file_that_is_no_project_of_ours_is_refused_plainly() {
    let newer = SOUND
        .replace("format: 2,", "format: 7, new: syntax {")
        .replace("feeds:", "lines:");
    for (text, cause) in [
        (newer, "format 7, from a newer Rackwright"),
        (
            SOUND.replacen("count: 4,", "count: 4000000,", 1),
            "groups[0].count is 4,000,000",
        ),
        (String::new(), "it is empty"),
        ("\0".repeat(4096), "damaged"),
        ("{ \"gpus\": 8 }".to_owned(), "not a Rackwright project"),
        (
            "(window: (width: 3))".to_owned(),
            "not a Rackwright project",
        ),
        (" ".repeat(17 << 20), "limit of 16 MiB"),
        (
            format!("Rackwright(format: 1, project: {}", "(".repeat(100_000)),
            "at line 1",
        ),
    ] {
        let said = complaint(&text);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_failed_save_leaves_the_old_file_whole() {
    let desk = tempfile::tempdir().unwrap();
    let (path, mut project) = (desk.path().join("p.ron"), starter("dgx-h100", 4));
    save(&path, &project).unwrap();
    project.site.pue.0 = f64::NAN;
    assert!(
        save(&path, &project)
            .unwrap_err()
            .to_string()
            .starts_with("Cannot write")
    );
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(
        save(&path, &starter("dgx-h100", 1))
            .unwrap_err()
            .to_string()
            .contains("read-only")
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), *SOUND);
    assert_eq!(fs::read_dir(desk.path()).unwrap().count(), 1);
}

#[test]
fn a_reference_to_nothing_opens_as_a_finding() {
    for (sound, dangling) in [
        ("part: \"dgx-h100\"", "part: \"withdrawn\""),
        ("part: \"h100-sxm\"", "part: \"withdrawn\""),
        ("rack: \"rack-", "rack: \"withdrawn-"),
        ("members: [1]", "members: [99]"),
    ] {
        assert!(SOUND.contains(sound), "{sound}");
        let rules = |text: &str| {
            let findings = from_text(text).unwrap().report().findings;
            findings
                .iter()
                .map(|finding| finding.rule)
                .collect::<Vec<_>>()
        };
        let (before, after) = (rules(&SOUND), rules(&SOUND.replacen(sound, dangling, 1)));
        assert!(
            after.iter().any(|rule| !before.contains(rule)),
            "{dangling}: {after:?}"
        );
    }
}

#[test]
fn deleting_the_first_of_two_groups_undone_and_redone_spares_the_second() {
    let mut project = starter("dgx-h100", 1);
    let design = &mut project.options[0];
    let (first, mut second) = (design.groups[0].id, design.groups[0].clone());
    design.last_id += 1;
    (second.id.0, second.name) = (design.last_id, "Second".to_owned());
    design.groups.push(second.clone());
    let (original, mut editor) = (to_text(&project).unwrap(), Editor::new(project));
    editor
        .apply(&Edit::Remove(vec![Subject::Group(first)]))
        .unwrap();
    assert!(editor.undo());
    assert_eq!(to_text(editor.project()).unwrap(), original);
    assert!(editor.redo());
    assert_eq!(editor.project().design().groups, [second]);
}

#[test]
fn a_damaged_file_does_not_displace_the_backup() {
    let desk = tempfile::tempdir().unwrap();
    let (path, project) = (desk.path().join("p.ron"), starter("dgx-h100", 4));
    save(&path, &project).unwrap();
    keep_backup(&path).unwrap();
    for damaged in [&[][..], &[0; 4_096], &SOUND.as_bytes()[..900]] {
        fs::write(&path, damaged).unwrap();
        keep_backup(&path).unwrap();
        assert_eq!(open_backup(&path).unwrap().0, project);
    }
}

#[cfg(unix)]
#[test]
fn a_private_file_stays_private_and_so_does_its_backup() {
    use std::os::unix::fs::PermissionsExt;
    let desk = tempfile::tempdir().unwrap();
    let (path, project) = (desk.path().join("p.ron"), starter("dgx-h100", 1));
    save(&path, &project).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    keep_backup(&path).unwrap();
    save(&path, &project).unwrap();
    for name in ["p.ron", "p.ron.bak"] {
        let mode = fs::metadata(desk.path().join(name))
            .unwrap()
            .permissions()
            .mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_name_survives_saving(name in ".{0,30}|[\"\\\\(),:\\[\\]{}\n\r\0 ]{0,12}") {
        let project = named(from_text(&SOUND).unwrap(), &name);
        prop_assert_eq!(from_text(&to_text(&project).unwrap()).unwrap(), project);
    }

    #[test]
    fn a_file_cut_short_says_so(end in 120..SOUND.len() - 2) {
        let said = complaint(&SOUND[..SOUND.floor_char_boundary(end)]);
        prop_assert!(said.contains("cut short"), "{}", said);
    }

    #[test]
    fn changed_bytes_open_or_give_one_sentence(changes in prop::collection::vec(any::<(Index, u8)>(), 1..4)) {
        let mut bytes = SOUND.clone().into_bytes();
        changes.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
        match from_bytes(&bytes) {
            Ok(project) => prop_assert!(pages(&project).pages.len() > 1),
            Err(error) => prop_assert!(error.to_string().starts_with("Cannot read") && !error.to_string().contains('\n')),
        }
    }

    #[test]
    fn a_changed_figure_is_refused_or_gives_a_proposal(
        example in any::<Index>(),
        place in any::<Index>(),
        figure in select(&["0", "1", "3", "255", "65535", "4294967295", "1e-300", "1e300"][..]),
    ) {
        let small: Vec<_> = examples().iter().take(5).collect();
        let text = to_text(&example.get(&small).project).unwrap();
        let starts = text.match_indices(": ").map(|(at, _)| at + 2);
        let starts: Vec<usize> = starts.filter(|at| text[*at..].starts_with(|first: char| first.is_ascii_digit())).collect();
        let (before, rest) = text.split_at(*place.get(&starts));
        let after = rest.trim_start_matches(|digit: char| digit.is_ascii_digit() || digit == '.');
        match from_text(&format!("{before}{figure}{after}")) {
            Ok(project) => prop_assert!(pages(&project).pages.len() > 1),
            Err(error) => prop_assert!(error.to_string().starts_with("Cannot read")),
        }
    }

    #[test]
    fn any_table_is_read_or_refused(body in "[a1.,;\t\"\n\r é-]{0,60}") {
        match Sheet::from_bytes(format!("a,b\n{body}").as_bytes(), &["a", "b"]) {
            Ok(sheet) => for row in sheet.rows() {
                let most = row.text("a").unwrap().len() + 1;
                prop_assert!(row.line() >= 2 && row.value("a").unwrap_or_default().len() <= most);
            },
            Err(error) => prop_assert!(error.to_string().contains("never closed")),
        }
    }
}
