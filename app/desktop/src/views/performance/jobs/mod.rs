//! The form of each kind of job, a file each.

mod finetuning;
mod independent;
mod model;
mod serving;
mod simulation;
mod throughput;
mod training;
mod usage;
mod vision;

use super::form::Form;
use crate::context::Context;
use crate::theme::icon::{self, Icon};
use crate::widgets::Button;
use rackwright_engine::{Edit, Hours, Priority, TaskKind, Work};
use rackwright_present::week::hours_name;

type Rows = fn(&mut Form<'_>, &mut Work);

fn of(kind: TaskKind) -> Option<(Icon, Rows)> {
    Some(match kind {
        TaskKind::Training => (training::ICON, training::rows),
        TaskKind::Finetuning => (finetuning::ICON, finetuning::rows),
        TaskKind::Serving => (serving::ICON, serving::rows),
        TaskKind::Simulation => (simulation::ICON, simulation::rows),
        TaskKind::Vision => (vision::ICON, vision::rows),
        TaskKind::Independent => (independent::ICON, independent::rows),
        TaskKind::Throughput => (throughput::ICON, throughput::rows),
        _ => return None,
    })
}

pub(super) fn kind_icon(kind: TaskKind) -> Icon {
    of(kind).map_or(icon::LAYERS, |(icon, _)| icon)
}

pub(super) fn show(form: &mut Form<'_>, cx: &mut Context<'_>, work: &mut Work) {
    let has_model = work.job.profile().has_model;
    if let Some(kind) = work.usage_kind() {
        usage::questions(form, cx, work, kind);
        when(form, cx, work);
        return usage::chain(form, cx, work, kind);
    }
    if has_model {
        model::choose_model(form, cx, &mut work.model);
    }
    if let Some((_, rows)) = of(work.kind()) {
        rows(form, work);
    }
    when(form, cx, work);
    if let Some(model) = work.model.as_mut().filter(|_| has_model) {
        form.fold("job-shape", |form| {
            model::shape(form, model);
            let is_own = cx.project.models.iter().any(|own| own.id == model.id);
            let forget = Button::quiet(form.words.get("import-model-forget"))
                .with_icon(icon::DELETE)
                .small();
            if is_own && forget.show(form.ui).clicked() {
                cx.edit(Edit::RemoveModel(model.id.clone()));
            }
        });
    }
}

fn when(form: &mut Form<'_>, cx: &Context<'_>, work: &mut Work) {
    let words = form.words;
    let all = Hours::ALL
        .iter()
        .map(|&hours| (hours, hours_name(words, hours)));
    work.hours = (form.field("job-hours").choice(form.ui, &work.hours(), all)).or(work.hours);
    if cx.project.workloads.len() > 1 {
        let all =
            (Priority::ALL.iter()).map(|&own| (own, words.get(&format!("priority-{}", own.id()))));
        let present = work.priority.unwrap_or(Priority::Normal);
        work.priority = form
            .field("job-priority")
            .choice(form.ui, &present, all)
            .or(work.priority);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_a_form_but_that_which_is_asked_only_in_the_clients_words() {
        let lacking = TaskKind::ALL.iter().filter(|kind| of(**kind).is_none());
        assert_eq!(Vec::from_iter(lacking), [&TaskKind::Notebooks]);
    }
}
