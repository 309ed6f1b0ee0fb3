//! The water sheet: one coolant loop, from the building's water through the coolant units to the racks.

use super::{Sheet, WIDTH, block};
use crate::racks::counted;
use crate::site::{Section, Writer};
use crate::{Colour, Drawing, Narrator, Rect, Stroke, Style, point, say};
use rackwright_engine::{CoolantPlant, Water};

/// `None` without a coolant loop.
pub fn water(narrator: Narrator<'_>) -> Option<Sheet> {
    let (words, plant) = (narrator.words, narrator.report.cooling.plant.as_ref()?);
    let water = Water::of(narrator.project, plant);
    Some(Sheet {
        title: words.get("facility-water-sheet"),
        drawing: drawing(narrator, plant, &water),
        sections: [
            coolant(narrator, plant, &water),
            building(narrator, plant, &water),
        ],
        note: say!(
            words,
            "facility-water-note",
            speed = words.number(Water::SPEED, 1)
        ),
    })
}

fn units(narrator: Narrator<'_>, plant: &CoolantPlant) -> String {
    let (working, spares) = (plant.fullest.working, plant.fullest.spares);
    match spares {
        0 => say!(narrator.words, "facility-no-spare"),
        _ => say!(
            narrator.words,
            "facility-with-spares",
            working = working,
            spares = spares
        ),
    }
}

fn pipe(narrator: Narrator<'_>, plant: &CoolantPlant, water: &Water) -> String {
    match water.pipe {
        Some(size) if plant.fullest.flow.unknown > 0 => narrator.at_least(format!("DN{size}")),
        Some(size) => format!("DN{size}"),
        None => say!(narrator.words, "facility-divide-loop"),
    }
}

fn drawing(narrator: Narrator<'_>, plant: &CoolantPlant, water: &Water) -> Drawing {
    const BLOCK: f32 = 112.0;
    let (words, fullest, mut drawing) = (narrator.words, &plant.fullest, Drawing::new());
    let place = |column: f32| Rect::new((WIDTH - BLOCK) / 2.0 * column, 0.0, BLOCK, 84.0);
    let [building, cabinets, racks] = [0.0, 1.0, 2.0].map(place);
    let [supply, back, facility] = (water.temperatures.as_ref())
        .map(|all| all.each_ref().map(|figure| narrator.figure(figure)))
        .unwrap_or_default();
    let facility = water.temperatures.as_ref().map_or(facility.clone(), |_| {
        say!(words, "cell-at-most", amount = facility)
    });
    for (from, to, cold, warm) in [
        (building, cabinets, facility, String::new()),
        (cabinets, racks, supply, back),
    ] {
        let (left, right) = (from.x + BLOCK, to.x);
        arrow(&mut drawing, (left, right), 22.0, Colour::NOTE, &cold);
        arrow(&mut drawing, (right, left), 72.0, Colour::WARNING, &warm);
    }
    let middle = (cabinets.x + BLOCK + racks.x) / 2.0;
    for (y, text) in [
        (34.0, narrator.figure(&fullest.flow)),
        (45.0, pipe(narrator, plant, water)),
    ] {
        drawing.text(point(middle, y), text, Style::new(7.5).muted().centred());
    }
    let heat = narrator.figure(&fullest.heat);
    let model = counted(
        words,
        fullest.working + fullest.spares,
        &narrator.part_short_name(&plant.part),
    );
    block(
        &mut drawing,
        building,
        Colour::FAINT,
        words.get("facility-building-water"),
        std::slice::from_ref(&heat),
    );
    block(
        &mut drawing,
        cabinets,
        Colour::NOTE,
        words.get("site-coolant-units"),
        &[model, units(narrator, plant)],
    );
    block(
        &mut drawing,
        racks,
        Colour::GPU,
        &say!(words, "rack-count", count = fullest.racks),
        &[heat],
    );
    drawing
}

fn arrow(drawing: &mut Drawing, (from, to): (f32, f32), y: f32, colour: Colour, label: &str) {
    let neck = to - 7.0 * (to - from).signum();
    drawing.line(point(from, y), point(neck, y), Stroke::new(2.0, colour));
    drawing.polygon(
        vec![point(to, y), point(neck, y - 4.0), point(neck, y + 4.0)],
        colour,
    );
    drawing.text(
        point(from.midpoint(to), y - 9.0),
        label,
        Style::new(8.0).colour(colour).centred(),
    );
}

fn coolant(narrator: Narrator<'_>, plant: &CoolantPlant, water: &Water) -> Section {
    let (words, budget) = (narrator.words, &narrator.report.budgets.cooling);
    let mut sheet = Writer::new(narrator, "facility-each-loop");
    sheet.budget("site-plant-heat", budget, "coolant-plant");
    sheet.budget("site-plant-flow", budget, "coolant-flow");
    match &water.temperatures {
        Some([supply, back, _]) => {
            sheet.figure("figure-coolant-supply", supply);
            sheet.figure("figure-coolant-return", back);
        }
        None => {
            sheet.text("figure-coolant-supply", say!(words, "cell-not-given"));
            sheet.figure("form-coolant-rise", &Water::rise(narrator.project));
        }
    }
    sheet.text(
        "site-glycol",
        words.percent(narrator.project.site.cooling.glycol),
    );
    let bore = words.short_length(water.bore);
    sheet.line(say!(words, "facility-bore"), bore, None);
    sheet.text("facility-header", pipe(narrator, plant, water));
    sheet.section
}

fn building(narrator: Narrator<'_>, plant: &CoolantPlant, water: &Water) -> Section {
    let (words, cooling) = (narrator.words, &narrator.report.cooling);
    let mut sheet = Writer::new(narrator, "facility-all-loops");
    sheet.text("facility-loops", words.number(plant.loops.into(), 0));
    sheet.text(
        "site-coolant-units",
        counted(words, plant.units, &narrator.part_short_name(&plant.part)),
    );
    sheet.figure("facility-to-water", &cooling.liquid);
    sheet.figure("facility-left-to-air", &cooling.air);
    sheet.figure("figure-coolant-flow", &cooling.coolant_flow);
    match &water.temperatures {
        Some([.., facility]) => sheet.figure("figure-facility-water", facility),
        None => sheet.text("figure-facility-water", say!(words, "cell-not-given")),
    }
    if let Some(class) = water.class {
        sheet.text("facility-class", format!("W{class}"));
    }
    sheet.section
}
