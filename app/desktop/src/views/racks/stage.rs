//! What the two pictures share: a camera, its buttons, and a legend underneath.

use super::selected_racks;
use crate::camera::{Camera, Panning};
use crate::command::Command;
use crate::context::Context;
use crate::paint;
use crate::theme::{Look, icon};
use crate::widgets::Button;
use egui::{Align, Layout, Painter, Response, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};
use rackwright_engine::Subject;
use rackwright_present::{Colour, Drawing, Rect};

pub(super) const LEGEND_SIZE: f32 = 11.0;
/// At the right of the footer, for the buttons.
const BUTTONS: f32 = 112.0;

#[derive(Default)]
pub(super) struct Stage {
    pub camera: Camera,
    /// What a key has asked of the camera, for the next frame.
    pub asked: Option<Command>,
    /// The extent of the picture when the user took over. Until then it is framed afresh in each frame.
    steered: Option<Rect>,
    /// The selected rack that was last brought into view.
    followed: Option<u32>,
}

pub(super) struct Scene {
    pub view: Response,
    pub painter: Painter,
    pub footer: egui::Rect,
}

impl Stage {
    /// The room for a legend in this `ui`.
    pub fn legend_width(ui: &Ui) -> f32 {
        ui.available_width() - BUTTONS - 24.0
    }

    /// Takes all the space, and paints the legend at its foot.
    pub fn open(&mut self, ui: &mut Ui, name: &str, legend: &Drawing) -> Scene {
        let whole = ui.available_rect_before_wrap();
        let legend_height = legend.bounds().map_or(0.0, |bounds| bounds.height);
        let (above, footer) =
            whole.split_top_bottom_at_y(whole.bottom() - (legend_height + 12.0).max(34.0));
        ui.advance_cursor_after_rect(whole);
        let view = ui.interact(above, ui.make_persistent_id(name), Sense::click_and_drag());
        view.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        self.camera.set_viewport(above);
        ui.painter()
            .rect_filled(footer, 0, ui.colour(Colour::SURFACE));
        ui.painter().hline(
            footer.x_range(),
            footer.top(),
            ui.stroke(1.0, Colour::BORDER),
        );
        let corner = pos2(
            footer.left() + 14.0,
            footer.center().y - legend_height / 2.0 + 1.0,
        );
        paint::drawing(ui.painter(), &Camera::fixed(corner, 1.0), legend);
        Scene {
            view,
            painter: ui.painter_at(above),
            footer,
        }
    }

    /// Moves the camera as the user asks. Until they do, `frame` places it.
    pub fn navigate(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        bounds: Rect,
        panning: Panning,
        frame: impl FnOnce(&mut Camera),
    ) {
        // Another design altogether, or one repacked out of sight, is framed again.
        let lost = |old: Rect| {
            let growth = (bounds.width * bounds.height) / (old.width * old.height);
            old != bounds
                && !((0.25..=4.0).contains(&growth) && self.camera.visible().intersects(bounds))
        };
        self.steered = self.steered.filter(|old| !lost(*old)).map(|_| bounds);
        if self.steered.is_none() {
            frame(&mut self.camera);
        }
        let before = self.camera;
        self.camera.navigate(ui, &scene.view, panning);
        let place = scene.footer.shrink2(vec2(8.0, 0.0));
        let layout = Layout::right_to_left(Align::Center);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(place).layout(layout));
        ui.spacing_mut().item_spacing.x = 2.0;
        for (icon, key, command) in [
            (icon::FIT, "racks-fit", Command::Fit),
            (icon::ZOOM_IN, "racks-zoom-in", Command::ZoomIn),
            (icon::ZOOM_OUT, "racks-zoom-out", Command::ZoomOut),
        ] {
            if Button::icon(icon, ui.words().get(key))
                .show(&mut ui)
                .clicked()
            {
                self.asked = Some(command);
            }
        }
        match self.asked.take() {
            Some(Command::Fit) => self.camera.fit(bounds, 1.4),
            Some(Command::ZoomIn) => self.camera.zoom_by(1.4),
            Some(Command::ZoomOut) => self.camera.zoom_by(1.0 / 1.4),
            Some(Command::Nudge(right, down)) => {
                self.camera.pan(crate::camera::stride(right, down))
            }
            _ => {}
        }
        if self.camera != before {
            self.hold(bounds);
        }
    }

    /// Keeps the camera where it is from now on.
    pub fn hold(&mut self, bounds: Rect) {
        self.steered = Some(bounds);
    }

    pub fn release(&mut self) {
        (self.steered, self.followed) = (None, None);
    }

    /// A rack that has been selected elsewhere since the last frame.
    pub fn newly_selected(&mut self, cx: &Context) -> Option<u32> {
        let selected = selected_racks(cx.selection).next();
        let before = std::mem::replace(&mut self.followed, selected);
        selected.filter(|_| before != selected)
    }

    /// Selects a rack without moving the camera to it.
    pub fn select(&mut self, cx: &mut Context, place: u32) {
        self.followed = Some(place);
        cx.select(vec![Subject::Rack(place)]);
    }

    /// Makes sure that all of `rect` shows, at no less than this zoom where the view is large enough.
    pub fn bring_into_view(&mut self, rect: Rect, zoom: f32, bounds: Rect) {
        let camera = &mut self.camera;
        let inside = camera.viewport().contains_rect(camera.rect_to_screen(rect));
        if !inside || camera.zoom() < zoom * 0.6 {
            camera.fit(rect, camera.zoom().max(zoom));
            self.hold(bounds);
        }
    }

    pub fn outline(&self, painter: &Painter, rect: Rect, radius: f32, width: f32, colour: Colour) {
        let (place, radius) = (
            self.camera.rect_to_screen(rect),
            radius * self.camera.zoom(),
        );
        painter.rect_stroke(
            place,
            radius,
            painter.ctx().stroke(width, colour),
            egui::StrokeKind::Outside,
        );
    }
}
