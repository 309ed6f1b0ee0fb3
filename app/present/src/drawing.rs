//! A picture as a list of shapes, which the window and the PDF both paint.

use crate::{Colour, Path, Point, Rect, Segment, Style, point};
use std::sync::Arc;

/// A line's look. It is centred on the outline that it follows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub colour: Colour,
    /// The length of each dash and of each gap.
    pub dash: Option<f32>,
}

impl Stroke {
    pub const fn new(width: f32, colour: Colour) -> Self {
        Self {
            width,
            colour,
            dash: None,
        }
    }

    #[must_use]
    pub const fn dashed(self, length: f32) -> Self {
        Self {
            dash: Some(length),
            ..self
        }
    }

    fn scale(&mut self, factor: f32) {
        self.width *= factor;
        self.dash = self.dash.map(|length| length * factor);
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// A circle too, when the radius is half the side.
    Rect {
        rect: Rect,
        radius: f32,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    Path {
        path: Path,
        stroke: Stroke,
    },
    /// It may be concave, but must not cross itself.
    Polygon {
        points: Vec<Point>,
        fill: Colour,
    },
    /// One line. `at.y` is the middle of its capitals, and the style aligns it to `at.x`.
    Text {
        at: Point,
        text: String,
        style: Style,
    },
    /// A PNG or JPEG file, as large as fits in the rectangle, against its left edge.
    Image {
        rect: Rect,
        file: Arc<[u8]>,
    },
}

impl Shape {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect { rect, stroke, .. } => {
                rect.expand(stroke.map_or(0.0, |stroke| stroke.width / 2.0))
            }
            Self::Path { path, stroke } => Rect::around(path.flatten(8))
                .unwrap_or_default()
                .expand(stroke.width / 2.0),
            Self::Polygon { points, .. } => {
                Rect::around(points.iter().copied()).unwrap_or_default()
            }
            Self::Text { at, text, style } => {
                let width = style.width(text);
                Rect::new(
                    at.x - width * style.align.share(),
                    at.y - style.size * 0.6,
                    width,
                    style.size * 1.2,
                )
            }
            Self::Image { rect, .. } => *rect,
        }
    }

    fn transform(&mut self, factor: f32, right: f32, down: f32) {
        let moved = |at: Point| point(at.x * factor + right, at.y * factor + down);
        let moved_rect = |rect: Rect| {
            Rect::new(
                rect.x * factor + right,
                rect.y * factor + down,
                rect.width * factor,
                rect.height * factor,
            )
        };
        match self {
            Self::Rect {
                rect,
                radius,
                stroke,
                ..
            } => {
                *rect = moved_rect(*rect);
                *radius *= factor;
                if let Some(stroke) = stroke {
                    stroke.scale(factor);
                }
            }
            Self::Path { path, stroke } => {
                path.map(moved);
                stroke.scale(factor);
            }
            Self::Polygon { points, .. } => points.iter_mut().for_each(|at| *at = moved(*at)),
            Self::Text { at, style, .. } => {
                *at = moved(*at);
                style.size *= factor;
            }
            Self::Image { rect, .. } => *rect = moved_rect(*rect),
        }
    }
}

