//! The brief as a list of requirements, each judged against one option.

use crate::evaluation::evaluate_briefly;
use crate::explain::{Fact, Figure, Severity, exceeds};
use crate::planning::{Cause, Damage, Fault};
use crate::project::{Amount, Input, Project, Rule, Setting, Technology, Unit};
use crate::report::Report;
use crate::sizing::GroupRole;
use crate::workloads::{Estimate, Goal, WorkloadReport, goal};
use rackwright_catalog::units::Seconds;
use rackwright_catalog::{Basis, Gpu, Network};
use rackwright_predict::{Accelerator, Load, Service};
use rust_decimal::prelude::ToPrimitive;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Requirement {
    pub topic: Topic,
    /// An index into the project's workloads.
    pub workload: Option<usize>,
    /// What the brief asks: a ceiling, a floor or a choice, as the topic says.
    pub limit: Fact,
    /// What the option needs or delivers. `None` where it is unknown.
    pub demand: Option<Fact>,
    pub verdict: Verdict,
    /// Whether the client said so. Otherwise it is assumed.
    pub stated: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Fail,
    NotChecked,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    Deadline,
    RunsPerDay,
    Users,
    Requests,
    Throughput,
    FirstToken,
    TokenSpeed,
    Growth,
    Budget,
    Power,
    Racks,
    RackHeat,
    Setting,
    Production,
    GpuVendor,
    Technology,
    /// That the design has no errors.
    Sound,
    /// What the client counts, of work in their own words.
    #[doc(hidden)]
    Amount,
    /// That all the work fits at once.
    #[doc(hidden)]
    Together,
    #[doc(hidden)]
    Cuda,
    /// That storage holds the client's data.
    #[doc(hidden)]
    Data,
}

impl Topic {
    /// Names the message `requirement-ID`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Deadline => "deadline",
            Self::RunsPerDay => "runs",
            Self::Users => "users",
            Self::Requests => "requests",
            Self::Throughput => "throughput",
            Self::FirstToken => "first-token",
            Self::TokenSpeed => "token-speed",
            Self::Growth => "growth",
            Self::Budget => "budget",
            Self::Power => "power",
            Self::Racks => "racks",
            Self::RackHeat => "rack-heat",
            Self::Setting => "setting",
            Self::Production => "production",
            Self::GpuVendor => "vendor",
            Self::Technology => "technology",
            Self::Sound => "sound",
            Self::Amount => "amount",
            Self::Together => "together",
            Self::Cuda => "cuda",
            Self::Data => "data",
        }
    }

    /// Whether its limit is the least that will do, and not the most.
    pub fn is_floor(self) -> bool {
        use Topic::{Amount, Data, Growth, Requests, RunsPerDay, Throughput, TokenSpeed, Users};
        matches!(
            self,
            Amount | Data | RunsPerDay | Users | Requests | Throughput | TokenSpeed | Growth
        )
    }

    /// Whether it is about how fast the work runs.
    pub(crate) fn is_performance(self) -> bool {
        self.is_floor() && self != Self::Data
            || matches!(self, Self::Deadline | Self::FirstToken | Self::Together)
    }
}

const ONE_STORE: &str = "one-store";

impl Requirement {
    /// Whether it passes with a weakness that its finding names.
    #[doc(hidden)]
    pub fn has_caveat(&self) -> bool {
        self.demand == Some(Fact::Choice(ONE_STORE))
    }

    fn judged(topic: Topic, limit: Fact, found: Option<(Fact, bool)>) -> Self {
        let verdict = match found {
            None => Verdict::NotChecked,
            Some((_, true)) => Verdict::Pass,
            Some((_, false)) => Verdict::Fail,
        };
        Self {
            topic,
            workload: None,
            limit,
            demand: found.map(|(demand, _)| demand),
            verdict,
            stated: true,
        }
    }

    fn measured(topic: Topic, limit: impl Into<Amount>, value: Option<f64>) -> Self {
        let limit = limit.into();
        let found = value.map(|value| {
            let missed = if topic.is_floor() {
                exceeds(limit.value, value)
            } else {
                exceeds(value, limit.value)
            };
            (Amount::new(value, limit.unit).into(), !missed)
        });
        Self::judged(topic, limit.into(), found)
    }

