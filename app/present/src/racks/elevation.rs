//! Racks from the front. Each is drawn on a card of one size, whose top left corner is the origin.

use super::{Holding, class_at, name, runs, units, verdict};
use crate::{Colour, Drawing, Narrator, Point, Rect, Status, Stroke, Style, point, say};
use rackwright_engine::{Check, GroupId, RackClass};

const WIDTH: f32 = 148.0;
const MARGIN: f32 = 8.0;
const HEADER: f32 = 42.0;
const UNIT: f32 = 10.0;
/// For the numbers of the units.
const GUTTER: f32 = 13.0;
const GAUGE: f32 = 21.0;
/// How many units of what does not fit are drawn above a rack.
const OVERFLOW: u32 = 16;

/// One server or switch on a card.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Device {
    pub group: GroupId,
    /// From zero.
    pub member: u32,
    /// The lowest that it takes, from one.
    pub unit: u32,
    pub height: u32,
    pub pinned: bool,
    pub rect: Rect,
}

impl Device {
    /// "GPU server 12", or just "GPU server" for the only one.
    pub fn name(&self, narrator: Narrator<'_>) -> String {
        let name = narrator.group_name(self.group);
        match narrator.report.group(self.group) {
            Some(group) if group.count > 1 => {
                let number = (u64::from(self.member) + 1).to_string();
                say!(narrator.words, "rack-member", name = name, number = number)
            }
            _ => name,
        }
    }
}

/// The measures that all cards of one report share, so that their floors line up.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Elevations {
    units: u32,
    liquid: bool,
}

impl Elevations {
    pub fn new(narrator: Narrator<'_>) -> Self {
        let plan = &narrator.report.racks;
        let reach = |class: &RackClass| {
            let rack = class
                .places
                .first()
                .and_then(|place| plan.places.get(*place as usize));
            let items = rack.into_iter().flat_map(|rack| &rack.items);
            let top = items
                .map(|item| item.units().end.saturating_sub(1))
                .max()
                .unwrap_or(0);
            top.clamp(class.height, class.height + OVERFLOW)
        };
        Self {
            units: plan
                .classes
                .iter()
                .map(reach)
                .fold(narrator.report.power.rack.units, u32::max),
            liquid: plan.classes.iter().any(|class| class.liquid.value() > 0.0),
        }
    }

    pub fn card(self) -> Rect {
        let gauges = if self.liquid { 4.0 } else { 3.0 };
        Rect::new(0.0, 0.0, WIDTH, self.floor() + 12.0 + gauges * GAUGE)
    }

    fn floor(self) -> f32 {
        HEADER + self.units as f32 * UNIT
    }

    /// Where something stands that takes `height` units from `unit` upwards.
    pub fn slot(self, unit: u32, height: u32) -> Rect {
        let (left, height) = (MARGIN + GUTTER, height as f32 * UNIT);
        let bottom = self.floor() - unit.saturating_sub(1) as f32 * UNIT;
        Rect::new(left, bottom - height, WIDTH - left - MARGIN - 1.0, height)
    }

    /// The lowest unit of a device whose bottom edge is nearest to this level, kept inside the rack.
    pub fn unit_at(self, bottom: f32, height: u32, rack_units: u32) -> u32 {
        let unit = ((self.floor() - bottom) / UNIT).round() as u32;
        unit.min(rack_units.saturating_sub(height)) + 1
    }

    pub fn devices(self, narrator: Narrator<'_>, place: u32) -> Vec<Device> {
        let rack = narrator.report.racks.places.get(place as usize);
        let all = rack
            .into_iter()
            .flat_map(|rack| &rack.items)
            .flat_map(|item| {
                (0..item.count).map(move |index| {
                    let unit = item.unit + index * item.height;
                    Device {
                        group: item.group,
                        member: item.first + index,
                        unit,
                        height: item.height,
                        pinned: item.pinned,
                        rect: self.slot(unit, item.height),
                    }
                })
            });
        all.filter(|device| device.unit + device.height <= self.units + 1)
            .collect()
    }

    /// The rack at a place with its devices numbered, or the outline of an empty place.
    pub fn rack(self, narrator: Narrator<'_>, place: u32) -> Drawing {
        let words = narrator.words;
        let Some(class) = class_at(narrator, place) else {
            let (mut drawing, card) = (Drawing::new(), self.card());
            drawing.outline(
                card,
                8.0,
                Stroke::new(1.0, Colour::BORDER_STRONG).dashed(5.0),
            );
            let faint = Style::new(13.0).bold().colour(Colour::FAINT);
            drawing.text(point(MARGIN, 15.0), name(words, place), faint);
            let (at, hint) = (
                card.at(0.0, 0.42).offset(16.0, 0.0),
                words.get("rack-empty-place"),
            );
            drawing.paragraph(at, WIDTH - 32.0, hint, Style::new(11.0).muted().centred());
            return drawing;
        };
        let row = u64::from(narrator.report.racks.locate(place).0) + 1;
        let caption = say!(
            words,
            "rack-caption",
            row = row,
            units = units(narrator, class)
        );
        self.draw(narrator, class, &name(words, place), &caption, Some(place))
    }

