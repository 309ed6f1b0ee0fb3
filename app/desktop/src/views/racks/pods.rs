//! Pods on the floor plan: what a campus is made of when its racks are too small to read.

use crate::camera::Camera;
use crate::paint;
use egui::{Painter, Pos2};
use rackwright_present::racks::{Detail, FloorPlan};
use rackwright_present::{Colour, Drawing, Narrator, Point, Rect, Stroke, Style, point, say};
use std::collections::HashMap;

pub(super) struct Pod {
    pub name: String,
    pub figures: String,
    pub bounds: Rect,
    /// A strip of floor for each row in which it has racks.
    strips: Vec<Rect>,
    /// Around each stretch of rows that lie one behind the other.
    borders: Vec<Vec<Point>>,
    /// The middle of its largest stretch of floor, which need not be that of its bounds.
    pub heart: Point,
}

pub(super) fn of(narrator: Narrator<'_>, plan: &FloorPlan) -> Vec<Pod> {
    let (words, places) = (narrator.words, &narrator.report.racks.places);
    let outlines: HashMap<u32, Rect> = plan.racks().collect();
    let pitch = narrator.project.site.floor.row_pitch.0 as f32 * FloorPlan::METRE;
    let row_of = |place: &u32| places.get(*place as usize).map(|rack| rack.row);
    let pod = |(number, pod): (u64, rackwright_engine::Pod)| {
        let strip = |row: &[u32]| {
            let racks = row
                .iter()
                .filter_map(|place| outlines.get(place).copied())
                .reduce(Rect::union)?;
            Some(Rect::centred(racks.centre(), racks.width, pitch))
        };
        let strips: Vec<Rect> = pod
            .racks
            .chunk_by(|one, next| row_of(one) == row_of(next))
            .filter_map(strip)
            .collect();
        let beneath = |one: &Rect, next: &Rect| one.x < next.right() && next.x < one.right();
        let largest = strips
            .chunk_by(beneath)
            .max_by_key(|stretch| stretch.len())?;
        Some(Pod {
            name: say!(words, "pod-name", number = number),
            figures: say!(
                words,
                "pod-figures",
                gpus = pod.gpus,
                racks = pod.racks.len()
            ),
            bounds: strips.iter().copied().reduce(Rect::union)?,
            heart: largest.iter().copied().reduce(Rect::union)?.centre(),
            borders: strips.chunk_by(beneath).map(border).collect(),
            strips,
        })
    };
    (1..).zip(narrator.report.pods()).filter_map(pod).collect()
}

/// Down the left ends of the strips, and up their right ends.
fn border(strips: &[Rect]) -> Vec<Point> {
    let mut strips = strips.to_vec();
    strips.sort_by(|one, other| one.y.total_cmp(&other.y));
    let left = strips
        .iter()
        .flat_map(|strip| [strip.at(0.0, 0.0), strip.at(0.0, 1.0)]);
    let right = strips
        .iter()
        .rev()
        .flat_map(|strip| [strip.at(1.0, 1.0), strip.at(1.0, 0.0)]);
    left.clone().chain(right).chain(left.take(1)).collect()
}

impl Pod {
    pub fn contains(&self, at: Point) -> bool {
        self.strips.iter().any(|strip| strip.contains(at))
    }
}

/// Outlines each pod, and names it at a size that does not shrink with the plan.
pub(super) fn paint(painter: &Painter, camera: &Camera, pods: &[Pod], hovered: Option<usize>) {
    const NAME: Style = Style::new(13.0).bold().centred();
    const FIGURES: Style = Style::new(11.5).centred();
    let (zoom, seen) = (camera.zoom(), camera.visible());
    let (mut floor, mut borders, mut labels) = (Drawing::new(), Drawing::new(), Drawing::new());
    let has_room = |pod: &Pod| {
        pod.bounds.height * zoom > 60.0 && pod.bounds.width * zoom > FIGURES.width(&pod.figures)
    };
    let (far, roomy) = (Detail::at(zoom) != Detail::Named, pods.iter().all(has_room));
    let mut taken: Vec<Rect> = Vec::new();
    for (index, pod) in pods
        .iter()
        .enumerate()
        .filter(|(_, pod)| pod.bounds.intersects(seen))
    {
        for border in &pod.borders {
            borders.polyline(
                border.iter().copied(),
                Stroke::new(1.5 / zoom, Colour::ACCENT),
            );
        }
        for strip in pod.strips.iter().filter(|_| hovered == Some(index)) {
            floor.fill(*strip, 0.0, Colour::ACCENT);
        }
        let at = camera.to_screen(pod.heart);
        let (width, height) = if roomy {
            (FIGURES.width(&pod.figures), 38.0)
        } else {
            (NAME.width(&pod.name), 21.0)
        };
        let label = Rect::centred(point(at.x, at.y), width + 14.0, height);
        if far && !taken.iter().any(|other| other.intersects(label)) {
            labels.card(
                label,
                6.0,
                Colour::SURFACE,
                Stroke::new(1.0, Colour::ACCENT),
            );
            labels.text(point(at.x, label.y + 11.0), &pod.name, NAME);
            if roomy {
                labels.text(point(at.x, label.y + 27.0), &pod.figures, FIGURES);
            }
            taken.push(label);
        }
    }
    let mut faint = painter.clone();
    faint.set_opacity(0.18);
    paint::drawing(&faint, camera, &floor);
    paint::drawing(painter, camera, &borders);
    paint::drawing(painter, &Camera::fixed(Pos2::ZERO, 1.0), &labels);
}
