//! The table of contents of a full proposal, in two columns at the top of the page after the summary.

use crate::flow::{Flow, HAIRLINE, SMALL};
use crate::pdf::Page;
use rackwright_present::{Colour, Rect, Style, Words, point};

const PITCH: f32 = 15.0;
const HEADING: f32 = 16.0;
const GUTTER: f32 = 26.0;

/// The sections on the left, and the annexes on the right.
pub(crate) struct Contents {
    words: Words,
    columns: [Vec<String>; 2],
}

impl Contents {
    pub fn reserve(flow: &mut Flow, words: Words) -> Self {
        let is_number = |label: &String| label.starts_with(char::is_numeric);
        let (sections, annexes): (Vec<_>, Vec<_>) =
            flow.labels.iter().cloned().partition(is_number);
        let rows = sections.len().max(annexes.len());
        flow.reserve_after_summary(
            words.get("proposal-contents"),
            HEADING + PITCH * rows as f32,
        );
        Self {
            words,
            columns: [sections, annexes],
        }
    }

    /// Once every page has its place.
    pub fn draw(self, frame: Rect, pages: &mut [Page]) {
        let (heading, style) = (self.words.get("proposal-contents"), Style::new(8.5));
        let marks = pages.iter().enumerate().flat_map(|(index, page)| {
            page.bookmarks
                .iter()
                .map(move |title| (index, title.clone()))
        });
        let mut marks = Vec::from_iter(marks.skip_while(|(_, title)| title != heading)).into_iter();
        let Some(page) = marks.next().and_then(|(index, _)| pages.get_mut(index)) else {
            return;
        };
        let width = (frame.width - GUTTER) / 2.0;
        let headings = [
            (frame.x, heading),
            (frame.right() - width, self.words.get("proposal-annexes")),
        ];
        for ((left, heading), labels) in headings
            .into_iter()
            .zip(self.columns)
            .filter(|(_, labels)| !labels.is_empty())
        {
            page.drawing
                .text(point(left, frame.y + 6.0), heading, SMALL.bold());
            for (place, (label, (target, title))) in labels.into_iter().zip(&mut marks).enumerate()
            {
                let row = Rect::new(left, frame.y + HEADING + PITCH * place as f32, width, PITCH);
                let drawing = &mut page.drawing;
                drawing.text(row.at(0.0, 0.5), label, style.colour(Colour::ACCENT));
                drawing.text_in(
                    Rect::new(left + 20.0, row.y, width - 44.0, PITCH),
                    &title,
                    style,
                );
                drawing.text(
                    row.at(1.0, 0.5),
                    (target + 1).to_string(),
                    style.muted().right(),
                );
                drawing.line(row.at(0.0, 1.0), row.at(1.0, 1.0), HAIRLINE);
                page.links.push((row, target));
            }
        }
    }
}
