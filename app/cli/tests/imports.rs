//! `prices`, `model` and `bandwidth`.
#![allow(clippy::unwrap_used)]

mod common;

use common::Desk;
use rackwright_files::{open, open_with_private};
use serde_json::{Value, json};
use std::fs;

fn desk(name: &str, file: &str) -> Desk {
    let desk = Desk::new();
    fs::write(desk.path(name), file).unwrap();
    desk.done("new --server dgx-h100 --count 2 -o p.ron");
    desk
}

fn json(desk: &Desk, line: &str) -> Value {
    serde_json::from_str(&desk.done(line)).unwrap()
}

#[test]
fn a_price_list_is_applied_and_its_costs_are_kept_but_not_printed() {
    let desk = desk(
        "l.csv",
        "Teil;Preis;EK\nDGX H100;301.234,50;271.828,00\nWidget;5;4\n",
    );
    let run = desk.run("prices l.csv --json --into p.ron");
    let printed: Value = serde_json::from_str(&run.output).unwrap();
    assert_eq!(
        printed,
        json!([{"part": "dgx-h100", "price": "301234.50", "currency": null}])
    );
    assert!(
        run.errors.contains("row 3: “Widget” is unmatched"),
        "{run:?}"
    );
    assert!(!desk.done("prices l.csv").contains("271"));
    assert_eq!(
        json(&desk, "prices l.csv --json --costs")[0]["cost"],
        "271828.00"
    );

    fs::write(desk.path("euros.csv"), "part,price\nqm9700,€100\n").unwrap();
    desk.refuses("prices euros.csv --into p.ron", "--rate EUR=");
    fs::write(desk.path("mixed.csv"), "part,price,cost\nl4,€100,80\n").unwrap();
    desk.refuses(
        "prices mixed.csv --into p.ron --rate EUR=2",
        "--currency (EUR, USD)",
    );
    desk.done("prices euros.csv --into p.ron --rate eur=1.08");
    let (project, private) = open_with_private(desk.path("p.ron")).unwrap();
    let price = |id: &str| {
        project
            .pricing
            .terms(&id.into())
            .list_price
            .unwrap()
            .amount()
            .to_string()
    };
    assert_eq!(
        [price("dgx-h100"), price("qm9700")],
        ["301234.50", "108.00"]
    );
    assert_eq!(private.costs.len(), 1);
}

#[test]
fn what_the_window_would_ask_is_refused_until_a_flag_answers_it() {
    for (file, cause, flag) in [
        (
            "part;price\nl4;1.234\n",
            "row 2, column B (price)",
            "--decimal comma",
        ),
        (
            "part,net price,gross price\nl4,1234,1468\n",
            "B (net price), C (gross price)",
            "--price-column b",
        ),
        (
            "item,qty,amount\nl4,2,2468.00\n",
            "--amounts total",
            "--amounts total",
        ),
        (
            "part,figure\nl4,1234\n",
            "no price column",
            "--price-column Figure",
        ),
    ] {
        let desk = desk("l.csv", file);
        let before = fs::read(desk.path("p.ron")).unwrap();
        desk.refuses("prices l.csv --into p.ron", cause);
        assert_eq!(fs::read(desk.path("p.ron")).unwrap(), before);
        assert_eq!(
            json(&desk, &format!("prices l.csv --json {flag}"))[0]["price"],
            "1234.00"
        );
    }
}

#[test]
fn an_unknown_model_with_familiar_keys_gets_figures_and_a_warning() {
    let config = json!({
        "model_type": "acme", "num_hidden_layers": 32, "hidden_size": 4096, "num_attention_heads": 32,
        "num_key_value_heads": 8, "intermediate_size": 14336, "vocab_size": 128256, "hidden_act": "silu",
    });
    let desk = desk("config.json", &config.to_string());
    let figures = json(&desk, "model config.json --json --context 1000");
    let keys = ["parameters", "active_parameters", "kv_cache_bytes"];
    assert_eq!(
        keys.map(|key| figures[key].as_u64().unwrap()),
        [8_030_261_248, 8_030_261_248, 131_072_000]
    );
    assert!(
        desk.run("model config.json")
            .errors
            .contains("warning: The model type “acme” is unknown")
    );
    desk.refuses(
        "model config.json --into p.ron --workload 9",
        "no workload 9",
    );
    desk.done("model config.json --into p.ron --name Ours --parameters 9000000000");
    let model = &open(desk.path("p.ron")).unwrap().models[0];
    assert_eq!((model.name.as_str(), model.parameters()), ("Ours", 9e9));
}

#[test]
fn a_bare_table_of_nccl_tests_needs_its_test_and_size_named() {
    let desk = desk(
        "t.log",
        "# size count type time algbw busbw error\n1073741824 268435456 float 5000 214.7 201.3 0e+00\n",
    );
    let figures = json(&desk, "bandwidth t.log --json");
    assert_eq!(
        (&figures["busbw_gb_s"], &figures["test"]),
        (&json!(201.3), &Value::Null)
    );
    desk.refuses("bandwidth t.log --into p.ron", "--gpus and --servers");
    desk.refuses(
        "bandwidth t.log --into p.ron --gpus 16 --servers 2",
        "--test",
    );
    assert!(
        desk.done("bandwidth t.log --into p.ron --gpus 16 --servers 2 --test all_gather")
            .contains("InfiniBand")
    );
    assert_eq!(
        open(desk.path("p.ron")).unwrap().bandwidth_tests[0]
            .bus_bandwidth
            .0,
        201.3
    );
    desk.done("bandwidth --remove --into p.ron");
    assert_eq!(open(desk.path("p.ron")).unwrap().bandwidth_tests, []);
}

#[test]
fn a_far_price_is_applied_with_a_doubt_and_a_bad_row_refuses_nothing() {
    let desk = desk(
        "l.csv",
        "part,price\ndgx-h100,33000.00\nqm9700,soon\nl40s,9000.00\n",
    );
    let rows = json(&desk, "prices l.csv --json");
    assert!(rows[0]["doubt"].as_str().unwrap().contains("under a third"));
    assert!(rows[1]["part"] == "l40s" && rows[1].get("doubt").is_none());
    let errors = desk.run("prices l.csv --into p.ron").errors;
    assert!(
        errors.contains("row 3, column B (price) holds “soon”"),
        "{errors}"
    );
    let pricing = open(desk.path("p.ron")).unwrap().pricing;
    assert_eq!(Vec::from_iter(pricing.unconfirmed), ["dgx-h100".into()]);
}

#[test]
fn a_count_that_ignored_keys_waits_for_the_users_word() {
    let config = json!({
        "model_type": "llama", "num_hidden_layers": 32, "hidden_size": 4096, "num_attention_heads": 32,
        "intermediate_size": 14336, "vocab_size": 128256, "num_twin_layers": 4,
    });
    let desk = desk("config.json", &config.to_string());
    desk.refuses("model config.json --json", "num_twin_layers");
    desk.done("model config.json --confirm");
    desk.done("model config.json --parameters 9000000000 --into p.ron");
}
