//! A tender's clauses against one design.

use super::Schedule;
use crate::explain::{Figure, exceeds};
use crate::planning::{Topic, Verdict, requirements};
use crate::project::{Amount, Clause, Evidence, Offer, Project, Stance, Unit};
use crate::report::Report;
use crate::sizing::{GroupReport, RackClass, ServerReport};
use rackwright_catalog::Network;
use std::cell::LazyCell;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// What is printed. It is never better than the figure allows.
    pub stance: Option<Stance>,
    /// `None` where the clause names no figure, or the design has none.
    pub figure: Option<Figure>,
    /// Of the figure against the limit. `None` without a limit.
    pub verdict: Option<Verdict>,
}

impl Evidence {
    pub fn unit(self) -> Unit {
        match self {
            Self::MemoryPerGpu | Self::MemoryPerServer | Self::Storage => Unit::Storage,
            Self::StorageRate => Unit::GigabytesPerSecond,
            Self::NetworkPerServer => Unit::Gbps,
            Self::Power | Self::RackPower => Unit::Watts,
            Self::RackWeight => Unit::Kilograms,
            Self::Price => Unit::Money,
            _ => Unit::Count,
        }
    }

    fn figure(
        self,
        project: &Project,
        report: &Report,
        schedule: &Schedule,
        unmet: impl Fn() -> usize,
    ) -> Option<Figure> {
        let own = |value: f64| Figure::derived("evidence", Amount::new(value, self.unit()));
        let term = |value: f64, is_assumed: bool| match is_assumed {
            true => Figure::assumed("evidence", Amount::new(value, self.unit())),
            false => own(value),
        };
        let least = |each: &dyn Fn(&GroupReport, &ServerReport) -> Option<f64>| {
            let working = report
                .server_groups()
                .filter(|(group, _)| group.role.works());
            working
                .filter_map(|(group, server)| each(group, server))
                .reduce(f64::min)
        };
        let fullest = |each: fn(&RackClass) -> &Figure| {
            let all = || report.racks.classes.iter().map(each);
            let most = all().max_by(|one, other| one.value().total_cmp(&other.value()))?;
            Some(own(most.value()).with_unknown(all().map(|figure| figure.unknown).max()?))
        };
        let memory = |bytes: f64| Figure::derived("evidence", Amount::new(bytes, Unit::Memory));
        match self {
            _ if report.servers == 0 => None,
            Self::Gpus => Some(own(report.gpus as f64)),
            Self::MemoryPerGpu => least(&|_, server| {
                (server.gpus > 0).then(|| server.vram.value() / f64::from(server.gpus))
            })
            .map(memory),
            Self::MemoryPerServer => {
                least(&|_, server| Some(server.ram.value() / f64::from(server.nodes.max(1))))
                    .map(memory)
            }
            Self::Storage => report.storage.room_for_data.clone(),
            Self::StorageRate => report.storage.judged_read().cloned(),
            Self::NetworkPerServer => {
                let network = report.network(Network::Compute)?;
                least(&|group, _| Some(network.injection_of(group.id)?.0)).map(own)
            }
            Self::Racks => Some(own(report.racks.count() as f64)),
            Self::Power => Some(report.power.total.maximum.clone()),
            Self::RackPower => fullest(|class| &class.maximum),
            Self::RackWeight => fullest(|class| &class.weight),
            Self::Price => Some(report.bill.figure.clone()),
            Self::DeliveryWeeks => Some(term(schedule.weeks() as f64, schedule.is_assumed)),
            Self::WarrantyYears => {
                let typed = project.proposal.offer.warranty_years;
                Some(term(
                    typed.unwrap_or(Offer::USUAL_WARRANTY_YEARS).into(),
                    typed.is_none(),
                ))
            }
            Self::ReplacementHours => project
                .needs
                .replacement_hours
                .map(|hours| term(hours.into(), project.assumes_support())),
            Self::UnmetRequirements => Some(own(unmet() as f64)),
        }
    }

    /// A figure that is only a lower bound can break a ceiling and reach a floor, and no more.
    fn verdict(self, figure: Option<&Figure>, limit: f64) -> Verdict {
        match figure {
            None => Verdict::NotChecked,
            Some(found) if self.is_floor() && !exceeds(limit, found.value()) => Verdict::Pass,
            Some(found) if !self.is_floor() && exceeds(found.value(), limit) => Verdict::Fail,
            Some(found) if found.unknown > 0 => Verdict::NotChecked,
            Some(_) if self.is_floor() => Verdict::Fail,
            Some(_) => Verdict::Pass,
        }
    }
}

impl Answer {
    /// One for each of the project's clauses.
    pub fn all(project: &Project, report: &Report, schedule: &Schedule) -> Vec<Self> {
        let unmet = LazyCell::new(|| {
            let all = requirements(project, report).into_iter();
            all.filter(|own| own.topic != Topic::Sound && own.verdict != Verdict::Pass)
                .count()
        });
        let answer = |clause: &Clause| {
            let figure =
                (clause.evidence).and_then(|own| own.figure(project, report, schedule, || *unmet));
            let verdict = (clause.evidence.zip(clause.limit))
                .map(|(own, limit)| own.verdict(figure.as_ref(), limit));
            let stance = match (clause.stance, verdict) {
                (Some(Stance::Partly), _) => clause.stance,
                (_, Some(Verdict::Fail)) => Some(Stance::Deviates),
                (Some(Stance::Complies), Some(Verdict::NotChecked)) => None,
                (stance, _) => stance,
            };
            Self {
                stance,
                figure,
                verdict,
            }
        };
        project.proposal.clauses.iter().map(answer).collect()
    }
}
