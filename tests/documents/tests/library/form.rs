//! The table of fields behind the form.

use super::*;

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

#[test]
fn a_copy_gets_its_own_order_codes_and_a_new_price_its_own_date() {
    let words = Words::default();
    let mut draft = Draft::copy_of(words, &part("l40s"));
    type_in(&mut draft, words, "price", "9,000");
    let made = finished(&draft);
    assert_eq!(
        (made.order_code(None), made.provenance.priced),
        (None, None)
    );
    type_in(&mut draft, words, "priced", "2026-13");
    assert!(draft.faults(words).contains_key("priced"));
    type_in(&mut draft, words, "priced", "2026-11");
    type_in(&mut draft, words, "order_codes", "B-2 (Dell); A-1;");
    let made = finished(&draft);
    assert_eq!(made.order_code(None), Some("A-1"));
    assert_eq!(made.provenance.priced.unwrap().to_string(), "2026-11");
}
