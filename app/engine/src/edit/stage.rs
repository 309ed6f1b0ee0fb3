//! Notes, zones, shapes and the names of wires.

use super::gone;
use crate::explain::Refusal;
use crate::project::{BundleId, Design, GroupId, Mark, MarkKind, Point};

impl Design {
    pub(super) fn add_mark(
        &mut self,
        kind: MarkKind,
        text: &str,
        cards: &[GroupId],
        at: Option<Point>,
    ) {
        let id = GroupId(self.take_ids(1));
        let (text, cards) = (text.to_owned(), cards.to_vec());
        self.stage.marks.push(Mark {
            id,
            kind,
            text,
            cards,
        });
        self.positions.extend(at.map(|at| (id, at)));
    }

    pub(super) fn tie(&mut self, mark: GroupId, card: GroupId) -> Result<(), Refusal> {
        // A line between two marks may have been drawn from either.
        let is_held = (self.stage.mark(card)).is_some_and(|other| other.cards.contains(&mark));
        let (mark, card) = if is_held { (card, mark) } else { (mark, card) };
        let cards = &mut self.stage.mark_mut(mark).ok_or_else(gone)?.cards;
        match cards.iter().position(|other| *other == card) {
            Some(place) => _ = cards.remove(place),
            None => cards.push(card),
        }
        self.stage.keep(|_| true);
        Ok(())
    }

    pub(super) fn name_wire(&mut self, id: BundleId, name: &str) {
        match name.trim() {
            "" => self.stage.wire_names.remove(&id),
            name => self.stage.wire_names.insert(id, name.to_owned()),
        };
    }
}
