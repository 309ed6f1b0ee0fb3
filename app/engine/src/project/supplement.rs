//! What a project has gained since the first release closed its list of fields.

use super::{Project, Subject, Work, WorkloadId, released};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

/// It travels in a private field of the project's assumptions, so a program that knows nothing of it keeps it.
#[derive(Debug, Clone, Default)]
pub(super) struct Supplement {
    work: Arc<[Work]>,
}

impl Project {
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
        self.hold_work(work);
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
        let work = self.identified(work);
        self.workloads = work.iter().map(Work::released).collect();
        self.assumptions.supplement.work = work.into();
    }

    /// Gives each new or copied workload an id that none of the old ones has.
    fn identified(&self, mut work: Vec<Work>) -> Vec<Work> {
        let old = self.assumptions.supplement.work.iter();
        let taken: BTreeSet<WorkloadId> = old.chain(&work).map(|work| work.id).collect();
        let mut free = (0..).map(WorkloadId).filter(|id| !taken.contains(id));
        let mut seen = BTreeSet::from([WorkloadId::NEW]);
        for work in work.iter_mut().filter(|work| !seen.insert(work.id)) {
            work.id = free.next().unwrap_or(WorkloadId::NEW);
        }
        work
    }
}
