//! Costs, margins and notes. Nothing here is drawn in client view.

use super::fields;
use crate::context::{Context, Request};
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Field, FigureRow};
use egui::{Response, Ui};
use rackwright_engine::{
    Charge, Currency, Edit, Item, Margin, Margins, Money, Percent, Private, PrivateWarning, Uplift,
};
use rackwright_present::tables::{Quote, QuoteRow};
use rackwright_present::{Colour, Column, Severity, Words, money, say};

/// What "Set prices" will do.
#[derive(Default)]
pub(super) struct Repricing {
    markup: bool,
    percent: Percent,
}

const UNKNOWN: &str = "–";
/// In percent. A margin of the whole would need an infinite price.
const HIGHEST_MARGIN: u32 = 99;
const HIGHEST_MARKUP: u32 = 1_000;

fn keep(cx: &mut Context<'_>, private: Private) {
    cx.requests.push(Request::Confide(Box::new(private)));
}

fn share(words: Words, share: Option<Percent>) -> String {
    share.map_or(UNKNOWN.to_owned(), |share| {
        money::percent(words, Percent(share.0.round_dp(1)))
    })
}

fn of_row(margins: &Margins, row: QuoteRow) -> Option<Margin> {
    match row {
        QuoteRow::Line(index) => *margins.lines.get(index)?,
        QuoteRow::Extra(index) => *margins.extras.get(index)?,
        _ => None,
    }
}

/// The margin, and the cost too where that leaves the descriptions room.
pub(super) fn add_columns(quote: &mut Quote, cx: &Context<'_>, margins: &Margins, width: f32) {
    const DESCRIPTIONS: f32 = 220.0;
    let (words, first) = (cx.words, quote.table.columns.len());
    let with = |costs: bool| {
        let (mut table, skipped) = (quote.table.clone(), usize::from(!costs));
        let headings = ["private-cost", "private-margin"].map(|key| Column::right(words.get(key)));
        table.columns.extend(headings.into_iter().skip(skipped));
        for (what, row) in quote.rows.iter().zip(&mut table.rows) {
            let Some(line) = of_row(margins, *what) else {
                continue;
            };
            let cost = words.money_whole(line.cost, cx.narrator.currency());
            row.cells.extend(
                [cost, share(words, line.margin())]
                    .into_iter()
                    .skip(skipped),
            );
            let losing = line
                .margin()
                .is_none_or(|margin| margin.0.is_sign_negative());
            let colour = if losing {
                Colour::ERROR
            } else {
                Colour::WARNING
            };
            row.colour(first, colour).colour(first + 1, colour);
        }
        table
    };
    let full = with(true);
    let widths = full.column_widths(width, text::BODY.size, 16.0);
    let roomy = widths.first().is_some_and(|width| *width >= DESCRIPTIONS);
    quote.table = if roomy { full } else { with(false) };
}

/// A button that opens the panel.
pub(super) fn summary(ui: &mut Ui, cx: &Context<'_>, margins: &Margins) -> Response {
    let label = match margins.deal {
        Some(deal) => say!(
            cx.words,
            "private-summary",
            uncosted = margins.uncosted_lines,
            margin = share(cx.words, deal.margin())
        ),
        None => cx.words.get("private-title").to_owned(),
    };
    let (colour, icon) = match margins.warnings.as_slice() {
        [] => (Colour::WARNING, icon::LOCK),
        _ => (Colour::ERROR, icon::WARNING),
    };
    Button::soft(&label, colour).with_icon(icon).show(ui)
}

fn figures(ui: &mut Ui, cx: &Context<'_>, earned: Margin) {
    let (words, currency) = (cx.words, cx.narrator.currency());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (key, figure) in [
            ("private-revenue", words.money(earned.revenue, currency)),
            ("private-landed", words.money(earned.cost, currency)),
            ("private-profit", words.money(earned.profit(), currency)),
            ("private-markup", share(words, earned.markup())),
        ] {
            FigureRow::new(words.get(key), &figure).show(ui);
        }
        FigureRow::new(words.get("private-margin"), &share(words, earned.margin()))
            .strong()
            .show(ui);
    });
}

/// Not for client view.
pub(super) fn unconfirmed(ui: &mut Ui, cx: &mut Context<'_>) {
    const SHOWN: usize = 5;
    let parts = cx.report.bill.unconfirmed(&cx.project.pricing);
    for part in parts.into_iter().take(SHOWN) {
        let title = say!(
            cx.words,
            "private-unconfirmed",
            part = cx.narrator.part_name(part)
        );
        widgets::notice(ui, Severity::Warning, &title, |ui| {
            if Button::secondary(cx.words.get("private-confirm"))
                .show(ui)
                .clicked()
            {
                let mut pricing = cx.project.pricing.clone();
                pricing.unconfirmed.remove(part);
                cx.edit(Edit::SetPricing(Box::new(pricing)));
            }
        });
    }
}

