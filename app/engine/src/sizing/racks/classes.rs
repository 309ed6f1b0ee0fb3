//! Like racks, judged once.

use super::{Rack, RackPlan};
use crate::explain::Figure;
use crate::project::{GroupId, RackKind, Unit};
use crate::sizing::facility::phases::{self, Corded};
use crate::sizing::{GroupReport, Inventory, RackLimits, facility};
use rackwright_catalog::ChassisForm;
use rackwright_catalog::units::{Kilograms, Metres, Ratio, Watts};
use std::collections::BTreeMap;

/// Racks that hold the same equipment in the same units.
#[derive(Debug, Clone, PartialEq)]
pub struct RackClass {
    /// Never empty.
    pub places: Vec<u32>,
    /// How many of each group.
    pub contents: Vec<(GroupId, u32)>,
    /// Whether it is a rack-scale system, which brings its own rack and power shelves.
    pub system: bool,
    /// Rack units in use, and those that the rack has.
    pub units: u32,
    pub height: u32,
    /// Whether two devices claim the same unit, or one lies above the top.
    pub collision: bool,
    pub maximum: Figure,
    pub typical: Figure,
    /// In the busiest line of a feed, with one feed lost where there are several.
    pub current: Figure,
    pub air: Figure,
    pub liquid: Figure,
    pub airflow: Figure,
    pub coolant_flow: Figure,
    /// Of the equipment, without the rack.
    pub weight: Figure,
    pub deepest: Metres,
    /// On the feed that has the most.
    pub(crate) cords: u32,
    #[doc(hidden)]
    pub kind: RackKind,
    /// Whether its cords load one phase more than another.
    pub(crate) uneven: bool,
}

impl Rack {
    /// `support` is how a rack is fed that holds no working server.
    pub(crate) fn kind(&self, inventory: &Inventory<'_>, support: RackKind) -> RackKind {
        let held =
            || (self.items.iter()).map(|item| inventory.equipment[item.equipment].rack_kind());
        [RackKind::System, RackKind::Compute]
            .into_iter()
            .find(|kind| held().any(|own| own == *kind))
            .unwrap_or(support)
    }
}

impl RackPlan {
    /// The feeds that end in a PDU, for each kind of rack. A rack-scale system has power shelves instead.
    pub(crate) fn pdus_by_kind(&self, limits: &RackLimits) -> [(RackKind, u64); 2] {
        [RackKind::Compute, RackKind::Support].map(|kind| {
            let classes = self.classes.iter().filter(|class| class.kind == kind);
            let racks: u64 = classes.map(|class| class.places.len() as u64).sum();
            (kind, racks * u64::from(limits.feeding(kind).feeds))
        })
    }

    /// The rack PDUs that the design needs, whether or not the catalog has a model that suits.
    #[doc(hidden)]
    pub fn pdus(&self, limits: &RackLimits) -> u64 {
        self.pdus_by_kind(limits)
            .iter()
            .map(|(_, count)| count)
            .sum()
    }

    pub(crate) fn classify(
        &mut self,
        inventory: &Inventory<'_>,
        groups: &[GroupReport],
        limits: &RackLimits,
    ) {
        let support = inventory.support_kind();
        let mut known: BTreeMap<Vec<(usize, u32, u32)>, u32> = BTreeMap::new();
        let (mut key, mut last) = (Vec::new(), (Vec::new(), 0));
        for (place, rack) in (0..)
            .zip(&mut self.places)
            .filter(|(_, rack)| !rack.items.is_empty())
        {
            key.clear();
            key.extend(
                rack.items
                    .iter()
                    .map(|item| (item.equipment, item.count, item.unit)),
            );
            // Most racks are like their neighbour.
            let index = (key == last.0)
                .then_some(last.1)
                .or_else(|| known.get(&key).copied())
                .unwrap_or_else(|| {
                    known.insert(key.clone(), self.classes.len() as u32);
                    self.classes
                        .push(class(inventory, groups, rack, limits, support));
                    self.classes.len() as u32 - 1
                });
            self.classes[index as usize].places.push(place);
            rack.class = Some(index);
            std::mem::swap(&mut key, &mut last.0);
            last.1 = index;
        }
    }
}

