//! Rules on what InfiniBand, RoCE and Ultra Ethernet each ask of a network.

use super::Scene;
use super::network::about;
use crate::explain::{Figure, Finding, Findings, Message, exceeds};
use crate::project::{Assumption, Rule, Subject, Technology};
use crate::sizing::NetworkReport;
use rackwright_catalog::Network;

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    for network in &scene.report.networks {
        let rules = [subnet_manager, lossless, buffers, extreme_scale, gpu_direct];
        findings.extend(rules.into_iter().filter_map(|rule| rule(scene, network)));
    }
}

fn subnet_manager(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    let appliance = scene
        .report
        .links
        .iter()
        .any(|link| link.bundle.network == network.network && link.bundle.manager_links > 0);
    if network.technology != Technology::InfiniBand
        || appliance
        || scene
            .inventory
            .design
            .networks
            .get(network.network)
            .host_subnet_manager
    {
        return None;
    }
    let limit = scene
        .project
        .assumptions
        .figure(Assumption::EmbeddedManagerNodes);
    let finding = if network.tiers.is_empty() {
        // Each direct link is a subnet of its own, and the servers at its ends can run its manager.
        Finding::advice(Rule::SubnetManager, "direct-subnets", about(network))
    } else if !scene
        .switches_on(network.network)
        .any(|(_, switch)| switch.subnet_manager)
    {
        Finding::error(Rule::SubnetManager, "no-subnet-manager", about(network))
    } else if exceeds(network.node_links as f64, limit.value()) {
        Finding::error(Rule::SubnetManager, "small-subnet-manager", about(network))
            .exceeding(&Figure::derived("links", network.node_links), &limit)
    } else {
        return None;
    };
    let on_host = Message::new("host-subnet-manager").does(
        scene.settings_edit(network.network, |settings| {
            settings.host_subnet_manager = true
        }),
    );
    let appliance = (!network.tiers.is_empty())
        .then(|| {
            scene.fabric_fix(network.network, Message::new("manager-ports"), |fabric| {
                fabric.manager_ports = 4
            })
        })
        .flatten();
    Some(
        finding
            .with("network", network.network)
            .fixed_by([on_host])
            .fixed_by(appliance),
    )
}

fn lossless(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    let ultra = match network.technology {
        Technology::Roce => false,
        Technology::UltraEthernet => true,
        Technology::InfiniBand | Technology::Ethernet => return None,
    };
    let switches = scene.switches_on(network.network).map(|(group, switch)| {
        (
            group.id,
            switch.part,
            switch.lossless,
            switch.ultra_ethernet,
        )
    });
    let nics = scene
        .hosts()
        .filter(|host| network.injection_of(host.group.id).is_some())
        .filter_map(|host| {
            let (nic, _) = host.server.nics_on(network.network)?;
            Some((host.group.id, nic.part, nic.rdma, nic.ultra_ethernet))
        });
    let all: Vec<_> = switches.chain(nics).collect();
    let settle_for = |name, technology| {
        Message::new(name)
            .does(scene.settings_edit(network.network, |settings| settings.technology = technology))
    };
    if let Some((group, part, ..)) = all.iter().find(|(.., lossless, _)| !lossless) {
        let finding = Finding::error(Rule::RoceLossless, "not-lossless", Subject::Group(*group))
            .with("part", *part);
        return Some(finding.fixed_by([settle_for("settle-for-tcp", Technology::Ethernet)]));
    }
    let (group, part, ..) = all.iter().find(|(.., ready)| ultra && !ready)?;
    let finding = Finding::warning(
        Rule::UltraEthernet,
        "not-ultra-ethernet",
        Subject::Group(*group),
    )
    .with("part", *part);
    Some(finding.fixed_by([settle_for("settle-for-roce", Technology::Roce)]))
}

fn buffers(_: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    let sheet = network.roce.as_ref()?;
    let (short, buffer) = (sheet
        .buffers
        .iter()
        .filter_map(|use_of| Some((use_of, use_of.buffer.as_ref()?))))
    .find(|(use_of, buffer)| exceeds(use_of.reserved.value(), buffer.value()))?;
    Some(
        Finding::warning(
            Rule::RoceLossless,
            "small-buffer",
            Subject::Group(short.switches),
        )
        .exceeding(&short.reserved, buffer),
    )
}

fn extreme_scale(_: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    /// Beyond the largest published RoCE clusters of a single design.
    const EXTREME: u64 = 32_768;
    (network.network == Network::Compute
        && network.technology == Technology::Roce
        && network.gpus > EXTREME)
        .then(|| {
            Finding::advice(Rule::UltraEthernet, "extreme-scale", about(network))
                .with("gpus", network.gpus)
        })
}

fn gpu_direct(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    let rdma = network.network == Network::Compute
        && network.technology != Technology::Ethernet
        && network.nodes > 1;
    scene
        .hosts()
        .filter(|host| rdma && network.injection_of(host.group.id).is_some())
        .find_map(|host| {
            let ((gpu, _), (nic, _)) = host
                .server
                .gpus
                .zip(host.server.nics_on(Network::Compute))?;
            let culprit = if gpu.consumer {
                gpu.part
            } else {
                Some(nic.part).filter(|_| !nic.gpu_direct)?
            };
            Some(
                Finding::advice(Rule::GpudirectReady, "no-gpu-direct", host.subject())
                    .with("part", culprit),
            )
        })
}
