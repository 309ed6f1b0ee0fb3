//! Bundles as wires between cards, each labelled once.

use super::labels::style as label_style;
use super::routing::{Router, elbow};
use super::{Card, Diagram, network_colour};
use crate::{Colour, Drawing, Narrator, Path, Point, Rect, Segment, Stroke, say};
use rackwright_catalog::Network;
use rackwright_engine::{BundleId, GroupId, LinkReport, NetworkRole};
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq)]
pub struct Wire {
    pub id: BundleId,
    pub network: Network,
    /// "256 × 400G · 8 rails". Empty on all but the first wire of a bundle from several groups.
    pub label: String,
    pub path: Path,
    /// `None` where the label has no room.
    pub label_rect: Option<Rect>,
    /// The cards that it joins.
    pub ends: [GroupId; 2],
    pub(super) short_label: String,
    pub(super) is_short: bool,
    /// The place that other wires were kept out of, for its label.
    pub(super) wanted: Option<Point>,
    links: u64,
}

/// The server that stands for all the devices on a switch: the nearest that leaves room for a label between them.
fn stand_in<'a>(
    cards: &[Card],
    devices: impl Iterator<Item = &'a GroupId>,
    switch: GroupId,
) -> Option<GroupId> {
    let card = |id: GroupId| cards.iter().find(|card| card.holds(id));
    let switch = card(switch)?.rect;
    let nearest = devices.filter_map(|id| card(*id)).min_by_key(|own| {
        let (from, to) = (own.rect.centre(), switch.centre());
        let is_close = own.rect.expand(120.0).intersects(switch) && (from.y - to.y).abs() < 90.0;
        (
            !own.is_server(),
            is_close,
            ((from.x - to.x).abs() + (from.y - to.y).abs()) as u32,
        )
    });
    Some(nearest?.id)
}

/// The bundles of one network and speed that join the same cards.
struct Run<'a> {
    first: &'a LinkReport,
    links: u64,
    from: Vec<GroupId>,
    to: Option<GroupId>,
    /// Whether they are out-of-band cables, which one wire may stand for.
    reaches_devices: bool,
}

fn runs<'a>(narrator: Narrator<'a>, cards: &[Card], in_full: bool) -> Vec<Run<'a>> {
    let card_of = |id: &GroupId| Some(cards.iter().find(|card| card.holds(*id))?.id);
    let mut runs: Vec<Run<'_>> = Vec::new();
    for link in &narrator.report.links {
        let (bundle, mut from) = (
            &link.bundle,
            Vec::from_iter(link.bundle.from.iter().filter_map(card_of)),
        );
        let to = bundle.to.as_ref().and_then(card_of);
        from.dedup();
        from.retain(|id| Some(*id) != to);
        if from.is_empty() || to.is_some() != bundle.to.is_some() {
            continue;
        }
        let reaches_devices = !in_full && bundle.role() == NetworkRole::OutOfBand && to.is_some();
        let is_like = |run: &&mut Run<'_>| {
            let first = run.first;
            (run.to, first.speed, first.bundle.role()) == (to, link.speed, bundle.role())
                && (reaches_devices
                    || (run.from == from
                        && (&first.bundle.from, first.bundle.to) != (&bundle.from, bundle.to)))
        };
        match runs.iter_mut().find(is_like) {
            Some(run) => {
                run.links += link.links;
                from.retain(|id| !run.from.contains(id));
                run.from.extend(from);
            }
            None => runs.push(Run {
                first: link,
                links: link.links,
                from,
                to,
                reaches_devices,
            }),
        }
    }
    runs
}

pub(super) fn of(narrator: Narrator<'_>, cards: &[Card], in_full: bool) -> Vec<Wire> {
    let mut wires = Vec::new();
    for run in runs(narrator, cards, in_full) {
        let mut texts = labels(narrator, run.first, run.links);
        let pairs: Vec<[GroupId; 2]> = match (run.to, &run.from[..]) {
            (Some(to), [_, _, _, ..]) if run.reaches_devices => {
                texts[0] = say!(narrator.words, "wire-every-device", links = &texts[1]);
                Vec::from_iter(stand_in(cards, run.from.iter(), to).map(|from| [from, to]))
            }
            (Some(to), from) => from.iter().map(|from| [*from, to]).collect(),
            (None, [only]) => vec![[*only; 2]],
            (None, several) => several.array_windows().copied().collect(),
        };
        wires.extend(pairs.into_iter().map(|ends| {
            let [label, short_label] = std::mem::take(&mut texts);
            Wire {
                id: run.first.bundle.id,
                network: run.first.bundle.network,
                label,
                path: Path::new(Point::default()),
                label_rect: None,
                ends,
                short_label,
                is_short: false,
                wanted: None,
                links: run.links,
            }
        }));
    }
    wires
}

