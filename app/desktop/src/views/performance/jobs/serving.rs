//! The form of a served model.

use crate::theme::icon::{self, Icon};
use crate::views::performance::form::{Form, Typed};
use crate::widgets;
use rackwright_engine::predict::{
    Arrival, CacheNumbers, Engine, Load, Service, Statistic, Tuning, WeightNumbers,
};
use rackwright_engine::{Task, Work, WorkloadLimits as Limits};

pub(super) const ICON: Icon = icon::SERVING;

const STATISTICS: [(Statistic, &str); 2] = [
    (Statistic::Mean, "job-option-mean"),
    (Statistic::P99, "job-option-p99"),
];

pub(super) fn rows(form: &mut Form<'_>, work: &mut Work) {
    let has_experts = (work.model.as_ref()).is_some_and(|model| model.experts.is_some());
    let Task::Serving(job) = &mut work.job else {
        return;
    };
    software(form, job);
    form.count("job-input", &mut job.input_tokens, Limits::COUNT);
    form.count("job-output", &mut job.output_tokens, Limits::COUNT);
    // Looking at the other kind of load does not lose what was typed for this one.
    let id = form.ui.make_persistent_id("loads");
    let usual = (Service::default().load, Load::RequestsPerSecond(1.0));
    let (mut users, mut rate) = form.ui.data(|data| data.get_temp(id)).unwrap_or(usual);
    match job.load {
        Load::Users(_) => users = job.load,
        Load::RequestsPerSecond(_) => rate = job.load,
        Load::Saturated => {}
    }
    form.ui.data_mut(|data| data.insert_temp(id, (users, rate)));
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
    targets(form, job);
    form.switch("job-spare", &mut job.spare);
    widgets::divider(form.ui);
    form.fold("job-deployment", |form| deployment(form, job, has_experts));
    form.fold("job-cache-and-arrivals", |form| {
        cache(form, job);
        let arrivals = [
            (Arrival::Steady, "job-option-steady"),
            (Arrival::Random, "job-option-random"),
            (Arrival::Batch, "job-option-batch"),
        ];
        form.choice("job-arrival", &mut job.arrival, &arrivals);
    });
}

pub(super) fn targets(form: &mut Form<'_>, job: &mut Service) {
    form.optional_time(
        "job-first-token",
        &mut job.first_token_target,
        Typed::SECONDS,
        "job-none",
    );
    if job.first_token_target.is_some() {
        form.choice(
            "job-first-token-counted",
            &mut job.first_token_statistic,
            &STATISTICS,
        );
    }
    form.optional_time(
        "job-per-token",
        &mut job.per_token_target,
        Typed::MILLISECONDS,
        "job-none",
    );
    if job.per_token_target.is_some() {
        form.choice(
            "job-per-token-counted",
            &mut job.per_token_statistic,
            &STATISTICS,
        );
    }
}

pub(super) fn cache(form: &mut Form<'_>, job: &mut Service) {
    form.named(
        "job-cache",
        &mut job.cache,
        CacheNumbers::ALL.map(|cache| (cache, cache.name())),
    );
    let mut reuse = Some(job.prefix_reuse).filter(|share| share.0 > 0.0);
    form.share("job-prefix", &mut reuse, 0.0, "job-none");
    job.prefix_reuse = reuse.unwrap_or_default();
    form.share(
        "job-memory-share",
        &mut job.memory_share,
        1.0,
        "job-automatic",
    );
}

pub(super) fn software(form: &mut Form<'_>, job: &mut Service) {
    let (before, other) = (
        job.engine,
        (Engine::Other, form.words.get("job-option-other")),
    );
    let engines = Engine::NAMED.map(|engine| (engine, engine.name()));
    form.named(
        "job-engine",
        &mut job.engine,
        engines.into_iter().chain([other]),
    );
    let desk_side = job.engine.is_desk_side();
    if desk_side != before.is_desk_side() {
        // The two kinds of engine share neither their formats nor their ways to split a model.
        *job = job.unpinned();
        job.weights = job.weights.for_engine(job.engine);
    }
    let formats = [
        WeightNumbers::Bf16,
        WeightNumbers::Fp8,
        WeightNumbers::Fp4,
        WeightNumbers::Int4,
    ];
    let (engine, chosen) = (job.engine, job.weights);
    let formats = (formats.into_iter().chain(WeightNumbers::GGUF))
        .filter(|&format| format == chosen || format.for_engine(engine) == format);
    form.named(
        "job-weights",
        &mut job.weights,
        formats.map(|format| (format, format.name())),
    );
    if !desk_side {
        let levels = [
            (None, "job-automatic"),
            (Some(Tuning::Plain), "job-option-plain"),
            (Some(Tuning::Tuned), "job-option-tuned"),
        ];
        form.choice("job-serving-software", &mut job.software, &levels);
    }
}

pub(super) fn deployment(form: &mut Form<'_>, job: &mut Service, has_experts: bool) {
    form.note("job-deployment-note");
    form.pin("job-groups", &mut job.groups, Limits::COUNT);
    if job.engine.is_desk_side() {
        return form.pin("job-pipeline", &mut job.pipeline, Limits::WAYS);
    }
    form.pin("job-group-width", &mut job.tensor, Limits::WAYS);
    form.pin("job-pipeline", &mut job.pipeline, Limits::WAYS);
    if has_experts {
        form.pin("job-expert", &mut job.expert, Limits::WAYS);
        form.pinned_switch("job-data-attention", &mut job.data_attention);
    }
    form.pinned_switch("job-speculative", &mut job.speculative);
    form.pinned_switch("job-pools", &mut job.separate_pools);
    if job.separate_pools != Some(false) {
        form.pin("job-prefill-groups", &mut job.prefill_groups, Limits::COUNT);
        form.pin("job-prefill-gpus", &mut job.prefill_gpus, Limits::WAYS);
    }
}
