//! How a model is deployed: the search, its pins, and the splits that do not load.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks::answer;
use rackwright_accuracy::servers::{assert_near, cluster, large_service, model, racks};
use rackwright_catalog::units::{Bytes, Ratio, Seconds};
use rackwright_predict::table::{Cell, SERVING};
use rackwright_predict::*;

fn deepseek(service: &Service, gpus: u32) -> ServingEstimate {
    estimate_service(service, model("deepseek-v3"), &racks("gb200", gpus)).unwrap()
}

fn llama(change: impl FnOnce(&mut Service)) -> ServingEstimate {
    let pairs = Service::default().with(|service| {
        (service.weights, service.tensor, service.pipeline) =
            (WeightNumbers::Fp8, Some(2), Some(1));
    });
    estimate_service(
        &pairs.with(change),
        model("llama-3.1-70b"),
        &cluster("h100-sxm", 8),
    )
    .unwrap()
}

fn cell(row: &str, column: &str) -> Cell {
    let place = SERVING
        .output_columns
        .iter()
        .position(|name| *name == column);
    answer(&SERVING, row).unwrap()[place.unwrap()]
}

fn number(row: &str, column: &str) -> f64 {
    cell(row, column).to_string().parse().unwrap()
}

/// Published runs on GB200 racks hold 114 users on each GPU at 24 ms a token, and 11 at 14 ms on GB300.
#[test]
fn a_large_mixture_is_sized_like_the_published_racks() {
    let size = |target, software| {
        let service = large_service(38_000).with(|service| {
            (service.per_token_target, service.software) = (Some(Seconds(target)), software);
        });
        size_service(&service, model("deepseek-v3"), &racks("gb200", 72)).unwrap()
    };
    let users_each = |size: ServingSize| 38_000.0 / f64::from(size.gpus);
    assert!((60.0..230.0).contains(&users_each(size(0.024, None))));
    assert!((11.0..90.0).contains(&users_each(size(0.014, None))));
    let tuned = size(0.014, None);
    assert!(tuned.estimate.deployment.decode.group.data_attention);
    assert!(size(0.014, Some(Tuning::Plain)).gpus > 3 * tuned.gpus);
}

#[test]
fn one_replica_may_take_a_whole_rack() {
    let service = large_service(8000).with(|service| {
        (service.groups, service.separate_pools) = (Some(1), Some(false));
    });
    assert_eq!(deepseek(&service, 72).deployment.decode.group.gpus(), 72);
}

#[test]
fn plain_software_only_slices_and_stacks_its_layers() {
    let service = large_service(2000).with(|service| service.software = Some(Tuning::Plain));
    let Deployment {
        decode,
        prefill,
        speculative,
        ..
    } = deepseek(&service, 72).deployment;
    assert!(prefill.is_none() && !speculative);
    assert!(decode.group.expert == 1 && !decode.group.data_attention);
}

#[test]
fn pinning_the_winner_gives_the_winner_and_no_pin_beats_it() {
    let open = large_service(8000);
    let best = deepseek(&open, 144);
    assert!(best.deployment.gpus() <= 144 && best.meets_targets);
    assert_eq!(
        deepseek(&open.pinned(best.deployment), 144).deployment,
        best.deployment
    );
    let pins: [fn(&mut Service); 5] = [
        |service| service.separate_pools = Some(false),
        |service| service.speculative = Some(false),
        |service| service.data_attention = Some(false),
        |service| service.tensor = Some(8),
        |service| service.prefill_groups = Some(2),
    ];
    for pin in pins {
        let found = deepseek(&open.with(pin), 144);
        let speed = |estimate: ServingEstimate| estimate.output_tokens_per_second.value;
        assert!(
            !found.meets_targets || speed(found) <= speed(best),
            "{:?}",
            found.deployment
        );
    }
    let too_many = open.with(|service| (service.tensor, service.groups) = (Some(32), Some(5)));
    let refusal = estimate_service(&too_many, model("deepseek-v3"), &racks("gb200", 144));
    assert!(matches!(
        refusal,
        Err(Refusal::TooFewGpus { available: 144, .. })
    ));
}

