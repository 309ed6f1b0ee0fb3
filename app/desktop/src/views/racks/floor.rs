//! The racks from above.

use super::stage::{LEGEND_SIZE, Stage};
use super::{hints, pods, selected_racks};
use crate::camera::{Camera, Panning};
use crate::context::Context;
use crate::paint;
use crate::widgets;
use egui::{CursorIcon, Role, Sense, Ui, WidgetInfo, vec2};
use rackwright_present::racks::{self, Detail, FloorPlan};
use rackwright_present::{Colour, Drawing, Words};
use std::collections::BTreeMap;

/// A zoom at which racks show their names.
const NAMED: f32 = 0.6;

#[derive(Default)]
pub(super) struct FloorPage {
    pub stage: Stage,
    /// The revision and the language of what is kept.
    source: Option<(u64, Words)>,
    plan: FloorPlan,
    pods: Vec<pods::Pod>,
    drawings: BTreeMap<Detail, Drawing>,
}

impl FloorPage {
    /// Returns a rack whose elevation the user asks for.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<u32> {
        let (narrator, words) = (cx.narrator, cx.words);
        if self.source.replace((cx.revision, words)) != Some((cx.revision, words)) {
            self.plan = FloorPlan::new(narrator);
            self.pods = pods::of(narrator, &self.plan);
            self.drawings.clear();
        }
        let (plan, stage) = (&self.plan, &mut self.stage);
        let bounds = plan.bounds()?;
        let legend = plan.legend(narrator, Stage::legend_width(ui), LEGEND_SIZE);
        let scene = stage.open(ui, words.get("racks-floor-picture"), &legend);
        stage.navigate(ui, &scene, bounds, Panning::AnyDrag, |camera| {
            camera.fit(bounds, 1.4)
        });
        let outline_of = |place| {
            plan.racks()
                .find_map(|(other, rect)| (other == place).then_some(rect))
        };
        if let Some(rect) = stage.newly_selected(cx).and_then(outline_of) {
            stage.bring_into_view(rect, NAMED, bounds);
        }
        let (camera, view) = (stage.camera, &scene.view);
        let detail = Detail::at(camera.zoom());
        paint::backdrop(&scene.painter, &camera);
        let drawing = self
            .drawings
            .entry(detail)
            .or_insert_with(|| plan.drawing(narrator, detail));
        paint::drawing(&scene.painter, &camera, drawing);
        let pointer = view
            .hover_pos()
            .filter(|_| !view.dragged())
            .map(|at| camera.to_drawing(at));
        let pod = pointer
            .filter(|_| detail != Detail::Named)
            .and_then(|at| self.pods.iter().position(|pod| pod.contains(at)));
        pods::paint(&scene.painter, &camera, &self.pods, pod);
        let mut bar = Drawing::new();
        let scale = racks::scale_bar(words, camera.zoom() * FloorPlan::METRE, 120.0, LEGEND_SIZE);
        bar.fill(scale.bounds()?.expand(5.0), 5.0, Colour::CANVAS);
        bar.append(scale);
        paint::drawing(
            &scene.painter,
            &Camera::fixed(view.rect.max - vec2(16.0, 14.0), 1.0),
            &bar,
        );
        for rect in selected_racks(cx.selection).filter_map(outline_of) {
            stage.outline(&scene.painter, rect, 3.0, 2.5, Colour::ACCENT);
        }
        let mut entered = None;
        for pod in self.pods.iter().filter(|_| detail != Detail::Named) {
            let label = egui::Rect::from_center_size(camera.to_screen(pod.heart), vec2(56.0, 22.0));
            let id = view.id.with(&pod.name);
            let named = ui.interact(label.intersect(view.rect), id, Sense::click());
            named.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("{}: {}", pod.name, pod.figures))
            });
            entered = entered.or(widgets::finish_control(ui, named, 6)
                .clicked()
                .then_some(pod));
        }
        let pod = pod.and_then(|index| self.pods.get(index));
        if let Some(pod) = entered.or(pod.filter(|_| view.clicked())) {
            stage.camera.fit(pod.bounds, 1.0);
            // Near enough to read the racks, even if the whole pod then does not fit.
            stage.camera.zoom_by((NAMED / stage.camera.zoom()).max(1.0));
            stage.hold(bounds);
        }
        if let Some(pod) = pod {
            ui.set_cursor_icon(CursorIcon::ZoomIn);
            let lines = [
                pod.figures.as_str(),
                words.get("meaning-pod"),
                words.get("pod-hint"),
            ];
            view.clone()
                .on_hover_ui_at_pointer(|ui| hints::show(ui, &pod.name, &lines));
            return None;
        }
        let Some((place, rect)) =
            pointer.and_then(|at| plan.racks().find(|(_, rect)| rect.contains(at)))
        else {
            if view.clicked() {
                cx.select(Vec::new());
            }
            return None;
        };
        ui.set_cursor_icon(CursorIcon::PointingHand);
        stage.outline(&scene.painter, rect.expand(-1.0), 3.0, 1.5, Colour::ACCENT);
        let advice = words.get("racks-hint-open");
        view.clone()
            .on_hover_ui_at_pointer(|ui| hints::rack(ui, narrator, place, advice));
        if view.clicked() {
            stage.select(cx, place);
        }
        view.double_clicked().then_some(place)
    }
}
