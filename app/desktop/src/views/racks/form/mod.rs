//! The site form: the client's circuits, cooling and floor, and the assumptions.

mod assumptions;
mod power;
mod room;
mod rows;

use crate::context::Context;
use crate::theme::icon::{self, Icon};
use crate::theme::{self, CONTROL_RADIUS, Look, text};
use crate::widgets::{self, Button};
use egui::{Role, Sense, Ui, WidgetInfo, vec2};
use rackwright_engine::{Edit, Site};
use rackwright_present::{Colour, Style};
use rows::Form;

type Rows = fn(&mut Form, &mut Site);

pub(super) fn show(ui: &mut Ui, cx: &mut Context) {
    let (words, mut site) = (cx.words, cx.project.site.clone());
    widgets::heading(ui, words.get("form-site"), "");
    let confirmed = site.assumed && assumed_note(ui, cx.report.servers > 0);
    let towers = cx.report.racks.count() == 0 && !cx.report.groups.is_empty();
    let mut sections: [(Icon, &str, Rows); 9] = [
        (icon::POWER, "form-feeds", power::feeds),
        (icon::AIR, "form-cooling", room::air),
        (icon::BATTERY, "form-ups", power::ups),
        (icon::SITE, "form-building", power::building),
        (icon::LIQUID, "form-coolant", room::coolant),
        (icon::FLOOR, "form-floor", room::floor),
        (icon::RACK, "form-support-feeds", power::support),
        (icon::POWER, "form-shelves", power::shelves),
        (icon::PLUG, "form-outlet", power::outlet),
    ];
    if towers {
        // The outlet comes first, and the feeds that nothing uses come last.
        sections.swap(0, 8);
    }
    for (index, (icon, key, rows)) in sections.into_iter().enumerate() {
        fold(ui, icon, key, index == 0, |ui| {
            rows(&mut Form::new(ui, cx), &mut site)
        });
    }
    if confirmed || site != cx.project.site {
        cx.edit(Edit::SetSite(Box::new(site)));
    }
    fold(ui, icon::TUNE, "form-assumptions", false, |ui| {
        assumptions::show(ui, cx)
    });
}

/// Returns whether the user says that the room really is like this.
fn assumed_note(ui: &mut Ui, has_servers: bool) -> bool {
    let advice = if has_servers {
        "form-assumed-advice"
    } else {
        "site-assumed-empty"
    };
    let words = ui.words();
    let card = widgets::tinted_card(ui, Colour::WARNING)
        .inner_margin(10)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 3.0;
            widgets::label(ui, words.get("form-assumed"), text::STRONG);
            widgets::label(ui, words.get(advice), text::CAPTION);
            Button::link(words.get("form-confirm"))
                .small()
                .show(ui)
                .clicked()
        });
    card.inner
}

/// A heading that shows and hides its rows.
fn fold(ui: &mut Ui, icon: Icon, key: &str, open_at_first: bool, rows: impl FnOnce(&mut Ui)) {
    let (title, id) = (ui.words().get(key), section_id(key));
    let mut open = ui.data(|data| data.get_temp(id)).unwrap_or(open_at_first);
    let rect = ui.allocate_space(vec2(ui.available_width(), 26.0)).1;
    let response = ui.interact(rect, id, Sense::click());
    if response.clicked() {
        open = !open;
        ui.data_mut(|data| data.insert_temp(id, open));
    }
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, open, title));
    if response.hovered() {
        ui.painter().rect_filled(
            rect.expand2(vec2(5.0, 0.0)),
            CONTROL_RADIUS,
            ui.colour(Colour::FILL),
        );
    }
    theme::paint_text(ui, rect, icon, Style::new(15.0).muted());
    let inner = rect
        .with_min_x(rect.left() + 23.0)
        .with_max_x(rect.right() - 16.0);
    theme::paint_text(ui, inner, title, text::STRONG);
    theme::paint_text(
        ui,
        rect,
        if open { icon::DOWN } else { icon::RIGHT },
        text::CAPTION.right(),
    );
    let opened = widgets::finish_control(ui, response, CONTROL_RADIUS).clicked();
    if open {
        let shown = ui.scope_builder(egui::UiBuilder::new().scope_id(id.with("rows")), rows);
        if opened {
            widgets::reveal(ui, rect.union(shown.response.rect));
        }
        widgets::divider(ui);
    }
}

fn section_id(key: &str) -> egui::Id {
    egui::Id::unique(("site form", key))
}

/// Opens a part of the form, by the key of its title.
pub(crate) fn open_section(context: &egui::Context, key: &str) {
    context.data_mut(|data| data.insert_temp(section_id(key), true));
}
