//! Rules on what goes into a server: fit, cores, lanes and where the adapters sit.

use super::{Host, Rule, Scene};
use crate::budgets::exceeds;
use crate::finding::Findings;
use crate::server::Server;
use crate::{Amount, Assumption, Fact, Figure, Finding, Fix, Message, NicPath, suggest};
use rackwright_catalog::units::Ratio;
use rackwright_catalog::{Build, ChassisForm, Cpu, Gpu, GpuCooling, Network, Part, Spec};

pub(super) fn apply(scene: &Scene<'_>, host: Host<'_>, findings: &mut Findings) {
    for (part, _) in host.server.parts() {
        fit(scene, host, part)
            .into_iter()
            .for_each(|finding| findings.push(finding));
    }
    let single = [
        no_cpu,
        passive_airflow,
        cores,
        lanes,
        old_slots,
        geforce,
        desktop,
        no_bmc,
    ];
    single
        .into_iter()
        .filter_map(|rule| rule(scene, host))
        .for_each(|finding| findings.push(finding));
    for path in &host.report.pcie.nics {
        let rules = [nic_slot, numa];
        rules
            .into_iter()
            .filter_map(|rule| rule(scene, host, path))
            .for_each(|finding| findings.push(finding));
    }
}

/// Takes parts of one model out of a build until at most `keep` are left.
fn reduce(build: &mut Build, part: &Part, keep: u16) {
    for fitted in [&mut build.gpus, &mut build.cpus, &mut build.dimms] {
        if let Some(own) = fitted.as_mut().filter(|fitted| fitted.part == part.id) {
            own.count = own.count.min(keep);
        }
        fitted.take_if(|fitted| fitted.count == 0);
    }
    let nics = build
        .nics
        .iter_mut()
        .filter(|set| set.part == part.id)
        .map(|set| &mut set.count);
    let drives = build
        .drives
        .iter_mut()
        .filter(|set| set.part == part.id)
        .map(|set| &mut set.count);
    nics.chain(drives).fold(keep, |left, count| {
        *count = left.min(*count);
        left - *count
    });
    build.nics.retain(|set| set.count > 0);
    build.drives.retain(|set| set.count > 0);
}

fn fit(scene: &Scene<'_>, host: Host<'_>, part: &Part) -> Option<Finding> {
    let server = host.server;
    let (misfit, keep) = match server.misfit(part) {
        Some(misfit) => (misfit, 0),
        None => {
            let misfit = server.overfull(part)?;
            let (used, slots) = server.slot_use(part);
            let own: u16 = server
                .parts()
                .filter(|(other, _)| other.id == part.id)
                .map(|(_, count)| count)
                .sum();
            (
                misfit,
                if used > slots {
                    own.saturating_sub(used - slots)
                } else {
                    0
                },
            )
        }
    };
    let cards = misfit.key == "full" && matches!(part.spec, Spec::Gpu(_) | Spec::Nic(_));
    let (rule, key) = if cards {
        (Rule::PcieSlots, "no-slots")
    } else {
        (Rule::PhysicalFit, "misfit")
    };
    let takes_it = |other: &Server<'_>| other.parts().any(|(fitted, _)| fitted.id == part.id);
    let reduced = host.changed(|build| reduce(build, part, keep));
    let removal = Message::new(if keep == 0 {
        "remove-part"
    } else {
        "keep-parts"
    })
    .with("part", part)
    .with("count", keep);
    let memory = matches!(part.spec, Spec::Dimm(_))
        .then(|| super::memory::refit(scene, host, None, false))
        .flatten();
    let finding = Finding::error(rule, key, host.subject())
        .with("part", part)
        .with("why", Fact::Misfit(Box::new(misfit)));
    Some(
        finding
            .fixed_by(memory)
            .fixed_by(scene.other_chassis(host, takes_it))
            .fixed_by([removal.does(host.build_edit(|build| *build = reduced))]),
    )
}

