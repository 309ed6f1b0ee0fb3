//! Counts a configuration layer by layer, and gives the uniform shape that has the same totals.

use super::mixers::Cost;
use super::plan::{Feed, Mixer};
use super::{Config, keys};
use crate::import::Remark;
use rackwright_predict::{CacheScale, Experts, Model, RecurrentLayers, SlidingAttention};

fn mean(layers: &[Cost], of: impl Fn(&Cost) -> f64) -> Option<f64> {
    (!layers.is_empty()).then(|| layers.iter().map(of).sum::<f64>() / layers.len() as f64)
}

impl Config<'_> {
    pub fn shape(&self, warnings: &mut Vec<Remark>) -> Result<Model, Remark> {
        const VOCABULARY: &str = "vocab_size padded_vocab_size";
        let (keys, plan) = (&self.keys, self.plan(warnings)?);
        let window = self.window()?;
        let [mut full, mut sliding, mut others] = [const { Vec::new() }; 3];
        let (mut weights, mut heads) = (0.0, None);
        for (at, layer) in plan.iter().enumerate() {
            let cost = self.mixer(at, layer.mixer)?;
            weights += cost.weights + self.feed(at, layer.feed)?;
            if cost.cache > 0.0 && heads.is_none() {
                heads = Some(self.heads(at, layer.mixer)?);
            }
            match layer.mixer {
                Mixer::None => {}
                _ if cost.cache == 0.0 && !cost.borrows => others.push(cost),
                Mixer::Sliding if window.is_some() => sliding.push(cost),
                _ => full.push(cost),
            }
        }
        // The windows that compressing layers keep are counted with those of the sliding ones.
        let windows = full.iter().map(|cost| cost.window).sum::<f64>() / sliding.len() as f64;
        sliding.iter_mut().for_each(|cost| cost.cache += windows);
        let heads = heads.map_or_else(|| self.heads(0, Mixer::Full), Ok)?;
        let with = |feed| plan.iter().filter(|layer| layer.feed == feed).count();
        let expert_layers = with(Feed::Experts);
        let attending = full.len() + sliding.len();
        let layers = (attending + others.len()).max(expert_layers + with(Feed::Dense));
        others.resize(layers - attending, Cost::default());
        let vocab = keys.count(VOCABULARY)?.or(self.family.gemma_3(262_208.0));
        let tied = keys.anywhere("tie_word_embeddings").and_then(keys::flag);
        let context = keys.or(
            "max_position_embeddings n_positions max_seq_len seq_length model_max_length",
            0.0,
        )?;
        let mixture = (expert_layers > 0).then(|| self.mixture()).transpose()?;
        let mut model = Model {
            layers: layers as u32,
            hidden: self.hidden as u32,
            gated_mlp: self.is_gated(),
            heads: heads.query as u32,
            kv_heads: heads.cached as u32,
            head_dim: heads.width as u32,
            vocab: vocab.ok_or_else(|| keys::missing(VOCABULARY))? as u32,
            tied_embeddings: self.is_encoder || tied.unwrap_or(self.family.ties_embeddings()),
            max_context: context as u32,
            experts: mixture.map(|mixture| Experts {
                count: mixture.count as u32,
                active: mixture.active as u32,
                ffn: mixture.width as u32,
                shared: (mixture.shared_width / mixture.width) as u32,
                dense_layers: (layers - expert_layers) as u32,
            }),
            latent: self.latent()?,
            sliding: window
                .filter(|_| !sliding.is_empty())
                .map(|window| SlidingAttention {
                    window: window as u32,
                    layers: sliding.len() as u32,
                }),
            recurrent: mean(&others, |cost| cost.weights).map(|weights| RecurrentLayers {
                layers: others.len() as u32,
                parameters_per_layer: (weights - self.hidden).max(0.0) as u64,
                state_bytes_per_layer: mean(&others, |cost| cost.state).unwrap_or(0.0) as u64,
            }),
            ..Model::default()
        };
        if model.latent.is_none() {
            if heads.query % heads.cached != 0.0 {
                return Err(keys::invalid("num_key_value_heads", &model.kv_heads.into()));
            }
            // Narrow values or low-rank projections count as narrower heads, so that no other weights pay for them.
            let attention = mean(&[&full[..], &sliding].concat(), |cost| cost.weights);
            let fitting =
                attention.unwrap_or(f64::MAX) / (2.0 * self.hidden * (heads.query + heads.cached));
            model.head_dim = heads.width.min(fitting) as u32;
        }
        let usual = model.kv_bytes_per_token(1).0 / 2.0 / attending as f64;
        let [full, sliding] =
            [full, sliding].map(|layers| mean(&layers, |cost| cost.cache / usual));
        let (full, sliding) = (
            full.or(sliding).unwrap_or(1.0),
            sliding.or(full).unwrap_or(1.0),
        );
        model.cache_scale = ((full, sliding) != (1.0, 1.0)).then_some(CacheScale { full, sliding });

        let positions = if self.family.learns_positions() {
            context
        } else {
            0.0
        };
        let tables = f64::from(model.vocab) * if model.tied_embeddings { 1.0 } else { 2.0 };
        // A table of each layer's own, a projection into it, and a gate and a projection in the layer.
        let own_width = keys.or("hidden_size_per_layer_input", 0.0)?;
        let own_rows = keys.or("vocab_size_per_layer_input", model.vocab.into())?;
        weights += plan.len() as f64 * own_width * (own_rows + 3.0 * self.hidden);
        Ok(self.holding(model, weights + (tables + positions + 1.0) * self.hidden))
    }

    /// Gives the shape exactly this many weights: in its dense blocks as far as they go, and the rest as extras.
    fn holding(&self, mut model: Model, weights: f64) -> Model {
        let dense_layers = model
            .experts
            .map_or(model.layers, |experts| experts.dense_layers);
        let stated = self
            .keys
            .count("intermediate_size_mlp dense_intermediate_size intermediate_size");
        let room = weights - model.parameters();
        let fitting = (room / self.per_width() / f64::from(dense_layers.max(1)))
            .max(0.0)
            .floor();
        model.ffn = stated
            .ok()
            .flatten()
            .map_or(fitting, |stated| stated.min(fitting)) as u32;
        match weights - model.parameters() {
            rest if rest >= 0.0 => Model {
                extra_parameters: rest as u64,
                ..model
            },
            _ => model.with_parameters(weights).unwrap_or(model),
        }
    }
}
