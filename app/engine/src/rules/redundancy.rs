//! The rule on networks that one failure cuts, and the second switch that mends them.

use super::{Host, Scene};
use crate::explain::{Fact, Finding, Fix, Message};
use crate::project::{
    Assumption, Edit, Fabric, FabricId, FabricShape, GroupId, Project, Rule, Subject,
};
use crate::sizing::{Fabrics, Failure, Inventory, NetworkReport, Server, Sizing, suggest};
use rackwright_catalog::{Build, Network, Nic};

/// Each fix is tried on a copy of the design, which is quick only for a small network.
const FEW_SWITCHES: u64 = 8;

pub(super) fn single_point(scene: &Scene<'_>, network: &NetworkReport) -> Option<Finding> {
    if !scene.production() || network.network == Network::Management {
        return None;
    }
    let worst = too_costly(scene, network)?;
    let what = Fact::Choice(match worst.subject {
        Subject::Group(_) => "switch",
        _ => "link",
    });
    let switches: u64 = network.tiers.iter().map(|tier| tier.switches).sum();
    let fixes = [Ports::AsFitted, Ports::SecondAdapter, Ports::TwoPortAdapter]
        .into_iter()
        .filter(|_| switches <= FEW_SWITCHES || network.hangs_on_one_switch())
        .filter_map(|ports| second_path(scene, network.network, ports));
    let (lost, _) = network.cut_off(worst);
    let (key, counted) = match network.gpus {
        0 => ("single-point-servers", "servers"),
        _ => ("single-point", "gpus"),
    };
    let finding = Finding::warning(Rule::SinglePointFailure, key, worst.subject)
        .with("what", what)
        .with("network", network.network)
        .with(counted, lost);
    Some(finding.with_extent(lost as f64).fixed_by(fixes))
}

/// The worst failure, if it cuts off too much.
fn too_costly<'n>(scene: &Scene<'_>, network: &'n NetworkReport) -> Option<&'n Failure> {
    let between_devices = (network.failures.iter())
        .filter(|failure| network.tiers.len() > 1 || matches!(failure.subject, Subject::Group(_)));
    let worst = (between_devices.rev()).max_by_key(|failure| network.cut_off(failure))?;
    let (lost, all) = network.cut_off(worst);
    let share = lost as f64 / all.max(1) as f64;
    (lost > 0 && share >= scene.assumed(Assumption::StrandedShare)).then_some(worst)
}

/// How each server comes by a port for each of two switches.
#[derive(Clone, Copy, PartialEq)]
enum Ports {
    AsFitted,
    SecondAdapter,
    TwoPortAdapter,
}

/// The build of a server that has one port on the network, with two.
fn with_two_ports(
    scene: &Scene<'_>,
    host: Host<'_>,
    network: Network,
    ports: Ports,
) -> Option<Build> {
    let (parts, (old, _)) = (scene.parts(), host.server.nics_on(network)?);
    let (nic, times) = match ports {
        Ports::AsFitted => return None,
        Ports::SecondAdapter => (old, 2),
        Ports::TwoPortAdapter => {
            let technology = scene.report.network(network)?.technology;
            let able = parts.all::<Nic>().filter(|new| {
                new.ports > 1
                    && new.rdma >= old.rdma
                    && new.protocols.contains(&technology.protocol())
                    && host.server.misfit(new.part).is_none()
            });
            // A slower one only where no other has two ports, and then the fastest.
            let lost = |speed: f64| (old.throughput.0 - speed).max(0.0) as u64;
            let best = able.min_by_key(|new| (lost(new.throughput.0), scene.price(new.part)))?;
            (best, 1)
        }
    };
    let build = host.changed(|build| {
        for set in (build.nics.iter_mut()).filter(|set| set.network == network) {
            (set.part, set.count) = (nic.part.id.clone(), set.count.saturating_mul(times));
        }
    });
    let fits = |server: &Server<'_>| server.overfull(nic.part).is_none();
    host.would(&build, parts, fits).then_some(build)
}

/// The edits that give a network one fabric, and that fabric. Wiring by hand gives way to it.
fn one_fabric(scene: &Scene<'_>, network: Network) -> Option<(Vec<Edit>, Fabric)> {
    if let Some(fabric) = scene.only_fabric(network) {
        return Some((Vec::new(), fabric.clone()));
    }
    let edit = scene.rebuild(scene.servers_on(network), network)?.edit;
    let Edit::BuildFabric {
        members, switch, ..
    } = edit.clone()
    else {
        return None;
    };
    // The edit takes the next id, unless a file edited by hand holds higher ones that it removes.
    let design = scene.inventory.design;
    let id = Some(design.clone().take_ids(1)).filter(|id| *id - 1 == design.last_id)?;
    let model = scene.parts().typed(switch.as_ref()?)?;
    let fabric = Fabric {
        spine: suggest::spine_for(model, scene.parts()),
        ..Fabric::new(FabricId(id), network, members, switch?)
    };
    Some((vec![edit], fabric))
}

