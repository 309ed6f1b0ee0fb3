//! The weights of one layer's feed-forward block.

use super::Config;
use super::keys::{self, count};
use super::plan::{EXPERTS, Feed};
use crate::import::Remark;
use crate::import::json::number;

const WIDTH: &str = "intermediate_size n_inner ffn_hidden_size ffn_dim hidden_dim";

/// A layer of experts. The widths are those of plain blocks with as many weights.
#[derive(Clone, Copy)]
pub(super) struct Mixture {
    pub count: f64,
    pub active: f64,
    pub width: f64,
    pub(crate) shared_width: f64,
    /// The router, and any projections around the experts.
    other_weights: f64,
}

impl Config<'_> {
    /// Whether a block has three matrices instead of two.
    pub(crate) fn is_gated(&self) -> bool {
        let activation = self
            .keys
            .text("mlp_hidden_act hidden_act activation_function activation");
        let activation = activation.unwrap_or_default().to_lowercase();
        if self.family.is_known() {
            return !self.family.is_ungated();
        } else if self.is_encoder {
            return activation.contains("glu");
        }
        let is_modern = self
            .keys
            .value("rms_norm_eps hidden_activation num_key_value_heads")
            .is_some();
        let is_glu = ["silu", "swish", "glu"]
            .iter()
            .any(|name| activation.contains(name));
        let is_unsaid = activation.is_empty() && self.keys.value("n_embd").is_none();
        is_glu || is_unsaid || (is_modern && !activation.starts_with("relu"))
    }

    /// The weights of a block, for each unit of its inner width.
    pub(crate) fn per_width(&self) -> f64 {
        self.hidden * if self.is_gated() { 3.0 } else { 2.0 }
    }

    fn dense_width(&self, at: usize) -> Result<f64, Remark> {
        let block = self.block(at, "ffn");
        if let Some(multiple) = number(&block["ffn_mult"]) {
            // Two thirds of the multiple, rounded up to 256.
            return Ok(
                ((2.0 * multiple.clamp(0.0, 1e3) * self.hidden / 3.0).floor() / 256.0).ceil()
                    * 256.0,
            );
        }
        let own = count("intermediate_size", &block["intermediate_size"])?;
        let stated = own
            .or(self.overridden(at, "intermediate_size")?)
            .or(self
                .keys
                .count("intermediate_size_mlp dense_intermediate_size")?)
            .or(self.keys.count(WIDTH)?);
        // The first transformers were always four times as wide inside.
        let is_early = self.family.is_ungated() || self.keys.value("n_embd").is_some();
        stated
            .or(is_early.then_some(4.0 * self.hidden))
            .ok_or_else(|| keys::missing(WIDTH))
    }

    pub(crate) fn mixture(&self) -> Result<Mixture, Remark> {
        const ACTIVE: &str = "num_experts_per_tok experts_per_token num_experts_per_token top_k_experts moe_top_k moe_topk moe_k";
        let keys = &self.keys;
        let (count, active) = (keys.required(EXPERTS)?, keys.required(ACTIVE)?);
        if active > count {
            return Err(keys::invalid(
                "num_experts_per_tok",
                &(active as u64).into(),
            ));
        }
        let dense = keys.count(WIDTH)?;
        let width = keys
            .count("moe_intermediate_size expert_intermediate_size expert_ffn_hidden_size")?
            .or(dense);
        let width = width.ok_or_else(|| keys::missing("moe_intermediate_size"))?;
        // Llama 4 has a shared expert, and Gemma 4 a dense block beside its experts, that no key names.
        let unnamed = match keys.flag("enable_moe_block") {
            Some(true) => dense.unwrap_or(0.0),
            _ if self.family.is("longcat_flash") => dense.unwrap_or(0.0),
            _ => keys.value("intermediate_size_mlp").map_or(0.0, |_| width),
        };
        let shared = keys.count(
            "n_shared_experts num_shared_experts moe_num_shared_experts num_shared_expert",
        )?;
        let shared_width = keys.or(
            "shared_expert_intermediate_size shared_intermediate_size moe_shared_expert_intermediate_size share_expert_dim",
            shared.map_or(unnamed, |shared| shared * width),
        )?;
        // Some experts work in a narrower space than the model's.
        let narrow = keys.count("moe_latent_size routed_expert_hidden_size")?;
        // Some of those that a token is sent to have no weights.
        let empty = keys.or("zero_expert_num", 0.0)?;
        Ok(Mixture {
            count,
            active: (active * count / (count + empty)).ceil(),
            width: width * narrow.unwrap_or(self.hidden) / self.hidden,
            shared_width,
            other_weights: self.hidden * (count + 2.0 * narrow.unwrap_or(0.0)),
        })
    }

    /// With the norm before it.
    pub fn feed(&self, at: usize, feed: Feed) -> Result<f64, Remark> {
        let block = self.block(at, "ffn");
        let weights = match feed {
            _ if block["no_op"] == true => return Ok(0.0),
            _ if block["replace_with_linear"] == true => self.hidden * self.hidden,
            Feed::None => return Ok(0.0),
            Feed::Dense
                if self.keys.flag("use_double_wide_mlp") == Some(true)
                    && self.borrows_cache(at)? =>
            {
                2.0 * self.per_width() * self.dense_width(at)?
            }
            Feed::Dense => self.per_width() * self.dense_width(at)?,
            Feed::Experts => {
                let mixture = self.mixture()?;
                self.per_width() * (mixture.count * mixture.width + mixture.shared_width)
                    + mixture.other_weights
            }
        };
        Ok(weights + self.hidden)
    }
}
