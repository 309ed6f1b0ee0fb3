//! One sheet, cut into sections wherever a new header begins.

use super::headings::Heading;
use super::meaning::{self, Meaning};
use super::notes::Notes;
use super::survey::Survey;
use crate::import::grid::{Grid, Record, TITLE_ROWS};
use crate::import::prices::figures::amount::is_numeric;
use std::ops::Range;

/// Columns further to the right cannot be chosen.
const COLUMNS: usize = 256;

#[derive(Debug, Clone)]
pub(in crate::import::prices) struct Page {
    pub grid: Grid,
    /// Never empty. The user's choice of columns is about the first.
    pub sections: Vec<Section>,
}

/// The rows under one header.
#[derive(Debug, Clone)]
pub(in crate::import::prices) struct Section {
    /// Which record the header is.
    pub header: Option<usize>,
    pub headings: Vec<Heading>,
    /// Records, without repeats of the header.
    pub rows: Vec<usize>,
    /// What holds from each of these records on, in order. The first is for the whole section.
    notes: Vec<(usize, Notes)>,
    pub survey: Survey,
}

fn headings(record: &Record) -> Vec<Heading> {
    let titles = record.texts().take(COLUMNS).enumerate();
    titles
        .map(|(column, title)| Heading::new(column, title))
        .collect()
}

fn has_figures(record: &Record) -> bool {
    record.texts().take(COLUMNS).any(is_numeric)
}

/// Two if it names a part and an amount, one if only either.
pub(in crate::import::prices) fn likeness(headings: &[Heading]) -> usize {
    let names = |heading: &Heading| matches!(heading.meaning, Meaning::Names(_));
    usize::from(headings.iter().any(names)) + usize::from(headings.iter().any(Heading::is_amount))
}

/// The likeliest header, and its [`likeness`]. A title may look like one, but is narrower or further from the figures.
pub(in crate::import::prices) fn header(records: &[Record]) -> Option<(usize, usize)> {
    let start = records.iter().take(TITLE_ROWS).enumerate();
    let mut best: Option<(usize, usize, usize)> = None;
    for (at, record) in start.filter(|(_, record)| record.cells.len() > 1) {
        let (likeness, width) = (likeness(&headings(record)), record.cells.len());
        if has_figures(record) {
            match best {
                Some((2, ..)) => break,
                _ if likeness < 2 || is_entry(record) => continue,
                _ => {}
            }
        }
        let is_better = |(old, old_width, _): (usize, usize, usize)| {
            likeness == 2 || (likeness, width) > (old, old_width)
        };
        if best.is_none_or(is_better) {
            best = Some((likeness, width, at));
        }
    }
    best.map(|(likeness, _, at)| (at, likeness))
}

/// A header may have a year in it, but no amount with decimals.
fn is_entry(record: &Record) -> bool {
    (record.texts()).any(|text| is_numeric(text) && text.contains(['.', ',']))
}

/// Whether a row only qualifies the headings next to it, as "EUR" or "Purchase" does over or under "Price".
fn qualifies(record: &Record, header: &[Heading]) -> bool {
    let is_qualifier = |(column, text): (usize, &str)| {
        let names =
            (header.get(column)).is_some_and(|own| matches!(own.meaning, Meaning::Names(_)));
        text.is_empty() || (!names && meaning::is_of_money(&Heading::new(column, text).words))
    };
    !has_figures(record) && record.texts().take(COLUMNS).enumerate().all(is_qualifier)
}

/// The headings of two rows as one. A merged cell in the upper row stands over the empty ones to its right.
fn joined(upper: &Record, lower: &Record) -> Vec<Heading> {
    let (width, mut over) = (upper.cells.len().max(lower.cells.len()).min(COLUMNS), "");
    let heading = |column| {
        let (above, below) = (upper.text(column), lower.text(column));
        let is_spanned = above.is_empty()
            && !below.is_empty()
            && meaning::is_of_money(&Heading::new(column, below).words);
        over = if is_spanned { over } else { above };
        Heading::new(column, format!("{over} {below}").trim())
    };
    (0..width).map(heading).collect()
}

/// The headings at a record, and where the rows under them begin.
fn full_header(records: &[Record], at: usize) -> (Vec<Heading>, usize) {
    let (own, plain) = (&records[at], headings(&records[at]));
    let is_next_to =
        |other: &&Record| other.line.abs_diff(own.line) == 1 && qualifies(other, &plain);
    let above = at.checked_sub(1).and_then(|above| records.get(above));
    match (
        above.filter(is_next_to),
        records.get(at + 1).filter(is_next_to),
    ) {
        (_, Some(below)) => (joined(own, below), at + 2),
        (Some(above), None) if above.text(0).is_empty() => (joined(above, own), at + 1),
        _ => (plain, at + 1),
    }
}

