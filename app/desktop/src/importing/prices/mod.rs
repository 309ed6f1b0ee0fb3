//! A price list: its columns, the questions that it leaves open, and what it would change.

mod preview;
mod questions;

use super::background::Background;
use super::{Accepted, Step, body, body_height, buttons};
use crate::library::LibraryCommand;
use crate::theme::{Look, text};
use crate::views::Tab;
use crate::widgets::{self, Button};
use egui::{Context, Ui};
use rackwright_catalog::{Catalog, PartId};
use rackwright_engine::{Private, Project};
use rackwright_files::{Answers, Mapping, PriceList, Prices, Remark};
use rackwright_present::say;
use rust_decimal::Decimal;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(super) struct PricesDialog {
    list: Arc<PriceList>,
    parts: Catalog,
    /// The parts that the current option buys.
    billed: BTreeSet<PartId>,
    mapping: Mapping,
    reading: Reading,
    rereading: Option<Background<Reading>>,
    /// Whether the mapping began with the answers to an earlier list.
    is_remembered: bool,
    /// Whether the list has needed the user's word on numbers, who may then change it.
    asked_for_mark: bool,
    showing_left_out: bool,
    /// For a row that is to become an own part.
    pub wish: Option<LibraryCommand>,
}

/// The list under one mapping.
struct Reading {
    prices: Prices,
    remarks: Vec<Remark>,
    /// The project's total before and after.
    totals: Option<[Decimal; 2]>,
}

impl Reading {
    fn of(list: &PriceList, mapping: &Mapping, parts: &Catalog, project: &Project) -> Self {
        let prices = list.read(mapping, parts, &project.pricing.currency);
        let applied = prices.applied_among(parts, project, &Private::default());
        let after = applied.and_then(|(edit, _)| project.edited(&edit).ok());
        Self {
            totals: after.map(|after| [project, &after].map(|own| own.report().bill.total)),
            remarks: list.remarks(mapping),
            prices,
        }
    }
}

impl PricesDialog {
    /// It reads every row, so it belongs on another thread than the window's.
    pub fn new(
        list: PriceList,
        project: &Project,
        parts: Catalog,
        kept: &BTreeMap<String, Answers>,
    ) -> Self {
        let (mut mapping, bill) = (list.mapping(None, &parts), project.report().bill);
        let answers = kept.get(&list.layout(mapping.sheet));
        answers.inspect(|answers| list.recall(&mut mapping, answers));
        mapping.count_in(&bill);
        Self {
            reading: Reading::of(&list, &mapping, &parts, project),
            rereading: None,
            billed: bill.lines.iter().map(|line| line.part.clone()).collect(),
            list: Arc::new(list),
            parts,
            is_remembered: answers.is_some(),
            asked_for_mark: mapping.decimal_mark.is_some(),
            mapping,
            showing_left_out: false,
            wish: None,
        }
    }

    pub fn is_reading(&self) -> bool {
        self.rereading.is_some()
    }

    /// The list's layout, and what to answer for the next one like it.
    pub fn answers(&self) -> (String, Option<Answers>) {
        (self.list.layout(self.mapping.sheet), self.mapping.answers())
    }

    pub fn read_with(&mut self, context: &Context, parts: Catalog, project: &Project) {
        self.parts = parts.clone();
        let (list, mapping, project) = (
            Arc::clone(&self.list),
            self.mapping.clone(),
            project.clone(),
        );
        let read = move || Reading::of(&list, &mapping, &parts, &project);
        self.rereading = Some(Background::start(context, read));
    }

    fn start_afresh(&mut self, sheet: usize) {
        let quantities = std::mem::take(&mut self.mapping.quantities);
        self.mapping = self.list.mapping(Some(sheet), &self.parts);
        (
            self.mapping.quantities,
            self.asked_for_mark,
            self.is_remembered,
        ) = (quantities, false, false);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        project: &Project,
        private: &Private,
        costs_visible: bool,
    ) -> Step {
        if let Some(reading) = Background::finish(&mut self.rereading) {
            self.reading = reading;
        }
        let (words, currency, before) =
            (ui.words(), &project.pricing.currency, self.mapping.clone());
        let mut is_settled = false;
        body(ui, |ui| {
            // An answer changes what is listed, and must not move the next question from under the pointer.
            ui.set_min_height(body_height(ui).min(480.0));
            if self.is_remembered {
                ui.horizontal(|ui| {
                    widgets::label(ui, words.get("import-remembered"), text::LABEL);
                    if Button::link(words.get("import-forget")).show(ui).clicked() {
                        self.start_afresh(self.mapping.sheet);
                    }
                });
            }
            self.columns(ui, words, currency, costs_visible);
            let has_columns = self.table_questions(ui, words, costs_visible);
            if has_columns {
                is_settled = self.amount_questions(ui, words, currency)
                    && self.reading.prices.question.is_none();
                self.preview(ui, project, costs_visible);
            }
        });
        if self.mapping != before {
            self.list.revise(&mut self.mapping);
            self.read_with(ui.ctx(), self.parts.clone(), project);
        }
        let count = self.reading.prices.priced().count();
        let accept = say!(words, "import-prices-accept", count = count);
        buttons(
            ui,
            &accept,
            is_settled && count > 0 && !self.is_reading(),
            || {
                let (edit, private) =
                    self.reading
                        .prices
                        .applied_among(&self.parts, project, private)?;
                Some(Accepted {
                    edit,
                    private: Some(private),
                    tab: Tab::Price,
                    workload: None,
                    message: say!(words, "import-prices-done", count = count),
                })
            },
        )
    }
}

/// A remark about a row is a clause, which also stands inside the command line's errors.
fn sentence(clause: &str) -> String {
    rackwright_present::capitalised(clause) + "."
}
