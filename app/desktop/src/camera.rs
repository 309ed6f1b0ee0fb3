//! Looking at a drawing: pan, zoom and fit.

use egui::{CursorIcon, Key, PointerButton, Pos2, Response, Ui, Vec2, vec2};
use rackwright_present::{Point, Rect, point};

const LEAST_ZOOM: f32 = 0.01;
const MOST_ZOOM: f32 = 6.0;

/// Which drags move the view. The middle button always does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panning {
    /// For a view in which nothing else is dragged.
    AnyDrag,
    /// Leaves a plain drag to the view, to move and select with. Space and the right button pan.
    SpaceOrRightDrag,
}

/// Maps a drawing's coordinates to the screen. We do this ourselves, and not with a layer's transform, so
/// that text is laid out at its final size and stays sharp.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    viewport: egui::Rect,
    /// The point of the drawing at the viewport's top left corner.
    corner: Point,
    zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self::fixed(Pos2::ZERO, 1.0)
    }
}

impl Camera {
    /// Puts the drawing's origin at a place on screen, for a picture that is not navigated.
    pub fn fixed(origin: Pos2, zoom: f32) -> Self {
        Self {
            viewport: egui::Rect::from_min_size(origin, Vec2::ZERO),
            corner: Point::default(),
            zoom: zoom.max(1e-4),
        }
    }

    /// Says where on screen the view is. [`Self::navigate`] does this too.
    pub fn set_viewport(&mut self, viewport: egui::Rect) {
        self.viewport = viewport;
    }

    pub fn viewport(&self) -> egui::Rect {
        self.viewport
    }

    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub fn to_screen(self, at: Point) -> Pos2 {
        self.viewport.min + vec2(at.x - self.corner.x, at.y - self.corner.y) * self.zoom
    }

    pub fn to_drawing(self, at: Pos2) -> Point {
        let offset = (at - self.viewport.min) / self.zoom;
        self.corner.offset(offset.x, offset.y)
    }

    pub fn rect_to_screen(&self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_size(
            self.to_screen(point(rect.x, rect.y)),
            vec2(rect.width, rect.height) * self.zoom,
        )
    }

    pub fn rect_to_drawing(&self, rect: egui::Rect) -> Rect {
        let corner = self.to_drawing(rect.min);
        Rect::new(
            corner.x,
            corner.y,
            rect.width() / self.zoom,
            rect.height() / self.zoom,
        )
    }

    /// The part of the drawing that is in view, so that the rest need not be built.
    pub fn visible(&self) -> Rect {
        self.rect_to_drawing(self.viewport)
    }

    /// Moves the drawing by a distance on screen.
    pub fn pan(&mut self, by: Vec2) {
        self.corner = self.corner.offset(-by.x / self.zoom, -by.y / self.zoom);
    }

    /// Zooms while what is under `anchor` stays there.
    pub fn zoom_at(&mut self, anchor: Pos2, factor: f32) {
        let held = self.to_drawing(anchor);
        self.set_zoom(self.zoom * factor);
        self.pan(anchor - self.to_screen(held));
    }

    /// Zooms about the middle of the view.
    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom_at(self.viewport.center(), factor);
    }

    fn set_zoom(&mut self, zoom: f32) {
        if !zoom.is_nan() {
            self.zoom = zoom.clamp(LEAST_ZOOM, MOST_ZOOM);
        }
    }

    pub fn centre_on(&mut self, at: Point) {
        if at.x.is_finite() && at.y.is_finite() {
            self.corner = at.offset(
                -self.viewport.width() / 2.0 / self.zoom,
                -self.viewport.height() / 2.0 / self.zoom,
            );
        }
    }

    /// Shows all of `bounds` with a margin, magnified no more than `most_zoom`. Set the viewport first.
    pub fn fit(&mut self, bounds: Rect, most_zoom: f32) {
        let room = (self.viewport.size() - Vec2::splat(48.0)).max(Vec2::splat(1.0));
        self.set_zoom(
            (room.x / bounds.width)
                .min(room.y / bounds.height)
                .min(most_zoom),
        );
        self.centre_on(bounds.centre());
    }

    /// Follows the wheel, a pinch and drags over a view that senses them. A mouse wheel, Ctrl with any
    /// scrolling, and a pinch zoom at the pointer; two fingers on a touchpad pan. Returns whether the user
    /// is moving the view, in which case the view should leave the drag alone.
    pub fn navigate(&mut self, ui: &Ui, view: &Response, panning: Panning) -> bool {
        self.viewport = view.rect;
        let before = *self;
        if view.contains_pointer() {
            let (pointer, pinch, scroll) = ui.input(|input| {
                (
                    input.pointer.latest_pos(),
                    input.zoom_delta(),
                    input.translation_delta(),
                )
            });
            let anchor = pointer.unwrap_or(view.rect.center());
            if scrolls_by_notches(ui) {
                self.zoom_at(anchor, pinch * (scroll.y / 520.0).exp());
                self.pan(vec2(scroll.x, 0.0));
            } else {
                self.zoom_at(anchor, pinch);
                self.pan(scroll);
            }
            // Rounding in a zoom by one must not make the view creep.
            if pinch == 1.0 && scroll == Vec2::ZERO {
                *self = before;
            }
            ui.input_mut(|input| input.smooth_scroll_delta = Vec2::ZERO);
        }
        let space = !ui.text_edit_focused() && ui.input(|input| input.key_down(Key::Space));
        let dragging = view.dragged()
            && (panning == Panning::AnyDrag || space || !view.dragged_by(PointerButton::Primary));
        if dragging {
            self.pan(view.drag_delta());
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        dragging || *self != before
    }
}

/// How far the arrow keys move a drawing, so that the view goes their way.
pub fn stride(right: i32, down: i32) -> Vec2 {
    vec2(right as f32, down as f32) * -80.0
}

/// Whether the latest scrolling came from a mouse's wheel. It is remembered because egui spreads a notch
/// over several frames.
fn scrolls_by_notches(ui: &Ui) -> bool {
    let id = egui::Id::unique("scrolls by notches");
    let latest = ui.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            egui::Event::MouseWheel { unit, delta, .. } => Some(
                *unit != egui::MouseWheelUnit::Point
                    && delta.y.fract() == 0.0
                    && delta.x.fract() == 0.0,
            ),
            _ => None,
        })
    });
    ui.data_mut(|data| {
        let remembered = data.get_temp_mut_or(id, false);
        *remembered = latest.unwrap_or(*remembered);
        *remembered
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::pos2;

    #[test]
    fn fitting_shows_everything_and_zooming_holds_the_point_under_the_pointer() {
        let mut camera = Camera::default();
        camera.set_viewport(egui::Rect::from_min_size(
            pos2(240.0, 180.0),
            vec2(800.0, 500.0),
        ));
        let bounds = Rect::new(-900.0, 40.0, 3000.0, 700.0);
        camera.fit(bounds, 1.0);
        assert!(
            camera
                .viewport()
                .contains_rect(camera.rect_to_screen(bounds))
        );
        let pointer = pos2(300.0, 600.0);
        let held = camera.to_drawing(pointer);
        camera.zoom_at(pointer, 3.0);
        assert!(camera.to_screen(held).distance(pointer) < 0.01);
    }
}
