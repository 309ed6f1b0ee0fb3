//! One group at work: the time of a step, and the largest batch.

use super::deployment::ServingGroup;
use super::memory::ServingMemory;
use super::setting::Setting;
use super::software::Engine;
use crate::collective::{Collective, Route};
use crate::constants::desk;
use crate::cut::Cut;
use crate::maths::{count, positive, together};
use crate::outcome::Bottleneck;

pub(super) struct Worker<'a> {
    pub setting: &'a Setting<'a>,
    pub group: ServingGroup,
    pub cut: Option<Cut>,
    pub memory: ServingMemory,
    /// Requests that the cache holds as the engine fills it.
    pub admitted: f64,
    /// A step that reads one chunk of a single prompt.
    pub filling: Pass,
    /// Bytes of cache that one GPU reads for a sequence, and the operations of the whole group on them.
    cache_read: f64,
    cache_operations: f64,
    /// The logarithm of the chance that a token passes an expert by.
    log_missed: f64,
    /// The largest of n binomial counts lies about √(ln n) deviations above their mean. This is ln n over the
    /// experts on one GPU.
    unevenness: f64,
    layer_route: Route,
    /// `None` without a pipeline.
    stage_route: Option<Route>,
}

/// Seconds for some tokens to pass through all the layers.
#[derive(Clone, Copy, Default)]
pub(super) struct Pass {
    pub device: f64,
    /// The part of `device` that arithmetic alone would take.
    pub arithmetic: f64,
    pub overhead: f64,
    pub traffic: f64,
}

impl Pass {
    pub(super) fn total(self) -> f64 {
        self.device + self.overhead + self.traffic
    }

    pub(super) fn device_limit(self) -> Bottleneck {
        if self.arithmetic > 0.6 * self.device {
            Bottleneck::Compute
        } else {
            Bottleneck::MemoryBandwidth
        }
    }
}

/// A step that only writes.
#[derive(Clone, Copy)]
pub(super) struct Decoding {
    pub pass: Pass,
    /// Tokens drafted for each sequence, and those that it gains on average.
    pub drafted: f64,
    pub gained: f64,
}

impl Decoding {
    pub(super) fn per_token(self) -> f64 {
        self.pass.total() / self.gained
    }
}

impl<'a> Worker<'a> {
    pub(super) fn new(setting: &'a Setting<'a>, group: ServingGroup) -> Self {
        Self::holding(setting, group, setting.output)
    }

    /// A group that hands each request on once its prompt is read.
    pub(super) fn for_prompts(setting: &'a Setting<'a>, group: ServingGroup) -> Self {
        Self::holding(setting, group, 0.0)
    }

    fn holding(setting: &'a Setting<'a>, group: ServingGroup, output: f64) -> Self {
        let Setting {
            cluster,
            constants,
            shape,
            model,
            input,
            ..
        } = setting;
        let memory = setting.memory(group, input + output);
        let context = input + output / 2.0;
        let cache_read = setting.cache_bytes(group, context);
        // TensorRT-LLM reserves each request's full length; the others allocate as it grows.
        let growth = match setting.service.engine {
            Engine::TensorRtLlm => 1.0,
            _ => positive(setting.cache_bytes(group, input + output)) / positive(cache_read),
        };
        // Latent attention decodes in the compressed space, which is wider than a head.
        let per_position = match model.latent {
            Some(_) => 4.0 * shape.heads * shape.cache_width,
            None => shape.attention_operations,
        };
        let route = Route::new(cluster, setting.all, group.width, 1);
        let dealt = shape.visits / positive(shape.routed_share) / count(group.expert);
        let mut worker = Self {
            setting,
            group,
            cut: group.cut(model, setting.service),
            memory,
            admitted: (memory.slots() * growth).floor().max(1.0) * count(group.ranks()),
            filling: Pass::default(),
            cache_read,
            cache_operations: per_position * model.cached_positions(context),
            log_missed: (1.0 - shape.routed_share).ln(),
            unevenness: count(group.expert).ln() / dealt.max(1.0),
            // The engines' own kernels do not reach beyond an island.
            layer_route: if route.crosses_network() {
                route
            } else {
                route.with_latency_share(constants.fused_reduce_share)
            },
            stage_route: (group.pipeline > 1)
                .then(|| Route::new(cluster, setting.all, group.pipeline, group.width)),
        };
        worker.filling = worker.pass(0.0, 0.0, setting.fresh / setting.chunks());
        worker
    }

    /// The weights and one request fit.
    pub(super) fn fits(&self) -> bool {
        self.memory.slots() >= 1.0
    }

    /// What is left of so many of these groups when a server fails, if the service must survive that.
    /// They are taken to be spread over the servers.
    pub(super) fn surviving(&self, groups: u32) -> Option<u32> {
        let Setting {
            service, cluster, ..
        } = self.setting;
        let lost = self
            .group
            .on_one_server(cluster)
            .min(groups.div_ceil(cluster.servers().max(1)));
        Some(groups - if service.spare { lost } else { 0 }).filter(|&left| left > 0)
    }

    /// Seconds to read a prompt that has the group to itself.
    pub(super) fn alone(&self) -> f64 {
        self.setting.chunks() * self.filling.total()
    }

    /// The most prompt tokens in one step.
    pub(super) fn chunk(&self) -> f64 {
        self.setting.engine.chunk * count(self.group.ranks())
    }

    /// The largest batch that the cache holds and the engine allows.
    pub(super) fn largest_batch(&self) -> f64 {
        (self.admitted).min(self.setting.engine.most_sequences * count(self.group.ranks()))
    }

    /// The stages that work at once, each on its own part of the batch. In llama.cpp they take turns.
    pub(super) fn busy_stages(&self) -> f64 {
        if self.setting.service.engine.is_desk_side() {
            1.0
        } else {
            count(self.group.pipeline)
        }
    }

