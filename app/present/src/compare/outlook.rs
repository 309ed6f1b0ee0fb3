//! What is added when, power and cash by phase, and the first limit reached.

use super::{NOTHING, exact_writer, phase_name, roughly, signed};
use crate::budgets::{check_figures, check_name};
use crate::chart::{Bars, Part};
use crate::performance::{Performance, work_name};
use crate::tables::category_name;
use crate::{Colour, Column, Narrator, Status, Table, Unit, Words, say};
use rackwright_catalog::{Network, PartId};
use rackwright_engine::{Baseline, BillChange, Category, Project, Stage};
use rust_decimal::Decimal;
use std::borrow::Borrow;

/// All that is said of one option's phases. It keeps no report, since each is as large as the design.
#[derive(Debug, Clone)]
pub struct Outlook<'a> {
    words: Words,
    project: &'a Project,
    phases: Vec<Phase>,
    /// What the equipment may draw in the last phase.
    power_limit: Option<f64>,
    /// A status, a title and a sentence about the first limit that growth meets.
    pub limit: (Status, String, String),
}

#[derive(Debug, Clone)]
struct Phase {
    name: String,
    gpus: u64,
    servers: u64,
    /// The compute switches of each tier, from the leaves up.
    tiers: Vec<u64>,
    racks: u64,
    power: f64,
    written_power: String,
    /// One for each workload.
    headlines: Vec<Option<String>>,
    cash: Decimal,
    is_priced: bool,
    added: Vec<Change>,
    retired: Vec<Change>,
}

#[derive(Debug, Clone)]
struct Change {
    bill: BillChange,
    category: String,
    part: String,
}

impl Phase {
    fn of(narrator: Narrator<'_>, stage: &Stage) -> Self {
        let report = &stage.report;
        let named = |changes: &[BillChange]| {
            Vec::from_iter(changes.iter().map(|change| Change {
                bill: change.clone(),
                category: category_name(narrator, change.category),
                part: narrator.part_name(&change.part),
            }))
        };
        let tiers = (report.network(Network::Compute).into_iter()).flat_map(|own| &own.tiers);
        let headline = |workload| Performance::new(narrator, workload).headline();
        Self {
            name: phase_name(narrator.words, narrator.project, report.phase),
            gpus: report.gpus,
            servers: report.servers,
            tiers: tiers.map(|tier| tier.switches).collect(),
            racks: report.racks.count(),
            power: report.power.total.maximum.value(),
            written_power: narrator.figure(&report.power.total.maximum),
            headlines: report.workloads.iter().map(headline).collect(),
            cash: stage.cash,
            is_priced: report.bill.figure.known().is_some(),
            added: named(&stage.added),
            retired: named(&stage.retired),
        }
    }
}

/// The site's limit may be on the whole facility, of which the equipment gets its share.
fn power_limit(stage: &Stage) -> Option<f64> {
    let mut checks = stage.report.budgets.power.checks.iter();
    let check = checks.find(|check| check.label == "site-cap")?;
    Some(stage.report.power.total.maximum.value() / check.share()?)
}

fn nearest_limit(narrator: Narrator<'_>, stage: &Stage) -> Option<(Status, String, String)> {
    let (words, check) = (narrator.words, stage.nearest_limit()?);
    let (name, figures) = (check_name(narrator, check), check_figures(narrator, check));
    let detail = say!(words, "growth-nearest", name = name, figures = figures);
    Some((check.status.into(), say!(words, "growth-no-limit"), detail))
}

impl<'a> Outlook<'a> {
    pub fn of(
        words: Words,
        project: &'a Project,
        stages: impl IntoIterator<Item: Borrow<Stage>>,
    ) -> Self {
        let (mut phases, mut power) = (Vec::new(), None);
        let (mut baseline, mut met, mut nearest) = (None, None, None);
        for stage in stages {
            let stage = stage.borrow();
            let narrator = Narrator::new(words, project, &stage.report);
            let phase = Phase::of(narrator, stage);
            let error = (baseline.get_or_insert_with(|| Baseline::of(stage))).new_error(stage);
            if let (None, Some(error)) = (&met, error) {
                let limit = narrator.finding_title(error);
                let title = say!(words, "growth-limit", phase = &phase.name, limit = limit);
                met = Some((Status::Over, title, narrator.finding_detail(error)));
            }
            (power, nearest) = (power_limit(stage), nearest_limit(narrator, stage));
            phases.push(phase);
        }
        let limit = met.or(nearest).unwrap_or_else(|| {
            (
                Status::NotChecked,
                say!(words, "growth-no-known-limit"),
                say!(words, "growth-limits-unset"),
            )
        });
        Self {
            words,
            project,
            phases,
            power_limit: power,
            limit,
        }
    }

    /// What each phase costs, from the first.
    pub fn cash(&self) -> Vec<Decimal> {
        self.phases.iter().map(|phase| phase.cash).collect()
    }

