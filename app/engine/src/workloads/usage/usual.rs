//! What each kind of work is taken to be until the client says otherwise.

use crate::project::{Dial, Hours, Input, Task, Usage, UsageKind, Work};
use crate::workloads::TaskKind;
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_predict::{Service, SmallModel, ThroughputJob, WeightNumbers, bundled_model};

impl UsageKind {
    /// Its dials with their usual values. The client's own number comes first.
    #[rustfmt::skip]
    pub fn dials(self) -> impl Iterator<Item = (Dial, f64)> {
        use Dial::*;
        let dials: &[(Dial, f64)] = match self {
            Self::Assistant => &[
                (People, 50.0), (DailyRequests, 4.0), (BusiestHour, 0.2), (Burst, 1.5),
                (QuestionTokens, 1_155.0), (AnswerTokens, 211.0),
            ],
            Self::DocumentSearch => &[
                (People, 50.0), (Pages, 1e5), (DailyRequests, 4.0), (BusiestHour, 0.2), (Burst, 1.5),
                (QuestionTokens, 1_155.0), (AnswerTokens, 283.0),
                (PageTokens, 800.0), (PassageTokens, 512.0), (Overlap, 0.293), (Reranked, 100.0), (Kept, 10.0),
                (SearchTime, 2.0), (Dimensions, 1_024.0), (IndexCopies, 1.0), (ParsedPages, 25.0),
            ],
            Self::Coding => &[
                (People, 20.0), (DailyRequests, 200.0), (BusiestHour, 0.2), (Burst, 4.2),
                (QuestionTokens, 2_048.0), (AnswerTokens, 28.0),
            ],
            Self::Agent => &[
                (People, 20.0), (DailyRequests, 10.0), (CallsPerRequest, 9.0), (BusiestHour, 0.2), (Burst, 1.5),
                (QuestionTokens, 8_596.0), (AnswerTokens, 182.0),
            ],
            Self::Speech => &[
                (AudioHours, 40.0), (ReadyWithin, 86_400.0), (CallLength, 360.0), (BusiestHour, 0.2),
                (PlannedLoad, 0.7),
            ],
            Self::Cameras => &[(Streams, 20.0), (Frames, 5.0), (Decoded, 75.0), (PlannedLoad, 0.7)],
            Self::Images => &[(Images, 500.0), (ReadyWithin, 120.0), (BusiestHour, 0.2), (PlannedLoad, 0.7)],
            Self::Notebooks => &[(Seats, 5.0), (Active, 0.2), (SeatMemory, 10e9)],
            Self::Finetuning => &[(WeeklyTokens, 1e8)],
        };
        dials.iter().copied()
    }

    /// What the client counts.
    pub fn amount(self) -> Dial {
        self.dials().next().map_or(Dial::People, |(dial, _)| dial)
    }

    /// The one or two things that a client knows.
    pub fn questions(self) -> impl Iterator<Item = Dial> {
        let count = 1 + usize::from(matches!(self, Self::DocumentSearch | Self::Speech));
        self.dials().take(count).map(|(dial, _)| dial)
    }

    /// A typical workload of this kind, with everything marked as assumed.
    pub fn usual(self) -> Work {
        let served = |model: &str, first_token: f64, reuse: f64| {
            let job = Service::default().with(|job| {
                (job.weights, job.prefix_reuse) = (WeightNumbers::Fp8, Ratio(reuse));
                job.first_token_target = Some(Seconds(first_token));
                job.per_token_target = Some(Seconds(0.05));
            });
            Work::of(Task::Serving(job), bundled_model(model))
        };
        let small = |model: SmallModel| {
            let mut job = ThroughputJob::default();
            job.model = model;
            Work::of(Task::Throughput(job), None)
        };
        let (mut work, hours) = match self {
            Self::Assistant => (served("qwen3-14b", 2.0, 0.0), Hours::Office),
            Self::DocumentSearch => (served("qwen3-14b", 3.0, 0.0), Hours::Office),
            Self::Coding => (served("qwen3-14b", 1.0, 0.0), Hours::Office),
            Self::Agent => (served("qwen3-32b", 5.0, 0.5), Hours::Office),
            Self::Speech => (small(SmallModel::WhisperLarge), Hours::Night),
            Self::Cameras => (small(SmallModel::RetinaNet), Hours::Always),
            Self::Images => (small(SmallModel::Sdxl), Hours::Office),
            Self::Notebooks => (TaskKind::Notebooks.usual(), Hours::Office),
            Self::Finetuning => (TaskKind::Finetuning.usual(), Hours::Weekend),
        };
        let others = [
            Some(Input::Hours),
            (self != Self::Notebooks).then_some(Input::Model),
            work.job.service().map(|_| Input::Goal),
        ];
        let dials = self.dials().map(|(dial, _)| Input::Dial(dial));
        work.assumed = dials.chain(others.into_iter().flatten()).collect();
        work.hours = Some(hours);
        work.usage = Some(Usage {
            kind: self,
            dials: self.dials().collect(),
        });
        work.resolved()
    }
}
