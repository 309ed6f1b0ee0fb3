//! Serving a language model to users or to a stream of requests.

mod deployment;
mod figures;

pub(super) use figures::worked;

use super::{Goal, Kind, Outcome, Profile, Summary, Trial};
use crate::explain::{Fact, Message, Phrase};
use crate::project::{Invalid, Rule, Task, Work};
use crate::workloads::limits::Bounds;
use crate::workloads::{Estimate, Platform, ServiceLevel};
use rackwright_catalog::Gpu;
use rackwright_predict::{
    Anchor, Band, CacheNumbers, Caveat, Caveats, Cluster, Cut, Load, Model, Refusal, Service,
    ServingEstimate, ServingSize, Tuning, WeightNumbers, bundled_model, estimate_service,
    service_capacity, service_curve, size_service,
};

pub(super) fn usual(_gpus: u64) -> Work {
    Work::of(
        Task::Serving(Service::default()),
        bundled_model("llama-3.1-8b"),
    )
}

impl Kind for Service {
    fn profile(&self) -> Profile {
        Profile {
            goal: Goal::Service,
            coupled: false,
            misfit: (Rule::ServingFit, "serving-fit"),
            ..Profile::USUAL
        }
    }

    fn name(&self, model: Phrase) -> Phrase {
        let name = match self.load {
            Load::Users(users) => Phrase::of("workload-serving-users").with("count", users),
            Load::RequestsPerSecond(rate) => {
                Phrase::of("workload-serving-rate").with("count", Phrase::Number(rate))
            }
            Load::Saturated => Phrase::of("workload-serving-saturated"),
        };
        name.with("model", model)
    }

    fn inputs(&self) -> Vec<(&'static str, Phrase)> {
        let mut inputs = vec![
            ("job-weights", self.weights.name().into()),
            ("job-cache", self.cache.name().into()),
            ("job-input", Phrase::Exact(self.input_tokens.into())),
            ("job-output", Phrase::Exact(self.output_tokens.into())),
        ];
        let reuse = Some(self.prefix_reuse).filter(|share| share.0 > 0.0);
        inputs.extend(reuse.map(|share| ("job-prefix", Phrase::amount(share))));
        inputs.extend(
            (self.engine.is_desk_side()).then(|| ("job-engine", self.engine.name().into())),
        );
        inputs
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.count("job.input_tokens", self.input_tokens)?;
        bounds.count("job.output_tokens", self.output_tokens)?;
        bounds.ways("job.tensor", self.tensor)?;
        bounds.ways("job.pipeline", self.pipeline)?;
        bounds.ways("job.expert", self.expert)?;
        bounds.ways("job.prefill_gpus", self.prefill_gpus)?;
        bounds.count("job.groups", self.groups.unwrap_or(1))?;
        bounds.count("job.prefill_groups", self.prefill_groups.unwrap_or(1))?;
        bounds.range("job.prefix_reuse", self.prefix_reuse.0, 0.0..=1.0)?;
        let memory_share = self.memory_share.map_or(1.0, |share| share.0);
        bounds.range("job.memory_share", memory_share, 0.01..=1.0)?;
        bounds.time("job.first_token_target", self.first_token_target)?;
        bounds.time("job.per_token_target", self.per_token_target)?;
        match self.load {
            Load::Users(users) => bounds.count("job.load", users),
            Load::RequestsPerSecond(rate) => bounds.positive("job.load", rate),
            Load::Saturated => Ok(()),
        }
    }

    fn anchor(&mut self) -> &mut Option<Anchor> {
        &mut self.anchor
    }

    fn estimate(
        &self,
        model: Option<&Model>,
        cluster: &Cluster,
        _: u32,
    ) -> Result<Estimate, Refusal> {
        estimate_service(self, model.ok_or(Refusal::EmptyModel)?, cluster).map(Estimate::Serving)
    }

    /// Tuned software hands caches and tokens from server to server.
    fn wants_network(&self, model: Option<&Model>) -> bool {
        model.is_some_and(|model| self.tuning(model) == Tuning::Tuned)
    }

    fn unpin(&mut self) {
        *self = self.unpinned();
    }

