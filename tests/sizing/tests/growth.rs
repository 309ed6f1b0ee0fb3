//! Phases, sizing ahead, swaps, and the arithmetic of comparing options.
#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use rackwright_catalog::Network;
use rackwright_catalog::units::{Ratio, Watts};
use rackwright_engine::{
    BillChange, BreakEven, Edit, Fabric, FabricLayout, FabricShape, Fact, GroupId, Growth, Project,
    Report, Rule, Stage, Swap, Technology, Workload, evaluate,
};
use rackwright_present::Words;
use rackwright_present::compare::{Outlook, Phases};
use rackwright_sizing_tests::random::check;
use rackwright_sizing_tests::{Sketch, assert_near};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use std::collections::{BTreeMap, BTreeSet};

/// 256 GPUs now and 1,024 in year three, on eight rails of 64-port switches.
fn cluster() -> Sketch {
    Sketch::started("dgx-h100", 32, |flags| flags.switch = Some("qm9700".into()))
        .growing_to(&[64, 128])
}

fn sized_for(sketch: Sketch, sized_for: usize) -> Sketch {
    let fabrics = sketch.0.design().fabrics.iter();
    let edits = fabrics.map(|fabric| {
        Edit::SetFabric(Fabric {
            sized_for,
            ..fabric.clone()
        })
    });
    let edit = Edit::Several(edits.collect());
    sketch.edit(edit)
}

/// The switches of each tier, and all links.
fn fabric(project: &Project, phase: usize) -> (Vec<u64>, u64) {
    let report = evaluate(project, project.current, phase);
    let network = report.network(Network::Compute).unwrap();
    let uplinks: u64 = network.tiers.iter().map(|tier| tier.uplinks).sum();
    (
        network.tiers.iter().map(|tier| tier.switches).collect(),
        network.node_links + uplinks,
    )
}

fn fact(facts: &[(&str, Fact)], name: &str) -> Fact {
    facts
        .iter()
        .find(|(key, _)| *key == name)
        .unwrap()
        .1
        .clone()
}

/// A leaf has 32 ports down and 32 up, and a spine 64: 1,024 / 32 leaves, and 1,024 / 64 spines.
#[test]
fn year_three_has_32_leaves_and_16_spines() {
    let project = cluster().0;
    assert_eq!(fabric(&project, 0), (vec![8, 4], 512));
    assert_eq!(fabric(&project, 2), (vec![32, 16], 2_048));
}

#[test]
fn two_to_one_drops_two_spines_and_128_links() {
    let copy = cluster().edit(Edit::DuplicateOption);
    let project = copy.fabric(|fabric| fabric.oversubscription = Ratio(2.0)).0;
    assert_eq!(fabric(&project, 0), (vec![8, 2], 512 - 128));
    let [full, half] = [0, 1].map(|option| evaluate(&project, option, 0));
    let bisection = |report: &Report| report.network(Network::Compute).unwrap().bisection.value();
    assert_eq!([bisection(&full), bisection(&half)], [51_200.0, 25_600.0]);
    let changes = BillChange::between(&full.bill.lines, &half.bill.lines);
    let switches = changes
        .iter()
        .find(|change| change.part.as_str() == "qm9700")
        .unwrap();
    assert_eq!((switches.before, switches.after), (12, 10));
    assert!(
        changes
            .iter()
            .all(|change| change.part.as_str() != "dgx-h100")
    );
    assert_eq!(
        BillChange::total(&changes),
        half.bill.total - full.bill.total
    );
}

#[test]
fn buying_twelve_more_spines_now_clears_the_recabling() {
    let finding = cluster().finding(Rule::GrowthPath);
    assert_eq!(
        fact(&finding.message.facts, "change"),
        Fact::Choice("spines")
    );
    assert_eq!(fact(&finding.message.facts, "number"), 2_u32.into());
    let offer = &finding.fixes[0].message.facts;
    assert_eq!(
        [fact(offer, "count"), fact(offer, "number")],
        [12_u32.into(), 3_u32.into()]
    );
    let fixed = cluster().fix(Rule::GrowthPath, "size-ahead");
    assert!(!fixed.has(Rule::GrowthPath));
    assert_eq!(fixed.errors(), [""; 0]);
    let fabrics = [0, 1, 2].map(|phase| fabric(&fixed.0, phase));
    assert_eq!(
        fabrics,
        [
            (vec![8, 16], 512),
            (vec![16, 16], 1_024),
            (vec![32, 16], 2_048)
        ]
    );
    assert_eq!(fixed.compute().bisection.value(), 51_200.0);
}

