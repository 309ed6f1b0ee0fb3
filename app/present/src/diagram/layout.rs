//! Where cards lie when nobody has placed them: servers in a row, and each tier of switches above the last.

use super::Card;
use crate::{Narrator, Rect};
use rackwright_engine::GroupId;

pub(super) const GAP: f32 = 32.0;
/// Room for the label of a wire between two servers.
const WIRED_GAP: f32 = 130.0;
/// Room for a wire and its label between two tiers.
const TIER_GAP: f32 = 62.0;

pub(super) fn place(narrator: Narrator<'_>, cards: &mut [Card]) {
    let positions = narrator
        .project
        .options
        .get(narrator.report.option)
        .map(|design| &design.positions);
    let mut placed: Vec<(GroupId, Rect)> = Vec::new();
    for card in cards.iter_mut() {
        if let Some(at) = positions.and_then(|positions| positions.get(&card.id)) {
            (card.rect.x, card.rect.y) = (at.0 as f32, at.1 as f32);
            // A card that was dropped on another's edge, or has grown over it, makes way.
            make_way(&mut card.rect, &placed, 0.0);
            placed.push((card.id, card.rect));
        }
    }
    let tier = |id: GroupId| match narrator.report.group(id).and_then(|group| group.switch()) {
        Some(switch) if switch.tier > 0 => switch.tier,
        Some(_) => u8::MAX,
        None => 0,
    };
    let mut waiting: Vec<&mut Card> = cards
        .iter_mut()
        .filter(|card| placed.iter().all(|(id, _)| *id != card.id))
        .collect();
    waiting.sort_by_key(|card| tier(card.id));
    for row in waiting.chunk_by_mut(|one, other| tier(one.id) == tier(other.id)) {
        match row.first().map(|card| tier(card.id)) {
            Some(0 | u8::MAX) => in_rows(narrator, row, &placed),
            _ => above_what_they_serve(narrator, row, &placed),
        }
        for card in row {
            make_way(&mut card.rect, &placed, GAP / 2.0);
            placed.push((card.id, card.rect));
        }
    }
}

/// Moves a card to the right until it is clear of the others by a margin.
fn make_way(rect: &mut Rect, placed: &[(GroupId, Rect)], margin: f32) {
    // Each obstacle is passed at most once. The count also ends the search where a far place has no precision left.
    for _ in placed {
        match placed
            .iter()
            .find(|(_, other)| other.expand(margin).intersects(*rect))
        {
            Some((_, obstacle)) => rect.x = obstacle.right() + GAP,
            None => return,
        }
    }
}

fn in_rows(narrator: Narrator<'_>, row: &mut [&mut Card], placed: &[(GroupId, Rect)]) {
    const ROW_PITCH: f32 = 270.0;
    let lowest = placed
        .iter()
        .map(|(_, rect)| *rect)
        .max_by(|one, other| one.bottom().total_cmp(&other.bottom()));
    let beside = placed
        .iter()
        .filter(|(_, rect)| lowest.is_some_and(|lowest| rect.bottom() > lowest.y));
    let (start, top) = (
        beside
            .map(|(_, rect)| rect.right() + GAP)
            .reduce(f32::max)
            .unwrap_or(0.0),
        lowest.map_or(0.0, |rect| rect.y),
    );
    let columns = ((row.len() as f32).sqrt().ceil() as usize).max(4);
    for (index, cards) in row.chunks_mut(columns).enumerate() {
        cards.iter_mut().fold(start, |left, card| {
            (card.rect.x, card.rect.y) = (left, top + ROW_PITCH * index as f32);
            let links = narrator.report.links.iter().map(|link| &link.bundle);
            let wired_on = links
                .filter(|bundle| bundle.to.is_none())
                .any(|bundle| bundle.from.iter().rev().skip(1).any(|id| *id == card.id));
            card.rect.right() + if wired_on { WIRED_GAP } else { GAP }
        });
    }
}

fn above_what_they_serve(
    narrator: Narrator<'_>,
    row: &mut [&mut Card],
    placed: &[(GroupId, Rect)],
) {
    for card in row.iter_mut() {
        let links = narrator.report.links.iter().map(|link| &link.bundle);
        let neighbours: Vec<GroupId> = (links
            .filter(|bundle| bundle.to == Some(card.id) || bundle.from.contains(&card.id)))
        .flat_map(|bundle| bundle.from.iter().copied().chain(bundle.to))
        .collect();
        let below = placed
            .iter()
            .filter(|(id, _)| neighbours.contains(id))
            .map(|(_, rect)| *rect)
            .reduce(Rect::union)
            .unwrap_or_default();
        (card.rect.x, card.rect.y) = (
            below.centre().x - card.rect.width / 2.0,
            below.y - TIER_GAP - card.rect.height,
        );
    }
    // Networks keep their order from left to right, so that their wires cross as little as they can.
    row.sort_by(|one, other| {
        one.networks
            .cmp(&other.networks)
            .then(one.rect.x.total_cmp(&other.rect.x))
    });
    let (mut edge, mut pushed) = (f32::MIN, 0.0);
    for card in row.iter_mut() {
        let wanted = card.rect.x;
        card.rect.x = wanted.max(edge);
        (edge, pushed) = (
            card.rect.right() + GAP * 0.75,
            pushed + card.rect.x - wanted,
        );
    }
    let back = (pushed / row.len() as f32).round();
    row.iter_mut()
        .for_each(|card| card.rect.x = (card.rect.x - back).round());
}
