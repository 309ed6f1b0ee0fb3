//! Training a language model from scratch.

mod figures;
mod layout;

pub(super) use figures::worked;

use super::finetuning::method_word;
use super::working::gradients;
use super::{Goal, Kind, Outcome, Profile, Summary, Trial};
use crate::explain::{Fact, Message, Phrase};
use crate::project::{Invalid, Rule, Task, Work};
use crate::workloads::limits::Bounds;
use crate::workloads::{Estimate, Platform};
use rackwright_catalog::Gpu;
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_predict::{
    Anchor, Bottleneck, Caveat, Caveats, Cluster, FinetuningJob, LayoutOverrides, Method, Model,
    Precision, Refusal, TrainingEstimate, TrainingJob, bundled_model, estimate_training,
    plan_training,
};

/// A few GPUs start from a model that they could finish.
pub(super) fn usual(gpus: u64) -> Work {
    let (tokens, model) = match gpus {
        64.. => (TrainingJob::default().tokens, "llama-3.1-70b"),
        _ => (10_000_000_000, "llama-3.1-8b"),
    };
    let job = TrainingJob {
        tokens,
        ..TrainingJob::default()
    };
    Work::of(Task::Training(job), bundled_model(model))
}

impl Kind for TrainingJob {
    fn profile(&self) -> Profile {
        Profile {
            goal: Goal::Deadline(Seconds::DAY * 30.0),
            grows_first: true,
            // A rule of thumb: pre-training at any larger scale is done on modules with links of their own.
            most_cards: Some(64),
            ..Profile::USUAL
        }
    }

    fn name(&self, model: Phrase) -> Phrase {
        Phrase::of("workload-training")
            .with("model", model)
            .with("tokens", Phrase::Compact(self.tokens as f64))
    }

    fn inputs(&self) -> Vec<(&'static str, Phrase)> {
        let precision = match self.precision {
            Precision::Bf16 => "job-option-bf16",
            Precision::Fp8 => "job-option-fp8",
        };
        vec![
            ("issuing-work-data", Phrase::tokens(self.tokens as f64)),
            ("job-sequence", Phrase::tokens(self.sequence_length.into())),
            ("job-precision", Phrase::of(precision)),
        ]
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.total("job.tokens", self.tokens)?;
        bounds.count("job.sequence_length", self.sequence_length)?;
        bounds.count("job.global_batch", self.global_batch.unwrap_or(1))?;
        let pins = self.overrides;
        bounds.ways("job.overrides.tensor", pins.tensor)?;
        bounds.ways("job.overrides.context", pins.context)?;
        bounds.ways("job.overrides.pipeline", pins.pipeline)?;
        bounds.ways("job.overrides.expert", pins.expert)?;
        bounds.ways("job.overrides.virtual_stages", pins.virtual_stages)?;
        bounds.ways("job.overrides.micro_batch", pins.micro_batch)?;
        bounds.time("job.checkpoint_stall", self.checkpoint_stall)?;
        bounds.time("job.restart", self.restart)?;
        bounds.time(
            "job.gpu_time_between_failures",
            self.gpu_time_between_failures,
        )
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
        plan_training(self, model.ok_or(Refusal::EmptyModel)?, cluster).map(Estimate::Training)
    }

    fn rewired(
        &self,
        drawn: &Estimate,
        model: Option<&Model>,
        cluster: &Cluster,
        servers: u32,
    ) -> Result<Estimate, Refusal> {
        match (drawn, model) {
            (Estimate::Training(drawn), Some(model)) => {
                estimate_training(self, model, cluster, &drawn.layout).map(Estimate::Training)
            }
            _ => self.estimate(model, cluster, servers),
        }
    }

    fn unpin(&mut self) {
        self.overrides = LayoutOverrides::default();
    }

    fn lighter(&self, trial: &Trial<'_>) -> Vec<(Message, Task)> {
        let instead = |method| {
            let adapters = FinetuningJob {
                method,
                sequence_length: self.sequence_length,
                micro_batch: 1,
                ..FinetuningJob::default()
            };
            let message =
                Message::new("tune-instead").with("method", Fact::Choice(method_word(method)));
            (message, Task::Finetuning(adapters))
        };
        let mut each = [Method::Lora, Method::Qlora].into_iter().map(instead);
        Vec::from_iter(each.find(|(_, job)| (trial.passes)(job)))
    }

    fn other_precision(
        &self,
        _: &Gpu,
        caveats: Caveats,
    ) -> Option<(&'static str, &'static str, Task)> {
        let wider = Self {
            precision: Precision::Bf16,
            ..self.clone()
        };
        (caveats.contains(Caveat::PrecisionUnsupported)).then_some((
            "narrow-numbers",
            "use-bf16",
            Task::Training(wider),
        ))
    }
}

impl Outcome for TrainingEstimate {
    fn summary(&self) -> Summary {
        Summary {
            speed: self.tokens_per_second,
            time: Some(self.time_to_train),
            fits: self.fits,
            bottleneck: self.bottleneck,
            caveats: self.caveats,
        }
    }

    fn useful_share(&self) -> Ratio {
        self.reliability.useful_share
    }

    fn split(&self) -> Option<Phrase> {
        Some(layout::name(&self.layout))
    }

    fn notes(&self, platform: &Platform) -> Vec<Phrase> {
        let idle = platform.size().saturating_sub(self.gpus);
        Vec::from_iter((idle > 0).then(|| Phrase::of("caveat-idle-gpus").with("count", idle)))
    }

    fn waiting(&self) -> Option<(Rule, &'static str, Ratio)> {
        let step = self.step;
        self.network_bound.then(|| match self.bottleneck {
            Bottleneck::DataTraffic => gradients(step.data / step.total()),
            _ => (
                Rule::ModelParallelLatency,
                "split-crosses-network",
                Ratio((step.traffic() - step.data) / step.total()),
            ),
        })
    }
}
