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
