//! The offer's terms: delivery, warranty and support, payments, and where its electricity comes from.

use super::{change, today};
use crate::context::Context;
use crate::theme::text;
use crate::views::price::fields;
use crate::widgets::{self, Button, Field, FigureRow, titled};
use egui::Ui;
use rackwright_catalog::Grid;
use rackwright_engine::{Charge, Edit, Emissions, ExtraKind, Offer, Percent, Schedule, Support};
use rackwright_present::{money, say};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

const WIDTH: f32 = 150.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, mut offer) = (cx.words, cx.project.proposal.offer.clone());
    let schedule = cx.kept(ui, "schedule", || {
        rackwright_proposal::schedule(cx.project, cx.report, today())
    });
    ui.spacing_mut().item_spacing = egui::vec2(10.0, 10.0);
    ui.horizontal(|ui| {
        let mut confirmed = offer.clone();
        confirmed.lead_weeks = offer
            .lead_weeks
            .or(schedule.is_assumed.then_some(schedule.lead_weeks));
        confirmed
            .warranty_years
            .get_or_insert(Offer::USUAL_WARRANTY_YEARS);
        confirmed.support.get_or_insert(Support::usual(cx.report));
        confirmed.payments.get_or_insert_default();
        let is_open = confirmed != offer;
        if Button::secondary(words.get("offer-confirm"))
            .enabled(is_open)
            .show(ui)
            .clicked()
        {
            offer = confirmed;
        }
        widgets::label(
            ui,
            words.get(if is_open {
                "offer-assumed-note"
            } else {
                "offer-confirmed-note"
            }),
            text::CAPTION,
        );
    });
    let card = |ui: &mut Ui, key: &str, contents: &mut dyn FnMut(&mut Ui)| {
        titled(ui, words.get(key), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            contents(ui);
        });
    };
    ui.columns_const(|[left, right]| {
        card(left, "offer-step-delivery", &mut |ui| {
            delivery(ui, cx, &mut offer, &schedule)
        });
        card(left, "payments-title", &mut |ui| {
            payments(ui, cx, &mut offer)
        });
        card(right, "offer-services", &mut |ui| {
            services(ui, cx, &mut offer)
        });
        card(right, "offer-energy", &mut |ui| energy(ui, cx, &mut offer));
    });
    widgets::label(ui, words.get("offer-rewrite-note"), text::CAPTION);
    if offer != cx.project.proposal.offer {
        change(cx, |settings| settings.offer = offer);
    }
}

/// A whole number that has a usual value while its box is empty.
fn usual(ui: &mut Ui, field: Field<'_>, value: &mut Option<u32>, shown: String) {
    let field = field
        .placeholder(&shown)
        .assumed(value.is_none())
        .width(112.0);
    *value = field.optional_count(ui, *value).unwrap_or(*value);
}

fn delivery(ui: &mut Ui, cx: &Context<'_>, offer: &mut Offer, schedule: &Schedule) {
    let words = cx.words;
    let ordered = fields::date(ui, words.get("offer-ordered"), Some(schedule.order));
    offer.ordered = ordered.unwrap_or(offer.ordered);
    let (weeks, days) = (words.get("offer-weeks"), words.get("offer-days"));
    let lead = Field::new(words.get("offer-lead-time")).help(words.get("offer-lead-help"));
    usual(
        ui,
        lead.unit(weeks).range(0..=Offer::MOST_WEEKS),
        &mut offer.lead_weeks,
        format!("{} {weeks}", schedule.lead_weeks),
    );
    let work = Field::new(words.get("offer-installation-days"))
        .unit(days)
        .range(0..=Offer::MOST_DAYS);
    usual(
        ui,
        work,
        &mut offer.installation_days,
        format!("{} {days}", schedule.installation_days),
    );
    FigureRow::new(
        words.get("offer-arrives"),
        &money::date(words, schedule.delivery),
    )
    .show(ui);
    FigureRow::new(
        words.get("offer-step-handover"),
        &money::date(words, schedule.handover),
    )
    .strong()
    .show(ui);
}

