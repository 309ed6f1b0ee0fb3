//! The Compare tab: options side by side, and growth by phase.

mod growth;
mod options;
mod plan;
mod swaps;
pub(super) mod worker;

use super::Tab;
use crate::command::Command;
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button};
use egui::{Align, Layout, Ui, vec2};

const GAP: f32 = 14.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Options,
    Growth,
}

#[derive(Default)]
pub(crate) struct CompareView {
    page: Page,
    options: options::OptionsPage,
    growth: growth::GrowthPage,
}

impl CompareView {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, project) = (cx.words, cx.project);
        if project
            .options
            .iter()
            .all(|design| design.groups.is_empty())
        {
            let (title, advice) = (
                words.get("compare-no-design"),
                words.get("compare-no-design-advice"),
            );
            return widgets::empty_state(ui, icon::COMPARE, title, advice, |ui| {
                if Button::primary(words.get("compare-go-design"))
                    .show(ui)
                    .clicked()
                {
                    cx.run(Command::Show(Tab::Design));
                }
            });
        }
        ui.horizontal(|ui| {
            let pages = [
                (Page::Options, "compare-options"),
                (Page::Growth, "compare-growth"),
            ];
            ui.allocate_ui(vec2(200.0, ui.available_height()), |ui| {
                let pages = pages.map(|(page, key)| (page, words.get(key)));
                self.page = widgets::segmented(ui, &self.page, pages).unwrap_or(self.page);
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| match self.page {
                Page::Options if project.options.len() > 1 => {
                    swaps::quote(ui, cx);
                    swaps::swap(ui, cx);
                }
                Page::Options => swaps::swap(ui, cx),
                Page::Growth if project.later_phases.is_empty() => {}
                Page::Growth => crate::phases::buttons(ui, cx),
            });
        });
        ui.add_space(6.0);
        match self.page {
            Page::Options => self.options.show(ui, cx),
            Page::Growth => self.growth.show(ui, cx),
        }
    }
}

fn working(ui: &mut Ui, cx: &Context<'_>) {
    ui.add_space(GAP);
    widgets::label(ui, cx.words.get("compare-working"), text::CAPTION);
}

/// Two columns, of which the left takes a share of the width. A share of one stacks them.
fn beside(ui: &mut Ui, share: f32, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui)) {
    const GUTTER: f32 = 28.0;
    if share >= 1.0 {
        left(ui);
        ui.add_space(GAP);
        return right(ui);
    }
    let room = ui.available_width() - GUTTER;
    ui.horizontal_top(|ui| {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, GUTTER);
        column(ui, room * share, spacing, left);
        column(ui, room * (1.0 - share), spacing, right);
    });
}

fn column(ui: &mut Ui, width: f32, spacing: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.x = spacing;
        contents(ui);
    });
}
