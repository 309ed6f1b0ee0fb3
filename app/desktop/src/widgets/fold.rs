//! A section that opens and closes.

use super::finish_control;
use crate::theme::{self, CONTROL_RADIUS, icon, text};
use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use rackwright_present::Colour;

/// Closed at first. Folds with the same `key` open and close together, so one stays open as the selection changes.
pub fn fold(ui: &mut Ui, key: &str, title: &str, contents: impl FnOnce(&mut Ui)) {
    let id = Id::unique(("fold", key));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::click());
    let open = ui.data(|data| data.get_temp(id)).unwrap_or(false) ^ response.clicked();
    ui.data_mut(|data| data.insert_temp(id, open));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, open, title));
    let style = text::STRONG.colour(if response.hovered() {
        Colour::ACCENT
    } else {
        Colour::TEXT
    });
    theme::paint_text(
        ui,
        rect,
        if open { icon::DOWN } else { icon::RIGHT },
        text::LABEL,
    );
    theme::paint_text(ui, rect.with_min_x(rect.left() + 19.0), title, style);
    let opened = finish_control(ui, response, CONTROL_RADIUS).clicked();
    if open {
        let shown = ui.push_id(key, contents).response.rect;
        if opened {
            reveal(ui, rect.union(shown));
        }
    }
}

/// Scrolls to a section that has just opened, as far as its heading stays in sight.
pub fn reveal(ui: &Ui, section: Rect) {
    let height = section.height().min(ui.clip_rect().height() - 24.0);
    ui.scroll_to_rect(section.with_max_y(section.top() + height), None);
}
