//! A catalog's hold on one part. A bundled part is parsed when it is first asked for, so that a program's start does
//! not grow with the catalog.

use crate::{Part, PartId, PartKind};
use ron::extensions::Extensions;
use serde::Deserialize;
use std::fmt;
use std::sync::OnceLock;

pub(crate) struct Entry {
    pub kind: PartKind,
    text: &'static str,
    part: OnceLock<Option<Part>>,
}

impl Entry {
    /// The parts of a bundled file, each of which opens at the start of a line, four spaces in. A test proves that
    /// this finds what a parser of the whole file does.
    pub fn all_in(file: &'static str) -> impl Iterator<Item = (PartId, Self)> {
        const INDENT: &str = "\n    ";
        file.match_indices("\n    (").filter_map(|(at, _)| {
            let text = &file[at + INDENT.len()..];
            let (id, rest) = text.split_once("id: \"")?.1.split_once('"')?;
            let (kind, _) = rest.split_once("spec: ")?.1.split_once('(')?;
            let entry = Self {
                kind: PartKind::named(kind)?,
                text,
                part: OnceLock::new(),
            };
            Some((id.into(), entry))
        })
    }

    pub fn part(&self) -> Option<&Part> {
        self.part.get_or_init(|| parse(self.text)).as_ref()
    }
}

/// Reads the part at the start of a text.
fn parse(text: &str) -> Option<Part> {
    let end = text.find("\n    (").unwrap_or(text.len());
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    let options = ron::Options::default().with_default_extension(extensions);
    let mut reader = ron::Deserializer::from_str_with_options(&text[..end], &options).ok()?;
    Part::deserialize(&mut reader).ok()
}

impl From<Part> for Entry {
    fn from(part: Part) -> Self {
        Self {
            kind: part.kind(),
            text: "",
            part: Some(part).into(),
        }
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.part() == other.part()
    }
}

/// Exactly as the part's, because format 1's fingerprints are made of this text.
impl fmt::Debug for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.part().map_or(Ok(()), |part| part.fmt(formatter))
    }
}
