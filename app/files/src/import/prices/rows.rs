//! What each row of a price list sells, and for how much.

use super::configurations;
use super::matching::{self, Found, Identity, Index, Name, Objection, Strength, Suspicion, Text};
use super::reader::{Reader, Row};
use super::repeats::without_repeats;
use super::table::choice::Decided;
use super::table::page::Section;
use super::table::survey::is_sum_row;
use super::table::{Meaning, Naming};
use super::{
    Amount, ColumnRole, Mapping, PriceList, PriceRow, Prices, Question, RowOutcome, Topic,
};
use crate::import::Remark;
use crate::import::grid::Record;
use crate::import::remark::excerpt;
use rackwright_catalog::units::Metres;
use rackwright_catalog::{Catalog, PartId};
use rackwright_engine::Currency;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

/// A row, with what only comparing it with others needs.
pub(super) struct Entry {
    pub row: PriceRow,
    /// The part that it names, even where it is only the base of that.
    pub named: Option<PartId>,
    pub strength: Strength,
    /// For one piece, whatever the row is. `None` where they cannot be read.
    pub amounts: Option<[Option<Amount>; 2]>,
    pub quantity: Decimal,
    /// From how many pieces on the price holds.
    pub from: Option<Decimal>,
    /// All that it says about the goods.
    pub says: String,
    /// What stands in a column of configurations. `None` without one.
    pub configuration: Option<String>,
}

impl PriceList {
    /// Empty while [`Mapping::missing`] names a column. The project's currency tells whether a bare `$` is clear.
    pub fn read(&self, mapping: &Mapping, parts: &Catalog, currency: &Currency) -> Prices {
        let mut prices = Prices {
            question: self.question(mapping),
            rates: mapping.rates.clone(),
            ..Prices::default()
        };
        if mapping.missing().is_some() {
            return prices;
        }
        let (page, index, mut entries) = (self.page(mapping.sheet), Index::new(parts), Vec::new());
        for (place, section) in page.sections.iter().enumerate() {
            let mut reader = Reader {
                page,
                section,
                columns: mapping.columns.clone(),
                mapping,
                project_currency: &currency.code,
            };
            let open = match place {
                0 => prices.question.clone(),
                _ => reader.follow_header(&index),
            };
            let mut own = Vec::from_iter(
                (section.rows.iter()).filter_map(|at| reader.entry(*at, &index, currency)),
            );
            if let Some(open) = open {
                let priced = own.iter_mut().filter(|entry| entry.named.is_some());
                priced.for_each(|entry| entry.row.outcome = RowOutcome::Faulty(open.cause.clone()));
            } else {
                let question = configurations::settle(&mut own, parts, mapping.sums_configurations);
                prices.question = prices.question.take().or(question);
            }
            entries.append(&mut own);
        }
        prices.rows = without_repeats(entries, &mapping.quantities);
        prices
    }
}

