//! Rules on how well a network that can be made will work.

use super::Scene;
use super::redundancy::single_point;
use crate::explain::{Fact, Finding, Findings, Fix, Message, exceeds};
use crate::project::{
    Amount, Assumption, Edit, Fabric, GroupId, NetworkRole, NetworkSettings, Piece, Rule, Subject,
};
use crate::report::LinkKind;
use crate::sizing::network::mate;
use crate::sizing::{Device, GroupReport, GroupRole, NetworkReport};
use rackwright_catalog::units::{Gbps, Ratio};
use rackwright_catalog::{Network, Role, Switch, Typed};

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    for network in &scene.report.networks {
        let rules = [
            islands,
            bisection,
            single_point,
            switchless,
            rails,
            shared,
            straggler,
        ];
        findings.extend(rules.into_iter().filter_map(|rule| rule(scene, network)));
    }
    findings.extend(
        [weakest_link, incomplete, management, services]
            .into_iter()
            .filter_map(|rule| rule(scene)),
    );
}

impl<'s> Scene<'s> {
    pub(super) fn switches_on(
        &self,
        network: Network,
    ) -> impl Iterator<Item = (&'s GroupReport, Typed<'s, Switch>)> + use<'s> {
        (self.inventory.equipment.iter().zip(&self.report.groups))
            .filter(move |(_, group)| {
                group
                    .switch()
                    .is_some_and(|switch| switch.networks.contains(&network))
            })
            .filter_map(|(equipment, group)| Some((group, equipment.switch()?)))
    }

    /// The fabric that makes the whole of a network.
    pub(super) fn only_fabric(&self, network: Network) -> Option<&'s Fabric> {
        let design = self.inventory.design;
        let mut own = (design.fabrics.iter()).filter(|fabric| fabric.network == network);
        let by_hand = (design.bundles.iter()).any(|bundle| bundle.network == network);
        own.next().filter(|_| own.next().is_none() && !by_hand)
    }

    /// That fabric, changed, if it can still be built.
    pub(super) fn fabric_fix(
        &self,
        network: Network,
        message: Message,
        change: impl FnOnce(&mut Fabric),
    ) -> Option<Fix> {
        let present = self.only_fabric(network)?;
        let mut fabric = present.clone();
        change(&mut fabric);
        (fabric != *present && self.builds(&fabric)).then(|| message.does(Edit::SetFabric(fabric)))
    }

    pub(super) fn settings_edit(
        &self,
        network: Network,
        change: impl FnOnce(&mut NetworkSettings),
    ) -> Edit {
        let mut settings = self.inventory.design.networks.get(network);
        change(&mut settings);
        Edit::SetNetwork(network, settings)
    }
}

pub(super) fn about(network: &NetworkReport) -> Subject {
    Subject::Network(network.network)
}

fn islands(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    (network.islands > 1).then(|| {
        (Finding::warning(Rule::NetworkIslands, "islands", about(network))
            .with("network", network.network)
            .with("count", network.islands))
        .with("gpus", network.isolated_gpus)
        .with_extent(network.islands as f64)
        .fixed_by(
            // A plain fabric is no in-band network, and would leave out the servers that have no link yet.
            (network.role != NetworkRole::InBand)
                .then(|| scene.rebuild(scene.servers_on(network.network), network.network))
                .flatten(),
        )
    })
}

fn bisection(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    let (ratio, allowed) = (
        network.oversubscription()?,
        scene
            .project
            .assumptions
            .figure(Assumption::Oversubscription),
    );
    if network.network != Network::Compute || !exceeds(ratio.value(), allowed.value()) {
        return None;
    }
    let by_hand = scene
        .inventory
        .design
        .bundles
        .iter()
        .any(|bundle| bundle.network == network.network);
    let fix = match by_hand {
        true => scene.rebuild(scene.servers_on(network.network), network.network),
        false => scene.fabric_fix(network.network, Message::new("non-blocking"), |fabric| {
            (fabric.oversubscription, fabric.core_oversubscription) = (Ratio(1.0), Ratio(1.0));
        }),
    };
    let finding = Finding::warning(Rule::Bisection, "oversubscribed", about(network))
        .exceeding(ratio, &allowed);
    Some(
        finding
            .with("bisection", &network.bisection)
            .with("share", network.share())
            .fixed_by(fix),
    )
}

fn switchless(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    (network.tiers.is_empty() && network.nodes > 2).then(|| {
        (Finding::warning(Rule::SwitchlessLimit, "switchless", about(network))
            .with("count", network.nodes)
            .with_extent(network.nodes as f64))
        .fixed_by(scene.rebuild(scene.servers_on(network.network), network.network))
    })
}

