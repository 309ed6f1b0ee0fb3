//! One control for each field of a part, with what is wrong with it and whose figure it is.

use crate::theme::icon::{self, Icon};
use crate::theme::{self, CONTROL_HEIGHT, CONTROL_RADIUS, Look, text};
use crate::widgets::{self, Button, Entry, MenuItem};
use egui::{
    Align, CursorIcon, Id, Layout, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};
use rackwright_catalog::{Basis, Catalog, PartId, PartKind};
use rackwright_present::parts::{self, Control, Draft, Field, Value};
use rackwright_present::{Colour, Style, Words, say};
use std::collections::BTreeMap;

const MARK_WIDTH: f32 = 20.0;

pub(crate) struct Rows<'a> {
    draft: &'a mut Draft,
    /// The parts that a server may be given.
    parts: &'a Catalog,
    words: Words,
    faults: BTreeMap<String, String>,
    /// Whether a box that has yet to be filled in counts as a fault.
    insisting: bool,
}

/// The sign beside a figure, and its colour.
pub(super) fn mark(basis: Basis) -> (Icon, Colour) {
    match basis {
        Basis::Entered => (icon::EDIT, Colour::ACCENT),
        _ if basis >= Basis::SecondHand => (icon::WARNING, Colour::WARNING),
        _ => (icon::FILE, Colour::FAINT),
    }
}

impl<'a> Rows<'a> {
    pub fn new(words: Words, draft: &'a mut Draft, parts: &'a Catalog, insisting: bool) -> Self {
        Self {
            faults: draft.faults(words),
            draft,
            parts,
            words,
            insisting,
        }
    }

    /// The fault that is on show at a field.
    pub fn fault(&self, field: &Field) -> Option<&String> {
        let shown = self.insisting || !self.draft.lacks(field);
        self.faults.get(&field.key).filter(|_| shown)
    }

    /// With its label above it, and no mark.
    pub fn stacked(&mut self, ui: &mut Ui, field: &Field) {
        ui.push_id(&field.key, |ui| self.control(ui, field, true));
    }

    pub fn row(&mut self, ui: &mut Ui, field: &Field) {
        let (corner, width) = (ui.cursor().min, ui.available_width() - MARK_WIDTH);
        ui.push_id(&field.key, |ui| {
            ui.set_max_width(width);
            self.control(ui, field, false);
            let size = vec2(MARK_WIDTH, CONTROL_HEIGHT);
            self.basis(
                ui,
                Rect::from_min_size(corner + vec2(width, 0.0), size),
                field,
            );
        });
    }

    fn control(&mut self, ui: &mut Ui, field: &Field, stacked: bool) {
        let (words, label) = (self.words, field.label(self.words));
        ui.spacing_mut().item_spacing.y = 2.0;
        let row = widgets::Field::new(&label).help(field.help(words).unwrap_or_default());

        let nothing = (field.may_be_empty).then(|| (Value::Empty, field.when_empty(words)));
        let chosen = match (&field.control, &field.value) {
            (Control::Flag, Value::Flag(on)) if !field.may_be_empty => {
                row.switch(ui, *on).map(Value::Flag)
            }
            (Control::Flag, value) => {
                let answers = [(true, "spec-yes"), (false, "spec-no")];
                let answers = answers.map(|(on, key)| (Value::Flag(on), words.get(key)));
                row.choice(ui, value, nothing.into_iter().chain(answers))
            }
            (Control::Choice(names), value) => {
                let named =
                    |name: &&'static str| (Value::Choice(name), parts::choice_name(words, name));
                let options = nothing.into_iter().chain(names.iter().map(named));
                row.placeholder(field.when_empty(words))
                    .choice(ui, value, options)
            }
            (Control::Part(kind), value) => {
                let (nothing, offered) = (nothing.into_iter(), self.offered(*kind).into_iter());
                let offered = offered.map(|(id, name)| (Value::Part(id), name));
                row.placeholder(&field.text(words, self.parts)).choice(
                    ui,
                    value,
                    nothing.chain(offered),
                )
            }
            (Control::Choices(names), Value::Choices(chosen)) => {
                several(ui, words, &label, names, chosen)
            }
            (Control::Parts(kind), Value::Parts(chosen)) => self.some_parts(ui, row, *kind, chosen),
            _ => {
                let row = if stacked { row.stacked() } else { row };
                let id = ui.make_persistent_id("box");
                row.custom(ui, |ui| self.typed(ui, id, field, &label));
                None
            }
        };
        if let Some(value) = chosen {
            self.draft.choose(field, &value);
            ui.request_repaint();
        }
        if let Some(fault) = self.fault(field) {
            widgets::label(ui, fault, text::CAPTION.colour(Colour::ERROR).right());
        }
    }

