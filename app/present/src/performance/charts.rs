//! Scaling curves, and latency against load.

use super::Performance;
use crate::chart::{Axis, Chart, Scale, Series};
use crate::{Colour, Column, Table, Unit, say};
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_engine::predict::{Band, ServingEstimate};
use rackwright_engine::{Curve, CurvePoint, Curves, Interconnect};

/// A latency curve ends at so many times the target or the present latency, or saturation would flatten both.
const PER_TOKEN_REACH: f64 = 2.5;
/// Its axis is logarithmic, and so has room for more.
const FIRST_TOKEN_REACH: f64 = 10.0;

/// What a chart shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    SpeedUp,
    Throughput,
    Efficiency,
    Time,
    Cost,
    /// These two are against load, not size.
    PerToken,
    FirstToken,
}

impl Measure {
    /// Names the message that titles it.
    pub fn key(self) -> &'static str {
        match self {
            Self::SpeedUp => "measure-speed-up",
            Self::Throughput => "measure-throughput",
            Self::Efficiency => "measure-efficiency",
            Self::Time => "measure-time",
            Self::Cost => "measure-cost",
            Self::PerToken => "measure-per-token",
            Self::FirstToken => "measure-first-token",
        }
    }

    /// Whether other interconnects can be laid over it.
    pub fn compares_interconnects(self) -> bool {
        !matches!(self, Self::Cost | Self::PerToken | Self::FirstToken)
    }

    fn of(self, point: &CurvePoint) -> Option<[f64; 3]> {
        let plain = |band: Band| [band.low, band.value, band.high];
        match self {
            Self::SpeedUp => Some(plain(point.speed_up)),
            Self::Throughput => Some(plain(point.speed)),
            Self::Efficiency => Some([
                point.efficiency.low.0,
                point.efficiency.value.0,
                point.efficiency.high.0,
            ]),
            Self::Time => point
                .time
                .map(|time| [time.low.0, time.value.0, time.high.0]),
            Self::Cost => Some(plain(point.cost)),
            Self::PerToken | Self::FirstToken => None,
        }
    }
}

fn colour(interconnect: Interconnect) -> Colour {
    Colour::series(match interconnect {
        Interconnect::AsDrawn => 0,
        Interconnect::Roce400 => 1,
        Interconnect::Ethernet100 => 2,
        Interconnect::InfiniBand400 => 3,
        Interconnect::Ethernet25 => 4,
        Interconnect::InfiniBand800 => 7,
        Interconnect::InfiniBand200 => 6,
        _ => 5,
    })
}

