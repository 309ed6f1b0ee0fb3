//! `prices`: a price list. What the window would ask about is refused here, with the flag that answers it.

use super::Target;
use crate::arguments::help;
use crate::terminal::Text;
use crate::{Outcome, Refused};
use rackwright_catalog::{Catalog, PartId};
use rackwright_engine::Project;
use rackwright_files::{Amount, ColumnRole, DecimalMark, Mapping, PriceList, Prices, RowOutcome};
use rackwright_present::{Column, Table, Words, say};
use serde_json::{Value, json};
use std::path::PathBuf;

/// More rows than this are counted and not listed.
const LISTED: usize = 50;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_name = "LIST", help = help("list"))]
    list: PathBuf,
    #[arg(long, help = help("json"))]
    json: bool,
    #[arg(long, value_name = "FILE", help = help("into"))]
    into: Option<PathBuf>,
    #[arg(long, help = help("list-costs"))]
    costs: bool,
    #[arg(long, value_name = "NAME", help = help("sheet"))]
    sheet: Option<String>,
    #[arg(long, value_name = "COLUMN", help = help("part-column"))]
    part_column: Option<String>,
    #[arg(long, value_name = "COLUMN", help = help("price-column"))]
    price_column: Option<String>,
    #[arg(long, value_name = "COLUMN", help = help("cost-column"))]
    cost_column: Option<String>,
    #[arg(long, help = help("decimal"))]
    decimal: Option<Mark>,
    #[arg(long, value_name = "CODE", help = help("currency"), value_parser = code)]
    currency: Option<String>,
    #[arg(long, value_name = "CODE=RATE", help = help("rate"), value_parser = rate)]
    rate: Vec<(String, f64)>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mark {
    Point,
    Comma,
}

fn code(typed: &str) -> Result<String, &'static str> {
    let is_code = typed.len() == 3 && typed.chars().all(|letter| letter.is_ascii_alphabetic());
    is_code
        .then(|| typed.to_uppercase())
        .ok_or(Words::default().get("cli-not-a-currency"))
}

fn rate(typed: &str) -> Result<(String, f64), &'static str> {
    let pair = typed
        .split_once('=')
        .and_then(|(currency, rate)| Some((currency, rate.parse().ok()?)));
    let (currency, rate) = (pair.filter(|(_, rate)| (1e-7..=1e7).contains(rate)))
        .ok_or(Words::default().get("cli-not-a-rate"))?;
    Ok((code(currency)?, rate))
}

pub(super) fn run(arguments: &Arguments, words: Words) -> Result<Outcome, Refused> {
    let list = PriceList::open(&arguments.list)?;
    let target = Target::open(arguments.into.as_deref())?;
    let project = target
        .as_ref()
        .map_or_else(Project::default, |target| target.project.clone());
    let (parts, currency) = (project.available_parts(), &project.pricing.currency);
    let unread = |cause: String| {
        Refused(say!(
            words,
            "file-unread",
            file = arguments.list.display().to_string(),
            cause = cause
        ))
    };
    let mapping = mapping(arguments, &list, &parts, words).map_err(unread)?;
    let prices = list.read(&mapping, &parts, currency);
    let mut warnings = review(&prices, words).map_err(unread)?;
    let sheets: Vec<&str> = list.sheets().collect();
    if let (None, [_, _, ..], Some(sheet)) =
        (&arguments.sheet, &sheets[..], sheets.get(mapping.sheet))
    {
        warnings.push(say!(
            words,
            "cli-one-sheet",
            sheet = *sheet,
            sheets = words.list(&sheets)
        ));
    }
    if let Some(target) = target {
        if prices.priced().next().is_none() {
            let first = warnings.first().cloned().unwrap_or_default();
            return Err(Refused(say!(words, "cli-no-prices", first = first)));
        }
        let doubtful = Vec::from_iter(prices.doubtful_currencies(currency));
        if !doubtful.is_empty() {
            return Err(Refused(say!(
                words,
                "cli-currency-needed",
                codes = doubtful.join(", ")
            )));
        }
        let (edit, private) = prices.applied(&project, &target.private).ok_or_else(|| {
            let mut foreign = prices.foreign_currencies(currency).into_iter();
            let code = foreign
                .find(|code| !mapping.rates.contains_key(*code))
                .unwrap_or_default();
            Refused(say!(
                words,
                "cli-rate-needed",
                code = code,
                own = &currency.code
            ))
        })?;
        target.save(words, &edit, private)?;
    }
    let output = if arguments.json {
        json(&prices, arguments.costs)
    } else {
        text(&prices, arguments.costs, words)
    };
    Ok(Outcome {
        warnings,
        ..output.into()
    })
}

