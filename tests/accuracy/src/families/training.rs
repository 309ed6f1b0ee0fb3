//! Published training runs.

use super::{Family, publisher};
use crate::score::Quantity;
use rackwright_predict::table;

pub const FAMILY: Family = Family {
    predictor: &table::TRAINING,
    tables: &["training"],
    source: publisher,
    quantities: &[THROUGHPUT],
};

pub const THROUGHPUT: Quantity = Quantity::new("Training throughput", "tokens_per_s_per_gpu")
    .setting("training_range")
    .between("low", "high")
    .plotted_in("tokens/s per GPU")
    .by_source()
    .against(&[
        ("Calculon", "peer_calculon"),
        ("llm-analysis", "peer_llm_analysis"),
        ("A flat 40% of peak", "peer_flat_40pct"),
    ]);
