//! The firm's logo and colour.

use image::ImageReader;
use printpdf::RawImage;
use rackwright_catalog::units::Bytes;
use rackwright_engine::Logo;
use rackwright_present::{Palette, Words, say};
use std::io::Cursor;

const MOST_PIXELS: u32 = 4_000;
/// Of white's luminance. It gives text a contrast of 4.5 to 1 on paper.
const PALEST: f32 = 0.18;

/// Why a file cannot be a logo.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum LogoError {
    TooManyBytes,
    TooManyPixels,
    Unreadable,
}

impl LogoError {
    pub fn describe(self, words: Words) -> String {
        match self {
            Self::TooManyBytes => {
                let limit = words.storage(Bytes(Logo::MOST_BYTES.into()));
                say!(words, "issuing-logo-heavy", limit = limit)
            }
            Self::TooManyPixels => say!(words, "issuing-logo-large", limit = MOST_PIXELS),
            Self::Unreadable => say!(words, "issuing-logo-damaged"),
        }
    }
}

/// A PNG or JPEG file as a logo, once it is known to print.
pub fn logo(file: &[u8]) -> Result<Logo, LogoError> {
    if file.len() > Logo::MOST_BYTES as usize {
        return Err(LogoError::TooManyBytes);
    }
    decode(file).map(|_| Logo(file.into()))
}

/// The header is read first, because a small file can unpack to gigabytes.
pub(crate) fn decode(file: &[u8]) -> Result<RawImage, LogoError> {
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
    let size = reader.ok().and_then(|reader| reader.into_dimensions().ok());
    let (width, height) = size.ok_or(LogoError::Unreadable)?;
    if width.max(height) > MOST_PIXELS {
        return Err(LogoError::TooManyPixels);
    }
    let image = image::load_from_memory(file).map_err(|_| LogoError::Unreadable)?;
    // printpdf prints only eight bits to a channel, and no grey with transparency.
    RawImage::from_dynamic_image(image.into_rgba8().into()).map_err(|_| LogoError::Unreadable)
}

/// Small text is set in the firm's colour, so a pale one is darkened until it can be read.
pub(crate) fn palette(colour: Option<[u8; 3]>) -> Palette {
    const GAMMA: f32 = 2.2;
    let Some(colour) = colour else {
        return Palette::Print;
    };
    let [red, green, blue] = colour.map(|channel| (f32::from(channel) / 255.0).powf(GAMMA));
    let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    let share = (PALEST / luminance.max(PALEST)).powf(GAMMA.recip());
    Palette::Branded(colour.map(|channel| (f32::from(channel) * share).round() as u8))
}
