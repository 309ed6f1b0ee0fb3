//! The bundled font and its metrics. It has no kerning, so a text is as wide as its characters on screen and on paper.

use crate::Colour;
use std::borrow::Cow;
use std::sync::OnceLock;
use ttf_parser::Face;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// From one line of a paragraph to the next, in multiples of the size.
const LINE_HEIGHT: f32 = 1.4;
/// From the middle of a line down to its baseline: half of Inter's capital height.
const BASELINE_DROP: f32 = 4.0 / 11.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    SemiBold,
}

/// Which part of a text stands at its anchor, or how a column is set.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the width lies to the left of the anchor.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

impl Weight {
    /// The OpenType file.
    pub fn file(self) -> &'static [u8] {
        static REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
        static SEMI_BOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");
        match self {
            Self::Regular => REGULAR,
            Self::SemiBold => SEMI_BOLD,
        }
    }

    /// Advances in ems by code point, up to the last block that the font covers.
    fn advances(self) -> &'static [Option<f32>] {
        static TABLES: [OnceLock<Vec<Option<f32>>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[self as usize].get_or_init(|| {
            let Ok(face) = Face::parse(self.file(), 0) else {
                return Vec::new();
            };
            let em = f32::from(face.units_per_em());
            ('\0'..'\u{2800}')
                .map(|character| {
                    Some(f32::from(face.glyph_hor_advance(face.glyph_index(character)?)?) / em)
                })
                .collect()
        })
    }

    fn advance(self, character: char) -> Option<f32> {
        *self.advances().get(character as usize)?
    }
}

/// Stands on paper for a character that the font lacks, which would otherwise vanish.
pub(crate) const REPLACEMENT: char = '□';

pub(crate) fn has_character(character: char) -> bool {
    Weight::Regular.advance(character).is_some()
}

/// With each accent joined to its letter. Macs often store the two apart, and the font has them only together.
#[doc(hidden)]
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}

/// The visible characters of a text that the font cannot show, each once.
pub fn missing_characters(text: &str) -> Vec<char> {
    let mut missing: Vec<char> = composed(text)
        .chars()
        .filter(|&character| !character.is_whitespace() && !has_character(character))
        .collect();
    missing.sort_unstable();
    missing.dedup();
    missing
}

/// The character as it is printed: itself, a space, or `REPLACEMENT`.
pub fn printable(character: char) -> char {
    match character {
        _ if has_character(character) => character,
        _ if character.is_whitespace() => ' ',
        _ => REPLACEMENT,
    }
}

/// How a text is set: `Style::new(12.0).bold().colour(Colour::MUTED).right()`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    pub colour: Colour,
    pub align: Align,
}

impl Style {
    pub const fn new(size: f32) -> Self {
        Self {
            size,
            weight: Weight::Regular,
            colour: Colour::TEXT,
            align: Align::Left,
        }
    }

    #[must_use]
    pub const fn bold(self) -> Self {
        Self {
            weight: Weight::SemiBold,
            ..self
        }
    }

    #[must_use]
    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    #[must_use]
    pub const fn muted(self) -> Self {
        self.colour(Colour::MUTED)
    }

    #[must_use]
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    #[must_use]
    pub const fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    #[must_use]
    pub const fn right(self) -> Self {
        self.aligned(Align::Right)
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    /// From the middle of a line down to its baseline.
    pub fn baseline_drop(self) -> f32 {
        self.size * BASELINE_DROP
    }

    fn advance(self, character: char) -> f32 {
        let ems = self
            .weight
            .advance(character)
            .or_else(|| self.weight.advance(printable(character)));
        ems.unwrap_or(1.0) * self.size
    }

    /// The width of one line.
    pub fn width(self, text: &str) -> f32 {
        composed(text)
            .chars()
            .map(|character| self.advance(character))
            .sum()
    }

    /// Splits off the longest start that fits.
    fn split_at_width(self, text: &str, width: f32) -> (&str, &str) {
        let mut used = 0.0;
        let overflow = text.char_indices().find(|&(_, character)| {
            used += self.advance(character);
            used > width + 0.001
        });
        text.split_at(overflow.map_or(text.len(), |(index, _)| index))
    }

    /// The text, cut short with "…" if it is too wide.
    pub fn ellipsis(self, text: &str, width: f32) -> Cow<'_, str> {
        if let Cow::Owned(joined) = composed(text) {
            return self.ellipsis(&joined, width).into_owned().into();
        }
        let room = width - self.advance('…');
        if self.split_at_width(text, width).1.is_empty() {
            text.into()
        } else if room < 0.0 {
            "".into()
        } else {
            format!("{}…", self.split_at_width(text, room).0.trim_end()).into()
        }
    }

