//! The errors behind a failed "Design errors" row, with their fixes. This tab has no panel of findings.

use crate::command::Command;
use crate::context::Context;
use crate::theme::text;
use crate::views::Tab;
use crate::widgets::{self, Button};
use egui::Ui;
use rackwright_engine::Edit;
use rackwright_present::compare::option_name;
use rackwright_present::{Colour, Narrator, Severity, say};

pub(super) struct OpenError {
    option: usize,
    title: String,
    detail: String,
    fixes: Vec<(String, Edit)>,
}

impl OpenError {
    pub fn all(narrator: Narrator<'_>) -> Vec<Self> {
        let Narrator {
            words,
            project,
            report,
        } = narrator;
        let open = report
            .findings
            .iter()
            .filter(|finding| finding.is_open_error());
        let each = open.map(|finding| {
            let mut title = narrator.finding_title(finding);
            if project.options.len() > 1 {
                let option = option_name(words, project, report.option);
                title = say!(words, "brief-error-of", option = option, error = title);
            }
            Self {
                option: report.option,
                title,
                detail: narrator.finding_detail(finding),
                fixes: (finding.fixes.iter())
                    .map(|fix| (narrator.fix_label(fix), fix.edit.clone()))
                    .collect(),
            }
        });
        each.collect()
    }

    pub fn show(&self, ui: &mut Ui, cx: &mut Context<'_>) {
        // Edits apply to the current option.
        let select = Edit::SelectOption(self.option);
        widgets::notice(ui, Severity::Error, &self.title, |ui| {
            widgets::label(ui, &self.detail, text::BODY);
            ui.spacing_mut().item_spacing.y = 5.0;
            for (label, edit) in &self.fixes {
                if Button::outline(label, Colour::ERROR).show(ui).clicked() {
                    cx.edit(Edit::Several(vec![select.clone(), edit.clone()]));
                }
            }
            let link = Button::link(cx.words.get("brief-show-error"));
            if link.small().show(ui).clicked() {
                cx.edit(select.clone());
                cx.run(Command::Show(Tab::Design));
            }
        });
    }
}
