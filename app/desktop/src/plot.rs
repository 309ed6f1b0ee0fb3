//! Charts on screen. egui_plot draws the series, inside the same axes and labels that paper gets.

use crate::camera::Camera;
use crate::paint;
use crate::theme::{Look, text};
use crate::widgets::{FigureRow, label};
use egui::{Id, Pos2, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use egui_plot::{FilledArea, Line, LineStyle, Plot, PlotBounds, PlotUi, Points};
use rackwright_present::chart::{Bars, Chart, Layout, Series, SeriesKind};
use rackwright_present::week::Week;
use rackwright_present::{Colour, Drawing, Rect};

const TEXT_SIZE: f32 = 12.0;

/// A chart as wide as the space.
pub fn chart(ui: &mut Ui, chart: &Chart, height: f32) -> Response {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height).max(vec2(80.0, 60.0)));
    let camera = Camera::fixed(rect.min, 1.0);
    let layout = chart.layout(
        ui.words(),
        Rect::new(0.0, 0.0, rect.width(), rect.height()),
        TEXT_SIZE,
    );
    if ui.is_rect_visible(rect) {
        paint::drawing(ui.painter(), &camera, &layout.behind);
        plot_series(
            ui,
            id.with("plot"),
            chart,
            &layout,
            camera.rect_to_screen(layout.plot),
        );
        paint::drawing(ui.painter(), &camera, &layout.in_front);
    }
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, &chart.name));
    let pointer = response.hover_pos().filter(|pointer| {
        camera
            .rect_to_screen(layout.plot)
            .expand(8.0)
            .contains(*pointer)
    });
    let hovered = pointer.and_then(|pointer| nearest(chart, &layout, &camera, pointer));
    if let Some(hovered) = hovered {
        show_values(ui, &response, chart, &layout, &camera, hovered);
    }
    response
}

fn plot_series(ui: &mut Ui, id: Id, chart: &Chart, layout: &Layout, area: egui::Rect) {
    let palette = ui.palette();
    let colour = move |role| crate::theme::colour(palette, role);
    let project = |x: f64, y: f64| Some([layout.x.scale.project(x)?, layout.y.scale.project(y)?]);
    let add_series = |plot: &mut PlotUi| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [layout.x.start, layout.y.start],
            [layout.x.end, layout.y.end],
        ));
        for series in chart.series.iter().rev() {
            let edges = series
                .band
                .iter()
                .filter_map(|&[x, low, high]| project(x, low).zip(project(x, high)));
            let (xs, (lows, highs)): (Vec<f64>, (Vec<f64>, Vec<f64>)) =
                edges.map(|([x, low], [_, high])| (x, (low, high))).unzip();
            if xs.len() > 1 {
                plot.add(
                    FilledArea::new("", &xs, &lows, &highs)
                        .fill_color(colour(series.colour).gamma_multiply(0.16))
                        .allow_hover(false),
                );
            }
        }
        for series in chart.series.iter().rev() {
            let points: Vec<[f64; 2]> = series
                .points
                .iter()
                .filter_map(|&[x, y]| project(x, y))
                .collect();
            if series.kind == SeriesKind::Scatter || points.len() == 1 {
                plot.points(
                    Points::new(&series.name, points)
                        .radius(3.5)
                        .color(colour(series.colour))
                        .allow_hover(false),
                );
            } else {
                let stroke = series.stroke(TEXT_SIZE);
                let style = stroke
                    .dash
                    .map_or(LineStyle::Solid, |length| LineStyle::Dashed { length });
                plot.line(
                    Line::new(&series.name, points)
                        .width(stroke.width)
                        .color(colour(series.colour))
                        .style(style)
                        .allow_hover(false),
                );
            }
        }
    };
    Plot::new(id)
        .width(area.width())
        .height(area.height())
        .min_size(Vec2::splat(1.0))
        .sense(Sense::hover())
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
        .show(
            &mut ui.new_child(
                UiBuilder::new()
                    .max_rect(area)
                    .layout(egui::Layout::top_down(egui::Align::Min)),
            ),
            add_series,
        );
}

