//! Buttons, from the loudest to the quietest.

use super::finish_control;
use crate::theme::icon::Icon;
use crate::theme::{self, CONTROL_HEIGHT, CONTROL_RADIUS, Look, text};
use egui::{
    Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo, vec2,
};
use rackwright_present::{Colour, Style};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Primary,
    Secondary,
    Outline,
    Soft,
    Quiet,
    Link,
    IconOnly,
}

/// `Button::primary(label).with_icon(icon::PDF).show(ui).clicked()`
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Button<'a> {
    label: &'a str,
    kind: Kind,
    colour: Colour,
    icon: Option<Icon>,
    height: f32,
    wide: bool,
    enabled: bool,
    selected: Option<bool>,
}

impl<'a> Button<'a> {
    fn new(label: &'a str, kind: Kind, colour: Colour) -> Self {
        Self {
            label,
            kind,
            colour,
            icon: None,
            height: CONTROL_HEIGHT,
            wide: false,
            enabled: true,
            selected: None,
        }
    }

    /// The one action that a view leads to.
    pub fn primary(label: &'a str) -> Self {
        Self::new(label, Kind::Primary, Colour::ACCENT)
    }

    pub fn secondary(label: &'a str) -> Self {
        Self::new(label, Kind::Secondary, Colour::TEXT)
    }

    /// A finding's fix, in the finding's colour.
    pub fn outline(label: &'a str, colour: Colour) -> Self {
        Self::new(label, Kind::Outline, colour)
    }

    /// On a soft background of its colour.
    pub fn soft(label: &'a str, colour: Colour) -> Self {
        Self::new(label, Kind::Soft, colour)
    }

    /// Without a frame until the pointer is over it.
    pub fn quiet(label: &'a str) -> Self {
        Self::new(label, Kind::Quiet, Colour::MUTED)
    }

    /// Words in the accent colour, flush with the text around them.
    pub fn link(label: &'a str) -> Self {
        Self::new(label, Kind::Link, Colour::ACCENT)
    }

    /// An icon alone. The label is its tooltip and its name.
    pub fn icon(icon: Icon, label: &'a str) -> Self {
        Self::new(label, Kind::IconOnly, Colour::MUTED).with_icon(icon)
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn small(self) -> Self {
        Self {
            height: 24.0,
            ..self
        }
    }

    pub fn large(self) -> Self {
        Self {
            height: 36.0,
            ..self
        }
    }

    /// As wide as the space allows.
    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a toggle, lit while selected.
    pub fn selected(self, selected: bool) -> Self {
        Self {
            selected: Some(selected),
            ..self
        }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        ui.add_enabled(self.enabled, |ui: &mut Ui| self.add_to(ui))
    }

    fn add_to(self, ui: &mut Ui) -> Response {
        let lit = self.selected == Some(true);
        let ink = match self.kind {
            Kind::Primary => Colour::ON_COLOUR,
            _ if lit && [Colour::MUTED, Colour::TEXT].contains(&self.colour) => Colour::ACCENT,
            _ => self.colour,
        };
        let size = if self.height < CONTROL_HEIGHT || self.kind == Kind::Outline {
            text::CAPTION.size
        } else {
            text::BODY.size
        };
        let style = Style::new(size).colour(ink);
        let style = if self.kind == Kind::Quiet {
            style
        } else {
            style.bold()
        };
        let (padding, label) = match self.kind {
            Kind::IconOnly => ((self.height - 16.0) / 2.0, ""),
            Kind::Link => (0.0, self.label),
            Kind::Quiet => (8.0, self.label),
            _ => ((self.height * 0.42).round(), self.label),
        };
        let icon_room = self
            .icon
            .map_or(0.0, |_| if label.is_empty() { 16.0 } else { 22.0 });
        // A long label takes a second line rather than widening its panel.
        let room = ui.max_rect().width() - 2.0 * padding - icon_room;
        let galley = theme::galley(ui, label, style, room.max(120.0), 3);
        let content = galley.size().x + icon_room;
        let width = if self.wide {
            ui.available_width()
        } else {
            (content + 2.0 * padding).ceil()
        };
        let (rect, response) = ui.allocate_exact_size(
            vec2(width, self.height.max(galley.size().y + 6.0)),
            Sense::click(),
        );
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.label)
        });

        let pressure = if response.is_pointer_button_down_on() {
            0.16
        } else if response.hovered() {
            0.08
        } else {
            0.0
        };
        let (fill, border) = match self.kind {
            Kind::Primary => (ui.colour(self.colour), Stroke::NONE),
            _ if lit => (ui.colour(ink.soft()), Stroke::NONE),
            Kind::Soft => (ui.colour(ink.soft()), Stroke::NONE),
            Kind::Secondary => (
                ui.colour(Colour::SURFACE),
                ui.stroke(1.0, Colour::BORDER_STRONG),
            ),
            Kind::Outline => (ui.colour(Colour::SURFACE), ui.stroke(1.0, ink)),
            Kind::Quiet | Kind::Link | Kind::IconOnly => (Color32::TRANSPARENT, Stroke::NONE),
        };
        ui.painter()
            .rect(rect, CONTROL_RADIUS, fill, border, StrokeKind::Inside);
        let left = rect.center().x - content / 2.0;
        if self.kind != Kind::Link {
            let shade = if self.kind == Kind::Primary {
                Colour::TEXT
            } else {
                ink
            };
            ui.painter().rect_filled(
                rect,
                CONTROL_RADIUS,
                ui.colour(shade).gamma_multiply(pressure * 1.3),
            );
        } else if response.hovered() {
            ui.painter().hline(
                left + icon_room..=left + content,
                rect.center().y + galley.size().y / 2.0,
                ui.stroke(1.0, ink),
            );
        }
        if let Some(icon) = self.icon {
            theme::paint_text(
                ui,
                Rect::from_x_y_ranges(left..=left + 16.0, rect.y_range()),
                icon,
                Style::new(16.0).colour(ink),
            );
        }
        ui.painter().galley(
            egui::pos2(left + icon_room, rect.center().y - galley.size().y / 2.0),
            galley,
            Color32::PLACEHOLDER,
        );
        let response = finish_control(ui, response, CONTROL_RADIUS);
        if self.kind == Kind::IconOnly {
            response.on_hover_text(self.label)
        } else {
            response
        }
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        self.show(ui)
    }
}
