//! The panel that says in words what the lens shows.

use super::Canvas;
use super::lens::{self, Lens};
use crate::context::Context;
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Field, FigureRow};
use egui::{Panel, ScrollArea, Ui};
use rackwright_engine::Fault;
use rackwright_present::outage::{Effect, fault_name};
use rackwright_present::performance::work_name;
use rackwright_present::week::Week;
use rackwright_present::{Narrator, say};

impl Canvas {
    pub(super) fn story(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let key = match self.lens {
            Lens::Plain => return,
            Lens::Traffic(_) => "canvas-traffic",
            Lens::Failure(_) => "canvas-failure",
        };
        let panel = Panel::right("story").exact_size(280.0).resizable(false);
        panel.frame(widgets::panel(ui)).show(ui, |ui| {
            if widgets::closable_heading(ui, cx.words.get(key), cx.words.get("story-close")) {
                self.lens = Lens::Plain;
            }
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| match self.lens {
                    Lens::Traffic(place) => self.tell_traffic(ui, cx, place),
                    Lens::Failure(fault) => self.tell_failure(ui, cx, fault),
                    Lens::Plain => {}
                });
        });
    }

    fn tell_traffic(&mut self, ui: &mut Ui, cx: &Context<'_>, place: usize) {
        let Some(traffic) = lens::traffic(ui, cx, place) else {
            self.lens = if place > 0 {
                Lens::Traffic(0)
            } else {
                Lens::Plain
            };
            return;
        };
        let names = (cx
            .report
            .workloads
            .iter()
            .map(|own| work_name(cx.words, &own.work)))
        .enumerate();
        let field = Field::new(cx.words.get("story-workload")).stacked();
        self.lens = Lens::Traffic(field.choice(ui, &place, names).unwrap_or(place));
        ui.add_space(6.0);
        widgets::label(ui, &traffic.sentence, text::HEADING);
        for hop in &traffic.hops {
            let name = rackwright_present::capitalised(hop.name);
            FigureRow::new(&name, &hop.figures).show(ui);
            widgets::meter(ui, &name, hop.full, hop.status);
        }
        ui.add_space(8.0);
        widgets::label(ui, cx.words.get("story-traffic-method"), text::CAPTION);
    }

    fn tell_failure(&mut self, ui: &mut Ui, cx: &Context<'_>, fault: Option<Fault>) {
        let words = cx.words;
        let faults = cx.kept(ui, "faults", || {
            let named = Fault::all(cx.report)
                .into_iter()
                .map(|fault| (Some(fault), fault_name(cx.narrator, fault)));
            Vec::from_iter(
                [(None, say!(words, "story-nothing"))]
                    .into_iter()
                    .chain(named),
            )
        });
        let options = faults.iter().map(|(fault, name)| (*fault, name));
        let field = Field::new(words.get("story-fault")).stacked();
        self.lens = Lens::Failure(field.choice(ui, &fault, options).unwrap_or(fault));
        ui.add_space(6.0);
        let Some(failed) = self.failed(cx) else {
            widgets::label(ui, words.get("story-choose"), text::LABEL);
            let site = &cx.project.site;
            if site.ups.is_none() && site.feeds > 1 && cx.report.racks.count() > 0 {
                widgets::label(ui, words.get("story-site-ups"), text::CAPTION);
            }
            return;
        };
        failed.effects.iter().for_each(|own| effect(ui, own));
        if let Some(week) = Week::of(Narrator::new(words, cx.project, &failed.report)) {
            widgets::label(ui, week.title(), text::LABEL);
        }
        ui.add_space(6.0);
        if Button::secondary(words.get("story-restore"))
            .with_icon(icon::UNDO)
            .wide()
            .show(ui)
            .clicked()
        {
            self.restore();
        }
    }
}

fn effect(ui: &mut Ui, effect: &Effect) {
    ui.horizontal_top(|ui| {
        widgets::label(
            ui,
            widgets::status_icon(effect.status),
            text::HEADING.colour(effect.status.colour()),
        );
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::label(ui, &effect.headline, text::HEADING);
            if !effect.detail.is_empty() {
                widgets::label(ui, &effect.detail, text::LABEL);
            }
        });
    });
    ui.add_space(6.0);
}
