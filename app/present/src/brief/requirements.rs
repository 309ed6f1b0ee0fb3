//! Requirements and assumptions as rows of text.

use crate::performance::work_name;
use crate::{Column, Narrator, Status, Table, Words, say};
use rackwright_catalog::units::Ratio;
use rackwright_engine::{
    Amount, Fact, Goal, Project, Question, Requirement, Topic, Verdict, Work, requirements,
};

/// One requirement against one option.
#[derive(Debug, Clone, PartialEq)]
pub struct RequirementRow {
    pub name: String,
    /// "at most 30 days".
    pub asked: String,
    /// "27 days".
    pub found: String,
    pub verdict: Verdict,
    pub stated: bool,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Pass => Self::Within,
            Verdict::Fail => Self::Over,
            Verdict::NotChecked => Self::NotChecked,
        }
    }
}

/// So many times a goal, rounded down so that no margin is overstated.
#[doc(hidden)]
pub fn margin(words: Words, times: f64) -> String {
    words.times(Ratio((times * 100.0 + 1e-9).floor() / 100.0))
}

/// "Pass", "Fail" or "Not checked".
pub fn verdict_name(words: Words, verdict: Verdict) -> &'static str {
    words.get(match verdict {
        Verdict::Pass => "verdict-pass",
        Verdict::Fail => "verdict-fail",
        Verdict::NotChecked => "status-not-checked",
    })
}

pub(super) fn value(narrator: Narrator<'_>, topic: Topic, fact: &Fact) -> String {
    let words = narrator.words;
    match (fact, topic) {
        (Fact::Amount(times), Topic::Growth) => margin(words, times.value),
        (Fact::Amount(count), Topic::Sound) => {
            say!(words, "requirement-errors", count = count.value)
        }
        (Fact::Amount(count), Topic::Together) => {
            say!(words, "requirement-gpus", count = count.value)
        }
        // In full, because a price just over its budget would round to the same.
        (Fact::Amount(amount), Topic::Budget) => {
            match amount.value == narrator.report.bill.figure.value() {
                true => crate::tables::bill_total(narrator),
                false => words.money_whole(
                    amount.value.try_into().unwrap_or_default(),
                    narrator.currency(),
                ),
            }
        }
        (Fact::Amount(amount), Topic::Amount) if amount.value >= 10.0 => {
            narrator.amount(Amount::new(amount.value.floor(), amount.unit))
        }
        (Fact::Amount(amount), _) => narrator.amount(*amount),
        (Fact::Choice(word), _) => words.get(&format!("requirement-is-{word}")).to_owned(),
        (Fact::Text(text), _) => text.clone(),
        _ => String::new(),
    }
}

pub fn requirement_row(narrator: Narrator<'_>, requirement: &Requirement) -> RequirementRow {
    let (row, work) = (own_row(narrator, requirement), narrator.project.work());
    let workload = (requirement.workload).and_then(|index| work.get(index));
    match workload.filter(|_| work.len() > 1) {
        Some(own) => RequirementRow {
            name: say!(
                narrator.words,
                "requirement-of",
                name = row.name,
                workload = work_name(narrator.words, own)
            ),
            ..row
        },
        None => row,
    }
}

/// Without the name of its workload.
pub(super) fn own_row(narrator: Narrator<'_>, requirement: &Requirement) -> RequirementRow {
    let (words, project, topic) = (narrator.words, narrator.project, requirement.topic);
    let work = project.work();
    let workload = (requirement.workload).and_then(|index| work.get(index));
    let level = workload.and_then(|own| own.job.service());
    let spare = level.is_some_and(|level| level.spare);
    let statistic = level.map(|level| match topic {
        Topic::FirstToken => level.first_token_statistic,
        _ => level.per_token_statistic,
    });
    let counted = (workload.and_then(|own| own.job.profile().speed_label))
        .filter(|_| topic == Topic::RunsPerDay);
    let asked = workload
        .and_then(Work::amount)
        .filter(|_| topic == Topic::Amount);
    let key = match asked.map(|asked| asked.label).or(counted) {
        Some(label) => format!("figure-{label}"),
        None => format!("requirement-{}", topic.id()),
    };
    let yes = |yes| if yes { "yes" } else { "no" };
    let name = say!(
        words,
        &key,
        statistic = statistic.unwrap_or_default().id(),
        months = project.later_phases.last().map_or(0, |phase| phase.month),
        facility = yes(project.site.cap_includes_facility),
        spare = yes(spare),
    );
    let limit = value(narrator, topic, &requirement.limit);
    RequirementRow {
        name,
        asked: match (&requirement.limit, topic) {
            (_, Topic::Sound) => limit,
            (Fact::Amount(_), _) if topic.is_floor() => narrator.at_least(limit),
            (Fact::Amount(_), _) => say!(words, "requirement-at-most", amount = limit),
            _ => limit,
        },
        found: (requirement.demand.as_ref())
            .map_or_else(|| "–".to_owned(), |demand| value(narrator, topic, demand)),
        verdict: requirement.verdict,
        stated: requirement.stated,
    }
}

/// Nobody asks for a design without errors, so that is listed, last, only where it fails.
pub fn requirement_rows(narrator: Narrator<'_>) -> Vec<RequirementRow> {
    Vec::from_iter(
        listed(narrator, narrator.report.has_errors()).map(|own| requirement_row(narrator, &own)),
    )
}

