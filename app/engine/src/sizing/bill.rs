//! The bill of materials, priced in the project's currency. Money is exact, so its lines add up.

use super::licences;
use super::totals::Totals;
use crate::explain::{Figure, Tape};
use crate::project::money::Holding;
use crate::project::{Category, ExtraLine, GroupId, Percent, Piece, Unit, UnitPrice, money};
use crate::sizing::{
    CoolingReport, Device, Inventory, LinkReport, PowerReport, RackPlan, Section, Server, TaxLine,
};
use rackwright_catalog::units::Metres;
use rackwright_catalog::{Basis, Network, PartId, PriceBasis};
use rust_decimal::Decimal;
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Bill {
    /// The equipment, in order of category.
    pub lines: Vec<BillLine>,
    /// Services, support and free lines, in order of category.
    pub extras: Vec<ExtraLine>,
    /// The categories that have lines.
    pub sections: Vec<Section>,
    /// Of the sections.
    pub subtotal: Decimal,
    /// What the discount on the deal takes off.
    pub discount: Decimal,
    pub taxes: Vec<TaxLine>,
    /// What the client pays, after discounts and with taxes, for the lines that have a price.
    pub total: Decimal,
    /// Above zero, the total is only "at least".
    pub unpriced_lines: usize,
    /// Whether any price is a bundled one, and so no offer.
    pub indicative: bool,
    /// The total by category, for "why this number?".
    pub figure: Figure,
    /// What the design cannot be ordered without. With any, the total is only "at least".
    #[doc(hidden)]
    pub missing: Vec<Piece>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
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
    /// How many of them the client already has.
    pub owned: i64,
    /// With embedded taxes.
    pub price: Option<UnitPrice>,
    pub discount: Percent,
    total: Option<Decimal>,
    /// Of a component: how many of them are in the client's own servers, whoever supplies them.
    #[doc(hidden)]
    pub in_owned_servers: i64,
    /// Whether they go on the shelf.
    #[doc(hidden)]
    pub spare: bool,
}

impl BillLine {
    /// How many the client pays for.
    pub fn bought(&self) -> i64 {
        self.quantity.saturating_sub(self.owned)
    }

    /// After its own discount. `None` where something is bought and has no price.
    pub fn total(&self) -> Option<Decimal> {
        self.total
    }

    /// A server's line, less the standard parts that its build leaves out. `None` where a price is missing, or
    /// they are worth more than the server.
    fn net_of<'a>(&self, credits: impl Iterator<Item = &'a Self>) -> Option<Self> {
        let mut net = self.clone();
        if self.bought() == 0 {
            return Some(net);
        }
        let (mut price, mut total, mut alike) = (self.price?, self.total?, true);
        for credit in credits {
            let (own, each) = (credit.price?, credit.quantity.checked_div(self.bought())?);
            price.amount = (price.amount).saturating_add(own.amount.saturating_mul(each.into()));
            if price.basis == PriceBasis::Quoted || own.basis == PriceBasis::Assumed {
                price.basis = own.basis;
            }
            total = total.saturating_add(credit.total?);
            alike &= credit.discount == self.discount;
        }
        // No one rate describes unlike discounts, so the unit price holds them.
        if !alike {
            price.amount = total
                .checked_div(self.bought().into())?
                .round_dp(total.scale().max(2));
            net.discount = Percent::default();
        }
        (net.price, net.total) = (Some(price), Some(total));
        (total >= Decimal::ZERO).then_some(net)
    }

    fn is_indicative(&self) -> bool {
        self.bought() != 0 && (self.price).is_some_and(|price| price.basis != PriceBasis::Quoted)
    }
}

impl Bill {
    pub(super) fn leave_open(&mut self, missing: Vec<Piece>) {
        if !missing.is_empty() {
            let drawn = Figure {
                label: "price-drawn",
                ..self.figure.clone()
            };
            let rest =
                Figure::missing("price-not-drawn", Unit::Money).with_unknown(missing.len() as u64);
            self.figure = drawn.tape().plus(rest).is(self.figure.label, Unit::Money);
        }
        self.missing = missing;
    }

    /// Whether the difference between two totals holds: all that is drawn has a price, and both lack the same.
    #[doc(hidden)]
    pub fn compares_with(&self, other: &Self) -> bool {
        let is_priced = |bill: &Self| bill.figure.unknown as usize == bill.missing.len();
        is_priced(self) && is_priced(other) && self.missing == other.missing
    }

