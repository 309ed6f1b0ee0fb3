//! The rows of `estimate training`.

use super::hardware::cluster;
use super::model::model;
use super::row::Row;
use super::{Answer, Cell, Predictor, Problem};
use crate::cluster::Cluster;
use crate::constants::{self, Constants};
use crate::finetuning::{self, FinetuningJob, Method};
use crate::maths::count;
use crate::model::Model;
use crate::training::{self, Layout, NumberFormat, Recompute, Sharding, Software, TrainingTask};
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
    pub(crate) job: TrainingTask,
    pub(crate) model: Model,
    pub(crate) layout: Layout,
}

impl Answer for Inputs {
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem> {
        let Self {
            cluster,
            job,
            model,
            layout,
        } = self;
        let (speed, memory, fits) = if let Some(job) = self.as_finetuning() {
            let found = finetuning::estimate(&job, model, cluster, constants)?;
            (found.tokens_per_second, found.memory, found.fits)
        } else {
            let found = training::estimate(job, model, cluster, layout, constants)?;
            if let Some(cut) = found.cut {
                return Err(cut.into());
            }
            (found.tokens_per_second, found.memory, found.fits)
        };
        let speed = speed.scaled(count(cluster.gpus).recip());
        let figures = [
            speed.value,
            speed.low,
            speed.high,
            memory.total() / Bytes::GIB,
        ];
        Ok(figures
            .into_iter()
            .map(Cell::Number)
            .chain([Cell::Flag(fits)])
            .collect())
    }
}

impl Inputs {
    /// Adapters on stock software, with no split of the layers, are what the fine-tuning model describes.
    fn as_finetuning(&self) -> Option<FinetuningJob> {
        let Self { job, layout, .. } = self;
        let stock = job.software != Software::Tuned && job.precision == NumberFormat::Bf16;
        let unsplit = layout.data == self.cluster.gpus && layout.expert == 1;
        let pass = layout.data.saturating_mul(layout.micro_batch);
        (job.method != Method::Full && stock && unsplit).then(|| FinetuningJob {
            method: job.method,
            rank: job.rank,
            tokens: job.tokens,
            sequence_length: job.sequence_length,
            micro_batch: layout.micro_batch,
            accumulation: job.batch_on(layout.data).div_ceil(pass),
            recompute: layout.recompute == Recompute::Full,
            shard: Some(layout.sharding == Sharding::Weights),
            anchor: None,
        })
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
        ("bf16 bfloat16", NumberFormat::Bf16),
        ("fp16", NumberFormat::Bf16),
        ("fp8", NumberFormat::Fp8),
        ("mxfp8", NumberFormat::Mxfp8),
        ("nvfp4 fp4 mxfp4", NumberFormat::Nvfp4),
    ];
    let levels = [
        ("tuned", Software::Tuned),
        ("stock", Software::Stock),
        ("legacy", Software::Legacy),
    ];
    let methods = [
        ("pretraining", Method::Full),
        ("full sft", Method::Full),
        ("lora", Method::Lora),
        ("qlora", Method::Qlora),
    ];
    let usual = TrainingTask::default();
    let job = TrainingTask {
        method: row.choice("method", &methods)?.unwrap_or(usual.method),
        rank: row.whole("lora_rank")?.unwrap_or(usual.rank),
        memory_savings: row.flag("memory_savings")?.unwrap_or(usual.memory_savings),
        // A table holds benchmarks, and those force the balance.
        balanced_experts: row.flag("balanced_experts")?.unwrap_or(true),
        sequence_length: row.required("seq_len", Row::count)?,
        global_batch: Some(row.required("global_batch", Row::count)?),
        precision: row
            .choice("precision", &precisions)?
            .unwrap_or(NumberFormat::Bf16),
        software: row.choice("software", &levels)?.unwrap_or(Software::Tuned),
        flash_attention: row.flag("flash_attention")?.unwrap_or(true),
        ..usual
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
