//! An estimate's figures, each with the arithmetic that leads to it.

use super::cost::cost_labels;
use super::{BandwidthTest, Estimate, Headline, Job, Platform, Prediction, Workload, service};
use crate::inventory::Inventory;
use crate::{Amount, Check, Figure, Subject, Unit};
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_catalog::{Gpu, Typed};
use rackwright_predict::{
    Feed, FinetuningEstimate, FinetuningJob, IndependentEstimate, IndependentJobs, Load,
    ServingEstimate, ServingJob, SimulationEstimate, SimulationJob, TrainingEstimate, TrainingJob,
    TrainingMemory, VisionEstimate, VisionJob,
};

#[derive(Default)]
struct Worked {
    /// The headline comes first.
    figures: Vec<Figure>,
    memory: Option<Figure>,
}

pub(super) fn predict(
    workload: &Workload,
    platform: &Platform,
    estimate: &Estimate,
    subject: Subject,
    inventory: &Inventory<'_>,
) -> Prediction {
    let server = platform
        .groups
        .first()
        .and_then(|group| inventory.get(*group)?.server());
    let gpu = server.and_then(|server| Some(server.gpus?.0));
    let mut worked = match (&workload.job, estimate, gpu) {
        (Job::Training(job), Estimate::Training(estimate), Some(gpu)) => {
            training(job, estimate, gpu)
        }
        (Job::Finetuning(job), Estimate::Finetuning(estimate), _) => {
            finetuning(job, estimate, platform)
        }
        (Job::Serving(job), Estimate::Serving(estimate), _) => serving(job, estimate),
        (Job::Simulation(job), Estimate::Simulation(estimate), _) => simulation(job, estimate),
        (Job::Vision(job), Estimate::Vision(estimate), _) => vision(job, estimate, platform),
        (Job::Independent(job), Estimate::Independent(estimate), _) => {
            independent(job, estimate, platform)
        }
        _ => Worked::default(),
    };
    let vram = server.and_then(|server| server.vram_each());
    let times = |figure: Figure, label, by: Figure| figure.tape().times(by).is(label, Unit::Memory);
    let (label, capacity) = match estimate {
        Estimate::Serving(serving) => {
            let share = Figure::assumed(
                "engine-share",
                Ratio(serving.memory.usable / platform.cluster.gpu.memory),
            );
            (
                "workload-vram",
                vram.map(|vram| times(vram, "engine-memory", share)),
            )
        }
        Estimate::Simulation(_) if platform.on_gpus => (
            "workload-server",
            vram.map(|vram| {
                times(
                    vram,
                    "solver-memory",
                    Figure::entered("gpus-per-server", platform.step()),
                )
            }),
        ),
        Estimate::Simulation(_) => (
            "workload-server",
            platform
                .cluster
                .host
                .map(|host| Figure::derived("solver-memory", Amount::memory(host.memory))),
        ),
        _ => ("workload-vram", vram),
    };
    let mut figures = std::mem::take(&mut worked.figures).into_iter();
    let figure = figures
        .next()
        .unwrap_or_else(|| Figure::missing("run-time", Unit::Seconds));
    let spread = estimate.speed().high / estimate.speed().value;
    let hours = (Figure::derived("time-per-result", estimate.time_per_result().value).tape())
        .over(Figure::constant("one-hour", Seconds::HOUR))
        .times(Figure::entered(
            cost_labels(platform.on_gpus).1,
            platform.size(),
        ))
        .times(platform.hourly_cost.clone());
    let cost = match estimate {
        Estimate::Serving(_) => "cost-of-tokens",
        _ => "cost-of-run",
    };
    Prediction {
        estimate: *estimate,
        headline: Headline {
            low: figure.value() / spread,
            high: figure.value() * spread,
            figure,
        },
        memory: worked.memory.map(|need| {
            Check::limit(
                label,
                need,
                capacity,
                subject,
                &inventory.project.assumptions,
            )
        }),
        cost: hours.is(cost, Unit::Money),
        figures: figures
            .chain(platform.tests.iter().map(BandwidthTest::figure))
            .collect(),
        meets_goal: match (&workload.job, estimate) {
            (Job::Serving(job), Estimate::Serving(serving)) => {
                service::meets_goal(workload, job, serving, platform)
            }
            _ => estimate
                .shortfall(workload)
                .map(|shortfall| shortfall <= 1.0 && estimate.fits()),
        },
    }
}

fn tokens(label: &'static str, tokens: f64) -> Figure {
    Figure::entered(label, Amount::new(tokens, Unit::Tokens))
}

