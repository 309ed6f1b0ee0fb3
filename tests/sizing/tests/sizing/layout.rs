//! Where the cards of a design lie.

use rackwright_engine::{Edit, Point, Project};
use rackwright_present::diagram::Diagram;
use rackwright_present::{Narrator, Rect, Words};
use rackwright_sizing_tests::Sketch;
use rackwright_sizing_tests::random::{check, design, histories};

fn cards(project: &Project) -> Vec<Rect> {
    let report = project.report();
    let diagram = Diagram::new(Narrator::new(Words::default(), project, &report));
    diagram.cards.iter().map(|card| card.rect).collect()
}

#[track_caller]
fn assert_apart(cards: &[Rect]) {
    for (index, card) in cards.iter().enumerate() {
        assert!(
            !cards[..index].iter().any(|other| other.intersects(*card)),
            "{card:?} in {cards:?}"
        );
    }
}

#[test]
fn tidying_leaves_no_overlap_forgets_where_cards_were_and_changes_no_cable() {
    check(40, histories(14), |history| {
        let drawn = design(&history);
        let heap = drawn
            .report()
            .groups
            .iter()
            .map(|group| (group.id, Point(7, 7)))
            .collect();
        let heaped = drawn.edited(&Edit::Move(heap)).unwrap();
        assert_apart(&cards(&heaped));
        let [one, other] = [&drawn, &heaped].map(|project| project.edited(&Edit::Tidy).unwrap());
        assert_apart(&cards(&one));
        assert_eq!(cards(&one), cards(&other));
        assert_eq!(one.report().links, drawn.report().links);
    });
}

#[test]
fn a_hundred_separate_servers_and_their_switches_lie_apart() {
    let add = Edit::Add {
        part: "dgx-h100".into(),
        at: None,
    };
    let sketch = Sketch::new("dgx-h100", 4).edit(Edit::Several(vec![add; 100]));
    let members = sketch
        .0
        .design()
        .groups
        .iter()
        .map(|group| group.id)
        .collect();
    let wired = sketch
        .0
        .edited(&sketch.0.fabric_with_adapters(members))
        .unwrap();
    assert!(cards(&wired).len() > 101);
    assert_apart(&cards(&wired));
}
