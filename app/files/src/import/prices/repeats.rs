//! Several rows for one part: prices by quantity, mere repeats, and rows that disagree.

use super::rows::Entry;
use super::{PriceRow, RowOutcome};
use crate::import::Remark;
use rackwright_catalog::PartId;
use rust_decimal::Decimal;
use std::collections::{BTreeMap, BTreeSet};

/// A part that is listed with different amounts gets none of them, unless the rows say why they differ.
pub(super) fn without_repeats(
    mut entries: Vec<Entry>,
    quantities: &BTreeMap<PartId, u64>,
) -> Vec<PriceRow> {
    let mut alike: BTreeMap<(PartId, Option<u64>), Vec<usize>> = BTreeMap::new();
    for (at, entry) in entries.iter().enumerate() {
        if let RowOutcome::Priced { part, .. } = &entry.row.outcome {
            let length = entry.row.length.map(|length| length.0.to_bits());
            alike.entry((part.clone(), length)).or_default().push(at);
        }
    }
    let mut dropped = BTreeSet::new();
    for ((part, _), all) in alike {
        let needed = Decimal::from(quantities.get(&part).copied().unwrap_or(1).max(1));
        let from = |at: &usize| entries[*at].from.unwrap_or(Decimal::ONE);
        let reached = all.iter().map(from).filter(|from| *from <= needed).max();
        let step = reached.or(all.iter().map(from).min());
        let (held, other_steps): (Vec<usize>, Vec<usize>) =
            all.iter().partition(|at| Some(from(at)) == step);
        dropped.extend(other_steps);
        // A row that names the part outright counts before one that only describes it.
        let is_described =
            |at: &usize| entries[*at].strength == super::matching::Strength::Described;
        let is_chosen = |at: &usize| entries[*at].strength == super::matching::Strength::Chosen;
        let rank = |at: &usize| (is_chosen(at), !is_described(at));
        let best = held.iter().map(rank).max();
        let (held, weaker): (Vec<usize>, Vec<usize>) =
            held.iter().partition(|at| Some(rank(at)) == best);
        for at in weaker {
            entries[at].row.outcome = RowOutcome::Unmatched(vec![part.clone()]);
        }
        let first = held[0];
        let Some(&other) = held
            .iter()
            .find(|at| entries[**at].row.outcome != entries[first].row.outcome)
        else {
            dropped.extend(&held[1..]);
            continue;
        };
        let lines = [first, other].map(|at| entries[at].row.row);
        let agreed = entries[first].row.outcome.clone();
        for at in held {
            let row = &mut entries[at].row;
            let remark = Remark::new("import-row-clash")
                .quoting("row", row.row)
                .quoting("part", &row.text);
            row.outcome = RowOutcome::Faulty(
                remark.quoting("other", lines[usize::from(row.outcome == agreed)]),
            );
        }
    }
    let kept = (entries.into_iter().enumerate()).filter(|(at, _)| !dropped.contains(at));
    kept.map(|(_, entry)| entry.row).collect()
}
