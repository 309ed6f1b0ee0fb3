//! How two versions of a part differ, and what taking the newer does to a design.

use super::sheet::full_label;
use super::{Field, fields, kind_name};
use crate::budgets::{Tile, tiles};
use crate::{Column, Narrator, Status, Table, Words};
use rackwright_catalog::{Catalog, Part};

#[derive(Debug, Clone, PartialEq)]
pub struct Difference {
    pub label: String,
    pub old: String,
    pub new: String,
}

/// Field by field. It is empty only for equal parts. `parts` names the parts that they refer to.
pub fn differences(words: Words, old: &Part, new: &Part, parts: &Catalog) -> Vec<Difference> {
    let row = |key: &str, [old, new]: [String; 2]| Difference {
        label: words.get(key).to_owned(),
        old,
        new,
    };
    if old.kind() != new.kind() {
        let kinds = [old, new].map(|part| kind_name(words, part.kind()).to_owned());
        return vec![row("part-kind", kinds)];
    }
    let (before, after) = (fields(old), fields(new));
    let find = |fields: &[Field], key: &str| fields.iter().find(|field| field.key == key).cloned();
    let gone = (before.iter()).filter(|field| find(&after, &field.key).is_none());
    let mut rows = Vec::new();
    for field in after.iter().chain(gone) {
        let sides = [&before, &after].map(|side| find(side, &field.key));
        let [one, other] = (sides.each_ref()).map(|side| side.as_ref().map(|side| &side.value));
        // A list's spare place has no value, whether it is there or not.
        let empty = Some(&super::Value::Empty);
        if one.or(empty) != other.or(empty) {
            let [old, new] =
                sides.map(|side| side.map_or_else(|| "–".into(), |side| side.text(words, parts)));
            let label = full_label(words, field);
            rows.push(Difference { label, old, new });
        }
    }
    if old.provenance.sources != new.provenance.sources {
        let only_in = |one: &Part, other: &Part| {
            let mut sources = one.provenance.sources.clone();
            sources.retain(|source| !other.provenance.sources.contains(source));
            match sources.is_empty() {
                true => "–".to_owned(),
                false => sources.join("\n"),
            }
        };
        rows.push(row(
            "library-sources",
            [only_in(old, new), only_in(new, old)],
        ));
    }
    if rows.is_empty() && old != new {
        let revised = ["–", words.get("library-revised")].map(str::to_owned);
        rows.push(row("library-notes-on-trust", revised));
    }
    rows
}

/// Each budget before and after a change. A status that is not "within" is said as well as coloured.
pub fn effect(before: Narrator<'_>, after: Narrator<'_>) -> Table {
    let words = after.words;
    let mut table = Table::new([
        Column::left(""),
        Column::right(words.get("library-now")),
        Column::right(words.get("library-after")),
    ]);
    let text = |tile: &Tile| match tile.status {
        Status::Tight | Status::Over => {
            format!("{} · {}", tile.headline, words.get(tile.status.key()))
        }
        _ => tile.headline.clone(),
    };
    for (old, new) in tiles(before).iter().zip(&tiles(after)) {
        let cells = [old.name.to_owned(), text(old), text(new)];
        let row = match text(old) == text(new) {
            true => table.row(cells),
            false => table.emphasis(cells),
        };
        for (column, tile) in [(1, old), (2, new)] {
            if matches!(tile.status, Status::Tight | Status::Over) {
                row.colour(column, tile.status.colour());
            }
        }
    }
    table
}