    /// One rack that stands for all of its class.
    pub fn class(self, narrator: Narrator<'_>, class: &RackClass) -> Drawing {
        if let [only] = *class.places {
            return self.rack(narrator, only);
        }
        let words = narrator.words;
        let mut captions = (1..=3).rev().map(|most| runs(words, &class.places, most));
        let fitting = captions.find(|caption| CAPTION.width(caption) <= WIDTH - 2.0 * MARGIN);
        let caption = fitting.unwrap_or_else(|| runs(words, &class.places, 1));
        let title = say!(words, "rack-count", count = class.places.len());
        self.draw(narrator, class, &title, &caption, None)
    }

    /// A class in a few plain rectangles, for when a card is too small to read.
    pub fn sketch(self, narrator: Narrator<'_>, class: &RackClass) -> Drawing {
        let mut drawing = Drawing::new();
        let over = Status::from(verdict(narrator, class).status) == Status::Over;
        drawing.fill(
            self.card(),
            0.0,
            if over {
                Colour::OVER.tint(60)
            } else {
                Colour::BORDER
            },
        );
        let racks = &narrator.report.racks.places;
        let rack = class
            .places
            .first()
            .and_then(|place| racks.get(*place as usize));
        for item in rack.into_iter().flat_map(|rack| &rack.items) {
            let height = (item.count * item.height).min((self.units + 1).saturating_sub(item.unit));
            let rect = Rect {
                x: MARGIN,
                width: WIDTH - 2.0 * MARGIN,
                ..self.slot(item.unit, height)
            };
            drawing.fill(
                rect,
                0.0,
                Holding::of(narrator, item.group).colour().tint(70),
            );
        }
        drawing
    }

    fn draw(
        self,
        narrator: Narrator<'_>,
        class: &RackClass,
        title: &str,
        caption: &str,
        place: Option<u32>,
    ) -> Drawing {
        let (mut drawing, words) = (Drawing::new(), narrator.words);
        let verdict = verdict(narrator, class);
        let status = Status::from(verdict.status);
        let edge = if status == Status::Over {
            Colour::OVER
        } else {
            Colour::BORDER_STRONG
        };
        drawing.card(self.card(), 8.0, Colour::SURFACE, Stroke::new(1.0, edge));
        let line = Rect::new(MARGIN, 7.0, WIDTH - 2.0 * MARGIN, 16.0);
        let (word, style) = (words.get(status.key()), Style::new(10.0).bold().right());
        drawing.text_in(line, word, style.colour(status.colour()));
        let room = Rect {
            width: line.width - style.width(word) - 4.0,
            ..line
        };
        drawing.text_in(room, title, Style::new(13.0).bold());
        drawing.text_in(line.offset(0.0, 15.0), caption, CAPTION);
        self.frame(&mut drawing, class.height);
        let shown = place.or(class.places.first().copied()).unwrap_or(0);
        for device in self.devices(narrator, shown) {
            let fits = device.unit + device.height <= class.height + 1;
            face(&mut drawing, narrator, &device, place.is_some(), fits);
        }
        let gauges = [
            ("rack-power", Some(&verdict.power)),
            ("rack-air", Some(&verdict.air)),
            ("rack-liquid", verdict.liquid.as_ref()),
            ("rack-weight", Some(&verdict.weight)),
        ];
        let mut line = Rect {
            y: self.floor() + 8.0,
            height: 13.0,
            ..line
        };
        for (key, check) in gauges {
            if let Some(check) = check {
                gauge(&mut drawing, narrator, line, words.get(key), check);
                line.y += GAUGE;
            }
        }
        drawing
    }

    fn frame(self, drawing: &mut Drawing, height: u32) {
        let edge = Stroke::new(1.0, Colour::BORDER_STRONG);
        drawing.card(self.slot(1, height).expand(1.5), 2.0, Colour::INSET, edge);
        for unit in 1..=height {
            let slot = self.slot(unit, 1);
            if unit < height {
                drawing.fill(
                    Rect {
                        y: slot.y - 0.25,
                        height: 0.5,
                        ..slot
                    },
                    0.0,
                    Colour::BORDER,
                );
            }
            let style = Style::new(7.0).colour(Colour::FAINT).right();
            drawing.text(slot.at(0.0, 0.5).offset(-4.5, 0.0), unit.to_string(), style);
        }
    }
}

