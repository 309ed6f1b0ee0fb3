//! One replica: its memory, the time of a step, and what a closed loop of users gets from it.

use super::{Arrival, CacheFormat, Engine, ServingJob, ServingMemory, Split, WeightFormat};
use crate::accelerator::{Family, Rates};
use crate::cluster::Cluster;
use crate::collective::{Collective, Route};
use crate::constants::{Constants, serving::assumed};
use crate::maths::{count, largest, positive, together};
use crate::model::Model;
use crate::outcome::{Anchor, Bottleneck};
use crate::shape::Shape;
use rackwright_catalog::units::Bytes;

pub(super) struct Replica<'a> {
    pub job: &'a ServingJob,
    pub model: &'a Model,
    pub cluster: &'a Cluster,
    pub constants: &'a Constants,
    pub split: Split,
    shape: Shape,
    rates: Rates,
    dense: Numbers,
    experts: Numbers,
    tensor_route: Route,
    pipeline_route: Route,
}

/// How one kind of weight is stored and multiplied.
#[derive(Clone, Copy)]
struct Numbers {
    bytes: f64,
    rate: f64,
}

/// Seconds for some tokens to pass through all the layers.
#[derive(Clone, Copy)]
struct Pass {
    device: f64,
    /// The part of `device` that arithmetic alone would take.
    arithmetic: f64,
    overhead: f64,
    traffic: f64,
}

impl Pass {
    fn total(self) -> f64 {
        self.device + self.overhead + self.traffic
    }
}

pub(super) struct Service {
    pub running: f64,
    /// Output tokens per second.
    pub speed: f64,
    pub first_token: f64,
    pub per_token: f64,
    pub bottleneck: Bottleneck,
}

impl<'a> Replica<'a> {
    pub(super) fn new(
        job: &'a ServingJob,
        model: &'a Model,
        cluster: &'a Cluster,
        split: Split,
        constants: &'a Constants,
    ) -> Self {
        let rates = cluster.gpu.rates(constants);
        let engine = match job.engine {
            Engine::TensorRtLlm => constants.serving.compiled_matrix,
            _ => constants.serving.python_matrix,
        };
        let unpacked = rates.bf16 * constants.serving.unpacking_matrix;
        let native = |peak: f64, rate: f64| if peak > 0.0 { rate } else { unpacked };
        // Four-bit formats carry a scale for each block.
        let numbers = |format| {
            let (bytes, rate) = match format {
                WeightFormat::Bf16 => (2.0, rates.bf16),
                WeightFormat::Fp8 => (1.0, native(cluster.gpu.fp8.0, rates.fp8)),
                WeightFormat::Fp4 => (0.55, native(cluster.gpu.fp4.0, rates.fp4)),
                WeightFormat::Int4 => (0.52, unpacked),
            };
            Numbers {
                bytes,
                rate: rate * engine,
            }
        };
        let experts_only = job.weights == WeightFormat::Fp4 && model.four_bit_experts_only;
        Self {
            job,
            model,
            cluster,
            constants,
            split,
            shape: Shape::of(model),
            rates,
            dense: numbers(if experts_only {
                WeightFormat::Bf16
            } else {
                job.weights
            }),
            experts: numbers(job.weights),
            tensor_route: Route::new(cluster, constants, split.tensor, 1)
                .with_latency_share(constants.serving.fused_reduce_share),
            pipeline_route: Route::new(cluster, constants, split.pipeline, split.tensor),
        }
    }

    /// Bytes that one sequence of `context` tokens takes on one GPU of each stage, added up.
    fn cache_bytes(&self, context: f64) -> f64 {
        let bytes = if self.job.cache == CacheFormat::Fp8 {
            1.0
        } else {
            2.0
        };
        bytes * self.model.cache_values(self.split.tensor) * self.model.cached_positions(context)
            + self.model.recurrent_state_bytes().0 / count(self.split.tensor)
    }

    fn lengths(&self) -> (f64, f64) {
        (count(self.job.input_tokens), count(self.job.output_tokens))
    }

    pub(super) fn memory(&self, users: f64) -> ServingMemory {
        let (shape, (input, output)) = (&self.shape, self.lengths());
        // The fullest stage.
        let share = (shape.layers / count(self.split.pipeline)).ceil() / shape.layers;
        let layers = shape.dense * self.dense.bytes + shape.routed * self.experts.bytes;
        let ends = if self.split.pipeline > 1 {
            shape.head
        } else {
            shape.vocabulary
        };
        let cache_per_user = Bytes(share * self.cache_bytes(input + output));
        ServingMemory {
            weights: Bytes((share * layers + 2.0 * ends) / count(self.split.tensor)),
            cache: cache_per_user * users,
            cache_per_user,
            workspace: Bytes(assumed::SERVING_WORKSPACE_BYTES),
            usable: Bytes(positive(self.cluster.gpu.memory.0) * assumed::SERVING_MEMORY_SHARE),
        }
    }

