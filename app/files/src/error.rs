//! What can go wrong with a file, and how to say so.

use rackwright_engine::Invalid;
use rackwright_present::{Words, say};
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// It displays in English; [`FileError::describe`] speaks the user's language.
#[derive(Debug)]
pub struct FileError {
    /// `None` for text that came from no file.
    pub path: Option<PathBuf>,
    pub position: Option<Position>,
    pub cause: Box<Cause>,
    writing: bool,
}

/// Both from one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug)]
#[non_exhaustive]
pub enum Cause {
    Read(io::Error),
    Write(io::Error),
    TooLarge {
        limit_mib: u64,
    },
    Empty,
    /// A picture, a PDF, a spreadsheet's own format or the like.
    NotText,
    NotUtf8,
    NotAProject,
    NewerFormat {
        found: u64,
    },
    Syntax(ron::Error),
    Invalid(Invalid),
    /// No row of a table holds all the columns needed. These are what the nearest one lacks.
    MissingColumns(Vec<String>),
    UnclosedQuote,
    NotALibrary,
    NewerLibrary {
        found: u64,
        known: u32,
    },
    /// For any export that lists them one by one.
    TooManyLinks {
        found: u64,
        limit: u64,
    },
    /// For one sheet of a workbook.
    TooManyRows {
        found: u64,
        limit: u64,
    },
    /// Between opening a project and writing it back.
    #[doc(hidden)]
    ChangedMeanwhile,
    /// Another command is amending it.
    #[doc(hidden)]
    Busy,
}

impl From<Cause> for FileError {
    fn from(cause: Cause) -> Self {
        let writing = matches!(cause, Cause::Write(_));
        Self {
            path: None,
            position: None,
            cause: Box::new(cause),
            writing,
        }
    }
}

impl FileError {
    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self {
            path: Some(path.to_owned()),
            ..self
        }
    }

    /// The same fault, found in what was about to be written.
    pub(crate) fn unsaved(self) -> Self {
        Self {
            writing: true,
            position: None,
            ..self
        }
    }

    pub(crate) fn at(self, position: Position) -> Self {
        Self {
            position: Some(position),
            ..self
        }
    }

    /// One sentence that names the file, the place and the cause.
    pub fn describe(&self, words: Words) -> String {
        let mut cause = self.cause.describe(words);
        if let Some(Position { line, column }) = self.position {
            let (line, column) = (line.to_string(), column.to_string());
            cause = say!(
                words,
                "file-at",
                line = line,
                column = column,
                cause = cause
            );
        }
        let key = match (&self.path, self.writing) {
            (None, false) => "file-text-unread",
            (None, true) => "file-text-unwritten",
            (_, true) => "file-unwritten",
            _ => "file-unread",
        };
        let file = self
            .path
            .as_deref()
            .unwrap_or(Path::new(""))
            .display()
            .to_string();
        say!(words, key, file = file, cause = cause)
    }
}

impl Position {
    /// Of whatever follows this text.
    pub(crate) fn after(text: &str) -> Self {
        let last = text.rsplit('\n').next().unwrap_or_default();
        Self {
            line: text.matches('\n').count() + 1,
            column: last.chars().count() + 1,
        }
    }
}

impl Cause {
    fn describe(&self, words: Words) -> String {
        let plain = |key| words.get(key).to_owned();
        match self {
            Self::Read(error) => system(words, error, "file-not-found"),
            Self::Write(error) => system(words, error, "file-no-folder"),
            Self::TooLarge { limit_mib } => say!(words, "file-too-large", limit = *limit_mib),
            Self::Empty => plain("file-empty"),
            Self::NotText => plain("file-not-text"),
            Self::NotUtf8 => plain("file-not-utf8"),
            Self::ChangedMeanwhile => plain("file-changed-meanwhile"),
            Self::Busy => plain("file-busy"),
            Self::NotAProject => plain("file-not-a-project"),
            Self::NewerFormat { found } => {
                say!(
                    words,
                    "file-newer-format",
                    found = found.to_string(),
                    known = crate::FORMAT
                )
            }
            Self::Syntax(error) => syntax(words, error),
            Self::Invalid(Invalid::OutOfRange {
                place,
                found,
                lowest,
                highest,
            }) => {
                let [lowest, highest] = [lowest, highest].map(|bound| words.number(*bound, 3));
                let found = if found.abs() < 1e15 {
                    words.number(*found, 6)
                } else {
                    format!("{found:e}")
                };
                say!(
                    words,
                    "file-out-of-range",
                    place = words.place(place),
                    found = found,
                    lowest = lowest,
                    highest = highest
                )
            }
            Self::Invalid(Invalid::Repeated { place, what }) => {
                say!(words, "file-repeated", place = place, what = what)
            }
            Self::MissingColumns(names) => {
                say!(
                    words,
                    "file-missing-columns",
                    count = names.len(),
                    names = words.list(names)
                )
            }
            Self::UnclosedQuote => plain("file-unclosed-quote"),
            Self::NotALibrary => plain("file-not-a-library"),
            Self::NewerLibrary { found, known } => {
                let found = found.to_string();
                say!(words, "file-newer-format", found = found, known = *known)
            }
            Self::TooManyLinks { found, limit } => {
                say!(words, "file-too-many-links", found = *found, limit = *limit)
            }
            Self::TooManyRows { found, limit } => {
                say!(words, "file-too-many-rows", found = *found, limit = *limit)
            }
        }
    }
}

