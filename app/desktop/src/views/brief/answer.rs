//! The suggestions, the requirements against each option, and what was assumed.

use super::assumed::assumptions;
use super::drivers;
use super::errors::OpenError;
use crate::camera::Camera;
use crate::command::Command;
use crate::context::Context;
use crate::plot;
use crate::theme::{Look, text};
use crate::views::Tab;
use crate::widgets::{self, Button, titled};
use egui::{Align, Layout, PopupAnchor, Tooltip, Ui};
use rackwright_engine::{Advice, PriceDriver, evaluate};
use rackwright_present::brief::{self, SuggestionText};
use rackwright_present::chart::Chart;
use rackwright_present::compare::option_name;
use rackwright_present::week::Week;
use rackwright_present::{Colour, Narrator, Rect, Severity, Table, Words, say};
use rust_decimal::prelude::ToPrimitive;
use std::sync::Arc;

/// The size of a plot's labels, on which the places of its dots depend.
const PLOT_TEXT: f32 = 12.0;

/// Keeps what takes an evaluation to work out.
#[derive(Default)]
pub(super) struct Answer {
    suggested: Option<Suggested>,
    drawn: Option<(u64, Words, Option<Drawn>)>,
}

/// The project's own options against the brief.
struct Drawn {
    table: Table,
    errors: Vec<OpenError>,
}

struct Suggested {
    advice: Arc<Advice>,
    words: Words,
    texts: Vec<SuggestionText>,
    table: Table,
    chart: Option<Chart>,
}

impl Suggested {
    fn of(words: Words, advice: &Arc<Advice>) -> Self {
        let texts = brief::suggestions(words, advice);
        let columns = texts
            .iter()
            .zip(&advice.suggestions)
            .map(|(text, suggestion)| {
                (
                    text.title.clone(),
                    Narrator::new(words, &advice.project, &suggestion.report),
                )
            });
        Self {
            table: brief::compliance(&columns.collect::<Vec<_>>()),
            chart: brief::considered_chart(words, advice),
            advice: advice.clone(),
            words,
            texts,
        }
    }
}

fn drawn_options(cx: &Context<'_>) -> Option<Drawn> {
    let options = cx.project.options.iter().enumerate();
    let reports: Vec<_> = (options.filter(|(_, design)| !design.groups.is_empty()))
        .map(|(option, _)| evaluate(cx.project, option, 0))
        .collect();
    let columns = reports.iter().map(|report| {
        (
            option_name(cx.words, cx.project, report.option),
            Narrator::new(cx.words, cx.project, report),
        )
    });
    let columns: Vec<_> = columns.collect();
    let table = brief::compliance(&columns);
    let errors = columns.iter().flat_map(|(_, own)| OpenError::all(*own));
    (!table.rows.is_empty()).then(|| Drawn {
        table,
        errors: errors.collect(),
    })
}

impl Answer {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context<'_>,
        advice: Option<&Arc<Advice>>,
        drivers: Option<&[PriceDriver]>,
        stale: bool,
    ) {
        let words = cx.words;
        let kept = self.suggested.take().filter(|kept| kept.words == words);
        self.suggested = advice.map(|advice| {
            kept.filter(|kept| Arc::ptr_eq(&kept.advice, advice))
                .unwrap_or_else(|| Suggested::of(words, advice))
        });
        if self
            .drawn
            .as_ref()
            .is_none_or(|drawn| (drawn.0, drawn.1) != (cx.revision, words))
        {
            self.drawn = Some((cx.revision, words, drawn_options(cx)));
        }
        let drawn = self.drawn.as_ref().and_then(|drawn| drawn.2.as_ref());
        let options = |ui: &mut Ui, cx: &mut Context<'_>| {
            if let Some(drawn) = drawn {
                titled(ui, words.get("brief-options"), |ui| {
                    widgets::table(ui, &drawn.table);
                    for (index, error) in drawn.errors.iter().enumerate() {
                        ui.push_id(index, |ui| error.show(ui, cx));
                    }
                });
            }
        };
        ui.spacing_mut().item_spacing = egui::vec2(10.0, 10.0);
        let Some(suggested) = &self.suggested else {
            if drawn.is_none() {
                titled(ui, words.get("brief-invitation"), |ui| {
                    widgets::label(ui, words.get("brief-invitation-detail"), text::LABEL);
                });
            }
            options(ui, cx);
            return assumptions(ui, cx);
        };
        ui.add_enabled_ui(!stale, |ui| suggestions(ui, cx, suggested, drivers));
        match &suggested.chart {
            Some(chart) => ui.columns_const(|[left, right]| {
                titled(left, &chart.name, |ui| {
                    considered(ui, chart, &suggested.advice)
                });
                assumptions(right, cx);
            }),
            None => assumptions(ui, cx),
        }
        options(ui, cx);
    }
}