fn class(
    inventory: &Inventory<'_>,
    groups: &[GroupReport],
    rack: &Rack,
    limits: &RackLimits,
    support: RackKind,
) -> RackClass {
    let project = inventory.project;
    let mut counts: BTreeMap<usize, u32> = BTreeMap::new();
    for item in &rack.items {
        *counts.entry(item.equipment).or_default() += item.count;
    }
    let contents = || {
        counts
            .iter()
            .map(|(&position, &count)| (&inventory.equipment[position], &groups[position], count))
    };
    let sum = |label, unit, each: &dyn Fn(usize) -> Option<Figure>| {
        let terms = counts.iter().filter_map(|(&position, &count)| {
            let all = each(position)?
                .tape()
                .times(Figure::derived("in-rack", count));
            Some(all.is("group", unit).about_group(groups[position].id))
        });
        Figure::sum(label, unit, terms)
    };
    let maximum = sum("rack-maximum", Unit::Watts, &|position| {
        Some(groups[position].draw.maximum.clone())
    });
    let liquid = sum("rack-liquid", Unit::Watts, &|position| {
        let share = Figure::assumed(
            "liquid-share",
            Ratio(facility::liquid_share(&inventory.equipment[position])),
        );
        (share.value() > 0.0).then(|| {
            groups[position]
                .draw
                .maximum
                .tape()
                .times(share)
                .is("liquid-each", Unit::Watts)
        })
    });
    let air = match liquid.value() {
        0.0 => Figure {
            label: "rack-air",
            ..maximum.clone()
        },
        _ => maximum
            .tape()
            .minus(liquid.clone())
            .is("rack-air", Unit::Watts),
    };
    let weight = sum("rack-weight", Unit::Kilograms, &|position| {
        let equipment = &inventory.equipment[position];
        let each = |weight: Kilograms| {
            Figure::of_part("weight-each", weight, equipment.device.part(), "weight")
        };
        Some(
            equipment
                .weight()
                .map_or(Figure::missing("weight-each", Unit::Kilograms), each),
        )
    });
    let system = contents().find(|(equipment, ..)| equipment.has_form(ChassisForm::RackScale));
    let height = system.map_or(limits.units, |(equipment, ..)| equipment.height());
    let kind = rack.kind(inventory, support);
    let feeding = limits.feeding(kind);
    let live = Figure::derived(
        if feeding.has_spare() {
            "feeds-left"
        } else {
            "feeds"
        },
        feeding.live,
    );
    let on_each_feed = maximum.tape().over(live).is("feed-load", Unit::Watts);
    let corded = contents().map(|(equipment, group, count)| Corded {
        each: Watts(group.draw.maximum.value()),
        supplies: equipment.corded_supplies(),
        count,
    });
    // A power shelf draws evenly from all three phases.
    let uneven = (system.is_none())
        .then(|| phases::current(project, corded, feeding, &on_each_feed))
        .flatten();
    let overlap = rack
        .items
        .windows(2)
        .any(|pair| pair[0].units().end > pair[1].unit);
    RackClass {
        places: Vec::new(),
        contents: contents()
            .map(|(_, group, count)| (group.id, count))
            .collect(),
        system: system.is_some(),
        units: contents()
            .map(|(equipment, _, count)| equipment.height() * count)
            .sum(),
        height,
        collision: overlap || rack.items.iter().any(|item| item.units().end > height + 1),
        typical: sum("rack-typical", Unit::Watts, &|position| {
            Some(groups[position].draw.typical.clone())
        }),
        kind,
        uneven: uneven.is_some(),
        current: uneven
            .unwrap_or_else(|| facility::current(project, &on_each_feed, &feeding.circuit)),
        airflow: facility::airflow(project, &air),
        coolant_flow: facility::coolant_flow(project, &liquid),
        deepest: contents()
            .filter_map(|(equipment, ..)| equipment.depth())
            .fold(Metres::ZERO, Metres::max),
        cords: contents()
            .map(|(equipment, _, count)| equipment.cords(feeding.feeds) * count)
            .sum(),
        maximum,
        air,
        liquid,
        weight,
    }
}
