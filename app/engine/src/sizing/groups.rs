//! What one group of like devices comes to.

use crate::explain::Figure;
use crate::project::{Duty, FabricId, GroupId, Project, Work};
use crate::sizing::{Draw, Equipment, ServerReport, SwitchReport};
use rackwright_catalog::{PartId, Role};

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct GroupReport {
    pub id: GroupId,
    /// Empty unless the user gave it one.
    pub name: String,
    pub part: PartId,
    pub count: u32,
    /// The fabric that generated it.
    pub fabric: Option<FabricId>,
    /// Which of that fabric's planes, from zero, where it has several.
    pub plane: Option<u32>,
    /// Of one device, with its optics.
    pub draw: Draw,
    pub kind: GroupKind,
    #[doc(hidden)]
    pub role: GroupRole,
}

/// What a group is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GroupRole {
    Gpu,
    Cpu,
    Control,
    FabricManager,
    Storage,
    Switch,
}

impl GroupRole {
    pub(crate) fn of(equipment: &Equipment<'_>, project: &Project) -> Self {
        let Some(server) = equipment.server() else {
            return Self::Switch;
        };
        let solves = || {
            let may_run_here = |work: &Work| work.group.is_none_or(|id| id == equipment.id());
            (project.work().iter()).any(|work| !work.job.needs_gpus() && may_run_here(work))
        };
        match (server.chassis.role, equipment.group.duty) {
            _ if server.build.gpus.is_some() => Self::Gpu,
            (Role::Storage, _) => Self::Storage,
            (_, Some(Duty::Control)) => Self::Control,
            (_, Some(Duty::FabricManager)) => Self::FabricManager,
            (Role::Management, _) if server.chassis.is_appliance() => Self::FabricManager,
            (Role::Management, _) if !solves() => Self::Control,
            _ => Self::Cpu,
        }
    }

    /// Whether the client's work runs on it.
    pub fn works(self) -> bool {
        matches!(self, Self::Gpu | Self::Cpu)
    }
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum GroupKind {
    Server(Box<ServerReport>),
    Switch(SwitchReport),
}

impl GroupReport {
    pub fn server(&self) -> Option<&ServerReport> {
        match &self.kind {
            GroupKind::Server(server) => Some(server),
            GroupKind::Switch(_) => None,
        }
    }

    pub fn switch(&self) -> Option<&SwitchReport> {
        match &self.kind {
            GroupKind::Switch(switch) => Some(switch),
            GroupKind::Server(_) => None,
        }
    }

    /// A figure of one device, times the devices.
    pub(crate) fn total(&self, each: &Figure) -> Figure {
        let all = each.tape().times(Figure::entered("quantity", self.count));
        all.is("group", each.amount.unit).about_group(self.id)
    }
}
