//! The racks from above, to scale.

use super::grid::Grid;
use super::holding::Key;
use super::plant::Plant;
use super::{Holding, name, verdict};
use crate::{Colour, Drawing, Measures, Narrator, Rect, Status, Stroke, Style, Words, point, say};
use rackwright_catalog::units::Metres;
use std::collections::{BTreeMap, BTreeSet};

const COLD: Colour = Colour::NOTE.tint(12);
const HOT: Colour = Colour::WARNING.tint(12);

/// With more rows and blocks than this, racks are far smaller than a printer's dot.
const MOST_SHAPES: usize = 20_000;

/// How much a plan says about each rack.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Like neighbours are one block.
    Blocks,
    Racks,
    /// With names and power, which are legible at about [`FloorPlan::METRE`] points to the metre.
    Named,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Footprint {
    place: u32,
    class: usize,
    rect: Rect,
    holding: Holding,
    over: bool,
}

impl Footprint {
    /// Its colour when it is too small to mark. Over a limit it is much darker, which greyscale keeps.
    fn solid(&self) -> Colour {
        if self.over {
            Colour::OVER
        } else {
            self.holding.colour().tint(55)
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FloorPlan {
    racks: Vec<Footprint>,
    /// Places between the racks that are kept free.
    gaps: Vec<Rect>,
    /// By number, from zero.
    rows: BTreeMap<u32, Rect>,
    aisle: f32,
    /// The rows of each building, from the left.
    buildings: Vec<Rect>,
    plant: Plant,
}

impl FloorPlan {
    /// The length of a metre in the plan's coordinates.
    pub const METRE: f32 = 64.0;

    pub fn new(narrator: Narrator<'_>) -> Self {
        let (plan, limits) = (&narrator.report.racks, &narrator.report.power.rack);
        let length = |metres: Metres| metres.0 as f32 * Self::METRE;
        let pitch = length(narrator.project.site.floor.row_pitch);
        let (width, depth) = (length(limits.width), length(limits.depth).min(pitch));
        let looks: Vec<_> = (plan.classes.iter())
            .map(|class| {
                let over = Status::from(verdict(narrator, class).status) == Status::Over;
                (Holding::of_rack(narrator, class), over)
            })
            .collect();
        let mut floor = Self {
            aisle: pitch - depth,
            racks: Vec::with_capacity(plan.places.len()),
            ..Self::default()
        };
        for (place, rack) in (0..).zip(&plan.places) {
            let rect = Rect::new(length(rack.x), length(rack.y), width, depth);
            let row = floor.rows.entry(rack.row).or_insert(rect);
            *row = row.union(rect);
            match floor.buildings.get_mut(rack.building as usize) {
                Some(building) => *building = building.union(rect),
                None => floor.buildings.push(rect),
            }
            floor.gaps.extend(rack.class.is_none().then_some(rect));
            floor.racks.extend(rack.class.and_then(|class| {
                let (holding, over) = *looks.get(class as usize)?;
                Some(Footprint {
                    place,
                    class: class as usize,
                    rect,
                    holding,
                    over,
                })
            }));
        }
        floor.plant = Plant::place(narrator, &mut floor.buildings, floor.aisle);
        floor
    }

    /// How many buildings the racks stand in.
    pub fn building_count(&self) -> usize {
        self.buildings.len().max(1)
    }

    fn margin(&self) -> f32 {
        self.aisle.max(56.0) + 2.0
    }

    /// The plan with its legend and scale, no larger than this.
    pub fn on_paper(narrator: Narrator<'_>, width: f32, height: f32) -> Drawing {
        Self::new(narrator).printed(narrator, width, height)
    }

    /// As [`Self::on_paper`], of a plan that is at hand.
    #[doc(hidden)]
    pub fn printed(&self, narrator: Narrator<'_>, width: f32, height: f32) -> Drawing {
        let Some(bounds) = self.bounds() else {
            return Drawing::new();
        };
        let legend = self.legend(narrator, width - 110.0, 8.0);
        let below = legend.bounds().map_or(0.0, Rect::bottom) + 14.0;
        let scale = (width / bounds.width)
            .min((height - below) / bounds.height)
            .clamp(1e-4, 0.8);
        let detail = Detail::at(scale);
        let mut grid = match 2 * self.rows.len() + self.blocks().count() {
            ..=MOST_SHAPES => Grid::default(),
            _ => Grid::over(bounds),
        };
        let mut drawing = self.drawing_on(&mut grid, narrator, detail);
        grid.finish(&mut drawing);
        let mut drawing = (drawing.translated(-bounds.x, -bounds.y))
            .scaled(scale)
            .translated((width - bounds.width * scale) / 2.0, 0.0);
        let top = bounds.height * scale + 12.0;
        drawing.append(legend.translated(0.5, top));
        let bar = scale_bar(narrator.words, scale * Self::METRE, 60.0, 8.0);
        drawing.append(bar.translated(width - 1.0, top + 4.0));
        drawing
    }

    /// The rows with the aisles around them. `None` without racks.
    pub fn bounds(&self) -> Option<Rect> {
        Some(
            self.buildings
                .iter()
                .copied()
                .reduce(Rect::union)?
                .expand(self.margin()),
        )
    }

    /// Each rack's place and outline.
    pub fn racks(&self) -> impl Iterator<Item = (u32, Rect)> {
        self.racks.iter().map(|rack| (rack.place, rack.rect))
    }

    pub fn drawing(&self, narrator: Narrator<'_>, detail: Detail) -> Drawing {
        self.drawing_on(&mut Grid::default(), narrator, detail)
    }

    /// Runs of like neighbours.
    fn blocks(&self) -> impl Iterator<Item = &[Footprint]> {
        self.racks.chunk_by(|one, next| {
            (one.holding, one.over) == (next.holding, next.over)
                && one.rect.expand(0.5).intersects(next.rect)
        })
    }

    fn drawing_on(&self, grid: &mut Grid, narrator: Narrator<'_>, detail: Detail) -> Drawing {
        let mut drawing = Drawing::new();
        let Some(bounds) = self.bounds() else {
            return drawing;
        };
        let wall = Stroke::new((bounds.width / 700.0).max(1.0), Colour::BORDER_STRONG);
        let rooms = self.buildings.iter().map(|rows| rows.expand(self.margin()));
        for room in rooms {
            drawing.card(room.expand(-wall.width), 6.0, Colour::SURFACE, wall);
        }
        self.aisles(&mut drawing, grid, narrator.words, detail);
        self.plant.draw(&mut drawing, narrator, detail);
        if detail == Detail::Blocks {
            for run in self.blocks() {
                if let (Some(first), Some(last)) = (run.first(), run.last()) {
                    drawing.fill(first.rect.union(last.rect), 0.0, first.solid());
                    grid.settle(&mut drawing);
                }
            }
            return drawing;
        }
        for gap in &self.gaps {
            drawing.card(
                gap.expand(-2.0),
                2.0,
                Colour::INSET,
                Stroke::new(1.0, Colour::BORDER),
            );
        }
        let classes = narrator.report.racks.classes.iter();
        let powers: Vec<_> = classes
            .map(|class| narrator.amount(class.maximum.amount))
            .collect();
        for rack in &self.racks {
            let (rect, colour) = (rack.rect.expand(-1.2), rack.holding.colour());
            let edge = if rack.over {
                Stroke::new(2.0, Colour::OVER)
            } else {
                Stroke::new(1.0, colour)
            };
            if detail == Detail::Racks {
                drawing.fill(rect.expand(-2.0), 0.0, rack.solid());
                continue;
            }
            drawing.card(rect, 2.0, colour.tint(25), edge);
            let line = |down: f32| Rect::centred(rect.at(0.5, down), rect.width - 1.0, 10.0);
            if rack.over {
                over_mark(&mut drawing, line(0.8), 14.0);
            }
            if let Some(power) = powers.get(rack.class) {
                let name = name(narrator.words, rack.place);
                drawing.text_in(line(0.32), &name, Style::new(10.0).bold().centred());
                drawing.text_in(line(0.54), power, Style::new(8.0).centred());
            }
        }
        drawing
    }

    /// Rows stand front to front and back to back, so cold and hot aisles alternate.
    fn aisles(&self, drawing: &mut Drawing, grid: &mut Grid, words: Words, detail: Detail) {
        let bottom = self
            .rows
            .values()
            .map(|row| row.bottom())
            .fold(0.0, f32::max);
        for (number, row) in &self.rows {
            let faces_up = ((row.y / (row.height + self.aisle)).round() as u32).is_multiple_of(2);
            let sides = [
                (row.y - self.aisle * 0.5, faces_up),
                (row.bottom(), !faces_up),
            ];
            for (y, cold) in sides {
                let half = Rect {
                    y,
                    height: self.aisle * 0.5,
                    ..*row
                };
                drawing.fill(half, 0.0, if cold { COLD } else { HOT });
                grid.settle(drawing);
                // An aisle between two rows is named once, by the row below it.
                let named = y < row.y || row.bottom() >= bottom;
                if detail == Detail::Named && named && half.height >= 14.0 {
                    let name = words.get(if cold {
                        "rack-cold-aisle"
                    } else {
                        "rack-hot-aisle"
                    });
                    let style = Style::new(10.0).muted().centred();
                    drawing.text(half.centre(), name, style);
                }
            }
            if detail == Detail::Named {
                let name = say!(words, "rack-row", row = u64::from(*number) + 1);
                drawing.text(
                    point(row.x - 8.0, row.centre().y),
                    name,
                    Style::new(11.0).muted().right(),
                );
            }
        }
    }

    /// Wrapped to a width, in text of this size.
    pub fn legend(&self, narrator: Narrator<'_>, width: f32, size: f32) -> Drawing {
        let mut key = Key::new(narrator, width, size);
        let holdings: BTreeSet<_> = self.racks.iter().map(|rack| rack.holding).collect();
        holdings
            .into_iter()
            .for_each(|holding| key.holding(holding));
        self.plant.explain(&mut key);
        if !self.gaps.is_empty() {
            key.swatch("rack-kept-free", Colour::INSET, Colour::BORDER);
        }
        key.swatch("rack-cold-aisle", COLD, Colour::NOTE.tint(40));
        key.swatch("rack-hot-aisle", HOT, Colour::WARNING.tint(40));
        if self.racks.iter().any(|rack| rack.over) {
            let place = key.entry("rack-over-limit");
            over_mark(&mut key.drawing, place, size * 1.1);
        }
        key.drawing
    }
}

impl Detail {
    /// What can be read when the plan is magnified so many times.
    pub fn at(zoom: f32) -> Self {
        match zoom {
            0.4.. => Self::Named,
            0.09.. => Self::Racks,
            _ => Self::Blocks,
        }
    }
}

fn over_mark(drawing: &mut Drawing, place: Rect, size: f32) {
    drawing.circle(place.centre(), size / 2.0, Colour::OVER, None);
    let style = Style::new(size * 0.8)
        .bold()
        .centred()
        .colour(Colour::ON_COLOUR);
    drawing.text(place.centre(), "!", style);
}

/// A bar of a round length, at most `longest` points long, that ends at the origin with its label before it.
pub fn scale_bar(words: Words, points_per_metre: f32, longest: f32, size: f32) -> Drawing {
    let unit = match words.measures() {
        Measures::Metric => 1.0,
        Measures::UnitedStates => 0.3048,
    };
    let most = f64::from(longest / points_per_metre) / unit;
    let decade = 10_f64.powf(most.log10().floor());
    let round = [5.0, 2.0]
        .into_iter()
        .find(|step| step * decade <= most)
        .unwrap_or(1.0);
    let metres = Metres(round * decade * unit);
    let (left, tick) = (-(metres.0 as f32) * points_per_metre, -size * 0.4);
    let mut drawing = Drawing::new();
    let corners = [
        point(left, tick),
        point(left, -tick),
        point(0.0, -tick),
        point(0.0, tick),
    ];
    drawing.polyline(corners, Stroke::new(1.0, Colour::MUTED));
    drawing.text(
        point(left - size * 0.5, 0.0),
        words.length(metres),
        Style::new(size).muted().right(),
    );
    drawing
}
