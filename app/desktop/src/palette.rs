//! The parts that can be dragged onto the canvas, with those that fit the selected server first.

use crate::command::Command;
use crate::context::Context;
use crate::theme::icon::{self, Icon};
use crate::theme::{self, Look, text};
use crate::widgets;
use egui::{CursorIcon, Margin, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use rackwright_catalog::{Catalog, ChassisForm, Part, PartId, PartKind, Spec};
use rackwright_engine::{GroupId, Subject};
use rackwright_present::{Colour, Style, parts, say};

#[derive(Default)]
pub(crate) struct Palette {
    shelf: Shelf,
    query: String,
    wants_focus: bool,
    /// What is listed, and what that was worked out from.
    listing: Option<(Key, Vec<Section>)>,
}

type Key = (u64, Option<GroupId>, Shelf, String);

struct Section {
    title: Option<&'static str>,
    /// With the reason why each does not suit the selected server.
    parts: Vec<(PartId, Option<String>)>,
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

pub(crate) const ROW: egui::Vec2 = vec2(222.0, 50.0);

/// Cables have no shelf: they follow from the wiring.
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
        PartKind::Cable => return None,
    })
}

pub(crate) fn is_component(part: &Part) -> bool {
    matches!(
        part.kind(),
        PartKind::Gpu | PartKind::Cpu | PartKind::Dimm | PartKind::Nic | PartKind::Drive
    )
}

fn look(part: &Part) -> (Icon, Colour) {
    match &part.spec {
        Spec::Chassis(chassis) if chassis.form == ChassisForm::Tower => {
            (icon::TOWER, Colour::ACCENT)
        }
        Spec::Chassis(chassis) if chassis.gpu_slots == 0 => (icon::SERVER, Colour::STORAGE),
        Spec::Chassis(_) => (icon::SERVER, Colour::ACCENT),
        Spec::Gpu(_) => (icon::GPU, Colour::GPU),
        Spec::Nic(_) => (icon::NIC, Colour::COMPUTE),
        Spec::Switch(_) | Spec::Cable(_) => (icon::SWITCH, Colour::COMPUTE),
        Spec::Cpu(_) => (icon::CPU, Colour::ACCENT),
        Spec::Dimm(_) => (icon::MEMORY, Colour::ACCENT),
        Spec::Drive(_) => (icon::DRIVE, Colour::STORAGE),
        Spec::Rack(_) => (icon::RACK, Colour::MANAGEMENT),
        Spec::Pdu(_) => (icon::PLUG, Colour::MANAGEMENT),
        Spec::Ups(_) => (icon::BATTERY, Colour::MANAGEMENT),
        Spec::CoolantUnit(_) => (icon::LIQUID, Colour::STORAGE),
    }
}

/// Generic and factory-built servers lead, as most designs start from one. Other parts go from large to small.
fn rank(part: &Part) -> (PartKind, u8, i64) {
    let (class, size) = match &part.spec {
        Spec::Chassis(chassis) if chassis.socket.is_none() => (0, -f64::from(chassis.height)),
        Spec::Chassis(chassis) if chassis.factory_built => (1, -chassis.gpu_slot_power.0),
        Spec::Chassis(chassis) => (2, chassis.gpu_slot_power.0 * f64::from(chassis.gpu_slots)),
        Spec::Gpu(gpu) => (
            u8::from(part.price.is_none()),
            gpu.bf16.0 + f64::from(gpu.advertised_gb),
        ),
        Spec::Nic(nic) => (0, nic.throughput.0 + nic.speed.0),
        Spec::Switch(switch) => (
            switch.protocol as u8,
            switch.ports.speed.0 * f64::from(switch.ports.ports),
        ),
        Spec::Cpu(cpu) => (0, cpu.cores.into()),
        Spec::Dimm(dimm) => (0, dimm.capacity_gib.into()),
        Spec::Drive(drive) => (u8::from(drive.spinning), drive.read.0 * 100.0),
        _ => (
            0,
            -part
                .price
                .map_or(0.0, |price| price.usd.try_into().unwrap_or(0.0)),
        ),
    };
    (part.kind(), class, -size as i64)
}

