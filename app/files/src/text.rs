//! Text from bytes. A library finds the encoding.

use crate::disk::check_size;
use crate::{Cause, FileError, Position};
use encoding_rs::{Encoding, UTF_8};

/// What to make of bytes that are neither UTF-8 nor UTF-16.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Legacy {
    Refuse,
    /// What spreadsheets on Western Windows write.
    Windows1252,
}

impl Legacy {
    /// The name that the detector gives the encoding, if it knows it.
    fn detect(self, bytes: &[u8]) -> Option<String> {
        let found = match self {
            // The whole detector unpacks its language tables first, which opening a project need not wait for.
            Self::Refuse => chardet::pipeline::utf1632::detect_utf1632_patterns(bytes),
            Self::Windows1252 => {
                // Without the spaces, a title such as "BMW" is taken for the signature of a picture.
                let bytes = [b"  ", bytes].concat();
                // Given every code page to choose from, detectors take "£" and "€" for Cyrillic or Japanese.
                let allowed = ["ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1252"];
                let options = chardet::DetectOptions {
                    include_encodings: Some(allowed.map(String::from).into()),
                    max_bytes: bytes.len(),
                    ..Default::default()
                };
                chardet::detect_with(&bytes, &options).ok()
            }
        };
        Some(found?.encoding?.replace("16-", "16"))
    }
}

/// The text, without a byte-order mark and with every line ended by `\n`.
pub(crate) fn decode(bytes: &[u8], legacy: Legacy) -> Result<String, FileError> {
    check_size(bytes)?;
    let name = legacy.detect(bytes).unwrap_or_default();
    let encoding = Encoding::for_label(name.as_bytes()).unwrap_or(UTF_8);
    let (text, _, damaged) = encoding.decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(Cause::NotText.into());
    }
    if damaged {
        let sound = text
            .split(char::REPLACEMENT_CHARACTER)
            .next()
            .unwrap_or_default();
        return Err(FileError::from(Cause::NotUtf8).at(Position::after(sound)));
    }
    // Old DOS programs end a text with Ctrl-Z.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use super::{Legacy, decode};
    use crate::Cause;

    /// Short lists whose few signs a statistical detector misreads.
    const TEXTS: [&str; 9] = [
        "part;price\nh100;25\u{a0}000,00\u{a0}€\n",
        "part,price\nh100,£25000\n",
        "part,price\nh100,¥25000\n",
        "Peça;PREÇO;Descrição\nh100;1;“Xeon® 8480™” – 25 °C\n",
        "Artículo;Año;Größe\nh100;1;2\n",
        "BMW München\npart;price\nh100;1\n",
        "MZ-QL27T6 and others\npart;price\nl4;1.200 €\n",
        "part;price;note\nh100;1;café",
        "part,price\nh100,1\n",
    ];

    fn unicode(text: &str) -> Vec<Vec<u8>> {
        let both = [text.to_owned(), format!("\u{feff}{text}")];
        let forms = both.iter().flat_map(|text| {
            let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            [
                text.clone().into_bytes(),
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
            ]
        });
        forms.collect()
    }

    #[test]
    fn unicode_is_read_with_or_without_a_mark() {
        for text in TEXTS
            .into_iter()
            .chain(["型号,价格\nh100,25000\nl4,2500\n"])
        {
            for bytes in unicode(text) {
                for legacy in [Legacy::Refuse, Legacy::Windows1252] {
                    assert_eq!(
                        decode(&bytes, legacy).ok().as_deref(),
                        Some(text),
                        "{bytes:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn utf16_with_too_few_letters_to_recognise_needs_its_mark() {
        let text = "MZ-QL27T6;1.200 €\n";
        let forms = unicode(text);
        let read = forms
            .iter()
            .map(|bytes| decode(bytes, Legacy::Windows1252).ok());
        let opened = read.map(|read| read.is_some_and(|read| read == text));
        assert!(opened.eq([true, false, false, true, true, true]));
    }

    #[test]
    fn windows_1252_is_read_however_few_or_late_its_signs_are() {
        let late = format!("{}l4,£2500\n", "h100,25000\n".repeat(30_000));
        let repeated = TEXTS.map(|text| text.repeat(1000));
        let texts = repeated.iter().chain([&late]).map(String::as_str);
        for text in texts.chain(TEXTS) {
            let bytes = encoding_rs::WINDOWS_1252.encode(text).0;
            let read = decode(&bytes, Legacy::Windows1252);
            assert!(read.is_ok_and(|read| read == text), "{:.60}", text);
        }
    }

    #[test]
    fn control_characters_of_terminals_and_of_dos_are_still_text() {
        let read = |bytes| decode(bytes, Legacy::Windows1252).unwrap();
        assert_eq!(read(b"\x1b[32mok\x1b[0m\r\n"), "\x1b[32mok\x1b[0m\n");
        assert_eq!(read(b"l4,1\r\n\x1a"), "l4,1\n");
    }

    #[test]
    fn a_damaged_project_is_refused_at_its_place_and_a_picture_as_no_text() {
        let error = decode(b"(\n  name: \"Zo\xeb\")", Legacy::Refuse).unwrap_err();
        assert!(matches!(*error.cause, Cause::NotUtf8));
        assert_eq!(error.position.map(|at| (at.line, at.column)), Some((2, 12)));
        for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"%PDF-1.7\n"] {
            let error = decode(bytes, Legacy::Windows1252).unwrap_err();
            assert!(matches!(*error.cause, Cause::NotText));
        }
    }
}
