//! A part's main figures, with how far each can be trusted.

use super::{Field, Value, fields, layout};
use crate::Words;
use rackwright_catalog::{Basis, Catalog, Part};

#[derive(Debug, Clone, PartialEq)]
pub struct SheetRow {
    pub label: String,
    pub value: String,
    pub basis: Basis,
}

pub fn sheet(words: Words, part: &Part) -> Vec<SheetRow> {
    let row = |field: &Field| {
        let basis = field.record().map(|name| part.provenance.basis(name));
        let basis = basis.filter(|_| field.value != Value::Empty);
        let value = match field.value {
            // A rate of nothing is an ability that the GPU lacks.
            Value::Number(0.0) if field.unit(words) == "TFLOPS" => words.get("spec-no").to_owned(),
            Value::Number(number) if !field.unit(words).is_empty() => {
                field.about.scale.rounded(words, number)
            }
            _ => field.text(words, Catalog::bundled()),
        };
        SheetRow {
            label: full_label(words, field),
            value,
            basis: basis.unwrap_or(Basis::Unverified),
        }
    };
    let fields = fields(part);
    // A tower has no height in rack units.
    let applies = |field: &&Field| field.key != "height" || field.value != Value::Number(0.0);
    let main = fields
        .iter()
        .filter(|field| field.about.on_sheet)
        .filter(applies);
    main.map(row).collect()
}

/// For a list without the form's headings, in which a second bank's "Ports" would read like the first's.
pub(super) fn full_label(words: Words, field: &Field) -> String {
    let heading = match field.key.split_once('.') {
        Some(("uplinks", _)) => "part-uplinks",
        Some(("own_ports", _)) => "part-own-ports",
        Some(("standard" | "build", _)) => layout::STANDARD,
        _ => return field.label(words),
    };
    format!("{}: {}", words.get(heading), field.label(words))
}
