//! The design as cards and wires: one description for the canvas, the proposal and SVG.

mod layout;
mod server;
mod switch;
mod wires;

pub use wires::Wire;

use crate::{Colour, Drawing, Narrator, Point, Rect, Stroke, Style, point, say};
use rackwright_catalog::{Network, PartId};
use rackwright_engine::{GroupId, GroupReport};
use std::sync::Arc;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Diagram {
    pub cards: Vec<Card>,
    pub wires: Vec<Wire>,
    /// Whether it is seen from far off, and so has larger titles and labels and shorter remarks.
    distant: bool,
}

/// One group.
#[derive(Debug, Clone, PartialEq)]
pub struct Card {
    pub id: GroupId,
    /// "32 × GPU server".
    pub title: String,
    pub rect: Rect,
    /// From the card's top left corner. Empty on a switch.
    pub slots: Arc<Vec<Slot>>,
    /// The networks that its switches serve.
    pub networks: Vec<Network>,
    /// Seen from near, and from far off.
    headers: Arc<[Drawing; 2]>,
    /// Shared, because a drag copies the diagram in every frame.
    face: Arc<Drawing>,
    stacked: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Slot {
    pub kind: SlotKind,
    pub rect: Rect,
    pub part: Option<PartId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SlotKind {
    Gpu,
    Cpu,
    Memory,
    /// With the network of the adapter in it.
    Adapter(Option<Network>),
    Drive,
}

const PADDING: f32 = 12.0;
const HEADER: f32 = 36.0;
const DISTANT_TEXT: f32 = 1.3;
const TITLE: Style = Style::new(14.0).bold();
const REMARK: Style = Style::new(12.0).muted();

pub fn network_colour(network: Network) -> Colour {
    match network {
        Network::Compute => Colour::COMPUTE,
        Network::Storage => Colour::STORAGE,
        Network::Management => Colour::MANAGEMENT,
    }
}

impl Diagram {
    pub fn new(narrator: Narrator<'_>) -> Self {
        let card = |group: &GroupReport| match group.server() {
            Some(report) => server::card(narrator, group, report),
            None => switch::card(narrator, group),
        };
        let mut cards: Vec<Card> = narrator.report.groups.iter().map(card).collect();
        layout::place(narrator, &mut cards);
        let mut diagram = Self {
            cards,
            wires: wires::of(narrator),
            distant: false,
        };
        diagram.route();
        diagram
    }

    /// Without the wires of these networks, and the switches that serve only them. Nothing else moves.
    #[must_use]
    pub fn without(mut self, hidden: &[Network]) -> Self {
        self.cards.retain(|card| {
            card.networks.is_empty()
                || card
                    .networks
                    .iter()
                    .any(|network| !hidden.contains(network))
        });
        self.wires.retain(|wire| !hidden.contains(&wire.network));
        self.route();
        self
    }

    /// Keeps titles and labels legible when it is shown at `zoom`. No card moves.
    pub fn suit_zoom(&mut self, zoom: f32) {
        const DISTANT_BELOW: f32 = 0.85;
        if std::mem::replace(&mut self.distant, zoom < DISTANT_BELOW) != self.distant {
            self.route();
        }
    }

    /// Moves some cards, with their wires.
    pub fn shift(&mut self, moved: &[GroupId], right: f32, down: f32) {
        for card in self
            .cards
            .iter_mut()
            .filter(|card| moved.contains(&card.id))
        {
            card.rect = card.rect.offset(right, down);
        }
        self.route();
    }

    pub fn card(&self, id: GroupId) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    pub fn bounds(&self) -> Option<Rect> {
        let labels = self.wires.iter().filter_map(|wire| wire.label_rect);
        self.cards
            .iter()
            .map(|card| card.rect.expand(8.0))
            .chain(labels)
            .reduce(Rect::union)
    }

    /// A free place for a card of this size, beside the others.
    pub fn free_place(&self) -> Point {
        let lowest = self
            .cards
            .iter()
            .max_by(|one, other| one.rect.bottom().total_cmp(&other.rect.bottom()));
        point(
            self.bounds().map_or(0.0, |all| all.right() + layout::GAP),
            lowest.map_or(0.0, |card| card.rect.y),
        )
    }

    pub fn drawing(&self) -> Drawing {
        self.drawing_within(self.bounds().unwrap_or_default(), 1.0)
    }

    /// Leaves out the cards that lie outside `view`, and the detail that cannot be seen at `zoom`.
    pub fn drawing_within(&self, view: Rect, zoom: f32) -> Drawing {
        /// Below this zoom a slot is a few pixels, and its words cannot be read.
        const SKETCHED_BELOW: f32 = 0.3;
        /// So many cards in full would take longer than a frame, so they stay sketches for longer.
        const CROWD: usize = 40;
        let in_view = |card: &&Card| card.rect.expand(10.0).intersects(view);
        let crowded = self.cards.iter().filter(in_view).count() > CROWD;
        let sketched = zoom < SKETCHED_BELOW * if crowded { 1.8 } else { 1.0 };
        let mut drawing = Drawing::new();
        self.wires
            .iter()
            .for_each(|wire| wire.draw_line(&mut drawing));
        for card in self.cards.iter().filter(in_view) {
            if sketched {
                card.sketch(&mut drawing, zoom);
                continue;
            }
            let edge = Stroke::new(1.0, Colour::BORDER_STRONG);
            // Sheets behind a card say that it stands for many.
            for depth in [8.0, 4.0].into_iter().filter(|_| card.stacked) {
                drawing.card(
                    card.rect.offset(depth, -depth),
                    9.0,
                    Colour::SURFACE,
                    Stroke::new(1.0, Colour::BORDER),
                );
            }
            drawing.card(card.rect, 9.0, Colour::SURFACE, edge);
            for part in [&card.headers[usize::from(self.distant)], &*card.face] {
                drawing.append(part.clone().translated(card.rect.x, card.rect.y));
            }
        }
        self.wires
            .iter()
            .for_each(|wire| wire.draw_label(&mut drawing, self.distant));
        drawing
    }
}

/// A title, and the first of the remarks that fits beside it.
fn header(width: f32, title: &str, remarks: &[&str], scale: f32) -> Drawing {
    let [title_style, remark_style] = [TITLE, REMARK].map(|style| Style {
        size: style.size * scale,
        ..style
    });
    let (mut header, row) = (
        Drawing::new(),
        Rect::new(PADDING, 2.0, width - 2.0 * PADDING, HEADER - 2.0),
    );
    header.text_in(row, title, title_style);
    let room = row.width - title_style.width(title) - 10.0;
    if let Some(remark) = remarks
        .iter()
        .find(|remark| remark_style.width(remark) <= room)
    {
        header.text_in(row, remark, remark_style.right());
    }
    header
}

impl Card {
    /// A card with its title and a remark. Its height is set once its face is drawn.
    fn new(narrator: Narrator<'_>, group: &GroupReport, width: f32, remark: &str) -> Self {
        let name = narrator.group_name(group.id);
        let title = if group.count > 1 {
            say!(
                narrator.words,
                "card-counted",
                count = group.count,
                name = name
            )
        } else {
            name
        };
        let model = narrator.part_short_name(&group.part);
        let headers = [
            header(width, &title, &[remark, &model], 1.0),
            header(width, &title, &[&model], DISTANT_TEXT),
        ];
        let networks = group
            .switch()
            .map(|switch| switch.networks.clone())
            .unwrap_or_default();
        let rect = Rect::new(0.0, 0.0, width, HEADER);
        Self {
            id: group.id,
            title,
            rect,
            slots: Arc::default(),
            networks,
            headers: Arc::new(headers),
            face: Arc::default(),
            stacked: group.count > 1,
        }
    }

    /// A block in the colour of what it holds, with its title as large as fits.
    fn sketch(&self, drawing: &mut Drawing, zoom: f32) {
        let has_gpus =
            (self.slots.iter()).any(|slot| slot.kind == SlotKind::Gpu && slot.part.is_some());
        let plain = if has_gpus { Colour::GPU } else { Colour::MUTED };
        let colour = self
            .networks
            .first()
            .map_or(plain, |network| network_colour(*network));
        drawing.fill(self.rect, 0.0, colour.tint(30));
        let fitting =
            TITLE.size * (self.rect.width - 2.0 * PADDING) / TITLE.width(&self.title).max(1.0);
        let size = fitting.min(self.rect.height * 0.7).min(12.0 / zoom);
        drawing.text(
            self.rect.centre(),
            &self.title,
            Style { size, ..TITLE }.centred(),
        );
    }

    /// The card alone.
    pub fn drawing(&self) -> Drawing {
        Diagram {
            cards: vec![self.clone()],
            ..Diagram::default()
        }
        .drawing()
    }

    /// Its sockets and slots, without the card around them.
    pub fn inside(&self) -> Drawing {
        Drawing::clone(&self.face)
    }

    fn face_mut(&mut self) -> &mut Drawing {
        Arc::make_mut(&mut self.face)
    }

    pub fn is_server(&self) -> bool {
        !self.slots.is_empty()
    }

    /// Each slot with its place in the diagram.
    pub fn placed_slots(&self) -> impl Iterator<Item = (&Slot, Rect)> {
        self.slots
            .iter()
            .map(|slot| (slot, slot.rect.offset(self.rect.x, self.rect.y)))
    }
}
