//! What happens on the design: one workload's traffic, or one failure. Neither changes the project.

use super::Canvas;
use crate::context::Context;
use crate::document::next_revision;
use rackwright_engine::{
    Duty, Fault, GroupId, GroupRole, LinkKind, NetworkRole, Outage, Report, Subject,
};
use rackwright_present::diagram::{Card, SMALLEST_TEXT, SlotKind};
use rackwright_present::outage::{self, Effect};
use rackwright_present::traffic::{Hop, Traffic};
use rackwright_present::{Colour, Drawing, Point, Rect, Stroke, Style};
use std::sync::Arc;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Lens {
    #[default]
    Plain,
    /// Of the workload in this place.
    Traffic(usize),
    /// `None` until something is chosen to fail.
    Failure(Option<Fault>),
}

/// The design as a failure leaves it.
pub(crate) struct Failed {
    pub report: Arc<Report>,
    /// Its own, so that nothing kept for the whole design is taken for this one's.
    pub revision: u64,
    pub(super) effects: Vec<Effect>,
    /// The fault, and the revision of the whole design.
    made_from: (Fault, u64),
}

pub(super) fn fault_of(subject: Subject) -> Option<Fault> {
    match subject {
        Subject::Group(GroupId::UPS) => Some(Fault::Ups),
        Subject::Group(GroupId::COOLANT_UNITS) => Some(Fault::CoolantUnit),
        Subject::Group(id) => Some(Fault::Member(id)),
        Subject::Bundle(id) => Some(Fault::Link(id)),
        _ => None,
    }
}

pub(super) fn traffic(ui: &egui::Ui, cx: &Context<'_>, place: usize) -> Option<Arc<Traffic>> {
    let work = cx.report.workloads.get(place)?;
    Some(cx.kept(ui, &format!("traffic of {place}"), || {
        Traffic::of(cx.narrator, work)
    }))
}

impl Canvas {
    pub fn has_lens(&self) -> bool {
        self.lens != Lens::Plain
    }

    /// Ends the failure or, without one, the lens. Returns whether there was either.
    pub fn restore(&mut self) -> bool {
        let next = match self.lens {
            Lens::Failure(Some(_)) => Lens::Failure(None),
            _ => Lens::Plain,
        };
        std::mem::replace(&mut self.lens, next) != Lens::Plain
    }

    /// It follows the project's edits, so that a remedy can be seen to work.
    pub fn failed(&mut self, cx: &Context<'_>) -> Option<Arc<Failed>> {
        let Lens::Failure(Some(fault)) = self.lens else {
            return None;
        };
        let made_from = (fault, cx.revision);
        if self
            .failure
            .as_ref()
            .is_none_or(|old| old.made_from != made_from)
        {
            self.failure = Outage::of(cx.project, cx.report, fault).map(|outage| {
                let loss = outage::loss(cx.narrator, &outage);
                Arc::new(Failed {
                    effects: [vec![loss], outage::effects(cx.narrator, &outage)].concat(),
                    report: Arc::new(outage.report),
                    revision: next_revision(),
                    made_from,
                })
            });
            self.lens = Lens::Failure(self.failure.as_ref().map(|_| fault));
        }
        self.failure.clone()
    }

    /// Fails what was clicked, or restores it.
    pub(super) fn strike(&mut self, subject: Option<Subject>, at: Point) {
        let fault = subject.and_then(fault_of);
        let is_other_switch = self.place_of(fault).is_some_and(|old| !old.contains(at))
            && matches!(fault, Some(Fault::Member(_)));
        self.lens =
            Lens::Failure(fault.filter(|_| is_other_switch || self.lens != Lens::Failure(fault)));
        self.struck = at;
    }

    fn place_of(&self, fault: Option<Fault>) -> Option<Rect> {
        let slot = |kind: SlotKind| {
            let all = self
                .diagram
                .cards
                .iter()
                .filter(|card| !card.is_server())
                .flat_map(Card::placed_slots);
            let own = all
                .filter(|(slot, _)| slot.kind == kind)
                .map(|(_, rect)| rect);
            own.min_by_key(|rect| !rect.contains(self.struck))
        };
        let card = |id: GroupId| Some(self.diagram.card(id)?.rect);
        match fault? {
            Fault::Member(id) => slot(SlotKind::Switch(id)).or_else(|| card(id)),
            Fault::Link(id) => slot(SlotKind::Links(id)).or_else(|| {
                Some(
                    self.diagram
                        .wires
                        .iter()
                        .find(|wire| wire.id == id)?
                        .handle(),
                )
            }),
            Fault::Ups => card(GroupId::UPS),
            Fault::CoolantUnit => card(GroupId::COOLANT_UNITS),
            _ => None,
        }
    }

