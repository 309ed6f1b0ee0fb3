//! Where a chart's grid, labels and data go.

use super::{Chart, Series, SeriesKind, Span};
use crate::{Colour, Drawing, Point, Rect, Stroke, Style, Words, point};

/// A chart laid out in a frame: everything but the series themselves, which go between the two drawings.
#[derive(Debug, Clone, PartialEq)]
pub struct Layout {
    /// Where the data goes.
    pub plot: Rect,
    pub x: Span,
    pub y: Span,
    /// Grid, tick labels and titles.
    pub behind: Drawing,
    /// Targets, marks and the names of the series.
    pub in_front: Drawing,
}

impl Layout {
    /// Where a value stands, if the axes can show it.
    pub fn place(&self, [x, y]: [f64; 2]) -> Option<Point> {
        Some(self.plot.at(self.x.share(x)?, 1.0 - self.y.share(y)?))
    }
}

impl Chart {
    /// The whole chart inside a frame, with labels of this size.
    pub fn drawing(&self, words: Words, frame: Rect, text_size: f32) -> Drawing {
        let layout = self.layout(words, frame, text_size);
        let mut drawing = layout.behind.clone();
        for series in self.series.iter().rev() {
            let edges = series.band.iter().filter_map(|&[x, low, high]| {
                Some((layout.place([x, low])?, layout.place([x, high])?))
            });
            let (mut outline, upper): (Vec<Point>, Vec<Point>) = edges.unzip();
            outline.extend(upper.into_iter().rev());
            drawing.polygon(outline, series.colour.tint(16));
        }
        for series in self.series.iter().rev() {
            let points: Vec<Point> = series
                .points
                .iter()
                .filter_map(|&value| layout.place(value))
                .collect();
            if series.kind == SeriesKind::Scatter || points.len() == 1 {
                points
                    .into_iter()
                    .for_each(|at| drawing.circle(at, text_size / 4.0, series.colour, None));
            } else {
                drawing.polyline(points, series.stroke(text_size));
            }
        }
        drawing.append(layout.in_front);
        drawing
    }

    fn values(&self) -> impl Iterator<Item = [f64; 2]> {
        let series = self.series.iter().flat_map(|series| {
            let band = series
                .band
                .iter()
                .flat_map(|&[x, low, high]| [[x, low], [x, high]]);
            series.points.iter().copied().chain(band)
        });
        series
            .chain(self.marks.iter().map(|mark| mark.at))
            .filter(|&[x, y]| {
                self.x
                    .scale
                    .project(x)
                    .and(self.y.scale.project(y))
                    .is_some()
            })
    }

    pub fn layout(&self, words: Words, frame: Rect, text_size: f32) -> Layout {
        let small = Style::new(text_size).muted();
        let (line, gap) = (small.line_height(), text_size * 0.7);
        let x = self.x.span(self.values().map(|[x, _]| x), 0.015);
        let y = self.y.span(self.values().map(|[_, y]| y), 0.05);

        let top = if self.y.title.is_empty() {
            line / 2.0
        } else {
            line * 1.7
        };
        let height = (frame.height - top - line * 1.3).max(1.0);
        let y_ticks = self
            .y
            .tick_values(y, (height / (line * 1.5)).min(7.0) as usize);
        let y_ticks: Vec<(f64, String)> = y_ticks
            .into_iter()
            .map(|value| (value, words.value(value, &self.y.unit)))
            .collect();
        let left = y_ticks
            .iter()
            .map(|(_, label)| small.width(label))
            .fold(text_size, f32::max)
            + gap;
        let names = self
            .series
            .iter()
            .map(|series| small.bold().width(&series.name))
            .fold(0.0, f32::max);
        let x_title = if self.x.title.is_empty() {
            0.0
        } else {
            small.bold().width(&self.x.title) + text_size * 2.0
        };
        let right = (names.max(x_title) + gap + 1.0)
            .min(frame.width * 0.36)
            .max(text_size * 2.0);
        let plot = Rect::new(
            frame.x + left,
            frame.y + top,
            (frame.width - left - right).max(1.0),
            height,
        );

        let mut behind = Drawing::new();
        let grid = Stroke::new(text_size / 12.0, Colour::BORDER.tint(70));
        behind.text_in(
            Rect::new(frame.x, frame.y, frame.width, line),
            &self.y.title,
            small.bold(),
        );
        for (value, label) in y_ticks {
            let level = plot.at(0.0, 1.0 - y.share(value).unwrap_or_default());
            behind.line(level, level.offset(plot.width, 0.0), grid);
            behind.text(level.offset(-gap, 0.0), label, small.right());
        }
        behind.line(
            plot.at(0.0, 1.0),
            plot.at(1.0, 1.0),
            Stroke {
                colour: Colour::BORDER_STRONG,
                ..grid
            },
        );
        let under = frame.bottom() - line / 2.0;
        let mut taken_to = frame.x - gap;
        for value in self
            .x
            .tick_values(x, (plot.width / (text_size * 5.0)) as usize)
        {
            let label = words.value(value, &self.x.unit);
            let (foot, half) = (
                plot.at(x.share(value).unwrap_or_default(), 1.0),
                small.width(&label) / 2.0,
            );
            if foot.x - half >= taken_to + gap && foot.x + half <= frame.right() {
                behind.line(
                    foot,
                    foot.offset(0.0, text_size / 4.0),
                    Stroke {
                        colour: Colour::BORDER_STRONG,
                        ..grid
                    },
                );
                behind.text(point(foot.x, under), label, small.centred());
                taken_to = foot.x + half;
            }
        }
        let title_from = taken_to.max(plot.right()) + gap;
        behind.text_in(
            Rect::new(title_from, under, frame.right() - title_from, 0.0),
            &self.x.title,
            small.bold(),
        );

        let mut layout = Layout {
            plot,
            x,
            y,
            behind,
            in_front: Drawing::new(),
        };
        self.draw_targets(&mut layout, text_size);
        self.draw_marks(&mut layout, text_size);
        self.draw_names(&mut layout, frame, text_size);
        layout
    }