/// Shapes from back to front, in points with y downwards.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Drawing {
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Rect {
            rect,
            radius,
            fill: Some(colour),
            stroke: None,
        });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, stroke: Stroke) {
        self.shapes.push(Shape::Rect {
            rect,
            radius,
            fill: None,
            stroke: Some(stroke),
        });
    }

    /// Filled and outlined.
    pub fn card(&mut self, rect: Rect, radius: f32, fill: Colour, stroke: Stroke) {
        self.shapes.push(Shape::Rect {
            rect,
            radius,
            fill: Some(fill),
            stroke: Some(stroke),
        });
    }

    pub fn circle(&mut self, centre: Point, radius: f32, fill: Colour, stroke: Option<Stroke>) {
        let rect = Rect::centred(centre, 2.0 * radius, 2.0 * radius);
        self.shapes.push(Shape::Rect {
            rect,
            radius,
            fill: Some(fill),
            stroke,
        });
    }

    pub fn line(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.path(Path::new(from).line_to(to), stroke);
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = Point>, stroke: Stroke) {
        let mut points = points.into_iter();
        if let Some(start) = points.next() {
            self.path(
                Path {
                    start,
                    segments: points.map(Segment::Line).collect(),
                },
                stroke,
            );
        }
    }

    pub fn path(&mut self, path: Path, stroke: Stroke) {
        if !path.segments.is_empty() {
            self.shapes.push(Shape::Path { path, stroke });
        }
    }

    pub fn polygon(&mut self, points: Vec<Point>, fill: Colour) {
        if points.len() > 2 {
            self.shapes.push(Shape::Polygon { points, fill });
        }
    }

    pub fn image(&mut self, rect: Rect, file: Arc<[u8]>) {
        self.shapes.push(Shape::Image { rect, file });
    }

    /// One line, whose middle is at `at.y`.
    pub fn text(&mut self, at: Point, text: impl Into<String>, style: Style) {
        let mut text = text.into();
        if let std::borrow::Cow::Owned(joined) = crate::font::composed(&text) {
            text = joined;
        }
        if !text.is_empty() {
            self.shapes.push(Shape::Text { at, text, style });
        }
    }

    /// One line, halfway down a rectangle, aligned in it and cut short to fit.
    pub fn text_in(&mut self, rect: Rect, text: &str, style: Style) {
        self.text(
            rect.at(style.align.share(), 0.5),
            style.ellipsis(text, rect.width),
            style,
        );
    }

    /// Wrapped text. Returns its height.
    pub fn paragraph(&mut self, top_left: Point, width: f32, text: &str, style: Style) -> f32 {
        let mut height = 0.0;
        for line in style.wrap(text, width) {
            self.text(
                top_left.offset(
                    width * style.align.share(),
                    height + style.line_height() / 2.0,
                ),
                line,
                style,
            );
            height += style.line_height();
        }
        height
    }

    /// A label in an outlined lozenge, as on a cable. Returns its extent.
    pub fn pill(&mut self, centre: Point, text: &str, style: Style) -> Rect {
        let height = style.size * 1.85;
        let rect = Rect::centred(centre, style.width(text) + height, height);
        self.card(
            rect,
            height / 2.0,
            Colour::SURFACE,
            Stroke::new(style.size / 12.0, style.colour),
        );
        self.text(centre, text, style.centred());
        rect
    }

    /// Puts another drawing on top.
    pub fn append(&mut self, mut other: Self) {
        self.shapes.append(&mut other.shapes);
    }

    #[must_use]
    pub fn translated(self, right: f32, down: f32) -> Self {
        self.transformed(1.0, right, down)
    }

    /// Scaled about the origin, text and lines included.
    #[must_use]
    pub fn scaled(self, factor: f32) -> Self {
        self.transformed(factor, 0.0, 0.0)
    }

    /// Centred in a rectangle, as large as fits but magnified no more than `largest_scale`.
    #[must_use]
    pub fn fitted(self, frame: Rect, largest_scale: f32) -> Self {
        let Some(bounds) = self.bounds() else {
            return self;
        };
        let factor = (frame.width / bounds.width)
            .min(frame.height / bounds.height)
            .min(largest_scale);
        let (from, to) = (bounds.centre(), frame.centre());
        self.transformed(factor, to.x - from.x * factor, to.y - from.y * factor)
    }

    fn transformed(mut self, factor: f32, right: f32, down: f32) -> Self {
        self.shapes
            .iter_mut()
            .for_each(|shape| shape.transform(factor, right, down));
        self
    }

    /// `None` if nothing is drawn.
    pub fn bounds(&self) -> Option<Rect> {
        self.shapes.iter().map(Shape::bounds).reduce(Rect::union)
    }

    /// Every line of text, in the order drawn.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }
}
