//! A device being dragged, and what dropping it would do.

use super::wall::{Card, Wall};
use crate::camera::Camera;
use crate::context::Context;
use crate::theme::{Look, text};
use crate::{paint, widgets};
use egui::{CursorIcon, Painter, Pos2, Ui, Vec2, vec2};
use rackwright_engine::{Edit, Pin, evaluate};
use rackwright_present::racks::{self, Device, Holding};
use rackwright_present::{Colour, Drawing, Narrator, Point, Rect, Status, Stroke, Style, say};

pub(super) struct Carry {
    device: Device,
    from: u32,
    /// From the pointer to the device's top left corner.
    grip: Point,
    /// Kept while the target stays the same, because it takes an evaluation.
    landing: Option<Landing>,
}

struct Landing {
    pin: Pin,
    rect: Rect,
    /// The status of the rack afterwards and its figures, or why the device cannot go there.
    outcome: Result<(Status, String), String>,
}

impl Carry {
    pub fn new(card: Card, device: Device, held_at: Point) -> Self {
        let grip = Point {
            x: device.rect.x - held_at.x,
            y: device.rect.y - held_at.y,
        };
        Self {
            device,
            from: card.place,
            grip,
            landing: None,
        }
    }

    fn ghost(&self, at: Point) -> Rect {
        Rect {
            x: at.x + self.grip.x,
            y: at.y + self.grip.y,
            ..self.device.rect
        }
    }

    pub fn aim(&mut self, cx: &Context, wall: &Wall, camera: &Camera, pointer: Pos2) {
        let (at, device) = (camera.to_drawing(pointer), self.device);
        let Some(card) = wall
            .card_at(at)
            .filter(|_| camera.viewport().contains(pointer))
        else {
            self.landing = None;
            return;
        };
        let whole = racks::class_at(cx.narrator, self.from).is_some_and(|class| class.system);
        let room = if whole {
            device.height
        } else {
            cx.report.power.rack.units
        };
        let unit =
            wall.measures
                .unit_at(self.ghost(at).bottom() - card.rect.y, device.height, room);
        let pin = Pin {
            group: device.group,
            member: device.member,
            rack: card.place,
            unit: Some(unit),
        };
        if self
            .landing
            .as_ref()
            .is_none_or(|landing| landing.pin != pin)
        {
            let rect = wall
                .measures
                .slot(unit, device.height)
                .offset(card.rect.x, card.rect.y);
            self.landing = Some(Landing {
                pin,
                rect,
                outcome: self.foresee(cx, wall, pin, whole),
            });
        }
    }

    fn foresee(
        &self,
        cx: &Context,
        wall: &Wall,
        pin: Pin,
        whole: bool,
    ) -> Result<(Status, String), String> {
        let (words, device) = (cx.words, self.device);
        let there = racks::class_at(cx.narrator, pin.rack).filter(|_| pin.rack != self.from);
        if there.is_some_and(|class| class.system || whole) {
            return Err(words.get("racks-refused-system").to_owned());
        }
        let unit = pin.unit.unwrap_or(1);
        let in_the_way = |other: &Device| {
            other.pinned
                && (other.group, other.member) != (device.group, device.member)
                && other.unit < unit + device.height
                && unit < other.unit + other.height
        };
        if let Some(other) = wall
            .measures
            .devices(cx.narrator, pin.rack)
            .into_iter()
            .find(in_the_way)
        {
            return Err(say!(
                words,
                "racks-refused-pinned",
                name = other.name(cx.narrator)
            ));
        }
        let project = cx
            .project
            .edited(&Edit::Pin(pin))
            .map_err(|why| cx.narrator.refusal(&why))?;
        let report = evaluate(&project, cx.report.option, cx.report.phase);
        let after = Narrator::new(words, &project, &report);
        let full = || {
            say!(
                words,
                "racks-refused-full",
                rack = racks::name(words, pin.rack)
            )
        };
        let class = racks::class_at(after, pin.rack).ok_or_else(full)?;
        if class.collision {
            let gaps = class.units <= class.height;
            return Err(if gaps {
                words.get("racks-refused-gaps").to_owned()
            } else {
                full()
            });
        }
        let verdict = racks::verdict(after, class);
        let checks = [
            ("rack-weight", &verdict.weight),
            ("rack-air", &verdict.air),
            ("rack-power", &verdict.power),
        ];
        let liquid = verdict.liquid.as_ref().map(|check| ("rack-liquid", check));
        let limited = liquid.into_iter().chain(checks).filter_map(|(key, check)| {
            Some((key, &check.demand, check.capacity.as_ref()?, check.share()?))
        });
        let nearest = limited.max_by(|one, other| one.3.total_cmp(&other.3));
        let figures = nearest.map(|(key, demand, limit, _)| {
            let (amount, limit) = (after.figure(demand), after.figure(limit));
            say!(
                words,
                "racks-would-be",
                label = words.get(key),
                amount = amount,
                limit = limit
            )
        });
        Ok((verdict.status.into(), figures.unwrap_or_default()))
    }

