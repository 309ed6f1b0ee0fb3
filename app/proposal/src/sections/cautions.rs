//! What fails or is in doubt. It opens every proposal, and cannot be switched off or rewritten.

use super::performance::slow_end_misses;
use crate::cover::{clamped, set};
use crate::dossier::Dossier;
use crate::flow::{Block, Flow};
use crate::outline::is_unpriced;
use crate::pieces::bullet;
use rackwright_engine::{Payback, Requirement, Severity, Stance, Topic, Verdict, WorkloadReport};
use rackwright_present::brief::{PlainGoal, plain_name};
use rackwright_present::performance::Performance;
use rackwright_present::{Colour, Drawing, Narrator, Rect, Style, outage, point, say};

/// So many of one kind are named, and the rest counted.
const NAMED: usize = 3;

pub(super) fn write(flow: &mut Flow, dossier: &Dossier<'_>) {
    const INSET: f32 = 12.0;
    let (failures, caveats) = (failures(dossier), caveats(dossier));
    let (title, colour) = match (failures.is_empty(), caveats.is_empty()) {
        (true, true) => return,
        (true, false) => ("caution-title", Colour::WARNING),
        (false, _) => ("caution-title-failed", Colour::OVER),
    };
    let (mut texts, style, mut level) = (Drawing::new(), Style::new(8.5), 25.0);
    let title = dossier.narrator.words.get(title);
    texts.text(
        point(INSET, 15.0),
        title,
        Style::new(10.0).bold().colour(colour),
    );
    let all = (failures.iter().map(|text| (text, style.bold())))
        .chain(caveats.iter().map(|text| (text, style)));
    for (text, style) in all {
        let (lines, pitch) = (
            clamped(style, text, flow.width - 3.0 * INSET, 3),
            style.line_height(),
        );
        texts.append(bullet(colour).translated(INSET, level + pitch / 2.0));
        level = set(&mut texts, 2.0 * INSET, level, lines, style, pitch) + 2.0;
    }
    let (mut drawing, height) = (Drawing::new(), level + 7.0);
    drawing.fill(Rect::new(0.0, 0.0, flow.width, height), 6.0, colour.wash());
    drawing.append(texts);
    flow.space(8.0);
    flow.push(Block::new(drawing, height));
    flow.space(12.0);
}

/// "A, B, C and 4 more". `None` without any.
fn named(narrator: Narrator<'_>, names: impl Iterator<Item = String>) -> Option<String> {
    let mut names = Vec::from_iter(names);
    names.dedup();
    // "And 1 more" would take the room of its name.
    let kept = if names.len() > NAMED + 1 {
        NAMED
    } else {
        names.len()
    };
    let more = names.split_off(kept).len();
    names.extend((more > 0).then(|| say!(narrator.words, "name-more", count = more)));
    (!names.is_empty()).then(|| narrator.words.list(&names))
}

fn failures(dossier: &Dossier<'_>) -> Vec<String> {
    let (narrator, words) = (dossier.narrator, dossier.narrator.words);
    let mut failed = Vec::from_iter(
        dossier
            .asked
            .iter()
            .filter(|own| own.verdict == Verdict::Fail),
    );
    failed.sort_by_key(|own| !own.stated);
    let mut all = Vec::from_iter(failed.iter().take(NAMED).map(|own| {
        let goal = PlainGoal::of(narrator, own);
        say!(
            words,
            "caution-unmet",
            name = goal.title(),
            asked = goal.asked,
            found = goal.found
        )
    }));
    all.extend(
        (failed.len() > NAMED)
            .then(|| say!(words, "caution-more-unmet", count = failed.len() - NAMED)),
    );
    let errors = || narrator.report.open_findings(Severity::Error);
    let titles = named(
        narrator,
        errors().take(100).map(|error| {
            say!(
                words,
                "compare-quoted",
                name = narrator.finding_title(error)
            )
        }),
    );
    all.extend(titles.map(|list| {
        say!(
            words,
            "caution-errors",
            count = errors().count(),
            list = list
        )
    }));
    all
}

/// The failures of one device that stop work which must not stop.
fn stoppages<'a>(dossier: &'a Dossier<'_>) -> impl Iterator<Item = &'a outage::Summary> {
    let must_run = dossier.narrator.project.needs.production;
    (dossier.outages.iter()).filter(move |outage| must_run && outage.stops_work)
}

/// Whether a caveat hangs on a requirement that passes.
pub(super) fn is_doubtful(dossier: &Dossier<'_>, requirement: &Requirement) -> bool {
    let workload =
        (requirement.workload).and_then(|index| dossier.narrator.report.workloads.get(index));
    match requirement.topic {
        Topic::Production => stoppages(dossier).next().is_some(),
        Topic::FirstToken | Topic::TokenSpeed => false,
        _ => workload.is_some_and(slow_end_misses),
    }
}

fn caveats(dossier: &Dossier<'_>) -> Vec<String> {
    let narrator = dossier.narrator;
    let Narrator {
        words,
        project,
        report,
    } = narrator;
    let listed = |key: &str, list: Option<String>| list.map(|list| say!(words, key, list = list));
    let counted = |key: &str, count: usize| (count > 0).then(|| say!(words, key, count = count));
    let work = |is: &dyn Fn(&WorkloadReport) -> bool| {
        let running = report
            .workloads
            .iter()
            .filter(|own| own.headline().is_some() && is(own));
        named(narrator, running.map(|own| plain_name(words, &own.work)))
    };
    let unchecked = dossier
        .asked
        .iter()
        .filter(|own| own.verdict == Verdict::NotChecked);
    let stoppages = stoppages(dossier).map(|own| say!(words, "compare-quoted", name = &own.name));
    let accepted = report
        .findings
        .iter()
        .filter(|finding| finding.accepted.is_some());
    let unmet = dossier
        .answers
        .iter()
        .filter(|own| !matches!(own.stance, Some(Stance::Complies | Stance::Noted)));
    let is_priced = !is_unpriced(project);
    let has_expired = project
        .pricing
        .valid_until
        .is_some_and(|last| Some(last) < dossier.date);
    let all = [
        listed(
            "caution-unchecked",
            named(
                narrator,
                unchecked.map(|own| PlainGoal::of(narrator, own).title()),
            ),
        ),
        counted("caution-clauses", unmet.count()),
        listed("caution-stoppage", named(narrator, stoppages)),
        listed(
            "caution-slow-end",
            work(&|own| own.reaches_goal() && slow_end_misses(own)),
        ),
        listed(
            "caution-uncalibrated",
            work(&|own| !Performance::new(narrator, own).is_calibrated()),
        ),
        (is_priced && !report.bill.is_whole()).then(|| say!(words, "caution-incomplete")),
        (is_priced && has_expired).then(|| say!(words, "caution-expired")),
        // Nobody has checked the market's rate for this client, so only the consultant hears of that.
        (is_priced && matches!(report.ownership.verdict, Some(Payback::Rent { .. })))
            .then(|| say!(words, "caution-rent")),
        counted("caution-accepted", accepted.count()),
        counted(
            "caution-warnings",
            report.open_findings(Severity::Warning).count(),
        ),
    ];
    all.into_iter().flatten().collect()
}