    /// A figure that is only a lower bound can break a ceiling, but not keep to it.
    fn bounded(topic: Topic, limit: impl Into<Amount>, figure: Option<&Figure>) -> Self {
        let limit = limit.into();
        let telling =
            |figure: &&Figure| figure.unknown == 0 || exceeds(figure.value(), limit.value);
        Self::measured(topic, limit, figure.filter(telling).map(Figure::value))
    }

    fn chosen(topic: Topic, limit: &'static str, found: Option<&'static str>) -> Self {
        let found = found.map(|found| (Fact::Choice(found), found == limit || found == "unneeded"));
        Self::judged(topic, Fact::Choice(limit), found)
    }
}

/// Every option of a project gets the same requirements in the same order, so they can stand side by side.
/// Growth is judged on the option's last phase, and the rest on the phase of `report`.
pub fn requirements(project: &Project, report: &Report) -> Vec<Requirement> {
    let mut all = Vec::new();
    for (index, workload) in report.workloads.iter().enumerate() {
        all.extend(goals(workload).into_iter().map(|goal| Requirement {
            workload: Some(index),
            ..goal
        }));
    }
    all.extend(together(report));
    all.extend(growth(project, report));
    all.extend(project.data_size().map(|size| {
        let room = report
            .storage
            .room_for_data
            .as_ref()
            .filter(|_| report.servers > 0);
        Requirement::measured(Topic::Data, Amount::storage(size), room.map(Figure::value))
    }));
    all.extend(limits(project, report));
    all.extend(choices(project, report));
    all.extend(cuda(project, report));
    let errors = report.open_findings(Severity::Error).count();
    let errors = (report.servers > 0 || errors > 0).then_some(errors as f64);
    all.push(Requirement {
        stated: false,
        ..Requirement::measured(Topic::Sound, 0_u32, errors)
    });
    all
}

fn goals(report: &WorkloadReport) -> Vec<Requirement> {
    let (aimed, stated) = (
        report.as_placed().with_usual_goal(),
        report.work.has_stated_goal(),
    );
    let estimate = report.prediction.as_ref().ok().map(|found| found.estimate);
    let headroom = goal::as_drawn(report);
    let goal = |topic, limit: Amount, value: Option<f64>, stated| {
        let found = if report.has_no_room() {
            Requirement::judged(topic, limit.into(), Some((Fact::Choice("no-room"), false)))
        } else if estimate.is_some_and(|estimate| !estimate.fits()) {
            Requirement::judged(topic, limit.into(), Some((Fact::Choice("no-fit"), false)))
        } else {
            Requirement::measured(topic, limit, value)
        };
        Requirement { stated, ..found }
    };
    let carried = |topic, asked: Amount, stated| {
        goal(
            topic,
            asked,
            headroom.map(|times| times * asked.value),
            stated,
        )
    };
    let in_own_words = report.work.amount().map(|asked| {
        carried(
            Topic::Amount,
            Amount::new(asked.value(), goal::unit_of(&asked)),
            asked.basis() == Basis::Entered,
        )
    });
    let Some(level) = aimed.job.service() else {
        if in_own_words.is_some() {
            return Vec::from_iter(in_own_words);
        }
        if let Goal::Runs(_) = aimed.job.profile().goal {
            let runs = aimed.runs_per_day.map(Amount::factor);
            return Vec::from_iter(runs.map(|runs| carried(Topic::RunsPerDay, runs, stated)));
        }
        let time = estimate.and_then(|estimate| Some(estimate.time()?.value.0));
        let deadline = |limit: Seconds| goal(Topic::Deadline, limit.into(), time, stated);
        return Vec::from_iter(aimed.deadline.map(deadline));
    };
    let is_stated =
        !(report.work.assumed.contains(&Input::Figures) && level.load == Service::default().load);
    let mut all = vec![in_own_words.unwrap_or_else(|| match level.load {
        Load::Users(users) => carried(Topic::Users, users.into(), is_stated),
        Load::RequestsPerSecond(rate) => carried(Topic::Requests, Amount::factor(rate), true),
        Load::Saturated => {
            let usual = Amount::new(goal::USUAL_TOKENS_PER_SECOND, Unit::TokensPerSecond);
            carried(Topic::Throughput, usual, false)
        }
    })];
    // The split that the engine chooses depends on the targets, so assumed ones need an estimate of their own.
    let serving = (report.platform.as_ref()).and_then(|platform| {
        let estimate = Estimate::of(&aimed, &platform.cluster, platform.servers).ok()?;
        estimate.served().copied()
    });
    all.extend(level.first_token.map(|target| {
        let time = (serving.filter(|serving| !serving.is_swamped(level.load)))
            .map(|serving| level.first_token_of(&serving).value.0);
        goal(Topic::FirstToken, target.into(), time, stated)
    }));
    all.extend(level.per_token.map(|target| {
        let speed = serving.map(|serving| level.per_token_of(&serving).value.0.recip());
        let wanted = Amount::new(target.0.recip(), Unit::TokensPerSecond);
        goal(Topic::TokenSpeed, wanted, speed, stated)
    }));
    if aimed.exceeds_context() {
        let passes = all.iter_mut().filter(|row| row.verdict == Verdict::Pass);
        passes.for_each(|row| row.verdict = Verdict::NotChecked);
    }
    all
}

