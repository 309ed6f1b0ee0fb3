//! Text, headings, cards and rows of figures.

use super::{Button, finish_control};
use crate::glossary;
use crate::theme::icon::{self, Icon};
use crate::theme::{self, CARD_RADIUS, CONTROL_RADIUS, Look, text};
use egui::{
    Color32, Frame, InnerResponse, Label, Layout, Margin, Response, Role, Sense, Ui, UiBuilder,
    WidgetInfo, pos2, vec2,
};
use rackwright_present::{Align, Colour, Style, font};

/// Text that wraps in a column, and stays on one line in a row.
pub fn label(ui: &mut Ui, words: impl Into<String>, style: Style) -> Response {
    let leading = (ui.layout().is_vertical() && style.size <= text::HEADING.size)
        .then_some(style.line_height().round());
    let words: String = words.into();
    let wraps = ui.layout().is_vertical() && style.width(&words) > ui.available_width();
    let shown = if wraps {
        font::glued(&words)
    } else {
        words.clone()
    };
    let label = Label::new(ui.rich(shown, style).line_height(leading));
    let response = match style.align {
        Align::Centre if ui.layout().is_vertical() => {
            ui.vertical_centered(|ui| ui.add(label)).inner
        }
        Align::Right if ui.layout().is_vertical() => {
            ui.with_layout(Layout::top_down(egui::Align::Max), |ui| ui.add(label))
                .inner
        }
        _ => ui.add(label),
    };
    if wraps {
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    }
    glossary::explain(&response, &words, "");
    response
}

/// One line. If it is too long it is set a little smaller, and then cut short with "…" and shown whole on hover.
pub fn line(ui: &mut Ui, words: impl Into<String>, style: Style) -> Response {
    let words: String = words.into();
    let fitting = style.size * (ui.available_width() - 2.0) / style.width(&words).max(1.0);
    let size = Some((fitting * 2.0).floor() / 2.0).filter(|size| *size >= style.size - 2.0);
    let size = size.unwrap_or(style.size).min(style.size);
    ui.add(Label::new(ui.rich(words, Style { size, ..style })).truncate())
}

/// A section's heading, with a remark at the right that may be empty.
pub fn heading(ui: &mut Ui, title: &str, remark: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, title));
    glossary::explain(&response, title, "");
    let taken = theme::paint_text(ui, rect, title, text::HEADING);
    if !remark.is_empty() && taken.right() + 24.0 < rect.right() {
        let place = theme::paint_text(
            ui,
            rect.with_min_x(taken.right() + 8.0),
            remark,
            text::CAPTION.right(),
        );
        ui.interact(place, response.id.with("remark"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, remark));
    }
    response
}

/// A hairline between sections, with room above and below.
pub fn divider(ui: &mut Ui) {
    let rect = ui.allocate_space(vec2(ui.available_width(), 13.0)).1;
    ui.painter().hline(
        rect.x_range(),
        rect.center().y,
        ui.stroke(1.0, Colour::BORDER),
    );
}

/// The frame of a side, top or bottom panel.
pub fn panel(ui: &Ui) -> Frame {
    Frame::new()
        .fill(ui.colour(Colour::SURFACE))
        .inner_margin(Margin::symmetric(14, 12))
}

pub fn card(ui: &Ui) -> Frame {
    Frame::new()
        .fill(ui.colour(Colour::SURFACE))
        .stroke(ui.stroke(1.0, Colour::BORDER))
        .corner_radius(CARD_RADIUS)
        .inner_margin(12)
}

pub fn tinted_card(ui: &Ui, colour: Colour) -> Frame {
    card(ui)
        .fill(ui.colour(colour.wash()))
        .stroke(ui.stroke(1.0, colour.tint(16)))
}

/// A card as wide as the space that acts as one button. Give `Sense::click_and_drag()` to drag it too.
pub fn clickable_card<R>(
    ui: &mut Ui,
    name: &str,
    selected: bool,
    sense: Sense,
    contents: impl FnOnce(&mut Ui) -> R,
) -> InnerResponse<R> {
    let shown = ui.scope_builder(
        UiBuilder::new()
            .sense(sense)
            .layout(Layout::top_down(egui::Align::Min)),
        |ui| {
            let frame = card(ui).inner_margin(Margin::symmetric(10, 8));
            let frame = match (selected, ui.response().hovered()) {
                (true, _) => frame
                    .fill(ui.colour(Colour::ACCENT.wash()))
                    .stroke(ui.stroke(1.0, Colour::ACCENT)),
                (false, true) => frame.stroke(ui.stroke(1.0, Colour::ACCENT.tint(60))),
                (false, false) => frame,
            };
            frame
                .show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.spacing_mut().item_spacing.y = 2.0;
                    contents(ui)
                })
                .inner
        },
    );
    shown
        .response
        .widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), selected, name));
    InnerResponse::new(shown.inner, finish_control(ui, shown.response, CARD_RADIUS))
}

