//! Published nccl-tests results. A source is a GPU type and count.

use super::Family;
use crate::score::Quantity;
use rackwright_predict::table;

pub const FAMILY: Family = Family {
    predictor: &table::COLLECTIVE,
    tables: &["collective"],
    source: |record| {
        let words: Vec<&str> = record.text("group").split('-').take(2).collect();
        words.join("-")
    },
    quantities: &[LARGE, ALL_SIZES],
};

pub const LARGE: Quantity = Quantity::new("Collectives from 64 MiB", "busbw_gb_s")
    .weighing(0.5)
    .only(|run| {
        run.record
            .number("bytes")
            .is_some_and(|bytes| bytes >= 67_108_864.0)
    });
pub const ALL_SIZES: Quantity = Quantity::new("Collectives, all sizes", "busbw_gb_s")
    .weighing(0.5)
    .setting("collective_range")
    .plotted_in("GB/s");
