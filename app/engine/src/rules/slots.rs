//! Rules on what goes into a server: fit, cores and lanes.

use super::{Host, Scene};
use crate::explain::{Fact, Figure, Finding, Findings, Fix, Message, exceeds};
use crate::project::{Assumption, Rule, Unit};
use crate::sizing::Server;
use crate::sizing::fitting::with_part;
use rackwright_catalog::{Build, ChassisForm, Cpu, Gpu, GpuCooling, Part, Spec};

pub(super) fn apply(scene: &Scene<'_>, host: Host<'_>, findings: &mut Findings) {
    for (part, _) in host.server.parts() {
        findings.extend(fit(scene, host, part));
    }
    if host.server.chassis.is_appliance() {
        return;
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
    findings.extend(single.into_iter().filter_map(|rule| rule(scene, host)));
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
            let Ok(next) = with_part(
                &Server::new(host.server.chassis, &build, parts),
                cpu.part,
                None,
                parts,
                &scene.project.pricing,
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
                    scene.price(cpu.part) * rust_decimal::Decimal::from(server.cpu_count()),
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
        .min_by_key(|other| scene.price(other.part))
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

pub(super) fn swap_gpu(host: Host<'_>, other: &Part) -> Fix {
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
    .is("cores-wanted", Unit::Count);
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
        .min_by_key(|other| scene.price(other.part))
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
