//! How full one workload keeps each link on a GPU's way out. `docs/canvas.md` has the method.

use super::budgets::{Link, LinkKind, path};
use crate::project::Project;
use crate::report::Report;
use crate::sizing::ScaleUpKind;
use crate::sizing::storage::CHECKPOINT_PER_PARAMETER;
use crate::workloads::{Estimate, Platform, WorkloadReport};
use rackwright_catalog::Network;
use rackwright_catalog::units::{GigabytesPerSecond, Ratio};
use rackwright_predict::{Model, ServingEstimate, Sharding, TrainingEstimate};

/// One GPU's traffic on one link, in one direction and averaged over the run.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct LinkLoad {
    /// `None` is the way to storage.
    pub link: Option<Link>,
    pub carried: GigabytesPerSecond,
    /// `None` where the link's rate is not known.
    pub full: Option<Ratio>,
}

/// Bytes a second from one GPU: to those that it has a direct way to, and over the network.
#[derive(Default)]
struct Sent {
    inside: f64,
    outside: f64,
}

/// Activations and gradients travel as 16-bit numbers.
const NUMBER: f64 = 2.0;

impl Sent {
    /// A ring of `members`, `stride` GPUs apart. Those in one domain share the crossing between domains.
    fn ring(&mut self, bytes: f64, members: u32, stride: u32, domain: u32) {
        let (all, near) = (
            f64::from(members.max(1)),
            f64::from((domain / stride.max(1)).clamp(1, members.max(1))),
        );
        self.inside += bytes * (near - 1.0) / near;
        self.outside += bytes * (all - near) / all / near;
    }

    /// Each of `members` gets an equal part.
    fn scatter(&mut self, bytes: f64, members: u32, domain: u32) {
        let (all, near) = (
            f64::from(members.max(1)),
            f64::from(domain.clamp(1, members.max(1))),
        );
        self.inside += bytes * (near - 1.0) / all;
        self.outside += bytes * (all - near) / all;
    }

    /// From one stage of a pipeline to the next.
    fn hand_on(&mut self, bytes: f64, stages: u32, gpus: u32, domain: u32) {
        *(if gpus > domain {
            &mut self.outside
        } else {
            &mut self.inside
        }) += if stages > 1 { bytes } else { 0.0 };
    }

    fn training(run: &TrainingEstimate, model: &Model, domain: u32) -> Self {
        let (layout, mut sent) = (run.layout, Self::default());
        let step = run.step.total().0;
        let tokens = run.tokens_per_second.value / f64::from(run.gpus.max(1));
        let (state, layers) = (
            tokens * f64::from(model.hidden) * NUMBER,
            f64::from(model.layers),
        );
        let (tensor, pipeline) = (layout.tensor, layout.pipeline);
        // Four all-reduces a layer, each a scatter and a gather, of the tokens of the whole group.
        sent.ring(8.0 * state * layers * f64::from(tensor), tensor, 1, domain);
        // Keys and values are gathered on the way forward and back, and their gradients scattered.
        let cache = 2.0 * f64::from(model.kv_heads) * f64::from(model.head_dim) * NUMBER;
        sent.ring(
            3.0 * tokens * cache * layers * f64::from(layout.context),
            layout.context,
            tensor,
            domain,
        );
        let visits = model.experts.map_or(0, |experts| experts.active);
        sent.scatter(
            4.0 * state * layers * f64::from(visits),
            layout.expert,
            domain,
        );
        let hops = f64::from(pipeline) * f64::from(layout.virtual_stages.max(1));
        sent.hand_on(2.0 * state * hops, pipeline, run.gpus, domain);
        let passes = if layout.sharding == Sharding::Weights {
            3.0
        } else {
            2.0
        };
        let held = run.trained_weights * NUMBER
            / f64::from(tensor)
            / f64::from(pipeline)
            / f64::from(layout.expert.max(1));
        sent.ring(
            passes * held / step,
            layout.data.saturating_mul(layout.context),
            tensor,
            domain,
        );
        sent
    }

    fn serving(service: &ServingEstimate, prompts: f64, model: &Model, domain: u32) -> Self {
        let (deployment, mut sent) = (service.deployment, Self::default());
        let (group, gpus) = (deployment.decode.group, f64::from(deployment.gpus().max(1)));
        let (read, layers) = (
            service.requests_per_second * prompts / gpus,
            f64::from(model.layers),
        );
        let state = (service.output_tokens_per_second.value / gpus + read)
            * f64::from(model.hidden)
            * NUMBER;
        match model.experts.filter(|_| group.data_attention) {
            // Each token goes out to its experts and comes back.
            Some(experts) => sent.scatter(
                2.0 * state * layers * f64::from(experts.active),
                group.width,
                domain,
            ),
            // Two all-reduces a layer.
            None => sent.ring(
                4.0 * state * layers * f64::from(group.width),
                group.width,
                1,
                domain,
            ),
        }
        sent.hand_on(
            state * f64::from(group.pipeline),
            group.pipeline,
            group.gpus(),
            domain,
        );
        if let Some(prefill) = deployment.prefill {
            let cached = model.latent.map_or(
                2.0 * f64::from(model.kv_heads) * f64::from(model.head_dim),
                |own| f64::from(own.kv_rank) + f64::from(own.rope_head_dim),
            );
            let caches = read * gpus * cached * layers * NUMBER;
            sent.hand_on(
                caches / f64::from(prefill.gpus().max(1)),
                2,
                deployment.gpus(),
                domain,
            );
        }
        sent
    }

