//! What was asked for, and whether the design delivers it.

use crate::flow::{BODY, Flow};
use crate::outline::is_unpriced;
use rackwright_engine::{Question, Topic, Verdict, requirements};
use rackwright_present::brief::{self, RequirementRow};
use rackwright_present::{Colour, Column, Drawing, Narrator, Status, Table, point, say};

/// The unpriced volume has none about money.
pub(super) fn rows(narrator: Narrator<'_>) -> Vec<RequirementRow> {
    let mut rows = brief::requirement_rows(narrator);
    if is_unpriced(narrator.project) {
        let mut all = requirements(narrator.project, narrator.report).into_iter();
        rows.retain(|_| all.next().is_some_and(|own| own.topic != Topic::Budget));
    }
    rows
}

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>, rows: &[RequirementRow]) {
    let Narrator { words, project, .. } = narrator;
    flow.section(words.get("issuing-requirements"), 1.0);
    flow.lead(words.get("issuing-requirements-lead"));
    let mut table = Table::new([
        Column::left(words.get("requirement-column-name")),
        Column::left(words.get("requirement-column-asked")),
        Column::right(words.get("requirement-column-source")),
    ]);
    for row in rows {
        let source = if row.stated {
            "requirement-stated"
        } else {
            "requirement-assumed"
        };
        table.row([&row.name, &row.asked, words.get(source)]);
    }
    flow.table(&table);
    if !project.workloads.is_empty() {
        flow.heading(words.get("issuing-work"));
        flow.paragraph("work", words.get("issuing-work-lead"));
        flow.space(8.0);
        flow.hold();
        flow.table(&super::work::table(narrator));
    }

    // With no workload there is nothing that the usual one, or its goal, would have sized.
    let applies = |question: &Question| match question {
        Question::Budget => !is_unpriced(project),
        Question::Workload | Question::Goal => !project.workloads.is_empty(),
        _ => true,
    };
    let open = project.unanswered().into_iter().filter(applies);
    let mut open: Vec<String> = open
        .map(|question| brief::assumption(narrator, question))
        .collect();
    open.extend(
        project
            .work()
            .iter()
            .filter_map(|work| brief::assumed_of(words, work)),
    );
    if open.is_empty() {
        return;
    }
    flow.heading(words.get("issuing-assumed"));
    flow.paragraph("assumed", words.get("issuing-assumed-lead"));
    for sentence in open {
        let mut bullet = Drawing::new();
        bullet.circle(point(3.0, 0.0), 1.5, Colour::ACCENT, None);
        flow.space(3.0);
        flow.marked(bullet, 14.0, &sentence, BODY);
    }
}

pub(super) fn compliance(flow: &mut Flow, narrator: Narrator<'_>, rows: &[RequirementRow]) {
    let words = narrator.words;
    if rows.is_empty() {
        return;
    }
    // The annexes begin here, apart from what is signed.
    flow.section(words.get("issuing-compliance"), 0.95);
    let met = rows
        .iter()
        .filter(|row| row.verdict == Verdict::Pass)
        .count();
    flow.lead(&say!(
        words,
        "issuing-compliance-lead",
        met = met,
        count = rows.len()
    ));
    flow.space(12.0);
    flow.hold();
    let mut table = Table::new([
        Column::right(words.get("issuing-clause")),
        Column::left(words.get("requirement-column-name")),
        Column::left(words.get("requirement-column-asked")),
        Column::left(words.get("requirement-column-found")),
        Column::right(words.get("requirement-column-verdict")),
    ]);
    for (number, row) in (1u32..).zip(rows) {
        let verdict = brief::verdict_name(words, row.verdict);
        (table.row([
            &number.to_string(),
            &row.name,
            &row.asked,
            &row.found,
            verdict,
        ]))
        .colour(4, Status::from(row.verdict).colour());
    }
    flow.table(&table);
}
