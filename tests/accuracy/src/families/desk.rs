//! Published runs of llama.cpp on workstation cards and unified memory.

use super::{Family, publisher};
use crate::score::Quantity;
use rackwright_predict::table;

pub const FAMILY: Family = Family {
    predictor: &table::DESK,
    tables: &["desk"],
    source: publisher,
    quantities: &[DECODE, PREFILL],
};

pub const DECODE: Quantity = Quantity::new("Desk-side writing", "decode_tokens_per_s")
    .setting("decode_range")
    .between("low", "high")
    .plotted_in("tokens/s");
pub const PREFILL: Quantity =
    Quantity::new("Desk-side reading", "prefill_tokens_per_s").weighing(0.5);
