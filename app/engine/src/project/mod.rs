//! What the user decided, as a project file holds it: intent, never results.

mod amount;
mod approval;
mod assumptions;
mod brief;
mod clause;
mod completion;
mod design;
mod distribution;
mod edit;
mod fabric;
mod fingerprint;
mod limits;
pub(crate) mod money;
mod offer;
mod part_limits;
mod proposal;
mod released;
mod rule;
mod site;
mod stage;
mod stock;
mod stored;
mod supplement;
mod tested;
mod usage;
mod work;

pub use amount::{Amount, Unit};
pub use approval::{Approval, Subject};
pub use assumptions::{Assumption, Assumptions};
pub use brief::{Aim, Brief, Question, Setting, SiteLimits};
pub use clause::{Clause, Evidence, Stance};
pub(crate) use completion::Offered;
pub use completion::{Completion, Counted, Duty, Piece, Scale, Scheduler};
pub use design::{Block, Bundle, BundleId, Design, Group, GroupId, Pattern, Pin, Point, Tail};
pub use edit::{Clipping, Edit, Swap};
pub use fabric::{
    Fabric, FabricId, FabricLayout, FabricShape, NetworkRole, NetworkSettings, Networks, Technology,
};
pub(crate) use limits::Place;
pub use limits::{Invalid, Limits};
pub use money::{
    Category, Charge, Currency, Date, Extra, ExtraId, ExtraKind, ExtraLine, Item, Money, Owned,
    PartTerms, Percent, Pricing, Private, Running, Tax, UnitPrice,
};

pub use distribution::{Distribution, RackKind, Shelves, UpsScheme};
pub use offer::{Offer, Payments, Seller, Support};
pub use proposal::{
    Addition, Chapter, Issued, IssuedFigures, Letterhead, Logo, Paper, Preset, ProposalSettings,
    Rewrite,
};
pub use released::{Job, Workload, WorkloadKind};
pub use rule::Rule;
pub use site::{
    Buildings, Circuit, CircuitPreset, Cooling, CoolingMethod, Floor, Region, Site, UpsPlan,
};
pub use stage::{Mark, MarkKind, Stage};
pub use tested::{BandwidthTest, TestedLinks};
pub use usage::{Dial, Hours, Input, Priority, Usage, UsageKind};
pub use work::{Batch, Notebooks, ReferenceGpu, Task, Work, WorkloadId};

use rackwright_catalog::{Catalog, Part, PartId};
use rackwright_predict::Model;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(from = "stored::Stored", into = "stored::Stored")]
pub struct Project {
    pub details: Details,
    pub needs: Needs,
    pub brief: Brief,
    /// Read and change it freely. What later releases know of a workload is kept aside, and follows it.
    pub workloads: Vec<Workload>,
    /// The client's own models, which workloads can choose beside the bundled ones.
    pub models: Vec<Model>,
    pub bandwidth_tests: Vec<BandwidthTest>,
    pub site: Site,
    pub assumptions: Assumptions,
    pub pricing: Pricing,
    pub proposal: ProposalSettings,
    /// The phases after the first purchase, which is phase 0.
    pub later_phases: Vec<Phase>,
    /// Complete alternatives. There is always at least one.
    pub options: Vec<Design>,
    /// The option that is shown, reported and exported unless another is asked for.
    pub current: usize,
    /// Copies of the parts in use, so that the project gives the same figures on any laptop.
    pub parts: Catalog,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Details {
    pub title: String,
    pub client: String,
    /// The firm that makes the proposal.
    pub author: String,
    pub summary: String,
}

/// What the client asks of the system, apart from its workloads.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Needs {
    /// Whether an outage or a corrupted run matters. It turns on the rules about redundancy.
    pub production: bool,
    /// The support contract's time to replace a part.
    pub replacement_hours: Option<u32>,
    pub data: DataKind,
    /// In the project's currency, with taxes.
    pub budget: Option<Decimal>,
}

/// What the GPUs read, which decides how fast storage must be.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DataKind {
    #[default]
    Text,
    CompressedImages,
    DecodedImages,
    Video,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// Months after the first purchase.
    pub month: u32,
}

impl Default for Project {
    fn default() -> Self {
        let mut project = Self {
            details: Details::default(),
            needs: Needs::default(),
            brief: Brief::default(),
            workloads: Vec::new(),
            models: Vec::new(),
            bandwidth_tests: Vec::new(),
            site: Site::default(),
            assumptions: Assumptions::default(),
            pricing: Pricing::default(),
            proposal: ProposalSettings::default(),
            later_phases: Vec::new(),
            options: vec![Design::default()],
            current: 0,
            parts: Catalog::default(),
        };
        project.settle_parts();
        project
    }
}

impl Project {
    /// The current option.
    pub fn design(&self) -> &Design {
        static EMPTY: std::sync::LazyLock<Design> = std::sync::LazyLock::new(Design::default);
        self.options.get(self.current).unwrap_or(&EMPTY)
    }

    /// The project's copy of a part, or else the bundled one.
    pub fn part(&self, id: &PartId) -> Option<&Part> {
        self.parts.get(id).or_else(|| Catalog::bundled().get(id))
    }

    /// Everything that can be added: the project's parts over the bundled ones.
    pub fn available_parts(&self) -> Catalog {
        self.parts.over(Catalog::bundled())
    }

    /// Whether the site, an option or the standard build of one of the project's servers names the part.
    pub fn uses(&self, id: &PartId) -> bool {
        let servers = self.parts.all::<rackwright_catalog::Chassis>();
        let standard = servers.flat_map(|server| server.spec.standard.parts().map(|(id, _)| id));
        let designs = self.options.iter().flat_map(Design::parts);
        (self.site.parts().chain(designs).chain(standard)).any(|used| used == id)
    }

    /// The months from the first purchase to a phase.
    pub fn month_of(&self, phase: usize) -> u32 {
        let later = phase
            .checked_sub(1)
            .and_then(|index| self.later_phases.get(index));
        later.map_or(0, |phase| phase.month)
    }
}
