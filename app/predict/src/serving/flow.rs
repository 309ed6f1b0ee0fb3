//! What a deployment gives its users at one load.

use super::service::{Service, Statistic};
use super::step::{Pass, Worker};
use crate::constants::serving::measured;
use crate::maths::positive;
use crate::outcome::Bottleneck;
use rackwright_catalog::units::Seconds;

/// The p99 of an exponential wait over its mean, and of a normal figure in deviations above its mean.
const EXPONENTIAL_P99: f64 = 4.605;
const NORMAL_P99: f64 = 2.326;

#[derive(Clone, Copy)]
pub(super) struct Flow {
    /// Requests in progress, and those of them that do not wait for a place.
    pub users: f64,
    pub running: f64,
    /// Requests that one decoding group is asked to hold.
    pub held: f64,
    /// Output tokens per second.
    pub speed: f64,
    pub first_token: Latency,
    pub per_token: Latency,
    /// Seconds for a token while no prompt is in the way, and the step that they come from.
    pub writing: f64,
    pub step: Pass,
    pub bottleneck: Bottleneck,
}

/// In seconds.
#[derive(Clone, Copy)]
pub(super) struct Latency {
    pub mean: f64,
    pub p99: f64,
}

/// The parts of the time to a first token, in seconds.
#[derive(Clone, Copy)]
pub(super) struct FirstToken {
    /// What a request takes when no other is in its way.
    pub unhindered: f64,
    /// The mean wait behind other prompts, and for a place in the batch.
    pub behind_prompts: f64,
    pub for_a_place: f64,
    /// To read the prompts of all users, when they start together.
    pub opening: f64,
}

impl Latency {
    fn over(self, statistic: Statistic, target: Option<Seconds>) -> f64 {
        target.map_or(0.0, |target| {
            statistic.of(self.mean, self.p99) / positive(target.0)
        })
    }
}

impl Flow {
    /// The worse of the two latencies, each over its target.
    pub(super) fn lateness(&self, service: &Service) -> f64 {
        let per_token =
            (self.per_token).over(service.per_token_statistic, service.per_token_target);
        per_token.max(self.first_token_lateness(service))
    }

    pub(super) fn first_token_lateness(&self, service: &Service) -> f64 {
        (self.first_token).over(service.first_token_statistic, service.first_token_target)
    }

    /// The same users on hardware that is `factor` times as fast.
    pub(super) fn faster(self, factor: f64) -> Self {
        let shorter = |latency: Latency| Latency {
            mean: latency.mean / factor,
            p99: latency.p99 / factor,
        };
        Self {
            speed: self.speed * factor,
            first_token: shorter(self.first_token),
            per_token: shorter(self.per_token),
            writing: self.writing / factor,
            ..self
        }
    }
}

impl Worker<'_> {
    pub(super) fn first_token(&self, parts: FirstToken) -> Latency {
        let (service, constants) = (self.setting.service, self.setting.constants);
        let unlucky = parts.unhindered * constants.first_token_tail + parts.for_a_place;
        if service.arrives_at_random() {
            return Latency {
                mean: parts.unhindered + parts.behind_prompts + parts.for_a_place,
                p99: unlucky + parts.behind_prompts * EXPONENTIAL_P99,
            };
        }
        // The slowest requests are the last of the opening wave.
        let wave = parts.opening * measured::OPENING_TAIL;
        Latency {
            mean: parts.unhindered
                + (parts.behind_prompts + parts.for_a_place).max(self.opening_wait(parts.opening)),
            p99: unlucky + wave + parts.behind_prompts,
        }
    }

    /// What the opening wave adds to the mean time to a first token.
    pub(super) fn opening_wait(&self, opening: f64) -> f64 {
        if self.setting.service.arrives_at_random() {
            return 0.0;
        }
        opening * self.setting.constants.opening_share
    }

    /// For a batch whose tokens take `mean` seconds each, of which `interrupted` go to other requests' prompts.
    pub(super) fn per_token(&self, batch: f64, mean: f64, interrupted: f64) -> Latency {
        let service = self.setting.service;
        let crowding = if service.arrives_at_random() {
            // The batch is a Poisson count, and only what it adds to a lone request's time varies with it.
            let added = (1.0 - self.decode(1.0).per_token() / mean).max(0.0);
            NORMAL_P99 * added / batch.sqrt()
        } else {
            measured::INTERRUPTION_TAIL * interrupted / mean
        };
        let drafting = measured::DRAFT_TAIL * f64::from(u8::from(self.setting.speculative));
        Latency {
            mean,
            p99: mean * (1.0 + measured::PER_TOKEN_TAIL + crowding + drafting),
        }
    }
}
