//! Rows of a form: a label on the left and a control on the right.

mod numbers;

use super::entry::{self, Entry};
use super::finish_control;
use crate::theme::{self, CONTROL_HEIGHT, CONTROL_RADIUS, Look, icon, text};
use egui::{Align, Color32, Id, Popup, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use rackwright_present::Colour;
use std::ops::RangeInclusive;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Place {
    Beside,
    Above,
    Hidden,
}

/// `if let Some(count) = Field::new(label).range(1..=4096).count(ui, group.count) { … }`
///
/// Each control takes the present value and returns a new one once per edit, so that an edit is one undo
/// step. A field is known by its label: put the fields of each object inside `ui.push_id(its id, …)`.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Field<'a> {
    label: &'a str,
    place: Place,
    help: &'a str,
    unit: &'a str,
    placeholder: &'a str,
    least: f64,
    most: f64,
    decimals: usize,
    width: Option<f32>,
    assumed: bool,
}

impl<'a> Field<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            place: Place::Beside,
            help: "",
            unit: "",
            placeholder: "",
            least: 0.0,
            most: 1e15,
            decimals: 2,
            width: None,
            assumed: false,
        }
    }

    /// Explains the label on hover.
    pub fn help(self, help: &'a str) -> Self {
        Self { help, ..self }
    }

    pub fn unit(self, unit: &'a str) -> Self {
        Self { unit, ..self }
    }

    /// What an empty field means, such as "Automatic".
    pub fn placeholder(self, placeholder: &'a str) -> Self {
        Self {
            placeholder,
            ..self
        }
    }

    /// The numbers to accept. Without it, 0 to 10¹⁵.
    pub fn range<N: Into<f64> + Copy>(self, range: RangeInclusive<N>) -> Self {
        Self {
            least: (*range.start()).into(),
            most: (*range.end()).into(),
            ..self
        }
    }

    /// Marks the value as one that nobody has typed or confirmed.
    pub fn assumed(self, assumed: bool) -> Self {
        Self { assumed, ..self }
    }

    /// The most decimals to show. Without it, two.
    pub fn decimals(self, decimals: usize) -> Self {
        Self { decimals, ..self }
    }

    /// The width of the control.
    pub fn width(self, width: f32) -> Self {
        Self {
            width: Some(width),
            ..self
        }
    }

    /// Puts the label above a control of full width.
    pub fn stacked(self) -> Self {
        Self {
            place: Place::Above,
            ..self
        }
    }

    /// The control alone, for a toolbar or a table. The label remains its name.
    pub fn bare(self) -> Self {
        Self {
            place: Place::Hidden,
            ..self
        }
    }

    pub fn text(self, ui: &mut Ui, value: &str) -> Option<String> {
        let rect = self.row(ui);
        self.entry(ui, Align::Min)
            .commit(ui, rect, value, |typed| Ok(typed.trim().to_owned()))
            .filter(|typed| typed != value)
    }

    /// Several lines under the label. Enter starts a new line, and leaving the box commits.
    pub fn paragraph(self, ui: &mut Ui, value: &str) -> Option<String> {
        let field = if self.place == Place::Beside {
            self.stacked()
        } else {
            self
        };
        let rect = field.row(ui);
        Entry {
            rows: 3,
            ..self.entry(ui, Align::Min)
        }
        .commit(ui, rect, value, |typed| Ok(typed.to_owned()))
    }

    /// A drop-down list. It shows the placeholder while `current` is none of the options.
    pub fn choice<T: PartialEq>(
        self,
        ui: &mut Ui,
        current: &T,
        options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
    ) -> Option<T> {
        let options: Vec<_> = options.into_iter().collect();
        let shown = options
            .iter()
            .find(|(option, _)| option == current)
            .map(|(_, label)| label.as_ref());
        // A long choice borrows the room that its label leaves.
        let wanted = text::BODY.width(shown.unwrap_or(self.placeholder)) + 38.0;
        let spare = ui.available_width() - text::LABEL.width(self.label) - 12.0;
        let borrows = self.place == Place::Beside && self.width.is_none();
        let rect = if borrows {
            self.width(wanted.min(spare).max(usual_width(ui)))
        } else {
            self
        }
        .row(ui);
        let response = ui.interact(rect, self.id(ui), Sense::click());
        response.widget_info(|| WidgetInfo {
            current_text_value: shown.map(str::to_owned),
            ..WidgetInfo::labeled(Role::ComboBox, ui.is_enabled(), self.label)
        });
        let open = Popup::is_id_open(ui.ctx(), Popup::default_response_id(&response));
        ui.painter().add(entry::box_shapes(
            ui,
            rect,
            Colour::SURFACE,
            entry::border(open, response.hovered()),
            open,
        ));
        let inner = rect.shrink2(vec2(9.0, 0.0));
        let style = text::BODY.colour(if shown.is_some() {
            Colour::TEXT
        } else {
            Colour::FAINT
        });
        theme::paint_text(
            ui,
            inner.with_max_x(inner.right() - 16.0),
            shown.unwrap_or(self.placeholder),
            style,
        );
        theme::paint_text(ui, inner, icon::DOWN, text::CAPTION.right());
        let chosen = super::list::drop_down(&response, current, options);
        finish_control(ui, response, CONTROL_RADIUS);
        chosen
    }

    pub fn switch(self, ui: &mut Ui, on: bool) -> Option<bool> {
        let rect = self.width(34.0).row(ui).shrink2(vec2(0.0, 4.0));
        let response = ui.interact(rect, self.id(ui), Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(Role::Switch, ui.is_enabled(), on, self.label));
        let travel = ui.animate_bool_responsive(response.id, on);
        ui.painter().rect_filled(
            rect,
            10,
            ui.colour(Colour::BORDER_STRONG)
                .lerp_to_gamma(ui.colour(Colour::ACCENT), travel),
        );
        ui.painter().circle_filled(
            pos2(rect.left() + 10.0 + 14.0 * travel, rect.center().y),
            7.5,
            ui.colour(Colour::ON_INVERSE),
        );
        finish_control(ui, response, 10).clicked().then_some(!on)
    }

    /// Any other control at the right of the label, such as `segmented` or a button.
    pub fn custom<R>(self, ui: &mut Ui, control: impl FnOnce(&mut Ui) -> R) -> R {
        let rect = self.row(ui);
        control(
            &mut ui.new_child(
                egui::UiBuilder::new()
                    .id_salt(self.label)
                    .max_rect(rect)
                    .layout(egui::Layout::right_to_left(Align::Center)),
            ),
        )
    }

    fn id(self, ui: &Ui) -> Id {
        ui.make_persistent_id(("field", self.label))
    }

    fn entry(self, ui: &Ui, align: Align) -> Entry<'a> {
        Entry {
            id: self.id(ui),
            name: self.label,
            placeholder: self.placeholder,
            unit: self.unit,
            align,
            rows: 1,
        }
    }

    /// Paints the label, and returns the place of the control.
    fn row(self, ui: &mut Ui) -> Rect {
        let full = ui.available_width();
        let width = self
            .width
            .unwrap_or(if self.place == Place::Beside {
                usual_width(ui)
            } else {
                full
            })
            .min(full)
            .max(24.0);
        let control = vec2(width, CONTROL_HEIGHT);
        if self.place == Place::Hidden {
            return ui.allocate_space(control).1;
        }
        let above = self.place == Place::Above;
        let galley = theme::galley(
            ui,
            self.label,
            text::LABEL,
            if above { full } else { full - width - 8.0 },
            3,
        );
        let height = if above {
            galley.size().y + 4.0 + CONTROL_HEIGHT
        } else {
            galley.size().y.max(CONTROL_HEIGHT)
        };
        let (id, row) = ui.allocate_space(vec2(full, height));
        let caption = Rect::from_min_size(
            row.min
                + vec2(
                    0.0,
                    if above {
                        0.0
                    } else {
                        (height - galley.size().y) / 2.0
                    },
                ),
            galley.size(),
        );
        ui.painter()
            .galley(caption.min, galley, Color32::PLACEHOLDER);
        crate::glossary::explain(
            &ui.interact(caption, id, Sense::hover()),
            self.label,
            self.help,
        );
        if self.assumed {
            let centre = pos2(row.left() - 7.0, caption.top() + text::LABEL.size * 0.68);
            ui.painter()
                .circle_filled(centre, 2.5, ui.colour(Colour::TIGHT));
        }
        if crate::focus::is_sought(ui, self.label) {
            let control = self.id(ui);
            ui.memory_mut(|memory| memory.request_focus(control));
            ui.scroll_to_rect(row, Some(Align::Center));
        }
        (if above {
            egui::Align2::LEFT_BOTTOM
        } else {
            egui::Align2::RIGHT_CENTER
        })
        .align_size_within_rect(control, row)
    }
}

fn usual_width(ui: &Ui) -> f32 {
    (ui.available_width() * 0.48).min(240.0).round()
}
