//! Costs stay out of every output until a flag asks for them.
#![allow(
    clippy::unwrap_used,
    dead_code,
    reason = "test code, sharing its helpers"
)]

mod common;

use common::Desk;
use rackwright_engine::{Item, Money, Private};

#[test]
fn only_the_flag_shows_a_cost() {
    let desk = Desk::new();
    desk.done("new --server dgx-h100 --count 1 -o deal.ron");
    let private = Private {
        costs: [(
            Item::Part("dgx-h100".into()),
            Money::Dollars(271_828.into()),
        )]
        .into(),
        ..Private::default()
    };
    let project = rackwright_files::open(desk.path("deal.ron")).unwrap();
    rackwright_files::save_with_private(desk.path("deal.ron"), &project, &private).unwrap();
    let shows_cost = |line: &str| desk.done(line).replace(',', "").contains("271828");
    for line in ["report deal.ron", "report deal.ron --json"] {
        assert!(!shows_cost(line), "{line}");
        assert!(shows_cost(&format!("{line} --costs")), "{line}");
    }
}
