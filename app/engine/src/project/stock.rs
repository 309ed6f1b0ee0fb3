//! Which parts a project holds copies of: those that it names, and the stock from which the engine picks for itself.

use super::{CoolingMethod, Design, Project};
use rackwright_catalog::units::Gbps;
use rackwright_catalog::{
    Cable, CableKind, Cage, Catalog, Chassis, ChassisForm, CoolantUnit, Part, PartId, PartKind,
    Pdu, PortBank, Protocol, Spec,
};
use std::collections::BTreeSet;

pub(super) fn is_stock(part: &Part) -> bool {
    // A maker's PDU or coolant unit has its own plug or pipework, so only the user chooses one.
    is_stocked(part.kind()) && (part.kind() == PartKind::Cable || part.vendor.is_empty())
}

fn is_stocked(kind: PartKind) -> bool {
    matches!(
        kind,
        PartKind::Cable | PartKind::Pdu | PartKind::CoolantUnit
    )
}

/// A kind of port that the design has.
struct Socket {
    cage: Cage,
    speed: Gbps,
    protocol: Protocol,
}

impl Socket {
    /// Every server has one, on its management controller or its board.
    const GIGABIT: Self = Self {
        cage: Cage::Rj45,
        speed: Gbps(1.0),
        protocol: Protocol::Ethernet,
    };

    fn all_of(part: &Part) -> Vec<Self> {
        let of_bank = |bank: &PortBank, protocol| Self {
            cage: bank.cage,
            speed: bank.speed,
            protocol,
        };
        match &part.spec {
            Spec::Switch(switch) => ([&switch.ports].into_iter().chain(&switch.uplinks))
                .map(|bank| of_bank(bank, switch.protocol))
                .collect(),
            Spec::Gpu(gpu) => (gpu.own_ports.iter())
                .map(|bank| of_bank(bank, Protocol::Ethernet))
                .collect(),
            Spec::Nic(nic) => (nic.protocols.iter())
                .map(|&protocol| Self {
                    cage: nic.cage,
                    speed: Gbps(nic.speed.0.max(nic.ethernet_speed.0)),
                    protocol,
                })
                .collect(),
            _ => Vec::new(),
        }
    }
}

/// Whether each of its plugs fits one of the sockets. A fibre has no plug of its own.
fn plugs_in(cable: &Cable, sockets: &[Socket]) -> bool {
    let fits = |plug: Cage, protocol: Protocol| {
        sockets.iter().any(|socket| {
            socket.protocol == protocol && socket.cage.accepts(plug) && cable.speed <= socket.speed
        })
    };
    cable.protocols.iter().any(|&protocol| match cable.kind {
        CableKind::Assembly { head, leg, .. } => fits(head, protocol) && fits(leg, protocol),
        CableKind::Transceiver { cage, .. } => fits(cage, protocol),
        CableKind::Fibre => false,
    })
}

impl Project {
    /// Copies in the bundled parts that are now in use, and drops unchanged copies that are not.
    pub(crate) fn settle_parts(&mut self) {
        // An option that came from elsewhere, as the advisor's do, brings its lines of the quote too.
        let extras = self.options.iter().flat_map(|design| &design.counted);
        self.pricing.last_extra = extras
            .map(|own| own.extra.0)
            .fold(self.pricing.last_extra, u32::max);
        let bundled = Catalog::bundled();
        let mut used = self.named_parts();
        used.extend(self.stock().map(|part| part.id.clone()));
        for id in &used {
            self.parts.adopt(id, bundled);
        }
        self.parts
            .retain(|part| used.contains(&part.id) || bundled.get(&part.id) != Some(part));
    }

    /// As a file holds it: without the unchanged stock that none of its options could use.
    #[doc(hidden)]
    #[must_use]
    pub fn without_spare_stock(&self) -> Self {
        let (mut project, spare) = (self.clone(), self.spare_stock());
        project.parts.retain(|part| !spare.contains(&part));
        project
    }

    /// Takes back what [`Project::without_spare_stock`] leaves out. That moves no figure, since none of it is used.
    #[doc(hidden)]
    pub fn restock(&mut self) {
        for part in self.spare_stock() {
            self.parts.adopt(&part.id, Catalog::bundled());
        }
    }

    fn named_parts(&self) -> BTreeSet<PartId> {
        let mut named: BTreeSet<PartId> = self.site.parts().cloned().collect();
        named.extend(self.options.iter().flat_map(Design::parts).cloned());
        // A system's price and rating are for its standard build, so changes are measured from that.
        let standard: Vec<PartId> = (named.iter().filter_map(|id| self.part(id)))
            .filter_map(|part| match &part.spec {
                Spec::Chassis(chassis) => Some(chassis.standard.parts()),
                _ => None,
            })
            .flatten()
            .map(|(id, _)| id.clone())
            .collect();
        named.extend(standard);
        named
    }

    /// An open project holds all of it, because fixes and programs try other hardware without making an edit.
    fn stock(&self) -> impl Iterator<Item = &'static Part> + use<> {
        let wired = (self.options.iter())
            .any(|design| !design.bundles.is_empty() || !design.fabrics.is_empty());
        Catalog::bundled()
            .of_kinds(move |kind| is_stocked(kind) && (wired || kind != PartKind::Cable))
            .filter(|part| is_stock(part))
    }

    fn spare_stock(&self) -> Vec<&'static Part> {
        let (site, parts, named) = (&self.site, &self.parts, self.named_parts());
        let sockets: Vec<Socket> = (named.iter().filter_map(|id| parts.get(id)))
            .flat_map(Socket::all_of)
            .chain([Socket::GIGABIT])
            .collect();
        let has_module = |fibre: &Cable| {
            (parts.all::<Cable>())
                .any(|other| other.medium == fibre.medium && plugs_in(&other, &sockets))
        };
        let is_tower =
            |id| (parts.typed::<Chassis>(id)).is_some_and(|it| it.form == ChassisForm::Tower);
        let is_racked = (self.options.iter())
            .any(|design| design.groups.iter().any(|group| !is_tower(&group.part)));
        let picks_pdu = (site.pdu.as_ref()).is_none_or(|id| parts.typed::<Pdu>(id).is_none());
        let picks_unit = (site.cooling.coolant_unit.as_ref())
            .is_none_or(|id| parts.typed::<CoolantUnit>(id).is_none());
        let may_use = |part: &Part| match &part.spec {
            Spec::Cable(cable) if cable.kind == CableKind::Fibre => has_module(cable),
            Spec::Cable(cable) => plugs_in(cable, &sockets),
            Spec::Pdu(pdu) => {
                let support = site.floor.distribution.support_circuit;
                is_racked
                    && ((picks_pdu && pdu.phases == site.feed.phases)
                        || support.is_some_and(|circuit| circuit.phases == pdu.phases))
            }
            _ => picks_unit && site.cooling.method == CoolingMethod::DirectLiquid,
        };
        (self
            .stock()
            .filter(|part| !named.contains(&part.id) && !may_use(part)))
        .collect()
    }
}
