//! The stated limits, the places of values beyond them, and readers that are given damaged files.
#![allow(clippy::unwrap_used, reason = "test code")]

use proptest::prelude::*;
use proptest::sample::Index;
use rackwright_document_tests::{DATE, furnished, seeded, starter};
use rackwright_engine::{Logo, Project};
use rackwright_files::{Cause, Settings, examples, from_text, to_text};
use rackwright_present::Words;
use rackwright_proposal::{LogoError, logo};
use std::fs;

const PNG: &[u8] = include_bytes!("../../../assets/icon.png");
const JPEG: &[u8] = include_bytes!("../files/logo.jpg");
/// 4,001 pixels wide and one high.
const WIDE_PNG: &[u8] = include_bytes!("../files/wide.png");

/// The line and column of a byte, from one.
fn place(text: &str, at: usize) -> (usize, usize) {
    let line = text[..at].rsplit('\n').next().unwrap();
    (text[..at].split('\n').count(), line.chars().count() + 1)
}

fn reported(text: &str) -> (usize, usize) {
    let position = from_text(text).unwrap_err().position.unwrap();
    (position.line, position.column)
}

#[test]
fn any_figure_beyond_its_limit_is_reported_at_its_own_field() {
    let mut reached = 0;
    let priced = examples()
        .iter()
        .find(|example| example.name == "brazil-office");
    for (project, step) in [
        (&furnished("dgx-h100", 4), 2),
        (&priced.unwrap().project, 1),
    ] {
        let text = to_text(project).unwrap();
        let starts = text.match_indices(": ").map(|(at, _)| at + 2);
        let starts =
            starts.filter(|at| text[*at..].starts_with(|first: char| first.is_ascii_digit()));
        for at in starts.step_by(step) {
            let after =
                text[at..].trim_start_matches(|digit: char| digit.is_ascii_digit() || digit == '.');
            let figure = if text[at..text.len() - after.len()].contains('.') {
                "-7.5"
            } else {
                "0"
            };
            let damaged = format!("{}{figure}{after}", &text[..at]);
            let Err(error) = from_text(&damaged) else {
                continue;
            };
            let field = text[..at - 2].rfind([' ', '(', '{']).unwrap() + 1;
            let found = error
                .position
                .map(|position| (position.line, position.column));
            if matches!(*error.cause, Cause::Invalid(_)) {
                reached += 1;
                assert_eq!(found, Some(place(&text, field)), "{error}");
            } else {
                assert_eq!(found.unwrap().0, place(&text, at).0, "{error}");
            }
        }
    }
    assert!(reached > 100, "{reached}");
}

#[test]
fn comments_and_awkward_strings_do_not_move_the_place() {
    let text = to_text(&starter("dgx-h100", 4)).unwrap();
    let noise = "/* ) /* \" */ ] */ // pue: 9.0, (\n title: r#\"é\") \"#, client: \"\\\\\", author: \"\\\" (\", summary: \"\"";
    let (start, end) = (
        text.find("title:").unwrap(),
        text.find("summary: \"\"").unwrap(),
    );
    let text = format!(
        "{}{noise}{}",
        &text[..start],
        &text[end + "summary: \"\"".len()..]
    );
    let damaged = text.replace("pue: 1.4", "pue /* site */ : 9.0");
    assert_eq!(
        reported(&damaged),
        place(&damaged, damaged.find("pue /*").unwrap())
    );
}

#[test]
fn a_repeated_id_is_reported_at_the_second() {
    let mut project = starter("dgx-h100", 4);
    let mut twin = project.options[0].groups[0].clone();
    twin.name = "Twin".to_owned();
    project.options[0].groups.push(twin);
    let text = to_text(&project).unwrap();
    let opening = text[..text.find("\"Twin\"").unwrap()].rfind('(').unwrap();
    assert_eq!(reported(&text), place(&text, opening));
}

#[test]
fn a_million_gpus_are_within_the_limits() {
    let project = from_text(&to_text(&starter("dgx-h100", 125_000)).unwrap()).unwrap();
    assert_eq!(project.report().gpus, 1_000_000);
}

#[test]
fn nesting_beyond_the_limit_is_refused_by_name() {
    let desk = tempfile::tempdir().unwrap();
    let path = desk.path().join("settings.ron");
    // Only a field that is passed over can nest at will.
    for bracket in ["[", "(", "{1:"] {
        fs::write(&path, format!("(later: {}", bracket.repeat(100_000))).unwrap();
        let said = Settings::open(&path).unwrap_err().to_string();
        assert!(said.contains("more than 128 deep"), "{said}");
    }
}

fn with_logo(file: &[u8]) -> Project {
    let mut project = Project::default();
    project.proposal.letterhead.logo = Some(Logo(file.into()));
    project
}

