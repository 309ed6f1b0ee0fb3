//! The diagram and the racks as a draw.io file, whose shapes can be moved and whose wires follow them.
//!
//! No style has `html=1`, so that no name is ever read as markup.

use super::names::Names;
use super::svg::{escaped, hex};
use rackwright_engine::{Bundle, GroupId, RackClass};
use rackwright_present::diagram::{Card, Diagram, network_colour};
use rackwright_present::racks::{self, Holding};
use rackwright_present::{Colour, Narrator, Point, Rect, say};
use std::collections::BTreeMap;

const MARGIN: f32 = 40.0;
const TITLE_HEIGHT: f32 = 30.0;
const UNIT_HEIGHT: f32 = 16.0;
const RACK_WIDTH: f32 = 260.0;
const RACKS_IN_A_ROW: usize = 6;

pub(super) fn file(narrator: Narrator<'_>) -> String {
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        r#"<mxfile host="Rackwright">"#.to_owned(),
    ];
    let mut page = |id: &str, key: &str, cells: Vec<String>| {
        let name = attribute(narrator.words.get(key));
        lines.push(format!(
            r#"<diagram id="{id}" name="{name}"><mxGraphModel page="0"><root>"#
        ));
        lines.push(r#"<mxCell id="0"/><mxCell id="1" parent="0"/>"#.to_owned());
        lines.extend(cells);
        lines.push("</root></mxGraphModel></diagram>".to_owned());
    };
    page("design", "export-page-design", design(narrator));
    if narrator.report.racks.count() > 0 {
        page("racks", "export-page-racks", elevations(narrator));
    }
    lines.push("</mxfile>\n".to_owned());
    lines.join("\n")
}

/// The cards where the canvas has them, and an edge for each wire.
fn design(narrator: Narrator<'_>) -> Vec<String> {
    let diagram = Diagram::new(narrator);
    let corner = diagram.bounds().unwrap_or_default();
    let mut cells = Vec::new();
    for card in &diagram.cards {
        let colour = Holding::of(narrator, card.id).colour();
        let style = format!(
            "rounded=1;absoluteArcSize=1;arcSize=16;fontSize=12;{}",
            colours(colour)
        );
        let rect = card.rect.offset(MARGIN - corner.x, MARGIN - corner.y);
        let (id, label) = (format!("group-{}", card.id.0), card_label(narrator, card));
        cells.push(vertex(&id, "1", &label, &style, rect));
    }
    let rects: BTreeMap<_, _> = (diagram.cards.iter())
        .map(|card| (card.id, card.rect))
        .collect();
    // The diagram has a wire for each of these pairs, in this order.
    let pairs = (narrator.report.links.iter())
        .flat_map(|link| pairs(&link.bundle))
        .filter_map(|[from, to]| Some([(from, *rects.get(&from)?), (to, *rects.get(&to)?)]));
    for (number, (wire, [from, to])) in diagram.wires.iter().zip(pairs).enumerate() {
        let end = wire.path.flatten(1).pop().unwrap_or_default();
        let anchors = anchor("exit", from.1, wire.path.start) + &anchor("entry", to.1, end);
        let (colour, label) = (hex(network_colour(wire.network)), attribute(&wire.label));
        let (source, target) = (from.0.0, to.0.0);
        cells.push(format!(
            r##"<mxCell id="wire-{number}" value="{label}" style="endArrow=none;strokeWidth=2;strokeColor={colour};fontColor={colour};fontStyle=1;labelBackgroundColor=#ffffff;{anchors}" edge="1" parent="1" source="group-{source}" target="group-{target}"><mxGeometry relative="1" as="geometry"/></mxCell>"##
        ));
    }
    cells
}

fn pairs(bundle: &Bundle) -> Vec<[GroupId; 2]> {
    match (bundle.to, bundle.from.as_slice()) {
        (Some(to), from) => from.iter().map(|from| [*from, to]).collect(),
        (None, [only]) => vec![[*only; 2]],
        (None, several) => several.array_windows().copied().collect(),
    }
}

