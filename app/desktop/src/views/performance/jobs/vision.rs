//! The form of training on images.

use crate::theme::icon::{self, Icon};
use crate::views::performance::form::{Form, Typed};
use crate::widgets;
use rackwright_engine::{Task, Work, WorkloadLimits as Limits};

pub(super) const ICON: Icon = icon::IMAGE;

pub(super) fn rows(form: &mut Form<'_>, work: &mut Work) {
    let Task::Vision(job) = &mut work.job else {
        return;
    };
    form.total("job-images", &mut job.images, Typed::MILLIONS);
    form.count("job-epochs", &mut job.epochs, Limits::COUNT);
    form.number("job-image-size", &mut job.image_size.0, Typed::KILOBYTES);
    form.optional_time("job-deadline", &mut work.deadline, Typed::HOURS, "job-none");
    widgets::divider(form.ui);
    form.fold("job-model-and-loader", |form| {
        form.number(
            "job-image-operations",
            &mut job.gigaflops_per_image,
            Typed::PLAIN,
        );
        form.total(
            "job-vision-parameters",
            &mut job.parameters,
            Typed::MILLIONS,
        );
        form.count("job-batch-per-gpu", &mut job.batch_per_gpu, Limits::COUNT);
        form.number(
            "job-images-per-core",
            &mut job.images_per_core,
            Typed::PLAIN,
        );
    });
}
