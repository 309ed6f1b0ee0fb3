//! The shape of a transformer, and the counts that follow from it.

use rackwright_catalog::units::Bytes;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// A decoder-only language model. Layers use grouped attention unless `latent`, `sliding` or
/// `recurrent` say otherwise.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    pub id: String,
    pub name: String,
    pub layers: u32,
    pub hidden: u32,
    /// Inner width of a dense feed-forward block.
    pub ffn: u32,
    /// Three feed-forward matrices (SwiGLU) instead of two.
    pub gated_mlp: bool,
    pub heads: u32,
    pub kv_heads: u32,
    /// Not always `hidden / heads`. With latent attention, the part without rotary position.
    pub head_dim: u32,
    pub vocab: u32,
    pub tied_embeddings: bool,
    /// Zero when unknown.
    pub max_context: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub experts: Option<Experts>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub latent: Option<LatentAttention>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sliding: Option<SlidingAttention>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recurrent: Option<RecurrentLayers>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cache_scale: Option<CacheScale>,
    /// Weights that the shape does not describe, such as a vision tower or attention gates.
    #[serde(default)]
    pub extra_parameters: u64,
    /// The published 4-bit form quantises only the experts, as gpt-oss does.
    #[serde(default)]
    pub four_bit_experts_only: bool,
    /// It was read from a configuration of which something was not understood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub partly_understood: bool,
    #[serde(default)]
    pub source: String,
}

/// A mixture of experts in place of the feed-forward block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Experts {
    pub count: u32,
    /// Routed experts that one token visits.
    pub active: u32,
    /// Inner width of one expert.
    pub ffn: u32,
    /// Experts of the same width that every token visits.
    pub shared: u32,
    /// Layers that keep a dense block.
    pub dense_layers: u32,
}

/// Multi-head latent attention: the cache holds one compressed vector for all heads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LatentAttention {
    pub kv_rank: u32,
    /// Zero when queries are not compressed.
    pub query_rank: u32,
    pub rope_head_dim: u32,
}

/// Layers that see only the latest `window` tokens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlidingAttention {
    pub window: u32,
    pub layers: u32,
}

/// Linear-attention or state-space layers of a hybrid model, which keep a fixed state and no cache.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecurrentLayers {
    pub layers: u32,
    /// Weights of one layer's mixer, which stands in for attention.
    pub parameters_per_layer: u64,
    /// State of one layer for one sequence.
    pub state_bytes_per_layer: u64,
}

/// For layers whose heads differ: what they cache for a token, over what the model's shape gives.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CacheScale {
    pub full: f64,
    pub sliding: f64,
}

/// The models that ship with the application.
pub fn bundled_models() -> &'static [Model] {
    // A test holds that the file parses.
    static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../assets/models.ron")).unwrap_or_default()
    });
    &MODELS
}

/// The bundled model with this id.
pub fn bundled_model(id: &str) -> Option<&'static Model> {
    bundled_models().iter().find(|model| model.id == id)
}

impl Model {
    /// Every stored weight. Memory follows this count.
    pub fn parameters(&self) -> f64 {
        self.shared_parameters() + self.routed_parameters()
    }

    /// The weights that one token uses. Arithmetic follows this count.
    pub fn active_parameters(&self) -> f64 {
        self.shared_parameters() + self.routed_parameters() * self.routed_share()
    }

    /// The same model with a count that the user knows better. The difference goes to the width of the
    /// experts, or else of the feed-forward blocks. `None` if the other weights alone are more than that.
    pub fn with_parameters(&self, count: f64) -> Option<Self> {
        let with_width = |width: u32| {
            let mut model = self.clone();
            match &mut model.experts {
                Some(experts) if self.expert_layers() > 0.0 => experts.ffn = width,
                _ => model.ffn = width,
            }
            model
        };
        let [none, one] = [0, 1].map(|width| with_width(width).parameters());
        let width = ((count - none) / (one - none)).floor();
        if !(1.0..=f64::from(u32::MAX)).contains(&width) {
            return None;
        }
        let mut model = with_width(width as u32);
        let rest = (count - model.parameters()).round() as u64;
        model.extra_parameters = model.extra_parameters.saturating_add(rest);
        Some(model)
    }

    /// The 16-bit cache of one sequence of `context` tokens, without any recurrent state.
    pub fn kv_cache_bytes(&self, context: u64) -> Bytes {
        Bytes(2.0 * self.cache_values(1) * self.cached_positions(context as f64))
    }

    /// What one token adds to the 16-bit cache on each of `tensor` GPUs, before any window fills.
    pub fn kv_bytes_per_token(&self, tensor: u32) -> Bytes {
        Bytes(2.0 * self.cache_values(tensor) * self.cached_positions(1.0))
    }

    /// The fixed state that a hybrid model keeps for one sequence.
    pub fn recurrent_state_bytes(&self) -> Bytes {
        let per_layer = self.recurrent.map_or(0, |kind| kind.state_bytes_per_layer);
        Bytes(per_layer as f64 * self.recurrent_layers())
    }

