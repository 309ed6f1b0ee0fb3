//! What a network loses with one switch or one link.

use super::cuts::{Cuts, Domains, Fault};
use super::graph::{Attachment, Graph};
use super::wiring::Wiring;
use crate::project::Subject;
use crate::sizing::Inventory;
use rackwright_catalog::units::Ratio;
use std::ops::Range;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Failure {
    /// The worst switch of a group to lose, or one link of a bundle.
    pub subject: Subject,
    pub stranded_gpus: u64,
    /// Of the bisection, among the servers that are left.
    pub bandwidth_left: Ratio,
    /// Not counted for a server's own link.
    #[doc(hidden)]
    pub stranded_nodes: u64,
}

/// In a network of up to this many switches, each is tried in turn.
const FEW_SWITCHES: usize = 64;

pub(super) fn failures(
    inventory: &Inventory<'_>,
    graph: &Graph<'_>,
    (whole, domains): (&Cuts, &Domains),
    wirings: &[&Wiring<'_>],
) -> Vec<Failure> {
    let failure = |subject, stranded: f64, bisection: f64| Failure {
        subject,
        stranded_nodes: 0,
        stranded_gpus: stranded.max(0.0).round() as u64,
        bandwidth_left: Ratio(if whole.bisection > 0.0 {
            (bisection / whole.bisection).clamp(0.0, 1.0)
        } else {
            0.0
        }),
    };
    let after = |subject, fault| {
        let changed = (!graph.survives(fault)).then(|| graph.domains(fault));
        let cuts = graph.cuts(fault, changed.as_ref().unwrap_or(domains));
        Failure {
            stranded_nodes: cuts.stranded.0.saturating_sub(whole.stranded.0),
            ..failure(subject, cuts.stranded.1 - whole.stranded.1, cuts.bisection)
        }
    };
    let dependent = dependent_gpus(graph);
    let switches = graph.groups.iter().filter_map(|(&equipment, all)| {
        let equipment = &inventory.equipment[equipment];
        let suspects = if graph.tiers.len() <= FEW_SWITCHES {
            all.clone()
        } else {
            most_needed(all, &dependent)
        };
        let each = suspects
            .rev()
            .map(|switch| after(Subject::Group(equipment.id()), Fault::Switch(switch)));
        each.max_by_key(|failure| (failure.stranded_gpus, failure.stranded_nodes))
    });
    let mut failures: Vec<Failure> = switches.collect();
    for strands in wirings.chunk_by(|one, other| one.bundle.id == other.bundle.id) {
        let id = strands[0].bundle.id;
        if let Some(trunk) = graph
            .trunks
            .iter()
            .position(|trunk| trunk.wiring.bundle.id == id)
        {
            failures.push(after(Subject::Bundle(id), Fault::Link(trunk)));
            continue;
        }
        let sources = || strands.iter().flat_map(|wiring| &wiring.strand.sources);
        let served = graph
            .attachments
            .iter()
            .filter(|nodes| sources().any(|source| source.span.equipment == nodes.equipment));
        let stranded = |nodes: &Attachment| {
            if nodes.links.len() == 1 {
                nodes.gpus / nodes.nodes as f64
            } else {
                0.0
            }
        };
        failures.extend(
            served
                .max_by(|one, other| stranded(one).total_cmp(&stranded(other)))
                .map(|nodes| {
                    let lost = nodes.links.first().map_or(0.0, |(_, rate)| rate / 2.0);
                    failure(Subject::Bundle(id), stranded(nodes), whole.bisection - lost)
                }),
        );
    }
    failures
}

/// For each switch, the GPUs that have all their links on it.
fn dependent_gpus(graph: &Graph<'_>) -> Vec<f64> {
    let mut gpus = vec![0.0; graph.tiers.len()];
    for nodes in &graph.attachments {
        if let [(switch, _), others @ ..] = nodes.links.as_slice()
            && others.iter().all(|(other, _)| other == switch)
        {
            gpus[*switch] += nodes.gpus;
        }
    }
    gpus
}

/// The one switch on which most GPUs depend. Of equals the first, which is among the fullest.
fn most_needed(switches: &Range<usize>, dependent: &[f64]) -> Range<usize> {
    let worst = switches
        .clone()
        .rev()
        .max_by(|one, other| dependent[*one].total_cmp(&dependent[*other]));
    worst.map_or(0..0, |switch| switch..switch + 1)
}