fn mapping(
    arguments: &Arguments,
    list: &PriceList,
    parts: &Catalog,
    words: Words,
) -> Result<Mapping, String> {
    let same = |one: &str, other: &str| one.trim().to_lowercase() == other.trim().to_lowercase();
    let sheet = arguments.sheet.as_ref().map(|name| {
        (list.sheets().position(|sheet| same(sheet, name)))
            .ok_or_else(|| say!(words, "cli-no-such-sheet", name = name))
    });
    let mut mapping = list.mapping(sheet.transpose()?, parts);
    let headings = list.headings(mapping.sheet);
    let names = |columns: &mut dyn Iterator<Item = usize>| {
        words.list(&Vec::from_iter(
            columns.take(LISTED).map(|column| headings[column].name()),
        ))
    };
    let all = names(&mut (0..headings.len()));
    let chosen = [
        (ColumnRole::Part, &arguments.part_column),
        (ColumnRole::Price, &arguments.price_column),
        (ColumnRole::Cost, &arguments.cost_column),
    ];
    for (role, name) in chosen {
        let Some(name) = name else { continue };
        let column = (headings
            .iter()
            .position(|heading| same(&heading.title, name)))
        .or(headings
            .iter()
            .position(|heading| same(&heading.letter, name)));
        if column.is_none() && !same(name, "none") {
            return Err(say!(
                words,
                "cli-no-such-column",
                name = name,
                columns = all
            ));
        }
        mapping.set_column(role, column);
    }
    for (role, _) in chosen
        .into_iter()
        .filter(|(role, name)| name.is_none() && !mapping.columns.contains_key(role))
    {
        let mut rivals = list.rivals(mapping.sheet, role);
        rivals.retain(|column| mapping.columns.values().all(|taken| taken != column));
        if rivals.len() > 1 {
            return Err(say!(
                words,
                "cli-rival-columns",
                columns = names(&mut rivals.into_iter()),
                role = role.id()
            ));
        }
    }
    // A list of costs alone is read only on request, since it would otherwise print nothing.
    let lacks_price =
        arguments.price_column.is_none() && !mapping.columns.contains_key(&ColumnRole::Price);
    if let Some(role) = mapping
        .missing()
        .or(lacks_price.then_some(ColumnRole::Price))
    {
        return Err(say!(
            words,
            "cli-column-needed",
            role = role.id(),
            columns = all
        ));
    }
    mapping.decimal_mark = arguments.decimal.map(|mark| match mark {
        Mark::Point => DecimalMark::Point,
        Mark::Comma => DecimalMark::Comma,
    });
    mapping.currency.clone_from(&arguments.currency);
    // The shortest digits that give a float are those that were typed.
    let exact = |(code, rate): &(String, f64)| Some((code.clone(), rate.to_string().parse().ok()?));
    mapping
        .rates
        .extend(arguments.rate.iter().filter_map(exact));
    Ok(mapping)
}

/// The rows that are left out, or the first that stops the import.
fn review(prices: &Prices, words: Words) -> Result<Vec<String>, String> {
    let (mut warnings, mut unlisted) = (Vec::new(), 0_usize);
    for row in &prices.rows {
        let (key, candidates) = match &row.outcome {
            RowOutcome::Priced { .. } => continue,
            RowOutcome::Faulty(cause) => return Err(cause.describe(words)),
            RowOutcome::AmbiguousNumber(cause) => {
                return Err(say!(
                    words,
                    "cli-settle-number",
                    cause = cause.describe(words)
                ));
            }
            RowOutcome::AmbiguousCurrency(cause) => {
                return Err(say!(
                    words,
                    "cli-settle-currency",
                    cause = cause.describe(words)
                ));
            }
            RowOutcome::Unpriced => ("cli-row-unpriced", &[][..]),
            RowOutcome::Unmatched(none) if none.is_empty() => ("cli-row-unmatched", &[][..]),
            RowOutcome::Unmatched(candidates) => ("cli-row-unsure", &candidates[..]),
        };
        if warnings.len() < LISTED {
            let parts = Vec::from_iter(candidates.iter().map(PartId::as_str)).join(", ");
            warnings.push(say!(
                words,
                key,
                row = row.row.to_string(),
                part = &row.text,
                parts = parts
            ));
        } else {
            unlisted += 1;
        }
    }
    warnings.extend((unlisted > 0).then(|| say!(words, "import-more-rows", count = unlisted)));
    Ok(warnings)
}

fn json(prices: &Prices, costs: bool) -> String {
    let rows = prices
        .priced()
        .filter(|(_, price, _)| costs || price.is_some());
    let entry = |(part, price, cost): (&PartId, Option<&Amount>, Option<&Amount>)| {
        let mut entry = json!({
            "part": part.as_str(),
            "price": price.map(|price| price.value.to_string()),
            "currency": price.and_then(|price| price.currency.as_deref()),
        });
        if costs {
            entry["cost"] = json!(cost.map(|cost| cost.value.to_string()));
            entry["cost_currency"] = json!(cost.and_then(|cost| cost.currency.as_deref()));
        }
        entry
    };
    format!("{:#}\n", Value::from_iter(rows.map(entry)))
}

fn text(prices: &Prices, costs: bool, words: Words) -> String {
    let shown = if costs { 3 } else { 2 };
    let [part, price, cost] = [
        "import-column-part",
        "import-column-price",
        "import-column-cost",
    ]
    .map(|key| words.get(key));
    let mut table = Table::new(
        [
            Column::left(part),
            Column::right(price),
            Column::right(cost),
        ]
        .into_iter()
        .take(shown),
    );
    let written = |amount: Option<&Amount>| match amount {
        Some(Amount {
            value,
            currency: Some(code),
            ..
        }) => format!("{value} {code}"),
        Some(amount) => amount.value.to_string(),
        None => String::new(),
    };
    for (part, price, cost) in prices.priced() {
        table.row(
            [part.to_string(), written(price), written(cost)]
                .into_iter()
                .take(shown),
        );
    }
    let mut text = Text::default();
    text.table(&table);
    text.finish()
}