    /// Lines no wider than `width`. They break at newlines, spaces and hyphens, not between a figure and
    /// its unit, and inside a word only if it is wider than a line. Even an empty text has one line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in composed(text).split('\n') {
            let mut rest = paragraph.trim();
            loop {
                let (fitting, overflow) = self.split_at_width(rest, width);
                let end = if overflow.is_empty() {
                    rest.len()
                } else {
                    last_break(rest, fitting.len())
                        .unwrap_or_else(|| fitting.len().max(rest.ceil_char_boundary(1)))
                };
                let (line, after) = rest.split_at(end);
                lines.push(line.trim_end().to_owned());
                rest = after.trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }
}

/// The best place to end a line within the first `limit` bytes.
fn last_break(text: &str, limit: usize) -> Option<usize> {
    let mut breaks = text
        .char_indices()
        .take_while(|&(index, _)| index <= limit)
        .filter_map(|(index, character)| {
            let (before, after) = text.split_at(index);
            let after_hyphen = before
                .strip_suffix(['-', '/'])
                .is_some_and(|stem| stem.ends_with(char::is_alphabetic))
                && after
                    .chars()
                    .take(3)
                    .filter(|letter| letter.is_alphabetic())
                    .count()
                    == 3;
            (index > 0 && (character == ' ' || after_hyphen)).then(|| (index, binds(before, after)))
        })
        .collect::<Vec<_>>();
    let last = breaks.last().copied();
    breaks.retain(|&(_, bound)| !bound);
    breaks.pop().or(last).map(|(index, _)| index)
}

/// With no-break spaces wherever a line should not end, for text that something else will wrap.
#[doc(hidden)]
pub fn glued(text: &str) -> String {
    let each = text.char_indices().map(|(index, character)| {
        let (before, after) = text.split_at(index);
        if character == ' ' && binds(before, after) {
            '\u{a0}'
        } else {
            character
        }
    });
    each.collect()
}

/// Whether a line should not end between them: a figure keeps its unit, its currency and its "×".
fn binds(before: &str, after: &str) -> bool {
    const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
    let last = before.rsplit(' ').next().unwrap_or_default();
    let mut following = after.split_whitespace();
    let next = following.next().unwrap_or_default();
    let figure_follows = following
        .next()
        .is_some_and(|word| word.starts_with(char::is_numeric));
    let has_digits = |word: &str| word.contains(char::is_numeric);
    let is_figure = last.ends_with(char::is_numeric) && !last.contains(char::is_alphabetic);
    let is_amount = last.ends_with(char::is_numeric) && last.contains(CURRENCIES);
    // "R$ 5", "CHF 5" and "RAID 5".
    let is_label = last.ends_with(|end: char| end.is_uppercase() || CURRENCIES.contains(&end))
        && !last.contains(char::is_lowercase)
        && !has_digits(last);
    is_figure
        || is_amount
        || last == "×"
        || (is_label && next.starts_with(char::is_numeric))
        || (next.contains(CURRENCIES) && !has_digits(next) && !figure_follows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_spaces_within_a_figure_are_glued() {
        let shown = glued("The link of 2 × A100 gives 31.5 GB/s at most").replace('\u{a0}', "_");
        assert_eq!(shown, "The link of 2_×_A100 gives 31.5_GB/s at most");
    }

    #[test]
    fn figures_keep_their_units_and_currencies_at_any_width() {
        let style = Style::new(10.0);
        for whole in [
            "R$ 148.900,00",
            "13,6 Mio. €",
            "US$ 1,2 mi",
            "$13.6 M",
            "38 days",
            "RAID 0",
            "4 × H100",
        ] {
            let text = format!("it all comes to {whole}, as was said");
            for width in 85..260_u16 {
                let lines = style.wrap(&text, width.into());
                assert!(lines.iter().any(|line| line.contains(whole)), "{lines:?}");
            }
        }
    }
}
