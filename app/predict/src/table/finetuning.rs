//! The rows of `estimate finetuning`.

use super::hardware::cluster;
use super::model::model;
use super::row::Row;
use super::training::recompute;
use super::{Answer, Cell, Predictor, Problem};
use crate::cluster::Cluster;
use crate::constants::{self, Constants};
use crate::finetuning::{self, FinetuningJob, Method};
use crate::model::Model;
use crate::training::Recompute;
use rackwright_catalog::units::Bytes;

pub const FINETUNING: Predictor = Predictor {
    name: "finetuning",
    required_columns: &["gpu", "method", "seq_len"],
    output_columns: &["peak_gib", "fits", "tokens_per_s"],
    constants: constants::finetuning::ADJUSTABLE,
    read: |row| Ok(Box::new(read(row)?)),
};

#[derive(Debug)]
pub(crate) struct Inputs {
    pub(crate) cluster: Cluster,
    pub(crate) job: FinetuningJob,
    pub(crate) model: Model,
}

impl Answer for Inputs {
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem> {
        let estimate = finetuning::estimate(&self.job, &self.model, &self.cluster, constants)?;
        Ok(vec![
            Cell::Number(estimate.memory.allocated() / Bytes::GIB),
            Cell::Flag(estimate.fits),
            Cell::Number(estimate.tokens_per_second.value),
        ])
    }
}

pub(crate) fn read(row: &Row) -> Result<Inputs, Problem> {
    let cluster = cluster(row, row.count("gpus")?.unwrap_or(1))?;
    let methods = [
        ("full", Method::Full),
        ("lora", Method::Lora),
        ("qlora", Method::Qlora),
    ];
    let usual = FinetuningJob::default();
    let job = FinetuningJob {
        method: row.required("method", |row, column| row.choice(column, &methods))?,
        rank: row.whole("lora_rank")?.unwrap_or(usual.rank),
        sequence_length: row.required("seq_len", Row::count)?,
        micro_batch: row.count("micro_batch")?.unwrap_or(1),
        // Transformers has only whole-layer checkpoints, so anything less counts as none.
        recompute: recompute(row)? == Recompute::Full,
        ..usual
    };
    Ok(Inputs {
        cluster,
        job,
        model: model(row)?,
    })
}