const CAPTION: Style = Style::new(9.5).muted();

/// The front of a device. A taller one says more.
fn face(
    drawing: &mut Drawing,
    narrator: Narrator<'_>,
    device: &Device,
    numbered: bool,
    fits: bool,
) {
    let Some(group) = narrator.report.group(device.group) else {
        return;
    };
    let colour = if fits {
        Holding::of(narrator, device.group).colour()
    } else {
        Colour::OVER
    };
    let rect = device.rect.expand(-0.5);
    drawing.card(
        rect,
        1.5,
        colour.tint(17),
        Stroke::new(0.6, colour.tint(70)),
    );
    let name = if numbered {
        device.name(narrator)
    } else {
        narrator.group_name(device.group)
    };
    let model = narrator.part_short_name(&group.part);
    let pin_room = if device.pinned { 10.0 } else { 0.0 };
    let mut line = Rect::new(
        rect.x + 5.0,
        rect.y,
        rect.width - 10.0 - pin_room,
        rect.height,
    );
    if device.height < 3 {
        let style = Style::new(if device.height == 1 { 8.0 } else { 9.0 });
        drawing.text_in(line, &name, style.bold());
        if style.bold().width(&name) + style.width(&model) + 5.0 <= line.width {
            drawing.text_in(line, &model, style.muted().right());
        }
    } else {
        (line.y, line.height) = (rect.y + 2.5, 13.0);
        drawing.text_in(line, &name, Style::new(10.0).bold());
        drawing.text_in(
            Rect {
                width: rect.width - 10.0,
                ..line.offset(0.0, 12.0)
            },
            &model,
            CAPTION,
        );
        let bay = Rect::new(
            rect.x + 5.0,
            rect.y + 31.0,
            rect.width - 10.0,
            rect.height - 35.0,
        );
        if let Some(server) = group.server().filter(|_| device.height > 3) {
            gpus(drawing, bay, server.gpus, server.nodes.max(1), colour);
        }
    }
    if device.pinned {
        pin(drawing, point(rect.right() - 7.0, line.centre().y), 8.5);
    }
}

/// A block for each GPU, in a row for each tray.
fn gpus(drawing: &mut Drawing, bay: Rect, gpus: u32, trays: u32, colour: Colour) {
    let across = (gpus / trays).min(16);
    let (width, height) = (
        (bay.width + 2.0) / across.max(4) as f32,
        bay.height / trays as f32,
    );
    let height = height.min(22.0);
    for tray in 1..=trays {
        for column in 0..across {
            let (x, y) = (
                bay.x + column as f32 * width,
                bay.bottom() - tray as f32 * height,
            );
            let gap = if trays > 1 { height * 0.25 } else { 0.0 };
            drawing.fill(
                Rect::new(x, y + gap, width - 2.0, height - gap),
                1.5,
                colour.tint(30),
            );
        }
    }
}

/// A pin's head and needle, drawn because paper has no icon font.
pub(super) fn pin(drawing: &mut Drawing, centre: Point, size: f32) {
    let head = centre.offset(size * 0.15, -size * 0.15);
    let tip = centre.offset(-size * 0.42, size * 0.42);
    drawing.line(head, tip, Stroke::new(size / 8.0, Colour::ACCENT));
    drawing.circle(head, size * 0.29, Colour::ACCENT, None);
}

fn gauge(drawing: &mut Drawing, narrator: Narrator<'_>, line: Rect, label: &str, check: &Check) {
    let (status, value) = (Status::from(check.status), narrator.figure(&check.demand));
    let style = Style::new(10.0).bold().right();
    let style = if status == Status::Over {
        style.colour(Colour::OVER)
    } else {
        style
    };
    drawing.text_in(line, &value, style);
    drawing.text_in(
        Rect {
            width: line.width - style.width(&value) - 4.0,
            ..line
        },
        label,
        CAPTION,
    );
    let track = Rect {
        y: line.bottom() + 2.5,
        height: 3.0,
        ..line
    };
    match check.share() {
        Some(share) => {
            drawing.fill(track, 1.5, Colour::FILL);
            let width = (track.width * share.min(1.0) as f32).max(3.0);
            drawing.fill(Rect { width, ..track }, 1.5, status.colour());
        }
        None => {
            let dashes = Stroke::new(2.0, Colour::BORDER).dashed(4.0);
            drawing.line(track.at(0.0, 0.5), track.at(1.0, 0.5), dashes);
        }
    }
}
