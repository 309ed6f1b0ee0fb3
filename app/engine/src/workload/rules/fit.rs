//! Whether the work can be split as asked, fits in memory and suits the GPU's arithmetic.

use super::Case;
use crate::workload::{Estimate, Job, Prediction, estimate};
use crate::{Amount, Fact, Finding, Fix, Message, Rule, Severity, Status, Unit};
use rackwright_catalog::units::Teraflops;
use rackwright_predict::{
    CacheFormat, Caveat, Change, FinetuningJob, LayoutOverrides, Load, Method, Precision,
    Processor, Refusal, ServingJob, SimulationJob, TrainingJob, WeightFormat, finetuning_remedies,
};

/// The job with every choice of split left to the search.
pub(super) fn unpinned(job: &Job) -> Job {
    match job.clone() {
        Job::Training(job) => Job::Training(TrainingJob {
            overrides: LayoutOverrides::default(),
            ..job
        }),
        Job::Finetuning(job) => Job::Finetuning(FinetuningJob { shard: None, ..job }),
        Job::Serving(job) => Job::Serving(ServingJob {
            tensor: None,
            pipeline: None,
            ..job
        }),
        other => other,
    }
}

pub(super) fn indivisible(case: &Case<'_>, refusal: Refusal) -> Option<Finding> {
    let reason =
        Some(estimate::explain(refusal)).filter(|reason| reason.key.starts_with("split-"))?;
    let mut finding = case.finding(Severity::Error, Rule::TensorDivisibility, reason.key);
    finding.message.facts.extend(reason.facts);
    Some(finding.fixed_by(case.trying(
        Message::new("free-layout"),
        unpinned(&case.workload.job),
        |_| true,
    )))
}

pub(super) fn memory(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let check = prediction
        .memory
        .as_ref()
        .filter(|check| check.status == Status::Over || !prediction.estimate.fits())?;
    let job = &case.workload.job;
    let counted_users = matches!(job, Job::Serving(job) if matches!(job.load, Load::Users(_)));
    let holds = move |estimate: &Estimate| match estimate {
        Estimate::Serving(serving) if counted_users => serving.fits && serving.holds_all_users,
        _ => estimate.fits(),
    };
    let split = case.trying(Message::new("free-layout"), unpinned(job), holds);
    let (rule, key) = match job {
        _ if split.is_some() => (Rule::VramNotPooled, "vram-not-pooled"),
        Job::Independent(_) => (Rule::VramNotPooled, "job-fit"),
        Job::Serving(_) if prediction.estimate.fits() => (Rule::ServingFit, "cache-fit"),
        Job::Serving(_) => (Rule::ServingFit, "serving-fit"),
        Job::Simulation(_) => (Rule::MpiHalo, "grid-fit"),
        _ => (Rule::TrainingFit, "training-fit"),
    };
    let mut fixes = Vec::from_iter(split);
    if fixes.is_empty() {
        match job {
            Job::Finetuning(job) => fixes.extend(lighter_finetuning(case, job)),
            Job::Serving(job) => fixes.extend(quantising(case, job, holds)),
            Job::Training(job) => fixes.extend(finetuning_instead(case, job)),
            _ => {}
        }
        if !matches!(job, Job::Independent(_)) {
            // Memory never shrinks faster than the GPUs grow.
            let growth = check.share().unwrap_or(1.0).max(1.0);
            let growth = if matches!(job, Job::Serving(_)) {
                1.0
            } else {
                growth
            };
            let more = case.growing(growth, |cluster, servers| {
                Case::passes_on(case.workload, cluster, servers, holds)
            });
            let place = if matches!(job, Job::Training(_)) {
                0
            } else {
                fixes.len()
            };
            fixes.splice(place..place, more);
        }
    }
    let limit = check
        .capacity
        .as_ref()
        .map_or(Amount::new(0, Unit::Memory), Amount::from);
    Some(
        case.finding(Severity::Error, rule, key)
            .exceeding(&check.demand, limit)
            .fixed_by(fixes),
    )
}

fn method_name(method: Method) -> Fact {
    Fact::Choice(if method == Method::Qlora {
        "qlora"
    } else {
        "lora"
    })
}

