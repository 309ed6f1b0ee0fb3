//! The editor of one line of the quote.

use super::fields::{self, change_pricing};
use super::private;
use crate::command::Command;
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Field, FigureRow};
use egui::Ui;
use rackwright_catalog::Metric;
use rackwright_catalog::PartId;
use rackwright_engine::{
    BillLine, Category, Charge, Edit, ExtraId, ExtraLine, GroupId, Item, Money, Offer, Owned,
    Percent, Private, Report,
};
use rackwright_present::tables::QuoteRow;
use rackwright_present::{Colour, money, say};
use rust_decimal::Decimal;

/// A line by what it is, as its place in the table changes with the design.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Chosen {
    /// With a cable's length in metres, and whether it is a credit.
    Part(Category, Option<GroupId>, PartId, Option<u32>, bool),
    Extra(ExtraId),
}

impl Chosen {
    fn part(line: &BillLine) -> Self {
        let length = line.length.map(|length| length.0 as u32);
        let credit = line.quantity < 0;
        Self::Part(line.category, line.group, line.part.clone(), length, credit)
    }

    pub fn of(row: QuoteRow, report: &Report) -> Option<Self> {
        match row {
            QuoteRow::Line(index) => report.bill.lines.get(index).map(Self::part),
            QuoteRow::Extra(index) => Some(Self::Extra(report.bill.extras.get(index)?.extra.id)),
            _ => None,
        }
    }

    pub fn first_unpriced(report: &Report) -> Option<Self> {
        let (mut lines, mut extras) = (report.bill.lines.iter(), report.bill.extras.iter());
        (lines.find(|line| line.total().is_none()).map(Self::part)).or_else(|| {
            Some(Self::Extra(
                extras.find(|line| line.total.is_none())?.extra.id,
            ))
        })
    }

    pub fn row(&self, report: &Report) -> Option<QuoteRow> {
        let (mut lines, mut extras) = (report.bill.lines.iter(), report.bill.extras.iter());
        match self {
            Self::Part(..) => lines
                .position(|line| Self::part(line) == *self)
                .map(QuoteRow::Line),
            Self::Extra(id) => extras
                .position(|line| line.extra.id == *id)
                .map(QuoteRow::Extra),
        }
    }
}

/// Returns whether it was closed.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context<'_>,
    row: QuoteRow,
    private: Option<&Private>,
) -> bool {
    let bill = &cx.report.bill;
    let (item, closed) = match row {
        QuoteRow::Line(index) if let Some(line) = bill.lines.get(index) => {
            (Item::Part(line.part.clone()), equipment(ui, cx, line))
        }
        QuoteRow::Extra(index) if let Some(line) = bill.extras.get(index) => {
            (Item::Extra(line.extra.id), extra(ui, cx, line))
        }
        _ => return true,
    };
    if let Some(private) = private {
        ui.add_space(4.0);
        private::line(ui, cx, private, &item, row);
    }
    closed
}

fn amount(ui: &mut Ui, cx: &Context<'_>, total: Option<Decimal>) {
    let total = total.map(|total| cx.words.money(total, cx.narrator.currency()));
    let total = total.as_deref().unwrap_or(cx.words.get("bill-no-price"));
    FigureRow::new(cx.words.get("column-amount"), total)
        .strong()
        .show(ui);
}

