//! A switch's card: its model, and its cages lit as far as they are in use.

use super::{Card, HEADER, PADDING, network_colour};
use crate::{Colour, Narrator, Rect, say};
use rackwright_engine::GroupReport;

pub(super) fn card(narrator: Narrator<'_>, group: &GroupReport) -> Card {
    const MOST_CELLS: u64 = 64;
    const ROW: f32 = 10.0;
    let banks = group.switch().map_or(&[][..], |switch| &switch.banks);
    let [used, ports, cages_used, cages] = banks.iter().fold([0; 4], |sums: [u64; 4], bank| {
        [
            sums[0] + bank.ports_used,
            sums[1] + bank.ports,
            sums[2] + bank.cages_used,
            sums[3] + bank.cages,
        ]
    });
    let remark = say!(
        narrator.words,
        "card-ports",
        model = narrator.part_short_name(&group.part),
        used = used,
        ports = ports
    );
    let title = super::TITLE.width(&narrator.group_name(group.id))
        + super::TITLE.width(&format!("{} × ,", group.count));
    let width = (title + super::REMARK.width(&remark) + 2.0 * PADDING + 12.0)
        .clamp(270.0, 420.0)
        .ceil();
    let mut card = Card::new(narrator, group, width, &remark);
    let over = banks.iter().any(|bank| bank.cages_used > bank.cages);
    let lit = if over {
        Colour::OVER
    } else {
        card.networks
            .first()
            .map_or(Colour::COMPUTE, |network| network_colour(*network))
    };
    let cells = cages.clamp(1, MOST_CELLS);
    let (lit_cells, pitch) = (
        (cages_used * cells).div_ceil(cages.max(1)),
        (width - 2.0 * PADDING + 2.0) / cells.div_ceil(2) as f32,
    );
    for cell in 0..cells {
        let rect = Rect::new(
            PADDING + pitch * (cell / 2) as f32,
            HEADER - 3.0 + ROW * (cell % 2) as f32,
            pitch - 2.0,
            ROW - 2.0,
        );
        card.face_mut().fill(
            rect,
            1.5,
            if cell < lit_cells {
                lit
            } else {
                Colour::BORDER
            },
        );
    }
    card.rect.height = HEADER + 2.0 * ROW + 6.0;
    card
}
