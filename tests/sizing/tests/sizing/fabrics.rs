//! Switch and link counts against published reference designs.

use rackwright_catalog::units::{Gbps, Ratio};
use rackwright_catalog::{Network, PartId};
use rackwright_engine::{FabricLayout, FabricShape, Fact, Rule, Status};
use rackwright_sizing_tests::{Sketch, assert_near, reference};
use std::collections::BTreeMap;

type Row = BTreeMap<String, String>;

fn rows(prefixes: &[&str]) -> Vec<Row> {
    let all = reference("fabrics.csv").into_iter();
    all.filter(|row| prefixes.iter().any(|prefix| row["id"].starts_with(prefix)))
        .collect()
}

/// A `key=value` of the row's note.
fn tag<T: std::str::FromStr>(row: &Row, key: &str) -> Option<T> {
    row["note"]
        .split("; ")
        .find_map(|tag| tag.strip_prefix(key)?.strip_prefix('=')?.parse().ok())
}

/// Each count that the row gives, with ours. Two-plane designs count a cable for each pair of logical links.
fn compare(row: &Row, sketch: &Sketch) -> Vec<(&'static str, u64, u64)> {
    let (switches, links) = sketch.counts();
    let ours = switches
        .into_iter()
        .chain(links.map(|links| links / tag(row, "planes").unwrap_or(1)));
    let columns = [
        "leaves",
        "spines",
        "cores",
        "node_cables",
        "leaf_spine_cables",
        "spine_core_cables",
    ];
    let pairs = columns
        .into_iter()
        .zip(ours)
        .filter_map(|(column, ours)| Some((column, row[column].parse().ok()?, ours)));
    pairs
        .filter(|(_, published, ours)| published != ours)
        .collect()
}

fn started(server: &str, count: u64, switch: &str, planes: u8, manager_ports: u32) -> Sketch {
    Sketch::started(server, count as u32, |flags| {
        (flags.switch, flags.planes, flags.manager_ports) =
            (Some(switch.into()), Some(planes), Some(manager_ports))
    })
}

#[test]
fn the_command_lines_flags_give_every_nvidia_ocp_and_asterfusion_design() {
    let rows = rows(&["superpod", "ocp", "asterfusion"]);
    assert_eq!(rows.len(), 22);
    for row in rows {
        let server = match row["server"].as_str() {
            "8-GPU server" => "dell-xe9680".to_owned(),
            "4-GPU server" => "dell-xe7745".to_owned(),
            dgx => dgx.to_lowercase().replace(' ', "-"),
        };
        // The Celestica DS5000 and the Asterfusion CX864E-N have the Arista's ports.
        let switch = if row["id"].starts_with("superpod") {
            row["switch"].to_lowercase()
        } else {
            "arista-7060x6-64pe".to_owned()
        };
        let sketch = started(
            &server,
            row["nodes"].parse().unwrap(),
            &switch,
            tag(&row, "planes").unwrap_or(1),
            tag(&row, "ufm_ports").unwrap_or(0),
        );
        assert_eq!(compare(&row, &sketch), [], "{}", row["id"]);
        assert_eq!(sketch.errors(), [""; 0], "{}", row["id"]);
        assert_eq!(sketch.compute().share(), Ratio(1.0), "{}", row["id"]);
    }
}

/// NVIDIA's rule for rail-optimised fat trees, written out apart from the engine.
fn superpod(servers: u64, rails: u64, radix: u64, manager_ports: u64) -> ([u64; 3], [u64; 3]) {
    let (half, node_links) = (radix / 2, servers * rails + manager_ports);
    let units = node_links.div_ceil(rails * half);
    let (leaves, links) = (units * rails, units * rails * half);
    let evenly = |least: u64| {
        (least..=half)
            .find(|count| half.is_multiple_of(*count))
            .unwrap_or(least.next_multiple_of(half))
    };
    if leaves <= radix {
        (
            [leaves, evenly(links.div_ceil(radix)), 0],
            [node_links, links, 0],
        )
    } else {
        (
            [leaves, rails * evenly(units), links.div_ceil(radix)],
            [node_links, links, links],
        )
    }
}

