//! The tokens that each served model reads and writes in a month, which an API would charge for.

use super::WorkloadReport;
use crate::explain::Figure;
use crate::project::{Amount, Pricing, Task, Unit};
use crate::sizing::{HOURS_IN_YEAR, Ownership, Traffic, api_bill};
use rackwright_catalog::units::{Ratio, Seconds};

/// Input and output. They are unknown for a service that does not run. `None` for other work.
fn monthly_tokens(report: &WorkloadReport, utilisation: &Figure) -> Option<[Figure; 2]> {
    let level = report.work.job.service()?;
    let served = (report.prediction.as_ref().ok())
        .and_then(|prediction| prediction.estimate.served())
        .filter(|served| served.fits);
    let (label, mean_load) = ("requests-per-second", report.work.mean_load());
    // Work in the client's words has its traffic whether or not the design carries it.
    let asked = report.work.demand().filter(|_| mean_load.is_some());
    let rate = match asked.or(served.map(|served| served.requests_per_second)) {
        Some(rate) => Figure::derived(label, Amount::factor(rate)),
        None => Figure::missing(label, Unit::Factor),
    };
    let month = Seconds(f64::from(HOURS_IN_YEAR) / 12.0 * 3_600.0);
    let requests = (rate.tape().times(Figure::constant("one-month", month)))
        .times(mean_load.unwrap_or_else(|| utilisation.clone()))
        .is("monthly-requests", Unit::Factor);
    let tokens = |label, each_label, each: u32| {
        let each = Figure::entered(each_label, Amount::new(each, Unit::Tokens));
        requests.tape().times(each).is(label, Unit::Tokens)
    };
    Some([
        tokens("monthly-input", "tokens-per-prompt", level.input_tokens),
        tokens("monthly-output", "tokens-per-answer", level.output_tokens),
    ])
}

pub(crate) fn add_api(ownership: &mut Ownership, pricing: &Pricing, workloads: &[WorkloadReport]) {
    let services = (workloads.iter().enumerate()).filter_map(|(workload, report)| {
        let [input, output] = monthly_tokens(report, &ownership.utilisation)?;
        Some(Traffic {
            workload,
            model: report.work.model.as_ref().map_or("", |model| &model.id),
            prompt: report.work.job.service()?.input_tokens,
            reuse: match &report.work.job {
                Task::Serving(service) => service.prefix_reuse,
                _ => Ratio::ZERO,
            },
            input,
            output,
        })
    });
    ownership.api = api_bill(pricing, services);
}
