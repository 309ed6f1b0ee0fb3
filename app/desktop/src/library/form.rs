//! The dialog in which a part is made or changed.

use super::LibraryCommand;
use super::rows::{Rows, mark};
use crate::theme::{Look, icon, text};
use crate::widgets::{self, Button, Dialog, dialog_buttons};
use egui::{Align, Context, Layout, ScrollArea, Ui};
use rackwright_catalog::{Basis, Catalog, PartId, PartKind};
use rackwright_files::FileError;
use rackwright_present::parts::{self, Draft, Field, IDENTITY};
use rackwright_present::{Colour, Style, Words, say};

/// A server's sections go three to a page.
const SERVER_PAGES: [&str; 3] = ["heading-chassis", "heading-slots", "part-standard"];
const COLUMNS: usize = 3;

pub(super) struct Form {
    pub draft: Draft,
    /// The part that it changes. A new one has no id yet.
    pub id: Option<PartId>,
    /// Why it could not be saved.
    pub refusal: Option<String>,
    untouched: Draft,
    page: usize,
    /// Whether saving has been tried, after which empty boxes are faults.
    insisting: bool,
    leaving: bool,
}

pub(super) enum Outcome {
    Save,
    Discard,
    /// For a library that does not open. The form stays.
    Mend(LibraryCommand),
}

/// Fields under one heading.
type Section<'a> = &'a [Field];

fn sections(fields: &[Field]) -> Vec<Section<'_>> {
    let all = fields.chunk_by(|one, other| one.section == other.section);
    all.filter(|section| heading(section) != IDENTITY).collect()
}

fn heading(section: Section<'_>) -> &'static str {
    section.first().map_or("", |field| field.section)
}

impl Form {
    pub fn new(draft: Draft, id: Option<PartId>) -> Self {
        Self {
            untouched: draft.clone(),
            draft,
            id,
            refusal: None,
            page: 0,
            insisting: false,
            leaving: false,
        }
    }

    /// `parts` are those that a server may be given.
    pub fn show(
        &mut self,
        context: &Context,
        parts: &Catalog,
        trouble: Option<&FileError>,
    ) -> Option<Outcome> {
        let words = context.words();
        let key = match self.id {
            Some(_) => "library-edit-title",
            None => "library-new-title",
        };
        let title = say!(
            words,
            key,
            kind = parts::kind_name(words, self.draft.kind())
        );
        let fields = self.draft.fields();
        let wide = sections(&fields).len() >= COLUMNS;
        let dialog = Dialog::new(&title).width(if wide { 1_140.0 } else { 780.0 });
        match dialog.show(context, |ui| self.contents(ui, &fields, parts, trouble)) {
            Some(Some(Outcome::Save)) => return self.try_to_save(words),
            None | Some(Some(Outcome::Discard)) if self.draft == self.untouched => {
                return Some(Outcome::Discard);
            }
            None | Some(Some(Outcome::Discard)) => self.leaving = true,
            Some(Some(mend)) => return Some(mend),
            Some(None) => {}
        }
        if !self.leaving {
            return None;
        }
        let question = words.get("library-discard-question");
        let choices = ["library-discard", "library-keep-editing"];
        let discard = super::confirm(context, "library-discard-title", question, choices)?;
        self.leaving = false;
        discard.then_some(Outcome::Discard)
    }

    /// Turns to the first fault, if there is one.
    fn try_to_save(&mut self, words: Words) -> Option<Outcome> {
        let (faults, fields) = (self.draft.faults(words), self.draft.fields());
        let is_faulty = |field: &Field| faults.contains_key(&field.key);
        self.insisting = true;
        let mut sections = sections(&fields).into_iter();
        if let Some(first) = sections.position(|section| section.iter().any(is_faulty)) {
            self.page = first / COLUMNS;
        }
        faults.is_empty().then_some(Outcome::Save)
    }

    fn contents(
        &mut self,
        ui: &mut Ui,
        fields: &[Field],
        parts: &Catalog,
        trouble: Option<&FileError>,
    ) -> Option<Outcome> {
        let (words, kind, height) = (
            ui.words(),
            self.draft.kind(),
            self.body_height(ui, trouble.is_some()),
        );
        let mut rows = Rows::new(words, &mut self.draft, parts, self.insisting);
        let faults = |fields: &[Field]| fields.iter().filter_map(|field| rows.fault(field)).count();
        let (mut sections, all_faults) = (sections(fields), faults(fields));
        let pages = sections
            .chunks(COLUMNS)
            .zip(SERVER_PAGES)
            .map(
                |(page, key)| match page.iter().map(|section| faults(section)).sum::<usize>() {
                    0 => words.get(key).to_owned(),
                    count => format!("{}  {} {count}", words.get(key), icon::WARNING),
                },
            );
        let pages: Vec<_> = pages.enumerate().collect();
        let top = ui.cursor().top();
        let mend = trouble.and_then(|error| super::browser::trouble(ui, error));
        let names: Vec<&Field> =
            (fields.iter().filter(|field| field.section == IDENTITY)).collect();
        ui.columns(names.len(), |columns| {
            for (ui, field) in columns.iter_mut().zip(names) {
                ui.with_layout(Layout::top_down(Align::Min), |ui| rows.stacked(ui, field));
            }
        });
        if kind == PartKind::Chassis {
            self.page = widgets::tabs(ui, &self.page, pages).unwrap_or(self.page);
            sections = sections.into_iter().skip(self.page * COLUMNS).collect();
            sections.truncate(COLUMNS);
        } else {
            ui.add_space(4.0);
        }
        // The buttons stay where they are as faults come and go, or a click that ends a field's edit would miss.
        let body = (height - (ui.cursor().top() - top)).max(60.0);
        ScrollArea::vertical()
            .id_salt(("fields", self.page))
            .auto_shrink(false)
            .min_scrolled_height(body)
            .max_height(body)
            .show(ui, |ui| cards(ui, &mut rows, &sections));
        let source = widgets::Field::new(words.get("library-source"))
            .help(words.get("library-source-help"))
            .placeholder(words.get("library-source-example"));
        let source = source
            .width(ui.available_width() - text::LABEL.width(words.get("library-source")) - 16.0);
        if let Some(typed) = source.text(ui, &self.draft.source) {
            self.draft.source = typed;
        }
        self.buttons(ui, all_faults).or(mend.map(Outcome::Mend))
    }

    /// Of all but the title, the source and the buttons.
    fn body_height(&self, ui: &Ui, has_notice: bool) -> f32 {
        let fields = self.untouched.fields();
        let sections = sections(&fields);
        let wanted = match sections.as_slice() {
            [_] => 230.0,
            [one, other] => 190.0 + 34.0 * one.len().max(other.len()) as f32,
            _ => 520.0,
        };
        let notice = if has_notice { 140.0 } else { 0.0 };
        (wanted + notice).min(ui.content_rect().height() - 210.0)
    }

    fn buttons(&self, ui: &mut Ui, faults: usize) -> Option<Outcome> {
        let words = ui.words();
        dialog_buttons(ui, |ui| {
            let save = Button::primary(words.get("library-save")).show(ui);
            let cancel = Button::secondary(words.get("widget-cancel")).show(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let count = (faults > 0).then(|| say!(words, "library-faults", count = faults));
                match count.as_ref().or(self.refusal.as_ref()) {
                    Some(fault) => drop(widgets::line(ui, fault, text::BODY.colour(Colour::ERROR))),
                    None => legend(ui),
                }
            });
            (save.clicked().then_some(Outcome::Save))
                .or(cancel.clicked().then_some(Outcome::Discard))
        })
    }
}

