//! Menus and their items, for the menu bar, context menus and drop-down lists.

use super::Button;
use crate::theme::icon::{self, Icon};
use crate::theme::{self, CONTROL_HEIGHT, Look, text};
use egui::{Popup, Response, Role, Sense, Ui, WidgetInfo, vec2};
use rackwright_present::{Colour, Style};

/// A quiet button that opens a menu. For a menu on any other control, use `egui::Popup::menu(&response)`.
pub fn menu(ui: &mut Ui, label: &str, items: impl FnOnce(&mut Ui)) -> Response {
    let response = Button::quiet(label).show(ui);
    Popup::menu(&response).gap(4.0).show(items);
    response
}

/// `MenuItem::new(label).icon(icon::COPY).shortcut("Ctrl+C").show(ui).clicked()`
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct MenuItem<'a> {
    label: &'a str,
    icon: Icon,
    shortcut: &'a str,
    checked: Option<bool>,
    enabled: bool,
    lit: bool,
    indent: f32,
}

impl<'a> MenuItem<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            icon: "",
            shortcut: "",
            checked: None,
            enabled: true,
            lit: false,
            indent: 24.0,
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon, ..self }
    }

    /// Or any other remark at the right.
    pub fn shortcut(self, shortcut: &'a str) -> Self {
        Self { shortcut, ..self }
    }

    pub fn checked(self, checked: bool) -> Self {
        Self {
            checked: Some(checked),
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Without room for an icon, in a list where none has one.
    pub fn flush(self) -> Self {
        Self {
            indent: 0.0,
            ..self
        }
    }

    /// Marks it as the one that Enter would choose.
    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add_enabled(self.enabled, |ui: &mut Ui| self.add_to(ui))
    }

    fn add_to(self, ui: &mut Ui) -> Response {
        let remark = if self.shortcut.is_empty() {
            0.0
        } else {
            text::CAPTION.width(self.shortcut) + 28.0
        };
        let width = (text::BODY.width(self.label).min(420.0) + remark + self.indent + 20.0).ceil();
        let (rect, response) = ui.allocate_at_least(vec2(width, CONTROL_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: self.checked,
            ..WidgetInfo::labeled(Role::MenuItem, ui.is_enabled(), self.label)
        });
        super::keep_focus_in_sight(&response);
        if self.lit || response.hovered() || response.has_focus() {
            ui.painter()
                .rect_filled(rect, 5, ui.colour(Colour::ACCENT.soft()));
        }
        let inner = rect.shrink2(vec2(7.0, 0.0));
        let (glyph, colour) = if self.checked == Some(true) {
            (icon::CHECK, Colour::ACCENT)
        } else {
            (self.icon, Colour::MUTED)
        };
        theme::paint_text(ui, inner, glyph, Style::new(15.0).colour(colour));
        theme::paint_text(
            ui,
            inner
                .with_min_x(inner.left() + self.indent)
                .with_max_x(inner.right() - remark),
            self.label,
            text::BODY,
        );
        theme::paint_text(ui, inner, self.shortcut, text::CAPTION.right());
        if response.clicked()
            && ui
                .stack()
                .iter()
                .any(|parent| parent.kind() == Some(egui::UiKind::Menu))
        {
            // A click closes a menu by itself, but Enter does not.
            ui.close_kind(egui::UiKind::Menu);
        }
        response
    }
}
