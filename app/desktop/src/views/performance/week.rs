//! The week: under the design, and as a page of its own.

use super::PerformanceView;
use crate::context::Context;
use crate::plot;
use crate::theme::{CONTROL_HEIGHT, icon, text};
use crate::widgets::{self, Button};
use egui::{Align, Layout, Ui, vec2};
use rackwright_present::week::Week;
use rackwright_present::{Colour, Style};

fn title(ui: &mut Ui, cx: &Context<'_>, week: Week<'_>, style: Style) {
    let colour = if cx.report.sharing.fits {
        Colour::TEXT
    } else {
        Colour::OVER
    };
    widgets::line(ui, week.title(), style.colour(colour));
}

impl PerformanceView {
    pub fn show_week(&mut self) {
        self.week = Some(true);
    }

    pub(super) fn week_strip(&mut self, ui: &mut Ui, cx: &Context<'_>, week: Week<'_>) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let row = vec2(ui.available_width(), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let curves = Button::quiet(cx.words.get("week-show-curves")).with_icon(icon::CHART);
            if curves.small().show(ui).clicked() {
                self.week = Some(false);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                title(ui, cx, week, text::STRONG)
            });
        });
        plot::week(ui, week, ui.available_height());
    }
}

/// The chart under its title, with nothing to choose.
pub(crate) fn bare_week(ui: &mut Ui, cx: &Context<'_>) {
    match Week::of(cx.narrator) {
        Some(week) => {
            title(ui, cx, week, text::STRONG);
            plot::week(ui, week, ui.available_height());
        }
        None => _ = widgets::line(ui, cx.words.get("week-unreachable"), text::STRONG),
    }
}

pub(super) fn page(ui: &mut Ui, cx: &Context<'_>, week: Week<'_>, height: f32) {
    title(ui, cx, week, text::TITLE);
    ui.add_space(6.0);
    plot::week(ui, week, (height * 0.4).clamp(180.0, 380.0));
    ui.add_space(6.0);
    widgets::table(ui, &week.table());
    ui.add_space(6.0);
    widgets::label(ui, cx.words.get("week-method"), text::CAPTION);
}
