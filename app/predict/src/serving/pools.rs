//! One pool that reads prompts and hands their cache to another, which writes the answers.

use super::flow::{FirstToken, Flow};
use super::setting::Setting;
use super::step::{Decoding, Worker};
use crate::collective::{Collective, Route};
use crate::maths::{count, crossing, largest};
use crate::outcome::Bottleneck;

/// A prefill pool that is busier than this has a queue that no longer drains.
const FULL: f64 = 0.95;

/// A kind of group for each pool.
pub(super) struct Pair<'a> {
    pub decode: &'a Worker<'a>,
    pub prefill: &'a Worker<'a>,
    /// Seconds of one prefill group that a prompt takes while others wait.
    each: f64,
    /// Seconds to a first token when nothing else is in the way.
    pub unhindered: f64,
}

impl<'a> Pair<'a> {
    pub(super) fn new(decode: &'a Worker<'a>, prefill: &'a Worker<'a>) -> Self {
        let setting = decode.setting;
        let Setting {
            cluster, constants, ..
        } = *setting;
        let stride = if cluster.gpus > cluster.island() {
            cluster.island()
        } else {
            1
        };
        let cache = setting.cache_bytes(decode.group, setting.input);
        let sending =
            Route::new(cluster, setting.all, 2, stride).time(Collective::SendReceive, cache);
        let all_sent = sending * count(decode.group.tensor()) / count(prefill.group.gpus());
        let waiting = (prefill.chunk() / setting.fresh)
            .max(1.0)
            .min(prefill.admitted);
        Self {
            decode,
            prefill,
            each: (prefill.reading_all(waiting) / waiting).max(all_sent),
            unhindered: prefill.alone()
                + sending
                + (constants.request_ms + constants.handover_ms) * 1e-3,
        }
    }
}

/// So many groups of each kind.
#[derive(Clone, Copy)]
pub(super) struct Pools<'a> {
    pub pair: &'a Pair<'a>,
    pub decoders: u32,
    pub readers: u32,
}

impl Pools<'_> {
    /// Requests a second that the prefill pool can read.
    fn reading_rate(self) -> f64 {
        count(self.readers) / self.pair.each
    }

    /// The step of a decoding group that holds `held` requests.
    fn step(self, held: f64) -> Decoding {
        let decode = self.pair.decode;
        decode.decode((held / decode.busy_stages()).max(1.0))
    }

    fn writing(self, held: f64) -> f64 {
        self.pair.decode.setting.output * self.step(held).per_token()
    }

    /// The mean wait of an M/D/1 queue, whose unit of work is a step that reads a prompt.
    fn wait(self, busy: f64) -> f64 {
        self.pair.prefill.alone().max(self.pair.each) * busy / (2.0 * (1.0 - busy))
    }

    /// Seconds to read the prompts of all the others, for one of so many users who start together.
    fn opening(self, users: f64) -> f64 {
        (users / count(self.readers) - 1.0).max(0.0) * self.pair.each
    }

    /// The requests of `users` that each decoding group holds, where `rate` gives the requests a second for a time of writing.
    /// That is Little's law, solved for a batch whose own size sets that time. `None` if the groups cannot hold it.
    fn held(self, users: f64, rate: impl Fn(f64) -> f64) -> Option<f64> {
        let excess = |held: f64| {
            let writing = self.writing(held);
            held - rate(writing) * writing / count(self.decoders)
        };
        let most = (users / count(self.decoders)).clamp(1.0, self.pair.decode.largest_batch());
        crossing(1.0, most, excess)
    }

    /// What `users` get, each sending a request as soon as the last one ends.
    pub(super) fn serve(self, users: f64) -> Flow {
        let reading_rate = self.reading_rate();
        let unhindered = self.pair.unhindered + self.pair.decode.opening_wait(self.opening(users));
        // users = rate × (unhindered + wait + writing) is a quadratic in the prefill pool's load.
        let rate = |writing: f64| {
            let (cycle, backlog) = (unhindered + writing, users / reading_rate);
            let root = ((cycle - backlog).powi(2) + 4.0 * self.wait(0.5) * backlog).sqrt();
            2.0 * users / (cycle + backlog + root)
        };
        let Some(held) = self.held(users, rate) else {
            let held = self.pair.decode.largest_batch();
            return self.flow(self.writing_rate(), held, Some(users), true);
        };
        self.flow(rate(self.writing(held)), held, Some(users), false)
    }

    fn writing_rate(self) -> f64 {
        let most = self.pair.decode.largest_batch();
        count(self.decoders) * most / self.writing(most)
    }

    /// The most requests a second that both pools keep up with.
    pub(super) fn most_rate(self) -> f64 {
        self.writing_rate().min(FULL * self.reading_rate())
    }

    /// For a rate of at most [`Self::most_rate`].
    pub(super) fn at_rate(self, rate: f64) -> Flow {
        let held = self.held(f64::MAX, |_| rate);
        let held = held.unwrap_or(self.pair.decode.largest_batch());
        self.flow(rate, held, None, false)
    }

    fn flow(self, rate: f64, held: f64, users: Option<f64>, decoders_full: bool) -> Flow {
        let Pair {
            decode, unhindered, ..
        } = *self.pair;
        let step = self.step(held);
        let writing = decode.setting.output * step.per_token();
        let busy = rate / self.reading_rate();
        let behind_prompts = self.wait(busy.min(FULL));
        let passing = rate * (unhindered + behind_prompts + writing);
        let all = users.unwrap_or(passing);
        let queueing = users.is_some() && (decoders_full || busy > FULL);
        let running = if queueing { passing.min(all) } else { all };
        let bottleneck = if busy >= FULL * (1.0 - 1e-9) {
            Bottleneck::Prefill
        } else if decoders_full {
            Bottleneck::MemoryCapacity
        } else {
            let others = [
                (decode.traffic_limit(), step.pass.traffic),
                (Bottleneck::HostOverhead, step.pass.overhead),
            ];
            largest((step.pass.device_limit(), step.pass.device), &others)
        };
        let unplaced = if decoders_full { all - running } else { 0.0 };
        Flow {
            users: all,
            running,
            held: held + unplaced / count(self.decoders),
            speed: rate * decode.setting.output,
            first_token: decode.first_token(FirstToken {
                unhindered,
                behind_prompts,
                for_a_place: (all - running) / rate,
                opening: self.opening(running),
            }),
            writing: step.per_token(),
            step: step.pass,
            per_token: decode.per_token(held, step.per_token(), 0.0),
            bottleneck,
        }
    }
}
