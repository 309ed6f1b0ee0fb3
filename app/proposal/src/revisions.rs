//! Issued revisions: what the cover says of them, and what has changed since.

use crate::Date;
use rackwright_catalog::units::Watts;
use rackwright_engine::{IssuedFigures, Project, Report, Schedule, Work};
use rackwright_present::performance::work_name;
use rackwright_present::{Narrator, Words, say};

/// The proposal's date, and its number and revision where it has them.
pub(crate) fn stamp(narrator: Narrator<'_>, today: Date) -> (Date, Option<String>) {
    let (words, settings) = (narrator.words, &narrator.project.proposal);
    if let Some(issued) = narrator.project.standing_issue(narrator.report) {
        let (year, month, day) = issued.date.parts();
        let date = Date::new(year.cast_signed(), month.cast_signed(), day.cast_signed());
        let (number, revision) = (&issued.number, issued.revision);
        let key = match narrator.project.recalculated_issue(narrator.report) {
            Some(_) => "issuing-reference-recalculated",
            None => "issuing-reference",
        };
        let reference = say!(words, key, number = number, revision = revision);
        return (date.unwrap_or(today), Some(reference));
    }
    let (number, revision) = (settings.number.trim(), settings.next_revision());
    let draft = say!(
        words,
        "issuing-reference-draft",
        number = number,
        revision = revision
    );
    (today, (!number.is_empty()).then_some(draft))
}

/// An issued proposal keeps the dates that it had on its day.
pub fn schedule(project: &Project, report: &Report, today: Date) -> Schedule {
    let issued = project.standing_issue(report).map(|issued| issued.date);
    Schedule::of(
        project,
        report,
        issued
            .or(stored_date(today))
            .unwrap_or(rackwright_engine::Date::EARLIEST),
    )
}

/// A day as projects store it.
pub fn stored_date(date: Date) -> Option<rackwright_engine::Date> {
    let (month, day) = (date.month().unsigned_abs(), date.day().unsigned_abs());
    rackwright_engine::Date::new(date.year().unsigned_abs(), month, day)
}

pub(crate) fn speed(words: Words, workload: &Work, speed: f64) -> String {
    let profile = workload.job.profile();
    say!(
        words,
        profile.speed,
        amount = words.figure(speed),
        items = profile.items
    )
}

fn written(narrator: Narrator<'_>, figures: &IssuedFigures) -> Vec<(String, String)> {
    let words = narrator.words;
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "–".to_owned());
    let total = (figures.total).map(|total| words.money(total, &figures.currency));
    let power = figures.power.map(|power: Watts| words.power(power));
    let fixed = [
        ("issuing-change-gpus", words.count(figures.gpus)),
        ("issuing-change-servers", words.count(figures.servers)),
        ("issuing-change-racks", words.count(figures.racks)),
        ("row-maximum-power", or_dash(power)),
        ("proposal-price", or_dash(total)),
        ("issuing-change-errors", words.count(figures.errors)),
        ("issuing-change-engine", figures.engine.clone()),
    ];
    let work = narrator.project.work();
    let speeds = work.iter().map(|workload| {
        let rate = figures
            .speed_of(workload.id)
            .map(|rate| speed(words, workload, rate));
        (work_name(words, workload), or_dash(rate))
    });
    let fixed = fixed.map(|(key, value)| (words.get(key).to_owned(), value));
    fixed.into_iter().chain(speeds).collect()
}

/// A line for each thing that differs from the last issued revision. Empty if there is none, or nothing does.
pub fn changes(narrator: Narrator<'_>) -> Vec<String> {
    let (words, project) = (narrator.words, narrator.project);
    let Some(last) = project.proposal.issued.last() else {
        return Vec::new();
    };
    let is_edited = project.standing_issue(narrator.report).is_none();
    if !is_edited && project.recalculated_issue(narrator.report).is_none() {
        return Vec::new();
    }
    let now = IssuedFigures::of(project, narrator.report);
    let pairs = written(narrator, &last.figures).into_iter();
    let mut lines: Vec<String> = (pairs.zip(written(narrator, &now)))
        .filter(|(before, after)| before != after)
        .map(|((name, before), (_, after))| {
            say!(
                words,
                "issuing-change",
                name = name,
                before = before,
                after = after
            )
        })
        .collect();
    if lines.is_empty() {
        let key = if is_edited {
            "issuing-change-other"
        } else {
            "issuing-change-slight"
        };
        lines.push(say!(words, key));
    }
    lines
}
