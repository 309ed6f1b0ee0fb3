//! The project file: RON, with the format's version before everything else.

use crate::disk::{self, Legacy};
use crate::{Cause, FileError, Position, layout, locate};
use rackwright_engine::{Invalid, Private, Project};
use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// The format that this version writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

const HEADING: &str =
    "// A Rackwright project.\n#![enable(implicit_some, unwrap_variant_newtypes)]\n";

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rackwright", deny_unknown_fields)]
struct Envelope<P> {
    format: std::num::NonZeroU32,
    project: P,
    /// Costs, margins and notes. A copy for the client has none.
    #[serde(default, skip_serializing_if = "Private::is_empty")]
    private: Private,
}

/// Levels of nesting. A project has about twenty, as the parser counts them.
pub(crate) const DEEPEST: usize = 128;

pub(crate) fn dialect() -> ron::Options {
    ron::Options::default()
        .with_recursion_limit(DEEPEST)
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
}

/// Leaves out the file's costs, margins and notes.
pub fn open(path: impl AsRef<Path>) -> Result<Project, FileError> {
    Ok(open_with_private(path)?.0)
}

/// For a caller that will write the project back, and must lose nothing.
pub fn open_with_private(path: impl AsRef<Path>) -> Result<(Project, Private), FileError> {
    let path = path.as_ref();
    read(&disk::read(path)?).map_err(|error| error.in_file(path))
}

/// Writes a file that the client may have: it holds no cost, margin or note.
pub fn save(path: impl AsRef<Path>, project: &Project) -> Result<(), FileError> {
    save_with_private(path, project, &Private::default())
}

/// Atomic. It refuses a project that could not be opened again.
pub fn save_with_private(
    path: impl AsRef<Path>,
    project: &Project,
    private: &Private,
) -> Result<(), FileError> {
    let path = path.as_ref();
    let text = write(project, private.clone()).and_then(|text| from_text(&text).map(|_| text));
    disk::write_atomically(path, text.map_err(|error| error.unsaved().in_file(path))?)
}

/// The same project always gives the same text.
pub fn to_text(project: &Project) -> Result<String, FileError> {
    write(project, Private::default())
}

fn write(project: &Project, private: Private) -> Result<String, FileError> {
    let format = std::num::NonZeroU32::MIN.saturating_add(FORMAT - 1);
    let dense = dialect()
        .to_string(&Envelope {
            format,
            project,
            private,
        })
        .map_err(Cause::Syntax)?;
    Ok(format!("{HEADING}Rackwright{}\n", layout::lay_out(&dense)))
}

pub fn from_text(text: &str) -> Result<Project, FileError> {
    from_bytes(text.as_bytes())
}

pub fn from_bytes(bytes: &[u8]) -> Result<Project, FileError> {
    Ok(read(bytes)?.0)
}

fn read(bytes: &[u8]) -> Result<(Project, Private), FileError> {
    let text = disk::decode(bytes, Legacy::Refuse)?;
    // A newer format may hold anything, so its number is read before the rest is judged.
    let declared = declared_format(&text);
    if let Some(found) = declared.filter(|found| *found > FORMAT.into()) {
        return Err(Cause::NewerFormat { found }.into());
    }
    let envelope: Envelope<Project> = dialect().from_str(&text).map_err(|error| {
        if declared.is_none() && !text.contains("Rackwright") {
            return Cause::NotAProject.into();
        }
        misread(&text, error)
    })?;
    if envelope.format.get() > FORMAT {
        return Err(Cause::NewerFormat {
            found: envelope.format.get().into(),
        }
        .into());
    }
    let checked = (envelope.project.check()).and_then(|()| envelope.private.check());
    checked.map_err(|invalid| beyond_limits(&text, invalid))?;
    Ok((envelope.project, envelope.private))
}

/// A value that parsed but is not allowed, at its place in the text.
pub(crate) fn beyond_limits(text: &str, invalid: Invalid) -> FileError {
    let position = locate::position(text, &invalid);
    (position.into_iter()).fold(Cause::Invalid(invalid).into(), FileError::at)
}

/// A parser's error, at the place where a person would look for it.
pub(crate) fn misread(text: &str, error: ron::error::SpannedError) -> FileError {
    let (start, end) = (error.span.start, error.span.end);
    let names_a_word = matches!(
        error.code,
        ron::Error::NoSuchStructField { .. } | ron::Error::NoSuchEnumVariant { .. }
    );
    let at = if names_a_word || start.line == end.line {
        start
    } else {
        end
    };
    let cause = if is_cut_short(text, end.line) {
        ron::Error::Eof
    } else {
        error.code
    };
    FileError::from(Cause::Syntax(cause)).at(Position {
        line: at.line,
        column: at.col,
    })
}

/// Whether parsing stopped on the last line of a text that has more opening than closing brackets.
fn is_cut_short(text: &str, line: usize) -> bool {
    line >= text.trim_end().lines().count() && text.matches('(').count() > text.matches(')').count()
}

/// The number in `Rackwright(format: N`.
fn declared_format(text: &str) -> Option<u64> {
    let code = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with(['/', '#']));
    let start: String = code
        .flat_map(str::chars)
        .filter(|c| !c.is_whitespace())
        .take(40)
        .collect();
    let number = start
        .trim_start_matches("Rackwright")
        .strip_prefix("(format:")?;
    number.split(',').next()?.parse().ok()
}
