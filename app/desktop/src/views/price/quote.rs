//! The quote's table, with its tools above and its total below.

use super::line::Chosen;
use super::{PriceView, private};
use crate::command::{Command, Export};
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, MenuItem};
use egui::{Align, Layout, Margin, Panel, Popup, Ui};
use rackwright_engine::{Edit, ExtraKind};
use rackwright_present::tables::{self, QuoteRow};
use rackwright_present::{Colour, money, say};

impl PriceView {
    pub(super) fn quote_tools(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let words = cx.words;
        if Button::secondary(words.get("price-export"))
            .with_icon(icon::TABLE)
            .show(ui)
            .clicked()
        {
            cx.run(Command::Export(Export::BILL));
        }
        let add = Button::secondary(words.get("price-add-line"))
            .with_icon(icon::ADD)
            .show(ui);
        Popup::menu(&add).gap(4.0).show(|ui| {
            for kind in ExtraKind::ALL {
                if MenuItem::new(money::kind_name(words, kind))
                    .flush()
                    .show(ui)
                    .clicked()
                {
                    let extra = cx.project.new_extra(kind);
                    self.line = Some(Chosen::Extra(extra.id));
                    cx.edit(Edit::SetExtra {
                        extra,
                        every_option: true,
                    });
                }
            }
        });
    }

    pub(super) fn quote(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let margins = (self.private.as_ref()).map(|private| private.margins(cx.project, cx.report));
        let frame = widgets::panel(ui).inner_margin(Margin::symmetric(32, 10));
        Panel::bottom("price-total")
            .frame(frame)
            .resizable(false)
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if total(ui, cx) {
                            self.line = Chosen::first_unpriced(cx.report);
                        }
                        let Some(margins) = &margins else { return };
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            if private::summary(ui, cx, margins).clicked() {
                                (self.line, self.private_closed) = (None, false);
                            }
                        });
                    });
                });
            });
        // Margins never go into what is kept, so that client view cannot show them.
        let quote = match &margins {
            None => cx.kept(ui, "quote", || tables::client_quote(cx.narrator)),
            Some(margins) => {
                let mut quote = tables::quote(cx.narrator);
                private::add_columns(&mut quote, cx, margins, ui.available_width() - 48.0);
                quote.into()
            }
        };
        let chosen = self.line.as_ref().and_then(|line| line.row(cx.report));
        let selected = quote.rows.iter().position(|row| Some(*row) == chosen);
        super::super::page(ui, "price", |ui| {
            if self.private.is_some() {
                private::unconfirmed(ui, cx);
            }
            let clicked = widgets::clickable_table(ui, &quote.table, selected);
            match clicked.and_then(|row| quote.rows.get(row)) {
                Some(row @ (QuoteRow::Line(_) | QuoteRow::Extra(_))) => {
                    self.line = Chosen::of(*row, cx.report);
                }
                Some(_) => cx.explain(&cx.report.bill.figure),
                None => {}
            }
            ui.add_space(6.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            for note in cx
                .kept(ui, "bill-notes", || tables::bill_notes(cx.narrator))
                .iter()
            {
                widgets::label(ui, note, text::CAPTION);
            }
            ui.add_space(6.0);
            let hint = text::CAPTION.colour(Colour::ACCENT);
            widgets::label(ui, cx.words.get("price-click-a-line"), hint);
        });
    }
}

/// It stays in sight while the lines scroll. Filled from the right. Returns whether a missing price was asked for.
fn total(ui: &mut Ui, cx: &Context<'_>) -> bool {
    let (words, bill) = (cx.words, &cx.report.bill);
    widgets::label(ui, tables::bill_total(cx.narrator), text::FIGURE);
    let taxed = if bill.taxes.is_empty() {
        "price-total-untaxed"
    } else {
        "price-total-taxed"
    };
    ui.add_space(4.0);
    widgets::label(ui, words.get(taxed), text::LABEL);
    ui.add_space(4.0);
    if bill.unpriced_lines > 0 {
        let missing = say!(words, "price-missing", count = bill.unpriced_lines);
        let button = Button::soft(&missing, Colour::WARNING).with_icon(icon::WARNING);
        return button.small().show(ui).clicked();
    } else if bill.indicative {
        widgets::badge(ui, None, words.get("price-indicative"), Colour::MUTED);
    }
    false
}
