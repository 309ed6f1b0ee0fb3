//! The racks from the front, where equipment is selected, dragged and pinned.

use super::carry::Carry;
use super::stage::{LEGEND_SIZE, Scene, Stage};
use super::wall::{Card, Wall};
use super::{hints, selected_racks};
use crate::camera::Panning;
use crate::context::Context;
use crate::theme::icon;
use crate::widgets::{self, MenuItem};
use egui::{CursorIcon, Key, PointerButton, Pos2, Role, Sense, Ui, Vec2, WidgetInfo};
use rackwright_engine::{Edit, Pin, Subject};
use rackwright_present::racks::{self, Device};
use rackwright_present::{Colour, Drawing, Words};

/// What a wall and its legend were made from: the revision, the language, the merging, the spare place and the width.
type Source = (u64, Words, [bool; 2], u32);

#[derive(Default)]
pub(super) struct ElevationsPage {
    pub stage: Stage,
    wall: Option<(Source, Wall, Drawing)>,
    merged: bool,
    carry: Option<Carry>,
    /// What the open context menu is about.
    menu: Option<(Card, Device)>,
    wanted: Option<u32>,
}

impl ElevationsPage {
    pub fn go_to(&mut self, place: u32) {
        self.wanted = Some(place);
    }

    pub fn toggle(&mut self, ui: &mut Ui, cx: &Context) {
        let chip = widgets::chip(ui, cx.words.get("racks-merge"), self.merged);
        if chip
            .on_hover_text(cx.words.get("racks-merge-help"))
            .clicked()
        {
            self.merged = !self.merged;
            self.stage.release();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (narrator, width) = (cx.narrator, Stage::legend_width(ui));
        let plan = &cx.report.racks;
        self.merged &= plan.count() > plan.classes.len() as u64;
        // An audience sees each kind of rack once, and nowhere to drop things.
        let (merged, spare) = (self.merged || cx.presenting, !cx.presenting);
        let source = (cx.revision, cx.words, [merged, spare], width as u32);
        let kept = self
            .wall
            .take()
            .filter(|(made_from, ..)| *made_from == source);
        let (_, mut wall, legend) = kept.unwrap_or_else(|| {
            (self.carry, self.menu) = (None, None);
            (
                source,
                Wall::new(narrator, merged, spare),
                racks::legend(narrator, width, LEGEND_SIZE),
            )
        });
        let scene = self
            .stage
            .open(ui, cx.words.get("racks-elevations-picture"), &legend);
        self.pick_up(ui, cx, &scene, &wall);
        let panning = if self.carry.is_some() {
            Panning::SpaceOrRightDrag
        } else {
            Panning::AnyDrag
        };
        self.stage
            .navigate(ui, &scene, wall.bounds, panning, |camera| {
                wall.frame(camera)
            });
        let wanted = self.wanted.take().or(self.stage.newly_selected(cx));
        if let Some(card) = wanted.and_then(|place| wall.card_of(narrator, place)) {
            self.stage.bring_into_view(card.rect, 1.0, wall.bounds);
        }
        wall.paint(&scene.painter, &self.stage.camera, narrator);
        self.mark(ui, cx, &scene, &wall);
        match self.carry.take() {
            Some(carry) => self.carry(ui, cx, &scene, &wall, carry),
            None => self.point(ui, cx, &scene, &wall),
        }
        self.wall = Some((source, wall, legend));
    }

    fn device_under(&self, cx: &Context, wall: &Wall, pointer: Pos2) -> Option<(Card, Device)> {
        let camera = &self.stage.camera;
        wall.device_at(cx.narrator, camera.to_drawing(pointer))
            .filter(|_| Wall::is_legible(camera))
    }

    fn pick_up(&mut self, ui: &Ui, cx: &Context, scene: &Scene, wall: &Wall) {
        if !scene.view.drag_started_by(PointerButton::Primary)
            || ui.input(|input| input.key_down(Key::Space))
        {
            return;
        }
        let Some(origin) = ui.input(|input| input.pointer.press_origin()) else {
            return;
        };
        if let Some((card, device)) = self.device_under(cx, wall, origin) {
            self.carry = Some(Carry::new(
                card,
                device,
                self.stage.camera.to_drawing(origin),
            ));
            self.stage.hold(wall.bounds);
        }
    }

    fn carry(&mut self, ui: &Ui, cx: &mut Context, scene: &Scene, wall: &Wall, mut carry: Carry) {
        let pointer = ui.input(|input| {
            input
                .pointer
                .latest_pos()
                .filter(|_| !input.key_pressed(Key::Escape))
        });
        let Some(pointer) = pointer else { return };
        let camera = &mut self.stage.camera;
        if cx.may_foresee(ui.ctx()) {
            carry.aim(cx, wall, camera, pointer);
        }
        if scene.view.drag_stopped() {
            carry.drop_it(ui, cx);
        } else if scene.view.dragged() {
            carry.paint(ui, &scene.painter, camera, cx.narrator, pointer);
            let push = Carry::edge_scroll(ui, camera, pointer);
            let (all, view) = (
                camera.rect_to_screen(wall.bounds).expand(24.0),
                camera.viewport(),
            );
            // Only as far as there is more to see.
            let push = push.clamp(
                (view.max - all.max).min(Vec2::ZERO),
                (view.min - all.min).max(Vec2::ZERO),
            );
            if push.length() > 0.01 {
                camera.pan(push);
                ui.ctx().request_repaint();
            }
            self.carry = Some(carry);
        }
    }

    /// Outlines the selection, and names what is in view for screen readers.
    fn mark(&self, ui: &Ui, cx: &Context, scene: &Scene, wall: &Wall) {
        let (stage, narrator) = (&self.stage, cx.narrator);
        for card in selected_racks(cx.selection).filter_map(|place| wall.card_of(narrator, place)) {
            stage.outline(&scene.painter, card.rect, 8.0, 2.0, Colour::ACCENT);
        }
        if !Wall::is_legible(&stage.camera) {
            return;
        }
        let name = |id: egui::Id, rect, name: &dyn Fn() -> String| {
            let place = stage.camera.rect_to_screen(rect).intersect(scene.view.rect);
            if place.is_positive() {
                let response = ui.interact(place, id, Sense::hover());
                response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
            }
        };
        for card in wall.visible(&stage.camera) {
            name(scene.view.id.with(("rack", card.place)), card.rect, &|| {
                racks::name(cx.words, card.place)
            });
            for device in wall.devices(narrator, card) {
                let id = scene.view.id.with((device.group, device.member));
                name(id, device.rect, &|| {
                    hints::position(narrator, card.place, &device)
                });
                if cx.selection.contains(&Subject::Group(device.group)) {
                    stage.outline(
                        &scene.painter,
                        device.rect.expand(-1.0),
                        1.5,
                        1.2,
                        Colour::ACCENT,
                    );
                }
            }
        }
    }

    fn point(&mut self, ui: &Ui, cx: &mut Context, scene: &Scene, wall: &Wall) {
        let (view, narrator) = (&scene.view, cx.narrator);
        let pointer = ui
            .input(|input| input.pointer.interact_pos())
            .filter(|_| view.contains_pointer() && !view.dragged());
        let device = pointer.and_then(|pointer| self.device_under(cx, wall, pointer));
        let card = pointer.and_then(|pointer| wall.card_at(self.stage.camera.to_drawing(pointer)));
        let card = card.filter(|card| racks::class_at(narrator, card.place).is_some());
        if view.secondary_clicked() {
            self.menu = device;
        }
        if let Some((card, device)) = self.menu {
            view.context_menu(|ui| menu(ui, cx, card, &device));
        }
        match (device, card) {
            _ if view.context_menu_opened() => {}
            (Some((card, device)), _) => {
                ui.set_cursor_icon(CursorIcon::Grab);
                self.stage.outline(
                    &scene.painter,
                    device.rect.expand(-0.5),
                    1.5,
                    1.5,
                    Colour::ACCENT,
                );
                view.clone()
                    .on_hover_ui_at_pointer(|ui| hints::device(ui, narrator, card.place, &device));
            }
            (None, Some(card)) => {
                view.clone()
                    .on_hover_ui_at_pointer(|ui| hints::rack(ui, narrator, card.place, ""));
            }
            (None, None) => {}
        }
        match (device, card) {
            _ if !view.clicked() => {}
            (Some((_, device)), _) => cx.select(vec![Subject::Group(device.group)]),
            (None, Some(card)) => self.stage.select(cx, card.place),
            (None, None) => cx.select(Vec::new()),
        }
        if let Some(card) = card.filter(|_| view.double_clicked()) {
            // A first double click goes to the rack, and one on a rack in full view to the device.
            let near = self.stage.camera.zoom() >= 0.7;
            match device.filter(|_| near) {
                Some((_, device)) => self.stage.camera.fit(device.rect, 5.0),
                None => self.stage.camera.fit(card.rect, 1.4),
            }
            self.stage.hold(wall.bounds);
        }
    }
}

fn menu(ui: &mut Ui, cx: &mut Context, card: Card, device: &Device) {
    let (words, Device { group, member, .. }) = (cx.words, *device);
    let mut item = |key, icon, enabled| {
        MenuItem::new(words.get(key))
            .icon(icon)
            .enabled(enabled)
            .show(ui)
            .clicked()
    };
    if device.pinned {
        if item("racks-unpin", icon::PIN, true) {
            cx.edit(Edit::Unpin { group, member });
        }
    } else if item("racks-pin-here", icon::PIN, true) {
        cx.edit(Edit::Pin(Pin {
            group,
            member,
            rack: card.place,
            unit: Some(device.unit),
        }));
    }
    if item("racks-to-new-rack", icon::RACK, true) {
        cx.edit(Edit::Pin(Pin {
            group,
            member,
            rack: cx.report.racks.places.len() as u32,
            unit: None,
        }));
    }
    if item(
        "racks-unpin-all",
        icon::REFRESH,
        !cx.project.design().pins.is_empty(),
    ) {
        cx.edit(Edit::UnpinAll);
    }
    if item("racks-show-in-design", icon::FABRIC, true) {
        cx.reveal(vec![Subject::Group(group)]);
    }
}
