//! What is added when, where later phases add anything.

use super::annex::inside_sentence;
use crate::dossier::Dossier;
use crate::flow::{Block, Flow};
use crate::pieces::prose;
use rackwright_engine::{Rule, Subject};
use rackwright_present::chart::Bars;
use rackwright_present::{Narrator, Words, say};

pub(super) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    let narrator = dossier.narrator;
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let last = project.later_phases.len();
    let Some((design, phases)) = project
        .options
        .get(report.option)
        .zip(dossier.growth.as_ref())
    else {
        return;
    };
    let named = |subject| inside_sentence(words, &narrator.subject_name(subject));
    let sized: Vec<String> = (design.fabrics.iter().filter(|fabric| fabric.sized_for > 0))
        .map(|fabric| named(Subject::Network(fabric.network)))
        .collect();
    flow.section(words.get("proposal-growth"), super::room(narrator));
    flow.lead(&prose([
        Some(say!(
            words,
            "proposal-growth-lead",
            count = last + 1,
            months = project.month_of(last)
        )),
        (!sized.is_empty()).then(|| {
            say!(
                words,
                "proposal-growth-sized",
                networks = words.list(&sized),
                count = sized.len()
            )
        }),
    ]));
    flow.table(&phases.table());
    flow.note(words.get("growth-prices-note"));
    flow.beside(
        0.5,
        |flow| bars(flow, words, &phases.cash_bars()),
        |flow| bars(flow, words, &phases.power_bars()),
    );
    let (_, title, detail) = &phases.limit;
    flow.heading(title);
    flow.paragraph("limit", detail);
    let recabled: Vec<String> = (report.findings.iter())
        .filter(|finding| finding.rule == Rule::GrowthPath)
        .map(|finding| named(finding.subject()))
        .collect();
    if !recabled.is_empty() {
        flow.paragraph(
            "recabling",
            &say!(
                words,
                "proposal-growth-recabling",
                networks = words.list(&recabled)
            ),
        );
    }
}

/// The annex.
pub(super) fn additions(flow: &mut Flow, dossier: &Dossier<'_>) {
    let words = dossier.narrator.words;
    if let Some(growth) = &dossier.growth {
        flow.section(words.get("growth-additions"), super::room(dossier.narrator));
        flow.table(&growth.additions());
    }
}

fn bars(flow: &mut Flow, words: Words, bars: &Bars) {
    flow.heading(&bars.name);
    let layout = bars.layout(words, flow.width, 7.5);
    flow.push(Block::new(layout.drawing, layout.height));
}
