//! Rules on whether a network can be made at all: ports, cables and reach.

use super::Scene;
use crate::explain::{Fact, Figure, Finding, Findings, Fix, Message};
use crate::project::{
    Amount, Edit, Fabric, FabricId, FabricLayout, FabricShape, GroupId, Limits, Rule, Subject,
    Technology, Unit,
};
use crate::sizing::fitting::with_part;
use crate::sizing::network::{Unwired, lower, mate};
use crate::sizing::{Device, Server, suggest};
use rackwright_catalog::units::{Metres, Ratio};
use rackwright_catalog::{Network, Nic, Protocol, Switch};

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    port_count(scene, findings);
    reach(scene, findings);
}

fn rule_for(problem: &Message) -> Rule {
    match problem.key {
        "protocol-mismatch" | "no-cable" | "no-adapter" | "no-copper" => Rule::PortMatch,
        "missing-part" | "dangling-link" => Rule::MissingReference,
        "mesh-too-large" => Rule::SwitchlessLimit,
        _ => Rule::PortCount,
    }
}

fn error(problem: &Message, subject: Subject) -> Finding {
    Finding {
        message: problem.clone(),
        ..Finding::error(rule_for(problem), problem.key, subject)
    }
}

impl Scene<'_> {
    pub(super) fn builds(&self, fabric: &Fabric) -> bool {
        lower(fabric, self.inventory, self.parts()).is_ok()
    }

    /// The servers that have links on a network, drawn by hand or generated.
    pub(super) fn servers_on(&self, network: Network) -> Vec<GroupId> {
        let wired = |id: &GroupId| {
            self.report
                .links
                .iter()
                .any(|link| link.bundle.network == network && link.bundle.from.contains(id))
        };
        self.hosts()
            .map(|host| host.group.id)
            .filter(wired)
            .collect()
    }

    /// Replaces a network's wiring with one fabric, if one can be built.
    pub(super) fn rebuild(&self, mut members: Vec<GroupId>, network: Network) -> Option<Fix> {
        members.retain(|id| {
            self.inventory
                .get(*id)
                .is_some_and(|member| member.server().is_some())
        });
        let plain = Fabric::new(FabricId(0), network, members, suggest::any_switch(network));
        let technology = self.inventory.design.networks.get(network).technology;
        // The model that is there already stays if it can.
        let present = self
            .inventory
            .equipment
            .iter()
            .zip(&self.report.groups)
            .find_map(|(equipment, group)| {
                let switch = equipment.switch().filter(|_| {
                    group.switch().is_some_and(|switch| {
                        switch.tier == 1 && switch.networks.contains(&network)
                    })
                })?;
                Some(Fabric {
                    switch: switch.part.id.clone(),
                    spine: suggest::spine_for(switch, self.parts()),
                    ..plain.clone()
                })
            });
        let fabric = present
            .filter(|fabric| self.builds(fabric))
            .or_else(|| self.with_best_switch(&plain, technology));
        let Fabric {
            members, switch, ..
        } = fabric.filter(|fabric| !fabric.members.is_empty() && self.builds(fabric))?;
        Some(
            Message::new("build-fabric")
                .with("part", Fact::Part(switch.clone()))
                .does(Edit::BuildFabric {
                    members,
                    network,
                    switch: Some(switch),
                }),
        )
    }
}

/// Names another switch for a fabric, and owns up where that also changes the technology.
pub(super) fn other_switch(scene: &Scene<'_>, fabric: &Fabric, technology: Technology) -> Message {
    let protocol = scene
        .parts()
        .typed::<Switch>(&fabric.switch)
        .map(|switch| switch.protocol);
    let key = match protocol.filter(|protocol| *protocol != technology.protocol()) {
        None => "use-part",
        Some(Protocol::Ethernet) => "switch-to-ethernet",
        Some(Protocol::InfiniBand) => "switch-to-infiniband",
    };
    Message::new(key).with("part", Fact::Part(fabric.switch.clone()))
}