fn payments(ui: &mut Ui, cx: &Context<'_>, offer: &mut Offer) {
    let (words, before) = (cx.words, offer.payments.unwrap_or_default());
    let (mut shares, is_assumed) = (before, offer.payments.is_none());
    let mut share = |key: &str, value: Percent, most: Decimal| {
        let field = Field::new(words.get(key))
            .unit("%")
            .width(112.0)
            .assumed(is_assumed);
        let typed = field
            .range(0.0..=most.to_f64().unwrap_or(0.0))
            .optional_decimal(ui, Some(value.0));
        typed.map_or(value, |typed| Percent(typed.unwrap_or_default()))
    };
    shares.on_order = share("offer-on-order", shares.on_order, Decimal::ONE_HUNDRED);
    // The later share makes way, so that the two can be typed from the top down.
    let left = Decimal::ONE_HUNDRED - shares.on_order.0;
    shares.on_delivery = share(
        "offer-on-delivery",
        Percent(shares.on_delivery.0.min(left)),
        left,
    );
    FigureRow::new(
        words.get("offer-on-handover"),
        &money::percent(words, shares.on_handover()),
    )
    .show(ui);
    if shares != before {
        offer.payments = Some(shares);
    }
}

fn services(ui: &mut Ui, cx: &mut Context<'_>, offer: &mut Offer) {
    let words = cx.words;
    let years = words.get("offer-years");
    let warranty = Field::new(words.get("offer-warranty"))
        .unit(years)
        .range(0..=Offer::MOST_YEARS);
    usual(
        ui,
        warranty,
        &mut offer.warranty_years,
        format!("{} {years}", Offer::USUAL_WARRANTY_YEARS),
    );
    let levels = Support::ALL.map(|level| (level, say!(words, "offer-level", level = level.id())));
    let field = Field::new(words.get("offer-level-name")).assumed(offer.support.is_none());
    offer.support = (field.choice(
        ui,
        &offer.support.unwrap_or(Support::usual(cx.report)),
        levels,
    ))
    .or(offer.support);
    service_price(ui, cx, ExtraKind::Installation, "offer-installation-price");
    service_price(ui, cx, ExtraKind::Support, "offer-support-price");
}

/// Adds the quote's line for a service, or sets its price. A line that is counted some other way is only shown.
fn service_price(ui: &mut Ui, cx: &mut Context<'_>, kind: ExtraKind, key: &str) {
    let (words, currency) = (cx.words, cx.narrator.currency());
    let lines = Vec::from_iter(
        cx.report
            .bill
            .extras
            .iter()
            .filter(|line| line.extra.kind == kind),
    );
    let (mut extra, typed) = match lines[..] {
        [] => (cx.project.new_extra(kind), None),
        [only] if let Charge::Fixed { quantity: 1, price } = only.extra.charge => {
            (only.extra.clone(), price)
        }
        _ => {
            let total = lines.iter().map(|line| line.total).sum::<Option<Decimal>>();
            let total = total.map_or(words.get("bill-no-price").to_owned(), |total| {
                words.money_whole(total, currency)
            });
            FigureRow::new(money::kind_name(words, kind), &total).show(ui);
            return;
        }
    };
    let field = fields::money(words.get(key), currency).placeholder(words.get("offer-not-quoted"));
    match field.width(WIDTH).optional_decimal(ui, typed) {
        None => {}
        Some(None) => cx.edit(Edit::RemoveExtra(extra.id)),
        Some(price) => {
            extra.charge = Charge::Fixed { quantity: 1, price };
            let every_option = lines.is_empty()
                || cx
                    .project
                    .pricing
                    .extras
                    .iter()
                    .any(|own| own.id == extra.id);
            cx.edit(Edit::SetExtra {
                extra,
                every_option,
            });
        }
    }
}

fn energy(ui: &mut Ui, cx: &mut Context<'_>, offer: &mut Offer) {
    let (words, emissions) = (cx.words, Emissions::of(cx.project, cx.report));
    let countries = Grid::bundled()
        .iter()
        .map(|grid| (Some(grid.code.as_str()), grid.country.as_str()));
    let all = [(None, words.get("offer-world"))]
        .into_iter()
        .chain(countries);
    let field = Field::new(words.get("offer-country")).assumed(emissions.is_assumed);
    if let Some(code) = field.choice(ui, &offer.country.as_deref(), all) {
        offer.country = code.map(str::to_owned);
    }
    let shown = format!("{} g/kWh", words.figure(emissions.grams));
    let field = Field::new(words.get("offer-grams"))
        .help(words.get("offer-grams-help"))
        .unit("g/kWh");
    let field = field
        .placeholder(&shown)
        .range(0.0..=Offer::MOST_GRAMS)
        .width(WIDTH);
    offer.grid_grams = field
        .optional_number(ui, offer.grid_grams)
        .unwrap_or(offer.grid_grams);
    cx.figure_row(
        ui,
        words.get("figure-yearly-energy"),
        &cx.report.ownership.yearly_energy,
    );
    FigureRow::new(
        words.get("offer-tonnes"),
        &format!("{} t", words.figure(emissions.yearly.0 / 1e3)),
    )
    .show(ui);
}
