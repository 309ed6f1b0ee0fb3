//! JSON as Python and C programs write it.

use super::{ImportError, Remark};
use crate::text::{Legacy, decode};
use serde_json::Value;

/// Not JSON, but written all the same. No word is the start of a later one.
const NOT_NUMBERS: [&str; 8] = [
    "-Infinity",
    "Infinity",
    "-inf",
    "inf",
    "-NaN",
    "NaN",
    "-nan",
    "nan",
];

pub(super) fn text(bytes: &[u8]) -> Result<String, ImportError> {
    Ok(decode(bytes, Legacy::Windows1252)?)
}

/// Whether a text is meant as a JSON object, perhaps pasted from Markdown.
pub(super) fn is_object(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    (lines.find(|line| !line.is_empty() && !line.starts_with("```")))
        .is_some_and(|line| line.starts_with('{'))
}

pub(super) fn parse(text: &str) -> Result<Value, ImportError> {
    serde_json::from_slice(&mended(text)).map_err(|error| {
        let key = if error.is_eof() {
            "import-json-short"
        } else if error.to_string().starts_with("recursion limit") {
            "import-json-deep"
        } else {
            "import-json-syntax"
        };
        let remark = Remark::new(key).quoting("line", error.line());
        remark.quoting("column", error.column()).into()
    })
}

/// Turns what is not a number into `"?"`, and blanks out Markdown fences, `//` comments and trailing commas.
/// Every byte keeps its place, so that errors point at the user's text.
fn mended(text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let (mut at, mut in_string, mut comma) = (0, false, None);
    while let Some(rest) = bytes.get_mut(at..).filter(|rest| !rest.is_empty()) {
        let (byte, mut length) = (rest[0], 1);
        if in_string {
            in_string = byte != b'"';
            length += usize::from(byte == b'\\');
        } else if rest.starts_with(b"```") || rest.starts_with(b"//") {
            length = rest.iter().take_while(|byte| **byte != b'\n').count();
            rest[..length].fill(b' ');
        } else if !byte.is_ascii_whitespace() {
            if let Some(word) = NOT_NUMBERS
                .iter()
                .find(|word| rest.starts_with(word.as_bytes()))
            {
                length = word.len();
                rest[..length].fill(b' ');
                rest[..3].copy_from_slice(b"\"?\"");
            }
            if let (b'}' | b']', Some(comma)) = (byte, comma) {
                bytes[comma] = b' ';
            }
            (in_string, comma) = (byte == b'"', (byte == b',').then_some(at));
        }
        at += length;
    }
    bytes
}

/// A finite number, which may be written as a string.
pub(super) fn number(value: &Value) -> Option<f64> {
    let quoted = || value.as_str()?.trim().parse().ok();
    (value.as_f64().or_else(quoted)).filter(|number| number.is_finite())
}