    pub(super) fn traffic_limit(&self) -> Bottleneck {
        match self.group {
            ServingGroup { width: 1, .. } => Bottleneck::PipelineTraffic,
            group if group.data_attention => Bottleneck::ExpertTraffic,
            _ => Bottleneck::TensorTraffic,
        }
    }

    /// Writes for `sequences`. Engines draft far ahead in a small batch, and little in a large one.
    pub(super) fn decode(&self, sequences: f64) -> Decoding {
        let accepted = self.setting.constants.draft_acceptance;
        let drafting = |drafted: u8| Decoding {
            pass: self.pass(sequences, drafted.into(), 0.0),
            drafted: drafted.into(),
            gained: (0..=drafted).map(|ahead| accepted.powi(ahead.into())).sum(),
        };
        if !self.setting.speculative {
            return drafting(0);
        }
        let (near, far) = (drafting(1), drafting(3));
        if far.per_token() < near.per_token() {
            far
        } else {
            near
        }
    }

    /// One step that checks `drafted` tokens and writes one for each of `sequences`, and takes in `prompt` tokens.
    pub(super) fn pass(&self, sequences: f64, drafted: f64, prompt: f64) -> Pass {
        let setting = self.setting;
        let Setting {
            shape,
            engine,
            constants,
            dense,
            ends,
            ..
        } = setting;
        let (tensor, ranks) = (count(self.group.tensor()), count(self.group.ranks()));
        // The busiest GPU sets the pace, and neither a sequence nor a chunk of a prompt is shared between ranks.
        let own_sequences = (sequences / ranks).max(sequences.min(1.0));
        let own_prompt = (prompt / ranks).max(prompt.min(setting.fresh / setting.chunks()));
        let own_written = own_sequences * (1.0 + drafted);
        let (own, tokens) = (
            own_written + own_prompt,
            sequences * (1.0 + drafted) + prompt,
        );

        let values = shape.stream_values() + shape.inner_values() / tensor;
        let mut pass = Pass {
            device: own * shape.layers * values * engine.activation_bytes
                / engine.rates.streaming(),
            arithmetic: 0.0,
            overhead: engine.gaps + own_sequences * engine.sequence,
            traffic: self.traffic(own),
        };
        for (arithmetic, reading) in [
            (
                2.0 * own * shape.dense / dense.rate / tensor,
                shape.dense * dense.bytes / engine.weight_read / tensor,
            ),
            (
                2.0 * own_written * shape.head / ends.rate / tensor,
                shape.head * ends.bytes / engine.weight_read / tensor,
            ),
            (own_prompt * setting.prompt_attention / tensor, 0.0),
            (
                own_written * self.cache_operations / setting.cache.rate / tensor,
                own_sequences * self.cache_read / engine.cache_read,
            ),
            self.experts(tokens),
        ] {
            pass.arithmetic += arithmetic;
            pass.device += together(arithmetic, reading);
        }
        if self.group.pipeline > 1 {
            let factor = self.pipelining(prompt);
            pass.device *= factor;
            pass.arithmetic *= factor;
        }
        pass.overhead += drafted * constants.draft_share * engine.gaps;
        if prompt > 0.0 {
            pass.overhead += together(pass.total(), engine.launching) - pass.total();
        }
        pass
    }

    /// The time of a step through the stages, against that on one GPU which held them all.
    fn pipelining(&self, prompt: f64) -> f64 {
        let (stages, layers) = (count(self.group.pipeline), self.setting.shape.layers);
        if self.setting.service.engine.is_desk_side() {
            // The pieces of a prompt follow each other through the cards.
            let pieces = (prompt / desk::assumed::PIECE_TOKENS).max(1.0);
            (pieces + stages - 1.0) / (pieces * stages)
        } else {
            // Every stage waits for the fullest.
            (layers / stages).ceil() * stages / layers
        }
    }

    /// Seconds of arithmetic and of reading on the GPU whose experts are busiest.
    fn experts(&self, tokens: f64) -> (f64, f64) {
        let Setting {
            shape,
            engine,
            constants,
            experts,
            ..
        } = self.setting;
        if shape.routed <= 0.0 {
            return (0.0, 0.0);
        }
        let weights = shape.routed / count(self.group.width);
        let draws = 1.0 + (tokens - 1.0).max(0.0) * constants.routing_spread;
        let touched = 1.0 - (self.log_missed * draws).exp();
        let touched = (touched + (touched * (1.0 - touched) * self.unevenness).sqrt()).min(1.0);
        (
            2.0 * tokens * weights * shape.routed_share / (experts.rate * engine.expert_matrix),
            weights * touched * experts.bytes / engine.expert_read,
        )
    }

    /// Seconds on the links for a step in which the busiest GPU has so many tokens.
    fn traffic(&self, tokens: f64) -> f64 {
        let shape = &self.setting.shape;
        let stream = 2.0 * tokens * shape.hidden;
        let in_layers = if self.group.data_attention {
            // A token goes to each GPU that has one of its experts, at eight bits, and comes back at sixteen.
            let copies = shape.visits.min(count(self.group.width));
            let exchange = self
                .layer_route
                .time(Collective::AllToAll, 0.75 * stream * copies);
            2.0 * shape.expert_layers * (exchange + self.setting.engine.exchange_gap)
        } else {
            2.0 * shape.layers * self.layer_route.time(Collective::AllReduce, stream)
        };
        let between_stages = self.stage_route.map_or(0.0, |route| {
            route.time(Collective::SendReceive, stream / count(self.group.tensor()))
        });
        in_layers + (count(self.group.pipeline) - 1.0) * between_stages
    }
}
