//! What a kind of workload must say about itself.

use crate::explain::{Message, Phrase};
use crate::project::{Invalid, Rule, Task};
use crate::workloads::limits::Bounds;
use crate::workloads::{Estimate, Platform};
use rackwright_catalog::Gpu;
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_predict::{
    Anchor, Band, Bottleneck, Caveats, Cluster, Cut, Feed, Load, Model, Refusal, ServingEstimate,
    ServingSize, Statistic,
};

/// What a client can ask of a kind of work.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// `Work::deadline`, with the one that is assumed where there is none.
    Deadline(Seconds),
    /// Likewise `Work::runs_per_day`.
    Runs(f64),
    /// The job's own [`ServiceLevel`].
    Service,
}

impl Goal {
    pub(crate) fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

/// The plain facts about a job.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Profile {
    pub goal: Goal,
    pub on_gpus: bool,
    /// Whether all its servers work on one problem, and so must reach each other.
    pub coupled: bool,
    /// Whether it runs the workload's language model.
    pub has_model: bool,
    /// The message that gives a speed its unit.
    pub speed: &'static str,
    /// The same for a headline that is a bare number.
    pub headline: Option<&'static str>,
    /// What those messages count, as a word to select on.
    pub items: &'static str,
    /// The label of its speed, where the kind counts several things.
    pub speed_label: Option<&'static str>,
    /// Whether GPUs share one job. Otherwise more of them hold no larger job, and the links between them idle.
    pub(crate) splits: bool,
    /// The rule and the finding for a job that does not fit in memory.
    pub(crate) misfit: (Rule, &'static str),
    /// Whether a client would sooner add GPUs than lighten a job that does not fit.
    pub(crate) grows_first: bool,
    /// Whether too many servers make it slower again.
    pub(crate) peaks: bool,
    /// The most PCIe cards on which it is worth running.
    pub(crate) most_cards: Option<u32>,
}

impl Profile {
    /// Of a language model that all the GPUs train together.
    pub(super) const USUAL: Self = Self {
        goal: Goal::Deadline(Seconds::DAY),
        on_gpus: true,
        coupled: true,
        has_model: true,
        speed: "issuing-test-tokens",
        headline: None,
        items: "runs",
        speed_label: None,
        splits: true,
        misfit: (Rule::TrainingFit, "training-fit"),
        grows_first: false,
        peaks: false,
        most_cards: None,
    };
}

/// What is asked of work that answers requests.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ServiceLevel {
    pub load: Load,
    pub input_tokens: u32,
    pub output_tokens: u32,
    pub first_token: Option<Seconds>,
    pub per_token: Option<Seconds>,
    pub first_token_statistic: Statistic,
    pub per_token_statistic: Statistic,
    /// Whether the targets must hold with one server down.
    pub spare: bool,
}

impl ServiceLevel {
    /// The tokens of a request with its answer.
    pub(crate) fn length(&self) -> u32 {
        self.input_tokens.saturating_add(self.output_tokens)
    }

    /// The time to the first token, as its target counts it.
    pub fn first_token_of(&self, estimate: &ServingEstimate) -> Band<Seconds> {
        (self.first_token_statistic).of(estimate.first_token, estimate.first_token_p99)
    }

    pub fn per_token_of(&self, estimate: &ServingEstimate) -> Band<Seconds> {
        (self.per_token_statistic).of(estimate.per_token, estimate.per_token_p99)
    }

    /// The labels of those two figures.
    pub fn latency_labels(&self) -> [&'static str; 2] {
        [
            (self.first_token_statistic).of("first-token", "first-token-p99"),
            (self.per_token_statistic).of("per-token", "per-token-p99"),
        ]
    }
}

/// What a changed job is tried against, when a fix is sought.
pub(crate) struct Trial<'t> {
    pub model: Option<&'t Model>,
    pub cluster: &'t Cluster,
    pub passes: &'t dyn Fn(&Task) -> bool,
}

/// A job, before anything is predicted.
pub(crate) trait Kind {
    fn profile(&self) -> Profile;

    /// What it is called while the user has given it no name.
    fn name(&self, model: Phrase) -> Phrase;