#[test]
fn each_way_of_outgrowing_a_fabric_is_named_and_mended() {
    // Two servers need no switch, 8 fill one, and two tiers of 64 ports end at 2,048 GPUs.
    for (now, later, change) in [
        (2, 4, "switch"),
        (4, 32, "tier"),
        (256, 512, "tier"),
        (512, 1_024, "cores"),
    ] {
        let sketch = Sketch::bare("dgx-h100", now).network(Network::Compute, Some("qm9700"));
        let sketch = sketch.growing_to(&[later]);
        let facts = sketch.finding(Rule::GrowthPath).message.facts;
        assert_eq!(
            fact(&facts, "change"),
            Fact::Choice(change),
            "{now} to {later}"
        );
        assert!(
            !sketch
                .fix(Rule::GrowthPath, "size-ahead")
                .has(Rule::GrowthPath)
        );
    }
    let small = Sketch::new("dgx-h100", 4).fabric(|fabric| fabric.shape = FabricShape::OneSwitch);
    let small = small.growing_to(&[32]);
    assert_eq!(small.finding(Rule::GrowthPath).message.key, "outgrown");
    assert!(
        !small
            .fix(Rule::GrowthPath, "size-ahead")
            .has(Rule::GrowthPath)
    );
}

#[test]
fn growth_into_free_ports_is_no_finding() {
    for (now, later) in [(3, 7), (29, 32), (33, 64), (32, 32)] {
        let sketch = Sketch::bare("dgx-h100", now).network(Network::Compute, Some("qm9700"));
        assert!(
            !sketch.growing_to(&[later]).has(Rule::GrowthPath),
            "{now} to {later}"
        );
    }
}

/// Every device with its rack and unit.
fn places(report: &Report) -> BTreeSet<(GroupId, u32, usize, u32)> {
    let racks = report.racks.places.iter().enumerate();
    let items = racks.flat_map(|(place, rack)| rack.items.iter().map(move |item| (place, item)));
    let each = items.flat_map(|(place, item)| {
        (0..item.count).map(move |at| {
            (
                item.group,
                item.first + at,
                place,
                item.unit + at * item.height,
            )
        })
    });
    each.collect()
}

/// How many links join each pair of devices.
fn pairs(report: &Report) -> BTreeMap<[(GroupId, u64); 2], u32> {
    let mut pairs = BTreeMap::new();
    for link in report.cable_schedule() {
        let ends = [link.from.unwrap(), link.to].map(|port| (port.group, port.node));
        *pairs.entry(ends).or_default() += 1;
    }
    pairs
}

#[test]
fn nothing_installed_moves_in_a_design_sized_for_its_last_phase() {
    let designs = (
        1..40_u32,
        0..60_u32,
        1..240_u32,
        any::<bool>(),
        any::<bool>(),
    );
    check(
        24,
        designs,
        |(now, second, third, top_of_rack, three_tiers)| {
            let sketch = Sketch::bare("dgx-h100", now).add("supermicro-as-2115hs-tnr", 3);
            let sketch = sketch
                .network(Network::Storage, None)
                .network(Network::Management, None);
            let sketch = sketch
                .network(Network::Compute, Some("qm9700"))
                .fabric(|fabric| {
                    if top_of_rack {
                        fabric.layout = FabricLayout::TopOfRack;
                    }
                    if three_tiers {
                        (fabric.shape, fabric.servers_per_pod) =
                            (FabricShape::ThreeTiers, Some(64));
                    }
                });
            let sketch = sized_for(sketch.growing_to(&[now + second, now + second + third]), 2);
            assert!(!sketch.has(Rule::GrowthPath));
            let reports = [0, 1, 2].map(|phase| evaluate(&sketch.0, 0, phase));
            for (before, after) in reports.iter().zip(&reports[1..]) {
                let devices: u32 = before.groups.iter().map(|group| group.count).sum();
                assert_eq!(places(before).len(), devices as usize);
                assert!(places(before).is_subset(&places(after)));
                let later = pairs(after);
                for (ends, links) in pairs(before) {
                    assert!(
                        later.get(&ends).is_some_and(|kept| *kept >= links),
                        "{ends:?}"
                    );
                }
                assert!(
                    !before
                        .findings
                        .iter()
                        .any(|finding| finding.rule == Rule::PortCount)
                );
            }
        },
    );
}

