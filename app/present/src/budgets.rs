//! The budgets in a few words each, and what an edit does to them.

use crate::{Narrator, Status, say};
use rackwright_catalog::Network;
use rackwright_engine::{Amount, Budget, Check, Figure, Link, LinkKind, Report, Severity, Unit};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BudgetKind {
    Power,
    Cooling,
    Memory,
    Bandwidth,
    Price,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tile {
    pub kind: BudgetKind,
    pub name: &'static str,
    /// "343 kW".
    pub headline: String,
    /// The figure behind the headline.
    pub figure: Option<Figure>,
    /// What limits it: "Rack, one feed lost: 40.8 kW of 65.6 kW".
    pub caption: String,
    pub share: Option<f64>,
    pub status: Status,
}

impl BudgetKind {
    pub const ALL: [Self; 5] = [
        Self::Power,
        Self::Cooling,
        Self::Memory,
        Self::Bandwidth,
        Self::Price,
    ];

    pub fn of(self, report: &Report) -> &Budget {
        let budgets = &report.budgets;
        match self {
            Self::Power => &budgets.power,
            Self::Cooling => &budgets.cooling,
            Self::Memory => &budgets.memory,
            Self::Bandwidth => &budgets.bandwidth,
            Self::Price => &budgets.price,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Power => "budget-power",
            Self::Cooling => "budget-cooling",
            Self::Memory => "budget-memory",
            Self::Bandwidth => "budget-bandwidth",
            Self::Price => "budget-price",
        }
    }
}

pub fn tiles(narrator: Narrator<'_>) -> [Tile; 5] {
    BudgetKind::ALL.map(|kind| tile(narrator, kind))
}

pub fn check_name(narrator: Narrator<'_>, check: &Check) -> &'static str {
    narrator.words.get(&format!("check-{}", check.label))
}

/// "40.8 kW of 65.6 kW".
pub(crate) fn check_figures(narrator: Narrator<'_>, check: &Check) -> String {
    let demand = narrator.figure(&check.demand);
    match &check.capacity {
        Some(capacity) => say!(
            narrator.words,
            "budget-of",
            demand = demand,
            capacity = narrator.figure(capacity)
        ),
        None => say!(narrator.words, "budget-no-limit", demand = demand),
    }
}

pub fn link_name(narrator: Narrator<'_>, link: &Link) -> &'static str {
    narrator.words.get(match link.kind {
        LinkKind::GpuLink => "link-gpu",
        LinkKind::GpuPcie => "link-pcie",
        LinkKind::Nic => "link-nic",
        LinkKind::NicSlot => "link-nic-slot",
        LinkKind::SwitchPorts => "link-switch-ports",
        LinkKind::Uplinks => "link-uplinks",
    })
}

/// The commonest checks have a wording that is short enough for the strip.
fn caption(narrator: Narrator<'_>, check: &Check) -> String {
    let (words, key) = (narrator.words, format!("tile-{}", check.label));
    let site = if narrator.project.site.assumed {
        "assumed"
    } else {
        "given"
    };
    match check
        .capacity
        .as_ref()
        .filter(|_| words.find(&key).is_some())
    {
        Some(capacity) => say!(
            words,
            &key,
            demand = narrator.figure(&check.demand),
            capacity = narrator.figure(capacity),
            site = site
        ),
        None => format!(
            "{}: {}",
            check_name(narrator, check),
            check_figures(narrator, check)
        ),
    }
}

fn tile(narrator: Narrator<'_>, kind: BudgetKind) -> Tile {
    let (words, report) = (narrator.words, narrator.report);
    let (budget, name) = (kind.of(report), words.get(kind.key()));
    let status = budget.status().into();
    let is_workload =
        |check: &&Check| matches!(check.subject, rackwright_engine::Subject::Workload(_));
    let workload = budget
        .checks
        .iter()
        .filter(is_workload)
        .max_by(|one, other| {
            one.share()
                .unwrap_or(0.0)
                .total_cmp(&other.share().unwrap_or(0.0))
        });
    // Memory's headline, bar and caption tell of the workload unless something else is the trouble.
    let workload =
        workload.filter(|check| kind == BudgetKind::Memory && check.status == budget.status());
    let binding = workload.or(budget.binding());
    let (figure, unit) = match kind {
        BudgetKind::Power => (Some(&report.power.total.maximum), None),
        BudgetKind::Cooling => (Some(&report.cooling.heat), None),
        BudgetKind::Memory => match workload {
            Some(workload) if workload.label == "workload-server" => {
                (Some(&workload.demand), Some("budget-per-server"))
            }
            Some(workload) => (Some(&workload.demand), Some("budget-per-gpu")),
            None if report.gpus > 0 => (Some(&report.vram), Some("budget-vram")),
            None => (Some(&report.ram), Some("budget-ram")),
        },
        BudgetKind::Bandwidth => match report
            .network(Network::Compute)
            .filter(|network| network.nodes > 1)
        {
            Some(network) => (Some(&network.bisection), None),
            None => (
                report.budgets.weakest_link().map(|link| &link.rate),
                Some("budget-per-gpu"),
            ),
        },
        BudgetKind::Price => (Some(&report.bill.figure), None),
    };
    let figure = figure.filter(|_| !report.groups.is_empty());
    let headline = figure.map_or_else(|| "–".to_owned(), |figure| narrator.figure(figure));
    let headline = unit.filter(|_| figure.is_some()).map_or_else(
        || headline.clone(),
        |key| say!(words, key, amount = &headline),
    );
    let caption = match (kind, binding, report.budgets.weakest_link()) {
        _ if report.groups.is_empty() => words.get("budget-nothing").to_owned(),
        (BudgetKind::Price, ..) => {
            let limit = binding.and_then(|check| check.capacity.as_ref());
            let limit = limit.map_or_else(
                || words.get("budget-unset").to_owned(),
                |limit| say!(words, "budget-price-of", capacity = narrator.figure(limit)),
            );
            if report.bill.indicative {
                say!(words, "budget-indicative", limit = limit)
            } else {
                limit
            }
        }
        (BudgetKind::Bandwidth, _, Some(link)) if status == Status::Within => {
            say!(
                words,
                "budget-weakest",
                link = link_name(narrator, link),
                rate = narrator.figure(&link.rate)
            )
        }
        (_, Some(check), _) => caption(narrator, check),
        (_, None, _) => words.get("budget-nothing").to_owned(),
    };
    Tile {
        kind,
        name,
        headline,
        figure: figure.cloned(),
        caption,
        // Links are bought to be filled, so their fullest says more than storage, which is mostly idle.
        share: match kind {
            BudgetKind::Bandwidth => budget
                .checks
                .iter()
                .filter_map(Check::share)
                .reduce(f64::max),
            _ => binding.and_then(Check::share),
        },
        status,
    }
}

/// "+15.6 TiB VRAM", "+0.7 kW", "+$1.0 M": what differs from an earlier report.
pub fn changes(after: Narrator<'_>, before: &Report) -> Vec<String> {
    let words = after.words;
    let difference = |figure: fn(&Report) -> Option<&Figure>, unit: Unit| {
        let [new, old] =
            [after.report, before].map(|report| figure(report).map_or(0.0, Figure::value));
        let sign = if new > old { "+" } else { "−" };
        ((new - old).abs() > 1e-6 * new.max(old)).then(|| {
            format!(
                "{sign}{}",
                after.amount(Amount::new((new - old).abs(), unit))
            )
        })
    };
    let named = |key: &'static str| move |amount: String| say!(words, key, amount = amount);
    let vram = difference(|report| Some(&report.vram), Unit::Memory).map(named("budget-vram"));
    let ram = difference(|report| Some(&report.ram), Unit::Memory)
        .map(named("budget-ram"))
        .filter(|_| vram.is_none());
    let bisection = difference(
        |report| Some(&report.network(Network::Compute)?.bisection),
        Unit::Gbps,
    );
    let power = difference(|report| Some(&report.power.total.maximum), Unit::Watts);
    let price = difference(|report| Some(&report.bill.figure), Unit::Money).map(named(
        if after.report.bill.indicative {
            "change-indicative"
        } else {
            "change-price"
        },
    ));
    let [new, old] = [after.report, before].map(|report| report.racks.count());
    let racks = (new != old).then(|| {
        let sign = if new > old { "+" } else { "−" };
        format!(
            "{sign}{}",
            say!(words, "rack-count", count = new.abs_diff(old))
        )
    });
    [vram, ram, bisection, racks, power, price]
        .into_iter()
        .flatten()
        .collect()
}

/// The worst thing that an edit would bring about: a new error, or else a budget that gets worse.
pub fn setback(after: Narrator<'_>, before: &Report) -> Option<(String, Status)> {
    let new = |severity| {
        let known = |key| before.findings.iter().any(|old| old.message.key == key);
        after
            .report
            .open_findings(severity)
            .find(|finding| !known(finding.message.key))
            .map(|finding| after.finding_title(finding))
    };
    let worse = BudgetKind::ALL.into_iter().find_map(|kind| {
        let (status, tile) = (kind.of(after.report).status(), tile(after, kind));
        (status > kind.of(before).status() && matches!(tile.status, Status::Tight | Status::Over))
            .then(|| {
                (
                    format!("{}: {}", tile.name, after.words.get(tile.status.key())),
                    tile.status,
                )
            })
    });
    let warning = || new(Severity::Warning).map(|title| (title, Status::Tight));
    new(Severity::Error)
        .map(|title| (title, Status::Over))
        .or_else(warning)
        .or(worse)
}
