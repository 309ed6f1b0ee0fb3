//! Painting a `Drawing` on screen.

use crate::camera::Camera;
use crate::theme::{self, Look};
use egui::epaint::{Mesh, RectShape};
use egui::{
    Color32, ColorImage, Painter, Pos2, Response, Role, Sense, StrokeKind, TextureHandle, Ui,
    WidgetInfo, pos2, vec2,
};
use rackwright_present::{Colour, Drawing, Palette, Path, Point, Shape, Stroke, Style};
use std::sync::Arc;

/// Text smaller than this on screen is left out.
const SMALLEST_TEXT: f32 = 4.5;

/// Paints what is inside the painter's clip, in the window's colours.
pub fn drawing(painter: &Painter, camera: &Camera, drawing: &Drawing) {
    drawing_in(painter, camera, drawing, painter.ctx().palette());
}

/// The same in another palette, as for the preview of a page.
pub fn drawing_in(painter: &Painter, camera: &Camera, drawing: &Drawing, palette: Palette) {
    let mut brush = Brush {
        painter,
        camera,
        palette,
        clip: painter.clip_rect().expand(4.0),
        shapes: Vec::new(),
    };
    drawing.shapes.iter().for_each(|shape| brush.add(shape));
    painter.extend(brush.shapes);
}

/// A drawing as a widget of this size, centred and shrunk to fit.
pub fn picture(ui: &mut Ui, name: &str, picture: &Drawing, size: egui::Vec2) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    if let Some(bounds) = picture.bounds().filter(|_| ui.is_rect_visible(rect)) {
        let zoom = (size.x / bounds.width).min(size.y / bounds.height).min(1.0);
        let centre = bounds.centre();
        drawing(
            ui.painter(),
            &Camera::fixed(rect.center() - vec2(centre.x, centre.y) * zoom, zoom),
            picture,
        );
    }
    response
}

/// The canvas colour over the camera's viewport, with a grid of dots that moves with the drawing.
pub fn backdrop(painter: &Painter, camera: &Camera) {
    let (view, context) = (camera.viewport(), painter.ctx());
    painter.rect_filled(view, 0, context.colour(Colour::CANVAS));
    let pitch = 24.0 * camera.zoom();
    let pitch = pitch * (20.0 / pitch).log2().ceil().max(0.0).exp2();
    let offset = camera.to_screen(Point::default()) - view.min;
    let first = view.min + vec2(offset.x.rem_euclid(pitch), offset.y.rem_euclid(pitch));
    let (mut dots, colour) = (
        Mesh::default(),
        context.colour(Colour::BORDER_STRONG).gamma_multiply(0.38),
    );
    for row in 0..=(view.height() / pitch).min(400.0) as u16 {
        for column in 0..=(view.width() / pitch).min(400.0) as u16 {
            let at = (first + vec2(column.into(), row.into()) * pitch).round();
            dots.add_colored_rect(egui::Rect::from_min_size(at, vec2(2.0, 2.0)), colour);
        }
    }
    painter.with_clip_rect(view).add(dots);
}

struct Brush<'a> {
    painter: &'a Painter,
    camera: &'a Camera,
    palette: Palette,
    clip: egui::Rect,
    shapes: Vec<egui::Shape>,
}

