//! Upgrades of servers that the client already has.

use super::*;
use rackwright_catalog::Build;
use rackwright_engine::{ExtraKind, GroupId, Owned, Rule, Swap};

const FIRST: GroupId = GroupId(1);
const CARD: &str = "a100-pcie-80";
const OTHER_CARD: &str = "l40s";
const HOST: &str = "dell-r760xa";

fn built(project: &Project, group: GroupId, change: impl FnOnce(&mut Build)) -> Project {
    let mut build = project.design().group(group).unwrap().build.clone();
    change(&mut build);
    project.edited(&Edit::SetBuild { group, build }).unwrap()
}

fn with_cards(project: &Project, group: GroupId, count: u16) -> Project {
    let part = CARD.into();
    built(project, group, |build| {
        build.gpus = Some(rackwright_catalog::Fitted { part, count });
    })
}

fn own(project: &Project, group: GroupId, part: &str, count: u32) -> Project {
    let (group, part) = (Some(group), part.into());
    (project.edited(&Edit::SetOwned(Owned { group, part, count }))).unwrap()
}

/// Two servers with two cards each. A card costs 1,000, the other model 700, and everything else nothing.
fn pair(owned: u32) -> Project {
    let project = with_cards(&Sketch::bare(HOST, 2).0, FIRST, 2);
    let project = priced(&project, |pricing| {
        for part in project.available_parts().iter() {
            let price = match part.id.as_str() {
                CARD => "1000",
                OTHER_CARD => "700",
                _ => "0",
            };
            pricing.parts.entry(part.id.clone()).or_default().list_price =
                Some(Money::Dollars(exact(price)));
        }
    });
    own(&project, FIRST, HOST, owned)
}

fn split(project: &Project) -> (Project, GroupId) {
    let (group, count) = (FIRST, 1);
    let project = project.edited(&Edit::Split { group, count }).unwrap();
    let second = project.design().groups[1].id;
    (project, second)
}

#[test]
fn whatever_edit_adds_a_part_to_an_owned_server_it_is_priced() {
    let project = pair(2);
    assert_eq!(total(&project), exact("0"));
    let (group, part, network) = (FIRST, CARD.into(), None);
    let fit = Edit::Fit {
        group,
        part,
        network,
    };
    let after = |edit: Edit| total(&project.edited(&edit).unwrap());
    assert_eq!(after(fit.clone()), exact("2000"));
    assert_eq!(total(&with_cards(&project, FIRST, 4)), exact("4000"));
    assert_eq!(
        after(Edit::Swap(Swap::Gpu(OTHER_CARD.into()))),
        exact("2800")
    );
    let copied = Edit::Several(vec![Edit::DuplicateOption, fit.clone(), fit]);
    assert_eq!(after(copied), exact("4000"));
    let stored = ron::to_string(&with_cards(&project, FIRST, 4)).unwrap();
    assert_eq!(total(&ron::from_str(&stored).unwrap()), exact("4000"));
    // Of two servers with three cards, one is new and the other gains a card.
    assert_eq!(total(&with_cards(&pair(1), FIRST, 3)), exact("4000"));
}

#[test]
fn a_removed_part_earns_nothing_and_putting_it_back_costs_nothing() {
    let project = pair(2);
    let fewer = with_cards(&project, FIRST, 1);
    assert_eq!(total(&fewer), exact("0"));
    assert_eq!(with_cards(&fewer, FIRST, 2), project);

    let system = own(&servers(2, "300000"), FIRST, SERVER, 1);
    let stripped = built(&system, FIRST, |build| build.drives.clear());
    let bill = stripped.report().bill;
    let standard = &system.design().groups[0].build.drives;
    let credited = -bill
        .lines
        .iter()
        .map(|line| line.quantity.min(0))
        .sum::<i64>();
    let in_one_server: u16 = standard.iter().map(|set| set.count).sum();
    assert_eq!(credited, i64::from(in_one_server));
    let both = own(&servers(2, "300000"), FIRST, SERVER, 2);
    let bill = built(&both, FIRST, |build| build.drives.clear())
        .report()
        .bill;
    assert!(bill.lines.iter().all(|line| line.quantity > 0));
    assert_eq!(bill.total, exact("0"));
}