/// The cheapest CPUs for this chassis of which `suits` holds, with memory to match.
fn other_cpus(
    scene: &Scene<'_>,
    host: Host<'_>,
    suits: impl Fn(&Server<'_>) -> bool,
) -> Option<Fix> {
    let parts = scene.parts();
    let mut builds = Vec::new();
    for cpu in parts.all::<Cpu>() {
        let mut build = host.server.build.clone();
        // The first fitting swaps the model, and each further one fills another socket.
        for _ in 0..host.server.chassis.sockets.min(4) {
            let Ok(next) = crate::edit::fitted(
                &Server::new(host.server.chassis, &build, parts),
                cpu.part,
                None,
                parts,
            ) else {
                break;
            };
            build = next;
            let server = Server::new(host.server.chassis, &build, parts);
            if suits(&server)
                && server
                    .parts()
                    .all(|(part, _)| server.misfit(part).is_none())
            {
                builds.push((
                    suggest::price(cpu.part) * rust_decimal::Decimal::from(server.cpu_count()),
                    cpu,
                    server.cpu_count(),
                    build,
                ));
                break;
            }
        }
    }
    let (_, cpu, count, build) = builds.into_iter().min_by_key(|(price, ..)| *price)?;
    Some(
        Message::new("fit-cpus")
            .with("count", count)
            .with("part", cpu.part)
            .does(host.build_edit(|old| *old = build)),
    )
}

fn no_cpu(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let finding = || {
        Finding::error(Rule::PhysicalFit, "no-cpu", host.subject()).fixed_by(other_cpus(
            scene,
            host,
            |_| true,
        ))
    };
    host.server.build.cpus.is_none().then(finding)
}

fn passive_airflow(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let (gpu, _) = host
        .server
        .gpus
        .filter(|(gpu, _)| host.server.starves_of_air(gpu))?;
    let active = scene.parts().all::<Gpu>().filter(|other| {
        other.cooling == GpuCooling::Active
            && other.advertised_gb >= gpu.advertised_gb
            && host.server.misfit(other.part).is_none()
    });
    let swap = active
        .min_by_key(|other| suggest::price(other.part))
        .map(|other| swap_gpu(host, other.part));
    let finding = Finding::error(Rule::PassiveAirflow, "passive-airflow", host.subject())
        .with("part", gpu.part);
    Some(
        finding
            .with("chassis", host.server.chassis.part)
            .fixed_by(swap)
            .fixed_by(scene.other_chassis(host, |_| true)),
    )
}

fn swap_gpu(host: Host<'_>, other: &Part) -> Fix {
    let edit = host.build_edit(|build| {
        build
            .gpus
            .iter_mut()
            .for_each(|gpus| gpus.part = other.id.clone())
    });
    Message::new("use-part").with("part", other).does(edit)
}

fn cores(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    /// From this many GPUs, a desktop platform has too few lanes and channels.
    const DESKTOP_LIMIT: u16 = 3;
    /// From this many, one socket is too few.
    const ONE_SOCKET_LIMIT: u16 = 8;
    let ((cpu, sockets), gpus) = (host.server.cpus?, host.server.gpu_count());
    let wanted = (scene
        .project
        .assumptions
        .figure(Assumption::CoresPerGpu)
        .tape()
        .times(Figure::entered("gpus-in-server", gpus)))
    .is("cores-wanted", crate::Unit::Count);
    if exceeds(wanted.value(), host.server.cores().into()) {
        let finding = Finding::warning(Rule::CoresPerGpu, "few-cores", host.subject())
            .exceeding(&wanted, host.server.cores());
        return Some(
            finding
                .with("gpus", gpus)
                .fixed_by(other_cpus(scene, host, |other| {
                    f64::from(other.cores()) >= wanted.value()
                })),
        );
    }
    let too_small = |cpu: &Cpu, sockets: u16| {
        (gpus >= DESKTOP_LIMIT && cpu.memory_channels.is_some_and(|channels| channels <= 2))
            || (gpus >= ONE_SOCKET_LIMIT && sockets < 2)
    };
    let better = |other: &Server<'_>| {
        other
            .cpus
            .is_some_and(|(cpu, count)| !too_small(&cpu, count))
            && f64::from(other.cores()) >= wanted.value()
    };
    too_small(&cpu, sockets).then(|| {
        (Finding::advice(Rule::CpuClass, "small-platform", host.subject())
            .with("part", cpu.part)
            .with("gpus", gpus))
        .fixed_by(other_cpus(scene, host, better))
    })
}

