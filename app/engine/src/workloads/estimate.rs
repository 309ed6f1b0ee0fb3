//! What can be asked of any estimate, whatever its kind.

use super::Estimate;
use crate::explain::Message;
use crate::project::Work;
use crate::workloads::Goal;
use rackwright_catalog::units::Seconds;
use rackwright_predict::{Band, Bottleneck, Caveats, Cluster, Cut, Refusal, ServingEstimate};

impl Estimate {
    pub(crate) fn of(work: &Work, cluster: &Cluster, servers: u32) -> Result<Self, Refusal> {
        let found = (work.job.as_kind()).estimate(work.model.as_ref(), cluster, servers);
        found.map(|found| found.part_time(cluster))
    }

    /// For the share of the time that the work has these GPUs.
    fn part_time(mut self, cluster: &Cluster) -> Self {
        self.outcome_mut().stretch(cluster.gpu.time_share().0);
        self
    }

    /// The same work over other links.
    pub(crate) fn rewired(
        &self,
        work: &Work,
        cluster: &Cluster,
        servers: u32,
    ) -> Result<Self, Refusal> {
        let found = (work.job.as_kind()).rewired(self, work.model.as_ref(), cluster, servers);
        found.map(|found| found.part_time(cluster))
    }

    /// Tokens or images per second, or runs per day.
    pub fn speed(&self) -> Band {
        self.outcome().summary().speed
    }

    /// Of one run, where the work has an end.
    pub fn time(&self) -> Option<Band<Seconds>> {
        self.outcome().summary().time
    }

    pub fn fits(&self) -> bool {
        self.outcome().summary().fits
    }

    pub fn bottleneck(&self) -> Bottleneck {
        self.outcome().summary().bottleneck
    }

    pub fn caveats(&self) -> Caveats {
        self.outcome().summary().caveats
    }

    /// Of work that answers requests.
    #[doc(hidden)]
    pub fn served(&self) -> Option<&ServingEstimate> {
        self.outcome().served()
    }

    /// Why it would not start, whatever the memory. Its key names the message `unpredicted-KEY`.
    pub(crate) fn objection(&self) -> Option<Message> {
        if self.served().is_some_and(|served| served.foreign_engine) {
            return Some(Message::new("foreign-engine"));
        }
        self.outcome()
            .cut()
            .filter(|cut| cut.fatal)
            .map(explain_cut)
    }

    /// The time that one run, one job or whatever else is priced keeps all the servers for.
    pub(crate) fn time_per_result(&self) -> Band<Seconds> {
        let (_, work) = self.outcome().priced();
        let Band { low, value, high } = self.speed();
        let time = |speed: f64| Seconds(work / speed.max(f64::MIN_POSITIVE.sqrt()));
        self.time().unwrap_or(Band {
            low: time(high),
            value: time(value),
            high: time(low),
        })
    }

    /// What the goal asks over what is predicted, so above one is a miss. A service has targets instead.
    pub(crate) fn shortfall(&self, work: &Work) -> Option<f64> {
        match work.job.profile().goal {
            Goal::Service => None,
            Goal::Runs(_) => Some(work.runs_per_day? / self.speed().value),
            Goal::Deadline(_) => Some(self.time()?.value / work.deadline?),
        }
    }
}

/// Its key names the message `unpredicted-KEY`.
pub(crate) fn explain(refusal: Refusal) -> Message {
    match refusal {
        Refusal::NoGpus => Message::new("no-gpus"),
        Refusal::UnknownProcessor => Message::new("no-processors"),
        Refusal::NoNetwork => Message::new("no-network"),
        Refusal::EmptyModel => Message::new("no-model"),
        Refusal::TargetUnreachable => Message::new("unreachable"),
        Refusal::IndivisibleHeads {
            heads,
            kv_heads,
            tensor,
        } => Message::new("split-heads")
            .with("heads", heads)
            .with("cached", kv_heads)
            .with("ways", tensor),
        Refusal::IndivisibleExperts { experts: 0 | 1, .. } => Message::new("split-no-experts"),
        // Serving asks only that the experts' GPUs divide those of a stage.
        Refusal::IndivisibleExperts { experts, expert } if experts.is_multiple_of(expert) => {
            Message::new("split-stage").with("ways", expert)
        }
        Refusal::IndivisibleExperts { experts, expert } => Message::new("split-experts")
            .with("experts", experts)
            .with("ways", expert),
        Refusal::TooManyStages { layers, stages } => Message::new("split-layers")
            .with("layers", layers)
            .with("ways", stages),
        Refusal::TooFewGpus { needed, available } => Message::new("split-gpus")
            .with("needed", needed)
            .with("available", available),
    }
}

/// The same for a split that cuts through a width of the model.
pub(crate) fn explain_cut(cut: Cut) -> Message {
    let key = match (cut.block, cut.fatal) {
        (1, _) => "split-width",
        (_, true) => "split-groups",
        (_, false) => "split-blocks",
    };
    Message::new(key)
        .with("width", cut.width)
        .with("ways", cut.ways)
        .with("piece", cut.width / cut.ways.max(1))
        .with("block", cut.block)
}
