//! Words for the terms of an offer and for the cost of ownership. Nothing here can reach a seller's cost.

mod market;
mod ownership;

pub use market::against_api;
#[doc(hidden)]
pub use market::{api_date, api_month, api_sources, api_table, cloud_month, cloud_sources};
pub use ownership::{
    assumptions, breakdown, buy_or_rent, exclusions, headlines, running_basis, sensitivity, verdict,
};

use crate::tables::category_name;
use crate::{Narrator, Words, say};
use rackwright_catalog::Metric;
use rackwright_engine::{Category, Charge, Date, Extra, ExtraKind, ExtraLine, Percent, Tax};

/// With the decimals that it has, up to three: "7.5%".
pub fn percent(words: Words, percent: Percent) -> String {
    say!(
        words,
        "money-percent",
        number = words.decimal(percent.0.round_dp(3))
    )
}

pub fn date(words: Words, date: Date) -> String {
    let (year, month, day) = date.parts();
    words.date(year.into(), month, day)
}

/// In digits, as [`parse_date`] reads it.
pub fn typed_date(words: Words, date: Date) -> String {
    let (year, month, day) = date.parts();
    match words.conventions().day_first {
        Some(mark) => format!("{day:02}{mark}{month:02}{mark}{year}"),
        None => date.to_string(),
    }
}

/// Reads 2026-12-25, or the language's own order. English has none: 03/04 is two different days there.
pub fn parse_date(words: Words, typed: &str) -> Option<Date> {
    Date::parse(typed).or_else(|| {
        words.conventions().day_first?;
        let pieces: Vec<&str> = typed.split(['/', '.', '-']).map(str::trim).collect();
        let [day, month, year] = pieces[..] else {
            return None;
        };
        Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    })
}

pub fn kind_name(words: Words, kind: ExtraKind) -> &'static str {
    words.get(match kind {
        ExtraKind::Survey => "extra-survey",
        ExtraKind::Installation => "extra-installation",
        ExtraKind::Cabling => "extra-cabling",
        ExtraKind::Tuning => "extra-tuning",
        ExtraKind::BurnIn => "extra-burn-in",
        ExtraKind::Training => "extra-training",
        ExtraKind::Management => "extra-management",
        ExtraKind::Software => "extra-software",
        ExtraKind::Support => "extra-support",
        ExtraKind::Spares => "extra-spares",
        ExtraKind::Other => "extra-other",
    })
}

pub fn extra_name(words: Words, extra: &Extra) -> String {
    match extra.name.trim() {
        "" => kind_name(words, extra.kind).to_owned(),
        name => name.to_owned(),
    }
}

/// Its name, and what its quantity counts: "Installation, per server".
pub fn extra_description(words: Words, line: &ExtraLine) -> String {
    let name = extra_name(words, &line.extra);
    let item = match line.extra.charge {
        Charge::Fixed { .. } | Charge::Share { percent: None } => name,
        Charge::PerDay { .. } => say!(words, "extra-per-day", name = name),
        Charge::PerNode { .. } => match line.metric {
            Some(Metric::Gpu) => say!(words, "extra-per-gpu", name = name),
            Some(Metric::GpuServer) => say!(words, "extra-per-gpu-server", name = name),
            Some(Metric::Switch) => say!(words, "extra-per-switch", name = name),
            _ => say!(words, "extra-per-node", name = name),
        },
        Charge::Share {
            percent: Some(share),
        } => {
            say!(
                words,
                "extra-share",
                name = name,
                share = percent(words, share)
            )
        }
    };
    match line.extra.years {
        Some(years) => say!(words, "extra-yearly", item = item, years = u32::from(years)),
        None => item,
    }
}

/// "VAT, 19%", and what it spares where that is in the quote.
pub(crate) fn tax_name(narrator: Narrator<'_>, tax: &Tax) -> String {
    let words = narrator.words;
    let name = match tax.name.trim() {
        "" => words.get("money-tax"),
        name => name,
    };
    let name = say!(
        words,
        "money-tax-rate",
        name = name,
        rate = percent(words, tax.rate)
    );
    let quoted = narrator
        .report
        .bill
        .sections
        .iter()
        .map(|section| section.category);
    let (taxed, spared): (Vec<Category>, Vec<Category>) =
        quoted.partition(|category| tax.applies_to(*category));
    let (key, named) = match spared.len() {
        0 => return name,
        count if count < taxed.len() => ("money-tax-except", spared),
        _ => ("money-tax-on", taxed),
    };
    let named: Vec<String> = (named.into_iter())
        .map(|category| category_name(narrator, category))
        .collect();
    say!(words, key, tax = name, categories = named.join("; "))
}
