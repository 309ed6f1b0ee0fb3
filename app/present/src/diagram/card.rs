//! One card, and how much of it is drawn at each size.

use super::{SMALLEST_TEXT, network_colour};
use crate::{Colour, Drawing, Narrator, Point, Rect, Stroke, Style, point, say};
use rackwright_catalog::{Network, PartId};
use rackwright_engine::{BundleId, GroupId, GroupReport, MarkKind, NetworkRole};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub(super) const PADDING: f32 = 12.0;
pub(super) const HEADER: f32 = 36.0;
/// Of a card that has only a title and a line.
pub(super) const COMPACT: f32 = 68.0;
pub(super) const TITLE: Style = Style::new(16.0).bold();
pub(super) const REMARK: Style = Style::new(12.0).muted();

#[derive(Debug, Clone, PartialEq)]
pub struct Card {
    pub id: GroupId,
    pub kind: CardKind,
    /// "32 × GPU server".
    pub title: String,
    pub rect: Rect,
    /// From the card's top left corner.
    pub slots: Arc<Vec<Slot>>,
    /// The networks that its switches serve.
    pub networks: Vec<Network>,
    pub(super) stacked: bool,
    /// Shared, because a drag copies the diagram.
    pub(super) face: Arc<Face>,
    picture: Arc<OnceLock<Drawing>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CardKind {
    Server,
    Switch,
    Opened(NetworkRole),
    /// UPSs or coolant units.
    Plant,
    Mark(MarkKind),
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
    /// In an opened network: one switch of a group, and the links between two tiers.
    Switch(GroupId),
    Links(BundleId),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Face {
    pub shapes: Drawing,
    pub heading: Vec<Caption>,
    pub captions: Vec<Caption>,
    /// The other groups that it stands for.
    pub groups: Vec<GroupId>,
}

/// Text with a place of its own, in which it grows as the card shrinks.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Caption {
    pub rect: Rect,
    /// The first that fits is drawn.
    pub texts: Vec<String>,
    pub style: Style,
    /// Whether the last is cut short, rather than left out.
    pub cut: bool,
    /// It is drawn while the smallest legible size lies in this range.
    pub sizes: Range<f32>,
}

impl Caption {
    pub fn new(rect: Rect, text: impl Into<String>, style: Style) -> Self {
        Self {
            rect,
            texts: vec![text.into()],
            style,
            cut: false,
            sizes: 0.0..f32::MAX,
        }
    }

    pub fn or(mut self, shorter: impl Into<String>) -> Self {
        self.texts.push(shorter.into());
        self
    }

    pub fn cut(self) -> Self {
        Self { cut: true, ..self }
    }

    pub fn draw(&self, drawing: &mut Drawing, least: f32) {
        if !self.sizes.contains(&least) {
            return;
        }
        let (rect, style) = (
            self.rect,
            Style {
                size: self.style.size.max(least),
                ..self.style
            },
        );
        let pitch = style.size * 1.2;
        let most = ((rect.height + 1.0) / pitch) as usize;
        let whole = self.texts.iter().find_map(|text| {
            let fits = text
                .split_whitespace()
                .all(|word| style.width(word) <= rect.width);
            fits.then(|| style.wrap(text, rect.width))
                .filter(|lines| lines.len() <= most)
        });
        let shortened = || {
            let text = self
                .texts
                .last()
                .filter(|_| self.cut && most > 0 && rect.width > 4.0 * style.size)?;
            let mut lines = if most > 1 {
                style.wrap(text, rect.width)
            } else {
                vec![text.clone()]
            };
            let rest = lines.split_off((most - 1).min(lines.len())).join(" ");
            lines.extend(
                Some(style.ellipsis(&rest, rect.width).into_owned())
                    .filter(|rest| !rest.is_empty()),
            );
            Some(lines)
        };
        let lines = whole.or_else(shortened).unwrap_or_default();
        let first = rect
            .at(style.align.share(), 0.5)
            .offset(0.0, pitch * (1.0 - lines.len() as f32) / 2.0);
        for (index, line) in lines.into_iter().enumerate() {
            drawing.text(first.offset(0.0, pitch * index as f32), line, style);
        }
    }
}

pub(super) fn counted(narrator: Narrator<'_>, count: u64, name: String) -> String {
    match count {
        0 | 1 => name,
        _ => say!(narrator.words, "card-counted", count = count, name = name),
    }
}

pub(super) fn group_title(narrator: Narrator<'_>, group: &GroupReport) -> String {
    counted(narrator, group.count.into(), narrator.group_name(group.id))
}

impl Card {
    pub(super) fn blank(
        id: GroupId,
        kind: CardKind,
        title: String,
        [width, height]: [f32; 2],
    ) -> Self {
        let (slots, networks, stacked, face, picture) = Default::default();
        Self {
            id,
            kind,
            title,
            rect: Rect::new(0.0, 0.0, width, height),
            slots,
            networks,
            stacked,
            face,
            picture,
        }
    }

    /// With the title and a remark in one row. Its height is set once its face is drawn.
    pub(super) fn headed(
        id: GroupId,
        kind: CardKind,
        title: String,
        width: f32,
        remarks: [String; 2],
    ) -> Self {
        let row = Rect::new(PADDING, 6.0, width - 2.0 * PADDING, HEADER - 10.0);
        let taken = (TITLE.width(&title) + 10.0).min(row.width);
        let beside = Rect::new(row.x + taken, row.y, row.width - taken, row.height);
        let (mut card, [long, short]) = (
            Self::blank(id, kind, title.clone(), [width, HEADER]),
            remarks,
        );
        card.face_mut().heading = vec![
            Caption::new(row, title, TITLE).cut(),
            Caption::new(beside, long, REMARK.right()).or(short),
        ];
        card
    }

