//! The counted analysis against brute force over the cable schedule, on networks small enough to try every cut.

use proptest::prelude::{Strategy, any};
use rackwright_catalog::Network;
use rackwright_engine::{Edit, GroupId, NetworkReport, Pattern, Report, Subject};
use rackwright_sizing_tests::random::{Dice, check};
use rackwright_sizing_tests::{Sketch, assert_near};
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

const SWITCH: &str = "qm8700";
const MOST_SWITCHES: usize = 14;

/// Switches are numbered, and a set of them is a mask. Every link has the same speed.
#[derive(Clone)]
struct Wires {
    switches: Vec<(GroupId, u64)>,
    /// The GPUs of each server, and the switch of each of its links.
    servers: Vec<(u64, Vec<usize>)>,
    trunks: Vec<[usize; 2]>,
}

impl Wires {
    fn of(report: &Report) -> Self {
        let all = report
            .groups
            .iter()
            .filter(|group| group.switch().is_some());
        let switches: Vec<_> = all
            .flat_map(|group| (0..group.count.into()).map(|node| (group.id, node)))
            .collect();
        let number = |port: rackwright_engine::Port| {
            switches
                .iter()
                .position(|switch| *switch == (port.group, port.node))
        };
        let (mut servers, mut trunks) = (BTreeMap::new(), Vec::new());
        for link in report.cable_schedule() {
            let (Some(from), to) = (link.from, number(link.to).unwrap()) else {
                continue;
            };
            match report.group(from.group).unwrap().server() {
                Some(server) => servers
                    .entry((from.group, from.node))
                    .or_insert((server.gpus.into(), Vec::new()))
                    .1
                    .push(to),
                None => trunks.push([number(from).unwrap(), to]),
            }
        }
        Self {
            switches,
            servers: servers.into_values().collect(),
            trunks,
        }
    }

    fn without(&self, dead: usize) -> Self {
        let mut left = self.clone();
        left.trunks.retain(|ends| !ends.contains(&dead));
        left.servers
            .iter_mut()
            .for_each(|(_, links)| links.retain(|switch| *switch != dead));
        left
    }

    /// The sets of switches that reach each other. Servers forward nothing.
    fn parts(&self) -> BTreeSet<u64> {
        let grow = |set: u64| {
            self.trunks
                .iter()
                .map(|[one, other]| 1 << one | 1 << other)
                .filter(|ends| ends & set != 0)
                .fold(set, |set, ends| set | ends)
        };
        (0..self.switches.len())
            .map(|first| (0..self.switches.len()).fold(1 << first, |set, _| grow(set)))
            .collect()
    }

    fn links_into(&self, set: u64) -> usize {
        self.servers
            .iter()
            .flat_map(|(_, links)| links)
            .filter(|switch| set >> **switch & 1 == 1)
            .count()
    }

    /// The most servers and GPUs that all reach each other.
    fn largest(&self) -> (u64, usize) {
        let on = |part: u64| {
            self.servers
                .iter()
                .filter(move |(_, links)| links.iter().any(|switch| part >> switch & 1 == 1))
        };
        self.parts()
            .into_iter()
            .map(|part| (on(part).map(|(gpus, _)| gpus).sum(), on(part).count()))
            .max()
            .unwrap()
    }

    /// In links: half of what the servers can send, times the least share of it that crosses any cut.
    fn bisection(&self) -> f64 {
        let of_part = |part: u64| {
            let all = self.links_into(part);
            let shares = (1..part)
                .filter(|side| side & !part == 0)
                .filter_map(|side| {
                    let (inside, crossing) = (
                        self.links_into(side),
                        self.trunks
                            .iter()
                            .filter(|[one, other]| side >> one & 1 != side >> other & 1),
                    );
                    let demand = inside.min(all - inside);
                    (demand > 0).then(|| crossing.count() as f64 / demand as f64)
                });
            shares.fold(1.0, f64::min) * all as f64 / 2.0
        };
        self.parts().into_iter().map(of_part).sum()
    }

    /// Sets of switches that share no server, and have one.
    fn islands(&self) -> usize {
        let mut joined = self.clone();
        joined.trunks.extend(
            self.servers
                .iter()
                .flat_map(|(_, links)| links.windows(2).map(|pair| [pair[0], pair[1]])),
        );
        joined
            .parts()
            .into_iter()
            .filter(|part| self.links_into(*part) > 0)
            .count()
    }
}

fn servers(sketch: Sketch, dice: &mut Dice, most: usize) -> Sketch {
    sketch
        .add("generic-4u", 1 + dice.below(most) as u32)
        .gpus("l4", dice.of(&[1, 4]))
        .nics("connectx-6-hdr", dice.of(&[1, 1, 2, 4]))
}

fn generated(dice: &mut Dice) -> Sketch {
    let mut sketch = servers(
        Sketch::default().radix(SWITCH, dice.of(&[4, 6, 8, 12])),
        dice,
        14,
    );
    if dice.below(3) == 0 {
        sketch = servers(sketch, dice, 4);
    }
    sketch
        .network(Network::Compute, Some(SWITCH))
        .fabric(|fabric| {
            (0..3).for_each(|_| dice.change_fabric(fabric));
            (fabric.switch, fabric.uplink_speed) = (SWITCH.into(), None);
        })
}

