//! What can be asked of any workload, whatever its kind.

use crate::explain::Phrase;
use crate::project::{Hours, Input, Task, UsageKind, Work};
use crate::workloads::{Goal, Profile, ServiceLevel, TaskKind};
use rackwright_catalog::units::Seconds;
use rackwright_predict::{Anchor, Load};

impl TaskKind {
    /// A typical workload of this kind, without a goal.
    pub fn usual(self) -> Work {
        self.suited_to(u64::MAX)
    }
}

impl Task {
    pub fn profile(&self) -> Profile {
        self.as_kind().profile()
    }

    pub fn needs_gpus(&self) -> bool {
        self.profile().on_gpus
    }

    pub fn is_coupled(&self) -> bool {
        self.profile().coupled
    }

    pub fn anchor(&self) -> Option<Anchor> {
        *self.clone().as_kind_mut().anchor()
    }

    /// `None` unless it answers requests.
    pub fn service(&self) -> Option<ServiceLevel> {
        self.as_kind().service()
    }

    /// With a change to what is asked of it, if it answers requests.
    pub(crate) fn asking(&self, change: impl FnOnce(&mut ServiceLevel)) -> Self {
        let mut job = self.clone();
        if let Some(mut level) = self.service() {
            change(&mut level);
            job.as_kind_mut().set_service(level);
        }
        job
    }

    /// With all the load that it can take, and no targets.
    pub(crate) fn saturated(&self) -> Self {
        self.asking(|level| {
            (level.load, level.first_token, level.per_token) = (Load::Saturated, None, None)
        })
    }

    /// A first token within a second, then twenty-five a second, reads as fluent.
    pub(crate) fn fluent(&self) -> Self {
        self.asking(|level| {
            (level.first_token, level.per_token) = (Some(Seconds(1.0)), Some(Seconds(0.04)))
        })
    }

    /// With every choice of split left to the search.
    pub(crate) fn unpinned(&self) -> Self {
        let mut job = self.clone();
        job.as_kind_mut().unpin();
        job
    }
}

impl Work {
    pub fn kind(&self) -> TaskKind {
        self.job.kind()
    }

    pub fn usage_kind(&self) -> Option<UsageKind> {
        self.usage.as_ref().map(|usage| usage.kind)
    }

    /// When it runs.
    pub fn hours(&self) -> Hours {
        let profile = self.job.profile();
        let is_separate = matches!(profile.goal, Goal::Runs(_)) && !profile.coupled;
        let is_urgent = self.usage.as_ref().is_some_and(|usage| usage.is_urgent());
        match self.hours {
            Some(hours) if is_urgent && hours.can_wait() => Hours::Office,
            Some(hours) => hours,
            None if is_separate => Hours::Any,
            None => Hours::Always,
        }
    }

    /// Whether the client has named its goal, which is otherwise assumed.
    pub fn has_stated_goal(&self) -> bool {
        self.has_goal() && !self.assumed.contains(&Input::Goal)
    }

    pub(crate) fn wants_network(&self) -> bool {
        /// Parameters times tokens that one server of modest GPUs tunes in a weekend.
        const ONE_SERVER: f64 = 1e19;
        match (&self.job, &self.usage, &self.model) {
            (Task::Finetuning(job), Some(_), Some(model)) => {
                model.active_parameters() * job.tokens as f64 > ONE_SERVER
            }
            _ => self.job.as_kind().wants_network(self.model.as_ref()),
        }
    }

    /// The user's name for it, or else what it is: "Llama 3.1 70B on 1 T tokens".
    pub fn title(&self) -> Phrase {
        if !self.name.trim().is_empty() {
            return self.name.as_str().into();
        }
        if let Some(usage) = &self.usage {
            return usage.title();
        }
        let model = (self.model.as_ref()).map_or(Phrase::of("workload-no-model"), |model| {
            model.name.as_str().into()
        });
        self.job.as_kind().name(model)
    }

    /// The inputs that move a result most, each with its name.
    pub fn inputs(&self) -> Vec<(Phrase, Phrase)> {
        let asked = self.usage.iter().flat_map(|usage| usage.kind.questions());
        let model = self.job.profile().has_model.then_some(Input::Model);
        let named = (asked.map(Input::Dial).chain(model)).chain(self.hours.map(|_| Input::Hours));
        let own = self.job.as_kind().inputs().into_iter();
        (named.flat_map(|input| self.describe(input)))
            .chain(own.map(|(key, value)| (Phrase::of(key), value)))
            .collect()
    }
}
