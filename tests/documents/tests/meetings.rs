//! Every example meets its own brief, and the advisor can answer each of them.
#![allow(clippy::unwrap_used)]

use rackwright_document_tests::{pages, starter, text};
use rackwright_engine::{
    Aim, CoolingMethod, Edit, Owned, Percent, Preset, Project, Rule, Verdict, Workload, advise,
    requirements,
};
use rackwright_files::examples;
use rackwright_present::{Narrator, Words, tables};
use rust_decimal::Decimal;
use std::ops::ControlFlow;

#[test]
fn every_example_states_a_goal_and_meets_its_brief() {
    for example in examples() {
        let (name, project) = (example.name, &example.project);
        assert!(
            !project.workloads.is_empty() && project.workloads.iter().all(Workload::has_goal),
            "{name}"
        );
        for requirement in requirements(project, &project.report()) {
            assert_eq!(
                requirement.verdict,
                Verdict::Pass,
                "{name}: {requirement:?}"
            );
        }
    }
}

#[test]
fn the_advisor_answers_every_example() {
    for example in examples() {
        let advice = advise(&example.project, &|_| ControlFlow::Continue(())).unwrap();
        assert_eq!(advice.shortfall, None, "{}", example.name);
        assert!(advice.suggestions.len() > 1, "{}", example.name);
        for suggestion in &advice.suggestions {
            for requirement in requirements(&advice.project, &suggestion.report) {
                assert_eq!(
                    requirement.verdict,
                    Verdict::Pass,
                    "{}: {requirement:?}",
                    example.name
                );
            }
        }
    }
}

fn tender() -> Project {
    let found = examples()
        .iter()
        .find(|example| example.name == "university-tender");
    found.unwrap().project.clone()
}

#[test]
fn the_fix_for_a_budget_leaves_the_most_servers_that_fit() {
    let project = tender();
    let group = project.design().groups[1].id;
    let with = |count| {
        project
            .edited(&Edit::SetCount {
                group,
                phase: 0,
                count,
            })
            .unwrap()
    };
    let prices = Vec::from_iter((1..=40).map(|count| with(count).report().bill.total));
    for count in [12, 21, 22, 30, 37] {
        for budget in [prices[count - 1], prices[count - 1] - Decimal::ONE] {
            let most = prices.iter().rposition(|price| *price <= budget).unwrap() + 1;
            let mut dear = with(40);
            dear.needs.budget = Some(budget);
            let findings = dear.report().findings;
            let over = findings.iter().find(|found| found.rule == Rule::BudgetCap);
            let fixed = dear.edited(&over.unwrap().fixes[0].edit).unwrap();
            assert_eq!(fixed.design().groups[1].count as usize, most);
        }
    }
    let mut poor = with(40);
    poor.needs.budget = Some(Decimal::ONE);
    let refusal = poor.edited(&Edit::FitBudget {
        group,
        phase: 0,
        pod: 1,
    });
    assert_eq!(refusal.unwrap_err().key, "beyond-budget");
}

#[test]
fn the_most_that_fits_two_workloads_has_no_room_for_more_nodes() {
    let mut project = tender();
    project.brief.aim = Aim::Most;
    let advice = advise(&project, &|_| ControlFlow::Continue(())).unwrap();
    let nodes = &advice.project.design().groups[1];
    // Above 32, the advisor counts in twos.
    let (group, count) = (nodes.id, nodes.count + 2);
    let more = advice.project.edited(&Edit::SetCount {
        group,
        phase: 0,
        count,
    });
    assert!(!advice.project.report().has_errors());
    assert!(more.unwrap().report().has_errors(), "{count} fit too");
}

#[test]
fn the_scope_of_supply_sets_the_clients_switch_apart() {
    let mut project = tender();
    project.proposal.preset = Preset::Unpriced;
    let lines = project.report().bill.lines;
    let switch = lines
        .iter()
        .find(|line| line.part.as_str() == "sn4600c")
        .unwrap();
    let (group, part) = (switch.group, switch.part.clone());
    let owned = Edit::SetOwned(Owned {
        group,
        part,
        count: switch.quantity.try_into().unwrap(),
    });
    let printed = text(&pages(&project.edited(&owned).unwrap()));
    let (_, scope) = printed.split_once("that we would supply").unwrap();
    let (ours, theirs) = scope.split_once("which we would not supply").unwrap();
    assert!(!ours.contains("SN4600C") && theirs.contains("SN4600C"));
    assert!(ours.contains("PowerEdge R6625"));
}

#[test]
fn a_market_price_is_printed_with_its_date_and_only_a_typed_one_with_a_verdict() {
    let mut project = starter("dgx-h100", 32);
    project.pricing.running.utilisation = Some(rackwright_catalog::units::Ratio(0.05));
    let printed = |project: &Project| text(&pages(project)).replace('\n', " ");
    let market = printed(&project);
    assert!(market.contains("market price of") && !market.contains("does not pay back"));
    project.pricing.running.cloud_rate = Some(Decimal::from(4));
    let typed = printed(&project);
    assert!(typed.contains("does not pay back") && !typed.contains("market price of"));
}

#[test]
fn management_servers_and_air_cooling_go_by_their_names() {
    let mut project = tender();
    project.site.cooling.method = CoolingMethod::DirectLiquid;
    let printed = text(&pages(&project));
    assert!(printed.contains("Control server") && !printed.contains("CPU server B"));
    assert!(printed.contains(Words::default().get("site-containment")));
    assert!(!printed.contains("Direct liquid"));
}

#[test]
fn credits_for_standard_parts_go_into_the_servers_line() {
    let mut project = starter("dell-xe9680", 2);
    project.options[0].groups[0]
        .build
        .gpus
        .as_mut()
        .unwrap()
        .count = 4;
    for discount in [0, 10] {
        let server = project.design().groups[0].part.clone();
        project.pricing.parts.entry(server).or_default().discount = Percent(discount.into());
        let report = project.report();
        assert!(report.bill.lines.iter().any(|line| line.quantity < 0));
        let folded = report.bill.folded();
        let total: Decimal = folded.values().map(|line| line.total().unwrap()).sum();
        assert_eq!(total, report.bill.total);
        let server = &folded[&0];
        assert_eq!(
            server.total(),
            Some(server.price.unwrap().amount * Decimal::TWO)
        );
        let table = tables::bill(Narrator::new(Words::default(), &project, &report));
        let cells = Vec::from_iter(table.rows.into_iter().flat_map(|row| row.cells)).join("|");
        assert!(
            cells.contains("base system") && !cells.contains('−'),
            "{cells}"
        );
    }
}
