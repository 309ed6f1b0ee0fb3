//! The PDF proposal.
//!
//! These pages show the short path. What is hidden from them is the long tail, of which all that an earlier release
//! showed keeps working, and what only joins Rackwright's own crates.

mod breaks;
mod contents;
mod cover;
mod dossier;
mod flow;
mod letterhead;
mod masthead;
mod outline;
mod passage;
#[doc(hidden)]
pub mod pdf;
mod pieces;
mod revisions;
mod sections;
mod stock_words;
mod tables;
mod warning;

pub use jiff::civil::Date;
#[doc(hidden)]
pub use letterhead::{LogoError, logo};
#[doc(hidden)]
pub use outline::{ADDITIONS, CHAPTERS, Inclusion};
#[doc(hidden)]
pub use passage::Passage;
pub use pdf::PdfError;
#[doc(hidden)]
pub use revisions::{changes, schedule, stored_date};
pub use warning::Warning;

use contents::Contents;
use dossier::Dossier;
use flow::Flow;
use passage::Script;
use pdf::Document;
use rackwright_engine::{Addition, Project, Report, Rule};
use rackwright_present::{Language, Measures, Narrator, Rect, Words};
use revisions::Stamp;
use std::borrow::Cow;

const SIDE_MARGIN: f32 = 54.0;
const TOP_MARGIN: f32 = 56.0;
const BOTTOM_MARGIN: f32 = 68.0;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Proposal {
    pub pdf: Vec<u8>,
    pub warnings: Vec<Warning>,
}

/// The same arguments give the same bytes. The project's own language, units and issue date come before
/// `words` and `today`.
pub fn proposal(
    project: &Project,
    report: &Report,
    words: Words,
    today: Date,
) -> Result<Proposal, PdfError> {
    let stamp = Stamp::of(project, report, today);
    let document = lay_out(project, report, words, &stamp);
    let (pdf, warnings) = rayon::join(
        || document.write(Some(own_words(project, words).language())),
        || Warning::of(project, report, Some(&document), &stamp, today),
    );
    Ok(Proposal {
        pdf: pdf?,
        warnings,
    })
}

fn own_words(project: &Project, usual: Words) -> Words {
    let settings = &project.proposal;
    let language = settings.language.as_deref().and_then(Language::from_tag);
    Words::new(language.unwrap_or(usual.language())).with_measures(match settings.us_units {
        Some(true) => Measures::UnitedStates,
        Some(false) => Measures::Metric,
        None => usual.measures(),
    })
}

/// In the proposal's language. The unpriced volume leaves out the findings and checks about money.
fn printable<'a>(
    words: Words,
    project: &Project,
    report: &'a Report,
) -> (Project, Cow<'a, Report>) {
    let (mut project, mut report) = (project.clone(), Cow::Borrowed(report));
    stock_words::translate(words, &mut project, &mut report);
    if outline::is_unpriced(&project) {
        let report = report.to_mut();
        report.budgets.price.checks.clear();
        (report.findings)
            .retain(|finding| !matches!(finding.rule, Rule::BudgetCap | Rule::PriceGaps));
    }
    (project, report)
}

/// The proposal's pages as drawings, for a preview.
#[doc(hidden)]
pub fn document(project: &Project, report: &Report, words: Words, today: Date) -> Document {
    lay_out(project, report, words, &Stamp::of(project, report, today))
}

fn lay_out(project: &Project, report: &Report, words: Words, stamp: &Stamp<'_>) -> Document {
    let (words, settings) = (own_words(project, words), &project.proposal);
    let (date, reference) = (stamp.date, stamp.reference(words, settings));
    let (project, report) = &printable(words, project, report);
    let (narrator, sheet) = (
        Narrator::new(words, project, report),
        pdf::sheet(settings.paper),
    );
    let frame = Rect::new(
        SIDE_MARGIN,
        TOP_MARGIN,
        sheet.width - 2.0 * SIDE_MARGIN,
        sheet.height - TOP_MARGIN - BOTTOM_MARGIN,
    );
    let volume = if outline::is_unpriced(project) {
        "-unpriced"
    } else {
        ""
    };
    let edition = format!("{}{volume}", words.language().tag());
    let mut flow = Flow::new(frame.width, frame.height);
    flow.script = Some(Script::new(edition, &settings.rewrites));
    let day = words.date(
        date.year().into(),
        date.month().unsigned_abs(),
        date.day().unsigned_abs(),
    );
    let reference = reference.as_deref();
    let (masthead, bottom) = masthead::masthead(narrator, &day, reference, sheet, frame);
    flow.is_compact = outline::is_short(project, report);
    flow.reserve(bottom + 8.0 - frame.y);
    sections::write(
        &mut flow,
        &Dossier::of(narrator, stamp.schedule.clone(), stored_date(date)),
    );
    let contents = (!flow.is_compact).then(|| Contents::reserve(&mut flow, words));
    let mut pages = flow.into_pages(frame);
    if let Some(first) = pages.first_mut() {
        let text = std::mem::replace(&mut first.drawing, masthead);
        first.drawing.append(text);
    }
    let has_cover = Inclusion::of_addition(Addition::Cover, project).is_printed();
    cover::add_footers(
        narrator,
        &day,
        frame,
        1 + usize::from(has_cover),
        &mut pages,
    );
    if has_cover {
        pages.insert(0, cover::cover(narrator, &day, reference, sheet, frame));
    }
    if let Some(contents) = contents {
        contents.draw(frame, &mut pages);
    }
    Document {
        title: cover::title(narrator),
        author: project.details.author.clone(),
        timestamp: date.duration_since(Date::constant(1970, 1, 1)).as_secs(),
        paper: settings.paper,
        palette: letterhead::palette(settings.letterhead.colour),
        pages,
    }
}