    /// The parts on it whose imported prices wait for the user's word.
    #[doc(hidden)]
    pub fn unconfirmed<'a>(&self, pricing: &'a crate::project::Pricing) -> Vec<&'a PartId> {
        let is_bought = |part: &&PartId| self.lines.iter().any(|line| line.part == **part);
        pricing.unconfirmed.iter().filter(is_bought).collect()
    }

    /// Whether the total is the whole price.
    #[doc(hidden)]
    pub fn is_whole(&self) -> bool {
        self.unpriced_lines == 0 && self.missing.is_empty()
    }

    /// The lines as a client reads them, by their places in `lines`. A credit for a standard part that is left
    /// out goes into its server's line, so they add up to the same.
    pub fn folded(&self) -> BTreeMap<usize, BillLine> {
        let numbered: Vec<_> = self.lines.iter().cloned().enumerate().collect();
        let mut folded = BTreeMap::new();
        for system in numbered.chunk_by(|_, (_, next)| next.component) {
            let lines = || system.iter().map(|(_, line)| line);
            let credits = lines().filter(|line| line.quantity < 0);
            let net = (system.first())
                .and_then(|(place, server)| Some((*place, server.net_of(credits)?)));
            let kept = (system.iter()).filter(|(_, line)| net.is_none() || line.quantity > 0);
            folded.extend(kept.cloned());
            folded.extend(net);
        }
        folded
    }

    /// The equipment of each category, with its total after the category's discount.
    pub fn categories(&self) -> impl Iterator<Item = (Category, &[BillLine], Decimal)> {
        (self
            .lines
            .chunk_by(|one, other| one.category == other.category))
        .zip(&self.sections)
        .map(|(lines, section)| (section.category, lines, section.total))
    }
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
        owned: 0,
        price: (project.parts.get(part)).and_then(|part| project.pricing.list_price(part)),
        discount: project.pricing.terms(part).discount,
        total: None,
        in_owned_servers: 0,
        spare: false,
    };
    let cable = |network, part: &PartId, metres: Option<u32>, count: u64| {
        let length = metres.map(|metres| Metres(metres.into()));
        BillLine {
            length,
            price: (project.parts.get(part))
                .and_then(|part| project.pricing.price_of(part, length)),
            ..line(Category::Network(network), part, count as i64)
        }
    };
    let owned = |group: Option<GroupId>, part: &PartId, all: i64| {
        i64::from(inventory.design.owned_count(group, part)).min(all)
    };
    let holdings = inventory.design.holdings(inventory.phase);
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
        let owned = owned(group, &equipment.group.part, count);
        lines.push(BillLine {
            group,
            owned,
            ..line(category, &equipment.group.part, count)
        });
        let parts = equipment.server().map(priced_parts).unwrap_or_default();
        for (id, each) in parts {
            let component = |quantity| BillLine {
                group,
                component: true,
                ..line(category, id, quantity)
            };
            // The client's own systems list only what is new in them, or beyond the standard.
            let Holding { fitted, owned: own } = (holdings.get(&(equipment.id(), id.clone())))
                .filter(|holding| each > 0 || holding.owned < holding.fitted)
                .copied()
                .unwrap_or_default();
            // Only a server that is bought earns a credit for what it leaves out.
            let in_new_servers = each * (count - owned);
            lines.push(component(in_new_servers.min(0)));
            lines.push(BillLine {
                owned: own as i64,
                in_owned_servers: fitted as i64,
                ..component(in_new_servers.max(0) + fitted as i64)
            });
        }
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
    // A spare is of the longest length, which can stand in for any.
    let mut stocked: BTreeMap<(Network, &PartId), (Option<u32>, u64)> = BTreeMap::new();
    let has_spares = (inventory.design.completion.as_ref()).is_some_and(|own| own.spares);
    for (&(network, _, part, length), count) in cables.iter().filter(|_| has_spares) {
        let (longest, all) = stocked.entry((network, part)).or_default();
        (*longest, *all) = (length.max(*longest), *all + count);
    }
    // The client's own cables are counted by their kind, and stand in for the shortest.
    let mut spent: BTreeMap<&PartId, i64> = BTreeMap::new();
    for ((network, _, part, length), count) in cables {
        let spent = spent.entry(part).or_default();
        let owned = owned(None, part, *spent + count as i64) - *spent;
        *spent += owned;
        lines.push(BillLine {
            owned,
            ..cable(network, part, length, count)
        });
    }
    lines.extend(
        stocked
            .into_iter()
            .map(|((network, part), (length, all))| BillLine {
                spare: true,
                ..cable(network, part, length, licences::spares(all))
            }),
    );
    let own_racks: i64 = racks
        .classes
        .iter()
        .filter(|class| !class.system)
        .map(|class| class.places.len() as i64)
        .sum();
    let pdus = (racks.pdus_by_kind(&power.rack))
        .map(|(kind, count)| Some((power.rack.feeding(kind).pdu.as_ref()?, count as i64)));
    let [compute_pdus, support_pdus] = match pdus {
        [Some((one, first)), Some((other, second))] if one == other => {
            [Some((one, first + second)), None]
        }
        different => different,
    };
    let site = [
        Some((&project.site.rack, own_racks)),
        compute_pdus,
        support_pdus,
        power.ups.as_ref().map(|ups| (&ups.part, ups.units.into())),
        cooling
            .plant
            .as_ref()
            .map(|plant| (&plant.part, plant.units.into())),
    ];
    lines.extend(site.into_iter().flatten().map(|(part, count)| BillLine {
        owned: owned(None, part, count),
        ..line(Category::Site, part, count)
    }));
    lines.retain(|line| line.quantity != 0);
    lines.sort_by_key(|line| line.category);
    price(inventory, lines)
}

