//! What each network is made of, what it carries and what it loses to a failure.

use super::{NOTHING, headed, pairs};
use crate::{Colour, Column, Narrator, Table, say};
use rackwright_catalog::units::Metres;
use rackwright_catalog::{Network, PartId};
use rackwright_engine::{NetworkReport, NetworkRole, Subject};

/// Each row's label, and its value unless the network has no such thing.
fn figures(narrator: Narrator<'_>, network: &NetworkReport) -> Vec<(&'static str, Option<String>)> {
    let (words, tiers) = (narrator.words, &network.tiers);
    let tiered = |index: usize| tiers.get(index).filter(|_| tiers.len() > 1);
    let switches = |index| tiered(index).map(|tier| words.count(tier.switches));
    let uplinks = |index: usize| {
        tiered(index + 1)
            .and(tiered(index))
            .map(|tier| words.count(tier.uplinks))
    };
    let switched = |text: String| (!tiers.is_empty()).then_some(text);
    let mut bisection = narrator.figure(&network.bisection);
    if network.upper_bound {
        bisection = say!(words, "cell-at-most", amount = bisection);
    }
    let islands = match network.islands {
        0 | 1 => words.get("cell-no-islands").to_owned(),
        count => say!(
            words,
            "cell-islands",
            count = count,
            gpus = network.isolated_gpus
        ),
    };
    let untiered = tiers.len() < 2;
    let has_paths = network.nodes > 1 && network.role != NetworkRole::OutOfBand;
    vec![
        (
            "row-technology",
            Some(narrator.technology_name(network.technology).to_owned()),
        ),
        ("row-hosts", Some(words.count(network.nodes))),
        (
            "row-switches",
            untiered.then(|| words.count(tiers.first().map_or(0, |tier| tier.switches))),
        ),
        ("row-leaves", switches(0)),
        ("row-spines", switches(1)),
        (
            "row-cores-tier",
            tiered(2)
                .map(|_| words.count(tiers.iter().skip(2).map(|tier| tier.switches).sum::<u64>())),
        ),
        ("row-host-links", Some(words.count(network.node_links))),
        ("row-leaf-links", uplinks(0)),
        ("row-spine-links", uplinks(1)),
        (
            "row-oversubscription",
            network
                .oversubscription()
                .map(|ratio| narrator.figure(ratio)),
        ),
        ("row-injection", Some(narrator.figure(&network.injection))),
        ("row-bisection", has_paths.then_some(bisection)),
        (
            "row-hops",
            switched(words.count(network.hops)).filter(|_| network.role != NetworkRole::OutOfBand),
        ),
        (
            "row-latency",
            // The cables alone would read as faster than a network whose switches are known.
            has_paths.then(|| match network.latency.unknown {
                0 => narrator.figure(&network.latency),
                _ => words.get("amount-unknown").to_owned(),
            }),
        ),
        (
            "row-spare-ports",
            switched(words.count(network.spare_ports)),
        ),
        ("row-islands", Some(islands)),
    ]
}

/// One network, as labels and values.
pub fn network(narrator: Narrator<'_>, network: &NetworkReport) -> Table {
    let rows = figures(narrator, network).into_iter();
    pairs(
        narrator.words,
        rows.filter_map(|(key, value)| Some((key, value?))),
    )
}

/// One network's switches and links, without the figures that follow from them.
pub fn network_makeup(narrator: Narrator<'_>, network: &NetworkReport) -> Table {
    let derived = [
        "row-oversubscription",
        "row-injection",
        "row-bisection",
        "row-latency",
        "row-spare-ports",
    ];
    let rows = figures(narrator, network)
        .into_iter()
        .filter(|(key, _)| !derived.contains(key));
    pairs(
        narrator.words,
        rows.filter_map(|(key, value)| Some((key, value?))),
    )
}

/// Every network, side by side.
pub fn networks(narrator: Narrator<'_>) -> Table {
    let (words, networks) = (narrator.words, &narrator.report.networks);
    let names = networks
        .iter()
        .map(|network| Column::right(narrator.role_name(network.role)));
    let mut table = Table::new(
        [Column::left(words.get("column-network"))]
            .into_iter()
            .chain(names),
    );
    let columns: Vec<_> = networks
        .iter()
        .map(|network| figures(narrator, network))
        .collect();
    for (index, (key, _)) in columns.first().into_iter().flatten().enumerate() {
        let values: Vec<Option<&str>> = columns
            .iter()
            .map(|column| column.get(index)?.1.as_deref())
            .collect();
        if values.iter().any(Option::is_some) {
            table.row(
                [words.get(key)]
                    .into_iter()
                    .chain(values.iter().map(|value| value.unwrap_or(NOTHING))),
            );
        }
    }
    table
}

/// One failure of each kind, with the GPUs that it cuts off.
pub fn failures(narrator: Narrator<'_>, network: &NetworkReport) -> Table {
    let words = narrator.words;
    let mut table = headed(words, &["failure"], &["stranded", "bandwidth-left"]);
    for failure in &network.failures {
        let key = if matches!(failure.subject, Subject::Bundle(_)) {
            "cell-one-link"
        } else {
            "cell-one-switch"
        };
        // Jobs do not run over the management network.
        let stops_work = network.network != Network::Management;
        let stranded = match failure.stranded_gpus {
            count @ 1.. if !stops_work => say!(words, "cell-unmanaged", count = count),
            _ if network.role == NetworkRole::OutOfBand => {
                say!(
                    words,
                    "cell-unmanaged-ports",
                    count = failure.stranded_nodes
                )
            }
            count => words.count(count),
        };
        let cells = vec![
            say!(words, key, name = narrator.subject_name(failure.subject)),
            stranded,
            words.percent(failure.bandwidth_left),
        ];
        if table.rows.iter().all(|row| row.cells != cells) {
            let row = table.row(cells);
            if failure.stranded_gpus > 0 && stops_work {
                row.colour(1, Colour::WARNING);
            }
        }
    }
    table
}

/// Each kind of cable and module once, with the lengths that it comes in.
pub fn cables(narrator: Narrator<'_>) -> Table {
    let (words, report) = (narrator.words, narrator.report);
    let mut table = headed(words, &["cable"], &["length", "quantity"]);
    for network in report.networks.iter().map(|network| network.role) {
        let links = report
            .links
            .iter()
            .filter(|link| link.bundle.role().reported() == network.reported());
        let mut kinds: Vec<(&PartId, Vec<Metres>, u64)> = Vec::new();
        for cable in links.flat_map(|link| &link.cables) {
            match kinds.iter_mut().find(|(part, ..)| **part == cable.part) {
                Some((_, lengths, count)) => {
                    lengths.extend(cable.length);
                    *count += cable.count;
                }
                None => kinds.push((&cable.part, cable.length.into_iter().collect(), cable.count)),
            }
        }
        if report.networks.len() > 1 && !kinds.is_empty() {
            table.section(narrator.network_title(network));
        }
        for (part, lengths, count) in kinds {
            let ends = [Metres::min, Metres::max].map(|pick| lengths.iter().copied().reduce(pick));
            let length = match ends {
                [Some(low), Some(high)] if low < high => {
                    words.range(&words.length(low), &words.length(high))
                }
                [Some(only), _] => words.length(only),
                _ => NOTHING.to_owned(),
            };
            table.row([narrator.part_name(part), length, words.count(count)]);
        }
    }
    table
}
