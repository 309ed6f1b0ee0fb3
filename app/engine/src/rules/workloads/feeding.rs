//! What the host and the storage owe a workload: data, checkpoints and sound memory.

use super::Case;
use crate::explain::{Finding, Fix, Message, Severity};
use crate::project::{Amount, Edit, Rule, Task};
use crate::sizing::fitting::with_part;
use crate::sizing::suggest;
use crate::workloads::{Estimate, Prediction};
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_catalog::{Catalog, Cpu, Ecc};
use rackwright_predict::{TrainingJob, reliability};

/// Below this, the articles add loader workers.
const BUSY_ENOUGH: Ratio = Ratio(0.85);

pub(super) fn starved(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let feed = prediction.estimate.outcome().feed()?;
    if feed.gpu_busy >= BUSY_ENOUGH {
        return None;
    }
    let finding = |rule, key| {
        case.finding(Severity::Warning, rule, key)
            .with("busy", feed.gpu_busy)
            .with_extent(feed.gpu_busy.0.recip())
    };
    if feed.storage == Some(feed.gpu_busy) {
        let read = case.platform.cluster.storage?.read;
        return Some(
            finding(Rule::StorageThroughput, "storage-starves")
                .with("demand", feed.read_needed)
                .with("limit", read),
        );
    }
    let gpus = f64::from(case.server.gpu_count());
    let finding = finding(Rule::DataloaderWorkers, "loaders-starve")
        .with("demand", Amount::factor(feed.cores_per_gpu_needed))
        .with(
            "limit",
            Amount::factor(f64::from(case.server.cores()) / gpus),
        );
    Some(finding.fixed_by(more_cores(
        case,
        feed.cores_per_gpu_needed * gpus * BUSY_ENOUGH.0,
    )))
}

/// The cheapest processors that go in and have this many cores between them.
fn more_cores(case: &Case<'_>, cores: f64) -> Option<Fix> {
    let (parts, fitted_now) = (Catalog::bundled(), case.server.cpus?.0);
    let others = parts.all::<Cpu>().filter(|cpu| {
        cpu.part.id != fitted_now.part.id
            && f64::from(cpu.cores) * f64::from(case.server.cpu_count()) >= cores
    });
    let suitable = others.filter(|cpu| {
        let build = with_part(
            case.server,
            cpu.part,
            None,
            parts,
            &case.inventory.project.pricing,
        );
        build.is_ok_and(|build| {
            build
                .cpus
                .is_some_and(|cpus| f64::from(cpus.count) * f64::from(cpu.cores) >= cores)
        })
    });
    let cpu = suitable.min_by_key(|cpu| case.inventory.project.pricing.rank(cpu.part))?;
    let edits = case.platform.groups.iter().map(|&group| Edit::Fit {
        group,
        part: cpu.part.id.clone(),
        network: None,
    });
    Some(
        Message::new("loader-cpu")
            .with("part", cpu.part)
            .does(Edit::Several(edits.collect())),
    )
}

pub(super) fn checkpoints(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    const TOLERABLE: Ratio = Ratio(0.05);
    const BACKGROUND_STALL: Seconds = TrainingJob::BACKGROUND_STALL;
    let (Task::Training(job), Estimate::Training(estimate)) =
        (&case.workload.job, &prediction.estimate)
    else {
        return None;
    };
    let now = Some(estimate.reliability).filter(|now| {
        now.lost_to_checkpoints > TOLERABLE && now.checkpoint_stall > BACKGROUND_STALL
    })?;
    let after = reliability(now.time_between_failures, BACKGROUND_STALL, job.restart);
    let background = Task::Training(job.with(|job| job.checkpoint_stall = Some(BACKGROUND_STALL)));
    let message = Message::new("background-checkpoints").with("lost", after.lost_to_checkpoints);
    let fix = case.changing(message, background);
    let finding = (case.finding(
        Severity::Warning,
        Rule::CheckpointWindow,
        "slow-checkpoints",
    ))
    .with("lost", now.lost_to_checkpoints)
    .with("stall", now.checkpoint_stall)
    .with("failures", now.time_between_failures);
    Some(
        finding
            .with_extent(now.lost_to_checkpoints.0)
            .fixed_by([fix]),
    )
}

pub(super) fn ecc(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    // The servers' own rule covers production.
    let time = prediction
        .estimate
        .time()
        .filter(|time| time.value > Seconds::DAY && !case.inventory.project.needs.production)?;
    let ((cpu, _), (dimm, _)) = (case.server.cpus?, case.server.dimms?);
    if dimm.ecc && cpu.ecc != Ecc::No {
        return None;
    }
    let modules = suggest::cheapest_memory(
        case.server,
        Bytes(case.server.ram().value()),
        true,
        Catalog::bundled(),
        &case.inventory.project.pricing,
    );
    let fix = modules.filter(|_| cpu.ecc != Ecc::No).map(|modules| {
        Message::new("long-run-ecc").does(Edit::Several(
            case.rebuilding(|build| build.dimms = Some(modules.clone())),
        ))
    });
    Some(
        case.finding(Severity::Error, Rule::RamEcc, "long-run-ecc")
            .with("time", time.value)
            .fixed_by(fix),
    )
}