    /// The inputs that move a result most, each with the key of its name. The model is listed for it.
    fn inputs(&self) -> Vec<(&'static str, Phrase)>;

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid>;

    /// The client's own measurement of speed.
    fn anchor(&mut self) -> &mut Option<Anchor>;

    fn estimate(
        &self,
        model: Option<&Model>,
        cluster: &Cluster,
        servers: u32,
    ) -> Result<Estimate, Refusal>;

    /// The same work over other links, which may spare a search by keeping the choices in `drawn`.
    fn rewired(
        &self,
        _drawn: &Estimate,
        model: Option<&Model>,
        cluster: &Cluster,
        servers: u32,
    ) -> Result<Estimate, Refusal> {
        self.estimate(model, cluster, servers)
    }

    /// Whether a design for it should join its servers.
    fn wants_network(&self, _model: Option<&Model>) -> bool {
        self.profile().coupled
    }

    /// What it takes of one GPU's memory, where it can leave the rest to other work.
    fn memory_each(&self, _estimate: &Estimate) -> Option<Bytes> {
        None
    }

    /// Leaves every choice of split to the search.
    fn unpin(&mut self) {}

    /// Jobs that need less memory and pass the trial, each with the message of its fix.
    fn lighter(&self, _trial: &Trial<'_>) -> Vec<(Message, Task)> {
        Vec::new()
    }

    /// Where the GPU's arithmetic does not suit it: the keys of the finding and of its fix, and the job that would suit.
    fn other_precision(
        &self,
        _gpu: &Gpu,
        _caveats: Caveats,
    ) -> Option<(&'static str, &'static str, Task)> {
        None
    }

    /// These five are for a kind whose goal is [`Goal::Service`].
    fn service(&self) -> Option<ServiceLevel> {
        None
    }

    fn set_service(&mut self, _level: ServiceLevel) {}

    /// The fewest GPUs like these that keep the service level.
    fn size(&self, _model: &Model, _cluster: &Cluster) -> Option<ServingSize> {
        None
    }

    /// The most requests a second that these GPUs answer within the targets.
    fn capacity(&self, _model: &Model, _cluster: &Cluster) -> Band {
        Band::default()
    }

    /// From one user to beyond saturation.
    fn latency_curve(&self, _model: &Model, _cluster: &Cluster) -> Vec<ServingEstimate> {
        Vec::new()
    }
}

/// What every estimate has.
pub(crate) struct Summary {
    pub speed: Band,
    /// Of one run, where the work has an end.
    pub time: Option<Band<Seconds>>,
    pub fits: bool,
    pub bottleneck: Bottleneck,
    pub caveats: Caveats,
}

/// A job's estimate on some hardware.
pub(crate) trait Outcome {
    fn summary(&self) -> Summary;

    /// Makes what its goal counts that of work which has its hardware for only this share of the time.
    fn stretch(&mut self, _share: f64) {}

    /// The speed that scaling curves plot.
    fn throughput(&self) -> Band {
        self.summary().speed
    }

    /// The label of what is priced, and how much that is: a speed times seconds.
    fn priced(&self) -> (&'static str, f64) {
        ("cost-of-run", Seconds::DAY.0)
    }

    /// A width of the model that the pinned split does not divide.
    fn cut(&self) -> Option<Cut> {
        None
    }

    /// Where the largest useful batch bounds them.
    fn useful_gpus(&self) -> Option<u32> {
        None
    }

    /// The share of time that failures and checkpoints leave.
    fn useful_share(&self) -> Ratio {
        Ratio(1.0)
    }

    /// How the work is spread over the GPUs.
    fn split(&self) -> Option<Phrase> {
        None
    }

    /// What to bear in mind, beside the model's own caveats.
    fn notes(&self, _platform: &Platform) -> Vec<Phrase> {
        Vec::new()
    }

    /// The rule and the finding that name the traffic which holds it back on the network, and that traffic's share.
    fn waiting(&self) -> Option<(Rule, &'static str, Ratio)> {
        None
    }

    /// For work that storage or the host's cores can starve.
    fn feed(&self) -> Option<Feed> {
        None
    }

    /// For work that answers requests.
    fn served(&self) -> Option<&ServingEstimate> {
        None
    }
}