/// In full, and short.
pub(super) fn labels(narrator: Narrator<'_>, link: &LinkReport, count: u64) -> [String; 2] {
    let (words, report) = (narrator.words, narrator.report);
    let Some(speed) = link.speed else {
        return [words.get("wire-broken"); 2].map(str::to_owned);
    };
    let links = say!(
        words,
        "card-counted",
        count = count,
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
    let long = match (ratio, link.rails) {
        (Some(ratio), _) => format!("{links} · {}", narrator.figure(ratio)),
        (None, Some(rails)) if link.bundle.network == Network::Compute => {
            format!("{links} · {}", say!(words, "wire-rails", count = rails))
        }
        _ => links.clone(),
    };
    let design = narrator.project.options.get(report.option);
    match design.and_then(|design| design.stage.wire_names.get(&link.bundle.id)) {
        Some(name) => {
            let name = label_style(0.0).ellipsis(name, 200.0).into_owned();
            [format!("{name} · {links}"), name]
        }
        None => [long, links],
    }
}

fn through(corners: &[Point]) -> Path {
    Path {
        start: corners.first().copied().unwrap_or_default(),
        segments: corners.iter().skip(1).copied().map(Segment::Line).collect(),
    }
}

impl Diagram {
    fn rects(&self) -> BTreeMap<GroupId, Rect> {
        self.cards.iter().map(|card| (card.id, card.rect)).collect()
    }

    pub(super) fn route(&mut self) {
        /// Beyond so many bundles, all that end on one card share their way, and no room is kept for labels.
        const CROWD: usize = 60;
        /// Room is kept for labels as they are when a whole cluster is in view.
        const USUAL_TEXT: f32 = 14.5;
        let rects = self.rects();
        let ends = |ends: [GroupId; 2]| ends.map(|id| rects.get(&id).copied().unwrap_or_default());
        let length = |wire: &Wire| {
            let [from, to] = ends(wire.ends).map(Rect::centre);
            ((from.x - to.x).abs() + (from.y - to.y).abs()) as u32
        };
        let crowded = self
            .wires
            .iter()
            .filter(|wire| !wire.label.is_empty())
            .count()
            > CROWD;
        let mut bunches: BTreeMap<_, Vec<(u32, usize)>> = BTreeMap::new();
        for (index, wire) in self.wires.iter().enumerate() {
            let bunch = (wire.ends[1], wire.network, (!crowded).then_some(wire.id));
            bunches
                .entry(bunch)
                .or_default()
                .push((length(wire), index));
        }
        // Short wires have the least choice, so they go first.
        let mut bunches: Vec<_> = bunches.into_values().collect();
        bunches.iter_mut().for_each(|bunch| bunch.sort_unstable());
        bunches.sort();
        let mut router = Router::new(&Vec::from_iter(rects.values().copied()));
        (self.zones.iter()).for_each(|zone| router.reserve(zone.title_rect()));
        let mut reserved = Vec::new();
        for bunch in bunches {
            let labelled = (bunch.iter().map(|(_, index)| *index))
                .find(|index| !crowded && !self.wires[*index].label.is_empty());
            // If the long way round has no room for the label either, the short one stands.
            for is_roundabout in [false, true, false] {
                router.begin_bunch(is_roundabout);
                for &(_, index) in &bunch {
                    let [from, to] = ends(self.wires[index].ends);
                    self.wires[index].path = through(&router.route(from, to));
                }
                let Some(index) = labelled else { break };
                let obstacles = [self.obstacles(), reserved.clone()].concat();
                if let Some((rect, _)) =
                    self.spot(&self.wires[index], label_style(USUAL_TEXT), &obstacles)
                {
                    router.reserve(rect);
                    reserved.push((rect, None));
                    self.wires[index].wanted = Some(rect.centre());
                    break;
                }
            }
            router.end_bunch();
        }
        for tie in &mut self.ties {
            let [from, to] = ends(tie.ends);
            router.begin_bunch(false);
            tie.path = through(&router.route(from, to));
            router.end_bunch();
        }
        self.place_labels();
    }

    pub(super) fn follow(&mut self, moved: &[GroupId]) {
        let rects = self.rects();
        let path = |ends: [GroupId; 2]| {
            let [from, to] = ends.map(|id| rects.get(&id).copied().unwrap_or_default());
            (ends.iter().any(|id| moved.contains(id))).then(|| through(&elbow(from, to)))
        };
        for wire in &mut self.wires {
            if let Some(path) = path(wire.ends) {
                (wire.path, wire.label_rect) = (path, None);
            }
        }
        for tie in &mut self.ties {
            tie.path = path(tie.ends).unwrap_or_else(|| tie.path.clone());
        }
    }
}

impl Wire {
    /// Its label or, without one, a small place on it.
    pub fn handle(&self) -> Rect {
        let corners = self.path.flatten(1);
        let middle = Rect::around(
            corners
                .iter()
                .copied()
                .skip(corners.len().saturating_sub(2) / 2)
                .take(2),
        );
        (self.label_rect)
            .unwrap_or_else(|| Rect::centred(middle.unwrap_or_default().centre(), 16.0, 16.0))
    }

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

    pub(super) fn draw_label(&self, drawing: &mut Drawing, least_text: f32) {
        if let Some(rect) = self.label_rect {
            drawing.pill(
                rect.centre(),
                if self.is_short {
                    &self.short_label
                } else {
                    &self.label
                },
                label_style(least_text).colour(self.colour()),
            );
        }
    }
}
