//! Issued revisions: what the cover says of them, and what has changed since.

use crate::Date;
use rackwright_catalog::units::Watts;
use rackwright_engine::{Issued, IssuedFigures, Project, ProposalSettings, Report, Schedule, Work};
use rackwright_present::performance::work_name;
use rackwright_present::{Narrator, Words, say};

/// When a proposal is of, and which revision it is. Telling that reads the whole project, so it is done once.
pub(crate) struct Stamp<'a> {
    /// The last revision, unless the project has been edited since.
    issued: Option<&'a Issued>,
    /// That revision's number, if this engine gives other figures for it.
    pub recalculated: Option<u32>,
    /// An issued proposal keeps its day, and the dates that follow from it.
    pub date: Date,
    pub schedule: Schedule,
}

impl<'a> Stamp<'a> {
    pub fn of(project: &'a Project, report: &Report, today: Date) -> Self {
        let issued = project.standing_issue(report);
        let date = issued.and_then(|issued| {
            let (year, month, day) = issued.date.parts();
            Date::new(year.cast_signed(), month.cast_signed(), day.cast_signed()).ok()
        });
        let date = date.unwrap_or(today);
        let start = stored_date(date).unwrap_or(rackwright_engine::Date::EARLIEST);
        Self {
            issued,
            recalculated: (issued.filter(|own| own.is_recalculated(project, report)))
                .map(|own| own.revision),
            date,
            schedule: Schedule::of(project, report, start),
        }
    }

    /// The proposal's number and revision, where it has them.
    pub fn reference(&self, words: Words, settings: &ProposalSettings) -> Option<String> {
        let (key, number, revision) = match (self.issued, self.recalculated) {
            (Some(own), None) => ("issuing-reference", own.number.as_str(), own.revision),
            (Some(own), Some(_)) => (
                "issuing-reference-recalculated",
                own.number.as_str(),
                own.revision,
            ),
            (None, _) if settings.number.trim().is_empty() => return None,
            (None, _) => (
                "issuing-reference-draft",
                settings.number.trim(),
                settings.next_revision(),
            ),
        };
        Some(say!(words, key, number = number, revision = revision))
    }
}

/// The dates that a proposal made today would give.
pub fn schedule(project: &Project, report: &Report, today: Date) -> Schedule {
    Stamp::of(project, report, today).schedule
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
    if !is_edited && !last.is_recalculated(project, narrator.report) {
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