fn rails(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    let wired = scene.hosts().filter(|host| {
        network.network == Network::Compute && network.injection_of(host.group.id).is_some()
    });
    let (host, cards) = wired
        .filter(|host| host.report.gpus > 1 && !host.report.own_ports)
        .find_map(|host| {
            let cards = u32::from(host.server.nics_on(Network::Compute)?.1.count);
            (host.report.gpus % cards != 0 && cards % host.report.gpus != 0)
                .then_some((host, cards))
        })?;
    let even = (1..cards)
        .rev()
        .find(|fewer| host.report.gpus % fewer == 0)
        .unwrap_or(1);
    let edit = host.build_edit(|build| {
        build
            .nics
            .iter_mut()
            .filter(|set| set.network == Network::Compute)
            .for_each(|set| set.count = even as u16)
    });
    let finding = Finding::warning(Rule::RailSymmetry, "uneven-rails", host.subject())
        .with("cards", cards)
        .with("gpus", host.report.gpus);
    Some(finding.fixed_by([Message::new("use-adapters").with("count", even).does(edit)]))
}

fn shared(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    let gpu_nodes: u64 = scene
        .inventory
        .equipment
        .iter()
        .filter(|equipment| equipment.gpus() > 0)
        .map(|equipment| equipment.nodes())
        .sum();
    if network.network != Network::Compute || gpu_nodes < 2 {
        return None;
    }
    let switch = scene.switches_on(Network::Compute).find(|(group, _)| {
        group
            .switch()
            .is_some_and(|switch| switch.networks.len() > 1)
    });
    let subject =
        switch
            .map(|(group, _)| Subject::Group(group.id))
            .or((scene.report.storage.network == Some(Network::Compute)).then(|| about(network)))?;
    Some(Finding::warning(
        Rule::TrafficSeparation,
        "shared-network",
        subject,
    ))
}

fn straggler(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    let members = scene
        .hosts()
        .filter(|host| network.network == Network::Compute && host.report.gpus > 0)
        .filter_map(|host| {
            let (gpu, _) = host.server.gpus?;
            let per_gpu = network.injection_of(host.group.id)?
                * (f64::from(host.report.nodes) / f64::from(host.report.gpus));
            Some((host, gpu.bf16.0, per_gpu))
        });
    let (fastest_gpu, fastest_link) = members
        .clone()
        .fold((0.0_f64, Gbps::ZERO), |(gpu, link), member| {
            (gpu.max(member.1), link.max(member.2))
        });
    let pace = |(_, gpu, link): &(_, f64, Gbps)| (gpu / fastest_gpu).min(*link / fastest_link);
    let slowest = members
        .min_by(|one, other| pace(one).total_cmp(&pace(other)))
        .filter(|slowest| exceeds(1.0, pace(slowest)))?;
    let finding = Finding::warning(Rule::Straggler, "straggler", slowest.0.subject())
        .with("group", Fact::Group(slowest.0.group.id));
    Some(
        finding
            .with("pace", Ratio(pace(&slowest)))
            .with_extent(1.0 - pace(&slowest)),
    )
}

/// Only a link that wastes what was paid for is a finding. The budget names the weakest link in any case.
fn weakest_link(scene: &Scene<'_>) -> Option<Finding> {
    let (path, weakest) = (
        &scene.report.budgets.path,
        scene.report.budgets.weakest_link()?,
    );
    let nic = path.iter().find(|link| link.kind == LinkKind::Nic)?;
    (weakest.kind == LinkKind::SwitchPorts).then(|| {
        let finding = Finding::warning(
            Rule::WeakestLink,
            "slow-ports",
            Subject::Group(weakest.group),
        );
        let finding = finding
            .with("rate", &weakest.rate)
            .with("possible", Amount::from(&nic.rate))
            .with_extent(nic.rate.value() / weakest.rate.value().max(1e-9));
        Finding {
            figure: Some(weakest.rate.clone()),
            ..finding
        }
        .fixed_by(faster_switch(scene, weakest.group, nic.rate.value()))
    })
}

