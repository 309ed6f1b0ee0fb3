//! The rule that growth should add to a network and never rewire it.
//!
//! It runs after every edit, so it lowers the fabrics of later phases and evaluates nothing else of them.

use crate::explain::{Fact, Finding, Findings, Fix, Message, Severity};
use crate::project::{Bundle, Edit, Fabric, FabricShape, GroupId, Project, Rule, Subject};
use crate::sizing::Inventory;
use crate::sizing::network::{Lowered, lower};
use rackwright_catalog::Network;
use std::collections::BTreeMap;

pub(super) fn apply(inventory: &Inventory<'_>, findings: &mut Findings) {
    let last = inventory.project.later_phases.len();
    if inventory.phase >= last || inventory.design.fabrics.is_empty() {
        return;
    }
    let phases: Vec<_> = (inventory.phase..=last)
        .map(|phase| inventory.in_phase(phase))
        .collect();
    // The in-band and out-of-band networks grow by adding switches beside the new servers.
    for fabric in (inventory.design.fabrics.iter()).filter(|fabric| !fabric.role().is_banded()) {
        if let Some(mut finding) = outgrown(fabric, &phases) {
            // Rewiring the management network stops no job.
            if fabric.network == Network::Management {
                finding.severity = Severity::Advice;
            }
            findings.push(finding);
        }
    }
}

fn lowered(fabric: &Fabric, inventory: &Inventory<'_>) -> Option<Lowered> {
    lower(fabric, inventory, &inventory.project.parts).ok()
}

fn outgrown(fabric: &Fabric, phases: &[Inventory<'_>]) -> Option<Finding> {
    let (now, later) = phases.split_first()?;
    let present = lowered(fabric, now)?;
    let (mut before, subject) = (present.clone(), Subject::Fabric(fabric.id));
    for inventory in later {
        let finding = match lowered(fabric, inventory) {
            Some(after) if extends(&before, &after) => {
                before = after;
                continue;
            }
            Some(after) => {
                let [old, new] = [&before, &after].map(tiers);
                let [top_before, top_after] =
                    [&old, &new].map(|all| all.last().map_or(0, |top| *top));
                let change = match old.len() {
                    0 => "switch",
                    count if count != new.len() => "tier",
                    2 if top_before != top_after => "spines",
                    3 if top_before != top_after => "cores",
                    _ => "leaves",
                };
                Finding::warning(Rule::GrowthPath, "recabling", subject)
                    .with("change", Fact::Choice(change))
                    .with("before", top_before)
                    .with("after", top_after)
                    .with("tiers", new.len())
                    .with_extent(new.iter().sum::<u64>() as f64)
            }
            None => Finding::warning(Rule::GrowthPath, "outgrown", subject),
        };
        let message = dated(finding.message.clone(), now.project, inventory.phase);
        let finding = Finding { message, ..finding }.with("network", fabric.network);
        return Some(finding.fixed_by(size_ahead(fabric, &present, phases)));
    }
    None
}

/// Names a phase as the facts `period` and `number`: "year 3", "month 18".
fn dated(message: Message, project: &Project, phase: usize) -> Message {
    let month = project.month_of(phase);
    let (period, number) = match month % 12 {
        0 => ("year", month / 12 + 1),
        _ => ("month", month),
    };
    message
        .with("period", Fact::Choice(period))
        .with("number", number)
}

/// Sizes the fabric for the phase in which it is largest, changing its shape only if that one will not do.
fn size_ahead(fabric: &Fabric, present: &Lowered, phases: &[Inventory<'_>]) -> Option<Fix> {
    let nodes = |inventory: &Inventory<'_>| -> u64 {
        let members = fabric.members.iter().filter_map(|id| inventory.get(*id));
        members.map(|member| member.nodes()).sum()
    };
    let most = nodes(phases.last()?);
    let largest = phases.iter().find(|inventory| nodes(inventory) == most)?;
    let sized = [fabric.shape, FabricShape::Automatic]
        .map(|shape| Fabric {
            shape,
            sized_for: largest.phase,
            ..fabric.clone()
        })
        .into_iter()
        .find(|sized| lowered(sized, largest).is_some())?;
    let (old, new) = (tiers(present), tiers(&lowered(&sized, phases.first()?)?));
    let only_spines = old.len() == 2 && new.len() == 2 && old.first() == new.first();
    let added = new.iter().sum::<u64>().saturating_sub(old.iter().sum());
    let message = Message::new("size-ahead").with("count", added).with(
        "kind",
        Fact::Choice(if only_spines { "spines" } else { "switches" }),
    );
    Some(dated(message, largest.project, largest.phase).does(Edit::SetFabric(sized)))
}

/// The switches of each tier, from the leaves up.
fn tiers(lowered: &Lowered) -> Vec<u64> {
    let mut heights: BTreeMap<GroupId, usize> = BTreeMap::new();
    for bundle in &lowered.bundles {
        let below = bundle.from.iter().filter_map(|id| heights.get(id)).max();
        let height = below.map_or(0, |below| below + 1);
        heights.extend(bundle.to.map(|to| (to, height)));
    }
    let mut counts: BTreeMap<usize, u64> = BTreeMap::new();
    for group in &lowered.groups {
        let height = heights.get(&group.id).copied().unwrap_or(0);
        *counts.entry(height).or_default() += u64::from(group.count);
    }
    counts.into_values().collect()
}

/// Whether every switch and link of `old` can stay as it is in `new`.
fn extends(old: &Lowered, new: &Lowered) -> bool {
    // The classes of servers may change places as they grow, so switches are matched by what they serve.
    let mut successors: BTreeMap<GroupId, GroupId> = BTreeMap::new();
    old.bundles.iter().all(|bundle| {
        let near = (bundle.from.first()).map(|id| successors.get(id).copied().unwrap_or(*id));
        let Some(later) = new.bundles.iter().find(|later| {
            later.to.is_some() == bundle.to.is_some()
                && near.is_some_and(|id| later.from.contains(&id))
        }) else {
            return false;
        };
        successors.extend(bundle.to.zip(later.to));
        let far = |lowered: &'_ Lowered, bundle: &Bundle| {
            let group = lowered
                .groups
                .iter()
                .find(|group| Some(group.id) == bundle.to);
            group.map(|group| (group.part.clone(), group.count))
        };
        let Some(((part, count), (later_part, later_count))) =
            far(old, bundle).zip(far(new, later))
        else {
            return true;
        };
        let same_places = match (bundle.block, later.block) {
            // One block that is not yet full keeps its switches as it fills.
            (Some(block), Some(grown)) => {
                (block.switches, block.lanes) == (grown.switches, grown.lanes)
                    && (block.members == grown.members || count == block.switches)
            }
            (None, None) => count == later_count,
            _ => false,
        };
        same_places
            && part == later_part
            && (bundle.pattern, bundle.speed) == (later.pattern, later.speed)
            && bundle.links <= later.links
    })
}
