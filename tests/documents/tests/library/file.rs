//! The library's file.

use super::*;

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
