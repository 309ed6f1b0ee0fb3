//! What is assumed, each with the way to confirm it.

use crate::command::Command;
use crate::context::Context;
use crate::theme::text;
use crate::views::Tab;
use crate::widgets::titled;
use crate::widgets::{self, Button};
use egui::{Align, Layout, Ui};
use rackwright_engine::{Edit, Input, Question};
use rackwright_present::performance::work_name;
use rackwright_present::{Words, brief, say};

pub(super) fn assumptions(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, open, all) = (cx.words, cx.project.unanswered(), cx.project.work());
    titled(ui, words.get("brief-assumed"), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if open.is_empty() && all.iter().all(|work| work.assumptions().is_empty()) {
            widgets::label(ui, words.get("brief-all-answered"), text::LABEL);
        }
        for question in open {
            let sentence = brief::assumption(cx.narrator, question);
            ui.push_id(question as u8, |ui| {
                row(ui, sentence, |ui| respond(ui, cx, question))
            });
        }
        for (place, work) in all.iter().enumerate() {
            let inputs = work.assumptions();
            if inputs.is_empty() {
                continue;
            }
            let mut confirm = |confirmed: &[Input]| {
                let mut all = all.to_vec();
                all[place]
                    .assumed
                    .retain(|input| !confirmed.contains(input));
                cx.edit(Edit::SetWork(all));
            };
            let title = say!(
                words,
                "brief-assumed-count",
                workload = work_name(words, work),
                count = inputs.len()
            );
            widgets::fold(ui, &work.id.key(), &title, |ui| {
                for (index, input) in inputs.iter().enumerate() {
                    let lines = brief::input_lines(words, work, *input).join("\n");
                    if ui
                        .push_id(index, |ui| {
                            row(ui, lines, |ui| link(ui, words, "brief-confirm"))
                        })
                        .inner
                    {
                        confirm(&[*input]);
                    }
                }
                if inputs.len() > 1 && link(ui, words, "brief-confirm-all") {
                    confirm(&inputs);
                }
            });
        }
    });
}

fn row<R>(ui: &mut Ui, sentence: String, response: impl FnOnce(&mut Ui) -> R) -> R {
    let contents = |ui: &mut Ui| {
        let response = response(ui);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add_space(4.0);
            widgets::label(ui, sentence, text::BODY);
            ui.add_space(2.0);
        });
        response
    };
    ui.with_layout(Layout::right_to_left(Align::Min), contents)
        .inner
}

fn link(ui: &mut Ui, words: Words, key: &str) -> bool {
    let link = Button::link(words.get(key)).small().show(ui);
    link.on_hover_text(words.get(&format!("{key}-help")))
        .clicked()
}

fn respond(ui: &mut Ui, cx: &mut Context<'_>, question: Question) {
    let confirmed = match question {
        Question::Room => {
            if link(ui, cx.words, "brief-describe") {
                cx.run(Command::Show(Tab::Racks));
            }
            return;
        }
        Question::Cuda => Edit::SetNeedsCuda(Some(true)),
        Question::Support if cx.project.assumes_support() => Edit::SetAssumesSupport(false),
        _ if question.can_be_confirmed() => {
            let mut brief = cx.project.brief.clone();
            brief.confirmed.insert(question);
            Edit::SetBrief(brief)
        }
        _ => return,
    };
    if link(ui, cx.words, "brief-confirm") {
        cx.edit(confirmed);
    }
}
