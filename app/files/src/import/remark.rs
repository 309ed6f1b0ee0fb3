//! What a reader has to say about a file, kept as a key and facts until somebody needs the words.

use crate::{Cause, FileError};
use rackwright_present::{Argument, Words, say};
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    key: &'static str,
    facts: Vec<(&'static str, Argument<'static>)>,
    currencies: Vec<&'static str>,
}

impl Remark {
    pub(crate) fn new(key: &'static str) -> Self {
        Self {
            key,
            facts: Vec::new(),
            currencies: Vec::new(),
        }
    }

    pub(crate) fn with(mut self, name: &'static str, fact: impl Into<Argument<'static>>) -> Self {
        self.facts.push((name, fact.into()));
        self
    }

    /// For text from the file, and for row numbers, which must not be grouped.
    pub(crate) fn quoting(self, name: &'static str, text: impl fmt::Display) -> Self {
        self.with(name, excerpt(&text.to_string(), 200))
    }

    /// The currencies that the sign in it may stand for.
    #[doc(hidden)]
    pub fn currencies(&self) -> &[&'static str] {
        &self.currencies
    }

    pub(crate) fn between(mut self, currencies: Vec<&'static str>) -> Self {
        self.currencies = currencies;
        self
    }

    /// Names its message.
    pub fn key(&self) -> &'static str {
        self.key
    }

    pub fn describe(&self, words: Words) -> String {
        words.say(self.key, &self.facts)
    }
}

/// On one line, and no longer than so many characters.
pub(crate) fn excerpt(text: &str, length: usize) -> String {
    let mut letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = letters.by_ref().take(length).collect();
    short.extend(letters.next().map(|_| '…'));
    short
}

/// Why somebody else's file cannot be used. It displays in English.
#[derive(Debug)]
#[non_exhaustive]
pub enum ImportError {
    File(FileError),
    /// The file could be opened, but does not hold what it should.
    Content {
        path: Option<PathBuf>,
        cause: Remark,
    },
}

impl ImportError {
    pub(crate) fn in_file(self, path: &Path) -> Self {
        match self {
            Self::File(error) => Self::File(error.in_file(path)),
            Self::Content { cause, .. } => Self::Content {
                path: Some(path.to_owned()),
                cause,
            },
        }
    }

    /// One sentence that names the file, the place and the cause.
    pub fn describe(&self, words: Words) -> String {
        let (path, cause) = match self {
            Self::File(error) => return error.describe(words),
            Self::Content { path, cause } => (path, cause.describe(words)),
        };
        match path.as_ref().map(|path| path.display().to_string()) {
            Some(file) => say!(words, "file-unread", file = file, cause = cause),
            None => say!(words, "file-text-unread", cause = cause),
        }
    }
}

/// Gives a file's bytes to a reader, and its name to any error.
pub(crate) fn read_file<T>(
    path: &Path,
    reader: impl FnOnce(&[u8]) -> Result<T, ImportError>,
) -> Result<T, ImportError> {
    reader(&crate::disk::read(path)?).map_err(|error| error.in_file(path))
}

impl From<FileError> for ImportError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl From<Cause> for ImportError {
    fn from(cause: Cause) -> Self {
        Self::File(cause.into())
    }
}

impl From<Remark> for ImportError {
    fn from(cause: Remark) -> Self {
        Self::Content { path: None, cause }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe(Words::default()))
    }
}

impl std::error::Error for ImportError {}
