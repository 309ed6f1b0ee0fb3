//! Cages, links and cables: what is bought can be plugged in.

use rackwright_catalog::units::{Gbps, Metres};
use rackwright_catalog::{Cable, CableKind, Network, PartId};
use rackwright_engine::{Edit, NetworkSettings, Point, Project, Report, Rule};
use rackwright_sizing_tests::Sketch;
use rackwright_sizing_tests::random::{check, design, histories};
use std::collections::{BTreeMap, BTreeSet};

fn on_one_switch(servers: u32, nic: &str, switch: &str) -> Sketch {
    Sketch::bare("generic-2u", servers)
        .nics(nic, 1)
        .add(switch, 1)
        .wire(0, 1)
}

fn cables(report: &Report) -> BTreeMap<String, u64> {
    let mut counts = BTreeMap::new();
    for cable in report.links.iter().flat_map(|link| &link.cables) {
        *counts.entry(cable.part.to_string()).or_default() += cable.count;
    }
    counts
}

#[track_caller]
fn assert_cables(sketch: &Sketch, expected: &[(&str, u64)]) {
    assert_eq!(
        cables(&sketch.report()),
        expected
            .iter()
            .map(|(part, count)| ((*part).to_owned(), *count))
            .collect()
    );
}

/// https://github.com/netbox-community/netbox/issues/6980
#[test]
fn five_400g_links_take_three_cages_and_three_splitters() {
    let sketch = on_one_switch(5, "connectx-7-400g", "sn5600");
    assert_cables(&sketch, &[("dac-800g-2x400g", 3)]);
    let bank = sketch.report().groups[1].switch().unwrap().banks[0];
    assert_eq!((bank.cages_used, bank.ports_used), (3, 5));
}

/// https://github.com/Amit33-design/Network-Automation/pull/127
#[test]
fn an_optical_link_takes_two_modules_and_a_fibre_and_an_assembly_takes_neither() {
    let with_optics = |sketch: Sketch| {
        let settings = NetworkSettings {
            optics_only: true,
            ..sketch.0.design().networks.compute
        };
        sketch.edit(Edit::SetNetwork(Network::Compute, settings))
    };
    assert_cables(
        &on_one_switch(8, "connectx-6-hdr", "qm8700"),
        &[("dac-200g", 8)],
    );
    let active = with_optics(on_one_switch(8, "connectx-6-hdr", "qm8700"));
    assert_cables(&active, &[("aoc-200g", 8)]);
    let far = active.site(|site| site.floor.slack = Metres(150.0));
    let group = far.id(1);
    let far = far.edit(Edit::Pin(rackwright_engine::Pin {
        group,
        member: 0,
        rack: 3,
        unit: None,
    }));
    assert_cables(&far, &[("optic-200g-fr4", 16), ("fibre-lc-sm", 8)]);
}

#[test]
fn a_fast_port_on_a_slow_switch_runs_at_the_slower_speed() {
    let sketch = on_one_switch(2, "bluefield-3-b3140h", "dell-s5232f-on");
    assert_eq!(sketch.report().links[0].speed, Some(Gbps(100.0)));
    assert_cables(&sketch, &[("dac-100g", 2)]);
}

/// https://github.com/NVIDIA/cuda-quantum/issues/4828
#[test]
fn an_osfp_adapter_does_not_replace_a_qsfp_one() {
    let qsfp = Sketch::bare("qm8700", 1)
        .add("generic-2u", 2)
        .nics("bluefield-3-b3140h", 1)
        .wire(1, 0);
    assert_eq!(
        (qsfp.report().links[0].speed, qsfp.errors().len()),
        (Some(Gbps(200.0)), 0)
    );
    let osfp = qsfp.fit("connectx-7-400g");
    assert!(osfp.finding(Rule::PortMatch).is_open_error());
    // A twin-port OSFP cage reaches QSFP56 through a splitter.
    assert_cables(
        &on_one_switch(2, "connectx-6-hdr", "qm9700"),
        &[("dac-osfp-2x200g", 1)],
    );
}

/// https://github.com/larszu/cable-planner/issues/350
#[test]
fn lengths_come_from_the_floor_and_never_from_the_canvas() {
    let sketch = Sketch::new("dgx-h100", 33);
    let before = sketch.report();
    let moved = sketch.edit(Edit::Move(vec![(before.groups[0].id, Point(90_000, 0))]));
    assert_eq!(moved.report().links, before.links);
    assert_eq!(moved.edit(Edit::Tidy).report().bill, before.bill);
    assert!(
        before
            .cable_schedule()
            .any(|link| link.length == Metres(7.0))
    );
}

fn assert_schedule_is_sound(project: &Project) {
    let report = project.report();
    let spec = |id: &PartId| project.parts.typed::<Cable>(id).unwrap().spec;
    let overfull = report
        .findings
        .iter()
        .any(|finding| finding.message.key == "few-ports");
    let too_far = report
        .findings
        .iter()
        .any(|finding| finding.rule == Rule::CableReach);
    let (mut ports, mut cages, mut numbers) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut scheduled: BTreeMap<(Network, PartId, Option<u32>), i64> = BTreeMap::new();
    let mut links = 0;
    for link in report.cable_schedule() {
        links += 1;
        if numbers.insert(link.number) {
            *scheduled
                .entry((link.network, link.cable.clone(), Some(link.length.0 as u32)))
                .or_default() += link.fibres as i64;
        }
        let media = link.modules.iter().flatten().chain([&link.cable]);
        assert!(
            too_far
                || media
                    .into_iter()
                    .all(|part| spec(part).reach >= link.length),
            "{link:?}"
        );
        assert_eq!(
            link.modules.is_some(),
            spec(&link.cable).kind == CableKind::Fibre
        );
        for (end, port) in [link.from, Some(link.to)].into_iter().enumerate() {
            let new_cage = port.is_none_or(|port| {
                let switch = report.group(port.group).unwrap().switch();
                let network = (switch.is_none() || port.management).then_some(link.role);
                assert!(ports.insert((network, port)), "{port:?} is used twice");
                assert!(
                    overfull
                        || switch
                            .is_none_or(|switch| port.cage
                                < switch.banks[usize::from(port.uplink_bank)].cages)
                );
                cages.insert((network, port.group, port.node, port.uplink_bank, port.cage))
            });
            if let (true, Some(modules)) = (new_cage, &link.modules) {
                *scheduled
                    .entry((link.network, modules[end].clone(), None))
                    .or_default() += 1;
            }
        }
    }
    assert_eq!(
        links,
        report.links.iter().map(|link| link.links).sum::<u64>()
    );
    let billed = report.bill.lines.iter().filter_map(|line| {
        let rackwright_engine::Category::Network(network) = line.category else {
            return None;
        };
        project.parts.typed::<Cable>(&line.part)?;
        Some((
            (
                network,
                line.part.clone(),
                line.length.map(|length| length.0 as u32),
            ),
            line.quantity,
        ))
    });
    assert_eq!(scheduled, billed.collect());
}

#[test]
fn the_schedule_equals_the_bill_uses_no_port_twice_and_keeps_within_reach() {
    check(250, histories(14), |history| {
        assert_schedule_is_sound(&design(&history))
    });
    assert_schedule_is_sound(
        &Sketch::started("dgx-h100", 31, |flags| flags.manager_ports = Some(4)).0,
    );
    assert_schedule_is_sound(
        &Sketch::started("dgx-b300", 33, |flags| {
            (flags.switch, flags.planes) = (Some("sn5600".into()), Some(2))
        })
        .0,
    );
}
