//! The terms of the offer: currency, discounts, taxes and validity.

use super::fields::{self, change_pricing};
use crate::command::Command;
use crate::context::Context;
use crate::importing::Import;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Field};
use egui::Ui;
use rackwright_engine::{Currency, Edit, Tax};
use rackwright_files::CURRENCIES;
use rackwright_present::{Colour, money, say, tables};

#[derive(Default)]
pub(super) struct Terms {
    /// A currency that was chosen, and takes effect once its rate is typed.
    awaiting_rate: Option<String>,
}

impl Terms {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        widgets::heading(ui, cx.words.get("price-terms"), "");
        self.currency(ui, cx);
        validity(ui, cx);
        let import = Button::link(cx.words.get("import-prices-short")).with_icon(icon::IMPORT);
        if import.show(ui).clicked() {
            cx.run(Command::Import(Import::Prices));
        }
        widgets::divider(ui);
        discounts(ui, cx);
        widgets::divider(ui);
        taxes(ui, cx);
    }

    fn currency(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, now) = (cx.words, &cx.project.pricing.currency);
        let code = self
            .awaiting_rate
            .clone()
            .unwrap_or_else(|| now.code.clone());
        let field = Field::new(words.get("price-currency"))
            .placeholder(&code)
            .width(112.0);
        if let Some(chosen) = field.choice(ui, &code.as_str(), CURRENCIES.map(|code| (code, code)))
        {
            let waits = chosen != Currency::DOLLAR && chosen != now.code;
            self.awaiting_rate = waits.then(|| chosen.to_owned());
            if chosen == Currency::DOLLAR {
                cx.edit(Edit::SetCurrency(Currency::default()));
            }
        }
        if code == Currency::DOLLAR {
            return;
        }
        let known = self.awaiting_rate.is_none().then_some(now.per_dollar);
        let rate = Field::new(words.get("price-rate"))
            .help(words.get("price-rate-help"))
            .unit(&code)
            .width(112.0)
            .range(1e-4..=1e7);
        if let Some(Some(per_dollar)) = rate.optional_decimal(ui, known) {
            self.awaiting_rate = None;
            let (code, dated) = (code.clone(), fields::day(0));
            cx.edit(Edit::SetCurrency(Currency {
                code,
                per_dollar,
                dated,
            }));
        }
        if known.is_none() {
            let prompt = say!(words, "price-rate-wanted", code = code);
            widgets::label(ui, prompt, text::CAPTION.colour(Colour::WARNING));
        } else if let Some(dated) = fields::date(ui, words.get("price-rate-date"), now.dated) {
            cx.edit(Edit::SetCurrency(Currency {
                dated,
                ..now.clone()
            }));
        }
    }
}

fn validity(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, last) = (cx.words, cx.project.pricing.valid_until);
    let typed = fields::date(ui, words.get("price-valid-until"), last);
    let spans = [7, 14, 30].map(|days| (fields::day(days), say!(words, "price-days", days = days)));
    let spans: Vec<_> = spans
        .iter()
        .map(|(day, name)| (*day, name.as_str()))
        .collect();
    if let Some(day) = widgets::chip_row(ui, Some(last), &spans).or(typed) {
        change_pricing(cx, |pricing| pricing.valid_until = day);
    }
    if last.is_some() && last < fields::day(0) {
        let expired = words.get("proposal-warning-expired");
        widgets::label(ui, expired, text::CAPTION.colour(Colour::WARNING));
    }
}

fn discounts(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, pricing, bill) = (cx.words, &cx.project.pricing, &cx.report.bill);
    widgets::heading(ui, words.get("price-discounts"), "");
    if let Some(deal) = fields::discount(ui, words.get("price-deal"), pricing.deal_discount) {
        change_pricing(cx, |pricing| pricing.deal_discount = deal);
    }
    let target = fields::money(words.get("price-target"), "")
        .help(words.get("price-target-help"))
        .placeholder(cx.narrator.currency())
        .width(124.0);
    if let Some(Some(target)) = target.optional_decimal(ui, None) {
        match bill.discount_to_reach(pricing, target) {
            Some(deal) => change_pricing(cx, |pricing| pricing.deal_discount = deal),
            None if bill.figure.unknown > 0 => {
                widgets::toast_error(ui.ctx(), words.get("price-target-unpriced").to_owned());
            }
            None => widgets::toast_error(ui.ctx(), words.get("price-target-above").to_owned()),
        }
    }
    widgets::fold(
        ui,
        "category-discounts",
        words.get("price-by-category"),
        |ui| {
            for category in bill.sections.iter().map(|section| section.category) {
                let name = tables::category_name(cx.narrator, category);
                if let Some(rate) = fields::discount(ui, &name, pricing.category_discount(category))
                {
                    change_pricing(cx, |pricing| {
                        pricing.category_discounts.insert(category, rate);
                        pricing.category_discounts.retain(|_, rate| !rate.is_zero());
                    });
                }
            }
        },
    );
}

fn taxes(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, before) = (cx.words, &cx.project.pricing.taxes);
    widgets::heading(ui, words.get("price-taxes"), "");
    let mut taxes = before.clone();
    let mut index = 0;
    taxes.retain_mut(|tax| {
        index += 1;
        let card = ui.push_id(("tax", index), |ui| {
            let frame = widgets::card(ui).inner_margin(8);
            frame.show(ui, |ui| tax_form(ui, cx, tax, index)).inner
        });
        card.inner
    });
    if Button::secondary(words.get("price-add-tax"))
        .with_icon(icon::ADD)
        .show(ui)
        .clicked()
    {
        taxes.push(Tax::default());
    }
    if taxes != *before {
        change_pricing(cx, |pricing| pricing.taxes = taxes);
    }
}

/// Returns whether the tax stays.
fn tax_form(ui: &mut Ui, cx: &Context<'_>, tax: &mut Tax, number: usize) -> bool {
    let words = cx.words;
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let name = Field::new(words.get("price-tax-name"))
            .placeholder(words.get("money-tax"))
            .width(ui.available_width() - 84.0 - 28.0 - 8.0);
        if let Some(name) = name.bare().text(ui, &tax.name) {
            tax.name = name;
        }
        let rate = Field::new(words.get("price-tax-rate"))
            .range(0..=100)
            .bare();
        tax.rate = fields::percent(ui, rate, tax.rate).unwrap_or(tax.rate);
        Button::icon(icon::DELETE, words.get("price-remove-tax"))
            .show(ui)
            .clicked()
    });
    let ways = [
        (false, words.get("price-tax-added")),
        (true, words.get("price-tax-embedded")),
    ];
    tax.embedded = widgets::chip_row(ui, Some(tax.embedded), &ways).unwrap_or(tax.embedded);
    if tax.embedded {
        let rate = money::percent(words, tax.rate);
        widgets::label(
            ui,
            say!(words, "price-tax-embedded-help", rate = rate),
            text::CAPTION,
        );
    }
    widgets::fold(
        ui,
        &format!("tax-{number}"),
        words.get("price-tax-on"),
        |ui| {
            for category in cx
                .report
                .bill
                .sections
                .iter()
                .map(|section| section.category)
            {
                let name = tables::category_name(cx.narrator, category);
                if let Some(taxed) = Field::new(&name).switch(ui, tax.applies_to(category)) {
                    tax.exempt.retain(|other| *other != category);
                    tax.exempt.extend((!taxed).then_some(category));
                }
            }
        },
    );
    !row.inner
}