/// Paints a part as the palette lists it.
pub(crate) fn paint_row(ui: &Ui, rect: Rect, part: &Part, dimmed: bool, edge: Colour) {
    let ((icon, colour), painter) = (look(part), ui.painter());
    painter.rect(
        rect,
        theme::CARD_RADIUS,
        ui.colour(Colour::SURFACE),
        ui.stroke(1.0, edge),
        StrokeKind::Inside,
    );
    let (badge, colour) = (
        Rect::from_min_size(rect.min + vec2(9.0, 10.0), vec2(30.0, 30.0)),
        if dimmed { Colour::FAINT } else { colour },
    );
    painter.rect_filled(
        badge,
        theme::CONTROL_RADIUS,
        ui.colour(if dimmed { Colour::FILL } else { colour.soft() }),
    );
    theme::paint_text(ui, badge, icon, Style::new(17.0).colour(colour).centred());
    let line =
        |top: f32| Rect::from_min_size(rect.min + vec2(47.0, top), vec2(rect.width() - 53.0, 18.0));
    let name = Some(parts::name(ui.words(), part))
        .filter(|name| text::STRONG.width(name) <= line(0.0).width())
        .unwrap_or_else(|| parts::short_name(ui.words(), part));
    theme::paint_text(
        ui,
        line(7.0),
        name,
        if dimmed {
            text::STRONG.muted()
        } else {
            text::STRONG
        },
    );
    theme::paint_text(
        ui,
        line(25.0),
        &parts::summary(ui.words(), part),
        Style {
            size: 11.5,
            ..text::CAPTION
        },
    );
}

impl Palette {
    pub fn focus_search(&mut self) {
        self.wants_focus = true;
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (words, frame) = (cx.words, widgets::panel(ui));
        frame
            .inner_margin(Margin {
                left: 12,
                right: 12,
                top: 12,
                bottom: 2,
            })
            .show(ui, |ui| {
                let search = widgets::search(ui, &mut self.query, words.get("palette-search"));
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
                        (self.shelf, self.query) = (shelf, String::new());
                    }
                }
                ui.add_space(4.0);
            });
        let server = cx.selection.iter().find_map(|subject| match subject {
            Subject::Group(id) => cx.report.group(*id)?.server().map(|_| *id),
            _ => None,
        });
        let key = (
            cx.revision,
            server,
            self.shelf,
            self.query.trim().to_lowercase(),
        );
        let (key, sections) = self
            .listing
            .take()
            .filter(|(known, _)| *known == key)
            .unwrap_or_else(|| {
                let sections = list(cx, &cx.project.available_parts(), &key);
                (key, sections)
            });
        ScrollArea::vertical()
            .id_salt((key.2 as u8, &key.3))
            .auto_shrink(false)
            .show(ui, |ui| {
                frame
                    .inner_margin(Margin {
                        left: 12,
                        right: 12,
                        top: 2,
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
                        for section in &sections {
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
        self.listing = Some((key, sections));
    }
}

fn list(cx: &Context<'_>, catalog: &Catalog, (_, server, chosen, query): &Key) -> Vec<Section> {
    let matches = |part: &&Part| {
        let Some(own) = shelf(part) else { return false };
        let shelf_name = SHELVES
            .iter()
            .find(|(shelf, _)| *shelf == own)
            .map_or("", |(_, key)| cx.words.get(key));
        let text = format!(
            "{} {} {} {} {shelf_name}",
            part.vendor,
            parts::name(cx.words, part),
            part.id,
            parts::summary(cx.words, part)
        )
        .to_lowercase();
        if query.is_empty() {
            own == *chosen
        } else {
            query.split_whitespace().all(|word| text.contains(word))
        }
    };
    let mut found: Vec<&Part> = catalog.iter().filter(matches).collect();
    found.sort_by_key(|part| rank(part));
    let (mut fitting, mut neutral, mut unfit) = (Vec::new(), Vec::new(), Vec::new());
    for part in found {
        match server
            .filter(|_| is_component(part))
            .map(|server| cx.project.misfit(server, part))
        {
            Some(None) => fitting.push((part.id.clone(), None)),
            Some(Some(misfit)) => unfit.push((part.id.clone(), Some(cx.narrator.refusal(&misfit)))),
            None => neutral.push((part.id.clone(), None)),
        }
    }
    let others = (!fitting.is_empty() || !unfit.is_empty()).then_some("palette-others");
    let sections = [
        (Some("palette-fits"), fitting),
        (others, neutral),
        (Some("palette-unfit"), unfit),
    ]
    .into_iter();
    sections
        .filter(|(_, parts)| !parts.is_empty())
        .map(|(key, parts)| Section {
            title: key.map(|key| cx.words.get(key)),
            parts,
        })
        .collect()
}

fn row(ui: &mut Ui, cx: &mut Context<'_>, id: &PartId, misfit: Option<&str>) {
    let Some(part) = cx.project.part(id) else {
        return;
    };
    let rect = ui.allocate_space(vec2(ui.available_width(), ROW.y)).1;
    let response = ui.interact(
        rect,
        egui::Id::unique(("palette", id)),
        Sense::click_and_drag(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, parts::name(cx.words, part)));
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
            widgets::label(ui, cx.narrator.part_name(id), text::STRONG);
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
