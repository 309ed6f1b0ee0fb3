//! A quote that prices a server row by row, where the catalog prices it as a whole.

use super::matching::{Strength, names_gpus, says_base};
use super::rows::Entry;
use super::{Amount, Question, RowOutcome, Topic};
use crate::import::Remark;
use rackwright_catalog::{Catalog, Chassis};
use rust_decimal::Decimal;

/// Takes each configuration's sum as its server's price, or leaves the server out, or asks which.
pub(super) fn settle(
    entries: &mut [Entry],
    parts: &Catalog,
    sums: Option<bool>,
) -> Option<Question> {
    let chassis = |entry: &Entry| parts.typed::<Chassis>(entry.named.as_ref()?);
    let mut question = None;
    for at in 0..entries.len() {
        let (base, rest) = entries[at..].split_first_mut()?;
        let Some(system) = chassis(base).filter(|chassis| chassis.priced_with_parts) else {
            continue;
        };
        let group = base
            .configuration
            .as_deref()
            .filter(|name| !name.is_empty());
        let is_left_out = matches!(base.row.outcome, RowOutcome::Unmatched(_));
        if group.is_none() && !is_left_out && !says_base(&base.says) {
            continue;
        }
        // A configuration's name may stand on its first row alone.
        let belongs = |entry: &&Entry| match (group, entry.configuration.as_deref()) {
            (Some(group), Some(own)) if !own.is_empty() => {
                own == group && chassis(entry).is_none_or(|own| own.part.id == system.part.id)
            }
            (Some(_), _) => true,
            _ => chassis(entry).is_none(),
        };
        let count = rest.iter().take_while(belongs).count();
        let options = &mut rest[..count];
        let costs_money = |entry: &Entry| {
            entry
                .amounts
                .iter()
                .flatten()
                .flatten()
                .any(|own| !own.value.is_zero())
        };
        if !options
            .iter()
            .any(|entry| names_gpus(&entry.says) && costs_money(entry))
        {
            continue;
        }
        let remark = |key| {
            let last = options.last().map_or(0, |last| last.row.row);
            (Remark::new(key)
                .quoting("row", base.row.row)
                .quoting("last", last))
            .quoting("part", &system.part.name)
        };
        let [price, cost] = [0, 1].map(|side| sum(base, options, side));
        let (outcome, note) = match sums {
            Some(true) if price.is_some() || cost.is_some() => {
                let part = system.part.id.clone();
                (
                    RowOutcome::Priced { part, price, cost },
                    remark("prices-row-summed"),
                )
            }
            _ => (RowOutcome::Unmatched(Vec::new()), remark("prices-row-base")),
        };
        if sums.is_none() {
            let cause = remark("prices-ask-configuration");
            question.get_or_insert(Question {
                topic: Topic::Configuration,
                cause,
                columns: Vec::new(),
            });
        }
        (base.row.outcome, base.row.remark, base.strength) =
            (outcome, Some(note), Strength::Chosen);
        for option in options {
            // What an option adds to a server is not what the part costs alone.
            (option.row.outcome, option.named) = (RowOutcome::Unmatched(Vec::new()), None);
            let remark = Remark::new("prices-row-option").quoting("row", option.row.row);
            option.row.remark = Some(
                remark
                    .quoting("text", &option.row.text)
                    .quoting("part", &system.part.name),
            );
        }
    }
    question
}

/// Of prices or of costs, for one server. `None` if a row cannot be read, or is in another currency.
fn sum(base: &Entry, options: &[Entry], side: usize) -> Option<Amount> {
    let currency = base.amounts.as_ref()?[side].as_ref()?.currency.clone();
    let mut total = Decimal::ZERO;
    for entry in [base].into_iter().chain(options) {
        if let Some(amount) = &entry.amounts.as_ref()?[side] {
            (amount.currency == currency).then_some(())?;
            total = total.checked_add(amount.value.checked_mul(entry.quantity)?)?;
        }
    }
    // Several like servers are listed either with all their options, or with those of one.
    let is_for_all = options
        .iter()
        .all(|entry| (entry.quantity % base.quantity).is_zero());
    let own = base.amounts.as_ref()?[side].as_ref()?.value;
    let each = match is_for_all {
        true => total.checked_div(base.quantity)?,
        false => total - own * base.quantity + own,
    };
    Some(Amount {
        value: super::figures::amount::tidy(each).ok()?,
        currency,
    })
}
