//! Notes, shapes and zones.

use super::card::{Caption, PADDING};
use super::{Card, CardKind};
use crate::{Colour, Drawing, Narrator, Path, Point, Rect, Stroke, Style};
use rackwright_engine::{GroupId, Mark, MarkKind};

/// A named outline around some cards, which follows them.
#[derive(Debug, Clone, PartialEq)]
pub struct Zone {
    pub id: GroupId,
    pub title: String,
    pub cards: Vec<GroupId>,
    pub rect: Rect,
}

/// A plain line from a note or a shape. It is no cable, and is on no bill.
#[derive(Debug, Clone, PartialEq)]
pub struct Tie {
    pub ends: [GroupId; 2],
    pub path: Path,
}

const ZONE_TITLE: Style = Style::new(15.0).bold().muted();

fn marks(narrator: Narrator<'_>, zones: bool) -> impl Iterator<Item = &Mark> {
    let design = narrator.project.options.get(narrator.report.option);
    (design.into_iter().flat_map(|design| &design.stage.marks))
        .filter(move |mark| (mark.kind == MarkKind::Zone) == zones)
}

pub(super) fn cards(narrator: Narrator<'_>) -> impl Iterator<Item = Card> {
    marks(narrator, false).map(|mark| {
        let (style, width) = match mark.kind {
            MarkKind::Note => (Style::new(14.0), 216.0),
            _ => (Style::new(15.0).bold().centred(), 176.0),
        };
        // There is room for the text at the largest size that it is ever drawn.
        let largest = Style {
            size: 17.0,
            ..style
        };
        let lines = largest.wrap(&mark.text, width - 2.0 * PADDING).len().max(1);
        let height = ((lines as f32 * largest.size * 1.2 + 2.0 * PADDING) / 4.0)
            .ceil()
            .max(14.0)
            * 4.0;
        let mut card = Card::blank(
            mark.id,
            CardKind::Mark(mark.kind),
            mark.text.clone(),
            [width, height],
        );
        let caption = Caption::new(card.rect.expand(-PADDING), &mark.text, style);
        card.face_mut().heading.push(caption.cut());
        card
    })
}

fn shown(mark: &Mark, cards: &[Card]) -> Vec<GroupId> {
    let held = (cards.iter()).filter(|card| mark.cards.iter().any(|id| card.holds(*id)));
    held.map(|card| card.id).collect()
}

pub(super) fn ties(narrator: Narrator<'_>, cards: &[Card]) -> Vec<Tie> {
    let ends = marks(narrator, false)
        .flat_map(|mark| shown(mark, cards).into_iter().map(|id| [mark.id, id]));
    ends.map(|ends| Tie {
        ends,
        path: Path::new(Point::default()),
    })
    .collect()
}

/// The largest come first, so that one may lie in another.
pub(super) fn zones(narrator: Narrator<'_>, cards: &[Card]) -> Vec<Zone> {
    let mut zones: Vec<Zone> = marks(narrator, true)
        .map(|mark| Zone {
            id: mark.id,
            title: mark.text.clone(),
            cards: shown(mark, cards),
            rect: Rect::default(),
        })
        .filter(|zone| !zone.cards.is_empty())
        .collect();
    zones.sort_by_key(|zone| zone.cards.len());
    for index in 0..zones.len() {
        let (smaller, rest) = zones.split_at_mut(index);
        let zone = &mut rest[0];
        zone.surround(cards);
        let inner =
            (smaller.iter()).filter(|other| other.cards.iter().all(|id| zone.cards.contains(id)));
        zone.rect = inner
            .map(|other| framed(other.rect, 8.0))
            .fold(zone.rect, Rect::union);
    }
    zones.reverse();
    zones
}

fn framed(rect: Rect, margin: f32) -> Rect {
    let rect = rect.expand(margin);
    rect.union(rect.offset(0.0, -22.0))
}

impl Zone {
    pub(super) fn surround(&mut self, cards: &[Card]) {
        let own = cards.iter().filter(|card| self.cards.contains(&card.id));
        self.rect = framed(
            own.map(|card| card.rect)
                .reduce(Rect::union)
                .unwrap_or_default(),
            15.0,
        );
    }

    /// Where its name stands, and where it is picked up.
    pub fn title_rect(&self) -> Rect {
        let width = (ZONE_TITLE.width(&self.title) * 1.4).max(60.0);
        Rect::new(
            self.rect.x + PADDING,
            self.rect.y + 4.0,
            width.min(self.rect.width - 2.0 * PADDING),
            24.0,
        )
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, least_text: f32) {
        drawing.outline(self.rect, 14.0, Stroke::new(1.3, Colour::FAINT).dashed(6.0));
        let row = Rect {
            width: self.rect.width - 2.0 * PADDING,
            ..self.title_rect()
        };
        Caption::new(row, &self.title, ZONE_TITLE)
            .cut()
            .draw(drawing, least_text);
    }
}

impl Tie {
    pub(super) fn draw(&self, drawing: &mut Drawing) {
        drawing.path(self.path.clone(), Stroke::new(1.5, Colour::FAINT));
    }
}
