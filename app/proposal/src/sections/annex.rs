//! What the figures rest on.

use super::ROOM;
use crate::flow::Flow;
use crate::pieces::prose;
use rackwright_catalog::{Part, PartId};
use rackwright_engine::{Amount, Assumption};
use rackwright_present::{Column, Language, Narrator, Table, Words, parts, say};
use std::collections::BTreeSet;

/// Each part once, including those inside a system's price.
pub(crate) fn parts_in_use(narrator: Narrator<'_>) -> Vec<&Part> {
    let report = narrator.report;
    let fitted = report.server_groups().flat_map(|(group, server)| {
        [&group.part]
            .into_iter()
            .chain(server.build.parts().map(|(id, _)| id))
    });
    let bought = report
        .bill
        .lines
        .iter()
        .filter(|line| line.quantity > 0)
        .map(|line| &line.part);
    let mut seen: BTreeSet<&PartId> = BTreeSet::new();
    fitted
        .chain(bought)
        .filter(|id| seen.insert(id))
        .filter_map(|id| narrator.project.part(id))
        .collect()
}

fn applies(narrator: Narrator<'_>, assumption: Assumption) -> bool {
    use Assumption as A;
    let report = narrator.report;
    match assumption {
        A::UpsMargin | A::InverterEfficiency | A::DischargeDepth => report.power.ups.is_some(),
        A::SwitchPeak
        | A::Oversubscription
        | A::NumaPenalty
        | A::StrandedShare
        | A::EmbeddedManagerNodes
        | A::ServicesFromServers => !report.networks.is_empty(),
        A::LooseCable => !report.networks.is_empty() && !report.racks.loose.is_empty(),
        A::DenseFanShare => report.racks.count() > 0,
        _ => true,
    }
}

fn assumptions(narrator: Narrator<'_>, assumptions: &[Assumption]) -> Table {
    let words = narrator.words;
    let mut table = Table::new([
        Column::left(words.get("proposal-assumption")),
        Column::right(words.get("proposal-value")),
    ]);
    for &assumption in assumptions {
        let amount = Amount {
            value: narrator.project.assumptions.get(assumption),
            ..assumption.usual()
        };
        let mut value = narrator.amount(amount);
        if amount != assumption.usual() {
            value = say!(
                words,
                "proposal-changed",
                value = value,
                usual = narrator.amount(assumption.usual())
            );
        }
        table.row([words.get(&format!("figure-{}", assumption.label())), &value]);
    }
    table
}

/// "Board power" as "board power". "ECC" and "PCIe" stay as they are.
pub(super) fn inside_sentence(words: Words, label: &str) -> String {
    let mut letters = label.chars();
    let (first, rest) = (letters.next(), letters.as_str());
    // A later capital, as in "Ultra Ethernet", marks a name; one in capitals throughout is only an acronym.
    let is_name = rest.split(' ').skip(1).any(|word| {
        word.starts_with(char::is_uppercase) && word.chars().nth(1).is_some_and(char::is_lowercase)
    });
    match (words.language(), first) {
        (language, Some(first))
            if language != Language::German && rest.starts_with(char::is_lowercase) && !is_name =>
        {
            first.to_lowercase().chain(letters).collect()
        }
        _ => label.to_owned(),
    }
}

/// Parts with the same doubts share a row.
fn doubts(narrator: Narrator<'_>) -> Table {
    let words = narrator.words;
    let fields = |part: &Part, names: &[String]| {
        let name = |field: &String| match field.as_str() {
            "all" => words.get("proposal-all-figures"),
            field => (words.find(&format!("proposal-field-{}", field.replace('_', "-"))))
                .unwrap_or_else(|| parts::field_name(words, field)),
        };
        let mut seen = BTreeSet::new();
        let names = names
            .iter()
            .filter(|field| *field != "price" && !part.provenance.entered.contains(field))
            .map(name)
            .filter(|name| seen.insert(*name));
        names
            .map(|name| inside_sentence(words, name))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let mut rows: Vec<(Vec<String>, [String; 2])> = Vec::new();
    for part in parts_in_use(narrator) {
        let doubts = [
            fields(part, &part.provenance.unverified),
            fields(part, &part.provenance.assumed),
        ];
        match rows.iter_mut().find(|(_, other)| *other == doubts) {
            Some((names, _)) => names.push(parts::name(words, part).to_owned()),
            None if doubts.iter().all(String::is_empty) => {}
            None => rows.push((vec![parts::name(words, part).to_owned()], doubts)),
        }
    }
    let mut table =
        Table::new(["column-part", "proposal-doubt"].map(|key| Column::left(words.get(key))));
    for (names, doubts) in rows {
        let kinds = ["proposal-unverified", "proposal-assumed"]
            .into_iter()
            .zip(&doubts);
        let sentences = kinds
            .map(|(key, fields)| (!fields.is_empty()).then(|| say!(words, key, fields = fields)));
        table.row([names.join("\n"), prose(sentences)]);
    }
    table
}

/// A proposal without this section still names the parts that have such figures.
pub(super) fn doubts_in_small_print(flow: &mut Flow, narrator: Narrator<'_>) {
    let (words, doubts) = (narrator.words, doubts(narrator));
    let cells = doubts.rows.iter().filter_map(|row| row.cells.first());
    let names: Vec<&str> = cells.flat_map(|names| names.lines()).collect();
    if !names.is_empty() {
        flow.note(&say!(
            words,
            "proposal-to-confirm",
            list = words.list(&names)
        ));
    }
}

pub(super) fn write(flow: &mut Flow, narrator: Narrator<'_>) {
    let words = narrator.words;
    flow.section(words.get("proposal-assumptions"), ROOM);

    let all: Vec<Assumption> = Assumption::ALL
        .iter()
        .copied()
        .filter(|one| applies(narrator, *one))
        .collect();
    flow.lead(words.get("proposal-assumptions-lead"));
    flow.space(12.0);
    flow.hold();
    let (left, right) = all.split_at(all.len().div_ceil(2));
    flow.beside(
        0.5,
        |flow| flow.table(&assumptions(narrator, left)),
        |flow| flow.table(&assumptions(narrator, right)),
    );
    let doubts = doubts(narrator);
    if !doubts.rows.is_empty() {
        flow.heading(words.get("proposal-doubts"));
        flow.paragraph("doubts", words.get("proposal-doubts-lead"));
        flow.space(6.0);
        flow.hold();
        flow.table(&doubts);
    }
}
