//! A whole deployment under the service's load.

use super::deployment::{Deployment, Pool};
use super::flow::Flow;
use super::pools::Pools;
use super::service::Load;
use super::step::Worker;
use crate::cut::Cut;
use crate::maths::{count, crossing, positive};
use crate::outcome::Anchor;

#[derive(Clone, Copy)]
pub(super) enum Plant<'a> {
    Shared(&'a Worker<'a>, u32),
    Separate(Pools<'a>),
}

/// A flow, and whether it is all that was asked for.
#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub flow: Flow,
    pub keeps_up: bool,
}

impl Answer {
    /// No request waits for a place.
    pub(super) fn carries(&self) -> bool {
        self.keeps_up && self.flow.running >= self.flow.users
    }
}

impl<'a> Plant<'a> {
    pub(super) fn decoder(self) -> &'a Worker<'a> {
        match self {
            Self::Shared(worker, _) => worker,
            Self::Separate(pools) => pools.pair.decode,
        }
    }

    /// The group that reads prompts, which may be the same.
    pub(super) fn reader(self) -> &'a Worker<'a> {
        match self {
            Self::Shared(worker, _) => worker,
            Self::Separate(pools) => pools.pair.prefill,
        }
    }

    pub(super) fn deployment(self) -> Deployment {
        let pool = |worker: &Worker, groups| Pool {
            group: worker.group,
            groups,
        };
        let (decoders, prefill) = match self {
            Self::Shared(_, replicas) => (replicas, None),
            Self::Separate(pools) => (pools.decoders, Some(pool(self.reader(), pools.readers))),
        };
        Deployment {
            decode: pool(self.decoder(), decoders),
            prefill,
            speculative: self.decoder().setting.speculative,
        }
    }

    /// What must carry the load: all of it, or what a failed server leaves. Nothing is deployed anew, and that
    /// server may hold groups of both pools.
    pub(super) fn dependable(self) -> Option<Self> {
        Some(match self {
            Self::Shared(worker, replicas) => Self::Shared(worker, worker.surviving(replicas)?),
            Self::Separate(pools) => Self::Separate(Pools {
                decoders: self.decoder().surviving(pools.decoders)?,
                readers: self.reader().surviving(pools.readers)?,
                ..pools
            }),
        })
    }

    pub(super) fn cut(self) -> Option<Cut> {
        self.decoder().cut.or(self.reader().cut)
    }

    /// It loads, and there is room for one request.
    pub(super) fn fits(self) -> bool {
        !self.decoder().setting.has_foreign_engine()
            && self.decoder().fits()
            && self.reader().fits()
            && !self.cut().is_some_and(|cut| cut.fatal)
    }

    /// Seconds to receive a request and, between pools, to hand it on.
    pub(super) fn reception(self) -> f64 {
        match self {
            Self::Shared(worker, _) => worker.setting.constants.request_ms * 1e-3,
            Self::Separate(pools) => pools.pair.unhindered - pools.pair.prefill.alone(),
        }
    }

    pub(super) fn speed_up(self) -> f64 {
        Anchor::speed_up(self.decoder().setting.service.anchor)
    }

    pub(super) fn serve(self, users: f64) -> Flow {
        let flow = match self {
            Self::Shared(worker, replicas) => worker.serve(replicas, users),
            Self::Separate(pools) => pools.serve(users),
        };
        flow.faster(self.speed_up())
    }

    /// With as many users as it takes without a queue.
    pub(super) fn saturated(self) -> Flow {
        match self {
            Self::Shared(worker, replicas) => self.serve(worker.most_running() * count(replicas)),
            Self::Separate(pools) => pools.at_rate(pools.most_rate()).faster(self.speed_up()),
        }
    }

    /// With as many users as it takes within the targets. `None` if a single one is too many.
    pub(super) fn within_targets(self) -> Option<Flow> {
        /// Keeps the answer on the right side of a target, whatever the rounding.
        const MARGIN: f64 = 1e-6;
        let (service, full) = (self.decoder().setting.service, self.saturated());
        let late = |users: f64| self.serve(users).lateness(service) - 1.0 + MARGIN;
        let flow = match crossing(1.0, full.users.max(1.0), late) {
            Some(users) => self.serve(users),
            None => full,
        };
        (flow.lateness(service) <= 1.0).then_some(flow)
    }

    /// `None` if it cannot keep up with so many output tokens a second.
    fn delivering(self, demand: f64) -> Option<Flow> {
        match self {
            Self::Shared(worker, replicas) => {
                // Below one user for each replica, some stand idle and the others work as they would alone.
                let all = count(replicas);
                let surplus = |users: f64| users - demand * users / self.serve(users).speed;
                let users = crossing(all, worker.most_running() * all, surplus)?;
                let flow = self.serve(users);
                Some(if users > all {
                    flow
                } else {
                    self.serve(all * demand / flow.speed)
                })
            }
            Self::Separate(pools) => {
                let rate = demand / pools.pair.decode.setting.output / self.speed_up();
                (rate <= pools.most_rate()).then(|| pools.at_rate(rate).faster(self.speed_up()))
            }
        }
    }

    /// Full load on a service that has a load of its own asks for the most that it takes within its targets.
    pub(super) fn answer(self, load: Load) -> Answer {
        let setting = self.decoder().setting;
        let flow = match load {
            Load::Users(users) => Some(self.serve(count(users))),
            Load::RequestsPerSecond(rate) => self.delivering(positive(rate) * setting.output),
            Load::Saturated
                if setting.service.load != load || setting.service.arrives_at_random() =>
            {
                Some((self.within_targets()).unwrap_or_else(|| self.serve(1.0)))
            }
            Load::Saturated => Some(self.saturated()),
        };
        Answer {
            flow: flow.unwrap_or_else(|| self.saturated()),
            keeps_up: flow.is_some(),
        }
    }
}
