//! The kinds of group that a search tries, within what is pinned.

use super::deployment::ServingGroup;
use super::pools::Pair;
use super::service::{Arrival, Tuning};
use super::setting::Setting;
use super::step::Worker;
use crate::outcome::Refusal;

/// The widths of a group that slices its layers, and of one whose GPUs have requests of their own.
const SLICED: &[u32] = &[1, 2, 3, 4, 5, 6, 7, 8, 16];
const SPREAD: &[u32] = &[2, 4, 8, 16, 24, 32, 48, 64, 72];
/// Pipelines beyond this depth are tried only as far as the model needs them to fit.
const USUAL_DEPTH: u32 = 16;
/// No model has so many layers. It ends the search for one that claims to.
const DEEPEST: u32 = 512;

pub(super) struct Candidates<'a> {
    /// Smallest first, and never none.
    decoders: Vec<Worker<'a>>,
    /// None unless separate pools are allowed.
    readers: Vec<Worker<'a>>,
    shared: bool,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(settings: &'a [Option<Setting<'a>>]) -> Result<Self, Refusal> {
        let mut each = settings.iter().flatten().map(Self::for_setting);
        let mut all = each.next().ok_or(Refusal::NoGpus)??;
        // Drafts change nothing for a group that only reads prompts.
        for other in each {
            all.decoders.extend(other?.decoders);
        }
        Ok(all)
    }

    fn for_setting(setting: &'a Setting<'a>) -> Result<Self, Refusal> {
        let (service, cluster) = (setting.service, setting.cluster);
        let tuned = setting.tuning == Tuning::Tuned;
        let sized = service
            .prefill_gpus
            .or(service.prefill_groups)
            .map(|_| true);
        let separate = service.separate_pools.or(sized);
        let width = (service.tensor).or(service.engine.is_desk_side().then_some(1));
        let shapes = shapes(setting, tuned, width, service.expert);
        let pipeline = service.pipeline.unwrap_or(1).max(1);
        let shapes = (shapes.into_iter()).map(|group| ServingGroup { pipeline, ..group });
        let decoders = usable(setting, shapes, |group, found| {
            deepen(setting, group, found)
        })?;
        let mut readers = Vec::new();
        // Pools serve a stream of requests, and hand a cache from any server to any other.
        let joined = cluster.admit(cluster.gpus.into());
        if separate.unwrap_or(tuned && service.arrival != Arrival::Batch && joined.is_ok()) {
            joined?;
            let expert = service.expert.filter(|&ways| ways <= 1);
            let spread = tuned || service.expert.is_some_and(|ways| ways > 1);
            let shapes = self::shapes(setting, spread, service.prefill_gpus, expert);
            readers = usable(setting, shapes, |group, found| {
                found.push(Worker::for_prompts(setting, group));
            })?;
            readers = worthwhile(readers);
        }
        Ok(Self {
            decoders,
            readers,
            shared: separate != Some(true),
        })
    }

    /// Groups that could do all the work.
    pub(super) fn shared(&self) -> &[Worker<'a>] {
        if self.shared { &self.decoders } else { &[] }
    }

    pub(super) fn pairs(&self) -> Vec<Pair<'_>> {
        let mut pairs = Vec::new();
        for (index, decode) in self.decoders.iter().enumerate() {
            // A pipeline adds nothing to a pool that only writes, unless it was asked for.
            let asked = decode.setting.service.pipeline.is_some();
            if (decode.fits() && (asked || decode.group.pipeline == 1)) || index == 0 {
                pairs.extend(self.readers.iter().map(|reader| Pair::new(decode, reader)));
            }
        }
        pairs
    }
}

