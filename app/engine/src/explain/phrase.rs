//! Words that the engine asks for, as data: a message by its whole key, and what fills it in.

use crate::project::{Amount, Unit};

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Phrase {
    Message(&'static str, Vec<(&'static str, Phrase)>),
    /// The user's own text, or a word for a message to select on.
    Text(String),
    /// Selects a plural.
    Number(f64),
    /// With every digit: "1,048,576".
    Exact(u64),
    /// "1 M".
    Compact(f64),
    Amount(Amount),
    /// With a sign between them that is the same in every language.
    Joined(&'static str, Vec<Phrase>),
    /// The name of a figure with this label.
    Label(&'static str),
}

impl Phrase {
    pub(crate) fn of(key: &'static str) -> Self {
        Self::Message(key, Vec::new())
    }

    pub(crate) fn with(mut self, name: &'static str, part: impl Into<Self>) -> Self {
        if let Self::Message(_, parts) = &mut self {
            parts.push((name, part.into()));
        }
        self
    }

    pub(crate) fn amount(amount: impl Into<Amount>) -> Self {
        Self::Amount(amount.into())
    }

    pub(crate) fn tokens(count: f64) -> Self {
        Self::Amount(Amount::new(count, Unit::Tokens))
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u32> for Phrase {
    fn from(count: u32) -> Self {
        Self::Number(count.into())
    }
}
