//! What one token costs in a model, counted once for the inner loops.

use crate::maths::count;
use crate::model::Model;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    pub layers: f64,
    pub hidden: f64,
    pub heads: f64,
    pub vocab: f64,
    /// Weights in the layers that every token uses.
    pub dense: f64,
    /// All routed experts, and the share of them that a token visits.
    pub(crate) routed: f64,
    pub(crate) routed_share: f64,
    pub expert_layers: f64,
    /// Routed experts that a token visits in one such layer, and their width.
    pub(crate) visits: f64,
    pub(crate) expert_width: f64,
    /// The output projection alone, and with the embedding.
    pub head: f64,
    pub vocabulary: f64,
    /// Widths of the queries, and of keys and values together.
    pub(crate) query_width: f64,
    pub(crate) cache_width: f64,
    /// The feed-forward width that a token passes, averaged over the layers.
    pub(crate) ffn_width: f64,
    /// Tensors of that width in a block.
    pub(crate) ffn_tensors: f64,
    /// Forward operations for one token attending to one position in one layer.
    pub(crate) attention_operations: f64,
    full_layers: f64,
    sliding_layers: f64,
    window: f64,
}

impl Shape {
    pub(crate) fn of(model: &Model) -> Self {
        let (layers, heads) = (count(model.layers), count(model.heads));
        let expert_layers = model.expert_layers();
        let (visits, shared, expert_width) = model.experts.map_or((0.0, 0.0, 1.0), |experts| {
            let visits = f64::from(experts.active.min(experts.count));
            (visits, f64::from(experts.shared), count(experts.ffn))
        });
        let rope = f64::from(model.latent.map_or(0, |latent| latent.rope_head_dim));
        let (sliding_layers, window) = model.sliding_layers_and_window();
        let ffn_widths = (layers - expert_layers) * f64::from(model.ffn)
            + expert_layers * (visits + shared) * expert_width;
        Self {
            layers,
            hidden: count(model.hidden),
            heads,
            vocab: count(model.vocab),
            dense: (model.shared_parameters() - model.vocabulary_parameters()).max(1.0),
            routed: model.routed_parameters(),
            routed_share: model.routed_share(),
            expert_layers,
            visits,
            expert_width,
            head: model.embedding_parameters(),
            vocabulary: model.vocabulary_parameters(),
            query_width: heads * count(model.head_dim),
            cache_width: model.cache_values(1),
            ffn_width: (ffn_widths / layers).max(1.0),
            ffn_tensors: if model.gated_mlp { 3.0 } else { 2.0 },
            attention_operations: 2.0 * heads * (2.0 * count(model.head_dim) + rope),
            full_layers: model.attention_layers() - sliding_layers,
            sliding_layers,
            window,
        }
    }

    /// Weights in the layers that one token is multiplied by.
    pub(crate) fn active(&self) -> f64 {
        self.dense + self.routed * self.routed_share
    }

    /// Forward operations of causal attention per token, over a sequence of `length`.
    pub(crate) fn causal_operations(&self, length: f64) -> f64 {
        let window = self.window.min(length);
        let windowed = window * (1.0 - window / (2.0 * length));
        self.attention_operations
            * (self.full_layers * length / 2.0 + self.sliding_layers * windowed)
    }

    /// Activations per token and layer on the residual stream, which tensor splits do not divide.
    pub(crate) fn stream_values(&self) -> f64 {
        self.hidden * (4.0 + 2.0 * self.visits * self.expert_layers / self.layers)
    }

    /// Activations per token and layer inside the blocks.
    pub(crate) fn inner_values(&self) -> f64 {
        2.0 * self.query_width + self.cache_width + self.ffn_tensors * self.ffn_width
    }
}
