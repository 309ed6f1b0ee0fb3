//! The dialog that lists the user's parts, and the catalog's for copying.

use super::{Library, LibraryCommand};
use crate::palette;
use crate::theme::{Look, icon, text};
use crate::widgets::{self, Button, Dialog, MenuItem, dialog_buttons};
use egui::{Align, Context, Layout, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use rackwright_catalog::{Catalog, Part};
use rackwright_files::FileError;
use rackwright_present::{Colour, Severity, Words, parts, say};

#[derive(Default)]
pub(super) struct Browser {
    /// Whether it lists the bundled parts.
    pub catalog: bool,
    pub query: String,
}

impl Browser {
    /// What was asked for, if anything.
    pub fn show(&mut self, context: &Context, library: &Library) -> Option<LibraryCommand> {
        let dialog = Dialog::new(context.words().get("library-title")).width(820.0);
        let shown = dialog.show(context, |ui| self.contents(ui, library));
        shown.unwrap_or(Some(LibraryCommand::Close))
    }

    fn contents(&mut self, ui: &mut Ui, library: &Library) -> Option<LibraryCommand> {
        let (words, top) = (ui.words(), ui.cursor().top());
        let mut asked = (library.trouble.as_ref()).and_then(|error| trouble(ui, error));
        ui.horizontal(|ui| {
            let sides = [(false, "library-mine"), (true, "library-catalog")];
            let sides = sides.map(|(catalog, key)| (catalog, words.get(key)));
            self.catalog = widgets::segmented(ui, &self.catalog, sides).unwrap_or(self.catalog);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                asked = new_part_menu(ui).or(asked.take());
                widgets::search(ui, &mut self.query, words.get("library-search"));
            });
        });
        let height = 470.0_f32.min(ui.content_rect().height() - 190.0) - (ui.cursor().top() - top);
        let size = vec2(ui.available_width(), height.max(60.0));
        let listed = ui.allocate_ui(size, |ui| {
            ui.set_min_size(size);
            self.list(ui, library)
        });
        let any = library.parts().iter().next().is_some();
        let pressed = dialog_buttons(ui, |ui| {
            let close = Button::secondary(words.get("library-done")).show(ui);
            let files = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let import = Button::secondary(words.get("library-import")).with_icon(icon::IMPORT);
                let export = Button::secondary(words.get("library-export-all"));
                let export = export.with_icon(icon::EXPORT).enabled(any);
                [
                    (import.show(ui), LibraryCommand::Import),
                    (export.show(ui), LibraryCommand::Export(None)),
                ]
            });
            let mut buttons = files
                .inner
                .into_iter()
                .chain([(close, LibraryCommand::Close)]);
            buttons.find_map(|(button, command)| button.clicked().then_some(command))
        });
        asked.or(listed.inner).or(pressed)
    }

    fn list(&mut self, ui: &mut Ui, library: &Library) -> Option<LibraryCommand> {
        let (words, query) = (ui.words(), self.query.trim());
        let all = match self.catalog {
            true => Catalog::bundled(),
            false => library.parts(),
        };
        if all.iter().next().is_none() {
            let [title, advice] =
                ["library-empty", "library-empty-advice"].map(|key| words.get(key));
            let copy = Button::secondary(words.get("library-copy-from-catalog"));
            self.catalog = widgets::empty_state(ui, icon::PART, title, advice, |ui| {
                copy.with_icon(icon::DUPLICATE).show(ui).clicked()
            });
            return None;
        }
        let mut found: Vec<&Part> = (all.iter())
            .filter(|part| palette::matches(words, part, query))
            .collect();
        found.sort_by_key(|part| (part.kind(), &part.vendor, &part.name));
        if found.is_empty() {
            let nothing = say!(words, "palette-nothing", query = self.query.trim());
            widgets::label(ui, nothing, text::LABEL);
        }
        let mut asked = None;
        ScrollArea::vertical()
            .id_salt((self.catalog, query))
            .auto_shrink(false)
            .show_rows(ui, palette::ROW.y, found.len(), |ui, rows| {
                for part in found.get(rows).unwrap_or_default() {
                    asked = row(ui, words, part, self.catalog).or(asked.take());
                }
            });
        asked
    }
}

