//! The changes that can be made to a project, as data. Findings carry them as their fixes.

use crate::project::{
    Approval, Assumption, BandwidthTest, Brief, Bundle, BundleId, Completion, Currency, Design,
    Details, Extra, ExtraId, Fabric, FabricId, GroupId, MarkKind, Needs, NetworkSettings, Owned,
    Phase, Pin, Point, Pricing, ProposalSettings, Site, SiteLimits, Subject, Technology,
    TestedLinks, Work, Workload,
};
use rackwright_catalog::units::Bytes;
use rackwright_catalog::{Build, Catalog, Metric, Network, Part, PartId};
use rackwright_predict::Model;

/// Edits to equipment apply to the current option.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    /// A server or a switch becomes a group. A GPU brings a server. A rack, PDU, UPS or coolant unit goes to the site.
    Add {
        part: PartId,
        at: Option<Point>,
    },
    /// Adds one more of a component, or replaces the others of its kind. `network` places an adapter.
    Fit {
        group: GroupId,
        part: PartId,
        network: Option<Network>,
    },
    SetBuild {
        group: GroupId,
        build: Build,
    },
    /// Another chassis or switch model, keeping the wiring and whatever parts still go in.
    Replace {
        group: GroupId,
        part: PartId,
    },
    /// Another GPU, server or fabric technology throughout the option.
    Swap(Swap),
    /// How many there are in all once `phase` is bought.
    SetCount {
        group: GroupId,
        phase: usize,
        count: u32,
    },
    /// Lowers a count to the largest that keeps the price within the budget, in whole pods of `pod` if one fits.
    FitBudget {
        group: GroupId,
        phase: usize,
        pod: u32,
    },
    SetPerRack {
        group: GroupId,
        per_rack: Option<u32>,
    },
    Rename {
        group: GroupId,
        name: String,
    },
    /// Makes the last `count` members a group of their own, wired as before.
    Split {
        group: GroupId,
        count: u32,
    },
    Move(Vec<(GroupId, Point)>),
    /// Forgets every position, so that the cards are laid out automatically.
    Tidy,
    /// Groups, bundles and fabrics. A fabric's switch or bundle takes the whole fabric with it.
    Remove(Vec<Subject>),
    Paste {
        clipping: Box<Clipping>,
        offset: Point,
    },

    /// Joins two groups, or the members of one, with sensible ports.
    Wire {
        from: GroupId,
        to: GroupId,
    },
    SetBundle(Bundle),
    /// Replaces whatever joins these servers on the network. Without a model, a suitable switch is chosen.
    BuildFabric {
        members: Vec<GroupId>,
        network: Network,
        switch: Option<PartId>,
    },
    SetFabric(Fabric),
    /// Turns a fabric's switches and bundles into ones that can be edited by hand.
    DetachFabric(FabricId),
    /// A change between InfiniBand and Ethernet also swaps the switches of the network's fabrics.
    SetNetwork(Network, NetworkSettings),

    Pin(Pin),
    Unpin {
        group: GroupId,
        member: u32,
    },
    UnpinAll,
    SetSite(Box<Site>),
    SetAssumption(Assumption, f64),
    SetDetails(Details),
    SetProposal(Box<ProposalSettings>),
    SetNeeds(Needs),
    SetBrief(Brief),
    /// Unlike `SetSite`, it leaves a room that nobody has described free to suit the servers.
    SetSiteLimits(SiteLimits),
    SetWorkloads(Vec<Workload>),
    /// The same, with all that is known of each.
    #[doc(hidden)]
    SetWork(Vec<Work>),
    /// Replaces a model of the same id, in the workloads too.
    AddModel(Box<Model>),
    /// By id. Workloads keep their copies.
    RemoveModel(String),
    /// Replaces an earlier test of the same links.
    AddBandwidthTest(BandwidthTest),
    RemoveBandwidthTest(TestedLinks),
    SetPricing(Box<Pricing>),
    /// Another code converts every typed amount, so that it keeps its worth.
    SetCurrency(Currency),
    /// Adds a line to the quote, or changes the one with its id.
    SetExtra {
        extra: Extra,
        every_option: bool,
    },
    RemoveExtra(ExtraId),
    /// A server brings the parts that are in it now. Those fitted later are priced.
    SetOwned(Owned),
    /// Changes the project's own copy of a part.
    SetPart(Box<Part>),
    /// Drops the project's copy of a part. One that is in use stays.
    DropPart(PartId),
    Accept(Approval),
    Reopen {
        case: String,
        subject: Subject,
    },

    /// Copies the current option, and makes the copy current.
    DuplicateOption,
    /// Adds whole options and makes one of them current. `site` replaces only a site that is assumed.
    AddOptions {
        designs: Vec<Design>,
        current: usize,
        site: Box<Site>,
    },
    SelectOption(usize),
    RenameOption(String),
    RemoveOption,
    /// Phases beyond the end of the new list are dropped, with what they would have added.
    SetPhases(Vec<Phase>),
    Several(Vec<Edit>),
    #[doc(hidden)]
    SetNeedsCuda(Option<bool>),
    #[doc(hidden)]
    SetAssumesSupport(bool),
    /// Adds what is wanted and missing, and takes out what it added that is no longer wanted.
    #[doc(hidden)]
    Complete(Completion),
    /// How much data the client has.
    #[doc(hidden)]
    SetDataSize(Option<Bytes>),
    /// What an extra with a price for each server is counted by.
    #[doc(hidden)]
    SetMetric(ExtraId, Metric),
    #[doc(hidden)]
    SetNamePrefix(String),
    /// Adds a zone around some cards, or a note or a shape with a line to each.
    #[doc(hidden)]
    AddMark {
        kind: MarkKind,
        text: String,
        cards: Vec<GroupId>,
        at: Option<Point>,
    },
    /// Gives a mark a card, or takes away one that it has.
    #[doc(hidden)]
    Tie {
        mark: GroupId,
        card: GroupId,
    },
    /// An empty name removes it.
    #[doc(hidden)]
    NameWire(BundleId, String),
    /// Takes one GPU, adapter or drive from each server of a group, and fits one in each of another.
    #[doc(hidden)]
    MovePart {
        from: GroupId,
        to: GroupId,
        part: PartId,
        network: Option<Network>,
    },
}

