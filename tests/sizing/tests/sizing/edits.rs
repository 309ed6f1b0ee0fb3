//! What edits must keep: totals, history, and an engine that stands up to any file.

use proptest::prelude::{Strategy, any};
use rackwright_catalog::Network;
use rackwright_engine::{Edit, Editor, Fact, Project, Report, Rule, Subject, evaluate};
use rackwright_sizing_tests::random::{Dice, check, design, histories};
use rackwright_sizing_tests::{Sketch, assert_near, fitted};
use std::collections::BTreeMap;

#[track_caller]
fn assert_same_totals(one: &Report, other: &Report) {
    let figures = |report: &Report| {
        let (power, storage) = (&report.power.total, &report.storage);
        let mut all = vec![
            &power.idle,
            &power.typical,
            &power.maximum,
            &report.vram,
            &report.ram,
            &report.cooling.air,
            &report.cooling.airflow,
            &storage.need,
            &storage.read,
        ];
        all.extend(
            report
                .networks
                .iter()
                .flat_map(|network| [&network.bisection, &network.injection, &network.latency]),
        );
        Vec::from_iter(all.into_iter().map(|figure| figure.value()))
    };
    let counts = |report: &Report| {
        let mut parts = BTreeMap::new();
        for line in &report.bill.lines {
            *parts
                .entry((line.part.clone(), line.length.map(|length| length.0 as u32)))
                .or_insert(0) += line.quantity;
        }
        let networks = report.networks.iter().map(|network| {
            (
                network.node_links,
                network.islands,
                network.spare_ports,
                network.hops,
            )
        });
        (
            report.gpus,
            report.racks.count(),
            report.bill.total,
            Vec::from_iter(networks),
            parts,
        )
    };
    assert_eq!(counts(one), counts(other));
    for (one, other) in figures(one).into_iter().zip(figures(other)) {
        assert_near(one, other, 1e-9);
    }
}

#[test]
fn splitting_a_group_changes_no_total() {
    check(
        150,
        (histories(10), any::<u64>().no_shrink()),
        |(history, seed)| {
            let (project, mut dice) = (design(&history), Dice(seed));
            for group in project
                .design()
                .groups
                .iter()
                .filter(|group| group.count > 1)
            {
                let count = 1 + dice.below(group.count as usize - 1) as u32;
                match project.edited(&Edit::Split {
                    group: group.id,
                    count,
                }) {
                    Ok(split) => assert_same_totals(&project.report(), &split.report()),
                    Err(refusal) => assert_eq!(refusal.key, "split-switches"),
                }
            }
        },
    );
}

/// A detached fabric keeps the size that its last phase gave it.
#[test]
fn detaching_a_fabric_changes_no_total() {
    check(150, histories(12), |history| {
        let project = design(&history);
        let last =
            |project: &Project| evaluate(project, project.current, project.later_phases.len());
        let before = last(&project);
        for fabric in &project.design().fabrics {
            match project.edited(&Edit::DetachFabric(fabric.id)) {
                Ok(detached) => assert_same_totals(&before, &last(&detached)),
                Err(refusal) => assert!(
                    before
                        .findings
                        .iter()
                        .any(|finding| finding.message.key == refusal.key),
                    "{refusal:?}"
                ),
            }
        }
    });
}

#[test]
fn any_run_of_edits_undone_gives_the_original_bytes_and_redone_the_last() {
    check(60, histories(30), |(first, edits)| {
        let mut editor = Editor::new(Dice(first).first_design());
        let bytes = |editor: &Editor| ron::to_string(editor.project()).unwrap();
        let original = bytes(&editor);
        for seed in edits {
            let (edit, before) = (Dice(seed).edit(editor.project()), editor.project().clone());
            if editor.apply(&edit).is_err() {
                assert_eq!(*editor.project(), before);
            }
        }
        let last = bytes(&editor);
        assert_eq!(ron::from_str::<Project>(&last).unwrap(), **editor.project());
        while editor.undo() {}
        assert_eq!(bytes(&editor), original);
        while editor.redo() {}
        assert_eq!(bytes(&editor), last);
    });
}

