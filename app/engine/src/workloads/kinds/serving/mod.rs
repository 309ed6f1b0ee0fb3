//! Serving a language model to users or to a stream of requests.

mod figures;

pub(super) use figures::worked;

use super::{Goal, Kind, Outcome, Profile, Summary, Trial};
use crate::explain::{Fact, Message, Phrase};
use crate::project::{Invalid, Rule, Task, Work};
use crate::workloads::limits::Bounds;
use crate::workloads::{Estimate, Platform, ServiceLevel};
use rackwright_catalog::Gpu;
use rackwright_predict::{
    Anchor, CacheFormat, Caveat, Caveats, Cluster, Load, Model, Refusal, ServingEstimate,
    ServingJob, ServingSize, WeightFormat, bundled_model, estimate_serving, serving_curve,
    size_serving,
};

pub(super) fn usual(_gpus: u64) -> Work {
    Work::of(
        Task::Serving(ServingJob::default()),
        bundled_model("llama-3.1-8b"),
    )
}

impl Kind for ServingJob {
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
        let weights = match self.weights {
            WeightFormat::Bf16 => "job-option-bf16",
            WeightFormat::Fp8 => "job-option-fp8",
            WeightFormat::Fp4 => "job-option-fp4",
            WeightFormat::Int4 => "job-option-int4",
        };
        let cache = match self.cache {
            CacheFormat::Bf16 => "job-option-bf16",
            CacheFormat::Fp8 => "job-option-fp8",
        };
        vec![
            ("job-weights", Phrase::of(weights)),
            ("job-cache", Phrase::of(cache)),
            ("job-input", Phrase::Exact(self.input_tokens.into())),
            ("job-output", Phrase::Exact(self.output_tokens.into())),
        ]
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.count("job.input_tokens", self.input_tokens)?;
        bounds.count("job.output_tokens", self.output_tokens)?;
        bounds.ways("job.tensor", self.tensor)?;
        bounds.ways("job.pipeline", self.pipeline)?;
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
        estimate_serving(self, model.ok_or(Refusal::EmptyModel)?, cluster).map(Estimate::Serving)
    }

    fn unpin(&mut self) {
        (self.tensor, self.pipeline) = (None, None);
    }

    /// The mildest quantisation that passes.
    fn lighter(&self, trial: &Trial<'_>) -> Vec<(Message, Task)> {
        let eight = match self.weights {
            WeightFormat::Bf16 if trial.cluster.gpu.fp8.0 > 0.0 => WeightFormat::Fp8,
            weights => weights,
        };
        let steps = [
            ("cache", self.weights),
            ("fp8", eight),
            ("int4", WeightFormat::Int4),
        ];
        let mut each = steps.into_iter().map(|(step, weights)| {
            let job = Self {
                weights,
                cache: CacheFormat::Fp8,
                ..self.clone()
            };
            (
                Message::new("quantise").with("step", Fact::Choice(step)),
                Task::Serving(job),
            )
        });
        Vec::from_iter(each.find(|(_, job)| (trial.passes)(job)))
    }

    fn other_precision(
        &self,
        _: &Gpu,
        caveats: Caveats,
    ) -> Option<(&'static str, &'static str, Task)> {
        let packed = Self {
            weights: WeightFormat::Int4,
            ..self.clone()
        };
        (caveats.contains(Caveat::PrecisionUnsupported)).then_some((
            "narrow-numbers",
            "use-int4",
            Task::Serving(packed),
        ))
    }

    fn service(&self) -> Option<ServiceLevel> {
        Some(ServiceLevel {
            load: self.load,
            input_tokens: self.input_tokens,
            output_tokens: self.output_tokens,
            first_token: self.first_token_target,
            per_token: self.per_token_target,
            spare: self.spare,
        })
    }

    fn set_service(&mut self, level: ServiceLevel) {
        (self.load, self.spare) = (level.load, level.spare);
        (self.input_tokens, self.output_tokens) = (level.input_tokens, level.output_tokens);
        (self.first_token_target, self.per_token_target) = (level.first_token, level.per_token);
    }

    fn size(&self, model: &Model, cluster: &Cluster) -> Option<ServingSize> {
        size_serving(self, model, cluster).ok()
    }

    fn latency_curve(&self, model: &Model, cluster: &Cluster) -> Vec<ServingEstimate> {
        serving_curve(self, model, cluster).unwrap_or_default()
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

    fn split(&self) -> Option<Phrase> {
        let replicas = Phrase::of("split-replicas")
            .with("replicas", self.replicas)
            .with("gpus", self.split.gpus());
        Some(
            replicas
                .with("tensor", self.split.tensor)
                .with("pipeline", self.split.pipeline),
        )
    }

    fn notes(&self, _: &Platform) -> Vec<Phrase> {
        vec![Phrase::of("caveat-mean-latency")]
    }

    fn served(&self) -> Option<&ServingEstimate> {
        Some(self)
    }
}