    /// Whether the attention heads can be dealt evenly to `tensor` GPUs.
    pub fn splits_over(&self, tensor: u32) -> bool {
        tensor > 0
            && self.heads.is_multiple_of(tensor)
            && (self.latent.is_some()
                || self.kv_heads.is_multiple_of(tensor)
                || tensor.is_multiple_of(self.kv_heads))
    }

    #[doc(hidden)]
    pub fn exceeds_context(&self, tokens: f64) -> bool {
        self.max_context > 0 && tokens > f64::from(self.max_context)
    }

    /// Values cached per token and layer on one GPU. A latent cache, or a last KV head, is copied.
    pub(crate) fn cache_values(&self, tensor: u32) -> f64 {
        let values = match self.latent {
            Some(latent) => f64::from(latent.kv_rank) + f64::from(latent.rope_head_dim),
            None => {
                2.0 * f64::from(self.kv_heads.div_ceil(tensor.max(1))) * f64::from(self.head_dim)
            }
        };
        values * self.cache_scale.map_or(1.0, |scale| scale.full)
    }

    /// Positions that a token at `context` attends to, summed over the layers. Those of a sliding layer
    /// are weighted by its cache's width.
    pub(crate) fn cached_positions(&self, context: f64) -> f64 {
        let (sliding, window) = self.sliding_layers_and_window();
        let width = (self.cache_scale).map_or(1.0, |scale| scale.sliding / scale.full);
        (self.attention_layers() - sliding) * context + sliding * width * context.min(window)
    }

    pub(crate) fn sliding_layers_and_window(&self) -> (f64, f64) {
        match self.sliding {
            Some(sliding) if sliding.window > 0 => (
                f64::from(sliding.layers).min(self.attention_layers()),
                f64::from(sliding.window),
            ),
            _ => (0.0, 0.0),
        }
    }

    pub(crate) fn attention_layers(&self) -> f64 {
        f64::from(self.layers) - self.recurrent_layers()
    }

    fn recurrent_layers(&self) -> f64 {
        f64::from(
            self.recurrent
                .map_or(0, |kind| kind.layers.min(self.layers)),
        )
    }

    pub(crate) fn expert_layers(&self) -> f64 {
        let layers = |experts: Experts| self.layers.saturating_sub(experts.dense_layers);
        f64::from(self.experts.map_or(0, layers))
    }

    /// The share of the routed experts that one token visits.
    pub(crate) fn routed_share(&self) -> f64 {
        self.experts.map_or(1.0, |experts| {
            (f64::from(experts.active) / f64::from(experts.count.max(1))).min(1.0)
        })
    }

    pub(crate) fn embedding_parameters(&self) -> f64 {
        f64::from(self.vocab) * f64::from(self.hidden)
    }

    pub(crate) fn vocabulary_parameters(&self) -> f64 {
        self.embedding_parameters() * if self.tied_embeddings { 1.0 } else { 2.0 }
    }

    pub(crate) fn routed_parameters(&self) -> f64 {
        self.experts.map_or(0.0, |experts| {
            self.expert_layers() * f64::from(experts.count) * self.block_parameters(experts.ffn)
        })
    }

    /// Everything but the routed experts.
    pub(crate) fn shared_parameters(&self) -> f64 {
        let (layers, hidden) = (f64::from(self.layers), f64::from(self.hidden));
        let mixer = self.recurrent.map_or(0, |kind| kind.parameters_per_layer);
        let beside_experts = self.experts.map_or(0.0, |experts| {
            let router = hidden * f64::from(experts.count);
            router + f64::from(experts.shared) * self.block_parameters(experts.ffn)
        });
        let norms = (2.0 * layers + 1.0) * hidden;
        self.attention_layers() * self.attention_parameters()
            + self.recurrent_layers() * mixer as f64
            + (layers - self.expert_layers()) * self.block_parameters(self.ffn)
            + self.expert_layers() * beside_experts
            + norms
            + self.vocabulary_parameters()
            + self.extra_parameters as f64
    }

    fn block_parameters(&self, width: u32) -> f64 {
        f64::from(self.hidden) * f64::from(width) * if self.gated_mlp { 3.0 } else { 2.0 }
    }

    fn attention_parameters(&self) -> f64 {
        let [hidden, heads, kv_heads, head] =
            [self.hidden, self.heads, self.kv_heads, self.head_dim].map(f64::from);
        let Some(latent) = self.latent else {
            return 2.0 * hidden * head * (heads + kv_heads);
        };
        let [kv_rank, query_rank, rope] =
            [latent.kv_rank, latent.query_rank, latent.rope_head_dim].map(f64::from);
        let query_width = heads * (head + rope);
        let query = match latent.query_rank {
            0 => hidden * query_width,
            _ => query_rank * (hidden + query_width + 1.0),
        };
        let key_and_value = hidden * (kv_rank + rope) + kv_rank * (2.0 * heads * head + 1.0);
        query + key_and_value + heads * head * hidden
    }
}
