//! Showing how things stand, always by shape or word as well as by colour.

use super::{label, tinted_card};
use crate::theme::icon::{self, Icon};
use crate::theme::{self, Look, text};
use egui::{Rect, Response, Role, Sense, Shape, Ui, WidgetInfo, vec2};
use rackwright_present::{Colour, Severity, Status, Style};

pub fn status_icon(status: Status) -> Icon {
    match status {
        Status::Within => icon::WITHIN,
        Status::Tight => icon::WARNING,
        Status::Over => icon::ERROR,
        Status::NotChecked => icon::NOT_CHECKED,
    }
}

pub fn severity_icon(severity: Severity) -> Icon {
    match severity {
        Severity::Error => icon::ERROR,
        Severity::Warning => icon::WARNING,
        Severity::Advice => icon::NOTE,
    }
}

/// A word on a soft background, such as "Indicative".
pub fn badge(ui: &mut Ui, icon: Option<Icon>, word: &str, colour: Colour) -> Response {
    let style = Style::new(11.5).bold().colour(colour);
    let icon_room = if icon.is_some() { 16.0 } else { 0.0 };
    let (rect, response) = ui.allocate_exact_size(
        vec2((style.width(word) + icon_room + 14.0).ceil(), 20.0),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, word));
    ui.painter()
        .rect_filled(rect, 10, ui.colour(colour.tint(11)));
    let inner = rect.shrink2(vec2(6.0, 0.0));
    theme::paint_text(
        ui,
        inner,
        icon.unwrap_or_default(),
        Style::new(13.0).colour(colour),
    );
    theme::paint_text(
        ui,
        inner.with_min_x(inner.left() + icon_room),
        word,
        style.centred(),
    );
    response
}

pub fn status_badge(ui: &mut Ui, status: Status) -> Response {
    badge(
        ui,
        Some(status_icon(status)),
        ui.words().get(status.key()),
        status.colour(),
    )
}

/// A bar as wide as the space, filled to demand over capacity. An unknown share is dashed, never empty.
pub fn meter(ui: &mut Ui, name: &str, share: Option<f64>, status: Status) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    let share = share
        .filter(|share| !share.is_nan())
        .map(|share| share.clamp(0.0, 1.0));
    response.widget_info(|| WidgetInfo {
        value: share,
        ..WidgetInfo::labeled(Role::Meter, true, name)
    });
    let Some(share) = share else {
        ui.painter().extend(Shape::dashed_line(
            &[rect.left_center(), rect.right_center()],
            ui.stroke(4.0, Colour::BORDER),
            6.0,
            4.0,
        ));
        return response;
    };
    ui.painter().rect_filled(rect, 3, ui.colour(Colour::FILL));
    let shown = ui.animate_value_with_time(response.id, share as f32, 0.18);
    if shown > 0.0 {
        let filled = Rect::from_min_size(rect.min, vec2((rect.width() * shown).max(6.0), 6.0));
        ui.painter()
            .rect_filled(filled, 3, ui.colour(status.colour()));
    }
    response
}

/// A tinted card with an icon and a title, as for a finding. `body` adds its text and buttons.
pub fn notice<R>(
    ui: &mut Ui,
    severity: Severity,
    title: &str,
    body: impl FnOnce(&mut Ui) -> R,
) -> egui::InnerResponse<R> {
    tinted_card(ui, severity.colour()).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let (rect, response) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
            // Looked up first: the closure runs while the context is locked.
            let name = ui.words().get(severity.key());
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
            theme::paint_text(
                ui,
                rect,
                severity_icon(severity),
                Style::new(16.0).colour(severity.colour()),
            );
            ui.vertical(|ui| label(ui, title, text::STRONG));
        });
        body(ui)
    })
}
