//! Storage by tier.

use super::headed;
use crate::{Narrator, Table, say};
use rackwright_catalog::StorageTier;

pub(super) fn tier_word(tier: StorageTier) -> &'static str {
    match tier {
        StorageTier::Fast => "fast",
        StorageTier::Capacity => "capacity",
        StorageTier::Archive => "archive",
    }
}

/// A row for each tier that has drives.
pub fn storage(narrator: Narrator<'_>) -> Table {
    let words = narrator.words;
    let mut table = headed(words, &["tier"], &["raw", "usable"]);
    for tier in &narrator.report.storage.tiers {
        table.row([
            say!(words, "storage-tier", tier = tier_word(tier.tier)),
            narrator.figure(&tier.raw),
            narrator.figure(&tier.usable),
        ]);
    }
    table
}