impl Brush<'_> {
    fn colour(&self, colour: Colour) -> Color32 {
        theme::colour(self.palette, colour)
    }

    /// Lines stop thinning at a width that can still be seen.
    fn stroke(&self, stroke: Stroke) -> egui::Stroke {
        egui::Stroke::new(
            (stroke.width * self.camera.zoom()).max(stroke.width.min(0.7)),
            self.colour(stroke.colour),
        )
    }

    fn add(&mut self, shape: &Shape) {
        match shape {
            Shape::Rect {
                rect,
                radius,
                fill,
                stroke,
            } => {
                let place = self.camera.rect_to_screen(*rect);
                if !self.clip.intersects(place) || place.size().max_elem() < 0.4 {
                    return;
                }
                let fill = fill.map_or(Color32::TRANSPARENT, |fill| self.colour(fill));
                let solid = stroke
                    .filter(|stroke| stroke.dash.is_none())
                    .map_or(egui::Stroke::NONE, |stroke| self.stroke(stroke));
                // An inside stroke on a grown rectangle is centred, and lands on whole pixels.
                let grown = place.expand(solid.width / 2.0);
                let corner = if *radius > 0.0 {
                    radius * self.camera.zoom() + solid.width / 2.0
                } else {
                    0.0
                };
                self.shapes.push(
                    RectShape::new(grown, corner.ceil(), fill, solid, StrokeKind::Inside).into(),
                );
                if let Some(dashed) = stroke.filter(|stroke| stroke.dash.is_some()) {
                    self.add_path(&Path::rounded(*rect, *radius), dashed, 4);
                }
            }
            Shape::Path { path, stroke } => self.add_path(
                path,
                *stroke,
                (24.0 * self.camera.zoom().sqrt()).clamp(6.0, 48.0) as u16,
            ),
            Shape::Polygon { points, fill } => {
                let points: Vec<Pos2> =
                    points.iter().map(|at| self.camera.to_screen(*at)).collect();
                if self.clip.intersects(egui::Rect::from_points(&points)) {
                    self.add_polygon(points, self.colour(*fill));
                }
            }
            Shape::Text { at, text, style } => self.add_text(*at, text, *style),
            Shape::Image { rect, file } => {
                let place = self.camera.rect_to_screen(*rect);
                if let Some(texture) = self
                    .clip
                    .intersects(place)
                    .then(|| texture(self.painter.ctx(), file))
                    .flatten()
                {
                    let size = texture.resolution_vec2()
                        * (place.size() / texture.resolution_vec2()).min_elem();
                    let whole = egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                    self.shapes.push(egui::Shape::image(
                        texture.id(),
                        egui::Align2::LEFT_CENTER.align_size_within_rect(size, place),
                        whole,
                        Color32::WHITE,
                    ));
                }
            }
        }
    }

    fn add_path(&mut self, path: &Path, stroke: Stroke, steps: u16) {
        let mut points: Vec<Pos2> = path
            .flatten(steps)
            .into_iter()
            .map(|at| self.camera.to_screen(at))
            .collect();
        points.dedup();
        let extent = egui::Rect::from_points(&points);
        if !self.clip.intersects(extent) {
            return;
        }
        let line = self.stroke(stroke);
        // Dashes too fine to see, or too many to draw, become a plain line.
        let dash = stroke
            .dash
            .map(|dash| dash * self.camera.zoom())
            .filter(|&dash| dash >= 1.5 && extent.size().max_elem() < dash * 2000.0);
        match (dash, points.as_slice()) {
            (Some(dash), _) => {
                egui::Shape::dashed_line_many(&points, line, dash, dash, &mut self.shapes)
            }
            (None, &[from, to]) => self
                .shapes
                .push(egui::Shape::line_segment([from, to], line)),
            (None, _) => self.shapes.push(egui::Shape::line(points, line)),
        }
    }

    fn add_polygon(&mut self, points: Vec<Pos2>, fill: Color32) {
        let mut mesh = Mesh::default();
        points.iter().for_each(|at| mesh.colored_vertex(*at, fill));
        for [a, b, c] in triangles(&points) {
            mesh.add_triangle(a as u32, b as u32, c as u32);
        }
        self.shapes.push(mesh.into());
        // A mesh has no smooth edge of its own.
        self.shapes.push(egui::Shape::closed_line(
            points,
            egui::Stroke::new(0.75, fill),
        ));
    }

    fn add_text(&mut self, at: Point, text: &str, style: Style) {
        let (anchor, exact) = (self.camera.to_screen(at), style.size * self.camera.zoom());
        let reach = vec2(exact * text.len() as f32, exact);
        if !(SMALLEST_TEXT..400.0).contains(&exact) || !self.clip.expand2(reach).contains(anchor) {
            return;
        }
        // Few sizes keep the glyph cache small, and rounding down keeps text inside its box.
        let step = if exact < 12.0 {
            0.25
        } else if exact < 24.0 {
            0.5
        } else {
            1.0
        };
        let style = Style {
            size: (exact / step + 0.01).floor() * step,
            ..style
        };
        let galley = self.painter.layout_no_wrap(
            text.to_owned(),
            theme::font(style),
            self.colour(style.colour),
        );
        let corner = anchor - galley.size() * vec2(style.align.share(), 0.5);
        self.shapes
            .push(egui::Shape::galley(corner, galley, Color32::PLACEHOLDER));
    }
}

