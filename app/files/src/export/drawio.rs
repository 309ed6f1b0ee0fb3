//! The diagram and the racks as a draw.io file, whose shapes can be moved and whose wires follow them.
//!
//! No style has `html=1`, so that no name is ever read as markup.

use super::names::Names;
use super::svg::{escaped, hex};
use rackwright_engine::{MarkKind, RackClass};
use rackwright_present::diagram::{Card, CardKind, Diagram, View, network_colour};
use rackwright_present::racks::{self, Holding};
use rackwright_present::{Colour, Narrator, Point, Rect, Style, say};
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

/// The zones and cards where the canvas has them, and an edge for each wire.
fn design(narrator: Narrator<'_>) -> Vec<String> {
    let diagram = Diagram::showing(
        narrator,
        &View {
            in_full: true,
            ..View::default()
        },
    );
    let corner = diagram.bounds().unwrap_or_default();
    let (right, down, mut cells) = (MARGIN - corner.x, MARGIN - corner.y, Vec::new());
    for zone in &diagram.zones {
        let style = format!(
            "rounded=1;absoluteArcSize=1;arcSize=28;dashed=1;fillColor=none;align=left;verticalAlign=top;spacingLeft=10;fontStyle=1;strokeColor={};",
            hex(Colour::FAINT)
        );
        cells.push(vertex(
            &format!("zone-{}", zone.id.0),
            "1",
            &zone.title,
            &style,
            zone.rect.offset(right, down),
        ));
    }
    for card in &diagram.cards {
        let (shape, colour) = match card.kind {
            CardKind::Mark(MarkKind::Note) => ("shape=note;size=12;", card.colour()),
            CardKind::Mark(MarkKind::Network) => ("rounded=1;arcSize=50;dashed=1;", card.colour()),
            CardKind::Mark(_) => ("dashed=1;", card.colour()),
            CardKind::Plant => ("rounded=1;absoluteArcSize=1;arcSize=16;", card.colour()),
            _ => (
                "rounded=1;absoluteArcSize=1;arcSize=16;",
                Holding::of(narrator, card.id).colour(),
            ),
        };
        let style = format!("{shape}fontSize=12;{}", colours(colour));
        let (id, label) = (format!("group-{}", card.id.0), card_label(narrator, card));
        cells.push(vertex(
            &id,
            "1",
            &label,
            &style,
            card.rect.offset(right, down),
        ));
    }
    let wires = (diagram.wires.iter()).map(|wire| {
        (
            wire.ends,
            &wire.path,
            wire.label.as_str(),
            network_colour(wire.network),
        )
    });
    let ties = (diagram.ties.iter()).map(|tie| (tie.ends, &tie.path, "", Colour::FAINT));
    let rects: BTreeMap<_, _> = (diagram.cards.iter())
        .map(|card| (card.id, card.rect))
        .collect();
    for (number, (ends, path, label, colour)) in wires.chain(ties).enumerate() {
        let corners = path.flatten(1);
        let ([Some(from), Some(to)], [start, bends @ .., end]) =
            (ends.map(|id| rects.get(&id)), &corners[..])
        else {
            continue;
        };
        let anchors = anchor("exit", *from, *start) + &anchor("entry", *to, *end);
        let bends: Vec<String> = (bends.iter())
            .map(|at| {
                format!(
                    r#"<mxPoint x="{:.0}" y="{:.0}"/>"#,
                    at.x + right,
                    at.y + down
                )
            })
            .collect();
        let (colour, label, bends, [source, target]) = (
            hex(colour),
            attribute(label),
            bends.concat(),
            ends.map(|id| id.0),
        );
        cells.push(format!(
            r##"<mxCell id="wire-{number}" value="{label}" style="edgeStyle=orthogonalEdgeStyle;endArrow=none;strokeWidth=2;strokeColor={colour};fontColor={colour};fontStyle=1;labelBackgroundColor=#ffffff;{anchors}" edge="1" parent="1" source="group-{source}" target="group-{target}"><mxGeometry relative="1" as="geometry"><Array as="points">{bends}</Array></mxGeometry></mxCell>"##
        ));
    }
    cells
}

/// Where on a card an edge is attached, as shares of its width and height.
fn anchor(end: &str, card: Rect, at: Point) -> String {
    let (across, down) = ((at.x - card.x) / card.width, (at.y - card.y) / card.height);
    format!("{end}X={across:.2};{end}Y={down:.2};")
}

/// The title, the model and, for a server, what is in it.
fn card_label(narrator: Narrator<'_>, card: &Card) -> String {
    // draw.io wraps only what it reads as markup.
    if let CardKind::Mark(_) = card.kind {
        return Style::new(13.0)
            .wrap(&card.title, card.rect.width - 24.0)
            .join("\n");
    }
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
