//! The canvas: the design as cards and wires.

mod arranging;
mod commands;
mod dropping;
mod gestures;
mod hint;
mod hover;
mod lens;
mod marks;
mod naming;
mod story;
mod tools;
mod typing;

pub(crate) use commands::CanvasCommand;
pub(crate) use lens::Failed;

use crate::camera::{Camera, Panning};
use crate::context::Context;
use crate::paint;
use crate::theme::icon;
use crate::widgets;
use egui::{Role, Sense, Ui, UiBuilder, WidgetInfo};
use gestures::Gesture;
use rackwright_engine::{Edit, GroupId, Point, Subject};
use rackwright_present::diagram::{Diagram, View};
use std::sync::{Arc, Weak};

#[derive(Default)]
pub(crate) struct Canvas {
    camera: Camera,
    /// Until the user moves the view, it keeps the whole design in sight.
    steered: bool,
    /// Makes the next frame fit the design even if all of it is in sight.
    refit: bool,
    view: View,
    diagram: Diagram,
    /// What `diagram` was made from, and the room that the view was last suited to.
    drawn: Option<(u64, View)>,
    fitted: Option<egui::Rect>,
    asked: Vec<CanvasCommand>,
    lens: lens::Lens,
    failure: Option<Arc<lens::Failed>>,
    /// Where the last failure was clicked, which tells the switches of an opened network apart.
    struck: rackwright_present::Point,
    naming: Option<naming::Naming>,
    /// Alive until its picture has been taken, which may be some frames after it was asked for.
    posing: Weak<()>,
    wanted: Vec<Subject>,
    gesture: Option<Gesture>,
    forecast: hint::Forecast,
    /// The digits of a quantity that has not been entered yet.
    typed: String,
}

/// Cards snap to this.
const GRID: f32 = 4.0;

fn snapped(at: rackwright_present::Point) -> Point {
    Point(
        ((at.x / GRID).round() * GRID) as i32,
        ((at.y / GRID).round() * GRID) as i32,
    )
}

/// "Move one L40S from GPU server to GPU server B".
pub(crate) fn move_name(
    cx: &Context<'_>,
    part: &rackwright_catalog::PartId,
    groups: [GroupId; 2],
) -> String {
    let [from, to] = groups.map(|id| cx.narrator.group_name(id));
    rackwright_present::say!(
        cx.words,
        "canvas-move-part",
        part = cx.narrator.part_short_name(part),
        from = from,
        to = to
    )
}

impl Canvas {
    pub fn fit(&mut self) {
        (self.steered, self.refit) = (false, true);
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.steered = true;
        self.camera.zoom_by(factor);
    }

    pub fn pan(&mut self, by: egui::Vec2) {
        self.steered = true;
        self.camera.pan(by);
    }

    pub fn bring_into_view(&mut self, subjects: &[Subject]) {
        self.wanted = subjects.to_vec();
    }

    pub fn positions(&self) -> Vec<(GroupId, Point)> {
        self.diagram
            .cards
            .iter()
            .map(|card| {
                (
                    card.id,
                    Point(card.corner().x as i32, card.corner().y as i32),
                )
            })
            .collect()
    }

    /// Moves some cards. The rest are held where they are, or those laid out automatically would drift after them.
    pub fn moved(&self, groups: &[GroupId], by: Point) -> Edit {
        let groups = self.with_zoned(groups);
        self.moved_each(|id| groups.contains(&id).then_some(by))
    }

    fn moved_each(&self, by: impl Fn(GroupId) -> Option<Point>) -> Edit {
        let shift = |(id, at): (GroupId, Point)| {
            let by = by(id).unwrap_or_default();
            (
                id,
                Point(at.0.saturating_add(by.0), at.1.saturating_add(by.1)),
            )
        };
        Edit::Move(self.positions().into_iter().map(shift).collect())
    }

