//! Stacked horizontal bars on one scale, with a legend.

use super::Target;
use crate::{Colour, Drawing, Point, Rect, Stroke, Style, Unit, Words, point};

#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub name: String,
    pub value: f64,
    pub colour: Colour,
}

impl Part {
    pub fn new(name: impl Into<String>, value: f64, colour: Colour) -> Self {
        Self {
            name: name.into(),
            value,
            colour,
        }
    }

    fn is_shown(&self) -> bool {
        self.value.is_finite() && self.value > 0.0
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bar {
    /// May be empty.
    pub label: String,
    pub parts: Vec<Part>,
}

impl Bar {
    fn shown(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.is_shown())
    }

    fn total(&self) -> f64 {
        self.shown().map(|part| part.value).sum()
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bars {
    /// For screen readers and captions. It is not drawn.
    pub name: String,
    pub unit: Unit,
    pub bars: Vec<Bar>,
    /// A capacity, drawn as a line across the bars.
    pub limit: Option<Target>,
}

/// Bars drawn from the origin.
#[derive(Debug, Clone, PartialEq)]
pub struct BarsLayout {
    pub drawing: Drawing,
    pub height: f32,
    /// Where each part is, and what to say of it on hover.
    pub parts: Vec<(Rect, String)>,
}

impl Bars {
    pub fn new(name: impl Into<String>, unit: Unit) -> Self {
        Self {
            name: name.into(),
            unit,
            bars: Vec::new(),
            limit: None,
        }
    }

    #[must_use]
    pub fn with(mut self, label: impl Into<String>, parts: Vec<Part>) -> Self {
        self.bars.push(Bar {
            label: label.into(),
            parts,
        });
        self
    }

    #[must_use]
    pub(crate) fn with_limit(self, value: f64, label: impl Into<String>) -> Self {
        Self {
            limit: Some(Target {
                value,
                label: label.into(),
                colour: Colour::TEXT,
            }),
            ..self
        }
    }

    pub fn layout(&self, words: Words, width: f32, text_size: f32) -> BarsLayout {
        let style = Style::new(text_size);
        let (gap, thickness) = (text_size * 0.7, text_size * 1.7);
        let written = |value: f64| words.value(value, &self.unit);
        let labels = self
            .bars
            .iter()
            .map(|bar| style.width(&bar.label))
            .fold(0.0, f32::max)
            .min(width * 0.3);
        // Totals stand before the bars: after them, they would read as the value of the limit.
        let totals_from = if labels > 0.0 { labels + gap } else { 0.0 };
        let totals = self
            .bars
            .iter()
            .map(|bar| style.bold().width(&written(bar.total())))
            .fold(0.0, f32::max);
        let left = totals_from + totals + gap;
        let room = (width - left - 1.0).max(1.0);
        let limit = self
            .limit
            .as_ref()
            .filter(|limit| limit.value.is_finite() && limit.value > 0.0);
        let longest = self
            .bars
            .iter()
            .map(Bar::total)
            .chain(limit.map(|limit| limit.value))
            .fold(f64::MIN_POSITIVE, f64::max);
        let length = |value: f64| (value / longest) as f32 * room;

        let (mut drawing, mut parts) = (Drawing::new(), Vec::new());
        let top = if limit.is_some() {
            style.line_height() + gap / 2.0
        } else {
            0.0
        };
        let mut y = top;
        for bar in &self.bars {
            drawing.text_in(
                Rect::new(0.0, y, labels, thickness),
                &bar.label,
                style.muted(),
            );
            drawing.fill(
                Rect::new(left, y, room, thickness),
                text_size / 4.0,
                Colour::INSET,
            );
            let mut x = left;
            for part in bar.shown() {
                let rect = Rect::new(x, y, length(part.value), thickness);
                // The gap tells neighbours apart in greyscale.
                let drawn = Rect {
                    width: (rect.width - text_size / 8.0).max(rect.width / 2.0),
                    ..rect
                };
                drawing.fill(drawn, text_size / 4.0, part.colour);
                let (value, inside) = (
                    written(part.value),
                    Style::new(text_size * 0.92)
                        .bold()
                        .centred()
                        .colour(Colour::ON_COLOUR),
                );
                // A bar of one part has its total beside it already.
                let of_several = self.bars.len() > 1 && bar.shown().nth(1).is_some();
                if of_several && inside.width(&value) + gap < drawn.width {
                    drawing.text(drawn.centre(), &value, inside);
                }
                parts.push((rect, format!("{} · {value}", part.name)));
                x = rect.right();
            }
            drawing.text(
                point(left - gap, y + thickness / 2.0),
                written(bar.total()),
                style.bold().right(),
            );
            y += thickness + gap;
        }
        if let Some(limit) = limit {
            let x = left + length(limit.value);
            let label = style.ellipsis(&limit.label, width);
            let half = style.width(&label) / 2.0;
            drawing.line(
                point(x, top - gap / 2.0),
                point(x, y - gap / 2.0),
                Stroke::new(text_size / 8.0, limit.colour),
            );
            drawing.text(
                point(x.min(width - half).max(half), style.line_height() / 2.0),
                label,
                style.muted().centred(),
            );
        }
        let height = self.draw_legend(&mut drawing, words, point(0.0, y), width, style);
        BarsLayout {
            drawing,
            height,
            parts,
        }
    }

    /// Returns where the legend ends. It carries the values when there is only one bar.
    fn draw_legend(
        &self,
        drawing: &mut Drawing,
        words: Words,
        start: Point,
        right: f32,
        style: Style,
    ) -> f32 {
        let mut listed: Vec<&str> = Vec::new();
        let mut at = start.offset(0.0, style.line_height() / 2.0);
        for part in self.bars.iter().flat_map(Bar::shown) {
            if part.name.is_empty() || listed.contains(&part.name.as_str()) {
                continue;
            }
            listed.push(&part.name);
            let value = if self.bars.len() == 1 {
                format!(" {}", words.value(part.value, &self.unit))
            } else {
                String::new()
            };
            let (swatch, value_width) = (style.size * 1.2, style.width(&value));
            let name = style.ellipsis(&part.name, right - start.x - swatch - value_width);
            let width = swatch + style.width(&name) + value_width;
            if at.x > start.x && at.x + width > right {
                at = point(start.x, at.y + style.line_height() * 1.1);
            }
            drawing.fill(
                Rect::centred(
                    at.offset(style.size * 0.4, 0.0),
                    style.size * 0.8,
                    style.size * 0.8,
                ),
                style.size / 5.0,
                part.colour,
            );
            drawing.text(at.offset(swatch, 0.0), name, style.muted());
            drawing.text(at.offset(width - value_width, 0.0), value, style);
            at.x += width + style.size * 1.2;
        }
        if listed.is_empty() {
            return start.y;
        }
        at.y + style.line_height() / 2.0
    }
}
