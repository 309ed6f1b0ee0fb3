//! The cloud's and the APIs' prices as sentences and a table. A bundled price always comes with its date.

use super::date;
use super::ownership::money;
use crate::performance::Performance;
use crate::{Column, Narrator, Table, say};
use rackwright_catalog::units::Ratio;
use rackwright_engine::{ApiLine, Figure, Market};
use rust_decimal::prelude::ToPrimitive;

fn sourced(narrator: Narrator<'_>, key: &str, name: String, market: Market) -> String {
    let words = narrator.words;
    say!(
        words,
        key,
        name = name,
        price = money(narrator, market.middle),
        provider = market.provider,
        date = date(words, market.date),
        offers = market.offers,
        low = money(narrator, market.low),
        high = money(narrator, market.high)
    )
}

/// Where the rate for each model of GPU comes from, or that there is none. Empty where the user typed a rate.
pub fn cloud_sources(narrator: Narrator<'_>) -> Vec<String> {
    let (words, ownership) = (narrator.words, &narrator.report.ownership);
    let rentals = (ownership.rentals.iter()).filter(|_| ownership.verdict.is_none());
    let sentences = rentals.map(|rental| {
        let name = narrator.part_name(&rental.gpu);
        match rental.market {
            Some(market) => sourced(narrator, "market-cloud", name, market),
            None => say!(words, "market-no-cloud", name = name),
        }
    });
    sentences.collect()
}

/// A month of renting beside a month of owning, without a verdict. `None` without a rate.
pub fn cloud_month(narrator: Narrator<'_>) -> Option<String> {
    let ownership = &narrator.report.ownership;
    Some(say!(
        narrator.words,
        "market-cloud-month",
        rent = money(narrator, ownership.monthly_rent()?),
        utilisation = narrator.figure(&ownership.utilisation),
        own = narrator.figure(&ownership.monthly)
    ))
}

fn has_other_work(narrator: Narrator<'_>) -> bool {
    let report = narrator.report;
    (report.ownership.api.as_ref()).is_some_and(|api| api.lines.len() < report.workloads.len())
}

/// Whether a service's traffic follows from its people and their requests, and not from the time in use.
pub(super) fn follows_use(narrator: Narrator<'_>) -> bool {
    (narrator.report.workloads.iter())
        .any(|own| own.work.usage.is_some() && own.work.job.service().is_some())
}

/// A month at an API beside a month of owning, without a verdict. `None` where nothing has a price there.
pub fn api_month(narrator: Narrator<'_>) -> Option<String> {
    let ownership = &narrator.report.ownership;
    let api = &ownership.api.as_ref()?.monthly;
    (api.value() > 0.0 || api.known().is_some()).then(|| {
        say!(
            narrator.words,
            "market-api-month",
            api = narrator.figure(api),
            utilisation = narrator.figure(&ownership.utilisation),
            own = narrator.figure(&ownership.monthly),
            basis = if follows_use(narrator) {
                "expected"
            } else {
                "share"
            },
            other_work = if has_other_work(narrator) {
                "yes"
            } else {
                "no"
            }
        )
    })
}

/// The same, after the price that the client named, and with which is cheaper.
pub fn against_api(narrator: Narrator<'_>) -> Option<String> {
    /// A smaller difference would be printed as none.
    const ALIKE: f64 = 0.005;
    let (words, ownership) = (narrator.words, &narrator.report.ownership);
    let (own, api) = (&ownership.monthly, &ownership.api.as_ref()?.monthly);
    let excess = own.value() / api.value() - 1.0;
    let complete = own.known().and(api.known()).is_some();
    let outcome = match excess {
        _ if !complete || !excess.is_finite() => "open",
        _ if excess.abs() < ALIKE => "alike",
        ..0.0 => "less",
        // The API would leave that work undone.
        _ if has_other_work(narrator) => "open",
        _ => "more",
    };
    let share = Ratio(if outcome == "open" { 0.0 } else { excess.abs() });
    let outcome = say!(
        words,
        "market-api-outcome",
        outcome = outcome,
        share = words.percent(share)
    );
    let named = (narrator
        .project
        .pricing
        .running
        .api_price
        .and_then(|price| price.to_f64()))
    .map(|price| say!(words, "market-api-named", price = money(narrator, price)));
    let sentences = named.into_iter().chain([api_month(narrator)?, outcome]);
    Some(Vec::from_iter(sentences).join(" "))
}

fn api_lines(narrator: Narrator<'_>) -> impl Iterator<Item = (String, &ApiLine)> {
    let report = narrator.report;
    (report.ownership.api.iter().flat_map(|api| &api.lines)).filter_map(move |line| {
        let workload = report.workloads.get(line.workload)?;
        Some((Performance::new(narrator, workload).name(), line))
    })
}

/// For where one price is typed, and there is no room for the other's sources.
pub fn api_date(narrator: Narrator<'_>) -> Option<String> {
    let lines = narrator.report.ownership.api.as_ref()?.lines.iter();
    let oldest = lines.filter_map(|line| Some(line.market?.date)).min()?;
    let words = narrator.words;
    Some(say!(words, "market-api-date", date = date(words, oldest)))
}

/// A row for each served model, with its tokens and their prices, and a total where there are several.
pub fn api_table(narrator: Narrator<'_>) -> Option<Table> {
    let (words, api) = (narrator.words, narrator.report.ownership.api.as_ref()?);
    let mut table = Table::new([
        Column::left(words.get("market-service")),
        Column::right(words.get("market-input")),
        Column::right(words.get("market-output")),
        Column::right(words.get("market-a-month")),
    ]);
    let charged = |tokens: &Figure, price: Option<f64>| match (tokens.known(), price) {
        (None, _) => words.get("amount-unknown").to_owned(),
        (Some(tokens), None) => words.compact(tokens),
        (Some(tokens), Some(price)) => say!(
            words,
            "market-tokens-at",
            tokens = words.compact(tokens),
            price = money(narrator, price)
        ),
    };
    for (name, line) in api_lines(narrator) {
        table.row([
            name,
            charged(&line.input, line.prices.input),
            charged(&line.output, line.prices.output),
            narrator.figure(&line.monthly),
        ]);
    }
    if api.lines.len() > 1 {
        let total = narrator.figure(&api.monthly);
        table.emphasis([words.get("bill-total"), "", "", &total]);
    }
    Some(table)
}

/// Where each service's prices come from, or what is missing.
pub fn api_sources(narrator: Narrator<'_>) -> Vec<String> {
    let (words, pricing) = (narrator.words, &narrator.project.pricing);
    let mut sentences =
        Vec::from_iter(api_month(narrator).map(|_| say!(words, "market-per-million")));
    let typed = match (pricing.api_input_price, pricing.running.api_price) {
        (None, None) => None,
        (Some(_), None) => Some("input"),
        (None, Some(_)) => Some("output"),
        (Some(_), Some(_)) => Some("both"),
    };
    sentences.extend(typed.map(|typed| say!(words, "market-typed", typed = typed)));
    for (name, line) in api_lines(narrator) {
        sentences.extend(match line.market {
            Some(market) => Some(sourced(narrator, "market-api", name, market)),
            None if line.input.known().is_none() => {
                Some(say!(words, "market-no-traffic", name = name))
            }
            None if line.monthly.known().is_none() => {
                Some(say!(words, "market-no-api", name = name))
            }
            None => None,
        });
        let cached = line.prices.cached.map(|price| money(narrator, price));
        sentences.extend(cached.map(|price| say!(words, "market-cached", price = price)));
    }
    sentences
}
