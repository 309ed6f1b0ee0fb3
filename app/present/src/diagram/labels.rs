//! Puts each label on its own wire, clear of the cards, the other labels and the other wires.

use super::{Diagram, Wire, Zone};
use crate::{Path, Point, Rect, Style, point};

pub(super) fn style(least_text: f32) -> Style {
    Style::new(least_text.max(12.5)).bold()
}

fn pieces(path: &Path) -> Vec<Rect> {
    (path.flatten(1).array_windows())
        .filter_map(|[from, to]| Rect::around([*from, *to]))
        .collect()
}

/// Places along a path, a few units apart.
fn stations(path: &Path) -> Vec<Point> {
    const APART: f32 = 6.0;
    const MOST_IN_PIECE: f32 = 60.0;
    let along = |[from, to]: [Point; 2]| {
        let count = ((to.x - from.x).hypot(to.y - from.y) / APART / 2.0).clamp(1.0, MOST_IN_PIECE)
            as u16
            * 2;
        (1..count).map(move |step| {
            let share = f32::from(step) / f32::from(count);
            point(
                from.x + (to.x - from.x) * share,
                from.y + (to.y - from.y) * share,
            )
        })
    };
    path.flatten(1)
        .array_windows()
        .copied()
        .flat_map(along)
        .collect()
}

impl Diagram {
    /// What a label must keep off, each with the wire that it is a piece of.
    pub(super) fn obstacles(&self) -> Vec<(Rect, Option<usize>)> {
        let cards = self.cards.iter().map(|card| match card.stacked {
            true => card.rect.union(card.rect.offset(8.0, -8.0)),
            false => card.rect,
        });
        let fixed = (cards.chain(self.zones.iter().map(Zone::title_rect)))
            .chain(self.ties.iter().flat_map(|tie| pieces(&tie.path)));
        let wires = (self.wires.iter().enumerate()).flat_map(|(index, wire)| {
            pieces(&wire.path)
                .into_iter()
                .map(move |piece| (piece, Some(index)))
        });
        fixed.map(|rect| (rect, None)).chain(wires).collect()
    }

    /// The place of a wire's label, and whether only its short form fits. `None` where neither does.
    pub(super) fn spot(
        &self,
        wire: &Wire,
        style: Style,
        obstacles: &[(Rect, Option<usize>)],
    ) -> Option<(Rect, bool)> {
        let (mut stations, height) = (stations(&wire.path), style.size * 1.85);
        let middle = wire.wanted.or(stations.get(stations.len() / 2).copied())?;
        let distance = |at: &Point| (at.x - middle.x).abs() + (at.y - middle.y).abs();
        stations.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        let reach =
            Rect::around(wire.path.flatten(1))?.expand(style.width(&wire.label) / 2.0 + height);
        let near: Vec<Rect> = (obstacles.iter())
            .filter(|(rect, own)| {
                rect.intersects(reach) && own.is_none_or(|own| self.wires[own].id != wire.id)
            })
            .map(|(rect, _)| rect.expand(2.5))
            .collect();
        [(&wire.label, false), (&wire.short_label, true)]
            .into_iter()
            .find_map(|(text, is_short)| {
                let width = style.width(text) + height;
                let mut places = stations.iter().map(|at| Rect::centred(*at, width, height));
                Some((
                    places.find(|place| near.iter().all(|other| !other.intersects(*place)))?,
                    is_short,
                ))
            })
    }

    pub(super) fn place_labels(&mut self) {
        /// Larger labels would be taller than the gap between two tiers.
        const LARGEST: f32 = 24.0;
        let (style, mut obstacles) = (style(self.least_text), self.obstacles());
        for index in 0..self.wires.len() {
            let wire = Some(&self.wires[index])
                .filter(|wire| !wire.label.is_empty() && style.size <= LARGEST);
            let spot = wire.and_then(|wire| self.spot(wire, style, &obstacles));
            obstacles.extend(spot.map(|(rect, _)| (rect, None)));
            let wire = &mut self.wires[index];
            (wire.label_rect, wire.is_short) = (
                spot.map(|(rect, _)| rect),
                spot.is_some_and(|(_, is_short)| is_short),
            );
        }
    }
}
