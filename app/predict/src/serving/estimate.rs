//! The figures of one deployment, with their ranges and caveats.

use super::deployment::Deployment;
use super::memory::ServingMemory;
use super::plant::{Answer, Plant};
use super::service::{Load, Tuning};
use super::setting::Setting;
use super::software::{CacheNumbers, Engine, WeightNumbers};
use crate::constants::{assumed, desk, serving};
use crate::cut::Cut;
use crate::maths::count;
use crate::outcome::{Band, Bottleneck, Caveat, Caveats};
use rackwright_catalog::units::Seconds;

/// One replica takes `tensor × pipeline` GPUs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Split {
    pub tensor: u32,
    pub pipeline: u32,
}

impl Split {
    pub fn gpus(self) -> u32 {
        self.tensor.max(1).saturating_mul(self.pipeline.max(1))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ServingEstimate {
    /// The shape and the number of the groups that write answers.
    pub split: Split,
    pub replicas: u32,
    #[doc(hidden)]
    pub deployment: Deployment,
    /// The software that the search was free to use, or that the pins call for.
    #[doc(hidden)]
    pub tuning: Tuning,
    /// Only a pinned split has one.
    #[doc(hidden)]
    pub cut: Option<Cut>,
    /// Requests in progress in the whole cluster, and those of them that are not queued.
    pub users: f64,
    pub running: f64,
    /// Requests at full length that the whole cluster's cache holds.
    pub cache_slots: f64,
    /// Tokens that one replica's cache holds.
    pub cache_tokens: f64,
    /// At a rate of requests it is the demand, and its range reaches down only if the servers might not keep up.
    pub output_tokens_per_second: Band,
    pub requests_per_second: f64,
    /// Means. The first token includes any wait in the queue.
    pub first_token: Band<Seconds>,
    pub per_token: Band<Seconds>,
    /// What 99 requests in 100 stay within.
    pub first_token_p99: Band<Seconds>,
    pub per_token_p99: Band<Seconds>,
    /// Tokens per second of one prompt that is read alone, and of one answer while no prompt is in the way.
    #[doc(hidden)]
    pub reading_speed: f64,
    #[doc(hidden)]
    pub writing_speed: Band,
    /// The parts of the mean time per token: the GPUs' own work, the gaps between kernels, and the links.
    /// The rest of it goes to other requests' prompts.
    #[doc(hidden)]
    pub token_parts: [Seconds; 3],
    /// The parts of the mean time to a first token: reading the prompt, and receiving and routing the request.
    /// The rest of it is spent waiting.
    #[doc(hidden)]
    pub first_token_parts: [Seconds; 2],
    pub memory: ServingMemory,
    /// The split loads, and the weights and one request fit.
    pub fits: bool,
    /// Every user's cache fits at full length, so nobody waits for memory.
    pub holds_all_users: bool,
    /// It fits, keeps up with the load and meets both targets, with every server up.
    pub meets_targets: bool,
    /// It also keeps nobody waiting for a place, and does both with a server down if that is asked.
    #[doc(hidden)]
    pub holds: bool,
    #[doc(hidden)]
    pub engine: Engine,
    /// The engine does not run on this maker's GPUs.
    #[doc(hidden)]
    pub foreign_engine: bool,
    pub bottleneck: Bottleneck,
    pub caveats: Caveats,
}

impl ServingEstimate {
    /// Whether it answers requests as fast as they come, and no user waits for a place.
    pub fn carries(&self, load: Load) -> bool {
        const ROUNDING: f64 = 1e-9;
        match load {
            Load::Users(_) => self.running >= self.users,
            Load::RequestsPerSecond(rate) => self.requests_per_second >= rate * (1.0 - ROUNDING),
            Load::Saturated => true,
        }
    }

    /// Whether requests come faster than it answers them. Their queue only grows, so a first token has no time.
    #[doc(hidden)]
    pub fn is_swamped(&self, load: Load) -> bool {
        matches!(load, Load::RequestsPerSecond(_)) && !self.carries(load)
    }
}

impl Plant<'_> {
    /// The GPU that decides whether it fits, with the cache of the requests that its group is asked to hold.
    pub(super) fn memory(self, held: f64) -> ServingMemory {
        let (worker, held) = if self.reader().fits() || !self.decoder().fits() {
            (self.decoder(), held)
        } else {
            (self.reader(), 1.0)
        };
        let mut memory = worker.memory;
        memory.cache = memory.cache_per_user * (held / count(worker.group.ranks())).ceil();
        memory
    }

    pub(super) fn meets_targets(self, answer: &Answer) -> bool {
        let service = self.decoder().setting.service;
        self.fits() && answer.keeps_up && answer.flow.lateness(service) <= 1.0
    }

    /// It meets the targets, and no request waits for a place.
    pub(super) fn serves(self, answer: &Answer) -> bool {
        self.meets_targets(answer) && answer.carries()
    }

    /// Whether it does all that is asked, given its `answer` with every server up.
    pub(super) fn holds(self, answer: &Answer, load: Load) -> bool {
        self.serves(answer)
            && (!self.decoder().setting.service.spare
                || (self.dependable()).is_some_and(|left| left.serves(&left.answer(load))))
    }

    pub(super) fn estimate(self, load: Load) -> ServingEstimate {
        let (worker, deployment) = (self.decoder(), self.deployment());
        let Setting {
            service,
            constants,
            all,
            input,
            output,
            ..
        } = *worker.setting;
        let answer = self.answer(load);
        let (flow, fits, caveats) = (answer.flow, self.fits(), self.caveats());
        let range = |calibrated| caveats.range(calibrated, service.anchor);
        // Immature kernels are sometimes far slower than the hardware allows, but never faster.
        let slowest = |calibrated| match service.anchor {
            None if self.has_immature_kernels() => {
                range(calibrated).max(assumed::UNCALIBRATED_RANGE)
            }
            _ => range(calibrated),
        };
        let time = |seconds: f64, calibrated| Band {
            high: Seconds(seconds * slowest(calibrated)),
            ..Band::around(Seconds(seconds), range(calibrated))
        };
        let elaborate =
            deployment.prefill.is_some() || worker.group.data_attention || deployment.speculative;
        let (speed_range, per_token_range) = match () {
            () if service.engine.is_desk_side() => (all.desk.decode_range, all.desk.decode_range),
            () if elaborate => (constants.tuned_range, constants.per_token_range),
            () => (constants.serving_range, constants.per_token_range),
        };
        let rate = |value: f64, calibrated| Band {
            low: value / slowest(calibrated),
            ..Band::around(value, range(calibrated))
        };
        let speed = match load {
            Load::RequestsPerSecond(rate) => {
                let (demand, most) = (rate * output, self.saturated().speed);
                let value = if answer.keeps_up {
                    demand.max(0.0)
                } else {
                    most
                };
                Band {
                    low: value.min(most / slowest(speed_range)),
                    value,
                    high: demand.min(most * range(speed_range)).max(value),
                }
            }
            _ => rate(flow.speed, speed_range),
        };
        let (memory, ranks) = (self.memory(flow.held), count(worker.group.ranks()));
        let step = flow.step;
        let reading = self.reader().alone() / self.speed_up();
        ServingEstimate {
            split: Split {
                tensor: worker.group.width,
                pipeline: worker.group.pipeline,
            },
            replicas: deployment.decode.groups,
            deployment,
            tuning: if elaborate || worker.group.expert > 1 {
                Tuning::Tuned
            } else {
                worker.setting.tuning
            },
            cut: self.cut(),
            users: flow.users,
            running: flow.running,
            cache_slots: worker.memory.slots().floor() * ranks * count(deployment.decode.groups),
            cache_tokens: (worker.memory.slots() * (input + output)).floor() * ranks,
            output_tokens_per_second: speed,
            requests_per_second: speed.value / output,
            first_token: time(flow.first_token.mean, constants.first_token_range),
            per_token: time(flow.per_token.mean, per_token_range),
            first_token_p99: time(flow.first_token.p99, constants.first_token_p99_range),
            per_token_p99: time(flow.per_token.p99, constants.per_token_p99_range),
            reading_speed: input / reading,
            writing_speed: rate(flow.writing.recip(), per_token_range),
            token_parts: [step.device, step.overhead, step.traffic]
                .map(|part| Seconds(flow.writing * part / step.total())),
            first_token_parts: [reading, self.reception() / self.speed_up()].map(Seconds),
            memory,
            fits,
            holds_all_users: memory.total() <= memory.usable,
            meets_targets: self.meets_targets(&answer),
            holds: self.holds(&answer, load),
            engine: service.engine,
            foreign_engine: worker.setting.has_foreign_engine(),
            bottleneck: if fits {
                flow.bottleneck
            } else {
                Bottleneck::MemoryCapacity
            },
            caveats,
        }
    }

    /// Experts in four bits, on a path that engines were slow to tune: AWQ or GPTQ, or FP4 before Ada and Hopper.
    fn has_immature_kernels(self) -> bool {
        let setting = self.decoder().setting;
        setting.shape.routed > 0.0
            && !setting.service.engine.is_desk_side()
            && match setting.service.weights {
                WeightNumbers::Int4 => true,
                WeightNumbers::Fp4 => setting.cluster.gpu.fp8.0 <= 0.0,
                _ => false,
            }
    }

    fn caveats(self) -> Caveats {
        let setting = self.decoder().setting;
        let Setting {
            service,
            model,
            cluster,
            ..
        } = *setting;
        let desk_side = service.engine.is_desk_side();
        let unsupported = match service.weights {
            _ if desk_side => false,
            WeightNumbers::Fp8 => setting.experts.unpacked,
            WeightNumbers::Fp4 => setting.experts.unpacked && !model.four_bit_experts_only,
            _ => false,
        };
        let foreign = if desk_side {
            let (group, separate) = (self.decoder().group, matches!(self, Self::Separate(_)));
            group.width > 1 || separate || setting.speculative
        } else {
            WeightNumbers::GGUF.contains(&service.weights)
        };
        let unmeasured = matches!(service.engine, Engine::Other | Engine::Ollama)
            || service.cache == CacheNumbers::Fp4
            || setting.fresh < setting.input
            || foreign
            || self.has_immature_kernels();
        let coverage = if desk_side {
            &desk::COVERAGE
        } else {
            &serving::COVERAGE
        };
        // A prefill group sends to a decoding group, so they count as one coupled set.
        let coupled = match self {
            Self::Shared(worker, _) => worker.group.gpus(),
            Self::Separate(_) => {
                (self.decoder().group.gpus()).saturating_add(self.reader().group.gpus())
            }
        };
        (cluster.caveats(coverage, coupled))
            .with(Caveat::UnmeasuredSoftware, unmeasured)
            .with(Caveat::UnmeasuredArchitecture, model.recurrent.is_some())
            .with(Caveat::PrecisionUnsupported, unsupported)
            .with(
                Caveat::BeyondModelContext,
                model.exceeds_context(setting.input + setting.output),
            )
    }
}
