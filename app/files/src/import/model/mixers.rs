//! The weights and the memory of one layer's attention, or of what stands in for it.

use super::Config;
use super::keys::{self, count};
use super::plan::Mixer;
use crate::import::Remark;
use rackwright_predict::LatentAttention;
use serde_json::Value;

#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub weights: f64,
    /// Values for each token.
    pub cache: f64,
    /// Bytes for each sequence.
    pub state: f64,
    /// Values for each token of a window that the layer keeps besides.
    pub window: f64,
    /// It attends to an earlier layer's cache.
    pub borrows: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Heads {
    pub query: f64,
    pub cached: f64,
    /// With latent attention, the part without rotary position.
    pub width: f64,
    value_width: f64,
}

impl Config<'_> {
    /// This layer's entry in `block_configs`, or null.
    pub fn block(&self, at: usize, half: &str) -> &Value {
        let block = self
            .keys
            .list("block_configs")
            .and_then(|blocks| blocks.get(at));
        block.map_or(&Value::Null, |block| &block[half])
    }

    /// What `per_layer_config` says of one layer.
    pub fn overridden(&self, at: usize, name: &str) -> Result<Option<f64>, Remark> {
        let layers = self.keys.value("per_layer_config");
        let by_number = || {
            Some(
                layers?
                    .as_object()?
                    .iter()
                    .take(8_192)
                    .find(|(number, _)| number.parse() == Ok(at))?
                    .1,
            )
        };
        let own = layers.and_then(|layers| layers.get(at)).or_else(by_number);
        own.map_or(Ok(None), |own| count(name, &own[name]))
    }

    pub fn unread_overrides(&self) -> std::collections::BTreeSet<&str> {
        const READ: [&str; 4] = [
            "head_dim",
            "num_key_value_heads",
            "num_attention_heads",
            "intermediate_size",
        ];
        let layers = self.keys.value("per_layer_config").unwrap_or(&Value::Null);
        let listed = layers.as_array().into_iter().flatten();
        let all = listed.chain(
            layers
                .as_object()
                .into_iter()
                .flat_map(|layers| layers.values()),
        );
        let names = all.filter_map(Value::as_object).flat_map(|own| own.keys());
        names
            .map(String::as_str)
            .filter(|name| !READ.contains(name))
            .collect()
    }

    /// Whether it is one of the last layers, which use the caches of earlier ones.
    pub fn borrows_cache(&self, at: usize) -> Result<bool, Remark> {
        let shared = self.keys.or("num_kv_shared_layers", 0.0)?;
        Ok(shared > 0.0 && at as f64 >= self.keys.or(super::plan::LAYERS, 0.0)? - shared)
    }

    /// What is left of a layer's attention once the model's ways of saving on its cache are applied.
    fn saving(&self, at: usize, heads: Heads, cost: Cost) -> Result<Cost, Remark> {
        /// Only layers that compress this little have an index.
        const INDEXED: f64 = 4.0;
        if self.is_encoder {
            return Ok(Cost { cache: 0.0, ..cost });
        } else if self.borrows_cache(at)? {
            return Ok(Cost {
                weights: cost.weights - self.hidden * cost.cache,
                cache: 0.0,
                borrows: true,
                ..cost
            });
        }
        let Some(ratio) = self
            .keys
            .list("compress_ratios")
            .and_then(|list| list.get(at))
        else {
            return Ok(cost);
        };
        // One vector is both the key and the value.
        let (entry, index) = (
            heads.cached * heads.width,
            self.keys.or("index_head_dim", 0.0)?,
        );
        Ok(match count("compress_ratios", ratio)? {
            None => Cost {
                cache: entry,
                ..cost
            },
            Some(ratio) => Cost {
                cache: (entry + if ratio <= INDEXED { index } else { 0.0 }) / ratio,
                window: entry,
                ..cost
            },
        })
    }

    pub fn latent(&self) -> Result<Option<LatentAttention>, Remark> {
        let Some(kv_rank) = self.keys.count("kv_lora_rank")? else {
            return Ok(None);
        };
        Ok(Some(LatentAttention {
            kv_rank: kv_rank as u32,
            query_rank: self.keys.or("q_lora_rank", 0.0)? as u32,
            rope_head_dim: self.keys.or("qk_rope_head_dim", 0.0)? as u32,
        }))
    }

    pub fn heads(&self, at: usize, mixer: Mixer) -> Result<Heads, Remark> {
        const QUERY: &str = "num_attention_heads n_head n_heads num_heads";
        let (keys, family) = (&self.keys, self.family);
        let usual = keys
            .count(QUERY)?
            .or(family.gemma_3(8.0))
            .ok_or_else(|| keys::missing(QUERY))?;
        let is_single = keys.flag("multi_query") == Some(true)
            && keys.flag("new_decoder_architecture") != Some(true);
        let grouped = count(
            "n_heads_in_group",
            &self.block(at, "attention")["n_heads_in_group"],
        )?;
        let cached = (grouped.map(|group| (usual / group).ceil()))
            .or(keys.count("num_key_value_heads num_kv_heads n_head_kv multi_query_group_num num_attention_groups kv_n_heads")?)
            .or(family.gemma_3(4.0));
        let width = match self.latent()? {
            Some(_) => Some(keys.required("qk_nope_head_dim")?),
            None => keys
                .count("head_dim attention_head_dim kv_channels")?
                .or(family.gemma_3(256.0)),
        };
        let [own_query, own_cached, own_width, own_value] = match mixer {
            Mixer::Sliding => [
                "swa_num_attention_heads",
                "swa_num_key_value_heads",
                "swa_head_dim",
                "swa_v_head_dim",
            ],
            _ => [
                "num_global_attention_heads",
                "num_global_key_value_heads",
                "global_head_dim",
                "global_v_head_dim",
            ],
        };
        let listed = keys
            .list("num_attention_heads_per_layer")
            .and_then(|list| list.get(at));
        let listed = listed.map_or(Ok(None), |heads| {
            count("num_attention_heads_per_layer", heads)
        })?;
        let even = Some(self.hidden / usual).filter(|width| width.fract() == 0.0);
        let width = keys.or(
            own_width,
            width.or(even).ok_or_else(|| keys::missing("head_dim"))?,
        )?;
        let width = self.overridden(at, "head_dim")?.unwrap_or(width);
        let query = keys.or(own_query, listed.unwrap_or(usual))?;
        let cached = keys.or(
            own_cached,
            if is_single {
                1.0
            } else {
                cached.unwrap_or(usual)
            },
        )?;
        Ok(Heads {
            query: self.overridden(at, "num_attention_heads")?.unwrap_or(query),
            cached: self
                .overridden(at, "num_key_value_heads")?
                .unwrap_or(cached),
            width,
            value_width: keys.or(own_value, keys.or("v_head_dim", width)?)?,
        })
    }

    /// With the norm before it.
    pub fn mixer(&self, at: usize, mixer: Mixer) -> Result<Cost, Remark> {
        let block = self.block(at, "attention");
        let cost = match mixer {
            _ if block["no_op"] == true => return Ok(Cost::default()),
            _ if block["replace_with_linear"] == true => Cost {
                weights: self.hidden * self.hidden,
                ..Cost::default()
            },
            Mixer::None => return Ok(Cost::default()),
            Mixer::Full | Mixer::Sliding => {
                let heads = self.heads(at, mixer)?;
                self.saving(at, heads, self.attention(heads, mixer)?)?
            }
            Mixer::Linear => self.linear(self.heads(at, mixer)?)?,
            Mixer::Mamba => self.mamba()?,
        };
        Ok(Cost {
            weights: cost.weights + self.hidden,
            ..cost
        })
    }

    fn attention(&self, heads: Heads, mixer: Mixer) -> Result<Cost, Remark> {
        let (keys, hidden) = (&self.keys, self.hidden);
        let Heads {
            query,
            cached,
            width,
            value_width,
        } = heads;
        let query_rank = keys.or("q_lora_rank", 0.0)?;
        let queries = |outputs: f64| match query_rank {
            0.0 => hidden * outputs,
            rank => rank * (hidden + outputs + 1.0),
        };
        let mixed = query * value_width;
        let mut weights = match keys.count("o_lora_rank")? {
            Some(rank) => rank * (mixed + keys.or("o_groups", 1.0)? * hidden),
            None => mixed * hidden,
        };
        let rope = keys.or("qk_rope_head_dim", 0.0)?;
        let mut cache = cached * (width + value_width);
        if let Some(rank) = keys.count("kv_lora_rank")? {
            cache = rank + rope;
            weights += queries(query * (width + rope))
                + hidden * cache
                + rank * (query * (width + value_width) + 1.0);
        } else {
            let shares_keys = keys.flag("attention_k_eq_v") == Some(true) && mixer == Mixer::Full;
            weights +=
                queries(query * width) + hidden * if shares_keys { cached * width } else { cache };
        }
        if keys
            .flag("attn_output_gate")
            .unwrap_or(self.family.is("qwen3_next qwen3_5 qwen3_5_moe"))
        {
            weights += hidden * mixed;
        }
        if keys.flag("attention_bias") == Some(true)
            || self.family.is("gpt2 gpt_neox gpt_bigcode opt phi")
        {
            weights += query * width + cache + hidden;
        } else if self.family.name().starts_with("qwen2") {
            weights += query * width + cache;
        }
        if self.family.normalises_heads() {
            weights += 2.0 * width;
        }
        // Sparse attention picks its tokens with a small attention of its own, which has one key for each.
        if let Some(index) = keys.count("index_head_dim")? {
            let index_heads = keys.or("index_n_heads", 1.0)?;
            weights += query_rank * index_heads * index + hidden * (index + index_heads);
            cache += index;
        }
        Ok(Cost {
            weights,
            cache,
            state: 0.0,
            ..Cost::default()
        })
    }

    /// A gated delta rule, whose state has 32 bits.
    fn linear(&self, heads: Heads) -> Result<Cost, Remark> {
        let keys = &self.keys;
        let own = keys.value("linear_attn_config").unwrap_or(&Value::Null);
        let usual_heads = count("num_heads", &own["num_heads"])?.unwrap_or(heads.query);
        let usual_width = count("head_dim", &own["head_dim"])?.unwrap_or(heads.width);
        let (key_width, value_width) = (
            keys.or("linear_key_head_dim", usual_width)?,
            keys.or("linear_value_head_dim", usual_width)?,
        );
        let value_heads = keys.or("linear_num_value_heads", usual_heads)?;
        let values = value_heads * value_width;
        let convolved = 2.0 * keys.or("linear_num_key_heads", usual_heads)? * key_width + values;
        let kernel = keys.or("linear_conv_kernel_dim", 4.0)?;
        let gates = if own.is_null() {
            self.hidden * values
        } else {
            2.0 * value_width * (self.hidden + values)
        };
        Ok(Cost {
            weights: self.hidden * (convolved + values + 2.0 * value_heads)
                + gates
                + kernel * convolved
                + 2.0 * value_heads
                + value_width,
            cache: 0.0,
            state: 4.0 * values * key_width + 2.0 * (kernel - 1.0) * convolved,
            ..Cost::default()
        })
    }

    fn mamba(&self) -> Result<Cost, Remark> {
        let (keys, hidden) = (&self.keys, self.hidden);
        let state = keys.required("ssm_state_size mamba_d_state mamba_state_dim state_size")?;
        let kernel = keys.or("conv_kernel mamba_d_conv", 4.0)?;
        let expanded = keys.or("expand mamba_expand", 2.0)? * hidden;
        let heads = keys.count("mamba_num_heads mamba_n_heads")?;
        let inner = (heads.zip(keys.count("mamba_head_dim mamba_d_head")?))
            .map_or(expanded, |(heads, width)| heads * width);
        let convolved = inner
            + heads.map_or(Ok(0.0), |_| {
                keys.or("n_groups mamba_n_groups mamba_num_groups", 1.0)
            })? * 2.0
                * state;
        // The second version selects with a few figures for each head, and the first through a projection.
        let selection = match heads {
            Some(heads) => heads * (hidden + 3.0) + inner,
            None => {
                inner
                    * (2.0 * keys.or("mamba_dt_rank", (hidden / 16.0).ceil())? + 3.0 * state + 2.0)
            }
        };
        Ok(Cost {
            weights: hidden * (2.0 * inner + convolved) + (kernel + 1.0) * convolved + selection,
            cache: 0.0,
            state: 4.0 * inner * state + 2.0 * (kernel - 1.0) * convolved,
            ..Cost::default()
        })
    }
}
