//! Sets headings, paragraphs and pictures one under the other, and breaks them into pages.

use crate::breaks;
use crate::passage::{Passage, Script};
use crate::pdf::Page;
use rackwright_present::{Colour, Drawing, Rect, Stroke, Style, point};
use std::rc::Rc;
use std::sync::Arc;

pub(crate) const BODY: Style = Style::new(9.5);
pub(crate) const SMALL: Style = Style::new(8.0).muted();
pub(crate) const HAIRLINE: Stroke = Stroke::new(0.5, Colour::BORDER);
pub(crate) const LEAD: Style = Style::new(11.0);
const TITLE: Style = Style::new(21.0).bold();
const HEADING: Style = Style::new(11.5).bold();
const GUTTER: f32 = 26.0;

/// How firmly a block holds on to the next at a page's end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bond {
    #[default]
    Free,
    /// Rows of one table, or lines of one paragraph.
    Rows,
    /// Parted only to avoid a mostly empty page.
    Group,
    /// Parted only if no page holds both.
    Fast,
}

/// A strip of the page that is never split. Its drawing starts at the origin.
#[derive(Debug, Clone, Default)]
pub(crate) struct Block {
    pub drawing: Drawing,
    pub height: f32,
    /// Dropped at the top of a page.
    pub(crate) space_above: f32,
    pub(crate) bond: Bond,
    /// Set above it when it opens a page: its table's header.
    pub(crate) continued: Option<Rc<Block>>,
    /// It would rather open a page than start with less than this left. With a whole page, it always does.
    pub room: f32,
    pub(crate) bookmark: Option<String>,
    /// The paragraph that it is a line of.
    pub passage: Option<Arc<Passage>>,
}

