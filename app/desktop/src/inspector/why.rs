//! "Why this number?": a figure's steps, each of which opens into its own.

use crate::context::Context;
use crate::theme::{self, Look, icon, text};
use crate::widgets::{self, Button};
use egui::{Align, Layout, Panel, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use rackwright_catalog::Basis;
use rackwright_engine::{Figure, Origin};
use rackwright_present::{Colour, Step, Style, say};

#[derive(Default)]
pub(super) struct Why {
    /// From the figure that was clicked down to the one on show.
    trail: Vec<Figure>,
    /// The report that they belong to, once seen. A figure of an earlier one would mislead.
    revision: Option<u64>,
}

pub(super) fn basis_colour(basis: Basis) -> Colour {
    if basis >= Basis::Assumed {
        Colour::WARNING
    } else {
        Colour::MUTED
    }
}

impl Why {
    pub fn open(&mut self, mut figure: Figure) {
        self.trail.clear();
        // A sum of one term, or a figure times one, explains nothing: go on to what does.
        while let Origin::Steps(steps) = &figure.origin
            && let [(_, first), rest @ ..] = &steps[..]
            && rest
                .iter()
                .all(|(_, step)| step.label == "quantity" && step.value() == 1.0)
            && matches!(first.origin, Origin::Steps(_))
        {
            figure = Figure {
                origin: first.origin.clone(),
                ..figure
            };
        }
        (self.trail, self.revision) = (vec![figure], None);
    }

    pub fn is_open(&self) -> bool {
        !self.trail.is_empty()
    }

    pub fn close(&mut self) -> bool {
        !std::mem::take(&mut self.trail).is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &Context<'_>) {
        if *self.revision.get_or_insert(cx.revision) != cx.revision {
            self.close();
        }
        let Some(figure) = self.trail.last().cloned() else {
            return;
        };
        let (words, narrator) = (cx.words, cx.narrator);
        let (steps, value) = (narrator.explain(&figure), narrator.figure(&figure));
        let sources: Vec<&String> = steps
            .iter()
            .filter(|_| steps.len() == 1)
            .flat_map(|step| &step.sources)
            .collect();
        let height = (96.0 + 42.0 * steps.len() as f32 + 46.0 * sources.len() as f32)
            .min(ui.available_height() * 0.6);
        let frame = widgets::panel(ui)
            .fill(ui.colour(Colour::INSET))
            .inner_margin(egui::Margin::symmetric(14, 8));
        Panel::bottom("why")
            .exact_size(height)
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    if self.trail.len() > 1
                        && Button::icon(icon::BACK, words.get("why-back"))
                            .small()
                            .show(ui)
                            .clicked()
                    {
                        self.trail.pop();
                    }
                    widgets::line(ui, say!(words, "why-title", value = &value), text::HEADING);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if Button::icon(icon::CLOSE, words.get("why-close"))
                            .small()
                            .show(ui)
                            .clicked()
                        {
                            self.close();
                        }
                    });
                });
                ScrollArea::vertical()
                    .id_salt((self.trail.len(), figure.label))
                    .auto_shrink(false)
                    .show(ui, |ui| {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        for step in &steps {
                            if row(
                                ui,
                                cx,
                                step,
                                step.opens || (steps.len() > 1 && !step.sources.is_empty()),
                            ) {
                                self.trail.push(step.figure.clone());
                            }
                        }
                        if matches!(figure.origin, Origin::Steps(_)) {
                            widgets::FigureRow::new(
                                &format!("= {}", narrator.figure_label(&figure)),
                                &value,
                            )
                            .strong()
                            .show(ui);
                        }
                        for source in sources {
                            widgets::label(
                                ui,
                                source,
                                Style {
                                    size: 11.0,
                                    ..text::CAPTION
                                },
                            );
                        }
                    });
            });
    }
}

/// Returns whether it was opened.
fn row(ui: &mut Ui, cx: &Context<'_>, step: &Step, opens: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), 40.0),
        if opens {
            Sense::click()
        } else {
            Sense::hover()
        },
    );
    let label = format!("{} {}", step.sign, step.label);
    response.widget_info(|| {
        WidgetInfo::labeled(
            if opens { Role::Button } else { Role::Label },
            true,
            format!("{}: {}", label.trim(), step.value),
        )
    });
    if opens && response.hovered() {
        ui.painter().rect_filled(
            rect.expand2(vec2(4.0, 0.0)),
            theme::CONTROL_RADIUS,
            ui.colour(Colour::FILL),
        );
    }
    let line = |top: f32| Rect::from_min_size(rect.min + vec2(0.0, top), vec2(rect.width(), 18.0));
    let value = theme::paint_text(
        ui,
        line(3.0),
        &step.value,
        text::BODY
            .right()
            .colour(if opens { Colour::ACCENT } else { Colour::TEXT }),
    );
    theme::paint_text(
        ui,
        line(3.0).with_max_x(value.left() - 8.0),
        label.trim(),
        text::BODY,
    );
    let (origin, colour) = match step.basis {
        _ if step.opens => (cx.words.get("why-worked-out"), Colour::MUTED),
        Some(basis) => (cx.narrator.basis_name(basis), basis_colour(basis)),
        None => (cx.words.get("why-constant"), Colour::MUTED),
    };
    theme::paint_text(ui, line(20.0), origin, Style::new(11.0).colour(colour));
    if opens && !step.opens {
        theme::paint_text(
            ui,
            line(20.0),
            cx.words.get("why-source"),
            Style::new(11.0).colour(Colour::ACCENT).right(),
        );
    }
    let response = response.on_hover_text(&step.label);
    opens && widgets::finish_control(ui, response, theme::CONTROL_RADIUS).clicked()
}
