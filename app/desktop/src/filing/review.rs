//! The question before a proposal with something wrong in it is exported.

use crate::App;
use crate::command::Export;
use crate::theme::Look;
use crate::views::{Tab, proposal};
use crate::widgets::{self, Button, Dialog};
use egui::Context;
use rackwright_proposal::Warning;

impl App {
    /// Asks where to export, after listing a proposal's warnings if any is out of the ordinary.
    pub(crate) fn review_export(&mut self, context: &Context, what: Export) {
        let warnings = match &self.document {
            Some(document) if matches!(what, Export::Proposal) => {
                let today = jiff::ZonedDateTime::now().date();
                Warning::before_export(document.project(), &document.report, context.words(), today)
            }
            _ => Vec::new(),
        };
        if warnings.iter().all(Warning::is_usual) {
            self.ask_where_to_export(context, what);
        } else {
            self.filing.review = warnings;
        }
    }

    pub(super) fn ask_about_warnings(&mut self, context: &Context) {
        if self.filing.review.is_empty() {
            return;
        }
        let words = context.words();
        let dialog = Dialog::new(words.get("issuing-before")).width(520.0);
        let answer = dialog.show(context, |ui| {
            proposal::warnings(ui, &self.filing.review);
            widgets::dialog_buttons(ui, |ui| {
                [
                    Button::primary(words.get("issuing-export-anyway")),
                    Button::secondary(words.get("widget-cancel")),
                    Button::secondary(words.get("issuing-review")),
                ]
                .map(|button| button.show(ui).clicked())
            })
        });
        match answer {
            Some([false, false, false]) => return,
            Some([true, ..]) => self.ask_where_to_export(context, Export::Proposal),
            Some([.., true]) => self.tab = Tab::Proposal,
            _ => {}
        }
        self.filing.review.clear();
        context.request_repaint();
    }
}
