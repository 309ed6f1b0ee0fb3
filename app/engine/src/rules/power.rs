//! Rules on circuits, PDUs, the UPS and the site's cap.

use super::{Scene, racks, supplies};
use crate::explain::{Fact, Figure, Finding, Findings, Fix, Message, exceeds};
use crate::project::{Circuit, Edit, Rule, Subject, UpsPlan};
use crate::sizing::{GroupReport, Server, facility};
use rackwright_catalog::units::{Amperes, Watts};
use rackwright_catalog::{Pdu, Phases, Ups};

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    let loose = scene
        .report
        .racks
        .loose
        .iter()
        .filter_map(|id| scene.report.group(*id));
    findings.extend(loose.filter_map(|group| outlet(scene, group)));
    let rules = [all_feeds, lost_feed, one_feed, pdu, outlets, ups, site_cap];
    findings.extend(rules.into_iter().filter_map(|rule| rule(scene)));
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
fn larger_circuit(present: &Circuit, outlet: bool, load: Watts) -> Option<Circuit> {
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
                    .draw(None, &project.parts, &project.assumptions)
                    .maximum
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

/// Racks that overload what so many of their feeds give.
fn overloaded(scene: &Scene<'_>, live: u8, rule: Rule, key: &'static str) -> Option<Finding> {
    let (site, limits) = (&scene.project.site, &scene.report.power.rack);
    let limit = Watts(limits.feed.value()) * live.into();
    let over = racks::over(scene, |class| Some((&class.maximum, limit.0)))?;
    let on_each = Watts(over.figure.value()) / f64::from(site.feeds.saturating_sub(1).max(1));
    let supply = if site.feed.power() >= on_each {
        Some(Message::new("automatic-pdu").does(scene.site_edit(|site| site.pdu = None)))
    } else {
        larger_circuit(&site.feed, false, on_each).map(|larger| {
            circuit_fix(
                &larger,
                scene.site_edit(|site| (site.feed, site.pdu) = (larger, None)),
            )
        })
    };
    let finding = over
        .finding(rule, key, limit)
        .with("feeds", site.feeds)
        .with("feed", &limits.feed);
    Some(finding.fixed_by(over.fixes(scene, supply)))
}

fn all_feeds(scene: &Scene<'_>) -> Option<Finding> {
    overloaded(
        scene,
        scene.project.site.feeds,
        Rule::CircuitLoad,
        "rack-overloaded",
    )
}

fn lost_feed(scene: &Scene<'_>) -> Option<Finding> {
    let live = scene
        .project
        .site
        .feeds
        .checked_sub(1)
        .filter(|live| *live > 0)?;
    overloaded(scene, live, Rule::FeedFailover, "feed-overloaded")
}

fn one_feed(scene: &Scene<'_>) -> Option<Finding> {
    (scene.production() && scene.project.site.feeds == 1 && scene.report.racks.count() > 0).then(
        || {
            let fix = Message::new("more-feeds")
                .with("feeds", 2_u8)
                .does(scene.site_edit(|site| site.feeds = 2));
            Finding::warning(Rule::SinglePointFailure, "one-feed", Subject::Site).fixed_by([fix])
        },
    )
}

fn pdu(scene: &Scene<'_>) -> Option<Finding> {
    let site = &scene.project.site;
    if scene.report.racks.classes.iter().all(|class| class.system) {
        return None;
    }
    let Some(pdu) = site
        .pdu
        .as_ref()
        .and_then(|id| scene.project.parts.typed::<Pdu>(id))
    else {
        let finding = || {
            Finding::warning(Rule::PduFit, "no-pdu", Subject::Site)
                .with("amperes", site.feed.amperes)
        };
        return scene.report.power.rack.pdu.is_none().then(finding);
    };
    (pdu.phases != site.feed.phases).then(|| {
        let automatic = Message::new("automatic-pdu").does(scene.site_edit(|site| site.pdu = None));
        Finding::error(Rule::PduFit, "pdu-phases", Subject::Site)
            .with("part", pdu.part)
            .fixed_by([automatic])
    })
}

fn outlets(scene: &Scene<'_>) -> Option<Finding> {
    let limit = scene.report.power.rack.outlets?;
    let cords: Vec<_> = scene
        .report
        .racks
        .classes
        .iter()
        .map(|class| Figure::derived("cords", class.cords))
        .collect();
    let over = racks::over_by_index(scene, |index| Some((cords.get(index)?, limit.into())))?;
    Some(
        over.finding(Rule::PduFit, "few-outlets", limit)
            .fixed_by(over.repack(scene)),
    )
}

fn ups(scene: &Scene<'_>) -> Option<Finding> {
    let (report, site) = (scene.report, &scene.project.site);
    let Some((plan, ups)) = site.ups.as_ref().zip(report.power.ups.as_ref()) else {
        // A site with several feeds is taken to have its own UPS behind them.
        let unprotected =
            !report.racks.loose.is_empty() || (site.feeds == 1 && report.racks.count() > 0);
        return (scene.production() && site.ups.is_none() && unprotected).then(|| {
            Finding::warning(Rule::UpsCapacity, "no-ups", Subject::Site)
                .with("load", &report.power.total.maximum)
                .fixed_by(cheapest_ups(scene))
        });
    };
    let finding = if exceeds(ups.power_needed.value(), ups.power.value()) {
        Finding::error(Rule::UpsCapacity, "small-ups", Subject::Site)
            .exceeding(&ups.power_needed, &ups.power)
    } else if exceeds(ups.apparent_needed.value(), ups.apparent_power.value()) {
        Finding::error(Rule::UpsCapacity, "small-ups", Subject::Site)
            .exceeding(&ups.apparent_needed, &ups.apparent_power)
    } else if exceeds(plan.runtime.0, ups.runtime.value()) {
        let finding = Finding::error(Rule::UpsRuntime, "short-runtime", Subject::Site)
            .with("runtime", &ups.runtime)
            .with("wanted", plan.runtime);
        Finding {
            figure: Some(ups.runtime.clone()),
            ..finding
        }
        .with_extent(f64::from(ups.units_for_runtime))
    } else {
        return None;
    };
    let edit = scene.site_edit(|site| {
        site.ups = Some(UpsPlan {
            units: None,
            ..plan.clone()
        })
    });
    Some(
        finding.fixed_by([Message::new("use-units")
            .with("count", ups.units_for_runtime)
            .with("part", Fact::Part(plan.part.clone()))
            .does(edit)]),
    )
}

fn cheapest_ups(scene: &Scene<'_>) -> Option<Fix> {
    let sized = scene.parts().all::<Ups>().filter_map(|ups| {
        let report = facility::ups(
            scene.inventory,
            &UpsPlan::of(ups.part.id.clone()),
            ups,
            &scene.report.power.total.maximum,
        )?;
        Some((ups, report.units))
    });
    let (ups, units) = sized.min_by_key(|(ups, units)| {
        (
            *units > 1,
            scene.price(ups.part) * rust_decimal::Decimal::from(*units),
        )
    })?;
    Some(
        Message::new("use-units")
            .with("count", units)
            .with("part", ups.part)
            .does(Edit::Add {
                part: ups.part.id.clone(),
                at: None,
            }),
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
