//! Small things that several sections draw.

use crate::flow::{BODY, Block, Flow, SMALL};
use rackwright_present::{Colour, Drawing, Rect, Style, point};

/// A word on a tinted lozenge, with the middle of its left edge at the origin, and its width.
pub(crate) fn badge(text: &str, colour: Colour) -> (Drawing, f32) {
    let style = Style::new(7.5).bold().colour(colour);
    let rect = Rect::new(0.0, -6.8, style.width(text) + 13.0, 13.6);
    let mut drawing = Drawing::new();
    drawing.fill(rect, rect.height / 2.0, colour.soft());
    drawing.text(rect.centre(), text, style.centred());
    (drawing, rect.width)
}

/// The style, made smaller if the text would otherwise be wider than `width`.
pub(crate) fn shrunk(style: Style, text: &str, width: f32) -> Style {
    Style {
        size: style.size * (width / style.width(text)).min(1.0),
        ..style
    }
}

/// Sentences as one paragraph.
pub(crate) fn prose(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

/// Ends a phrase with a full stop, unless it has one.
pub(crate) fn stopped(phrase: String) -> String {
    if phrase.ends_with(['.', '?', '!']) {
        phrase
    } else {
        phrase + "."
    }
}

/// The mark of an item in a list.
pub(crate) fn bullet(colour: Colour) -> Drawing {
    let mut drawing = Drawing::new();
    drawing.circle(point(3.0, 0.0), 1.5, colour, None);
    drawing
}

impl Flow {
    /// An item of a list, which can be rewritten.
    pub(crate) fn item(&mut self, name: &str, text: &str) {
        self.space(4.0);
        self.rewritable(name, text, |flow, text| {
            flow.marked(bullet(Colour::ACCENT), 14.0, text, BODY)
        });
    }

    /// A paragraph that can be rewritten, with its label in the margin.
    pub(crate) fn entry(&mut self, name: &str, label: &str, text: &str) {
        const INDENT: f32 = 84.0;
        let (mut mark, style) = (
            Drawing::new(),
            Style::new(if self.is_compact { 8.5 } else { BODY.size }),
        );
        mark.text(
            point(0.0, 0.0),
            label,
            shrunk(style.bold(), label, INDENT - 8.0),
        );
        self.space(if self.is_compact { 5.0 } else { 9.0 });
        self.rewritable(name, text, |flow, text| {
            flow.marked(mark, INDENT, text, style)
        });
    }

    /// A few sentences for one reader, on a tinted panel under their title.
    pub(crate) fn callout(&mut self, title: &str, text: &str) {
        const INSET: f32 = 12.0;
        if text.is_empty() {
            return;
        }
        let (mut texts, style) = (Drawing::new(), Style::new(8.5));
        texts.text(
            point(INSET, 15.0),
            title,
            style.bold().colour(Colour::ACCENT),
        );
        let height =
            31.0 + texts.paragraph(point(INSET, 22.0), self.width - 2.0 * INSET, text, style);
        let (mut drawing, panel) = (Drawing::new(), Rect::new(0.0, 0.0, self.width, height));
        drawing.fill(panel, 6.0, Colour::ACCENT.wash());
        drawing.append(texts);
        self.space(14.0);
        self.hold();
        self.push(Block::new(drawing, height));
    }

    /// Large figures in a band, each over its label.
    pub(crate) fn key_figures(&mut self, figures: &[(String, String)]) {
        const INSET: f32 = 16.0;
        const LARGE: Style = Style::new(15.0).bold();
        const GAP: f32 = 14.0;
        // A date is far longer than a count, so each has room in step with its length.
        let needs = |value: &str| LARGE.width(value).max(90.0);
        let all: f32 = figures.iter().map(|(value, _)| needs(value)).sum();
        let scale = (self.width - 2.0 * INSET - GAP * figures.len().saturating_sub(1) as f32) / all;
        let (style, mut left) = (
            Style {
                size: LARGE.size * scale.min(1.0),
                ..LARGE
            },
            INSET,
        );
        let (mut texts, mut labels) = (Drawing::new(), 0.0f32);
        for (value, label) in figures {
            let room = needs(value) * scale;
            texts.text(point(left, 20.0), value, style);
            labels = labels.max(texts.paragraph(point(left, 31.0), room, label, SMALL));
            left += room + GAP;
        }
        let (mut drawing, height) = (Drawing::new(), labels + 40.0);
        drawing.fill(
            Rect::new(0.0, 0.0, self.width, height),
            6.0,
            Colour::ACCENT.wash(),
        );
        drawing.append(texts);
        self.space(12.0);
        self.push(Block::new(drawing, height));
    }
}
