//! Renaming a card, a zone or a wire where it stands.

use super::Canvas;
use crate::context::Context;
use crate::theme::CONTROL_HEIGHT;
use crate::widgets::{self, Entry};
use egui::{Align, Id, Key, Rect, Ui, vec2};
use rackwright_engine::{Edit, Subject};

pub(super) struct Naming {
    subject: Subject,
    before: String,
    typed: String,
}

fn entry<'a>(cx: &Context<'a>) -> Entry<'a> {
    Entry {
        id: Id::unique("name in place"),
        name: cx.words.get("canvas-new-name"),
        placeholder: "",
        unit: "",
        align: Align::Min,
        rows: 1,
    }
}

impl Canvas {
    pub(super) fn begin_naming(&mut self, ui: &Ui, cx: &Context<'_>, subject: Subject) {
        let design = cx.project.design();
        let before = match subject {
            Subject::Group(id) if let Some(mark) = design.stage.mark(id) => mark.text.clone(),
            Subject::Group(id) if design.group(id).is_some() => cx.narrator.group_name(id),
            Subject::Bundle(id) => design
                .stage
                .wire_names
                .get(&id)
                .cloned()
                .unwrap_or_default(),
            _ => return widgets::toast(ui.ctx(), cx.words.get("canvas-no-name")),
        };
        entry(cx).focus(ui, &before);
        self.naming = Some(Naming {
            subject,
            typed: before.clone(),
            before,
        });
    }

    pub(super) fn take_name(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let Some(mut naming) = self.naming.take() else {
            return;
        };
        let diagram = &self.diagram;
        let place = match naming.subject {
            Subject::Group(id) => (diagram.card(id).map(|card| card.rect.expand(-4.0))).or(diagram
                .zones
                .iter()
                .find(|zone| zone.id == id)
                .map(|zone| zone.title_rect())),
            Subject::Bundle(id) => {
                (diagram.wires.iter().find(|wire| wire.id == id)).map(|wire| wire.handle())
            }
            _ => None,
        };
        let Some(place) = place.map(|place| self.camera.rect_to_screen(place)) else {
            return;
        };
        let (size, view) = (
            vec2(place.width().max(200.0), CONTROL_HEIGHT),
            self.camera.viewport(),
        );
        let rect = Rect::from_min_size(place.min.min(view.max - size).max(view.min), size);
        let entry = entry(cx);
        entry.edit(ui, rect, &mut naming.typed, false);
        if ui.memory(|memory| memory.has_focus(entry.id)) {
            self.naming = Some(naming);
        } else if naming.typed != naming.before && !ui.input(|input| input.key_pressed(Key::Escape))
        {
            match naming.subject {
                Subject::Group(group) => cx.edit(Edit::Rename {
                    group,
                    name: naming.typed,
                }),
                Subject::Bundle(id) => cx.edit(Edit::NameWire(id, naming.typed)),
                _ => {}
            }
        }
    }
}