fn lanes(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let pcie = &host.report.pcie;
    let lanes = pcie.lanes.as_ref()?;
    let enough = |other: &Server<'_>| {
        let pcie = other.pcie();
        pcie.lanes
            .is_none_or(|lanes| pcie.lanes_used.value() <= lanes.value())
            && pcie.gpu_link.is_none_or(|link| link.lanes == 16)
    };
    let finding = if exceeds(pcie.lanes_used.value(), lanes.value()) {
        Finding::error(Rule::LaneBudget, "few-lanes", host.subject())
            .exceeding(&pcie.lanes_used, lanes)
    } else {
        let link = pcie.gpu_link.filter(|link| link.lanes < 16)?;
        let finding = Finding::warning(Rule::PcieSharing, "narrow-gpus", host.subject())
            .with("width", link.lanes);
        finding
            .with("rate", link.bandwidth())
            .with("lanes", lanes)
            .with_extent(16.0 / f64::from(link.lanes))
    };
    Some(
        finding
            .fixed_by(other_cpus(scene, host, enough))
            .fixed_by(scene.other_chassis(host, enough)),
    )
}

fn old_slots(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let link = host
        .report
        .pcie
        .gpu_link
        .filter(|link| link.generation <= 3)?;
    let newer = |other: &Server<'_>| {
        other
            .pcie()
            .gpu_link
            .is_some_and(|link| link.generation > 3)
    };
    let finding = Finding::warning(Rule::PcieGeneration, "old-pcie", host.subject())
        .with("generation", link.generation);
    Some(
        finding
            .with("rate", link.bandwidth())
            .fixed_by(scene.other_chassis(host, newer)),
    )
}

fn geforce(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    let (gpu, _) = host
        .server
        .gpus
        .filter(|(gpu, _)| gpu.consumer && host.server.chassis.form != ChassisForm::Tower)?;
    let professional = scene.parts().all::<Gpu>().filter(|other| {
        !other.consumer
            && other.advertised_gb >= gpu.advertised_gb
            && other.bf16 >= gpu.bf16
            && host.server.misfit(other.part).is_none()
    });
    let swap = professional
        .min_by_key(|other| suggest::price(other.part))
        .map(|other| swap_gpu(host, other.part));
    Some(
        Finding::warning(Rule::GeforceLicence, "geforce", host.subject())
            .with("part", gpu.part)
            .fixed_by(swap),
    )
}

fn is_desktop(server: &Server<'_>) -> bool {
    !server.chassis.bmc
        && server.chassis.supplies.count <= server.chassis.supplies.needed
        && server.channels().is_some_and(|channels| channels <= 2)
}

fn desktop(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    (scene.production() && is_desktop(host.server)).then(|| {
        (Finding::warning(Rule::DesktopInProduction, "desktop", host.subject())
            .with("chassis", host.server.chassis.part))
        .fixed_by(scene.other_chassis(host, |other| other.chassis.bmc))
    })
}

fn no_bmc(scene: &Scene<'_>, host: Host<'_>) -> Option<Finding> {
    (scene.production() && !host.server.chassis.bmc && !is_desktop(host.server)).then(|| {
        let add = host
            .chassis_edit("bmc", |chassis| chassis.bmc = true)
            .map(|edit| Message::new("add-bmc").does(edit));
        (Finding::warning(Rule::BmcMissing, "no-bmc", host.subject())
            .with("chassis", host.server.chassis.part))
        .fixed_by(add)
        .fixed_by(scene.other_chassis(host, |other| other.chassis.bmc))
    })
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
    let promised =
        if nic.throughput.0 < ports.value() && path.link.bandwidth().in_bits() >= nic.throughput {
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
                std::cmp::Reverse(suggest::price(other.part)),
            )
        })
        .map(|other| {
            let edit = crate::Edit::Fit {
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
        .with("count", Amount::new(remote, crate::Unit::Count));
    Some(
        finding
            .with("penalty", penalty)
            .with_extent(path.remote_gpus)
            .fixed_by(fix),
    )
}
