//! A price list: its columns, the questions that it leaves open, and what it would change.

mod preview;

use super::{Accepted, Step, body, body_height, buttons, warn};
use crate::theme::{Look, text};
use crate::views::Tab;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_catalog::{Catalog, PartId};
use rackwright_engine::{Currency, Private, Project};
use rackwright_files::{
    CURRENCIES, ColumnRole, DecimalMark, Mapping, PriceList, Prices, RowOutcome,
};
use rackwright_present::{Severity, Words, say};
use std::collections::BTreeSet;

pub(super) struct PricesDialog {
    list: PriceList,
    parts: Catalog,
    /// The parts that the current option buys.
    billed: BTreeSet<PartId>,
    mapping: Mapping,
    prices: Prices,
    /// Whether the list has needed the user's word on numbers, who may then change it.
    asked_for_mark: bool,
    showing_left_out: bool,
}

impl PricesDialog {
    pub fn new(list: PriceList, project: &Project, parts: Catalog) -> Self {
        let mapping = list.mapping(None, &parts);
        Self {
            prices: list.read(&mapping, &parts, &project.pricing.currency),
            billed: project
                .report()
                .bill
                .lines
                .iter()
                .map(|line| line.part.clone())
                .collect(),
            list,
            parts,
            mapping,
            asked_for_mark: false,
            showing_left_out: false,
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        project: &Project,
        private: &Private,
        costs_visible: bool,
    ) -> Step {
        let (words, currency, before) =
            (ui.words(), &project.pricing.currency, self.mapping.clone());
        let mut is_settled = false;
        body(ui, |ui| {
            // An answer changes what is listed, and must not move the next question from under the pointer.
            ui.set_min_height(body_height(ui).min(480.0));
            self.columns(ui, words, currency, costs_visible);
            is_settled = self.questions(ui, words, currency);
            if self.mapping.missing().is_none() {
                self.preview(ui, project, costs_visible);
            }
        });
        if self.mapping != before {
            self.prices = self.list.read(&self.mapping, &self.parts, currency);
            ui.ctx().request_repaint();
        }
        let count = self.prices.priced().count();
        let accept = say!(words, "import-prices-accept", count = count);
        buttons(ui, &accept, is_settled && count > 0, || {
            let (edit, private) = self.prices.applied(project, private)?;
            Some(Accepted {
                edit,
                private: Some(private),
                tab: Tab::Price,
                workload: None,
                message: say!(words, "import-prices-done", count = count),
            })
        })
    }

    fn columns(&mut self, ui: &mut Ui, words: Words, currency: &Currency, costs_visible: bool) {
        if self.list.sheets().count() > 1 {
            let field = Field::new(words.get("import-sheet")).width(300.0);
            if let Some(sheet) =
                field.choice(ui, &self.mapping.sheet, self.list.sheets().enumerate())
            {
                self.mapping = self.list.mapping(Some(sheet), &self.parts);
                self.asked_for_mark = false;
            }
        }
        let (headings, mapping) = (self.list.headings(self.mapping.sheet), &mut self.mapping);
        ui.columns(ColumnRole::ALL.len(), |columns| {
            for (ui, role) in columns.iter_mut().zip(ColumnRole::ALL) {
                let field =
                    Field::new(words.get(&format!("import-column-{}", role.id()))).stacked();
                // Under any other role, a column of costs would show on the client's screen.
                let may_show = costs_visible || role == ColumnRole::Cost;
                let offered = headings
                    .iter()
                    .enumerate()
                    .filter(|(_, heading)| may_show || !heading.is_private);
                let offered =
                    offered.map(|(column, heading)| (Source::Column(column), heading.name()));
                let column = mapping.columns.get(&role).copied().map(Source::Column);
                let (mut options, mut current) = (
                    vec![(Source::None, words.get("import-no-column").to_owned())],
                    column,
                );
                if role == ColumnRole::Currency {
                    options[0].1 = say!(words, "import-currency-stated", code = &currency.code);
                    let code = CURRENCIES
                        .into_iter()
                        .find(|code| mapping.currency.as_deref() == Some(code));
                    current = current.or(code.map(Source::Code));
                }
                options.extend(offered);
                if role == ColumnRole::Currency {
                    options.extend(CURRENCIES.map(|code| (Source::Code(code), code.to_owned())));
                }
                match field.choice(ui, &current.unwrap_or(Source::None), options) {
                    Some(Source::Column(column)) => mapping.set_column(role, Some(column)),
                    Some(Source::Code(code)) => {
                        mapping.set_column(role, None);
                        mapping.currency = Some(code.to_owned());
                    }
                    Some(Source::None) => {
                        mapping.set_column(role, None);
                        mapping.currency.take_if(|_| role == ColumnRole::Currency);
                    }
                    None => {}
                }
            }
        });
        if !costs_visible && self.mapping.columns.contains_key(&ColumnRole::Cost) {
            widgets::label(ui, words.get("import-costs-hidden"), text::CAPTION);
        }
    }

    /// Returns whether all are answered.
    fn questions(&mut self, ui: &mut Ui, words: Words, currency: &Currency) -> bool {
        if let Some(role) = self.mapping.missing() {
            warn(
                ui,
                words.get(if role == ColumnRole::Part {
                    "import-choose-part"
                } else {
                    "import-choose-price"
                }),
            );
            return false;
        }
        let is_open = |role| {
            !self.mapping.columns.contains_key(&role)
                && self.list.rivals(self.mapping.sheet, role).len() > 1
        };
        if is_open(ColumnRole::Price) || is_open(ColumnRole::Cost) {
            widgets::label(ui, words.get("import-rival-columns"), text::CAPTION);
        }
        let (mut number, mut sign) = (None, None);
        for row in &self.prices.rows {
            match &row.outcome {
                RowOutcome::AmbiguousNumber(remark) => number = number.or(Some(remark)),
                RowOutcome::AmbiguousCurrency(remark) => sign = sign.or(Some(remark)),
                _ => {}
            }
        }
        self.asked_for_mark |= number.is_some();
        if self.asked_for_mark {
            let severity = if number.is_some() {
                Severity::Warning
            } else {
                Severity::Advice
            };
            widgets::notice(ui, severity, words.get("import-which-mark"), |ui| {
                if let Some(remark) = number {
                    widgets::label(ui, sentence(&remark.describe(words)), text::BODY);
                }
                let marks = [
                    (DecimalMark::Point, "import-mark-point"),
                    (DecimalMark::Comma, "import-mark-comma"),
                ];
                let marks = marks.map(|(mark, key)| (Some(mark), words.get(key)));
                let mark = &mut self.mapping.decimal_mark;
                *mark = widgets::chips(ui, mark, marks).unwrap_or(*mark);
            });
        }
        let (cause, codes) = match sign {
            Some(remark) => (
                sentence(&remark.describe(words)),
                BTreeSet::from([currency.code.as_str(), Currency::DOLLAR]),
            ),
            None => (
                words.get("import-some-unstated").to_owned(),
                self.prices.doubtful_currencies(currency),
            ),
        };
        if !codes.is_empty() {
            widgets::notice(
                ui,
                Severity::Warning,
                words.get("import-which-currency"),
                |ui| {
                    widgets::label(ui, cause, text::BODY);
                    let chosen =
                        widgets::chips(ui, &None, codes.iter().map(|&code| (Some(code), code)));
                    if let Some(code) = chosen.flatten() {
                        self.mapping.currency = Some(code.to_owned());
                    }
                },
            );
        }
        let mut has_rates = true;
        for code in self.prices.foreign_currencies(currency) {
            let rate = self.mapping.rates.get(code).copied();
            has_rates &= rate.is_some();
            let severity = if rate.is_some() {
                Severity::Advice
            } else {
                Severity::Warning
            };
            widgets::notice(
                ui,
                severity,
                &say!(
                    words,
                    "import-which-rate",
                    code = code,
                    own = &currency.code
                ),
                |ui| {
                    let label = say!(words, "import-rate", code = code);
                    let field = Field::new(&label)
                        .unit(&currency.code)
                        .placeholder(&currency.code)
                        .width(160.0)
                        .range(1e-7..=1e7);
                    match field.optional_decimal(ui, rate) {
                        Some(Some(rate)) => drop(self.mapping.rates.insert(code.to_owned(), rate)),
                        Some(None) => drop(self.mapping.rates.remove(code)),
                        None => {}
                    }
                },
            );
        }
        number.is_none() && codes.is_empty() && has_rates
    }
}

/// Where a role's values come from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    None,
    Column(usize),
    Code(&'static str),
}

/// A remark about a row is a clause, which also stands inside the command line's errors.
fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}