fn new_part_menu(ui: &mut Ui) -> Option<LibraryCommand> {
    let (words, mut asked) = (ui.words(), None);
    let button = Button::primary(words.get("library-new")).with_icon(icon::ADD);
    super::menu_under(&button.show(ui), |ui| {
        for kind in parts::KINDS {
            let item = MenuItem::new(parts::kind_name(words, kind)).icon(palette::icon_of(kind));
            if item.show(ui).clicked() {
                asked = Some(LibraryCommand::New(kind));
            }
        }
    });
    asked
}

/// Why the file does not open, and what can be done about that.
pub(super) fn trouble(ui: &mut Ui, error: &FileError) -> Option<LibraryCommand> {
    let words = ui.words();
    let notice = widgets::notice(ui, Severity::Error, words.get("library-unread"), |ui| {
        widgets::label(ui, error.describe(words), text::BODY);
        let buttons = ui.horizontal(|ui| {
            [
                ("library-read-again", LibraryCommand::Read),
                ("library-set-aside", LibraryCommand::SetAside),
            ]
            .map(|(key, command)| {
                let button = Button::outline(words.get(key), Colour::ERROR);
                button.show(ui).clicked().then_some(command)
            })
        });
        buttons.inner.into_iter().flatten().next()
    });
    notice.inner
}

fn row(ui: &mut Ui, words: Words, part: &Part, bundled: bool) -> Option<LibraryCommand> {
    let (id, name) = (&part.id, parts::name(words, part));
    let rect = ui
        .allocate_space(vec2(ui.available_width(), palette::ROW.y))
        .1;
    let response = ui.interact(rect, egui::Id::unique(("library", id)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, name));
    let lit = response.hovered() || response.has_focus();
    let edge = if lit { Colour::ACCENT } else { Colour::BORDER };
    palette::paint_card(ui, rect, edge);
    palette::paint_part(ui, rect.with_max_x(rect.center().x + 40.0), part, false);
    let actions = [
        (
            icon::DELETE,
            "library-delete-one",
            LibraryCommand::Delete(id.clone()),
        ),
        (
            icon::EXPORT,
            "library-export-one",
            LibraryCommand::Export(Some(id.clone())),
        ),
        (
            icon::DUPLICATE,
            "library-copy-one",
            LibraryCommand::Copy(id.clone()),
        ),
        (
            icon::EDIT,
            "library-edit-one",
            LibraryCommand::Edit(id.clone()),
        ),
    ];
    let place = rect
        .shrink2(vec2(10.0, 0.0))
        .with_min_x(rect.center().x + 40.0);
    let builder = UiBuilder::new().id_salt(id).max_rect(place);
    let ui = &mut ui.new_child(builder.layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().item_spacing.x = 2.0;
    let mut asked = response.clicked().then(|| match bundled {
        true => LibraryCommand::Copy(id.clone()),
        false => LibraryCommand::Edit(id.clone()),
    });
    for (glyph, key, command) in actions {
        if (!bundled || glyph == icon::DUPLICATE)
            && (Button::icon(glyph, &say!(words, key, part = name)).show(ui)).clicked()
        {
            asked = Some(command);
        }
    }
    ui.add_space(10.0);
    let about = [parts::kind_name(words, part.kind()), &part.vendor];
    let about: Vec<&str> = about.into_iter().filter(|text| !text.is_empty()).collect();
    let rest = ui.available_rect_before_wrap();
    crate::theme::paint_text(ui, rest, &about.join(" · "), text::CAPTION.right());
    widgets::finish_control(ui, response, crate::theme::CARD_RADIUS);
    asked
}
