//! Whether workloads that each fit also fit together.

use super::Case;
use crate::explain::{Fact, Figure, Finding, Fix, Message};
use crate::project::{Edit, Hours, Rule, Subject, Work};
use crate::report::Report;
use crate::sizing::Inventory;
use crate::workloads::PoolUse;
use crate::workloads::sharing::{Claim, Crowd};
use rackwright_predict::{Cluster, Model, bundled_model, bundled_models};

pub(super) fn apply(inventory: &Inventory<'_>, report: &Report) -> Vec<Finding> {
    let pools = report.sharing.pools.iter();
    pools
        .filter_map(|pool| crowded(inventory, report, pool))
        .collect()
}

/// The work of one pool, the largest first, with what each claims.
struct Sum<'c> {
    cases: Vec<(Case<'c>, Claim)>,
    size: u32,
}

fn crowded(inventory: &Inventory<'_>, report: &Report, pool: &PoolUse) -> Option<Finding> {
    let mut placed: Vec<_> = (pool.workloads.iter())
        .filter_map(|&index| {
            let own = report.workloads.get(index)?;
            Some((index, own, own.placement.as_ref()?))
        })
        .collect();
    let missing = placed
        .iter()
        .filter(|(.., placement)| placement.crowded_out)
        .count();
    if missing == 0 {
        return None;
    }
    placed.sort_by(|one, other| other.2.gpus.total_cmp(&one.2.gpus));
    let cases = placed.iter().filter_map(|(index, own, _)| {
        let case = Case::of(inventory, *index, &own.work, own.pool.as_ref())?;
        let claim = Claim::of(case.workload, case.platform)?;
        Some((case, claim))
    });
    let sum = Sum {
        cases: cases.collect(),
        size: pool.size,
    };
    let mut subjects = pool.groups.iter().copied().map(Subject::Group);
    let mut finding = Finding::error(Rule::ClusterShared, "cluster-shared", subjects.next()?);
    finding.subjects.extend(subjects);
    let unit = Fact::Choice(if pool.on_gpus { "gpus" } else { "servers" });
    let needed = Figure::derived(
        if pool.on_gpus {
            "gpus-needed"
        } else {
            "servers-needed"
        },
        pool.needed,
    );
    let finding = (finding.exceeding(&needed, pool.size).with("unit", unit))
        .with("count", missing)
        .fixed_by(sum.more_hardware(f64::from(pool.needed) / f64::from(pool.size.max(1))))
        .fixed_by(sum.other_hours())
        .fixed_by(sum.smaller_model());
    Some(finding)
}

