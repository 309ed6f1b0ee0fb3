//! The one-line diagram: from the utility through each side's transformer, UPS and busway to the racks.

use super::{Sheet, WIDTH, block, kind_name, side_name, ups_arrangement};
use crate::racks::counted;
use crate::site::{Section, Writer};
use crate::{Colour, Drawing, Narrator, Rect, Stroke, Style, point, say};
use rackwright_catalog::Phases;
use rackwright_engine::{PowerChain, RackKind};

const WIRE: Stroke = Stroke::new(1.1, Colour::MUTED);
const SOURCE_WIDTH: f32 = 112.0;
const BUSWAY_TOP: f32 = 142.0;
const BUSWAY_PITCH: f32 = 15.0;

/// `None` without racks.
pub fn one_line(narrator: Narrator<'_>) -> Option<Sheet> {
    let (words, report) = (narrator.words, narrator.report);
    let chain = PowerChain::of(narrator.project, &report.racks, &report.power)?;
    let width = WIDTH.max(f32::from(chain.sources) * (SOURCE_WIDTH + 8.0));
    let mut drawing = Drawing::new();
    sources(&mut drawing, narrator, &chain, width);
    for side in 0..chain.sides {
        let (y, colour) = (busway(side), colour(side));
        drawing.line(point(16.0, y), point(width, y), Stroke::new(3.0, colour));
        drawing.text(
            point(2.0, y),
            side_name(side),
            Style::new(9.0).bold().colour(colour),
        );
    }
    let rating = say!(
        words,
        "facility-busways-drawn",
        rating = busways(narrator, &chain)
    );
    drawing.text(
        point(16.0, busway(chain.sides) - 2.0),
        rating,
        Style::new(8.0).muted(),
    );
    racks(&mut drawing, narrator, &chain, width);
    Some(Sheet {
        title: words.get("facility-one-line"),
        drawing,
        sections: figures(narrator, &chain),
        note: say!(words, "facility-one-line-note"),
    })
}

fn colour(side: u8) -> Colour {
    Colour::series(side.into())
}

fn busway(side: u8) -> f32 {
    BUSWAY_TOP + BUSWAY_PITCH * f32::from(side)
}

/// "400 A", or "2 × 400 A". A rating for a load that is partly unknown is only the least that may do.
fn several(narrator: Narrator<'_>, count: u32, rating: String, unknown: u64) -> String {
    let all = if count > 1 {
        counted(narrator.words, count, &rating)
    } else {
        rating
    };
    if unknown > 0 {
        narrator.at_least(all)
    } else {
        all
    }
}

fn busways(narrator: Narrator<'_>, chain: &PowerChain) -> String {
    let (count, rating) = chain.busways;
    several(
        narrator,
        count,
        narrator.words.current(rating),
        chain.busway_load.unknown,
    )
}

fn transformers(narrator: Narrator<'_>, chain: &PowerChain) -> String {
    let (count, rating) = chain.transformers;
    several(
        narrator,
        count,
        narrator.words.apparent_power(rating),
        chain.source_load.unknown,
    )
}

fn sources(drawing: &mut Drawing, narrator: Narrator<'_>, chain: &PowerChain, width: f32) {
    let (words, ups) = (narrator.words, narrator.report.power.ups.as_ref());
    let pitch = width / f32::from(chain.sources.max(1));
    let lines = match ups {
        Some(ups) => vec![
            counted(
                words,
                ups.units / u32::from(ups.sides),
                &narrator.part_short_name(&ups.part),
            ),
            ups_arrangement(words, ups),
        ],
        None => vec![say!(words, "facility-ups-by-site")],
    };
    for source in 0..chain.sources {
        let x = pitch * (f32::from(source) + 0.5);
        let (title, own) = match chain.sources {
            1 => (say!(words, "facility-utility"), Colour::MUTED),
            _ => (
                say!(words, "facility-side", side = side_name(source).to_string()),
                colour(source),
            ),
        };
        drawing.text(point(x, 5.0), title, Style::new(9.0).bold().centred());
        let turn = 118.0 + f32::from(source) * (20.0 / f32::from(chain.sources)).min(5.0);
        drawing.line(point(x, 14.0), point(x, turn), WIRE);
        // A transformer's symbol is two windings.
        drawing.circle(point(x, 33.0), 9.0, Colour::SURFACE, None);
        drawing.circle(point(x, 45.0), 9.0, Colour::SURFACE, Some(WIRE));
        drawing.outline(Rect::centred(point(x, 33.0), 18.0, 18.0), 9.0, WIRE);
        drawing.text(
            point(x + 14.0, 39.0),
            transformers(narrator, chain),
            Style::new(8.0),
        );
        let cabinet = Rect::centred(point(x, 90.0), (pitch - 10.0).min(170.0), 44.0);
        let edge = if ups.is_some() { own } else { Colour::FAINT };
        block(drawing, cabinet, edge, words.get("site-ups"), &lines);
        let fed = if chain.sources == 1 {
            0..chain.sides
        } else {
            source..source + 1
        };
        // Each busway is fed at its left end, clear of the tap-offs.
        for side in fed {
            let drop = 24.0 + 8.0 * f32::from(side);
            drawing.polyline(
                [point(x, turn), point(drop, turn), point(drop, busway(side))],
                WIRE,
            );
            drawing.circle(point(drop, busway(side)), 3.2, colour(side), None);
        }
    }
}

