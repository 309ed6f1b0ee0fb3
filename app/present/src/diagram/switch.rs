//! A switch's card: its model, and a bar of its cages as far as they are in use.

use super::card::{COMPACT, PADDING, group_title};
use super::{Card, CardKind};
use crate::{Colour, Narrator, Rect, say};
use rackwright_engine::{BankUse, GroupReport};

pub(super) fn card(narrator: Narrator<'_>, group: &GroupReport) -> Card {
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
        group_title(narrator, group),
        [remark, model],
    );
    card.networks
        .extend(group.switch().iter().flat_map(|switch| &switch.networks));
    card.stacked = group.count > 1;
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
