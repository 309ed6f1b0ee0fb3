//! The views behind the tabs.

pub(crate) mod brief;
mod compare;
pub(crate) mod design;
pub(crate) mod network;
mod performance;
pub(crate) mod price;
pub(crate) mod proposal;
pub(crate) mod racks;

use crate::command::Command;
use crate::context::Context;
use crate::theme::icon;
use crate::widgets::{self, Button};
use egui::{Align, Layout, Margin, Panel, ScrollArea, Ui};
use rackwright_engine::Severity;
use rackwright_present::{Colour, say};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    Brief,
    #[default]
    Design,
    Network,
    Racks,
    Performance,
    Compare,
    Price,
    Proposal,
}

impl Tab {
    /// In the order of a meeting.
    pub const ALL: [Self; 8] = [
        Self::Brief,
        Self::Design,
        Self::Network,
        Self::Racks,
        Self::Performance,
        Self::Compare,
        Self::Price,
        Self::Proposal,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Brief => "tab-brief",
            Self::Design => "tab-design",
            Self::Network => "tab-network",
            Self::Racks => "tab-racks",
            Self::Performance => "tab-performance",
            Self::Compare => "tab-compare",
            Self::Price => "tab-price",
            Self::Proposal => "tab-proposal",
        }
    }

    /// The one so many places on, or the last that there is.
    pub fn stepped(self, by: isize) -> Self {
        Self::ALL[(self as usize)
            .saturating_add_signed(by)
            .min(Self::ALL.len() - 1)]
    }
}

pub(crate) fn tabs(ui: &mut Ui, cx: &mut Context<'_>, current: Tab) {
    let named = Tab::ALL.map(|tab| (tab, cx.words.get(tab.key())));
    if let Some(tab) = widgets::tabs(ui, &current, named) {
        cx.run(Command::Show(tab));
    }
}

#[derive(Default)]
pub(crate) struct Views {
    pub design: design::Canvas,
    pub racks: racks::RacksView,
    pub performance: performance::PerformanceView,
    brief: brief::BriefView,
    network: network::NetworkView,
    compare: compare::CompareView,
    pub price: price::PriceView,
    pub proposal: proposal::ProposalView,
    /// `None` until the design has been seen. Without any work it starts open, since it offers some.
    shows_chart: Option<bool>,
}

impl Views {
    /// With the buttons that open the inspector and the chart.
    pub fn tabs(&self, ui: &mut Ui, cx: &mut Context<'_>, current: Tab) {
        let bar = ui.available_rect_before_wrap();
        tabs(ui, cx, current);
        let right = egui::UiBuilder::new()
            .max_rect(bar.with_max_y(ui.min_rect().bottom()))
            .layout(Layout::right_to_left(Align::Center));
        let (ui, words, is_roomy) = (&mut ui.new_child(right), cx.words, bar.width() > 1_100.0);
        let open = |severity| cx.report.open_findings(severity).count();
        let (label, icon, colour) = match [Severity::Error, Severity::Warning].map(open) {
            [0, 0] => (
                say!(words, "command-inspector"),
                icon::SIDEBAR,
                Colour::MUTED,
            ),
            [0, count] => (
                say!(words, "findings-warnings", count = count),
                icon::WARNING,
                Colour::WARNING,
            ),
            [count, _] => (
                say!(words, "findings-errors", count = count),
                icon::ERROR,
                Colour::ERROR,
            ),
        };
        let button = |label, icon, colour| match is_roomy {
            true => Button::soft(label, colour).with_icon(icon).small(),
            false => Button::icon(icon, label).colour(colour),
        };
        if !matches!(current, Tab::Brief | Tab::Proposal)
            && button(&label, icon, colour).show(ui).clicked()
        {
            cx.run(Command::SwitchInspector);
        }
        let colour = if self.shows_chart == Some(true) {
            Colour::ACCENT
        } else {
            Colour::MUTED
        };
        if current == Tab::Design
            && button(words.get("command-chart"), icon::CHART, colour)
                .show(ui)
                .clicked()
        {
            cx.run(Command::SwitchChart);
        }
    }

    pub fn switch_chart(&mut self) {
        self.shows_chart = Some(self.shows_chart != Some(true));
    }

    /// Under the canvas. With something failed, it shows the week as that leaves it.
    pub fn drawer(&mut self, ui: &mut Ui, cx: &mut Context<'_>, has_failed: bool) {
        if !*self
            .shows_chart
            .get_or_insert(cx.project.workloads.is_empty())
            || cx.report.servers == 0
        {
            return;
        }
        let height = match cx.project.workloads.is_empty() {
            true => 64.0,
            false => (ui.available_height() * 0.3).clamp(170.0, 280.0),
        };
        let frame = widgets::panel(ui).inner_margin(Margin::symmetric(14, 8));
        let panel = Panel::bottom("curve").exact_size(height).resizable(false);
        panel.frame(frame).show(ui, |ui| match has_failed {
            true => performance::bare_week(ui, cx),
            false => self.performance.strip(ui, cx),
        });
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>, tab: Tab) {
        match tab {
            Tab::Brief => self.brief.show(ui, cx),
            Tab::Design => self.design.show(ui, cx),
            Tab::Network => page(ui, "network", |ui| self.network.show(ui, cx)),
            Tab::Racks => self.racks.show(ui, cx),
            Tab::Performance => self.performance.show(ui, cx),
            Tab::Compare => page(ui, "compare", |ui| self.compare.show(ui, cx)),
            Tab::Price => self.price.show(ui, cx),
            Tab::Proposal => self.proposal.show(ui, cx),
        }
    }
}

/// A column of text and tables, no wider than reads well.
fn page(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    const WIDEST: f32 = 1_100.0;
    let margin = ((ui.available_width() - WIDEST) / 2.0).max(24.0);
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .show(ui, |ui| {
            let column = ui
                .available_rect_before_wrap()
                .shrink2(egui::vec2(margin, 0.0));
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                ui.add_space(16.0);
                contents(ui);
                ui.add_space(24.0);
            });
        });
}
