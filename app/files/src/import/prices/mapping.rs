//! How to read a list: what the file shows, what the user has answered, and those answers kept for the next list.

use super::matching::Index;
use super::table::choice::{Choice, Decided};
use super::table::page::{Page, Section};
use super::table::{Meaning, Naming, Span};
use super::{ColumnRole, PriceList, Question, Topic, words};
use crate::import::Remark;
use crate::numbers::Mark;
use rackwright_catalog::{Catalog, PartId};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

/// Rows by which the column of parts is told.
const SAMPLE: usize = 300;

/// [`PriceList::mapping`] fills in what the file shows, and the user says the rest.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Mapping {
    pub sheet: usize,
    /// From zero.
    pub columns: BTreeMap<ColumnRole, usize>,
    /// For amounts that could be read in two ways.
    pub decimal_mark: Option<Mark>,
    /// The code for amounts that name no currency, or only a sign that several share.
    pub currency: Option<String>,
    /// What one of each other currency is worth in the project's.
    pub rates: BTreeMap<String, Decimal>,
    /// The user's choice of part for a text that matches none.
    pub assigned: BTreeMap<String, PartId>,
    /// Whether amounts that could be either are for a row's whole quantity.
    pub are_totals: Option<bool>,
    /// Whether the rows of a configured server add up to its price.
    pub sums_configurations: Option<bool>,
    /// How many of each part the design needs, which chooses among prices by quantity.
    pub quantities: BTreeMap<PartId, u64>,
    pub(super) decided: Decided,
}

/// What the user said about one supplier's layout.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answers {
    columns: Decided,
    decimal_comma: Option<bool>,
    currency: Option<String>,
    rates: BTreeMap<String, Decimal>,
    assigned: BTreeMap<String, PartId>,
    are_totals: Option<bool>,
    sums_configurations: Option<bool>,
}

impl Mapping {
    /// The role that still needs a column. A list of costs needs no prices.
    pub fn missing(&self) -> Option<ColumnRole> {
        let has = |role| self.columns.contains_key(&role);
        if !has(ColumnRole::Part) {
            Some(ColumnRole::Part)
        } else {
            (!has(ColumnRole::Price) && !has(ColumnRole::Cost)).then_some(ColumnRole::Price)
        }
    }

    /// Takes the column from any other role. [`PriceList::revise`] then fills in what follows from it.
    pub fn set_column(&mut self, role: ColumnRole, column: Option<usize>) {
        (self.columns).retain(|other, held| *other != role && Some(*held) != column);
        self.columns.extend(column.map(|column| (role, column)));
        (self.decided).retain(|_, held| column.is_none() || *held != column);
        self.decided.insert(role, column);
    }

    /// Takes the quantities from what a design buys.
    pub fn count_in(&mut self, bill: &rackwright_engine::Bill) {
        self.quantities.clear();
        for line in &bill.lines {
            *self.quantities.entry(line.part.clone()).or_default() += line.bought().max(0) as u64;
        }
    }

    /// `None` where the user has had nothing to say.
    pub fn answers(&self) -> Option<Answers> {
        let answers = Answers {
            columns: self.decided.clone(),
            decimal_comma: self.decimal_mark.map(|mark| mark == Mark::Comma),
            currency: self.currency.clone(),
            rates: self.rates.clone(),
            assigned: self.assigned.clone(),
            are_totals: self.are_totals,
            sums_configurations: self.sums_configurations,
        };
        (answers != Answers::default()).then_some(answers)
    }
}

impl Page {
    /// The column that names the most known parts, and how many. Headings decide between equals.
    pub(super) fn part_column(
        &self,
        section: &Section,
        index: &Index<'_>,
    ) -> Option<(usize, usize)> {
        let rated = (section.survey.meanings.iter().enumerate()).filter_map(|(column, meaning)| {
            let naming = match meaning {
                Meaning::Names(naming) => Some(*naming),
                Meaning::Unknown => None,
                _ => return None,
            };
            let texts = self
                .records(section)
                .take(SAMPLE)
                .map(|row| row.text(column));
            let known = texts.filter(|text| index.knows(text)).count();
            // A column of models or of GPUs may only say what the rows go with.
            let is_context = naming >= Some(Naming::Model);
            let rank = Reverse(naming.map_or(u8::MAX, |naming| naming as u8));
            (known > 0 || naming.is_some()).then_some((!is_context, known, rank, Reverse(column)))
        });
        (rated.max()).map(|(_, known, _, Reverse(column))| (column, known))
    }
}

