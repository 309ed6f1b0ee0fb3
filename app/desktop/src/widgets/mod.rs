//! The window's controls. Each has a name for screen readers, and returns what the user did without changing anything.

mod button;
mod choices;
mod dialog;
mod entry;
mod field;
mod fold;
mod list;
mod menu;
mod status;
mod structure;
mod table;
#[cfg(test)]
mod tests;
mod toast;

pub use button::Button;
pub use choices::{chip, chip_row, chips, segmented, tabs};
pub use dialog::{Dialog, dialog_buttons};
pub(crate) use entry::Entry;
pub use entry::{search, searchable};
pub use field::Field;
pub use fold::{fold, reveal};
pub use menu::{MenuItem, menu};
pub use status::{badge, meter, notice, status_badge, status_icon};
pub use structure::{
    FigureRow, card, clickable_card, closable_heading, divider, empty_state, heading, label, line,
    panel, tinted_card, titled,
};
pub use table::{clickable_table, table};
pub use toast::{show_toast, toast, toast_error};

use crate::theme::Look;
use egui::{CursorIcon, Response, StrokeKind, Ui};
use rackwright_present::Colour;

/// Gives a hand-painted control its pointer and its ring of keyboard focus.
pub fn finish_control(ui: &Ui, response: Response, radius: u8) -> Response {
    keep_focus_in_sight(&response);
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            radius,
            ui.stroke(2.0, Colour::ACCENT.tint(60)),
            StrokeKind::Outside,
        );
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Scrolls to a control that the keyboard has just reached.
pub fn keep_focus_in_sight(response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
