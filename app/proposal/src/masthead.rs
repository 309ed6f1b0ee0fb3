//! The band at the top of page one, which says what the proposal is, for whom and by whom.

use crate::cover::{self, PALE, clamped, set};
use rackwright_present::{Colour, Drawing, Narrator, Rect, Style, point};

const LOGO_BAND: f32 = 62.0;

/// The band, and the level of its lower edge.
pub(crate) fn masthead(
    narrator: Narrator<'_>,
    date: &str,
    reference: Option<&str>,
    paper: Rect,
    frame: Rect,
) -> (Drawing, f32) {
    let (words, logo) = (narrator.words, &narrator.project.proposal.letterhead.logo);
    let top = if logo.is_some() { LOGO_BAND } else { 0.0 };
    let mut texts = Drawing::new();
    let line = Rect::new(frame.x, (top + 20.0).max(38.0), frame.width, 12.0);
    cover::kind_and_reference(narrator, &mut texts, line, reference, 9.5);
    let title = cover::title(narrator);
    let large = |size| Style::new(size).bold().colour(Colour::ON_INVERSE);
    let mut styles = [28.0, 23.0].map(large).into_iter();
    let style = (styles.find(|style| style.width(&title) <= frame.width)).unwrap_or(large(19.0));
    let (lines, pitch) = (clamped(style, &title, frame.width, 3), style.size * 1.2);
    let level = set(&mut texts, frame.x, line.y + 24.0, lines, style, pitch) + 16.0;

    let particulars = cover::particulars(narrator, date);
    let pitch = frame.width / particulars.len().max(3) as f32;
    let mut bottom = level;
    for (column, (key, value)) in particulars.iter().enumerate() {
        let (left, label) = (frame.x + pitch * column as f32, Style::new(7.5));
        texts.text(point(left, level), words.get(key), label.colour(PALE));
        let lines = clamped(large(9.0), value, pitch - 8.0, 3);
        bottom = bottom.max(set(&mut texts, left, level + 6.0, lines, large(9.0), 12.0));
    }
    let (mut drawing, bottom) = (Drawing::new(), bottom + 20.0);
    let band = Rect::new(0.0, top, paper.width, bottom - top);
    drawing.fill(band, 0.0, Colour::INVERSE);
    if let Some(logo) = logo {
        drawing.image(Rect::new(frame.x, 18.0, 160.0, 30.0), logo.0.clone());
    }
    drawing.append(texts);
    (drawing, bottom)
}
