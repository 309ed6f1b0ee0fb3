//! Small things that several sections draw.

use crate::flow::{Block, Flow, SMALL};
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

impl Flow {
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
        const LARGE: Style = Style::new(18.0).bold();
        let pitch = (self.width - INSET) / figures.len().max(1) as f32;
        let room = pitch - 10.0;
        let style = figures
            .iter()
            .fold(LARGE, |style, (value, _)| shrunk(style, value, room));
        let (mut texts, mut labels) = (Drawing::new(), 0.0f32);
        for (index, (value, label)) in figures.iter().enumerate() {
            let left = INSET + pitch * index as f32;
            texts.text(point(left, 24.0), value, style);
            labels = labels.max(texts.paragraph(point(left, 37.0), room, label, SMALL));
        }
        let (mut drawing, height) = (Drawing::new(), labels + 49.0);
        drawing.fill(
            Rect::new(0.0, 0.0, self.width, height),
            6.0,
            Colour::ACCENT.wash(),
        );
        drawing.append(texts);
        self.space(16.0);
        self.push(Block::new(drawing, height));
        self.space(14.0);
    }
}
