//! From the client's words to a job. `docs/work.md` has each chain, and the source of each usual value.

mod search;
mod usual;

pub use search::SearchIndex;

use crate::explain::{Figure, Phrase};
use crate::project::{Amount, Dial, Hours, Input, Task, Unit, Usage, UsageKind, Work};
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_predict::Load;

const WEEK: Seconds = Seconds(7.0 * Seconds::DAY.0);

/// Small-model work that must be done as it comes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pace {
    /// The rate that is planned for, over the day's mean.
    pub peak: f64,
    /// One request, in what the client counts, and the time within which it must be done.
    pub request: Option<(f64, Seconds)>,
    /// The GPUs that it takes to decode the video.
    pub decoders: f64,
}

impl Usage {
    pub fn get(&self, dial: Dial) -> f64 {
        let usual = || self.kind.dials().find(|(own, _)| *own == dial);
        (self.dials.get(&dial).copied())
            .or_else(|| Some(usual()?.1))
            .unwrap_or(1.0)
    }

    /// Of [`UsageKind::amount`].
    pub fn amount(&self) -> f64 {
        self.get(self.kind.amount())
    }

    /// Whether the results are wanted before a night's run could deliver them.
    pub(super) fn is_urgent(&self) -> bool {
        self.kind == UsageKind::Speech && self.get(Dial::ReadyWithin) < Seconds::DAY.0
    }

    pub(super) fn title(&self) -> Phrase {
        Phrase::of("usage-title")
            .with("kind", self.kind.id())
            .with("count", Phrase::Number(self.amount()))
            .with("short", Phrase::Compact(self.amount()))
    }
}

/// A workload's dials as figures.
#[derive(Clone, Copy)]
struct Chain<'w> {
    work: &'w Work,
    usage: &'w Usage,
}

impl Chain<'_> {
    fn dial(self, dial: Dial) -> Figure {
        let amount = Amount::new(self.usage.get(dial), dial.unit());
        match self.work.assumed.contains(&Input::Dial(dial)) {
            true => Figure::assumed(dial.label(), amount),
            false => Figure::entered(dial.label(), amount),
        }
    }

    fn daily_calls(self) -> Figure {
        let mut tape = (self.dial(Dial::People).tape()).times(self.dial(Dial::DailyRequests));
        if self.usage.kind == UsageKind::Agent {
            tape = tape.times(self.dial(Dial::CallsPerRequest));
        }
        tape.is("daily-calls", Unit::Factor)
    }

    fn peak_rate(self) -> Figure {
        (self.daily_calls().tape())
            .times(self.dial(Dial::BusiestHour))
            .over(Figure::constant("one-hour", Seconds::HOUR))
            .times(self.dial(Dial::Burst))
            .is("peak-rate", Unit::Factor)
    }

    fn prompt(self) -> Figure {
        let question = self.dial(Dial::QuestionTokens);
        if self.usage.kind != UsageKind::DocumentSearch {
            return question;
        }
        (self.dial(Dial::Kept).tape())
            .times(self.dial(Dial::PassageTokens))
            .plus(question)
            .is("tokens-per-prompt", Unit::Count)
    }

    fn daily_frames(self) -> Figure {
        (self.dial(Dial::Streams).tape())
            .times(self.dial(Dial::Frames))
            .times(Figure::constant("one-day", Seconds::DAY))
            .is("frames-to-watch", Unit::Items)
    }
}

impl Work {
    fn chain(&self) -> Option<Chain<'_>> {
        let usage = self.usage.as_ref()?;
        Some(Chain { work: self, usage })
    }

    /// The client's own number, such as the people who have access.
    pub fn amount(&self) -> Option<Figure> {
        (self.chain()).map(|chain| chain.dial(chain.usage.kind.amount()))
    }

    /// Sets a dial to what the client says.
    pub fn state(&mut self, dial: Dial, value: f64) {
        if let Some(usage) = &mut self.usage {
            usage.dials.insert(dial, value);
            self.assumed.remove(&Input::Dial(dial));
        }
    }

    /// With the load and the goal that follow from the client's words, if it has any.
    #[must_use]
    pub fn resolved(&self) -> Self {
        let mut work = self.clone();
        let Some(chain) = self.chain() else {
            return work;
        };
        let usage = chain.usage;
        match (&mut work.job, usage.kind) {
            (Task::Serving(job), _) => {
                job.load = Load::RequestsPerSecond(chain.peak_rate().value().max(1e-6));
                job.input_tokens = chain.prompt().value() as u32;
                job.output_tokens = usage.get(Dial::AnswerTokens) as u32;
            }
            (Task::Finetuning(job), _) => {
                (job.tokens, work.deadline) = (usage.amount() as u64, Some(WEEK));
            }
            (Task::Notebooks(job), _) => {
                job.memory = Bytes(usage.get(Dial::SeatMemory));
                job.active = Ratio(usage.get(Dial::Active));
                work.runs_per_day = Some(usage.amount().ceil());
            }
            (_, UsageKind::Cameras) => work.runs_per_day = Some(chain.daily_frames().value()),
            _ => work.runs_per_day = Some(usage.amount()),
        }
        work
    }

    /// The load that the client's words come to, each figure with its arithmetic.
    pub fn load_figures(&self) -> Vec<Figure> {
        match self.chain() {
            Some(chain) if self.job.service().is_some() => vec![chain.peak_rate(), chain.prompt()],
            Some(chain) if chain.usage.kind == UsageKind::Cameras => vec![chain.daily_frames()],
            _ => Vec::new(),
        }
    }

    /// The requests of a whole week over what a week at the peak would bring. `None` where only the peak is known.
    pub(crate) fn mean_load(&self) -> Option<Figure> {
        let chain = self.chain().filter(|_| self.job.service().is_some())?;
        let days: u32 = match self.hours() {
            Hours::Office => 5,
            Hours::Weekend => 2,
            _ => 7,
        };
        let weekly = (chain.daily_calls().tape()).times(Figure::entered("days-in-use", days));
        let share = (weekly.over(Figure::constant("one-week", WEEK))).over(chain.peak_rate());
        Some(share.is("mean-load", Unit::Share))
    }

    /// `None` for work that can wait its turn.
    pub(crate) fn pace(&self) -> Option<Pace> {
        let usage = self.usage.as_ref()?;
        let planned = usage.get(Dial::PlannedLoad);
        let by_day = |size: f64| Pace {
            peak: (24.0 * usage.get(Dial::BusiestHour)).max(1.0) / planned,
            request: Some((size, Seconds(usage.get(Dial::ReadyWithin)))),
            decoders: 0.0,
        };
        match usage.kind {
            UsageKind::Cameras => Some(Pace {
                peak: planned.recip(),
                request: None,
                decoders: usage.amount() / usage.get(Dial::Decoded),
            }),
            UsageKind::Images if !self.hours().can_wait() => Some(by_day(1.0)),
            _ if usage.is_urgent() => Some(by_day(usage.get(Dial::CallLength) / Seconds::HOUR.0)),
            _ => None,
        }
    }
}

impl Hours {
    /// Whether nobody sits waiting for what is done then.
    pub(crate) fn can_wait(self) -> bool {
        matches!(self, Self::Night | Self::Weekend | Self::Any)
    }
}
