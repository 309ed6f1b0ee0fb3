//! The elevations laid out in rows, with their drawings kept from frame to frame.

use crate::camera::Camera;
use crate::paint;
use crate::theme::Look;
use egui::Painter;
use rackwright_engine::{GroupId, Status};
use rackwright_present::diagram;
use rackwright_present::racks::{self, Device, Elevations};
use rackwright_present::{Colour, Drawing, Narrator, Point, Rect, Shape, Style, say};
use std::collections::HashMap;

const GAP: f32 = 10.0;
const AISLE: f32 = 36.0;
/// Below this zoom no text can be read, and racks are only sketched.
const LEGIBLE: f32 = 0.55;
/// Below this zoom the numbers of the units are too small to read, and too many to draw in time.
const FINE_PRINT_FROM: f32 = 0.72;
/// Drawings kept at most, so that panning across a campus does not hoard them all.
const KEPT: usize = 600;
const NAME_ROOM: f32 = 25.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Card {
    pub place: u32,
    pub rect: Rect,
}

pub(super) struct Wall {
    pub measures: Elevations,
    pub bounds: Rect,
    cards: Vec<Card>,
    /// Whether the first rack of each class stands for the others.
    merged: bool,
    /// The first place of each class that is over a limit.
    over: Vec<u32>,
    /// By place, and by whether the smallest words are left out.
    drawings: HashMap<(u32, bool), Drawing>,
    sketch: Option<Drawing>,
    /// Each group's sockets and slots, drawn once it is seen from near.
    insides: Option<HashMap<GroupId, Drawing>>,
}

impl Wall {
    /// With `spare`, it ends with one empty place, on which equipment can be dropped.
    pub fn new(narrator: Narrator<'_>, merged: bool, spare: bool) -> Self {
        let (plan, measures) = (&narrator.report.racks, Elevations::new(narrator));
        let end = plan.places.len() as u32;
        let places: Vec<u32> = if merged {
            let firsts = plan
                .classes
                .iter()
                .filter_map(|class| class.places.first().copied());
            firsts.chain(spare.then_some(end)).collect()
        } else {
            (0..end + u32::from(spare)).collect()
        };
        let card = measures.card();
        let in_row = narrator.project.site.floor.racks_per_row.max(1) as usize;
        let (across, down) = (card.width + GAP, card.height + AISLE);
        let bay_width = across * in_row as f32 + AISLE * 4.0;
        // Bays of rows side by side give a campus the shape of a screen.
        let rows = places.len().div_ceil(in_row) as f32;
        let bays = (rows * down * 1.6 / bay_width).sqrt().round().max(1.0);
        let in_bay = ((rows / bays).ceil() as usize).max(4);
        let cards: Vec<Card> = (places.into_iter().enumerate())
            .map(|(index, place)| {
                let row = index / in_row;
                let x = (row / in_bay) as f32 * bay_width + (index % in_row) as f32 * across;
                Card {
                    place,
                    rect: card.offset(x, (row % in_bay) as f32 * down),
                }
            })
            .collect();
        let bounds = cards.iter().map(|card| card.rect).fold(card, Rect::union);
        let over = (plan.classes.iter())
            .filter(|class| racks::verdict(narrator, class).status == Status::Over)
            .filter_map(|class| class.places.first().copied());
        Self {
            over: over.collect(),
            measures,
            bounds,
            cards,
            merged,
            drawings: HashMap::new(),
            sketch: None,
            insides: None,
        }
    }

    pub fn is_legible(camera: &Camera) -> bool {
        camera.zoom() >= LEGIBLE
    }

    /// Shows everything if that can be read, and otherwise the first racks at their full height.
    pub fn frame(&self, camera: &mut Camera) {
        const MARGIN: f32 = 12.0;
        let room = camera.viewport().size() - egui::Vec2::splat(2.0 * MARGIN);
        let one = (room.y / self.measures.card().height).clamp(LEGIBLE, 1.4);
        let all = (room.x / self.bounds.width)
            .min(room.y / self.bounds.height)
            .min(one);
        camera.zoom_by(if all >= 0.72 { all } else { one.min(1.0) } / camera.zoom());
        let visible = camera.visible();
        let middle = |size: f32, seen: f32| (size / 2.0).min(seen / 2.0 - MARGIN / camera.zoom());
        let centre = Point {
            x: middle(self.bounds.width, visible.width),
            y: middle(self.bounds.height, visible.height),
        };
        camera.centre_on(centre);
    }

    pub fn card_at(&self, at: Point) -> Option<Card> {
        self.cards
            .iter()
            .copied()
            .find(|card| card.rect.expand(GAP / 2.0).contains(at))
    }

    /// The card that shows a place, or stands for it.
    pub fn card_of(&self, narrator: Narrator<'_>, place: u32) -> Option<Card> {
        let first = racks::class_at(narrator, place).and_then(|class| class.places.first());
        let shown = first.filter(|_| self.merged).copied().unwrap_or(place);
        let index = self
            .cards
            .binary_search_by_key(&shown, |card| card.place)
            .ok()?;
        self.cards.get(index).copied()
    }

    pub fn visible(&self, camera: &Camera) -> Vec<Card> {
        let seen = camera.visible();
        self.cards
            .iter()
            .copied()
            .filter(|card| card.rect.intersects(seen))
            .collect()
    }

