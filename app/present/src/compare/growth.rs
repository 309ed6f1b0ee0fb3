//! What is added when, power and cash by phase, and the first limit reached.

use super::{NOTHING, exact_writer, phase_name, roughly, signed};
use crate::budgets::{check_figures, check_name};
use crate::chart::{Bars, Part};
use crate::performance::{Performance, work_name};
use crate::tables::category_name;
use crate::{Colour, Column, Narrator, Status, Table, Unit, Words, say};
use rackwright_catalog::{Network, PartId};
use rackwright_engine::{BillChange, Category, Growth, Project, Stage};

/// Speaks about one option's phases.
#[derive(Debug, Clone, Copy)]
pub struct Phases<'a> {
    pub words: Words,
    pub project: &'a Project,
    pub growth: &'a Growth,
}

impl<'a> Phases<'a> {
    fn narrator(self, stage: &'a Stage) -> Narrator<'a> {
        Narrator::new(self.words, self.project, &stage.report)
    }

    fn name(self, stage: &Stage) -> String {
        phase_name(self.words, self.project, stage.report.phase)
    }

    fn headed(self, first: &str) -> Table {
        let names = (self.growth.stages.iter()).map(|stage| Column::right(self.name(stage)));
        Table::new([Column::left(first)].into_iter().chain(names))
    }

    fn row(self, table: &mut Table, label: &str, cell: impl Fn(&'a Stage) -> Option<String>) {
        let cells: Vec<_> = self.growth.stages.iter().map(cell).collect();
        if cells.iter().any(Option::is_some) {
            let texts = cells.iter().map(|cell| cell.as_deref().unwrap_or(NOTHING));
            table.row([label].into_iter().chain(texts));
        }
    }

    /// What is installed by each phase, and what each costs.
    pub fn table(self) -> Table {
        let (words, mut table) = (self.words, self.headed(""));
        let counted = |count: u64| (count > 0).then(|| words.count(count));
        self.row(&mut table, words.get("compare-gpus"), |stage| {
            counted(stage.report.gpus)
        });
        self.row(&mut table, words.get("growth-servers"), |stage| {
            counted(stage.report.servers)
        });
        let tiers = |stage: &'a Stage| Some(&stage.report.network(Network::Compute)?.tiers);
        let tiered = (self.growth.stages.iter().filter_map(tiers)).any(|tiers| tiers.len() > 1);
        let lowest = if tiered {
            "growth-leaves"
        } else {
            "growth-switches"
        };
        for (tier, key) in [lowest, "growth-spines", "growth-cores"]
            .into_iter()
            .enumerate()
        {
            self.row(&mut table, words.get(key), |stage| {
                counted(tiers(stage)?.get(tier)?.switches)
            });
        }
        self.row(&mut table, words.get("compare-racks"), |stage| {
            counted(stage.report.racks.count())
        });
        self.row(&mut table, words.get("compare-power"), |stage| {
            Some(
                self.narrator(stage)
                    .figure(&stage.report.power.total.maximum),
            )
        });
        for (index, workload) in self.project.work().iter().enumerate() {
            self.row(&mut table, &work_name(words, workload), |stage| {
                Performance::new(self.narrator(stage), stage.report.workloads.get(index)?)
                    .headline()
            });
        }
        let Some(first) = self.growth.stages.first() else {
            return table;
        };
        let all = self.growth.stages.iter().map(|stage| stage.cash);
        let exact = exact_writer(self.narrator(first), all);
        let money = |stage: &'a Stage, amount| match stage.report.bill.figure.known() {
            Some(_) => exact(amount),
            None => self.narrator(stage).at_least(exact(amount)),
        };
        let cash = (self.growth.stages.iter()).map(|stage| money(stage, stage.cash));
        table.emphasis(
            [words.get("growth-cash").to_owned()]
                .into_iter()
                .chain(cash),
        );
        self.row(&mut table, words.get("growth-cash-so-far"), |stage| {
            Some(money(stage, self.growth.cash_until(stage.report.phase)))
        });
        table
    }

    /// The quantity of each part that each phase buys, and then of each that it takes out of use.
    pub fn additions(self) -> Table {
        let mut table = self.headed(self.words.get("compare-item"));
        self.changes(&mut table, |stage| &stage.added, None);
        self.changes(&mut table, |stage| &stage.retired, Some("growth-retired"));
        table
    }

    fn changes(self, table: &mut Table, of: fn(&Stage) -> &Vec<BillChange>, heading: Option<&str>) {
        let (words, stages) = (self.words, &self.growth.stages);
        let mut parts: Vec<(Category, &PartId)> = Vec::new();
        for change in stages.iter().skip(1).flat_map(of) {
            if change.quantity() != 0 && !parts.contains(&(change.category, &change.part)) {
                parts.push((change.category, &change.part));
            }
        }
        parts.sort_by_key(|(category, _)| *category);
        let Some(narrator) = stages.last().map(|stage| self.narrator(stage)) else {
            return;
        };
        let mut section = None;
        for (category, part) in parts {
            let group = category_name(narrator, category);
            let title = heading.map_or(group.clone(), |key| say!(words, key, category = group));
            if section.replace(category) != Some(category) {
                table.section(title);
            }
            self.row(table, &narrator.part_name(part), |stage| {
                let mut changes = of(stage).iter();
                let change =
                    changes.find(|change| (change.category, &change.part) == (category, part))?;
                let size = words.count(change.quantity().unsigned_abs());
                Some(match stage.report.phase {
                    0 if change.quantity() > 0 => size,
                    _ => signed(change.quantity() < 0, &size),
                })
            });
        }
    }

    /// Each phase's cash, as servers and everything else.
    pub fn cash_bars(self) -> Option<Bars> {
        let (words, first) = (self.words, self.growth.stages.first()?);
        let unit = Unit::Money(self.narrator(first).currency().to_owned());
        let bars = Bars::new(words.get("growth-cash-chart"), unit);
        Some(self.growth.stages.iter().fold(bars, |bars, stage| {
            // Discounts and taxes are spread over the parts in proportion.
            let all = roughly(BillChange::total(&stage.added));
            let share = |wanted: fn(Category) -> bool| {
                let changes = stage.added.iter().filter(|change| wanted(change.category));
                let sum: f64 = changes
                    .filter_map(|change| change.amount)
                    .map(roughly)
                    .sum();
                sum / all * roughly(stage.cash)
            };
            let part = |key: &str, wanted, colour| Part::new(words.get(key), share(wanted), colour);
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
            bars.with(self.name(stage), parts)
        }))
    }

    /// The most that the equipment draws in each phase, against the site's limit.
    pub fn power_bars(self) -> Bars {
        let words = self.words;
        let (mut bars, mut before) = (
            Bars::new(words.get("growth-power-chart"), Unit::Power),
            0.0_f64,
        );
        for stage in &self.growth.stages {
            let now = stage.report.power.total.maximum.value();
            let parts = vec![
                Part::new(
                    words.get("growth-installed"),
                    before.min(now),
                    Colour::FAINT,
                ),
                Part::new(words.get("growth-added"), now - before, Colour::ACCENT),
            ];
            (bars, before) = (bars.with(self.name(stage), parts), now);
        }
        let limit = self.growth.stages.last().and_then(|stage| {
            let power = &stage.report.budgets.power;
            let check = power
                .checks
                .iter()
                .find(|check| check.label == "site-cap")?;
            // The limit may be on the whole facility, of which the equipment gets its share.
            Some(stage.report.power.total.maximum.value() / check.share()?)
        });
        match limit {
            Some(limit) => bars.with_limit(limit, words.get("growth-site-limit")),
            None => bars,
        }
    }

    /// A status, a title and a sentence about the first limit that growth meets.
    pub fn first_limit(self) -> (Status, String, String) {
        let words = self.words;
        if let Some((stage, finding)) = self.growth.first_limit() {
            let narrator = self.narrator(stage);
            let limit = narrator.finding_title(finding);
            let title = say!(
                words,
                "growth-limit",
                phase = self.name(stage),
                limit = limit
            );
            return (Status::Over, title, narrator.finding_detail(finding));
        }
        let (status, title, detail) = match (self.growth.nearest_limit())
            .zip(self.growth.stages.last())
        {
            Some((check, stage)) => {
                let narrator = self.narrator(stage);
                let (name, figures) = (check_name(narrator, check), check_figures(narrator, check));
                let detail = say!(words, "growth-nearest", name = name, figures = figures);
                (check.status.into(), "growth-no-limit", detail)
            }
            None => (
                Status::NotChecked,
                "growth-no-known-limit",
                words.get("growth-limits-unset").to_owned(),
            ),
        };
        (status, words.get(title).to_owned(), detail)
    }
}
