//! The user's own parts: the form's table of fields, and the library's file.
#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::sample::{Index, select};
use rackwright_catalog::units::{Metres, Ratio, Seconds, Watts};
use rackwright_catalog::{
    Basis, CableKind, Catalog, Chassis, Gpu, Part, PartId, PartKind, PriceBasis, Rack, Spec,
    SpecKind, Switch,
};
use rackwright_document_tests::{pages, seeded, starter};
use rackwright_engine::{Edit, Limits, Project};
use rackwright_files::{ClashChoice, PartLibrary, is_part_library};
use rackwright_present::parts::{self, Control, Draft, Field, Value};
use rackwright_present::{Language, Measures, Words};
use std::fs;

const FROZEN: &str = include_str!("../frozen/parts-1.ron");

fn sample() -> String {
    // Git may have checked it out with CRLF.
    FROZEN.replace("\r\n", "\n")
}

fn frozen() -> PartLibrary {
    PartLibrary::from_bytes(FROZEN.as_bytes()).unwrap()
}

fn complaint(text: &str) -> String {
    (PartLibrary::from_bytes(text.as_bytes()).unwrap_err()).to_string()
}

/// The frozen sample's parts and the bundled ones.
fn known() -> Catalog {
    frozen().parts().over(Catalog::bundled())
}

fn part(id: &str) -> Part {
    known().get(&id.into()).unwrap().clone()
}

fn spec<T: SpecKind>(part: &Part) -> &T {
    T::within(&part.spec).unwrap()
}

fn field(draft: &Draft, key: &str) -> Field {
    let mut fields = draft.fields().into_iter();
    fields.find(|field| field.key == key).unwrap()
}

fn type_in(draft: &mut Draft, words: Words, key: &str, typed: &str) {
    draft.type_in(words, &field(draft, key), typed);
}

fn finished(draft: &Draft) -> Part {
    assert_eq!(draft.faults(Words::default()), Default::default());
    draft.finish(|_| "own-new".into()).unwrap()
}

/// A small cluster with every part of the library, and each put to use where it can be.
fn using(library: &PartLibrary) -> Project {
    let mut project = starter("generic-4u", 2);
    let group = project.design().groups[0].id;
    project.parts = library.parts().over(&project.parts);
    for part in library.parts().iter().map(|part| part.id.clone()) {
        let uses = [
            Edit::Fit {
                group,
                part: part.clone(),
                network: None,
            },
            Edit::Add {
                part: part.clone(),
                at: None,
            },
        ];
        let used = uses.iter().find_map(|edit| project.edited(edit).ok());
        project = used.unwrap_or(project);
        let switch = project.design().groups.iter().find(|own| own.part == part);
        let wire = switch.map(|own| Edit::Wire {
            from: group,
            to: own.id,
        });
        project = (wire.and_then(|wire| project.edited(&wire).ok())).unwrap_or(project);
    }
    project
}

#[test]
fn format_1_opens_whole() {
    let library = frozen();
    assert_eq!(library.parts().iter().count(), 15);
    for kind in parts::KINDS {
        assert!(library.parts().iter().any(|part| part.kind() == kind));
    }
    let server = part("own-server");
    assert_eq!(server.name, "Server 4U “Süd”");
    assert_eq!(server.price.unwrap().usd.to_string(), "14250.50");
    assert_eq!(server.provenance.basis("weight"), Basis::SecondHand);
    assert_eq!(spec::<Chassis>(&server).supplies.efficiency, Ratio(0.94));
    assert_eq!(spec::<Switch>(&part("own-switch")).maximum_power, None);

    // Nothing is dropped: each field and each figure of the sample is written again.
    let written = library.to_text().unwrap();
    let tokens = |text: &str| {
        let body = text.split_once("RackwrightParts(").unwrap().1;
        let split = body.split(|sign: char| sign.is_whitespace() || "()[],".contains(sign));
        let plain =
            |token: &str| (token.parse::<f64>()).map_or(token.to_owned(), |n| n.to_string());
        let mut tokens: Vec<String> = split.filter(|token| !token.is_empty()).map(plain).collect();
        tokens.sort();
        tokens
    };
    let mut kept = tokens(&written).into_iter();
    let lost = tokens(FROZEN)
        .into_iter()
        .find(|token| !kept.any(|own| own == *token));
    assert_eq!(lost, None);
    assert_eq!(
        PartLibrary::from_bytes(written.as_bytes()).unwrap(),
        library
    );

    let mut project = Project::default();
    project.parts = library.parts().over(&project.parts);
    let add = Edit::Add {
        part: server.id,
        at: None,
    };
    let report = project.edited(&add).unwrap().report();
    assert_eq!(report.vram.value(), 4.0 * 65_000.0 * 1_048_576.0);
    assert_eq!(report.ram.value(), 24.0 * 48.0 * 1_073_741_824.0);
}

