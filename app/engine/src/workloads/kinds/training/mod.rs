//! Training a language model from scratch, or tuning one on a stack that splits its layers.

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
    Anchor, Bottleneck, Caveat, Caveats, Cluster, Cut, FinetuningJob, LayoutOverrides,
    MemorySavings, Method, Model, NumberFormat, Refusal, TrainingEstimate, TrainingTask,
    bundled_model, estimate_training_task, plan_training_task,
};

/// A few GPUs start from a model that they could finish.
pub(super) fn usual(gpus: u64) -> Work {
    let (tokens, model) = match gpus {
        64.. => (TrainingTask::default().tokens, "llama-3.1-70b"),
        _ => (10_000_000_000, "llama-3.1-8b"),
    };
    let job = TrainingTask::default().with(|job| job.tokens = tokens);
    Work::of(Task::Training(job), bundled_model(model))
}

impl Kind for TrainingTask {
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
        let name = match self.method {
            Method::Full => Phrase::of("workload-training"),
            method => Phrase::of("workload-finetuning").with("method", method_word(method)),
        };
        name.with("model", model)
            .with("tokens", Phrase::Compact(self.tokens as f64))
    }

    fn inputs(&self) -> Vec<(&'static str, Phrase)> {
        vec![
            ("job-tokens", Phrase::tokens(self.tokens as f64)),
            ("job-sequence", Phrase::tokens(self.sequence_length.into())),
            ("job-precision", self.precision.name().into()),
        ]
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.total("job.tokens", self.tokens)?;
        bounds.count("job.sequence_length", self.sequence_length)?;
        bounds.count("job.global_batch", self.global_batch.unwrap_or(1))?;
        bounds.ways("job.rank", self.rank)?;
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
        plan_training_task(self, model.ok_or(Refusal::EmptyModel)?, cluster).map(Estimate::Training)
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
                estimate_training_task(self, model, cluster, &drawn.layout).map(Estimate::Training)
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
        gpu: &Gpu,
        caveats: Caveats,
    ) -> Option<(&'static str, &'static str, Task)> {
        (caveats.contains(Caveat::PrecisionUnsupported)).then(|| {
            let (fix, precision) = match self.precision {
                NumberFormat::Mxfp8 | NumberFormat::Nvfp4 if gpu.fp8.0 > 0.0 => {
                    ("use-fp8", NumberFormat::Fp8)
                }
                _ => ("use-bf16", NumberFormat::Bf16),
            };
            let wider = self.with(|job| job.precision = precision);
            ("narrow-numbers", fix, Task::Training(wider))
        })
    }
}

impl Outcome for TrainingEstimate {
    fn stretch(&mut self, share: f64) {
        self.time_to_train = self.time_to_train.scaled(share.recip());
    }

    fn summary(&self) -> Summary {
        Summary {
            speed: self.tokens_per_second,
            time: Some(self.time_to_train),
            fits: self.fits,
            bottleneck: self.bottleneck,
            caveats: self.caveats,
        }
    }

    fn cut(&self) -> Option<Cut> {
        self.cut
    }

    fn useful_share(&self) -> Ratio {
        self.reliability.useful_share
    }

    fn split(&self) -> Option<Phrase> {
        Some(layout::name(&self.layout, self.savings))
    }

    fn notes(&self, platform: &Platform) -> Vec<Phrase> {
        let savings = match self.savings {
            MemorySavings::None => None,
            MemorySavings::Lean => Some("caveat-lean"),
            _ => Some("caveat-offload"),
        };
        (savings.map(Phrase::of).into_iter())
            .chain(platform.idle("caveat-idle-gpus", self.gpus))
            .collect()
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
