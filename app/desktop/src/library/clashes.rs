//! The question that an import asks about parts that the library has in another version.

use crate::theme::{Look, text};
use crate::widgets::{self, Button, Dialog, dialog_buttons};
use egui::{Align, Context, Layout, ScrollArea, Ui};
use rackwright_catalog::{Catalog, PartId};
use rackwright_files::{ClashChoice, PartLibrary};
use rackwright_present::{Table, Words, parts, say};

pub(super) struct Clashes {
    pub incoming: PartLibrary,
    clashes: Vec<Clash>,
}

struct Clash {
    id: PartId,
    name: String,
    differences: Table,
    choice: ClashChoice,
}

impl Clashes {
    pub fn new(words: Words, library: &PartLibrary, incoming: PartLibrary) -> Self {
        let known = (library.parts().over(incoming.parts())).over(Catalog::bundled());
        let clashes = library
            .clashes(&incoming)
            .into_iter()
            .map(|(mine, theirs)| Clash {
                id: mine.id.clone(),
                name: mine.name.clone(),
                differences: super::table_of(
                    words,
                    ["library-my-version", "library-their-version"],
                    parts::differences(words, mine, theirs, &known),
                ),
                choice: ClashChoice::KeepBoth,
            });
        Self {
            clashes: clashes.collect(),
            incoming,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.clashes.is_empty()
    }

    /// A clash that has arisen since the question was put loses nothing.
    pub fn choice(&self, id: &PartId) -> ClashChoice {
        // They are in order of id, as a catalog is.
        let place = self.clashes.binary_search_by(|clash| clash.id.cmp(id));
        let clash = place.ok().and_then(|place| self.clashes.get(place));
        clash.map_or(ClashChoice::KeepBoth, |clash| clash.choice)
    }

    /// Whether to import, once that is decided.
    pub fn show(&mut self, context: &Context) -> Option<bool> {
        let dialog = Dialog::new(context.words().get("library-import-title")).width(760.0);
        (dialog.show(context, |ui| self.contents(ui))).unwrap_or(Some(false))
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<bool> {
        let words = ui.words();
        let lead = say!(words, "library-clashes", count = self.clashes.len());
        widgets::label(ui, lead, text::LABEL);
        let choices = [
            (ClashChoice::KeepMine, "library-keep-mine"),
            (ClashChoice::TakeTheirs, "library-take-theirs"),
            (ClashChoice::KeepBoth, "library-keep-both"),
        ];
        let choices = choices.map(|(choice, key)| (choice, words.get(key)));
        let height = ui.content_rect().height() - 280.0;
        let list = ScrollArea::vertical().min_scrolled_height(height);
        list.max_height(height).show(ui, |ui| {
            for clash in &mut self.clashes {
                widgets::card(ui).show(ui, |ui| {
                    super::title_row(ui, &clash.name, |ui| {
                        let chosen = widgets::segmented(ui, &clash.choice, choices);
                        clash.choice = chosen.unwrap_or(clash.choice);
                    });
                    widgets::table(ui, &clash.differences);
                });
            }
        });
        dialog_buttons(ui, |ui| {
            let import = Button::primary(words.get("library-import-now")).show(ui);
            let cancel = Button::secondary(words.get("widget-cancel")).show(ui);
            if self.clashes.len() > 1 {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    widgets::label(ui, words.get("library-for-all"), text::LABEL);
                    for (choice, label) in choices {
                        if Button::link(label).small().show(ui).clicked() {
                            (self.clashes.iter_mut()).for_each(|clash| clash.choice = choice);
                        }
                    }
                });
            }
            (import.clicked().then_some(true)).or(cancel.clicked().then_some(false))
        })
    }
}