/// The headings of a row further down, if it is a header. Its first cell may be the section's name.
fn later_header(record: &Record, before: &[Heading]) -> Option<Vec<Heading>> {
    if record.cells.len() < 2 || has_figures(record) {
        return None;
    }
    let mut own = headings(record);
    let is_money = |heading: &Heading| heading.is_amount() && meaning::is_of_money(&heading.words);
    let has_model = |heading: &Heading| {
        !heading.is_amount()
            && heading
                .title
                .contains(|letter: char| letter.is_ascii_digit())
    };
    let is_terse = own.iter().all(|heading| heading.words.len() <= 5);
    if !(own.iter().any(is_money) || (likeness(&own) == 2 && is_terse)) || own.iter().any(has_model)
    {
        return None;
    }
    if likeness(&own) < 2 {
        for (own, before) in own
            .iter_mut()
            .zip(before)
            .filter(|(own, _)| !own.is_amount())
        {
            if matches!(before.meaning, Meaning::Names(_)) {
                own.clone_from(before);
            }
        }
    }
    Some(own)
}

impl Page {
    pub fn new(grid: Grid) -> Self {
        let records = &grid.records;
        let figures = |record: &Record| record.cells.len() > 1 && has_figures(record);
        let first_figures = records.iter().position(figures).unwrap_or(usize::MAX);
        let last_figures = records.iter().rposition(figures).unwrap_or(usize::MAX);
        // A row of unknown words is a header only above the figures.
        let first = header(records)
            .filter(|(at, likeness)| *likeness > 0 || *at < first_figures)
            .map(|(at, _)| at);
        let (mut titles, mut start) = first.map_or((Vec::new(), 0), |at| full_header(records, at));
        let footer = records
            .get(last_figures.saturating_add(1)..)
            .unwrap_or_default();
        let mut notes = Notes::of_titles(&records[..first.unwrap_or(0)])
            .or(&Notes::of_remarks(footer.iter().take(TITLE_ROWS)))
            .or(&Notes::of_sheet_name(&grid.name));
        let (mut header, mut sections) = (first, Vec::new());
        loop {
            let own = header.map(|at| &records[at].cells);
            let next = (start..records.len().min(last_figures))
                .filter(|at| own.is_some_and(|own| *own != records[*at].cells))
                .find_map(|at| Some((at, later_header(&records[at], &titles)?)));
            let end = next.as_ref().map_or(records.len(), |(at, _)| *at);
            let section = Section::new(&grid, header, titles, start..end, notes, last_figures);
            notes = section.notes_at(end).clone();
            sections.push(section);
            let Some((at, headings)) = next else {
                return Self { grid, sections };
            };
            (header, titles, start) = (Some(at), headings, at + 1);
        }
    }

    pub fn first(&self) -> &Section {
        &self.sections[0]
    }

    pub fn records<'a>(&'a self, section: &'a Section) -> impl Iterator<Item = &'a Record> + Clone {
        section.rows.iter().map(|at| &self.grid.records[*at])
    }

    /// Whether the headings are Spanish, in whose countries `$` is more often the peso.
    pub fn is_spanish(&self) -> bool {
        let mut words = self
            .first()
            .headings
            .iter()
            .flat_map(|heading| &heading.words);
        words.any(|word| ["precio", "precios", "importe", "costo", "producto"].contains(&&**word))
    }
}

impl Section {
    fn new(
        grid: &Grid,
        header: Option<usize>,
        mut headings: Vec<Heading>,
        span: Range<usize>,
        notes: Notes,
        last_figures: usize,
    ) -> Self {
        let own = header.map(|at| &grid.records[at].cells);
        let rows = Vec::from_iter(span.filter(|at| own != Some(&grid.records[*at].cells)));
        let records = || rows.iter().map(|at| (*at, &grid.records[*at]));
        // In a text file, a cell beyond the header is more probably a slip than a column.
        let room = match (header, grid.separator) {
            (Some(at), Some(_)) => grid.records[at].written,
            _ => COLUMNS,
        };
        let widest = records()
            .take(TITLE_ROWS)
            .map(|(_, record)| record.cells.len());
        let untitled = headings.len()..widest.max().unwrap_or(0).min(room).min(COLUMNS);
        if grid.separator.is_none() || header.is_none() || untitled.len() > 1 {
            headings.extend(untitled.map(|column| Heading::new(column, "")));
        }
        let mut notes = vec![(0, notes)];
        let is_remark =
            |record: &Record| record.texts().filter(|text| !text.is_empty()).count() == 1;
        for (at, record) in records().filter(|(at, record)| *at < last_figures && is_remark(record))
        {
            let said = Notes::of_remarks([record]);
            if let Some((_, before)) = notes.last().filter(|_| said != Notes::default()) {
                notes.push((at, said.or(before)));
            }
        }
        Self {
            survey: Survey::new(
                &headings,
                &Vec::from_iter(records().map(|(_, record)| record)),
            ),
            header,
            headings,
            rows,
            notes,
        }
    }

    pub fn notes_at(&self, record: usize) -> &Notes {
        &self.notes[self.notes.partition_point(|(from, _)| *from <= record) - 1].1
    }

    pub fn name(&self, column: usize) -> String {
        self.headings
            .get(column)
            .map(Heading::name)
            .unwrap_or_default()
    }

    /// The columns that the survey gives this meaning.
    pub fn columns(&self, meaning: Meaning) -> impl Iterator<Item = usize> {
        let meanings = self.survey.meanings.iter().enumerate();
        meanings.filter_map(move |(column, own)| (*own == meaning).then_some(column))
    }
}
