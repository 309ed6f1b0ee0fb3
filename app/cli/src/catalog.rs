//! `catalog`: the bundled parts and models, by id.

use crate::Outcome;
use crate::terminal::Text;
use rackwright_catalog::{Catalog, Part, PartKind, PriceBasis};
use rackwright_engine::Project;
use rackwright_predict::bundled_models;
use rackwright_present::{Column, Narrator, Table, Words};
use serde_json::{Value, json};

fn kind(part: &Part) -> &'static str {
    match part.kind() {
        PartKind::Chassis => "server",
        PartKind::Gpu => "gpu",
        PartKind::Cpu => "cpu",
        PartKind::Dimm => "memory",
        PartKind::Nic => "nic",
        PartKind::Drive => "drive",
        PartKind::Switch => "switch",
        PartKind::Cable => "cable",
        PartKind::Rack => "rack",
        PartKind::Pdu => "pdu",
        PartKind::Ups => "ups",
        PartKind::CoolantUnit => "coolant-unit",
    }
}

fn basis(part: &Part) -> Option<&'static str> {
    part.price.map(|price| match price.basis {
        PriceBasis::Indicative => "indicative",
        PriceBasis::Assumed => "assumed",
        PriceBasis::Quoted => "quoted",
    })
}

pub(crate) fn run(json: bool, words: Words) -> Outcome {
    let mut parts: Vec<&Part> = Catalog::bundled().iter().collect();
    parts.sort_by_key(|part| part.kind());
    if json {
        format!("{:#}\n", data(&parts))
    } else {
        listing(&parts, words)
    }
    .into()
}

fn data(parts: &[&Part]) -> Value {
    let parts = parts.iter().map(|part| {
        // A spec serialises as one entry, named for its kind.
        let spec = json!(part.spec)
            .as_object()
            .and_then(|spec| spec.values().next().cloned());
        json!({
            "id": part.id.as_str(),
            "kind": kind(part),
            "vendor": part.vendor,
            "name": part.name,
            "price_usd": part.price.map(|price| price.usd.to_string()),
            "price_basis": basis(part),
            "spec": spec,
            "provenance": part.provenance,
        })
    });
    let models = bundled_models()
        .iter()
        .map(|model| json!({ "id": model.id, "kind": "model", "name": model.name, "spec": model }));
    parts.chain(models).collect()
}

fn listing(parts: &[&Part], words: Words) -> String {
    let project = Project::default();
    let report = project.report();
    let narrator = Narrator::new(words, &project, &report);
    let mut table = Table::new([
        Column::left(words.get("cli-id")),
        Column::left(words.get("cli-name")),
        Column::right(words.get("checks-price")),
        Column::left(""),
    ]);
    for like in parts.chunk_by(|one, other| one.kind() == other.kind()) {
        for (index, part) in like.iter().enumerate() {
            if index == 0 {
                table.section(words.get(&format!("cli-kind-{}", kind(part))));
            }
            table.row([
                part.id.to_string(),
                narrator.part_name(&part.id),
                part.price
                    .map(|price| words.money_whole(price.usd, rackwright_engine::Currency::DOLLAR))
                    .unwrap_or_default(),
                words
                    .get(&format!("csv-{}", basis(part).unwrap_or("unpriced")))
                    .to_owned(),
            ]);
        }
    }
    table.section(words.get("cli-kind-model"));
    for model in bundled_models() {
        table.row([&model.id, &model.name]);
    }
    let mut text = Text::default();
    text.table(&table);
    text.finish()
}
