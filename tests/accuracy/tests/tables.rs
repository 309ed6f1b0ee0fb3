//! Errors against the measured tables, and how rows are read.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::fit::{LeftOut, ORDER, fit};
use rackwright_accuracy::reference::{Run, runs};
use rackwright_accuracy::score::{self, Quantity, Ratios};
use rackwright_accuracy::servers::{assert_near, model};
use rackwright_catalog::units::Bytes;
use rackwright_catalog::{Catalog, Gpu};
use rackwright_predict::table::{Cell, Problem, Table};
use rackwright_predict::*;

const FITTED: &Constants = &Constants::FITTED;

fn ratios(quantity: Quantity) -> Ratios {
    quantity.ratios(&runs(quantity.table).unwrap(), FITTED)
}

#[test]
fn errors_on_the_measured_rows_meet_their_targets() {
    for (quantity, rows, mean, median) in [
        (score::TRAINING, 173, Some(0.11), Some(0.07)),
        (score::SERVING, 131, Some(0.22), Some(0.14)),
        (score::PER_TOKEN, 79, None, Some(0.20)),
        (score::PEAK_MEMORY, 63, Some(0.05), None),
        (score::TUNING_SPEED, 41, Some(0.12), None),
        (score::LARGE_COLLECTIVES, 57, Some(0.15), None),
        (score::COLLECTIVES, 93, None, Some(0.20)),
    ] {
        let (ratios, title) = (ratios(quantity), quantity.title);
        assert_eq!(
            ratios.0.iter().filter(|ratio| ratio.is_finite()).count(),
            rows,
            "{title}"
        );
        assert!(
            mean.is_none_or(|most| ratios.mean_error() <= most),
            "{title}"
        );
        assert!(
            median.is_none_or(|most| ratios.median_error() <= most),
            "{title}"
        );
    }
}

#[test]
fn sources_left_out_of_the_fit_meet_their_targets_and_set_the_range() {
    for (quantity, most) in [(score::TRAINING, 0.13), (score::SERVING, 0.25)] {
        let runs = runs(quantity.table).unwrap();
        let unseen = LeftOut::new(quantity.table, &runs, FITTED).ratios(&quantity, &runs);
        assert!(
            unseen.mean_error() <= most,
            "{}: {}",
            quantity.title,
            unseen.mean_error()
        );
        let width = runs[0].predicted("high", FITTED) / runs[0].predicted(quantity.column, FITTED);
        let inside = unseen
            .0
            .iter()
            .filter(|ratio| (width.recip()..=width).contains(ratio));
        assert_near(inside.count() as f64 / unseen.0.len() as f64, 0.8, 0.05);
    }
}

#[test]
fn the_constants_are_what_a_refit_gives() {
    for table in ORDER {
        let mut refitted = fit(table, &Vec::from_iter(&runs(table).unwrap()), FITTED);
        for tunable in Constants::TUNABLE {
            let stored = *(tunable.field)(&mut FITTED.clone());
            assert_near(*(tunable.field)(&mut refitted), stored, 0.02);
        }
    }
}

#[test]
fn every_peer_errs_more_on_the_rows_that_it_answers() {
    for (quantity, peer) in [
        (score::TRAINING, "peer_calculon"),
        (score::TRAINING, "peer_llm_analysis"),
        (score::SERVING, "peer_aiconfigurator"),
    ] {
        let ratio = |run: &Run| Some(run.record.number(peer)? / quantity.measured(run)?);
        let runs = runs(quantity.table).unwrap();
        let ours = quantity.ratios(runs.iter().filter(|run| ratio(run).is_some()), FITTED);
        assert!(ours.mean_error() < Ratios(runs.iter().filter_map(ratio).collect()).mean_error());
    }
}

#[test]
fn fine_tuning_never_promises_a_run_that_ran_out_of_memory() {
    let mut false_refusals = 0;
    for run in runs(Table::Finetuning).unwrap() {
        let promised = run.cell("fits", FITTED) == Some(Cell::Flag(true));
        let fitted = run.record.text("measured_fits") == "true";
        assert!(fitted || !promised, "{}", run.record.text("id"));
        false_refusals += u32::from(fitted && !promised);
    }
    assert!(false_refusals <= 2);
}

