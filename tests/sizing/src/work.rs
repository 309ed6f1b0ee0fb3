//! Workloads in a few words, and mixtures of them.

use crate::Sketch;
use crate::random::Dice;
use rackwright_catalog::units::{Bytes, Seconds};
use rackwright_engine::predict::{Load, Service, TrainingTask, WeightNumbers, bundled_model};
use rackwright_engine::{Batch, Dial, Edit, Hours, Priority, Task, TaskKind, UsageKind, Work};

pub fn asked(kind: UsageKind, amount: f64) -> Work {
    let mut work = kind.usual();
    work.state(kind.amount(), amount);
    work.resolved()
}

pub fn with(mut work: Work, change: impl FnOnce(&mut Work)) -> Work {
    change(&mut work);
    work
}

pub fn at(hours: Hours, work: Work) -> Work {
    with(work, |work| work.hours = Some(hours))
}

/// In FP8, with a first token within two seconds.
pub fn chat(model: &str, users: u32, change: impl FnOnce(&mut Service)) -> Work {
    let job = Service::default().with(|job| {
        (job.weights, job.load) = (WeightNumbers::Fp8, Load::Users(users));
        job.first_token_target = Some(Seconds(2.0));
        change(job);
    });
    Work::of(Task::Serving(job), bundled_model(model))
}

/// They take as long on any GPU.
pub fn jobs(daily: f64, hours: f64, gigabytes: f64) -> Work {
    let mut job = Batch::default();
    (job.duration, job.memory) = (Seconds::HOUR * hours, Bytes::GB * gigabytes);
    with(Work::of(Task::Independent(job), None), |work| {
        work.runs_per_day = Some(daily)
    })
}

pub fn training(model: &str, tokens: f64, days: f64) -> Work {
    let job = TrainingTask::default().with(|job| job.tokens = tokens as u64);
    with(
        Work::of(Task::Training(job), bundled_model(model)),
        |work| work.deadline = Some(Seconds::DAY * days),
    )
}

/// The office that asks questions of its contracts, transcribes its calls, and has three analysts.
pub fn office() -> Vec<Work> {
    vec![
        with(asked(UsageKind::DocumentSearch, 60.0), |work| {
            work.state(Dial::Pages, 4e5)
        }),
        asked(UsageKind::Speech, 30.0),
        asked(UsageKind::Notebooks, 3.0),
        UsageKind::Finetuning.usual(),
    ]
}

/// Long prompts on a very large model, a 70B model trained in 30 days, and risk jobs.
pub fn bank() -> Vec<Work> {
    let assistant = chat("deepseek-v3", 500, |job| {
        (job.input_tokens, job.output_tokens, job.spare) = (32_000, 1_000, true);
        (job.first_token_target, job.per_token_target) = (Some(Seconds(3.0)), Some(Seconds(0.025)));
    });
    vec![
        assistant,
        training("llama-3.1-70b", 1e12, 30.0),
        jobs(100.0, 1.0, 16.0),
    ]
}

/// So many workloads of as many kinds as there are, each so many times its usual amount.
pub fn mixture(count: usize, scale: f64) -> Vec<Work> {
    let large = [
        training("llama-3.1-70b", 1e9 * scale, 30.0),
        jobs(scale, 1.0, 16.0),
    ];
    let everyday = UsageKind::ALL.iter().map(|kind| {
        let amount = kind.usual().amount().unwrap().value() * scale;
        asked(*kind, amount.min(*kind.amount().range().end()))
    });
    large
        .into_iter()
        .chain(everyday)
        .cycle()
        .take(count)
        .collect()
}

impl Dice {
    pub fn work(&mut self) -> Work {
        let scale = self.of(&[0.2, 1.0, 3.0, 10.0, 40.0]);
        let mut work = match self.below(13) {
            0 => jobs(
                10.0 * scale,
                self.of(&[0.05, 1.0, 8.0]),
                self.of(&[2.0, 9.0, 20.0]),
            ),
            1 => training("llama-3.1-8b", 2e9 * scale, self.of(&[2.0, 30.0])),
            2 => {
                let (model, spare) = (self.of(&["llama-3.1-8b", "llama-3.1-70b"]), self.flip());
                chat(model, (5.0 * scale) as u32, |job| job.spare = spare)
            }
            3 => TaskKind::Finetuning.usual(),
            _ => {
                let kind = self.of(UsageKind::ALL);
                asked(
                    kind,
                    (kind.usual().amount().unwrap().value() * scale).ceil(),
                )
            }
        };
        work.hours = if self.flip() {
            Some(self.of(Hours::ALL))
        } else {
            work.hours
        };
        work.priority = self.flip().then(|| self.of(Priority::ALL));
        work
    }
}

impl Sketch {
    pub fn working(self, work: impl Into<Vec<Work>>) -> Self {
        self.edit(Edit::SetWork(work.into()))
    }
}
