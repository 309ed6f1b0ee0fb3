//! Bundles as curves between cards, each labelled once.

use super::{Diagram, network_colour};
use crate::{Colour, Drawing, Narrator, Path, Point, Rect, Stroke, Style, point, say};
use rackwright_catalog::Network;
use rackwright_engine::{BundleId, GroupId, LinkReport};
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq)]
pub struct Wire {
    pub id: BundleId,
    pub network: Network,
    /// "256 × 400G · 8 rails". Empty on all but the first wire of a bundle from several groups.
    pub label: String,
    pub path: Path,
    pub label_rect: Option<Rect>,
    ends: [GroupId; 2],
    links: u64,
}

fn label_style(distant: bool) -> Style {
    Style::new(11.5 * if distant { super::DISTANT_TEXT } else { 1.0 }).bold()
}

pub(super) fn of(narrator: Narrator<'_>) -> Vec<Wire> {
    let mut wires = Vec::new();
    for link in &narrator.report.links {
        let bundle = &link.bundle;
        let pairs: Vec<[GroupId; 2]> = match (bundle.to, bundle.from.as_slice()) {
            (Some(to), from) => from.iter().map(|from| [*from, to]).collect(),
            (None, [only]) => vec![[*only; 2]],
            (None, several) => several.array_windows().copied().collect(),
        };
        let mut label = label(narrator, link);
        wires.extend(pairs.into_iter().map(|ends| Wire {
            id: bundle.id,
            network: bundle.network,
            label: std::mem::take(&mut label),
            path: Path::new(Point::default()),
            label_rect: None,
            ends,
            links: link.links,
        }));
    }
    wires
}

fn label(narrator: Narrator<'_>, link: &LinkReport) -> String {
    let (words, report) = (narrator.words, narrator.report);
    let Some(speed) = link.speed else {
        return words.get("wire-broken").to_owned();
    };
    let links = say!(
        words,
        "card-counted",
        count = link.links,
        name = words.port_speed(speed)
    );
    let tier = link
        .bundle
        .from
        .first()
        .filter(|_| !link.bundle.attached)
        .and_then(|id| report.group(*id)?.switch())
        .map(|switch| usize::from(switch.tier));
    let ratio = tier.and_then(|tier| {
        report
            .network_for(link.bundle.role())?
            .tiers
            .get(tier.checked_sub(1)?)?
            .oversubscription
            .as_ref()
    });
    match (ratio, link.rails) {
        (Some(ratio), _) => format!("{links} · {}", narrator.figure(ratio)),
        (None, Some(rails)) if link.bundle.network == Network::Compute => {
            format!("{links} · {}", say!(words, "wire-rails", count = rails))
        }
        _ => links,
    }
}

/// The edge of a card that a wire leaves by.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    fn facing(own: Rect, other: Rect) -> Self {
        match () {
            () if other.bottom() + 12.0 < own.y => Self::Top,
            () if own.bottom() + 12.0 < other.y => Self::Bottom,
            () if other.centre().x < own.centre().x => Self::Left,
            () => Self::Right,
        }
    }

    /// A point on the edge, and the direction that leads away from the card.
    fn at(self, rect: Rect, share: f32) -> (Point, Point) {
        match self {
            Self::Top => (rect.at(share, 0.0), point(0.0, -1.0)),
            Self::Bottom => (rect.at(share, 1.0), point(0.0, 1.0)),
            Self::Left => (rect.at(0.0, share), point(-1.0, 0.0)),
            Self::Right => (rect.at(1.0, share), point(1.0, 0.0)),
        }
    }
}

impl Diagram {
    pub(super) fn route(&mut self) {
        let rects: BTreeMap<GroupId, Rect> =
            self.cards.iter().map(|card| (card.id, card.rect)).collect();
        self.wires
            .retain(|wire| wire.ends.iter().all(|end| rects.contains_key(end)));
        // Wires that share an edge are spread along it, in the order of their far ends.
        let mut edges: BTreeMap<_, Vec<(f32, usize, usize)>> = BTreeMap::new();
        for (index, wire) in self.wires.iter().enumerate() {
            for end in 0..2 {
                let (own, other) = (rects[&wire.ends[end]], rects[&wire.ends[1 - end]]);
                let edge = if wire.ends[0] == wire.ends[1] {
                    Edge::Top
                } else {
                    Edge::facing(own, other)
                };
                let order = if matches!(edge, Edge::Top | Edge::Bottom) {
                    other.centre().x
                } else {
                    other.centre().y
                };
                edges
                    .entry((wire.ends[end], edge))
                    .or_default()
                    .push((order, index, end));
            }
        }
        let mut anchors = vec![[(Point::default(), Point::default()); 2]; self.wires.len()];
        for ((id, edge), mut sharing) in edges {
            sharing.sort_by(|one, other| one.0.total_cmp(&other.0));
            for (place, &(_, wire, end)) in sharing.iter().enumerate() {
                anchors[wire][end] =
                    edge.at(rects[&id], (place + 1) as f32 / (sharing.len() + 1) as f32);
            }
        }
        let (mut labels, style) = (Vec::<Rect>::new(), label_style(self.distant));
        for (wire, [(from, leaving), (to, arriving)]) in self.wires.iter_mut().zip(anchors) {
            let across = ((to.x - from.x) * leaving.x).abs() + ((to.y - from.y) * leaving.y).abs();
            let pull = if wire.ends[0] == wire.ends[1] {
                48.0
            } else {
                (across * 0.55).clamp(16.0, 120.0)
            };
            let away =
                |at: Point, direction: Point| at.offset(direction.x * pull, direction.y * pull);
            wire.path = Path::new(from).curve_to(away(from, leaving), away(to, arriving), to);
            if wire.label.is_empty() {
                continue;
            }
            // The middle of the wire, or the nearest place along it that no other label has taken.
            let (points, height) = (wire.path.flatten(20), style.size * 1.85);
            let places = [10, 12, 8, 14, 6, 16, 4]
                .map(|step| Rect::centred(points[step], style.width(&wire.label) + height, height));
            let free = places.iter().find(|place| {
                labels
                    .iter()
                    .all(|other| !other.expand(3.0).intersects(**place))
            });
            wire.label_rect = Some(free.copied().unwrap_or(places[0]));
            labels.extend(wire.label_rect);
        }
    }
}

impl Wire {
    fn colour(&self) -> Colour {
        if self.links == 0 {
            Colour::ERROR
        } else {
            network_colour(self.network)
        }
    }

    pub(super) fn draw_line(&self, drawing: &mut Drawing) {
        let stroke = Stroke::new(
            1.5 + (self.links.max(1) as f32).log10().min(3.0) * 0.7,
            self.colour(),
        );
        drawing.path(
            self.path.clone(),
            if self.links == 0 {
                stroke.dashed(5.0)
            } else {
                stroke
            },
        );
    }

    pub(super) fn draw_label(&self, drawing: &mut Drawing, distant: bool) {
        if let Some(rect) = self.label_rect {
            drawing.pill(
                rect.centre(),
                &self.label,
                label_style(distant).colour(self.colour()),
            );
        }
    }
}