/// Where on a card an edge is attached, as shares of its width and height.
fn anchor(end: &str, card: Rect, at: Point) -> String {
    let (across, down) = ((at.x - card.x) / card.width, (at.y - card.y) / card.height);
    format!("{end}X={across:.2};{end}Y={down:.2};")
}

/// The title, the model and, for a server, what is in it.
fn card_label(narrator: Narrator<'_>, card: &Card) -> String {
    let mut lines = vec![card.title.clone()];
    if let Some(group) = narrator.report.group(card.id) {
        lines.push(narrator.part_short_name(&group.part));
        let parts = (group.server().into_iter()).flat_map(|server| server.build.parts());
        lines.extend(parts.map(|(part, count)| {
            let name = narrator.part_short_name(part);
            say!(narrator.words, "card-counted", count = count, name = name)
        }));
    }
    lines.join("\n")
}

/// Like racks once, each with the devices of the first of them.
fn elevations(narrator: Narrator<'_>) -> Vec<String> {
    let (plan, names, mut cells) = (&narrator.report.racks, Names::new(narrator), Vec::new());
    let units = |class: &RackClass| class.height.max(class.units) as f32;
    let tallest = plan.classes.iter().map(units).fold(0.0, f32::max);
    for (index, class) in plan.classes.iter().enumerate() {
        let first = class.places.first();
        let Some(rack) = first.and_then(|place| plan.places.get(*place as usize)) else {
            continue;
        };
        let (column, row) = (index % RACKS_IN_A_ROW, index / RACKS_IN_A_ROW);
        let frame = Rect::new(
            MARGIN + column as f32 * (RACK_WIDTH + MARGIN),
            MARGIN + row as f32 * (TITLE_HEIGHT + tallest * UNIT_HEIGHT + MARGIN),
            RACK_WIDTH,
            TITLE_HEIGHT + units(class) * UNIT_HEIGHT,
        );
        let (id, title) = (
            format!("rack-{index}"),
            racks::class_name(narrator.words, class),
        );
        let style = format!(
            "swimlane;collapsible=0;startSize={TITLE_HEIGHT};{}",
            colours(Colour::MUTED)
        );
        cells.push(vertex(&id, "1", &title, &style, frame));
        for item in &rack.items {
            let colour = Holding::of(narrator, item.group).colour();
            let style = format!("fontSize=10;{}", colours(colour));
            for offset in 0..item.count {
                let unit = item.unit + offset * item.height;
                let name = names.of(item.group).member((item.first + offset).into());
                let top = frame.height - (unit + item.height - 1) as f32 * UNIT_HEIGHT;
                let rect = Rect::new(0.0, top, RACK_WIDTH, item.height as f32 * UNIT_HEIGHT);
                let (own, label) = (format!("device-{name}"), format!("U{unit} · {name}"));
                cells.push(vertex(&own, &id, &label, &style, rect));
            }
        }
    }
    cells
}

fn colours(colour: Colour) -> String {
    let [fill, edge, text] = [colour.soft(), colour, Colour::TEXT].map(hex);
    format!("fillColor={fill};strokeColor={edge};fontColor={text};")
}

/// `rect` is measured from the parent's corner.
fn vertex(id: &str, parent: &str, label: &str, style: &str, rect: Rect) -> String {
    format!(
        r#"<mxCell id="{id}" value="{}" style="{style}" vertex="1" parent="{parent}"><mxGeometry x="{:.0}" y="{:.0}" width="{:.0}" height="{:.0}" as="geometry"/></mxCell>"#,
        attribute(label),
        rect.x,
        rect.y,
        rect.width,
        rect.height,
    )
}

fn attribute(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(escaped).collect();
    lines.join("&#10;").replace('"', "&quot;")
}
