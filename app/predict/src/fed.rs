//! Workloads that storage and loader cores limit: vision training and independent jobs.

use crate::cluster::Cluster;
use crate::constants::{Constants, assumed, throughput};
use crate::maths::{count, largest, positive};
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
use crate::throughput::{Costs, SmallModel, useful_batch};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Ratio, Seconds, plain_figure};
use serde::{Deserialize, Serialize};

/// Data-parallel training on images. The defaults resemble ResNet-50 on ImageNet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VisionJob {
    pub images: u64,
    pub epochs: u32,
    /// As stored.
    pub image_size: Bytes,
    /// Of one forward pass, in 10⁹ operations.
    #[serde(deserialize_with = "plain_figure")]
    pub gigaflops_per_image: f64,
    pub parameters: u64,
    pub batch_per_gpu: u32,
    /// What one core decodes and augments in a second.
    #[serde(deserialize_with = "plain_figure")]
    pub images_per_core: f64,
    /// In images per second.
    pub anchor: Option<Anchor>,
}

impl Default for VisionJob {
    fn default() -> Self {
        Self {
            images: 1_281_167,
            epochs: 90,
            image_size: Bytes(115_000.0),
            gigaflops_per_image: 8.2,
            parameters: 25_600_000,
            batch_per_gpu: 256,
            images_per_core: 250.0,
            anchor: None,
        }
    }
}

/// Jobs that each keep to one GPU.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct IndependentJobs {
    /// One job's time on a GPU that is never kept waiting.
    pub duration: Seconds,
    /// What one job needs to keep its GPU busy.
    pub memory: Bytes,
    pub cores: u32,
    pub read: GigabytesPerSecond,
    /// In jobs per day.
    pub anchor: Option<Anchor>,
}

impl Default for IndependentJobs {
    fn default() -> Self {
        Self {
            duration: Seconds::HOUR,
            memory: Bytes::GB * 16.0,
            cores: 4,
            read: GigabytesPerSecond(0.2),
            anchor: None,
        }
    }
}

/// Whether storage and cores keep the GPUs fed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Feed {
    /// What the whole cluster must read, and each GPU must have, never to wait.
    pub read_needed: GigabytesPerSecond,
    pub cores_per_gpu_needed: f64,
    /// Supply over need. `None` when the supply is unknown.
    pub storage: Option<Ratio>,
    pub cores: Option<Ratio>,
    /// The share of time that the GPUs have work.
    pub gpu_busy: Ratio,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct VisionEstimate {
    pub images_per_second: Band,
    /// With the start-up.
    pub time: Band<Seconds>,
    #[doc(hidden)]
    pub start_up: Seconds,
    /// GPUs at work. More would only make the batch larger than is useful.
    #[doc(hidden)]
    pub gpus: u32,
    pub feed: Feed,
    /// The share of a fed step spent waiting for gradients.
    pub traffic_share: Ratio,
    pub bottleneck: Bottleneck,
    pub caveats: Caveats,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct IndependentEstimate {
    pub jobs_per_day: Band,
    pub feed: Feed,
    pub fits: bool,
    pub bottleneck: Bottleneck,
    pub caveats: Caveats,
}

impl Feed {
    fn new(cluster: &Cluster, read_per_gpu: f64, cores_per_gpu: f64) -> Self {
        let read_needed = positive(read_per_gpu) * count(cluster.gpus);
        let sharing = count(cluster.gpus_per_server.min(cluster.gpus));
        let storage = cluster
            .storage
            .map(|storage| Ratio(positive(storage.read.0) / read_needed));
        let cores = cluster
            .host
            .map(|host| Ratio(count(host.cores) / sharing / positive(cores_per_gpu)));
        Self {
            read_needed: GigabytesPerSecond(read_needed),
            cores_per_gpu_needed: cores_per_gpu,
            storage,
            cores,
            gpu_busy: [storage, cores]
                .into_iter()
                .flatten()
                .fold(Ratio(1.0), Ratio::min),
        }
    }

    fn bottleneck(&self, when_fed: Bottleneck) -> Bottleneck {
        let shortage = |supply: Option<Ratio>| supply.map_or(0.0, |supply| supply.0.recip());
        let shortages = [
            (Bottleneck::Storage, shortage(self.storage)),
            (Bottleneck::LoaderCores, shortage(self.cores)),
        ];
        largest((when_fed, 1.0), &shortages)
    }

    fn is_partly_unknown(&self) -> bool {
        self.storage.is_none() || self.cores.is_none()
    }
}

pub fn estimate_vision(job: &VisionJob, cluster: &Cluster) -> Result<VisionEstimate, Refusal> {
    cluster.admit(cluster.gpus.into())?;
    let (constants, batch) = (&Constants::FITTED, job.batch_per_gpu.max(1));
    let images = job.images as f64 * f64::from(job.epochs);
    let cluster = &cluster.with_gpus(cluster.gpus.min(useful_batch(images).div_ceil(batch)));
    // The job does not say how large its activations are, so they go with its operations as in ResNet-50.
    let (like, operations) = (
        SmallModel::ResNet50.costs(),
        positive(job.gigaflops_per_image) * 1e9,
    );
    let activations = like.activations * operations / like.operations;
    let costs = Costs::convolutional(operations, activations, job.parameters as f64);
    let image = costs.training(cluster, cluster.gpus, count(batch), false, constants);
    let per_gpu = image.total().recip();
    let read = per_gpu * positive(job.image_size.0) / 1e9;
    let feed = Feed::new(cluster, read, per_gpu / positive(job.images_per_core));
    let speed = per_gpu * count(cluster.gpus) * feed.gpu_busy.0 * Anchor::speed_up(job.anchor);
    // No measured run waited for its storage or its loaders.
    let caveats = (cluster.caveats(&throughput::COVERAGE, cluster.gpus))
        .with(Caveat::UncalibratedWorkload, feed.gpu_busy.0 < 1.0)
        .with(Caveat::InputPipelineUnknown, feed.is_partly_unknown());
    let range = caveats.range(constants.throughput.throughput_range, job.anchor);
    let start_up = Seconds(assumed::LAUNCH_SECONDS);
    Ok(VisionEstimate {
        images_per_second: Band::around(speed, range),
        time: Band::around(Seconds(images / speed), range).after(start_up),
        start_up,
        gpus: cluster.gpus,
        feed,
        traffic_share: Ratio(image.traffic_share()),
        bottleneck: feed.bottleneck(image.bottleneck()),
        caveats,
    })
}

pub fn estimate_independent(
    jobs: &IndependentJobs,
    cluster: &Cluster,
) -> Result<IndependentEstimate, Refusal> {
    cluster.admit(0)?;
    let feed = Feed::new(cluster, jobs.read.0, f64::from(jobs.cores));
    let per_gpu = Seconds::DAY.0 / positive(jobs.duration.0) * feed.gpu_busy.0;
    let fits = jobs.memory <= cluster.gpu.memory;
    let caveats = Caveats::default()
        .with(Caveat::UncalibratedWorkload, true)
        .with(Caveat::InputPipelineUnknown, feed.is_partly_unknown());
    Ok(IndependentEstimate {
        jobs_per_day: Band::around(
            per_gpu * count(cluster.gpus) * Anchor::speed_up(jobs.anchor),
            caveats.range(assumed::UNCALIBRATED_RANGE, jobs.anchor),
        ),
        feed,
        fits,
        bottleneck: if fits {
            feed.bottleneck(Bottleneck::Compute)
        } else {
            Bottleneck::MemoryCapacity
        },
        caveats,
    })
}
