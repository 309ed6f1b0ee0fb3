//! Each network, its cables, the RoCE sheet, and storage.

use super::ROOM;
use crate::flow::{BODY, Flow, LEAD};
use crate::pieces::prose;
use rackwright_catalog::Network;
use rackwright_engine::{NetworkReport, NetworkRole, RoceSheet, Technology};
use rackwright_present::{Narrator, Table, role_word, say, tables};

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    if report.networks.is_empty() {
        return;
    }
    let title = if report.storage.tiers.is_empty() {
        "proposal-networks"
    } else {
        "proposal-networks-storage"
    };
    flow.section(words.get(title), ROOM);
    flow.together(|flow| makeup(flow, narrator));

    let mut failures = Table::default();
    for network in &report.networks {
        let mut own = tables::failures(narrator, network);
        if report.networks.len() > 1 && !own.rows.is_empty() {
            failures.section(narrator.network_title(network.role));
        }
        failures.rows.append(&mut own.rows);
        failures.columns = own.columns;
    }
    introduced(
        flow,
        "failures",
        words.get("proposal-network-failures"),
        &prose([
            Some(say!(words, "proposal-failures-lead")),
            (report.network(Network::Management))
                .filter(|own| own.role != NetworkRole::OutOfBand)
                .map(|_| say!(words, "proposal-failures-unmanaged")),
        ]),
        &failures,
    );
    let cables = if report.racks.count() > 0 {
        "proposal-cables-lead"
    } else {
        "proposal-cables-loose"
    };
    introduced(
        flow,
        "cables",
        words.get("proposal-cables"),
        words.get(cables),
        &tables::cables(narrator),
    );
    let mut sheets = report
        .networks
        .iter()
        .filter_map(|network| Some((network, network.roce.as_ref()?)))
        .peekable();
    if sheets.peek().is_some() {
        for (index, (network, sheet)) in sheets.enumerate() {
            flow.together(|flow| roce(flow, narrator, network, sheet, index == 0));
        }
        flow.space(16.0);
        flow.table(&tables::roce_counters(words));
    }
    storage(flow, narrator);
}

/// A paragraph for each network, then their figures.
fn makeup(flow: &mut Flow, narrator: Narrator<'_>) {
    let report = narrator.report;
    for (index, network) in report.networks.iter().enumerate() {
        let style = if index == 0 { LEAD } else { BODY };
        let text = prose([
            Some(shape(narrator, network)),
            blocking(narrator, network),
            manager(narrator, network),
            purpose(narrator, network),
        ]);
        flow.passage(
            &format!("{}-network", role_word(network.role)),
            &text,
            style,
        );
    }
    match report.networks.as_slice() {
        [only] => {
            let mut left = tables::network(narrator, only);
            let right = Table {
                rows: left.rows.split_off(left.rows.len().div_ceil(2)),
                ..left.clone()
            };
            flow.beside(0.5, |flow| flow.table(&left), |flow| flow.table(&right));
        }
        _ => flow.table(&tables::networks(narrator)),
    }
}

/// A table under its heading and a few words, or nothing if it is empty.
fn introduced(flow: &mut Flow, name: &str, heading: &str, words: &str, table: &Table) {
    if !table.rows.is_empty() {
        flow.heading(heading);
        if !words.is_empty() {
            flow.paragraph(name, words);
        }
        flow.space(6.0);
        flow.hold();
        flow.table(table);
    }
}

/// "The compute network joins 32 hosts over InfiniBand, through 12 switches in two tiers."
fn shape(narrator: Narrator<'_>, network: &NetworkReport) -> String {
    say!(
        narrator.words,
        "proposal-network-shape",
        network = role_word(network.role),
        hosts = network.nodes,
        technology = narrator.technology_name(network.technology),
        tiers = network.tiers.len(),
        switches = network.tiers.iter().map(|tier| tier.switches).sum::<u64>(),
    )
}

fn blocking(narrator: Narrator<'_>, network: &NetworkReport) -> Option<String> {
    let words = narrator.words;
    if network.islands > 1 {
        return Some(say!(
            words,
            "proposal-network-islands",
            count = network.islands
        ));
    }
    let ratio = network.oversubscription()?;
    let key = match ratio.known()? {
        1.001.. => "proposal-network-blocking",
        _ if network.upper_bound => "proposal-network-uneven",
        _ => "proposal-network-open",
    };
    Some(say!(words, key, ratio = narrator.figure(ratio)))
}

fn purpose(narrator: Narrator<'_>, network: &NetworkReport) -> Option<String> {
    match network.role {
        NetworkRole::InBand => Some(say!(narrator.words, "proposal-in-band")),
        NetworkRole::OutOfBand => Some(say!(narrator.words, "proposal-out-of-band")),
        _ => None,
    }
}

fn manager(narrator: Narrator<'_>, network: &NetworkReport) -> Option<String> {
    let settings = narrator
        .project
        .options
        .get(narrator.report.option)?
        .networks
        .get(network.network);
    (network.technology == Technology::InfiniBand && settings.host_subnet_manager)
        .then(|| say!(narrator.words, "proposal-subnet-manager"))
}

fn roce(
    flow: &mut Flow,
    narrator: Narrator<'_>,
    network: &NetworkReport,
    sheet: &RoceSheet,
    first: bool,
) {
    let heading = say!(
        narrator.words,
        "proposal-roce",
        network = role_word(network.role)
    );
    let lead = if first {
        narrator.words.get("proposal-roce-lead")
    } else {
        ""
    };
    introduced(
        flow,
        "roce",
        &heading,
        lead,
        &tables::roce_ports(narrator, sheet),
    );
    flow.table(&tables::roce_buffers(narrator, sheet));
}

pub(super) fn storage(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    let need = narrator.figure(&report.storage.need);
    let throughput = match report.storage.judged_read() {
        _ if report.gpus == 0 => None,
        Some(read) => (read.known()).map(|_| {
            say!(
                words,
                "proposal-storage-rate",
                need = need,
                read = narrator.figure(read)
            )
        }),
        None => Some(say!(words, "proposal-storage-none", need = need)),
    };
    let shared = report.storage.shared.as_ref().map(|shared| {
        say!(
            words,
            "proposal-shared-storage",
            usable = narrator.figure(&shared.usable),
            write = words.byte_rate(shared.write)
        )
    });
    let lead = prose([
        throughput,
        Some(say!(words, "proposal-storage-usable")),
        (report.groups.len() > 1).then(|| say!(words, "proposal-storage-tiers")),
    ]);
    // It stands in one chapter or another, and keeps its rewrite in both.
    flow.topic("storage");
    introduced(
        flow,
        "lead",
        words.get("proposal-storage"),
        &lead,
        &tables::storage(narrator),
    );
    if let Some(shared) = shared {
        flow.paragraph("shared", &shared);
    }
}