#[test]
fn a_gpu_is_labelled_unmeasured_exactly_when_a_table_lacks_it() {
    let small = model("phi-4");
    for table in Table::ALL {
        let runs = runs(table).unwrap();
        for gpu in Catalog::bundled().all::<Gpu>() {
            let one = &Cluster::new(gpu, 1, 1);
            let caveats = match table {
                Table::Training => {
                    plan_training(&Default::default(), small, one)
                        .unwrap()
                        .caveats
                }
                Table::Finetuning => {
                    estimate_finetuning(&Default::default(), small, one)
                        .unwrap()
                        .caveats
                }
                Table::Serving => {
                    estimate_serving(&Default::default(), small, one)
                        .unwrap()
                        .caveats
                }
                Table::Collective => {
                    estimate_collective(Collective::AllReduce, Bytes::GB, one)
                        .unwrap()
                        .caveats
                }
            };
            let measured = runs
                .iter()
                .any(|run| run.record.text("gpu") == gpu.part.id.as_str());
            assert_eq!(
                caveats.contains(Caveat::UnmeasuredGpu),
                !measured,
                "{table:?} {}",
                gpu.part.id
            );
        }
    }
}

#[test]
fn every_measured_serving_run_fits() {
    for run in runs(Table::Serving).unwrap() {
        assert_eq!(
            run.cell("fits", FITTED),
            Some(Cell::Flag(true)),
            "{}",
            run.record.text("id")
        );
    }
}

/// Later cells replace earlier ones.
fn answer(table: Table, row: &str) -> Result<Vec<Cell>, Problem> {
    let cells = || row.rsplit(' ').filter_map(|cell| cell.split_once('='));
    table.answer(Catalog::bundled(), |column| {
        cells().find(|cell| cell.0 == column).map(|cell| cell.1)
    })
}

#[test]
fn every_gpu_and_model_is_answered_in_every_table() {
    let job = "gpus=16 tp=2 fabric=roce node_gbps=800 seq_len=4096 global_batch=64 method=qlora \
               input_tokens=512 output_tokens=64 concurrency=max engine=tgi op=broadcast bytes=1e6";
    for gpu in Catalog::bundled().all::<Gpu>() {
        for model in bundled_models() {
            for table in Table::ALL {
                let row = format!("{job} gpu={} model={}", gpu.part.id, model.id);
                let cells = answer(table, &row).unwrap();
                assert_eq!(cells.len(), table.output_columns().len());
                let sound =
                    |cell: &Cell| !matches!(cell, Cell::Number(n) if !n.is_normal() || *n < 0.0);
                assert!(cells.iter().all(sound), "{row}");
            }
        }
    }
}

#[test]
fn a_bad_row_names_its_column_and_value() {
    let good = "gpu=h100-sxm gpus=8 model=llama-3.1-70b seq_len=4096 global_batch=64";
    for (bad, named) in [
        ("gpu=h900", "column gpu holds \"h900\""),
        ("gpus=-8", "column gpus holds \"-8\""),
        ("gpus=NaN", "column gpus holds \"NaN\""),
        ("tp=0", "column tp holds \"0\""),
        (
            "tp=3",
            "column gpus holds \"8\"; expected a multiple of tp x pp x cp",
        ),
        ("gpus=6 tp=6", "column tp holds \"6\": 64 heads"),
        (
            "gpus=16 fabric=none",
            "column fabric holds \"none\": the job spans servers",
        ),
        ("ep=4", "column ep holds \"4\""),
        ("precision=fp3", "expected one of bf16, fp16, fp8"),
        ("seq_len=", "column seq_len is missing"),
    ] {
        let problem = answer(Table::Training, &format!("{good} {bad}"))
            .unwrap_err()
            .to_string();
        assert!(problem.contains(named), "{problem}");
    }
}

#[test]
fn cells_print_six_digits_without_an_exponent() {
    let texts = [1_234_567.8, 12.345_678, 0.000_123_456_7].map(|n| Cell::Number(n).to_string());
    assert_eq!(texts, ["1234568", "12.3457", "0.000123457"]);
}
