//! Which of a brief's answers are the client's own.

use crate::project::{Project, Question, Setting, Work};

impl Project {
    /// The questions whose answer is a default, and so an assumption.
    pub fn unanswered(&self) -> Vec<Question> {
        let (brief, needs, site) = (&self.brief, &self.needs, &self.site);
        let given = |question: &Question| match question {
            Question::Workload => !self.workloads.is_empty(),
            Question::Goal => !self.workloads.is_empty() && self.work().iter().all(Work::has_goal),
            Question::Budget => needs.budget.is_some(),
            Question::Power => site.power_cap.is_some(),
            Question::Racks => {
                site.floor.rack_limit.is_some() || brief.setting == Some(Setting::Office)
            }
            Question::Room => !site.assumed,
            Question::Growth => brief.growth.is_some(),
            Question::Criticality => needs.production,
            Question::Support => {
                !needs.production || needs.replacement_hours.is_some() && !self.assumes_support()
            }
            Question::Preferences => brief.gpu_vendor.is_some() || brief.technology.is_some(),
            Question::Cuda => {
                let on_processors = |work: &Work| !work.job.needs_gpus();
                (self.needs_cuda().is_some() || brief.gpu_vendor.is_some())
                    || !self.workloads.is_empty() && self.work().iter().all(on_processors)
            }
        };
        let confirmed =
            |question: &Question| question.can_be_confirmed() && brief.confirmed.contains(question);
        (Question::ALL.into_iter())
            .filter(|question| !given(question) && !confirmed(question))
            .collect()
    }
}
