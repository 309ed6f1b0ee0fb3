//! The bill of materials. Money is exact, so its lines add up.

use crate::inventory::{Device, Inventory};
use crate::server::Server;
use crate::{Amount, CoolingReport, Figure, GroupId, LinkReport, PowerReport, RackPlan, Unit};
use rackwright_catalog::units::Metres;
use rackwright_catalog::{Basis, Network, PartId, Price, PriceBasis};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq)]
pub struct Bill {
    /// In order of category.
    pub lines: Vec<BillLine>,
    /// In US dollars, of the lines that have a price.
    pub total: Decimal,
    /// Above zero, the total is only "at least".
    pub unpriced_lines: usize,
    /// Whether any price is a bundled one, and so no offer.
    pub indicative: bool,
    /// The total by category, for "why this number?".
    pub figure: Figure,
}

#[derive(Debug, Clone, PartialEq)]
pub struct BillLine {
    pub category: Category,
    /// The servers or switches that it is, or goes into.
    pub group: Option<GroupId>,
    pub part: PartId,
    /// Whether it goes inside the server of the line above.
    pub component: bool,
    pub length: Option<Metres>,
    /// Below zero for parts that a system's price includes, and this build leaves out.
    pub quantity: i64,
    pub price: Option<Price>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Servers,
    Network(Network),
    Site,
}

impl BillLine {
    pub fn total(&self) -> Option<Decimal> {
        Some(self.price?.usd.saturating_mul(self.quantity.into()))
    }
}

fn total<'l>(lines: impl IntoIterator<Item = &'l BillLine>) -> Decimal {
    lines
        .into_iter()
        .filter_map(BillLine::total)
        .fold(Decimal::ZERO, Decimal::saturating_add)
}

impl Bill {
    /// The lines of each category, with their total.
    pub fn categories(&self) -> impl Iterator<Item = (Category, &[BillLine], Decimal)> {
        categories(&self.lines)
    }
}

fn categories(lines: &[BillLine]) -> impl Iterator<Item = (Category, &[BillLine], Decimal)> {
    (lines.chunk_by(|one, other| one.category == other.category))
        .filter_map(|lines| Some((lines.first()?.category, lines, total(lines))))
}

/// The parts to pay for in one server. A system's price covers its standard build, so only changes count.
fn priced_parts<'a>(server: &Server<'a>) -> Vec<(&'a PartId, i64)> {
    let chassis = server.chassis.spec;
    let included = chassis
        .standard
        .parts()
        .filter(|_| chassis.priced_with_parts)
        .map(|(id, count)| (id, -i64::from(count)));
    let mut parts: Vec<(&PartId, i64)> = Vec::new();
    for (id, count) in server
        .build
        .parts()
        .map(|(id, count)| (id, count.into()))
        .chain(included)
    {
        match parts.iter_mut().find(|(other, _)| *other == id) {
            Some((_, all)) => *all += count,
            None => parts.push((id, count)),
        }
    }
    parts
}

pub(crate) fn draw_up(
    inventory: &Inventory<'_>,
    links: &[LinkReport],
    racks: &RackPlan,
    power: &PowerReport,
    cooling: &CoolingReport,
) -> Bill {
    let project = inventory.project;
    let line = |category, part: &PartId, quantity: i64| BillLine {
        category,
        group: None,
        part: part.clone(),
        component: false,
        length: None,
        quantity,
        price: project.parts.get(part).and_then(|part| part.price),
    };
    let mut lines = Vec::new();
    for equipment in &inventory.equipment {
        let (group, count) = (Some(equipment.id()), i64::from(equipment.count));
        let category = match &equipment.device {
            Device::Server(_) => Category::Servers,
            Device::Switch(_) => {
                let wired = links
                    .iter()
                    .find(|link| link.bundle.ends().any(|end| end == equipment.id()));
                Category::Network(wired.map_or(Network::Compute, |link| link.bundle.network))
            }
        };
        lines.push(BillLine {
            group,
            ..line(category, &equipment.group.part, count)
        });
        let parts = equipment.server().map(priced_parts).unwrap_or_default();
        lines.extend(parts.into_iter().map(|(id, each)| BillLine {
            group,
            component: true,
            ..line(category, id, each * count)
        }));
    }
    let left_out = inventory
        .design
        .groups
        .iter()
        .filter(|group| inventory.get(group.id).is_none());
    lines.extend(left_out.map(|group| BillLine {
        price: None,
        ..line(
            Category::Servers,
            &group.part,
            group.count_in(inventory.phase).into(),
        )
    }));
    let mut cables: BTreeMap<(Network, bool, &PartId, Option<u32>), u64> = BTreeMap::new();
    for (network, cable) in links
        .iter()
        .flat_map(|link| link.cables.iter().map(|cable| (link.bundle.network, cable)))
    {
        let length = cable.length.map(|length| length.0 as u32);
        *cables
            .entry((network, length.is_some(), &cable.part, length))
            .or_default() += cable.count;
    }
    lines.extend(
        cables
            .into_iter()
            .map(|((network, _, part, length), count)| BillLine {
                length: length.map(|metres| Metres(metres.into())),
                ..line(Category::Network(network), part, count as i64)
            }),
    );
    let own_racks: i64 = racks
        .classes
        .iter()
        .filter(|class| !class.system)
        .map(|class| class.places.len() as i64)
        .sum();
    let site = [
        Some((&project.site.rack, own_racks)),
        power
            .rack
            .pdu
            .as_ref()
            .map(|pdu| (pdu, own_racks * i64::from(project.site.feeds))),
        power.ups.as_ref().map(|ups| (&ups.part, ups.units.into())),
        cooling
            .plant
            .as_ref()
            .map(|plant| (&plant.part, plant.units.into())),
    ];
    lines.extend(
        site.into_iter()
            .flatten()
            .map(|(part, count)| line(Category::Site, part, count)),
    );
    lines.retain(|line| line.quantity != 0);
    lines.sort_by_key(|line| line.category);

    let unpriced = |lines: &[BillLine]| lines.iter().filter(|line| line.price.is_none()).count();
    let bundled = |lines: &[BillLine]| {
        lines.iter().any(|line| {
            line.price
                .is_some_and(|price| price.basis != PriceBasis::Quoted)
        })
    };
    let terms = categories(&lines).map(|(category, lines, total)| {
        let label = match category {
            Category::Servers => "price-servers",
            Category::Network(Network::Compute) => "price-compute",
            Category::Network(Network::Storage) => "price-storage",
            Category::Network(Network::Management) => "price-management",
            Category::Site => "price-site",
        };
        let basis = if bundled(lines) {
            Basis::Unverified
        } else {
            Basis::Entered
        };
        Figure::input(
            label,
            Amount::new(total.to_f64().unwrap_or(0.0), Unit::Money),
            basis,
        )
        .with_unknown(unpriced(lines) as u64)
    });
    Bill {
        figure: Figure::sum(
            "price",
            Unit::Money,
            terms.chain(inventory.unbuilt(Unit::Money)),
        ),
        total: total(&lines),
        unpriced_lines: unpriced(&lines),
        indicative: bundled(&lines),
        lines,
    }
}
