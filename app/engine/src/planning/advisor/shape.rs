//! One sound server with the work that it is for, and cheap estimates of what any number of them do.

use super::Pulse;
use super::builds::Builder;
use super::server::{Server, Yard};
use crate::project::{Project, Work};
use crate::workloads::ladder::fewest;
use crate::workloads::sharing::{Claim, Crowd};
use crate::workloads::{Estimate, goal};
use rackwright_catalog::Catalog;
use rackwright_predict::{Caveat, ScaleUp};
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) struct Shape {
    pub server: Rc<Server>,
    /// Those of the server's counts that suit this work.
    pub counts: Vec<u32>,
    /// Each with a goal.
    workloads: Rc<[Work]>,
    claims: OnceCell<Option<Vec<Rc<Claim>>>>,
    estimates: RefCell<BTreeMap<u32, f64>>,
}

/// The shapes for work that is all on GPUs, or all on processors.
pub(super) fn shapes(
    project: &Project,
    parts: &Catalog,
    work: &[&Work],
    yard: &Yard,
    pulse: &Pulse<'_>,
) -> Vec<Shape> {
    let workloads: Rc<[Work]> = work
        .iter()
        .map(|work| work.resolved().with_usual_goal())
        .collect();
    let Some(first) = workloads.first() else {
        return Vec::new();
    };
    let coupled = workloads.iter().any(Work::wants_network);
    let builder = Builder {
        project,
        parts,
        coupled,
    };
    let most_cards = (workloads.iter())
        .filter_map(|work| work.job.profile().most_cards)
        .min();
    let shape = |server: Rc<Server>| {
        let on_cards = matches!(
            server.platform.cluster.scale_up,
            ScaleUp::Pcie | ScaleUp::Bridged { .. }
        );
        let most = most_cards.filter(|_| on_cards).unwrap_or(u32::MAX);
        let mut counts = server.counts.clone();
        counts.retain(|count| *count <= most / u32::from(server.processor.count.max(1)));
        Shape {
            server,
            counts,
            workloads: workloads.clone(),
            claims: OnceCell::new(),
            estimates: RefCell::default(),
        }
    };
    let servers = yard.servers(&builder, first.job.needs_gpus(), pulse);
    servers.into_iter().map(shape).collect()
}

/// The workloads by which a GPU counts as measured: the language models, if there are any.
pub(super) fn telling<'w>(work: impl Iterator<Item = &'w Work> + Clone) -> impl Fn(&Work) -> bool {
    let has_model = |work: &Work| work.job.profile().has_model;
    let any = work.clone().any(has_model);
    move |work| has_model(work) == any
}

impl Shape {
    /// A workload that has all the servers all the time is simply predicted on them.
    fn lone(&self) -> Option<&Work> {
        match &*self.workloads {
            [only] if only.usage.is_none() && only.hours.is_none() => Some(only),
            _ => None,
        }
    }

    fn crowd(&self) -> Option<Crowd<'_>> {
        let each = || {
            self.workloads
                .iter()
                .map(|work| self.server.claim(work))
                .collect()
        };
        let claims = self.claims.get_or_init(each).as_ref()?;
        Some(Crowd(claims.iter().map(Rc::as_ref).enumerate().collect()))
    }

    /// The headroom of so many of them.
    pub fn estimate(&self, count: u32) -> f64 {
        let size = self.server.platform.size().saturating_mul(count);
        *(self.estimates.borrow_mut().entry(count)).or_insert_with(|| match self.lone() {
            Some(work) => {
                let on = self.server.several(count);
                goal::on(work, &on.cluster, on.servers)
            }
            None => self.crowd().map_or(0.0, |crowd| crowd.headroom(size)),
        })
    }

    /// The fewest that reach this headroom by estimate, among the counts that `possible` allows.
    pub fn fewest(&self, headroom: f64, possible: impl Fn(u32) -> bool) -> Option<u32> {
        let counts = (self.counts).get(..self.counts.partition_point(|count| possible(*count)))?;
        if self.lone().is_some() || counts.is_empty() {
            return Some(fewest(counts, 1, |count| self.estimate(count) / headroom)?.0);
        }
        let needed = self.crowd()?.needed_for(headroom);
        let servers = needed.div_ceil(self.server.platform.size().max(1));
        counts.iter().copied().find(|count| *count >= servers)
    }

    /// Whether its predictions rest on measurements of this very GPU.
    pub fn is_measured(&self) -> bool {
        let is_telling = telling(self.workloads.iter());
        let on = self.server.several(if self.server.coupled { 8 } else { 1 });
        self.workloads
            .iter()
            .filter(|work| is_telling(work))
            .all(|work| {
                let estimate = Estimate::of(work, &on.cluster, on.servers);
                !estimate.is_ok_and(|estimate| estimate.caveats().contains(Caveat::UnmeasuredGpu))
            })
    }
}
