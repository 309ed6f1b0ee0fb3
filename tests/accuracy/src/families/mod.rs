//! For each family of prediction: its measured tables, and what is scored on them.

pub mod collective;
pub mod desk;
pub mod finetuning;
pub mod serving;
pub mod simulation;
pub mod throughput;
pub mod training;

use crate::reference::Record;
use crate::score::Quantity;
use rackwright_predict::table::Predictor;

/// In the order of fitting: later families build on the constants of earlier ones.
pub const FAMILIES: &[&Family] = &[
    &collective::FAMILY,
    &finetuning::FAMILY,
    &training::FAMILY,
    &simulation::FAMILY,
    &serving::FAMILY,
    &desk::FAMILY,
    &throughput::FAMILY,
];

#[derive(Debug)]
pub struct Family {
    pub predictor: &'static Predictor,
    /// Files of `tests/reference`, without their extension. They are fitted together.
    pub tables: &'static [&'static str],
    /// Runs of one source share their quirks, so they are left out of a fit together.
    pub source: fn(&Record) -> String,
    pub quantities: &'static [Quantity],
}

/// The publisher: the first word of a row's group.
pub fn publisher(record: &Record) -> String {
    let group = record.text("group");
    group.split('-').next().unwrap_or(group).to_owned()
}
