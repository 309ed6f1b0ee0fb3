//! The form of independent jobs.

use crate::theme::icon::{self, Icon};
use crate::views::performance::form::{Form, Typed};
use crate::widgets;
use rackwright_catalog::{Catalog, Gpu};
use rackwright_engine::{ReferenceGpu, Task, Work, WorkloadLimits as Limits};

pub(super) const ICON: Icon = icon::LAYERS;

pub(super) fn rows(form: &mut Form<'_>, work: &mut Work) {
    let Task::Independent(job) = &mut work.job else {
        return;
    };
    form.time("job-duration", &mut job.duration, Typed::MINUTES);
    let gpus = || Catalog::bundled().all::<Gpu>();
    let present = job.reference.as_ref().map(|gpu| gpu.name.as_str());
    let named = gpus().map(|gpu| (Some(gpu.part.name.as_str()), gpu.part.name.as_str()));
    let options = [(None, form.words.get("job-any-gpu"))]
        .into_iter()
        .chain(named);
    let field = form
        .field("job-reference")
        .placeholder(present.unwrap_or_default());
    if let Some(chosen) = field.choice(form.ui, &present, options) {
        job.reference =
            (gpus().find(|gpu| Some(gpu.part.name.as_str()) == chosen)).map(ReferenceGpu::of);
    }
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
