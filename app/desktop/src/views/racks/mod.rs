//! The Racks tab: elevations, the floor plan and the site's figures, with the site form beside them.

mod carry;
mod elevations;
mod figures;
mod floor;
mod form;
mod hints;
mod moving;
mod pods;
mod sheets;
mod stage;
mod wall;

pub(crate) use figures::inspect;
pub(crate) use form::open_section;

use crate::command::Command;
use crate::context::Context;
use crate::theme::{Look, icon, text};
use crate::widgets::{self, Button};
use egui::{Align, CentralPanel, Layout, Margin, Panel, Ui};
use rackwright_engine::{Edit, Subject};
use rackwright_present::{Colour, facility, say};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Elevations,
    Floor,
    Figures,
    OneLine,
    Water,
}

#[derive(Default)]
pub(crate) struct RacksView {
    page: Page,
    elevations: elevations::ElevationsPage,
    floor: floor::FloorPage,
}

impl RacksView {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let words = cx.words;
        let plain = egui::Frame::new().fill(ui.colour(Colour::CANVAS));
        let racked = cx.report.racks.count() > 0;
        if racked {
            Panel::top("racks pages")
                .resizable(false)
                .frame(widgets::panel(ui).inner_margin(Margin::symmetric(12, 6)))
                .show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui, cx)));
        }
        CentralPanel::no_frame()
            .frame(plain)
            .show(ui, |ui| match self.page {
                _ if cx.report.groups.is_empty() => {
                    let (title, advice) =
                        (words.get("racks-empty"), words.get("racks-empty-advice"));
                    widgets::empty_state(ui, icon::RACK, title, advice, |_| ());
                }
                Page::Elevations if racked => self.elevations.show(ui, cx),
                Page::Floor if racked => {
                    if let Some(place) = self.floor.show(ui, cx) {
                        self.page = Page::Elevations;
                        self.elevations.go_to(place);
                    }
                }
                Page::OneLine if racked => sheets::show(ui, cx, "one line", facility::one_line),
                Page::Water if cx.report.cooling.plant.is_some() => {
                    sheets::show(ui, cx, "water", facility::water)
                }
                _ => figures::show(ui, cx),
            });
    }

    /// Pans and zooms from the keyboard.
    pub fn steer(&mut self, command: &Command) {
        match self.page {
            Page::Elevations => self.elevations.stage.asked = Some(command.clone()),
            Page::Floor => self.floor.stage.asked = Some(command.clone()),
            Page::Figures | Page::OneLine | Page::Water => {}
        }
    }

    pub fn side(&mut self, ui: &mut Ui, cx: &mut Context) {
        form::show(ui, cx);
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Context) {
        let words = cx.words;
        let pages = [
            (Page::Elevations, "racks-elevations"),
            (Page::Floor, "racks-floor"),
            (Page::Figures, "racks-figures"),
            (Page::OneLine, "racks-one-line"),
            (Page::Water, "racks-water"),
        ];
        let dry = cx.report.cooling.plant.is_none();
        if dry && self.page == Page::Water {
            self.page = Page::Figures;
        }
        let pages = (pages
            .into_iter()
            .filter(|(page, _)| !(dry && *page == Page::Water)))
        .map(|(page, key)| (page, words.get(key)));
        self.page = widgets::segmented(ui, &self.page, pages).unwrap_or(self.page);
        let racks = cx.report.racks.count();
        widgets::label(ui, say!(words, "rack-count", count = racks), text::CAPTION);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if self.page == Page::Elevations
                && !cx.presenting
                && racks > cx.report.racks.classes.len() as u64
            {
                self.elevations.toggle(ui, cx);
            }
            let unpin = Button::quiet(words.get("racks-unpin-all")).with_icon(icon::PIN);
            if !cx.project.design().pins.is_empty() && unpin.show(ui).clicked() {
                cx.edit(Edit::UnpinAll);
            }
        });
    }
}

fn selected_racks(selection: &[Subject]) -> impl Iterator<Item = u32> {
    selection.iter().filter_map(|subject| match subject {
        Subject::Rack(place) => Some(*place),
        _ => None,
    })
}