fn lighter_finetuning(case: &Case<'_>, job: &FinetuningJob) -> Vec<Fix> {
    let cluster = &case.platform.cluster;
    let remedies = case
        .workload
        .model
        .iter()
        .flat_map(|model| finetuning_remedies(job, model, cluster));
    let fixes = remedies
        .filter(|remedy| remedy.gpus == cluster.gpus)
        .filter_map(|remedy| {
            let message = match remedy.changes.first()? {
                Change::Method(method) => {
                    Message::new("tune-method").with("method", method_name(*method))
                }
                Change::SequenceLength(tokens) => {
                    Message::new("tune-length").with("tokens", *tokens)
                }
                Change::Recompute => Message::new("tune-recompute"),
                Change::Shard | Change::Gpus(_) => Message::new("free-layout"),
                Change::MicroBatch(size) => Message::new("tune-batch").with("count", *size),
            };
            Some(message.does(case.replacing(case.with_job(Job::Finetuning(remedy.job)))))
        });
    fixes.collect()
}

fn finetuning_instead(case: &Case<'_>, job: &TrainingJob) -> Option<Fix> {
    [Method::Lora, Method::Qlora]
        .into_iter()
        .find_map(|method| {
            let adapters = FinetuningJob {
                method,
                sequence_length: job.sequence_length,
                micro_batch: 1,
                ..FinetuningJob::default()
            };
            case.trying(
                Message::new("tune-instead").with("method", method_name(method)),
                Job::Finetuning(adapters),
                Estimate::fits,
            )
        })
}

/// The mildest quantisation that passes.
pub(super) fn quantising(
    case: &Case<'_>,
    job: &ServingJob,
    passes: impl Fn(&Estimate) -> bool + Copy,
) -> Option<Fix> {
    let has_fp8 = case.platform.cluster.gpu.fp8.0 > 0.0;
    let eight = if has_fp8 && job.weights == WeightFormat::Bf16 {
        WeightFormat::Fp8
    } else {
        job.weights
    };
    let steps = [
        ("cache", job.weights, CacheFormat::Fp8),
        ("fp8", eight, CacheFormat::Fp8),
        ("int4", WeightFormat::Int4, CacheFormat::Fp8),
    ];
    steps.into_iter().find_map(|(step, weights, cache)| {
        let message = Message::new("quantise").with("step", Fact::Choice(step));
        case.trying(
            message,
            Job::Serving(ServingJob {
                weights,
                cache,
                ..job.clone()
            }),
            passes,
        )
    })
}

pub(super) fn precision(case: &Case<'_>, estimate: &Estimate) -> Option<Finding> {
    /// GPUs made for double precision give ten or more; the others about one.
    const LEAST_FP64: Teraflops = Teraflops(5.0);
    let (gpu, _) = case.server.gpus?;
    let unsupported = estimate.caveats().contains(Caveat::PrecisionUnsupported);
    let (key, fix, job) = match case.workload.job.clone() {
        Job::Training(job) if unsupported => (
            "narrow-numbers",
            "use-bf16",
            Job::Training(TrainingJob {
                precision: Precision::Bf16,
                ..job
            }),
        ),
        Job::Serving(job) if unsupported => (
            "narrow-numbers",
            "use-int4",
            Job::Serving(ServingJob {
                weights: WeightFormat::Int4,
                ..job
            }),
        ),
        Job::Simulation(job) if job.processor == Processor::Gpu && gpu.fp64_vector < LEAST_FP64 => {
            (
                "weak-fp64",
                "use-cpus",
                Job::Simulation(SimulationJob {
                    processor: Processor::Cpu,
                    ..job
                }),
            )
        }
        _ => return None,
    };
    let finding = case
        .finding(Severity::Warning, Rule::PrecisionSupport, key)
        .with("part", gpu.part);
    let fix = Message::new(fix).does(case.replacing(case.with_job(job)));
    Some(
        finding
            .with("rate", Amount::new(gpu.fp64_vector.0, Unit::Teraflops))
            .fixed_by([fix]),
    )
}
