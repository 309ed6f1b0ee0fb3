//! The rows that would be imported, and those that would be left out.

use super::{PricesDialog, sentence};
use crate::theme::{Look, text};
use crate::widgets::{self, Button, Field};
use egui::Ui;
use rackwright_catalog::PartId;
use rackwright_engine::Project;
use rackwright_files::{Amount, ColumnRole, PriceRow, RowOutcome};
use rackwright_present::{Colour, Column, Table, Words, parts, say};

/// More rows than this are counted and not listed.
const LISTED: usize = 200;

fn is_priced(row: &&PriceRow) -> bool {
    matches!(row.outcome, RowOutcome::Priced { .. })
}

impl PricesDialog {
    pub(super) fn preview(&mut self, ui: &mut Ui, project: &Project, costs_visible: bool) {
        let (words, matched) = (ui.words(), self.prices.priced().count());
        let left_out = self.prices.rows.len() - matched;
        let tabs = [
            (false, say!(words, "import-matched", count = matched)),
            (true, say!(words, "import-left-out", count = left_out)),
        ];
        let showing = left_out > 0 && (self.showing_left_out || matched == 0);
        let tabs = tabs.into_iter().take(if left_out > 0 { 2 } else { 1 });
        self.showing_left_out = widgets::tabs(ui, &showing, tabs).unwrap_or(self.showing_left_out);
        let count = if showing {
            self.left_out(ui, words);
            left_out
        } else {
            widgets::table(ui, &self.matched(words, project, costs_visible));
            matched
        };
        if !self.mapping.assigned.is_empty()
            && Button::link(words.get("import-unassign"))
                .show(ui)
                .clicked()
        {
            self.mapping.assigned.clear();
        }
        if count > LISTED {
            widgets::label(
                ui,
                say!(words, "import-more-rows", count = count - LISTED),
                text::CAPTION,
            );
        }
    }

    fn name(&self, words: Words, id: &PartId) -> String {
        let name = |part| parts::name(words, part).to_owned();
        self.parts.get(id).map_or_else(|| id.to_string(), name)
    }

    /// Parts of the design come first.
    fn matched(&self, words: Words, project: &Project, costs_visible: bool) -> Table {
        let currency = &project.pricing.currency;
        let has_costs = costs_visible && self.mapping.columns.contains_key(&ColumnRole::Cost);
        let left = ["import-row", "import-in-list", "import-column-part"]
            .map(|key| Column::left(words.get(key)));
        let right = ["import-price-now", "import-price-new", "import-column-cost"]
            .map(|key| Column::right(words.get(key)));
        let shown = if has_costs { 6 } else { 5 };
        let mut table = Table::new(left.into_iter().chain(right).take(shown));
        let written = |amount: &Option<Amount>| {
            amount.as_ref().map_or(String::new(), |amount| {
                match self.prices.money(amount, currency) {
                    Some(money) => {
                        words.money(currency.round(currency.convert(money)), &currency.code)
                    }
                    None => {
                        words.money(amount.value, amount.currency.as_deref().unwrap_or_default())
                    }
                }
            })
        };
        for is_billed in [true, false] {
            let mut is_first = true;
            for row in self.prices.rows.iter().filter(is_priced) {
                let RowOutcome::Priced { part, price, cost } = &row.outcome else {
                    continue;
                };
                if self.billed.contains(part) != is_billed || table.rows.len() >= LISTED {
                    continue;
                }
                if std::mem::take(&mut is_first) && !is_billed && !self.billed.is_empty() {
                    table.section(words.get("import-not-billed"));
                }
                let now = self
                    .parts
                    .get(part)
                    .and_then(|part| project.pricing.list_price(part));
                let now = now.map_or("–".to_owned(), |now| {
                    words.money(now.amount, &currency.code)
                });
                let cells = [
                    row.row.to_string(),
                    row.text.clone(),
                    self.name(words, part),
                    now,
                    written(price),
                    written(cost),
                ];
                table
                    .row(cells.into_iter().take(shown))
                    .colour(0, Colour::MUTED)
                    .colour(3, Colour::MUTED);
            }
        }
        table
    }

    fn left_out(&mut self, ui: &mut Ui, words: Words) {
        let mut assigned = None;
        for row in self
            .prices
            .rows
            .iter()
            .filter(|row| !is_priced(row))
            .take(LISTED)
        {
            let label = say!(
                words,
                "import-row-text",
                row = row.row.to_string(),
                part = &row.text
            );
            match &row.outcome {
                RowOutcome::Unmatched(candidates) => {
                    let others = self.billed.iter().filter(|id| !candidates.contains(id));
                    let options = candidates
                        .iter()
                        .chain(others)
                        .map(|id| (Some(id), self.name(words, id)));
                    let hint = if candidates.is_empty() {
                        "import-no-match"
                    } else {
                        "import-several-match"
                    };
                    let field = Field::new(&label).width(320.0).placeholder(words.get(hint));
                    let has_options = !candidates.is_empty() || !self.billed.is_empty();
                    let chosen = ui
                        .add_enabled_ui(has_options, |ui| field.choice(ui, &None, options))
                        .inner;
                    assigned =
                        assigned.or(chosen.flatten().map(|id| (row.text.clone(), id.clone())));
                }
                RowOutcome::Unpriced => {
                    drop(widgets::FigureRow::new(&label, words.get("import-unpriced")).show(ui))
                }
                RowOutcome::Faulty(remark) => {
                    widgets::label(
                        ui,
                        sentence(&remark.describe(words)),
                        text::BODY.colour(Colour::ERROR),
                    );
                }
                RowOutcome::AmbiguousNumber(remark) | RowOutcome::AmbiguousCurrency(remark) => {
                    widgets::label(ui, sentence(&remark.describe(words)), text::LABEL);
                }
                RowOutcome::Priced { .. } => {}
            }
        }
        self.mapping.assigned.extend(assigned);
    }
}