    pub fn drop_it(self, ui: &Ui, cx: &mut Context) {
        let Some(Landing { pin, outcome, .. }) = self.landing else {
            return;
        };
        match outcome {
            _ if (pin.rack, pin.unit) == (self.from, Some(self.device.unit)) => {}
            Ok(_) => cx.edit(Edit::Pin(pin)),
            Err(why) => widgets::toast_error(ui.ctx(), why),
        }
    }

    /// How far to move the view in this frame, while the pointer is near its edge.
    pub fn edge_scroll(ui: &Ui, camera: &Camera, pointer: Pos2) -> Vec2 {
        let push = camera.viewport().shrink(24.0).clamp(pointer) - pointer;
        push.clamp(Vec2::splat(-40.0), Vec2::splat(40.0))
            * 20.0
            * ui.input(|input| input.stable_dt).min(0.05)
    }

    pub fn paint(
        &self,
        ui: &Ui,
        painter: &Painter,
        camera: &Camera,
        narrator: Narrator<'_>,
        pointer: Pos2,
    ) {
        let veil = ui.colour(Colour::INSET).gamma_multiply(0.8);
        painter.rect_filled(camera.rect_to_screen(self.device.rect), 0, veil);
        let refused = self
            .landing
            .as_ref()
            .is_some_and(|landing| landing.outcome.is_err());
        let edge = if refused {
            Colour::OVER
        } else {
            Colour::ACCENT
        };
        let mut drawing = Drawing::new();
        if let Some(landing) = &self.landing {
            drawing.card(
                landing.rect,
                2.0,
                edge.soft(),
                Stroke::new(1.5, edge).dashed(4.0),
            );
        }
        paint::drawing(painter, camera, &std::mem::take(&mut drawing));
        let ghost = self.ghost(camera.to_drawing(pointer));
        let fill = Holding::of(narrator, self.device.group).colour().tint(28);
        drawing.card(ghost, 2.0, fill, Stroke::new(1.5, edge));
        let style = Style::new((ghost.height - 2.0).min(10.0)).bold().centred();
        drawing.text_in(ghost, &self.device.name(narrator), style);
        let mut faded = painter.clone();
        faded.set_opacity(0.85);
        paint::drawing(&faded, camera, &drawing);
        ui.set_cursor_icon(if refused {
            CursorIcon::NotAllowed
        } else {
            CursorIcon::Grabbing
        });
        if let Some(landing) = &self.landing {
            let corner = camera.rect_to_screen(ghost).left_bottom() + vec2(0.0, 8.0);
            hint(ui, corner, landing);
        }
    }
}

fn hint(ui: &Ui, corner: Pos2, landing: &Landing) {
    let (words, pin) = (ui.words(), landing.pin);
    let area = egui::Area::new(ui.make_persistent_id("landing")).order(egui::Order::Tooltip);
    area.fixed_pos(corner)
        .interactable(false)
        .fade_in(false)
        .show(ui.ctx(), |ui| {
            let frame = egui::Frame::new()
                .fill(ui.colour(Colour::INVERSE))
                .corner_radius(8);
            frame
                .inner_margin(egui::Margin::symmetric(10, 8))
                .show(ui, |ui| {
                    ui.set_max_width(280.0);
                    ui.spacing_mut().item_spacing.y = 2.0;
                    let (title, detail) = match &landing.outcome {
                        Ok((status, figures)) => {
                            let rack = racks::name(words, pin.rack);
                            let title = say!(
                                words,
                                "racks-pin-to",
                                rack = rack,
                                unit = pin.unit.unwrap_or(1)
                            );
                            let status = format!(
                                "{} {}",
                                widgets::status_icon(*status),
                                words.get(status.key())
                            );
                            (title, format!("{status} · {figures}"))
                        }
                        Err(why) => (words.get("racks-refused").to_owned(), why.clone()),
                    };
                    widgets::label(ui, title, text::STRONG.colour(Colour::ON_INVERSE));
                    widgets::label(ui, detail, text::CAPTION.colour(Colour::ON_INVERSE));
                });
        });
}
