//! What a file is, by what it holds.

use super::{PriceList, WorkList, json, workbook};
use crate::disk;
use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    Project,
    PartLibrary,
    PriceList,
    ModelConfig,
    BandwidthLog,
    #[doc(hidden)]
    WorkList,
}

impl FileKind {
    /// A file that shows nothing goes by its extension, so that the right reader says what is wrong with it.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let by_name = match extension.to_str() {
            Some("ron" | "bak") => Some(Self::Project),
            Some("csv" | "tsv" | "xlsx" | "xls" | "ods") => Some(Self::PriceList),
            Some("json") => Some(Self::ModelConfig),
            Some("log" | "out") => Some(Self::BandwidthLog),
            _ => None,
        };
        let bytes = disk::read(path).ok();
        bytes.and_then(|bytes| Self::of_bytes(&bytes)).or(by_name)
    }

    fn of_bytes(bytes: &[u8]) -> Option<Self> {
        if WorkList::is_one(bytes) {
            return Some(Self::WorkList);
        }
        if workbook::is_workbook(bytes) {
            return workbook::holds_sheets(bytes).then_some(Self::PriceList);
        }
        if crate::is_part_library(bytes) {
            return Some(Self::PartLibrary);
        }
        let text = json::text(bytes).ok()?;
        let mut lines = text.lines().map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.starts_with(['/', '#']));
        let after_name = first.and_then(|line| line.strip_prefix("Rackwright"));
        if after_name.is_some_and(|rest| rest.trim_start().starts_with('(')) {
            Some(Self::Project)
        } else if json::is_object(&text) {
            let is_log = text.contains("\"bus_bw\"") || text.contains("\"nccl_version\"");
            Some(if is_log {
                Self::BandwidthLog
            } else {
                Self::ModelConfig
            })
        } else if text.contains("algbw") || text.contains("\"busBw\"") || text.contains("# nThread")
        {
            Some(Self::BandwidthLog)
        } else {
            PriceList::begins(&text).then_some(Self::PriceList)
        }
    }
}
