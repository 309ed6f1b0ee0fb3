//! What one group of like devices comes to.

use crate::explain::Figure;
use crate::project::{FabricId, GroupId};
use crate::sizing::{Draw, ServerReport, SwitchReport};
use rackwright_catalog::PartId;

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
