//! Turns a row into the hardware and job that the window would describe.

use super::row::Row;
use super::{Case, Problem, Work};
use crate::cluster::{Cluster, Domain, Network, ScaleUp, Transport};
use crate::collective::Collective;
use crate::finetuning::{FinetuningJob, Method};
use crate::model::{Experts, Model, bundled_model};
use crate::serving::{Arrival, CacheFormat, Engine, Load, ServingJob, WeightFormat};
use crate::training::{Layout, Precision, Recompute, Sharding, Software, TrainingJob};
use rackwright_catalog::units::{Bytes, Gbps, Ratio, Watts};

fn cluster(row: &Row, gpus: u32) -> Result<Cluster, Problem> {
    let gpu = row.gpu()?;
    let mut cluster = Cluster::new(gpu, gpus, row.count("gpus_per_node")?.unwrap_or(8));
    cluster.gpu.power_limit = row.count("power_limit_w")?.map(|watts| Watts(watts.into()));
    let links = [
        ("nvlink nvswitch nvlink-switched nvlink-bridge bridge", true),
        (
            "xgmi xgmi-mesh mesh infinity-fabric roce-mesh roce ethernet",
            true,
        ),
        ("pcie", false),
        ("none", false),
    ];
    match row.choice("gpu_link", &links)? {
        Some(false) => cluster.scale_up = ScaleUp::Pcie,
        Some(true) if cluster.scale_up == ScaleUp::Pcie && gpus > 1 => {
            return Err(row.invalid("gpu_link", "pcie, as this GPU has no other link"));
        }
        _ => {}
    }
    if let Some(peer_to_peer) = row.flag("pcie_p2p")? {
        cluster.pcie.peer_to_peer = peer_to_peer;
    }
    let transports = [
        ("infiniband ib", Some(Transport::InfiniBand)),
        ("roce rocev2 spectrum-x slingshot", Some(Transport::Roce)),
        ("ultra-ethernet uec", Some(Transport::UltraEthernet)),
        ("efa tcpx tcpxo", Some(Transport::Efa)),
        ("tcp ethernet", Some(Transport::Tcp)),
        ("none", None),
    ];
    if let Some(transport) = row.choice("fabric", &transports)?.flatten() {
        let rate = row.required("node_gbps", Row::figure)?;
        if rate <= 0.0 && gpus > cluster.island() {
            return Err(row.invalid("node_gbps", "a rate above 0"));
        }
        let mut network = Network::new(transport, Gbps(rate));
        if let Some(ratio) = row.figure("oversubscription")?.filter(|&ratio| ratio > 1.0) {
            let servers = row.count("nodes_per_leaf")?.unwrap_or(32);
            network.domains.push(Domain {
                servers,
                share: Ratio(ratio.recip()),
            });
        }
        cluster.network = Some(network);
    }
    Ok(cluster)
}

fn named_model(row: &Row) -> Result<Model, Problem> {
    let id = row
        .text("model")
        .ok_or(Problem::Missing { column: "model" })?;
    let found = bundled_model(&id.to_lowercase()).cloned();
    found.ok_or_else(|| row.invalid("model", "the id of a bundled model"))
}

/// The shape in the row's columns, or without them the bundled model that the row names.
fn model(row: &Row) -> Result<Model, Problem> {
    let Some(layers) = row.count("layers")? else {
        return named_model(row);
    };
    let (hidden, heads) = (
        row.required("hidden", Row::count)?,
        row.required("heads", Row::count)?,
    );
    let (ffn, vocab) = (
        row.required("ffn", Row::count)?,
        row.required("vocab", Row::count)?,
    );
    let gated_mlp = row.flag("gated_mlp")?.unwrap_or(true);
    let count = row.whole("experts")?.unwrap_or(1);
    let active = row.whole("active_experts")?.unwrap_or(1).max(1);
    if active > count.max(1) {
        return Err(row.invalid("active_experts", "no more than the experts"));
    }
    let experts = (count > 1).then_some(Experts {
        count,
        active,
        ffn,
        shared: 0,
        dense_layers: 0,
    });
    let mut model = Model {
        layers,
        hidden,
        ffn,
        gated_mlp,
        heads,
        kv_heads: row.count("kv_heads")?.unwrap_or(heads),
        head_dim: hidden.div_ceil(heads),
        vocab,
        // GPT-style models tie their embeddings, and Llama-style ones do not.
        tied_embeddings: !gated_mlp,
        experts,
        ..Model::default()
    };
    // The columns cannot say all of a shape. A bundled model that agrees with them says the rest.
    let agrees = |known: &Model| {
        let routing = |model: &Model| model.experts.map(|experts| (experts.count, experts.active));
        let same_ffn = known.ffn == ffn || known.experts.is_some_and(|experts| experts.ffn == ffn);
        (
            known.layers,
            known.hidden,
            known.heads,
            known.kv_heads,
            known.gated_mlp,
        ) == (layers, hidden, heads, model.kv_heads, gated_mlp)
            && routing(known) == routing(&model)
            && same_ffn
    };
    if let Some(known) = named_model(row).ok().filter(agrees) {
        model = Model { vocab, ..known };
    }
    model.head_dim = row.count("head_dim")?.unwrap_or(model.head_dim);
    model.tied_embeddings = row
        .flag("tied_embeddings")?
        .unwrap_or(model.tied_embeddings);
    Ok(model)
}

fn recompute(row: &Row) -> Result<Recompute, Problem> {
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

pub(super) fn training(row: &Row) -> Result<Case, Problem> {
    let gpus = row.required("gpus", Row::count)?;
    let cluster = cluster(row, gpus)?;
    let ways = |column| Ok(row.count(column)?.unwrap_or(1));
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
    Ok(Case {
        cluster,
        work: Work::Training(job, model(row)?, layout),
    })
}

pub(super) fn finetuning(row: &Row) -> Result<Case, Problem> {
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
    Ok(Case {
        cluster,
        work: Work::Finetuning(job, model(row)?),
    })
}

pub(super) fn serving(row: &Row) -> Result<Case, Problem> {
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
    Ok(Case {
        cluster,
        work: Work::Serving(job, model(row)?),
    })
}

pub(super) fn collective(row: &Row) -> Result<Case, Problem> {
    let mut cluster = cluster(row, row.required("gpus", Row::count)?)?;
    // SHARP runs on systems whose NVLink switches sum too, where they can.
    let kinds = [
        ("none", (false, false)),
        ("nvls", (true, false)),
        ("sharp nvls+sharp", (true, true)),
    ];
    if let Some((in_server, in_network)) = row.choice("in_network_reduction", &kinds)? {
        if let ScaleUp::Switched { reduction, .. } = &mut cluster.scale_up {
            *reduction &= in_server;
        }
        if let Some(network) = &mut cluster.network {
            network.reduction = in_network;
        }
    }
    let operations = [
        ("all_reduce", Collective::AllReduce),
        ("all_gather", Collective::AllGather),
        ("reduce_scatter", Collective::ReduceScatter),
        ("all_to_all", Collective::AllToAll),
        ("broadcast", Collective::Broadcast),
        ("reduce", Collective::Reduce),
        ("send_recv p2p", Collective::SendReceive),
    ];
    let operation = row.required("op", |row, column| row.choice(column, &operations))?;
    let size = Bytes(row.required("bytes", Row::figure)?);
    Ok(Case {
        cluster,
        work: Work::Collective(operation, size),
    })
}