impl Block {
    pub fn new(drawing: Drawing, height: f32) -> Self {
        Self {
            drawing,
            height,
            ..Self::default()
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Flow {
    /// The size of the text on a page.
    pub width: f32,
    pub height: f32,
    /// Without one, no paragraph can be rewritten.
    pub script: Option<Script>,
    /// Whether sections have small titles, and pages are filled.
    pub is_compact: bool,
    /// The number or letter of each section.
    pub labels: Vec<String>,
    blocks: Vec<Block>,
    /// The sections before the annexes, once those have begun.
    before_annexes: Option<usize>,
    space: f32,
}

impl Flow {
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            script: None,
            blocks: Vec::new(),
            is_compact: false,
            labels: Vec::new(),
            before_annexes: None,
            space: 0.0,
        }
    }

    /// At least this much before whatever comes next. A heading keeps to its own spacing.
    pub fn space(&mut self, space: f32) {
        if (self.blocks.last()).is_none_or(|block| block.bond != Bond::Fast) {
            self.space = self.space.max(space);
        }
    }

    pub fn push(&mut self, block: Block) {
        self.blocks.push(Block {
            space_above: std::mem::take(&mut self.space),
            ..block
        });
    }

    /// Keeps what was last set on the same page as what follows.
    pub fn hold(&mut self) {
        if let Some(last) = self.blocks.last_mut() {
            last.bond = Bond::Fast;
        }
    }

    /// As [`Self::hold`], if that was a paragraph.
    pub(crate) fn hold_introduction(&mut self) {
        if self
            .blocks
            .last()
            .is_some_and(|last| last.passage.is_some())
        {
            self.hold();
        }
    }

    /// Sets something that is best kept on one page.
    pub fn together(&mut self, set: impl FnOnce(&mut Self)) {
        let start = self.blocks.len();
        set(self);
        self.blocks
            .iter_mut()
            .skip(start)
            .rev()
            .skip(1)
            .for_each(|block| block.bond = block.bond.max(Bond::Group));
    }

    /// Sets something only if it ends on the page that the current section opened, and says whether it did.
    pub(crate) fn if_room(&mut self, set: impl FnOnce(&mut Self)) -> bool {
        let (before, space) = (self.blocks.len(), self.space);
        set(self);
        let fits = self.room_left() >= 0.0;
        if !fits {
            self.blocks.truncate(before);
            self.space = space;
        }
        fits
    }

    /// What is left of a page that the current section opened.
    pub(crate) fn room_left(&self) -> f32 {
        let start = (self.blocks.iter()).rposition(|block| block.bookmark.is_some());
        let heights = (self.blocks.iter().skip(start.unwrap_or(0)).enumerate())
            .map(|(index, block)| block.height + if index > 0 { block.space_above } else { 0.0 });
        self.height - heights.sum::<f32>()
    }

    /// Leaves the top of the first page free.
    pub fn reserve(&mut self, height: f32) {
        self.push(Block::new(Drawing::new(), height));
    }

    /// A section that the masthead above it introduces, and that therefore has only a bookmark.
    pub(crate) fn untitled_section(&mut self, title: &str) {
        if let Some(first) = self.blocks.first_mut() {
            first.bookmark = Some(title.to_owned());
        }
    }

    /// Leaves room at the top of the page on which the first numbered section starts.
    pub(crate) fn reserve_after_summary(&mut self, title: &str, height: f32) {
        let opens = |block: &Block| block.bookmark.is_some() && block.bond == Bond::Fast;
        if let Some(place) = self.blocks.iter().position(opens) {
            self.blocks[place].room = self.height * 0.3;
            let block = Block {
                room: self.height,
                bookmark: Some(title.to_owned()),
                ..Block::new(Drawing::new(), height)
            };
            self.blocks.insert(place, block);
        }
    }

    /// The sections that follow have letters.
    pub(crate) fn begin_annexes(&mut self) {
        self.before_annexes = Some(self.labels.len());
    }

    /// A numbered title, which wants `share` of a page to be free. With 1 it always opens a page, and so does the
    /// first, which leaves page one to the summary.
    pub fn section(&mut self, title: &str, share: f32) {
        let count = self.labels.len();
        let (label, share) = match self.before_annexes.map(|before| count - before) {
            None => (format!("{:02}", count + 1), share),
            Some(0) if !self.is_compact => ("A".to_owned(), 1.0),
            Some(annex) => (char::from(b'A' + annex as u8).to_string(), share),
        };
        let share = if count == 0 { 1.0 } else { share };
        let scale = if self.is_compact { 0.7 } else { 1.0 };
        let (style, middle) = (
            Style {
                size: TITLE.size * scale,
                ..TITLE
            },
            24.0 * scale,
        );
        let mut drawing = Drawing::new();
        drawing.line(
            point(0.0, 0.4),
            point(self.width, 0.4),
            Stroke::new(0.8, Colour::TEXT),
        );
        drawing.text(
            point(0.0, middle),
            &label,
            Style::new(style.size).colour(Colour::ACCENT),
        );
        let corner = point(38.0 * scale, middle - style.line_height() / 2.0);
        let height = drawing.paragraph(corner, self.width - corner.x, title, style);
        self.labels.push(label);
        self.space = 34.0 * scale * scale;
        let (room, bookmark) = (self.height * share, Some(title.to_owned()));
        self.push(Block {
            bond: Bond::Fast,
            room,
            bookmark,
            ..Block::new(drawing, height + 12.0 * scale * scale)
        });
        self.space = 8.0 * scale * scale;
    }

    pub fn heading(&mut self, text: &str) {
        self.space(if self.is_compact { 13.0 } else { 20.0 });
        let first = self.blocks.len();
        self.lines(0.0, text, HEADING);
        (self.blocks.iter_mut().skip(first)).for_each(|block| block.bond = Bond::Fast);
        self.space = 5.0;
    }

    /// The opening words of a section.
    pub fn lead(&mut self, text: &str) {
        self.passage("lead", text, if self.is_compact { BODY } else { LEAD });
    }

    /// `name` tells it from the others of its topic.
    pub fn paragraph(&mut self, name: &str, text: &str) {
        self.passage(name, text, BODY);
    }

    /// It stays with what it is about.
    pub fn note(&mut self, text: &str) {
        self.space(7.0);
        self.hold();
        self.lines(0.0, text, SMALL);
    }

    /// Begins the names of the paragraphs that follow.
    pub fn topic(&mut self, topic: &str) {
        self.script
            .iter_mut()
            .for_each(|script| script.turn_to(topic));
    }

    pub(crate) fn is_rewritten(&self, name: &str) -> bool {
        (self.script.as_ref()).is_some_and(|script| script.passage(name, "").rewrite.is_some())
    }

    pub(crate) fn passage(&mut self, name: &str, text: &str, style: Style) {
        self.rewritable(name, text, |flow, text| flow.fixed(text, style));
    }

    /// Gives `set` the consultant's words, or else the generated ones.
    pub(crate) fn rewritable(&mut self, name: &str, text: &str, set: impl FnOnce(&mut Self, &str)) {
        let passage = (self.script.as_ref()).map(|script| Arc::new(script.passage(name, text)));
        let first = self.blocks.len();
        set(self, passage.as_deref().map_or(text, Passage::text));
        for block in self.blocks.iter_mut().skip(first) {
            block.passage.clone_from(&passage);
        }
    }

    /// Paragraphs that cannot be rewritten.
    pub fn fixed(&mut self, text: &str, style: Style) {
        for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
            self.space(style.size * 0.8);
            self.lines(0.0, paragraph, style);
        }
    }

    /// Wrapped text that never leaves a single line on either side of a break.
    pub fn lines(&mut self, indent: f32, text: &str, style: Style) {
        let (lines, height) = (
            style.wrap(text, self.width - indent),
            style.line_height() + 0.8,
        );
        let count = lines.len();
        for (index, line) in lines.into_iter().enumerate() {
            let mut drawing = Drawing::new();
            drawing.text(point(indent, height / 2.0), line, style);
            let bond = match count - index {
                1 => Bond::Free,
                left if left == 2 || index == 0 => Bond::Fast,
                _ => Bond::Rows,
            };
            self.push(Block {
                bond,
                ..Block::new(drawing, height)
            });
        }
    }

