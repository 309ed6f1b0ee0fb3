//! Cards for the site's UPSs and coolant units.

use super::card::counted;
use super::{Card, CardKind};
use crate::Narrator;
use rackwright_engine::GroupId;

pub(super) fn cards(narrator: Narrator<'_>) -> impl Iterator<Item = Card> {
    let report = narrator.report;
    let ups = (report.power.ups.iter()).map(|ups| (GroupId::UPS, "card-ups", &ups.part, ups.units));
    let coolant = (report.cooling.plant.iter()).map(|plant| {
        (
            GroupId::COOLANT_UNITS,
            "card-coolant-unit",
            &plant.part,
            plant.units,
        )
    });
    ups.chain(coolant).map(move |(id, key, part, units)| {
        let title = counted(narrator, units.into(), narrator.words.get(key).to_owned());
        let remarks = [narrator.part_name(part), narrator.part_short_name(part)];
        let mut card = Card::compact(id, CardKind::Plant, title, remarks);
        card.stacked = units > 1;
        card
    })
}
