//! The sizing engine. It has no window, files, clock or display text.
//!
//! Data flows one way: an [`Edit`] changes a [`Project`], and [`evaluate`] turns that into a [`Report`].
//!
//! ```
//! use rackwright_engine::{Edit, Project};
//!
//! let add = Edit::Add { part: "dgx-h100".into(), at: None };
//! let project = Project::default().edited(&add).unwrap();
//! let report = project.report();
//! assert_eq!(report.gpus, 8);
//! ```
//!
//! `rackwright_files` opens, saves and exports projects, and `rackwright_proposal` writes the PDF.
//!
//! These pages show the short path. What is hidden from them is the long tail, of which all that an earlier release
//! showed keeps working, and what only joins Rackwright's own crates.

// The layers, lowest first. Each uses only those before it, and a test reads their order from here.
mod project;

mod explain;

mod sizing;

mod workloads;

mod report;

mod rules;

mod evaluation;

mod edit;

mod planning;

mod released;

pub use edit::Editor;
pub use evaluation::evaluate;
#[doc(hidden)]
pub use evaluation::evaluate_equipment;
pub use explain::{Figure, Finding, Refusal, Severity};
pub use planning::{Advice, Starter, advise};
pub use project::{Design, Edit, Group, GroupId, Job, Private, Project, Workload, WorkloadKind};
/// The jobs, models and estimates that workloads are made of.
pub use rackwright_predict as predict;
pub use report::Report;
pub use sizing::{Bill, BillLine, PowerReport};
pub use workloads::WorkloadReport;

// These are listed by name because rustdoc shows a glob even when it is hidden.
#[doc(hidden)]
pub use explain::{About, Check, Fact, Fix, Message, Operation, Origin, Phrase, Status};
#[doc(hidden)]
pub use planning::{
    AcceptanceTest, Baseline, BillChange, BreakEven, Considered, Growth, LineMargin, Margin,
    Margins, Pick, PriceDriver, PrivateWarning, Requirement, Stage, Suggestion, Topic, Uplift,
    Verdict, acceptance_tests, headroom, price_drivers, requirements,
};
#[doc(hidden)]
pub use planning::{Answer, CashYear, Emissions, Instalment, Milestone, Schedule};
#[doc(hidden)]
pub use planning::{Cause, Damage, Fault, Outage};
#[doc(hidden)]
pub use project::{Addition, Clause, Evidence, Offer, Payments, Seller, Stance, Support};
#[doc(hidden)]
pub use project::{
    Aim, Amount, Approval, Assumption, Assumptions, BandwidthTest, Batch, Block, Brief, Buildings,
    Bundle, BundleId, Category, Chapter, Charge, Circuit, CircuitPreset, Clipping, Cooling,
    CoolingMethod, Currency, DataKind, Date, Details, Dial, Extra, ExtraId, ExtraKind, ExtraLine,
    Fabric, FabricId, FabricLayout, FabricShape, Floor, Hours, Input, Invalid, Issued,
    IssuedFigures, Item, Letterhead, Limits, Logo, Money, Needs, NetworkSettings, Networks,
    Notebooks, Owned, Paper, PartTerms, Pattern, Percent, Phase, Pin, Point, Preset, Pricing,
    Priority, ProposalSettings, Question, ReferenceGpu, Region, Rewrite, Rule, Running, Setting,
    Site, SiteLimits, Subject, Swap, Tail, Task, Tax, Technology, TestedLinks, Unit, UnitPrice,
    UpsPlan, Usage, UsageKind, Work, WorkloadId,
};
#[doc(hidden)]
pub use project::{Completion, Counted, Duty, NetworkRole, Piece, Scale, Scheduler};
#[doc(hidden)]
pub use project::{Distribution, RackKind, Shelves, UpsScheme};
#[doc(hidden)]
pub use project::{Mark, MarkKind};
#[doc(hidden)]
pub use report::{Budget, Budgets, Link, LinkKind, LinkLoad, Pod};
#[doc(hidden)]
pub use sizing::facility::{Cabinet, CabinetKind, CoolantLoop, Feeding, PowerChain, Water};
#[doc(hidden)]
pub use sizing::{ApiBill, ApiLine, Market, Rental, TokenPrices};
#[doc(hidden)]
pub use sizing::{
    BankUse, BuyOrRent, CableCount, CoolantPlant, CoolingReport, Draw, Exclusion, Failure,
    GroupKind, GroupReport, LinkReport, Mounted, NetworkReport, NicPath, Ownership, Payback, Pcie,
    Port, Rack, RackClass, RackLimits, RackPlan, RackVerdict, RoceBuffer, RocePorts, RoceSheet,
    ScaleUp, ScaleUpKind, ScheduledLink, Section, ServerReport, Slots, StorageReport, Supply,
    SwitchReport, SwitchRole, TaxLine, Tier, TierCapacity, UpsReport, Volume, pfc_headroom,
};
#[doc(hidden)]
pub use sizing::{GroupRole, Outside, SharedStorage};
#[doc(hidden)]
pub use workloads::{
    Curve, CurvePoint, Curves, Estimate, Goal, Headline, Interconnect, Period, Placement, Platform,
    PoolUse, Prediction, Profile, SearchIndex, ServiceLevel, SharedGpu, Sharing, Shift, TaskKind,
    WorkloadLimits,
};
