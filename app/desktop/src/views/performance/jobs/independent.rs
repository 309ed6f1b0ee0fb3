//! The form of independent jobs.

use crate::theme::icon::{self, Icon};
use crate::views::performance::form::{Form, Typed};
use crate::widgets;
use rackwright_engine::{Task, Work, WorkloadLimits as Limits};

pub(super) const ICON: Icon = icon::LAYERS;

pub(super) fn rows(form: &mut Form<'_>, work: &mut Work) {
    let Task::Independent(job) = &mut work.job else {
        return;
    };
    form.time("job-duration", &mut job.duration, Typed::MINUTES);
    form.number("job-each-memory", &mut job.memory.0, Typed::GIGABYTES);
    form.count("job-each-cores", &mut job.cores, Limits::COUNT);
    form.number(
        "job-each-read",
        &mut job.read.0,
        Typed("typed-byte-rate", 1.0),
    );
    form.goal("job-jobs", &mut work.runs_per_day);
    widgets::divider(form.ui);
}
