//! SVG and draw.io.

use crate::{AWKWARD_NAMES, Design, Row, designs};
use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};
use rackwright_document_tests::starter;
use rackwright_engine::{Edit, MarkKind, Point, Report};
use rackwright_files::Export;
use std::collections::BTreeSet;

/// Each element's attributes, with its name under the empty key. The reader refuses unmatched tags.
fn elements(xml: &str) -> Vec<Row> {
    assert!(!xml.contains(['\u{1}', '\u{ffff}']) && !xml.contains("NaN"));
    let (mut reader, mut elements) = (Reader::from_str(xml), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes = tag.attributes().map(Result::unwrap).map(|attribute| {
                    let value = attribute.normalized_value(XmlVersion::Explicit1_0);
                    (attribute.key.0.to_owned(), value.unwrap().into_owned())
                });
                let name = (String::new(), tag.name().0.to_owned());
                elements.push(attributes.chain([name]).collect());
            }
            Event::Eof => return elements,
            _ => {}
        }
    }
}

/// Returns the cells of each page.
pub fn check(design: &Design) -> Vec<Vec<Row>> {
    let svg = elements(&design.text(Export::DiagramSvg));
    let known = ["svg", "title", "rect", "path", "polygon", "text"];
    assert!(svg.iter().all(|element| known.contains(&&*element[""])));

    let all = elements(&design.text(Export::DiagramDrawio));
    assert_eq!(all[0][""], "mxfile");
    let pages = all.split(|element| element[""] == "diagram").skip(1);
    let pages: Vec<Vec<Row>> = pages
        .map(|page| (page.iter().filter(|cell| cell[""] == "mxCell").cloned()).collect())
        .collect();
    for cells in &pages {
        assert_eq!([&cells[0]["id"], &cells[1]["id"]], ["0", "1"]);
        let mut ids = BTreeSet::new();
        for cell in cells {
            for reference in ["parent", "source", "target"] {
                assert!(
                    cell.get(reference).is_none_or(|id| ids.contains(id)),
                    "{cell:?}"
                );
            }
            assert!(ids.insert(&cell["id"]), "{cell:?}");
            assert!(
                cell.get("style")
                    .is_none_or(|style| !style.contains("html"))
            );
        }
    }
    let cards = pages[0].iter().filter(|cell| cell.contains_key("vertex"));
    let Report {
        groups,
        power,
        cooling,
        ..
    } = &design.report;
    let others = power.ups.iter().count()
        + cooling.plant.iter().count()
        + design.project.design().stage.marks.len();
    assert_eq!(cards.count(), groups.len() + others);
    // An edge that was given another's ends would be attached outside its cards.
    for edge in pages[0].iter().filter(|cell| cell.contains_key("edge")) {
        let anchors = edge["style"]
            .split(';')
            .filter(|pair| pair.starts_with("e") && pair.contains('.'));
        let shares: Vec<f32> = anchors
            .map(|pair| pair.split_once('=').unwrap().1.parse().unwrap())
            .collect();
        assert!(
            shares.len() == 4 && shares.iter().all(|share| (0.0..=1.0).contains(share)),
            "{edge:?}"
        );
    }
    pages
}

#[test]
fn every_design_is_well_formed_and_its_references_exist() {
    for design in designs() {
        check(&design);
    }
}

#[test]
fn the_edges_join_servers_to_leaves_and_leaves_to_spines() {
    let pages = check(&Design::of(starter("dgx-h100", 32)));
    let title = |id: &String| {
        let card = pages[0].iter().find(|cell| cell["id"] == *id).unwrap();
        card["value"].lines().next().unwrap()
    };
    let edges = pages[0].iter().filter(|cell| cell.contains_key("edge"));
    let edges: Vec<_> = edges
        .map(|edge| {
            [
                title(&edge["source"]),
                &edge["value"],
                title(&edge["target"]),
            ]
        })
        .collect();
    assert_eq!(
        edges,
        [
            ["32 × GPU server", "256 × 400G · 8 rails", "8 × Leaf"],
            ["8 × Leaf", "256 × 400G · 1:1", "4 × Spine"]
        ]
    );
    let label = |cell: &Row| {
        cell.get("value")
            .is_some_and(|text| text == "U9 · gpu-server-002")
    };
    assert!(pages[1].iter().any(label));
}

#[test]
fn a_name_stays_text() {
    for name in &AWKWARD_NAMES[..2] {
        let pages = check(&Design::named(name));
        assert!(pages[0][2]["value"].starts_with(&format!("2 × {name}\n")));
    }
    let svg = Design::named("<b>&\u{1}").text(Export::DiagramSvg);
    assert!(svg.contains("2 × &lt;b&gt;&amp;"));
}

#[test]
fn the_arrangement_of_the_meeting_is_kept_with_its_notes_and_zones() {
    let project = starter("dgx-h100", 32);
    let servers = project.design().groups[0].id;
    let mark = |kind, text: &str, at| Edit::AddMark {
        kind,
        text: text.into(),
        cards: vec![servers],
        at,
    };
    let edits = vec![
        Edit::Move(vec![(servers, Point(0, 0))]),
        mark(MarkKind::Zone, "Hall 2", None),
        mark(MarkKind::Note, "<b>Cage</b>", Some(Point(1_600, 40))),
    ];
    let design = Design::of(project.edited(&Edit::Several(edits)).unwrap());
    check(&design);
    let svg = design.text(Export::DiagramSvg);
    assert!(
        svg.contains(">Hall 2<")
            && svg.contains("&lt;b&gt;Cage")
            && svg.contains(r#"<rect x="1600.00" y="40.00""#)
    );
    let all = elements(&design.text(Export::DiagramDrawio));
    let left = |start: &str| -> f32 {
        let cell = all.iter().position(|cell| {
            cell.get("value")
                .is_some_and(|text| text.starts_with(start))
        });
        all[cell.unwrap() + 1]["x"].parse().unwrap()
    };
    assert_eq!(left("<b>Cage") - left("32 × GPU server"), 1_600.0);
    assert!(left("Hall 2") < left("32 × GPU server"));
}
