//! Readers of other people's files.

mod clauses;
pub(crate) mod grid;
mod json;
mod kind;
mod model;
mod nccl;
mod prices;
mod remark;
mod work;
mod workbook;

pub use crate::numbers::Mark as DecimalMark;
pub use clauses::pasted_clauses;
pub use kind::FileKind;
pub use model::ImportedModel;
pub use nccl::{BandwidthRun, bandwidth_runs, open_bandwidth_log};
pub use prices::{
    Amount, Answers, CURRENCIES, ColumnRole, Heading, Mapping, PriceList, PriceRow, Prices,
    Question, RowOutcome, Topic,
};
pub(crate) use remark::read_file;
pub use remark::{ImportError, Remark};
pub use work::WorkList;