impl Reader<'_> {
    /// Chooses the columns under a later header. What the user said of a heading holds wherever it stands.
    fn follow_header(&mut self, index: &Index<'_>) -> Option<Question> {
        let (first, section): (&Section, _) = (self.page.first(), self.section);
        let again = |column: usize| {
            let heading = first.headings.get(column)?;
            section
                .headings
                .iter()
                .position(|own| own.words == heading.words)
        };
        let decided = (self.mapping.decided.iter()).filter_map(|(role, column)| match column {
            Some(column) => Some((*role, Some(again(*column)?))),
            None => Some((*role, None)),
        });
        let choice = section.choose(&Decided::from_iter(decided));
        self.columns = choice.columns;
        if let Some((column, _)) = self.page.part_column(section, index) {
            self.columns.entry(ColumnRole::Part).or_insert(column);
        }
        let totals = section
            .doubtful_total(&self.columns)
            .filter(|_| self.mapping.are_totals.is_none());
        choice.question.or(totals.map(|column| {
            section.question(
                Topic::Totals,
                Remark::new("prices-ask-totals"),
                vec![column],
            )
        }))
    }

    /// The cells that say what is sold, beginning with the column of parts.
    fn names<'r>(&self, record: &'r Record) -> Vec<Name<'r>> {
        let (meanings, own) = (
            &self.section.survey.meanings,
            self.columns.get(&ColumnRole::Part).copied(),
        );
        let others = (0..meanings.len())
            .filter(|column| !self.columns.values().any(|taken| taken == column));
        let name = |column: usize| {
            let (text, is_own) = (record.text(column), Some(column) == own);
            let is_chosen = is_own && self.mapping.decided.contains_key(&ColumnRole::Part);
            let naming = match meanings.get(column)? {
                Meaning::Names(naming) if !is_chosen => *naming,
                _ if is_own => Naming::Item,
                // Without headings, any prose may describe the goods.
                Meaning::Unknown if self.section.header.is_none() && text.contains(' ') => {
                    Naming::Description
                }
                _ => return None,
            };
            (!text.is_empty()).then_some(Name { text, naming })
        };
        own.into_iter()
            .chain(others)
            .filter_map(name)
            .take(8)
            .collect()
    }

    /// `None` for a rule between sections, a sum, or a remark in a column that is not read.
    fn entry(&self, at: usize, index: &Index<'_>, currency: &Currency) -> Option<Entry> {
        let record = &self.page.grid.records[at];
        let names = self.names(record);
        let text = excerpt(names.first().map_or("", |name| name.text), 80);
        let cells = |meaning| {
            self.section
                .columns(meaning)
                .map(|column| record.text(column))
        };
        let kinds = Vec::from_iter(cells(Meaning::Kind).filter(|kind| !kind.is_empty()).take(4));
        let prose = (names.iter().skip(1)).min_by_key(|name| name.naming != Naming::Description);
        let description = excerpt(prose.map_or("", |name| name.text), 120);
        let identity = match self.mapping.assigned.get(&text) {
            Some(part) => Identity::Part(Found::chosen(part.clone(), &names, index)),
            None => index.identify(&names, &kinds),
        };
        let named = match &identity {
            Identity::Part(Found { part, .. }) | Identity::Other(part, Objection::Bare) => {
                Some(part.clone())
            }
            _ => None,
        };
        let mut read = self.columns.values().map(|column| record.text(*column));
        let is_entry = !names.is_empty() || read.any(|text| text.contains(char::is_alphanumeric));
        let is_rule = !record
            .texts()
            .any(|text| text.contains(char::is_alphanumeric));
        if named.is_none() && (!is_entry || is_rule || is_sum_row(record)) {
            return None;
        }
        let usual = (named.as_ref()).and_then(|part| index.catalog.get(part)?.price?.usd.to_f64());
        let amounts = self.amounts(Row {
            record,
            notes: self.section.notes_at(at),
            usual_dollars: usual,
        });
        let says = Vec::from_iter(
            names
                .iter()
                .map(|name| name.text)
                .chain(kinds.iter().copied()),
        )
        .join(", ");
        let mut entry = Entry {
            row: PriceRow {
                row: record.line,
                kind: matching::kind_of(&says),
                outcome: RowOutcome::Unmatched(Vec::new()),
                text,
                description,
                length: None,
                remark: None,
            },
            named,
            strength: Strength::Described,
            amounts: amounts.clone().ok(),
            quantity: self
                .number(record, Meaning::Quantity)
                .unwrap_or(Decimal::ONE),
            from: self.number(record, Meaning::Break),
            configuration: cells(Meaning::Configuration).next().map(str::to_owned),
            says,
        };
        match (identity, amounts) {
            (Identity::Unknown(likely), _) => entry.row.outcome = RowOutcome::Unmatched(likely),
            (Identity::Other(part, objection), _) => entry.object(&part, objection, index),
            (Identity::Part(_), Err(outcome)) => entry.row.outcome = outcome,
            (Identity::Part(found), Ok(amounts)) => {
                let ratio = amounts
                    .iter()
                    .flatten()
                    .next()
                    .and_then(|amount| self.dollars(amount, currency));
                let ratio = ratio
                    .zip(usual.filter(|usual| *usual > 0.0))
                    .map(|(own, usual)| own / usual);
                self.price(&mut entry, record, found, ratio, index);
            }
        }
        Some(entry)
    }

    fn dollars(&self, amount: &Amount, project: &Currency) -> Option<f64> {
        let local = match amount
            .currency
            .as_deref()
            .filter(|code| *code != project.code)
        {
            Some(Currency::DOLLAR) => return amount.value.to_f64(),
            Some(code) => amount.value.checked_mul(*self.mapping.rates.get(code)?)?,
            None => amount.value,
        };
        local.checked_div(project.per_dollar)?.to_f64()
    }

    /// `ratio` is the row's amount over the bundled price, which bears out or dispels what its words suggest.
    fn price(
        &self,
        entry: &mut Entry,
        record: &Record,
        found: Found,
        ratio: Option<f64>,
        index: &Index<'_>,
    ) {
        let [price, cost] = entry.amounts.clone().unwrap_or_default();
        let is_zero = |amount: &Amount| amount.value.is_zero();
        let stands =
            |own: &&Suspicion| ratio.map_or(own.is_grave, |ratio| own.objection.fits(ratio));
        let pack = self
            .number(record, Meaning::Pack)
            .and_then(|count| count.to_f64());
        let is_for_pack =
            pack.is_some_and(|count| count > 1.0 && ratio.is_none_or(|ratio| ratio > count.sqrt()));
        let objection = (found
            .suspicions
            .iter()
            .find(stands)
            .map(|own| own.objection))
        .or(is_for_pack.then_some(Objection::Several))
        .filter(|_| found.strength != Strength::Chosen);
        if price.as_ref().or(cost.as_ref()).is_none_or(is_zero) {
            let remark = Remark::new("prices-row-zero").quoting("row", record.line);
            entry.row.remark = price
                .or(cost)
                .map(|_| remark.quoting("text", &entry.row.text));
            entry.row.outcome = RowOutcome::Unpriced;
        } else if let Some(objection) = objection {
            entry.object(&found.part, objection, index);
            entry.row.outcome = RowOutcome::Unmatched(vec![found.part]);
        } else {
            let listed = self
                .section
                .columns(Meaning::Length)
                .next()
                .and_then(|column| {
                    let text = record.text(column);
                    let in_heading = || {
                        Text::new(&format!(
                            "{text} {}",
                            self.section.headings[column].words.last()?
                        ))
                        .length()
                    };
                    (Text::new(text).length().or_else(in_heading))
                        .or_else(|| self.number(record, Meaning::Length)?.to_f64())
                });
            let length = listed
                .or(found.length)
                .filter(|metres| (0.1..=1e5).contains(metres));
            entry.row.length = length.filter(|_| index.has_length(&found.part)).map(Metres);
            entry.strength = found.strength;
            entry.row.outcome = RowOutcome::Priced {
                part: found.part,
                price,
                cost: cost.filter(|cost| !is_zero(cost)),
            };
        }
    }
}

impl Entry {
    fn object(&mut self, part: &PartId, objection: Objection, index: &Index<'_>) {
        let name = index
            .catalog
            .get(part)
            .map_or(part.as_str(), |part| &part.name);
        let remark = Remark::new(objection.key()).quoting("row", self.row.row);
        self.row.remark = Some(remark.quoting("text", &self.row.text).quoting("part", name));
    }
}
