//! An opened network: a row of switches for each tier, with like pods and rail groups drawn once.

use super::card::{Caption, HEADER, PADDING, REMARK, counted};
use super::{Card, CardKind, Slot, SlotKind, network_colour, wires};
use crate::{Colour, Narrator, Rect, Stroke, Style, point, say};
use rackwright_engine::{GroupReport, LinkReport, NetworkRole};
use std::sync::Arc;

const MOST_BOXES: u32 = 8;
const BOX: [f32; 2] = [56.0, 28.0];
const PITCH: [f32; 2] = [62.0, 84.0];
/// Room at the left for the name of each tier.
const NAMES: f32 = 132.0;

struct Row<'a> {
    /// The first plane's.
    group: &'a GroupReport,
    all: u32,
    /// In the part that is drawn.
    own: u32,
    rails: Option<u32>,
    uplinks: Option<&'a LinkReport>,
}

fn rows<'a>(narrator: Narrator<'a>, switches: &[&'a GroupReport]) -> Vec<Row<'a>> {
    let links =
        || (narrator.report.links.iter()).filter(|link| !link.bundle.attached && link.links > 0);
    let tiers = switches.chunk_by(|one, other| tier(one) == tier(other));
    let mut rows: Vec<Row<'_>> = (tiers.filter_map(|groups| Some((*groups.first()?, groups))))
        .map(|(group, groups)| Row {
            group,
            all: groups.iter().map(|group| group.count).sum(),
            own: group.count,
            rails: (links().filter(|link| link.bundle.to == Some(group.id) && tier(group) == 1))
                .find_map(|link| u32::try_from(link.rails?).ok())
                .filter(|rails| *rails <= MOST_BOXES && group.count % rails == 0),
            uplinks: links()
                .find(|link| link.bundle.from == [group.id] && link.bundle.to.is_some()),
        })
        .collect();
    if let [leaves, spines, _, ..] = &mut rows[..]
        && let Some(pod) = leaves.uplinks.and_then(|link| link.bundle.block)
    {
        (leaves.own, spines.own) = (pod.members.min(leaves.own), pod.switches.min(spines.own));
    }
    rows
}

fn tier(group: &GroupReport) -> u8 {
    group.switch().map_or(0, |switch| switch.tier)
}

impl Row<'_> {
    /// What stands in each box. Where there are too many, the last but one stands for those between.
    fn names(&self, narrator: Narrator<'_>) -> Vec<Caption> {
        let (words, style) = (narrator.words, Style::new(12.0).bold().centred());
        let count = self.rails.unwrap_or(self.own);
        let name = |place: u32| {
            let number = match place {
                _ if count <= MOST_BOXES || place < MOST_BOXES - 1 => words.count(place),
                MOST_BOXES => words.count(count),
                _ => "…".to_owned(),
            };
            let long = self.rails.map_or_else(
                || number.clone(),
                |_| say!(words, "opened-rail", number = place),
            );
            Caption::new(Rect::default(), long, style).or(number)
        };
        (1..=count.min(MOST_BOXES)).map(name).collect()
    }
}

fn footer(narrator: Narrator<'_>, rows: &[Row<'_>]) -> Option<String> {
    let (words, leaves) = (narrator.words, rows.first()?);
    let likes = [
        ("opened-planes", leaves.all / leaves.group.count.max(1)),
        (
            "opened-pods",
            leaves.group.count.div_ceil(leaves.own.max(1)),
        ),
        (
            "opened-rail-groups",
            leaves.rails.map_or(1, |rails| leaves.own / rails),
        ),
    ];
    let said: Vec<String> = (likes.into_iter().filter(|(_, count)| *count > 1))
        .map(|(key, count)| say!(words, key, count = count))
        .collect();
    (!said.is_empty()).then(|| say!(words, "opened-drawn", parts = said.join(" · ")))
}