/// Fills a view that has nothing to show, and says what to do next. `actions` adds buttons below.
pub fn empty_state<R>(
    ui: &mut Ui,
    icon: Icon,
    title: &str,
    advice: &str,
    actions: impl FnOnce(&mut Ui) -> R,
) -> R {
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(420.0));
        ui.add_space(((ui.available_height() - 190.0) / 2.0).clamp(0.0, 240.0));
        let disc = ui.allocate_space(vec2(56.0, 56.0)).1;
        ui.painter()
            .circle_filled(disc.center(), 28.0, ui.colour(Colour::ACCENT.soft()));
        theme::paint_text(
            ui,
            disc,
            icon,
            Style::new(26.0).colour(Colour::ACCENT).centred(),
        );
        ui.add_space(4.0);
        label(ui, title, text::TITLE);
        label(ui, advice, text::LABEL);
        ui.add_space(6.0);
        actions(ui)
    })
    .inner
}

/// A label and a figure that cannot be edited. Its name for screen readers is "label: figure".
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct FigureRow<'a> {
    label: &'a str,
    figure: &'a str,
    colour: Option<Colour>,
    strong: bool,
    clickable: bool,
}

impl<'a> FigureRow<'a> {
    pub fn new(label: &'a str, figure: &'a str) -> Self {
        Self {
            label,
            figure,
            colour: None,
            strong: false,
            clickable: false,
        }
    }

    /// For a figure that explains itself when clicked. It takes the accent colour.
    pub fn clickable(self) -> Self {
        Self {
            clickable: true,
            ..self
        }
    }

    /// For a total.
    pub fn strong(self) -> Self {
        Self {
            strong: true,
            ..self
        }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self {
            colour: Some(colour),
            ..self
        }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (label_style, style) = if self.strong {
            (text::STRONG, text::STRONG)
        } else {
            (text::LABEL, text::BODY)
        };
        let colour = self.colour.unwrap_or(if self.clickable {
            Colour::ACCENT
        } else {
            Colour::TEXT
        });
        let width = ui.available_width();
        let figure_room = (width - label_style.width(self.label) - 12.0).max(width * 0.55);
        let figure = theme::galley(ui, self.figure, style.colour(colour), figure_room, 4);
        let label = theme::galley(
            ui,
            self.label,
            label_style,
            width - figure.size().x - 10.0,
            4,
        );
        let height = label.size().y.max(figure.size().y) + 4.0;
        let (rect, response) = ui.allocate_exact_size(
            vec2(width, height),
            if self.clickable {
                Sense::click()
            } else {
                Sense::hover()
            },
        );
        let role = if self.clickable {
            Role::Button
        } else {
            Role::Label
        };
        response.widget_info(|| {
            WidgetInfo::labeled(
                role,
                ui.is_enabled(),
                format!("{}: {}", self.label, self.figure),
            )
        });
        glossary::explain(&response, self.label, "");
        if self.clickable && response.hovered() {
            ui.painter().rect_filled(
                rect.expand2(vec2(5.0, 2.0)),
                CONTROL_RADIUS,
                ui.colour(Colour::ACCENT.wash()),
            );
        }
        ui.painter()
            .galley(rect.min + vec2(0.0, 2.0), label, Color32::PLACEHOLDER);
        ui.painter().galley(
            pos2(rect.right() - figure.size().x, rect.top() + 2.0),
            figure,
            Color32::PLACEHOLDER,
        );
        if self.clickable {
            finish_control(ui, response, CONTROL_RADIUS)
        } else {
            response
        }
    }
}

/// A heading with a button named `closing`. Returns whether it was pressed.
pub fn closable_heading(ui: &mut Ui, title: &str, closing: &str) -> bool {
    let row = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(egui::Align::Center), |ui| {
            let closed = Button::icon(icon::CLOSE, closing)
                .small()
                .show(ui)
                .clicked();
            ui.with_layout(Layout::left_to_right(egui::Align::Center), |ui| {
                line(ui, title, text::HEADING)
            });
            closed
        })
    });
    row.inner.inner
}

/// A card of full width, under its heading.
pub fn titled(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            heading(ui, title, "");
            contents(ui);
        });
    });
}
