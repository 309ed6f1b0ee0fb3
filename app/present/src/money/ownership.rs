//! The cost of ownership as sentences, tables and a chart.

use crate::chart::{Axis, Chart, Scale, Series};
use crate::{Colour, Column, Narrator, Table, Unit, say};
use rackwright_catalog::Basis;
use rackwright_catalog::units::Ratio;
use rackwright_engine::{Amount, Exclusion, Figure, Operation, Origin, Payback};

pub(super) fn money(narrator: Narrator<'_>, value: f64) -> String {
    narrator.amount(Amount::new(value, rackwright_engine::Unit::Money))
}

fn whole_months(months: f64) -> f64 {
    months.round().max(1.0)
}

/// The total, and the unit costs that the design has, each with its caption.
pub fn headlines(narrator: Narrator<'_>) -> Vec<(String, &Figure)> {
    let (words, ownership) = (narrator.words, &narrator.report.ownership);
    let years = u32::from(ownership.years);
    let in_use = narrator.figure(&ownership.utilisation);
    let per_tokens = match super::market::follows_use(narrator) {
        true => "ownership-per-expected-tokens",
        false => "ownership-per-tokens",
    };
    [
        ("ownership-total", Some(&ownership.total)),
        ("ownership-per-hour", ownership.per_gpu_hour.as_ref()),
        (per_tokens, ownership.per_million_tokens.as_ref()),
    ]
    .into_iter()
    .filter_map(|(key, figure)| {
        Some((
            say!(words, key, years = years, utilisation = &in_use),
            figure?,
        ))
    })
    .collect()
}

/// A row for each step of the total, then the total: the sum of the rows as they are printed.
pub fn breakdown(narrator: Narrator<'_>) -> Table {
    let (words, total) = (narrator.words, &narrator.report.ownership.total);
    let years = u32::from(narrator.report.ownership.years);
    let mut table = Table::new([
        Column::left(words.get("column-item")),
        Column::right(words.get("ownership-share")),
        Column::right(say!(words, "ownership-over-years", years = years)),
    ]);
    let written = |value: f64, figure: &Figure| {
        let amount = words.money_whole(value.try_into().unwrap_or_default(), narrator.currency());
        match figure.unknown {
            0 => amount,
            _ => narrator.at_least(amount),
        }
    };
    let Origin::Steps(steps) = &total.origin else {
        return table;
    };
    let mut sum = 0.0;
    for (operation, step) in steps.iter() {
        let value = step.value().round()
            * if *operation == Operation::Minus {
                -1.0
            } else {
                1.0
            };
        sum += value;
        let share = words.percent(Ratio(value / total.value()));
        (table.row([narrator.figure_label(step), share, written(value, step)]))
            .colour(1, Colour::MUTED);
    }
    table.emphasis([words.get("bill-total"), "", &written(sum, total)]);
    table
}

/// What the figures rest on.
pub fn assumptions(narrator: Narrator<'_>) -> String {
    let basis = running_basis(narrator);
    if narrator.report.bill.indicative {
        format!("{} {basis}", narrator.words.get("ownership-indicative"))
    } else {
        basis
    }
}

/// What the cost of electricity rests on.
#[doc(hidden)]
pub fn running_basis(narrator: Narrator<'_>) -> String {
    let (words, ownership) = (narrator.words, &narrator.report.ownership);
    let marked = |figure: &Figure, amount: String| match figure.basis() {
        Basis::Assumed => say!(words, "ownership-assumed", amount = amount),
        _ => amount,
    };
    let tariff = &ownership.tariff;
    say!(
        words,
        "ownership-basis",
        utilisation = marked(
            &ownership.utilisation,
            narrator.figure(&ownership.utilisation)
        ),
        tariff = marked(tariff, narrator.figure(tariff)),
        pue = words.figure(ownership.comparison.pue.0)
    )
}

/// Everything that the total leaves out, in a sentence.
pub fn exclusions(narrator: Narrator<'_>) -> String {
    let words = narrator.words;
    let open = (narrator.report.ownership.exclusions.iter()).map(|exclusion| match exclusion {
        Exclusion::SiteWorks => "exclusion-works",
        Exclusion::Space => "exclusion-space",
        Exclusion::Support => "exclusion-support",
        Exclusion::Licences => "exclusion-licences",
        Exclusion::Staff => "exclusion-staff",
    });
    let untaxed = narrator
        .report
        .bill
        .taxes
        .is_empty()
        .then_some("exclusion-taxes");
    let always = [
        "exclusion-financing",
        "exclusion-inflation",
        "exclusion-delay",
    ];
    let names: Vec<&str> = open
        .chain(untaxed)
        .chain(always)
        .map(|key| words.get(key))
        .collect();
    say!(words, "ownership-excludes", list = words.list(&names))
}

