//! Points, rectangles and paths. The y axis points down.

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    #[must_use]
    pub fn offset(self, right: f32, down: f32) -> Self {
        point(self.x + right, self.y + down)
    }
}

/// A rectangle, from its top left corner.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn centred(centre: Point, width: f32, height: f32) -> Self {
        Self::new(
            centre.x - width / 2.0,
            centre.y - height / 2.0,
            width,
            height,
        )
    }

    /// The smallest rectangle that holds the points.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points
            .into_iter()
            .map(|at| Self::new(at.x, at.y, 0.0, 0.0))
            .reduce(Self::union)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// A point by shares of the width and height: `at(0.5, 1.0)` is the middle of the bottom edge.
    pub fn at(self, across: f32, down: f32) -> Point {
        point(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// Larger on every side, or smaller if the margin is negative.
    #[must_use]
    pub fn expand(self, margin: f32) -> Self {
        Self::centred(
            self.centre(),
            (self.width + 2.0 * margin).max(0.0),
            (self.height + 2.0 * margin).max(0.0),
        )
    }

    #[must_use]
    pub fn offset(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down, self.width, self.height)
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..=self.right()).contains(&at.x) && (self.y..=self.bottom()).contains(&at.y)
    }

    /// Whether the two overlap or touch.
    pub fn intersects(self, other: Self) -> bool {
        self.x <= other.right()
            && other.x <= self.right()
            && self.y <= other.bottom()
            && other.y <= self.bottom()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Segment {
    Line(Point),
    /// A cubic Bézier curve: two control points, then the end.
    Curve(Point, Point, Point),
}

/// Lines and curves, joined end to end.
#[derive(Debug, Clone, PartialEq)]
pub struct Path {
    pub start: Point,
    pub segments: Vec<Segment>,
}

impl Path {
    pub fn new(start: Point) -> Self {
        Self {
            start,
            segments: Vec::new(),
        }
    }

    #[must_use]
    pub(crate) fn line_to(mut self, end: Point) -> Self {
        self.segments.push(Segment::Line(end));
        self
    }

    #[must_use]
    pub fn curve_to(mut self, first: Point, second: Point, end: Point) -> Self {
        self.segments.push(Segment::Curve(first, second, end));
        self
    }

    /// The outline of a rectangle with round corners, ending where it starts.
    pub fn rounded(rect: Rect, radius: f32) -> Self {
        let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0).max(0.0);
        // Where a cubic's control points make the best quarter circle.
        let handle = radius * (1.0 - 0.552_285);
        let corners = [
            (rect.at(1.0, 0.0), (1.0, 0.0), (0.0, 1.0)),
            (rect.at(1.0, 1.0), (0.0, 1.0), (-1.0, 0.0)),
            (rect.at(0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)),
            (rect.at(0.0, 0.0), (0.0, -1.0), (1.0, 0.0)),
        ];
        corners.into_iter().fold(
            Self::new(point(rect.x + radius, rect.y)),
            |path, (corner, arriving, leaving)| {
                let along =
                    |(x, y): (f32, f32), distance: f32| corner.offset(x * distance, y * distance);
                let path = path.line_to(along(arriving, -radius));
                if radius > 0.0 {
                    path.curve_to(
                        along(arriving, -handle),
                        along(leaving, handle),
                        along(leaving, radius),
                    )
                } else {
                    path
                }
            },
        )
    }

    /// The path as straight pieces, `steps` to each curve.
    pub fn flatten(&self, steps: u16) -> Vec<Point> {
        let mut points = vec![self.start];
        let mut from = self.start;
        for segment in &self.segments {
            from = match *segment {
                Segment::Line(end) => end,
                Segment::Curve(first, second, end) => {
                    points.extend((1..steps).map(|step| {
                        let done = f32::from(step) / f32::from(steps);
                        let left = 1.0 - done;
                        let mix = |a: f32, b: f32, c: f32, d: f32| {
                            left * left * (left * a + 3.0 * done * b)
                                + done * done * (3.0 * left * c + done * d)
                        };
                        point(
                            mix(from.x, first.x, second.x, end.x),
                            mix(from.y, first.y, second.y, end.y),
                        )
                    }));
                    end
                }
            };
            points.push(from);
        }
        points
    }

    /// How far a point is from the path, for picking a cable.
    pub fn distance_to(&self, at: Point) -> f32 {
        let points = self.flatten(16);
        let distances = points.array_windows().map(|[from, to]| {
            let (across, down) = (to.x - from.x, to.y - from.y);
            let share = ((at.x - from.x) * across + (at.y - from.y) * down)
                / (across * across + down * down).max(f32::EPSILON);
            let share = share.clamp(0.0, 1.0);
            (at.x - from.x - share * across).hypot(at.y - from.y - share * down)
        });
        distances.fold(f32::INFINITY, f32::min)
    }

    pub(crate) fn map(&mut self, change: impl Fn(Point) -> Point) {
        self.start = change(self.start);
        for segment in &mut self.segments {
            *segment = match *segment {
                Segment::Line(end) => Segment::Line(change(end)),
                Segment::Curve(first, second, end) => {
                    Segment::Curve(change(first), change(second), change(end))
                }
            };
        }
    }
}
