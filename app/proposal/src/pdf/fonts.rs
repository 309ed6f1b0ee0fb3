//! A weight of the bundled font, embedded with the widths and the meanings of the glyphs that were set.

use super::PdfError;
use lopdf::{Dictionary, Object, Stream, StringFormat, dictionary, text_string};
use printpdf::{FontId, ParsedFont, generate_cmap_string};
use rackwright_present::{Weight, font};
use std::collections::BTreeMap;

pub(super) struct Face {
    weight: Weight,
    parsed: ParsedFont,
    /// By glyph.
    used: BTreeMap<u16, char>,
}

impl Face {
    pub fn of(weight: Weight) -> Result<Self, PdfError> {
        Ok(Self {
            weight,
            parsed: ParsedFont::from_bytes(weight.file(), 0, &mut Vec::new())
                .ok_or(PdfError::Font)?,
            used: BTreeMap::new(),
        })
    }

    pub fn name(&self) -> String {
        format!("Inter-{:?}", self.weight)
    }

    /// The text as a string of glyphs.
    pub fn set(&mut self, text: &str) -> Object {
        let glyphs = text.chars().map(font::printable).filter_map(|character| {
            let glyph = self.parsed.lookup_glyph_index(character.into())?;
            self.used.entry(glyph).or_insert(character);
            Some(glyph.to_be_bytes())
        });
        Object::String(glyphs.flatten().collect(), StringFormat::Hexadecimal)
    }

    pub fn embed(&self, file: &mut lopdf::Document) -> Dictionary {
        const NOT_SYMBOLIC: i64 = 32;
        let (name, metrics) = (self.name(), &self.parsed.pdf_font_metrics);
        let scaled = |units: i16| {
            Object::from(f32::from(units) * 1e3 / f32::from(metrics.units_per_em.max(1)))
        };
        let program = Stream::new(
            dictionary! { "Subtype" => "OpenType" },
            self.weight.file().into(),
        );
        let descriptor = dictionary! {
            "Type" => "FontDescriptor",
            "FontName" => name.as_str(),
            "Flags" => NOT_SYMBOLIC,
            "FontBBox" => [metrics.x_min, metrics.y_min, metrics.x_max, metrics.y_max].map(scaled).to_vec(),
            "ItalicAngle" => 0,
            "Ascent" => scaled(self.parsed.font_metrics.ascent),
            "Descent" => scaled(self.parsed.font_metrics.descent),
            "CapHeight" => scaled(self.parsed.font_metrics.ascent),
            // Only a reader that lacks the font would use it.
            "StemV" => 80,
            "FontFile3" => file.add_object(program),
        };
        let widths = self.used.keys().flat_map(|&glyph| {
            let width = self.parsed.get_glyph_width(glyph).unwrap_or_default();
            [
                Object::from(glyph),
                vec![scaled(width.cast_signed())].into(),
            ]
        });
        let glyphs = dictionary! {
            "Type" => "Font",
            "Subtype" => "CIDFontType0",
            "BaseFont" => name.as_str(),
            "CIDSystemInfo" => dictionary! {
                "Registry" => text_string("Adobe"),
                "Ordering" => text_string("Identity"),
                "Supplement" => 0,
            },
            "W" => Vec::from_iter(widths),
            "FontDescriptor" => file.add_object(descriptor),
        };
        let meanings = Vec::from_iter(
            self.used
                .iter()
                .map(|(&glyph, own)| (glyph, own.to_string())),
        );
        let meanings = generate_cmap_string(&self.parsed, &FontId(name.clone()), &meanings);
        dictionary! {
            "Type" => "Font",
            "Subtype" => "Type0",
            "BaseFont" => name,
            "Encoding" => "Identity-H",
            "ToUnicode" => file.add_object(Stream::new(Dictionary::new(), meanings.into_bytes())),
            "DescendantFonts" => vec![file.add_object(glyphs).into()],
        }
    }
}
