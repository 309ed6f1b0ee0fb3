//! Why each suggestion is what it is, from its own figures and those of the others.

use super::assemble::{Candidate, Start, unmeasured};
use super::choose::MARGIN;
use super::{Pick, Suggestion};
use crate::explain::{Fact, Message, Severity};
use crate::planning::requirements::technology_word;
use crate::project::{Amount, Project, Unit, Work};
use crate::workloads::WorkloadReport;
use rackwright_catalog::Network;
use rackwright_catalog::units::Ratio;
use rust_decimal::prelude::ToPrimitive;
use std::rc::Rc;

/// What the search found besides the suggestions.
pub(super) struct Background {
    /// The cheapest design on a measured GPU, where the recommendation is on another.
    pub measured: Option<Rc<Candidate>>,
    /// Whether the recommendation was taken over a cheaper design with the same margin.
    pub is_preferred: bool,
    /// The headroom of what the client owns.
    pub as_it_is: Option<f64>,
}

pub(super) fn give(
    project: &Project,
    suggestions: &mut [(Suggestion, Start)],
    background: &Background,
) {
    let cheapest = suggestions
        .first()
        .map(|(first, _)| (first.report.bill.figure.value(), first.headroom));
    let Some(cheapest) = cheapest else { return };
    for (place, (suggestion, start)) in suggestions.iter_mut().enumerate() {
        let reasons = [
            Some(purpose(
                project,
                suggestion,
                *start,
                place == 0,
                background.is_preferred,
            )),
            owned(*start, background.as_it_is),
            mixed(suggestion),
            calibration(suggestion, (place == project.current).then_some(background)),
            (place > 0).then(|| against(suggestion, cheapest)).flatten(),
            growth(project, suggestion),
            network(project, suggestion).filter(|_| {
                !background.is_preferred
                    || place != project.current
                    || suggestion.report.servers > 1
            }),
            doubt(suggestion),
            warnings(suggestion),
        ];
        suggestion.reasons = reasons.into_iter().flatten().collect();
    }
}

fn purpose(
    project: &Project,
    suggestion: &Suggestion,
    start: Start,
    cheapest: bool,
    is_preferred: bool,
) -> Message {
    let headroom = suggestion.headroom;
    let open_ended = project.asks_for_most() && !project.work().iter().any(Work::has_goal);
    let key = match suggestion.pick {
        Pick::Most if open_ended => "most",
        Pick::Most if headroom < 1.0 => "nearest",
        Pick::Most => "most-of-goal",
        Pick::Recommended if is_preferred && start != Start::Anew => "margin",
        Pick::Alternative if start != Start::Anew => "margin",
        Pick::Recommended
            if is_preferred
                && unmeasured(&suggestion.report).is_none()
                && suggestion.report.servers > 1 =>
        {
            "measured"
        }
        Pick::Recommended if is_preferred => "single",
        Pick::Recommended if cheapest && headroom >= MARGIN => "cheapest-and-safe",
        Pick::Recommended if headroom >= MARGIN => "safe",
        Pick::Recommended => "thin",
        Pick::Cheapest => "cheapest",
        Pick::RoomToGrow => "roomy",
        Pick::Alternative => "alternative",
        Pick::BeyondLimit => "beyond-limit",
    };
    Message::new(key)
        .with("times", Amount::factor((headroom * 10.0).floor() / 10.0))
        .with("share", Ratio(headroom))
        .with("spare", Ratio((headroom - 1.0).max(0.0)))
}

fn owned(start: Start, as_it_is: Option<f64>) -> Option<Message> {
    let key = match start {
        Start::AsItIs => return Some(Message::new("as-it-is")),
        Start::Upgraded => "upgraded",
        Start::Extended => "extended",
        Start::Anew => as_it_is.map(|_| "instead-of-owned")?,
    };
    let share = Ratio((as_it_is.unwrap_or(0.0) * 100.0).floor() / 100.0);
    Some(Message::new(key).with("share", share))
}

fn mixed(suggestion: &Suggestion) -> Option<Message> {
    let pools = suggestion.report.sharing.pools.iter();
    (pools.filter(|pool| pool.on_gpus).count() > 1).then(|| Message::new("mixed"))
}

/// The recommendation also says why such a GPU was taken.
fn calibration(suggestion: &Suggestion, recommended: Option<&Background>) -> Option<Message> {
    let gpu = Fact::Part(unmeasured(&suggestion.report)?.clone());
    let message = match recommended.map(|background| &background.measured) {
        None => Message::new("unmeasured"),
        Some(None) => Message::new("unmeasured-only"),
        Some(Some(other)) => {
            let price = other.footprint.price;
            let key = match price > suggestion.report.bill.total {
                true => "unmeasured-cheaper",
                false => "unmeasured-dearer",
            };
            (Message::new(key).with("other", Fact::Part(other.processor.clone())))
                .with("price", Amount::new(price.to_f64()?, Unit::Money))
        }
    };
    Some(message.with("part", gpu))
}

/// What the extra money buys.
fn against(suggestion: &Suggestion, (price, headroom): (f64, f64)) -> Option<Message> {
    let (extra, gain) = (
        suggestion.report.bill.figure.value() - price,
        suggestion.headroom / headroom - 1.0,
    );
    (extra > 0.0 && gain >= 0.01).then(|| {
        (Message::new("buys").with("extra", Amount::new(extra, Unit::Money)))
            .with("gain", Ratio((gain * 100.0).round() / 100.0))
    })
}

fn growth(project: &Project, suggestion: &Suggestion) -> Option<Message> {
    let groups = &project.options.get(suggestion.report.option)?.groups;
    let month = project.later_phases.last()?.month;
    let added = (groups.iter())
        .map(|group| group.count_in(usize::MAX) - group.count)
        .fold(0, u32::saturating_add);
    (added > 0).then(|| {
        Message::new("grows")
            .with(
                "count",
                suggestion.report.servers.saturating_add(added.into()),
            )
            .with("month", month)
    })
}

fn network(project: &Project, suggestion: &Suggestion) -> Option<Message> {
    let report = &suggestion.report;
    let Some(network) = report.network(Network::Compute) else {
        let coupled = project
            .work()
            .iter()
            .any(|workload| workload.wants_network());
        let key = if coupled || report.servers == 1 {
            "one-server"
        } else {
            "apart"
        };
        return (report.servers == 1 || !coupled).then(|| Message::new(key));
    };
    let preferred = Fact::Choice(if project.brief.technology.is_some() {
        "yes"
    } else {
        "no"
    });
    let technology = Fact::Choice(technology_word(network.technology));
    Some(
        Message::new("network")
            .with("technology", technology)
            .with("preferred", preferred),
    )
}

/// Said only where the slow end of a prediction's range would miss the goal that its middle meets.
fn doubt(suggestion: &Suggestion) -> Option<Message> {
    let slowest = (suggestion.report.workloads.iter()).filter_map(WorkloadReport::slowest_headroom);
    let low = slowest
        .reduce(f64::min)
        .filter(|low| *low < 1.0 && suggestion.headroom >= 1.0)?;
    Some(Message::new("doubt").with("share", Ratio((low * 100.0).floor() / 100.0)))
}

fn warnings(suggestion: &Suggestion) -> Option<Message> {
    let count = suggestion.report.open_findings(Severity::Warning).count();
    (count > 0).then(|| Message::new("warnings").with("count", count))
}