impl Performance<'_> {
    /// The charts that suit this workload, the most telling first.
    pub fn measures(self) -> &'static [Measure] {
        use Measure::{Cost, Efficiency, FirstToken, PerToken, SpeedUp, Throughput, Time};
        let job = &self.report.work.job;
        match job.service() {
            Some(_) => &[PerToken, FirstToken, Throughput, Efficiency, Cost],
            None if job.is_coupled() => &[SpeedUp, Time, Throughput, Efficiency, Cost],
            None => &[Throughput, Efficiency, Cost],
        }
    }

    pub fn interconnect_name(self, interconnect: Interconnect) -> &'static str {
        self.words
            .get(&format!("interconnect-{}", interconnect.id()))
    }

    /// A few other interconnects whose curves stand apart from the design's and from each other's.
    pub fn usual_overlays(self, curves: &Curves) -> Vec<Interconnect> {
        use Interconnect::{
            AsDrawn, Ethernet25, Ethernet100, InfiniBand400, Nvlink, PcieOnly, Roce400,
        };
        let apart = |one: &Curve, other: &Curve| {
            let mut pairs = one
                .points
                .iter()
                .filter_map(|point| Some(point.speed.value / other.at(point.size)?.speed.value));
            pairs.any(|ratio| !(0.96..1.04).contains(&ratio))
        };
        let mut shown = Vec::from_iter(curves.on(AsDrawn));
        for curve in [
            InfiniBand400,
            Ethernet100,
            Nvlink,
            Roce400,
            PcieOnly,
            Ethernet25,
        ]
        .into_iter()
        .filter_map(|kind| curves.on(kind))
        {
            if shown.len() < 4 && shown.iter().all(|other| apart(curve, other)) {
                shown.push(curve);
            }
        }
        shown
            .iter()
            .skip(1)
            .map(|curve| curve.interconnect)
            .collect()
    }

    /// `None` where the workload fits at no size that was tried.
    pub fn chart(
        self,
        curves: &Curves,
        measure: Measure,
        overlays: &[Interconnect],
    ) -> Option<Chart> {
        if matches!(measure, Measure::PerToken | Measure::FirstToken) {
            return self.latency_chart(curves, measure);
        }
        let (words, workload) = (self.words, &self.report.work);
        let drawn = curves.on(Interconnect::AsDrawn)?;
        let line = |curve: &Curve| {
            let points = curve
                .points
                .iter()
                .filter_map(|point| Some([point.size.into(), measure.of(point)?[1]]));
            Series::line(
                self.interconnect_name(curve.interconnect),
                colour(curve.interconnect),
                points.collect(),
            )
        };
        // The range is of absolute speed. That error cancels in a ratio of two speeds, whose own is not known.
        let is_relative = matches!(measure, Measure::SpeedUp | Measure::Efficiency);
        let band = drawn.points.iter().filter_map(|point| {
            measure
                .of(point)
                .filter(|_| !is_relative)
                .map(|[low, _, high]| [point.size.into(), low, high])
        });
        let own = Some(line(drawn).with_band(band.collect()))
            .filter(|series| !series.points.is_empty())?;
        let unit = match measure {
            Measure::SpeedUp => Unit::Times,
            Measure::Efficiency => Unit::Percent,
            Measure::Time => Unit::Duration,
            Measure::Cost => Unit::Money(self.narrator.currency().to_owned()),
            _ => Unit::Compact,
        };
        let scale = match measure {
            Measure::SpeedUp => Scale::Log2,
            Measure::Efficiency | Measure::Cost => Scale::Linear,
            _ => Scale::Log10,
        };
        let sizes = if workload.job.needs_gpus() {
            "gpus"
        } else {
            "servers"
        };
        let title = self.axis_title(measure, sizes);
        let mut y = Axis::new(&title, unit, scale);
        if let Some(deadline) = workload.deadline.filter(|_| measure == Measure::Time) {
            y = y.with_target(
                deadline.0,
                say!(words, "chart-goal", goal = words.duration(deadline)),
                Colour::OVER,
            );
        }
        let x = Axis::new(
            say!(words, "chart-sizes", sizes = sizes),
            Unit::Number,
            Scale::Log2,
        );
        let ticks = own.points.iter().map(|[size, _]| *size).collect();
        let mut chart = Chart::new(
            say!(
                words,
                "chart-against",
                measure = words.get(measure.key()),
                sizes = sizes
            ),
            x.with_ticks(ticks),
            y,
        )
        .with(own);
        if measure.compares_interconnects() {
            let others = curves.curves.iter().filter(|curve| {
                curve.interconnect != Interconnect::AsDrawn
                    && overlays.contains(&curve.interconnect)
            });
            chart.series.extend(others.map(line));
            let ideal = drawn.points.iter().filter_map(|point| {
                let size = f64::from(point.size);
                let value = match measure {
                    Measure::SpeedUp => size,
                    Measure::Efficiency => 1.0,
                    Measure::Time => point.ideal_time?.0,
                    _ => size * curves.best_speed_each,
                };
                Some([size, value])
            });
            chart.series.push(Series::ideal(words, ideal.collect()));
        }
        let here = self
            .report
            .platform
            .as_ref()
            .and_then(|platform| drawn.at(platform.size()));
        Some(
            match here.and_then(|point| Some([point.size.into(), measure.of(point)?[1]])) {
                Some(at) => chart.with_mark(
                    at,
                    words.get("chart-this-design"),
                    colour(Interconnect::AsDrawn),
                ),
                None => chart,
            },
        )
    }

    fn axis_title(self, measure: Measure, sizes: &str) -> String {
        let (words, work) = (self.words, &self.report.work);
        let label = work
            .job
            .profile()
            .speed_label
            .and_then(|speed| match measure {
                Measure::Throughput => Some(speed),
                Measure::Cost => Some(self.report.prediction.as_ref().ok()?.cost.label),
                _ => None,
            });
        match label {
            Some(label) => words.get(&format!("figure-{label}")).to_owned(),
            None => say!(
                words,
                &format!("{}-axis", measure.key()),
                kind = work.kind().id(),
                sizes = sizes
            ),
        }
    }

    fn latency_chart(self, curves: &Curves, measure: Measure) -> Option<Chart> {
        let (words, level) = (self.words, self.report.work.job.service()?);
        let first = measure == Measure::FirstToken;
        let time = |estimate: &ServingEstimate| {
            if first {
                level.first_token_of(estimate)
            } else {
                level.per_token_of(estimate)
            }
        };
        let (target, reach) = if first {
            (level.first_token, FIRST_TOKEN_REACH)
        } else {
            (level.per_token, PER_TOKEN_REACH)
        };
        let now = (self.running()).and_then(|prediction| prediction.estimate.served());
        let of_note = target.into_iter().chain(now.map(|now| time(now).value));
        let ceiling = (of_note.map(|time| time.0 * reach).reduce(f64::max)).unwrap_or(f64::MAX);
        let within = (curves.latency.iter()).take_while(|point| time(point).value.0 <= ceiling);
        let shown = curves.latency.iter().take(within.count().max(2));
        let points: Vec<_> = shown
            .clone()
            .map(|estimate| [estimate.users, time(estimate).value.0])
            .collect();
        let band =
            shown.map(|estimate| [estimate.users, time(estimate).low.0, time(estimate).high.0]);
        points.first()?;
        let own = colour(Interconnect::AsDrawn);
        let label = level.latency_labels()[usize::from(!first)];
        let title = words.get(&format!("figure-{label}"));
        let mut y = Axis::new(
            title,
            Unit::Duration,
            if first { Scale::Log10 } else { Scale::Linear },
        );
        if let Some(Seconds(target)) = target {
            y = y.with_target(
                target,
                say!(
                    words,
                    "chart-target",
                    goal = words.duration(Seconds(target))
                ),
                Colour::OVER,
            );
        }
        let x = Axis::new(words.get("chart-load"), Unit::Number, Scale::Log2);
        let chart = Chart::new(
            say!(
                words,
                "chart-against",
                measure = words.get(measure.key()),
                sizes = "load"
            ),
            x,
            y,
        )
        .with(
            Series::line(self.interconnect_name(Interconnect::AsDrawn), own, points)
                .with_band(band.collect()),
        );
        Some(match now {
            Some(now) => chart.with_mark(
                [now.users.max(1.0), time(now).value.0],
                words.get("chart-this-load"),
                own,
            ),
            None => chart,
        })
    }

    /// The drawn servers on each interconnect. `None` for a lone GPU, or work that does not fit.
    pub fn interconnect_table(self, curves: &Curves) -> Option<Table> {
        let (words, platform) = (self.words, self.report.platform.as_ref()?);
        let drawn = curves.on(Interconnect::AsDrawn)?.at(platform.size())?;
        let within_server = |curve: &&Curve| {
            matches!(
                curve.interconnect,
                Interconnect::AsDrawn | Interconnect::PcieOnly | Interconnect::Nvlink
            )
        };
        let result = if drawn.time.is_some() {
            say!(words, "measure-time")
        } else {
            self.axis_title(Measure::Throughput, "")
        };
        let mut table = Table::new([
            Column::left(words.get("interconnect-heading")),
            Column::right(result),
            Column::right(words.get("interconnect-speed")),
        ]);
        for curve in curves
            .curves
            .iter()
            .filter(|curve| platform.servers > 1 || within_server(curve))
        {
            let Some(point) = curve.at(platform.size()) else {
                continue;
            };
            let result = point.time.map_or_else(
                || words.compact(point.speed.value),
                |time| words.duration(time.value),
            );
            // The times count the start-up, so the share beside them does too.
            let share = (drawn.time.zip(point.time))
                .map_or(point.speed.value / drawn.speed.value, |(drawn, other)| {
                    drawn.value / other.value
                });
            let name = self.interconnect_name(curve.interconnect).to_owned();
            let cells = [name, result, words.percent(Ratio(share))];
            if curve.interconnect == Interconnect::AsDrawn {
                table.emphasis(cells)
            } else {
                table.row(cells)
            };
        }
        (table.rows.len() > 1).then_some(table)
    }
}
