//! The support that an offer gives until somebody chooses.

use crate::project::{ExtraKind, Support};
use crate::report::Report;

impl Support {
    /// It promises nothing that the quote has no line for.
    pub fn usual(report: &Report) -> Self {
        match (report.bill.extras.iter()).any(|line| line.extra.kind == ExtraKind::Support) {
            true => Self::OfficeHours,
            false => Self::WarrantyOnly,
        }
    }
}