pub(super) fn card(narrator: Narrator<'_>, role: NetworkRole) -> Option<Card> {
    let network = narrator.report.network_for(role)?;
    let serves = |group: &&GroupReport| {
        (group.switch()).is_some_and(|switch| {
            switch.tier > 0
                && switch
                    .roles
                    .iter()
                    .map(|own| own.reported())
                    .eq([role.reported()])
        })
    };
    let mut switches: Vec<&GroupReport> = narrator.report.groups.iter().filter(serves).collect();
    switches.sort_by_key(|group| tier(group));
    let (rows, colour) = (rows(narrator, &switches), network_colour(network.network));
    let names: Vec<Vec<Caption>> = rows.iter().map(|row| row.names(narrator)).collect();
    let inner = PITCH[0] * names.iter().map(Vec::len).max()?.max(5) as f32;
    let technology = narrator.technology_name(network.technology).to_owned();
    let model = narrator.part_short_name(&switches.first()?.part);
    let mut card = Card::headed(
        switches.first()?.id,
        CardKind::Opened(role),
        narrator.network_title(network.role),
        NAMES + inner + PADDING,
        [format!("{technology} · {model}"), technology],
    );
    card.networks.push(network.network);
    let middle =
        |index: usize| HEADER + 6.0 + BOX[1] / 2.0 + PITCH[1] * (rows.len() - 1 - index) as f32;
    let boxes: Vec<Vec<Rect>> = (names.iter().enumerate())
        .map(|(index, names)| {
            let across = |place: usize| {
                NAMES + inner / 2.0 + PITCH[0] * (place as f32 - (names.len() - 1) as f32 / 2.0)
            };
            (0..names.len())
                .map(|place| Rect::centred(point(across(place), middle(index)), BOX[0], BOX[1]))
                .collect()
        })
        .collect();
    let (face, mut slots) = (card.face_mut(), Vec::new());
    face.groups = switches.iter().map(|group| group.id).collect();
    for (index, (row, names)) in rows.iter().zip(names).enumerate() {
        if let Some((link, above)) = row.uplinks.zip(rows.get(index + 1)) {
            // A switch with fewer uplinks than there are switches above reaches only some of them.
            let stride = (u64::from(above.own).div_ceil(link.links_per_member.max(1)) as usize)
                .clamp(1, boxes[index].len().min(boxes[index + 1].len()).max(1));
            for (place, lower) in boxes[index].iter().enumerate() {
                for upper in boxes[index + 1].iter().skip(place % stride).step_by(stride) {
                    face.shapes.line(
                        lower.at(0.5, 0.0),
                        upper.at(0.5, 1.0),
                        Stroke::new(0.8, colour.tint(45)),
                    );
                }
            }
            let (style, [label, short]) = (
                Style::new(12.0).bold().centred().colour(colour),
                wires::labels(narrator, link, link.links),
            );
            let centre = point(NAMES + inner / 2.0, middle(index) - PITCH[1] / 2.0);
            let rect = Rect::centred(centre, (style.width(&label) * 1.2 + 20.0).min(inner), 27.0);
            face.shapes
                .card(rect, 12.0, Colour::SURFACE, Stroke::new(1.0, colour));
            face.captions
                .push(Caption::new(rect.expand(-1.0), label, style).or(short));
            slots.push(Slot {
                kind: SlotKind::Links(link.bundle.id),
                rect,
                part: None,
            });
        }
        let title = counted(
            narrator,
            row.group.count.into(),
            narrator.group_name(row.group.id),
        );
        let beside = Rect::new(PADDING, middle(index) - 22.0, NAMES - PADDING, 44.0);
        face.captions
            .push(Caption::new(beside, title, Style::new(13.0).bold()).cut());
        for (rect, name) in boxes[index].iter().copied().zip(names) {
            face.shapes.card(
                rect,
                5.0,
                Colour::SURFACE,
                Stroke::new(1.0, colour.tint(60)),
            );
            face.captions.push(Caption {
                rect: rect.expand(-2.0),
                ..name
            });
            slots.push(Slot {
                kind: SlotKind::Switch(row.group.id),
                rect,
                part: Some(row.group.part.clone()),
            });
        }
    }
    let mut bottom = middle(0) + BOX[1] / 2.0 + 10.0;
    if let Some(footer) = footer(narrator, &rows) {
        let rect = Rect::new(PADDING, bottom - 2.0, NAMES + inner - PADDING, 22.0);
        face.captions.push(Caption::new(rect, footer, REMARK).cut());
        bottom += 24.0;
    }
    (card.slots, card.rect.height) = (Arc::new(slots), bottom);
    Some(card)
}