    fn draw_targets(&self, layout: &mut Layout, size: f32) {
        let plot = layout.plot;
        let upright = self.x.targets.iter().filter_map(|target| {
            let share = layout.x.share(target.value)?;
            Some((target, plot.at(share, 0.0), plot.at(share, 1.0), size * 0.7))
        });
        let level = self.y.targets.iter().filter_map(|target| {
            let share = 1.0 - layout.y.share(target.value)?;
            let has_room_above = share * plot.height > size;
            Some((
                target,
                plot.at(0.0, share),
                plot.at(1.0, share),
                if has_room_above {
                    -size * 0.8
                } else {
                    size * 0.9
                },
            ))
        });
        for (target, from, to, drop) in upright.chain(level).collect::<Vec<_>>() {
            layout.in_front.line(
                from,
                to,
                Stroke::new(size / 10.0, target.colour).dashed(size / 3.0),
            );
            let style = Style::new(size).colour(target.colour);
            let (shift, style) = if from.x > plot.centre().x {
                (-size / 2.0, style.right())
            } else {
                (size / 2.0, style)
            };
            layout.in_front.text(
                from.offset(shift, drop),
                style.ellipsis(&target.label, plot.width / 2.0 - size),
                style,
            );
        }
    }

    fn draw_marks(&self, layout: &mut Layout, size: f32) {
        for mark in &self.marks {
            let Some(at) = layout.place(mark.at) else {
                continue;
            };
            layout.in_front.circle(
                at,
                size * 0.4,
                Colour::SURFACE,
                Some(Stroke::new(size / 6.0, mark.colour)),
            );
            if mark.label.is_empty() {
                continue;
            }
            let (plot, style) = (
                layout.plot,
                Style::new(size * 0.92).bold().colour(mark.colour),
            );
            let label = style.ellipsis(&mark.label, plot.width - 2.0 * size);
            let half = style.width(&label) / 2.0 + size;
            let rise = if at.y - plot.y > size * 2.4 {
                -size * 1.7
            } else {
                size * 1.7
            };
            layout.in_front.pill(
                point(
                    at.x.min(plot.right() - half).max(plot.x + half),
                    at.y + rise,
                ),
                &label,
                style,
            );
        }
    }

    fn draw_names(&self, layout: &mut Layout, frame: Rect, size: f32) {
        let end_of = |series: &Series| {
            series
                .points
                .iter()
                .rev()
                .find_map(|&value| layout.place(value))
        };
        let named = self.series.iter().filter(|series| !series.name.is_empty());
        let mut ends: Vec<(&Series, Point)> = named
            .filter_map(|series| Some((series, end_of(series)?)))
            .collect();
        ends.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
        let plot = layout.plot;
        // Many names in a low chart shrink rather than overlap.
        let pitch = (size * 1.3).min(plot.height / ends.len().max(1) as f32);
        let mut levels: Vec<f32> = ends.iter().map(|(_, end)| end.y).collect();
        spread(&mut levels, pitch, plot.y, plot.bottom() - size / 3.0);
        let left = plot.right() + size * 0.7;
        for ((series, end), level) in ends.into_iter().zip(levels) {
            let style = Style::new(size.min(pitch / 1.22));
            let style = if series.kind == SeriesKind::Dashed && series.colour == Colour::FAINT {
                style.muted()
            } else {
                style.bold().colour(series.colour)
            };
            if series.kind != SeriesKind::Scatter
                && (end.y - level).abs() > size / 2.0
                && left - end.x < size * 3.0
            {
                layout.in_front.line(
                    end,
                    point(left - size / 5.0, level),
                    Stroke::new(size / 16.0, series.colour.tint(50)),
                );
            }
            layout.in_front.text_in(
                Rect::new(left, level, frame.right() - left, 0.0),
                &series.name,
                style,
            );
        }
    }
}

/// Moves rising levels apart until they are `pitch` from each other and within the limits.
fn spread(levels: &mut [f32], pitch: f32, first: f32, last: f32) {
    let mut floor = first;
    for level in levels.iter_mut() {
        *level = level.max(floor);
        floor = *level + pitch;
    }
    let mut ceiling = last;
    for level in levels.iter_mut().rev() {
        *level = level.min(ceiling);
        ceiling = *level - pitch;
    }
}
