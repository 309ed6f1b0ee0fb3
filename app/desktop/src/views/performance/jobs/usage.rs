//! The form of work in the client's words.

use super::{model, serving};
use crate::context::Context;
use crate::views::performance::form::{Form, Typed};
use crate::widgets::{self, Field};
use rackwright_engine::{Dial, Input, Task, Unit, UsageKind, Work};

/// What a client is asked.
pub(super) fn questions(
    form: &mut Form<'_>,
    cx: &mut Context<'_>,
    work: &mut Work,
    kind: UsageKind,
) {
    kind.questions().for_each(|own| dial(form, work, own));
    match &mut work.job {
        Task::Throughput(job) => {
            let models = job
                .model
                .purpose()
                .models()
                .map(|model| (model, model.name()));
            form.named("job-model", &mut job.model, models);
        }
        _ if work.model.is_some() => model::choose_model(form, cx, &mut work.model),
        _ => {}
    }
}

/// How that turns into load.
pub(super) fn chain(form: &mut Form<'_>, cx: &mut Context<'_>, work: &mut Work, kind: UsageKind) {
    if let Task::Serving(job) = &mut work.job {
        form.switch("job-spare", &mut job.spare);
    }
    widgets::divider(form.ui);
    let others: Vec<Dial> = kind
        .dials()
        .skip(kind.questions().count())
        .map(|(own, _)| own)
        .collect();
    if !others.is_empty() {
        form.fold("job-chain", |form| {
            others.iter().for_each(|own| dial(form, work, *own));
            for figure in work.resolved().load_figures() {
                cx.figure_row(form.ui, &cx.narrator.figure_label(&figure), &figure);
            }
        });
    }
    let has_experts = (work.model.as_ref()).is_some_and(|model| model.experts.is_some());
    match &mut work.job {
        Task::Serving(job) => form.fold("job-speed-and-software", |form| {
            serving::targets(form, job);
            serving::software(form, job);
            serving::cache(form, job);
            serving::deployment(form, job, has_experts);
        }),
        Task::Throughput(job) => form.fold("job-speed-and-software", |form| {
            super::throughput::software(form, job);
            super::throughput::precision(form, job);
        }),
        Task::Finetuning(job) => form.fold("job-speed-and-software", |form| {
            super::finetuning::method(form, job)
        }),
        _ => {}
    }
}

/// An assumed value shows greyed in an empty box, so typing it states it, and emptying the box assumes it again.
fn dial(form: &mut Form<'_>, work: &mut Work, dial: Dial) {
    let (words, input) = (form.words, Input::Dial(dial));
    let Some(usage) = &work.usage else { return };
    let Typed(unit, size) = match dial.unit() {
        Unit::Share => Typed("typed-percent", 0.01),
        Unit::Storage => Typed::GIGABYTES,
        Unit::Tokens => Typed::MILLIONS,
        Unit::Seconds if dial == Dial::SearchTime => Typed::SECONDS,
        Unit::Seconds => Typed::MINUTES,
        _ => Typed::PLAIN,
    };
    let (key, value) = (format!("figure-{}", dial.label()), usage.get(dial) / size);
    let (is_assumed, usual) = (
        work.assumed.contains(&input),
        usage.kind.dials().find(|own| own.0 == dial),
    );
    let (unit, range) = (words.find(unit).unwrap_or_default(), dial.range());
    let shown = format!("{} {unit}", words.number(value, 3));
    let field = Field::new(words.get(&key))
        .help(words.find(&format!("{key}-source")).unwrap_or_default())
        .unit(unit)
        .placeholder(shown.trim_end())
        .assumed(is_assumed)
        .decimals(3)
        .range(range.start() / size..=range.end() / size);
    match field.optional_number(form.ui, (!is_assumed).then_some(value)) {
        Some(Some(typed)) if dial.unit() == Unit::Count => work.state(dial, typed.round()),
        Some(Some(typed)) => work.state(dial, (typed * size).clamp(*range.start(), *range.end())),
        Some(None) => {
            usual
                .into_iter()
                .for_each(|(_, value)| work.state(dial, value));
            work.assumed.insert(input);
        }
        None => {}
    }
}
