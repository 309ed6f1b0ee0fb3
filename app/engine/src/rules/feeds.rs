//! Rules on the racks' feeds, their phases and their PDUs.

use super::power::{circuit_fix, larger_circuit};
use super::{Scene, racks};
use crate::explain::{Figure, Finding, Findings, Fix, Message, Severity, Status, exceeds};
use crate::project::{Circuit, Edit, RackKind, Rule, Subject};
use crate::sizing::RackClass;
use crate::sizing::facility::{self, Feeding};
use rackwright_catalog::units::{Volts, Watts};
use rackwright_catalog::{Pdu, Phases};

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    let (classes, limits) = (&scene.report.racks.classes, &scene.report.power.rack);
    let mut all: Vec<Fed<'_>> = Vec::new();
    for kind in RackKind::ALL {
        let feeding = limits.feeding(kind);
        if classes.iter().any(|class| class.kind == kind)
            && all.iter().all(|fed| fed.feeding != feeding)
        {
            let alike = RackKind::ALL.map(|other| limits.feeding(other) == feeding);
            all.push(Fed {
                kind,
                feeding,
                alike,
            });
        }
    }
    for rule in [
        all_feeds, lost_feed, phase, derating, one_feed, no_pdu, outlets,
    ] {
        let found = all.iter().filter_map(|fed| rule(scene, *fed));
        findings.extend(with_shared_fixes(found.collect()));
    }
    findings.extend(wrong_pdu(scene));
    high_voltage(scene, findings);
}

/// Keeps only the fixes that mend every kind of rack that breaks one rule.
fn with_shared_fixes(mut all: Vec<Finding>) -> Vec<Finding> {
    let offered: Vec<Vec<Fix>> = all.iter().map(|finding| finding.fixes.clone()).collect();
    let is_shared =
        |fix: &Fix| (offered.iter()).all(|fixes| fixes.iter().any(|other| other.edit == fix.edit));
    all.iter_mut()
        .for_each(|finding| finding.fixes.retain(is_shared));
    all
}

/// The racks of one kind, and of the kinds that are fed alike.
#[derive(Clone, Copy)]
struct Fed<'s> {
    kind: RackKind,
    feeding: &'s Feeding,
    alike: [bool; RackKind::ALL.len()],
}

impl Fed<'_> {
    fn has(self, class: &RackClass) -> bool {
        self.alike[class.kind as usize]
    }

    fn rewired(self, scene: &Scene<'_>, circuit: Circuit) -> Edit {
        let kinds = RackKind::ALL
            .into_iter()
            .filter(|kind| self.alike[*kind as usize]);
        scene.site_edit(|site| kinds.for_each(|kind| site.set_circuit_of(kind, circuit)))
    }

    /// A larger PDU if that is what holds a feed back, or else a larger circuit.
    fn carrying(self, scene: &Scene<'_>, load: Watts) -> Option<Fix> {
        let circuit = &self.feeding.circuit;
        if circuit.power() >= load {
            return Some(automatic_pdu(scene));
        }
        let larger = larger_circuit(circuit, false, load)?;
        Some(circuit_fix(&larger, self.rewired(scene, larger)))
    }
}

fn automatic_pdu(scene: &Scene<'_>) -> Fix {
    Message::new("automatic-pdu").does(scene.site_edit(|site| site.pdu = None))
}

/// Racks that overload what so many of their feeds give.
fn overloaded(
    scene: &Scene<'_>,
    fed: Fed<'_>,
    live: u8,
    rule: Rule,
    key: &'static str,
) -> Option<Finding> {
    let feeding = fed.feeding;
    let limit = Watts(feeding.feed.value()) * live.into();
    let over = racks::over(scene, |class| {
        fed.has(class).then_some((&class.maximum, limit.0))
    })?;
    let larger = fed.carrying(scene, Watts(over.figure.value()) / f64::from(feeding.live));
    let finding = over
        .finding(rule, key, limit)
        .with("feeds", feeding.feeds)
        .with("feed", &feeding.feed);
    Some(finding.fixed_by(over.fixes(scene, larger)))
}

fn all_feeds(scene: &Scene<'_>, fed: Fed<'_>) -> Option<Finding> {
    overloaded(
        scene,
        fed,
        fed.feeding.feeds,
        Rule::CircuitLoad,
        "rack-overloaded",
    )
}

fn lost_feed(scene: &Scene<'_>, fed: Fed<'_>) -> Option<Finding> {
    let live = fed.feeding.has_spare().then_some(fed.feeding.live)?;
    overloaded(scene, fed, live, Rule::FeedFailover, "feed-overloaded")
}

/// Racks whose feeds would carry the load, if only it could be divided evenly among the phases.
fn phase(scene: &Scene<'_>, fed: Fed<'_>) -> Option<Finding> {
    let feeding = fed.feeding;
    let limit = feeding.amperes.value();
    let within = |class: &RackClass| {
        fed.has(class) && !exceeds(class.maximum.value(), feeding.power.value())
    };
    let over = racks::over(scene, |class| {
        (class.uneven && within(class)).then_some((&class.current, limit))
    })?;
    let certain = over.classes.iter().any(|class| {
        let verdict = class.verdict(scene.project, &scene.report.power.rack);
        verdict
            .phase
            .is_some_and(|check| check.status == Status::Over)
    });
    let rule = if feeding.has_spare() {
        Rule::FeedFailover
    } else {
        Rule::CircuitLoad
    };
    let finding = if certain {
        over.finding(rule, "phase-overloaded", &feeding.amperes)
    } else {
        Finding {
            severity: Severity::Warning,
            ..over.finding(rule, "phase-at-limit", &feeding.amperes)
        }
    };
    // Wired from line to neutral, the same cords load the busiest line more than they do between two lines.
    let balanced = Watts(feeding.feed.value()) * (over.figure.value() / limit);
    let rewired = feeding.circuit.supply_volts() == feeding.circuit.volts;
    let larger = fed.carrying(scene, balanced * if rewired { 3.0_f64.sqrt() } else { 1.0 });
    Some(
        finding
            .with("feeds", feeding.feeds)
            .fixed_by(over.fixes(scene, larger)),
    )
}

