//! The brief's first question: what the client runs.

use crate::command::Command;
use crate::context::Context;
use crate::importing::Import;
use crate::theme::{icon, text};
use crate::views::performance::{WorkKind, workload_form};
use crate::widgets::{self, Button, Field, MenuItem};
use egui::{Ui, ViewportCommand};
use rackwright_engine::{Edit, Limits, Work};
use rackwright_present::Colour;
use rackwright_present::performance::work_name;

#[derive(Default)]
pub(super) struct WorkForm {
    selected: usize,
}

impl WorkForm {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, mut all) = (cx.words, cx.project.work().into_owned());
        widgets::heading(ui, words.get("workloads-none"), "");
        let added = match all.is_empty() {
            true => first_kind(ui, cx),
            false => self.edit(ui, cx, &mut all),
        };
        if let Some(kind) = added {
            self.selected = all.len();
            all.push(fresh(cx, kind));
        }
        if all != *cx.project.work() {
            cx.edit(Edit::SetWork(all));
        }
        ui.horizontal_wrapped(|ui| {
            let link = |ui: &mut Ui, key, icon| {
                let link = Button::quiet(words.get(key))
                    .with_icon(icon)
                    .small()
                    .show(ui);
                link.on_hover_text(words.get("brief-table-help")).clicked()
            };
            if link(ui, "brief-paste-table", icon::PASTE) {
                ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            if link(ui, "brief-import-table", icon::IMPORT) {
                cx.run(Command::Import(Import::Work));
            }
        });
    }

    /// Returns the kind of any work that is to be added.
    fn edit(&mut self, ui: &mut Ui, cx: &mut Context<'_>, all: &mut Vec<Work>) -> Option<WorkKind> {
        let words = cx.words;
        let selected = self.selected.min(all.len() - 1);
        if all.len() > 1 {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (place, work) in all.iter().enumerate() {
                    let name = work_name(words, work);
                    let item = MenuItem::new(&name)
                        .icon(WorkKind::of(work).icon())
                        .lit(place == selected);
                    if ui.push_id(place, |ui| item.show(ui)).inner.clicked() {
                        self.selected = place;
                    }
                }
            });
        }
        let added = ui.horizontal(|ui| {
            let add = Button::link(words.get("brief-add-work"))
                .with_icon(icon::ADD)
                .small();
            let added =
                WorkKind::menu(&add.enabled(all.len() < Limits::WORKLOADS as usize).show(ui));
            let remove = Button::icon(icon::DELETE, words.get("brief-remove-work")).small();
            if remove.show(ui).clicked() {
                all.remove(selected);
            }
            added
        });
        if let Some(work) = all.get_mut(selected) {
            let kinds = WorkKind::everyday().chain(WorkKind::technical());
            let kinds = kinds.map(|kind| (kind, kind.name(words)));
            let chosen = Field::new(words.get("brief-work")).choice(ui, &WorkKind::of(work), kinds);
            if let Some(kind) = chosen.filter(|kind| *kind != WorkKind::of(work)) {
                *work = work.turned_into(fresh(cx, kind));
            }
            ui.push_id(work.id, |ui| workload_form(ui, cx, work));
            if !work.assumptions().is_empty() {
                widgets::label(
                    ui,
                    words.get("brief-assumed-mark"),
                    text::CAPTION.colour(Colour::TIGHT),
                );
            }
        }
        added.inner
    }
}

fn fresh(cx: &Context<'_>, kind: WorkKind) -> Work {
    match cx.project.needs.production {
        true => kind.fresh(u64::MAX).with_spare(),
        false => kind.fresh(u64::MAX),
    }
}

fn first_kind(ui: &mut Ui, cx: &Context<'_>) -> Option<WorkKind> {
    let mut chosen = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 24.0;
        for (heading, kinds) in WorkKind::groups() {
            ui.add_space(4.0);
            widgets::label(ui, cx.words.get(heading), text::GROUP);
            for kind in kinds {
                let item = MenuItem::new(kind.name(cx.words))
                    .icon(kind.icon())
                    .show(ui);
                chosen = chosen.or(item
                    .on_hover_text(kind.summary(cx.words))
                    .clicked()
                    .then_some(kind));
            }
        }
    });
    chosen
}