    /// The cards of these groups, and those in the zones among them.
    fn with_zoned(&self, groups: &[GroupId]) -> Vec<GroupId> {
        let zones = (self.diagram.zones.iter()).filter(|zone| groups.contains(&zone.id));
        (groups
            .iter()
            .filter_map(|id| Some(self.diagram.card(*id)?.id)))
        .chain(zones.flat_map(|zone| zone.cards.iter().copied()))
        .collect()
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn free_place(&self) -> Point {
        snapped(self.diagram.free_place())
    }

    pub fn offset_to_free_place(&self, corner: Point) -> Point {
        if self.diagram.cards.is_empty() {
            Point(0, 0)
        } else {
            Point(self.free_place().0 - corner.0, 0)
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        for command in std::mem::take(&mut self.asked) {
            self.obey(ui, cx, command);
        }
        self.story(ui, cx);
        // A right click may open the inspector, which would change an automatic id and close the menu.
        let (_, rect) = ui.allocate_space(ui.available_size());
        let view = ui.interact(rect, egui::Id::unique("canvas"), Sense::CLICK | Sense::DRAG);
        let painter = ui.painter_at(rect);
        view.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, cx.words.get("canvas-name")));
        let navigating =
            self.gesture.is_none() && self.camera.navigate(ui, &view, Panning::SpaceOrRightDrag);
        self.steered |= navigating;
        self.camera.set_viewport(view.rect);
        self.follow_design(ui, cx);
        self.diagram.suit_zoom(self.camera.zoom());
        if !navigating {
            self.follow_pointer(ui, cx, &view);
        }

        let shifted = self.gesture.as_ref().and_then(Gesture::shifted);
        let (diagram, camera) = (shifted.unwrap_or(&self.diagram), &self.camera);
        let [under, over] = if shifted.is_none() {
            self.lit(ui, cx)
        } else {
            Default::default()
        };
        paint::backdrop(&painter, camera);
        let is_posing = self.posing.strong_count() > 0;
        let selected = (!is_posing).then(|| marks::under(cx, diagram, camera.zoom()));
        for layer in [
            diagram.backdrop(),
            under,
            selected.unwrap_or_default(),
            diagram.drawing_within(camera.visible()),
            over,
        ] {
            paint::drawing(&painter, camera, &layer);
        }
        if is_posing {
            return ui.request_repaint();
        }
        paint::drawing(&painter, camera, &marks::over(ui, cx, diagram, camera));
        marks::name_for_readers(ui, cx, diagram, camera);
        if diagram.cards.is_empty() && !egui::DragAndDrop::has_any_payload(ui.ctx()) {
            let (title, advice) = (
                cx.words.get("canvas-empty"),
                cx.words.get("canvas-empty-advice"),
            );
            widgets::empty_state(
                &mut ui.new_child(UiBuilder::new().max_rect(view.rect)),
                icon::SERVER,
                title,
                advice,
                |_| {},
            );
        }
        self.paint_gesture(ui, cx, &view, &painter);
        self.take_drop(ui, cx, &view, &painter);
        self.take_typing(ui, cx);
        self.take_name(ui, cx);
        self.tools(ui, cx, view.rect);
        view.context_menu(|ui| tools::menu(ui, cx));
    }

    fn follow_design(&mut self, ui: &Ui, cx: &Context<'_>) {
        let state = Some((cx.revision, self.view.clone()));
        let (changed, first) = (self.drawn != state, self.drawn.is_none());
        let cards_before = self.diagram.cards.len();
        if changed {
            (self.diagram, self.drawn) = (Diagram::showing(cx.narrator, &self.view), state);
        }
        let (visible, room) = (self.camera.visible(), self.camera.viewport());
        let in_sight = |rect: rackwright_present::Rect| {
            visible.expand(1.0).contains(rect.at(0.0, 0.0))
                && visible.expand(1.0).contains(rect.at(1.0, 1.0))
        };
        let Some(bounds) = self.diagram.bounds() else {
            self.fitted = Some(room);
            return;
        };
        let grown = self.diagram.cards.len() > cards_before && !in_sight(bounds);
        // The inspector comes with every click on a card, and the cards must not jump away from the pointer.
        let fitted = self.fitted.unwrap_or(room);
        let is_covered = room.width() < fitted.width()
            && room.min == fitted.min
            && room.height() == fitted.height()
            && !cx.selection.is_empty();
        let resized = room != fitted
            && !is_covered
            && (!in_sight(bounds) || self.camera.zoom() < 1.0 || self.diagram.cards.len() > 1);
        if self.gesture.is_none()
            && (first
                || self.refit
                || grown
                || (!self.steered && (resized || changed && !in_sight(bounds))))
        {
            // The camera's own margin is wider than a diagram needs, and the tools take a row of it.
            self.camera.set_viewport(
                room.expand2(egui::vec2(14.0, 18.0))
                    .with_min_y(room.top() + 16.0),
            );
            self.camera
                .fit(bounds, (room.height() / 520.0).clamp(1.0, 1.6));
            let middle = self.camera.to_drawing(room.center());
            self.camera.set_viewport(room);
            self.camera.centre_on(middle);
            (self.steered, self.fitted) = (false, Some(room));
        } else if !is_covered {
            self.fitted = Some(room);
        } else if let ([Subject::Group(id)], false) = (
            cx.selection,
            self.steered || ui.input(|input| input.pointer.any_down()),
        ) && let Some(card) = self
            .diagram
            .card(*id)
            .map(|card| self.camera.rect_to_screen(card.rect))
            && card.right() > room.right()
        {
            self.camera
                .pan(egui::vec2(room.right() - card.right() - 24.0, 0.0));
            self.fitted = Some(room);
        }
        self.refit = false;
        let wanted = std::mem::take(&mut self.wanted);
        let cards = self
            .diagram
            .cards
            .iter()
            .filter(|card| marks::concerns_card(cx, &wanted, card));
        if let Some(area) = cards
            .map(|card| card.rect)
            .reduce(rackwright_present::Rect::union)
            .filter(|area| !in_sight(*area))
        {
            self.camera.fit(area, self.camera.zoom());
        }
    }
}
