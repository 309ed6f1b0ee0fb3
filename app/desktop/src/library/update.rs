//! Taking newer versions of a project's parts: what differs, and what that does to the design.

use super::{Library, is_own};
use crate::document::Document;
use crate::theme::{Look, icon, text};
use crate::widgets::{self, Button, Dialog, Field, dialog_buttons};
use egui::{Align, Context, Layout, ScrollArea, Ui, vec2};
use rackwright_catalog::{Catalog, Part, PartId};
use rackwright_engine::{Edit, Project, evaluate};
use rackwright_present::{
    Colour, Narrator, Status, Table, Words, budgets, parts, performance, say,
};

pub(super) struct Update {
    /// Of the document that the offers were made for.
    pub revision: u64,
    offers: Vec<Offer>,
    /// Of the offers that are ticked. It is worked out when it is next shown.
    effect: Option<Result<Effect, String>>,
}

struct Offer {
    newer: Part,
    name: String,
    differences: Table,
    /// Whether figures that were typed in this project would go.
    changed_here: bool,
    ticked: bool,
}

struct Effect {
    budgets: Table,
    changes: Vec<String>,
    setback: Option<(String, Status)>,
}

pub(super) enum Outcome {
    Take(Edit, usize),
    Leave,
}

impl Library {
    /// The library's or the catalog's version of one of a project's copies, where that differs.
    pub fn newer(&self, project: &Project, id: &PartId) -> Option<&Part> {
        let copy = project.parts.get(id)?;
        let newer = self.parts().get(id).or(Catalog::bundled().get(id))?;
        // A colleague's part of another kind only happens to share the id.
        (newer != copy && newer.kind() == copy.kind()).then_some(newer)
    }
}

impl Update {
    /// With `only`, the other parts are listed after it, and not ticked.
    pub fn new(
        words: Words,
        library: &Library,
        document: &Document,
        only: Option<&PartId>,
    ) -> Self {
        let project = document.project();
        let known = library.available(project);
        let offer = |copy: &Part| {
            let newer = library.newer(project, &copy.id)?;
            let changed_here = !is_own(&copy.id) && !copy.provenance.entered.is_empty();
            Some(Offer {
                newer: newer.clone(),
                name: parts::name(words, copy).to_owned(),
                differences: super::table_of(
                    words,
                    ["library-in-project", "library-newer"],
                    parts::differences(words, copy, newer, &known),
                ),
                changed_here,
                ticked: only.map_or(!changed_here, |only| *only == copy.id),
            })
        };
        let mut offers: Vec<Offer> = project.parts.iter().filter_map(offer).collect();
        offers.sort_by_key(|offer| (Some(&offer.newer.id) != only, offer.newer.kind()));
        Self {
            revision: document.revision,
            offers,
            effect: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.offers.is_empty()
    }

    fn ticked(&self) -> impl Iterator<Item = &Part> {
        let ticked = self.offers.iter().filter(|offer| offer.ticked);
        ticked.map(|offer| &offer.newer)
    }

    fn edit(&self, library: &Library, project: &Project) -> Edit {
        let each = (self.ticked()).map(|part| Edit::SetPart(Box::new(part.clone())));
        library.with_copies(project, &Edit::Several(each.collect()))
    }

    pub fn show(
        &mut self,
        context: &Context,
        library: &Library,
        document: &Document,
    ) -> Option<Outcome> {
        let (words, project) = (context.words(), document.project());
        if self.effect.is_none() {
            self.effect = Some(effect(words, document, &self.edit(library, project)));
        }
        let dialog = Dialog::new(words.get("library-update-title")).width(1_080.0);
        let taken = dialog.show(context, |ui| self.contents(ui));
        Some(match taken.unwrap_or(Some(false))? {
            true => Outcome::Take(self.edit(library, project), self.ticked().count()),
            false => Outcome::Leave,
        })
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<bool> {
        let words = ui.words();
        let lead = say!(words, "library-update-lead", count = self.offers.len());
        widgets::label(ui, lead, text::LABEL);
        let before: Vec<bool> = self.offers.iter().map(|offer| offer.ticked).collect();
        let height = 440.0_f32.min(ui.content_rect().height() - 230.0).max(120.0);
        let (width, down) = (ui.available_width(), Layout::top_down(Align::Min));
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            ui.allocate_ui_with_layout(vec2(width * 0.6, height), down, |ui| {
                let list = ScrollArea::vertical().id_salt("offers").auto_shrink(false);
                list.show(ui, |ui| {
                    self.offers.iter_mut().for_each(|offer| offer.show(ui))
                });
            });
            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), down, |ui| {
                let list = ScrollArea::vertical().id_salt("effect").auto_shrink(false);
                list.show(ui, |ui| {
                    self.effect
                        .iter()
                        .for_each(|effect| show_effect(ui, effect))
                });
            });
        });
        let (count, possible) = (self.ticked().count(), !matches!(self.effect, Some(Err(_))));
        let answer = dialog_buttons(ui, |ui| {
            let label = say!(words, "library-update-take", count = count);
            let take = Button::primary(&label)
                .enabled(count > 0 && possible)
                .show(ui);
            let cancel = Button::secondary(words.get("widget-cancel")).show(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                for (key, ticked) in [("library-tick-all", true), ("library-tick-none", false)] {
                    if self.offers.len() > 1 && Button::link(words.get(key)).show(ui).clicked() {
                        (self.offers.iter_mut()).for_each(|offer| offer.ticked = ticked);
                    }
                    ui.add_space(8.0);
                }
            });
            (take.clicked().then_some(true)).or(cancel.clicked().then_some(false))
        });
        if !self.offers.iter().map(|offer| offer.ticked).eq(before) {
            self.effect = None;
            ui.request_repaint();
        }
        answer
    }
}

