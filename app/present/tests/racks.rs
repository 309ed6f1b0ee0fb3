//! Racks and the site as drawn and listed, against figures worked by hand.
#![allow(clippy::unwrap_used)]

use rackwright_catalog::Phases;
use rackwright_catalog::units::{Amperes, Volts, Watts};
use rackwright_engine::{Edit, Project, Starter};
use rackwright_present::racks::{self, Detail, Elevations, FloorPlan};
use rackwright_present::{Narrator, Rect, Words, site};

/// Four DGX H100 to a rack, on three feeds of 415 V and 32 A.
fn cluster(servers: u32, cooling: Watts) -> Project {
    let mut starter = Starter::new("dgx-h100".into(), servers);
    (starter.per_rack, starter.feeds, starter.phases) = (Some(4), Some(3), Some(Phases::Three));
    (starter.volts, starter.amperes) = (Some(Volts(415.0)), Some(Amperes(32.0)));
    starter.rack_cooling = Some(cooling);
    let mut project = starter.build().unwrap();
    // The switches get three feeds too.
    project.site.floor.distribution.support_feeds = None;
    project
}

fn value(sections: &[site::Section], label: &str) -> String {
    let mut lines = sections.iter().flat_map(|section| &section.lines);
    lines
        .find(|line| line.label == label)
        .unwrap()
        .value
        .clone()
}

#[test]
fn the_feeds_are_judged_with_one_lost() {
    let project = cluster(32, Watts(50e3));
    let report = project.report();
    let narrator = Narrator::new(Words::default(), &project, &report);
    let power = site::power(narrator);
    assert_eq!(
        value(&power, "Each feed"),
        "415 V line to line, three phases, 32 A"
    );
    // Two feeds of √3 × 415 V × 32 A × 0.95 carry 4 × 10.2 kW.
    assert_eq!(
        value(&power, "Fullest rack, one feed lost"),
        "40.8 kW of 43.7 kW"
    );
    // One phase takes three of the eight cords that stay live on a feed.
    assert_eq!(
        value(&power, "Line current, one feed lost"),
        "33.6 A of 32 A"
    );
    let classes = racks::class_table(narrator);
    assert_eq!(
        classes.rows[0].cells[..2],
        ["R01 to R04 and R06 to R09, 8 racks", "4 × DGX H100"]
    );
}

#[test]
fn a_tower_has_an_outlet_and_no_rack() {
    let project = Starter::new("generic-tower".into(), 1).build().unwrap();
    let report = project.report();
    let narrator = Narrator::new(Words::default(), &project, &report);
    let titles: Vec<_> = site::power(narrator)
        .into_iter()
        .map(|section| section.title)
        .collect();
    assert_eq!(titles, ["Electrical load", "Wall outlet"]);
    assert_eq!(FloorPlan::on_paper(narrator, 495.0, 400.0).bounds(), None);
}

#[test]
fn the_floor_plan_is_to_scale_and_marks_each_hot_rack() {
    let project = cluster(32, Watts(35e3));
    let report = project.report();
    let narrator = Narrator::new(Words::default(), &project, &report);
    let row = FloorPlan::new(narrator)
        .racks()
        .map(|(_, rect)| rect)
        .reduce(Rect::union)
        .unwrap();
    assert!((row.width / FloorPlan::METRE - 9.0 * 0.6).abs() < 1e-3);
    let drawing = FloorPlan::on_paper(narrator, 495.0, 400.0);
    // Eight racks, and the legend.
    assert_eq!(drawing.texts().filter(|text| *text == "!").count(), 9);
}

#[test]
fn drawings_stay_light_and_inside_their_page_at_any_size() {
    for servers in [1, 3, 33, 257, 3_072, 20_000] {
        let project = cluster(servers, Watts(50e3));
        let report = project.report();
        let narrator = Narrator::new(Words::default(), &project, &report);
        let floor = FloorPlan::on_paper(narrator, 495.0, 500.0);
        assert!(
            floor.shapes.len() < 2_500,
            "{servers}: {} shapes",
            floor.shapes.len()
        );
        let page = Rect::new(0.0, 0.0, 495.0, 500.0).expand(1.0);
        let elevations = Elevations::new(narrator);
        let cards = report.racks.classes.iter().map(|class| {
            (
                elevations.class(narrator, class),
                elevations.card().expand(1.0),
            )
        });
        for (drawing, page) in cards.chain([(floor, page)]) {
            let bounds = drawing.bounds().unwrap();
            assert!(
                page.contains(bounds.at(0.0, 0.0)) && page.contains(bounds.at(1.0, 1.0)),
                "{servers}: {bounds:?}"
            );
        }
    }
}

#[test]
fn an_overfilled_rack_is_drawn_within_its_card() {
    let project = cluster(64, Watts(50e3));
    let group = project.design().groups[0].id;
    let project = project
        .edited(&Edit::SetPerRack {
            group,
            per_rack: Some(64),
        })
        .unwrap();
    let report = project.report();
    let narrator = Narrator::new(Words::default(), &project, &report);
    let elevations = Elevations::new(narrator);
    let drawing = elevations.rack(narrator, 0);
    assert!(drawing.texts().any(|text| text == "Row 1 · 512U of 42U"));
    assert!(drawing.texts().any(|text| text == "Over"));
    assert_eq!(drawing.bounds().unwrap(), elevations.card().expand(0.5));
}

#[test]
fn the_sheets_show_the_sides_and_the_loop_and_the_floor_has_the_plant() {
    use rackwright_engine::{UpsPlan, UpsScheme};
    use rackwright_present::facility;
    let project = Starter::new("gb300-nvl72".into(), 16).build().unwrap();
    let mut site = project.site.clone();
    site.ups = Some(UpsPlan::of("ups-1250kva".into()));
    site.floor.distribution.ups = UpsScheme::SpareSide;
    site.cooling.coolant_supply = Some(rackwright_catalog::units::Celsius(40.0));
    let project = project.edited(&Edit::SetSite(Box::new(site))).unwrap();
    let report = project.report();
    let narrator = Narrator::new(Words::default(), &project, &report);
    let count = |drawing: &rackwright_present::Drawing, text| {
        drawing.texts().filter(|it| *it == text).count()
    };
    let one_line = facility::one_line(narrator).unwrap().drawing;
    assert_eq!(
        ["Side D", "Side E", "UPS"].map(|text| count(&one_line, text)),
        [1, 0, 4]
    );
    let water = facility::water(narrator).unwrap().drawing;
    assert_eq!(
        ["2 + 1 spare", "DN150"].map(|text| count(&water, text)),
        [1, 1]
    );
    let floor = FloorPlan::new(narrator).drawing(narrator, Detail::Named);
    assert_eq!(["UPS", "CDU"].map(|text| count(&floor, text)), [4, 3]);
}