/// Returns whether it was closed.
pub(super) fn panel(
    ui: &mut Ui,
    cx: &mut Context<'_>,
    private: &Private,
    repricing: &mut Repricing,
) -> bool {
    let (words, margins) = (cx.words, private.margins(cx.project, cx.report));
    let closed =
        widgets::closable_heading(ui, words.get("private-title"), cx.words.get("widget-close"));
    for warning in &margins.warnings {
        let title = match *warning {
            PrivateWarning::BelowFloor { floor } => say!(
                words,
                "private-below-floor",
                floor = money::percent(words, floor)
            ),
            PrivateWarning::SoldAtLoss { lines } => say!(words, "private-loss", count = lines),
            PrivateWarning::OutlivesSupplier { supplier } => say!(
                words,
                "private-outlives",
                date = money::date(words, supplier)
            ),
        };
        widgets::notice(ui, Severity::Warning, &title, |_| {});
    }
    let remark = match (margins.deal, margins.uncosted_lines) {
        (None, _) => Some(words.get("private-no-costs").to_owned()),
        (_, 0) => None,
        (_, count) => Some(say!(words, "private-uncosted", count = count)),
    };
    if let Some(deal) = margins.deal {
        figures(ui, cx, deal);
    }
    if let Some(remark) = remark {
        widgets::label(ui, remark, text::CAPTION);
    }
    widgets::divider(ui);
    reprice(ui, cx, private, repricing);
    widgets::divider(ui);
    let mut next = private.clone();
    let landing = Field::new(words.get("private-landing")).help(words.get("private-landing-help"));
    next.landing =
        fields::percent(ui, landing.range(0..=1_000), next.landing).unwrap_or(next.landing);
    if let Some(floor) = fields::discount(
        ui,
        words.get("private-floor"),
        next.floor.unwrap_or_default(),
    ) {
        next.floor = (!floor.is_zero()).then_some(floor);
    }
    if let Some(day) = fields::date(ui, words.get("private-supplier"), next.supplier_valid_until) {
        next.supplier_valid_until = day;
    }
    if let Some(notes) = Field::new(words.get("private-notes")).paragraph(ui, &next.notes) {
        next.notes = notes;
    }
    if next != *private {
        keep(cx, next);
    }
    closed
}

fn reprice(ui: &mut Ui, cx: &mut Context<'_>, private: &Private, repricing: &mut Repricing) {
    let words = cx.words;
    widgets::label(ui, words.get("private-reprice"), text::LABEL);
    ui.horizontal(|ui| {
        let ways = [
            (false, words.get("private-margin")),
            (true, words.get("private-markup")),
        ];
        if let Some(markup) = widgets::segmented(ui, &repricing.markup, ways) {
            *repricing = Repricing {
                markup,
                ..Repricing::default()
            };
        }
        let most = if repricing.markup {
            HIGHEST_MARKUP
        } else {
            HIGHEST_MARGIN
        };
        let field = Field::new(words.get("private-uplift"))
            .range(0..=most)
            .bare();
        repricing.percent =
            fields::percent(ui, field, repricing.percent).unwrap_or(repricing.percent);
    });
    let apply = Button::secondary(words.get("private-apply"));
    // Without an uplift, the quote would print the costs.
    let ready = !private.costs.is_empty() && !repricing.percent.is_zero();
    if apply.enabled(ready).show(ui).clicked() {
        let uplift = if repricing.markup {
            Uplift::Markup
        } else {
            Uplift::Margin
        };
        cx.edit(private.priced_at(cx.project, uplift(repricing.percent), None));
    }
}

/// The private half of a line's editor.
pub(super) fn line(
    ui: &mut Ui,
    cx: &mut Context<'_>,
    private: &Private,
    item: &Item,
    row: QuoteRow,
) {
    let (words, currency) = (cx.words, &cx.project.pricing.currency);
    widgets::tinted_card(ui, Colour::WARNING).show(ui, |ui| {
        widgets::badge(
            ui,
            Some(icon::LOCK),
            words.get("private-badge"),
            Colour::WARNING,
        );
        let before = private.costs.get(item).copied();
        let mut cost = before;
        let in_dollars = matches!(cost, Some(Money::Dollars(_)));
        let unit = if in_dollars {
            Currency::DOLLAR
        } else {
            &currency.code
        };
        let field = fields::money(words.get("private-unit-cost"), unit).width(140.0);
        if let Some(typed) = field.optional_decimal(ui, cost.map(Money::amount)) {
            cost = typed
                .map(|amount| cost.map_or(currency.typed(amount), |cost| cost.with_amount(amount)));
        }
        if let Some(amount) = before.map(Money::amount).filter(|_| !currency.is_dollar()) {
            match Field::new(words.get("private-in-dollars")).switch(ui, in_dollars) {
                Some(true) => cost = Some(Money::Dollars(amount)),
                Some(false) => cost = Some(Money::Local(amount)),
                None => {}
            }
        }
        if cost != before {
            let mut next = private.clone();
            next.costs.remove(item);
            next.costs.extend(cost.map(|cost| (item.clone(), cost)));
            keep(cx, next);
        }
        if before.is_some() && has_list_price(cx, row) {
            price_from_cost(ui, cx, private, item);
        }
        if let Some(earned) = of_row(&private.margins(cx.project, cx.report), row) {
            figures(ui, cx, earned);
        }
    });
}

fn has_list_price(cx: &Context<'_>, row: QuoteRow) -> bool {
    let QuoteRow::Extra(index) = row else {
        return true;
    };
    (cx.report.bill.extras.get(index))
        .is_some_and(|line| !matches!(line.extra.charge, Charge::Share { .. }))
}

fn price_from_cost(ui: &mut Ui, cx: &mut Context<'_>, private: &Private, item: &Item) {
    let words = cx.words;
    let mut typed = |key: &str, most: u32, uplift: fn(Percent) -> Uplift| -> Option<Edit> {
        let field = Field::new(words.get(key))
            .unit("%")
            .placeholder("%")
            .width(84.0)
            .range(0..=most);
        let percent = Percent(field.optional_decimal(ui, None)??);
        Some(private.priced_at(cx.project, uplift(percent), Some(item)))
    };
    let margin = typed("private-set-margin", HIGHEST_MARGIN, Uplift::Margin);
    if let Some(edit) = typed("private-set-markup", HIGHEST_MARKUP, Uplift::Markup).or(margin) {
        cx.edit(edit);
    }
}