/// Single-stage groups, narrowest first.
fn shapes(
    setting: &Setting,
    tuned: bool,
    width: Option<u32>,
    expert: Option<u32>,
) -> Vec<ServingGroup> {
    let has_experts = setting.shape.routed > 0.0;
    let (width, expert) = (
        width.map(|ways| ways.max(1)),
        expert.map(|ways| ways.max(1)),
    );
    let pinned = setting.service.data_attention.filter(|_| has_experts);
    let group = |width, expert, data_attention| ServingGroup {
        width,
        pipeline: 1,
        expert,
        data_attention,
    };
    let mut shapes = Vec::new();
    if pinned != Some(true) {
        let only = width.or(expert.filter(|ways| !SLICED.contains(ways)));
        for &width in only.as_ref().map_or(SLICED, std::slice::from_ref) {
            shapes.push(group(width, expert.unwrap_or(1), false));
            if tuned && has_experts && expert.is_none() && width > 1 {
                shapes.push(group(width, width, false));
            }
        }
    }
    let agrees = expert.is_none_or(|ways| ways > 1 && width.is_none_or(|width| width == ways));
    if pinned.unwrap_or(tuned && has_experts && agrees) {
        let only = width.or(expert);
        let widths = only.as_ref().map_or(SPREAD, std::slice::from_ref);
        shapes.extend(widths.iter().map(|&width| group(width, width, width > 1)));
    }
    shapes.sort_by_key(|group| group.width);
    shapes
}

/// The workers that `add` makes of each shape that can run. If there is none, the narrowest says why.
fn usable<'a>(
    setting: &'a Setting<'a>,
    shapes: impl IntoIterator<Item = ServingGroup>,
    add: impl Fn(ServingGroup, &mut Vec<Worker<'a>>),
) -> Result<Vec<Worker<'a>>, Refusal> {
    let (mut found, mut refusal) = (Vec::new(), None);
    for group in shapes {
        match group.admit(setting.model, setting.cluster) {
            Ok(()) => add(group, &mut found),
            Err(reason) => refusal = refusal.or(Some(reason)),
        }
    }
    if found.iter().any(|worker| worker.cut.is_none()) {
        found.retain(|worker| worker.cut.is_none());
    }
    found.sort_by_key(|worker| (worker.group.gpus(), worker.group.pipeline));
    if found.is_empty() {
        return Err(refusal.unwrap_or(Refusal::NoGpus));
    }
    Ok(found)
}

/// Adds the group at every depth that the layers and the cluster allow.
fn deepen<'a>(setting: &'a Setting<'a>, group: ServingGroup, found: &mut Vec<Worker<'a>>) {
    let model = setting.model;
    if setting.service.pipeline.is_some() {
        return found.push(Worker::new(setting, group));
    }
    let (mut pipeline, mut fitted) = (1, false);
    loop {
        let deeper = ServingGroup { pipeline, ..group };
        // Wider spreading serves such a group better than a pipeline does.
        let far_enough = fitted && (pipeline > USUAL_DEPTH || group.expert > 1);
        if far_enough || deeper.admit(model, setting.cluster).is_err() {
            return;
        }
        let worker = Worker::new(setting, deeper);
        fitted = worker.fits();
        found.push(worker);
        // The depths in between have the same fullest stage on more GPUs.
        let fullest = model.layers.div_ceil(pipeline);
        if fullest <= 1 || pipeline >= DEEPEST {
            return;
        }
        pipeline = model.layers.div_ceil(fullest - 1);
    }
}

/// The readers that fit and that no smaller one beats, both for a prompt alone and for a queue of them.
fn worthwhile(readers: Vec<Worker<'_>>) -> Vec<Worker<'_>> {
    const QUEUE: f64 = 1e6;
    let any_fits = readers.iter().any(Worker::fits);
    let mut kept: Vec<(Worker, f64)> = Vec::new();
    for reader in readers
        .into_iter()
        .filter(|reader| reader.fits() || !any_fits)
    {
        let cost = reader.reading_all(QUEUE) * f64::from(reader.group.gpus());
        let beaten = |(other, its_cost): &(Worker, f64)| {
            any_fits && *its_cost <= cost && other.alone() <= reader.alone() * 1.1
        };
        if !kept.iter().any(beaten) {
            kept.push((reader, cost));
        }
    }
    kept.into_iter().map(|(reader, _)| reader).collect()
}
