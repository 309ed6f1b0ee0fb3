//! The canvas: the design as cards and wires.

mod dropping;
mod gestures;
mod hint;
mod marks;
mod tools;
mod typing;

use crate::camera::{Camera, Panning};
use crate::context::Context;
use crate::paint;
use crate::theme::icon;
use crate::widgets;
use egui::{Role, Sense, Ui, UiBuilder, WidgetInfo};
use gestures::Gesture;
use rackwright_catalog::Network;
use rackwright_engine::{Edit, GroupId, Point, Subject};
use rackwright_present::diagram::Diagram;

#[derive(Default)]
pub(crate) struct Canvas {
    camera: Camera,
    /// Until the user moves the view, it keeps the whole design in sight.
    steered: bool,
    /// Makes the next frame fit the design even if all of it is in sight.
    refit: bool,
    hidden: Vec<Network>,
    diagram: Diagram,
    /// What `diagram` was made from, and the size of the view that it was last fitted to.
    drawn: Option<(u64, Vec<Network>)>,
    fitted: egui::Vec2,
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
            .map(|card| (card.id, Point(card.rect.x as i32, card.rect.y as i32)))
            .collect()
    }

    /// Moves some cards. The rest are held where they are, or those laid out automatically would drift after them.
    pub fn moved(&self, groups: &[GroupId], by: Point) -> Edit {
        let shift = |(id, at): (GroupId, Point)| {
            (
                id,
                if groups.contains(&id) {
                    Point(at.0 + by.0, at.1 + by.1)
                } else {
                    at
                },
            )
        };
        Edit::Move(self.positions().into_iter().map(shift).collect())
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
        let (view, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        view.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, cx.words.get("canvas-name")));
        let navigating =
            self.gesture.is_none() && self.camera.navigate(ui, &view, Panning::SpaceOrRightDrag);
        self.steered |= navigating;
        self.camera.set_viewport(view.rect);
        self.follow_design(cx);
        self.diagram.suit_zoom(self.camera.zoom());
        if !navigating {
            self.follow_pointer(ui, cx, &view);
        }

        let shifted = self
            .gesture
            .as_ref()
            .and_then(|gesture| gesture.shifted(&self.diagram));
        let diagram = shifted.as_ref().unwrap_or(&self.diagram);
        paint::backdrop(&painter, &self.camera);
        paint::drawing(
            &painter,
            &self.camera,
            &marks::under(cx, diagram, self.camera.zoom()),
        );
        paint::drawing(
            &painter,
            &self.camera,
            &diagram.drawing_within(self.camera.visible(), self.camera.zoom()),
        );
        paint::drawing(
            &painter,
            &self.camera,
            &marks::over(ui, cx, diagram, &self.camera),
        );
        marks::name_for_readers(ui, cx, diagram, &self.camera);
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
        self.tools(ui, cx, view.rect);
        view.context_menu(|ui| tools::menu(ui, cx));
    }

    fn follow_design(&mut self, cx: &Context<'_>) {
        let state = Some((cx.revision, self.hidden.clone()));
        let (changed, first) = (self.drawn != state, self.drawn.is_none());
        let cards_before = self.diagram.cards.len();
        if changed {
            (self.diagram, self.drawn) = (Diagram::new(cx.narrator).without(&self.hidden), state);
        }
        let (visible, size) = (self.camera.visible(), self.camera.viewport().size());
        let in_sight = |rect: rackwright_present::Rect| {
            visible.expand(1.0).contains(rect.at(0.0, 0.0))
                && visible.expand(1.0).contains(rect.at(1.0, 1.0))
        };
        let Some(bounds) = self.diagram.bounds() else {
            return;
        };
        let grown = self.diagram.cards.len() > cards_before && !in_sight(bounds);
        let resized = size != self.fitted
            && (!in_sight(bounds) || self.camera.zoom() < 1.0 || self.diagram.cards.len() > 1);
        if self.gesture.is_none()
            && (first
                || self.refit
                || grown
                || (!self.steered && (resized || changed && !in_sight(bounds))))
        {
            // The camera's own margin is wider than a diagram needs, and the tools take a row of it.
            let view = self.camera.viewport();
            self.camera.set_viewport(
                view.expand2(egui::vec2(14.0, 18.0))
                    .with_min_y(view.top() + 16.0),
            );
            self.camera.fit(bounds, (size.y / 620.0).clamp(1.0, 1.4));
            let middle = self.camera.to_drawing(view.center());
            self.camera.set_viewport(view);
            self.camera.centre_on(middle);
            self.steered = false;
        }
        (self.refit, self.fitted) = (false, size);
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
