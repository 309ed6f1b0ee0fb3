//! The client's work in their own words, and what is assumed of it.

use crate::performance::work_name;
use crate::week::hours_name;
use crate::{Column, Table, Words, say};
use rackwright_engine::{Input, UsageKind, Work};

pub fn usage_name(words: Words, kind: UsageKind) -> &'static str {
    words.get(&format!("usage-{}", kind.id()))
}

/// "Model: Qwen3 14B", for each thing that the input stands for.
pub fn input_lines(words: Words, work: &Work, input: Input) -> Vec<String> {
    let rows = work.describe(input).into_iter();
    rows.map(|(name, value)| {
        say!(
            words,
            "assumed-input",
            name = words.phrase(&name),
            value = words.phrase(&value)
        )
    })
    .collect()
}

/// All that is assumed of one workload. `None` if nothing is.
pub fn assumed_of(words: Words, work: &Work) -> Option<String> {
    let inputs = work.assumptions().into_iter();
    let lines: Vec<String> = inputs
        .flat_map(|input| input_lines(words, work, input))
        .collect();
    (!lines.is_empty()).then(|| {
        say!(
            words,
            "assumed-of",
            workload = work_name(words, work),
            inputs = lines.join("; ")
        )
    })
}

/// What was understood of a table of work.
pub fn work_table(words: Words, all: &[Work]) -> Table {
    let headings = ["brief-work", "work-column-amount", "job-model", "job-hours"];
    let mut table = Table::new(headings.map(|key| Column::left(words.get(key))));
    for work in all {
        let marked = |input: Input, text: String| match work.assumed.contains(&input) {
            true => say!(words, "requirement-asked-assumed", asked = text),
            false => text,
        };
        let asked = work
            .usage_kind()
            .into_iter()
            .flat_map(UsageKind::questions)
            .map(Input::Dial);
        let asked = asked.map(|input| marked(input, input_lines(words, work, input).concat()));
        let model = work
            .describe(Input::Model)
            .pop()
            .map(|(_, model)| marked(Input::Model, words.phrase(&model)));
        table.row([
            match (work.name.is_empty(), work.usage_kind()) {
                (true, Some(kind)) => usage_name(words, kind).to_owned(),
                _ => work_name(words, work),
            },
            asked.collect::<Vec<_>>().join("; "),
            model.unwrap_or_else(|| "–".to_owned()),
            marked(Input::Hours, hours_name(words, work.hours())),
        ]);
    }
    table
}
