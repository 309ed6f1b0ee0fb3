//! Which adapters and switches are in proportion to a server.

use crate::project::{GroupId, Project};
use crate::sizing::network::mate;
use crate::sizing::{Device, Server};
use rackwright_catalog::units::Gbps;
use rackwright_catalog::{
    Build, Catalog, ChassisForm, GpuForm, Network, Nic, Part, PcieLink, Protocol, Role, Spec, Typed,
};

impl Project {
    /// Orders adapters and switches with those that suit a server of the current option first: those that work with it,
    /// then the nearest to its speed, then the cheapest. Other parts keep their order.
    pub fn sort_by_suitability(&self, group: GroupId, candidates: &mut [&Part]) {
        let parts = self.available_parts();
        let device = (self.design().group(group)).and_then(|group| Device::of(group, &parts));
        let Some(device @ Device::Server(server)) = &device else {
            return;
        };
        let adapter = fastest_adapter(server.build, &parts);
        let shipped = fastest_adapter(&server.chassis.spec.standard, &parts);
        let wanted = adapter
            .or(shipped)
            .map_or_else(|| usual_speed(server), |(nic, _)| nic.speed);
        // In half doublings, so that 25G and 40G are as good as each other.
        let distance = |speed: Gbps| ((speed / wanted).log2().abs() * 2.0) as u32;
        let slot = PcieLink {
            generation: server.chassis.pcie_generation,
            lanes: server.chassis.nic_slot_lanes,
        };
        candidates.sort_by_cached_key(|part| {
            let (hampered, speed) = match &part.spec {
                Spec::Nic(nic) => (nic.speed > slot.bandwidth().in_bits(), nic.speed),
                Spec::Switch(spec) => {
                    let switch = Device::Switch(Typed { part, spec });
                    let hampered = match adapter {
                        // Servers on a switch's few uplinks are a last resort.
                        Some((_, network)) => {
                            mate([device, &switch], network, spec.protocol, None, &parts)
                                .map_or(true, |mating| mating.fit.bank[1] > 0)
                        }
                        None => spec.protocol != Protocol::Ethernet,
                    };
                    (hampered, spec.ports.speed)
                }
                _ => return (part.kind(), None),
            };
            (
                part.kind(),
                Some((hampered, distance(speed), self.pricing.rank(part))),
            )
        });
    }
}

/// Of two as fast, the one on the compute network.
fn fastest_adapter<'a>(build: &Build, parts: &'a Catalog) -> Option<(Typed<'a, Nic>, Network)> {
    let sets = build.nics.iter().rev();
    sets.filter_map(|set| Some((parts.typed::<Nic>(&set.part)?, set.network)))
        .max_by(|(one, _), (other, _)| one.speed.0.total_cmp(&other.speed.0))
}

/// What such a server is commonly given. It only orders a list, and enters no figure.
fn usual_speed(server: &Server<'_>) -> Gbps {
    let chassis = server.chassis;
    Gbps(match chassis.role {
        _ if chassis.form == ChassisForm::Tower => 25.0,
        Role::Management | Role::Workstation => 25.0,
        Role::Storage => 100.0,
        Role::Gpu if !chassis.gpu_forms.contains(&GpuForm::Pcie) => 400.0,
        Role::Gpu if chassis.gpu_slots > 4 => 200.0,
        Role::Gpu => 100.0,
    })
}
