//! The form of each kind of job.

use super::form::{Form, Typed};
use crate::command::Command;
use crate::context::Context;
use crate::importing::Import;
use crate::theme::{icon, text};
use crate::widgets::{self, Button};
use rackwright_catalog::units::Seconds;
use rackwright_engine::predict::{
    Arrival, CacheFormat, Engine, FinetuningJob, IndependentJobs, Load, Method, Model, Precision,
    Processor, Recompute, Scaling, ServingJob, Sharding, SimulationJob, Software, TrainingJob,
    VisionJob, WeightFormat, bundled_models,
};
use rackwright_engine::{Edit, Job, Workload, WorkloadLimits as Limits};
use rackwright_present::say;

pub(super) fn show(form: &mut Form<'_>, cx: &mut Context<'_>, workload: &mut Workload) {
    let Workload {
        job,
        model,
        deadline,
        runs_per_day,
        ..
    } = workload;
    let has_model = matches!(job, Job::Training(_) | Job::Finetuning(_) | Job::Serving(_));
    if has_model {
        choose_model(form, cx, model);
    }
    match job {
        Job::Training(job) => training(form, job, deadline),
        Job::Finetuning(job) => finetuning(form, job, deadline),
        Job::Serving(job) => serving(form, job),
        Job::Simulation(job) => simulation(form, job, runs_per_day),
        Job::Vision(job) => vision(form, job, deadline),
        Job::Independent(job) => independent(form, job, runs_per_day),
    }
    if let Some(model) = model.as_mut().filter(|_| has_model) {
        form.fold("job-shape", |form| {
            shape(form, model);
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

/// The project's own models come first, after the way to add one.
fn choose_model(form: &mut Form<'_>, cx: &mut Context<'_>, model: &mut Option<Model>) {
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

fn shape(form: &mut Form<'_>, model: &mut Model) {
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

fn training(form: &mut Form<'_>, job: &mut TrainingJob, deadline: &mut Option<Seconds>) {
    form.total("job-tokens", &mut job.tokens, Typed::BILLIONS);
    form.count("job-sequence", &mut job.sequence_length, Limits::COUNT);
    form.choice(
        "job-precision",
        &mut job.precision,
        &[
            (Precision::Bf16, "job-option-bf16"),
            (Precision::Fp8, "job-option-fp8"),
        ],
    );
    let levels = [
        (Software::Tuned, "job-option-tuned"),
        (Software::Stock, "job-option-stock"),
        (Software::Legacy, "job-option-legacy"),
    ];
    form.choice("job-software", &mut job.software, &levels);
    form.optional_time("job-deadline", deadline, Typed::DAYS, "job-none");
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

fn finetuning(form: &mut Form<'_>, job: &mut FinetuningJob, deadline: &mut Option<Seconds>) {
    form.choice(
        "job-method",
        &mut job.method,
        &[
            (Method::Full, "job-option-full"),
            (Method::Lora, "job-option-lora"),
            (Method::Qlora, "job-option-qlora"),
        ],
    );
    form.total("job-tokens", &mut job.tokens, Typed::MILLIONS);
    form.count("job-sequence", &mut job.sequence_length, Limits::COUNT);
    form.optional_time("job-deadline", deadline, Typed::HOURS, "job-none");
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

fn serving(form: &mut Form<'_>, job: &mut ServingJob) {
    let formats = [
        (WeightFormat::Bf16, "job-option-bf16"),
        (WeightFormat::Fp8, "job-option-fp8"),
        (WeightFormat::Fp4, "job-option-fp4"),
        (WeightFormat::Int4, "job-option-int4"),
    ];
    form.choice("job-weights", &mut job.weights, &formats);
    form.count("job-input", &mut job.input_tokens, Limits::COUNT);
    form.count("job-output", &mut job.output_tokens, Limits::COUNT);
    let (users, rate) = match job.load {
        Load::Users(_) => (job.load, Load::RequestsPerSecond(1.0)),
        Load::RequestsPerSecond(_) => (Load::Users(16), job.load),
        Load::Saturated => (Load::Users(16), Load::RequestsPerSecond(1.0)),
    };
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
    form.optional_time(
        "job-first-token",
        &mut job.first_token_target,
        Typed::SECONDS,
        "job-none",
    );
    form.optional_time(
        "job-per-token",
        &mut job.per_token_target,
        Typed::MILLISECONDS,
        "job-none",
    );
    form.switch("job-spare", &mut job.spare);
    widgets::divider(form.ui);
    form.fold("job-engine-and-split", |form| {
        let engines = [
            (Engine::Vllm, "job-option-vllm"),
            (Engine::Sglang, "job-option-sglang"),
            (Engine::TensorRtLlm, "job-option-tensorrt"),
            (Engine::Other, "job-option-other"),
        ];
        form.choice("job-engine", &mut job.engine, &engines);
        form.choice(
            "job-cache",
            &mut job.cache,
            &[
                (CacheFormat::Bf16, "job-option-bf16"),
                (CacheFormat::Fp8, "job-option-fp8"),
            ],
        );
        form.choice(
            "job-arrival",
            &mut job.arrival,
            &[
                (Arrival::Steady, "job-option-steady"),
                (Arrival::Batch, "job-option-batch"),
            ],
        );
        form.pin("job-tensor", &mut job.tensor, Limits::WAYS);
        form.pin("job-pipeline", &mut job.pipeline, Limits::WAYS);
    });
}

fn simulation(form: &mut Form<'_>, job: &mut SimulationJob, goal: &mut Option<f64>) {
    form.choice(
        "job-processor",
        &mut job.processor,
        &[
            (Processor::Cpu, "job-option-cpus"),
            (Processor::Gpu, "job-option-gpus"),
        ],
    );
    form.choice(
        "job-scaling",
        &mut job.scaling,
        &[
            (Scaling::Strong, "job-option-strong"),
            (Scaling::Weak, "job-option-weak"),
        ],
    );
    form.total(
        if job.scaling == Scaling::Weak {
            "job-cells-each"
        } else {
            "job-cells"
        },
        &mut job.cells,
        Typed::MILLIONS,
    );
    form.total("job-steps", &mut job.steps, Typed::PLAIN);
    form.goal("job-runs", goal);
    widgets::divider(form.ui);
    form.fold("job-solver", |form| {
        form.number(
            "job-cell-operations",
            &mut job.operations_per_cell,
            Typed::PLAIN,
        );
        form.number(
            "job-cell-traffic",
            &mut job.traffic_per_cell.0,
            Typed::KILOBYTES,
        );
        form.number(
            "job-cell-memory",
            &mut job.memory_per_cell.0,
            Typed::KILOBYTES,
        );
        form.number("job-cell-halo", &mut job.halo_per_cell.0, Typed::BYTES);
        form.count(
            "job-exchanges",
            &mut job.exchanges_per_step,
            Limits::ANY_COUNT,
        );
        form.count(
            "job-reductions",
            &mut job.reductions_per_step,
            Limits::ANY_COUNT,
        );
    });
}

fn vision(form: &mut Form<'_>, job: &mut VisionJob, deadline: &mut Option<Seconds>) {
    form.total("job-images", &mut job.images, Typed::MILLIONS);
    form.count("job-epochs", &mut job.epochs, Limits::COUNT);
    form.number("job-image-size", &mut job.image_size.0, Typed::KILOBYTES);
    form.optional_time("job-deadline", deadline, Typed::HOURS, "job-none");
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

fn independent(form: &mut Form<'_>, job: &mut IndependentJobs, goal: &mut Option<f64>) {
    form.time("job-duration", &mut job.duration, Typed::MINUTES);
    form.number("job-each-memory", &mut job.memory.0, Typed::GIGABYTES);
    form.count("job-each-cores", &mut job.cores, Limits::COUNT);
    form.number(
        "job-each-read",
        &mut job.read.0,
        Typed("typed-byte-rate", 1.0),
    );
    form.goal("job-jobs", goal);
    widgets::divider(form.ui);
}
