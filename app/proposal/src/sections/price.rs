//! The quote, and what the system costs to own.

use crate::flow::{Block, Flow};
use crate::outline::Inclusion;
use crate::pieces::prose;
use rackwright_engine::Addition;
use rackwright_present::{Narrator, Rect, money, say, tables};

const CHART_HEIGHT: f32 = 165.0;

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let words = narrator.words;
    if narrator.report.bill.sections.is_empty() {
        return;
    }
    flow.section(words.get("proposal-price"), super::room(narrator));
    flow.lead(&prose([total(narrator), scope(narrator)]));
    flow.table(&tables::bill(narrator));
    let notes = tables::bill_notes(narrator);
    if !notes.is_empty() {
        flow.note(&notes.join(if flow.is_compact { " " } else { "\n" }));
    }
}

fn total(narrator: Narrator<'_>) -> Option<String> {
    let bill = &narrator.report.bill;
    let key = match bill.indicative {
        _ if bill.lines.is_empty() => return None,
        _ if bill.unpriced_lines > 0 && bill.total.is_zero() => "proposal-price-unknown",
        true => "proposal-price-indicative",
        false => "proposal-price-quoted",
    };
    Some(say!(
        narrator.words,
        key,
        total = tables::bill_total(narrator)
    ))
}

/// Where no later section lists what is left out, this one names the usual services that the quote lacks.
fn scope(narrator: Narrator<'_>) -> Option<String> {
    let (words, absent) = (narrator.words, super::offer::absent_services(narrator));
    let is_told_later = Inclusion::of_addition(Addition::Offer, narrator.project).is_printed();
    (!absent.is_empty() && !is_told_later)
        .then(|| say!(words, "ownership-excludes", list = words.list(&absent)))
}

pub(super) fn ownership(flow: &mut Flow, narrator: Narrator<'_>) {
    let (words, ownership) = (narrator.words, &narrator.report.ownership);
    let stated = |key, figure| {
        let years = u32::from(ownership.years);
        say!(words, key, years = years, amount = narrator.figure(figure))
    };
    flow.section(words.get("proposal-ownership"), super::room(narrator));
    flow.lead(&prose([
        Some(stated("proposal-ownership-total", &ownership.total)),
        (ownership.per_gpu_hour.as_ref()).map(|cost| stated("proposal-ownership-hour", cost)),
        (ownership.per_million_tokens.as_ref())
            .map(|cost| stated("proposal-ownership-tokens", cost)),
    ]));
    flow.table(&money::breakdown(narrator));
    flow.space(7.0);
    flow.hold();
    let notes = [money::assumptions(narrator), money::exclusions(narrator)];
    flow.note(&notes.join("\n"));
    match money::verdict(narrator).filter(|_| ownership.verdict.is_some()) {
        Some((verdict, reason, _)) => buy_or_rent(flow, narrator, &verdict, &reason),
        None => market_rent(flow, narrator),
    }
    api(flow, narrator);
}

/// Nobody has checked the market's rate for this client, so it gets its figures and no verdict.
fn market_rent(flow: &mut Flow, narrator: Narrator<'_>) {
    if let Some(sentence) = money::cloud_month(narrator) {
        flow.together(|flow| {
            flow.heading(narrator.words.get("market-cloud-title"));
            flow.paragraph("market", &sentence);
            flow.note(&money::cloud_sources(narrator).join("\n"));
        });
    }
}

fn api(flow: &mut Flow, narrator: Narrator<'_>) {
    let sentence = match narrator.project.pricing.names_api() {
        true => money::against_api(narrator),
        false => money::api_month(narrator),
    };
    if let Some((sentence, table)) = sentence.zip(money::api_table(narrator)) {
        flow.heading(narrator.words.get("market-api-title"));
        flow.paragraph("api", &sentence);
        flow.space(7.0);
        flow.hold();
        flow.table(&table);
        flow.note(&money::api_sources(narrator).join("\n"));
    }
}

fn buy_or_rent(flow: &mut Flow, narrator: Narrator<'_>, verdict: &str, reason: &str) {
    let words = narrator.words;
    flow.together(|flow| {
        flow.heading(verdict);
        flow.paragraph("verdict", reason);
        flow.space(10.0);
        let frame = Rect::new(0.0, 0.0, flow.width, CHART_HEIGHT);
        let chart = money::buy_or_rent(narrator).drawing(words, frame, 7.5);
        flow.push(Block::new(chart, CHART_HEIGHT));
    });
    if let Some(table) = money::sensitivity(narrator) {
        flow.together(|flow| {
            flow.heading(words.get("ownership-sensitivity"));
            flow.table(&table);
        });
    }
}