fn nearest(
    chart: &Chart,
    layout: &Layout,
    camera: &Camera,
    pointer: Pos2,
) -> Option<(usize, usize)> {
    let distances = chart.series.iter().enumerate().flat_map(|(which, series)| {
        // Along a line the pointer chooses an x, and its height only chooses between lines.
        let weight = vec2(
            1.0,
            if series.kind == SeriesKind::Scatter {
                1.0
            } else {
                0.05
            },
        );
        series
            .points
            .iter()
            .enumerate()
            .filter_map(move |(index, &value)| {
                Some((
                    ((camera.to_screen(layout.place(value)?) - pointer) * weight).length(),
                    (which, index),
                ))
            })
    });
    distances
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, found)| found)
}

/// Marks the hovered point, and lists every line's value at its x.
fn show_values(
    ui: &Ui,
    response: &Response,
    chart: &Chart,
    layout: &Layout,
    camera: &Camera,
    (which, index): (usize, usize),
) {
    let Some((hovered, &[x, y])) = chart
        .series
        .get(which)
        .and_then(|series| Some((series, series.points.get(index)?)))
    else {
        return;
    };
    let values: Vec<(&Series, f64)> = if hovered.kind == SeriesKind::Scatter {
        vec![(hovered, y)]
    } else {
        chart
            .series
            .iter()
            .filter_map(|series| {
                Some((series, series.points.iter().find(|value| value[0] == x)?[1]))
            })
            .collect()
    };
    if let Some(at) = layout.place([x, y]) {
        ui.painter().vline(
            camera.to_screen(at).x,
            camera.rect_to_screen(layout.plot).y_range(),
            ui.stroke(1.0, Colour::BORDER_STRONG),
        );
    }
    for (series, at) in values
        .iter()
        .filter_map(|&(series, y)| Some((series, layout.place([x, y])?)))
    {
        ui.painter().circle(
            camera.to_screen(at),
            4.0,
            ui.colour(series.colour),
            ui.stroke(1.5, Colour::SURFACE),
        );
    }
    let words = ui.words();
    let written = |y: f64| words.value(y, &chart.y.unit);
    let rows: Vec<(&Series, String)> = values
        .into_iter()
        .map(
            |(series, y)| match series.band.iter().find(|band| band[0] == x) {
                Some(&[_, low, high]) => (
                    series,
                    format!(
                        "{} ({})",
                        written(y),
                        words.range(&written(low), &written(high))
                    ),
                ),
                None => (series, written(y)),
            },
        )
        .collect();
    let title = format!("{}: {}", chart.x.title, words.value(x, &chart.x.unit));
    let width = rows
        .iter()
        .map(|(series, value)| text::BODY.width(&series.name) + text::BODY.width(value) + 24.0)
        .fold(text::STRONG.width(&title) + 2.0, f32::max);
    egui::Tooltip::always_open(
        ui.ctx().clone(),
        ui.layer_id(),
        response.id,
        egui::PopupAnchor::Pointer,
    )
    .gap(16.0)
    .show(|ui| {
        ui.set_width(width.min(440.0));
        ui.spacing_mut().item_spacing.y = 1.0;
        label(ui, title.trim_start_matches(": "), text::STRONG);
        for (series, value) in &rows {
            FigureRow::new(&series.name, value)
                .colour(series.colour)
                .show(ui);
        }
    });
}

/// Stacked bars as wide as the space, with their legend.
pub fn bars(ui: &mut Ui, bars: &Bars) -> Response {
    let layout = bars.layout(ui.words(), ui.available_width(), TEXT_SIZE);
    picture(
        ui,
        &bars.name,
        layout.height,
        &layout.drawing,
        &layout.parts,
    )
}

/// Who uses the GPUs when, as wide as the space.
pub fn week(ui: &mut Ui, week: Week<'_>, height: f32) -> Response {
    let layout = week.layout(ui.available_width(), height, TEXT_SIZE);
    picture(ui, &week.title(), height, &layout.drawing, &layout.parts)
}

/// Each part names its value on hover.
fn picture(
    ui: &mut Ui,
    name: &str,
    height: f32,
    drawing: &Drawing,
    parts: &[(Rect, String)],
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, name));
    let camera = Camera::fixed(rect.min, 1.0);
    paint::drawing(ui.painter(), &camera, drawing);
    for (index, (place, remark)) in parts.iter().enumerate() {
        let part = ui.interact(
            camera.rect_to_screen(*place),
            response.id.with(index),
            Sense::hover(),
        );
        part.widget_info(|| WidgetInfo::labeled(Role::Image, true, remark));
        part.on_hover_text_at_pointer(remark);
    }
    response
}
