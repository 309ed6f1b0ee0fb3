//! Fine-tuning a language model, in full or through adapters.

mod figures;

pub(super) use figures::worked;

use super::working::gradients;
use super::{Kind, Outcome, Profile, Summary, Trial};
use crate::explain::{Fact, Message, Phrase};
use crate::project::{Invalid, Rule, Task, Work};
use crate::workloads::Estimate;
use crate::workloads::limits::Bounds;
use rackwright_catalog::units::{Bytes, Ratio};
use rackwright_predict::{
    Anchor, Bottleneck, Change, Cluster, FinetuningEstimate, FinetuningJob, Method, Model, Refusal,
    bundled_model, estimate_finetuning, finetuning_remedies,
};

pub(super) fn usual(_gpus: u64) -> Work {
    Work::of(
        Task::Finetuning(FinetuningJob::default()),
        bundled_model("llama-3.1-8b"),
    )
}

/// For messages to select on.
pub(super) fn method_word(method: Method) -> &'static str {
    match method {
        Method::Full => "full",
        Method::Lora => "lora",
        Method::Qlora => "qlora",
    }
}

impl Kind for FinetuningJob {
    fn profile(&self) -> Profile {
        Profile::USUAL
    }

    fn name(&self, model: Phrase) -> Phrase {
        Phrase::of("workload-finetuning")
            .with("model", model)
            .with("method", method_word(self.method))
            .with("tokens", Phrase::Compact(self.tokens as f64))
    }

    fn inputs(&self) -> Vec<(&'static str, Phrase)> {
        let method = match self.method {
            Method::Full => "job-option-full",
            Method::Lora => "job-option-lora",
            Method::Qlora => "job-option-qlora",
        };
        vec![
            ("job-tokens", Phrase::tokens(self.tokens as f64)),
            ("job-sequence", Phrase::tokens(self.sequence_length.into())),
            ("job-method", Phrase::of(method)),
        ]
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.total("job.tokens", self.tokens)?;
        bounds.count("job.sequence_length", self.sequence_length)?;
        bounds.count("job.accumulation", self.accumulation)?;
        bounds.ways("job.rank", self.rank)?;
        bounds.ways("job.micro_batch", self.micro_batch)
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
        estimate_finetuning(self, model.ok_or(Refusal::EmptyModel)?, cluster)
            .map(Estimate::Finetuning)
    }

    fn memory_each(&self, estimate: &Estimate) -> Option<Bytes> {
        match estimate {
            Estimate::Finetuning(estimate) => Some(estimate.memory.total()),
            _ => None,
        }
    }

    fn unpin(&mut self) {
        self.shard = None;
    }

    fn lighter(&self, trial: &Trial<'_>) -> Vec<(Message, Task)> {
        let remedies =
            (trial.model.iter()).flat_map(|model| finetuning_remedies(self, model, trial.cluster));
        let fixes = remedies
            .filter(|remedy| remedy.gpus == trial.cluster.gpus)
            .filter_map(|remedy| {
                let message = match remedy.changes.first()? {
                    Change::Method(method) => Message::new("tune-method")
                        .with("method", Fact::Choice(method_word(*method))),
                    Change::SequenceLength(tokens) => {
                        Message::new("tune-length").with("tokens", *tokens)
                    }
                    Change::Recompute => Message::new("tune-recompute"),
                    Change::Shard | Change::Gpus(_) => Message::new("free-layout"),
                    Change::MicroBatch(size) => Message::new("tune-batch").with("count", *size),
                };
                Some((message, Task::Finetuning(remedy.job)))
            });
        fixes.collect()
    }
}

impl Outcome for FinetuningEstimate {
    fn stretch(&mut self, share: f64) {
        self.time = self.time.scaled(share.recip());
    }

    fn summary(&self) -> Summary {
        Summary {
            speed: self.tokens_per_second,
            time: Some(self.time),
            fits: self.fits,
            bottleneck: self.bottleneck,
            caveats: self.caveats,
        }
    }

    fn split(&self) -> Option<Phrase> {
        Some(Phrase::of(if self.sharded {
            "split-sharded"
        } else {
            "split-copies"
        }))
    }

    fn useful_gpus(&self) -> Option<u32> {
        Some(self.gpus)
    }

    fn waiting(&self) -> Option<(Rule, &'static str, Ratio)> {
        (self.bottleneck == Bottleneck::DataTraffic).then(|| gradients(self.traffic / self.step))
    }
}