/// The plot, which names the design under the pointer below its figures.
fn considered(ui: &mut Ui, chart: &Chart, advice: &Advice) {
    let response = plot::chart(ui, chart, 220.0);
    let (words, rect) = (ui.words(), response.rect);
    let Some(pointer) = response.hover_pos() else {
        return;
    };
    let frame = Rect::new(0.0, 0.0, rect.width(), rect.height());
    let layout = chart.layout(words, frame, PLOT_TEXT);
    let camera = Camera::fixed(rect.min, 1.0);
    let distances = advice.considered.iter().filter_map(|found| {
        let at = layout.place([found.price.to_f64()?, found.headroom])?;
        Some((camera.to_screen(at).distance(pointer), found))
    });
    let inside = camera.rect_to_screen(layout.plot).contains(pointer);
    let nearest = distances.min_by(|one, other| one.0.total_cmp(&other.0));
    if let Some((_, found)) = nearest.filter(|_| inside) {
        let name = brief::considered_name(words, advice, found);
        let (context, layer) = (ui.ctx().clone(), ui.layer_id());
        Tooltip::always_open(context, layer, response.id, PopupAnchor::Pointer).show(|ui| {
            ui.set_max_width(320.0);
            widgets::label(ui, name, text::STRONG);
        });
    }
}

fn suggestions(
    ui: &mut Ui,
    cx: &mut Context<'_>,
    suggested: &Suggested,
    found: Option<&[PriceDriver]>,
) {
    let advice = &suggested.advice;
    if let Some((title, detail)) = brief::shortfall(cx.narrator, advice) {
        widgets::notice(ui, Severity::Warning, &title, |ui| {
            widgets::label(ui, detail, text::BODY)
        });
    }
    if suggested.texts.is_empty() {
        return;
    }
    // Cards in a row end level, at the height that the tallest had in the last frame.
    let id = ui.scope_id().with("tallest");
    let (height, mut tallest) = (ui.data(|data| data.get_temp(id)).unwrap_or(0.0), 0.0_f32);
    ui.columns(suggested.texts.len().max(2), |columns| {
        for (index, (ui, words)) in columns.iter_mut().zip(&suggested.texts).enumerate() {
            let (needed, taken) = card(
                ui,
                index,
                words,
                advice.recommended() == Some(index),
                height,
            );
            tallest = tallest.max(needed);
            if taken {
                cx.edit(brief::adoption(cx.words, cx.project, advice, index));
                cx.run(Command::Show(Tab::Design));
            }
        }
    });
    if (tallest - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, tallest));
        ui.ctx().request_discard("the cards' height changed");
    }
    drivers::show(ui, cx, advice, found);
    let recommended = (advice.recommended()).and_then(|index| advice.suggestions.get(index));
    let week =
        recommended.and_then(|own| Week::of(Narrator::new(cx.words, &advice.project, &own.report)));
    if let Some(week) = week.filter(|_| advice.project.workloads.len() > 1) {
        titled(ui, &week.title(), |ui| drop(plot::week(ui, week, 140.0)));
    }
    widgets::card(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::table(ui, &suggested.table);
    });
}

/// The height of its text, and whether it was taken.
fn card(
    ui: &mut Ui,
    index: usize,
    suggestion: &SuggestionText,
    recommended: bool,
    height: f32,
) -> (f32, bool) {
    let (words, mut frame) = (ui.words(), widgets::card(ui));
    if recommended {
        frame.stroke.color = ui.colour(Colour::ACCENT);
    }
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        let top = ui.cursor().top();
        let title = say!(
            words,
            "brief-numbered",
            number = index + 1,
            title = &suggestion.title
        );
        widgets::line(ui, title, text::STRONG.colour(suggestion.colour));
        widgets::line(ui, &suggestion.price, text::FIGURE);
        widgets::label(ui, &suggestion.processors, text::HEADING);
        widgets::label(ui, &suggestion.equipment, text::CAPTION);
        ui.add_space(3.0);
        if let Some((first, others)) = suggestion.reasons.split_first() {
            widgets::label(ui, first, text::CAPTION.colour(Colour::TEXT));
            for reason in others {
                widgets::label(ui, reason, text::CAPTION);
            }
        }
        let needed = ui.cursor().top() - top;
        ui.add_space((height - needed).max(0.0) + 5.0);
        let button = if recommended {
            Button::primary(words.get("brief-use-recommended"))
        } else {
            Button::secondary(words.get("brief-use"))
        };
        (
            needed,
            button
                .wide()
                .show(ui)
                .on_hover_text(words.get("brief-use-help"))
                .clicked(),
        )
    };
    frame
        .show(ui, |ui| {
            ui.with_layout(Layout::top_down(Align::Min), contents).inner
        })
        .inner
}