#[test]
fn other_sizes_follow_nvidias_rule() {
    for (server, switch, radix) in [
        ("dgx-a100", "qm8700", 40),
        ("dgx-h100", "qm9700", 64),
        ("dgx-b300", "q3400", 144),
    ] {
        for units in (1..=20).chain([24, 31, 32, 33, 40]) {
            for (fewer, manager_ports) in [(0, 0), (1, 4), (0, 4)] {
                let servers = units * radix / 2 - fewer;
                let sketch = started(server, servers, switch, 1, manager_ports);
                assert_eq!(
                    sketch.counts(),
                    superpod(servers, 8, radix, manager_ports.into()),
                    "{servers} of {server}"
                );
                assert_eq!(sketch.errors(), [""; 0], "{servers} of {server}");
            }
        }
    }
}

#[test]
fn two_planes_stretch_two_tiers_to_8192_gpus() {
    for servers in [256, 1_024] {
        let (switches, links) = superpod(servers, 8, 128, 0);
        assert_eq!(
            started("dgx-b300", servers, "sn5600", 2, 0).counts(),
            (
                switches.map(|count| 2 * count),
                links.map(|count| 2 * count)
            )
        );
    }
    assert_eq!(
        started("dgx-b300", 1_025, "sn5600", 2, 0)
            .compute()
            .tiers
            .len(),
        3
    );
}

/// A chassis spine with so many 400G ports over 32-port leaves.
fn under_chassis_spines(server: &str, row: &Row, ports: u16) -> Sketch {
    let spine = "arista-7280dr3-24";
    let sketch = Sketch::bare(server, row["nodes"].parse().unwrap())
        .radix(spine, ports)
        .network(Network::Compute, Some("sn4700"));
    sketch.fabric(|fabric| fabric.spine = Some(PartId::from(spine)))
}

#[test]
fn junipers_templates_match_but_for_their_spare_spines() {
    for row in rows(&["juniper"]) {
        let server = row["server"].to_lowercase().replace(' ', "-");
        let sketch = under_chassis_spines(&server, &row, tag(&row, "spine_ports").unwrap());
        let sketch = sketch.fabric(|fabric| {
            fabric.oversubscription = Ratio(row["oversubscription"].parse().unwrap())
        });
        let spare = matches!(row["id"].as_str(), "juniper-a100-64" | "juniper-a100-256");
        assert_eq!(
            compare(&row, &sketch),
            Vec::from_iter(spare.then_some(("spines", 8, 4))),
            "{}",
            row["id"]
        );
    }
}

/// https://arxiv.org/abs/2407.21783, section 3.3.1
#[test]
fn metas_top_of_rack_pods_are_non_blocking_inside_and_7_to_1_between() {
    for row in rows(&["meta"]) {
        let sketch = under_chassis_spines("dell-xe9680", &row, 576)
            .per_rack(2)
            .fabric(|fabric| {
                (fabric.layout, fabric.servers_per_leaf, fabric.uplink_speed) =
                    (FabricLayout::TopOfRack, Some(2), Some(Gbps(400.0)));
                (fabric.servers_per_pod, fabric.core_oversubscription) = (Some(384), Ratio(7.0));
            });
        assert_eq!(compare(&row, &sketch), [], "{}", row["id"]);
        let (network, report) = (sketch.compute(), sketch.report());
        assert_eq!(
            network.tiers[0].oversubscription.as_ref().unwrap().value(),
            1.0
        );
        assert_eq!(network.tiers[1].domain_nodes, 384);
        assert_near(
            network.oversubscription().unwrap().value(),
            row["oversubscription"].parse().unwrap(),
            0.02,
        );
        let with_servers = report
            .racks
            .classes
            .iter()
            .filter(|class| class.contents[0].0 == sketch.id(0));
        assert!(
            with_servers
                .clone()
                .all(|class| class.contents[1..] == [(report.groups[1].id, 1)])
        );
        assert_eq!(
            with_servers
                .map(|class| class.places.len())
                .sum::<usize>()
                .to_string(),
            row["leaves"]
        );
    }
}

