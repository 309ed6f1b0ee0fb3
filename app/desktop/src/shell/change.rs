//! What the last edit changed, shown for a moment beside the budget strip.

use crate::context::Context;
use crate::theme::{self, Look, text};
use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use rackwright_engine::Report;
use rackwright_present::{Colour, budgets, performance, say};
use std::sync::Arc;
use std::time::Duration;

const HOLD_SECONDS: f64 = 4.0;
const FADE_SECONDS: f64 = 0.5;

#[derive(Clone)]
struct Seen {
    report: Arc<Report>,
    currency: String,
    /// The words, and when they appeared.
    change: Option<(String, f64)>,
}

/// `edited` is false for a project that has just been opened, which has changed nothing.
pub(super) fn show(ui: &mut Ui, cx: &Context<'_>, name: Option<Rect>, strip: Rect, edited: bool) {
    let (id, now) = (Id::unique("budget-change"), ui.input(|input| input.time));
    let change = match ui.data(|data| data.get_temp::<Seen>(id)) {
        Some(seen) if Arc::ptr_eq(&seen.report, cx.report) => seen.change,
        Some(seen) if seen.report.sharing.is_pending && !cx.report.sharing.is_pending => {
            seen.change
        }
        // Amounts in two currencies have no difference.
        Some(seen) if edited && seen.currency == cx.narrator.currency() => {
            describe(cx, &seen.report).map(|words| (words, now))
        }
        _ => None,
    };
    let change = change.filter(|(_, since)| now - since < HOLD_SECONDS + FADE_SECONDS);
    if let Some((words, since)) = &change {
        let left = HOLD_SECONDS - (now - since);
        ui.ctx()
            .request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
        paint(
            ui,
            name,
            strip,
            words,
            (1.0 + left / FADE_SECONDS).min(1.0) as f32,
        );
    }
    let seen = Seen {
        report: Arc::clone(cx.report),
        currency: cx.narrator.currency().to_owned(),
        change,
    };
    ui.data_mut(|data| data.insert_temp(id, seen));
}

fn describe(cx: &Context<'_>, before: &Report) -> Option<String> {
    // Looking at another option or phase changes nothing.
    if (before.option, before.phase) != (cx.report.option, cx.report.phase) {
        return None;
    }
    let mut changes = budgets::changes(cx.narrator, before);
    changes.extend(performance::change(cx.words, before, cx.report));
    (!changes.is_empty()).then(|| say!(cx.words, "strip-change", changes = changes.join("  ·  ")))
}

fn paint(ui: &mut Ui, name: Option<Rect>, strip: Rect, words: &str, opacity: f32) {
    let style = text::STRONG.colour(Colour::ON_INVERSE).centred();
    let size = vec2((style.width(words) + 32.0).min(strip.width() - 16.0), 24.0);
    // Over the project's name if it fits there, and otherwise over the captions: it hides no control.
    let corner = match name.filter(|name| name.width() >= size.x + 6.0) {
        Some(name) => name.left_center() + vec2(4.0, -size.y / 2.0),
        None => pos2(strip.right() - 8.0 - size.x, strip.bottom() - 2.0 - size.y),
    };
    let area = egui::Area::new(Id::unique("change")).order(egui::Order::Foreground);
    area.fixed_pos(corner)
        .interactable(false)
        .fade_in(false)
        .constrain(false)
        .show(ui.ctx(), |ui| {
            ui.set_opacity(opacity);
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            ui.painter()
                .rect_filled(rect, size.y / 2.0, ui.colour(Colour::INVERSE));
            theme::paint_text(ui, rect, words, style);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
        });
}
