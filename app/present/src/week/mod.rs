//! All the work through one week: in a few words, as a table and as a chart.

mod chart;

pub use chart::WeekLayout;

use crate::performance::work_name;
use crate::{Colour, Column, Narrator, Status, Table, Words, say};
use rackwright_engine::{Assumption, Hours, Period, PoolUse, Priority, WorkloadReport};

/// The pools of GPUs or, in a project that has no work for them, those of processors.
#[derive(Debug, Clone, Copy)]
pub struct Week<'a> {
    narrator: Narrator<'a>,
    on_gpus: bool,
}

/// The work's place in the strip of budgets.
#[derive(Debug, Clone, PartialEq)]
pub struct WorkTile {
    /// "3 of 3 goals".
    pub headline: String,
    pub caption: String,
    pub share: Option<f64>,
    pub status: Status,
}

pub fn hours_name(words: Words, hours: Hours) -> String {
    say!(words, "hours-name", hours = hours.id())
}

pub fn tile(narrator: Narrator<'_>) -> WorkTile {
    let Narrator {
        words,
        report,
        project,
    } = narrator;
    let (all, week) = (&report.workloads, Week::of(narrator));
    if all.is_empty() || report.servers == 0 {
        let key = if all.is_empty() {
            "week-no-work"
        } else {
            "budget-nothing"
        };
        let (headline, caption) = ("–".to_owned(), words.get(key).to_owned());
        return WorkTile {
            headline,
            caption,
            share: None,
            status: Status::NotChecked,
        };
    }
    let missed: Vec<&WorkloadReport> = all.iter().filter(|own| !own.reaches_usual_goal()).collect();
    let is_crowded = |own: &WorkloadReport| {
        own.placement
            .as_ref()
            .is_some_and(|place| place.crowded_out)
    };
    // A goal that nobody asked for is a worry, and not yet a failure.
    let fails = |own: &&WorkloadReport| !own.is_served() || is_crowded(own);
    let fills = report
        .sharing
        .pools
        .iter()
        .map(|pool| f64::from(pool.needed) / f64::from(pool.size.max(1)));
    let share = fills.reduce(f64::max);
    // A few GPUs are often all in use with much to spare on each.
    let is_full = |pool: &PoolUse| {
        let used = Period::ALL.map(|period| {
            pool.workloads
                .iter()
                .map(|own| pool.shifts[period as usize].gpus_of(*own))
                .sum()
        });
        let used = used.into_iter().fold(0.0, f64::max) + f64::from(pool.spare);
        pool.size > 8
            && used / f64::from(pool.size) > project.assumptions.get(Assumption::TightShare)
    };
    WorkTile {
        headline: say!(
            words,
            "week-goals",
            met = all.len() - missed.len(),
            count = all.len()
        ),
        caption: match week {
            None => say!(words, "week-unreachable"),
            // Work without a goal needs only the GPUs that it fits on, which would say that there are enough.
            Some(_) if report.sharing.fits && missed.iter().any(|own| !own.work.has_goal()) => {
                say!(words, "week-below-assumed")
            }
            Some(week) => week.need(),
        },
        share,
        status: match () {
            () if report.sharing.is_pending => Status::NotChecked,
            () if missed.iter().any(fails) => Status::Over,
            () if !report.sharing.fits
                || !missed.is_empty()
                || report.sharing.pools.iter().any(is_full) =>
            {
                Status::Tight
            }
            () => Status::Within,
        },
    }
}

impl<'a> Week<'a> {
    /// `None` while no work has a place.
    pub fn of(narrator: Narrator<'a>) -> Option<Self> {
        let pools = || {
            narrator
                .report
                .sharing
                .pools
                .iter()
                .filter(|pool| pool.needed > 0)
        };
        let on_gpus = pools().any(|pool| pool.on_gpus);
        pools().next().map(|_| Self { narrator, on_gpus })
    }

