//! What drives the price: the assumptions whose other answer would change it most.

use super::choose::{self, MARGIN};
use super::search::Search;
use super::server::Yard;
use super::{Advice, Pulse, completed};
use crate::explain::Phrase;
use crate::project::{Brief, Dial, Edit, Hours, Input, Project, Question, Setting, Task, Work};
use rackwright_predict::{Load, WeightNumbers, bundled_model};
use rust_decimal::Decimal;
use std::ops::ControlFlow;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PriceDriver {
    /// The title of the workload that it is about.
    pub workload: Option<Phrase>,
    pub question: Phrase,
    pub assumed: Phrase,
    pub other: Phrase,
    /// Of the recommendation for the other answer.
    pub price: Decimal,
    /// Gives that answer in the project that was asked about.
    pub edit: Edit,
}

/// The largest change first. Every other answer is estimated, and the few that matter most get a search of their own.
#[doc(hidden)]
pub fn price_drivers(
    project: &Project,
    advice: &Advice,
    progress: &dyn Fn(f32) -> ControlFlow<()>,
) -> Option<Vec<PriceDriver>> {
    const SEARCHED: usize = 6;
    let (pulse, yard, parts) = (
        Pulse::new(progress),
        Yard::default(),
        project.available_parts(),
    );
    let price = |advice: &Advice| {
        let first = advice.suggestions.get(advice.recommended()?)?;
        (advice.shortfall.is_none() && !advice.project.asks_for_most())
            .then_some(first.report.bill.total)
    };
    let Some(present) = price(advice) else {
        return Some(Vec::new());
    };
    let least = |project: &Project| Search::new(project, &parts, &yard, &pulse).least_price(MARGIN);
    let base = least(&completed(project)).unwrap_or_default();
    let answers = of_project(project)
        .into_iter()
        .chain(of_work(&completed(project).work()));
    let mut estimated: Vec<_> = answers
        .filter_map(|driver| {
            let changed = completed(&project.edited(&driver.edit).ok()?);
            let difference = least(&changed)?.saturating_sub(base);
            // Redundancy costs switches and supplies, which the estimate leaves out.
            let is_unseen = changed.needs.production != project.needs.production;
            (is_unseen || !difference.is_zero()).then_some((difference, driver, changed))
        })
        .collect();
    estimated.sort_by_key(|(difference, ..)| std::cmp::Reverse(difference.abs()));
    let searched =
        estimated
            .into_iter()
            .take(SEARCHED)
            .filter_map(|(difference, driver, changed)| {
                let price = price(&choose::advice(&changed, &yard, &pulse))
                    .filter(|price| *price != present)?;
                // An answer that asks for more and costs less only shows that the recommendation is not the cheapest.
                let is_contrary =
                    !difference.is_zero() && (price > present) != difference.is_sign_positive();
                (!is_contrary).then_some(PriceDriver { price, ..driver })
            });
    let mut drivers: Vec<_> = searched.collect();
    drivers.sort_by_key(|driver| std::cmp::Reverse(driver.price.saturating_sub(present).abs()));
    (progress(1.0).is_continue() && !pulse.stopped.get()).then_some(drivers)
}

fn of_project(project: &Project) -> Vec<PriceDriver> {
    let (open, brief) = (project.unanswered(), &project.brief);
    let driver = |[question, assumed, other]: [&'static str; 3], edit| PriceDriver {
        workload: None,
        question: Phrase::of(question),
        assumed: Phrase::of(assumed),
        other: Phrase::of(other),
        price: Decimal::ZERO,
        edit,
    };
    let racked = Edit::SetBrief(Brief {
        setting: Some(Setting::ServerRoom),
        ..brief.clone()
    });
    let all = [
        (open.contains(&Question::Cuda)).then(|| {
            driver(
                ["brief-cuda", "job-option-yes", "job-option-no"],
                Edit::SetNeedsCuda(Some(false)),
            )
        }),
        (open.contains(&Question::Criticality)).then(|| {
            driver(
                ["brief-production", "job-option-no", "job-option-yes"],
                project.never_stopping(),
            )
        }),
        (open.contains(&Question::Preferences) && brief.setting.is_none())
            .then(|| driver(["brief-setting", "brief-any", "brief-server-room"], racked)),
    ];
    all.into_iter().flatten().collect()
}

