//! The form of a served model.

use crate::theme::icon::{self, Icon};
use crate::views::performance::form::{Form, Typed};
use crate::widgets;
use rackwright_engine::predict::{Arrival, CacheFormat, Engine, Load, WeightFormat};
use rackwright_engine::{Task, Work, WorkloadLimits as Limits};

pub(super) const ICON: Icon = icon::SERVING;

pub(super) fn rows(form: &mut Form<'_>, work: &mut Work) {
    let Task::Serving(job) = &mut work.job else {
        return;
    };
    let formats = [
        (WeightFormat::Bf16, "job-option-bf16"),
        (WeightFormat::Fp8, "job-option-fp8"),
        (WeightFormat::Fp4, "job-option-fp4"),
        (WeightFormat::Int4, "job-option-int4"),
    ];
    form.choice("job-weights", &mut job.weights, &formats);
    form.count("job-input", &mut job.input_tokens, Limits::COUNT);
    form.count("job-output", &mut job.output_tokens, Limits::COUNT);
    let (users, rate) = match job.load {
        Load::Users(_) => (job.load, Load::RequestsPerSecond(1.0)),
        Load::RequestsPerSecond(_) => (Load::Users(16), job.load),
        Load::Saturated => (Load::Users(16), Load::RequestsPerSecond(1.0)),
    };
    form.choice(
        "job-load",
        &mut job.load,
        &[
            (users, "job-option-users"),
            (rate, "job-option-rate"),
            (Load::Saturated, "job-option-saturated"),
        ],
    );
    match &mut job.load {
        Load::Users(users) => form.count("job-users", users, Limits::COUNT),
        Load::RequestsPerSecond(rate) => form.number("job-rate", rate, Typed::PLAIN),
        Load::Saturated => {}
    }
    form.optional_time(
        "job-first-token",
        &mut job.first_token_target,
        Typed::SECONDS,
        "job-none",
    );
    form.optional_time(
        "job-per-token",
        &mut job.per_token_target,
        Typed::MILLISECONDS,
        "job-none",
    );
    form.switch("job-spare", &mut job.spare);
    widgets::divider(form.ui);
    form.fold("job-engine-and-split", |form| {
        let engines = [
            (Engine::Vllm, "job-option-vllm"),
            (Engine::Sglang, "job-option-sglang"),
            (Engine::TensorRtLlm, "job-option-tensorrt"),
            (Engine::Other, "job-option-other"),
        ];
        form.choice("job-engine", &mut job.engine, &engines);
        form.choice(
            "job-cache",
            &mut job.cache,
            &[
                (CacheFormat::Bf16, "job-option-bf16"),
                (CacheFormat::Fp8, "job-option-fp8"),
            ],
        );
        form.choice(
            "job-arrival",
            &mut job.arrival,
            &[
                (Arrival::Steady, "job-option-steady"),
                (Arrival::Batch, "job-option-batch"),
            ],
        );
        form.pin("job-tensor", &mut job.tensor, Limits::WAYS);
        form.pin("job-pipeline", &mut job.pipeline, Limits::WAYS);
    });
}