impl Edit {
    /// Whether it only moves cards or renames the project, which changes no figure.
    pub fn is_cosmetic(&self) -> bool {
        matches!(
            self,
            Self::Move(_)
                | Self::Tidy
                | Self::AddMark { .. }
                | Self::Tie { .. }
                | Self::NameWire(..)
                | Self::SetDetails(_)
                | Self::SetProposal(_)
                | Self::RenameOption(_)
        )
    }
}

/// The main servers are the group with the most GPUs or, without any, the most members.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Swap {
    /// Wherever the main servers' GPU is. A server that cannot take the new one gives way to its nearest kin that can.
    Gpu(PartId),
    /// Wherever the main servers' chassis is. To or from a rack-scale system, it is the GPUs that keep their number.
    Server(PartId),
    /// Of the compute network, with any adapters that cannot speak it.
    Technology(Technology),
}

/// Copied groups, with the wiring among them and their parts, so that it can be pasted into any project.
#[derive(Debug, Clone, PartialEq)]
pub struct Clipping {
    pub(crate) design: Design,
    pub(crate) parts: Catalog,
}

impl Clipping {
    /// The top left corner of its cards.
    pub fn corner(&self) -> Point {
        let corners = self.design.positions.values().copied();
        corners
            .reduce(|one, other| Point(one.0.min(other.0), one.1.min(other.1)))
            .unwrap_or_default()
    }

    /// The cards that it holds.
    pub fn groups(&self) -> usize {
        self.design.groups.len()
    }
}