    /// A card's devices, in the wall's coordinates.
    pub fn devices(
        &self,
        narrator: Narrator<'_>,
        card: Card,
    ) -> impl Iterator<Item = Device> + use<> {
        let devices = self.measures.devices(narrator, card.place).into_iter();
        devices.map(move |device| Device {
            rect: device.rect.offset(card.rect.x, card.rect.y),
            ..device
        })
    }

    pub fn device_at(&self, narrator: Narrator<'_>, at: Point) -> Option<(Card, Device)> {
        let card = self.card_at(at)?;
        Some((
            card,
            self.devices(narrator, card)
                .find(|device| device.rect.contains(at))?,
        ))
    }

    pub fn paint(&mut self, painter: &Painter, camera: &Camera, narrator: Narrator<'_>) {
        if !Self::is_legible(camera) {
            let sketch = self
                .sketch
                .take()
                .unwrap_or_else(|| self.sketched(narrator));
            paint::drawing(painter, camera, self.sketch.insert(sketch));
            return self.label(painter, camera, narrator);
        }
        if self.drawings.len() > KEPT {
            self.drawings.clear();
        }
        let distant = camera.zoom() < FINE_PRINT_FROM;
        for card in self.visible(camera) {
            let drawing = self
                .drawings
                .entry((card.place, distant))
                .or_insert_with(|| {
                    let mut drawing =
                        match racks::class_at(narrator, card.place).filter(|_| self.merged) {
                            Some(class) => self.measures.class(narrator, class),
                            None => self.measures.rack(narrator, card.place),
                        };
                    drawing.shapes.retain(|shape| {
                        !distant || !matches!(shape, Shape::Text { style, .. } if style.size < 8.0)
                    });
                    drawing
                });
            let corner = camera.to_screen(card.rect.at(0.0, 0.0));
            paint::drawing(painter, &Camera::fixed(corner, camera.zoom()), drawing);
        }
        self.label(painter, camera, narrator);
        self.open_servers(painter, camera, narrator);
    }

    /// From near enough to read them, servers show their slots.
    fn open_servers(&mut self, painter: &Painter, camera: &Camera, narrator: Narrator<'_>) {
        const READABLE: f32 = 0.62;
        if camera.zoom() < 2.0 {
            return;
        }
        let insides = self.insides.take().unwrap_or_else(|| {
            let cards = (narrator.report.server_groups())
                .map(|(group, _)| diagram::Card::of(narrator, group));
            (cards
                .filter(|card| !card.slots.is_empty())
                .map(|card| (card.id, card.inside())))
            .collect()
        });
        for device in self
            .visible(camera)
            .into_iter()
            .flat_map(|card| self.devices(narrator, card))
        {
            let Some((inside, bounds)) =
                (insides.get(&device.group)).and_then(|inside| Some((inside, inside.bounds()?)))
            else {
                continue;
            };
            let whole = camera.rect_to_screen(device.rect.expand(-1.5));
            // The device's own name and model keep the top of it.
            let room = whole
                .with_min_y(whole.top() + NAME_ROOM * camera.zoom())
                .shrink(4.0);
            let zoom = (room.width() / bounds.width).min(room.height() / bounds.height);
            if zoom >= READABLE {
                painter.rect_filled(room.expand(4.0), 4, painter.ctx().colour(Colour::SURFACE));
                let middle = egui::vec2(bounds.centre().x, bounds.centre().y) * zoom;
                paint::drawing(
                    painter,
                    &Camera::fixed(room.center() - middle, zoom),
                    inside,
                );
            }
        }
        self.insides = Some(insides);
    }

    /// Names the racks at a size that can be read, where their own headings have shrunk below it.
    fn label(&self, painter: &Painter, camera: &Camera, narrator: Narrator<'_>) {
        let (zoom, words) = (camera.zoom(), narrator.words);
        if !(0.18..0.62).contains(&zoom) {
            return;
        }
        let size = (zoom * 42.0).min(11.0) / zoom;
        let mut labels = Drawing::new();
        for card in self.visible(camera) {
            let Some(class) = racks::class_at(narrator, card.place) else {
                continue;
            };
            let name = match class.places.len() {
                count @ 2.. if self.merged => say!(words, "rack-count", count = count),
                _ => racks::name(words, card.place),
            };
            let over = class
                .places
                .first()
                .is_some_and(|first| self.over.contains(first));
            let (fill, ink) = if over {
                (Colour::OVER, Colour::ON_COLOUR)
            } else {
                (Colour::SURFACE, Colour::TEXT)
            };
            let heading = Rect {
                height: 41.0,
                ..card.rect
            }
            .expand(-2.0);
            labels.fill(heading, 6.0, fill);
            labels.text_in(
                heading,
                &name,
                Style::new(size).bold().centred().colour(ink),
            );
        }
        paint::drawing(painter, camera, &labels);
    }

    fn sketched(&self, narrator: Narrator<'_>) -> Drawing {
        let plan = &narrator.report.racks;
        let classes: Vec<_> = plan
            .classes
            .iter()
            .map(|class| self.measures.sketch(narrator, class))
            .collect();
        let mut all = Drawing::new();
        for card in &self.cards {
            let class = plan
                .places
                .get(card.place as usize)
                .and_then(|rack| rack.class);
            if let Some(sketch) = class.and_then(|class| classes.get(class as usize)) {
                all.append(sketch.clone().translated(card.rect.x, card.rect.y));
            }
        }
        all
    }
}
