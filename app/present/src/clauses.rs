//! The answers to a tender's clauses, in words.

use crate::{Colour, Narrator, Words, say};
use rackwright_catalog::Basis;
use rackwright_engine::{Amount, Answer, Clause, Evidence, Origin, Stance};

pub fn evidence_name(words: Words, evidence: Evidence) -> &'static str {
    words.get(&format!("evidence-{}", evidence.id()))
}

pub fn stance_name(words: Words, stance: Option<Stance>) -> &'static str {
    words.get(&format!("clause-{}", stance.map_or("open", Stance::id)))
}

pub fn stance_colour(stance: Option<Stance>) -> Colour {
    match stance {
        Some(Stance::Complies) => Colour::WITHIN,
        Some(Stance::Deviates) => Colour::OVER,
        Some(Stance::Noted) => Colour::MUTED,
        _ => Colour::WARNING,
    }
}

/// "Usable storage: 2.4 PB (asked: at least 2 PB)."
pub fn figure(narrator: Narrator<'_>, clause: &Clause, answer: &Answer) -> Option<String> {
    let (words, evidence) = (narrator.words, clause.evidence?);
    let found = match &answer.figure {
        None => words.get("amount-unknown").to_owned(),
        Some(_) if evidence == Evidence::Price => crate::tables::bill_total(narrator),
        Some(figure) if figure.origin == Origin::Input(Basis::Assumed) => say!(
            words,
            "requirement-asked-assumed",
            asked = narrator.figure(figure)
        ),
        Some(figure) => narrator.figure(figure),
    };
    let name = evidence_name(words, evidence);
    let Some(limit) = clause.limit else {
        return Some(say!(words, "clause-figure", name = name, found = found));
    };
    let limit = narrator.amount(Amount::new(limit, evidence.unit()));
    let asked = match evidence.is_floor() {
        true => narrator.at_least(limit),
        false => say!(words, "requirement-at-most", amount = limit),
    };
    Some(say!(
        words,
        "clause-figure-asked",
        name = name,
        found = found,
        asked = asked
    ))
}

/// "Of 40 clauses: complies 36, partly 1 and not answered 3."
pub fn tally(words: Words, answers: &[Answer]) -> String {
    let each = (Stance::ALL.map(Some).into_iter().chain([None])).filter_map(|stance| {
        let count = answers.iter().filter(|own| own.stance == stance).count();
        (count > 0).then(|| {
            say!(
                words,
                "clause-counted",
                count = count,
                stance = stance.map_or("open", Stance::id)
            )
        })
    });
    say!(
        words,
        "clause-tally",
        count = answers.len(),
        list = words.list(&Vec::from_iter(each))
    )
}
