//! `advise`, from a project to its recommended option.
#![allow(
    clippy::unwrap_used,
    dead_code,
    reason = "test code, sharing its helpers"
)]

mod common;

use common::Desk;

#[test]
fn the_recommendation_becomes_current_and_has_no_errors() {
    let desk = Desk::new();
    desk.done("new --server dgx-h100 --count 1 -o drawn.ron");
    let said = desk.done("advise drawn.ron -o advised.ron");
    assert!(
        said.contains("Recommended") && said.contains("Assumed:"),
        "{said}"
    );
    let [drawn, advised] =
        ["drawn.ron", "advised.ron"].map(|name| rackwright_files::open(desk.path(name)).unwrap());
    assert_eq!(advised.options[0], drawn.options[0]);
    assert_eq!(advised.design().name, "Recommended");
    desk.done("report advised.ron");
    desk.refuses("advise missing.ron -o other.ron", "missing.ron");
}

#[test]
fn a_table_of_work_is_answered_and_more_work_then_crowds_the_design() {
    let desk = Desk::new();
    let list = |name: &str, rows: &str| {
        std::fs::write(desk.path(name), format!("name,kind,amount,hours\n{rows}")).unwrap()
    };
    let report = |name: &str| {
        let run = desk.run(&format!("report {name} --json"));
        (
            run.status,
            serde_json::from_str::<serde_json::Value>(&run.output).unwrap(),
        )
    };
    list("office.csv", "Chat,assistant,60,\nCalls,speech,30,night\n");
    assert!(
        desk.done("work office.csv -o asked.ron")
            .contains("Qwen3 14B (assumed)")
    );
    assert_eq!(report("asked.ron").1["gpus"], 0);
    assert!(
        desk.done("advise asked.ron -o advised.ron --drivers")
            .contains("instead of Qwen3 14B")
    );
    let (status, advised) = report("advised.ron");
    assert_eq!(
        (status, &advised["sharing"]["fits"]),
        (Some(0), &true.into())
    );
    assert!(advised["workloads"][1]["gpus"].as_f64().unwrap() < 1.0);

    // 5 of 12 seats are active at once, at 10 GB each.
    desk.done("new --server dell-r760xa --count 1 -o drawn.ron");
    list("seats.csv", &"Team,notebooks,12,office\n".repeat(4));
    desk.done("work seats.csv --into drawn.ron");
    let (status, crowded) = report("drawn.ron");
    assert_eq!(
        (status, &crowded["findings"][0]["rule"]),
        (Some(1), &"cluster-shared".into())
    );
    assert_eq!(crowded["sharing"]["gpus_needed"], 5);

    list("bad.csv", "Chat,assistant,sixty,\n");
    desk.refuses("work bad.csv -o other.ron", "row 2, column amount");
}
