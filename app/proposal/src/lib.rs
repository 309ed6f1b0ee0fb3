//! The PDF proposal.

mod cover;
mod flow;
mod overview;
pub mod pdf;
mod pieces;
mod sections;
mod tables;
mod warning;

pub use jiff::civil::Date;
pub use warning::Warning;

use flow::Flow;
use pdf::{Document, Paper, PdfError};
use rackwright_engine::{Project, Report};
use rackwright_present::{Narrator, Palette, Rect, Words};

const SIDE_MARGIN: f32 = 54.0;
const TOP_MARGIN: f32 = 56.0;
const BOTTOM_MARGIN: f32 = 68.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Proposal {
    pub pdf: Vec<u8>,
    pub warnings: Vec<Warning>,
}

/// The same arguments give the same bytes.
pub fn proposal(
    project: &Project,
    report: &Report,
    words: Words,
    date: Date,
) -> Result<Proposal, PdfError> {
    let document = document(project, report, words, date);
    let warnings = Warning::all(
        Narrator::new(words, project, report),
        document.missing_characters(),
        date,
    );
    Ok(Proposal {
        pdf: document.to_pdf()?,
        warnings,
    })
}

/// The proposal's pages as drawings, for a preview.
pub fn document(project: &Project, report: &Report, words: Words, date: Date) -> Document {
    let (narrator, paper) = (Narrator::new(words, project, report), Paper::default());
    let sheet = paper.rect();
    let frame = Rect::new(
        SIDE_MARGIN,
        TOP_MARGIN,
        sheet.width - 2.0 * SIDE_MARGIN,
        sheet.height - TOP_MARGIN - BOTTOM_MARGIN,
    );
    let mut flow = Flow::new(frame.width, frame.height);
    sections::write(&mut flow, narrator);
    let mut pages = flow.into_pages(frame);
    let day = words.date(
        date.year().into(),
        date.month().unsigned_abs(),
        date.day().unsigned_abs(),
    );
    cover::add_footers(narrator, &day, frame, &mut pages);
    pages.insert(0, cover::cover(narrator, &day, sheet, frame, &pages));
    Document {
        title: cover::title(narrator),
        author: project.details.author.clone(),
        timestamp: date.duration_since(Date::constant(1970, 1, 1)).as_secs(),
        paper,
        palette: Palette::Print,
        pages,
    }
}