fn equipment(ui: &mut Ui, cx: &mut Context<'_>, line: &BillLine) -> bool {
    let (words, pricing) = (cx.words, &cx.project.pricing);
    let closed = widgets::closable_heading(
        ui,
        &cx.narrator.part_short_name(&line.part),
        cx.words.get("widget-close"),
    );
    widgets::label(ui, cx.narrator.part_name(&line.part), text::LABEL);
    let before = pricing.terms(&line.part);
    let mut terms = before;
    let bundled = (cx.project.part(&line.part))
        .and_then(|part| pricing.list_price(part))
        .map_or(words.get("bill-no-price").to_owned(), |price| {
            format!("{} {}", words.decimal(price.amount), pricing.currency.code)
        });
    let currency = &pricing.currency;
    let typed = (terms.list_price).map(|price| currency.price(price));
    let list = fields::money(words.get("price-list"), &currency.code)
        .help(words.get("price-list-help"))
        .placeholder(&bundled)
        .width(150.0);
    if let Some(typed) = list.optional_decimal(ui, typed) {
        terms.list_price = typed.map(|amount| currency.typed(amount));
    }
    if let Some(Money::Dollars(dollars)) = terms.list_price.filter(|_| !currency.is_dollar()) {
        let note = say!(
            words,
            "price-follows-dollar",
            amount = words.decimal(dollars)
        );
        widgets::label(ui, note, text::CAPTION);
    }
    terms.discount = fields::discount(ui, words.get("price-line-discount"), terms.discount)
        .unwrap_or(terms.discount);
    let lead = Field::new(words.get("offer-lead-time"))
        .help(words.get("offer-part-lead-help"))
        .unit(words.get("offer-weeks"))
        .placeholder(words.get("offer-usual"))
        .range(0..=Offer::MOST_WEEKS)
        .width(150.0);
    terms.lead_weeks = (lead.optional_count(ui, terms.lead_weeks)).unwrap_or(terms.lead_weeks);
    if terms != before {
        change_pricing(cx, |pricing| pricing.set_terms(&line.part, terms));
    }
    owned(ui, cx, line);
    let bill = &cx.report.bill;
    let place = bill.lines.iter().position(|other| other == line);
    let net = place.and_then(|place| bill.folded().get(&place)?.total());
    if let Some((net, full)) = net.zip(line.total()).filter(|(net, full)| net != full) {
        let credit = words.money(net.saturating_sub(full), cx.narrator.currency());
        FigureRow::new(words.get("bill-credits"), &credit).show(ui);
    }
    amount(ui, cx, net.or(line.total()));
    widgets::label(ui, words.get("price-everywhere"), text::CAPTION);
    if Button::link(words.get("price-show-part"))
        .show(ui)
        .clicked()
    {
        cx.run(Command::ShowPart(line.part.clone()));
    }
    closed
}

/// How many of a line the client already has, where it is something that a client can bring.
pub(crate) fn owned(ui: &mut Ui, cx: &mut Context<'_>, line: &BillLine) {
    let words = cx.words;
    let (most, help) = match line.component {
        true => (line.in_owned_servers, "price-owned-part-help"),
        false => (line.quantity, "price-owned-help"),
    };
    let ownable = most > 0 && !line.spare;
    if let (true, Ok(all), Ok(owned)) = (ownable, u32::try_from(most), u32::try_from(line.owned)) {
        let field = Field::new(words.get("price-owned")).help(words.get(help));
        let of_all = say!(words, "price-of-all", count = words.count(all));
        let count = match all {
            1 => field.switch(ui, owned > 0).map(u32::from),
            _ => field
                .unit(&of_all)
                .width(110.0)
                .range(0..=all)
                .count(ui, owned),
        };
        if let Some(count) = count {
            let (group, part) = (line.group, line.part.clone());
            // One kind of cable has a line for each length.
            let alike = (cx.report.bill.lines.iter())
                .filter(|other| group.is_none() && other.group.is_none() && other.part == part);
            let elsewhere = alike.map(|other| other.owned).sum::<i64>() - line.owned;
            let count = count.saturating_add(elsewhere.try_into().unwrap_or_default());
            cx.edit(Edit::SetOwned(Owned { group, part, count }));
        }
    }
}

