//! A part dragged from the palette: where it may go, and what dropping it does.

use super::hint::{self, Outlook};
use super::{Canvas, snapped};
use crate::context::Context;
use crate::{paint, palette};
use egui::{
    CursorIcon, DragAndDrop, Id, LayerId, Order, Painter, Rect, Response, Ui, UiBuilder, vec2,
};
use rackwright_catalog::{Network, Part, PartId, PartKind};
use rackwright_engine::{Edit, GroupId, Project};
use rackwright_present::diagram::{Card, CardKind, SlotKind};
use rackwright_present::{Colour, Drawing, Narrator, Point, Stroke, say};
use std::collections::BTreeMap;

fn takes(slot: SlotKind, part: &Part) -> bool {
    matches!(
        (slot, part.kind()),
        (SlotKind::Gpu, PartKind::Gpu)
            | (SlotKind::Cpu, PartKind::Cpu)
            | (SlotKind::Memory, PartKind::Dimm)
            | (SlotKind::Adapter(_), PartKind::Nic)
            | (SlotKind::Drive, PartKind::Drive)
    )
}

/// An adapter takes the network of the one it is dropped on. In a free slot, another model starts a network of its own.
fn network_for(card: &Card, part: &Part, at: Point) -> Option<Network> {
    let adapters = || {
        card.slots.iter().filter_map(|slot| {
            if let SlotKind::Adapter(network) = slot.kind {
                Some((network?, slot))
            } else {
                None
            }
        })
    };
    match card
        .placed_slots()
        .find(|(_, rect)| rect.contains(at))?
        .0
        .kind
    {
        SlotKind::Adapter(Some(network)) => Some(network),
        SlotKind::Adapter(None)
            if adapters().next().is_some()
                && adapters().all(|(_, slot)| slot.part.as_ref() != Some(&part.id)) =>
        {
            Network::ALL
                .into_iter()
                .find(|network| adapters().all(|(used, _)| used != *network))
        }
        _ => None,
    }
}

impl Canvas {
    /// The edit that a drop here makes, without its place on the canvas, which changes no figure.
    fn edit_for(&self, part: &Part, at: Point) -> Edit {
        let id = part.id.clone();
        match self.card_at(at) {
            Some(card) if card.is_server() && palette::is_component(part) => Edit::Fit {
                group: card.id,
                part: id,
                network: network_for(card, part, at),
            },
            Some(card)
                if !matches!(card.kind, CardKind::Plant | CardKind::Mark(_))
                    && part.kind()
                        == if card.is_server() {
                            PartKind::Chassis
                        } else {
                            PartKind::Switch
                        } =>
            {
                Edit::Replace {
                    group: card.id,
                    part: id,
                }
            }
            _ => Edit::Add { part: id, at: None },
        }
    }

    pub(super) fn take_drop(
        &mut self,
        ui: &Ui,
        cx: &mut Context<'_>,
        view: &Response,
        painter: &Painter,
    ) {
        let dragged = DragAndDrop::payload::<PartId>(ui.ctx());
        let dragged = dragged.and_then(|id| cx.library.part(cx.project, &id));
        let Some((part, pointer)) = dragged.zip(ui.input(|input| input.pointer.latest_pos()))
        else {
            return;
        };
        let mut lights = Drawing::new();
        let suited = self.diagram.cards.iter().filter(|card| {
            palette::is_component(part) && cx.project.misfit(card.id, part).is_none()
        });
        for (_, rect) in suited
            .flat_map(Card::placed_slots)
            .filter(|(slot, _)| takes(slot.kind, part))
        {
            lights.outline(
                rect,
                5.0,
                Stroke::new(1.8 / self.camera.zoom().min(1.0), Colour::ACCENT).dashed(3.5),
            );
        }
        let ghost = Rect::from_min_size(pointer + vec2(14.0, 12.0), palette::ROW);
        let layer = UiBuilder::new()
            .layer_id(LayerId::new(Order::Tooltip, Id::unique("ghost")))
            .max_rect(ghost);
        palette::paint_row(
            &Ui::new(ui.ctx().clone(), Id::unique("ghost"), layer),
            ghost,
            part,
            false,
            Colour::ACCENT,
        );
        ui.set_cursor_icon(CursorIcon::Grabbing);
        if view.rect.contains(pointer) {
            let at = self.camera.to_drawing(pointer);
            let (edit, target) = (
                self.edit_for(part, at),
                self.card_at(at).map(|card| card.rect),
            );
            // A refusal may name a part that only the library has.
            let stocked = cx.library.stocked(cx.project);
            let naming = Context {
                narrator: Narrator::new(cx.words, &stocked, cx.report),
                requests: &mut Vec::new(),
                ..*cx
            };
            let outlook = self
                .forecast
                .of(&naming, &cx.library.with_copies(cx.project, &edit));
            if let Some(rect) = target.filter(|_| !matches!(edit, Edit::Add { .. })) {
                let colour = if outlook.refusal.is_some() {
                    Colour::ERROR
                } else {
                    Colour::ACCENT
                };
                lights.outline(
                    rect.expand(3.0),
                    11.0,
                    Stroke::new(2.5 / self.camera.zoom(), colour),
                );
            }
            hint::show(
                ui,
                ghost.left_bottom() + vec2(0.0, 6.0),
                &describe(cx, part, &edit, outlook),
                outlook,
            );
            if ui.input(|input| input.pointer.any_released()) {
                DragAndDrop::clear_payload(ui.ctx());
                let edit = match edit {
                    // The pointer ends up on the new card's title.
                    Edit::Add { part, .. } => {
                        let (held, at) = (
                            self.moved(&[], Default::default()),
                            Some(snapped(at.offset(-140.0, -18.0))),
                        );
                        Edit::Several(vec![held, Edit::Add { part, at }])
                    }
                    edit => edit,
                };
                cx.edit(cx.library.with_copies(cx.project, &edit));
            }
        }
        paint::drawing(painter, &self.camera, &lights);
    }
}

