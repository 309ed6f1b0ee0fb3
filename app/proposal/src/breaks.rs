//! Chooses all page breaks at once, so that a bad page is not the price of a good one before it.

use crate::flow::{Block, Bond};
use std::ops::Range;

/// The share of the space between blocks that a page may give up to hold one more.
const SQUEEZE: f32 = 0.3;

// Costs are on one scale, on which a half-empty page costs a quarter.
const PAGE: f32 = 0.08;
const COMPACT_PAGE: f32 = 1.5;
const SQUEEZED: f32 = 0.05;
const PARTED_SECTION: f32 = 0.06;
const CRAMPED_SECTION: f32 = 0.4;

impl Bond {
    fn cost(self) -> f32 {
        match self {
            Self::Free => 0.0,
            Self::Rows => 0.07,
            Self::Group => 0.6,
            Self::Fast => 20.0,
        }
    }
}

/// The blocks of one page.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Leaf {
    pub blocks: Range<usize>,
    /// What the spaces between them are multiplied by.
    pub spacing: f32,
}

/// A last page may end early, but no page should be nearly bare.
fn emptiness(free: f32, last: bool) -> f32 {
    let bare = 20.0 * (free - 0.58).max(0.0).powi(2);
    bare + free * free * if last { 0.2 } else { 1.0 }
}

/// The cheapest way to deal the blocks onto pages of this height.
pub(crate) fn pages(blocks: &[Block], height: f32, is_compact: bool) -> Vec<Leaf> {
    let page = if is_compact { COMPACT_PAGE } else { PAGE };
    // For each block: the least that the rest costs if it opens a page, and that page.
    let mut best: Vec<Option<(f32, Leaf)>> = vec![None; blocks.len()];
    for (start, first) in blocks.iter().enumerate().rev() {
        let mut solid = first.continued.as_ref().map_or(0.0, |header| header.height);
        let (mut spaces, mut cramped, mut cheapest) = (0.0, 0.0, None::<(f32, Leaf)>);
        for (index, block) in blocks.iter().enumerate().skip(start) {
            if index > start {
                spaces += block.space_above;
                let overflows = solid + block.height + spaces * (1.0 - SQUEEZE) > height;
                if overflows || block.room >= height {
                    break;
                }
                if block.room > 0.0 && solid + spaces + block.room > height {
                    cramped += CRAMPED_SECTION;
                }
            }
            solid += block.height;
            let (free, next) = (height - solid - spaces, blocks.get(index + 1));
            let (spacing, fit) = if free < 0.0 && spaces > 0.0 {
                (1.0 + free / spaces, SQUEEZED * -free / spaces / SQUEEZE)
            } else {
                (1.0, emptiness(free.max(0.0) / height, next.is_none()))
            };
            let parting = next.map_or(0.0, |next| match next.bookmark {
                Some(_) => 0.0,
                None => PARTED_SECTION + block.bond.cost(),
            });
            let rest = best.get(index + 1).and_then(Option::as_ref);
            let cost = page + fit + cramped + parting + rest.map_or(0.0, |(cost, _)| *cost);
            if cheapest.as_ref().is_none_or(|(least, _)| cost <= *least) {
                let blocks = start..index + 1;
                cheapest = Some((cost, Leaf { blocks, spacing }));
            }
        }
        if let Some(slot) = best.get_mut(start) {
            *slot = cheapest;
        }
    }
    let opened_by = |block: usize| Some(best.get(block)?.as_ref()?.1.clone());
    std::iter::successors(opened_by(0), |leaf| opened_by(leaf.blocks.end)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rackwright_present::Drawing;

    fn spaced(heights: &[f32]) -> Vec<Block> {
        let block = |height: &f32| Block {
            space_above: 10.0,
            ..Block::new(Drawing::new(), *height)
        };
        heights.iter().map(block).collect()
    }

    #[test]
    fn a_page_gives_up_a_block_so_that_the_last_is_not_bare() {
        let leaves = pages(&spaced(&[250.0, 130.0, 40.0]), 400.0, false);
        let blocks: Vec<_> = leaves.into_iter().map(|leaf| leaf.blocks).collect();
        assert_eq!(blocks, [0..1, 1..3]);
    }

    #[test]
    fn spaces_shrink_to_save_a_page() {
        let leaves = pages(&spaced(&[200.0, 100.0, 84.0]), 400.0, false);
        assert_eq!(leaves.len(), 1);
        assert!((leaves[0].spacing - 0.8).abs() < 1e-4);
    }
}
