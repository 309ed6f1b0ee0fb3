//! Boxes to type in, and the rule that one edit commits once.

use super::{Button, label};
use crate::theme::{self, CONTROL_RADIUS, Look, icon, text};
use egui::text::CCursorRange;
use egui::{
    Align, Align2, Frame, Id, Key, Layout, Rect, Response, Sense, Shape, StrokeKind, TextEdit, Ui,
    UiBuilder, vec2,
};
use rackwright_present::{Colour, Style};

const PADDING: f32 = 9.0;

pub(super) fn box_shapes(
    ui: &Ui,
    rect: Rect,
    fill: Colour,
    border: Colour,
    glowing: bool,
) -> Shape {
    let glow = if glowing {
        ui.stroke(2.0, border.tint(22))
    } else {
        egui::Stroke::NONE
    };
    Shape::Vec(vec![
        Shape::rect_filled(rect, CONTROL_RADIUS, ui.colour(fill)),
        Shape::rect_stroke(
            rect,
            CONTROL_RADIUS,
            ui.stroke(1.0, border),
            StrokeKind::Inside,
        ),
        Shape::rect_stroke(rect, CONTROL_RADIUS, glow, StrokeKind::Outside),
    ])
}

pub(super) fn border(focused: bool, hovered: bool) -> Colour {
    match (focused, hovered) {
        (true, _) => Colour::ACCENT,
        (false, true) => Colour::FAINT,
        (false, false) => Colour::BORDER_STRONG.tint(70),
    }
}

/// One box and what surrounds its text.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub id: Id,
    pub name: &'a str,
    pub placeholder: &'a str,
    pub unit: &'a str,
    pub align: Align,
    /// More than one makes the box grow with its text.
    pub rows: usize,
}

/// What has been typed but not committed, or why it was refused.
#[derive(Debug, Clone, Default)]
struct Draft {
    /// The value as written when typing began. If it changes from outside, the draft is stale.
    original: String,
    typed: Option<String>,
    refusal: Option<String>,
}

impl Entry<'_> {
    /// Shows the box in `rect` and edits `typed` directly.
    pub fn edit(self, ui: &mut Ui, rect: Rect, typed: &mut String, refused: bool) -> Response {
        let background = ui.painter().add(Shape::Noop);
        let unit = if typed.is_empty() { "" } else { self.unit };
        let mut inner = rect.shrink2(vec2(PADDING, 0.0));
        if !unit.is_empty() {
            inner.max.x = theme::paint_text(ui, inner, unit, text::LABEL.right()).left() - 4.0;
        }
        let edit = if self.rows > 1 {
            TextEdit::multiline(typed)
                .desired_rows(self.rows)
                .frame(Frame::new().inner_margin(vec2(0.0, 6.0)))
        } else {
            TextEdit::singleline(typed)
                .frame(Frame::NONE)
                .min_size(inner.size())
                .align(Align2([self.align, Align::Center]))
                .char_limit(4096)
        };
        let edit = edit
            .id(self.id)
            .desired_width(inner.width())
            .hint_text(self.placeholder.to_owned());
        // The unit and the padding belong to the box too.
        let surround = ui.interact(rect, self.id.with("surround"), Sense::CLICK);
        let response = ui
            .new_child(
                UiBuilder::new()
                    .max_rect(inner)
                    .layout(Layout::top_down(Align::Min)),
            )
            .add(edit)
            .accessible_name(self.name);
        super::keep_focus_in_sight(&response);
        if surround.clicked() {
            response.request_focus();
        }
        let rect = rect.with_max_y(rect.bottom().max(response.rect.bottom()));
        let border = if refused {
            Colour::ERROR
        } else {
            border(
                response.has_focus(),
                response.hovered() || surround.hovered(),
            )
        };
        ui.painter().set(
            background,
            box_shapes(ui, rect, Colour::SURFACE, border, response.has_focus()),
        );
        if self.rows > 1 {
            ui.advance_cursor_after_rect(rect);
        }
        response
    }

    /// Takes the keyboard, with the text selected so that typing replaces it.
    pub fn focus(self, ui: &Ui, typed: &str) {
        ui.memory_mut(|memory| memory.request_focus(self.id));
        select_all(ui, self.id, typed);
    }

    /// Shows `written`, and returns a new value once, when an edit ends with Enter or by leaving the box.
    /// Escape abandons the edit. What `read` refuses is explained under the box.
    pub fn commit<T>(
        self,
        ui: &mut Ui,
        rect: Rect,
        written: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let stored = ui
            .data(|data| data.get_temp::<Draft>(self.id))
            .filter(|draft| draft.original == written);
        let mut draft = stored.unwrap_or_else(|| Draft {
            original: written.to_owned(),
            ..Draft::default()
        });
        let was_editing = draft.typed.is_some();
        let mut typed = draft.typed.take().unwrap_or_else(|| written.to_owned());
        let response = self.edit(ui, rect, &mut typed, draft.refusal.is_some());
        let (escaped, entered) = ui.input(|input| {
            (
                input.key_pressed(Key::Escape),
                input.key_pressed(Key::Enter),
            )
        });
        if response.changed() || escaped {
            draft.refusal = None;
        }
        let mut value = None;
        if ui.memory(|memory| memory.has_focus(self.id)) {
            // Typing replaces a figure, and a click in it must not undo that until the button is up.
            let arriving = !was_editing || (response.clicked() && typed == written);
            if arriving && self.align == Align::Max && !response.changed() {
                select_all(ui, self.id, &typed);
            }
            draft.typed = Some(typed);
        } else if response.lost_focus() && !escaped && typed != written {
            match read(&typed) {
                Ok(read) => (value, draft.refusal) = (Some(read), None),
                Err(refusal) => {
                    draft.refusal = Some(refusal);
                    if entered {
                        self.focus(ui, &typed);
                        draft.typed = Some(typed);
                    }
                }
            }
        }
        if was_editing && draft.typed.is_none() {
            // This frame still shows what was typed.
            ui.request_repaint();
        }
        if let Some(refusal) = &draft.refusal {
            if ui.layout().is_vertical() {
                label(ui, refusal, text::CAPTION.colour(Colour::ERROR).right());
            } else {
                response.show_tooltip_text(ui.rich(refusal, text::CAPTION.colour(Colour::ERROR)));
            }
        }
        ui.data_mut(|data| {
            if draft.typed.is_some() || draft.refusal.is_some() {
                data.insert_temp(self.id, draft);
            } else {
                data.remove::<Draft>(self.id);
            }
        });
        value
    }
}