/// Another model for the fabric, if its ports give each GPU of a group so many gigabytes a second.
fn faster_switch(scene: &Scene<'_>, group: GroupId, per_gpu: f64) -> Option<Fix> {
    let (inventory, parts) = (scene.inventory, scene.parts());
    let present = inventory
        .design
        .fabrics
        .iter()
        .find(|fabric| fabric.network == Network::Compute && fabric.members.contains(&group))?;
    let other = scene.with_best_switch(present, inventory.design.networks.compute.technology)?;
    let (servers, switch) = (inventory.get(group)?, parts.typed::<Switch>(&other.switch)?);
    let fit = mate(
        [&servers.device, &Device::Switch(switch)],
        Network::Compute,
        switch.protocol,
        None,
        parts,
    )
    .ok()?
    .fit;
    let offered = fit.speed.in_bytes().0 * fit.ports(0) as f64 / servers.gpus_per_node();
    let switched = scene
        .report
        .groups
        .iter()
        .any(|group| group.fabric == Some(present.id));
    (switched && !exceeds(per_gpu, offered)).then(|| {
        scene.fabric_fix(
            Network::Compute,
            super::fabrics::other_switch(
                scene,
                &other,
                inventory.design.networks.compute.technology,
            ),
            |fabric| *fabric = other,
        )
    })?
}

fn is_cluster(scene: &Scene<'_>) -> bool {
    // Once it is completed, what is left out is the client's choice.
    scene.inventory.design.completion.is_none()
        && scene.production()
        && scene.report.servers as f64 >= scene.assumed(Assumption::ServicesFromServers)
}

fn incomplete(scene: &Scene<'_>) -> Option<Finding> {
    // A fabric that cannot be built has an error of its own, which comes first.
    let missing =
        Some(&scene.report.bill.missing).filter(|_| scene.inventory.unbuilt_fabrics == 0)?;
    // A cluster in production without a management network has a finding of its own.
    let piece = (missing.iter()).find(|piece| **piece != Piece::OutOfBand || !is_cluster(scene))?;
    let finding = match scene.production() {
        true => Finding::warning(Rule::IncompleteDesign, "incomplete", Subject::Project),
        false => Finding::advice(Rule::IncompleteDesign, "incomplete", Subject::Project),
    };
    // A server whose every slot serves the compute network has no port left for another.
    let can_join = |host: super::Host<'_>| {
        let for_compute = (host.server.nics_on(Network::Compute)).map_or(0, |(_, set)| set.count);
        !host.totals.role.works() || for_compute < host.server.slots().nics
    };
    // Completing leaves a network that was drawn by hand as it is, so it puts no server on one.
    let is_drawn = *piece != Piece::OutOfBand
        && (scene.inventory.design.bundles.iter()).any(|own| own.role() == NetworkRole::InBand);
    let fix = Message::new("complete").does(scene.completing());
    let is_new = !is_drawn
        && scene
            .inventory
            .design
            .completion
            .as_ref()
            .is_none_or(|_| !scene.has(*piece));
    Some(finding.with("piece", Fact::Choice(piece.id())).fixed_by(
        (is_new && (*piece == Piece::OutOfBand || scene.hosts().all(can_join))).then_some(fix),
    ))
}

impl Scene<'_> {
    /// Whether it is drawn, though it may not reach every server. Completing the design again would not mend that.
    fn has(&self, piece: Piece) -> bool {
        match piece {
            Piece::Storage => self
                .report
                .groups
                .iter()
                .any(|group| group.role == GroupRole::Storage),
            Piece::InBand => self
                .inventory
                .design
                .fabric_for(NetworkRole::InBand)
                .is_some(),
            _ => self
                .inventory
                .design
                .fabric_for(NetworkRole::OutOfBand)
                .is_some(),
        }
    }
}

fn management(scene: &Scene<'_>) -> Option<Finding> {
    let planned = scene
        .inventory
        .design
        .fabrics
        .iter()
        .any(|fabric| fabric.network == Network::Management);
    (is_cluster(scene) && scene.report.network(Network::Management).is_none() && !planned).then(
        || {
            let fix = scene.rebuild(
                scene.hosts().map(|host| host.group.id).collect(),
                Network::Management,
            );
            Finding::warning(
                Rule::ClusterServices,
                "no-management-network",
                Subject::Project,
            )
            .fixed_by(fix)
        },
    )
}

fn services(scene: &Scene<'_>) -> Option<Finding> {
    (is_cluster(scene)
        && scene
            .hosts()
            .all(|host| host.server.chassis.role != Role::Management))
    .then(|| {
        let chassis = scene
            .parts()
            .all::<rackwright_catalog::Chassis>()
            .find(|chassis| chassis.role == Role::Management && !chassis.is_appliance());
        let fix = chassis.map(|chassis| {
            Message::new("add-login-server").does(Edit::Add {
                part: chassis.part.id.clone(),
                at: None,
            })
        });
        Finding::warning(Rule::ClusterServices, "no-login-server", Subject::Project).fixed_by(fix)
    })
}