/// Takes lines at their list prices.
fn price(inventory: &Inventory<'_>, mut lines: Vec<BillLine>) -> Bill {
    let pricing = &inventory.project.pricing;
    let times = |line: &BillLine| Some(line.price?.amount.saturating_mul(line.bought().into()));
    let hardware = money::sum(lines.iter().filter_map(times)).max(Decimal::ZERO);
    for line in &mut lines {
        if let Some(price) = &mut line.price {
            price.amount = pricing.printed(price.amount, line.category);
        }
        let full = times(line).or((line.bought() == 0).then_some(Decimal::ZERO));
        line.total = full.map(|full| pricing.currency.round(line.discount.off(full)));
    }

    let mut extras: Vec<ExtraLine> = (pricing.extras.iter().chain(&inventory.design.extras))
        .filter_map(|extra| licences::line(inventory, extra, hardware))
        .collect();
    extras.sort_by_key(|line| (line.extra.category(), line.extra.id));

    let all = (lines.iter().map(|line| (line.category, line.total))).chain(
        extras
            .iter()
            .map(|line| (line.extra.category(), line.total)),
    );
    let sections: Vec<Section> = (Category::ALL.into_iter())
        .filter_map(|category| {
            let own = all.clone().filter(|(other, _)| *other == category);
            Section::of(category, own.map(|(_, total)| total), pricing)
        })
        .collect();
    let totals = Totals::of(&sections, pricing, pricing.deal_discount);

    let terms = sections.iter().map(|section| {
        let mut own = lines
            .iter()
            .filter(|line| line.category == section.category);
        let basis = if own.any(BillLine::is_indicative) {
            Basis::Unverified
        } else {
            Basis::Entered
        };
        Figure::input(
            section.category.label(),
            money::amount(section.total),
            basis,
        )
        .with_unknown(section.unpriced_lines as u64)
    });
    let mut tape = (terms.chain(inventory.unbuilt(Unit::Money)))
        .fold(Tape::default(), |tape, term| tape.plus(term));
    if !totals.discount.is_zero() {
        tape = tape.minus(Figure::entered(
            "price-discount",
            money::amount(totals.discount),
        ));
    }
    let added = totals.taxes.iter().filter(|line| !line.tax.embedded);
    let added = money::sum(added.map(|line| line.amount));
    if !added.is_zero() {
        tape = tape.plus(Figure::entered("price-taxes", money::amount(added)));
    }
    Bill {
        missing: Vec::new(),
        figure: tape.is("price", Unit::Money),
        unpriced_lines: sections.iter().map(|section| section.unpriced_lines).sum(),
        indicative: lines.iter().any(BillLine::is_indicative)
            || extras.iter().any(|line| line.basis.is_some()),
        subtotal: totals.subtotal,
        discount: totals.discount,
        taxes: totals.taxes,
        total: totals.total,
        sections,
        extras,
        lines,
    }
}