/// https://github.com/Amit33-design/Network-Automation/pull/116
#[test]
fn no_generated_switch_uses_more_ports_than_it_has() {
    assert_eq!(
        Sketch::new("dgx-h100", 64).counts(),
        ([16, 8, 0], [512, 512, 0])
    );
    for (server, switch) in [
        ("dgx-h100", "qm9700"),
        ("dgx-h100", "sn5600"),
        ("dgx-a100", "sn4700"),
        ("dell-r760xa", "sn3700"),
        ("dell-t550", "dell-s5248f-on"),
    ] {
        for servers in (3..70).step_by(3).chain([127, 257, 513, 1_025]) {
            for ratio in [1.0, 3.0] {
                let sketch = started(server, servers, switch, 1, 0)
                    .fabric(|fabric| fabric.oversubscription = Ratio(ratio));
                let report = sketch.report();
                let mut banks = report
                    .groups
                    .iter()
                    .filter_map(|group| group.switch())
                    .flat_map(|switch| &switch.banks);
                assert!(
                    banks.all(|bank| bank.cages_used <= bank.cages),
                    "{servers} of {server} on {switch}"
                );
                let worst = sketch
                    .compute()
                    .oversubscription()
                    .map_or(1.0, |ratio| ratio.value());
                assert!(worst <= ratio, "{servers} of {server} on {switch}: {worst}");
            }
        }
    }
}

/// https://github.com/afewell-hh/hh-netbox-plugin/commit/96ae7cc6949aeeb14ac73367dc57394def15f0bb
#[test]
fn small_clusters_share_leaves_between_rails_and_large_ones_fill_every_leaf() {
    assert_eq!(
        started("dgx-h100", 32, "sn5600", 1, 0).counts().0,
        [4, 2, 0]
    );
    let mut links = BTreeMap::new();
    let report = started("dgx-h100", 128, "sn5600", 1, 0).report();
    for link in report
        .cable_schedule()
        .filter(|link| link.to.group == report.groups[1].id)
    {
        *links.entry(link.to.node).or_insert(0) += 1;
    }
    assert_eq!(Vec::from_iter(links.into_values()), [64; 16]);
}

#[test]
fn what_fits_one_switch_gets_one_switch_and_two_servers_get_none() {
    assert_eq!(
        [2, 3, 8].map(|count| Sketch::new("dgx-h100", count).counts().0),
        [[0; 3], [1, 0, 0], [1, 0, 0]]
    );
}

#[test]
fn a_fabric_that_cannot_be_built_says_where_it_stops_and_reduces_nothing() {
    assert_eq!(started("dgx-h100", 8_192, "qm9700", 1, 0).errors(), [""; 0]);
    let sketch = started("dgx-h100", 8_193, "qm9700", 1, 0);
    let (finding, report) = (sketch.finding(Rule::PortCount), sketch.report());
    assert!(
        finding
            .message
            .facts
            .contains(&("limit", Fact::from(65_536_u32)))
    );
    assert_eq!(
        Vec::from_iter(finding.fixes.iter().map(|fix| fix.message.key)),
        ["switch-to-ethernet", "use-planes", "thinner-core"]
    );
    assert_eq!(report.servers, 8_193);
    // Its switches are missing from the totals, which therefore cannot pass.
    assert_eq!(
        (
            report.power.total.maximum.known(),
            report.bill.figure.known()
        ),
        (None, None)
    );
    assert_eq!(report.budgets.bandwidth.status(), Status::NotChecked);
    let forced = Sketch::new("dgx-h100", 9).fabric(|fabric| fabric.shape = FabricShape::OneSwitch);
    assert_eq!(forced.errors(), ["too-few-switches"]);
}

#[test]
fn filled_leaves_give_servers_the_ports_that_uplinks_do_not_need() {
    let at_3_to_1 = |fill| {
        let sketch = started("dgx-h100", 48, "qm9700", 1, 0)
            .fabric(|fabric| (fabric.oversubscription, fabric.fill_leaves) = (Ratio(3.0), fill));
        let tiers = sketch.compute().tiers;
        (tiers[0].switches, tiers[0].uplinks)
    };
    // 48 ports down and 16 up on each of eight rails, against two units of 32 servers.
    assert_eq!(at_3_to_1(true), (8, 128));
    assert_eq!(at_3_to_1(false).0, 16);
}
