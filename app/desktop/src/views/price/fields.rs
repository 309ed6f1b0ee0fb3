//! Fields and headings that the Price view's forms share.

use crate::context::Context;
use crate::theme::Look;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_catalog::Price;
use rackwright_engine::{Date, Edit, Percent, Pricing};
use rackwright_present::money::{parse_date, typed_date};
use rackwright_present::say;
use rust_decimal::Decimal;

pub(super) fn change_pricing(cx: &mut Context<'_>, change: impl FnOnce(&mut Pricing)) {
    let mut pricing = cx.project.pricing.clone();
    change(&mut pricing);
    cx.edit(Edit::SetPricing(Box::new(pricing)));
}

pub(crate) fn money<'a>(label: &'a str, currency: &'a str) -> Field<'a> {
    Field::new(label)
        .unit(currency)
        .placeholder(currency)
        .range(0.0..=Price::LIMIT as f64)
}

/// Zero is an empty box.
pub(super) fn percent(ui: &mut Ui, field: Field<'_>, value: Percent) -> Option<Percent> {
    let shown = (!value.is_zero()).then(|| value.0.round_dp(3));
    let field = field.unit("%").placeholder("0 %").width(84.0);
    let typed = field.optional_decimal(ui, shown)?;
    Some(Percent(typed.unwrap_or(Decimal::ZERO)))
}

pub(super) fn discount(ui: &mut Ui, label: &str, value: Percent) -> Option<Percent> {
    percent(ui, Field::new(label).range(0..=100), value)
}

/// So many days from today.
pub(super) fn day(ahead: i32) -> Option<Date> {
    let today = jiff::ZonedDateTime::now().date();
    let day = today.checked_add(jiff::SignedDuration::from_hours(24 * i64::from(ahead)));
    Date::parse(&day.ok()?.to_string())
}

/// Emptying the box gives `Some(None)`.
pub(crate) fn date(ui: &mut Ui, label: &str, value: Option<Date>) -> Option<Option<Date>> {
    let words = ui.words();
    let written = value.map(|date| typed_date(words, date));
    let field = Field::new(label)
        .placeholder(words.get("price-date-form"))
        .width(112.0);
    let typed = field.text(ui, &written.unwrap_or_default())?;
    let date = parse_date(words, &typed);
    if date.is_none() && !typed.is_empty() {
        widgets::toast_error(ui.ctx(), say!(words, "price-not-a-date", typed = typed));
        return None;
    }
    Some(date)
}