/// Says why a fabric cannot be built, and offers each change after which it can.
pub(super) fn unbuilt(scene: &Scene<'_>, fabric: &Fabric, problem: &Message) -> Finding {
    let technology = scene
        .inventory
        .design
        .networks
        .get(fabric.network)
        .technology;
    let automatic = Fabric {
        shape: FabricShape::Automatic,
        servers_per_leaf: None,
        servers_per_pod: None,
        uplink_speed: None,
        ..fabric.clone()
    };
    let other = scene.with_best_switch(fabric, technology);
    let planes = (1..=Limits::PLANES)
        .map(|planes| Fabric {
            planes,
            ..fabric.clone()
        })
        .find(|other| scene.builds(other));
    let thinner = [2.0, 3.0, 4.0, 7.0, 15.0]
        .into_iter()
        .filter(|_| problem.key == "too-large")
        .map(|ratio| Fabric {
            core_oversubscription: Ratio(ratio),
            ..fabric.clone()
        })
        .find(|other| scene.builds(other));
    let by_rail = Fabric {
        layout: FabricLayout::Rails,
        ..fabric.clone()
    };
    let changes = [
        Some((Message::new("automatic-shape"), automatic)),
        other.map(|other| (other_switch(scene, &other, technology), other)),
        planes.map(|other| {
            (
                Message::new("use-planes").with("count", other.planes),
                other,
            )
        }),
        thinner.map(|other| {
            (
                Message::new("thinner-core").with(
                    "ratio",
                    Amount::new(other.core_oversubscription.0, Unit::Oversubscription),
                ),
                other,
            )
        }),
        Some((Message::new("use-rails"), by_rail)),
    ];
    let working = changes
        .into_iter()
        .flatten()
        .filter(|(_, other)| scene.builds(other));
    let mut finding = error(problem, Subject::Fabric(fabric.id))
        .fixed_by(working.map(|(message, other)| message.does(Edit::SetFabric(other))));
    finding
        .subjects
        .extend(fabric.members.iter().map(|member| Subject::Group(*member)));
    if finding.fixes.is_empty() {
        finding.fixes.push(
            Message::new("remove-links").does(Edit::Remove(vec![Subject::Fabric(fabric.id)])),
        );
    }
    finding
}

