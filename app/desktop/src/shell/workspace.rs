//! The panels around the view of an open project.

use super::{BarState, bar, budgets, change, presenting};
use crate::context::Context;
use crate::focus::Region;
use crate::theme::Look;
use crate::views::Tab;
use crate::{App, widgets};
use egui::{CentralPanel, Margin, Panel, ScrollArea, Ui};
use rackwright_present::Narrator;

impl App {
    pub(crate) fn workspace(&mut self, ui: &mut Ui) {
        let Some(document) = &self.document else {
            return;
        };
        let (project, words, tab) = (document.project(), ui.words(), self.tab);
        let cx = &mut Context {
            project,
            report: &document.report,
            narrator: Narrator::new(words, project, &document.report),
            words,
            revision: document.revision,
            selection: &self.selection,
            settings: &self.preferences.settings,
            presenting: self.presenting,
            library: &self.library,
            requests: &mut self.requests,
        };
        let state = BarState {
            document,
            tab,
            can_paste: self.clipboard.is_some(),
            exporting: self.filing.is_exporting(),
            costs_visible: self.costs_visible,
        };
        self.commands
            .take_if(|commands| !commands.show(ui, cx, &state));
        let (frame, narrow) = (widgets::panel(ui), ui.available_width() < 1_280.0);
        let (flush, tab_row) = (
            frame.inner_margin(0),
            frame.inner_margin(Margin::symmetric(6, 0)),
        );
        let bar = Panel::top("bar").frame(frame.inner_margin(Margin::symmetric(8, 7)));
        let name = (!self.presenting).then(|| bar.show(ui, |ui| bar::bar(ui, cx, &state)).inner);
        let strip = Panel::top("budgets")
            .frame(flush)
            .show(ui, |ui| budgets::budgets(ui, cx, self.inspector.budget()));
        let edited = document.can_undo() || document.can_redo();
        change::show(ui, cx, name, strip.response.rect, edited);
        let views = &mut self.views;
        (views.price).confide(self.costs_visible.then(|| document.private()));
        if self.presenting {
            Panel::top("presented tabs")
                .frame(tab_row)
                .show(ui, |ui| presenting::bar(ui, cx, tab));
        }
        let side = |panel: Panel, widths: [f32; 2]| {
            panel
                .exact_size(widths[usize::from(!narrow)])
                .resizable(false)
                .frame(flush)
        };
        // The brief comes before any design, so like an audience it sees the inspector only when it asks.
        if self.inspector.was_asked() || !(self.presenting || tab == Tab::Brief) {
            side(Panel::right("inspector"), [290.0, 316.0]).show(ui, |ui| {
                Region::Inspector.begins(ui);
                if tab == Tab::Price && views.price.has_editor(cx) {
                    scrolled(ui, "line", |ui| views.price.editor(ui, cx));
                } else {
                    self.inspector.show(ui, cx);
                }
            });
        }
        if !self.presenting {
            // Above the left panel, so that the tabs stay put whether or not a view has one.
            Panel::top("tabs")
                .frame(tab_row)
                .show(ui, |ui| views.tabs(ui, cx, tab));
        }
        Region::View.begins(ui);
        if !self.presenting && !matches!(tab, Tab::Brief | Tab::Network | Tab::Compare) {
            side(Panel::left("side"), [224.0, 250.0]).show(ui, |ui| match tab {
                Tab::Racks => scrolled(ui, "site", |ui| views.racks.side(ui, cx)),
                Tab::Performance => scrolled(ui, "workloads", |ui| views.performance.side(ui, cx)),
                Tab::Price => scrolled(ui, "terms", |ui| views.price.side(ui, cx)),
                Tab::Proposal => scrolled(ui, "proposal", |ui| views.proposal.side(ui, cx)),
                _ => self.palette.show(ui, cx),
            });
        }
        CentralPanel::no_frame()
            .frame(flush)
            .show(ui, |ui| views.show(ui, cx, tab, self.presenting));
    }
}

fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let frame = widgets::panel(ui);
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .show(ui, |ui| frame.show(ui, contents));
}