fn legend(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for (basis, key) in [
        (Basis::Entered, "library-yours"),
        (Basis::Assumed, "library-doubtful"),
        (Basis::Published, "basis-published"),
    ] {
        let (glyph, colour) = mark(basis);
        widgets::label(ui, glyph, Style::new(14.0).colour(colour));
        widgets::line(ui, ui.words().get(key), text::CAPTION);
        ui.add_space(10.0);
    }
}

/// The first section has a column to itself, and the others share the rest.
fn cards(ui: &mut Ui, rows: &mut Rows<'_>, sections: &[Section<'_>]) {
    let Some((first, others)) = sections.split_first() else {
        return;
    };
    let each = others.len().div_ceil(COLUMNS - 1).max(1);
    let stacks: Vec<&[Section<'_>]> = [std::slice::from_ref(first)]
        .into_iter()
        .chain(others.chunks(each))
        .collect();
    let across = if others.is_empty() { 2 } else { 1 };
    ui.columns(stacks.len(), |columns| {
        for (ui, stack) in columns.iter_mut().zip(stacks) {
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                for section in stack {
                    card(ui, rows, section, across);
                }
            });
        }
    });
}

fn card(ui: &mut Ui, rows: &mut Rows<'_>, section: Section<'_>, across: usize) {
    let frame = widgets::card(ui).inner_margin(egui::Margin::symmetric(12, 8));
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(24.0, 5.0);
        widgets::heading(ui, ui.words().get(heading(section)), "");
        let shares = section.chunks(section.len().div_ceil(across).max(1));
        ui.columns(across, |columns| {
            for (ui, fields) in columns.iter_mut().zip(shares) {
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    fields.iter().for_each(|field| rows.row(ui, field));
                });
            }
        });
    });
}
