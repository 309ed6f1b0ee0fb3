//! The library's file: RON, with the format's version before everything else.

use crate::format::layout;
use crate::format::syntax::{beyond_limits, body, declared_format, dialect, misread};
use crate::text::{Legacy, decode};
use crate::{Cause, FileError, Position};
use rackwright_catalog::{Catalog, Part};
use rackwright_engine::{Invalid, Limits};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::num::NonZeroU32;

/// The format that this version writes, and the newest that it reads.
const FORMAT: NonZeroU32 = NonZeroU32::MIN;
const NAME: &str = "RackwrightParts";
const HEADING: &str =
    "// A library of Rackwright parts.\n#![enable(implicit_some, unwrap_variant_newtypes)]\n";

#[derive(Serialize, Deserialize)]
#[serde(rename = "RackwrightParts", deny_unknown_fields)]
struct Envelope<Parts> {
    format: NonZeroU32,
    parts: Parts,
}

/// Whether a file is meant as a library of parts, so that a dropped one can be told from a project.
pub fn is_part_library(bytes: &[u8]) -> bool {
    decode(bytes, Legacy::Windows1252).is_ok_and(|text| is_named(&text))
}

fn is_named(text: &str) -> bool {
    body(text).is_some_and(|body| body.starts_with(NAME))
}

pub(super) fn write(parts: &Catalog) -> Result<String, FileError> {
    let envelope = Envelope {
        format: FORMAT,
        parts,
    };
    let dense = dialect().to_string(&envelope).map_err(Cause::Syntax)?;
    Ok(format!("{HEADING}{NAME}{}\n", layout::lay_out(&dense)))
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Part>, FileError> {
    let text = decode(bytes, Legacy::Refuse)?;
    let newer = |found: u64| {
        let known = FORMAT.get();
        (found > known.into()).then(|| FileError::from(Cause::NewerLibrary { found, known }))
    };
    // A newer format may hold anything, so its number is read before the rest is judged.
    if let Some((found, offset)) = declared_format(&text, NAME)
        && let Some(error) = newer(found)
    {
        return Err(error.at(Position::after(text.get(..offset).unwrap_or_default())));
    }
    let envelope: Envelope<Vec<Part>> = dialect().from_str(&text).map_err(|error| {
        if is_named(&text) || text.contains(&format!("{NAME}(")) {
            misread(&text, error)
        } else {
            Cause::NotALibrary.into()
        }
    })?;
    if let Some(error) = newer(envelope.format.get().into()) {
        return Err(error);
    }
    let mut seen = BTreeSet::new();
    for part in &envelope.parts {
        let checked = match seen.insert(&part.id) {
            true => Limits::check_part(part),
            false => Err(Invalid::Repeated {
                place: "parts".to_owned(),
                what: format!("{:?}", part.id.as_str()),
            }),
        };
        checked.map_err(|invalid| beyond_limits(&text, invalid))?;
    }
    Ok(envelope.parts)
}
