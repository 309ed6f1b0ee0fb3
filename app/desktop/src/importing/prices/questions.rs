//! The choice of columns, and the questions that a list leaves open.

use super::{PricesDialog, sentence};
use crate::importing::warn;
use crate::theme::text;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_engine::Currency;
use rackwright_files::{CURRENCIES, ColumnRole, DecimalMark, Question, RowOutcome, Topic};
use rackwright_present::{Severity, Words, say};
use std::collections::BTreeSet;

/// Where a role's values come from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    None,
    Column(usize),
    Code(&'static str),
}

impl PricesDialog {
    /// A column without a heading shows its first cell, unless that could put a cost on the client's screen.
    fn column_name(&self, column: usize, costs_visible: bool) -> String {
        let heading = self.list.headings(self.mapping.sheet).get(column);
        let name = heading.map(|heading| heading.name()).unwrap_or_default();
        match heading.is_some_and(|heading| heading.title.is_empty()) && costs_visible {
            true => format!("{name} · {}", self.list.sample(self.mapping.sheet, column)),
            false => name,
        }
    }

    pub(super) fn columns(
        &mut self,
        ui: &mut Ui,
        words: Words,
        currency: &Currency,
        costs_visible: bool,
    ) {
        if self.list.sheets().count() > 1 {
            let field = Field::new(words.get("import-sheet")).width(300.0);
            if let Some(sheet) =
                field.choice(ui, &self.mapping.sheet, self.list.sheets().enumerate())
            {
                self.start_afresh(sheet);
            }
        }
        let headings = self.list.headings(self.mapping.sheet);
        let names = Vec::from_iter(
            (0..headings.len()).map(|column| self.column_name(column, costs_visible)),
        );
        let mapping = &mut self.mapping;
        let has_two_currencies = mapping.columns.contains_key(&ColumnRole::CostCurrency);
        ui.columns(
            ColumnRole::ALL.len() + usize::from(has_two_currencies),
            |columns| {
                for (ui, role) in columns.iter_mut().zip(ColumnRole::EVERY) {
                    let field =
                        Field::new(words.get(&format!("import-column-{}", role.id()))).stacked();
                    // Under any other role, a column of costs would show on the client's screen.
                    let may_show = costs_visible || role == ColumnRole::Cost;
                    let offered = headings
                        .iter()
                        .enumerate()
                        .filter(|(_, heading)| may_show || !heading.is_private);
                    let offered =
                        offered.map(|(column, _)| (Source::Column(column), names[column].clone()));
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
                        options
                            .extend(CURRENCIES.map(|code| (Source::Code(code), code.to_owned())));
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
            },
        );
        if !costs_visible && self.mapping.columns.contains_key(&ColumnRole::Cost) {
            widgets::label(ui, words.get("import-costs-hidden"), text::CAPTION);
        }
    }

    /// Returns whether the columns are settled, so that the rows can be shown.
    pub(super) fn table_questions(
        &mut self,
        ui: &mut Ui,
        words: Words,
        costs_visible: bool,
    ) -> bool {
        let question = self.reading.prices.question.clone();
        let is_about = |topic| question.as_ref().filter(|own| own.topic == topic);
        if let Some(Question {
            topic: Topic::Column(role),
            cause,
            columns,
            ..
        }) = &question
        {
            let title = say!(words, "import-which-column", role = role.id());
            widgets::notice(ui, Severity::Warning, &title, |ui| {
                widgets::label(ui, sentence(&cause.describe(words)), text::BODY);
                let headings = self.list.headings(self.mapping.sheet);
                let is_shown = |column: &&usize| {
                    costs_visible
                        || *role == ColumnRole::Cost
                        || headings.get(**column).is_some_and(|own| !own.is_private)
                };
                let named = (columns.iter().filter(is_shown).take(12)).map(|column| {
                    (
                        Some(Some(*column)),
                        self.column_name(*column, costs_visible),
                    )
                });
                let none = if *role == ColumnRole::Price {
                    "import-only-costs"
                } else {
                    "import-no-column"
                };
                let options =
                    Vec::from_iter(named.chain([(Some(None), words.get(none).to_owned())]));
                if let Some(column) = widgets::chips(ui, &None, options).flatten() {
                    self.mapping.set_column(*role, column);
                    if (*role, column) == (ColumnRole::Price, None) {
                        self.mapping
                            .set_column(ColumnRole::Cost, columns.last().copied());
                    }
                }
            });
            return false;
        } else if let Some(role) = self.mapping.missing() {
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
        let totals = [
            "import-which-amounts",
            "import-amounts-total",
            "import-amounts-each",
        ];
        yes_or_no(
            ui,
            words,
            totals,
            is_about(Topic::Totals),
            &mut self.mapping.are_totals,
        );
        let sums = [
            "import-which-configuration",
            "import-configuration-sum",
            "import-configuration-skip",
        ];
        yes_or_no(
            ui,
            words,
            sums,
            is_about(Topic::Configuration),
            &mut self.mapping.sums_configurations,
        );
        for remark in self.reading.remarks.iter().filter(|_| costs_visible) {
            widgets::label(ui, remark.describe(words), text::CAPTION);
        }
        is_about(Topic::Totals).is_none()
    }

    /// Returns whether all are answered.
    pub(super) fn amount_questions(
        &mut self,
        ui: &mut Ui,
        words: Words,
        currency: &Currency,
    ) -> bool {
        let (mut number, mut sign) = (None, None);
        for row in &self.reading.prices.rows {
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
                (remark.currencies().iter().copied().take(6))
                    .chain([currency.code.as_str()])
                    .collect::<BTreeSet<_>>(),
            ),
            None => (
                words.get("import-some-unstated").to_owned(),
                self.reading.prices.doubtful_currencies(currency),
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
        for code in self.reading.prices.foreign_currencies(currency) {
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

/// It stays once it is answered, so that the answer can be changed. The keys are its title, yes and no.
fn yes_or_no(
    ui: &mut Ui,
    words: Words,
    keys: [&str; 3],
    open: Option<&Question>,
    answer: &mut Option<bool>,
) {
    if open.is_none() && answer.is_none() {
        return;
    }
    let severity = if open.is_some() {
        Severity::Warning
    } else {
        Severity::Advice
    };
    widgets::notice(ui, severity, words.get(keys[0]), |ui| {
        if let Some(question) = open {
            widgets::label(ui, sentence(&question.cause.describe(words)), text::BODY);
        }
        let options = [
            (Some(true), words.get(keys[1])),
            (Some(false), words.get(keys[2])),
        ];
        *answer = widgets::chips(ui, answer, options).unwrap_or(*answer);
    });
}
