//! `estimate`, on tables as people save them.
#![allow(clippy::unwrap_used)]

mod common;

use common::Desk;
use std::fs;

const CLEAN: &str = "id,gpu,gpus,gpus_per_node,fabric,node_gbps,op,bytes\n\
    São Paulo,h100-sxm,16,8,infiniband,3200,all_reduce,1048576\n\
    slow,h100-sxm,16,8,roce,12.5,all_reduce,1048576\n";

fn estimate(table: &str, file: impl AsRef<[u8]>) -> Vec<Vec<String>> {
    let desk = Desk::new();
    fs::write(desk.path("cases.csv"), file).unwrap();
    let output = desk.done(&format!("estimate {table} cases.csv"));
    let rows = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(output.as_bytes());
    rows.into_records()
        .map(|row| row.unwrap().iter().map(str::to_owned).collect())
        .collect()
}

#[test]
fn every_reference_row_is_answered_in_the_documented_columns() {
    let training = "tokens_per_s_per_gpu,low,high,memory_gib,fits";
    let serving =
        "output_tokens_per_s,low,high,ttft_ms,tpot_ms,fits,ttft_p99_ms,tpot_p99_ms,cache_tokens";
    for (table, name, columns) in [
        ("training", "training", training),
        ("training", "training-large", training),
        ("finetuning", "finetuning", "peak_gib,fits,tokens_per_s"),
        ("serving", "serving", serving),
        ("serving", "serving-large", serving),
        ("serving", "cache-room", serving),
        ("collective", "collective", "time_us,busbw_gb_s"),
        (
            "desk",
            "desk",
            "decode_tokens_per_s,low,high,prefill_tokens_per_s,fits",
        ),
        ("throughput", "throughput", "per_s,low,high"),
        ("simulation", "simulation", "s_per_step,low,high"),
    ] {
        let file = fs::read(format!(
            "{}/../../tests/reference/{name}.csv",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap();
        let rows = estimate(table, &file);
        assert_eq!(rows[0].join(","), format!("id,problem,{columns}"));
        assert_eq!(
            rows.len() - 1,
            csv::Reader::from_reader(&file[..]).records().count()
        );
        assert!(
            rows[1..]
                .iter()
                .all(|row| row[1].is_empty() && !row[2].is_empty()),
            "{name}"
        );
    }
}

#[test]
fn ordinary_ways_of_saving_a_table_give_the_same_answer() {
    let clean = estimate("collective", CLEAN);
    // Bus bandwidth is 2 (n − 1) / n times size over time.
    let [time, bandwidth] = [2, 3].map(|column| clean[1][column].parse::<f64>().unwrap());
    assert!((bandwidth * 1e3 * time / 1_048_576.0 - 30.0 / 16.0).abs() < 1e-3);
    let german = CLEAN
        .replace(',', ";")
        .replace("12.5", "12,5")
        .replace("1048576", "1.048.576");
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    let variants: [Vec<u8>; 11] = [
        format!("```csv\n{}```\n", CLEAN.replace("3200", "３２００")).into(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into(),
        CLEAN.replace('\n', "\r").into(),
        german.clone().into(),
        german.chars().map(|letter| letter as u8).collect(),
        utf16(&format!("\u{feff}{}", CLEAN.replace(',', "\t"))),
        utf16(CLEAN),
        format!(
            "Cases for Acme; draft 2,,\n\n{}",
            CLEAN.replace('\n', "\n,,,\n\n")
        )
        .into(),
        CLEAN
            .replace("gpus_per_node", " GPUs per node ")
            .replace("h100", "H100")
            .replace("op,", "OP,")
            .into(),
        CLEAN.replace("1048576", "\"1,048,576\"").into(),
        CLEAN
            .replace(
                "\nslow",
                &format!("\n{}\nslow", CLEAN.lines().next().unwrap()),
            )
            .into(),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(estimate("collective", variant), clean, "variant {index}");
    }
}

#[test]
fn an_ambiguous_number_is_refused_by_row_and_column() {
    for file in [
        "Title\nid;gpu;gpus;op;bytes;note\n\na;l4;2;all_reduce;4096;1.500\nb;l4;2;all_reduce;4.000;\n",
        "Title\nid,gpu,gpus,op,bytes,note\n\na,l4,2,all_reduce,4096,\"1,500\"\nb,l4,2,all_reduce,\"4,000\",\n",
    ] {
        let rows = estimate("collective", file);
        assert_eq!(rows[1][1], "");
        assert!(
            rows[2][1].starts_with("row 5: column bytes") && rows[2][1].contains("4000"),
            "{:?}",
            rows[2]
        );
        assert_eq!(rows[2][2], "");
    }
}

#[test]
fn a_bad_row_gets_its_problem_and_the_others_their_answers() {
    let rows = estimate(
        "collective",
        format!(
            "{CLEAN}=SUM(A1),h900,16,8,roce,100,all_reduce,1\nslipped,l4,16,8,roce,12,5,all_reduce,1\n"
        ),
    );
    assert_eq!(rows[..3], estimate("collective", CLEAN));
    assert_eq!(rows[3][0], "'=SUM(A1)");
    assert!(rows[3][1].contains("row 4: column gpu holds \"h900\""));
    assert!(rows[4][1].contains("more cells than the header"));
}

#[test]
fn a_table_that_cannot_be_read_is_refused_whole() {
    let desk = Desk::new();
    for (file, cause) in [
        (CLEAN.replace("bytes", "size"), "lacks the column bytes"),
        (
            CLEAN.replace("São", "\"São"),
            "at line 2, column 1, a quotation mark is never closed",
        ),
        (
            "PK\u{3}\u{4}\0\0".to_owned(),
            "it is not a workbook, or it is damaged",
        ),
        (" \n".to_owned(), "it is empty"),
    ] {
        fs::write(desk.path("cases.csv"), file).unwrap();
        desk.refuses("estimate collective cases.csv", cause);
    }
}
