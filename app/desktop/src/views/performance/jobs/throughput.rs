//! The form of speech, search and pictures.

use crate::theme::icon::{self, Icon};
use crate::views::performance::form::{Form, Typed};
use crate::widgets::{self, Field};
use rackwright_engine::predict::{Activity, Purpose, ThroughputJob};
use rackwright_engine::{Task, Work, WorkloadLimits as Limits};
use rackwright_present::say;

pub(super) const ICON: Icon = icon::SEARCH;

pub(super) fn rows(form: &mut Form<'_>, work: &mut Work) {
    let Task::Throughput(job) = &mut work.job else {
        return;
    };
    let (words, mut purpose) = (form.words, job.model.purpose());
    let purposes =
        Purpose::ALL.map(|each| (each, words.get(&format!("job-purpose-{}", each.id()))));
    form.named("job-purpose", &mut purpose, purposes);
    if purpose != job.model.purpose() {
        job.model = purpose.models().next().unwrap_or(job.model);
        // Both counted something else.
        (job.anchor, work.runs_per_day) = (None, None);
    }
    form.named(
        "job-model",
        &mut job.model,
        purpose.models().map(|model| (model, model.name())),
    );
    let activities = [
        (Activity::Inference, "job-option-inference"),
        (Activity::Training, "job-option-training"),
    ];
    form.choice("job-activity", &mut job.activity, &activities);
    software(form, job);
    if job.activity == Activity::Training {
        form.total(
            &format!("job-items-{}", purpose.id()),
            &mut job.items,
            Typed::PLAIN,
        );
        form.pin("job-batch-per-gpu", &mut job.batch, Limits::COUNT);
        form.optional_time("job-deadline", &mut work.deadline, Typed::HOURS, "job-none");
    } else {
        precision(form, job);
        let label = work.job.profile().speed_label.unwrap_or_default();
        let goal = say!(
            words,
            "job-daily-goal",
            what = words.get(&format!("figure-{label}"))
        );
        form.goal_in(Field::new(&goal).stacked(), &mut work.runs_per_day);
    }
    widgets::divider(form.ui);
}

pub(super) fn software(form: &mut Form<'_>, job: &mut ThroughputJob) {
    let levels = [(false, "job-option-stock"), (true, "job-option-tuned")];
    form.choice("job-small-software", &mut job.tuned, &levels);
}

pub(super) fn precision(form: &mut Form<'_>, job: &mut ThroughputJob) {
    let widths = [
        (false, "job-option-sixteen-bits"),
        (true, "job-option-eight-bits"),
    ];
    form.choice("job-precision", &mut job.eight_bits, &widths);
}
