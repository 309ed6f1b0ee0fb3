//! The sizing engine. It has no window, files, clock or display text.
//!
//! Data flows one way: an [`Edit`] changes a [`Project`], and [`evaluate`] turns that into a [`Report`].

mod acceptance;
mod advisor;
mod bill;
mod brief;
mod budgets;
mod compare;
mod document;
mod edit;
mod facility;
mod figure;
mod finding;
mod growth;
mod inventory;
mod money;
mod network;
mod racks;
mod report;
mod rules;
mod server;
mod starter;
mod storage;
mod suggest;
mod workload;

pub use acceptance::{AcceptanceTest, acceptance_tests};
pub use advisor::{Advice, Considered, Pick, Suggestion, advise};
pub use bill::{Bill, BillLine, Category, UnitPrice};
pub use brief::{
    Aim, Brief, Question, Requirement, Setting, SiteLimits, Topic, Verdict, headroom, requirements,
};
pub use budgets::{Budget, Budgets, Check, Link, LinkKind, Status};
pub use compare::{BillChange, BreakEven};
pub use document::{
    Approval, Assumption, Assumptions, Block, Bundle, BundleId, Circuit, CircuitPreset, Cooling,
    CoolingMethod, DataKind, Design, Details, Fabric, FabricId, FabricLayout, FabricShape, Floor,
    Group, GroupId, Invalid, Limits, Needs, NetworkSettings, Networks, Pattern, Phase, Pin, Point,
    Project, Region, Site, Tail, Technology, UpsPlan,
};
pub use document::{
    Chapter, Issued, IssuedFigures, Letterhead, Logo, Paper, Preset, ProposalSettings, Rewrite,
};
pub use edit::{Clipping, Edit, Editor, Refusal, Swap};
pub use facility::{CoolantPlant, CoolingReport, PowerReport, RackLimits, UpsReport};
pub use figure::{About, Amount, Figure, Operation, Origin, Unit};
pub use finding::{Fact, Finding, Fix, Message, Severity, Subject};
pub use growth::{Growth, Stage};
pub use money::{
    BuyOrRent, Charge, Currency, Date, Exclusion, Extra, ExtraId, ExtraKind, ExtraLine, Item,
    LineMargin, Margin, Margins, Money, Owned, Ownership, PartTerms, Payback, Percent, Pricing,
    Private, PrivateWarning, Running, Section, Tax, TaxLine, Uplift,
};
pub use network::{
    BankUse, CableCount, Failure, LinkReport, NetworkReport, Port, RoceBuffer, RocePorts,
    RoceSheet, ScheduledLink, SwitchReport, SwitchRole, Tier, pfc_headroom,
};
pub use racks::{Buildings, Mounted, Pod, Rack, RackClass, RackPlan, RackVerdict};
pub use report::{GroupKind, GroupReport, Report, evaluate};
pub use rules::Rule;
pub use server::{Draw, NicPath, Pcie, ScaleUp, ScaleUpKind, ServerReport, Slots, Supply, Volume};
pub use starter::Starter;
pub use storage::{StorageReport, TierCapacity};
pub use workload::*;
