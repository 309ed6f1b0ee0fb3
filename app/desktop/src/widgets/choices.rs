//! Choosing one of a few. Each returns the option that was newly chosen.

use super::finish_control;
use crate::theme::{self, CONTROL_HEIGHT, CONTROL_RADIUS, Look, text};
use egui::{Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use rackwright_present::{Colour, Style};

fn name_option(ui: &Ui, response: &Response, role: Role, label: &str, selected: bool) {
    response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), selected, label));
}

/// A filter or an option, lit while selected.
pub fn chip(ui: &mut Ui, label: &str, selected: bool) -> Response {
    padded_chip(ui, label, selected, 18.0)
}

const CHIP: Style = Style::new(12.0).centred();

fn padded_chip(ui: &mut Ui, label: &str, selected: bool, padding: f32) -> Response {
    let style = CHIP;
    // Measured in bold, so that selecting a chip moves nothing.
    let width = (style.bold().width(label) + padding)
        .ceil()
        .min(ui.max_rect().width().max(120.0));
    let (rect, response) = ui.allocate_exact_size(vec2(width, 26.0), Sense::click());
    name_option(ui, &response, Role::Button, label, selected);
    let (fill, style) = match (selected, response.hovered()) {
        (true, _) => (Colour::ACCENT.tint(15), style.bold().colour(Colour::ACCENT)),
        (false, true) => (Colour::BORDER, style),
        (false, false) => (Colour::FILL, style.muted()),
    };
    ui.painter()
        .rect_filled(rect, CONTROL_RADIUS, ui.colour(fill));
    theme::paint_text(ui, rect.shrink(1.0), label, style);
    finish_control(ui, response, CONTROL_RADIUS)
}

/// Chips that wrap onto further rows.
pub fn chips<T: PartialEq>(
    ui: &mut Ui,
    current: &T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> Option<T> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
        for (option, label) in options {
            if chip(ui, label.as_ref(), option == *current).clicked() && option != *current {
                chosen = Some(option);
            }
        }
    });
    chosen
}

/// One row of chips, stretched or squeezed to the width at hand.
pub fn chip_row<T: PartialEq + Copy>(
    ui: &mut Ui,
    current: Option<T>,
    options: &[(T, &str)],
) -> Option<T> {
    const GAP: f32 = 3.0;
    let text: f32 = options
        .iter()
        .map(|(_, label)| CHIP.bold().width(label).ceil() + GAP)
        .sum();
    let padding = ((ui.available_width() + GAP - text) / options.len() as f32)
        .floor()
        .max(2.0);
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let clicked = options.iter().filter(|(option, label)| {
            padded_chip(ui, label, Some(*option) == current, padding).clicked()
        });
        clicked.last().map(|(option, _)| *option)
    });
    row.inner
}

/// Two to five options side by side in one track.
pub fn segmented<T: PartialEq>(
    ui: &mut Ui,
    current: &T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> Option<T> {
    let style = Style::new(12.0).centred();
    let options: Vec<_> = options.into_iter().collect();
    let width_of = |label: &str| (style.bold().width(label) + 20.0).ceil();
    let wanted: f32 = options
        .iter()
        .map(|(_, label)| width_of(label.as_ref()))
        .sum();
    let squeeze = ((ui.max_rect().width() - 4.0) / wanted).clamp(0.5, 1.0);
    let (track, whole) =
        ui.allocate_exact_size(vec2(wanted * squeeze + 4.0, CONTROL_HEIGHT), Sense::hover());
    ui.painter()
        .rect_filled(track, CONTROL_RADIUS + 1, ui.colour(Colour::FILL));
    let (mut corner, mut chosen) = (track.min + vec2(2.0, 2.0), None);
    for (index, (option, label)) in options.into_iter().enumerate() {
        let (label, selected) = (label.as_ref(), option == *current);
        let rect = Rect::from_min_size(
            corner,
            vec2(width_of(label) * squeeze, CONTROL_HEIGHT - 4.0),
        );
        corner.x = rect.right();
        let response = ui.interact(rect, whole.id.with(index), Sense::click());
        name_option(ui, &response, Role::RadioButton, label, selected);
        if selected {
            ui.painter().rect(
                rect,
                CONTROL_RADIUS - 1,
                ui.colour(Colour::SURFACE),
                ui.stroke(1.0, Colour::BORDER),
                StrokeKind::Outside,
            );
        }
        let style = if selected {
            style.bold().colour(Colour::ACCENT)
        } else if response.hovered() {
            style
        } else {
            style.muted()
        };
        theme::paint_text(ui, rect, label, style);
        if finish_control(ui, response, CONTROL_RADIUS).clicked() && !selected {
            chosen = Some(option);
        }
    }
    chosen
}

/// Underlined tabs, 40 points high. The underline is meant to rest on the edge of their panel.
pub fn tabs<T: PartialEq>(
    ui: &mut Ui,
    current: &T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> Option<T> {
    let style = Style::new(text::HEADING.size).centred();
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (option, label) in options {
            let (label, selected) = (label.as_ref(), option == *current);
            let (rect, response) = ui.allocate_exact_size(
                vec2((style.bold().width(label) + 24.0).ceil(), 40.0),
                Sense::click(),
            );
            name_option(ui, &response, Role::Tab, label, selected);
            if selected || response.hovered() {
                let underline = Rect::from_x_y_ranges(
                    rect.x_range().shrink(9.0),
                    rect.bottom() - 3.0..=rect.bottom(),
                );
                ui.painter().rect_filled(
                    underline,
                    1,
                    ui.colour(if selected {
                        Colour::ACCENT
                    } else {
                        Colour::BORDER_STRONG
                    }),
                );
            }
            theme::paint_text(
                ui,
                rect,
                label,
                if selected {
                    style.bold().colour(Colour::ACCENT)
                } else {
                    style.muted()
                },
            );
            if finish_control(ui, response, CONTROL_RADIUS).clicked() && !selected {
                chosen = Some(option);
            }
        }
    });
    chosen
}
