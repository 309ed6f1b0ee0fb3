//! What a finding points at, and the decision to live with it.

use crate::project::{BundleId, Design, FabricId, GroupId, Rule, Work, WorkloadId};
use rackwright_catalog::Network;
use rackwright_catalog::units::Ratio;
use serde::{Deserialize, Serialize};

/// What a finding points at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Project,
    Site,
    Group(GroupId),
    Bundle(BundleId),
    Fabric(FabricId),
    Network(Network),
    /// A place on the floor, from zero.
    Rack(u32),
    /// An index into the project's workloads.
    Workload(u32),
}

/// The consultant's decision to live with a finding.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Approval {
    pub rule: Rule,
    /// Which of the rule's messages.
    pub case: String,
    pub subject: Subject,
    /// The approval lapses when the problem grows beyond this.
    pub extent: Ratio,
    /// Printed in the proposal.
    pub reason: String,
}

impl Design {
    /// The reasons given for its approvals, so that a template can translate them.
    #[doc(hidden)]
    pub fn reasons_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.approvals
            .iter_mut()
            .map(|approval| &mut approval.reason)
    }
}

impl Subject {
    /// As a project stores it in an approval: a workload by its id, which no reordering changes.
    pub(crate) fn stored(self, work: &[Work]) -> Self {
        match self {
            Self::Workload(index) => Self::Workload(
                work.get(index as usize)
                    .map_or(WorkloadId::NEW, |work| work.id)
                    .0,
            ),
            other => other,
        }
    }
}
