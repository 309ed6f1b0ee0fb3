//! How a workload scales on these servers, as drawn and on other interconnects.

use super::{Estimate, Platform, WorkloadReport};
use crate::project::Work;
use rackwright_catalog::units::{Gbps, GigabytesPerSecond, Ratio, Seconds};
use rackwright_predict::{Band, Cluster, Network, ScaleUp, ServingEstimate, Transport};
use std::collections::BTreeSet;

/// Ethernet gives each server one port. RoCE and InfiniBand give each GPU one, and do not block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Interconnect {
    AsDrawn,
    Ethernet25,
    Ethernet100,
    Roce400,
    InfiniBand200,
    InfiniBand400,
    InfiniBand800,
    /// The drawn network, without the GPUs' direct links.
    PcieOnly,
    /// The drawn network, if the GPUs of a server had switched NVLink.
    Nvlink,
}

impl Interconnect {
    pub const ALL: [Self; 9] = [
        Self::AsDrawn,
        Self::Ethernet25,
        Self::Ethernet100,
        Self::Roce400,
        Self::InfiniBand200,
        Self::InfiniBand400,
        Self::InfiniBand800,
        Self::PcieOnly,
        Self::Nvlink,
    ];

    /// Names the message `interconnect-ID`.
    pub fn id(self) -> &'static str {
        match self {
            Self::AsDrawn => "as-drawn",
            Self::Ethernet25 => "ethernet-25",
            Self::Ethernet100 => "ethernet-100",
            Self::Roce400 => "roce-400",
            Self::InfiniBand200 => "infiniband-200",
            Self::InfiniBand400 => "infiniband-400",
            Self::InfiniBand800 => "infiniband-800",
            Self::PcieOnly => "pcie",
            Self::Nvlink => "nvlink",
        }
    }

    /// `None` where the change means nothing on these servers.
    pub(crate) fn fitted(self, platform: &Platform, cluster: &Cluster) -> Option<Cluster> {
        let on = |transport, port: f64| {
            // A port moves no more than the PCIe link of the GPU that it serves.
            let rate = match transport {
                Transport::Tcp => Gbps(port),
                _ => Gbps(port).min(cluster.pcie.bandwidth.in_bits()) * f64::from(platform.step()),
            };
            Some(cluster.with_network(Some(Network::new(transport, rate))))
        };
        let (several, direct) = (platform.step() > 1, cluster.scale_up != ScaleUp::Pcie);
        match self {
            Self::AsDrawn => Some(cluster.clone()),
            Self::Ethernet25 => on(Transport::Tcp, 25.0),
            Self::Ethernet100 => on(Transport::Tcp, 100.0),
            Self::Roce400 => on(Transport::Roce, 400.0),
            Self::InfiniBand200 => on(Transport::InfiniBand, 200.0),
            Self::InfiniBand400 => on(Transport::InfiniBand, 400.0),
            Self::InfiniBand800 => on(Transport::InfiniBand, 800.0),
            Self::PcieOnly => (several && direct).then(|| cluster.with_scale_up(ScaleUp::Pcie)),
            Self::Nvlink => (several && !direct).then(|| {
                let bandwidth = GigabytesPerSecond(450.0);
                cluster.with_scale_up(ScaleUp::Switched {
                    bandwidth,
                    domain: platform.step(),
                    reduction: false,
                })
            }),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Curves {
    /// The design as drawn comes first. Serving is taken at saturation.
    pub curves: Vec<Curve>,
    /// The most that one GPU or server achieves on any of the curves. The ideal line keeps this up.
    pub best_speed_each: f64,
    /// Serving only: the design as drawn, from one user to beyond saturation.
    pub latency: Vec<ServingEstimate>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Curve {
    pub interconnect: Interconnect,
    /// Only the sizes at which the workload fits.
    pub points: Vec<CurvePoint>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct CurvePoint {
    /// GPUs or, for work on processors, servers.
    pub size: u32,
    /// As [`Estimate::speed`], except that simulations count cell updates per second.
    pub speed: Band,
    /// Over one GPU or server at its best.
    pub speed_up: Band,
    pub efficiency: Band<Ratio>,
    pub time: Option<Band<Seconds>>,
    /// What `time` would be at full efficiency.
    pub ideal_time: Option<Seconds>,
    /// In dollars, at the drawn design's hourly cost, so it compares sizes and not interconnects.
    pub cost: Band,
}

impl Curve {
    pub fn at(&self, size: u32) -> Option<&CurvePoint> {
        self.points.iter().find(|point| point.size == size)
    }
}

impl Curves {
    pub fn on(&self, interconnect: Interconnect) -> Option<&Curve> {
        self.curves
            .iter()
            .find(|curve| curve.interconnect == interconnect)
    }
}

impl WorkloadReport {
    /// This takes up to some hundred layout searches, so a window calls it off its own thread.
    pub fn curves(&self) -> Curves {
        let Some(platform) = &self.platform else {
            return Curves::default();
        };
        let placed = self.as_placed();
        let (job, model) = (&placed.job, self.work.model.as_ref());
        let mut latency = model.map_or_else(Vec::new, |model| {
            job.as_kind().latency_curve(model, &platform.cluster)
        });
        latency.retain(|estimate| estimate.fits);
        let workload = self.work.with_job(job.saturated());
        let sizes = sizes(&workload, platform);
        let estimates = Interconnect::ALL.into_iter().filter_map(|interconnect| {
            interconnect.fitted(platform, &platform.cluster)?;
            let points = sizes.iter().filter_map(|&size| {
                Some((size, fitting(&workload, platform, interconnect, size)?))
            });
            Some((interconnect, points.collect::<Vec<_>>()))
        });
        let estimates: Vec<_> = estimates.collect();
        let best_speed_each = estimates
            .iter()
            .flat_map(|(_, points)| points)
            .map(|(size, estimate)| {
                let outcome = estimate.outcome();
                outcome.throughput().value / f64::from(outcome.useful_gpus().unwrap_or(*size))
            })
            .fold(f64::MIN_POSITIVE, f64::max);
        let point = |&(size, estimate): &(u32, Estimate)| {
            let (speed, time) = (estimate.outcome().throughput(), estimate.time_per_result());
            let speed_up = speed.scaled(best_speed_each.recip());
            let share = speed_up.scaled(f64::from(size).recip());
            let paid = f64::from(size) * platform.paid_share().0;
            let per_second = platform.hourly_cost.value() * paid / Seconds::HOUR.0;
            let useful = estimate.outcome().useful_share().0;
            CurvePoint {
                size,
                speed,
                speed_up,
                efficiency: Band {
                    low: Ratio(share.low),
                    value: Ratio(share.value),
                    high: Ratio(share.high),
                },
                time: estimate.time(),
                ideal_time: estimate
                    .time()
                    .map(|time| time.value * share.value * useful),
                cost: Band {
                    low: time.low.0,
                    value: time.value.0,
                    high: time.high.0,
                }
                .scaled(per_second),
            }
        };
        let curves = estimates.iter().map(|(interconnect, points)| Curve {
            interconnect: *interconnect,
            points: points.iter().map(point).collect(),
        });
        Curves {
            curves: curves.collect(),
            best_speed_each,
            latency,
        }
    }
}

fn fitting(
    workload: &Work,
    platform: &Platform,
    interconnect: Interconnect,
    size: u32,
) -> Option<Estimate> {
    let (cluster, servers) = platform.resized(size);
    let cluster = match interconnect {
        // Exactly what the headline was worked out on.
        Interconnect::AsDrawn if size == platform.size() => platform.cluster.clone(),
        _ => interconnect.fitted(platform, &cluster)?,
    };
    Estimate::of(workload, &cluster, servers)
        .ok()
        .filter(Estimate::fits)
}

/// Doublings around the drawn size, or around the least that fits where that is more.
fn sizes(workload: &Work, platform: &Platform) -> BTreeSet<u32> {
    const LARGEST: u32 = 1 << 20;
    let (drawn, step) = (platform.size().max(1), platform.step());
    let doublings = |from: u32| {
        std::iter::successors(Some(from), |size| size.checked_mul(2))
            .take_while(|size| *size <= LARGEST)
    };
    let all = || {
        doublings(1)
            .take_while(|size| *size < step)
            .chain(doublings(step))
    };
    let mut larger = all().filter(|size| *size >= drawn).take(10);
    let least =
        larger.find(|&size| fitting(workload, platform, Interconnect::AsDrawn, size).is_some());
    let highest = least
        .unwrap_or(drawn)
        .saturating_mul(4)
        .max(drawn.saturating_mul(8))
        .max(step.saturating_mul(16));
    // Labels of near neighbours would collide.
    let apart = |size: u32| !(0.75..1.34).contains(&(f64::from(size) / f64::from(drawn)));
    all()
        .filter(|&size| (drawn / 16..=highest).contains(&size) && apart(size))
        .chain([drawn])
        .collect()
}
