//! Thinning out a floor plan whose racks are too small to tell apart.

use crate::{Colour, Drawing, Rect, Shape};
use std::collections::HashSet;

/// Along the plan's longer side.
const CELLS: f32 = 80.0;

/// The default leaves a drawing as it is.
#[derive(Default)]
pub(super) struct Grid {
    cell: Option<f32>,
    drawn: HashSet<([i32; 4], Option<Colour>)>,
    /// How many of the drawing's shapes lie on the grid already.
    settled: usize,
}

impl Grid {
    pub fn over(bounds: Rect) -> Self {
        Self {
            cell: Some(bounds.width.max(bounds.height) / CELLS),
            ..Self::default()
        }
    }

    /// Widens each new rectangle to the cells that it touches, and keeps one of each place and colour.
    pub fn settle(&mut self, drawing: &mut Drawing) {
        let Some(cell) = self.cell else {
            return;
        };
        let repeated = drawing.shapes.extract_if(self.settled.., |shape| {
            let Shape::Rect { rect, fill, .. } = shape else {
                return false;
            };
            let [left, top] = [rect.x, rect.y].map(|edge| (edge / cell).floor());
            let [right, bottom] = [rect.right(), rect.bottom()].map(|edge| (edge / cell).ceil());
            *rect = Rect::new(
                left * cell,
                top * cell,
                (right - left) * cell,
                (bottom - top) * cell,
            );
            !self
                .drawn
                .insert(([left, top, right, bottom].map(|edge| edge as i32), *fill))
        });
        repeated.for_each(drop);
        self.settled = drawing.shapes.len();
    }

    /// A rack that is over its limit must not vanish under its neighbours.
    pub fn finish(mut self, drawing: &mut Drawing) {
        self.settle(drawing);
        let is_over = |shape: &Shape| {
            matches!(
                shape,
                Shape::Rect {
                    fill: Some(Colour::OVER),
                    ..
                }
            )
        };
        if self.cell.is_some() {
            drawing.shapes.sort_by_key(is_over);
        }
    }
}