    fn pools(self) -> impl Iterator<Item = &'a PoolUse> {
        (self.narrator.report.sharing.pools.iter()).filter(move |pool| pool.on_gpus == self.on_gpus)
    }

    fn total(self, count: fn(&PoolUse) -> u32) -> u64 {
        self.pools().map(|pool| u64::from(count(pool))).sum()
    }

    /// What the design has.
    fn size(self) -> u64 {
        match self.on_gpus {
            true => self.narrator.report.gpus,
            false => self.total(|pool| pool.size),
        }
    }

    fn unit(self) -> &'static str {
        if self.on_gpus { "gpus" } else { "servers" }
    }

    /// "Needs 432 of 480 GPUs".
    pub fn need(self) -> String {
        let Narrator { words, report, .. } = self.narrator;
        let needed = match self.on_gpus {
            true => report.sharing.gpus_needed,
            false => Some(self.total(|pool| pool.needed)),
        };
        let Some(needed) = needed else {
            return words.get("week-unreachable").to_owned();
        };
        let key = if needed > self.size() {
            "week-short"
        } else {
            "week-needs"
        };
        say!(
            words,
            key,
            needed = needed,
            count = self.size(),
            unit = self.unit()
        )
    }

    pub fn title(self) -> String {
        say!(self.narrator.words, "week-title", need = self.need())
    }

    /// The mean GPUs of one workload.
    fn used(self, workload: usize, period: Period) -> f64 {
        self.pools()
            .map(|pool| pool.shifts[period as usize].gpus_of(workload))
            .sum()
    }

    /// Each workload with its hours, what it needs and how long it waits.
    pub fn table(self) -> Table {
        let Narrator { words, report, .. } = self.narrator;
        let is_spread = report.sharing.pools.len() > 1;
        let columns = [
            Some(Column::left(words.get("brief-work"))),
            Some(Column::left(words.get("job-hours"))),
            is_spread.then(|| Column::left(words.get("job-runs-on"))),
            Some(Column::right(words.get("week-column-needs"))),
            Some(Column::right(words.get("figure-mean-wait"))),
            Some(Column::right(words.get("week-column-goal"))),
        ];
        let mut table = Table::new(columns.into_iter().flatten());
        let (last, none) = (table.columns.len() - 1, || "–".to_owned());
        let counted = |count: f64, on_gpus: bool| {
            let unit = if on_gpus { "gpus" } else { "servers" };
            say!(
                words,
                "week-count",
                count = count,
                amount = share(words, count),
                unit = unit
            )
        };
        for own in &report.workloads {
            let (placement, met) = (own.placement.as_ref(), own.reaches_usual_goal());
            let group = own
                .platform
                .as_ref()
                .and_then(|platform| report.group(*platform.groups.first()?));
            let hours = match placement {
                Some(placement) if placement.pauses => words.get("week-after-hours").to_owned(),
                _ => hours_name(words, own.work.hours()),
            };
            let ranked =
                |priority| say!(words, "week-priority", hours = &hours, priority = priority);
            let hours = match own.work.priority {
                Some(Priority::High) => ranked("high"),
                Some(Priority::Low) => ranked("low"),
                _ => hours,
            };
            let cells = [
                Some(work_name(words, &own.work)),
                Some(hours),
                is_spread.then(|| {
                    group.map_or_else(none, |group| self.narrator.part_short_name(&group.part))
                }),
                Some(
                    placement
                        .map_or_else(none, |place| counted(place.gpus, own.work.job.needs_gpus())),
                ),
                Some(
                    (placement.and_then(|place| place.wait.as_ref())).map_or_else(none, |wait| {
                        match wait.known() {
                            None => words.get("week-wait-grows").to_owned(),
                            Some(..1.0) => words.get("week-wait-none").to_owned(),
                            Some(_) => self.narrator.figure(wait),
                        }
                    }),
                ),
                Some(
                    words
                        .get(if met { "week-met" } else { "week-missed" })
                        .to_owned(),
                ),
            ];
            (table.row(cells.into_iter().flatten()))
                .colour(last, if met { Colour::WITHIN } else { Colour::OVER });
        }
        let spare = self.total(|pool| pool.spare);
        if spare > 0 {
            let name = [
                words.get("week-spare").to_owned(),
                hours_name(words, Hours::Always),
            ];
            let cells = name.into_iter().chain(is_spread.then(String::new));
            table.row(cells.chain([
                counted(spare as f64, self.on_gpus),
                String::new(),
                String::new(),
            ]));
        }
        table
    }
}

/// A count of GPUs, which may be a small part of one.
pub(crate) fn share(words: Words, gpus: f64) -> String {
    match gpus {
        10.0.. => words.count(gpus.ceil() as u64),
        _ => words.figure((gpus * 100.0 - 1e-6).ceil() / 100.0),
    }
}
