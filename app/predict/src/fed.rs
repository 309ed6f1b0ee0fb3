//! Workloads that storage and loader cores limit: vision training and independent jobs.

use crate::cluster::Cluster;
use crate::collective::{Collective, Route};
use crate::constants::{Constants, assumed};
use crate::maths::{count, exposed, largest, positive};
use crate::outcome::{Anchor, Band, Bottleneck, Caveat, Caveats, Refusal};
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
    pub time: Band<Seconds>,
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

    fn caveats(&self) -> Caveats {
        Caveats::default()
            .with(Caveat::UncalibratedWorkload, true)
            .with(
                Caveat::InputPipelineUnknown,
                self.storage.is_none() || self.cores.is_none(),
            )
    }
}

pub fn estimate_vision(job: &VisionJob, cluster: &Cluster) -> Result<VisionEstimate, Refusal> {
    cluster.admit(cluster.gpus.into())?;
    let constants = &Constants::FITTED;
    let batch = count(job.batch_per_gpu);
    let rate = cluster.gpu.rates(constants).bf16 * assumed::VISION_MATRIX;
    let compute = 3.0 * batch * positive(job.gigaflops_per_image) * 1e9 / rate;
    let route = Route::new(cluster, constants, cluster.gpus, 1);
    let reduce = route.time(Collective::AllReduce, 4.0 * job.parameters as f64);
    // Gradients leave while the backward pass, two thirds of the step, goes on.
    let traffic = exposed(
        reduce,
        compute * 2.0 / 3.0,
        constants.training.tuned_data_overlap,
    );
    let per_gpu = batch / (compute + traffic);
    let read = per_gpu * positive(job.image_size.0) / 1e9;
    let feed = Feed::new(cluster, read, per_gpu / positive(job.images_per_core));
    let speed = per_gpu * count(cluster.gpus) * feed.gpu_busy.0 * Anchor::speed_up(job.anchor);
    let traffic_share = traffic / (compute + traffic);
    let when_fed = if traffic_share > 0.2 {
        Bottleneck::DataTraffic
    } else {
        Bottleneck::Compute
    };
    let range = feed
        .caveats()
        .range(assumed::UNCALIBRATED_RANGE, job.anchor);
    Ok(VisionEstimate {
        images_per_second: Band::around(speed, range),
        time: Band::around(
            Seconds(job.images as f64 * f64::from(job.epochs) / speed),
            range,
        ),
        feed,
        traffic_share: Ratio(traffic_share),
        bottleneck: feed.bottleneck(when_fed),
        caveats: feed.caveats(),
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
    Ok(IndependentEstimate {
        jobs_per_day: Band::around(
            per_gpu * count(cluster.gpus) * Anchor::speed_up(jobs.anchor),
            feed.caveats()
                .range(assumed::UNCALIBRATED_RANGE, jobs.anchor),
        ),
        feed,
        fits,
        bottleneck: if fits {
            feed.bottleneck(Bottleneck::Compute)
        } else {
            Bottleneck::MemoryCapacity
        },
        caveats: feed.caveats(),
    })
}