/// A headline, its reason and its colour. `None` without a cloud rate, the user's or the market's.
pub fn verdict(narrator: Narrator<'_>) -> Option<(String, String, Colour)> {
    let (words, ownership) = (narrator.words, &narrator.report.ownership);
    let (rate, utilisation) = (ownership.cloud_rate?, Ratio(ownership.utilisation.value()));
    let (title, detail, months, colour) = match ownership.payback()? {
        Payback::Buy { months } => ("verdict-buy", "verdict-buy-detail", months, Colour::WITHIN),
        Payback::Rent {
            months: Some(months),
        } => (
            "verdict-rent",
            "verdict-late-detail",
            months,
            Colour::WARNING,
        ),
        Payback::Rent { months: None } => {
            ("verdict-rent", "verdict-never-detail", 0.0, Colour::WARNING)
        }
        Payback::Open => ("verdict-open", "verdict-open-detail", 0.0, Colour::MUTED),
    };
    let arguments = [
        ("months", whole_months(months).into()),
        ("years", u32::from(ownership.years).into()),
        ("rate", money(narrator, rate).into()),
        ("utilisation", words.percent(utilisation).into()),
        (
            "difference",
            money(
                narrator,
                ownership.comparison.saving(utilisation, rate).abs(),
            )
            .into(),
        ),
    ];
    Some((
        words.say(title, &arguments),
        words.say(detail, &arguments),
        colour,
    ))
}

/// Money spent so far, month by month. Without a cloud rate it has only the line for buying.
pub fn buy_or_rent(narrator: Narrator<'_>) -> Chart {
    let (words, ownership) = (narrator.words, &narrator.report.ownership);
    let (model, utilisation) = (&ownership.comparison, Ratio(ownership.utilisation.value()));
    let life = model.life_in_months();
    let months = || (0..=12 * u32::from(model.years)).map(f64::from);
    let owned = |month: f64| {
        let returned = if month >= life { model.residual } else { 0.0 };
        [month, model.owned_after(month, utilisation) - returned]
    };
    let x = Axis::new(words.get("ownership-months"), Unit::Number, Scale::Linear).with_ticks(
        months()
            .step_by(if model.years > 3 { 12 } else { 6 })
            .collect(),
    );
    let y = Axis::new(
        words.get("ownership-spent"),
        Unit::Money(narrator.currency().to_owned()),
        Scale::Linear,
    );
    let buy = if model.complete {
        "ownership-buy"
    } else {
        "ownership-buy-at-least"
    };
    let chart = Chart::new(words.get("ownership-chart"), x, y).with(Series::line(
        words.get(buy),
        Colour::ACCENT,
        months().map(owned).collect(),
    ));
    let Some(rate) = ownership.cloud_rate else {
        return chart;
    };
    let rented = |month: f64| [month, month * model.monthly_rent(utilisation, rate)];
    let name = say!(words, "ownership-rent", rate = money(narrator, rate));
    let chart = chart.with(Series::line(
        name,
        Colour::WARNING,
        months().map(rented).collect(),
    ));
    match ownership.payback() {
        Some(Payback::Buy { months }) => {
            let label = say!(words, "ownership-month", month = whole_months(months));
            chart.with_mark(rented(months), label, Colour::ACCENT)
        }
        _ => chart,
    }
}

/// The months to pay back at other utilisations and cloud rates.
pub fn sensitivity(narrator: Narrator<'_>) -> Option<Table> {
    let (words, ownership) = (narrator.words, &narrator.report.ownership);
    let (rate, own) = (ownership.cloud_rate?, ownership.utilisation.value());
    if !ownership.comparison.complete {
        return None;
    }
    let rates = [rate * 0.5, rate, rate * 1.5];
    let columns = rates
        .map(|rate| Column::right(say!(words, "ownership-rate", rate = money(narrator, rate))));
    let mut table = Table::new(
        [Column::left(words.get("ownership-in-use"))]
            .into_iter()
            .chain(columns),
    );
    let mut shares: Vec<f64> = [1.0, 0.6, 0.3]
        .into_iter()
        .filter(|share| (share - own).abs() > 0.005)
        .collect();
    shares.push(own);
    shares.sort_by(|one, other| other.total_cmp(one));
    for share in shares {
        let verdicts = rates.map(|rate| ownership.comparison.verdict(Ratio(share), rate));
        let cells = verdicts.iter().map(|verdict| match verdict {
            Payback::Buy { months } => {
                say!(words, "ownership-pays-in", months = whole_months(*months))
            }
            _ => words.get("ownership-rent-instead").to_owned(),
        });
        let cells = [words.percent(Ratio(share))].into_iter().chain(cells);
        let row = if share == own {
            table.emphasis(cells)
        } else {
            table.row(cells)
        };
        for (column, verdict) in verdicts.iter().enumerate() {
            if matches!(verdict, Payback::Rent { .. }) {
                row.colour(column + 1, Colour::WARNING);
            }
        }
    }
    Some(table)
}