/// The GPUs that the sum takes, against those that there are.
fn together(report: &Report) -> Option<Requirement> {
    let on_gpus = report
        .workloads
        .iter()
        .filter(|own| own.work.job.needs_gpus());
    let (sharing, gpus) = (&report.sharing, report.gpus);
    (on_gpus.count() > 1).then(|| {
        let found = match sharing.gpus_needed {
            _ if gpus == 0 => None,
            Some(needed) if sharing.fits || needed > gpus => Some((needed.into(), sharing.fits)),
            _ => Some((Fact::Choice("not-together"), false)),
        };
        Requirement::judged(Topic::Together, Fact::Choice("together"), found)
    })
}

fn cuda(project: &Project, report: &Report) -> Option<Requirement> {
    if project.needs_cuda() != Some(true) {
        return None;
    }
    let fitted = report
        .server_groups()
        .filter_map(|(_, server)| server.build.gpus.as_ref());
    let mut gpus = fitted.filter_map(|gpus| project.parts.typed::<Gpu>(&gpus.part));
    let lacks = gpus.any(|gpu| Accelerator::new(gpu).lacks_cuda());
    let found = (report.servers > 0).then_some(if lacks { "no-cuda" } else { "cuda" });
    Some(Requirement::chosen(Topic::Cuda, "cuda", found))
}

fn growth(project: &Project, report: &Report) -> Option<Requirement> {
    let (growth, last) = (project.brief.growth?, project.later_phases.len());
    let reached = if report.phase >= last {
        headroom(report)
    } else {
        *(report.final_headroom)
            .get_or_init(|| headroom(&evaluate_briefly(project, report.option, last)))
    };
    Some(Requirement::measured(
        Topic::Growth,
        Amount::factor(growth.0),
        reached,
    ))
}

fn limits(project: &Project, report: &Report) -> impl Iterator<Item = Requirement> {
    let (site, drawn) = (&project.site, report.servers > 0);
    let budget = project.needs.budget.and_then(|budget| {
        let limit = Amount::new(budget.to_f64()?, Unit::Money);
        let price = drawn.then_some(&report.bill.figure);
        let mut found = Requirement::bounded(Topic::Budget, limit, price);
        // Money is exact, so a cent too much fails however large the sum is.
        if found.verdict == Verdict::Pass && report.bill.total > budget {
            found.verdict = Verdict::Fail;
        }
        Some(found)
    });
    let draw = if site.cap_includes_facility {
        &report.power.facility
    } else {
        &report.power.total.maximum
    };
    let power =
        (site.power_cap).map(|cap| Requirement::bounded(Topic::Power, cap, drawn.then_some(draw)));
    let racks = site.floor.rack_limit.map(|limit| {
        Requirement::measured(
            Topic::Racks,
            limit,
            drawn.then(|| report.racks.count() as f64),
        )
    });
    let cap = site.rack_cap();
    let heat = cap.or(site.cooling.air_per_rack).map(|limit| {
        let each = report.racks.classes.iter().map(|class| match cap {
            Some(_) => &class.maximum,
            None => &class.air,
        });
        match each.max_by(|one, other| one.value().total_cmp(&other.value())) {
            None => Requirement::measured(Topic::RackHeat, limit, drawn.then_some(0.0)),
            hottest => Requirement::bounded(Topic::RackHeat, limit, hottest),
        }
    });
    [budget, power, racks, heat].into_iter().flatten()
}