fn of_work(all: &[Work]) -> Vec<PriceDriver> {
    let each = all.iter().enumerate().flat_map(|(place, work)| {
        let aimed = work.with_usual_goal();
        let inputs =
            (work.assumed.iter().copied()).chain((!work.has_goal()).then_some(Input::Goal));
        let others = inputs.flat_map(|input| {
            others(&aimed, input)
                .into_iter()
                .map(move |other| (input, other))
        });
        let drivers = others.filter_map(|(input, mut other)| {
            let mut rows = rows(&aimed, input).into_iter().zip(rows(&other, input));
            let ((question, assumed), (_, answer)) = rows.find(|(old, new)| old != new)?;
            if input != Input::Goal && !work.has_goal() {
                other = other.without_goal();
            }
            other
                .assumed
                .retain(|own| *own != input || input == Input::Figures);
            let mut changed = all.to_vec();
            changed[place] = other;
            Some(PriceDriver {
                workload: Some(work.title()),
                question,
                assumed,
                other: answer,
                price: Decimal::ZERO,
                edit: Edit::SetWork(changed),
            })
        });
        drivers.collect::<Vec<_>>()
    });
    each.collect()
}

/// A job's figures are listed whole, so that one that has left its usual value keeps its row.
fn rows(work: &Work, input: Input) -> Vec<(Phrase, Phrase)> {
    match input {
        Input::Figures => (work.figures().into_iter())
            .map(|(key, value)| (Phrase::of(key), value))
            .collect(),
        _ => work.describe(input),
    }
}

/// Answers that clients also give.
fn others(work: &Work, input: Input) -> Vec<Work> {
    const MODELS: [&str; 5] = [
        "llama-3.1-8b",
        "qwen3-14b",
        "qwen3-32b",
        "llama-3.1-70b",
        "qwen3-235b-a22b",
    ];
    let with = |change: &dyn Fn(&mut Work)| {
        let mut other = work.clone();
        change(&mut other);
        other
    };
    let scaled = |factor: f64| {
        with(&|other| {
            other.deadline = work.deadline.map(|time| time * factor);
            other.runs_per_day = work.runs_per_day.map(|runs| runs / factor);
            other.job = work
                .job
                .asking(|level| level.per_token = level.per_token.map(|time| time * factor));
        })
    };
    match (input, &work.job) {
        (Input::Model, _) => {
            let Some(size) = work.model.as_ref().map(|model| model.parameters()) else {
                return Vec::new();
            };
            let models = || MODELS.into_iter().filter_map(bundled_model);
            let near = [
                models().rfind(|model| model.parameters() < 0.7 * size),
                models().find(|model| model.parameters() > 1.4 * size),
                models().find(|model| model.parameters() > 4.0 * size),
            ];
            let mut near: Vec<_> = near.into_iter().flatten().collect();
            near.dedup_by_key(|model| &model.id);
            near.into_iter()
                .map(|model| with(&|other| other.model = Some(model.clone())))
                .collect()
        }
        (Input::Goal, _) => vec![scaled(0.5), scaled(2.0)],
        (Input::Hours, _) if work.hours() == Hours::Office => {
            vec![with(&|other| other.hours = Some(Hours::Always))]
        }
        (Input::Figures, Task::Serving(job)) => {
            let (usual, job_of) = (rackwright_predict::Service::default(), |job| {
                work.with_job(Task::Serving(job))
            });
            let all = [
                (job.load == usual.load).then(|| job.with(|job| job.load = Load::Users(64))),
                (job.weights == usual.weights)
                    .then(|| job.with(|job| job.weights = WeightNumbers::Int4)),
                (job.input_tokens == usual.input_tokens)
                    .then(|| job.with(|job| job.input_tokens *= 8)),
            ];
            all.into_iter().flatten().map(job_of).collect()
        }
        (Input::Dial(dial), _) => {
            let is_amount = work
                .usage_kind()
                .is_some_and(|kind| kind.questions().any(|own| own == dial));
            let factor = match dial {
                Dial::ReadyWithin if is_amount => 1.0 / 144.0,
                Dial::DailyRequests => 5.0,
                Dial::QuestionTokens | Dial::AnswerTokens | Dial::SeatMemory => 4.0,
                Dial::Frames | Dial::Active => 3.0,
                _ if is_amount => 3.0,
                _ => return Vec::new(),
            };
            vec![with(&|other| {
                if let Some(usage) = &mut other.usage {
                    usage.dials.insert(dial, usage.get(dial) * factor);
                }
            })]
        }
        _ => Vec::new(),
    }
}
