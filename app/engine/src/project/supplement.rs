//! What a project has gained since the first release closed its list of fields.

use super::{Project, Subject, Work, WorkloadId, released};
use rackwright_catalog::units::Bytes;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

/// It travels in a private field of the project's assumptions, so a program that knows nothing of it keeps it.
#[derive(Debug, Clone, Default)]
pub(super) struct Supplement {
    work: Arc<[Work]>,
    needs_cuda: Option<bool>,
    assumes_support: bool,
    data_size: Option<Bytes>,
    name_prefix: String,
}

impl Project {
    /// Whether the client's software runs only on NVIDIA's GPUs. `None` until they have said.
    #[doc(hidden)]
    pub fn needs_cuda(&self) -> Option<bool> {
        self.assumptions.supplement.needs_cuda
    }

    pub(crate) fn set_needs_cuda(&mut self, answer: Option<bool>) {
        self.assumptions.supplement.needs_cuda = answer;
    }

    /// Whether the time to replace a part is the advisor's usual one, which the client has not confirmed.
    #[doc(hidden)]
    pub fn assumes_support(&self) -> bool {
        self.assumptions.supplement.assumes_support
    }

    pub(crate) fn set_assumes_support(&mut self, assumed: bool) {
        self.assumptions.supplement.assumes_support = assumed;
    }

    /// How much data shared storage must hold. `None` until the client has said.
    #[doc(hidden)]
    pub fn data_size(&self) -> Option<Bytes> {
        self.assumptions.supplement.data_size
    }

    pub(crate) fn set_data_size(&mut self, size: Option<Bytes>) {
        self.assumptions.supplement.data_size = size;
    }

    /// What the names of its devices start with in every export. It may be empty.
    #[doc(hidden)]
    pub fn name_prefix(&self) -> &str {
        &self.assumptions.supplement.name_prefix
    }

    #[doc(hidden)]
    pub fn set_name_prefix(&mut self, prefix: String) {
        self.assumptions.supplement.name_prefix = prefix;
    }

    /// The workloads in full, in the order of [`Project::workloads`].
    #[doc(hidden)]
    pub fn work(&self) -> Cow<'_, [Work]> {
        let held = &*self.assumptions.supplement.work;
        match released::reconciled(held, &self.workloads) {
            Some(changed) => Cow::Owned(self.identified(changed)),
            None => Cow::Borrowed(held),
        }
    }

    /// Replaces the workloads. The approvals and rewrites of one that is left out go with it.
    pub(crate) fn set_work(&mut self, work: Vec<Work>) {
        self.hold_work(self.identified(work));
        let held = &self.assumptions.supplement.work;
        let stays = |id: WorkloadId| held.iter().any(|work| work.id == id);
        for design in &mut self.options {
            design.approvals.retain(|approval| match approval.subject {
                Subject::Workload(id) => stays(WorkloadId(id)),
                _ => true,
            });
        }
        (self.proposal.rewrites).retain(|key, _| WorkloadId::in_key(key).is_none_or(stays));
    }

    pub(crate) fn change_work(&mut self, change: impl FnOnce(&mut Vec<Work>)) {
        let mut work = self.work().into_owned();
        change(&mut work);
        self.set_work(work);
    }

    /// Takes in what a program has done to [`Project::workloads`].
    pub(crate) fn settle_work(&mut self) {
        if let Cow::Owned(changed) = self.work() {
            self.set_work(changed);
        }
    }

    pub(super) fn hold_work(&mut self, work: Vec<Work>) {
        self.workloads = work.iter().map(Work::released).collect();
        self.assumptions.supplement.work = work.into();
    }

    /// A new workload must not be taken for an old one, nor for one that an issued revision gave a speed.
    fn identified(&self, work: Vec<Work>) -> Vec<Work> {
        let old = self.assumptions.supplement.work.iter().map(|work| work.id);
        let issued = (self.proposal.issued.iter()).flat_map(|issued| issued.figures.workload_ids());
        identified(work, old.chain(issued).collect())
    }
}

/// Gives each new or copied workload the lowest id that is free.
pub(super) fn identified(mut work: Vec<Work>, mut taken: BTreeSet<WorkloadId>) -> Vec<Work> {
    taken.extend(work.iter().map(|work| work.id));
    let mut free = (0..).map(WorkloadId).filter(|id| !taken.contains(id));
    let mut seen = BTreeSet::from([WorkloadId::NEW]);
    for work in work.iter_mut().filter(|work| !seen.insert(work.id)) {
        work.id = free.next().unwrap_or(WorkloadId::NEW);
    }
    work
}