impl Offer {
    fn show(&mut self, ui: &mut Ui) {
        let words = ui.words();
        let card = widgets::card(ui);
        ui.push_id(self.newer.id.clone(), |ui| {
            card.show(ui, |ui| {
                super::title_row(ui, &self.name, |ui| {
                    let label = say!(words, "library-update-one", part = &self.name);
                    let switched = Field::new(&label).bare().switch(ui, self.ticked);
                    self.ticked = switched.unwrap_or(self.ticked);
                    let origin = match is_own(&self.newer.id) {
                        true => "library-mine",
                        false => "library-catalog",
                    };
                    widgets::badge(ui, None, words.get(origin), Colour::MUTED);
                });
                if self.changed_here {
                    let warning =
                        format!("{} {}", icon::WARNING, words.get("library-changed-here"));
                    widgets::label(ui, warning, text::CAPTION.colour(Colour::WARNING));
                }
                widgets::table(ui, &self.differences);
            });
        });
    }
}

fn effect(words: Words, document: &Document, edit: &Edit) -> Result<Effect, String> {
    let (old, project) = (&*document.report, document.project());
    let before = Narrator::new(words, project, old);
    let project = (project.edited(edit)).map_err(|refusal| before.refusal(&refusal))?;
    let report = evaluate(&project, project.current, old.phase);
    let after = Narrator::new(words, &project, &report);
    let mut changes = budgets::changes(after, old);
    changes.extend(performance::change(words, old, &report));
    Ok(Effect {
        budgets: parts::effect(before, after),
        changes,
        setback: budgets::setback(after, old),
    })
}

fn show_effect(ui: &mut Ui, effect: &Result<Effect, String>) {
    let words = ui.words();
    widgets::heading(ui, words.get("library-effect"), "");
    let effect = match effect {
        Ok(effect) => effect,
        Err(refusal) => {
            return drop(widgets::label(
                ui,
                refusal,
                text::BODY.colour(Colour::ERROR),
            ));
        }
    };
    widgets::table(ui, &effect.budgets);
    ui.add_space(4.0);
    match effect.changes.as_slice() {
        [] => widgets::label(ui, words.get("hint-no-change"), text::LABEL),
        changes => widgets::label(ui, changes.join(" · "), text::STRONG),
    };
    if let Some((setback, status)) = &effect.setback {
        let line = format!("{} {setback}", widgets::status_icon(*status));
        widgets::label(ui, line, text::STRONG.colour(status.colour()));
    }
    widgets::label(ui, words.get("library-effect-note"), text::CAPTION);
}
