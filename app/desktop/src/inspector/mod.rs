//! The panel on the right: whatever is selected, the findings, and "why this number?".

mod budget;
mod build;
mod completion;
mod fabric;
mod findings;
mod group;
mod link;
mod mark;
mod part;
mod project;
mod why;

use crate::context::{Context, groups_in};
use crate::widgets;
use egui::{ScrollArea, Ui};
use rackwright_catalog::PartId;
use rackwright_engine::{Figure, Subject};
use rackwright_present::budgets::BudgetKind;

#[derive(Default)]
pub(crate) struct Inspector {
    /// Whether it stays while nothing is selected. `None` leaves that to the view.
    pub pinned: Option<bool>,
    /// Whether it was on show in the last frame.
    pub was_shown: bool,
    focus: Focus,
    why: why::Why,
    findings: findings::FindingsList,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum Focus {
    #[default]
    Selection,
    Budget(BudgetKind),
    Part(PartId),
}

impl Inspector {
    pub fn focus_on(&mut self, focus: Focus) {
        if focus != self.focus {
            self.why.close();
        }
        self.focus = focus;
    }

    pub fn budget(&self) -> Option<BudgetKind> {
        if let Focus::Budget(kind) = self.focus {
            Some(kind)
        } else {
            None
        }
    }

    /// Whether it shows a budget or an explanation that the user clicked for.
    pub fn was_asked(&self) -> bool {
        self.budget().is_some() || self.why.is_open()
    }

    pub fn shows_part(&self) -> bool {
        matches!(self.focus, Focus::Part(_))
    }

    pub fn explain(&mut self, figure: Figure) {
        self.why.open(figure);
    }

    /// Returns whether one was open.
    pub fn close_explanation(&mut self) -> bool {
        self.why.close()
    }

    pub fn is_asking(&self) -> bool {
        self.findings.is_asking()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        self.why.show(ui, cx);
        let frame = widgets::panel(ui);
        let page = format!("{:?} {:?}", self.focus, cx.selection.first());
        ScrollArea::vertical()
            .id_salt(&page)
            .auto_shrink(false)
            .show(ui, |ui| {
                frame.show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    let closed = ui.push_id(&page, |ui| match &self.focus {
                        Focus::Selection => {
                            selection(ui, cx);
                            false
                        }
                        Focus::Budget(kind) => budget::show(ui, cx, *kind),
                        Focus::Part(id) => part::show(ui, cx, id),
                    });
                    if closed.inner {
                        self.focus_on(Focus::Selection);
                    }
                    widgets::divider(ui);
                    self.findings.show(ui, cx);
                });
            });
    }
}

fn selection(ui: &mut Ui, cx: &mut Context<'_>) {
    let (design, report) = (cx.project.design(), cx.report);
    let groups = groups_in(cx.selection);
    let fabric = |subject: &Subject| match *subject {
        Subject::Fabric(id) => design.fabric(id),
        Subject::Group(id) => design.fabric(report.group(id)?.fabric?),
        Subject::Bundle(id) => design.fabric(report.link(id)?.fabric?),
        Subject::Network(network) => design
            .fabrics
            .iter()
            .find(|fabric| fabric.network == network),
        _ => None,
    };
    match (cx.selection.first(), groups.as_slice()) {
        (Some(first), _)
            if let Some(fabric) = fabric(first)
                .filter(|_| groups.len() < 2 || matches!(first, Subject::Fabric(_))) =>
        {
            fabric::show(ui, cx, fabric);
            if let [id] = groups.as_slice() {
                group::owned(ui, cx, *id);
            }
        }
        (Some(Subject::Bundle(id)), []) if let Some(link) = report.link(*id) => {
            link::show(ui, cx, link)
        }
        (Some(Subject::Rack(place)), []) => crate::views::racks::inspect(ui, cx, *place),
        (_, [id]) if let Some(group) = design.group(*id) => group::show(ui, cx, group),
        (_, [id]) if let Some(mark) = design.stage.mark(*id) => mark::show(ui, cx, mark),
        (_, [id]) if id.is_plant() => mark::plant(ui, cx, *id),
        (_, [_, _, ..]) => group::several(ui, cx, &groups),
        _ => project::show(ui, cx),
    }
}
