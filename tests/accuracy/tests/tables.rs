//! How rows are read, and the tables of the first release.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks::{answer, same_figures};
use rackwright_accuracy::reference::records;
use rackwright_catalog::{Catalog, Gpu};
use rackwright_predict::table::{COLLECTIVE, Cell, DESK, FINETUNING, SERVING, TRAINING, Table};
use rackwright_predict::*;

#[test]
fn every_gpu_and_model_is_answered_in_every_table() {
    let job = "gpus=16 tp=2 fabric=roce node_gbps=800 seq_len=4096 global_batch=64 method=qlora \
               input_tokens=512 output_tokens=64 concurrency=max engine=tgi op=broadcast bytes=1e6";
    for gpu in Catalog::bundled().all::<Gpu>() {
        for model in bundled_models() {
            for table in [&TRAINING, &FINETUNING, &SERVING, &COLLECTIVE, &DESK] {
                let row = format!("{job} gpu={} model={}", gpu.part.id, model.id);
                let cells = answer(table, &row).unwrap();
                assert_eq!(cells.len(), table.output_columns.len());
                // Weights that do not fit leave no room for a cache.
                let is_full = cells.contains(&Cell::Flag(false));
                for (cell, &column) in cells.iter().zip(table.output_columns) {
                    let Cell::Number(number) = *cell else {
                        continue;
                    };
                    let no_room = is_full && column == "cache_tokens" && number == 0.0;
                    assert!(
                        number.is_normal() && number > 0.0 || no_room,
                        "{column} of {row}"
                    );
                }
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
        let problem = answer(&TRAINING, &format!("{good} {bad}"))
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

#[test]
fn a_released_table_answers_as_its_case_does() {
    for table in Table::ALL {
        let record = &records(table.name()).unwrap()[0];
        let cell = |column: &str| Some(record.text(column));
        let cells = table.answer(Catalog::bundled(), cell).unwrap();
        let case = table.case(Catalog::bundled(), cell).unwrap();
        assert_eq!(cells.len(), table.output_columns().len());
        assert_eq!(case.answer(&Constants::FITTED).unwrap(), cells);
        assert!(Constants::TUNABLE.iter().any(|each| each.table == table));
    }
}

#[test]
fn a_published_figure_may_differ_in_its_last_digit_only() {
    let published = "| Speed | 41 | 3.6% | ×/÷ 1.07 |";
    assert!(same_figures(published, "| Speed | 41 | 3.7% | ×/÷ 1.06 |"));
    assert!(!same_figures(published, "| Speed | 41 | 3.8% | ×/÷ 1.07 |"));
    assert!(!same_figures(published, "| Speed | 40 | 3.6% | ×/÷ 1.07 |"));
    assert!(!same_figures(published, "| Speed | 41 | NaN% | ×/÷ 1.07 |"));
}
