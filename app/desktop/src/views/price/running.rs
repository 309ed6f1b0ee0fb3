//! The form for what running the system costs, and what renting would.

use super::fields::{self, change_pricing};
use crate::context::Context;
use crate::theme::text;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_catalog::units::Ratio;
use rackwright_present::say;

const WIDTH: f32 = 112.0;

pub(super) fn years(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, now) = (cx.words, cx.project.pricing.running.years);
    let mut spans = vec![3, 5];
    spans.extend((!spans.contains(&now)).then_some(now));
    let names = (spans.into_iter()).map(|years| {
        (
            years,
            say!(words, "ownership-over-years", years = u32::from(years)),
        )
    });
    if let Some(years) = widgets::segmented(ui, &now, names) {
        change_pricing(cx, |pricing| pricing.running.years = years);
    }
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, ownership, currency) = (cx.words, &cx.report.ownership, cx.narrator.currency());
    let mut running = cx.project.pricing.running;
    widgets::heading(ui, words.get("ownership-chart"), "");
    let usual = words.number(ownership.utilisation.value() * 100.0, 0) + " %";
    let in_use = Field::new(words.get("ownership-in-use"))
        .help(words.get("running-in-use-help"))
        .unit("%")
        .placeholder(&usual)
        .width(WIDTH)
        .range(1..=100);
    if let Some(typed) =
        in_use.optional_number(ui, running.utilisation.map(|share| share.0 * 100.0))
    {
        running.utilisation = typed.map(|percent| Ratio(percent / 100.0));
    }
    let amount = |ui: &mut Ui, key: &str, placeholder: &str, value: &mut Option<_>| {
        let help = words.get(&format!("{key}-help"));
        let field = fields::money(words.get(key), currency)
            .help(help)
            .placeholder(placeholder);
        *value = field
            .width(WIDTH)
            .optional_decimal(ui, *value)
            .unwrap_or(*value);
    };
    let or_market = |known: bool| match known {
        true => words.get("running-market"),
        false => currency,
    };
    let market = or_market(ownership.cloud_rate.is_some());
    amount(ui, "running-cloud", market, &mut running.cloud_rate);
    let mut input_price = cx.project.pricing.api_input_price;
    if ownership.api.is_some() || cx.project.pricing.names_api() {
        let mut lines = ownership.api.iter().flat_map(|api| &api.lines);
        let market = or_market(lines.any(|line| line.market.is_some()));
        amount(ui, "running-api-input", market, &mut input_price);
        amount(ui, "running-api", market, &mut running.api_price);
    }
    widgets::divider(ui);
    widgets::heading(ui, words.get("running-title"), "");
    let tariff = format!("{} {currency}", words.number(ownership.tariff.value(), 3));
    amount(ui, "running-tariff", &tariff, &mut running.tariff);
    let left_out = words.get("running-left-out");
    amount(ui, "running-works", left_out, &mut running.site_works);
    if cx.report.racks.count() > 0 {
        amount(ui, "running-space", left_out, &mut running.rack_month);
    }
    amount(ui, "running-support", left_out, &mut running.support_year);
    amount(ui, "running-licences", left_out, &mut running.licences_year);
    amount(ui, "running-staff", left_out, &mut running.staff_year);
    let residual = fields::discount(ui, words.get("running-residual"), running.residual);
    running.residual = residual.unwrap_or(running.residual);
    let pue = say!(
        words,
        "running-pue",
        pue = words.figure(cx.project.site.pue.0)
    );
    widgets::label(ui, pue, text::CAPTION);
    let (before, typed) = (&cx.project.pricing, (running, input_price));
    if typed != (before.running, before.api_input_price) {
        change_pricing(cx, |pricing| {
            (pricing.running, pricing.api_input_price) = typed
        });
    }
}
