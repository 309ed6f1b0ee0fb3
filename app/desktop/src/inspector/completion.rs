//! Completing the design, and choosing what that adds.

use crate::command::Command;
use crate::context::Context;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_engine::{Edit, Piece, Scale, Scheduler};

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>) {
    let words = cx.words;
    let Some(present) = &cx.project.design().completion else {
        if cx.report.groups.iter().any(|group| group.role.works()) {
            super::group::command_button(ui, cx, Command::Complete);
        }
        return;
    };
    let mut plan = present.clone();
    widgets::fold(ui, "completion", words.get("completion-title"), |ui| {
        widgets::label(
            ui,
            words.get("completion-note"),
            crate::theme::text::CAPTION,
        );
        for &piece in present.scale.pieces() {
            match Field::new(words.get(&format!("piece-{}", piece.id())))
                .switch(ui, present.wants(piece))
            {
                Some(true) => plan.without.retain(|other| *other != piece),
                Some(false) => plan.without.extend([piece]),
                None => {}
            }
        }
        if present.wants(Piece::Control) {
            let name = |scheduler| match scheduler {
                Scheduler::Slurm => "Slurm",
                Scheduler::Kubernetes => "Kubernetes",
                Scheduler::Both => "Slurm + Kubernetes",
                Scheduler::RunAi => "Run:ai",
            };
            let field = Field::new(words.get("completion-scheduler")).width(170.0);
            let all = Scheduler::ALL.map(|scheduler| (scheduler, name(scheduler)));
            plan.scheduler = field
                .choice(ui, &plan.scheduler, all)
                .unwrap_or(plan.scheduler);
        }
        if present.scale != Scale::Office {
            let field = Field::new(words.get("completion-spares"))
                .help(words.get("completion-spares-help"));
            plan.spares = field.switch(ui, plan.spares).unwrap_or(plan.spares);
        }
    });
    if plan != *present {
        cx.edit(Edit::Complete(plan));
    }
}
