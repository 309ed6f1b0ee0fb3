//! The rows of `estimate training`.

use super::hardware::cluster;
use super::model::model;
use super::row::Row;
use super::{Answer, Cell, Predictor, Problem};
use crate::cluster::Cluster;
use crate::constants::{self, Constants};
use crate::maths::count;
use crate::model::Model;
use crate::training::{self, Layout, Precision, Recompute, Sharding, Software, TrainingJob};
use rackwright_catalog::units::Bytes;

pub const TRAINING: Predictor = Predictor {
    name: "training",
    required_columns: &["gpu", "gpus", "seq_len", "global_batch"],
    output_columns: &["tokens_per_s_per_gpu", "low", "high", "memory_gib", "fits"],
    constants: constants::training::ADJUSTABLE,
    read: |row| Ok(Box::new(read(row)?)),
};

#[derive(Debug)]
pub(crate) struct Inputs {
    pub(crate) cluster: Cluster,
    pub(crate) job: TrainingJob,
    pub(crate) model: Model,
    pub(crate) layout: Layout,
}

impl Answer for Inputs {
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem> {
        let estimate = training::estimate(
            &self.job,
            &self.model,
            &self.cluster,
            &self.layout,
            constants,
        )?;
        let speed = estimate
            .tokens_per_second
            .scaled(count(self.cluster.gpus).recip());
        Ok(vec![
            Cell::Number(speed.value),
            Cell::Number(speed.low),
            Cell::Number(speed.high),
            Cell::Number(estimate.memory.total() / Bytes::GIB),
            Cell::Flag(estimate.fits),
        ])
    }
}

pub(crate) fn read(row: &Row) -> Result<Inputs, Problem> {
    let gpus = row.required("gpus", Row::count)?;
    let cluster = cluster(row, gpus)?;
    let ways = |column| row.count(column).map(|ways| ways.unwrap_or(1));
    let (tensor, pipeline, context): (u32, u32, u32) = (ways("tp")?, ways("pp")?, ways("cp")?);
    let stages = [
        ("0", Sharding::None),
        ("1", Sharding::Optimizer),
        ("2", Sharding::Gradients),
        ("3 fsdp", Sharding::Weights),
    ];
    let replica = tensor.saturating_mul(pipeline).saturating_mul(context);
    let layout = Layout {
        tensor,
        context,
        data: copies(row, gpus, replica, "tp x pp x cp")?,
        pipeline,
        expert: ways("ep")?,
        virtual_stages: row.whole("virtual_stages")?.unwrap_or(1).max(1),
        micro_batch: ways("micro_batch")?,
        sharding: row
            .choice("zero_stage", &stages)?
            .unwrap_or(Sharding::Optimizer),
        recompute: recompute(row)?,
    };
    let precisions = [
        ("bf16 bfloat16", Precision::Bf16),
        ("fp16", Precision::Bf16),
        ("fp8 mxfp8", Precision::Fp8),
    ];
    let levels = [
        ("tuned", Software::Tuned),
        ("stock", Software::Stock),
        ("legacy", Software::Legacy),
    ];
    let job = TrainingJob {
        sequence_length: row.required("seq_len", Row::count)?,
        global_batch: Some(row.required("global_batch", Row::count)?),
        precision: row
            .choice("precision", &precisions)?
            .unwrap_or(Precision::Bf16),
        software: row.choice("software", &levels)?.unwrap_or(Software::Tuned),
        flash_attention: row.flag("flash_attention")?.unwrap_or(true),
        ..TrainingJob::default()
    };
    Ok(Inputs {
        cluster,
        job,
        model: model(row)?,
        layout,
    })
}

pub(super) fn recompute(row: &Row) -> Result<Recompute, Problem> {
    let kinds = [
        ("none false no", Recompute::None),
        ("selective", Recompute::Selective),
        ("full true yes", Recompute::Full),
    ];
    Ok(row.choice("recompute", &kinds)?.unwrap_or(Recompute::None))
}

/// How many copies of `size` GPUs make up the row's GPUs.
fn copies(row: &Row, gpus: u32, size: u32, parts: &str) -> Result<u32, Problem> {
    if gpus.is_multiple_of(size) {
        Ok(gpus / size)
    } else {
        Err(row.invalid("gpus", &format!("a multiple of {parts}, which is {size}")))
    }
}
