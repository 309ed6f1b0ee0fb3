//! The Brief tab: what the client needs on the left, and the designs that answer it on the right.

mod answer;
mod assumed;
mod drivers;
mod errors;
mod form;
mod work;
mod worker;

pub(crate) use form::{data_size, must_not_stop};

use crate::context::Context;
use crate::theme::{Look, icon, text};
use crate::widgets::{self, Button};
use egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, ScrollArea, Ui};
use rackwright_engine::{Aim, Brief, Edit};
use rackwright_present::{Colour, Status};

#[derive(Default)]
pub(crate) struct BriefView {
    worker: worker::Worker,
    form: form::Form,
    answer: answer::Answer,
}

impl BriefView {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        self.worker.follow(ui.ctx(), cx.project, cx.revision);
        let frame = widgets::panel(ui);
        Panel::left("brief")
            .exact_size((ui.available_width() * 0.39).clamp(480.0, 640.0))
            .resizable(false)
            .frame(frame.inner_margin(0))
            .show(ui, |ui| {
                scrolled(ui, "questions", |ui| self.form.show(ui, cx))
            });
        CentralPanel::no_frame()
            .frame(Frame::new().fill(ui.colour(Colour::CANVAS)))
            .show(ui, |ui| {
                scrolled(ui, "answer", |ui| {
                    self.header(ui, cx);
                    ui.add_space(4.0);
                    self.answer.show(
                        ui,
                        cx,
                        self.worker.advice(),
                        self.worker.drivers(),
                        self.worker.progress().is_some(),
                    );
                });
            });
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, brief) = (cx.words, &cx.project.brief);
        ui.horizontal(|ui| {
            let aims = [
                (Aim::MeetGoal, words.get("brief-aim-goal")),
                (Aim::Most, words.get("brief-aim-most")),
            ];
            if let Some(aim) = widgets::segmented(ui, &brief.aim, aims) {
                cx.edit(Edit::SetBrief(Brief {
                    aim,
                    ..brief.clone()
                }));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(done) = self.worker.progress() {
                    if Button::secondary(words.get("brief-cancel"))
                        .show(ui)
                        .clicked()
                    {
                        self.worker.cancel();
                    }
                    ui.allocate_ui(egui::vec2(180.0, 28.0), |ui| {
                        widgets::meter(
                            ui,
                            words.get("brief-searching"),
                            Some(done.into()),
                            Status::Within,
                        );
                    });
                    widgets::line(ui, words.get("brief-searching"), text::CAPTION);
                } else if self.worker.advice().is_some() {
                    widgets::line(ui, words.get("brief-follows"), text::CAPTION);
                } else if (Button::primary(words.get("brief-suggest"))
                    .with_icon(icon::STAR)
                    .show(ui))
                .clicked()
                {
                    self.worker.start(ui.ctx(), cx.project);
                }
            });
        });
        if brief.aim == Aim::Most && !cx.project.asks_for_most() {
            widgets::label(
                ui,
                words.get("brief-aim-needs-limit"),
                text::CAPTION.colour(Colour::WARNING),
            );
        }
    }
}

fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.show(ui, |ui| {
        Frame::new()
            .inner_margin(Margin::symmetric(16, 12))
            .show(ui, contents)
    });
}
