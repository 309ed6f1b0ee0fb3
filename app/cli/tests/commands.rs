//! `new`, `report`, `export` and `catalog`, through the binary.
#![allow(clippy::unwrap_used)]

mod common;

use common::Desk;
use serde_json::{Value, json};
use std::fs;
use std::process::Stdio;

fn report(desk: &Desk, flags: &str) -> (Option<i32>, Value) {
    desk.done(&format!("new -o p.ron {flags}"));
    let run = desk.run("report p.ron --json");
    (run.status, serde_json::from_str(&run.output).unwrap())
}

fn counts(report: &Value) -> Value {
    let keys = [
        "leaves",
        "spines",
        "cores",
        "node_links",
        "leaf_spine_links",
        "spine_core_links",
    ];
    keys.iter()
        .map(|key| report["networks"]["compute"][key].clone())
        .collect()
}

fn has_error(report: &Value, rule: &str) -> bool {
    let mut findings = report["findings"].as_array().unwrap().iter();
    findings.any(|finding| finding["rule"] == rule && finding["severity"] == "error")
}

#[test]
fn one_scalable_unit_has_the_published_switches_and_cables() {
    let (status, report) = report(
        &Desk::new(),
        "--server dgx-h100 --count 31 --switch qm9700 --manager-ports 4",
    );
    assert_eq!((status, &report["gpus"]), (Some(0), &json!(248)));
    assert_eq!(counts(&report), json!([8, 4, 0, 252, 256, 0]));
    assert_eq!(report["memory"]["ram_bytes"], json!(31u64 << 41));
    assert_eq!(report["cooling"]["heat_w"], report["power"]["max_w"]);
    assert!(report["power"]["max_w"].as_f64().unwrap() > 31.0 * 10_200.0);
}

#[test]
fn the_fabric_flags_change_the_fabric() {
    let desk = Desk::new();
    let compute = |flags: &str| {
        report(&desk, &format!("--server dgx-h100 --switch qm9700 {flags}")).1["networks"]["compute"].clone()
    };
    assert_eq!(
        compute("--count 32")["bisection_gbit_s"],
        json!(256 * 400 / 2)
    );
    assert_eq!(
        compute("--count 32 --oversubscription 2:1")["leaf_spine_links"],
        json!(256 / 2)
    );
    // NVIDIA's B300 design: each 800G port feeds two 400G planes.
    let (_, planes) = report(
        &desk,
        "--server dgx-b300 --count 64 --switch sn5600 --planes 2",
    );
    assert_eq!(counts(&planes), json!([16, 8, 0, 1024, 1024, 0]));
}

#[test]
fn a_rack_that_overloads_with_one_feed_lost_is_an_error_with_status_one() {
    // One feed gives √3 × 415 V × 32 A = 23 kVA, against 40.8 kW.
    let flags = "--server dgx-h100 --count 4 --per-rack 4 --feeds 2 --phases 3 --volts 415 --derating 1 --rack-cooling-kw 60";
    let desk = Desk::new();
    let (status, tight) = report(&desk, &format!("{flags} --amps 32"));
    assert_eq!(
        (status, has_error(&tight, "feed-failover")),
        (Some(1), true)
    );
    assert_eq!(desk.run("report p.ron").status, Some(1));
    assert_eq!(desk.run("export p.ron -o p.pdf").status, Some(0));
    assert!(!has_error(
        &report(&desk, &format!("{flags} --amps 125")).1,
        "feed-failover"
    ));
    assert!(has_error(
        &report(
            &desk,
            "--server dgx-h100 --count 4 --per-rack 4 --rack-cooling-kw 20"
        )
        .1,
        "cooling-capacity"
    ));
}

#[test]
fn what_is_unknown_is_null_and_not_zero() {
    let desk = Desk::new();
    let (_, lone) = report(&desk, "--server dgx-h100 --count 1");
    assert_eq!(lone["networks"]["compute"]["bisection_gbit_s"], Value::Null);
    let text = fs::read_to_string(desk.path("p.ron")).unwrap();
    let priced = text
        .lines()
        .filter(|line| !line.contains("usd: \"375000\""));
    fs::write(desk.path("p.ron"), priced.collect::<Vec<_>>().join("\n")).unwrap();
    let unpriced: Value = serde_json::from_str(&desk.run("report p.ron --json").output).unwrap();
    assert!(lone["price"]["total"].is_string() && unpriced["price"]["total"].is_null());
    assert!(desk.run("report p.ron").output.contains("at least $"));
}

#[test]
fn every_export_follows_its_extension_and_repeats_exactly() {
    let desk = Desk::new();
    desk.done("new --server dgx-h100 --count 4 -o p.ron");
    for (flags, start) in [
        ("a.PDF --date 2027-03-01 --lang en", "%PDF-"),
        ("a.csv", "Section,"),
        ("a.csv --what cables", "Cable,"),
        ("a.svg", "<?xml"),
        ("a.xlsx", "PK"),
        ("a.xlsx --what cables", "PK"),
        ("a.drawio --what diagram", "<?xml"),
        ("a.zip --what netbox", "PK"),
        ("topology.conf --what slurm", "# "),
    ] {
        let [first, second] = [(); 2].map(|()| {
            desk.done(&format!("export p.ron -o {flags}"));
            fs::read(desk.path(flags.split(' ').next().unwrap())).unwrap()
        });
        assert!(
            first.starts_with(start.as_bytes()) && first == second,
            "{flags}"
        );
    }
}

