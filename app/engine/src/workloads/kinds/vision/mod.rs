//! Training on images, where storage and the host's cores often set the pace.

mod figures;

pub(super) use figures::worked;

use super::working::gradients;
use super::{Kind, Outcome, Profile, Summary};
use crate::explain::Phrase;
use crate::project::{Amount, Invalid, Rule, Task, Work};
use crate::workloads::Estimate;
use crate::workloads::limits::Bounds;
use rackwright_catalog::units::Ratio;
use rackwright_predict::{
    Anchor, Bottleneck, Cluster, Feed, Model, Refusal, VisionEstimate, VisionJob, estimate_vision,
};

pub(super) fn usual(_gpus: u64) -> Work {
    Work::of(Task::Vision(VisionJob::default()), None)
}

impl Kind for VisionJob {
    fn profile(&self) -> Profile {
        Profile {
            has_model: false,
            speed: "issuing-test-images",
            ..Profile::USUAL
        }
    }

    fn name(&self, _: Phrase) -> Phrase {
        Phrase::of("workload-vision").with("images", Phrase::Compact(self.images as f64))
    }

    fn inputs(&self) -> Vec<(&'static str, Phrase)> {
        vec![
            ("job-images", Phrase::Exact(self.images)),
            ("job-epochs", Phrase::Exact(self.epochs.into())),
            (
                "job-image-size",
                Phrase::Amount(Amount::storage(self.image_size)),
            ),
        ]
    }

    fn check(&self, bounds: &Bounds<'_>) -> Result<(), Invalid> {
        bounds.total("job.images", self.images)?;
        bounds.total("job.parameters", self.parameters)?;
        bounds.count("job.epochs", self.epochs)?;
        bounds.count("job.batch_per_gpu", self.batch_per_gpu)?;
        bounds.positive("job.image_size", self.image_size.0)?;
        bounds.positive("job.gigaflops_per_image", self.gigaflops_per_image)?;
        bounds.positive("job.images_per_core", self.images_per_core)
    }

    fn anchor(&mut self) -> &mut Option<Anchor> {
        &mut self.anchor
    }

    fn estimate(&self, _: Option<&Model>, cluster: &Cluster, _: u32) -> Result<Estimate, Refusal> {
        estimate_vision(self, cluster).map(Estimate::Vision)
    }
}

impl Outcome for VisionEstimate {
    fn stretch(&mut self, share: f64) {
        self.time = self.time.scaled(share.recip());
    }

    fn summary(&self) -> Summary {
        Summary {
            speed: self.images_per_second,
            time: Some(self.time),
            fits: true,
            bottleneck: self.bottleneck,
            caveats: self.caveats,
        }
    }

    fn useful_gpus(&self) -> Option<u32> {
        Some(self.gpus)
    }

    fn waiting(&self) -> Option<(Rule, &'static str, Ratio)> {
        (self.bottleneck == Bottleneck::DataTraffic).then(|| gradients(self.traffic_share.0))
    }

    fn feed(&self) -> Option<Feed> {
        Some(self.feed)
    }
}
