//! Published training runs.

use super::{Family, publisher};
use crate::reference::Run;
use crate::score::Quantity;
use rackwright_predict::table;

pub const FAMILY: Family = Family {
    predictor: &table::TRAINING,
    tables: &["training", "training-large"],
    source: publisher,
    quantities: &[THROUGHPUT, LARGE, EXPERTS, ADAPTERS],
};

const fn speed(title: &'static str) -> Quantity {
    Quantity::new(title, "tokens_per_s_per_gpu")
}

pub const THROUGHPUT: Quantity = speed("Training throughput")
    .only(|run| run.table == "training")
    .setting("training_range")
    .between("low", "high")
    .plotted_in("tokens/s per GPU")
    .by_source()
    .against(&[
        ("Calculon", "peer_calculon"),
        ("llm-analysis", "peer_llm_analysis"),
        ("A flat 40% of peak", "peer_flat_40pct"),
    ]);
pub const LARGE: Quantity = speed("Experts, 4 bits and adapters")
    .only(|run| run.table == "training-large")
    .between("low", "high")
    .plotted_in("tokens/s per GPU")
    .by_source();
/// These two are parts of [`LARGE`] with ranges of their own, so they are not fitted again.
pub const EXPERTS: Quantity = speed("Of those, expert parallelism")
    .only(|run| run.record.number("ep").is_some_and(|ways| ways > 1.0))
    .weighing(0.0)
    .setting("expert_range");
pub const ADAPTERS: Quantity = speed("Of those, adapters on stock software")
    .only(has_stock_adapters)
    .weighing(0.0)
    .setting("adapter_range");

fn has_stock_adapters(run: &Run) -> bool {
    run.record.text("method").ends_with("lora") && run.record.text("software") == "stock"
}