/// A North American circuit that is only enough because it is counted at more than 80%.
fn derating(scene: &Scene<'_>, fed: Fed<'_>) -> Option<Finding> {
    let circuit = fed.feeding.circuit;
    if !Circuit::is_north_american(circuit.volts, circuit.amperes)
        || circuit.derating <= Circuit::CONTINUOUS
    {
        return None;
    }
    let limit = circuit.amperes * Circuit::CONTINUOUS.0;
    let over = racks::over(scene, |class| {
        fed.has(class).then_some((&class.current, limit.0))
    })?;
    let derated = Circuit {
        derating: Circuit::CONTINUOUS,
        ..circuit
    };
    let fix = Message::new("derate").does(fed.rewired(scene, derated));
    let finding = over
        .finding(Rule::CircuitLoad, "not-derated", limit)
        .with("volts", circuit.volts);
    Some(
        Finding {
            severity: Severity::Warning,
            ..finding
        }
        .fixed_by([fix]),
    )
}

fn one_feed(scene: &Scene<'_>, fed: Fed<'_>) -> Option<Finding> {
    (scene.production() && !fed.feeding.has_spare()).then(|| {
        let edit = scene.site_edit(|site| {
            let own = &mut site.floor.distribution;
            site.feeds = site.feeds.max(2);
            own.support_feeds = own.support_feeds.map(|feeds| feeds.max(2));
            (own.shelves.iter_mut()).for_each(|shelves| shelves.count = shelves.count.max(2));
        });
        let fix = Message::new("more-feeds").with("feeds", 2_u8).does(edit);
        Finding::warning(Rule::SinglePointFailure, "one-feed", Subject::Site).fixed_by([fix])
    })
}

fn no_pdu(_: &Scene<'_>, fed: Fed<'_>) -> Option<Finding> {
    (fed.kind != RackKind::System && fed.feeding.pdu.is_none()).then(|| {
        Finding::warning(Rule::PduFit, "no-pdu", Subject::Site)
            .with("amperes", fed.feeding.circuit.amperes)
    })
}

fn wrong_pdu(scene: &Scene<'_>) -> Option<Finding> {
    let (site, report) = (&scene.project.site, scene.report);
    let pdu = scene.project.parts.typed::<Pdu>(site.pdu.as_ref()?)?;
    (report.racks.classes.iter())
        .find(|class| report.power.rack.feeding(class.kind).pdu == site.pdu)?;
    let finding = if pdu.phases == site.feed.phases {
        let highest = (pdu.highest_input)
            .filter(|highest| facility::is_too_high(site.feed.volts, *highest))?;
        (Finding::error(Rule::PduFit, "pdu-voltage", Subject::Site).with("volts", site.feed.volts))
            .with("limit", highest)
    } else {
        Finding::error(Rule::PduFit, "pdu-phases", Subject::Site)
    };
    Some(
        finding
            .with("part", pdu.part)
            .fixed_by([automatic_pdu(scene)]),
    )
}

fn outlets(scene: &Scene<'_>, fed: Fed<'_>) -> Option<Finding> {
    let limit = fed.feeding.outlets?;
    let cords: Vec<_> = (scene.report.racks.classes.iter())
        .map(|class| {
            fed.has(class)
                .then(|| Figure::derived("cords", class.cords))
        })
        .collect();
    let over = racks::over_by_index(scene, |index| {
        Some((cords.get(index)?.as_ref()?, limit.into()))
    })?;
    Some(
        over.finding(Rule::PduFit, "few-outlets", limit)
            .fixed_by(over.repack(scene)),
    )
}

fn high_voltage(scene: &Scene<'_>, findings: &mut Findings) {
    let all = facility::overvoltages(scene.inventory, &scene.report.racks);
    let lowered = |circuit: Circuit| Circuit {
        volts: Volts(if circuit.phases == Phases::Three {
            415.0
        } else {
            240.0
        }),
        ..circuit
    };
    for over in &all {
        let finding = Finding::error(
            Rule::InputVoltage,
            "high-voltage",
            Subject::Group(over.group),
        )
        .exceeding(&over.seen, &over.highest)
        .with("volts", over.circuit.volts);
        let lower = lowered(over.circuit);
        let mends = !facility::is_too_high(lower.supply_volts(), Volts(over.highest.value()));
        // A group may stand in racks of two kinds, so the edit lowers every circuit that is too high.
        let edit = scene.site_edit(|site| {
            for other in &all {
                match other.kind {
                    Some(kind) => site.set_circuit_of(kind, lowered(other.circuit)),
                    None => site.outlet = lowered(other.circuit),
                }
            }
        });
        findings.push(finding.fixed_by(mends.then(|| circuit_fix(&lower, edit))));
    }
}