    /// Requests at full length that the cache holds.
    pub(super) fn cache_slots(&self) -> f64 {
        let memory = self.memory(0.0);
        (memory.usable - memory.total()).0.max(0.0) / positive(memory.cache_per_user.0)
    }

    /// Prompt tokens in one step: the engines' defaults.
    fn chunk(&self) -> f64 {
        let gpu = &self.cluster.gpu;
        let small = gpu.family == Family::Ampere || gpu.memory < Bytes::GIB * 70.0;
        if small && self.job.engine == Engine::Vllm {
            2048.0
        } else {
            8192.0
        }
    }

    /// Requests that the cache holds as the engine fills it.
    fn admitted(&self) -> f64 {
        let (input, output) = self.lengths();
        // TensorRT-LLM reserves each request's full length; the others allocate as it grows.
        let length = input
            + if self.job.engine == Engine::TensorRtLlm {
                output
            } else {
                output / 2.0
            };
        let growth =
            positive(self.cache_bytes(input + output)) / positive(self.cache_bytes(length));
        (self.cache_slots() * growth).floor().max(1.0)
    }

    /// The largest batch: what the cache holds, the engine allows and prefill can feed.
    pub(super) fn most_running(&self) -> f64 {
        let (input, output) = self.lengths();
        let allowed = if self.job.engine == Engine::TensorRtLlm {
            2048.0
        } else {
            1024.0
        };
        let fed = match self.job.arrival {
            Arrival::Steady => 1.0 + count(self.split.pipeline) * self.chunk() * output / input,
            Arrival::Batch => f64::MAX,
        };
        self.admitted().min(allowed).min(fed)
    }

    /// One step that decodes for `sequences` and takes in `prompt` tokens.
    fn pass(&self, sequences: f64, prompt: f64) -> Pass {
        let Self {
            shape,
            rates,
            constants,
            ..
        } = self;
        let (tensor, (input, output)) = (count(self.split.tensor), self.lengths());
        let tokens = sequences + prompt;
        let read = rates.memory * constants.serving.weight_read_efficiency;
        let mut arithmetic = 0.0;
        let mut roofline = |operations: f64, reading: f64| {
            arithmetic += operations / tensor;
            together(operations, reading) / tensor
        };
        let mut device = roofline(
            2.0 * tokens * shape.dense / self.dense.rate,
            shape.dense * self.dense.bytes / read,
        ) + roofline(
            2.0 * sequences * shape.head / rates.bf16,
            2.0 * shape.head / read,
        );
        if shape.routed > 0.0 {
            let draws = 1.0 + (tokens - 1.0).max(0.0) * constants.serving.routing_spread;
            let touched = 1.0 - (1.0 - shape.routed_share).powf(draws);
            device += roofline(
                2.0 * tokens * shape.routed * shape.routed_share
                    / (self.experts.rate * constants.serving.expert_matrix),
                shape.routed * touched * self.experts.bytes
                    / (rates.memory * constants.serving.expert_read_efficiency),
            );
        }
        let context = input + output / 2.0;
        let attention_rate = rates.attention(constants.training.tuned_attention, input);
        device += roofline(
            prompt * shape.causal_operations(input) / attention_rate,
            0.0,
        );
        // Latent attention decodes in the compressed space, which is wider than a head.
        let per_position = match self.model.latent {
            Some(_) => 4.0 * shape.heads * shape.cache_width,
            None => shape.attention_operations,
        };
        device += roofline(
            sequences * per_position * self.model.cached_positions(context) / rates.bf16,
            sequences * tensor * self.cache_bytes(context)
                / (rates.memory * constants.serving.cache_read_efficiency),
        );
        let values = shape.stream_values() + shape.inner_values() / tensor;
        device += tokens * shape.layers * values * constants.serving.forward_activation_bytes
            / rates.streaming();

        let stream = 2.0 * tokens * shape.hidden;
        let handovers = count(self.split.pipeline) - 1.0;
        let traffic = 2.0 * shape.layers * self.tensor_route.time(Collective::AllReduce, stream)
            + handovers
                * self
                    .pipeline_route
                    .time(Collective::SendReceive, stream / tensor);
        Pass {
            device,
            arithmetic,
            overhead: self.overhead(sequences),
            traffic,
        }
    }

