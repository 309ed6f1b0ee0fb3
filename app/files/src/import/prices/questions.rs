//! What a list leaves open, and only the user can settle.

use super::ColumnRole;
use crate::import::Remark;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// [`super::Mapping::set_column`] settles it.
    Column(ColumnRole),
    /// Whether amounts are for one piece or for a row's whole quantity.
    Totals,
    /// Whether the rows of a configured server add up to its price.
    Configuration,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Question {
    pub topic: Topic,
    /// It quotes no amount.
    pub cause: Remark,
    /// Those in question, with the highest amounts first.
    pub columns: Vec<usize>,
}

impl Question {
    pub(super) fn about_columns(
        topic: Topic,
        cause: Remark,
        columns: Vec<usize>,
        names: Vec<String>,
    ) -> Self {
        Self {
            topic,
            cause: cause.quoting("columns", names.join(", ")),
            columns,
        }
    }
}
