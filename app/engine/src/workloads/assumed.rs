//! Which of a workload's inputs are only assumed.

use crate::explain::Phrase;
use crate::project::{Amount, Input, Task, Work};
use crate::workloads::TaskKind;
use rackwright_predict::Load;

type Rows = Vec<(Phrase, Phrase)>;

impl TaskKind {
    /// A typical workload of this kind as somebody adds it to so many GPUs, with its figures marked as assumed.
    pub fn fresh(self, gpus: u64) -> Work {
        let mut work = self.suited_to(gpus);
        work.assumed.insert(Input::Figures);
        (work.assumed).extend(work.model.is_some().then_some(Input::Model));
        work
    }
}

impl Work {
    /// The names and values of what an input stands for.
    pub fn describe(&self, input: Input) -> Rows {
        let row = |key, value| (Phrase::of(key), value);
        match input {
            Input::Model => {
                let name = match &self.job {
                    Task::Throughput(job) => Some(job.model.name()),
                    _ => self.model.as_ref().map(|model| model.name.as_str()),
                };
                Vec::from_iter(name.map(|name| row("job-model", name.into())))
            }
            Input::Goal => {
                let level = self.job.service();
                let times = [
                    ("job-first-token", level.and_then(|level| level.first_token)),
                    ("job-per-token", level.and_then(|level| level.per_token)),
                    ("job-deadline", self.deadline),
                ];
                let times = times.map(|(key, time)| Some(row(key, Phrase::amount(time?))));
                let runs = (self.runs_per_day).map(|runs| row("job-jobs", Phrase::Number(runs)));
                times.into_iter().chain([runs]).flatten().collect()
            }
            Input::Figures => {
                let (usual, mut own) = (self.kind().usual().figures(), self.figures());
                own.retain(|figure| usual.contains(figure));
                own.into_iter()
                    .map(|(key, value)| row(key, value))
                    .collect()
            }
            Input::Hours => {
                let hours = Phrase::of("hours-name").with("hours", self.hours().id());
                vec![row("job-hours", hours)]
            }
            Input::Dial(dial) => {
                let value = |value| Phrase::Amount(Amount::new(value, dial.unit()));
                let usage = self.usage.as_ref();
                Vec::from_iter(
                    usage.map(|usage| (Phrase::Label(dial.label()), value(usage.get(dial)))),
                )
            }
        }
    }

    pub(crate) fn figures(&self) -> Vec<(&'static str, Phrase)> {
        let mut figures = self.job.as_kind().inputs();
        if let Some(Load::Users(users)) = self.job.service().map(|level| level.load) {
            figures.push(("job-users", users.into()));
        }
        figures
    }

    /// What is still assumed, the client's own numbers first.
    pub fn assumptions(&self) -> Vec<Input> {
        let is_asked = |input: &Input| match (input, &self.usage) {
            (Input::Dial(dial), Some(usage)) => usage.kind.questions().any(|own| own == *dial),
            _ => false,
        };
        let mut inputs: Vec<Input> = self.assumed.iter().copied().collect();
        inputs.retain(|input| !self.describe(*input).is_empty());
        inputs.sort_by_key(|input| !is_asked(input));
        inputs
    }

    /// As a project keeps it after an edit: resolved, and with whatever was changed no longer assumed.
    pub(crate) fn revised_from(&self, before: Option<&Self>) -> Self {
        let mut work = self.resolved();
        if let Some(before) = before.filter(|before| before.usage_kind() == self.usage_kind()) {
            work.assumed.retain(|input| match input {
                _ if !before.assumed.contains(input) => true,
                Input::Figures => true,
                // Urgent work moves to the day without anybody naming its hours.
                Input::Hours => before.hours == self.hours,
                _ => before.describe(*input) == self.describe(*input),
            });
        }
        work
    }

    /// Work of another kind, with all that the client has said and that still applies.
    #[must_use]
    pub fn turned_into(&self, mut other: Self) -> Self {
        let is_stated = |input| !self.assumed.contains(&input);
        (other.id, other.group, other.priority) = (self.id, self.group, self.priority);
        other.name.clone_from(&self.name);
        other.hourly_price = self.hourly_price;
        other.measured_bandwidth = self.measured_bandwidth;
        if is_stated(Input::Hours) && self.hours.is_some() {
            other.hours = self.hours;
            other.assumed.remove(&Input::Hours);
        }
        if is_stated(Input::Model) && self.model.is_some() && other.model.is_some() {
            other.model.clone_from(&self.model);
            other.assumed.remove(&Input::Model);
        }
        if let (Some(old), Some(new)) = (&self.usage, &mut other.usage) {
            for (dial, value) in &mut new.dials {
                if let Some(old) = old
                    .dials
                    .get(dial)
                    .filter(|_| is_stated(Input::Dial(*dial)))
                {
                    *value = *old;
                    other.assumed.remove(&Input::Dial(*dial));
                }
            }
        }
        if let (Task::Serving(old), Task::Serving(new)) = (&self.job, &mut other.job) {
            new.spare = old.spare;
            if is_stated(Input::Goal) && old.has_targets() {
                new.first_token_target = old.first_token_target;
                new.per_token_target = old.per_token_target;
                other.assumed.remove(&Input::Goal);
            }
        }
        if self.usage.is_none() && self.job.profile().goal.is_like(other.job.profile().goal) {
            other.deadline = self.deadline.filter(|_| is_stated(Input::Goal));
        }
        other.resolved()
    }
}