impl Section {
    /// A column whose amounts may be for one piece or for all, where nothing in the table tells.
    pub(super) fn doubtful_total(&self, columns: &BTreeMap<ColumnRole, usize>) -> Option<usize> {
        let [price, cost] =
            [ColumnRole::Price, ColumnRole::Cost].map(|role| columns.get(&role).copied());
        let span = |column: usize| self.survey.amount(column).map(|(_, span)| span);
        let grows = |price: &usize| {
            span(*price) == Some(Span::Usual)
                && cost.is_some_and(|cost| self.survey.grows_with_quantity(*price, cost))
        };
        let either = price
            .into_iter()
            .chain(cost)
            .find(|column| span(*column) == Some(Span::Either));
        (either.or(price.filter(grows))).filter(|_| self.survey.has_quantities())
    }
}

impl PriceList {
    /// The columns that could have a role. If there are several, the mapping takes none.
    pub fn rivals(&self, sheet: usize, role: ColumnRole) -> Vec<usize> {
        let Choice {
            columns, question, ..
        } = self.page(sheet).first().choose(&Decided::new());
        let mut rivals = match question.filter(|question| question.topic == Topic::Column(role)) {
            Some(question) => question.columns,
            None => Vec::from_iter(columns.get(&role).copied()),
        };
        rivals.sort_unstable();
        rivals
    }

    /// What the table shows. Without a `sheet`, it is the one with prices that names the most known parts.
    pub fn mapping(&self, sheet: Option<usize>, parts: &Catalog) -> Mapping {
        let index = Index::new(parts);
        let part_column = |page: &Page| page.part_column(page.first(), &index);
        let merit = |sheet: &usize| {
            let page = self.page(*sheet);
            let known = part_column(page).map(|(_, known)| known);
            (!page.first().money_columns().is_empty(), known)
        };
        let best = || (0..self.sheets.len()).rev().max_by_key(merit);
        let sheet = sheet.or_else(best).unwrap_or(0);
        let part = part_column(self.page(sheet)).map(|(column, _)| (ColumnRole::Part, column));
        let mut mapping = Mapping {
            sheet,
            columns: BTreeMap::from_iter(part),
            ..Mapping::default()
        };
        self.revise(&mut mapping);
        mapping
    }

    /// Chooses anew the columns that the user has said nothing about.
    pub fn revise(&self, mapping: &mut Mapping) {
        let mut columns = self
            .page(mapping.sheet)
            .first()
            .choose(&mapping.decided)
            .columns;
        let part = mapping.columns.get(&ColumnRole::Part).copied();
        if let Some(part) = part.filter(|part| !columns.values().any(|taken| taken == part)) {
            columns.entry(ColumnRole::Part).or_insert(part);
        }
        mapping.columns = columns;
    }

    /// What the columns leave open. [`super::Prices::question`] has what the rows do.
    pub fn question(&self, mapping: &Mapping) -> Option<Question> {
        let section = self.page(mapping.sheet).first();
        // A program may have filled the columns in by itself.
        let mut decided = mapping.decided.clone();
        decided.extend(
            mapping
                .columns
                .iter()
                .map(|(role, column)| (*role, Some(*column))),
        );
        section.choose(&decided).question.or_else(|| {
            let column = (section.doubtful_total(&mapping.columns))
                .filter(|_| mapping.are_totals.is_none())?;
            Some(section.question(
                Topic::Totals,
                Remark::new("prices-ask-totals"),
                vec![column],
            ))
        })
    }

    /// What was concluded about the columns, and is worth a look.
    pub fn remarks(&self, mapping: &Mapping) -> Vec<Remark> {
        (self.page(mapping.sheet).first().choose(&mapping.decided)).remarks
    }

    /// The same for each month's list of one supplier: its headings, and its titles without their dates.
    pub fn layout(&self, sheet: usize) -> String {
        let (page, mut hasher) = (self.page(sheet), fnv::FnvHasher::default());
        let section = page.first();
        let mut note = |text: &str| {
            words(text)
                .join(" ")
                .bytes()
                .chain([0])
                .for_each(|byte| byte.hash(&mut hasher))
        };
        section
            .headings
            .iter()
            .for_each(|heading| note(&heading.title));
        // The first title names the supplier before it names the month.
        let title = page
            .grid
            .records
            .first()
            .filter(|_| section.header > Some(0));
        let name =
            title.and_then(|title| words(&String::from_iter(title.texts())).into_iter().next());
        note(&name.unwrap_or_default());
        page.grid.separator.unwrap_or(0).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    /// Gives a mapping the answers to an earlier list of the same layout.
    pub fn recall(&self, mapping: &mut Mapping, answers: &Answers) {
        let width = self.headings(mapping.sheet).len();
        for (role, column) in &answers.columns {
            mapping.set_column(*role, column.filter(|column| *column < width));
        }
        let mark = |is_comma| if is_comma { Mark::Comma } else { Mark::Point };
        mapping.decimal_mark = answers.decimal_comma.map(mark);
        (mapping.currency, mapping.rates) = (answers.currency.clone(), answers.rates.clone());
        mapping.assigned.clone_from(&answers.assigned);
        (mapping.are_totals, mapping.sums_configurations) =
            (answers.are_totals, answers.sums_configurations);
        self.revise(mapping);
    }
}