#[test]
fn a_standard_part_that_the_clients_system_lacked_is_priced() {
    let whole = servers(1, "300000");
    let drives = whole.design().groups[0].build.drives.clone();
    let bare = built(&whole, FIRST, |build| build.drives.clear());
    let project = priced(&own(&bare, FIRST, SERVER, 1), |pricing| {
        for set in &drives {
            pricing
                .parts
                .entry(set.part.clone())
                .or_default()
                .list_price = Some(Money::Dollars(exact("500")));
        }
    });
    let count: u16 = drives.iter().map(|set| set.count).sum();
    let refitted = built(&project, FIRST, |build| build.drives = drives);
    assert_eq!(total(&refitted), Decimal::from(500 * count));
}

#[test]
fn splitting_and_moving_a_card_between_owned_servers_changes_no_price() {
    let (project, second) = split(&pair(2));
    assert_eq!(total(&project), exact("0"));
    let moved = with_cards(&with_cards(&project, FIRST, 1), second, 3);
    assert_eq!(total(&moved), exact("0"));
    assert_eq!(total(&with_cards(&moved, second, 4)), exact("1000"));
    let (upgraded, _) = split(&with_cards(&pair(2), FIRST, 3));
    assert_eq!(total(&upgraded), exact("2000"));
    // A new server gets none of the client's cards.
    let (mixed, _) = split(&pair(1));
    assert_eq!(total(&with_cards(&mixed, FIRST, 1)), exact("2000"));
}

#[test]
fn a_replaced_server_is_bought_whole_and_remembers_its_parts_when_it_returns() {
    let replace = |project: &Project, part: &str| {
        let (group, part) = (FIRST, part.into());
        project.edited(&Edit::Replace { group, part }).unwrap()
    };
    let other = with_cards(&replace(&pair(2), "generic-4u"), FIRST, 3);
    assert_eq!(total(&other), exact("6000"));
    assert_eq!(total(&replace(&other, HOST)), exact("2000"));
}

#[test]
fn the_number_of_owned_components_can_be_corrected() {
    let project = with_cards(&pair(2), FIRST, 4);
    assert_eq!(total(&own(&project, FIRST, CARD, 7)), exact("1000"));
    assert_eq!(total(&own(&project, FIRST, CARD, 0)), exact("8000"));
    assert_eq!(total(&own(&project, FIRST, CARD, u32::MAX)), exact("0"));
    let (project, second) = split(&pair(2));
    let moved = with_cards(&with_cards(&project, FIRST, 1), second, 3);
    assert_eq!(total(&own(&moved, second, CARD, 1)), exact("2000"));
}

#[test]
fn an_edit_that_fits_nothing_leaves_an_issued_proposal_as_it_was() {
    let project = pair(2);
    let tidied = project.edited(&Edit::Tidy).unwrap();
    assert_eq!(tidied.fingerprint(0, 0), project.fingerprint(0, 0));
}

#[test]
fn fitting_the_parts_is_a_line_whose_price_is_still_to_come() {
    let fitting = |project: &Project| {
        let mut findings = project.report().findings.into_iter();
        findings.find(|finding| finding.message.key == "unquoted-fitting")
    };
    assert_eq!(fitting(&pair(2)), None);
    let project = with_cards(&pair(2), FIRST, 4);
    let finding = fitting(&project).unwrap();
    assert_eq!(finding.rule, Rule::PriceGaps);
    let mended = project.edited(&finding.fixes[0].edit).unwrap();
    assert_eq!(fitting(&mended), None);
    let bill = mended.report().bill;
    let line = &bill.extras[0];
    assert_eq!(
        (line.extra.kind, line.quantity, line.total),
        (ExtraKind::Installation, 2, None)
    );
    assert_eq!(bill.figure.known(), None);
}