    fn currency(&self) -> &'a str {
        &self.project.pricing.currency.code
    }

    fn headed(&self, first: &str) -> Table {
        let names = self.phases.iter().map(|phase| Column::right(&phase.name));
        Table::new([Column::left(first)].into_iter().chain(names))
    }

    fn row(&self, table: &mut Table, label: &str, cell: impl FnMut(&Phase) -> Option<String>) {
        let cells: Vec<_> = self.phases.iter().map(cell).collect();
        if cells.iter().any(Option::is_some) {
            let texts = cells.iter().map(|cell| cell.as_deref().unwrap_or(NOTHING));
            table.row([label].into_iter().chain(texts));
        }
    }

    /// What is installed by each phase, and what each costs.
    pub fn table(&self) -> Table {
        let (words, mut table) = (self.words, self.headed(""));
        let counted = |count: u64| (count > 0).then(|| words.count(count));
        self.row(&mut table, words.get("compare-gpus"), |own| {
            counted(own.gpus)
        });
        self.row(&mut table, words.get("growth-servers"), |own| {
            counted(own.servers)
        });
        let lowest = if self.phases.iter().any(|own| own.tiers.len() > 1) {
            "growth-leaves"
        } else {
            "growth-switches"
        };
        for (tier, key) in (0..).zip([lowest, "growth-spines", "growth-cores"]) {
            self.row(&mut table, words.get(key), |own| {
                counted(*own.tiers.get(tier)?)
            });
        }
        self.row(&mut table, words.get("compare-racks"), |own| {
            counted(own.racks)
        });
        self.row(&mut table, words.get("compare-power"), |own| {
            Some(own.written_power.clone())
        });
        for (index, workload) in self.project.work().iter().enumerate() {
            self.row(&mut table, &work_name(words, workload), |own| {
                own.headlines.get(index)?.clone()
            });
        }
        if self.phases.is_empty() {
            return table;
        }
        let exact = exact_writer(words, self.currency(), self.cash());
        let money = |phase: &Phase, amount| match phase.is_priced {
            true => exact(amount),
            false => say!(words, "amount-at-least", amount = exact(amount)),
        };
        let cash = self.phases.iter().map(|phase| money(phase, phase.cash));
        table.emphasis([say!(words, "growth-cash")].into_iter().chain(cash));
        let mut so_far = Decimal::ZERO;
        self.row(&mut table, words.get("growth-cash-so-far"), |phase| {
            so_far = so_far.saturating_add(phase.cash);
            Some(money(phase, so_far))
        });
        table
    }

    /// The quantity of each part that each phase buys, and then of each that it takes out of use.
    pub fn additions(&self) -> Table {
        let mut table = self.headed(self.words.get("compare-item"));
        self.changes(&mut table, |phase| &phase.added, None);
        self.changes(&mut table, |phase| &phase.retired, Some("growth-retired"));
        table
    }

    fn changes(&self, table: &mut Table, of: fn(&Phase) -> &Vec<Change>, heading: Option<&str>) {
        fn item(change: &Change) -> (Category, &PartId) {
            (change.bill.category, &change.bill.part)
        }
        let (words, mut rows) = (self.words, Vec::<&Change>::new());
        for change in self.phases.iter().skip(1).flat_map(of) {
            if change.bill.quantity() != 0 && rows.iter().all(|row| item(row) != item(change)) {
                rows.push(change);
            }
        }
        rows.sort_by_key(|row| row.bill.category);
        let mut section = None;
        for row in rows {
            if section.replace(row.bill.category) != Some(row.bill.category) {
                let category = &row.category;
                table.section(heading.map_or(category.clone(), |key| {
                    say!(words, key, category = category)
                }));
            }
            let mut is_first = true;
            self.row(table, &row.part, |phase| {
                let is_first = std::mem::take(&mut is_first);
                let change = of(phase).iter().find(|change| item(change) == item(row))?;
                let quantity = change.bill.quantity();
                let size = words.count(quantity.unsigned_abs());
                Some(match is_first && quantity > 0 {
                    true => size,
                    false => signed(quantity < 0, &size),
                })
            });
        }
    }

    /// Each phase's cash, as servers and everything else.
    pub fn cash_bars(&self) -> Bars {
        let (words, unit) = (self.words, Unit::Money(self.currency().to_owned()));
        let bars = Bars::new(words.get("growth-cash-chart"), unit);
        self.phases.iter().fold(bars, |bars, phase| {
            let sum = |wanted: fn(Category) -> bool| -> f64 {
                let changes = phase.added.iter().filter(|own| wanted(own.bill.category));
                changes.filter_map(|own| own.bill.amount).map(roughly).sum()
            };
            // Discounts and taxes are spread over the parts in proportion.
            let part = |key: &str, wanted, colour| {
                Part::new(
                    words.get(key),
                    sum(wanted) / sum(|_| true) * roughly(phase.cash),
                    colour,
                )
            };
            let parts = vec![
                part(
                    "growth-servers",
                    |category| category == Category::Servers,
                    Colour::GPU,
                ),
                part(
                    "growth-networks",
                    |category| matches!(category, Category::Network(_)),
                    Colour::COMPUTE,
                ),
                part(
                    "growth-site",
                    |category| category == Category::Site,
                    Colour::MANAGEMENT,
                ),
            ];
            bars.with(phase.name.clone(), parts)
        })
    }

    /// The most that the equipment draws in each phase, against the site's limit.
    pub fn power_bars(&self) -> Bars {
        let (words, mut before) = (self.words, 0.0_f64);
        let mut bars = Bars::new(words.get("growth-power-chart"), Unit::Power);
        for Phase { name, power, .. } in &self.phases {
            let parts = vec![
                Part::new(
                    words.get("growth-installed"),
                    before.min(*power),
                    Colour::FAINT,
                ),
                Part::new(words.get("growth-added"), power - before, Colour::ACCENT),
            ];
            (bars, before) = (bars.with(name.clone(), parts), *power);
        }
        match self.power_limit {
            Some(limit) => bars.with_limit(limit, words.get("growth-site-limit")),
            None => bars,
        }
    }
}
