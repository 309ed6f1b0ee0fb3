//! The rows of `estimate serving`.

use super::hardware::cluster;
use super::model::model;
use super::row::Row;
use super::{Answer, Cell, Predictor, Problem};
use crate::cluster::Cluster;
use crate::cluster::{Network, Transport};
use crate::constants::{self, Constants};
use crate::model::Model;
use crate::serving::{
    self, Arrival, CacheNumbers, Engine, Load, Service, ServingEstimate, Statistic, Tuning,
    WeightNumbers,
};
use rackwright_catalog::units::{Gbps, Ratio, Seconds};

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
        "ttft_p99_ms",
        "tpot_p99_ms",
        "cache_tokens",
    ],
    constants: constants::serving::ADJUSTABLE,
    read: |row| Ok(Box::new(read(row)?)),
};

#[derive(Debug)]
pub(crate) struct Inputs {
    pub(crate) cluster: Cluster,
    pub(crate) service: Service,
    pub(crate) model: Model,
}

impl Inputs {
    pub(super) fn estimate(
        &self,
        service: &Service,
        constants: &Constants,
    ) -> Result<ServingEstimate, Problem> {
        let estimate = serving::estimate(service, &self.model, &self.cluster, constants)?;
        estimate.cut.map_or(Ok(estimate), |cut| Err(cut.into()))
    }
}

impl Answer for Inputs {
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem> {
        let estimate = self.estimate(&self.service, constants)?;
        let speed = estimate.output_tokens_per_second;
        Ok(vec![
            Cell::Number(speed.value),
            Cell::Number(speed.low),
            Cell::Number(speed.high),
            Cell::Number(estimate.first_token.value.0 * 1e3),
            Cell::Number(estimate.per_token.value.0 * 1e3),
            Cell::Flag(estimate.fits),
            Cell::Number(estimate.first_token_p99.value.0 * 1e3),
            Cell::Number(estimate.per_token_p99.value.0 * 1e3),
            Cell::Number(estimate.cache_tokens),
        ])
    }
}

pub(crate) fn read(row: &Row) -> Result<Inputs, Problem> {
    let service = Service {
        input_tokens: row.required("input_tokens", Row::count)?,
        output_tokens: row.required("output_tokens", Row::count)?,
        ..Service::default()
    };
    complete(row, service, None)
}

/// Reads all but the lengths. `users` stands in for an empty `concurrency`.
pub(super) fn complete(
    row: &Row,
    mut service: Service,
    users: Option<u32>,
) -> Result<Inputs, Problem> {
    let model = model(row)?;
    read_software(row, &mut service)?;
    read_load(row, &mut service, users)?;
    let least = if row.flag("disaggregated")? == Some(true) {
        read_pools(row, &mut service)?
    } else {
        read_replica(row, &mut service)?
    };
    // A row that gives its split describes a run, and what it leaves out was not used.
    if service.tensor.is_some() && service.software != Some(Tuning::Tuned) {
        service.expert.get_or_insert(1);
        service.data_attention.get_or_insert(false);
        service.speculative.get_or_insert(false);
    }
    // Without experts, GPUs that each have their own requests are simply replicas.
    if service.data_attention == Some(true) && model.experts.is_none() {
        service.groups = (service.groups.zip(service.tensor))
            .map(|(groups, width)| groups.saturating_mul(width));
        service.tensor = Some(1);
    }
    let mut cluster = cluster(row, row.count("gpus")?.unwrap_or(least))?;
    // This table names no network, so a replica beyond one server gets the usual one.
    if row.text("fabric").is_none() {
        let rate = Gbps(400.0 * f64::from(cluster.gpus_per_server));
        cluster.network = Some(Network::new(Transport::InfiniBand, rate));
    }
    Ok(Inputs {
        cluster,
        service,
        model,
    })
}