/// How many requirements are met, and how many there are. Whatever says "8 of 9" counts here. Errors are told apart,
/// so that every option is counted against the same number.
pub fn tally<'a>(all: impl IntoIterator<Item = &'a Requirement>) -> (usize, usize) {
    let asked = all.into_iter().filter(|own| own.topic != Topic::Sound);
    asked.fold((0, 0), |(met, count), own| {
        (met + usize::from(own.verdict == Verdict::Pass), count + 1)
    })
}

fn listed(narrator: Narrator<'_>, with_errors: bool) -> impl Iterator<Item = Requirement> {
    let all = requirements(narrator.project, narrator.report);
    (all.into_iter()).filter(move |own| with_errors || own.topic != Topic::Sound)
}

/// The requirements against several options of one project, each under its heading.
pub fn compliance(options: &[(String, Narrator<'_>)]) -> Table {
    let Some(words) = options.first().map(|(_, narrator)| narrator.words) else {
        return Table::default();
    };
    let fixed = ["requirement-column-name", "requirement-column-asked"];
    let columns = (fixed.map(|key| Column::left(words.get(key))).into_iter())
        .chain(options.iter().map(|(heading, _)| Column::right(heading)));
    let mut table = Table::new(columns);
    let with_errors = options.iter().any(|(_, own)| own.report.has_errors());
    let each = Vec::from_iter(options.iter().map(|(_, narrator)| {
        let told = |own: Requirement| (requirement_row(*narrator, &own), own.has_caveat());
        Vec::from_iter(listed(*narrator, with_errors).map(told))
    }));
    for (index, (first, _)) in each.first().into_iter().flatten().enumerate() {
        let rows = || each.iter().filter_map(|rows| rows.get(index));
        let asked = if first.stated {
            first.asked.clone()
        } else {
            say!(words, "requirement-asked-assumed", asked = &first.asked)
        };
        let cells = rows().map(
            |(row, _)| match (row.verdict, verdict_name(words, row.verdict)) {
                (Verdict::NotChecked, name) => name.to_owned(),
                (_, name) => say!(
                    words,
                    "requirement-cell",
                    verdict = name,
                    found = &row.found
                ),
            },
        );
        let added = table.row([first.name.clone(), asked].into_iter().chain(cells));
        for (column, (row, has_caveat)) in (fixed.len()..).zip(rows()) {
            let status = if *has_caveat {
                Status::Tight
            } else {
                row.verdict.into()
            };
            added.colour(column, status.colour());
        }
    }
    table
}

/// What is taken for granted while a question has no answer, as a sentence.
pub fn assumption(narrator: Narrator<'_>, question: Question) -> String {
    let words = narrator.words;
    let key = match question {
        Question::Workload => {
            let name = work_name(words, &Work::assumed());
            return say!(words, "assumed-workload", workload = name);
        }
        Question::Goal => return usual_goals(narrator, narrator.project),
        Question::Budget => "assumed-budget",
        Question::Power => "assumed-power",
        Question::Racks => "assumed-racks",
        Question::Room => "assumed-room",
        Question::Growth => "assumed-growth",
        Question::Criticality => "assumed-criticality",
        Question::Support => "assumed-support",
        Question::Cuda => "assumed-cuda",
        _ => "assumed-preferences",
    };
    words.get(key).to_owned()
}

/// A sentence for each unanswered question, and one for each workload of which something is assumed.
pub fn assumptions(narrator: Narrator<'_>) -> Vec<String> {
    let open = narrator.project.unanswered().into_iter();
    let work = narrator.project.work();
    open.map(|question| assumption(narrator, question))
        .chain(
            work.iter()
                .filter_map(|work| super::assumed_of(narrator.words, work)),
        )
        .collect()
}

fn usual_goals(narrator: Narrator<'_>, project: &Project) -> String {
    let (words, assumed) = (narrator.words, Work::assumed());
    let work = project.work();
    let all = work.iter().chain(work.is_empty().then_some(&assumed));
    let goal = |aimed: Work| match (
        aimed.job.service(),
        aimed.job.profile().goal,
        aimed.runs_per_day,
    ) {
        (Some(level), ..) => match level.first_token.zip(level.per_token) {
            Some((first, next)) => say!(
                words,
                "assumed-latency",
                first = words.duration(first),
                speed = words.figure(next.0.recip())
            ),
            None => words.get("assumed-throughput").to_owned(),
        },
        (_, Goal::Runs(_), Some(items)) if aimed.job.profile().speed_label.is_some() => {
            say!(
                words,
                "assumed-items",
                amount = words.figure(items),
                items = aimed.job.profile().items
            )
        }
        (_, Goal::Runs(_), Some(runs)) => {
            say!(
                words,
                "assumed-runs",
                runs = narrator.amount(Amount::factor(runs))
            )
        }
        _ => {
            say!(
                words,
                "assumed-deadline",
                time = words.duration(aimed.deadline.unwrap_or_default())
            )
        }
    };
    let mut goals: Vec<String> = (all.filter(|workload| !workload.has_goal()))
        .map(|workload| goal(workload.with_usual_goal()))
        .collect();
    goals.dedup();
    goals.join(" ")
}
