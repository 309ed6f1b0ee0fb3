//! The Price view: the quote with its terms, and the cost of ownership.

pub(super) mod fields;
mod line;
mod ownership;
mod private;
mod quote;
mod running;
mod terms;

pub(crate) use line::owned as owned_field;

use crate::command::Command;
use crate::context::{Context, Request};
use crate::theme::icon;
use crate::widgets;
use egui::{Align, Layout, Margin, Panel, Ui};
use rackwright_engine::Private;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Quote,
    Ownership,
}

#[derive(Default)]
pub(crate) struct PriceView {
    page: Page,
    /// The line whose editor takes the inspector's place.
    line: Option<line::Chosen>,
    /// `None` in client view. No other view is ever given it.
    private: Option<Arc<Private>>,
    /// Whether the private panel has made way for the inspector.
    private_closed: bool,
    terms: terms::Terms,
    repricing: private::Repricing,
}

impl PriceView {
    /// Called on every frame, before anything is drawn.
    pub fn confide(&mut self, private: Option<&Arc<Private>>) {
        self.private_closed &= private.is_some();
        self.private = private.cloned();
    }

    /// Gives the inspector its place back when something is about to be shown in it.
    pub fn make_way(&mut self, requests: &[Request]) {
        let inspects = |request: &Request| {
            matches!(
                request,
                Request::Explain(_) | Request::Run(Command::ShowBudget(_) | Command::ShowPart(_))
            )
        };
        if requests.iter().any(inspects) {
            (self.line, self.private_closed) = (None, true);
        }
    }

    /// Whether [`Self::editor`] has something to show.
    pub fn has_editor(&self, cx: &Context<'_>) -> bool {
        let line = self.line.as_ref().and_then(|line| line.row(cx.report));
        self.page == Page::Quote
            && (line.is_some() || (self.private.is_some() && !self.private_closed))
    }

    pub fn editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let private = self.private.as_deref();
        let line = self.line.as_ref();
        if let Some((line, row)) = line.and_then(|line| Some((line, line.row(cx.report)?))) {
            let closed = ui
                .push_id(line, |ui| line::show(ui, cx, row, private))
                .inner;
            self.line.take_if(|_| closed);
        } else if let Some(private) = private {
            self.private_closed = private::panel(ui, cx, private, &mut self.repricing);
        }
    }

    pub fn side(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match self.page {
            Page::Quote => self.terms.show(ui, cx),
            Page::Ownership => running::show(ui, cx),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let words = cx.words;
        if cx.report.bill.sections.is_empty() {
            let (title, advice) = (words.get("price-empty"), words.get("price-empty-advice"));
            return widgets::empty_state(ui, icon::PRICE, title, advice, |_| {});
        }
        let frame = widgets::panel(ui).inner_margin(Margin::symmetric(24, 10));
        Panel::top("price-tools").frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| {
                let pages = [
                    (Page::Quote, words.get("price-quote")),
                    (Page::Ownership, words.get("price-ownership")),
                ];
                self.page = widgets::segmented(ui, &self.page, pages).unwrap_or(self.page);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| match self.page {
                    Page::Quote => self.quote_tools(ui, cx),
                    Page::Ownership => running::years(ui, cx),
                });
            });
        });
        match self.page {
            Page::Quote => self.quote(ui, cx),
            Page::Ownership => super::page(ui, "ownership", |ui| ownership::show(ui, cx)),
        }
    }
}
