//! Where cards lie when nobody has placed them.
//!
//! The servers that do the work stand in rows, with the tiers of their first network above them. Each further network
//! has a column to the right, with its switches above that level and the equipment that serves on it below.

use super::card::COMPACT;
use super::{Card, CardKind};
use crate::{Narrator, Rect};
use rackwright_engine::{GroupId, NetworkRole};

pub(super) const GAP: f32 = 36.0;
/// Room for the label of a wire between two servers, or between two columns.
const WIRED_GAP: f32 = 136.0;
const COLUMN_GAP: f32 = 64.0;
/// Room for a wire and its label between two tiers.
const TIER_GAP: f32 = 76.0;

/// The network that a card belongs with, and its tier there: zero for what is not a switch.
fn home(narrator: Narrator<'_>, card: &Card) -> (Option<NetworkRole>, u8) {
    let report = narrator.report;
    let Some(group) = report.group(card.id) else {
        return (None, 0);
    };
    if let Some(switch) = group.switch() {
        let role = switch.roles.first().filter(|_| switch.tier > 0);
        return (role.map(|role| role.reported()), switch.tier);
    }
    let bundles = || {
        (report.links.iter().map(|link| &link.bundle))
            .filter(|bundle| bundle.to.is_some() && bundle.from.contains(&card.id))
    };
    let mut roles = NetworkRole::REPORTED
        .into_iter()
        .filter(|_| !group.role.works());
    (
        roles.find(|role| bundles().any(|bundle| bundle.role().reported() == *role)),
        0,
    )
}

pub(super) fn place(narrator: Narrator<'_>, cards: &mut [Card]) {
    let design = narrator.project.options.get(narrator.report.option);
    let homes: Vec<_> = cards.iter().map(|card| home(narrator, card)).collect();
    let has_switches = |role: &NetworkRole| {
        homes
            .iter()
            .any(|(own, tier)| *own == Some(*role) && *tier > 0)
    };
    let further: Vec<NetworkRole> = NetworkRole::REPORTED
        .into_iter()
        .filter(has_switches)
        .skip(1)
        .collect();
    let (mut placed, mut waiting) = (Vec::<(GroupId, Rect)>::new(), Vec::new());
    for (card, (role, tier)) in cards.iter_mut().zip(homes) {
        let Some(at) = design.and_then(|design| design.positions.get(&card.id)) else {
            let column = match card.kind {
                CardKind::Plant => further.len() + 1,
                CardKind::Mark(_) => further.len() + 2,
                _ => further
                    .iter()
                    .position(|own| Some(*own) == role)
                    .map_or(0, |place| place + 1),
            };
            waiting.push((column, tier, card));
            continue;
        };
        let corner = card.corner();
        card.rect = card
            .rect
            .offset(at.0 as f32 - corner.x, at.1 as f32 - corner.y);
        // A card that was dropped on another's edge, or has grown over it, makes way.
        make_way(&mut card.rect, &placed, 0.0);
        placed.push((card.id, card.rect));
    }
    // The plant takes the room under the last network, if nothing else stands there.
    let last = further.len();
    if last > 0
        && !waiting
            .iter()
            .any(|(column, tier, _)| (*column, *tier) == (last, 0))
    {
        for (column, ..) in waiting
            .iter_mut()
            .filter(|(column, ..)| *column == last + 1)
        {
            *column = last;
        }
    }
    waiting.sort_by_key(|(column, tier, card)| (*column, *tier, card.kind == CardKind::Switch));
    for column in waiting.chunk_by_mut(|one, other| one.0 == other.0) {
        if column.first().is_some_and(|(place, ..)| *place > 0) {
            beside_the_rest(narrator, column, &mut placed);
            continue;
        }
        for row in column.chunk_by_mut(|one, other| one.1 == other.1) {
            let is_lowest = row.first().is_some_and(|(_, tier, _)| *tier == 0);
            let mut row: Vec<&mut Card> = row.iter_mut().map(|(.., card)| &mut **card).collect();
            match is_lowest {
                true => in_rows(narrator, &mut row, &placed),
                false => above_what_they_serve(narrator, &mut row, &placed),
            }
            row.into_iter().for_each(|card| settle(card, &mut placed));
        }
    }
}

fn settle(card: &mut Card, placed: &mut Vec<(GroupId, Rect)>) {
    make_way(&mut card.rect, placed, GAP - 4.0);
    placed.push((card.id, card.rect));
}

/// The cards come by tier, the lowest first.
fn beside_the_rest(
    narrator: Narrator<'_>,
    column: &mut [(usize, u8, &mut Card)],
    placed: &mut Vec<(GroupId, Rect)>,
) {
    let servers = (placed.iter()).filter(|(id, _)| {
        narrator
            .report
            .group(*id)
            .is_some_and(|group| group.role.works())
    });
    let level = servers
        .map(|(_, rect)| rect.y)
        .reduce(f32::min)
        .unwrap_or(0.0);
    let left = (placed.iter().map(|(_, rect)| rect.right() + COLUMN_GAP))
        .reduce(f32::max)
        .unwrap_or(0.0);
    let width = (column.iter().map(|(.., card)| card.rect.width)).fold(0.0, f32::max);
    // The out-of-band switches stand a row lower than the in-band ones, which leaves their uplink room for its label.
    let is_lowered = (column.iter()).any(|(.., card)| {
        let switch = narrator
            .report
            .group(card.id)
            .and_then(|group| group.switch());
        switch.is_some_and(|switch| switch.roles == [NetworkRole::OutOfBand])
    });
    let level = level + if is_lowered { TIER_GAP + COMPACT } else { 0.0 };
    let (mut above, mut below) = (level, level + if is_lowered { GAP - TIER_GAP } else { 0.0 });
    for (_, tier, card) in column {
        card.rect.x = left + (width - card.rect.width) / 2.0;
        if *tier > 0 {
            above -= TIER_GAP + card.rect.height;
            card.rect.y = above;
        } else {
            card.rect.y = below;
            below += card.rect.height + GAP;
        }
        settle(card, placed);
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
    const ROW_PITCH: f32 = 288.0;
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
            match card.kind {
                // It may be wider than its servers, and has more room to their right.
                CardKind::Opened(_) => (below.centre().x - card.rect.width / 2.0).max(below.x),
                _ => below.centre().x - card.rect.width / 2.0,
            },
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
        (edge, pushed) = (card.rect.right() + GAP, pushed + card.rect.x - wanted);
    }
    let back = (pushed / row.len() as f32).round();
    row.iter_mut()
        .for_each(|card| card.rect.x = (card.rect.x - back).round());
}