/// Whether nothing in it is desktop equipment, or lacks ECC, a spare supply or remote management.
pub(crate) fn is_server_grade(report: &Report) -> bool {
    use Rule::{BmcMissing, DesktopInProduction, GeforceLicence, PsuRedundancy, RamEcc};
    let mut open =
        (report.open_findings(Severity::Error)).chain(report.open_findings(Severity::Warning));
    !open.any(|finding| {
        matches!(
            finding.rule,
            BmcMissing | DesktopInProduction | GeforceLicence | PsuRedundancy | RamEcc
        )
    })
}

pub(crate) fn technology_word(technology: Technology) -> &'static str {
    match technology {
        Technology::InfiniBand => "infiniband",
        Technology::Roce => "roce",
        Technology::UltraEthernet => "ultra-ethernet",
        Technology::Ethernet => "ethernet",
    }
}

/// Services have their models in memory, but all other work stops with the only storage system.
fn hangs_on_one_store(project: &Project, report: &Report) -> bool {
    let stores = (report.groups.iter()).filter(|group| group.role == GroupRole::Storage);
    let mut losses =
        stores.filter_map(|group| Damage::of(project, report, Fault::Member(group.id)));
    (report.workloads.iter()).any(|own| own.work.job.service().is_none())
        && losses.any(|loss| loss.cause == Cause::NoData)
}

fn choices(project: &Project, report: &Report) -> impl Iterator<Item = Requirement> {
    let (brief, drawn) = (&project.brief, report.servers > 0);
    let setting = brief.setting.map(|setting| {
        let word = |racked| if racked { "racks" } else { "towers" };
        let found = match setting {
            Setting::Office => report.racks.count() > 0,
            Setting::ServerRoom => report.racks.loose.is_empty(),
        };
        let asked = word(setting == Setting::ServerRoom);
        Requirement::chosen(Topic::Setting, asked, drawn.then_some(word(found)))
    });
    let production = project.needs.production.then(|| {
        // Accepting the finding does not keep the work running, so this reads the networks themselves.
        let hangs = (report.networks.iter()).any(|network| network.hangs_on_one_switch());
        let found = match (is_server_grade(report), hangs) {
            (false, _) => "desktop-grade",
            (true, true) => "one-switch",
            (true, false) => "server-grade",
        };
        let mut own =
            Requirement::chosen(Topic::Production, "server-grade", drawn.then_some(found));
        if own.verdict == Verdict::Pass && hangs_on_one_store(project, report) {
            own.demand = Some(Fact::Choice(ONE_STORE));
        }
        own
    });
    let vendor = brief.gpu_vendor.as_ref().map(|wanted| {
        let groups = project
            .options
            .get(report.option)
            .map(|design| &design.groups);
        let makers = (groups.into_iter().flatten())
            .filter(|group| group.count_in(report.phase) > 0)
            .filter_map(|group| Some(&project.part(&group.build.gpus.as_ref()?.part)?.vendor));
        let found = match makers.max_by_key(|maker| *maker != wanted) {
            Some(maker) => (Fact::Text(maker.clone()), maker == wanted),
            None => (Fact::Choice("unneeded"), true),
        };
        let asked = Fact::Text(wanted.clone());
        Requirement::judged(Topic::GpuVendor, asked, drawn.then_some(found))
    });
    let technology = brief.technology.map(|wanted| {
        let found = (report.network(Network::Compute))
            .map_or("unneeded", |network| technology_word(network.technology));
        Requirement::chosen(
            Topic::Technology,
            technology_word(wanted),
            drawn.then_some(found),
        )
    });
    [setting, production, vendor, technology]
        .into_iter()
        .flatten()
}

/// How many times over a design meets the goal of the workload that it serves worst. Below one is a miss,
/// and zero a workload that does not fit. `None` where there is no workload, or one has no prediction.
pub fn headroom(report: &Report) -> Option<f64> {
    let each: Option<Vec<f64>> = report.workloads.iter().map(goal::as_drawn).collect();
    each?.into_iter().reduce(f64::min)
}
