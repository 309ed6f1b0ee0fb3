//! Which kind of mixer and of feed-forward block each layer has.

use super::Config;
use super::keys::{self, flag};
use crate::import::Remark;
use crate::import::json::number;
use rackwright_engine::WorkloadLimits;
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mixer {
    Full,
    Sliding,
    Linear,
    Mamba,
    None,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Feed {
    Dense,
    Experts,
    None,
}

#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub mixer: Mixer,
    pub feed: Feed,
}

pub(super) const LAYERS: &str = "num_hidden_layers n_layer num_layers n_layers";
pub(super) const EXPERTS: &str = "num_local_experts num_experts n_routed_experts moe_num_experts";

/// Whether layer `at`, from zero, ends a run of `period`.
fn ends_period(at: usize, period: f64) -> bool {
    (at + 1).is_multiple_of(period as usize)
}

fn names(list: &[Value], at: usize) -> bool {
    list.iter()
        .take(8_192)
        .any(|item| number(item) == Some(at as f64))
}

impl Config<'_> {
    pub fn window(&self) -> Result<Option<f64>, Remark> {
        // Some files write -1 for no window.
        let names = "sliding_window attention_chunk_size";
        let is_off = self.keys.flag("use_sliding_window") == Some(false)
            || self
                .keys
                .value(names)
                .and_then(number)
                .is_some_and(|window| window < 0.0);
        if is_off {
            Ok(None)
        } else {
            self.keys.count(names)
        }
    }

    pub fn plan(&self, warnings: &mut Vec<Remark>) -> Result<Vec<Layer>, Remark> {
        let listed = self.listed_kinds();
        let described = listed
            .as_ref()
            .map(Vec::len)
            .or(self.keys.list("block_configs").map(<[_]>::len));
        let count = match (self.keys.count(LAYERS)?, described) {
            (Some(count), _) => count,
            (None, Some(count)) if count > 0 => count as f64,
            _ => return Err(keys::missing(LAYERS)),
        };
        // Each of these layers has two attentions and two dense blocks, and one set of experts beside them.
        let count = if self.family.is("longcat_flash") {
            2.0 * count
        } else {
            count
        };
        if count > *WorkloadLimits::WAYS.end() {
            return Err(keys::invalid("num_hidden_layers", &(count as u64).into()));
        }
        if let Some(described) = described.filter(|described| (*described as f64) < count) {
            warnings.push(
                Remark::new("import-model-short-list")
                    .with("listed", described)
                    .with("layers", count),
            );
        }
        // Where feed-forward blocks are listed as layers of their own, no other layer has one.
        let is_feed = |kind: &&str| matches!(*kind, "mlp" | "moe" | "-" | "E");
        let apart = listed
            .as_ref()
            .is_some_and(|kinds| kinds.iter().any(is_feed));
        let mut unknown = BTreeSet::new();
        let mut layer = |at: usize| {
            let kind = listed
                .as_ref()
                .and_then(|kinds| kinds.get(at % kinds.len()));
            let mixer = match kind.copied() {
                None => self.usual_mixer(at)?,
                Some("full_attention" | "attention" | "*") => Mixer::Full,
                Some("sliding_attention" | "chunked_attention") => Mixer::Sliding,
                // Newer libraries write this for Mamba layers too.
                Some("linear_attention")
                    if self.keys.value("ssm_state_size mamba_d_state").is_some() =>
                {
                    Mixer::Mamba
                }
                Some("linear_attention") => Mixer::Linear,
                Some("mamba" | "M") => Mixer::Mamba,
                Some(kind) if is_feed(&kind) => Mixer::None,
                Some(kind) => {
                    unknown.insert(kind);
                    Mixer::Full
                }
            };
            let feed = match kind.copied() {
                Some("moe" | "E") => Feed::Experts,
                Some("mlp" | "-") => Feed::Dense,
                _ if apart => Feed::None,
                _ => self.usual_feed(at)?,
            };
            Ok(Layer { mixer, feed })
        };
        let layers = (0..count as usize).map(&mut layer).collect();
        if !unknown.is_empty() {
            let kinds = Vec::from_iter(unknown).join(", ");
            warnings.push(Remark::new("import-model-unknown-layers").quoting("kinds", kinds));
        }
        layers
    }

    /// A word or a letter for each layer.
    fn listed_kinds(&self) -> Option<Vec<&str>> {
        let pattern = self.keys.text("hybrid_override_pattern");
        let kinds: Vec<&str> = match self.keys.list("layer_types layers_block_type") {
            Some(list) => list
                .iter()
                .map(|kind| kind.as_str().unwrap_or("?"))
                .collect(),
            None => pattern?
                .split("")
                .filter(|letter| !letter.is_empty())
                .collect(),
        };
        (!kinds.is_empty()).then_some(kinds)
    }

    fn usual_mixer(&self, at: usize) -> Result<Mixer, Remark> {
        let keys = &self.keys;
        let marked = |names| flag(keys.list(names)?.get(at)?);
        let pick = |is_full: bool, other| Ok(if is_full { Mixer::Full } else { other });
        if let Some(compresses) = marked("compress_ratios") {
            return pick(compresses, Mixer::Sliding);
        }
        if let Some(period) = keys.count("full_attention_interval")? {
            return pick(ends_period(at, period), Mixer::Linear);
        }
        if let Some(linear) = keys
            .value("linear_attn_config")
            .and_then(|own| own["kda_layers"].as_array())
        {
            return pick(!names(linear, at + 1), Mixer::Linear);
        }
        if let Some(period) = keys.count("attn_layer_period")? {
            return pick(
                at as f64 % period == keys.or("attn_layer_offset", 0.0)?,
                Mixer::Mamba,
            );
        }
        if let Some(is_full) = marked("attn_type_list") {
            return pick(is_full, Mixer::Linear);
        }
        if let Some(slides) = marked("hybrid_layer_pattern").or(marked("no_rope_layers")) {
            return pick(!slides, Mixer::Sliding);
        }
        let period = keys
            .value("sliding_window_pattern _sliding_window_pattern")
            .and_then(number);
        let chunked = keys.value("interleave_moe_layer_step").map(|_| 4.0);
        let period = period
            .filter(|period| *period >= 1.0)
            .or(self.family.full_attention_period())
            .or(chunked);
        let first_sliding = keys.or("max_window_layers", 0.0)?;
        pick(
            period.map_or((at as f64) < first_sliding, |period| {
                ends_period(at, period)
            }),
            Mixer::Sliding,
        )
    }

    fn usual_feed(&self, at: usize) -> Result<Feed, Remark> {
        let keys = &self.keys;
        let by_frequency = match keys.list("moe_layer_freq") {
            Some(list) => list.get(at).and_then(flag).unwrap_or(true),
            None => at.is_multiple_of(keys.or("moe_layer_freq", 1.0)? as usize),
        };
        let conditions = [
            keys.or(EXPERTS, 0.0)? > 1.0,
            keys.flag("enable_moe_block") != Some(false),
            by_frequency,
            !self.family.is("longcat_flash") || at.is_multiple_of(2),
            keys.list("moe_layers").is_none_or(|list| names(list, at)),
            at as f64
                >= keys.or(
                    "first_k_dense_replace num_dense_layers moe_layer_start_index",
                    0.0,
                )?,
            ends_period(
                at,
                keys.or("decoder_sparse_step interleave_moe_layer_step", 1.0)?,
            ),
            at as f64 % keys.or("expert_layer_period", 1.0)?
                == keys.or("expert_layer_offset", 0.0)?,
            !keys
                .list("mlp_only_layers")
                .is_some_and(|list| names(list, at)),
            keys.list("mlp_layer_types")
                .and_then(|list| list.get(at))
                .is_none_or(|kind| kind != "dense"),
        ];
        Ok(if conditions.contains(&false) {
            Feed::Dense
        } else {
            Feed::Experts
        })
    }
}
