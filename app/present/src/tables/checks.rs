//! Every demand against its capacity.

use super::headed;
use crate::{Narrator, Status, Table, Words};
use rackwright_engine::Check;

/// A check's status in a word or two. "Tight" would understate a guideline that is not kept at all.
pub fn standing(words: Words, check: &Check) -> &'static str {
    let capacity = check.capacity.as_ref();
    let beyond = capacity.is_some_and(|capacity| check.demand.value() > capacity.value() * 1.001);
    words.get(match Status::from(check.status) {
        Status::Tight if beyond => "cell-off-guideline",
        status => status.key(),
    })
}

/// A section for each budget, and a row for each of its checks.
pub fn checks(narrator: Narrator<'_>) -> Table {
    let (words, budgets) = (narrator.words, &narrator.report.budgets);
    let mut table = headed(words, &["check"], &["demand", "capacity", "status"]);
    for (key, budget) in [
        ("checks-power", &budgets.power),
        ("checks-cooling", &budgets.cooling),
        ("checks-memory", &budgets.memory),
        ("checks-bandwidth", &budgets.bandwidth),
        ("checks-price", &budgets.price),
    ] {
        if !budget.checks.is_empty() {
            table.section(words.get(key));
        }
        for check in &budget.checks {
            let (status, capacity) = (Status::from(check.status), check.capacity.as_ref());
            let row = table.row([
                words.get(&format!("check-{}", check.label)).to_owned(),
                narrator.figure(&check.demand),
                capacity.map_or(words.get("cell-not-given").to_owned(), |figure| {
                    narrator.figure(figure)
                }),
                standing(words, check).to_owned(),
            ]);
            row.colour(3, status.colour());
        }
    }
    table
}
