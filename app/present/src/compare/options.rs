//! The options' figures and curves, next to each other.

use super::{NOTHING, option_name, rounded, signed};
use crate::chart::{Chart, Series};
use crate::performance::{Measure, Performance, work_name};
use crate::{Colour, Column, Narrator, Table, Words, say};
use rackwright_catalog::{Network, PartId};
use rackwright_engine::predict::Load;
use rackwright_engine::{Curves, Figure, Project, Report, Severity, Verdict, requirements};

/// More would not fit in a column.
const NAMED_GROUPS: usize = 2;

/// Speaks about the reports of a project's options, all in one phase.
#[derive(Debug, Clone, Copy)]
pub struct Options<'a> {
    pub words: Words,
    pub project: &'a Project,
    pub reports: &'a [Report],
}

/// "32 × DGX H100 · InfiniBand".
pub fn equipment(narrator: Narrator<'_>) -> String {
    let (words, report) = (narrator.words, narrator.report);
    let Some(servers) = main_servers(narrator) else {
        return words.get("compare-nothing-drawn").to_owned();
    };
    match report.network(Network::Compute) {
        Some(network) => format!(
            "{servers} · {}",
            narrator.technology_name(network.technology)
        ),
        None => servers,
    }
}

/// The group with the most GPU memory, then any other that a workload runs on.
fn main_servers(narrator: Narrator<'_>) -> Option<String> {
    let report = narrator.report;
    let (main, _) = report.server_groups().max_by_key(|(group, server)| {
        (
            (server.vram.value() * f64::from(group.count)) as u64,
            group.count,
        )
    })?;
    let at_work = |id| {
        let mut platforms = report.workloads.iter().flat_map(|own| &own.platform);
        platforms.any(|platform| platform.groups.contains(&id))
    };
    let others = (report.server_groups().map(|(group, _)| group))
        .filter(|group| group.id != main.id && at_work(group.id));
    let groups = [main].into_iter().chain(others);
    Some(by_model(
        narrator,
        groups.map(|group| (&group.part, group.count.into())),
    ))
}

/// "256 × H100".
pub fn gpus(narrator: Narrator<'_>) -> Option<String> {
    let fitted = narrator
        .report
        .server_groups()
        .filter_map(|(group, server)| {
            let count = u64::from(group.count) * u64::from(server.gpus);
            Some((&server.build.gpus.as_ref()?.part, count))
        });
    (narrator.report.gpus > 0).then(|| by_model(narrator, fitted))
}

/// "224 × B200 + 24 × H100", with the rest counted if there are many models.
pub(crate) fn by_model<'a>(
    narrator: Narrator<'_>,
    parts: impl Iterator<Item = (&'a PartId, u64)>,
) -> String {
    (narrator.counted_parts(parts, NAMED_GROUPS, Narrator::part_short_name)).join(" + ")
}

fn coincide(one: &Series, other: &Series) -> bool {
    let mut pairs = one.points.iter().zip(&other.points);
    pairs.all(|(one, other)| one[0] == other[0] && (0.95..1.05).contains(&(one[1] / other[1])))
}