    /// What the lens draws under the wires, and over the cards.
    pub(super) fn lit(&self, ui: &egui::Ui, cx: &Context<'_>) -> [Drawing; 2] {
        let (mut under, mut over, size) = (
            Drawing::new(),
            Drawing::new(),
            1.0 / self.camera.zoom().min(1.0),
        );
        match self.lens {
            Lens::Failure(fault) if let Some(rect) = self.place_of(fault) => {
                over.outline(
                    rect.expand(2.0),
                    8.0,
                    Stroke::new(3.0 * size, Colour::ERROR),
                );
                let corner = rect.at(0.0, 0.0);
                over.circle(corner, 10.0 * size, Colour::ERROR, None);
                over.text(
                    corner,
                    "×",
                    Style::new((SMALLEST_TEXT + 5.0) * size)
                        .bold()
                        .centred()
                        .colour(Colour::ON_COLOUR),
                );
            }
            Lens::Traffic(place) if let Some(traffic) = traffic(ui, cx, place) => {
                self.light_paths(cx, place, &traffic, [&mut under, &mut over]);
            }
            _ => {}
        }
        [under, over]
    }

    fn light_paths(
        &self,
        cx: &Context<'_>,
        place: usize,
        traffic: &Traffic,
        [under, over]: [&mut Drawing; 2],
    ) {
        let Some(platform) = cx
            .report
            .workloads
            .get(place)
            .and_then(|own| own.platform.as_ref())
        else {
            return;
        };
        // The fullest of some kinds of link, as a colour and a width.
        let glow = |kinds: &[Option<LinkKind>]| {
            let hops = traffic.hops.iter().filter(|hop| kinds.contains(&hop.kind));
            let used = hops
                .filter_map(|hop: &Hop| Some((hop.full.filter(|full| *full > 0.0)?, hop.status)));
            let (full, status) = used.max_by(|one, other| one.0.total_cmp(&other.0))?;
            Some((status.colour(), full.min(1.0).sqrt() as f32))
        };
        let gpus = glow(&[Some(LinkKind::GpuLink), Some(LinkKind::GpuPcie)]);
        let adapters = glow(&[Some(LinkKind::Nic), Some(LinkKind::NicSlot)]);
        let [ports, uplinks, storage] =
            [Some(LinkKind::SwitchPorts), Some(LinkKind::Uplinks), None].map(|kind| glow(&[kind]));
        let on_bundle = |id| {
            let bundle = &cx
                .report
                .link(id)
                .filter(|link| !link.bundle.attached)?
                .bundle;
            let is_own = |id: &GroupId| platform.groups.contains(id);
            let is_on_the_way = |id: &GroupId| {
                let duty = cx.project.design().group(*id).and_then(|group| group.duty);
                let role = cx.report.group(*id).map(|group| group.role);
                is_own(id)
                    || (duty != Some(Duty::Home)
                        && matches!(role, Some(GroupRole::Storage | GroupRole::Switch)))
            };
            match bundle.role() {
                _ if !bundle.from.iter().any(is_on_the_way) => None,
                NetworkRole::Compute if bundle.from.iter().any(is_own) => ports,
                NetworkRole::Compute => uplinks,
                role => storage.filter(|_| {
                    role != NetworkRole::OutOfBand
                        && cx.report.storage.network == Some(bundle.network)
                }),
            }
        };
        for wire in &self.diagram.wires {
            if let Some((colour, full)) = on_bundle(wire.id) {
                under.path(
                    wire.path.clone(),
                    Stroke::new(9.0 + 14.0 * full, colour.tint(50)),
                );
            }
        }
        let seen = self.camera.visible();
        for card in (self.diagram.cards.iter()).filter(|card| card.rect.intersects(seen)) {
            let is_own = platform.groups.contains(&card.id);
            if !self.diagram.shows_slots(card) {
                let lit = gpus.filter(|_| is_own);
                lit.into_iter()
                    .for_each(|(colour, _)| over.outline(card.rect, 0.0, Stroke::new(4.0, colour)));
                continue;
            }
            // The GPUs share one outline, as their caption may run across them.
            let fitted = (card.placed_slots())
                .filter(|(slot, _)| is_own && slot.kind == SlotKind::Gpu && slot.part.is_some());
            let mut outlines =
                Vec::from_iter(fitted.map(|(_, rect)| rect).reduce(Rect::union).zip(gpus));
            for (slot, rect) in card.placed_slots() {
                let lit = match slot.kind {
                    SlotKind::Links(id) => on_bundle(id),
                    _ if !is_own || slot.part.is_none() => None,
                    SlotKind::Adapter(Some(network))
                        if network == NetworkRole::Compute.network() =>
                    {
                        adapters
                    }
                    SlotKind::Adapter(network) if network == cx.report.storage.network => storage,
                    SlotKind::Drive if cx.report.storage.shared.is_none() => storage,
                    _ => None,
                };
                outlines.extend(lit.map(|lit| (rect, lit)));
            }
            for (rect, (colour, full)) in outlines {
                over.outline(rect, 6.0, Stroke::new(1.5 + 2.5 * full, colour));
            }
        }
    }
}
