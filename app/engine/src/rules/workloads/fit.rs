//! Whether the work can be split as asked, fits in memory and suits the GPU's arithmetic.

use super::Case;
use crate::explain::{Finding, Message, Severity, Status};
use crate::project::{Amount, Rule, Task, Unit};
use crate::workloads::{Estimate, Prediction, estimate};
use rackwright_predict::{Engine, Load};

pub(super) fn indivisible(case: &Case<'_>, reason: &Message) -> Option<Finding> {
    let reason = Some(reason).filter(|reason| reason.key.starts_with("split-"))?;
    Some(of_split(case, Severity::Error, reason).fixed_by(case.unpinning(is_whole)))
}

fn of_split(case: &Case<'_>, severity: Severity, reason: &Message) -> Finding {
    let mut finding = case.finding(severity, Rule::TensorDivisibility, reason.key);
    finding.message.facts.extend(reason.facts.iter().cloned());
    finding
}

pub(super) fn engine(case: &Case<'_>, reason: &Message) -> Option<Finding> {
    let (Task::Serving(job), "foreign-engine") = (&case.workload.job, reason.key) else {
        return None;
    };
    let portable = Task::Serving(job.with(|job| job.engine = Engine::Vllm));
    let finding = case.finding(Severity::Error, Rule::EngineSupport, "foreign-engine");
    let fix = case.changing(Message::new("use-vllm"), portable);
    Some(
        finding
            .with("part", case.server.gpus?.0.part)
            .fixed_by([fix]),
    )
}

fn is_whole(estimate: &Estimate) -> bool {
    estimate.outcome().cut().is_none()
}

/// A split that only some checkpoints of the model allow.
pub(super) fn blocks(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let reason = estimate::explain_cut(prediction.estimate.outcome().cut()?);
    let finding = of_split(case, Severity::Warning, &reason);
    Some(finding.fixed_by(case.unpinning(|other| other.fits() && is_whole(other))))
}

/// Training is how a context is extended, so only a service is refused for its length.
pub(super) fn context(case: &Case<'_>) -> Option<Finding> {
    let (level, model) = (case.workload.job.service()?, case.workload.model.as_ref()?);
    let (length, most) = (level.length(), model.max_context);
    if !case.workload.exceeds_context() {
        return None;
    }
    let input = most
        .checked_sub(level.output_tokens)
        .filter(|&input| input > 0);
    let shorter = input.map(|input| {
        let job = case.workload.job.asking(|level| level.input_tokens = input);
        case.changing(Message::new("shorter-prompts").with("tokens", input), job)
    });
    let finding = case.finding(Severity::Warning, Rule::ModelContext, "beyond-context");
    Some(
        finding
            .with("demand", length)
            .with("limit", most)
            .with_extent(f64::from(length) / f64::from(most))
            .fixed_by(shorter),
    )
}

pub(super) fn memory(case: &Case<'_>, prediction: &Prediction) -> Option<Finding> {
    let check = prediction
        .memory
        .as_ref()
        .filter(|check| check.status == Status::Over || !prediction.estimate.fits())?;
    let (profile, service) = (case.workload.job.profile(), case.workload.job.service());
    let counted_users = service.is_some_and(|level| matches!(level.load, Load::Users(_)));
    let holds = move |estimate: &Estimate| {
        estimate.fits()
            && (estimate.served()).is_none_or(|served| !counted_users || served.holds_all_users)
    };
    let split = case.unpinning(holds);
    let (rule, key) = match service {
        _ if split.is_some() => (Rule::VramNotPooled, "vram-not-pooled"),
        Some(_) if prediction.estimate.fits() => (Rule::ServingFit, "cache-fit"),
        _ => profile.misfit,
    };
    let mut fixes = Vec::from_iter(split);
    if fixes.is_empty() {
        fixes = case.lightening(holds);
        if profile.splits {
            // Memory never shrinks faster than the GPUs grow, unless idle ones can join a replica.
            let growth =
                (check.share().filter(|_| service.is_none())).map_or(1.0, |share| share.max(1.0));
            let more = case.growing(growth, |cluster, servers| {
                Case::passes_on(case.workload, cluster, servers, holds)
            });
            let place = if profile.grows_first { 0 } else { fixes.len() };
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

pub(super) fn precision(case: &Case<'_>, estimate: &Estimate) -> Option<Finding> {
    let (gpu, _) = case.server.gpus?;
    let (key, fix, job) =
        (case.workload.job.as_kind()).other_precision(&gpu, estimate.caveats())?;
    let finding = case
        .finding(Severity::Warning, Rule::PrecisionSupport, key)
        .with("part", gpu.part);
    let fix = case.changing(Message::new(fix), job);
    Some(
        finding
            .with("rate", Amount::new(gpu.fp64_vector.0, Unit::Teraflops))
            .fixed_by([fix]),
    )
}
