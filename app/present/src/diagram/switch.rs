//! A switch's card: its model, and a bar of its cages as far as they are in use.

use super::card::{COMPACT, PADDING, counted};
use super::{Card, CardKind};
use crate::{Colour, Narrator, Rect, say};
use rackwright_catalog::Network;
use rackwright_engine::{BankUse, GroupReport};

/// The groups that share a card: those of one model in one tier of a supporting fabric.
pub(super) fn are_alike(one: &GroupReport, other: &GroupReport) -> bool {
    let key = |group: &GroupReport| {
        let switch = group
            .switch()
            .filter(|switch| switch.networks != [Network::Compute] && group.name.is_empty())?;
        Some((group.fabric?, group.plane, switch.tier))
    };
    key(one).is_some() && key(one) == key(other) && one.part == other.part
}

/// It tells of the ports of the first group.
pub(super) fn card(narrator: Narrator<'_>, group: &GroupReport, alike: &[&GroupReport]) -> Card {
    let count = group.count + alike.iter().map(|other| other.count).sum::<u32>();
    let banks = group.switch().map_or(&[][..], |switch| &switch.banks);
    let sum = |each: fn(&BankUse) -> u64| banks.iter().map(each).sum::<u64>();
    let model = narrator.part_short_name(&group.part);
    let remark = say!(
        narrator.words,
        "card-ports",
        model = &model,
        used = sum(|bank| bank.ports_used),
        ports = sum(|bank| bank.ports)
    );
    let mut card = Card::compact(
        group.id,
        CardKind::Switch,
        counted(narrator, count.into(), narrator.group_name(group.id)),
        [remark, model],
    );
    card.networks
        .extend(group.switch().iter().flat_map(|switch| &switch.networks));
    card.stacked = count > 1;
    card.face_mut().groups = alike.iter().map(|other| other.id).collect();
    let is_over = banks.iter().any(|bank| bank.cages_used > bank.cages);
    let lit = if is_over { Colour::OVER } else { card.colour() };
    let share = sum(|bank| bank.cages_used) as f32 / sum(|bank| bank.cages).max(1) as f32;
    let bar = Rect::new(
        PADDING,
        COMPACT - 13.0,
        card.rect.width - 2.0 * PADDING,
        5.0,
    );
    let shapes = &mut card.face_mut().shapes;
    shapes.fill(bar, 2.5, Colour::BORDER);
    if share > 0.0 {
        shapes.fill(
            Rect {
                width: bar.width * share.min(1.0),
                ..bar
            },
            2.5,
            lit,
        );
    }
    card
}