/// A tensor split copies a latent cache to every GPU. With data-parallel attention each holds its own requests.
#[test]
fn data_parallel_attention_multiplies_a_latent_cache() {
    let eight = |own| {
        let service = large_service(64).with(|service| {
            (service.tensor, service.expert, service.data_attention) =
                (Some(8), Some(8), Some(own));
            (service.separate_pools, service.speculative) = (Some(false), Some(false));
        });
        deepseek(&service, 8)
    };
    // 61 layers of 576 values, at one byte, for 2,048 tokens.
    assert_near(
        eight(true).memory.cache_per_user.0,
        61.0 * 576.0 * 2048.0,
        1e-9,
    );
    assert!((6.0..8.0).contains(&(eight(true).cache_tokens / eight(false).cache_tokens)));
}

#[test]
fn narrower_caches_hold_more_tokens_in_proportion() {
    let tokens = |cache| llama(|service| service.cache = cache).cache_tokens;
    assert_near(
        tokens(CacheNumbers::Fp8) / tokens(CacheNumbers::Bf16),
        2.0,
        1e-4,
    );
    // Four bits, and a byte of scale for 16 values.
    assert_near(
        tokens(CacheNumbers::Fp4) / tokens(CacheNumbers::Fp8),
        16.0 / 9.0,
        1e-4,
    );
}

#[test]
fn a_cached_prefix_is_not_read_again_but_still_takes_memory() {
    let reusing = |share| {
        llama(|service| (service.input_tokens, service.prefix_reuse) = (8000, Ratio(share)))
    };
    let (cold, warm) = (reusing(0.0), reusing(0.75));
    assert!((3.0..4.0).contains(&(warm.reading_speed / cold.reading_speed)));
    assert!(warm.per_token.value < cold.per_token.value);
    assert_eq!(warm.memory.cache_per_user, cold.memory.cache_per_user);
}

/// GPUStack measured 1.5 times the speed with EAGLE for four users.
#[test]
fn drafts_help_a_small_batch_most() {
    let gain = |users| {
        let time = |drafts| {
            llama(|service| {
                (service.load, service.speculative) = (Load::Users(users), Some(drafts))
            })
            .per_token
            .value
        };
        time(false) / time(true)
    };
    assert!((1.3..2.2).contains(&gain(4)) && gain(400) < gain(4));
}

#[test]
fn a_target_for_the_p99_is_harder_than_one_for_the_mean() {
    let service = |statistic| {
        Service::default().with(|service| {
            (service.weights, service.load) = (WeightNumbers::Fp8, Load::RequestsPerSecond(1.0));
            service.input_tokens = 4000;
            (service.first_token_target, service.first_token_statistic) =
                (Some(Seconds(1.0)), statistic);
        })
    };
    let most = |statistic| {
        service_capacity(
            &service(statistic),
            model("llama-3.1-70b"),
            &cluster("h100-sxm", 8),
        )
        .value
    };
    assert!(0.0 < most(Statistic::P99) && most(Statistic::P99) < 0.9 * most(Statistic::Mean));
    for (share, meets) in [(0.99, true), (1.02, false)] {
        let load = Load::RequestsPerSecond(share * most(Statistic::P99));
        let at = service(Statistic::P99).with(|service| service.load = load);
        let found = estimate_service(&at, model("llama-3.1-70b"), &cluster("h100-sxm", 8)).unwrap();
        assert_eq!(found.meets_targets, meets, "{:?}", found.first_token_p99);
        assert!(found.first_token_p99.value > found.first_token.value * 2.0);
        assert!(found.per_token_p99.value > found.per_token.value);
    }
}

#[test]
fn a_rate_that_is_surely_met_has_no_range() {
    let speed =
        llama(|service| service.load = Load::RequestsPerSecond(2.0)).output_tokens_per_second;
    assert_eq!([speed.low, speed.value, speed.high], [1024.0; 3]);
}

