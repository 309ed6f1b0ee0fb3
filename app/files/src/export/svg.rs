//! A drawing as SVG.

use rackwright_present::diagram::Diagram;
use rackwright_present::{
    Align, Colour, Drawing, Narrator, Palette, Point, Rect, Segment, Shape, Stroke, Weight,
};

const MARGIN: f32 = 24.0;

/// The cards and wires, as the canvas shows them.
pub(super) fn diagram(narrator: Narrator<'_>) -> String {
    svg(
        &Diagram::new(narrator).drawing(),
        &narrator.project.details.title,
    )
}

/// The drawing in its colours for paper, on white. Pictures inside it are left out.
pub fn svg(drawing: &Drawing, title: &str) -> String {
    let Rect {
        x,
        y,
        width,
        height,
    } = drawing.bounds().unwrap_or_default().expand(MARGIN);
    let size = format!(r#"width="{width:.2}" height="{height:.2}""#);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{x:.2} {y:.2} {width:.2} {height:.2}" font-family="Inter, Helvetica, Arial, sans-serif" stroke-linejoin="round">"#
        ),
        format!("<title>{}</title>", escaped(title)),
        format!(
            r#"<rect x="{x:.2}" y="{y:.2}" {size} fill="{}"/>"#,
            hex(Colour::SURFACE)
        ),
    ];
    lines.extend(drawing.shapes.iter().filter_map(element));
    lines.push("</svg>\n".to_owned());
    lines.join("\n")
}

fn element(shape: &Shape) -> Option<String> {
    Some(match shape {
        Shape::Rect {
            rect:
                Rect {
                    x,
                    y,
                    width,
                    height,
                },
            radius,
            fill,
            stroke,
        } => format!(
            r#"<rect x="{x:.2}" y="{y:.2}" width="{:.2}" height="{:.2}" rx="{:.2}" fill="{}"{}/>"#,
            width.max(0.0),
            height.max(0.0),
            radius.min(width.min(*height) / 2.0).max(0.0),
            fill.map_or("none".to_owned(), hex),
            stroke.map(outline).unwrap_or_default(),
        ),
        Shape::Path { path, stroke } => {
            let steps = path.segments.iter().map(|segment| match *segment {
                Segment::Line(end) => format!("L{}", pairs(&[end])),
                Segment::Curve(first, second, end) => format!("C{}", pairs(&[first, second, end])),
            });
            let (start, steps) = (pairs(&[path.start]), steps.collect::<String>());
            format!(
                r#"<path d="M{start}{steps}" fill="none"{}/>"#,
                outline(*stroke)
            )
        }
        Shape::Polygon { points, fill } => {
            format!(
                r#"<polygon points="{}" fill="{}"/>"#,
                pairs(points),
                hex(*fill)
            )
        }
        Shape::Text { at, text, style } => format!(
            // The length holds a viewer's stand-in font to the room that Inter takes.
            r#"<text x="{:.2}" y="{:.2}" font-size="{:.2}" font-weight="{}" text-anchor="{}" fill="{}" textLength="{:.2}" lengthAdjust="spacingAndGlyphs">{}</text>"#,
            at.x,
            at.y + style.baseline_drop(),
            style.size,
            if style.weight == Weight::SemiBold {
                600
            } else {
                400
            },
            match style.align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            },
            hex(style.colour),
            style.width(text),
            escaped(text),
        ),
        Shape::Image { .. } => return None,
    })
}

fn pairs(points: &[Point]) -> String {
    let pairs: Vec<String> = points
        .iter()
        .map(|Point { x, y }| format!("{x:.2},{y:.2}"))
        .collect();
    pairs.join(" ")
}

fn outline(stroke: Stroke) -> String {
    let dash = stroke
        .dash
        .map(|length| format!(r#" stroke-dasharray="{length:.2}""#));
    let (colour, dash) = (hex(stroke.colour), dash.unwrap_or_default());
    format!(
        r#" stroke="{colour}" stroke-width="{:.2}"{dash}"#,
        stroke.width
    )
}

pub(super) fn hex(colour: Colour) -> String {
    let [red, green, blue] = Palette::Print.rgb(colour);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// XML has no way at all to write most control characters.
pub(super) fn is_foreign_to_xml(character: char) -> bool {
    character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}')
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_foreign_to_xml, " ")
}
