//! UPS modules and coolant units on the floor plan, in rows of their own behind each building's racks.

use super::holding::Key;
use super::{Detail, FloorPlan};
use crate::{Colour, Drawing, Narrator, Rect, Stroke, Style};
use rackwright_engine::{Cabinet, CabinetKind};

/// More of a kind are not drawn, since a count that was typed can be any number.
const MOST_DRAWN: u32 = 4_000;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Plant(Vec<(Cabinet, Rect)>);

fn look(kind: CabinetKind) -> (&'static str, Colour) {
    match kind {
        CabinetKind::Ups => ("facility-ups-mark", Colour::MUTED),
        CabinetKind::CoolantUnit => ("facility-coolant-mark", Colour::NOTE),
    }
}

impl Plant {
    /// Shares the cabinets among the buildings, each of which grows to hold its own.
    pub fn place(narrator: Narrator<'_>, buildings: &mut [Rect], aisle: f32) -> Self {
        let (report, mut placed) = (narrator.report, Vec::new());
        let cabinets = Cabinet::all(narrator.project, &report.power, &report.cooling);
        let (count, metre) = (buildings.len() as u32, FloorPlan::METRE);
        for (index, building) in (0..).zip(buildings) {
            let right = building.x + building.width.max(6.0 * metre);
            let (mut x, mut y) = (building.x, building.bottom() + aisle.max(metre));
            for cabinet in &cabinets {
                let [width, depth] =
                    [cabinet.width, cabinet.depth].map(|size| size.0 as f32 * metre);
                for _ in (index..cabinet.count.min(MOST_DRAWN)).step_by(count as usize) {
                    if x > building.x && x + width > right + 0.5 {
                        (x, y) = (building.x, building.bottom() + metre);
                    }
                    let rect = Rect::new(x, y, width, depth);
                    (x, *building) = (x + width, building.union(rect));
                    placed.push((*cabinet, rect));
                }
                x += 0.6 * metre;
            }
        }
        Self(placed)
    }

    pub fn draw(&self, drawing: &mut Drawing, narrator: Narrator<'_>, detail: Detail) {
        for (cabinet, rect) in &self.0 {
            let ((key, colour), rect) = (look(cabinet.kind), rect.expand(-1.2));
            if detail != Detail::Named {
                drawing.fill(rect.expand(-2.0), 0.0, colour.tint(55));
                continue;
            }
            drawing.card(rect, 2.0, colour.tint(25), Stroke::new(1.0, colour));
            let line = |down: f32| Rect::centred(rect.at(0.5, down), rect.width - 1.0, 10.0);
            drawing.text_in(
                line(0.36),
                narrator.words.get(key),
                Style::new(10.0).bold().centred(),
            );
            drawing.text_in(
                line(0.6),
                &narrator.words.power(cabinet.rating),
                Style::new(8.0).centred(),
            );
        }
    }

    pub fn explain(&self, key: &mut Key<'_>) {
        for (kind, name) in [
            (CabinetKind::CoolantUnit, "site-coolant-units"),
            (CabinetKind::Ups, "site-ups"),
        ] {
            if self.0.iter().any(|(cabinet, _)| cabinet.kind == kind) {
                let (_, colour) = look(kind);
                key.swatch(name, colour.tint(25), colour);
            }
        }
    }
}
