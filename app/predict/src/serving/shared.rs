//! Replicas that each read prompts and write answers.

use super::flow::{FirstToken, Flow};
use super::service::Arrival;
use super::setting::Setting;
use super::step::{Decoding, Worker};
use crate::maths::{count, largest};
use crate::outcome::Bottleneck;

/// Seconds in which the requests of one batch are all answered.
struct Cycle {
    prefill: f64,
    decoding: f64,
    /// The part of `prefill` that falls in a request's own answer.
    interruptions: f64,
    first_token: FirstToken,
}

impl Worker<'_> {
    /// The largest batch that the cache holds, the engine allows and prefill can feed.
    pub(super) fn most_running(&self) -> f64 {
        let Setting { fresh, output, .. } = self.setting;
        let fed = match self.setting.service.arrival {
            Arrival::Batch => f64::MAX,
            _ => 1.0 + self.busy_stages() * self.chunk() * output / fresh,
        };
        self.largest_batch().min(fed)
    }

    /// What `users` get from so many replicas, each user sending a request as soon as the last one ends.
    pub(super) fn serve(&self, replicas: u32, users: f64) -> Flow {
        let Setting {
            service,
            constants,
            output,
            ..
        } = *self.setting;
        let (held, most) = ((users / count(replicas)).max(1.0), self.most_running());
        let at_once = service.arrival == Arrival::Batch;
        let running = if at_once {
            held / (held / most).ceil()
        } else {
            held.min(most)
        };
        let batch = (running / self.busy_stages()).max(1.0);
        let decode = self.decode(batch);
        let mut cycle = if at_once {
            self.in_waves(batch, decode)
        } else {
            self.interleaved(batch, decode)
        };
        let request = constants.request_ms * 1e-3;
        let seconds = cycle.prefill + cycle.decoding + request;
        let waves_ahead = (held / running - 1.0) * if at_once { 0.5 } else { 1.0 };
        cycle.first_token.unhindered += request;
        cycle.first_token.for_a_place = waves_ahead * seconds;
        let mut first_token = self.first_token(cycle.first_token);
        if at_once {
            // The last request waits twice as long as the average one.
            first_token.p99 += cycle.first_token.for_a_place + cycle.first_token.behind_prompts;
        }

        let bottleneck = if held > self.admitted && cycle.decoding > cycle.prefill {
            Bottleneck::MemoryCapacity
        } else {
            let steps = output / decode.gained;
            let prefill_traffic = cycle.prefill * self.filling.traffic / self.filling.total();
            let others = [
                (Bottleneck::Prefill, cycle.prefill - prefill_traffic),
                (
                    self.traffic_limit(),
                    steps * decode.pass.traffic + prefill_traffic,
                ),
                (Bottleneck::HostOverhead, steps * decode.pass.overhead),
            ];
            largest(
                (decode.pass.device_limit(), steps * decode.pass.device),
                &others,
            )
        };
        let interrupted = cycle.interruptions / output;
        let running_share = running / held;
        Flow {
            users,
            running: users * running_share,
            held,
            speed: users * running_share * output / seconds,
            first_token,
            writing: decode.per_token(),
            step: decode.pass,
            per_token: self.per_token(batch, decode.per_token() + interrupted, interrupted),
            bottleneck,
        }
    }

    /// Prompts ride on decoding steps, several to a step when they come thick.
    fn interleaved(&self, batch: f64, decode: Decoding) -> Cycle {
        let Setting {
            service,
            constants,
            fresh,
            output,
            ..
        } = *self.setting;
        // Users who started together keep finishing together. Independent ones do not.
        let bunched = if service.arrives_at_random() {
            1.0
        } else {
            1.0 + constants.bunching * (batch - 1.0)
        };
        let prompt = (bunched * fresh / self.setting.chunks())
            .max(batch * decode.gained * fresh / output)
            .min(self.chunk());
        let step = decode.pass.total();
        let extra = self.pass(batch, decode.drafted, prompt).total() - step;
        let (each, decoding) = (extra * fresh / prompt, output * decode.per_token());
        // The queue for prefill is M/D/1, and can hold no more than the other requests.
        let queue = (each * batch / decoding / 2.0).min((batch - 1.0) / 2.0);
        Cycle {
            prefill: each * batch,
            decoding,
            interruptions: each * (batch - 1.0),
            first_token: FirstToken {
                unhindered: self.alone() + step * (batch - 1.0).min(1.0),
                behind_prompts: queue * each,
                for_a_place: 0.0,
                opening: self.reading_all(batch - 1.0),
            },
        }
    }

    /// All prompts are read first, and then all answers are written.
    fn in_waves(&self, batch: f64, decode: Decoding) -> Cycle {
        let prefill = self.reading_all(batch);
        let others = (prefill - self.alone()).max(0.0) / 2.0;
        Cycle {
            prefill,
            decoding: (self.setting.output - 1.0) * decode.per_token(),
            interruptions: others,
            first_token: FirstToken {
                unhindered: self.alone(),
                behind_prompts: others,
                for_a_place: 0.0,
                opening: 0.0,
            },
        }
    }

    /// Seconds to read so many prompts that are all waiting.
    pub(super) fn reading_all(&self, prompts: f64) -> f64 {
        let tokens = prompts * self.setting.fresh;
        if tokens <= 0.0 {
            return 0.0;
        }
        let steps = (tokens / self.chunk()).max(1.0);
        steps * self.pass(0.0, 0.0, tokens / steps).total()
    }
}