/// One rack stands for each kind, with the sides of the first of that kind.
fn racks(drawing: &mut Drawing, narrator: Narrator<'_>, chain: &PowerChain, width: f32) {
    let (words, report) = (narrator.words, narrator.report);
    // The left is kept for the busways' rating.
    let (left, top) = (width * 0.3, busway(chain.sides) + 30.0);
    let pitch = (width - left) / chain.racks.len() as f32;
    for (index, (kind, count, fullest)) in chain.racks.iter().enumerate() {
        let (x, feeding) = (
            left + pitch * (index as f32 + 0.5),
            report.power.rack.feeding(*kind),
        );
        let first =
            (report.racks.fed(&narrator.project.site)).find(|(_, class, _)| class.kind == *kind);
        for (feed, side) in first.into_iter().flat_map(|(.., sides)| sides).enumerate() {
            let drop = x + 9.0 * (feed as f32 - f32::from(feeding.feeds - 1) / 2.0);
            let stroke = Stroke::new(1.1, colour(side));
            drawing.line(point(drop, busway(side)), point(drop, top), stroke);
            drawing.card(
                Rect::centred(point(drop, busway(side)), 7.0, 7.0),
                1.0,
                Colour::SURFACE,
                stroke,
            );
        }
        let circuit = &feeding.circuit;
        let lines = [
            say!(
                words,
                "facility-racks-up-to",
                count = *count,
                power = narrator.figure(fullest)
            ),
            say!(
                words,
                "facility-feeds",
                count = feeding.feeds,
                amperes = words.current(circuit.amperes),
                volts = words.voltage(circuit.volts),
                phases = if circuit.phases == Phases::One { 1 } else { 3 }
            ),
        ];
        let rect = Rect::centred(point(x, top + 23.0), (pitch - 8.0).min(170.0), 46.0);
        let edge = if *kind == RackKind::Support {
            Colour::MANAGEMENT
        } else {
            Colour::GPU
        };
        block(drawing, rect, edge, kind_name(words, *kind), &lines);
    }
}

fn figures(narrator: Narrator<'_>, chain: &PowerChain) -> [Section; 2] {
    let (words, report) = (narrator.words, narrator.report);
    let shared = chain.sources == 1;
    let mut source = Writer::new(
        narrator,
        if shared {
            "facility-utility"
        } else {
            "facility-each-side"
        },
    );
    source.figure(
        if shared {
            "site-maximum"
        } else {
            "facility-side-lost"
        },
        &chain.source_load,
    );
    source.figure("figure-transformer-load", &chain.transformer_load);
    source.text("facility-transformer", transformers(narrator, chain));
    if let Some(ups) = &report.power.ups {
        source.budget("site-ups", &report.budgets.power, "ups");
        if !ups.plug_in && ups.outputs > 1 {
            source.text("facility-ups-outputs", words.number(ups.outputs.into(), 0));
        }
    }
    let mut busway = Writer::new(narrator, "facility-busways");
    let load = if chain.sides > 1 {
        "facility-side-lost"
    } else {
        "site-maximum"
    };
    busway.figure(load, &chain.busway_load);
    busway.figure("figure-busway-current", &chain.busway_current);
    busway.text("facility-busway", busways(narrator, chain));
    let all = u64::from(chain.rows) * u64::from(chain.sides) * u64::from(chain.busways.0);
    busway.text("facility-busways-all", words.number(all as f64, 0));
    busway.text("facility-tap-offs", words.number(chain.tap_offs as f64, 0));
    [source.section, busway.section]
}
