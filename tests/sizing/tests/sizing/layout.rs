//! Where the cards, wires and labels of a design lie.

use rackwright_engine::{Edit, GroupId, MarkKind, NetworkRole, Point, Project, Subject};
use rackwright_present::diagram::{Diagram, SlotKind, View};
use rackwright_present::{Language, Narrator, Rect, Shape, Words};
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

fn diagram(project: &Project, words: Words, opened: &[NetworkRole]) -> Diagram {
    let view = View {
        opened: opened.to_vec(),
        ..View::default()
    };
    Diagram::showing(Narrator::new(words, project, &project.report()), &view)
}

#[track_caller]
fn assert_legible(mut diagram: Diagram) {
    let cards: Vec<Rect> = diagram.cards.iter().map(|card| card.rect).collect();
    let pieces = |path: &rackwright_present::Path| -> Vec<Rect> {
        (path.flatten(1).array_windows())
            .map(|[from, to]| Rect::around([*from, *to]).unwrap())
            .collect()
    };
    for path in (diagram.wires.iter().map(|wire| &wire.path))
        .chain(diagram.ties.iter().map(|tie| &tie.path))
    {
        for piece in pieces(path) {
            assert!(
                piece.width == 0.0 || piece.height == 0.0,
                "{piece:?} is slanted"
            );
            assert!(
                !cards.iter().any(|card| card.expand(-0.5).intersects(piece)),
                "{piece:?} crosses one of {cards:?}"
            );
        }
    }
    for zoom in [1.5, 1.0, 0.85, 0.66, 0.5, 0.3, 0.05] {
        diagram.suit_zoom(zoom);
        let labels = diagram.wires.iter().filter_map(|wire| wire.label_rect);
        assert_apart(&Vec::from_iter(cards.iter().copied().chain(labels)));
        for (wire, label) in diagram
            .wires
            .iter()
            .filter_map(|wire| Some((wire, wire.label_rect?)))
        {
            assert!(wire.path.distance_to(label.centre()) < 0.5);
            let mut others = diagram.wires.iter().filter(|other| other.id != wire.id);
            assert!(others.all(|other| {
                pieces(&other.path)
                    .iter()
                    .all(|piece| !piece.intersects(label))
            }));
        }
        for shape in diagram.drawing().shapes {
            if let Shape::Text { style, text, .. } = shape {
                assert!(
                    style.size * zoom >= 10.999,
                    "{text} is {} px",
                    style.size * zoom
                );
            }
        }
    }
}

#[test]
fn every_example_is_legible_in_every_language_with_its_fabric_open_or_closed() {
    for (example, language) in rackwright_files::examples()
        .iter()
        .flat_map(|example| Language::ALL.map(|own| (example, own)))
    {
        let project = example.project.edited(&Edit::Tidy).unwrap();
        for opened in [&[][..], &[NetworkRole::Compute]] {
            let diagram = diagram(&project, Words::new(language), opened);
            let mut labelled = diagram.wires.iter().filter(|wire| !wire.label.is_empty());
            assert_eq!(
                labelled.find(|wire| wire.label_rect.is_none()),
                None,
                "{}",
                example.name
            );
            assert_legible(diagram);
        }
    }
}

#[test]
fn random_designs_are_legible_after_tidying() {
    check(40, histories(14), |history| {
        let project = design(&history).edited(&Edit::Tidy).unwrap();
        assert_legible(diagram(&project, Words::default(), &[]));
        assert_legible(diagram(&project, Words::default(), &NetworkRole::REPORTED));
    });
}

#[test]
fn an_opened_fabric_draws_like_pods_and_rails_once() {
    let opened = |servers| {
        let diagram = diagram(
            &Sketch::new("dgx-h100", servers).0,
            Words::default(),
            &[NetworkRole::Compute],
        );
        let card = diagram.cards.last().unwrap();
        let switches = card
            .slots
            .iter()
            .filter(|slot| matches!(slot.kind, SlotKind::Switch(_)));
        (
            switches.count(),
            Vec::from_iter(card.drawing().texts()).join("|"),
        )
    };
    // NVIDIA's scalable unit has eight leaves and four spines.
    let (switches, texts) = opened(32);
    assert_eq!(switches, 12);
    assert!(
        texts.contains("Rail 8") && !texts.contains("Drawn once"),
        "{texts}"
    );
    // Two tiers of 64-port switches give each rail 32 leaves of 32 servers, so a pod holds 1,024.
    let (switches, texts) = opened(3_072);
    assert_eq!(switches, 24);
    assert!(
        texts.contains("Drawn once: 3 pods · 32 sets of rails"),
        "{texts}"
    );
}

#[test]
fn marks_change_no_figure_follow_their_cards_and_go_with_them() {
    let sketch = Sketch::new("dgx-h100", 32);
    let (servers, bill) = (sketch.id(0), sketch.report().bill);
    let add = |kind, cards: &[GroupId]| Edit::AddMark {
        kind,
        text: "Hall 2".into(),
        cards: cards.to_vec(),
        at: None,
    };
    let marked = (sketch
        .edit(add(MarkKind::Zone, &[servers]))
        .edit(add(MarkKind::Network, &[servers])))
    .edit(add(MarkKind::Note, &[]));
    assert_eq!(marked.report().bill, bill);
    assert_legible(diagram(&marked.0, Words::default(), &[]));

    let moved = marked.edit(Edit::Move(vec![(servers, Point(900, 700))]));
    let drawn = diagram(&moved.0, Words::default(), &[]);
    let card = drawn.card(servers).unwrap().rect;
    assert_eq!(
        (card.x, drawn.zones[0].rect.union(card)),
        (900.0, drawn.zones[0].rect)
    );
    assert_eq!(drawn.ties.len(), 1);

    let emptied = moved.edit(Edit::Remove(vec![Subject::Group(servers)]));
    let left: Vec<_> = (emptied.0.design().stage.marks.iter())
        .map(|mark| (mark.kind, mark.cards.len()))
        .collect();
    assert_eq!(left, [(MarkKind::Network, 0), (MarkKind::Note, 0)]);
    assert!(
        emptied
            .0
            .edited(&Edit::Rename {
                group: emptied.0.design().stage.marks[0].id,
                name: "x".repeat(1_001)
            })
            .is_err()
    );
}