impl<'a> Options<'a> {
    pub fn narrators(self) -> impl Iterator<Item = Narrator<'a>> + Clone {
        (self.reports.iter()).map(move |report| Narrator::new(self.words, self.project, report))
    }

    /// `None` if that option is not among them.
    pub fn narrator(self, option: usize) -> Option<Narrator<'a>> {
        self.narrators().find(|own| own.report.option == option)
    }

    pub fn name(self, option: usize) -> String {
        option_name(self.words, self.project, option)
    }

    /// For use inside a sentence, where a name such as "Lowest price" would read as part of it.
    pub fn quoted_name(self, option: usize) -> String {
        say!(self.words, "compare-quoted", name = self.name(option))
    }

    /// "−$410 k against InfiniBand". `None` unless the prices differ by a known amount.
    pub fn price_against(self, option: usize, base: usize) -> Option<String> {
        let (amount, name) = (self.price_difference(option, base)?, self.name(base));
        Some(say!(
            self.words,
            "compare-against",
            amount = amount,
            name = name
        ))
    }

    /// "−$410 k".
    #[doc(hidden)]
    pub fn price_difference(self, option: usize, base: usize) -> Option<String> {
        let (own, other) = (self.narrator(option)?, self.narrator(base)?.report);
        let difference = own.report.bill.total.saturating_sub(other.bill.total);
        (own.report.bill.compares_with(&other.bill) && !difference.is_zero()).then(|| {
            signed(
                difference.is_sign_negative(),
                &rounded(own, difference.abs()),
            )
        })
    }

    /// Each requirement against each option. It may evaluate later phases.
    pub fn requirements(self) -> Table {
        let named = self
            .narrators()
            .map(|own| (self.name(own.report.option), own));
        crate::brief::compliance(&named.collect::<Vec<_>>())
    }

    /// A column for each option. It may evaluate later phases. Rows that no option has are left out.
    pub fn table(self) -> Table {
        let words = self.words;
        let names = (self.reports.iter()).map(|report| Column::right(self.name(report.option)));
        let mut table = Table::new([Column::left("")].into_iter().chain(names));
        let figure = |table: &mut Table, key: &str, pick: fn(&Report) -> Option<&Figure>| {
            self.row(table, words.get(key), |own| {
                Some(own.figure(pick(own.report)?))
            });
        };
        table.section(words.get("compare-money"));
        // In full, because rounded headlines would hide what one option saves.
        self.row(&mut table, words.get("compare-price"), |own| {
            Some(crate::tables::bill_total(own))
        });
        if let Some(years) = self.reports.first().map(|report| report.ownership.years) {
            let label = say!(words, "compare-ownership", years = years);
            self.row(&mut table, &label, |own| {
                crate::money::breakdown(own).rows.pop()?.cells.pop()
            });
        }
        figure(&mut table, "compare-gpu-hour", |report| {
            report.ownership.per_gpu_hour.as_ref()
        });
        for index in 0..self.project.workloads.len() {
            self.workload_rows(&mut table, index);
        }
        table.section(words.get("compare-system"));
        self.row(&mut table, words.get("compare-gpus"), gpus);
        self.row(&mut table, words.get("compare-servers"), main_servers);
        figure(&mut table, "compare-vram", |report| {
            (report.gpus > 0).then_some(&report.vram)
        });
        self.row(&mut table, words.get("compare-fabric"), |own| {
            Some(
                own.technology_name(own.report.network(Network::Compute)?.technology)
                    .to_owned(),
            )
        });
        figure(&mut table, "compare-bisection", |report| {
            Some(&report.network(Network::Compute)?.bisection)
        });
        figure(&mut table, "compare-power", |report| {
            Some(&report.power.total.maximum)
        });
        self.row(&mut table, words.get("compare-racks"), |own| {
            let racks = own.report.racks.count();
            (racks > 0).then(|| words.count(racks))
        });
        table.section(words.get("compare-findings"));
        self.judged_row(&mut table, words.get("compare-requirements-met"), |own| {
            let all = requirements(own.project, own.report);
            let (met, count) = crate::brief::tally(&all);
            let fails = all.iter().any(|one| one.verdict == Verdict::Fail);
            let text = say!(words, "compare-met", met = met, count = count);
            let is_asked = count > 0 && all.iter().any(|one| one.stated);
            is_asked.then_some((text, (fails && met < count).then_some(Colour::ERROR)))
        });
        for (severity, key, colour) in [
            (Severity::Error, "compare-errors", Colour::ERROR),
            (Severity::Warning, "compare-warnings", Colour::WARNING),
        ] {
            self.judged_row(&mut table, words.get(key), |own| {
                let count = own.report.open_findings(severity).count();
                Some((words.count(count), (count > 0).then_some(colour)))
            });
        }
        table
    }

    fn workload_rows(self, table: &mut Table, index: usize) {
        let (words, work) = (self.words, self.project.work());
        let Some(workload) = work.get(index) else {
            return;
        };
        let of = |own: Narrator<'a>| Some(Performance::new(own, own.report.workloads.get(index)?));
        let running = |own: Narrator<'a>| {
            let report = own.report.workloads.get(index)?;
            report.headline().and(report.prediction.as_ref().ok())
        };
        let first = self.narrators().find_map(|own| Some((own, running(own)?)));
        table.section(work_name(words, workload));
        let stopped = || {
            (
                words.get("compare-does-not-run").to_owned(),
                Some(Colour::ERROR),
            )
        };
        let failed = |fails: bool| fails.then_some(Colour::ERROR);
        // Options that keep up with a demand have the same output, so their capacity takes its place.
        let in_own_words = workload.usage_kind().is_some();
        let demand = workload.demand().filter(|_| !in_own_words);
        if let Some((level, asked)) = workload.job.service().zip(demand) {
            let load = match level.load {
                Load::Users(_) => "users",
                _ => "rate",
            };
            let spare = if level.spare { "yes" } else { "no" };
            let label = say!(words, "compare-capacity", load = load, spare = spare);
            self.judged_row(table, &label, |own| {
                let most = own.report.workloads.get(index)?.capacity();
                Some(most.map_or_else(stopped, |most| (words.figure(most), failed(most < asked))))
            });
        } else {
            let label = first.filter(|_| !in_own_words).map_or(
                words.get("compare-result").to_owned(),
                |(own, prediction)| own.figure_label(&prediction.headline.figure),
            );
            self.judged_row(table, &label, |own| {
                Some((of(own)?.headline()).map_or_else(stopped, |headline| (headline, None)))
            });
            self.row(table, words.get("compare-range"), |own| of(own)?.range());
        }
        if let Some(level) = workload.job.service() {
            for (label, target) in
                (level.latency_labels().into_iter()).zip([level.first_token, level.per_token])
            {
                self.judged_row(table, words.get(&format!("figure-{label}")), |own| {
                    let time =
                        (running(own)?.figures.iter()).find(|figure| figure.label == label)?;
                    let late = target.is_some_and(|target| time.value() > target.0);
                    Some((own.figure(time), failed(late)))
                });
            }
        }
        // A seat has no runs to cost.
        let is_seated = workload.job.profile().items == "seats";
        if let Some((own, prediction)) = first.filter(|_| !is_seated) {
            self.row(table, &own.figure_label(&prediction.cost), |own| {
                Some(own.figure(&running(own)?.cost))
            });
        }
    }

    fn row(self, table: &mut Table, label: &str, cell: impl Fn(Narrator<'a>) -> Option<String>) {
        self.judged_row(table, label, |own| Some((cell(own)?, None)));
    }

    fn judged_row(
        self,
        table: &mut Table,
        label: &str,
        cell: impl Fn(Narrator<'a>) -> Option<(String, Option<Colour>)>,
    ) {
        let cells: Vec<_> = self.narrators().map(cell).collect();
        if cells.iter().all(Option::is_none) {
            return;
        }
        let texts = (cells.iter()).map(|cell| cell.as_ref().map_or(NOTHING, |(text, _)| text));
        let row = table.row([label].into_iter().chain(texts));
        row.colour(0, Colour::MUTED);
        for (column, cell) in (1..).zip(&cells) {
            if let Some((_, Some(colour))) = cell {
                row.colour(column, *colour);
            }
        }
    }

    /// Errors and warnings that only some of the options have, each with the names of those.
    pub fn distinct_findings(self) -> Table {
        let words = self.words;
        let mut table = Table::new([Column::left(""), Column::left("")]);
        let mut seen = Vec::new();
        for severity in [Severity::Error, Severity::Warning] {
            for own in self.narrators() {
                for finding in own.report.open_findings(severity) {
                    let key = finding.message.key;
                    let has = |report: &&Report| {
                        (report.open_findings(severity)).any(|other| other.message.key == key)
                    };
                    let names: Vec<_> = self
                        .reports
                        .iter()
                        .filter(has)
                        .map(|report| self.name(report.option))
                        .collect();
                    if names.len() < self.reports.len() && !seen.contains(&key) {
                        seen.push(key);
                        let colour = match severity {
                            Severity::Error => Colour::ERROR,
                            _ => Colour::WARNING,
                        };
                        table
                            .row([own.finding_title(finding), words.list(&names)])
                            .colour(0, colour);
                    }
                }
            }
        }
        table
    }

    /// The measures in which a workload's curves can be laid over each other, the most telling first.
    pub fn measures(self, workload: usize) -> Vec<Measure> {
        let own = self
            .narrators()
            .find_map(|own| Some((own, own.report.workloads.get(workload)?)));
        let all = own.map_or(&[][..], |(own, report)| {
            Performance::new(own, report).measures()
        });
        // Each option's speed-up and efficiency are over its own GPU, so they do not compare.
        let relative = [Measure::SpeedUp, Measure::Efficiency];
        all.iter()
            .copied()
            .filter(|measure| !relative.contains(measure))
            .collect()
    }

    /// A line for each option. `curves` has the workload's for each report.
    pub fn chart(self, curves: &[Curves], workload: usize, measure: Measure) -> Option<Chart> {
        let mut all: Option<Chart> = None;
        for (own, curves) in self.narrators().zip(curves) {
            let report = own.report.workloads.get(workload)?;
            let Some(chart) = Performance::new(own, report).chart(curves, measure, &[]) else {
                continue;
            };
            let (option, empty) = (own.report.option, Chart::new(&chart.name, chart.x, chart.y));
            let (all, colour) = (all.get_or_insert(empty), Colour::series(option));
            let line = |series: Series| Series::line(self.name(option), colour, series.points);
            for series in chart.series.into_iter().take(1).map(line) {
                // Dashes on top let a line show through where two options perform alike.
                let hidden = all.series.iter().any(|other| coincide(other, &series));
                all.series
                    .insert(0, if hidden { series.dashed() } else { series });
            }
            for mut mark in chart.marks {
                (mark.colour, mark.label) = (colour, String::new());
                all.marks.push(mark);
            }
        }
        all
    }
}