fn read_software(row: &Row, service: &mut Service) -> Result<(), Problem> {
    let weights = [
        ("bf16 bfloat16", WeightNumbers::Bf16),
        ("fp16 float16 f16", WeightNumbers::Bf16),
        ("fp8 w8a8", WeightNumbers::Fp8),
        ("int8", WeightNumbers::Fp8),
        ("fp4 nvfp4 mxfp4", WeightNumbers::Fp4),
        ("int4 awq gptq w4a16 nf4", WeightNumbers::Int4),
        ("q8_0 q8_k_xl ud-q8_k_xl", WeightNumbers::Q8),
        ("q6_k q6_k_xl ud-q6_k_xl", WeightNumbers::Q6),
        ("q5_k_m q5_k_s q5_k q5_0 q5_1 ud-q5_k_xl", WeightNumbers::Q5),
        (
            "q4_k_m q4_k_s q4_k q4_0 q4_1 iq4_nl ud-q4_k_xl",
            WeightNumbers::Q4,
        ),
        ("q3_k_m q3_k_l q3_k ud-q3_k_xl", WeightNumbers::Q3),
    ];
    let caches = [
        ("bf16 bfloat16 auto", CacheNumbers::Bf16),
        ("fp16 float16 f16", CacheNumbers::Bf16),
        ("fp8", CacheNumbers::Fp8),
        ("int8 q8_0", CacheNumbers::Fp8),
        ("fp4 nvfp4 mxfp4 q4_0", CacheNumbers::Fp4),
    ];
    let engines = [
        ("trtllm tensorrt-llm trt nim", Engine::TensorRtLlm),
        ("vllm atom", Engine::Vllm),
        ("sglang", Engine::Sglang),
        (
            "llama.cpp llamacpp llama-server lm-studio",
            Engine::LlamaCpp,
        ),
        ("ollama", Engine::Ollama),
    ];
    let drafts = [
        ("none false no", false),
        ("mtp nextn true yes", true),
        ("eagle3 eagle", true),
    ];
    let levels = [("plain stock", Tuning::Plain), ("tuned", Tuning::Tuned)];
    // A file's format says more than the width of its numbers.
    let column = row.text("quant").map_or("weights", |_| "quant");
    service.weights = row.choice(column, &weights)?.unwrap_or(service.weights);
    service.cache = row.choice("kv_cache", &caches)?.unwrap_or(service.cache);
    // New engines appear all the time, and one that is not known gets a wider range.
    let engine = row.choice("engine", &engines);
    service.engine = engine.map_or(Engine::Other, |known| known.unwrap_or(service.engine));
    service.speculative = row.choice("speculative", &drafts)?;
    service.software = row.choice("software", &levels)?;
    service.prefix_reuse = share(row, "prefix_reuse")?.unwrap_or_default();
    service.memory_share = share(row, "memory_fraction")?;
    Ok(())
}

fn share(row: &Row, column: &'static str) -> Result<Option<Ratio>, Problem> {
    match row.figure(column) {
        Ok(share) if share.is_none_or(|share| share <= 1.0) => Ok(share.map(Ratio)),
        _ => Err(row.invalid(column, "a share from 0 to 1")),
    }
}

fn read_load(row: &Row, service: &mut Service, users: Option<u32>) -> Result<(), Problem> {
    let arrivals = [
        ("steady", Arrival::Steady),
        ("batch offline", Arrival::Batch),
        ("poisson random server", Arrival::Random),
    ];
    service.arrival = row.choice("arrival", &arrivals)?.unwrap_or(service.arrival);
    let limit = |column| Ok::<_, Problem>(row.figure(column)?.map(|time| Seconds(time / 1e3)));
    service.first_token_target = limit("ttft_p99_limit_ms")?;
    service.per_token_target = limit("tpot_p99_limit_ms")?;
    service.first_token_statistic = Statistic::P99;
    service.per_token_statistic = Statistic::P99;
    service.load = match (row.text("concurrency"), row.figure("requests_per_s")?) {
        (Some(text), _) if text.eq_ignore_ascii_case("max") => Load::Saturated,
        (None, Some(rate)) => Load::RequestsPerSecond(rate),
        (None, None) if service.arrival == Arrival::Random => Load::Saturated,
        _ => Load::Users(row.required("concurrency", |row, column| {
            Ok(row.count(column)?.or(users))
        })?),
    };
    Ok(())
}

/// Returns the GPUs of one replica.
fn read_replica(row: &Row, service: &mut Service) -> Result<u32, Problem> {
    let (tensor, pipeline, expert) = (row.count("tp")?, row.count("pp")?, row.count("ep")?);
    // Some engines count only the slicing of attention as `tp`, and spread the experts wider.
    let wider = expert.zip(tensor).is_some_and(|(ep, tp)| ep > tp);
    service.data_attention = wider.then_some(true).or(row.flag("dp_attention")?);
    service.tensor = if wider { expert } else { tensor };
    service.pipeline = pipeline.or(tensor.map(|_| 1));
    service.expert = expert;
    service.separate_pools = row.flag("disaggregated")?;
    if tensor.is_some() {
        service.separate_pools.get_or_insert(false);
    }
    Ok((service.tensor.unwrap_or(1)).saturating_mul(pipeline.unwrap_or(1)))
}

/// Returns the GPUs of both pools.
fn read_pools(row: &Row, service: &mut Service) -> Result<u32, Problem> {
    let pool = |gpus: &'static str, workers: &'static str| {
        let (all, groups) = (row.count(gpus)?, row.count(workers)?);
        match all.map(|all| (all, groups.unwrap_or(1))) {
            None => Ok((0, None, groups)),
            Some((all, groups)) if all.is_multiple_of(groups) => {
                Ok((all, Some(all / groups), Some(groups)))
            }
            Some(_) => Err(row.invalid(gpus, &format!("a multiple of {workers}"))),
        }
    };
    let (reading, writing);
    (reading, service.prefill_gpus, service.prefill_groups) =
        pool("prefill_gpus", "prefill_workers")?;
    (writing, service.tensor, service.groups) = pool("decode_gpus", "decode_workers")?;
    service.separate_pools = Some(true);
    service.pipeline = Some(1);
    service.data_attention = row.flag("dp_attention")?;
    service.expert = row.count("decode_ep")?;
    Ok(reading.saturating_add(writing).max(1))
}
