//! The licences of the fonts and libraries inside the program.

use crate::theme::{Look, text};
use crate::widgets;
use egui::{ScrollArea, Ui};
use std::sync::LazyLock;

/// `packaging/notices.py` writes it.
static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    include_str!("../../../assets/third-party-notices.txt")
        .lines()
        .collect()
});

/// Closed at first. Only the lines in view are laid out, as there are thousands.
pub(crate) fn show(ui: &mut Ui) {
    let (title, style) = (ui.words().get("notices-title"), text::CAPTION);
    widgets::fold(ui, "notices", title, |ui| {
        let height = style.line_height().ceil();
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(280.0)
            .max_height(280.0);
        area.show_rows(ui, height, LINES.len(), |ui, rows| {
            for line in LINES.get(rows).unwrap_or_default() {
                ui.allocate_ui(egui::vec2(ui.available_width(), height), |ui| {
                    ui.set_height(height);
                    widgets::line(ui, *line, style);
                });
            }
        });
    });
}