#[test]
fn marks_line_endings_and_utf16_change_nothing() {
    let windows = format!("\u{feff}{}", sample().replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let old_mac = sample().replace('\n', "\r").into_bytes();
    for bytes in [windows.into_bytes(), utf16, old_mac] {
        assert!(is_part_library(&bytes));
        assert_eq!(PartLibrary::from_bytes(&bytes).unwrap(), frozen());
    }
}

#[test]
fn a_project_is_not_taken_for_a_library() {
    let mut project = starter("dgx-h100", 1);
    project.details.title = "RackwrightParts".into();
    let text = rackwright_files::to_text(&project).unwrap();
    assert!(!is_part_library(text.as_bytes()));
    assert!(complaint(&text).contains("not a library"));
}

#[test]
fn each_fault_is_named_with_its_line_and_column() {
    for (old, new, culprit, cause) in [
        (
            "format: 1,",
            "format: 2, hats: [],",
            "2, hats",
            "format 2, from a newer",
        ),
        (
            "outlets: 42",
            "outlests: 42",
            "outlests",
            "no field “outlests”",
        ),
        ("current: 40.0", "current: NaN", "NaN", "finite"),
        ("outlets: 42", "outlets: -42", "-42", "whole number"),
        (
            "efficiency: 0.94",
            "efficiency: 94.0",
            "efficiency: 94",
            "from 0.5 to 1",
        ),
        (
            "id: \"own-ups\"",
            "id: \"own-pdu\" ",
            "id: \"own-pdu\" ",
            "twice",
        ),
    ] {
        let text = sample().replacen(old, new, 1);
        let error = PartLibrary::from_bytes(text.as_bytes()).unwrap_err();
        let before = text.split_once(culprit).unwrap().0;
        let (line, place) = (before.lines().count(), error.position.unwrap());
        assert!(error.to_string().contains(cause), "{error}");
        if cause == "twice" {
            // At the bracket that opens the second part.
            assert_eq!((place.line, place.column), (line - 1, 9), "{error}");
        } else {
            let column = before.lines().last().unwrap().chars().count() + 1;
            assert_eq!(place.line, line, "{error}");
            assert!(place.column.abs_diff(column) <= 3, "{column}: {error}");
        }
    }
}

#[test]
fn a_damaged_or_newer_library_is_never_overwritten() {
    let desk = tempfile::tempdir().unwrap();
    let path = desk.path().join(PartLibrary::FILE_NAME);
    let add = |library: &mut PartLibrary| library.keep(part("own-rack"), &Catalog::default());
    let newer = sample().replace("format: 1", "format: 2");
    for (number, text) in (1..).zip([&sample()[..900], &newer, ""]) {
        fs::write(&path, text).unwrap();
        let error = PartLibrary::change_at(&path, add).unwrap_err();
        assert!(error.to_string().contains("parts.ron"), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        let aside = PartLibrary::set_aside(&path).unwrap();
        assert!(aside.ends_with(format!("parts.unread-{number}.ron")));
        assert_eq!(fs::read_to_string(aside).unwrap(), text);
    }
    assert_eq!(
        PartLibrary::change_at(&path, add)
            .unwrap()
            .parts()
            .iter()
            .count(),
        1
    );
}

#[test]
fn two_windows_keep_each_other_s_parts() {
    let desk = tempfile::tempdir().unwrap();
    let path = desk.path().join("new/folder/parts.ron");
    for id in ["own-rack", "own-pdu"] {
        PartLibrary::change_at(&path, |library| library.keep(part(id), &known())).unwrap();
    }
    assert_eq!(PartLibrary::open(&path).unwrap().parts().iter().count(), 2);
}

#[test]
fn a_server_travels_with_its_own_parts_and_holds_them_in_the_library() {
    let mut library = frozen();
    let excerpt = library.excerpt(&"own-server".into());
    let ids: Vec<&str> = excerpt
        .parts()
        .iter()
        .map(|part| part.id.as_str())
        .collect();
    assert_eq!(
        ids,
        [
            "own-cpu",
            "own-dimm",
            "own-drive",
            "own-gpu",
            "own-nic",
            "own-server"
        ]
    );
    library.remove(&"own-gpu".into());
    assert_eq!(library, frozen());
    library.remove(&"own-server".into());
    library.remove(&"own-gpu".into());
    assert_eq!(library.parts().iter().count(), 13);
}

#[test]
fn a_clash_is_settled_as_the_user_chooses() {
    let theirs = sample().replace("power: 350.0", "power: 375.0");
    let theirs = PartLibrary::from_bytes(theirs.as_bytes()).unwrap();
    let (mine, gpu) = (frozen().excerpt(&"own-gpu".into()), PartId::from("own-gpu"));
    assert_eq!(mine.clashes(&theirs).len(), 1);
    for (choice, count, kept, in_server) in [
        (ClashChoice::KeepMine, 14, 350.0, 350.0),
        (ClashChoice::TakeTheirs, 15, 375.0, 375.0),
        (ClashChoice::KeepBoth, 15, 350.0, 375.0),
    ] {
        let mut library = mine.clone();
        assert_eq!(library.merge(&theirs, |_| choice), count);
        let power = |id| library.parts().typed::<Gpu>(id).unwrap().power;
        let server = library
            .parts()
            .typed::<Chassis>(&"own-server".into())
            .unwrap();
        let fitted = &server.spec.standard.gpus.as_ref().unwrap().part;
        assert_eq!([power(&gpu), power(fitted)], [kept, in_server].map(Watts));
        assert_eq!(&server.gpu_options[0], fitted);
    }
    assert_eq!(frozen().merge(&frozen(), |_| ClashChoice::KeepBoth), 0);
}

#[test]
fn an_id_is_never_a_bundled_one_or_another_part_s() {
    let text = sample().replace("\"own-gpu\"", "\"h100-sxm\"");
    let library = PartLibrary::from_bytes(text.as_bytes()).unwrap();
    assert_eq!(library.users_of(&"own-h100-sxm".into()).len(), 1);
    assert!(library.parts().get(&"h100-sxm".into()).is_none());
    let rack = Part {
        name: "RACK".into(),
        ..part("own-rack")
    };
    assert_eq!(
        library.id_for(&rack, &Catalog::default()).as_str(),
        "own-rack-2"
    );
}

/// So the table leaves out no field, and reads and writes each in the right place.
#[test]
fn the_form_can_turn_any_part_into_any_other_of_its_kind() {
    let known = known();
    for target in known.iter() {
        let mut alike = known.iter().filter(|part| part.kind() == target.kind());
        let start = alike.find(|part| part.id > target.id);
        let start = start.map_or_else(|| Draft::blank(target.kind()).unwrap(), Draft::of);
        let mut draft = start;
        for wanted in parts::fields(target) {
            // Emptying a list's place moves the later items up.
            loop {
                draft.choose(&field(&draft, &wanted.key), &wanted.value);
                if field(&draft, &wanted.key).value == wanted.value {
                    break;
                }
            }
        }
        let made = finished(&draft);
        assert_eq!((&made.spec, &made.name), (&target.spec, &target.name));
    }
}

#[test]
fn a_part_that_is_opened_and_saved_is_unchanged() {
    for part in known().iter() {
        let saved = Draft::of(part).finish(|part| part.id.clone());
        assert_eq!(saved.as_ref(), Some(part));
    }
}

#[test]
fn every_field_has_words_in_every_language_and_a_label_of_its_own() {
    let known = known();
    for words in Language::ALL.map(Words::new) {
        for part in known.iter() {
            let fields = parts::fields(part);
            for (index, field) in fields.iter().enumerate() {
                let label = field.label(words);
                let twin =
                    |other: &Field| other.section == field.section && other.label(words) == label;
                assert!(!fields[..index].iter().any(twin), "{label} in {}", part.id);
                assert!(words.find(field.section).is_some() || field.section == parts::IDENTITY);
                assert!(!field.text(words, &known).is_empty());
                if let Control::Choice(names) | Control::Choices(names) = &field.control {
                    let is_key = |name: &&str| name.starts_with(char::is_lowercase);
                    let mut keys = names.iter().copied().filter(is_key);
                    assert!(keys.all(|key| words.find(key).is_some()), "{label}");
                }
            }
        }
    }
    assert_eq!(Words::unknown_keys(), Default::default());
}

#[test]
fn a_new_part_holds_only_what_was_typed_what_is_unknown_and_what_it_calls_assumed() {
    let words = Words::default();
    for kind in parts::KINDS {
        let mut draft = Draft::blank(kind).unwrap();
        assert!(draft.finish(|_| "own-new".into()).is_none());
        let needed: Vec<String> = draft.faults(words).into_keys().collect();
        assert!(needed.len() > 1 && needed.contains(&"name".to_owned()));
        needed
            .iter()
            .for_each(|key| type_in(&mut draft, words, key, "1"));
        if kind == PartKind::Rack {
            type_in(&mut draft, words, "depth", "1,000");
        }
        let made = finished(&draft);
        assert_eq!((made.price, made.provenance.sources.len()), (None, 0));
        for field in draft.fields() {
            match draft.basis(&field) {
                Some(basis) if needed.contains(&field.key) => assert_eq!(basis, Basis::Entered),
                Some(basis) if matches!(field.value, Value::Number(_)) => {
                    assert_eq!(basis, Basis::Assumed, "{kind:?} {}", field.key)
                }
                basis => assert_ne!(basis, Some(Basis::Published), "{}", field.key),
            }
        }
        if let Spec::Switch(switch) = &made.spec {
            assert_eq!(
                (switch.power, switch.latency, switch.weight),
                (None, None, None)
            );
            assert_eq!(switch.ports.breakouts, []);
        }
    }
}

#[test]
fn a_changed_figure_is_the_user_s_and_the_others_keep_their_basis() {
    let (words, original) = (Words::default(), part("a100-sxm-40"));
    let mut draft = Draft::copy_of(words, &original);
    type_in(&mut draft, words, "fp64_vector", "10");
    type_in(&mut draft, words, "price", "8,200.50");
    draft.source = " Vendor's letter ".into();
    let made = finished(&draft);
    let bases = ["fp64_vector", "fp64_matrix", "bf16"].map(|name| made.provenance.basis(name));
    assert_eq!(bases, [Basis::Entered, Basis::Unverified, Basis::Published]);
    assert!(
        !made
            .provenance
            .unverified
            .contains(&"fp64_vector".to_owned())
    );
    assert_eq!(made.price.unwrap().basis, PriceBasis::Quoted);
    assert_eq!(made.provenance.sources[0], "Vendor's letter");
    assert_eq!(made.provenance.sources[1..], original.provenance.sources);
    assert_eq!(Draft::of(&made).source, "Vendor's letter");
    draft.switch_basis(&field(&draft, "fp64_vector"));
    assert_eq!(
        finished(&draft).provenance.basis("fp64_vector"),
        Basis::Assumed
    );
}

#[test]
fn a_part_written_by_hand_is_the_user_s_until_a_figure_is_marked_otherwise() {
    let text = sample().replace("provenance: (entered: [\"all\"]),", "");
    let library = PartLibrary::from_bytes(text.as_bytes()).unwrap();
    assert_eq!(library, frozen());
    let mut draft = Draft::of(&part("own-rack"));
    draft.switch_basis(&field(&draft, "weight"));
    let bases = ["weight", "height"].map(|name| finished(&draft).provenance.basis(name));
    assert_eq!(bases, [Basis::Assumed, Basis::Entered]);
}

#[test]
fn figures_are_typed_in_local_units() {
    let american = Words::default().with_measures(Measures::UnitedStates);
    let german = Words::new(Language::German);
    let mut draft = Draft::of(&part("own-rack"));
    type_in(&mut draft, american, "depth", "42 in");
    type_in(&mut draft, american, "load_limit", "3,000");
    type_in(&mut draft, german, "width", "1.200,5");
    let made = finished(&draft);
    let rack = spec::<Rack>(&made);
    assert_eq!((rack.depth, rack.width), (Metres(1.0668), Metres(1.2005)));
    assert_eq!(rack.load_limit.0, 1_360.777_11);

    let mut draft = Draft::of(&part("own-switch"));
    type_in(&mut draft, german, "latency", "450");
    type_in(&mut draft, german, "power", " ");
    let made = finished(&draft);
    assert_eq!(spec::<Switch>(&made).latency, Some(Seconds(450e-9)));
    assert_eq!(spec::<Switch>(&made).power, None);
}

#[test]
fn a_fault_stands_at_its_field_and_stops_the_saving() {
    let words = Words::default();
    for (id, key, typed, said) in [
        ("own-switch", "power", "0", "The least allowed is 1 W."),
        (
            "own-switch",
            "uplinks.ports",
            "9,000",
            "The most allowed is 8,192.",
        ),
        (
            "own-switch",
            "ports.ports",
            "12",
            "The least allowed is 24.",
        ),
        (
            "own-switch",
            "ports.breakouts[0].speed",
            "0",
            "The least allowed is 0.1 Gb/s.",
        ),
        (
            "own-server",
            "supplies.efficiency",
            "20",
            "The least allowed is 50%.",
        ),
        (
            "own-server",
            "supplies.needed",
            "5",
            "The most allowed is 4.",
        ),
        (
            "own-server",
            "standard.drives[1].count",
            "0",
            "The least allowed is 1.",
        ),
        (
            "own-server",
            "standard.nics[Compute].count",
            "300",
            "The most allowed is 256.",
        ),
        (
            "own-server",
            "build.gpu_power_limit",
            "5",
            "The least allowed is 10 W.",
        ),
        ("own-server", "height", "300", "The most allowed is 255U."),
        ("own-server", "height", "2.5", "Type a whole number."),
        ("own-cable", "kind.legs", "2", "The most allowed is 1."),
        ("own-gpu", "power", "", "Fill this in."),
        ("own-gpu", "fp4", "-1", "The least allowed is 0 TFLOPS."),
        ("own-gpu", "bf16", "fast", "Type a number, such as 1,250.5."),
    ] {
        let mut draft = Draft::of(&part(id));
        type_in(&mut draft, words, key, typed);
        let faults: Vec<_> = draft.faults(words).into_iter().collect();
        assert_eq!(faults, [(key.to_owned(), said.to_owned())]);
        assert_eq!(draft.typed(words, &field(&draft, key)), typed);
        assert_eq!(draft.finish(|part| part.id.clone()), None);
    }
}

#[test]
fn a_choice_that_brings_new_fields_asks_for_their_figures() {
    let words = Words::default();
    let mut draft = Draft::copy_of(words, &part("l40s"));
    draft.choose(&field(&draft, "link"), &Value::Choice("spec-bridge"));
    let needed: Vec<String> = draft.faults(words).into_keys().collect();
    assert_eq!(
        needed,
        ["link_bandwidth", "link_domain", "link_pair_bandwidth"]
    );
    draft.choose(&field(&draft, "link"), &Value::Choice("spec-pcie"));
    assert_eq!(finished(&draft).spec, part("l40s").spec);

    let mut draft = Draft::of(&part("own-cable"));
    draft.choose(&field(&draft, "kind"), &Value::Choice("choice-transceiver"));
    let kind = spec::<rackwright_catalog::Cable>(&finished(&draft)).kind;
    assert!(matches!(kind, CableKind::Transceiver { power: None, .. }));
}

#[test]
fn differences_name_each_changed_field_and_no_other() {
    let (words, old) = (Words::default(), part("own-server"));
    let mut draft = Draft::of(&old);
    type_in(&mut draft, words, "airflow", "");
    type_in(&mut draft, words, "standard.gpus.count", "8");
    type_in(&mut draft, words, "price", "15000");
    let rows = parts::differences(words, &old, &finished(&draft), &known());
    let rows: Vec<[&str; 3]> = (rows.iter().map(|row| [&*row.label, &row.old, &row.new])).collect();
    assert_eq!(
        rows,
        [
            ["List price", "$14,250.50", "$15,000.00"],
            ["Airflow", "900 m³/h", "unknown"],
            ["Standard build: GPUs fitted", "4", "8"],
        ]
    );
    assert_eq!(parts::differences(words, &old, &old, &known()), []);
}

#[test]
fn adapters_and_switches_in_proportion_to_the_server_come_first() {
    for (server, kind, first) in [
        ("generic-tower", PartKind::Nic, "connectx-6-lx-2x25g"),
        ("generic-2u", PartKind::Nic, "intel-e810-2x100g"),
        ("dgx-b300", PartKind::Nic, "connectx-8-800g"),
        ("generic-tower", PartKind::Switch, "25G"),
        ("dgx-a100", PartKind::Switch, "200G"),
        ("dgx-h100", PartKind::Switch, "400G"),
    ] {
        let add = Edit::Add {
            part: server.into(),
            at: None,
        };
        let project = Project::default().edited(&add).unwrap();
        let alike = Catalog::bundled().iter().filter(|part| part.kind() == kind);
        let mut listed: Vec<&Part> = alike.collect();
        project.sort_by_suitability(project.design().groups[0].id, &mut listed);
        let said = format!(
            "{} {}",
            listed[0].id,
            parts::summary(Words::default(), listed[0])
        );
        assert!(said.contains(first), "{server}: {said}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_name_survives_saving(name in ".{0,30}|[\"\\\\(),:\\[\\]{}\n\r\0 ]{0,12}") {
        let mut library = PartLibrary::default();
        let mut rack = Part { name: name.clone(), vendor: name, ..part("own-rack") };
        rack.id = library.id_for(&rack, &Catalog::default());
        library.keep(rack, &Catalog::default());
        prop_assert_eq!(library.parts().iter().count(), 1);
        prop_assert_eq!(PartLibrary::from_bytes(library.to_text().unwrap().as_bytes()).unwrap(), library);
    }

    #[test]
    fn a_file_cut_short_says_so(end in 240..sample().len() - 2) {
        let text = sample();
        let said = complaint(&text[..text.floor_char_boundary(end)]);
        prop_assert!(said.contains("cut short") && said.contains("at line"), "{}", said);
    }

    #[test]
    fn changed_bytes_open_or_give_one_sentence(
        changes in prop::collection::vec(any::<(Index, Option<u8>)>(), 1..4),
    ) {
        let mut bytes = sample().into_bytes();
        for (place, byte) in changes {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, byte);
        }
        match PartLibrary::from_bytes(&bytes) {
            Ok(library) => prop_assert!(library.parts().iter().all(|part| Limits::check_part(part).is_ok())),
            Err(error) => prop_assert!(error.to_string().starts_with("Cannot read") && !error.to_string().contains('\n')),
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_changed_figure_is_refused_at_its_line_or_can_be_used(
        place in any::<Index>(),
        figure in select(&["0", "1", "3", "255", "65535", "4294967295", "1e-300", "1e300"][..]),
    ) {
        let text = sample();
        let starts = text.match_indices(": ").map(|(at, _)| at + 2);
        let starts: Vec<usize> = starts.filter(|at| text[*at..].starts_with(|first: char| first.is_ascii_digit())).collect();
        let (before, rest) = text.split_at(*place.get(&starts));
        let after = rest.trim_start_matches(|digit: char| digit.is_ascii_digit() || ".e-".contains(digit));
        match PartLibrary::from_bytes(format!("{before}{figure}{after}").as_bytes()) {
            Ok(library) => prop_assert!(using(&library).report().gpus > 0),
            Err(error) => prop_assert_eq!(error.position.map(|at| at.line), Some(before.lines().count()), "{}", error),
        }
    }

    #[test]
    fn whatever_the_form_accepts_can_be_saved_and_proposed(
        which in any::<Index>(),
        entries in prop::collection::vec(
            (any::<(Index, Index)>(), select(&["", "0", "1", "2", "7", "255", "0.001", "65,535", "999,999,999"][..])),
            1..8,
        ),
    ) {
        let (words, mut library) = (Words::default(), frozen());
        let all: Vec<Part> = library.parts().iter().cloned().collect();
        let mut draft = Draft::of(which.get(&all));
        for ((place, pick), typed) in entries {
            let (field, mut next) = (place.get(&draft.fields()).clone(), draft.clone());
            match &field.control {
                Control::Choice(names) => next.choose(&field, &Value::Choice(pick.get::<&str>(names))),
                Control::Choices(names) => next.choose(&field, &Value::Choices(names[..pick.index(names.len())].to_vec())),
                Control::Flag => next.choose(&field, &Value::Flag(field.value != Value::Flag(true))),
                Control::Part(_) | Control::Parts(_) => next.choose(&field, &Value::Empty),
                _ => next.type_in(words, &field, typed),
            }
            if next.faults(words).is_empty() {
                draft = next;
            }
        }
        library.keep(draft.finish(|part| part.id.clone()).unwrap(), &Catalog::default());
        prop_assert_eq!(&PartLibrary::from_bytes(library.to_text().unwrap().as_bytes()).unwrap(), &library);
        prop_assert!(pages(&using(&library)).pages.len() > 1);
    }
}