#[test]
fn the_netbox_set_goes_in_a_folder_and_says_what_it_left_out() {
    let desk = Desk::new();
    desk.done("new --server dgx-h100 --count 6 --per-rack 6 -o p.ron");
    let run = desk.run("export p.ron -o set --what netbox");
    assert!(
        run.status == Some(0) && run.errors.contains("no position"),
        "{run:?}"
    );
    let devices = fs::read_to_string(desk.path("set/06-devices.csv")).unwrap();
    assert_eq!(devices.matches("gpu-server-").count(), 6);
}

#[test]
fn bad_input_gives_status_two_names_the_cause_and_writes_nothing() {
    let desk = Desk::new();
    desk.done("new --server dgx-h100 --count 2 -o p.ron");
    fs::write(desk.path("empty.ron"), "").unwrap();
    for (line, cause) in [
        ("new --server nothing --count 1 -o x.ron", "dgx-h100"),
        ("new --server h100-sxm --count 1 -o x.ron", "no server"),
        (
            "new --server dgx-h100 --count 4 --switch dgx-h100 -o x.ron",
            "no switch",
        ),
        ("new --server dgx-h100 --count 0 -o x.ron", "--count"),
        ("new --server dgx-h100 --count -3 -o x.ron", "--count"),
        (
            "new --server dgx-h100 --count 4 --volts NaN -o x.ron",
            "--volts",
        ),
        (
            "new --server dgx-h100 --count 4 --derating 80 -o x.ron",
            "from 0.1 to 1",
        ),
        (
            "new --server dgx-h100 --count 4 --phases 2 -o x.ron",
            "--phases",
        ),
        (
            "new --server dgx-h100 --count 4 -o nowhere/x.ron",
            "no such folder",
        ),
        ("report missing.ron", "missing.ron: there is no such file"),
        ("report empty.ron --json", "it is empty"),
        ("report .", "it is a folder"),
        ("report p.ron --option Z", "Its options are A"),
        ("report p.ron --phase 1", "no phase 1"),
        ("export p.ron -o x.pdf --lang fr", "--lang takes: en"),
        ("export p.ron -o x.pdf --what bom", "extension"),
        ("export p.ron -o p.ron", "extension"),
        ("export p.ron -o x.xlsx --what diagram", "extension"),
        ("export p.ron -o x.csv --what proposal", "extension"),
        ("export p.ron -o p.ron --what slurm", "extension"),
        ("export p.ron -o p.ron --what netbox", "a file of that name"),
        ("export p.ron -o nowhere/x --what netbox", "no such folder"),
        ("export p.ron -o x.csv --what racks", "netbox"),
    ] {
        desk.refuses(line, cause);
    }
}

#[test]
fn the_help_names_every_export_and_lacks_no_message() {
    let desk = Desk::new();
    let help = ["", "new", "report", "export", "estimate", "catalog"]
        .map(|command| desk.done(&format!("{command} --help")))
        .concat();
    let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        help.contains("proposal, bom, cables, diagram, netbox, slurm")
            && !help.contains("cli-help"),
        "{help}"
    );
}

#[test]
fn the_catalog_lists_parts_and_models_by_id() {
    let desk = Desk::new();
    let catalog: Vec<Value> = serde_json::from_str(&desk.done("catalog --json")).unwrap();
    let entry = |id: &str| catalog.iter().find(|entry| entry["id"] == id).unwrap();
    assert_eq!(entry("h100-sxm")["spec"]["power"], json!(700.0));
    assert_eq!(entry("qm9700")["price_basis"], "indicative");
    assert_eq!(entry("llama-2-70b")["kind"], "model");
    let listing = desk.done("catalog");
    assert!(
        catalog
            .iter()
            .all(|entry| listing.contains(entry["id"].as_str().unwrap()))
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let desk = Desk::new();
    let output = desk
        .command("catalog --json")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!(
        (output.status.code(), output.stderr.as_slice()),
        (Some(0), &b""[..])
    );
}

#[test]
fn the_report_keeps_every_json_key_of_the_first_release() {
    fn holds(value: &serde_json::Value, path: &[&str]) -> bool {
        match path {
            [] => true,
            ["*", rest @ ..] => {
                (value.as_array().into_iter().flatten()).any(|item| holds(item, rest))
            }
            [key, rest @ ..] => value.get(key).is_some_and(|inner| holds(inner, rest)),
        }
    }
    let desk = Desk::new();
    let project = include_str!("../../../tests/documents/frozen/projects-1/every-field.ron");
    std::fs::write(desk.path("old.ron"), project).unwrap();
    let report = serde_json::from_str(&desk.run("report old.ron --json --costs").output).unwrap();
    for key in include_str!("../../../tests/documents/frozen/report-keys-1.txt").lines() {
        assert!(
            holds(&report, &Vec::from_iter(key.split('/').skip(1))),
            "{key}"
        );
    }
}

#[test]
fn a_report_shows_one_member_of_a_group_failed() {
    let desk = Desk::new();
    desk.done("new --server dgx-h100 --count 32 -o a.ron");
    let failed: serde_json::Value =
        serde_json::from_str(&desk.done("report a.ron --fail spine --json")).unwrap();
    assert_eq!(failed["failure"]["gpus_lost"], 0);
    assert_eq!(failed["failure"]["bandwidth_left"], 0.75);
    assert!(
        desk.done("report a.ron --fail Leaf")
            .starts_with("Failed: Leaf, one of 8")
    );
    assert!(!desk.done("report a.ron --json").contains("gpus_lost"));
    desk.refuses(
        "report a.ron --fail core",
        "These can fail: GPU server, Leaf, Spine, feed",
    );
}
