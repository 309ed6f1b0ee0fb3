//! A part's main figures, with how far each can be trusted.

use super::{Field, Value, fields, layout};
use crate::Words;
use rackwright_catalog::{Basis, Catalog, GpuLink, Part, Spec};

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
            Value::Number(_)
                if field.key == "supplies.count"
                    && let Spec::Chassis(chassis) = &part.spec =>
            {
                let (count, needed) = (chassis.supplies.count, chassis.supplies.needed);
                match count.saturating_sub(needed) {
                    0 => words.count(count),
                    spare => format!("{needed}+{spare}"),
                }
            }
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
    let is_superchip = super::chip_link(words, part).is_some();
    let has_no_peers = matches!(&part.spec, Spec::Gpu(gpu) if gpu.link == GpuLink::None);
    let speaks_of_pcie = |field: &Field| match field.key.as_str() {
        "pcie_generation" | "peer_to_peer" => true,
        key => key == "link" && has_no_peers,
    };
    let main = fields
        .iter()
        .filter(|field| field.about.on_sheet)
        .filter(|field| !(is_superchip && speaks_of_pcie(field)))
        .filter(applies);
    let chip_link = super::chip_link(words, part).map(|link| SheetRow {
        label: words.get("row-gpu-pcie").to_owned(),
        value: link.to_owned(),
        basis: part.provenance.basis("form"),
    });
    main.map(row).chain(chip_link).collect()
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
