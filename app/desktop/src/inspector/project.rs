//! With nothing selected: who the project is for, and what they need of it.

use crate::context::Context;
use crate::views::brief::data_size;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_engine::{DataKind, Edit};

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, project) = (cx.words, cx.project);
    let (mut details, mut needs) = (project.details.clone(), project.needs.clone());
    let text = |ui: &mut Ui, key: &str, value: &mut String| {
        if let Some(typed) = Field::new(words.get(key)).stacked().text(ui, value) {
            *value = typed;
        }
    };
    widgets::heading(ui, words.get("name-project"), "");
    text(ui, "project-title", &mut details.title);
    text(ui, "project-client", &mut details.client);
    crate::views::brief::must_not_stop(ui, cx);
    widgets::fold(ui, "needs", words.get("project-more"), |ui| {
        let budget = Field::new(words.get("project-budget"))
            .unit(cx.narrator.currency())
            .placeholder(words.get("inspector-none"))
            .range(0.0..=1e12);
        needs.budget = budget
            .optional_decimal(ui, needs.budget)
            .unwrap_or(needs.budget);
        let kinds = [
            (DataKind::Text, "project-data-text"),
            (DataKind::CompressedImages, "project-data-images"),
            (DataKind::DecodedImages, "project-data-decoded"),
            (DataKind::Video, "project-data-video"),
        ];
        let data = Field::new(words.get("project-data"))
            .help(words.get("project-data-help"))
            .width(170.0);
        needs.data = data
            .choice(
                ui,
                &needs.data,
                kinds.map(|(kind, key)| (kind, words.get(key))),
            )
            .unwrap_or(needs.data);
        data_size(ui, cx);
        let support = Field::new(words.get("project-support"))
            .help(words.get("project-support-help"))
            .unit("h")
            .range(1..=8_760);
        let support = support
            .placeholder(words.get("inspector-none"))
            .optional_count(ui, needs.replacement_hours);
        needs.replacement_hours = support.unwrap_or(needs.replacement_hours);
        let prefix = Field::new(words.get("project-prefix")).help(words.get("project-prefix-help"));
        if let Some(prefix) = prefix.text(ui, project.name_prefix()) {
            cx.edit(Edit::SetNamePrefix(prefix));
        }
        text(ui, "project-author", &mut details.author);
        details.summary = Field::new(words.get("project-summary"))
            .paragraph(ui, &details.summary)
            .unwrap_or(details.summary.clone());
    });
    super::completion::show(ui, cx);
    if details != project.details {
        cx.edit(Edit::SetDetails(details));
    }
    if needs != project.needs {
        cx.edit(Edit::SetNeeds(needs));
    }
}
