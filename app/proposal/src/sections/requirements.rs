//! What was asked for, and whether the design delivers it.

use crate::dossier::Dossier;
use crate::flow::{BODY, Flow};
use crate::outline::is_unpriced;
use crate::pieces::{bullet, prose};
use rackwright_engine::{Chapter, Question, Severity, Verdict};
use rackwright_present::brief::{self, RequirementRow};
use rackwright_present::{Colour, Column, Narrator, Status, Table, Words, say};

fn rows(dossier: &Dossier<'_>) -> Vec<RequirementRow> {
    (dossier.asked.iter())
        .map(|own| brief::requirement_row(dossier.narrator, own))
        .collect()
}

fn asked(words: Words, row: &RequirementRow) -> String {
    match row.stated {
        true => row.asked.clone(),
        false => say!(words, "requirement-asked-assumed", asked = &row.asked),
    }
}

pub(super) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    let narrator = dossier.narrator;
    let Narrator { words, project, .. } = narrator;
    flow.section(words.get("issuing-requirements"), super::room(narrator));
    flow.lead(words.get("issuing-requirements-lead"));
    flow.space(16.0);
    flow.hold();
    if !super::prints(narrator, Chapter::Compliance) {
        let mut table = Table::new(
            ["requirement-column-name", "requirement-column-asked"]
                .map(|key| Column::left(words.get(key))),
        );
        for row in rows(dossier) {
            table.row([row.name.clone(), asked(words, &row)]);
        }
        flow.table(&table);
    }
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
        flow.space(3.0);
        flow.marked(bullet(Colour::ACCENT), 14.0, &sentence, BODY);
    }
}

pub(super) fn compliance(flow: &mut Flow, dossier: &Dossier<'_>) {
    let (narrator, words, rows) = (dossier.narrator, dossier.narrator.words, rows(dossier));
    if rows.is_empty() {
        return;
    }
    flow.section(words.get("issuing-compliance"), super::room(narrator));
    let ((met, count), errors) = (
        brief::tally(&dossier.asked),
        narrator.report.open_findings(Severity::Error).count(),
    );
    flow.lead(&prose([
        Some(say!(
            words,
            "issuing-compliance-lead",
            met = met,
            count = count
        )),
        (errors > 0).then(|| say!(words, "proposal-errors", count = errors)),
    ]));
    flow.space(12.0);
    flow.hold();
    let mut table = Table::new([
        Column::right(words.get("issuing-clause")),
        Column::left(words.get("requirement-column-name")),
        Column::left(words.get("requirement-column-asked")),
        Column::left(words.get("requirement-column-found")),
        Column::right(words.get("requirement-column-verdict")),
    ]);
    for ((number, row), asked_for) in (1u32..).zip(&rows).zip(&dossier.asked) {
        let (verdict, colour) = match row.verdict {
            Verdict::Pass if super::cautions::is_doubtful(dossier, asked_for) => {
                (words.get("verdict-doubtful"), Colour::WARNING)
            }
            other => (
                brief::verdict_name(words, other),
                Status::from(other).colour(),
            ),
        };
        (table.row([
            &number.to_string(),
            &row.name,
            &asked(words, row),
            &row.found,
            verdict,
        ]))
        .colour(4, colour);
    }
    flow.table(&table);
}
