//! The project file: RON, with the format's version before everything else.
//!
//! A later format may only add fields that have defaults, so today's types parse every older one. Whatever else a
//! format changed is made up for by the older one's module, which is frozen once it is written.

pub(crate) mod layout;
mod locate;
mod older;
pub(crate) mod syntax;
mod version_1;

pub use older::OlderFile;

use crate::text::{Legacy, decode};
use crate::{Cause, FileError};
use rackwright_engine::{Private, Project};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;
use syntax::{beyond_limits, declared_format, dialect, misread};

/// The format that this version writes, and the newest that it reads.
pub const FORMAT: u32 = 2;

const NAME: &str = "Rackwright";
const HEADING: &str =
    "// A Rackwright project.\n#![enable(implicit_some, unwrap_variant_newtypes)]\n";

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rackwright", deny_unknown_fields)]
struct Envelope {
    format: NonZeroU32,
    project: Project,
    /// Costs, margins and notes. A copy for the client has none.
    #[serde(default, skip_serializing_if = "Private::is_empty")]
    private: Private,
}

pub(crate) fn write(project: &Project, private: Private) -> Result<String, FileError> {
    let envelope = Envelope {
        format: NonZeroU32::MIN.saturating_add(FORMAT - 1),
        project: project.without_spare_stock(),
        private,
    };
    let dense = dialect().to_string(&envelope).map_err(Cause::Syntax)?;
    Ok(format!("{HEADING}{NAME}{}\n", layout::lay_out(&dense)))
}

pub(crate) fn read(bytes: &[u8]) -> Result<(Project, Private), FileError> {
    let Envelope {
        format,
        project,
        private,
    } = parse(bytes)?;
    let mut project = match format.get() {
        1 => version_1::upgrade(project),
        _ => project,
    };
    project.restock();
    Ok((project, private))
}

/// A file of a known format and within the limits, as it was written.
fn parse(bytes: &[u8]) -> Result<Envelope, FileError> {
    let text = decode(bytes, Legacy::Refuse)?;
    let known = |found: u64| match found > FORMAT.into() {
        true => Err(Cause::NewerFormat { found }),
        false => Ok(()),
    };
    // A newer format may hold anything, so its number is read before the rest is judged.
    let declared = declared_format(&text, NAME);
    declared.map_or(Ok(()), |(found, _)| known(found))?;
    let envelope: Envelope = dialect().from_str(&text).map_err(|error| {
        if declared.is_none() && !text.contains(NAME) {
            return Cause::NotAProject.into();
        }
        misread(&text, error)
    })?;
    known(envelope.format.get().into())?;
    let checked = (envelope.project.check()).and_then(|()| envelope.private.check());
    checked.map_err(|invalid| beyond_limits(&text, invalid))?;
    Ok(envelope)
}
