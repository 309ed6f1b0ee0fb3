//! The thresholds and rules of thumb, each with a way back to its usual value.

use super::rows::Typed;
use crate::context::Context;
use crate::theme::icon;
use crate::widgets::{Button, Field};
use egui::Ui;
use rackwright_engine::{Assumption, Edit, Unit};
use rackwright_present::say;

pub(super) fn show(ui: &mut Ui, cx: &mut Context) {
    let words = cx.words;
    for &key in Assumption::ALL {
        let (usual, value) = (key.usual(), cx.project.assumptions.get(key));
        let typed = match usual.unit {
            Unit::Share => Typed::PERCENT,
            Unit::Factor => Typed::unit("×", 1.0),
            Unit::Oversubscription => Typed::unit(":1", 1.0),
            Unit::Metres => Typed::length(words),
            _ => Typed::PLAIN,
        };
        let help = words
            .find(&format!("form-{}-help", key.label()))
            .unwrap_or_default();
        let field = Field::new(words.get(&format!("figure-{}", key.label()))).help(help);
        if let Some(value) = typed.ask(ui, field, value, &key.range()) {
            cx.edit(Edit::SetAssumption(key, value));
        }
        if (value - usual.value).abs() > 1e-9 {
            let back = say!(
                words,
                "form-back-to-usual",
                value = cx.narrator.amount(usual)
            );
            if Button::link(&back)
                .with_icon(icon::UNDO)
                .small()
                .show(ui)
                .clicked()
            {
                cx.edit(Edit::SetAssumption(key, usual.value));
            }
        }
    }
}