/// vLLM's users report weights of 64 to 66 GiB for this model, and no room for long contexts on one H100.
#[test]
fn an_engine_loses_memory_before_its_cache() {
    let row =
        "model=gpt-oss-120b weights=fp4 tp=1 input_tokens=95000 output_tokens=500 concurrency=1";
    assert_eq!(
        cell(&format!("{row} gpu=h100-sxm"), "fits"),
        Cell::Flag(false)
    );
    assert_eq!(
        cell(&format!("{row} gpu=h200-sxm"), "fits"),
        Cell::Flag(true)
    );
    let service = Service::default().with(|service| service.weights = WeightNumbers::Fp4);
    let found = estimate_service(&service, model("gpt-oss-120b"), &cluster("h100-sxm", 1));
    assert!((64.0..=66.0).contains(&(found.unwrap().memory.weights / Bytes::GIB)));
}

#[test]
fn a_split_must_divide_the_widths_and_keep_quantisation_blocks_whole() {
    let row = "gpu=h100-sxm input_tokens=900 output_tokens=100 concurrency=2";
    for (split, named) in [
        ("model=llama-2-13b tp=10", "width of 13824"),
        ("model=qwen2.5-14b weights=gptq tp=8", "blocks of 128"),
        (
            "model=qwen3-30b-a3b weights=fp8 tp=4",
            "width of 768 into whole",
        ),
        ("model=deepseek-v3 weights=fp8 tp=32", "blocks of 128"),
    ] {
        let problem = answer(&SERVING, &format!("{row} {split}"))
            .unwrap_err()
            .to_string();
        assert!(
            problem.contains("column tp") && problem.contains(named),
            "{problem}"
        );
    }
    for split in [
        "model=qwen2.5-14b weights=bf16 tp=8",
        "model=qwen2.5-14b weights=gptq tp=4",
        "model=qwen3-30b-a3b weights=fp8 tp=4 ep=4",
    ] {
        assert_eq!(
            cell(&format!("{row} {split}"), "fits"),
            Cell::Flag(true),
            "{split}"
        );
    }
    let packed = Service::default().with(|service| service.weights = WeightNumbers::Int4);
    for gpus in 1..=16 {
        let found = estimate_service(&packed, model("qwen2.5-14b"), &cluster("l4", gpus));
        assert_eq!(found.unwrap().cut, None);
    }
    let pinned = TrainingTask::default().with(|job| job.overrides.tensor = Some(5));
    let found =
        plan_training_task(&pinned, model("llama-2-13b"), &cluster("h100-sxm", 40)).unwrap();
    assert!(!found.fits && found.cut.is_some_and(|cut| cut.fatal));
}

#[test]
fn the_search_finds_any_pipeline_that_fits() {
    for (gpu, gpus, id) in [
        ("h200-sxm", 7, "llama-3.1-405b"),
        ("l4", 11, "llama-3.1-70b"),
        ("l40s", 26, "llama-3.1-405b"),
    ] {
        let fits = |service: &Service| {
            estimate_service(service, model(id), &cluster(gpu, gpus))
                .unwrap()
                .fits
        };
        let pinned = Service::default()
            .with(|service| (service.tensor, service.pipeline) = (Some(1), Some(gpus)));
        assert!(fits(&pinned) && fits(&Service::default()), "{gpus} × {gpu}");
    }
}

/// Users measured about 60 tokens/s and 88 tokens/s with the kernels of 2025.
#[test]
fn the_range_of_packed_experts_holds_slow_kernels() {
    for (row, measured) in [
        (
            "gpu=h100-sxm model=deepseek-v3 tp=8 weights=awq input_tokens=512 output_tokens=128",
            60.0,
        ),
        (
            "gpu=a100-sxm-80 model=gpt-oss-120b tp=1 weights=fp4 input_tokens=200 output_tokens=500",
            88.0,
        ),
    ] {
        let row = format!("{row} concurrency=1");
        assert!(
            (number(&row, "low")..number(&row, "high")).contains(&measured),
            "{row}"
        );
    }
}
