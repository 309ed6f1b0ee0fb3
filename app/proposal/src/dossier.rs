//! What several sections speak of. It is worked out once, so that they cannot disagree.

use crate::outline::{Inclusion, is_short, is_unpriced};
use rackwright_engine::{
    Addition, Answer, Chapter, Date, Growth, Outage, Project, Report, Requirement, Schedule, Topic,
    evaluate, requirements,
};
use rackwright_present::Narrator;

/// The options beside the offered one are compared while they have no more groups than this together.
const COMPARED_GROUPS: usize = 2_000;

/// The offered option and as many others as fit, in their own order. Each costs the time and memory of a whole design.
fn compared(project: &Project, offered: usize) -> impl Iterator<Item = usize> {
    let mut groups = 0;
    (0..)
        .zip(&project.options)
        .filter_map(move |(option, design)| {
            groups += if option == offered {
                0
            } else {
                design.groups.len()
            };
            (option == offered || groups <= COMPARED_GROUPS).then_some(option)
        })
}

pub(crate) struct Dossier<'a> {
    pub narrator: Narrator<'a>,
    /// The proposal's own.
    pub date: Option<Date>,
    pub schedule: Schedule,
    /// Open errors are told apart, and the unpriced volume has no requirement about money.
    pub asked: Vec<Requirement>,
    /// The compared options in the proposal's phase, or none if there is nothing to compare or it is not printed.
    pub options: Vec<Report>,
    /// The worst first.
    pub outages: Vec<Outage>,
    /// `None` unless a later phase adds something, and that is printed.
    pub growth: Option<Growth>,
    /// To the tender's clauses.
    pub answers: Vec<Answer>,
}

impl<'a> Dossier<'a> {
    pub fn of(narrator: Narrator<'a>, schedule: Schedule, date: Option<Date>) -> Self {
        let Narrator {
            project, report, ..
        } = narrator;
        let prints = |chapter| Inclusion::of(chapter, project, report).is_printed();
        let mut asked = requirements(project, report);
        asked.retain(|own| {
            own.topic != Topic::Sound && !(own.topic == Topic::Budget && is_unpriced(project))
        });
        let (count, last) = (project.options.len(), project.later_phases.len());
        let mut groups = project
            .options
            .get(report.option)
            .into_iter()
            .flat_map(|design| &design.groups);
        let grows = groups.any(|group| group.count_in(last) > group.count);
        // Each of these evaluates the design several times over, so they run side by side.
        let (growth, options, outages) = std::thread::scope(|threads| {
            let growth = (grows && prints(Chapter::Growth))
                .then(|| threads.spawn(|| Growth::in_outline(project, report.option)));
            let options = compared(project, report.option)
                .filter(|_| count > 1 && prints(Chapter::Options))
                .map(|option| match option == report.option {
                    true => report.clone(),
                    false => evaluate(project, option, report.phase),
                })
                .collect();
            let most = if is_short(project, report) { 3 } else { 5 };
            let outages = Outage::worst(project, report, most);
            let growth = growth.map(|own| {
                own.join()
                    .unwrap_or_else(|cause| std::panic::resume_unwind(cause))
            });
            (growth, options, outages)
        });
        Self {
            options,
            outages,
            growth,
            answers: Answer::all(project, report, &schedule),
            narrator,
            date,
            schedule,
            asked,
        }
    }

    pub fn adds(&self, addition: Addition) -> bool {
        Inclusion::of_addition(addition, self.narrator.project).is_printed()
    }

    pub fn day(&self, day: Date) -> String {
        rackwright_present::money::date(self.narrator.words, day)
    }
}
