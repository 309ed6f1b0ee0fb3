//! What letting go would do, worked out by making the edit on a copy.

use crate::context::Context;
use crate::theme::{self, Look, text};
use crate::widgets::status_icon;
use egui::{Id, LayerId, Order, Pos2, Rect, Ui, vec2};
use rackwright_engine::{Edit, Project, evaluate};
use rackwright_present::{Colour, Narrator, Status, budgets, performance, say};

#[derive(Default)]
pub(super) struct Outlook {
    pub refusal: Option<String>,
    /// The project as it would be.
    pub project: Option<Project>,
    /// "8 × 400G".
    pub new_links: Option<String>,
    changes: String,
    setback: Option<(String, Status)>,
}

/// Remembers the last outlook, as the pointer asks for the same one in frame after frame.
#[derive(Default)]
pub(super) struct Forecast {
    asked: Option<(u64, Edit)>,
    outlook: Outlook,
}

impl Forecast {
    pub fn of(&mut self, cx: &Context<'_>, edit: &Edit) -> &Outlook {
        if !self
            .asked
            .as_ref()
            .is_some_and(|(revision, asked)| *revision == cx.revision && asked == edit)
        {
            (self.asked, self.outlook) = (Some((cx.revision, edit.clone())), outlook(cx, edit));
        }
        &self.outlook
    }
}

fn outlook(cx: &Context<'_>, edit: &Edit) -> Outlook {
    let project = match cx.project.edited(edit) {
        Ok(project) => project,
        Err(refusal) => {
            return Outlook {
                refusal: Some(cx.narrator.refusal(&refusal)),
                ..Outlook::default()
            };
        }
    };
    let report = evaluate(&project, project.current, cx.report.phase);
    let after = Narrator::new(cx.words, &project, &report);
    let mut changes = budgets::changes(after, cx.report);
    changes.extend(performance::change(cx.words, cx.report, &report));
    let new_links = report.links.iter().find_map(|link| {
        let more = link
            .links
            .checked_sub(cx.report.link(link.bundle.id).map_or(0, |old| old.links))
            .filter(|more| *more > 0)?;
        Some(say!(
            cx.words,
            "card-counted",
            count = more,
            name = cx.words.port_speed(link.speed?)
        ))
    });
    let changes = if changes.is_empty() {
        cx.words.get("hint-no-change").to_owned()
    } else {
        changes.join(" · ")
    };
    Outlook {
        refusal: None,
        new_links,
        changes,
        setback: budgets::setback(after, cx.report),
        project: Some(project),
    }
}

/// A dark note near the pointer, above everything else.
pub(super) fn show(ui: &Ui, corner: Pos2, title: &str, outlook: &Outlook) {
    const WIDEST: f32 = 380.0;
    let (strong, plain) = (
        text::STRONG.colour(Colour::ON_INVERSE),
        text::CAPTION.colour(Colour::ON_INVERSE),
    );
    let lines = match &outlook.refusal {
        Some(refusal) => vec![
            (ui.words().get("hint-refused").to_owned(), strong),
            (refusal.clone(), plain),
        ],
        None => {
            let setback = outlook
                .setback
                .iter()
                .map(|(text, status)| (format!("{} {text}", status_icon(*status)), plain.bold()));
            [(title.to_owned(), strong), (outlook.changes.clone(), plain)]
                .into_iter()
                .chain(setback)
                .collect()
        }
    };
    let galleys: Vec<_> = lines
        .iter()
        .map(|(line, style)| theme::galley(ui, line, *style, WIDEST, 4))
        .collect();
    let size = galleys.iter().fold(vec2(0.0, -3.0), |size, galley| {
        vec2(size.x.max(galley.size().x), size.y + galley.size().y + 3.0)
    });
    let size = size + vec2(22.0, 16.0);
    let rect = Rect::from_min_size(
        corner.min(ui.content_rect().max - size - vec2(8.0, 8.0)),
        size,
    );
    let id = Id::unique("hint");
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, id));
    painter.rect_filled(
        rect,
        theme::CARD_RADIUS,
        ui.colour(if outlook.refusal.is_some() {
            Colour::ERROR
        } else {
            Colour::INVERSE
        }),
    );
    galleys
        .into_iter()
        .fold(rect.min + vec2(11.0, 8.0), |at, galley| {
            let next = at + vec2(0.0, galley.size().y + 3.0);
            painter.galley(at, galley, ui.colour(Colour::ON_INVERSE));
            next
        });
    let spoken = lines
        .into_iter()
        .map(|(line, _)| line)
        .collect::<Vec<_>>()
        .join(" ");
    ui.interact(rect, id, egui::Sense::hover())
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Tooltip, true, &spoken));
}
