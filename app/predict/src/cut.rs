//! Whether a tensor split divides the widths of a model's feed-forward blocks.

use crate::model::Model;

/// AWQ and GPTQ groups, and the FP8 blocks in which mixtures of experts are published.
const BLOCK: u32 = 128;

/// Every real width is a multiple of this. Any other was fitted to a count of weights, and says nothing of splits.
const REAL_WIDTHS: u32 = 16;

/// A width of the model that a tensor split cannot divide.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    pub width: u32,
    pub ways: u32,
    /// Weights that share a scale, and so must stay on one GPU. One where the width itself does not divide.
    pub block: u32,
    /// Whether every checkpoint fails. One in FP8 with a scale for each channel has no blocks to cut.
    pub fatal: bool,
}

/// Whether weights are quantised in blocks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blocks {
    Never,
    Usually,
    Always,
}

impl Model {
    /// The worst cut, when dense blocks and experts are each sliced in so many ways.
    pub(crate) fn cut(&self, dense_ways: u32, expert_ways: u32, blocks: Blocks) -> Option<Cut> {
        let experts = self.experts.filter(|_| self.expert_layers() > 0.0);
        let has_dense = experts.is_none_or(|experts| experts.dense_layers > 0);
        let slices = [
            has_dense.then_some((self.ffn, dense_ways.max(1))),
            experts.map(|experts| (experts.ffn, expert_ways.max(1))),
        ];
        let cut = |(width, ways): (u32, u32)| {
            if !width.is_multiple_of(REAL_WIDTHS) {
                return None;
            }
            let splits_blocks =
                width.is_multiple_of(BLOCK) && !(width / ways).is_multiple_of(BLOCK);
            let (block, fatal) = if !width.is_multiple_of(ways) {
                (1, true)
            } else if splits_blocks && blocks != Blocks::Never {
                (BLOCK, blocks == Blocks::Always)
            } else {
                return None;
            };
            Some(Cut {
                width,
                ways,
                block,
                fatal,
            })
        };
        (slices.into_iter().flatten().filter_map(cut)).min_by_key(|cut| !cut.fatal)
    }
}
