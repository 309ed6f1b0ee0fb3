//! Requirements for a reader who knows no trade terms.

use super::requirements::{own_row, value};
use crate::performance::work_name;
use crate::{Narrator, Words, say};
use rackwright_catalog::units::Seconds;
use rackwright_engine::{Amount, Dial, Fact, Requirement, TaskKind, Topic, UsageKind, Work};

/// A rule of thumb for English.
const WORDS_IN_TOKEN: f64 = 0.75;
/// As in document search.
const TOKENS_ON_PAGE: f64 = 800.0;

#[derive(Debug, Clone, PartialEq)]
pub struct PlainGoal {
    /// The work that it is about.
    pub work: Option<String>,
    /// `None` for the main goal of a workload, whose amounts say what they count.
    pub name: Option<String>,
    pub asked: String,
    pub found: String,
}

/// The user's own name for it, or else what it does and with which model.
pub fn plain_name(words: Words, work: &Work) -> String {
    // These have no trade terms in their usual names.
    let is_plain = work.usage.is_some() || work.kind() == TaskKind::Independent;
    if !work.name.trim().is_empty() || is_plain {
        return work_name(words, work);
    }
    let kind = say!(words, "plain-work", kind = work.kind().id());
    match work.model.as_ref().filter(|_| work.job.profile().has_model) {
        Some(model) => format!("{kind} ({})", model.name),
        None => kind,
    }
}

/// An amount with what it counts. `None` where the usual words are plain enough.
fn counted(
    narrator: Narrator<'_>,
    topic: Topic,
    work: &Work,
    amount: Amount,
    is_rough: bool,
) -> Option<String> {
    let words = narrator.words;
    let whole = |value: f64| match value {
        1e3.. if is_rough => format!("{value:.2e}").parse().unwrap_or(value),
        10.0.. => value.floor(),
        _ => value,
    };
    let (what, value) = match (topic, work.usage_kind()) {
        (Topic::Amount, Some(UsageKind::Finetuning)) => ("pages", amount.value / TOKENS_ON_PAGE),
        (Topic::Amount, Some(kind)) => (kind.id(), amount.value),
        (Topic::Users, _) => ("users", amount.value),
        (Topic::Requests, _) => ("requests", amount.value),
        (Topic::Throughput | Topic::TokenSpeed, _) => ("words", amount.value * WORDS_IN_TOKEN),
        (Topic::Deadline, _) => {
            return Some(say!(
                words,
                "plain-deadline",
                time = narrator.amount(amount)
            ));
        }
        (Topic::RunsPerDay, _) => {
            let (amount, items) = (narrator.amount(amount), work.job.profile().items);
            return Some(say!(
                words,
                "performance-items",
                amount = amount,
                items = items
            ));
        }
        _ => return None,
    };
    Some(say!(
        words,
        "plain-counted",
        what = if what == "users" && whole(value) == 1.0 {
            "user"
        } else {
            what
        },
        amount = words.figure(whole(value))
    ))
}

impl PlainGoal {
    pub fn of(narrator: Narrator<'_>, requirement: &Requirement) -> Self {
        let (words, topic, row) = (
            narrator.words,
            requirement.topic,
            own_row(narrator, requirement),
        );
        let work = (requirement.workload)
            .and_then(|index| Some(&narrator.report.workloads.get(index)?.work));
        // An estimate has three digits, as everywhere else, unless that would hide which side of its goal it is on.
        let is_rough = |found: &Amount| matches!(requirement.limit, Fact::Amount(asked) if (found.value / asked.value - 1.0).abs() > 0.01);
        let plain = |fact: Option<&Fact>| match fact? {
            Fact::Amount(_) if topic == Topic::Growth => Some(say!(
                words,
                "plain-times-today",
                times = value(narrator, topic, fact?)
            )),
            Fact::Amount(amount) => counted(narrator, topic, work?, *amount, is_rough(amount)),
            Fact::Choice(word) => words.find(&format!("plain-is-{word}")).map(str::to_owned),
            _ => None,
        };
        let level = work.and_then(|work| work.job.service());
        let name = match (topic, level) {
            (Topic::FirstToken, Some(level)) => Some(say!(
                words,
                "plain-first-token",
                statistic = level.first_token_statistic.id()
            )),
            (Topic::TokenSpeed, Some(level)) => Some(say!(
                words,
                "plain-token-speed",
                statistic = level.per_token_statistic.id()
            )),
            _ => work.is_none().then_some(row.name),
        };
        let mut asked = plain(Some(&requirement.limit)).unwrap_or(row.asked);
        if name.is_none() && level.is_some_and(|level| level.spare) {
            asked = say!(words, "plain-with-spare", asked = asked);
        }
        let speech =
            (work.and_then(|work| work.usage.as_ref())).filter(|own| own.kind == UsageKind::Speech);
        if let Some(time) = speech
            .map(|own| Seconds(own.get(Dial::ReadyWithin)))
            .filter(|time| *time < Seconds::DAY)
        {
            asked = say!(
                words,
                "plain-ready-within",
                asked = asked,
                time = words.duration(time)
            );
        }
        if matches!(topic, Topic::Users | Topic::Requests)
            && work.is_some_and(|work| !work.has_goal())
        {
            asked = say!(words, "plain-at-usual-pace", asked = asked);
        }
        Self {
            work: work.map(|work| plain_name(words, work)),
            asked: match requirement.stated {
                true => asked,
                false => say!(words, "requirement-asked-assumed", asked = asked),
            },
            found: plain(requirement.demand.as_ref()).unwrap_or(row.found),
            name,
        }
    }

    /// The work and the goal together.
    pub fn title(&self) -> String {
        Vec::from_iter(self.work.iter().chain(&self.name).map(String::as_str)).join(" – ")
    }
}