    /// Indented text with something in the margin of its first line, whose middle is at its origin.
    pub fn marked(&mut self, mark: Drawing, indent: f32, text: &str, style: Style) {
        let first = self.blocks.len();
        self.lines(indent, text, style);
        if let Some(block) = self.blocks.get_mut(first) {
            block
                .drawing
                .append(mark.translated(0.0, block.height / 2.0));
        }
    }

    /// A drawing against the left margin, shrunk if it is wider than the text or taller than `tallest`.
    pub fn picture(&mut self, drawing: Drawing, tallest: f32) {
        let Some(bounds) = drawing.bounds() else {
            return;
        };
        let scale = (self.width / bounds.width)
            .min(tallest.min(self.height) / bounds.height)
            .min(1.0);
        self.space(12.0);
        self.push(Block::new(
            drawing.translated(-bounds.x, -bounds.y).scaled(scale),
            bounds.height * scale,
        ));
    }

    /// Two things side by side, the first in `share` of the width. If that is too tall, one follows the other.
    pub fn beside(&mut self, share: f32, left: impl Fn(&mut Self), right: impl Fn(&mut Self)) {
        let split = (self.width - GUTTER) * share;
        let mut columns =
            [split, self.width - GUTTER - split].map(|width| Self::new(width, self.height));
        left(&mut columns[0]);
        right(&mut columns[1]);
        let [(mut drawing, one), (second, other)] = columns.map(Self::into_drawing);
        if one.max(other) > self.height * 0.7 || one.min(other) == 0.0 {
            left(self);
            return right(self);
        }
        drawing.append(second.translated(split + GUTTER, 0.0));
        self.space(16.0);
        self.push(Block::new(drawing, one.max(other)));
    }

    fn into_drawing(self) -> (Drawing, f32) {
        let (mut drawing, mut used) = (Drawing::new(), 0.0);
        for block in self.blocks {
            used += if used > 0.0 { block.space_above } else { 0.0 };
            drawing.append(block.drawing.translated(0.0, used));
            used += block.height;
        }
        (drawing, used)
    }

    /// Pages whose text starts at the top left corner of `frame`. There is always one.
    pub(crate) fn into_pages(self, frame: Rect) -> Vec<Page> {
        let leaves = breaks::pages(&self.blocks, self.height, self.is_compact);
        let (mut blocks, mut pages) = (self.blocks.into_iter(), Vec::new());
        for leaf in leaves {
            let (mut page, mut level) = (Page::default(), frame.y);
            for (index, block) in blocks.by_ref().take(leaf.blocks.len()).enumerate() {
                if index > 0 {
                    level += block.space_above * leaf.spacing;
                } else if let Some(header) = &block.continued {
                    (page.drawing).append(header.drawing.clone().translated(frame.x, level));
                    level += header.height;
                }
                page.drawing
                    .append(block.drawing.translated(frame.x, level));
                page.bookmarks.extend(block.bookmark);
                if let Some(passage) = block.passage {
                    let line = Rect::new(frame.x, level, frame.width, block.height);
                    match page.passages.last_mut() {
                        Some((area, last)) if last.key == passage.key => *area = area.union(line),
                        _ => page.passages.push((line, passage)),
                    }
                }
                level += block.height;
            }
            pages.push(page);
        }
        pages.resize_with(pages.len().max(1), Page::default);
        pages
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rackwright_present::{Column, Table};

    const FRAME: Rect = Rect::new(0.0, 0.0, 300.0, 400.0);

    fn after_filler(filler: u16, set: impl FnOnce(&mut Flow)) -> Vec<Page> {
        let mut flow = Flow::new(FRAME.width, FRAME.height);
        flow.push(Block::new(Drawing::new(), filler.into()));
        set(&mut flow);
        flow.into_pages(FRAME)
    }

    #[test]
    fn a_heading_is_never_the_last_thing_on_a_page() {
        for filler in 300..400 {
            let pages = after_filler(filler, |flow| {
                flow.heading("Heading");
                flow.paragraph("words", &"word ".repeat(200));
            });
            assert!(
                pages
                    .iter()
                    .all(|page| page.drawing.texts().last() != Some("Heading"))
            );
        }
    }

    #[test]
    fn a_long_table_repeats_its_header_and_loses_no_word() {
        let mut table = Table::new([Column::left("Name"), Column::right("Count")]);
        for row in 0..60 {
            table.row([
                "word ".repeat(if row == 30 { 900 } else { 1 }),
                row.to_string(),
            ]);
        }
        for filler in (1..400).step_by(13) {
            let pages = after_filler(filler, |flow| flow.table(&table));
            let words = |page: &Page| {
                page.drawing
                    .texts()
                    .map(|text| text.matches("word").count())
                    .sum::<usize>()
            };
            assert_eq!(pages.iter().map(words).sum::<usize>(), 959);
            for page in pages.iter().filter(|page| words(page) > 0) {
                assert_eq!(page.drawing.texts().next(), Some("Name"));
                assert!(page.drawing.bounds().unwrap().bottom() <= FRAME.height + 1.0);
            }
        }
    }
}