fn select_all(ui: &Ui, id: Id, typed: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state
        .cursor
        .set_char_range(Some(CCursorRange::select_all_str(typed)));
    state.store(ui.ctx(), id);
}

/// A search box as wide as the space. The query changes with every key, and `hint` is also its name.
pub fn search(ui: &mut Ui, query: &mut String, hint: &str) -> Response {
    let (rect, whole) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    let background = ui.painter().add(Shape::Noop);
    let inner = rect.shrink2(vec2(30.0, 0.0));
    let edit = TextEdit::singleline(query)
        .id(ui.make_persistent_id(hint))
        .frame(Frame::NONE)
        .hint_text(hint.to_owned());
    let edit = edit
        .desired_width(inner.width())
        .min_size(inner.size())
        .align(Align2::LEFT_CENTER);
    let mut response = ui.place(inner, edit).accessible_name(hint);
    theme::paint_text(
        ui,
        rect.with_max_x(inner.left() + 2.0),
        icon::SEARCH,
        Style::new(15.0).muted().centred(),
    );
    let clear = Button::icon(icon::CLOSE, ui.words().get("widget-clear-search")).small();
    if !query.is_empty() && ui.place(rect.with_min_x(inner.right()), clear).clicked() {
        query.clear();
        response.mark_changed();
    }
    let focused = response.has_focus();
    let border = if focused || whole.contains_pointer() {
        border(focused, true)
    } else {
        Colour::BORDER
    };
    ui.painter().set(
        background,
        box_shapes(
            ui,
            rect,
            if focused {
                Colour::SURFACE
            } else {
                Colour::INSET
            },
            border,
            focused,
        ),
    );
    response
}

/// In lower case, and without the accents of the window's languages, which people skip when searching.
pub fn searchable(text: &str) -> String {
    let bare = |letter| match letter {
        'á' | 'à' | 'â' | 'ã' | 'ä' => 'a',
        'é' | 'ê' => 'e',
        'í' => 'i',
        'ó' | 'ô' | 'õ' | 'ö' => 'o',
        'ú' | 'ü' => 'u',
        'ç' => 'c',
        'ñ' => 'n',
        other => other,
    };
    text.chars()
        .flat_map(char::to_lowercase)
        .map(bare)
        .collect()
}
