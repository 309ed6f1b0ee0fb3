//! Fine-tuning runs on one GPU. They are one set of measurements, so the nearest thing to an
//! unseen source is an unseen model.

use super::Family;
use crate::score::Quantity;
use rackwright_predict::table;

pub const FAMILY: Family = Family {
    predictor: &table::FINETUNING,
    tables: &["finetuning"],
    source: |record| record.text("model").to_owned(),
    quantities: &[PEAK_MEMORY, SPEED],
};

pub const PEAK_MEMORY: Quantity =
    Quantity::new("Fine-tuning, peak memory", "peak_gib").weighing(0.0);
/// Shorter steps measure the host, not the GPU.
pub const SPEED: Quantity = Quantity::new("Fine-tuning, speed", "tokens_per_s")
    .setting("finetuning_range")
    .plotted_in("tokens/s")
    .only(|run| {
        let sizes = ["seq_len", "micro_batch"].map(|name| run.record.number(name));
        sizes.into_iter().flatten().product::<f64>() > 2048.0
    });
