//! The quote, and what the system costs to own.

use super::summary;
use crate::flow::{Block, Flow};
use crate::pieces::prose;
use rackwright_engine::ExtraKind;
use rackwright_present::{Narrator, Rect, money, say, tables};

const CHART_HEIGHT: f32 = 165.0;

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let words = narrator.words;
    if narrator.report.bill.sections.is_empty() {
        return;
    }
    flow.section(words.get("proposal-price"), super::room(narrator));
    flow.lead(&prose([summary::price(narrator), scope(narrator)]));
    flow.table(&tables::bill(narrator));
    let notes = tables::bill_notes(narrator);
    if !notes.is_empty() {
        flow.space(7.0);
        flow.hold();
        flow.note(&notes.join("\n"));
    }
}

/// Names the usual services that the quote lacks.
fn scope(narrator: Narrator<'_>) -> Option<String> {
    let (words, extras) = (narrator.words, &narrator.report.bill.extras);
    let usual = [
        (ExtraKind::Installation, "exclusion-installation"),
        (ExtraKind::Software, "exclusion-software"),
        (ExtraKind::Support, "exclusion-support"),
    ];
    let absent: Vec<&str> = (usual.into_iter())
        .filter(|(kind, _)| extras.iter().all(|line| line.extra.kind != *kind))
        .map(|(_, key)| words.get(key))
        .collect();
    Some(match absent.as_slice() {
        [] => return None,
        _ => say!(words, "ownership-excludes", list = words.list(&absent)),
    })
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
        flow.space(7.0);
        flow.hold();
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
