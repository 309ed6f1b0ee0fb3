//! `prices`: a price list. What the window would ask about is refused here, with the flag that answers it.

use super::{Target, described};
use crate::arguments::help;
use crate::terminal::Text;
use crate::{Outcome, Refused};
use rackwright_catalog::{Catalog, PartId};
use rackwright_engine::Project;
use rackwright_files::{
    Amount, ColumnRole, DecimalMark, Mapping, PriceList, PriceRow, Prices, Question, Remark,
    RowOutcome, Settings, Topic,
};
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
    #[arg(long, value_name = "COLUMN", help = help("currency-column"))]
    currency_column: Option<String>,
    #[arg(long, help = help("amounts"))]
    amounts: Option<Amounts>,
    #[arg(long, help = help("configuration"))]
    configuration: Option<Configuration>,
    #[arg(long, help = help("remember"))]
    remember: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Amounts {
    Each,
    Total,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Configuration {
    Sum,
    Skip,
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
    let mut warnings = Vec::new();
    let mut mapping = mapping(arguments, &list, &parts, words, &mut warnings).map_err(unread)?;
    mapping.count_in(&project.report().bill);
    let prices = list.read(&mapping, &parts, currency);
    if let Some(question) = &prices.question {
        return Err(unread(asked(question, words)));
    }
    warnings.extend(described(words, &list.remarks(&mapping)));
    warnings.extend(review(&prices, words).map_err(unread)?);
    let doubt = |row: &PriceRow| Some(prices.doubt(row, &project, &parts)?.describe(words));
    warnings.extend(prices.rows.iter().filter_map(doubt).take(LISTED));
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
        let (edit, private) = prices
            .applied_among(&parts, &project, &target.private)
            .ok_or_else(|| {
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
    if let Some((answers, path)) = mapping
        .answers()
        .zip(Settings::usual_path())
        .filter(|_| arguments.remember)
    {
        let mut settings = Settings::open(&path)?;
        settings
            .price_lists
            .insert(list.layout(mapping.sheet), answers);
        settings.save(&path)?;
    }
    let output = if arguments.json {
        json(&prices, arguments.costs, doubt)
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
    warnings: &mut Vec<String>,
) -> Result<Mapping, String> {
    let same = |one: &str, other: &str| one.trim().to_lowercase() == other.trim().to_lowercase();
    let sheet = arguments.sheet.as_ref().map(|name| {
        (list.sheets().position(|sheet| same(sheet, name)))
            .ok_or_else(|| say!(words, "cli-no-such-sheet", name = name))
    });
    let mut mapping = list.mapping(sheet.transpose()?, parts);
    let settings = Settings::usual_path().and_then(|path| Settings::open(&path).ok());
    if let Some(answers) =
        settings.and_then(|mut own| own.price_lists.remove(&list.layout(mapping.sheet)))
    {
        list.recall(&mut mapping, &answers);
        // A rate is that of one day, and nobody is here to see it.
        mapping.rates.clear();
        warnings.push(words.get("import-remembered").to_owned());
    }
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
        (ColumnRole::Currency, &arguments.currency_column),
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
    list.revise(&mut mapping);
    let totals = arguments.amounts.map(|amounts| amounts == Amounts::Total);
    let sums = arguments.configuration.map(|own| own == Configuration::Sum);
    mapping.are_totals = totals.or(mapping.are_totals);
    mapping.sums_configurations = sums.or(mapping.sums_configurations);
    if let Some(question) = list.question(&mapping) {
        return Err(asked(&question, words));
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
    let mark = arguments.decimal.map(|mark| match mark {
        Mark::Point => DecimalMark::Point,
        Mark::Comma => DecimalMark::Comma,
    });
    mapping.decimal_mark = mark.or(mapping.decimal_mark);
    mapping.currency = arguments.currency.clone().or(mapping.currency);
    // The shortest digits that give a float are those that were typed.
    let exact = |(code, rate): &(String, f64)| Some((code.clone(), rate.to_string().parse().ok()?));
    mapping
        .rates
        .extend(arguments.rate.iter().filter_map(exact));
    Ok(mapping)
}

/// The cause, and the flag that settles it.
fn asked(question: &Question, words: Words) -> String {
    let (key, role) = match question.topic {
        Topic::Column(role) => ("cli-settle-column", role.id()),
        Topic::Totals => ("cli-settle-totals", ""),
        _ => ("cli-settle-configuration", ""),
    };
    say!(
        words,
        key,
        cause = question.cause.describe(words),
        role = role
    )
}

/// The rows that are left out, or the first that stops the import.
fn review(prices: &Prices, words: Words) -> Result<Vec<String>, String> {
    let (mut warnings, mut unlisted) = (Vec::new(), 0_usize);
    let is_void = prices.priced().next().is_none();
    for row in &prices.rows {
        let about = |key, cause: &Remark| say!(words, key, cause = cause.describe(words));
        let plain = |key, candidates: &[PartId]| {
            let parts = Vec::from_iter(candidates.iter().map(PartId::as_str)).join(", ");
            say!(
                words,
                key,
                row = row.row.to_string(),
                part = &row.text,
                parts = parts
            )
        };
        let warning = match (&row.outcome, &row.remark) {
            (RowOutcome::Faulty(cause), _) if is_void => return Err(cause.describe(words)),
            (RowOutcome::AmbiguousNumber(cause), _) => {
                return Err(about("cli-settle-number", cause));
            }
            (RowOutcome::AmbiguousCurrency(cause), _) => {
                return Err(about("cli-settle-currency", cause));
            }
            (RowOutcome::Priced { .. }, None) => continue,
            (RowOutcome::Priced { .. }, Some(remark)) => remark.describe(words),
            (RowOutcome::Faulty(cause), _) | (_, Some(cause)) => about("cli-row-left-out", cause),
            (RowOutcome::Unpriced, _) => plain("cli-row-unpriced", &[]),
            (RowOutcome::Unmatched(none), _) if none.is_empty() => plain("cli-row-unmatched", &[]),
            (RowOutcome::Unmatched(candidates), _) => plain("cli-row-unsure", candidates),
        };
        if warnings.len() < LISTED {
            warnings.push(warning);
        } else {
            unlisted += 1;
        }
    }
    warnings.extend((unlisted > 0).then(|| say!(words, "import-more-rows", count = unlisted)));
    Ok(warnings)
}

fn json(prices: &Prices, costs: bool, doubt: impl Fn(&PriceRow) -> Option<String>) -> String {
    let entry = |row: &PriceRow| {
        let RowOutcome::Priced { part, price, cost } = &row.outcome else {
            return None;
        };
        let (price, cost) = (price.as_ref(), cost.as_ref());
        let mut entry = json!({
            "part": part.as_str(),
            "price": price.map(|price| price.value.to_string()),
            "currency": price.and_then(|price| price.currency.as_deref()),
        });
        if costs {
            entry["cost"] = json!(cost.map(|cost| cost.value.to_string()));
            entry["cost_currency"] = json!(cost.and_then(|cost| cost.currency.as_deref()));
        }
        if let Some(length) = row.length {
            entry["length_m"] = json!(length.0);
        }
        if let Some(doubt) = doubt(row) {
            entry["doubt"] = json!(doubt);
        }
        (costs || price.is_some()).then_some(entry)
    };
    format!(
        "{:#}\n",
        Value::from_iter(prices.rows.iter().filter_map(entry))
    )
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
    for row in &prices.rows {
        let RowOutcome::Priced { part, price, cost } = &row.outcome else {
            continue;
        };
        let name = row
            .length
            .map_or(part.to_string(), |length| format!("{part}, {} m", length.0));
        table.row(
            [name, written(price.as_ref()), written(cost.as_ref())]
                .into_iter()
                .take(shown),
        );
    }
    let mut text = Text::default();
    text.table(&table);
    text.finish()
}
