//! The rows of `estimate serving`.

use super::hardware::cluster;
use super::model::model;
use super::row::Row;
use super::{Answer, Cell, Predictor, Problem};
use crate::cluster::Cluster;
use crate::cluster::{Network, Transport};
use crate::constants::{self, Constants};
use crate::model::Model;
use crate::serving::{self, Arrival, CacheFormat, Engine, Load, ServingJob, WeightFormat};
use rackwright_catalog::units::Gbps;

pub const SERVING: Predictor = Predictor {
    name: "serving",
    required_columns: &[
        "gpu",
        "model",
        "input_tokens",
        "output_tokens",
        "concurrency",
    ],
    output_columns: &[
        "output_tokens_per_s",
        "low",
        "high",
        "ttft_ms",
        "tpot_ms",
        "fits",
    ],
    constants: constants::serving::ADJUSTABLE,
    read: |row| Ok(Box::new(read(row)?)),
};

#[derive(Debug)]
pub(crate) struct Inputs {
    pub(crate) cluster: Cluster,
    pub(crate) job: ServingJob,
    pub(crate) model: Model,
}

impl Answer for Inputs {
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem> {
        let estimate = serving::estimate(&self.job, &self.model, &self.cluster, constants)?;
        let speed = estimate.output_tokens_per_second;
        Ok(vec![
            Cell::Number(speed.value),
            Cell::Number(speed.low),
            Cell::Number(speed.high),
            Cell::Number(estimate.first_token.value.0 * 1e3),
            Cell::Number(estimate.per_token.value.0 * 1e3),
            Cell::Flag(estimate.fits),
        ])
    }
}

pub(crate) fn read(row: &Row) -> Result<Inputs, Problem> {
    let (tensor, pipeline) = (row.count("tp")?, row.count("pp")?);
    let replica = tensor.unwrap_or(1).saturating_mul(pipeline.unwrap_or(1));
    let gpus = row.count("gpus")?.unwrap_or(replica);
    let mut cluster = cluster(row, gpus)?;
    // This table names no network, so a replica beyond one server gets the usual one.
    if row.text("fabric").is_none() {
        let rate = Gbps(400.0 * f64::from(cluster.gpus_per_server));
        cluster.network = Some(Network::new(Transport::InfiniBand, rate));
    }
    let weights = [
        ("bf16 bfloat16", WeightFormat::Bf16),
        ("fp16 float16", WeightFormat::Bf16),
        ("fp8 w8a8", WeightFormat::Fp8),
        ("int8", WeightFormat::Fp8),
        ("fp4 nvfp4 mxfp4", WeightFormat::Fp4),
        ("int4 awq gptq w4a16 nf4", WeightFormat::Int4),
    ];
    let caches = [
        ("bf16 bfloat16 auto", CacheFormat::Bf16),
        ("fp16 float16", CacheFormat::Bf16),
        ("fp8", CacheFormat::Fp8),
        ("int8", CacheFormat::Fp8),
    ];
    let engines = [
        ("trtllm tensorrt-llm trt nim", Engine::TensorRtLlm),
        ("vllm", Engine::Vllm),
        ("sglang", Engine::Sglang),
    ];
    // New engines appear all the time, and one that is not known gets a wider range.
    let engine = row
        .choice("engine", &engines)
        .unwrap_or(Some(Engine::Other));
    let arrivals = [
        ("steady", Arrival::Steady),
        ("batch offline", Arrival::Batch),
    ];
    let saturated = row
        .text("concurrency")
        .is_some_and(|text| text.eq_ignore_ascii_case("max"));
    let job = ServingJob {
        weights: row
            .choice("weights", &weights)?
            .unwrap_or(WeightFormat::Bf16),
        cache: row
            .choice("kv_cache", &caches)?
            .unwrap_or(CacheFormat::Bf16),
        input_tokens: row.required("input_tokens", Row::count)?,
        output_tokens: row.required("output_tokens", Row::count)?,
        load: if saturated {
            Load::Saturated
        } else {
            Load::Users(row.required("concurrency", Row::count)?)
        },
        arrival: row.choice("arrival", &arrivals)?.unwrap_or(Arrival::Steady),
        engine: engine.unwrap_or(Engine::Vllm),
        tensor,
        pipeline: pipeline.or(tensor.map(|_| 1)),
        ..ServingJob::default()
    };
    Ok(Inputs {
        cluster,
        job,
        model: model(row)?,
    })
}
