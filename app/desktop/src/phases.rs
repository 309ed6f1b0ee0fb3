//! Adding and dropping phases, which the top bar and the plan of growth both offer.

use crate::context::Context;
use crate::theme::icon;
use crate::widgets::Button;
use egui::Ui;
use rackwright_engine::{Edit, Limits, Phase};

pub(crate) fn add(cx: &mut Context<'_>) {
    const USUAL_MONTHS: u32 = 12;
    let mut phases = cx.project.later_phases.clone();
    let month = (cx.project.month_of(phases.len())).saturating_add(USUAL_MONTHS);
    phases.push(Phase { month });
    cx.edit(Edit::SetPhases(phases));
}

pub(crate) fn buttons(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, phases) = (cx.words, &cx.project.later_phases);
    let more = Button::secondary(words.get("growth-add-phase")).with_icon(icon::ADD);
    if more
        .enabled(phases.len() < Limits::LATER_PHASES as usize)
        .show(ui)
        .clicked()
    {
        add(cx);
    }
    let fewer = Button::quiet(words.get("growth-remove-phase")).enabled(!phases.is_empty());
    if let (true, Some((_, earlier))) = (fewer.show(ui).clicked(), phases.split_last()) {
        cx.edit(Edit::SetPhases(earlier.to_vec()));
    }
}
