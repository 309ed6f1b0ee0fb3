//! What is wanted of a complete design: all that an order needs besides the servers that do the work.

use super::{ExtraId, FabricId};
use rackwright_catalog::{Metric, PartId};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Completion {
    pub scheduler: Scheduler,
    /// What the client has already, or does without.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub without: BTreeSet<Piece>,
    /// Whether the bill has spare cables and optics.
    pub spares: bool,
    /// What it was completed for. A design that outgrows it is completed anew.
    pub scale: Scale,
    /// What was added, and would go again, that has no mark of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) storage_fabric: Option<FabricId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ups: Option<PartId>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scale {
    /// Towers.
    #[default]
    Office,
    /// A few racked servers.
    Room,
    Cluster,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Piece {
    Storage,
    Home,
    InBand,
    OutOfBand,
    Control,
    Software,
    Support,
    Ups,
}

impl Scale {
    pub fn pieces(self) -> &'static [Piece] {
        use Piece::{Control, Home, InBand, OutOfBand, Software, Storage, Support, Ups};
        match self {
            Self::Office => &[Storage, InBand, Ups],
            Self::Room => &[Storage, InBand, OutOfBand],
            Self::Cluster => &[Storage, Home, InBand, OutOfBand, Control, Software, Support],
        }
    }
}

impl Piece {
    /// Names the message `piece-ID`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Storage => "storage",
            Self::Home => "home",
            Self::InBand => "in-band",
            Self::OutOfBand => "out-of-band",
            Self::Control => "control",
            Self::Software => "software",
            Self::Support => "support",
            Self::Ups => "ups",
        }
    }
}

impl Completion {
    pub fn wants(&self, piece: Piece) -> bool {
        self.scale.pieces().contains(&piece) && !self.without.contains(&piece)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scheduler {
    #[default]
    Slurm,
    Kubernetes,
    Both,
    /// On Kubernetes.
    RunAi,
}

impl Scheduler {
    pub const ALL: [Self; 4] = [Self::Slurm, Self::Kubernetes, Self::Both, Self::RunAi];

    /// In NVIDIA's reference architectures the count follows the software, and not the size of the cluster.
    pub fn control_servers(self) -> u32 {
        const HEAD: u32 = 2;
        const LOGIN: u32 = 2;
        const QUORUM: u32 = 3;
        HEAD + match self {
            Self::Slurm => LOGIN,
            Self::Kubernetes => QUORUM,
            Self::Both => LOGIN + QUORUM,
            Self::RunAi => 2 * QUORUM,
        }
    }
}

/// Why a group was added.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    Storage,
    /// The share for home directories.
    Home,
    Control,
    FabricManager,
}

/// What one extra is charged for each of.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Counted {
    pub extra: ExtraId,
    pub metric: Metric,
    /// Only this maker's GPUs count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vendor: Option<String>,
    /// GPUs and servers whose price includes it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub included_with: Vec<PartId>,
    /// Set on a line that completing the design added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) offered: Option<Offered>,
}

/// The bundled price with which a line was added.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Offered {
    pub piece: Piece,
    pub usd: Decimal,
    pub assumed: bool,
}
