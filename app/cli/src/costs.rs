//! `report --costs`: the only output of the command line that holds a cost or a margin.

use rackwright_engine::Margins;
use rackwright_present::{Narrator, money, say};
use serde_json::{Value, json};

pub(crate) fn json(margins: &Margins) -> Value {
    let deal = margins.deal;
    json!({
        "revenue": deal.map(|deal| deal.revenue.to_string()),
        "cost": deal.map(|deal| deal.cost.to_string()),
        "profit": deal.map(|deal| deal.profit().to_string()),
        "margin_percent": deal.and_then(|deal| deal.margin()).map(|margin| margin.0.round_dp(2).to_string()),
        "uncosted_lines": margins.uncosted_lines,
    })
}

pub(crate) fn text(narrator: Narrator<'_>, margins: &Margins) -> String {
    let words = narrator.words;
    let amount = |amount| words.money(amount, narrator.currency());
    let earned = margins.deal.map(|deal| {
        let margin = deal.margin().map(|margin| money::percent(words, margin));
        say!(
            words,
            "private-earned",
            revenue = amount(deal.revenue),
            cost = amount(deal.cost),
            profit = amount(deal.profit()),
            margin = margin.unwrap_or_else(|| words.get("amount-unknown").to_owned())
        )
    });
    let count = margins.uncosted_lines;
    let left_out = (count > 0).then(|| say!(words, "private-uncosted", count = count));
    let lines: Vec<String> = earned.into_iter().chain(left_out).collect();
    format!("\n{}\n", lines.join("\n"))
}
