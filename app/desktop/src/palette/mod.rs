//! The parts that can be dragged onto the canvas, with those that fit the selected server first.

mod card;
mod listing;
mod rail;

pub(crate) use card::{ROW, icon_of, paint_card, paint_part, paint_row};
pub(crate) use listing::matches;

use crate::command::Command;
use crate::context::Context;
use crate::library::{LibraryCommand, is_own};
use crate::theme::{icon, text};
use crate::widgets::{self, Button, Field};
use egui::{CursorIcon, Margin, Panel, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use listing::Listing;
use rackwright_catalog::{Part, PartId, PartKind};
use rackwright_engine::{GroupId, Subject};
use rackwright_present::{Colour, parts, say};

#[derive(Default)]
pub(crate) struct Palette {
    /// `None` until the project on show has been looked at.
    folded: Option<bool>,
    shelf: Shelf,
    query: String,
    /// Narrows the list to one maker's parts.
    maker: Option<String>,
    wants_focus: bool,
    /// What is listed, and what that was worked out from.
    listing: Option<(Key, Listing)>,
}

#[derive(PartialEq)]
struct Key {
    /// The project's and the library's.
    revisions: [u64; 2],
    server: Option<GroupId>,
    shelf: Shelf,
    query: String,
    maker: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Shelf {
    #[default]
    Servers,
    Gpus,
    Nics,
    Switches,
    Cpus,
    Memory,
    Drives,
    Site,
}

const SHELVES: [(Shelf, &str); 8] = [
    (Shelf::Servers, "palette-servers"),
    (Shelf::Gpus, "palette-gpus"),
    (Shelf::Nics, "palette-nics"),
    (Shelf::Switches, "palette-switches"),
    (Shelf::Cpus, "palette-cpus"),
    (Shelf::Memory, "palette-memory"),
    (Shelf::Drives, "palette-drives"),
    (Shelf::Site, "palette-site"),
];

/// Cables follow from the wiring, so the only ones listed are the user's, which a project has to be given.
fn shelf(part: &Part) -> Option<Shelf> {
    Some(match part.kind() {
        PartKind::Chassis => Shelf::Servers,
        PartKind::Gpu => Shelf::Gpus,
        PartKind::Nic => Shelf::Nics,
        PartKind::Switch => Shelf::Switches,
        PartKind::Cpu => Shelf::Cpus,
        PartKind::Dimm => Shelf::Memory,
        PartKind::Drive => Shelf::Drives,
        PartKind::Rack | PartKind::Pdu | PartKind::Ups | PartKind::CoolantUnit => Shelf::Site,
        PartKind::Cable if is_own(&part.id) => Shelf::Switches,
        PartKind::Cable => return None,
    })
}

pub(crate) fn is_component(part: &Part) -> bool {
    matches!(
        part.kind(),
        PartKind::Gpu | PartKind::Cpu | PartKind::Dimm | PartKind::Nic | PartKind::Drive
    )
}

impl Palette {
    pub fn focus_search(&mut self) {
        (self.wants_focus, self.folded) = (true, Some(false));
    }

    /// Turns to the shelf that lists a part.
    pub fn reveal(&mut self, part: &Part) {
        if let Some(shelf) = shelf(part) {
            self.turn_to(shelf);
        }
    }

    fn turn_to(&mut self, shelf: Shelf) {
        (self.shelf, self.query, self.maker) = (shelf, String::new(), None);
        self.folded = Some(false);
    }

    fn maker_filter(&mut self, ui: &mut Ui, cx: &Context<'_>) {
        let makers = self.listing.iter().flat_map(|(_, listing)| &listing.makers);
        let all = (None, cx.words.get("palette-any-maker"));
        let options = makers.map(|maker| (Some(maker.clone()), maker.as_str()));
        let field = Field::new(cx.words.get("palette-maker")).width(140.0);
        if let Some(maker) = field.choice(ui, &self.maker, [all].into_iter().chain(options)) {
            self.maker = maker;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, frame) = (cx.words, widgets::panel(ui));
        frame
            .inner_margin(Margin {
                left: 12,
                right: 12,
                top: 12,
                bottom: 0,
            })
            .show(ui, |ui| {
                let search = widgets::search(ui, &mut self.query, words.get("palette-search"));
                if search.changed() {
                    // A search is of the whole catalog.
                    self.maker = None;
                }
                if std::mem::take(&mut self.wants_focus) {
                    search.request_focus();
                }
                let current = self.query.trim().is_empty().then_some(self.shelf);
                ui.spacing_mut().item_spacing.y = 2.0;
                for row in SHELVES
                    .map(|(shelf, key)| (shelf, words.get(key)))
                    .chunks(4)
                {
                    if let Some(shelf) = widgets::chip_row(ui, current, row) {
                        self.turn_to(shelf);
                    }
                }
                ui.add_space(2.0);
                self.maker_filter(ui, cx);
                ui.add_space(4.0);
            });
        let server = cx.selection.iter().find_map(|subject| match subject {
            Subject::Group(id) => cx.report.group(*id)?.server().map(|_| *id),
            _ => None,
        });
        let key = Key {
            revisions: [cx.revision, cx.library.revision],
            server,
            shelf: self.shelf,
            query: self.query.trim().to_lowercase(),
            maker: self.maker.clone(),
        };
        let (key, listing) = self
            .listing
            .take()
            .filter(|(known, _)| *known == key)
            .unwrap_or_else(|| {
                let listing = listing::list(cx, &key);
                (key, listing)
            });
        let sections = &listing.sections;
        Panel::bottom("own parts")
            .resizable(false)
            .frame(frame.inner_margin(Margin::symmetric(14, 4)))
            .show(ui, |ui| {
                let library = Button::link(words.get("library-command")).with_icon(icon::PART);
                ui.horizontal(|ui| {
                    if Button::icon(icon::LEFT, words.get("palette-fold"))
                        .show(ui)
                        .clicked()
                    {
                        self.folded = Some(true);
                    }
                    if library.show(ui).clicked() {
                        cx.run(Command::Library(LibraryCommand::Open));
                    }
                });
            });
        ScrollArea::vertical()
            .id_salt((key.shelf as u8, &key.query, &key.maker))
            .auto_shrink(false)
            .show(ui, |ui| {
                frame
                    .inner_margin(Margin {
                        left: 12,
                        right: 12,
                        top: 5,
                        bottom: 12,
                    })
                    .show(ui, |ui| {
                        ui.spacing_mut().item_spacing.y = 6.0;
                        if sections.is_empty() {
                            widgets::label(
                                ui,
                                say!(words, "palette-nothing", query = self.query.trim()),
                                text::LABEL,
                            );
                        }
                        for section in sections {
                            if let Some(title) = section.title {
                                widgets::label(ui, title, text::GROUP);
                            }
                            section
                                .parts
                                .iter()
                                .for_each(|(id, misfit)| row(ui, cx, id, misfit.as_deref()));
                        }
                    });
            });
        self.listing = Some((key, listing));
    }
}

fn row(ui: &mut Ui, cx: &mut Context<'_>, id: &PartId, misfit: Option<&str>) {
    let Some(part) = cx.library.part(cx.project, id) else {
        return;
    };
    let rect = ui.allocate_space(vec2(ui.available_width(), ROW.y)).1;
    let response = ui.interact(
        rect,
        egui::Id::unique(("palette", id)),
        Sense::click_and_drag(),
    );
    response.widget_info(|| WidgetInfo {
        current_text_value: is_own(id).then(|| cx.words.get("library-own").to_owned()),
        ..WidgetInfo::labeled(Role::ListItem, true, parts::name(cx.words, part))
    });
    if ui.is_rect_visible(rect) {
        let lit = response.hovered() || response.dragged() || response.has_focus();
        paint_row(
            ui,
            rect,
            part,
            misfit.is_some(),
            if lit { Colour::ACCENT } else { Colour::BORDER },
        );
    }
    widgets::keep_focus_in_sight(&response);
    response.dnd_set_drag_payload(id.clone());
    let by_keyboard = response.clicked() && !response.clicked_by(egui::PointerButton::Primary);
    if response.double_clicked() || by_keyboard {
        cx.run(Command::Place(id.clone()));
    } else if response.clicked() {
        cx.run(Command::ShowPart(id.clone()));
    }
    response
        .on_hover_cursor(CursorIcon::Grab)
        .on_hover_ui(|ui| {
            ui.set_max_width(280.0);
            widgets::label(ui, parts::full_name(cx.words, part), text::STRONG);
            widgets::label(
                ui,
                parts::price(cx.words, &cx.project.pricing, part),
                text::CAPTION,
            );
            widgets::label(
                ui,
                misfit.unwrap_or(cx.words.get("palette-hint")),
                text::CAPTION,
            );
        });
}
