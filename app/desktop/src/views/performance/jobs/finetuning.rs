//! The form of fine-tuning.

use crate::theme::icon::{self, Icon};
use crate::views::performance::form::{Form, Typed};
use crate::widgets;
use rackwright_engine::predict::{FinetuningJob, Method};
use rackwright_engine::{Task, Work, WorkloadLimits as Limits};

pub(super) const ICON: Icon = icon::TUNE;
pub(super) const METHODS: [(Method, &str); 3] = [
    (Method::Full, "job-option-full"),
    (Method::Lora, "job-option-lora"),
    (Method::Qlora, "job-option-qlora"),
];

pub(super) fn method(form: &mut Form<'_>, job: &mut FinetuningJob) {
    form.choice("job-method", &mut job.method, &METHODS);
    form.count("job-sequence", &mut job.sequence_length, Limits::COUNT);
}

pub(super) fn rows(form: &mut Form<'_>, work: &mut Work) {
    let Task::Finetuning(job) = &mut work.job else {
        return;
    };
    method(form, job);
    form.total("job-tokens", &mut job.tokens, Typed::MILLIONS);
    form.optional_time("job-deadline", &mut work.deadline, Typed::HOURS, "job-none");
    widgets::divider(form.ui);
    form.fold("job-batching", |form| {
        if job.method != Method::Full {
            form.count("job-rank", &mut job.rank, Limits::WAYS);
        }
        form.count("job-micro-batch", &mut job.micro_batch, Limits::WAYS);
        form.count("job-accumulation", &mut job.accumulation, Limits::COUNT);
        form.choice(
            "job-sharding",
            &mut job.shard,
            &[
                (None, "job-automatic"),
                (Some(false), "job-none"),
                (Some(true), "job-option-fsdp"),
            ],
        );
        form.switch("job-recompute", &mut job.recompute);
    });
}
