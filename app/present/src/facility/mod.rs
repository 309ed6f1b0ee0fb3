//! Sheets for the trades: the one-line power diagram and the water sheet.

mod one_line;
mod water;

pub use one_line::one_line;
pub use water::water;

use crate::site::Section;
use crate::{Colour, Drawing, Rect, Stroke, Style, Words, say};
use rackwright_engine::{RackKind, UpsReport};

/// A picture, the figures behind it, and what they leave for the trade to settle.
#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    pub title: &'static str,
    pub drawing: Drawing,
    pub sections: [Section; 2],
    pub note: String,
}

/// Of a sheet's drawing, which suits a page.
const WIDTH: f32 = 500.0;

/// "A" for the first.
pub fn side_name(side: u8) -> char {
    char::from(b'A' + side % 26)
}

pub(crate) fn kind_name(words: Words, kind: RackKind) -> &'static str {
    words.get(match kind {
        RackKind::Compute => "facility-compute-racks",
        RackKind::Support => "facility-support-racks",
        RackKind::System => "facility-system-racks",
    })
}

/// "2N", or "3 + 1 spare".
pub(crate) fn ups_arrangement(words: Words, ups: &UpsReport) -> String {
    match (ups.sides, ups.spares) {
        (1, _) if ups.plug_in => say!(words, "facility-plug-in"),
        (1, 0) => say!(words, "facility-no-spare"),
        (1, spares) => say!(
            words,
            "facility-with-spares",
            working = ups.units - spares,
            spares = spares
        ),
        (2, _) => say!(words, "facility-two-sides"),
        (sides, _) => say!(words, "facility-spare-side", sides = sides),
    }
}

/// A box with a title and lines under it, each set smaller if it would not fit.
fn block(drawing: &mut Drawing, rect: Rect, colour: Colour, title: &str, lines: &[String]) {
    const PITCH: f32 = 11.5;
    drawing.card(rect, 4.0, colour.tint(10), Stroke::new(1.0, colour));
    let first = rect.centre().offset(0.0, -PITCH * lines.len() as f32 / 2.0);
    let styled = lines.iter().map(|line| (line.as_str(), Style::new(8.0)));
    for (row, (text, style)) in [(title, Style::new(8.5).bold())]
        .into_iter()
        .chain(styled)
        .enumerate()
    {
        let size = style.size * ((rect.width - 10.0) / style.width(text)).min(1.0);
        drawing.text(
            first.offset(0.0, PITCH * row as f32),
            text,
            Style { size, ..style }.centred(),
        );
    }
}
