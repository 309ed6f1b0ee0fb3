//! Published load tests, and the cache that engines reported at start-up.

use super::{Family, publisher};
use crate::reference::{Record, Run};
use crate::score::Quantity;
use rackwright_predict::table;

pub const FAMILY: Family = Family {
    predictor: &table::SERVING,
    tables: &["serving", "serving-large", "cache-room"],
    source,
    quantities: &[
        THROUGHPUT,
        SMALL_THROUGHPUT,
        LARGE_THROUGHPUT,
        PLAIN_THROUGHPUT,
        TUNED_THROUGHPUT,
        PER_TOKEN,
        SMALL_PER_TOKEN,
        LARGE_PER_TOKEN,
        PER_TOKEN_P99,
        FIRST_TOKEN,
        SMALL_FIRST_TOKEN,
        FIRST_TOKEN_P99,
        CACHE,
    ],
};

/// Two publishers appear in both tables, each under another name.
fn source(record: &Record) -> String {
    match record.text("group") {
        "" => "start-up logs".to_owned(),
        "nvidia-trtllm" => "trtllm".to_owned(),
        "nvidia-aic" => "aiconfigurator".to_owned(),
        group if group.starts_with("inferencemax") => "inferencex".to_owned(),
        _ => publisher(record),
    }
}

const fn part(title: &'static str, column: &'static str, rows: fn(&Run) -> bool) -> Quantity {
    Quantity::new(title, column).weighing(0.0).only(rows)
}

fn is_small(run: &Run) -> bool {
    run.table == "serving"
}

fn is_large(run: &Run) -> bool {
    run.table == "serving-large"
}

fn is_elaborate(run: &Run) -> bool {
    let columns = ["disaggregated", "dp_attention", "speculative"];
    (columns.iter()).any(|column| !["", "false", "none"].contains(&run.record.text(column)))
}

pub const THROUGHPUT: Quantity = Quantity::new("Serving throughput", "output_tokens_per_s")
    .between("low", "high")
    .plotted_in("tokens/s")
    .by_source()
    .against(&[("aiconfigurator", "peer_aiconfigurator")]);
pub const SMALL_THROUGHPUT: Quantity =
    part("Throughput, `serving.csv`", "output_tokens_per_s", is_small).between("low", "high");
pub const LARGE_THROUGHPUT: Quantity = part(
    "Throughput, `serving-large.csv`",
    "output_tokens_per_s",
    is_large,
)
.between("low", "high");
const PLAIN_THROUGHPUT: Quantity = part(
    "Throughput of plain replicas",
    "output_tokens_per_s",
    |run| !is_elaborate(run),
)
.setting("serving_range")
.between("low", "high");
const TUNED_THROUGHPUT: Quantity = part(
    "Throughput with pools, drafts or data-parallel attention",
    "output_tokens_per_s",
    is_elaborate,
)
.setting("tuned_range")
.between("low", "high");
pub const PER_TOKEN: Quantity = Quantity::new("Time per token", "tpot_ms")
    .weighing(0.75)
    .setting("per_token_range");
pub const SMALL_PER_TOKEN: Quantity = part("Time per token, `serving.csv`", "tpot_ms", is_small);
pub const LARGE_PER_TOKEN: Quantity =
    part("Time per token, `serving-large.csv`", "tpot_ms", is_large);
pub const PER_TOKEN_P99: Quantity = Quantity::new("Time per token, p99", "tpot_p99_ms")
    .weighing(0.0)
    .setting("per_token_p99_range");
pub const FIRST_TOKEN: Quantity = Quantity::new("First token", "ttft_ms")
    .weighing(0.15)
    .setting("first_token_range");
pub const SMALL_FIRST_TOKEN: Quantity = part("First token, `serving.csv`", "ttft_ms", is_small);
pub const FIRST_TOKEN_P99: Quantity = Quantity::new("First token, p99", "ttft_p99_ms")
    .weighing(0.1)
    .setting("first_token_p99_range");
pub const CACHE: Quantity = Quantity::new("Tokens of cache", "cache_tokens").weighing(0.0);
