//! The tender's own clauses, each with its answer.

use crate::dossier::Dossier;
use crate::flow::Flow;
use crate::outline::is_unpriced;
use crate::pieces::prose;
use rackwright_engine::Evidence;
use rackwright_present::{Column, Table, clauses};

pub(super) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    let (narrator, words) = (dossier.narrator, dossier.narrator.words);
    if dossier.answers.is_empty() {
        return;
    }
    flow.section(words.get("clauses-title"), super::room(narrator));
    flow.fixed(&clauses::tally(words, &dossier.answers), crate::flow::BODY);
    let left = ["issuing-clause", "clauses-text", "clauses-answer"]
        .map(|key| Column::left(words.get(key)));
    let mut table = Table::new(
        left.into_iter()
            .chain([Column::right(words.get("clauses-status"))]),
    );
    for (clause, answer) in narrator
        .project
        .proposal
        .clauses
        .iter()
        .zip(&dossier.answers)
    {
        let figure = match clause.evidence {
            Some(Evidence::Price) if is_unpriced(narrator.project) => {
                Some(words.get("clauses-priced-apart").to_owned())
            }
            _ => clauses::figure(narrator, clause, answer),
        };
        let said = prose([figure, Some(clause.remark.clone())]);
        (table.row([
            &clause.number,
            &clause.text,
            &said,
            clauses::stance_name(words, answer.stance),
        ]))
        .colour(3, clauses::stance_colour(answer.stance));
    }
    flow.table(&table);
}
