//! The form of training.

use crate::theme::icon::{self, Icon};
use crate::views::performance::form::{Form, Typed};
use crate::widgets;
use rackwright_engine::predict::{Method, NumberFormat, Recompute, Sharding, Software};
use rackwright_engine::{Task, Work, WorkloadLimits as Limits};

pub(super) const ICON: Icon = icon::TRAINING;

pub(super) fn rows(form: &mut Form<'_>, work: &mut Work) {
    let Task::Training(job) = &mut work.job else {
        return;
    };
    form.choice("job-method", &mut job.method, &super::finetuning::METHODS);
    if job.method != Method::Full {
        form.count("job-rank", &mut job.rank, Limits::WAYS);
    }
    form.total("job-tokens", &mut job.tokens, Typed::BILLIONS);
    form.count("job-sequence", &mut job.sequence_length, Limits::COUNT);
    form.named(
        "job-precision",
        &mut job.precision,
        NumberFormat::ALL.map(|format| (format, format.name())),
    );
    let levels = [
        (Software::Tuned, "job-option-tuned"),
        (Software::Stock, "job-option-stock"),
        (Software::Legacy, "job-option-legacy"),
    ];
    form.choice("job-software", &mut job.software, &levels);
    form.optional_time("job-deadline", &mut work.deadline, Typed::DAYS, "job-none");
    widgets::divider(form.ui);
    form.fold("job-layout", |form| {
        let pins = &mut job.overrides;
        form.note("job-layout-note");
        form.pin("job-tensor", &mut pins.tensor, Limits::WAYS);
        form.pin("job-pipeline", &mut pins.pipeline, Limits::WAYS);
        form.pin("job-context", &mut pins.context, Limits::WAYS);
        form.pin("job-expert", &mut pins.expert, Limits::WAYS);
        form.pin("job-interleaving", &mut pins.virtual_stages, Limits::WAYS);
        form.pin("job-micro-batch", &mut pins.micro_batch, Limits::WAYS);
        form.pin("job-global-batch", &mut job.global_batch, Limits::COUNT);
        let sharding = [
            (None, "job-automatic"),
            (Some(Sharding::None), "job-none"),
            (Some(Sharding::Optimizer), "sharding-optimizer"),
            (Some(Sharding::Gradients), "sharding-gradients"),
            (Some(Sharding::Weights), "sharding-weights"),
        ];
        form.choice("job-sharding", &mut pins.sharding, &sharding);
        let recompute = [
            (None, "job-automatic"),
            (Some(Recompute::None), "job-none"),
            (Some(Recompute::Selective), "job-option-selective"),
            (Some(Recompute::Full), "job-option-full"),
        ];
        form.choice("job-recompute", &mut pins.recompute, &recompute);
        form.switch("job-flash", &mut job.flash_attention);
        form.switch("job-savings", &mut job.memory_savings);
        form.switch("job-balanced", &mut job.balanced_experts);
    });
    form.fold("job-failures", |form| {
        form.time(
            "job-between-failures",
            &mut job.gpu_time_between_failures,
            Typed::DAYS,
        );
        form.time("job-restart", &mut job.restart, Typed::MINUTES);
        form.optional_time(
            "job-stall",
            &mut job.checkpoint_stall,
            Typed::SECONDS,
            "job-automatic",
        );
    });
}
