//! The findings, each with its fixes, and the reason for accepting one.

use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Dialog, Entry};
use egui::{Id, Ui};
use rackwright_engine::{Finding, Severity, Subject};
use rackwright_present::{Colour, say};

#[derive(Default)]
pub(super) struct FindingsList {
    /// The finding that is being accepted, and the reason typed so far.
    accepting: Option<(Finding, String)>,
}

impl FindingsList {
    pub fn is_asking(&self) -> bool {
        self.accepting.is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, report) = (cx.words, cx.report);
        let [errors, warnings, advice] = [Severity::Error, Severity::Warning, Severity::Advice]
            .map(|severity| report.open_findings(severity).count());
        let counts = [(errors, "findings-errors"), (warnings, "findings-warnings")]
            .into_iter()
            .filter(|(count, _)| *count > 0);
        let counts: Vec<String> = counts
            .map(|(count, key)| say!(words, key, count = count))
            .collect();
        widgets::heading(ui, words.get("findings-title"), &counts.join(" · "));
        if errors + warnings == 0 && report.groups.is_empty() {
            widgets::label(ui, words.get("findings-nothing-yet"), text::LABEL);
        } else if errors + warnings == 0 {
            widgets::badge(
                ui,
                Some(icon::WITHIN),
                words.get("findings-none"),
                Colour::WITHIN,
            );
        }
        let numbered = || report.findings.iter().enumerate();
        let is_pressing =
            |finding: &Finding| finding.accepted.is_none() && finding.severity != Severity::Advice;
        for (index, finding) in numbered().filter(|(_, finding)| is_pressing(finding)) {
            ui.push_id(index, |ui| self.card(ui, cx, finding));
        }
        let accepted = report.findings.len() - errors - warnings - advice;
        for (key, count, was_accepted) in [
            ("findings-advice", advice, false),
            ("findings-accepted", accepted, true),
        ] {
            if count > 0 {
                widgets::fold(ui, key, &say!(words, key, count = count), |ui| {
                    for (index, finding) in numbered().filter(|(_, finding)| {
                        !is_pressing(finding) && finding.accepted.is_some() == was_accepted
                    }) {
                        ui.push_id(index, |ui| self.card(ui, cx, finding));
                    }
                });
            }
        }
        self.ask_for_reason(ui, cx);
    }

    fn card(&mut self, ui: &mut Ui, cx: &mut Context<'_>, finding: &Finding) {
        let (words, narrator) = (cx.words, cx.narrator);
        let severity = rackwright_present::Severity::from(if finding.accepted.is_some() {
            Severity::Advice
        } else {
            finding.severity
        });
        widgets::notice(ui, severity, &narrator.finding_title(finding), |ui| {
            widgets::label(ui, narrator.finding_detail(finding), text::BODY);
            if let Some(reason) = &finding.accepted {
                widgets::label(
                    ui,
                    say!(words, "findings-reason", reason = reason),
                    text::LABEL,
                );
            }
            ui.spacing_mut().item_spacing = egui::vec2(2.0, 5.0);
            for fix in finding.fixes.iter().filter(|_| finding.accepted.is_none()) {
                let label = narrator.fix_label(fix);
                if Button::outline(&label, severity.colour())
                    .show(ui)
                    .on_hover_ui(|ui| fix_outlook(ui, cx, &label, &fix.edit))
                    .clicked()
                {
                    cx.edit(fix.edit.clone());
                }
            }
            ui.horizontal(|ui| {
                let quiet = |ui: &mut Ui, key: &str| Button::quiet(words.get(key)).small().show(ui);
                if finding.subjects != [Subject::Project]
                    && quiet(ui, "findings-show")
                        .on_hover_text(narrator.subject_names(&finding.subjects))
                        .clicked()
                {
                    cx.reveal(finding.subjects.clone());
                }
                if let Some(figure) = finding
                    .figure
                    .as_ref()
                    .filter(|_| quiet(ui, "findings-why").clicked())
                {
                    cx.explain(figure);
                }
                match finding.accepted {
                    Some(_) if quiet(ui, "findings-reopen").clicked() => cx.edit(finding.reopen()),
                    None if quiet(ui, "findings-accept").clicked() => {
                        self.accepting = Some((finding.clone(), String::new()))
                    }
                    _ => {}
                }
            });
        });
    }

    fn ask_for_reason(&mut self, ui: &Ui, cx: &mut Context<'_>) {
        let (Some((finding, reason)), words) = (&mut self.accepting, cx.words) else {
            return;
        };
        let answer = Dialog::new(words.get("findings-accept-title"))
            .width(460.0)
            .show(ui.ctx(), |ui| {
                widgets::label(ui, cx.narrator.finding_title(finding), text::STRONG);
                widgets::label(ui, words.get("findings-accept-help"), text::LABEL);
                let name = words.get("findings-accept-reason");
                let entry = Entry {
                    id: Id::unique("reason"),
                    name,
                    placeholder: name,
                    unit: "",
                    align: egui::Align::Min,
                    rows: 1,
                };
                let rect = ui.allocate_space(egui::vec2(ui.available_width(), 32.0)).1;
                let field = entry.edit(ui, rect, reason, false);
                let (given, entered) = (
                    !reason.trim().is_empty(),
                    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)),
                );
                if ui.memory(|memory| memory.focused().is_none()) && !given {
                    field.request_focus();
                }
                widgets::dialog_buttons(ui, |ui| {
                    let confirmed = Button::primary(words.get("findings-accept-confirm"))
                        .enabled(given)
                        .show(ui)
                        .clicked();
                    (
                        confirmed || (entered && given),
                        Button::secondary(words.get("widget-cancel"))
                            .show(ui)
                            .clicked(),
                    )
                })
            });
        if let Some((true, _)) = answer {
            cx.edit(finding.accept(reason.trim().to_owned()));
        }
        self.accepting.take_if(|_| answer != Some((false, false)));
    }
}

/// What a fix costs, before it is made.
fn fix_outlook(ui: &mut Ui, cx: &Context<'_>, label: &str, edit: &rackwright_engine::Edit) {
    let id = Id::unique(("fix outlook", cx.revision, label));
    let changes = ui
        .data(|data| data.get_temp::<String>(id))
        .unwrap_or_else(|| {
            let Ok(project) = cx.project.edited(edit) else {
                return String::new();
            };
            let report = rackwright_engine::evaluate(&project, project.current, cx.report.phase);
            rackwright_present::budgets::changes(
                rackwright_present::Narrator::new(cx.words, &project, &report),
                cx.report,
            )
            .join(" · ")
        });
    ui.set_max_width(340.0);
    widgets::label(ui, label, text::STRONG);
    if !changes.is_empty() {
        widgets::label(ui, &changes, text::CAPTION);
    }
    ui.data_mut(|data| data.insert_temp(id, changes));
}
