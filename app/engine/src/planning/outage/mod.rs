//! The design with one thing failed: what is lost, and how the work then runs. `docs/canvas.md` has the method.

mod damage;

pub use damage::{Cause, Damage, Fault};

use crate::explain::{Check, Figure, Message};
use crate::project::{NetworkRole, Project, Subject};
use crate::report::{Report, budgets};
use crate::sizing::{Fabrics, GroupReport, GroupRole, Inventory, Sizing};
use crate::workloads;
use rackwright_catalog::units::Ratio;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Outage {
    pub damage: Damage,
    /// The equipment, the bill and the findings are those of the whole design. The work and the budgets are not.
    pub report: Report,
}

impl Outage {
    /// `whole` is the project's report. `None` if the design has nothing that could fail in this way.
    pub fn of(project: &Project, whole: &Report, fault: Fault) -> Option<Self> {
        project.check().ok()?;
        let damage = Damage::of(project, whole, fault)?;
        // Once a spare has stepped in, the work does not ask for another. Freed for any other failure, it would make
        // the rest faster than before, and hide what was lost.
        let mut project = project.clone();
        project.change_work(|all| {
            for work in all {
                work.job = work
                    .job
                    .asking(|level| level.spare &= damage.stopped.is_empty());
            }
        });
        let mut inventory =
            Inventory::new(&project, project.options.get(whole.option)?, whole.phase);
        let fabrics = Fabrics::lower(&inventory);
        fabrics.install(&mut inventory);
        let mut sizing = whole.sizing();
        weaken(&mut sizing, &damage);
        let running = inventory.without(&damage.stopped);
        let (mut work, mut sharing) = workloads::predict(&running, &sizing);
        sizing.gpus = running.gpus();
        // A service has its model in memory. All other work reads its data as it goes.
        let readers = work
            .iter_mut()
            .filter(|own| own.work.job.service().is_none());
        for own in readers.filter(|_| damage.storage_left <= Ratio(0.0)) {
            (own.prediction, sharing.fits) = (Err(Message::new("no-data")), false);
        }
        let mut report = Report::of(whole.option, whole.phase, sizing, work, sharing);
        report.budgets = budgets::evaluate(&inventory, &report, None);
        // What is left may well be within its limits, but a budget that has stopped servers is not met.
        let short = match damage.cause {
            Cause::NoPower => Some(("servers-powered", &mut report.budgets.power)),
            Cause::NoCooling => Some(("servers-cooled", &mut report.budgets.cooling)),
            _ => None,
        };
        if let Some((label, budget)) = short {
            let [all, left] = [&inventory, &running].map(|own| {
                let working =
                    (own.equipment.iter()).filter(|own| GroupRole::of(own, &project).works());
                working.map(|own| u64::from(own.count)).sum::<u64>()
            });
            let (all, left) = (
                Figure::derived("servers-installed", all),
                Figure::derived("servers-running", left),
            );
            budget
                .checks
                .push(Check::slots(label, all, Some(left), Subject::Site));
        }
        report.findings.clone_from(&whole.findings);
        Some(Self { damage, report })
    }

    /// The failures of equipment that cost most, the worst first. Of those that cost the same, one stands for all.
    /// Each is evaluated when it is asked for, since it is as large as the design.
    pub fn worst(project: &Project, whole: &Report) -> impl Iterator<Item = Self> {
        let mut all: Vec<Damage> = (Fault::all(whole).into_iter())
            .filter(|fault| !matches!(fault, Fault::Link(_)))
            .filter_map(|fault| Damage::of(project, whole, fault))
            .collect();
        let rank = |own: &Damage| {
            let lost = |left: Ratio| ((1.0 - left.0) * 1e6) as u64;
            let servers: u32 = own.stopped.values().sum();
            let (data, rates) = (
                own.cause == Cause::NoData,
                [own.bandwidth_left, own.storage_left].map(lost),
            );
            (
                data,
                own.gpus_lost,
                servers,
                rates,
                own.cause != Cause::Redundant,
            )
        };
        all.sort_by_key(|own| std::cmp::Reverse(rank(own)));
        all.dedup_by_key(|own| (rank(own), own.cause, std::mem::discriminant(&own.fault)));
        (all.into_iter()).filter_map(|own| Self::of(project, whole, own.fault))
    }
}

fn scale(figure: &mut Figure, left: Ratio) {
    if left < Ratio(1.0) {
        let share = Figure::derived("left-after-failure", left);
        *figure = figure
            .tape()
            .times(share)
            .is(figure.label, figure.amount.unit);
    }
}

fn weaken(sizing: &mut Sizing, damage: &Damage) {
    let left = |all: f64, each: &dyn Fn(&GroupReport) -> f64| {
        let stopped = (sizing.groups.iter())
            .filter_map(|group| Some(each(group) * f64::from(*damage.stopped.get(&group.id)?)));
        Ratio((1.0 - stopped.sum::<f64>() / all.max(f64::MIN_POSITIVE)).max(0.0))
    };
    let power = left(sizing.power.total.maximum.value(), &|group| {
        group.draw.maximum.value()
    });
    let vram = left(sizing.vram.value(), &|group| {
        group.server().map_or(0.0, |server| server.vram.value())
    });
    scale(&mut sizing.power.total.maximum, power);
    scale(&mut sizing.cooling.heat, power);
    scale(&mut sizing.vram, vram);
    for network in &mut sizing.networks {
        if network.role == NetworkRole::Compute {
            scale(&mut network.bisection, damage.bandwidth_left);
        }
        let Some((_, left)) = damage.thinned.filter(|(role, _)| *role == network.role) else {
            continue;
        };
        if damage.cause == Cause::Isolated {
            network.islands += 1;
            network.isolated_gpus += damage.gpus_lost;
        } else if damage.stopped.is_empty() && left > Ratio(0.0) {
            // All servers keep step with the slowest, so the loss is put on each.
            (network.node_injection.iter_mut()).for_each(|(_, rate)| *rate = *rate * left.0);
        }
    }
    let storage = &mut sizing.storage;
    let shared = storage.shared_read.as_ref().map(Figure::value);
    if shared.is_some_and(|shared| shared >= storage.read.value()) {
        scale(&mut storage.read, damage.storage_left);
        storage.write = storage.write * damage.storage_left.0;
    }
    let rates =
        (storage.shared.iter_mut().map(|shared| &mut shared.read)).chain(&mut storage.shared_read);
    rates.for_each(|rate| scale(rate, damage.storage_left));
}
