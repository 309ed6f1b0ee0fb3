//! Rules on where a network adapter sits: its slot, and its socket.

use super::{Host, Scene};
use crate::explain::{Figure, Finding, Findings, Message, exceeds};
use crate::project::{Amount, Assumption, Edit, Rule, Unit};
use crate::sizing::{NicPath, Server};
use rackwright_catalog::Network;
use rackwright_catalog::units::Ratio;

pub(super) fn apply(scene: &Scene<'_>, host: Host<'_>, findings: &mut Findings) {
    for path in &host.report.pcie.nics {
        findings.extend(
            [nic_slot, numa]
                .into_iter()
                .filter_map(|rule| rule(scene, host, path)),
        );
    }
}

fn nic_slot(scene: &Scene<'_>, host: Host<'_>, path: &NicPath) -> Option<Finding> {
    let (nic, _) = host.server.nics_on(path.network)?;
    let ports = Figure::of_part(
        "nic-ports-rate",
        nic.speed * nic.ports.into(),
        nic.part,
        "speed",
    );
    // A card that is sold as moving less than its ports is only at fault for what it promises.
    let sold_as_less =
        nic.throughput.0 < ports.value() && path.link.bandwidth().in_bits() >= nic.throughput;
    let promised = if sold_as_less || host.server.is_one_board() {
        &path.card
    } else {
        &ports
    };
    if !exceeds(promised.value(), path.slot.value()) {
        return None;
    }
    let fast_enough = |other: &Server<'_>| {
        other
            .nics_on(path.network)
            .is_some_and(|(card, _)| card.part.id == nic.part.id)
            && other.nic_link(&nic).bandwidth().in_bits().0 >= promised.value()
    };
    let slower = scene
        .parts()
        .all::<rackwright_catalog::Nic>()
        .filter(|other| {
            let speaks = nic
                .protocols
                .iter()
                .all(|protocol| other.protocols.contains(protocol));
            speaks
                && host.server.nic_link(other).bandwidth().in_bits()
                    >= other.speed * other.ports.into()
        });
    let slower = slower
        .max_by_key(|other| {
            (
                other.throughput.0 as u64,
                std::cmp::Reverse(scene.price(other.part)),
            )
        })
        .map(|other| {
            let edit = Edit::Fit {
                group: host.group.id,
                part: other.part.id.clone(),
                network: Some(path.network),
            };
            Message::new("use-part").with("part", other.part).does(edit)
        });
    let finding = Finding::warning(Rule::NicSlot, "slow-slot", host.subject())
        .exceeding(promised, &path.slot);
    let finding = finding
        .with("part", nic.part)
        .with("generation", path.link.generation)
        .with("width", path.link.lanes);
    Some(
        Finding {
            figure: Some(path.slot.clone()),
            ..finding
        }
        .fixed_by(scene.other_chassis(host, fast_enough))
        .fixed_by(slower),
    )
}

fn numa(scene: &Scene<'_>, host: Host<'_>, path: &NicPath) -> Option<Finding> {
    let wired = scene
        .report
        .network(Network::Compute)
        .is_some_and(|network| network.injection_of(host.group.id).is_some());
    if path.network != Network::Compute || path.remote_gpus == 0.0 || !wired {
        return None;
    }
    let (nic, set) = host.server.nics_on(Network::Compute)?;
    let wanted = set
        .count
        .max(host.server.cpu_count().min(host.server.gpu_count()));
    let spread = host.changed(|build| {
        for set in build
            .nics
            .iter_mut()
            .filter(|set| set.network == Network::Compute)
        {
            (set.count, set.socket) = (wanted, None);
        }
    });
    let fix = host
        .would(&spread, scene.parts(), |server| {
            server.overfull(nic.part).is_none()
        })
        .then(|| {
            Message::new(if wanted > set.count {
                "nic-per-socket"
            } else {
                "spread-nics"
            })
            .does(host.build_edit(|build| *build = spread))
        });
    let penalty = Ratio(scene.assumed(Assumption::NumaPenalty));
    let remote = (path.remote_gpus * f64::from(host.server.gpu_count())).round();
    let finding = Finding::warning(Rule::NumaAffinity, "remote-nic", host.subject())
        .with("count", Amount::new(remote, Unit::Count));
    Some(
        finding
            .with("penalty", penalty)
            .with_extent(path.remote_gpus)
            .fixed_by(fix),
    )
}