/// The parts of a server that are no longer in it.
fn left_behind(cx: &Context<'_>, group: GroupId, after: &Project) -> Vec<String> {
    let [old, new] = [&**cx.project, after].map(|project| {
        let mut counts = BTreeMap::<&PartId, u32>::new();
        for (id, count) in
            (project.design().group(group).into_iter()).flat_map(|group| group.build.parts())
        {
            *counts.entry(id).or_default() += u32::from(count);
        }
        counts
    });
    let lost = old
        .into_iter()
        .map(|(id, count)| (id, count.saturating_sub(new.get(id).copied().unwrap_or(0))));
    (lost.filter(|(_, count)| *count > 0))
        .map(|(id, count)| {
            say!(
                cx.words,
                "card-counted",
                count = count,
                name = cx.narrator.part_short_name(id)
            )
        })
        .collect()
}

/// "Replace 8 GPUs in each of 32 servers".
fn describe(cx: &Context<'_>, part: &Part, edit: &Edit, outlook: &Outlook) -> String {
    let (words, name) = (
        cx.words,
        rackwright_present::parts::short_name(cx.words, part),
    );
    let Some(after) = &outlook.project else {
        return String::new();
    };
    match edit {
        Edit::Fit { group, .. } => {
            let [old, new] = [&**cx.project, after].map(|project| project.fitted(*group, part));
            let servers = cx.report.group(*group).map_or(1, |group| group.count);
            let key = if new[0].saturating_sub(old[0]) > new[1].saturating_sub(old[1]) {
                "hint-replace"
            } else {
                "hint-fit"
            };
            say!(
                words,
                key,
                count = new[0].saturating_sub(old[0]),
                part = name,
                servers = servers
            )
        }
        Edit::Replace { group, .. } => {
            let swap = say!(
                words,
                "hint-swap",
                old = cx.narrator.group_name(*group),
                part = name
            );
            match left_behind(cx, *group, after)[..] {
                [] => swap,
                ref parts => say!(
                    words,
                    "hint-left-behind",
                    swap = swap,
                    parts = words.list(parts)
                ),
            }
        }
        _ => match after
            .design()
            .groups
            .last()
            .filter(|_| part.kind() == PartKind::Gpu)
        {
            Some(host) => {
                let count = host.build.gpus.as_ref().map_or(1, |gpus| gpus.count);
                say!(
                    words,
                    "hint-host",
                    chassis = cx.narrator.part_short_name(&host.part),
                    count = count,
                    part = name
                )
            }
            None if matches!(part.kind(), PartKind::Chassis | PartKind::Switch) => {
                say!(words, "hint-add", part = name)
            }
            None if part.kind() == PartKind::Cable => {
                say!(words, "library-hint-cable", part = name)
            }
            None => say!(words, "hint-site", part = name),
        },
    }
}
