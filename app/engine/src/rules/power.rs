//! Rules on wall outlets and the site's cap.

use super::{Scene, feeds, supplies, ups};
use crate::explain::{Fact, Finding, Findings, Fix, Message, exceeds};
use crate::project::{Circuit, Edit, Rule, Subject};
use crate::sizing::{GroupReport, Server, facility};
use rackwright_catalog::Phases;
use rackwright_catalog::units::{Amperes, Watts};

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    let loose = scene
        .report
        .racks
        .loose
        .iter()
        .filter_map(|id| scene.report.group(*id));
    findings.extend(loose.filter_map(|group| outlet(scene, group)));
    feeds::apply(scene, findings);
    ups::apply(scene, findings);
    findings.extend(site_cap(scene));
}

pub(super) fn circuit_fix(circuit: &Circuit, edit: Edit) -> Fix {
    let phases = Fact::Choice(if circuit.phases == Phases::One {
        "one"
    } else {
        "three"
    });
    Message::new("other-circuit")
        .with("volts", circuit.volts)
        .with("amperes", circuit.amperes)
        .with("phases", phases)
        .does(edit)
}

/// The smallest usual circuit that carries `load`, in the region of the present one where that can be told.
pub(super) fn larger_circuit(present: &Circuit, outlet: bool, load: Watts) -> Option<Circuit> {
    let region = Circuit::presets()
        .find(|preset| preset.circuit.volts == present.volts)
        .map(|preset| preset.region);
    let enough = Circuit::presets().filter_map(|preset| {
        let circuit = Circuit {
            power_factor: present.power_factor,
            ..preset.circuit
        };
        let suits = (preset.outlet == outlet || circuit.phases == Phases::One)
            && circuit.supply_volts().0 >= 200.0;
        (suits && circuit.power() >= load).then_some((Some(preset.region) != region, circuit))
    });
    enough
        .min_by_key(|(abroad, circuit)| (*abroad, circuit.power().0 as u64))
        .map(|(_, circuit)| circuit)
}

fn outlet(scene: &Scene<'_>, group: &GroupReport) -> Option<Finding> {
    let (project, capacity) = (scene.project, &scene.report.power.outlet);
    let (load, circuit) = (&group.draw.maximum, &project.site.outlet);
    if !exceeds(load.value(), capacity.value()) {
        return None;
    }
    let larger = larger_circuit(circuit, true, Watts(load.value()))
        .map(|larger| circuit_fix(&larger, scene.site_edit(|site| site.outlet = larger)));
    let capped = scene
        .hosts()
        .find(|host| host.group.id == group.id)
        .and_then(|host| {
            let bare = |server: &Server<'_>| {
                server
                    .maximum_draw(None, &project.parts, &project.assumptions)
                    .value()
            };
            let optics = load.value() - bare(host.server);
            supplies::gpu_limit(scene, host, |server| {
                !exceeds(bare(server) + optics, capacity.value())
            })
        });
    let finding = Finding::error(
        Rule::CircuitLoad,
        "outlet-overloaded",
        Subject::Group(group.id),
    )
    .exceeding(
        &facility::current(project, load, circuit),
        Amperes(circuit.amperes.0 * circuit.derating.0),
    );
    Some(
        finding
            .with("load", load)
            .with("volts", circuit.volts)
            .fixed_by(larger)
            .fixed_by(capped),
    )
}

fn site_cap(scene: &Scene<'_>) -> Option<Finding> {
    let (site, power) = (&scene.project.site, &scene.report.power);
    let (cap, demand) = (
        site.power_cap?,
        if site.cap_includes_facility {
            &power.facility
        } else {
            &power.total.maximum
        },
    );
    if !exceeds(demand.value(), cap.0) {
        return None;
    }
    let excess = (demand.value() - cap.0)
        / if site.cap_includes_facility {
            site.pue.0
        } else {
            1.0
        };
    let fix = super::project::fewer_servers(scene, excess, |host| host.totals.draw.maximum.value());
    let finding =
        Finding::error(Rule::SiteCap, "over-site-cap", Subject::Site).exceeding(demand, cap);
    Some(
        finding
            .with(
                "facility",
                Fact::Choice(if site.cap_includes_facility {
                    "yes"
                } else {
                    "no"
                }),
            )
            .fixed_by(fix),
    )
}