    fn overhead(&self, sequences: f64) -> f64 {
        let Self {
            shape, constants, ..
        } = self;
        let (layer, sequence) = match self.job.engine {
            Engine::TensorRtLlm => (
                constants.serving.compiled_layer_us,
                constants.serving.compiled_sequence_us,
            ),
            _ if self.job.arrival == Arrival::Batch => (
                constants.serving.python_layer_us,
                constants.serving.python_batch_sequence_us,
            ),
            _ => (
                constants.serving.python_layer_us,
                constants.serving.python_sequence_us,
            ),
        };
        let latent = self
            .model
            .latent
            .map_or(0.0, |_| constants.serving.latent_layer_us);
        let mut plain = shape.layers * layer;
        let mut special =
            shape.layers * latent + shape.expert_layers * constants.serving.routing_layer_us;
        if matches!(self.cluster.gpu.family, Family::Amd | Family::Gaudi) {
            plain *= constants.serving.other_layer_factor;
            special *= constants.serving.other_routing_factor;
        }
        (plain + special + sequences * sequence) * 1e-6
    }

    /// What `users` clients get, each sending a request as soon as its last one ends.
    pub(super) fn serve(&self, users: f64) -> Service {
        let (input, output) = self.lengths();
        let most = self.most_running();
        let running = match self.job.arrival {
            Arrival::Steady => users.min(most),
            Arrival::Batch => users / (users / most).ceil(),
        };
        // Each stage of a pipeline works on its own part of the batch.
        let lanes = count(self.split.pipeline).min(running);
        let batch = running / lanes;
        let decode = self.pass(batch, 0.0);
        let chunks = (input / self.chunk()).ceil();
        let alone = chunks * self.pass(0.0, input / chunks).total();
        // Seconds of prefill and of decoding in which one lane's requests are all answered.
        let (prefill, decoding, first_token) = match self.job.arrival {
            Arrival::Steady => {
                // Prompts ride on decoding steps, several to a step when they come thick.
                let prompt = (input / chunks)
                    .max(batch * input / output)
                    .min(self.chunk());
                let extra = self.pass(batch, prompt).total() - decode.total();
                let (prefill, decoding) = (extra * batch * input / prompt, output * decode.total());
                // The queue for prefill is M/D/1, and can hold no more than the other requests.
                let queue = (prefill / decoding / 2.0).min((batch - 1.0) / 2.0);
                let ahead = queue.max(self.constants.serving.prompts_ahead * batch.log2());
                let first_token =
                    alone + ahead * prefill / batch + decode.total() * (batch - 1.0).min(1.0);
                (prefill, decoding, first_token)
            }
            Arrival::Batch => {
                let steps = (batch * input / self.chunk()).ceil();
                let prefill = steps * self.pass(0.0, batch * input / steps).total();
                (
                    prefill,
                    (output - 1.0) * decode.total(),
                    (prefill + alone) / 2.0,
                )
            }
        };
        let request = self.constants.serving.request_ms * 1e-3;
        let cycle = prefill + decoding + request;
        let (queued, interruptions) = match self.job.arrival {
            Arrival::Steady => (users / running - 1.0, prefill * (batch - 1.0) / batch),
            Arrival::Batch => (
                (users / running - 1.0) / 2.0,
                (prefill - alone).max(0.0) / 2.0,
            ),
        };
        let speed_up = Anchor::speed_up(self.job.anchor);
        let bottleneck = if users > self.admitted() && decoding > prefill {
            Bottleneck::MemoryCapacity
        } else {
            let arithmetic_bound = decode.arithmetic > 0.6 * decode.device;
            let device = if arithmetic_bound {
                Bottleneck::Compute
            } else {
                Bottleneck::MemoryBandwidth
            };
            let filling = self.pass(0.0, input / chunks);
            let prefill_traffic = prefill * filling.traffic / filling.total();
            let others = [
                (Bottleneck::Prefill, prefill - prefill_traffic),
                (
                    Bottleneck::TensorTraffic,
                    output * decode.traffic + prefill_traffic,
                ),
                (Bottleneck::HostOverhead, output * decode.overhead),
            ];
            largest((device, output * decode.device), &others)
        };
        Service {
            running,
            speed: running * output / cycle * speed_up,
            first_token: (request + first_token + queued * cycle) / speed_up,
            per_token: (decode.total() + interruptions / output) / speed_up,
            bottleneck,
        }
    }
}
