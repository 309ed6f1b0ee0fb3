//! What several sections speak of. It is worked out once, so that they cannot disagree.

use crate::outline::{Inclusion, is_short, is_unpriced};
use rackwright_engine::{
    Addition, Answer, Chapter, Date, Design, Outage, Project, Report, Requirement, Schedule, Stage,
    Topic, evaluate, requirements,
};
use rackwright_present::compare::Outlook;
use rackwright_present::{Narrator, outage};
use rayon::prelude::*;

/// The options beside the offered one are compared while they are no larger than so many groups together.
const COMPARED_GROUPS: u64 = 2_000;
/// The same, with the offered one.
const ALL_GROUPS: u64 = 4_500;
/// So many servers take as much memory as a group does.
const SERVERS_AS_GROUP: u64 = 200;

/// The offered option and as many others as fit, in their own order. Each costs the time and memory of a whole design.
fn compared(project: &Project, report: &Report) -> Vec<usize> {
    let size = |design: &Design| {
        let counts = design.groups.iter().map(|own| own.count_in(report.phase));
        counts.map(u64::from).sum::<u64>() / SERVERS_AS_GROUP + design.groups.len() as u64
    };
    let offered = project.options.get(report.option).map_or(0, size);
    let room = COMPARED_GROUPS.min(ALL_GROUPS.saturating_sub(offered));
    let (mut all, mut groups) = (Vec::new(), 0);
    for (option, design) in project.options.iter().enumerate() {
        groups += if option == report.option {
            0
        } else {
            size(design)
        };
        all.extend((option == report.option || groups <= room).then_some(option));
    }
    all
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
    pub outages: Vec<outage::Summary>,
    /// `None` unless a later phase adds something, and that is printed.
    pub growth: Option<Outlook<'a>>,
    /// To the tender's clauses.
    pub answers: Vec<Answer>,
}

impl<'a> Dossier<'a> {
    pub fn of(narrator: Narrator<'a>, schedule: Schedule, date: Option<Date>) -> Self {
        let Narrator {
            words,
            project,
            report,
        } = narrator;
        let prints = |chapter| Inclusion::of(chapter, project, report).is_printed();
        let (count, last) = (project.options.len(), project.later_phases.len());
        let mut groups = project
            .options
            .get(report.option)
            .into_iter()
            .flat_map(|design| &design.groups);
        let grows = groups.any(|group| group.count_in(last) > group.count);
        let growth = || {
            let stages = || Stage::each(project, report.option);
            (grows && prints(Chapter::Growth)).then(|| Outlook::of(words, project, stages()))
        };
        let outages = || {
            let most = if is_short(project, report) { 3 } else { 5 };
            let worst = Outage::worst(project, report).take(most);
            Vec::from_iter(worst.map(|own| outage::Summary::of(narrator, &own)))
        };
        // Each evaluates the design several times over. The options come last because their reports are kept.
        let asked = || requirements(project, report);
        let (growth, (outages, mut asked)) = rayon::join(growth, || rayon::join(outages, asked));
        asked.retain(|own| {
            own.topic != Topic::Sound && !(own.topic == Topic::Budget && is_unpriced(project))
        });
        let options = (compared(project, report).into_par_iter())
            .filter(|_| count > 1 && prints(Chapter::Options))
            .map(|option| match option == report.option {
                true => report.clone(),
                false => evaluate(project, option, report.phase),
            })
            .collect();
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
