//! Published load tests.

use super::{Family, publisher};
use crate::score::Quantity;
use rackwright_predict::table;

pub const FAMILY: Family = Family {
    predictor: &table::SERVING,
    tables: &["serving"],
    source: publisher,
    quantities: &[THROUGHPUT, PER_TOKEN, FIRST_TOKEN],
};

pub const THROUGHPUT: Quantity = Quantity::new("Serving throughput", "output_tokens_per_s")
    .setting("serving_range")
    .between("low", "high")
    .plotted_in("tokens/s")
    .by_source()
    .against(&[("aiconfigurator", "peer_aiconfigurator")]);
pub const PER_TOKEN: Quantity = Quantity::new("Serving, per-token latency", "tpot_ms")
    .weighing(0.5)
    .setting("per_token_range");
pub const FIRST_TOKEN: Quantity = Quantity::new("Serving, first-token latency", "ttft_ms")
    .weighing(0.15)
    .setting("first_token_range");
