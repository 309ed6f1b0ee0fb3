//! What equipment is for, which decides its colour.

use crate::{Colour, Drawing, Narrator, Rect, Stroke, Style, point};
use rackwright_catalog::{Chassis, Network, Role};
use rackwright_engine::{GroupId, RackClass};
use std::collections::BTreeSet;

/// In the order in which they claim a rack that holds several.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holding {
    GpuServers,
    StorageServers,
    CpuServers,
    ComputeSwitches,
    StorageSwitches,
    ManagementSwitches,
}

impl Holding {
    pub fn of(narrator: Narrator<'_>, id: GroupId) -> Self {
        let Some(group) = narrator.report.group(id) else {
            return Self::CpuServers;
        };
        if let Some(switch) = group.switch() {
            return match switch.networks.first() {
                Some(Network::Storage) => Self::StorageSwitches,
                Some(Network::Management) => Self::ManagementSwitches,
                Some(Network::Compute) | None => Self::ComputeSwitches,
            };
        }
        let chassis = narrator.project.parts.typed::<Chassis>(&group.part);
        match chassis.map(|chassis| chassis.role) {
            _ if group.server().is_some_and(|server| server.gpus > 0) => Self::GpuServers,
            Some(Role::Storage) => Self::StorageServers,
            _ => Self::CpuServers,
        }
    }

    pub(super) fn of_rack(narrator: Narrator<'_>, class: &RackClass) -> Self {
        let all = class.contents.iter().map(|(id, _)| Self::of(narrator, *id));
        all.min().unwrap_or(Self::CpuServers)
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::GpuServers => Colour::GPU,
            Self::StorageServers => Colour::series(3),
            Self::CpuServers => Colour::series(6),
            Self::ComputeSwitches => Colour::COMPUTE,
            Self::StorageSwitches => Colour::STORAGE,
            Self::ManagementSwitches => Colour::MANAGEMENT,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::GpuServers => "rack-gpu-servers",
            Self::StorageServers => "rack-storage-servers",
            Self::CpuServers => "rack-cpu-servers",
            Self::ComputeSwitches => "rack-compute-switches",
            Self::StorageSwitches => "rack-storage-switches",
            Self::ManagementSwitches => "rack-management-switches",
        }
    }
}

/// The key to the elevations, wrapped to a width, in text of this size.
pub fn legend(narrator: Narrator<'_>, width: f32, size: f32) -> Drawing {
    let contents = narrator
        .report
        .racks
        .classes
        .iter()
        .flat_map(|class| &class.contents);
    let holdings: BTreeSet<_> = contents.map(|(id, _)| Holding::of(narrator, *id)).collect();
    let mut key = Key::new(narrator, width, size);
    holdings
        .into_iter()
        .for_each(|holding| key.holding(holding));
    let mut items = narrator
        .report
        .racks
        .places
        .iter()
        .flat_map(|rack| &rack.items);
    if items.any(|item| item.pinned) {
        let place = key.entry("rack-pinned");
        super::elevation::pin(&mut key.drawing, place.centre(), size);
    }
    key.drawing
}

/// A legend being laid out.
pub(super) struct Key<'a> {
    pub drawing: Drawing,
    narrator: Narrator<'a>,
    width: f32,
    next: Rect,
}

impl<'a> Key<'a> {
    pub fn new(narrator: Narrator<'a>, width: f32, size: f32) -> Self {
        Self {
            drawing: Drawing::new(),
            narrator,
            width,
            next: Rect::new(0.0, 0.0, size, size),
        }
    }

    /// Writes a name, and returns the place of its swatch.
    pub fn entry(&mut self, key: &str) -> Rect {
        let (name, size) = (self.narrator.words.get(key), self.next.height);
        let style = Style::new(size).muted();
        let width = size * 1.45 + style.width(name);
        if self.next.x > 0.0 && self.next.x + width > self.width {
            self.next = Rect::new(0.0, self.next.y + size * 1.6, size, size);
        }
        let swatch = self.next;
        self.drawing.text(
            point(swatch.x + size * 1.45, swatch.centre().y),
            name,
            style,
        );
        self.next.x += width + size * 1.3;
        swatch
    }

    pub(crate) fn swatch(&mut self, key: &str, fill: Colour, edge: Colour) {
        let swatch = self.entry(key);
        self.drawing.card(swatch, 2.0, fill, Stroke::new(1.0, edge));
    }

    pub fn holding(&mut self, holding: Holding) {
        self.swatch(holding.key(), holding.colour().tint(25), holding.colour());
    }
}