    fn typed(&mut self, ui: &mut Ui, id: Id, field: &Field, label: &str) {
        let (words, mut rect) = (self.words, ui.max_rect());
        let (unit, is_text) = (field.unit(words), field.control == Control::Text);
        let mut new = None;
        if field.has_suggestions() {
            new = self.suggestion(ui, field, label);
            rect.max.x -= 26.0;
        }
        // An empty box shows no unit of its own, and the unit is needed before the figure is typed.
        let empty = match self.draft.lacks(field) {
            true => words.get("library-needed"),
            false => field.when_empty(words),
        };
        let placeholder = match unit {
            "" => empty.to_owned(),
            unit => format!("{empty} ({unit})"),
        };
        let written = self.draft.typed(words, field);
        let entry = Entry {
            id,
            name: label,
            placeholder: &placeholder,
            unit,
            align: if is_text { Align::Min } else { Align::Max },
            rows: 1,
        };
        // The draft keeps what it cannot read, so that saving never falls back on the figure before it.
        let committed = entry.commit(ui, rect, &written, |typed| Ok(typed.to_owned()));
        if self.fault(field).is_some() {
            let stroke = ui.stroke(1.0, Colour::ERROR);
            (ui.painter()).rect_stroke(rect, CONTROL_RADIUS, stroke, StrokeKind::Inside);
        }
        if let Some(typed) = new.or(committed) {
            self.draft.type_in(words, field, &typed);
            ui.request_repaint();
        }
    }

    fn suggestion(&self, ui: &mut Ui, field: &Field, label: &str) -> Option<String> {
        let name = say!(self.words, "library-suggestions", field = label);
        let button = Button::icon(icon::DOWN, &name).small().show(ui);
        let mut chosen = None;
        super::menu_under(&button, |ui| {
            ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
                for known in field.suggestions(self.parts) {
                    if MenuItem::new(&known).show(ui).clicked() {
                        chosen = Some(known);
                    }
                }
            });
        });
        chosen
    }

    fn offered(&self, kind: PartKind) -> Vec<(PartId, &'a str)> {
        let alike = self.parts.iter().filter(|part| part.kind() == kind);
        let mut offered: Vec<_> = alike
            .map(|part| (part.id.clone(), parts::name(self.words, part)))
            .collect();
        offered.sort_by_key(|(id, name)| (!super::is_own(id), *name));
        offered
    }

    fn some_parts(
        &self,
        ui: &mut Ui,
        row: widgets::Field<'_>,
        kind: PartKind,
        chosen: &[PartId],
    ) -> Option<Value> {
        let others = self.offered(kind).into_iter();
        let others = others.filter(|(id, _)| !chosen.contains(id));
        let added = row.placeholder(self.words.get("library-add-one")).choice(
            ui,
            &None,
            others.map(|(id, name)| (Some(id), name)),
        );
        let mut ids = chosen.to_vec();
        ids.extend(added.flatten());
        if !chosen.is_empty() {
            chip_rows(ui, |ui| {
                for id in chosen {
                    let name = self.parts.get(id).map(|part| parts::name(self.words, part));
                    let label = format!("{}  {}", name.unwrap_or(id.as_str()), icon::CLOSE);
                    if widgets::chip(ui, &label, false).clicked() {
                        ids.retain(|other| other != id);
                    }
                }
            });
        }
        (ids != chosen).then_some(Value::Parts(ids))
    }

    fn basis(&mut self, ui: &mut Ui, rect: Rect, field: &Field) {
        let Some(basis) = self.draft.basis(field) else {
            return;
        };
        let (glyph, colour) = mark(basis);
        theme::paint_text(ui, rect, glyph, Style::new(14.0).colour(colour).right());
        let tip = self.words.get(match basis {
            Basis::Entered => "library-tip-yours",
            Basis::Assumed => "library-tip-assumed",
            _ if basis >= Basis::SecondHand => "library-tip-doubtful",
            _ => "library-tip-published",
        });
        // Tab passes over it, from one figure to the next.
        let response = ui.interact(rect, ui.make_persistent_id("basis"), Sense::CLICK);
        let name = format!("{}: {tip}", field.label(self.words));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if response.on_hover_text(tip).clicked() {
            self.draft.switch_basis(field);
        }
    }
}

fn chip_rows(ui: &mut Ui, chips: impl FnOnce(&mut Ui)) {
    let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 26.0), layout, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        chips(ui);
    });
}

/// Any number of a few choices.
fn several(
    ui: &mut Ui,
    words: Words,
    label: &str,
    names: &[&'static str],
    chosen: &[&'static str],
) -> Option<Value> {
    ui.add_space(5.0);
    widgets::label(ui, label, text::LABEL);
    let mut now = chosen.to_vec();
    chip_rows(ui, |ui| {
        for name in names {
            let is_on = chosen.contains(name);
            match widgets::chip(ui, parts::choice_name(words, name), is_on).clicked() {
                true if is_on => now.retain(|other| other != name),
                true => now.push(name),
                false => {}
            }
        }
    });
    (now != chosen).then_some(Value::Choices(now))
}
