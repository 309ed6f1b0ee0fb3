//! The palette folded to a rail, with a button for each shelf.

use super::{Palette, SHELVES, Shelf};
use crate::context::Context;
use crate::theme::icon::{self, Icon};
use crate::theme::{self, Look};
use crate::widgets;
use egui::{Role, Sense, Ui, WidgetInfo, vec2};
use rackwright_present::diagram::SMALLEST_TEXT;
use rackwright_present::{Colour, Style, say};

impl Shelf {
    fn icon(self) -> Icon {
        match self {
            Self::Servers => icon::SERVER,
            Self::Gpus => icon::GPU,
            Self::Nics => icon::NIC,
            Self::Switches => icon::SWITCH,
            Self::Cpus => icon::CPU,
            Self::Memory => icon::MEMORY,
            Self::Drives => icon::DRIVE,
            Self::Site => icon::SITE,
        }
    }
}

impl Palette {
    /// It starts open beside an empty canvas, and folded beside a design. From then on the user decides.
    pub fn is_folded(&mut self, cx: &Context<'_>) -> bool {
        *self.folded.get_or_insert(!cx.report.groups.is_empty())
    }

    pub fn rail(&mut self, ui: &mut Ui, cx: &Context<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(6.0);
        let size = vec2(
            ui.available_width(),
            (ui.available_height() / SHELVES.len() as f32).min(60.0),
        );
        for (shelf, key) in SHELVES {
            let ((rect, response), name) = (
                ui.allocate_exact_size(size, Sense::click()),
                cx.words.get(key),
            );
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    say!(cx.words, "palette-unfold", shelf = name),
                )
            });
            let chip =
                egui::Rect::from_center_size(rect.center() - vec2(0.0, 9.0), vec2(32.0, 30.0));
            let fill = Colour::ACCENT.tint(if response.hovered() { 26 } else { 11 });
            ui.painter()
                .rect_filled(chip, theme::CARD_RADIUS, ui.colour(fill));
            theme::paint_text(
                ui,
                chip,
                shelf.icon(),
                Style::new(18.0).centred().colour(Colour::ACCENT),
            );
            let row = rect
                .with_min_y(chip.bottom() + 1.0)
                .with_max_y(chip.bottom() + 17.0);
            theme::paint_text(
                ui,
                row,
                name,
                Style::new(SMALLEST_TEXT + 0.5).muted().centred(),
            );
            if widgets::finish_control(ui, response, 6).clicked() {
                self.turn_to(shelf);
            }
        }
    }
}
