//! The rows that would be imported, and those that would be left out.

use super::{PricesDialog, sentence};
use crate::importing::warn;
use crate::library::{LibraryCommand, menu_under};
use crate::theme::{Look, text};
use crate::widgets::{self, Button};
use egui::Ui;
use rackwright_catalog::PartId;
use rackwright_catalog::units::Ratio;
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
        let (words, matched) = (ui.words(), self.reading.prices.priced().count());
        let left_out = self.reading.prices.rows.len() - matched;
        self.consequences(ui, project);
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

    /// What the import does to the total, and how many prices are in doubt.
    fn consequences(&self, ui: &mut Ui, project: &Project) {
        let (words, prices, code) = (
            ui.words(),
            &self.reading.prices,
            &project.pricing.currency.code,
        );
        if let Some([old, new]) = self.reading.totals.filter(|[old, new]| old != new) {
            let change = format!(
                "{}{}",
                if new < old { "−" } else { "+" },
                words.money((new - old).abs(), code)
            );
            let [old, new] = [old, new].map(|total| words.money(total, code));
            widgets::label(
                ui,
                say!(
                    words,
                    "import-total-change",
                    old = old,
                    new = new,
                    change = change
                ),
                text::HEADING,
            );
        }
        let doubted = (prices.rows.iter().filter(is_priced))
            .filter(|row| prices.doubt(row, project, &self.parts).is_some());
        if let count @ 1.. = doubted.count() {
            warn(ui, &say!(words, "import-doubted", count = count));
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
        let right = [
            "import-price-now",
            "import-price-new",
            "import-change",
            "import-column-cost",
        ]
        .map(|key| Column::right(words.get(key)));
        let shown = if has_costs { 7 } else { 6 };
        let mut table = Table::new(left.into_iter().chain(right).take(shown));
        let written = |amount: &Option<Amount>| {
            amount.as_ref().map_or(String::new(), |amount| {
                match self.reading.prices.money(amount, currency) {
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
            for row in self.reading.prices.rows.iter().filter(is_priced) {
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
                    .and_then(|part| project.pricing.price_of(part, row.length));
                let now = now.map_or("–".to_owned(), |now| {
                    words.money(now.amount, &currency.code)
                });
                let prices = &self.reading.prices;
                let change = prices.change(row, project, &self.parts).map(|times| {
                    format!(
                        "{}{}",
                        if times < 1.0 { "−" } else { "+" },
                        words.percent(Ratio((times - 1.0).abs()))
                    )
                });
                let is_doubted = prices.doubt(row, project, &self.parts).is_some();
                let name = self.name(words, part);
                let cells = [
                    row.row.to_string(),
                    row.text.clone(),
                    row.length.map_or(name.clone(), |length| {
                        format!("{name}, {}", words.length(length))
                    }),
                    now,
                    written(price),
                    change.unwrap_or_default(),
                    written(cost),
                ];
                table
                    .row(cells.into_iter().take(shown))
                    .colour(0, Colour::MUTED)
                    .colour(3, Colour::MUTED)
                    .colour(
                        5,
                        if is_doubted {
                            Colour::ERROR
                        } else {
                            Colour::MUTED
                        },
                    );
            }
        }
        table
    }

    fn left_out(&mut self, ui: &mut Ui, words: Words) {
        let mut rows = Vec::from_iter(
            self.reading
                .prices
                .rows
                .iter()
                .filter(|row| !is_priced(row)),
        );
        // In a long list, those that one click settles come first.
        rows.sort_by_key(
            |row| matches!(&row.outcome, RowOutcome::Unmatched(likely) if likely.is_empty()),
        );
        let (mut assigned, mut wish) = (None, None);
        for row in rows.into_iter().take(LISTED) {
            let label = say!(
                words,
                "import-row-text",
                row = row.row.to_string(),
                part = &row.text
            );
            let label = if row.description.is_empty() {
                label
            } else {
                format!("{label} · {}", row.description)
            };
            match (&row.outcome, &row.remark) {
                (RowOutcome::Unmatched(likely), remark) => {
                    let said = remark
                        .as_ref()
                        .map(|remark| sentence(&remark.describe(words)));
                    widgets::label(ui, said.as_ref().unwrap_or(&label), text::BODY);
                    ui.push_id(row.row, |ui| {
                        ui.horizontal_wrapped(|ui| {
                            let chosen = self.choice_of_part(ui, words, likely);
                            assigned = assigned
                                .take()
                                .or(chosen.map(|part| (row.text.clone(), part)));
                            wish = wish.take().or(own_part(ui, words, row));
                        })
                    });
                }
                (RowOutcome::Unpriced, None) => {
                    drop(widgets::FigureRow::new(&label, words.get("import-unpriced")).show(ui))
                }
                (RowOutcome::Faulty(remark), _) => {
                    widgets::label(
                        ui,
                        sentence(&remark.describe(words)),
                        text::BODY.colour(Colour::ERROR),
                    );
                }
                (
                    RowOutcome::AmbiguousNumber(remark) | RowOutcome::AmbiguousCurrency(remark),
                    _,
                )
                | (_, Some(remark)) => {
                    widgets::label(ui, sentence(&remark.describe(words)), text::LABEL);
                }
                (RowOutcome::Priced { .. }, None) => {}
            }
            widgets::divider(ui);
        }
        self.mapping.assigned.extend(assigned);
        self.wish = wish;
    }

    /// A button for each likely part, and a menu of those that the design buys.
    fn choice_of_part(&self, ui: &mut Ui, words: Words, likely: &[PartId]) -> Option<PartId> {
        let mut chosen = None;
        for part in likely {
            let label = say!(words, "import-is-part", part = self.name(words, part));
            chosen = Button::secondary(&label)
                .show(ui)
                .clicked()
                .then_some(part)
                .or(chosen);
        }
        if !self.billed.is_empty() {
            menu_under(&Button::link(words.get("import-no-match")).show(ui), |ui| {
                egui::ScrollArea::vertical()
                    .max_height(320.0)
                    .show(ui, |ui| {
                        for part in &self.billed {
                            chosen = widgets::MenuItem::new(&self.name(words, part))
                                .show(ui)
                                .clicked()
                                .then_some(part)
                                .or(chosen);
                        }
                    });
            });
        }
        chosen.cloned()
    }
}

/// The row's kind of part comes first in the menu.
fn own_part(ui: &mut Ui, words: Words, row: &PriceRow) -> Option<LibraryCommand> {
    let (mut kinds, mut chosen) = (parts::KINDS, None);
    kinds.sort_by_key(|kind| Some(*kind) != row.kind);
    menu_under(&Button::link(words.get("import-own-part")).show(ui), |ui| {
        for kind in kinds {
            chosen = widgets::MenuItem::new(parts::kind_name(words, kind))
                .show(ui)
                .clicked()
                .then_some(kind)
                .or(chosen);
        }
    });
    let (code, name) = match row.description.as_str() {
        "" => (String::new(), row.text.clone()),
        description => (row.text.clone(), description.to_owned()),
    };
    Some(LibraryCommand::Listed {
        kind: chosen?,
        name,
        code,
    })
}
