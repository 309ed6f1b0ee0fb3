//! Lining cards up: on command, and with guides during a drag.

use rackwright_engine::{GroupId, Point};
use rackwright_present::{self as present, Rect, point};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Arrangement {
    Left,
    Centre,
    Right,
    Top,
    Middle,
    Bottom,
    SpreadAcross,
    SpreadDown,
}

impl Arrangement {
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Centre,
        Self::Right,
        Self::Top,
        Self::Middle,
        Self::Bottom,
        Self::SpreadAcross,
        Self::SpreadDown,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Left => "arrange-left",
            Self::Centre => "arrange-centre",
            Self::Right => "arrange-right",
            Self::Top => "arrange-top",
            Self::Middle => "arrange-middle",
            Self::Bottom => "arrange-bottom",
            Self::SpreadAcross => "arrange-across",
            Self::SpreadDown => "arrange-down",
        }
    }

    /// The cards that it needs.
    pub fn fewest(self) -> usize {
        2 + usize::from(self.edge().is_none())
    }

    /// The share of a card's width or height that is lined up.
    fn edge(self) -> Option<f32> {
        match self {
            Self::Left | Self::Top => Some(0.0),
            Self::Centre | Self::Middle => Some(0.5),
            Self::Right | Self::Bottom => Some(1.0),
            Self::SpreadAcross | Self::SpreadDown => None,
        }
    }
}

/// Where a rectangle starts, and its length.
fn extent(rect: Rect, across: bool) -> (f32, f32) {
    if across {
        (rect.x, rect.width)
    } else {
        (rect.y, rect.height)
    }
}

/// How far each card moves.
pub(super) fn arranged(how: Arrangement, mut cards: Vec<(GroupId, Rect)>) -> Vec<(GroupId, Point)> {
    let across = matches!(
        how,
        Arrangement::Left | Arrangement::Centre | Arrangement::Right | Arrangement::SpreadAcross
    );
    let extent = |rect: Rect| extent(rect, across);
    let (start, length) = extent(
        cards
            .iter()
            .map(|(_, rect)| *rect)
            .reduce(Rect::union)
            .unwrap_or_default(),
    );
    cards.sort_by(|one, other| extent(one.1).0.total_cmp(&extent(other.1).0));
    let taken: f32 = cards.iter().map(|(_, rect)| extent(*rect).1).sum();
    let (gap, mut next) = ((length - taken) / (cards.len().max(2) - 1) as f32, start);
    let moves = cards.into_iter().map(|(id, rect)| {
        let (own, size) = extent(rect);
        let wanted = how
            .edge()
            .map_or(next, |share| start + (length - size) * share);
        next += size + gap;
        let by = (wanted - own).round() as i32;
        (id, if across { Point(by, 0) } else { Point(0, by) })
    });
    moves.collect()
}

/// The step that lines a dragged rectangle up with another within `reach`, and the guide that shows it.
pub(super) fn guide(
    dragged: Rect,
    others: impl Iterator<Item = Rect>,
    across: bool,
    reach: f32,
) -> Option<(f32, [present::Point; 2])> {
    let at = |rect: Rect, share: f32| extent(rect, across).0 + extent(rect, across).1 * share;
    let lines = others.flat_map(|other| {
        [0.5, 0.0, 1.0].map(|share| {
            (
                at(other, share) - at(dragged, share),
                at(other, share),
                other,
            )
        })
    });
    let (step, line, other) = (lines.filter(|(step, ..)| step.abs() <= reach))
        .min_by(|one, other| one.0.abs().total_cmp(&other.0.abs()))?;
    let (start, length) = extent(dragged.union(other).expand(16.0), !across);
    Some((
        step,
        [start, start + length].map(|end| {
            if across {
                point(line, end)
            } else {
                point(end, line)
            }
        }),
    ))
}