    /// The mildest quantisation that passes, and tuned software if that does.
    fn lighter(&self, trial: &Trial<'_>) -> Vec<(Message, Task)> {
        let steps: &[_] = if self.engine.is_desk_side() {
            &[("q8", WeightNumbers::Q8), ("q4", WeightNumbers::Q4)]
        } else if trial.cluster.gpu.fp8.0 > 0.0 {
            &[("fp8", WeightNumbers::Fp8), ("int4", WeightNumbers::Int4)]
        } else {
            &[("int4", WeightNumbers::Int4)]
        };
        let narrower = steps
            .iter()
            .copied()
            .filter(|(_, weights)| weights.bits() < self.weights.bits());
        let mut each =
            [("cache", self.weights)]
                .into_iter()
                .chain(narrower)
                .map(|(step, weights)| {
                    let job = self.with(|job| {
                        job.weights = weights;
                        if job.cache == CacheNumbers::Bf16 {
                            job.cache = CacheNumbers::Fp8;
                        }
                    });
                    (
                        Message::new("quantise").with("step", Fact::Choice(step)),
                        Task::Serving(job),
                    )
                });
        let tuned = (trial.model)
            .filter(|model| self.tuning(model) == Tuning::Plain && !self.engine.is_desk_side())
            .map(|_| Task::Serving(self.with(|job| job.software = Some(Tuning::Tuned))))
            .filter(|job| (trial.passes)(job));
        (each.find(|(_, job)| (trial.passes)(job)).into_iter())
            .chain(tuned.map(|job| (Message::new("tuned-software"), job)))
            .collect()
    }

    fn other_precision(
        &self,
        _: &Gpu,
        caveats: Caveats,
    ) -> Option<(&'static str, &'static str, Task)> {
        (caveats.contains(Caveat::PrecisionUnsupported)).then(|| {
            let packed = self.with(|job| job.weights = WeightNumbers::Int4);
            ("narrow-numbers", "use-int4", Task::Serving(packed))
        })
    }

    fn service(&self) -> Option<ServiceLevel> {
        Some(ServiceLevel {
            load: self.load,
            input_tokens: self.input_tokens,
            output_tokens: self.output_tokens,
            first_token: self.first_token_target,
            per_token: self.per_token_target,
            first_token_statistic: self.first_token_statistic,
            per_token_statistic: self.per_token_statistic,
            spare: self.spare,
        })
    }

    fn set_service(&mut self, level: ServiceLevel) {
        (self.load, self.spare) = (level.load, level.spare);
        (self.input_tokens, self.output_tokens) = (level.input_tokens, level.output_tokens);
        (self.first_token_target, self.per_token_target) = (level.first_token, level.per_token);
        self.first_token_statistic = level.first_token_statistic;
        self.per_token_statistic = level.per_token_statistic;
    }

    fn size(&self, model: &Model, cluster: &Cluster) -> Option<ServingSize> {
        size_service(self, model, cluster).ok()
    }

    fn capacity(&self, model: &Model, cluster: &Cluster) -> Band {
        service_capacity(self, model, cluster)
    }

    fn latency_curve(&self, model: &Model, cluster: &Cluster) -> Vec<ServingEstimate> {
        service_curve(self, model, cluster).unwrap_or_default()
    }
}

impl Outcome for ServingEstimate {
    fn summary(&self) -> Summary {
        Summary {
            speed: self.output_tokens_per_second,
            time: None,
            fits: self.fits,
            bottleneck: self.bottleneck,
            caveats: self.caveats,
        }
    }

    fn priced(&self) -> (&'static str, f64) {
        ("cost-of-tokens", 1e6)
    }

    fn cut(&self) -> Option<Cut> {
        self.cut
    }

    fn split(&self) -> Option<Phrase> {
        Some(deployment::name(self))
    }

    fn notes(&self, platform: &Platform) -> Vec<Phrase> {
        let software = match self.tuning {
            Tuning::Plain => "caveat-plain-software",
            _ => "caveat-tuned-software",
        };
        [software, "caveat-p99"]
            .into_iter()
            .map(Phrase::of)
            .chain(platform.idle("caveat-idle-gpus", self.deployment.gpus()))
            .collect()
    }

    fn served(&self) -> Option<&ServingEstimate> {
        Some(self)
    }
}