    /// With the remark under the title, and nothing else.
    pub(super) fn compact(
        id: GroupId,
        kind: CardKind,
        title: String,
        [long, short]: [String; 2],
    ) -> Self {
        let text = TITLE.width(&title).max(REMARK.width(&long).min(210.0));
        let width = ((text + 2.0 * PADDING + 2.0) / 8.0)
            .ceil()
            .clamp(24.0, 40.0)
            * 8.0;
        let row = |top: f32, height: f32| Rect::new(PADDING, top, width - 2.0 * PADDING, height);
        let mut card = Self::blank(id, kind, title.clone(), [width, COMPACT]);
        card.face_mut().heading = vec![
            Caption::new(row(8.0, 24.0), title, TITLE).cut(),
            Caption::new(row(32.0, 20.0), long, REMARK).or(short).cut(),
        ];
        card
    }

    pub(super) fn face_mut(&mut self) -> &mut Face {
        Arc::make_mut(&mut self.face)
    }

    pub(super) fn forget_picture(&mut self) {
        self.picture = Arc::default();
    }

    pub fn holds(&self, group: GroupId) -> bool {
        self.id == group || self.face.groups.contains(&group)
    }

    /// The place that is stored for it. An opened network grows up and outwards from the card of its lowest tier.
    pub fn corner(&self) -> Point {
        match self.kind {
            CardKind::Opened(_) => {
                point(self.rect.centre().x - 112.0, self.rect.bottom() - COMPACT)
            }
            _ => self.rect.at(0.0, 0.0),
        }
    }

    pub fn colour(&self) -> Colour {
        let has_gpus =
            (self.slots.iter()).any(|slot| slot.kind == SlotKind::Gpu && slot.part.is_some());
        match (self.kind, self.networks.first()) {
            (CardKind::Mark(MarkKind::Note), _) => Colour::TIGHT,
            (_, Some(network)) => network_colour(*network),
            _ if has_gpus => Colour::GPU,
            _ => Colour::MUTED,
        }
    }

    pub(super) fn picture(&self, least_text: f32) -> Drawing {
        let picture = self.picture.get_or_init(|| self.drawn(least_text));
        picture.clone().translated(self.rect.x, self.rect.y)
    }

    /// Whether its rows are too low for text of this size, so that it is only a block with its title.
    pub(super) fn is_sketched(&self, least_text: f32) -> bool {
        least_text > if self.slots.is_empty() { 17.0 } else { 21.0 }
    }

    fn drawn(&self, least: f32) -> Drawing {
        let (mut drawing, whole) = (
            Drawing::new(),
            Rect {
                x: 0.0,
                y: 0.0,
                ..self.rect
            },
        );
        if self.is_sketched(least) {
            drawing.fill(
                whole,
                if least > 40.0 { 0.0 } else { 9.0 },
                self.colour().tint(24),
            );
            let style = Style {
                size: (least * 1.25).min(whole.height / 5.0),
                ..TITLE.centred()
            };
            let style = match self.kind {
                CardKind::Mark(MarkKind::Note) => Style::new(least).centred(),
                _ => style,
            };
            Caption::new(whole.expand(-4.0), &self.title, style)
                .cut()
                .draw(&mut drawing, least);
            return drawing;
        }
        // Sheets behind a card say that it stands for many.
        for depth in [8.0, 4.0].into_iter().filter(|_| self.stacked) {
            drawing.card(
                whole.offset(depth, -depth),
                9.0,
                Colour::SURFACE,
                Stroke::new(1.0, Colour::BORDER),
            );
        }
        let (edge, colour) = (Stroke::new(1.0, Colour::BORDER_STRONG), self.colour());
        match self.kind {
            CardKind::Mark(MarkKind::Note) => {
                drawing.card(whole, 3.0, colour.soft(), Stroke::new(1.0, colour.tint(45)))
            }
            CardKind::Mark(kind) => {
                let radius = if kind == MarkKind::Network {
                    whole.height / 2.0
                } else {
                    4.0
                };
                drawing.card(
                    whole,
                    radius,
                    Colour::FILL,
                    Stroke::new(1.2, Colour::FAINT).dashed(5.0),
                );
            }
            CardKind::Opened(_) => {
                drawing.card(whole, 9.0, colour.wash(), Stroke::new(1.0, colour.tint(45)))
            }
            _ => drawing.card(whole, 9.0, Colour::SURFACE, edge),
        }
        drawing.append(self.face.shapes.clone());
        // A title that has grown takes the place of the remark.
        let heading = self
            .face
            .heading
            .iter()
            .take(if least > TITLE.size { 1 } else { 2 });
        (heading.chain(&self.face.captions)).for_each(|caption| caption.draw(&mut drawing, least));
        drawing
    }

    /// The card alone.
    pub fn drawing(&self) -> Drawing {
        self.drawn(SMALLEST_TEXT)
            .translated(self.rect.x, self.rect.y)
    }

    /// Its sockets and slots, without the card around them.
    pub fn inside(&self) -> Drawing {
        let mut drawing = self.face.shapes.clone();
        (self.face.captions.iter()).for_each(|caption| caption.draw(&mut drawing, SMALLEST_TEXT));
        drawing
    }

    pub fn is_server(&self) -> bool {
        self.kind == CardKind::Server
    }

    /// Each slot with its place in the diagram.
    pub fn placed_slots(&self) -> impl Iterator<Item = (&Slot, Rect)> {
        (self.slots.iter()).map(|slot| (slot, slot.rect.offset(self.rect.x, self.rect.y)))
    }
}