/// A sum of the parts that are not zero.
fn parts<const N: usize>(
    label: &'static str,
    unit: Unit,
    parts: [(&'static str, f64); N],
) -> Figure {
    let present = parts.into_iter().filter(|(_, value)| *value > 0.0);
    Figure::sum(
        label,
        unit,
        present.map(|(label, value)| Figure::derived(label, Amount::new(value, unit))),
    )
}

fn training_memory(memory: &TrainingMemory) -> Figure {
    let terms = [
        ("held-weights", memory.weights.0),
        ("held-gradients", memory.gradients.0),
        ("held-optimizer", memory.optimizer.0),
        ("held-activations", memory.activations.0),
        ("held-reserve", memory.reserve.0),
    ];
    parts("memory-per-gpu", Unit::Memory, terms)
}

fn training(job: &TrainingJob, estimate: &TrainingEstimate, gpu: Typed<'_, Gpu>) -> Worked {
    let (time, reliability) = (estimate.step, estimate.reliability);
    let terms = [
        ("step-compute", time.compute.0),
        ("step-recompute", time.recompute.0),
        ("step-streaming", time.memory_bound.0),
        ("step-tensor", time.tensor.0),
        ("step-context", time.context.0),
        ("step-expert", time.expert.0),
        ("step-pipeline", time.pipeline.0),
        ("step-bubble", time.bubble.0),
        ("step-data", time.data.0),
        ("step-stragglers", time.stragglers.0),
    ];
    let step = parts("step-time", Unit::Seconds, terms);
    let batch = (Figure::derived("sequences-per-step", estimate.global_batch).tape())
        .times(tokens("sequence-length", job.sequence_length.into()))
        .is("tokens-per-step", Unit::Tokens);
    let speed = batch
        .tape()
        .over(step.clone())
        .is("token-speed", Unit::TokensPerSecond);
    let gpus = Figure::derived("gpus-at-work", estimate.gpus);
    let per_token =
        estimate.sustained.0 * 1e12 * f64::from(estimate.gpus) / estimate.tokens_per_second.value;
    let utilisation = (speed.tape())
        .times(Figure::derived(
            "operations-per-token",
            Amount::new(per_token, Unit::Operations),
        ))
        .over(gpus.clone())
        .over(Figure::of_part(
            "peak-operations",
            Amount::new(gpu.bf16.0 * 1e12, Unit::Operations),
            gpu.part,
            "bf16",
        ))
        .is("utilisation", Unit::Share);
    let useful = (Figure::constant("all-the-time", Ratio(1.0)).tape())
        .minus(Figure::derived(
            "lost-to-checkpoints",
            reliability.lost_to_checkpoints,
        ))
        .minus(Figure::derived(
            "lost-to-restarts",
            reliability.lost_to_restarts,
        ))
        .is("useful-share", Unit::Share);
    let to_train = (tokens("tokens-to-train", job.tokens as f64).tape())
        .over(speed.clone())
        .over(useful.clone())
        .is("time-to-train", Unit::Seconds);
    let failures = (Figure::assumed("gpu-time-between-failures", job.gpu_time_between_failures)
        .tape())
    .over(gpus)
    .is("time-between-failures", Unit::Seconds);
    let young = (Figure::derived("young-interval", reliability.young_interval).tape()).times(
        Figure::derived(
            "daly-correction",
            Amount::factor(reliability.checkpoint_interval / reliability.young_interval),
        ),
    );
    let stall = Figure::derived("checkpoint-stall", reliability.checkpoint_stall);
    Worked {
        figures: vec![
            to_train,
            speed,
            utilisation,
            step,
            useful,
            failures,
            young.is("checkpoint-interval", Unit::Seconds),
            stall,
        ],
        memory: Some(training_memory(&estimate.memory)),
    }
}

fn finetuning(job: &FinetuningJob, estimate: &FinetuningEstimate, platform: &Platform) -> Worked {
    let terms = [
        ("step-work", (estimate.step - estimate.traffic).0),
        ("step-data", estimate.traffic.0),
    ];
    let step = parts("step-time", Unit::Seconds, terms);
    let batch = (tokens("sequence-length", job.sequence_length.into()).tape())
        .times(Figure::entered("sequences-per-pass", job.micro_batch))
        .times(Figure::entered("passes-per-step", job.accumulation))
        .times(Figure::entered("gpus-at-work", platform.size()))
        .is("tokens-per-step", Unit::Tokens);
    let speed = batch
        .tape()
        .over(step.clone())
        .is("token-speed", Unit::TokensPerSecond);
    let time = tokens("tokens-to-train", job.tokens as f64)
        .tape()
        .over(speed.clone())
        .is("time-to-train", Unit::Seconds);
    Worked {
        figures: vec![time, speed, step],
        memory: Some(training_memory(&estimate.memory)),
    }
}

fn serving(job: &ServingJob, estimate: &ServingEstimate) -> Worked {
    let memory = estimate.memory;
    // With no fixed number of users, the engine admits only as many as its cache holds.
    let room = (memory.usable - memory.weights - memory.workspace).max(memory.cache_per_user);
    let cache = if matches!(job.load, Load::Users(_)) {
        memory.cache
    } else {
        memory.cache.min(room)
    };
    let cache = (Figure::derived("cache-per-user", Amount::memory(memory.cache_per_user)).tape())
        .times(Figure::derived(
            "users-per-replica",
            Amount::factor(cache / memory.cache_per_user.max(Bytes(1.0))),
        ))
        .is("held-cache", Unit::Memory);
    let need = (Figure::derived("held-weights", Amount::memory(memory.weights)).tape())
        .plus(cache)
        .plus(Figure::derived(
            "held-workspace",
            Amount::memory(memory.workspace),
        ));
    let (first, per_token) = (
        Figure::derived("first-token", estimate.first_token.value),
        Figure::derived("per-token", estimate.per_token.value),
    );
    let users = Figure::derived("requests-in-progress", Amount::factor(estimate.users));
    // Little's law: the time in the system is the requests in it over their rate.
    let stay = Figure::derived(
        "time-per-request",
        Seconds(estimate.users / estimate.requests_per_second),
    );
    let requests = users
        .tape()
        .over(stay)
        .is("requests-per-second", Unit::Factor);
    let speed = requests
        .tape()
        .times(tokens("tokens-per-answer", job.output_tokens.into()))
        .is("output-speed", Unit::TokensPerSecond);
    let reading = tokens("one-token", 1.0)
        .tape()
        .over(per_token.clone())
        .is("speed-per-user", Unit::TokensPerSecond);
    let slots = Figure::derived("cache-slots", estimate.cache_slots as u64);
    Worked {
        figures: vec![speed, first, per_token, reading, requests, users, slots],
        memory: Some(need.is("memory-per-gpu", Unit::Memory)),
    }
}

fn simulation(job: &SimulationJob, estimate: &SimulationEstimate) -> Worked {
    let terms = [
        ("step-solver", estimate.compute.0),
        ("step-halo", estimate.halo.0),
        ("step-reductions", estimate.reductions.0),
    ];
    let step = parts("step-time", Unit::Seconds, terms);
    let run = step
        .tape()
        .times(Figure::entered("steps-per-run", job.steps))
        .is("run-time", Unit::Seconds);
    let runs = Figure::constant("one-day", Seconds::DAY)
        .tape()
        .over(run.clone())
        .is("runs-per-day", Unit::Factor);
    let computing = Figure::derived("step-solver", estimate.compute)
        .tape()
        .over(step.clone())
        .is("computing-share", Unit::Share);
    let cells = estimate.memory_per_server / job.memory_per_cell;
    let memory = (Figure::derived("cells-per-server", Amount::new(cells, Unit::Count)).tape())
        .times(Figure::entered(
            "memory-per-cell",
            Amount::memory(job.memory_per_cell),
        ))
        .is("memory-per-server", Unit::Memory);
    let per_rank = Figure::derived("cells-per-rank", estimate.cells_per_rank as u64);
    Worked {
        figures: vec![
            runs,
            run,
            computing,
            step,
            per_rank,
            Figure::derived("halo-share", estimate.halo_share),
        ],
        memory: Some(memory),
    }
}

/// The share of time that the GPUs have work, then what they need in order never to wait.
fn feed(feed: &Feed) -> [Figure; 3] {
    let supplies = [
        ("storage-supply", feed.storage),
        ("core-supply", feed.cores),
    ];
    let supplies = supplies
        .into_iter()
        .filter_map(|(label, supply)| Some(Figure::derived(label, supply?)));
    let busy = supplies.fold(
        Figure::constant("all-the-time", Ratio(1.0)).tape(),
        |tape, supply| tape.at_most(supply),
    );
    [
        busy.is("gpu-busy", Unit::Share),
        Figure::derived("loader-cores", Amount::factor(feed.cores_per_gpu_needed)),
        Figure::derived("loader-read", feed.read_needed),
    ]
}

fn vision(job: &VisionJob, estimate: &VisionEstimate, platform: &Platform) -> Worked {
    let [busy, cores, read] = feed(&estimate.feed);
    let fed = estimate.images_per_second.value
        / f64::from(platform.size().max(1))
        / estimate.feed.gpu_busy.0;
    let speed = (Figure::derived("images-per-fed-gpu", Amount::factor(fed)).tape())
        .times(Figure::entered("gpus-at-work", platform.size()))
        .times(busy.clone())
        .is("image-speed", Unit::Factor);
    let time = (Figure::entered("images-in-set", job.images).tape())
        .times(Figure::entered("epochs", job.epochs))
        .over(speed.clone())
        .is("time-to-train", Unit::Seconds);
    Worked {
        figures: vec![time, speed, busy, cores, read],
        memory: None,
    }
}

fn independent(
    job: &IndependentJobs,
    estimate: &IndependentEstimate,
    platform: &Platform,
) -> Worked {
    let [busy, cores, read] = feed(&estimate.feed);
    let mut jobs = (Figure::constant("one-day", Seconds::DAY).tape())
        .over(Figure::entered("job-duration", job.duration))
        .times(Figure::entered("gpus-at-work", platform.size()))
        .times(busy.clone());
    if let Some(anchor) = job.anchor {
        jobs = jobs.times(Figure::entered(
            "measured-correction",
            Amount::factor(anchor.factor().0),
        ));
    }
    let memory = Figure::entered("memory-per-gpu", Amount::memory(job.memory));
    Worked {
        figures: vec![jobs.is("jobs-per-day", Unit::Factor), busy, cores, read],
        memory: Some(memory),
    }
}