/// Decodes an image once, and keeps the few most recent.
fn texture(context: &egui::Context, file: &Arc<[u8]>) -> Option<TextureHandle> {
    type Cache = Vec<(Arc<[u8]>, Option<TextureHandle>)>;
    let id = egui::Id::unique("images of drawings");
    let mut cache: Cache = context.data(|data| data.get_temp(id)).unwrap_or_default();
    if let Some((_, texture)) = cache
        .iter()
        .find(|(known, _)| Arc::ptr_eq(known, file) || known == file)
    {
        return texture.clone();
    }
    let largest = context.input(|input| input.max_texture_side);
    // A project file may bring any picture, and a small file can unpack to gigabytes.
    let decoded = (rackwright_proposal::logo(file).ok())
        .and_then(|_| eframe::icon_data::from_png_bytes(file).ok())
        .filter(|image| image.width.max(image.height) as usize <= largest);
    let texture = decoded.map(|image| {
        let pixels = ColorImage::from_rgba_unmultiplied(
            [image.width as usize, image.height as usize],
            &image.rgba,
        );
        context.load_texture(
            "image",
            pixels,
            egui::TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear)),
        )
    });
    cache.truncate(7);
    cache.insert(0, (file.clone(), texture.clone()));
    context.data_mut(|data| data.insert_temp(id, cache));
    texture
}

/// Cuts a polygon into triangles by clipping ears, because egui fills only convex ones.
fn triangles(points: &[Pos2]) -> Vec<[usize; 3]> {
    let turn = |a: Pos2, b: Pos2, c: Pos2| (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    let winding = points
        .array_windows()
        .map(|&[b, c]| turn(points[0], b, c))
        .sum::<f32>()
        .signum();
    let mut ring: Vec<usize> = (0..points.len()).collect();
    let mut triangles = Vec::new();
    while ring.len() > 2 {
        let corner = |at: usize| {
            [
                ring[at],
                ring[(at + 1) % ring.len()],
                ring[(at + 2) % ring.len()],
            ]
        };
        let is_ear = |at: &usize| {
            let [a, b, c] = corner(*at).map(|index| points[index]);
            let covers = |other: Pos2| {
                ![a, b, c].contains(&other)
                    && [(a, b), (b, c), (c, a)]
                        .iter()
                        .all(|&(from, to)| turn(from, to, other) * winding >= 0.0)
            };
            turn(a, b, c) == 0.0
                || (turn(a, b, c) * winding > 0.0
                    && !ring.iter().any(|&other| covers(points[other])))
        };
        let Some(ear) = (0..ring.len()).find(is_ear) else {
            break;
        };
        triangles.push(corner(ear));
        ring.remove((ear + 1) % ring.len());
    }
    triangles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_triangles_of_a_concave_polygon_cover_its_area_and_no_more() {
        let mut letter_l = [
            (0.0, 0.0),
            (1.0, 0.0),
            (1.0, 2.0),
            (3.0, 2.0),
            (3.0, 3.0),
            (0.0, 3.0),
        ]
        .map(Pos2::from);
        for _ in 0..2 {
            let corners = triangles(&letter_l)
                .into_iter()
                .map(|triangle| triangle.map(|index| letter_l[index]));
            assert_eq!(
                corners
                    .map(|[a, b, c]| (b - a).rot90().dot(c - a).abs() / 2.0)
                    .sum::<f32>(),
                5.0
            );
            letter_l.reverse();
        }
    }
}
