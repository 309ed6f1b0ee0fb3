//! Choosing a workload's language model, and changing its shape.

use crate::command::Command;
use crate::context::Context;
use crate::importing::Import;
use crate::theme::text;
use crate::views::performance::form::Form;
use crate::widgets;
use rackwright_engine::WorkloadLimits as Limits;
use rackwright_engine::predict::{Model, bundled_models};
use rackwright_present::say;

/// The project's own models come first, after the way to add one.
pub(super) fn choose_model(form: &mut Form<'_>, cx: &mut Context<'_>, model: &mut Option<Model>) {
    let all = || cx.project.models.iter().chain(bundled_models());
    let (current, name) = model
        .as_ref()
        .map_or(("", ""), |model| (&model.id, &model.name));
    let listed = all().map(|model| (Some(model.id.as_str()), model.name.as_str()));
    let options = [(None, form.words.get("import-model"))]
        .into_iter()
        .chain(listed);
    match form
        .field("job-model")
        .placeholder(name)
        .choice(form.ui, &Some(current), options)
    {
        Some(Some(id)) => *model = all().find(|model| model.id == id).cloned(),
        Some(None) => cx.run(Command::Import(Import::Model)),
        None => {}
    }
}

pub(super) fn shape(form: &mut Form<'_>, model: &mut Model) {
    let (before, words) = (model.clone(), form.words);
    let [all, active] =
        [model.parameters(), model.active_parameters()].map(|count| words.compact(count));
    let key = if all == active {
        "job-parameters"
    } else {
        "job-active-parameters"
    };
    widgets::label(
        form.ui,
        say!(words, key, all = &all, active = &active),
        text::CAPTION,
    );
    form.count("job-layers", &mut model.layers, Limits::WAYS);
    form.count("job-hidden", &mut model.hidden, Limits::COUNT);
    form.count("job-ffn", &mut model.ffn, Limits::ANY_COUNT);
    form.count("job-heads", &mut model.heads, Limits::WAYS);
    form.count("job-kv-heads", &mut model.kv_heads, Limits::WAYS);
    form.count("job-head-width", &mut model.head_dim, Limits::COUNT);
    form.count("job-vocabulary", &mut model.vocab, Limits::COUNT);
    if let Some(experts) = &mut model.experts {
        form.count(
            "job-experts",
            &mut experts.count,
            experts.active.into()..=*Limits::WAYS.end(),
        );
        form.count(
            "job-active-experts",
            &mut experts.active,
            1.0..=experts.count.into(),
        );
        form.count("job-expert-width", &mut experts.ffn, Limits::COUNT);
    }
    // A changed shape must not pass for the published model.
    if *model != before {
        model.name = say!(
            words,
            "job-own-model",
            size = words.compact(model.parameters())
        );
        model.id.clear();
        model.source.clear();
    }
}