#[test]
fn phases_buy_the_difference_of_their_bills() {
    let growth = Growth::of(&sized_for(cluster(), 2).0, 0);
    let bought = |part: &str| -> Vec<i64> {
        let added = growth.stages.iter().flat_map(|stage| &stage.added);
        added
            .filter(|change| change.part.as_str() == part)
            .map(BillChange::quantity)
            .collect()
    };
    assert_eq!(bought("dgx-h100"), [32, 32, 64]);
    assert_eq!(bought("qm9700"), [8 + 16, 8, 16]);
    assert!(growth.stages.iter().all(|stage| stage.retired.is_empty()));
    assert_eq!(growth.cash_until(2), growth.stages[2].report.bill.total);
}

#[test]
fn what_growth_retires_is_not_refunded() {
    let growth = Growth::of(&cluster().0, 0);
    let wasted: Decimal = growth
        .stages
        .iter()
        .map(|stage| -BillChange::total(&stage.retired))
        .sum();
    assert!(wasted > Decimal::ZERO);
    assert_eq!(
        growth.cash_until(2),
        growth.stages[2].report.bill.total + wasted
    );
}

/// At 10.2 kW each, 64 servers draw 653 kW and 128 draw 1.31 MW, before their switches.
#[test]
fn a_megawatt_runs_out_in_year_three() {
    let limited = |cap| {
        cluster()
            .site(|site| (site.power_cap, site.cap_includes_facility) = (Some(Watts(cap)), false))
    };
    let growth = Growth::of(&limited(1e6).0, 0);
    let (stage, finding) = growth.first_limit().unwrap();
    assert_eq!((stage.month, finding.rule), (24, Rule::SiteCap));
    // A proposal evaluates its phases without their fixes, and must say the same of them.
    for project in [limited(1e6).0, limited(2e6).0] {
        let (words, growth) = (Words::default(), &Growth::of(&project, 0));
        let whole = Phases {
            words,
            project: &project,
            growth,
        };
        let brief = Outlook::of(words, &project, Stage::each(&project, 0));
        assert_eq!(
            (brief.table(), brief.additions(), brief.limit),
            (whole.table(), whole.additions(), whole.first_limit())
        );
    }
    let growth = Growth::of(&limited(2e6).0, 0);
    assert!(growth.first_limit().is_none());
    assert_eq!(growth.nearest_limit().unwrap().label, "site-cap");
}

#[test]
fn dropping_phases_forgets_that_a_fabric_was_sized_for_them() {
    let sketch = sized_for(cluster(), 2).edit(Edit::SetPhases(Vec::new()));
    assert_eq!(sketch.0.design().fabrics[0].sized_for, 0);
    assert_eq!(fabric(&sketch.0, 0), (vec![8, 4], 512));
}

#[test]
fn an_h200_turns_a_dgx_h100_into_a_dgx_h200_on_the_same_wiring() {
    let swapped = cluster().edit(Edit::Swap(Swap::Gpu("h200-sxm".into())));
    let group = &swapped.0.design().groups[0];
    assert_eq!((group.part.as_str(), group.count_in(2)), ("dgx-h200", 128));
    assert_eq!(swapped.0.design().fabrics, cluster().0.design().fabrics);
    assert_eq!(swapped.errors(), [""; 0]);
    assert_eq!(cluster().fit("h200-sxm").0, swapped.0);
}

#[test]
fn a_server_that_takes_the_gpu_stays() {
    let sketch = Sketch::new("dell-xe9680", 4).edit(Edit::Swap(Swap::Gpu("h100-sxm".into())));
    assert_eq!(
        (sketch.billed("dell-xe9680"), sketch.billed("h100-sxm")),
        (4, 32)
    );
    let refusal = sketch
        .0
        .edited(&Edit::Swap(Swap::Gpu("gb200".into())))
        .unwrap_err();
    assert_eq!(refusal.key, "no-like-host");
}

