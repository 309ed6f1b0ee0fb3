//! Published runs of models for speech, search and pictures. What is predicted is a measured model on another GPU,
//! so a source is a GPU.

use super::Family;
use crate::score::Quantity;
use rackwright_predict::table;

pub const FAMILY: Family = Family {
    predictor: &table::THROUGHPUT,
    tables: &["throughput"],
    source: |record| record.text("gpu").to_owned(),
    quantities: &[SPEED],
};

pub const SPEED: Quantity = Quantity::new("Speech, search and pictures", "per_s")
    .setting("throughput_range")
    .between("low", "high")
    .plotted_in("per second");