fn system(words: Words, error: &io::Error, not_found: &str) -> String {
    use io::ErrorKind as Kind;
    let key = match error.kind() {
        Kind::NotFound | Kind::NotADirectory => not_found,
        Kind::PermissionDenied => "file-no-permission",
        Kind::ReadOnlyFilesystem => "file-read-only",
        Kind::IsADirectory => "file-is-folder",
        Kind::AlreadyExists => "file-not-a-folder",
        Kind::StorageFull | Kind::QuotaExceeded => "file-disk-full",
        _ => return say!(words, "file-system-error", detail = error.to_string()),
    };
    words.get(key).to_owned()
}

fn syntax(words: Words, error: &ron::Error) -> String {
    use ron::Error as Ron;
    let short = |text: &str| {
        text.chars()
            .take(200)
            .filter(|c| !c.is_control())
            .collect::<String>()
    };
    let key = match error {
        Ron::NoSuchStructField {
            expected, found, ..
        } => {
            return say!(
                words,
                "file-unknown-field",
                found = short(found),
                known = expected.join(", ")
            );
        }
        Ron::NoSuchEnumVariant {
            expected, found, ..
        } => {
            return say!(
                words,
                "file-unknown-choice",
                found = short(found),
                known = expected.join(", ")
            );
        }
        Ron::MissingStructField { field, .. } => {
            return say!(words, "file-missing-field", field = *field);
        }
        Ron::DuplicateStructField { field, .. } => {
            return say!(words, "file-repeated-field", field = *field);
        }
        // The engine names its complaint by a key, and adds what it found.
        Ron::Message(detail) => {
            return match detail.split_once(": ") {
                Some(("not-a-date", found)) => say!(words, "file-not-a-date", found = short(found)),
                Some(("not-base64", _)) => say!(words, "file-not-base64"),
                _ => short(detail),
            };
        }
        Ron::InvalidValueForType { expected, .. } if expected.contains("Decimal") => {
            "file-expected-price"
        }
        Ron::InvalidValueForType { expected, .. } if expected.contains("nonzero") => {
            "file-expected-count"
        }
        Ron::ExceededRecursionLimit => {
            return say!(
                words,
                "file-too-deep",
                limit = crate::format::syntax::DEEPEST
            );
        }
        Ron::Eof => "file-ends-early",
        Ron::ExpectedComma => "file-expected-comma",
        Ron::ExpectedInteger | Ron::IntegerOutOfBounds => "file-expected-count",
        Ron::ExpectedFloat => "file-expected-number",
        Ron::ExpectedBoolean => "file-expected-flag",
        Ron::ExpectedString => "file-expected-text",
        Ron::ExpectedStringEnd => "file-unclosed-quote",
        Ron::ExpectedIdentifier => "file-expected-name",
        Ron::ExpectedMapColon => "file-expected-colon",
        Ron::ExpectedStructLike
        | Ron::ExpectedNamedStructLike(_)
        | Ron::ExpectedDifferentStructName { .. } => "file-expected-bracket",
        Ron::TrailingCharacters => "file-trailing-text",
        other => return say!(words, "file-syntax", detail = short(&other.to_string())),
    };
    words.get(key).to_owned()
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe(Words::default()))
    }
}

impl std::error::Error for FileError {}