#[test]
fn infiniband_brings_adapters_that_speak_it() {
    let ethernet = Sketch::bare("dell-xe9680", 8).nics("broadcom-p1400gd", 8);
    let ethernet = ethernet.network(Network::Compute, Some("sn5600"));
    let swapped = ethernet.edit(Edit::Swap(Swap::Technology(Technology::InfiniBand)));
    let network = swapped.compute();
    assert_eq!(
        (network.technology, network.node_links),
        (Technology::InfiniBand, 64)
    );
    // 64 ports of 400 Gb/s, half of them on each side.
    assert_eq!(network.bisection.value(), 12_800.0);
}

#[test]
fn every_swap_on_offer_can_be_made_and_keeps_the_counts() {
    for server in ["dgx-h100", "dell-r760xa", "dell-precision-3680"] {
        let sketch = Sketch::new(server, 8);
        assert!(!sketch.0.swaps().is_empty());
        for swap in sketch.0.swaps() {
            let report = sketch.clone().edit(Edit::Swap(swap.clone())).report();
            // No more than 72 GPUs are to be replaced, which one rack of them does.
            let racked = matches!(&swap, Swap::Server(id) if id.as_str().ends_with("-nvl72"));
            assert_eq!(report.servers, if racked { 1 } else { 8 }, "{swap:?}");
            if !matches!(swap, Swap::Server(_)) {
                assert_eq!(report.gpus, sketch.report().gpus, "{swap:?}");
            }
        }
    }
}

/// Work costs price × time. So the cheaper option breaks even at the dearer one's speed times the ratio of prices.
#[test]
fn the_break_even_is_the_share_of_the_price_that_is_saved() {
    let training = cluster().edit(Edit::SetWorkloads(vec![Workload::assumed()]));
    let rival = |swap| {
        let project = training
            .clone()
            .edit(Edit::DuplicateOption)
            .edit(Edit::Swap(swap))
            .0;
        [0, 1].map(|option| evaluate(&project, option, 0))
    };
    for swap in [
        Swap::Technology(Technology::Roce),
        Swap::Gpu("a100-sxm-80".into()),
        Swap::Gpu("b200".into()),
    ] {
        let reports = rival(swap);
        let even = BreakEven::between(&reports[0], &reports[1], 0).unwrap();
        assert_eq!(BreakEven::between(&reports[1], &reports[0], 0), Some(even));
        let [cheap, dear] = [even.cheaper, even.dearer].map(|option| {
            let time = reports[option].workloads[0]
                .headline()
                .unwrap()
                .figure
                .value();
            (reports[option].bill.total.to_f64().unwrap(), time)
        });
        assert_near(
            cheap.0 * dear.1 / (1.0 - even.slowdown.0),
            dear.0 * dear.1,
            1e-9,
        );
        assert_eq!(
            even.saving_holds(),
            Some(cheap.0 * cheap.1 < dear.0 * dear.1)
        );
    }
    assert_eq!(
        BreakEven::between(&training.report(), &training.report(), 0),
        None
    );
}

#[test]
fn the_winner_follows_the_prices() {
    let cheaper_at = |usd: i64| {
        let sketch = cluster()
            .edit(Edit::DuplicateOption)
            .edit(Edit::Swap(Swap::Technology(Technology::Roce)));
        let switch = sketch.0.design().fabrics[0].switch.clone();
        let project = sketch
            .part(switch.as_str(), |part| {
                part.price.as_mut().unwrap().usd = usd.into()
            })
            .0;
        let [one, other] = [0, 1].map(|option| evaluate(&project, option, 0));
        BreakEven::between(&one, &other, 0).unwrap().cheaper
    };
    assert_eq!([cheaper_at(1_000), cheaper_at(500_000)], [1, 0]);
}

#[test]
fn a_swap_to_rack_scale_systems_and_back_keeps_the_gpus_in_every_phase() {
    let gpus =
        |sketch: &Sketch| [0, 1].map(|phase| rackwright_engine::evaluate(&sketch.0, 0, phase).gpus);
    let servers = Sketch::new("dgx-h100", 32).growing_to(&[72]);
    let racks = servers.edit(Edit::Swap(Swap::Server("gb200-nvl72".into())));
    assert_eq!(gpus(&racks), [4 * 72, 8 * 72]);
    let back = racks.edit(Edit::Swap(Swap::Server("dgx-h100".into())));
    assert_eq!(gpus(&back), [36 * 8, 72 * 8]);
}
