//! The client's bandwidth tests, under the list of workloads.

use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button};
use egui::Ui;
use rackwright_engine::Edit;
use rackwright_present::performance::{test_summary, tested_links};

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, project) = (cx.words, cx.project);
    if project.bandwidth_tests.is_empty() {
        return;
    }
    widgets::divider(ui);
    widgets::heading(ui, words.get("tested-heading"), "");
    for test in &project.bandwidth_tests {
        let mut platforms = cx
            .report
            .workloads
            .iter()
            .flat_map(|report| &report.platform);
        let is_used = platforms.any(|platform| platform.tests.contains(test));
        widgets::card(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::label(
                ui,
                tested_links(words, &project.parts, &test.links),
                text::STRONG,
            );
            widgets::label(ui, test_summary(words, test), text::CAPTION);
            widgets::label(
                ui,
                words.get(if is_used {
                    "tested-in-use"
                } else {
                    "tested-unused"
                }),
                text::CAPTION,
            );
            let remove = Button::quiet(words.get("tested-remove"))
                .with_icon(icon::DELETE)
                .small();
            if remove.show(ui).clicked() {
                cx.edit(Edit::RemoveBandwidthTest(test.links.clone()));
            }
        });
    }
}
