//! The panels around the view of an open project.

use super::{BarState, bar, budgets, change, presenting};
use crate::context::Context;
use crate::focus::Region;
use crate::inspector::Inspector;
use crate::theme::Look;
use crate::views::design::Failed;
use crate::views::{Tab, Views};
use crate::{App, widgets};
use egui::{CentralPanel, Margin, Panel, ScrollArea, Ui};
use rackwright_engine::{Severity, Status, Subject};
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
        let failed = (tab == Tab::Design)
            .then(|| self.views.design.failed(cx))
            .flatten();
        let failed = failed.as_deref();
        let strip = Panel::top("budgets").frame(flush).show(ui, |ui| {
            budgets::budgets(ui, &mut as_it_stands(cx, failed), self.inspector.budget())
        });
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
        let inspector = &mut self.inspector;
        let is_wanted = wants_inspector(cx, tab, views, inspector);
        inspector.was_shown = inspector.was_asked() || (is_wanted && !self.presenting);
        if inspector.was_shown {
            side(Panel::right("inspector"), [290.0, 316.0]).show(ui, |ui| {
                Region::Inspector.begins(ui);
                if tab == Tab::Price && views.price.has_editor(cx) {
                    scrolled(ui, "line", |ui| views.price.editor(ui, cx));
                } else {
                    let failed = failed.filter(|_| inspector.budget().is_some());
                    inspector.show(ui, &mut as_it_stands(cx, failed));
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
        if !self.presenting && tab == Tab::Design && self.palette.is_folded(cx) {
            side(Panel::left("rail"), [76.0; 2]).show(ui, |ui| self.palette.rail(ui, cx));
        } else if !self.presenting && !matches!(tab, Tab::Brief | Tab::Network | Tab::Compare) {
            side(Panel::left("side"), [224.0, 250.0]).show(ui, |ui| match tab {
                Tab::Racks => scrolled(ui, "site", |ui| views.racks.side(ui, cx)),
                Tab::Performance => scrolled(ui, "workloads", |ui| views.performance.side(ui, cx)),
                Tab::Price => scrolled(ui, "terms", |ui| views.price.side(ui, cx)),
                Tab::Proposal => scrolled(ui, "proposal", |ui| views.proposal.side(ui, cx)),
                _ => self.palette.show(ui, cx),
            });
        }
        if tab == Tab::Design && !self.presenting {
            views.drawer(ui, &mut as_it_stands(cx, failed), failed.is_some());
        }
        CentralPanel::no_frame()
            .frame(flush)
            .show(ui, |ui| views.show(ui, cx, tab));
    }
}

fn wants_inspector(cx: &Context<'_>, tab: Tab, views: &Views, inspector: &Inspector) -> bool {
    // A view in which a finding is mended keeps the findings beside it.
    let mends = |is_own: fn(&Subject) -> bool| {
        let mut open = [Severity::Error, Severity::Warning]
            .into_iter()
            .flat_map(|severity| cx.report.open_findings(severity));
        inspector.pinned.is_none() && open.any(|finding| finding.subjects.iter().any(is_own))
    };
    match tab {
        Tab::Brief => false,
        // It asks for the title and the client that the cover needs.
        Tab::Proposal => true,
        _ if inspector.pinned == Some(true) || inspector.shows_part() => true,
        // It must not open over the place that a card is being dragged to.
        Tab::Design if views.design.is_dragging() => inspector.was_shown,
        Tab::Design => !cx.selection.is_empty() && !views.design.has_lens(),
        Tab::Racks => {
            (cx.selection.iter()).any(|subject| matches!(subject, Subject::Rack(_)))
                || mends(|subject| matches!(subject, Subject::Rack(_) | Subject::Site))
                || ([&cx.report.budgets.power, &cx.report.budgets.cooling]
                    .iter()
                    .any(|own| own.status() == Status::Over)
                    && mends(|_| true))
        }
        Tab::Performance => mends(|subject| matches!(subject, Subject::Workload(_))),
        Tab::Price => views.price.has_editor(cx),
        _ => false,
    }
}

/// The design as a failure leaves it, or else whole.
fn as_it_stands<'a>(cx: &'a mut Context<'_>, failed: Option<&'a Failed>) -> Context<'a> {
    let (report, revision) =
        failed.map_or((cx.report, cx.revision), |own| (&own.report, own.revision));
    Context {
        report,
        revision,
        narrator: Narrator::new(cx.words, cx.project, report),
        requests: cx.requests,
        ..*cx
    }
}

fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let frame = widgets::panel(ui);
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .show(ui, |ui| frame.show(ui, contents));
}
