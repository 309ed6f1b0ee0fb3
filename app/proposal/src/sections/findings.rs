//! What the checks found, and what only people can check.

use super::{is_small, room};
use crate::flow::{BODY, Flow, SMALL};
use crate::pieces::{badge, prose};
use rackwright_engine::{Finding, Severity, Subject};
use rackwright_present::{Colour, Drawing, Narrator, Rect, Stroke, Style, say, tables};

const INDENT: f32 = 60.0;

/// "The design has no open errors. There are 2 warnings and 1 piece of advice."
fn tally(narrator: Narrator<'_>) -> String {
    let Narrator { words, report, .. } = narrator;
    let open = |severity| report.open_findings(severity).count();
    let accepted = report
        .findings
        .iter()
        .filter(|finding| finding.accepted.is_some())
        .count();
    let others = [
        ("proposal-warnings", open(Severity::Warning)),
        ("proposal-advice", open(Severity::Advice)),
        ("proposal-accepted-count", accepted),
    ];
    let others: Vec<String> = (others.into_iter().filter(|(_, count)| *count > 0))
        .map(|(key, count)| say!(words, key, count = count))
        .collect();
    prose([
        Some(say!(
            words,
            "proposal-errors",
            count = open(Severity::Error)
        )),
        (!others.is_empty())
            .then(|| say!(words, "proposal-other-findings", list = words.list(&others))),
    ])
}

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let Narrator { words, report, .. } = narrator;
    if report.groups.is_empty() && report.findings.is_empty() {
        return;
    }
    flow.section(words.get("proposal-findings"), room(narrator));
    if !is_small(narrator) || report.findings.is_empty() {
        flow.fixed(&tally(narrator), Style::new(11.0));
    }
    report
        .findings
        .iter()
        .for_each(|found| finding(flow, narrator, found));
    let checks = tables::checks(narrator);
    if !is_small(narrator) && !checks.rows.is_empty() {
        super::budgets::write(flow, narrator);
        flow.heading(words.get("proposal-checks"));
        flow.table(&checks);
    }
}

/// A proposal without this section still says what the advice is.
pub(super) fn advice_in_small_print(flow: &mut Flow, narrator: Narrator<'_>) {
    let advice = narrator.report.open_findings(Severity::Advice).take(5);
    let titles = Vec::from_iter(advice.map(|finding| narrator.finding_title(finding)));
    if !titles.is_empty() {
        flow.note(&say!(
            narrator.words,
            "proposal-advice-in-short",
            list = titles.join("; ")
        ));
    }
}

pub(super) fn checklist(flow: &mut Flow, narrator: Narrator<'_>) {
    if !narrator.report.checklist.is_empty() {
        flow.heading(narrator.words.get("proposal-checklist"));
        flow.together(|flow| tick_boxes(flow, narrator));
    }
}

fn tick_boxes(flow: &mut Flow, narrator: Narrator<'_>) {
    for rule in &narrator.report.checklist {
        let mut tick_box = Drawing::new();
        tick_box.outline(
            Rect::new(0.4, -4.0, 8.0, 8.0),
            1.5,
            Stroke::new(0.7, Colour::FAINT),
        );
        let text = narrator.words.get(&format!("checklist-{}", rule.id()));
        flow.space(5.0);
        flow.marked(tick_box, 17.0, text, Style::new(9.0));
    }
}

/// Its severity as a badge, or that it has been accepted.
fn mark(narrator: Narrator<'_>, finding: &Finding) -> Drawing {
    let severity = rackwright_present::Severity::from(finding.severity);
    let (key, colour) = match finding.accepted {
        Some(_) => ("proposal-accepted-badge", Colour::NOT_CHECKED),
        None => (severity.key(), severity.colour()),
    };
    badge(narrator.words.get(key), colour).0
}

fn finding(flow: &mut Flow, narrator: Narrator<'_>, finding: &Finding) {
    let words = narrator.words;
    flow.space(10.0);
    flow.together(|flow| {
        let title = narrator.finding_title(finding);
        flow.marked(mark(narrator, finding), INDENT, &title, BODY.bold());
        flow.lines(INDENT, &narrator.finding_detail(finding), Style::new(9.0));
        let place = narrator.report.groups.len() > 1
            && !matches!(finding.subject(), Subject::Project | Subject::Site);
        let fix = finding.fixes.first().filter(|_| finding.accepted.is_none());
        let remarks = prose([
            place.then(|| {
                say!(
                    words,
                    "proposal-concerns",
                    subject = narrator.subject_names(&finding.subjects)
                )
            }),
            fix.map(|fix| say!(words, "proposal-remedy", fix = narrator.fix_label(fix))),
        ]);
        if !remarks.is_empty() {
            flow.lines(INDENT, &remarks, SMALL);
        }
        if let Some(reason) = &finding.accepted {
            let key = if reason.trim().is_empty() {
                "proposal-accepted-bare"
            } else {
                "proposal-accepted"
            };
            flow.lines(
                INDENT,
                &say!(words, key, reason = reason),
                Style::new(9.0).colour(Colour::ACCENT),
            );
        }
    });
}
