//! Rows of typed cells, which CSV and XLSX write alike.

use rust_decimal::Decimal;
use std::borrow::Cow;

pub(super) struct Table<Rows> {
    pub title: &'static str,
    pub headings: Vec<String>,
    /// An iterator, because a schedule may have millions.
    pub rows: Rows,
}

#[derive(Debug, Clone, Default)]
pub(super) enum Cell {
    /// It does not apply, or is unknown.
    #[default]
    Empty,
    Text(String),
    Whole(i128),
    Number(f64),
    Exact(Decimal),
    Money(Decimal),
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn whole(number: impl Into<i128>) -> Self {
        Self::Whole(number.into())
    }

    /// With a decimal point and no grouping, in every language.
    pub fn plain(&self) -> Cow<'_, str> {
        match self {
            Self::Empty => "".into(),
            Self::Text(text) => text.into(),
            Self::Whole(number) => number.to_string().into(),
            Self::Number(number) => number.to_string().into(),
            Self::Exact(number) | Self::Money(number) => number.to_string().into(),
        }
    }
}

impl From<Option<Self>> for Cell {
    fn from(cell: Option<Self>) -> Self {
        cell.unwrap_or_default()
    }
}
