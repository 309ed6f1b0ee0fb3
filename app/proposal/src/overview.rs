//! The groups and their links as small boxes, for a canvas too large to print legibly.
//!
//! Servers lie in the middle, with the compute network above them and the other networks below.

use rackwright_catalog::Network;
use rackwright_catalog::units::Gbps;
use rackwright_engine::{GroupId, GroupReport, LinkReport};
use rackwright_present::diagram::Diagram;
use rackwright_present::{Colour, Drawing, Narrator, Path, Rect, Stroke, Style, point, say};
use std::collections::BTreeMap;

const HEIGHT: f32 = 38.0;
const PITCH: f32 = 100.0;
const GAP: f32 = 10.0;
const WIDEST: f32 = 170.0;
const NARROWEST: f32 = 80.0;
const LABEL: Style = Style::new(7.0).bold();

fn network(group: &GroupReport) -> Option<Network> {
    Some(
        group
            .switch()?
            .networks
            .first()
            .copied()
            .unwrap_or(Network::Compute),
    )
}

/// From the top down.
fn level(group: &GroupReport) -> i32 {
    let tier = group
        .switch()
        .map_or(0, |switch| i32::from(switch.tier.max(1)));
    if network(group) == Some(Network::Compute) {
        -tier
    } else {
        tier
    }
}

/// The boxes of the groups, in rows about `width` wide.
fn place(groups: &[GroupReport], width: f32) -> BTreeMap<GroupId, Rect> {
    let mut rows: BTreeMap<i32, Vec<&GroupReport>> = BTreeMap::new();
    groups
        .iter()
        .for_each(|group| rows.entry(level(group)).or_default().push(group));
    let mut boxes = BTreeMap::new();
    for (index, row) in rows.values_mut().enumerate() {
        row.sort_by_key(|group| network(group));
        let count = row.len() as f32;
        let pitch = ((width + GAP) / count).clamp(NARROWEST + GAP, WIDEST + 5.0 * GAP);
        for (column, group) in row.iter().enumerate() {
            let centre = point(
                (column as f32 - (count - 1.0) / 2.0) * pitch,
                index as f32 * PITCH,
            );
            boxes.insert(
                group.id,
                Rect::centred(centre, (pitch - GAP).min(WIDEST), HEIGHT),
            );
        }
    }
    boxes
}

/// What reaches one group: a lone bundle as the canvas labels it, and several summed by speed.
fn labels(narrator: Narrator<'_>, diagram: &Diagram, links: &[&LinkReport]) -> Vec<String> {
    let words = narrator.words;
    if let [only] = links {
        let wire = diagram.wires.iter().find(|wire| wire.id == only.bundle.id);
        return wire.map(|wire| wire.label.clone()).into_iter().collect();
    }
    let mut speeds: Vec<(Gbps, u64)> = Vec::new();
    for (speed, count) in links
        .iter()
        .filter_map(|link| Some((link.speed?, link.links)))
    {
        match speeds.iter_mut().find(|(other, _)| *other == speed) {
            Some((_, all)) => *all += count,
            None => speeds.push((speed, count)),
        }
    }
    let label = |(speed, count)| {
        say!(
            words,
            "proposal-counted",
            count = count,
            name = words.port_speed(speed)
        )
    };
    speeds.into_iter().map(label).collect()
}

pub(crate) fn overview(narrator: Narrator<'_>, diagram: &Diagram, width: f32) -> Drawing {
    let report = narrator.report;
    let boxes = place(&report.groups, width);
    let (mut lines, mut above) = (Drawing::new(), Drawing::new());
    for (group, rect) in report
        .groups
        .iter()
        .filter_map(|group| Some((group, *boxes.get(&group.id)?)))
    {
        let ends_here = |link: &&LinkReport| {
            link.bundle.to.or(link.bundle.from.last().copied()) == Some(group.id)
        };
        let links: Vec<&LinkReport> = report.links.iter().filter(ends_here).collect();
        // Links arrive on the side that faces the servers.
        let outwards = if level(group) < 0 { 1.0 } else { -1.0 };
        let edge = rect.centre().offset(0.0, outwards * HEIGHT / 2.0);
        for link in &links {
            let stroke = Stroke::new(1.3, link.bundle.network.into());
            let stroke = if link.speed.is_some() {
                stroke
            } else {
                stroke.dashed(3.0)
            };
            let hub = edge.offset(0.0, outwards * 20.0);
            lines.line(edge, hub, stroke);
            for from in link
                .bundle
                .from
                .iter()
                .filter(|id| **id != group.id)
                .filter_map(|id| boxes.get(id))
            {
                let towards = if hub.y < from.y { -1.0 } else { 1.0 };
                let lean =
                    ((hub.x - from.centre().x) * 0.08).clamp(-from.width * 0.35, from.width * 0.35);
                let start = from.centre().offset(lean, towards * HEIGHT / 2.0);
                lines.path(
                    Path::new(start).curve_to(
                        start.offset(0.0, towards * 26.0),
                        hub.offset(0.0, outwards * 26.0),
                        hub,
                    ),
                    stroke,
                );
            }
        }
        let colour = links
            .first()
            .map_or(Colour::MUTED, |link| link.bundle.network.into());
        for (index, label) in labels(narrator, diagram, &links).iter().enumerate().take(3) {
            let style = crate::pieces::shrunk(LABEL.colour(colour), label, rect.width - 8.0);
            above.pill(
                edge.offset(0.0, outwards * (14.0 + 14.5 * index as f32)),
                label,
                style,
            );
        }
        draw_box(&mut above, narrator, group, rect);
    }
    lines.append(above);
    lines
}

fn draw_box(drawing: &mut Drawing, narrator: Narrator<'_>, group: &GroupReport, rect: Rect) {
    let has_gpus = group.server().is_some_and(|server| server.gpus > 0);
    let colour = network(group).map_or(
        if has_gpus { Colour::GPU } else { Colour::MUTED },
        Colour::from,
    );
    drawing.card(rect, 5.0, Colour::SURFACE, Stroke::new(0.9, colour));
    let title = say!(
        narrator.words,
        "proposal-counted",
        count = group.count,
        name = narrator.group_name(group.id)
    );
    let line = Rect::new(rect.x + 4.0, rect.y + 7.0, rect.width - 8.0, 12.0);
    for (text, style, down) in [
        (title, Style::new(9.0).bold(), 0.0),
        (
            narrator.part_short_name(&group.part),
            Style::new(7.5).muted(),
            12.5,
        ),
    ] {
        let size = crate::pieces::shrunk(style, &text, line.width - 0.1)
            .size
            .max(6.5);
        drawing.text_in(
            line.offset(0.0, down),
            &text,
            Style { size, ..style }.centred(),
        );
    }
}