#[test]
fn a_logo_beyond_the_limits_is_refused_before_it_is_decoded() {
    assert!(logo(PNG).is_ok() && logo(JPEG).is_ok());
    assert_eq!(logo(WIDE_PNG), Err(LogoError::TooManyPixels));
    // The frame's header gives the height and the width, and no checksum guards them.
    let mut vast = JPEG.to_vec();
    let frame = vast
        .windows(2)
        .position(|pair| pair == [0xff, 0xc0])
        .unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[0x3e, 0x80, 0x3e, 0x80]);
    assert_eq!(logo(&vast), Err(LogoError::TooManyPixels));

    let heavy = [PNG, &[0; 500_000]].concat();
    assert_eq!(logo(&heavy), Err(LogoError::TooManyBytes));
    let said = from_text(&to_text(&with_logo(&heavy)).unwrap())
        .unwrap_err()
        .to_string();
    assert!(
        said.contains("logo") && said.contains("500,000") && said.contains("at line"),
        "{said}"
    );

    // A project that was edited by hand does not get round the limit.
    let project = with_logo(WIDE_PNG);
    let printed =
        rackwright_proposal::proposal(&project, &project.report(), Words::default(), DATE);
    let pdf = printed.map(|proposal| proposal.pdf).unwrap_or_default();
    assert!(!String::from_utf8_lossy(&pdf).contains("/Width 4001"));
}

#[test]
fn nothing_in_the_source_or_the_dependencies_speaks_to_a_network() {
    const CRATES: [&str; 14] = [
        "attohttpc",
        "curl",
        "hickory-resolver",
        "http",
        "hyper",
        "minreq",
        "mio",
        "native-tls",
        "openssl",
        "reqwest",
        "rustls",
        "socket2",
        "ureq",
        "webbrowser",
    ];
    let root = rackwright_sizing_tests::repository();
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap();
    assert!(lock.contains("name = \"serde\""));
    for name in CRATES {
        assert!(!lock.contains(&format!("name = \"{name}\"")), "{name}");
    }
    let (mut paths, mut read) = (vec![root.join("app")], 0);
    while let Some(path) = paths.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            for word in ["TcpStream", "TcpListener", "UdpSocket", "ToSocketAddrs"] {
                assert!(!source.contains(word), "{}: {word}", path.display());
            }
            read += 1;
        }
    }
    assert!(read > 100);
}

#[derive(Debug, Clone)]
enum Damage {
    Change(u8),
    Insert(u8),
    Remove(usize),
    Repeat(usize),
    CutShort,
}

fn damages() -> impl Strategy<Value = Vec<(Index, Damage)>> {
    let byte = prop_oneof![
        any::<u8>(),
        prop::sample::select(&b"()[]{},:\"\\/*#-.e09r\n"[..])
    ];
    let damage = prop_oneof![
        4 => byte.clone().prop_map(Damage::Change),
        2 => byte.prop_map(Damage::Insert),
        2 => (1..200_usize).prop_map(Damage::Remove),
        2 => (1..400_usize).prop_map(Damage::Repeat),
        1 => Just(Damage::CutShort),
    ];
    prop::collection::vec((any::<Index>(), damage), 1..3)
}

fn damaged(sound: &[u8], damages: &[(Index, Damage)]) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for (place, damage) in damages {
        let at = place.index(bytes.len() + 1);
        let end = |length: usize| (at + length).min(bytes.len());
        let (range, new) = match *damage {
            Damage::Change(byte) => (at..end(1), vec![byte]),
            Damage::Insert(byte) => (at..at, vec![byte]),
            Damage::Remove(length) => (at..end(length), Vec::new()),
            Damage::Repeat(length) => (at..at, bytes[at..end(length)].to_vec()),
            Damage::CutShort => (at..bytes.len(), Vec::new()),
        };
        bytes.splice(range, new);
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_project_is_refused_or_opens_and_saves(damages in damages()) {
        match rackwright_files::from_bytes(&damaged(include_bytes!("../frozen/projects-1/office.ron"), &damages)) {
            Ok(project) => prop_assert_eq!(from_text(&to_text(&project).unwrap()).unwrap(), project),
            Err(error) => prop_assert!(error.to_string().starts_with("Cannot read") && !error.to_string().contains('\n')),
        }
    }

    #[test]
    fn damaged_settings_are_refused_or_open_and_save(damages in damages()) {
        let sound = br#"(language: Some("pt-BR"), us_units: true, dark: Some(false), later: [(a: 1.5), {"b": 'c'}],
            firm: (name: "Acme \"Lda\"", logo: Some([137, 80, 78, 71]), colour: Some((31, 79, 196)), terms: "Net 30\n"))"#;
        let desk = tempfile::tempdir().unwrap();
        let path = desk.path().join("settings.ron");
        fs::write(&path, sound).unwrap();
        prop_assert!(Settings::open(&path).unwrap().us_units);
        fs::write(&path, damaged(sound, &damages)).unwrap();
        match Settings::open(&path) {
            Ok(settings) => {
                settings.save(&path).unwrap();
                prop_assert_eq!(Settings::open(&path).unwrap(), settings);
            }
            Err(error) => prop_assert!(error.to_string().contains("settings.ron")),
        }
    }

    #[test]
    fn a_damaged_logo_is_refused_or_kept_as_it_is(is_png: bool, damages in damages()) {
        let file = damaged(if is_png { PNG } else { JPEG }, &damages);
        match logo(&file) {
            Ok(logo) => prop_assert_eq!(&*logo.0, &file[..]),
            Err(error) => prop_assert!(error.describe(Words::default()).len() > 10),
        }
    }
}