pub(super) fn unwired(scene: &Scene<'_>, unwired: &Unwired<'_>) -> Finding {
    let (bundle, parts) = (unwired.bundle, scene.parts());
    let finding = error(&unwired.problem, Subject::Bundle(bundle.id));
    if let Some(fabric) = unwired
        .fabric
        .and_then(|id| scene.inventory.design.fabric(id))
    {
        let switched = Fabric {
            shape: FabricShape::TwoTiers,
            ..fabric.clone()
        };
        let automatic = Some(Fabric {
            shape: FabricShape::Automatic,
            ..fabric.clone()
        })
        .filter(|other| other != fabric);
        let working = automatic
            .into_iter()
            .chain([switched])
            .find(|other| scene.builds(other));
        return finding.fixed_by(
            working.map(|other| Message::new("use-switches").does(Edit::SetFabric(other))),
        );
    }
    let near: Vec<_> = bundle
        .from
        .iter()
        .filter_map(|id| scene.inventory.get(*id))
        .collect();
    let far = bundle
        .to
        .and_then(|id| scene.inventory.get(id))
        .filter(|_| finding.rule == Rule::PortMatch);
    let joins = |near: &Device<'_>, far: &Device<'_>| {
        mate(
            [near, far],
            bundle.network,
            Protocol::InfiniBand,
            bundle.speed,
            parts,
        )
        .ok()
    };
    let swapped_switch = far.and_then(|far| {
        let speeds = parts.all::<Switch>().filter_map(|switch| {
            let speeds: Option<Vec<f64>> = near
                .iter()
                .map(|near| Some(joins(&near.device, &Device::Switch(switch))?.fit.speed.0))
                .collect();
            Some((switch, speeds?.into_iter().sum::<f64>() as u64))
        });
        let (switch, _) = speeds
            .max_by_key(|(switch, speed)| (*speed, std::cmp::Reverse(scene.price(switch.part))))?;
        Some(
            Message::new("use-part")
                .with("part", switch.part)
                .does(Edit::Replace {
                    group: far.id(),
                    part: switch.part.id.clone(),
                }),
        )
    });
    let other_nic = far
        .zip(
            near.first()
                .filter(|_| near.len() == 1)
                .and_then(|near| Some((near.id(), near.server()?))),
        )
        .and_then(|(far, (group, server))| {
            let working = parts.all::<Nic>().filter_map(|nic| {
                let build = with_part(
                    server,
                    nic.part,
                    Some(bundle.network),
                    parts,
                    &scene.project.pricing,
                )
                .ok()?;
                let speed = joins(
                    &Device::Server(Server::new(server.chassis, &build, parts)),
                    &far.device,
                )?
                .fit
                .speed;
                Some((nic, speed.0 as u64, build))
            });
            let (nic, _, build) = working
                .max_by_key(|(nic, speed, _)| (*speed, std::cmp::Reverse(scene.price(nic.part))))?;
            Some(
                Message::new("use-part")
                    .with("part", nic.part)
                    .does(Edit::SetBuild { group, build }),
            )
        });
    let rebuilt = (finding.rule == Rule::SwitchlessLimit)
        .then(|| scene.rebuild(bundle.from.clone(), bundle.network))
        .flatten();
    let removal = Message::new("remove-links").does(Edit::Remove(vec![Subject::Bundle(bundle.id)]));
    finding
        .fixed_by(swapped_switch)
        .fixed_by(other_nic)
        .fixed_by(rebuilt)
        .fixed_by([removal])
}

fn port_count(scene: &Scene<'_>, findings: &mut Findings) {
    for (group, switch) in scene
        .report
        .groups
        .iter()
        .filter_map(|group| Some((group, group.switch()?)))
    {
        let Some(bank) = switch
            .banks
            .iter()
            .find(|bank| bank.cages_used > bank.cages)
        else {
            continue;
        };
        let needed = Figure::derived("ports-used", bank.ports_used);
        let finding = Finding::error(Rule::PortCount, "few-ports", Subject::Group(group.id))
            .exceeding(&needed, bank.ports);
        let finding = finding
            .with("part", Fact::Part(group.part.clone()))
            .with("cages", bank.cages_used)
            .with("room", bank.cages);
        let only = match switch.networks.as_slice() {
            [network] if group.fabric.is_none() && switch.tier > 0 => {
                scene.rebuild(scene.servers_on(*network), *network)
            }
            _ => None,
        };
        findings.push(finding.fixed_by(only));
    }
}

fn reach(scene: &Scene<'_>, findings: &mut Findings) {
    /// Beyond this, InfiniBand's credits cannot keep an ordinary port's link full.
    const INFINIBAND_REACH: Metres = Metres(1_000.0);
    for link in &scene.report.links {
        let subject = Subject::Bundle(link.bundle.id);
        if let Some((route, reach)) = link.beyond_reach() {
            let finding = Finding::error(Rule::CableReach, "beyond-reach", subject)
                .exceeding(&Figure::derived("route", route), reach);
            findings.push(finding.with("speed", link.speed.unwrap_or_default()));
        }
        let infiniband = scene
            .report
            .network(link.bundle.network)
            .is_some_and(|network| network.technology == Technology::InfiniBand);
        if infiniband && link.longest > INFINIBAND_REACH {
            findings.push(
                Finding::warning(Rule::InfinibandReach, "far-infiniband", subject)
                    .with("route", link.longest)
                    .with_extent(link.longest.0),
            );
        }
    }
}
