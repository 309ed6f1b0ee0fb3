//! Power and cooling: what the design asks of the building.

use super::selected_racks;
use crate::context::Context;
use crate::theme::{Look, icon, text};
use crate::widgets::{self, FigureRow};
use egui::{Align, Frame, Layout, ScrollArea, Ui};
use rackwright_engine::Subject;
use rackwright_present::site::{self, Line, Section};
use rackwright_present::{Colour, Style, racks};

/// The least width at which power and cooling stand side by side.
const TWO_COLUMNS: f32 = 640.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Context) {
    ScrollArea::vertical()
        .id_salt("site figures")
        .auto_shrink(false)
        .show(ui, |ui| {
            Frame::new().inner_margin(14).show(ui, |ui| {
                ui.set_max_width(ui.available_width().min(1100.0));
                ui.spacing_mut().item_spacing = egui::Vec2::splat(12.0);
                if cx.report.racks.count() == 0 {
                    no_rack(ui);
                }
                let sides = [site::power(cx.narrator), site::cooling(cx.narrator)];
                cards(ui, cx, sides.each_ref().map(Vec::as_slice));
                if cx.report.racks.count() > 0 {
                    classes(ui, cx);
                }
            });
        });
}

/// In two columns where there is room.
pub(super) fn cards(ui: &mut Ui, cx: &mut Context, sides: [&[Section]; 2]) {
    if ui.available_width() < TWO_COLUMNS {
        return sides
            .into_iter()
            .flatten()
            .for_each(|section| card(ui, cx, section));
    }
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(sides) {
            side.iter().for_each(|section| card(ui, cx, section));
        }
    });
}

fn no_rack(ui: &mut Ui) {
    let words = ui.words();
    widgets::tinted_card(ui, Colour::ACCENT).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            widgets::label(ui, icon::TOWER, Style::new(30.0).colour(Colour::ACCENT));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::label(ui, words.get("racks-none-needed"), text::HEADING);
                widgets::label(ui, words.get("racks-none-needed-advice"), text::LABEL);
            });
        });
    });
}

fn card(ui: &mut Ui, cx: &mut Context, section: &Section) {
    widgets::card(ui).show(ui, |ui| {
        ui.with_layout(Layout::top_down(Align::Min), |ui| lines(ui, cx, section));
    });
}

fn lines(ui: &mut Ui, cx: &mut Context, section: &Section) {
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::heading(ui, &section.title, "");
    section.lines.iter().for_each(|each| line(ui, cx, each));
}

fn line(ui: &mut Ui, cx: &mut Context, line: &Line) {
    let value = match line.standing {
        Some((status, _)) => format!("{} {}", widgets::status_icon(status), line.value),
        None => line.value.clone(),
    };
    let row = FigureRow::new(&line.label, &value);
    let row = line
        .standing
        .map_or(row, |(status, _)| row.colour(status.colour()));
    match &line.figure {
        Some(figure) => {
            if row.clickable().show(ui).clicked() {
                cx.explain(figure);
            }
        }
        None => drop(row.show(ui)),
    }
    if let Some((status, share)) = line.standing {
        widgets::meter(ui, cx.words.get(status.key()), share, status);
        ui.add_space(2.0);
    }
}

fn classes(ui: &mut Ui, cx: &mut Context) {
    let plan = &cx.report.racks;
    let rack = selected_racks(cx.selection)
        .next()
        .and_then(|place| plan.places.get(place as usize));
    let selected = rack.and_then(|rack| rack.class).map(|class| class as usize);
    widgets::card(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::heading(
            ui,
            cx.words.get("racks-classes"),
            cx.words.get("racks-classes-advice"),
        );
        let table = cx.kept(ui, "rack classes", || racks::class_table(cx.narrator));
        let clicked = widgets::clickable_table(ui, &table, selected);
        if let Some(place) = clicked.and_then(|index| plan.classes.get(index)?.places.first()) {
            cx.select(vec![Subject::Rack(*place)]);
        }
    });
}

/// The figures of the rack at a place, for the inspector.
pub(crate) fn inspect(ui: &mut Ui, cx: &mut Context, place: u32) {
    let Some(class) = racks::class_at(cx.narrator, place) else {
        return;
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let section = site::rack(cx.narrator, class);
        let like = if class.places.len() > 1 {
            section.title.as_str()
        } else {
            ""
        };
        widgets::heading(ui, &racks::name(cx.words, place), like);
        widgets::label(ui, racks::contents(cx.narrator, class), text::CAPTION);
        section.lines.iter().for_each(|each| line(ui, cx, each));
    });
    super::moving::show(ui, cx, place);
}
