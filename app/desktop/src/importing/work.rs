//! What was understood of a table of work.

use super::{Accepted, Step, body, buttons, warn};
use crate::theme::Look;
use crate::views::Tab;
use crate::widgets;
use egui::Ui;
use rackwright_engine::Project;
use rackwright_files::WorkList;
use rackwright_present::{brief, say};

pub(super) fn show(ui: &mut Ui, list: &WorkList, project: &Project) -> Step {
    let words = ui.words();
    body(ui, |ui| {
        widgets::table(ui, &brief::work_table(words, &list.work));
        (list.warnings.iter()).for_each(|warning| warn(ui, &warning.describe(words)));
    });
    buttons(ui, words.get("import-work-accept"), true, || {
        Some(Accepted {
            edit: list.edit(project),
            private: None,
            tab: Tab::Brief,
            workload: None,
            message: say!(words, "import-work-done", count = list.work.len()),
        })
    })
}