    /// Work whose model gives only the share of time spent exchanging keeps its slowest link full for that share.
    fn during(share: f64, links: &[Link], spans_domains: bool) -> Self {
        let crossed = links.iter().filter(|link| match spans_domains {
            true => link.kind != LinkKind::GpuLink,
            false => Some(link.kind) == links.first().map(|first| first.kind),
        });
        let slowest = crossed.map(|link| link.rate.value()).reduce(f64::min);
        let bytes = share * slowest.unwrap_or(0.0) * 1e9;
        match spans_domains {
            true => Self {
                inside: bytes,
                outside: bytes,
            },
            false => Self {
                inside: bytes,
                outside: 0.0,
            },
        }
    }
}

impl Report {
    /// From the GPU outwards, then storage. Empty for work that does not run, or runs on processors.
    #[doc(hidden)]
    pub fn link_loads(&self, project: &Project, own: &WorkloadReport) -> Vec<LinkLoad> {
        let found = own
            .headline()
            .and(own.platform.as_ref().zip(own.prediction.as_ref().ok()));
        (found.filter(|(platform, _)| platform.on_gpus))
            .and_then(|(platform, prediction)| {
                self.loads(project, own, platform, &prediction.estimate)
            })
            .unwrap_or_default()
    }

    fn loads(
        &self,
        project: &Project,
        own: &WorkloadReport,
        platform: &Platform,
        estimate: &Estimate,
    ) -> Option<Vec<LinkLoad>> {
        let group = self.group(*platform.groups.first()?)?;
        let (links, gpus) = (
            path(&project.parts, self, group.id),
            platform.cluster.gpus.max(1),
        );
        let direct =
            (group.server()?.scale_up.as_ref()).filter(|links| links.kind != ScaleUpKind::Pcie);
        let in_server = platform.cluster.gpus_per_server;
        let domain = direct.map_or(0, |links| links.domain).max(in_server);
        let during = |share: f64| Sent::during(share, &links, gpus > domain);
        let sent = match (estimate, own.work.model.as_ref()) {
            (Estimate::Training(run), Some(model)) => Sent::training(run, model, domain),
            (Estimate::Serving(service), Some(model)) => Sent::serving(
                service,
                own.work.job.service()?.input_tokens.into(),
                model,
                domain,
            ),
            (Estimate::Finetuning(run), _) => during(run.traffic.0 / run.step.0),
            (Estimate::Vision(run), _) => during(run.traffic_share.0),
            (Estimate::Simulation(run), _) => {
                during((run.halo.0 + run.reductions.0) / run.step.value.0)
            }
            _ => Sent::default(),
        };
        let leaf = (self.network(Network::Compute)).and_then(|network| network.tiers.first());
        let crosses_spines =
            leaf.is_some_and(|leaf| u64::from(platform.servers) > leaf.domain_nodes);
        // Bridges join only some of a server's GPUs, so the rest of their exchange takes PCIe.
        let all_direct = direct.is_some_and(|links| links.domain >= in_server.min(gpus));
        let mut loads: Vec<LinkLoad> = (links.iter().cloned())
            .map(|link| {
                let bytes = match link.kind {
                    LinkKind::GpuLink => sent.inside,
                    LinkKind::GpuPcie if !all_direct => sent.inside + sent.outside,
                    LinkKind::Uplinks if !crosses_spines => 0.0,
                    _ => sent.outside,
                };
                load(bytes / 1e9, link.rate.known(), Some(link))
            })
            .collect();
        loads.extend(to_storage(estimate, platform));
        Some(loads)
    }
}

/// Against the storage that the work was predicted with. `None` for a simulation, whose output is not modelled.
fn to_storage(estimate: &Estimate, platform: &Platform) -> Option<LinkLoad> {
    const GIGABYTES_PER_TOKEN: f64 = 4e-9;
    let (storage, gpus) = (
        platform.cluster.storage,
        f64::from(platform.cluster.gpus.max(1)),
    );
    let (carried, rate) = match (estimate, estimate.outcome().feed()) {
        (_, Some(feed)) => (feed.read_needed.0, storage.map(|own| own.read)),
        // Checkpoints dwarf the text that is read.
        (Estimate::Training(run), _) => {
            let checkpoint = run.trained_weights * CHECKPOINT_PER_PARAMETER / 1e9;
            (
                checkpoint / run.reliability.checkpoint_interval.0,
                storage.map(|own| own.write),
            )
        }
        (Estimate::Finetuning(run), _) => (
            run.tokens_per_second.value * GIGABYTES_PER_TOKEN,
            storage.map(|own| own.read),
        ),
        (Estimate::Simulation(_), _) => return None,
        _ => (0.0, storage.map(|own| own.read)),
    };
    Some(load(carried / gpus, rate.map(|rate| rate.0 / gpus), None))
}

fn load(carried: f64, rate: Option<f64>, link: Option<Link>) -> LinkLoad {
    let full = rate.map(|rate| if carried > 0.0 { carried / rate } else { 0.0 });
    LinkLoad {
        link,
        carried: GigabytesPerSecond(carried),
        full: full.filter(|full| full.is_finite()).map(Ratio),
    }
}