impl Sum<'_> {
    /// Whether all fits once some of the work is changed.
    fn fits_with(&self, changed: &[(usize, Work)]) -> bool {
        let renewed = self.cases.iter().map(|(case, _)| {
            let new = changed.iter().find(|(index, _)| *index == case.index);
            new.map(|(_, work)| Claim::of(work, case.platform))
        });
        let renewed: Vec<_> = renewed.collect();
        let claims = (self.cases.iter().zip(&renewed)).map(|((case, old), new)| {
            Some((case.index, new.as_ref().map_or(Some(old), Option::as_ref)?))
        });
        (claims.collect::<Option<Vec<_>>>())
            .is_some_and(|claims| Crowd(claims).needed() <= self.size)
    }

    fn changing(&self, message: Message, changed: Vec<(usize, Work)>) -> Option<Fix> {
        let project = self.cases.first()?.0.inventory.project;
        (!changed.is_empty() && self.fits_with(&changed)).then(|| {
            let mut all = Vec::from_iter(project.work().iter().map(Work::resolved));
            changed
                .into_iter()
                .for_each(|(index, work)| all[index] = work);
            message.does(Edit::SetWork(all))
        })
    }

    fn more_hardware(&self, growth: f64) -> Vec<Fix> {
        let passes = |cluster: &Cluster, servers: u32| {
            let grown = self.cases.iter().map(|(case, _)| {
                let mut on = case.platform.clone();
                (on.cluster, on.servers, on.unreached) = (cluster.clone(), servers, 0);
                if case.workload.job.is_coupled() && cluster.network.is_none() {
                    (on.cluster.gpus, on.servers) = (cluster.gpus.min(cluster.island()), 1);
                    on.unreached = servers.saturating_sub(1);
                }
                Some((case.index, Claim::of(case.workload, &on)?, on.pool_size()))
            });
            let Some(grown) = grown.collect::<Option<Vec<_>>>() else {
                return false;
            };
            let crowd = Crowd(
                grown
                    .iter()
                    .map(|(index, claim, _)| (*index, claim))
                    .collect(),
            );
            grown
                .first()
                .is_some_and(|(.., size)| crowd.needed() <= *size)
        };
        let cases = || self.cases.iter().map(|(case, _)| case);
        let all_of_it = || cases().filter(|case| case.platform.unreached == 0);
        let cards = all_of_it()
            .next()
            .and_then(|case| case.more_cards(growth, &passes));
        let servers = all_of_it()
            .take(3)
            .find_map(|case| case.more_servers(growth, &passes));
        cards.into_iter().chain(servers).collect()
    }

    /// The mildest change of hours that is enough.
    fn other_hours(&self) -> Option<Fix> {
        let moved = |chosen: &dyn Fn(&Work) -> Option<Hours>| {
            let moved = self.cases.iter().filter_map(|(case, _)| {
                let hours =
                    Some(chosen(case.workload).filter(|hours| *hours != case.workload.hours())?);
                Some((
                    case.index,
                    Work {
                        hours,
                        ..case.workload.clone()
                    },
                ))
            });
            moved.collect::<Vec<_>>()
        };
        let is_awaited = |work: &Work| {
            let is_seated = work.job.profile().items == "seats";
            work.job.service().is_some() || work.pace().is_some() || is_seated
        };
        let by_day = |work: &Work| !is_awaited(work) && !work.hours().can_wait();
        let night = |work: &Work| by_day(work).then_some(Hours::Night);
        let any = |work: &Work| (!is_awaited(work)).then_some(Hours::Any);
        let office = |work: &Work| match work.job.service() {
            Some(_) if work.hours() == Hours::Always => Some(Hours::Office),
            _ => any(work),
        };
        type Move<'a> = &'a dyn Fn(&Work) -> Option<Hours>;
        let tried: [(&'static str, Move); 3] = [
            ("work-at-night", &night),
            ("work-when-free", &any),
            ("serve-by-day", &office),
        ];
        (tried.into_iter())
            .find_map(|(key, chosen)| self.changing(Message::new(key), moved(chosen)))
    }

    fn smaller_model(&self) -> Option<Fix> {
        let served = self
            .cases
            .iter()
            .filter(|(case, _)| case.workload.job.service().is_some());
        served.take(2).find_map(|(case, _)| {
            let present = case.workload.model.as_ref()?;
            smaller_models(present).find_map(|model| {
                let mut work = case.workload.with_job(case.workload.job.unpinned());
                (*work.job.as_kind_mut().anchor(), work.model) = (None, Some(model.clone()));
                let message = Message::new("smaller-model")
                    .with("model", Fact::Text(model.name.clone()))
                    .with("present", Fact::Text(present.name.clone()));
                let changed = (!work.exceeds_context()).then_some((case.index, work));
                self.changing(message, Vec::from_iter(changed))
            })
        })
    }
}

/// Its own family's and some common ones, the largest first.
fn smaller_models(present: &Model) -> impl Iterator<Item = &'static Model> {
    const COMMON: [&str; 4] = ["llama-3.1-70b", "qwen3-32b", "qwen3-14b", "llama-3.1-8b"];
    let family = |model: &Model| {
        model
            .id
            .rsplit_once('-')
            .map(|(family, _)| family.to_owned())
    };
    let kin = bundled_models()
        .iter()
        .filter(|model| family(model) == family(present));
    let mut models: Vec<_> = kin
        .chain(COMMON.into_iter().filter_map(bundled_model))
        .collect();
    models.retain(|model| model.parameters() < 0.75 * present.parameters());
    models.sort_by(|one, other| other.parameters().total_cmp(&one.parameters()));
    models.dedup_by_key(|model| &model.id);
    models.into_iter()
}