fn hand_wired(dice: &mut Dice) -> Sketch {
    let (hosts, layers) = (1 + dice.below(3), 1 + dice.below(4));
    let mut sketch = (0..hosts).fold(Sketch::default(), |sketch, _| servers(sketch, dice, 7));
    sketch = (0..layers).fold(sketch, |sketch, _| {
        sketch.add(SWITCH, 1 + dice.below(4) as u32)
    });
    for step in 0..hosts + dice.below(6) {
        let from = if step < hosts {
            step
        } else {
            dice.below(hosts + layers)
        };
        let (from, to) = (sketch.id(from), sketch.id(hosts + dice.below(layers)));
        let Ok(wired) = sketch.0.edited(&Edit::Wire { from, to }) else {
            continue;
        };
        sketch = Sketch(wired).bundle(|bundle| {
            bundle.pattern = dice.of(&[
                Pattern::Blocks,
                Pattern::Rails,
                Pattern::Spread,
                Pattern::Spread,
            ]);
            bundle.links = bundle.links.map(|_| 1 + dice.below(4) as u32);
        });
    }
    sketch
}

/// Returns whether the bisection was claimed to be exact.
fn compare(report: &Report, network: &NetworkReport, wires: &Wires) -> bool {
    let (gpus, nodes) = wires.largest();
    assert_eq!(network.isolated_gpus, network.gpus - gpus);
    assert_eq!(
        network.islands as usize,
        if nodes == wires.servers.len() {
            1
        } else {
            wires.islands().max(2)
        }
    );
    for failure in &network.failures {
        let Subject::Group(group) = failure.subject else {
            continue;
        };
        let members = (0..wires.switches.len()).filter(|switch| wires.switches[*switch].0 == group);
        let worst = members
            .map(|dead| gpus - wires.without(dead).largest().0)
            .max()
            .unwrap();
        assert_eq!(
            failure.stranded_gpus, worst,
            "losing one of {group:?}: {:?} {:?} {:?}",
            wires.switches, wires.servers, wires.trunks
        );
    }
    let speed = report.links.iter().find_map(|link| link.speed).unwrap().0;
    let (counted, tried) = (
        network.bisection.value() / speed,
        if network.islands > 1 {
            0.0
        } else {
            wires.bisection()
        },
    );
    assert!(
        counted >= tried - 1e-6,
        "{counted} is under {tried}: {:?} {:?} {:?}",
        wires.switches,
        wires.servers,
        wires.trunks
    );
    if !network.upper_bound {
        assert!(
            counted <= tried + 1e-6,
            "{counted} is over {tried}: {:?} {:?} {:?}",
            wires.switches,
            wires.servers,
            wires.trunks
        );
    }
    !network.upper_bound
}

fn against_brute_force(draw: fn(&mut Dice) -> Sketch, least_exact: u32) {
    let exact = Cell::new(0);
    check(600, any::<u64>().no_shrink(), |seed| {
        let report = draw(&mut Dice(seed)).report();
        let switches: u32 = report
            .groups
            .iter()
            .filter(|group| group.switch().is_some())
            .map(|group| group.count)
            .sum();
        if let Some(network) = report
            .network(Network::Compute)
            .filter(|network| !network.tiers.is_empty() && switches as usize <= MOST_SWITCHES)
        {
            exact.set(exact.get() + u32::from(compare(&report, network, &Wires::of(&report))));
        }
    });
    assert!(
        exact.get() >= least_exact,
        "only {} were exact",
        exact.get()
    );
}

#[test]
fn generated_networks_match_brute_force() {
    against_brute_force(generated, 150);
}

#[test]
fn hand_wired_networks_match_brute_force() {
    against_brute_force(hand_wired, 150);
}

#[test]
fn two_switches_are_not_redundancy_and_two_islands_are_not_one_network() {
    let apart = Sketch::bare("generic-4u", 4)
        .gpus("l4", 4)
        .nics("connectx-6-hdr", 1)
        .add(SWITCH, 2)
        .wire(0, 1);
    assert_eq!(
        (apart.compute().islands, apart.compute().bisection.value()),
        (2, 0.0)
    );
    let joined = apart.wire(1, 1).compute();
    assert_eq!((joined.islands, joined.failures[0].stranded_gpus), (1, 8));
    assert_near(joined.bisection.value(), 400.0, 1e-9);
}

#[test]
fn a_network_too_large_to_try_every_switch_still_names_its_worst_leaf() {
    let with = |sketch: Sketch, servers, gpus| {
        sketch
            .add("generic-4u", servers)
            .gpus("l4", gpus)
            .nics("connectx-6-hdr", 1)
    };
    let network = with(with(Sketch::default(), 1_400, 1), 40, 8)
        .network(Network::Compute, Some(SWITCH))
        .compute();
    assert_eq!(network.tiers[0].switches, 72);
    assert_eq!(
        network
            .failures
            .iter()
            .map(|failure| failure.stranded_gpus)
            .max(),
        Some(20 * 8)
    );
}
