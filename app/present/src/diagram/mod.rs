//! The design as cards and wires: one description for the canvas, the proposal and SVG.

mod card;
mod contents;
mod fabric;
mod labels;
mod layout;
mod marks;
mod plant;
mod routing;
mod server;
mod switch;
mod wires;

pub use card::{Card, CardKind, Slot, SlotKind};
pub use marks::{Tie, Zone};
pub use wires::Wire;

use crate::{Colour, Drawing, Narrator, Point, Rect, point};
use rackwright_catalog::Network;
use rackwright_engine::{GroupId, GroupReport, NetworkRole};

/// In pixels. Text that has no room at this size is left out.
pub const SMALLEST_TEXT: f32 = 11.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Diagram {
    pub cards: Vec<Card>,
    pub wires: Vec<Wire>,
    pub ties: Vec<Tie>,
    pub zones: Vec<Zone>,
    /// The smallest size of text that can be read at the present zoom.
    least_text: f32,
}

/// What is shown of a design.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct View {
    /// Their wires are left out, and so are the switches that serve only them. Nothing else moves.
    pub hidden: Vec<Network>,
    /// Each is one card that shows its tiers.
    pub opened: Vec<NetworkRole>,
    /// Otherwise like switches of a supporting fabric share a card, and one wire stands for the out-of-band cables.
    pub in_full: bool,
}

pub fn network_colour(network: Network) -> Colour {
    match network {
        Network::Compute => Colour::COMPUTE,
        Network::Storage => Colour::STORAGE,
        Network::Management => Colour::MANAGEMENT,
    }
}

impl Default for Diagram {
    fn default() -> Self {
        let (cards, wires, ties, zones) = Default::default();
        Self {
            cards,
            wires,
            ties,
            zones,
            least_text: SMALLEST_TEXT,
        }
    }
}

impl Card {
    pub fn of(narrator: Narrator<'_>, group: &GroupReport) -> Self {
        match group.server() {
            Some(report) => server::card(narrator, group, report),
            None => switch::card(narrator, group, &[]),
        }
    }

    /// A network's tiers. `None` if it has no switches.
    pub fn opened(narrator: Narrator<'_>, role: NetworkRole) -> Option<Self> {
        fabric::card(narrator, role)
    }
}

impl Diagram {
    pub fn new(narrator: Narrator<'_>) -> Self {
        Self::showing(narrator, &View::default())
    }

    pub fn showing(narrator: Narrator<'_>, view: &View) -> Self {
        let opened: Vec<Card> = (view.opened.iter())
            .filter_map(|role| Card::opened(narrator, *role))
            .collect();
        let closed = (narrator.report.groups.iter())
            .filter(|group| !opened.iter().any(|card| card.holds(group.id)));
        let mut sharing: Vec<(&GroupReport, Vec<&GroupReport>)> = Vec::new();
        for group in closed {
            match (sharing.iter_mut())
                .find(|(first, _)| !view.in_full && switch::are_alike(first, group))
            {
                Some((_, others)) => others.push(group),
                None => sharing.push((group, Vec::new())),
            }
        }
        let mut cards: Vec<Card> = (sharing.into_iter())
            .map(|(first, others)| match others[..] {
                [] => Card::of(narrator, first),
                _ => switch::card(narrator, first, &others),
            })
            .collect();
        cards.extend(
            opened
                .into_iter()
                .chain(plant::cards(narrator))
                .chain(marks::cards(narrator)),
        );
        layout::place(narrator, &mut cards);
        let is_shown = |network: &Network| !view.hidden.contains(network);
        cards.retain(|card| card.networks.is_empty() || card.networks.iter().any(is_shown));
        let mut wires = wires::of(narrator, &cards, view.in_full);
        wires.retain(|wire| is_shown(&wire.network));
        let mut diagram = Self {
            ties: marks::ties(narrator, &cards),
            zones: marks::zones(narrator, &cards),
            cards,
            wires,
            ..Self::default()
        };
        diagram.route();
        diagram
    }

    /// Keeps all text legible when it is shown at `zoom`. No card or wire moves.
    pub fn suit_zoom(&mut self, zoom: f32) {
        /// Text grows by steps, so that it is not laid out again in every frame of a zoom.
        const STEP: f32 = 1.06;
        let least = SMALLEST_TEXT * STEP.powf((1.0 / zoom.clamp(1e-4, 1.0)).log(STEP).ceil());
        if std::mem::replace(&mut self.least_text, least) != least {
            self.cards.iter_mut().for_each(Card::forget_picture);
            self.place_labels();
        }
    }

    /// Moves some cards for the length of a drag. Their wires follow by the plainest way, and are not routed.
    pub fn shift(&mut self, moved: &[GroupId], right: f32, down: f32) {
        for card in (self.cards.iter_mut()).filter(|card| moved.contains(&card.id)) {
            card.rect = card.rect.offset(right, down);
        }
        (self.zones.iter_mut()).for_each(|zone| zone.surround(&self.cards));
        self.follow(moved);
    }

    /// Whether a card's slots are drawn at the present zoom.
    pub fn shows_slots(&self, card: &Card) -> bool {
        !card.is_sketched(self.least_text)
    }

    /// The group's own card, or the opened network that holds it.
    pub fn card(&self, id: GroupId) -> Option<&Card> {
        self.cards.iter().find(|card| card.holds(id))
    }

    pub fn bounds(&self) -> Option<Rect> {
        let labels = self.wires.iter().filter_map(|wire| wire.label_rect);
        let paths =
            (self.wires.iter().map(|wire| &wire.path)).chain(self.ties.iter().map(|tie| &tie.path));
        (self.cards.iter().map(|card| card.rect.expand(8.0)))
            .chain(labels)
            .chain(paths.filter_map(|path| Rect::around(path.flatten(1))))
            .chain(self.zones.iter().map(|zone| zone.rect))
            .reduce(Rect::union)
    }

    /// A free place for a card, beside the others.
    pub fn free_place(&self) -> Point {
        let lowest = (self.cards.iter())
            .max_by(|one, other| one.rect.bottom().total_cmp(&other.rect.bottom()));
        point(
            self.bounds().map_or(0.0, |all| all.right() + layout::GAP),
            lowest.map_or(0.0, |card| card.rect.y),
        )
    }

    pub fn drawing(&self) -> Drawing {
        let mut drawing = self.backdrop();
        drawing.append(self.drawing_within(self.bounds().unwrap_or_default()));
        drawing
    }

    /// The zones, which lie under everything else.
    pub fn backdrop(&self) -> Drawing {
        let mut drawing = Drawing::new();
        (self.zones.iter()).for_each(|zone| zone.draw(&mut drawing, self.least_text));
        drawing
    }

    /// The wires, and the cards that lie in `view`.
    pub fn drawing_within(&self, view: Rect) -> Drawing {
        let mut drawing = Drawing::new();
        self.ties.iter().for_each(|tie| tie.draw(&mut drawing));
        (self.wires.iter()).for_each(|wire| wire.draw_line(&mut drawing));
        for card in (self.cards.iter()).filter(|card| card.rect.expand(10.0).intersects(view)) {
            drawing.append(card.picture(self.least_text));
        }
        (self.wires.iter()).for_each(|wire| wire.draw_label(&mut drawing, self.least_text));
        drawing
    }
}
