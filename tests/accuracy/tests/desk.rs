//! llama.cpp and Ollama, against published runs and the sizes of published files.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks;
use rackwright_accuracy::families::desk::{DECODE, FAMILY, PREFILL};
use rackwright_accuracy::servers::{assert_near, cluster, model};
use rackwright_catalog::units::Bytes;
use rackwright_predict::table::{Cell, DESK};
use rackwright_predict::*;

fn run(engine: Engine, weights: WeightNumbers, id: &str, cluster: &Cluster) -> ServingEstimate {
    let service = Service::default().with(|service| {
        (service.engine, service.weights, service.load) = (engine, weights, Load::Users(1))
    });
    estimate_service(&service, model(id), cluster).unwrap()
}

#[test]
fn the_published_errors_hold_and_meet_their_targets() {
    let fitted = checks::holds_what_is_published(&FAMILY);
    assert!(fitted.unseen(&DECODE, |_| true).mean_error() <= 0.20);
    assert!(fitted.unseen(&PREFILL, |_| true).median_error() <= 0.35);
    assert!(
        fitted
            .runs
            .iter()
            .all(|run| run.predict(&fitted.constants).fits())
    );
}

#[test]
fn a_gpu_is_labelled_unmeasured_exactly_when_the_tables_lack_it() {
    checks::labels_unmeasured_gpus(&FAMILY, |one| {
        let found = run(Engine::LlamaCpp, WeightNumbers::Q4, "phi-4", one);
        found.caveats.contains(Caveat::UnmeasuredGpu)
    });
}

#[test]
fn weights_take_what_the_published_files_do() {
    for (id, weights, gib) in [
        ("gpt-oss-20b", WeightNumbers::Fp4, 11.27),
        ("gpt-oss-120b", WeightNumbers::Fp4, 59.02),
        ("qwen3-30b-a3b", WeightNumbers::Q8, 30.25),
        ("qwen2.5-7b", WeightNumbers::Q8, 7.54),
    ] {
        let found = run(Engine::LlamaCpp, weights, id, &cluster("gb10", 1));
        assert_near(found.memory.weights / Bytes::GIB, gib, 0.01);
    }
}

#[test]
fn more_cards_add_memory_but_no_speed() {
    let on = |cards| {
        run(
            Engine::LlamaCpp,
            WeightNumbers::Q4,
            "llama-3.1-70b",
            &cluster("rtx-4090", cards),
        )
    };
    assert!(!on(1).fits && on(2).fits);
    assert_eq!((on(2).split.tensor, on(2).split.pipeline), (1, 2));
    assert_near(on(4).writing_speed.value, on(2).writing_speed.value, 0.02);
}

#[test]
fn unified_memory_holds_the_operating_system_too() {
    let fits = |weights| {
        run(
            Engine::LlamaCpp,
            weights,
            "qwen3-235b-a22b",
            &cluster("gb10", 1),
        )
        .fits
    };
    // 108 GiB, and 133 GiB, of 120.
    assert!(fits(WeightNumbers::Q3) && !fits(WeightNumbers::Q4));
    let workspace = |gpu| {
        run(
            Engine::LlamaCpp,
            WeightNumbers::Q4,
            "phi-4",
            &cluster(gpu, 1),
        )
        .memory
        .workspace
    };
    assert!(workspace("gb10") > workspace("rtx-4090") + Bytes::GIB * 4.0);
}

#[test]
fn ollama_is_assumed_slower_and_says_so() {
    let [own, wrapped] = [Engine::LlamaCpp, Engine::Ollama].map(|engine| {
        run(
            engine,
            WeightNumbers::Q4,
            "qwen3-14b",
            &cluster("rtx-4090", 1),
        )
    });
    assert!(wrapped.writing_speed.value < own.writing_speed.value);
    assert!(own.caveats.is_empty() && wrapped.caveats.contains(Caveat::UnmeasuredSoftware));
}

#[test]
fn a_row_may_name_any_engine_and_a_bad_format_is_named() {
    let row = "gpu=radeon-ai-pro-r9700 model=qwen3-14b";
    for more in [
        "quant=q4_k_m",
        "engine=Ollama quant=Q8_0 concurrency=4",
        "engine=vllm quant=FP8 concurrency=8 input_tokens=1024",
    ] {
        let cells = checks::answer(&DESK, &format!("{row} {more}")).unwrap();
        assert_eq!(cells.last(), Some(&Cell::Flag(true)), "{more}");
    }
    let problem = checks::answer(&DESK, &format!("{row} quant=Q1_X")).unwrap_err();
    assert!(problem.to_string().contains("column quant holds \"Q1_X\""));
}
