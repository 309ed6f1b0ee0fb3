//! The RON that projects and libraries are written in, and the places of the faults in it.

use super::locate;
use crate::{Cause, FileError, Position};
use rackwright_engine::Invalid;
use ron::extensions::Extensions;

/// Levels of nesting. A project has about twenty, as the parser counts them.
pub(crate) const DEEPEST: usize = 128;

pub(crate) fn dialect() -> ron::Options {
    ron::Options::default()
        .with_recursion_limit(DEEPEST)
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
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

/// The text from its first name or bracket on, which only comments and attributes may precede.
pub(crate) fn body(text: &str) -> Option<&str> {
    let mut rest = text.trim_start();
    while rest.starts_with(['/', '#']) {
        let end = if rest.starts_with("/*") { "*/" } else { "\n" };
        rest = rest.split_once(end)?.1.trim_start();
    }
    Some(rest)
}

/// The number in `NAME(format: N`, and its offset in the text. RON lets the name be left out.
pub(crate) fn declared_format(text: &str, name: &str) -> Option<(u64, usize)> {
    let mut rest = body(text)?.trim_start_matches(name);
    for token in ["(", "format", ":"] {
        rest = body(rest)?.strip_prefix(token)?;
    }
    let rest = rest.trim_start();
    let digits = rest.split(|digit: char| !digit.is_ascii_digit()).next()?;
    Some((digits.parse().ok()?, text.len() - rest.len()))
}