/// Wires every server to two switches, if that leaves no failure that is too costly.
fn second_path(scene: &Scene<'_>, network: Network, ports: Ports) -> Option<Fix> {
    let (rebuild, fabric) = one_fabric(scene, network)?;
    let has_one_port = |host: &Host<'_>| {
        let on_gpus = network == Network::Compute && host.server.has_own_ports();
        let adapters = host.server.nics_on(network).filter(|_| !on_gpus);
        fabric.members.contains(&host.group.id)
            && adapters.is_some_and(|(nic, set)| nic.ports == 1 && set.count == host.server.nodes())
    };
    let builds: Vec<(GroupId, Build)> = (scene.hosts().filter(has_one_port))
        .filter_map(|host| Some((host.group.id, with_two_ports(scene, host, network, ports)?)))
        .collect();
    if builds.is_empty() && ports != Ports::AsFitted {
        return None;
    }
    let mut trial = Trial::new(scene, network, &builds)?;
    let pair = Fabric {
        shape: FabricShape::Pair,
        ..fabric.clone()
    };
    let planes = Fabric {
        shape: FabricShape::Automatic,
        planes: fabric.planes.max(2),
        ..fabric
    };
    let (shape, fabric) = [("pair", pair), ("planes", planes)]
        .into_iter()
        .find_map(|(shape, fabric)| Some((shape, trial.sound(fabric, !builds.is_empty())?)))?;
    let ports = match ports {
        Ports::AsFitted => "fitted",
        Ports::SecondAdapter => "second",
        Ports::TwoPortAdapter => "dual",
    };
    let message = match (shape, ports) {
        ("pair", "fitted") => Message::new("use-pair"),
        _ => Message::new("second-path")
            .with("shape", Fact::Choice(shape))
            .with("ports", Fact::Choice(ports)),
    };
    let builds = (builds.into_iter()).map(|(group, build)| Edit::SetBuild { group, build });
    let edits = builds.chain(rebuild).chain([Edit::SetFabric(fabric)]);
    // Without the network, the fixes of two networks would pass for one.
    let message = message.with("network", network);
    Some(message.does(Edit::Several(edits.collect())))
}

/// A copy of the project with one option, from which one network's wiring has been taken.
struct Trial<'s> {
    scene: &'s Scene<'s>,
    project: Project,
}

impl<'s> Trial<'s> {
    fn new(scene: &'s Scene<'s>, network: Network, builds: &[(GroupId, Build)]) -> Option<Self> {
        let mut design = scene.inventory.design.clone();
        design.bundles.retain(|bundle| bundle.network != network);
        for (id, build) in builds {
            let group = design.groups.iter_mut().find(|group| group.id == *id)?;
            group.build.clone_from(build);
        }
        let mut project = scene.project.clone();
        (project.options, project.current) = (vec![design], 0);
        project.parts = scene.parts().clone();
        Some(Self { scene, project })
    }

    /// The fabric, with another model of switch where new adapters call for one, if it clears the finding.
    fn sound(&mut self, fabric: Fabric, new_adapters: bool) -> Option<Fabric> {
        if self.clears(&fabric) {
            return Some(fabric);
        }
        let (project, scene) = (Some(&self.project).filter(|_| new_adapters)?, self.scene);
        let inventory = Inventory::new(project, project.design(), project.later_phases.len());
        let technology = scene.report.network(fabric.network)?.technology;
        let other = suggest::fabric_switch(&fabric, technology, &inventory, &project.parts)?;
        self.clears(&other).then_some(other)
    }

    fn clears(&mut self, fabric: &Fabric) -> bool {
        for design in &mut self.project.options {
            design.fabrics.retain(|old| old.network != fabric.network);
            design.fabrics.push(fabric.clone());
        }
        let (project, scene) = (&self.project, self.scene);
        let last = Inventory::new(project, project.design(), project.later_phases.len());
        if crate::sizing::network::lower(fabric, &last, &project.parts).is_err() {
            return false;
        }
        let mut inventory = Inventory::new(project, project.design(), scene.inventory.phase);
        let fabrics = Fabrics::lower(&inventory);
        let (sizing, _) = Sizing::of(&mut inventory, &fabrics);
        let before = scene.report.network(fabric.network);
        sizing.networks.iter().any(|after| {
            before.is_some_and(|before| {
                (before.network, before.technology) == (after.network, after.technology)
                    && after.nodes >= before.nodes
            }) && after.islands == 1
                && too_costly(scene, after).is_none()
        })
    }
}
