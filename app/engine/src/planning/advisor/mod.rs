//! From a brief to complete designs. `docs/advisor.md` describes the search.

mod assemble;
mod builds;
mod choose;
mod drivers;
mod mend;
mod mixing;
mod owned;
mod prefer;
mod reasons;
mod search;
mod server;
mod shape;

pub use drivers::{PriceDriver, price_drivers};

use crate::explain::Message;
use crate::project::{Aim, Brief, Design, Edit, Phase, Project, SiteLimits, Work};
use crate::report::Report;
use rackwright_catalog::PartId;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use std::cell::Cell;
use std::ops::ControlFlow;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Advice {
    /// The project that was asked about, with the suggestions as its only options.
    pub project: Project,
    /// From the cheapest to the dearest, at most three. With a shortfall they are only the nearest designs.
    pub suggestions: Vec<Suggestion>,
    /// Every design that was built and had no errors, in no order.
    pub considered: Vec<Considered>,
    /// The limit that binds where nothing meets the brief. Its key names the message `shortfall-KEY`.
    pub shortfall: Option<Message>,
}

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Suggestion {
    pub pick: Pick,
    pub report: Report,
    /// How many times over it meets the goal.
    pub headroom: f64,
    /// Their keys name the messages `reason-KEY`.
    pub reasons: Vec<Message>,
}

/// Why a design is among the suggestions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    Cheapest,
    Recommended,
    RoomToGrow,
    /// The fastest within the budget and the site's limits.
    Most,
    /// The best on another processor, offered where a place is left.
    Alternative,
    /// It meets the goal, and breaks a limit.
    BeyondLimit,
}

impl Pick {
    /// Names the message `pick-ID`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Cheapest => "cheapest",
            Self::Recommended => "recommended",
            Self::RoomToGrow => "room-to-grow",
            Self::Most => "most",
            Self::Alternative => "alternative",
            Self::BeyondLimit => "beyond-limit",
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Considered {
    pub design: Design,
    /// The GPU or, for work on processors, the CPU.
    pub processor: PartId,
    pub count: u64,
    pub price: Decimal,
    pub headroom: f64,
    pub within_limits: bool,
}

impl Advice {
    /// The suggestion to start from.
    pub fn recommended(&self) -> Option<usize> {
        (!self.suggestions.is_empty()).then_some(self.project.current)
    }

    /// Adds the suggestions to the project that was asked about, under these names, and makes one current.
    pub fn adoption(&self, names: impl IntoIterator<Item = String>, current: usize) -> Edit {
        let project = &self.project;
        let named = |(design, name): (&Design, String)| Design {
            name,
            ..design.clone()
        };
        let designs = project.options.iter().take(self.suggestions.len());
        Edit::Several(vec![
            Edit::SetWork(project.work().into_owned()),
            Edit::SetNeeds(project.needs.clone()),
            Edit::SetAssumesSupport(project.assumes_support()),
            Edit::SetPhases(project.later_phases.clone()),
            Edit::AddOptions {
                designs: designs.zip(names).map(named).collect(),
                current,
                site: Box::new(project.site.clone()),
            },
        ])
    }
}

/// Suggests designs that meet the project's brief. `progress` hears the share that is done, often, and may
/// stop the search, which gives `None`. The same project always gets the same advice.
pub fn advise(project: &Project, progress: &dyn Fn(f32) -> ControlFlow<()>) -> Option<Advice> {
    let pulse = Pulse::new(progress);
    let advice = choose::advice(&completed(project), &server::Yard::default(), &pulse);
    (progress(1.0).is_continue() && !pulse.stopped.get()).then_some(advice)
}

/// With what a design cannot be sized or sold without.
fn completed(project: &Project) -> Project {
    /// The next business day.
    const USUAL_HOURS: u32 = 24;
    let mut project = project.clone();
    if project.workloads.is_empty() {
        project.set_work(vec![Work::assumed()]);
    }
    if project.brief.growth.is_some() && project.later_phases.is_empty() {
        let month = Brief::USUAL_MONTHS;
        project.later_phases.push(Phase { month });
    }
    if project.needs.production && project.needs.replacement_hours.is_none() {
        project.needs.replacement_hours = Some(USUAL_HOURS);
        project.set_assumes_support(true);
    }
    project
}

/// Reports progress, and remembers a request to stop.
struct Pulse<'a> {
    progress: &'a dyn Fn(f32) -> ControlFlow<()>,
    done: Cell<f32>,
    until: Cell<f32>,
    stopped: Cell<bool>,
}

impl<'a> Pulse<'a> {
    fn new(progress: &'a dyn Fn(f32) -> ControlFlow<()>) -> Self {
        let (done, until, stopped) = Default::default();
        Self {
            progress,
            done,
            until,
            stopped,
        }
    }

    /// Starts a stage that ends at this share of the work.
    fn stage(&self, until: f32) {
        self.done.set(self.until.get());
        self.until.set(until.max(self.done.get()));
    }

    /// Whether to go on. A stage's length is unknown, so each beat covers a part of what is left of it.
    fn beat(&self) -> bool {
        let done = self.done.get() + (self.until.get() - self.done.get()) / 120.0;
        self.done.set(done);
        self.stopped
            .set(self.stopped.get() || (self.progress)(done).is_break());
        !self.stopped.get()
    }
}

/// The ceilings of a brief. Designs are built without them, so that they decide only which is chosen.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Ceilings {
    budget: Option<Decimal>,
    /// Of the equipment alone, in watts.
    power: Option<f64>,
    racks: Option<u64>,
}

impl Ceilings {
    fn of(project: &Project) -> Self {
        let site = &project.site;
        let overhead = if site.cap_includes_facility {
            site.pue.0
        } else {
            1.0
        };
        Self {
            budget: project.needs.budget,
            power: site.power_cap.map(|cap| cap.0 / overhead),
            racks: site.floor.rack_limit.map(u64::from),
        }
    }

    fn admit(&self, needs: Footprint) -> bool {
        self.budget.is_none_or(|budget| needs.price <= budget)
            && self.power.is_none_or(|cap| needs.power <= cap)
            && self.racks.is_none_or(|limit| needs.racks <= limit)
    }

    /// The largest share that is taken of any of them, so above one is too much.
    fn excess(&self, needs: Footprint) -> f64 {
        let price = self
            .budget
            .and_then(|budget| needs.price.checked_div(budget)?.to_f64());
        let power = self.power.map(|cap| needs.power / cap);
        let racks = self.racks.map(|limit| needs.racks as f64 / limit as f64);
        [price, power, racks]
            .into_iter()
            .flatten()
            .fold(0.0, f64::max)
    }
}

/// What a design takes. The price is of the first purchase, and the rest of the last phase.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Footprint {
    price: Decimal,
    power: f64,
    racks: u64,
}

impl Project {
    /// Whether the brief asks for the most that its limits allow, and has a limit.
    pub fn asks_for_most(&self) -> bool {
        self.brief.aim == Aim::Most && Ceilings::of(self) != Ceilings::default()
    }

    fn without_ceilings(mut self) -> Self {
        self.needs.budget = None;
        self.site.set_limits(SiteLimits {
            power_cap: None,
            racks: None,
            ..self.site.limits()
        });
        self
    }
}