/// Replaces some of the numbers in a file, outside its strings.
fn tamper(text: &str, dice: &mut Dice) -> String {
    let (mut numbers, mut quoted, mut start) = (Vec::new(), false, None);
    let bytes = text.as_bytes();
    for (index, &byte) in bytes.iter().enumerate() {
        quoted ^= byte == b'"' && bytes[index - 1] != b'\\';
        match start {
            None if !quoted && byte.is_ascii_digit() && b":(,[".contains(&bytes[index - 1]) => {
                start = Some(index)
            }
            Some(first) if b",)]:".contains(&byte) => {
                numbers.push(first..index);
                start = None;
            }
            _ => {}
        }
    }
    // Most of a file is cables that nothing uses, so most changes go to the rest.
    let in_cable = |at: usize| {
        text[..at]
            .rfind("spec:")
            .is_some_and(|spec| text[spec..].starts_with("spec:Cable"))
    };
    let mut number = dice.of(&numbers);
    while in_cable(number.start) && dice.below(8) > 0 {
        number = dice.of(&numbers);
    }
    let extreme = match text[number.clone()].contains(['.', 'e']) {
        true => dice.of(&["0.0", "1e-300", "0.001", "1.0", "1e5", "1e9", "1e308"]),
        false => dice.of(&[
            "0",
            "0",
            "1",
            "2",
            "255",
            "255",
            "8192",
            "65535",
            "4294967295",
        ]),
    };
    format!("{}{extreme}{}", &text[..number.start], &text[number.end..])
}

#[test]
fn a_file_with_zeros_and_huge_values_is_sized_or_refused_and_never_panics() {
    check(
        40,
        (histories(6), any::<u64>().no_shrink()),
        |(history, seed)| {
            let (mut text, mut dice) = (ron::to_string(&design(&history)).unwrap(), Dice(seed));
            for _ in 0..12 {
                let changed = tamper(&text, &mut dice);
                let Ok(project) = ron::from_str::<Project>(&changed) else {
                    continue;
                };
                let report = project.report();
                let refused = report
                    .findings
                    .iter()
                    .any(|finding| finding.message.key == "beyond-limits");
                assert_eq!(refused, project.check().is_err());
                let totals = [
                    &report.power.total.maximum,
                    &report.cooling.airflow,
                    &report.storage.read,
                    &report.bill.figure,
                ];
                assert!(totals.iter().all(|figure| figure.value().is_finite()));
                assert!(
                    report
                        .cable_schedule()
                        .take(200)
                        .all(|link| link.length.0 > 0.0)
                );
                assert!(
                    project
                        .edited(&dice.edit(&project))
                        .iter()
                        .all(|edited| edited.report().phase == 0)
                );
                if !refused && report.servers < 1_000 {
                    text = changed;
                }
            }
        },
    );
}

#[test]
fn a_project_beyond_the_limits_refuses_edits_and_names_the_place() {
    let Sketch(mut project) = Sketch::bare("generic-2u", 1);
    let group = &mut project.options[0].groups[0];
    group.build.cpus = fitted("epyc-9354", u16::MAX);
    let edit = Edit::Fit {
        group: group.id,
        part: "l4".into(),
        network: None,
    };
    let refusal = project.edited(&edit).unwrap_err();
    assert!(
        matches!(&refusal.facts[0], ("place", Fact::Text(place)) if place.starts_with("options[0].groups[0].build"))
    );
}

#[test]
fn building_a_fabric_replaces_hand_wiring_and_removes_only_its_switches() {
    let empty = Sketch::bare("generic-2u", 3)
        .build(|build| *build = Default::default())
        .add("sn2201", 1)
        .wire(0, 1);
    let both = empty
        .add("generic-2u", 3)
        .add("sn2201", 2)
        .wire(2, 3)
        .add("sn4600c", 1)
        .wire(3, 4);
    let members = vec![both.id(2)];
    let kept = [0, 1, 2].map(|index| both.id(index));
    let rebuilt = both.edit(Edit::BuildFabric {
        members,
        network: Network::Management,
        switch: None,
    });
    assert_eq!(
        Vec::from_iter(rebuilt.0.design().groups.iter().map(|group| group.id)),
        kept
    );
}

#[test]
fn an_accepted_finding_reopens_when_it_grows() {
    let sketch = Sketch::new("dgx-h100", 20)
        .site(|site| site.cooling.air_per_rack = Some(rackwright_catalog::units::Watts(25e3)))
        .per_rack(3);
    let finding = sketch.finding(Rule::CoolingCapacity);
    assert_eq!(finding.subject(), Subject::Site);
    let accepted = sketch.edit(finding.accept("The client adds doors".into()));
    assert!(!accepted.report().has_errors());
    assert_eq!(accepted.per_rack(4).errors(), ["hot-racks"]);
}