fn extra(ui: &mut Ui, cx: &mut Context<'_>, line: &ExtraLine) -> bool {
    let (words, mut extra) = (cx.words, line.extra.clone());
    let closed = widgets::closable_heading(
        ui,
        &money::extra_name(words, &extra),
        cx.words.get("widget-close"),
    );
    let name =
        Field::new(words.get("price-description")).placeholder(money::kind_name(words, extra.kind));
    if let Some(name) = name.stacked().text(ui, &extra.name) {
        extra.name = name;
    }
    charge(ui, cx, &mut extra.charge);
    if matches!(extra.charge, Charge::PerNode { .. }) {
        let keys = [
            "metric-server",
            "metric-gpu-server",
            "metric-gpu",
            "metric-switch",
        ];
        let all = Metric::ALL.into_iter().zip(keys.map(|key| words.get(key)));
        let field = Field::new(words.get("price-metric")).width(170.0);
        if let Some(metric) = field.choice(ui, &line.metric.unwrap_or(Metric::Server), all) {
            cx.edit(Edit::SetMetric(extra.id, metric));
        }
    }
    if let Some(yearly) = Field::new(words.get("price-yearly")).switch(ui, extra.years.is_some()) {
        extra.years = yearly.then_some(1);
    }
    if let Some(years) = extra.years {
        let field = Field::new(words.get("price-years-quoted"))
            .width(84.0)
            .range(1..=10);
        extra.years = Some(
            field
                .count(ui, years.into())
                .map_or(years, |years| years as u8),
        );
    }
    extra.discount = fields::discount(ui, words.get("price-line-discount"), extra.discount)
        .unwrap_or(extra.discount);
    let shared = (cx.project.pricing.extras.iter()).any(|other| other.id == extra.id);
    let mut every_option = shared;
    if cx.project.options.len() > 1 || !shared {
        every_option = Field::new(words.get("price-every-option"))
            .switch(ui, shared)
            .unwrap_or(shared);
    }
    if extra != line.extra || every_option != shared {
        cx.edit(Edit::SetExtra {
            extra,
            every_option,
        });
    }
    amount(ui, cx, line.total);
    let remove = Button::outline(words.get("price-remove-line"), Colour::ERROR);
    if remove.with_icon(icon::DELETE).small().show(ui).clicked() {
        cx.edit(Edit::RemoveExtra(line.extra.id));
    }
    closed
}

fn charge(ui: &mut Ui, cx: &Context<'_>, charge: &mut Charge) {
    let (words, price) = (cx.words, charge.price_mut().and_then(|price| *price));
    // Only a fixed price can be a credit.
    let (credit, price) = (price, price.map(|price| price.abs()));
    let ways = [
        (
            Charge::Fixed {
                quantity: 1,
                price: credit,
            },
            "price-charge-fixed",
        ),
        (Charge::PerDay { days: 1, price }, "price-charge-day"),
        (Charge::PerNode { price }, "price-charge-node"),
        (Charge::Share { percent: None }, "price-charge-share"),
    ];
    let way = std::mem::discriminant::<Charge>;
    let names = ways.iter().map(|(other, key)| (way(other), words.get(key)));
    let chosen = Field::new(words.get("price-charge"))
        .width(170.0)
        .choice(ui, &way(charge), names);
    if let Some((other, _)) = ways.iter().find(|(other, _)| Some(way(other)) == chosen) {
        *charge = *other;
    }
    let count = |ui: &mut Ui, key: &str, count: &mut u32| {
        let field = Field::new(words.get(key)).width(84.0).range(1..=1_000_000);
        *count = field.count(ui, *count).unwrap_or(*count);
    };
    match charge {
        Charge::Fixed { quantity, .. } => count(ui, "column-quantity", quantity),
        Charge::PerDay { days, .. } => count(ui, "price-day-count", days),
        Charge::PerNode { .. } => {}
        Charge::Share { percent } => {
            let field = Field::new(words.get("price-share"))
                .unit("%")
                .placeholder("%")
                .width(84.0)
                .range(0..=100);
            if let Some(typed) = field.optional_decimal(ui, percent.map(|percent| percent.0)) {
                *percent = typed.map(Percent);
            }
        }
    }
    let is_fixed = matches!(charge, Charge::Fixed { .. });
    if let Some(price) = charge.price_mut() {
        let most = rackwright_catalog::Price::LIMIT as f64;
        let field = fields::money(words.get("price-list"), cx.narrator.currency())
            .placeholder(words.get("bill-no-price"))
            .width(150.0);
        let field = match is_fixed {
            true => field
                .range(-most..=most)
                .help(words.get("price-credit-help")),
            false => field,
        };
        *price = field.optional_decimal(ui, *price).unwrap_or(*price);
    }
}
