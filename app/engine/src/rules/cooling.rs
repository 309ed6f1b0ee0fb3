//! Rules on heat, coolant and the room's air.

use super::{Scene, racks};
use crate::explain::{Fact, Finding, Findings, Message, exceeds};
use crate::project::{Amount, CoolingMethod, Limits, Rule, Subject, Unit};
use rackwright_catalog::units::{Celsius, Metres, Ratio, Watts};

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    let rules = [
        rack_air,
        room_air,
        rack_liquid,
        plant,
        liquid_share,
        altitude,
    ];
    findings.extend(rules.into_iter().filter_map(|rule| rule(scene)));
    inlet(scene, findings);
}

/// Rounds up to whole kilowatts, in which cooling is ordered.
pub(super) fn whole_kilowatts(watts: f64) -> Watts {
    Watts((watts / 1e3).ceil() * 1e3)
}

fn rack_air(scene: &Scene<'_>) -> Option<Finding> {
    let (limit, cooling) = (&scene.report.power.rack.air, &scene.project.site.cooling);
    // Such a rack breaks the client's limit first, and no cooling would mend that.
    if (cooling.whole_rack).is_some_and(|cap| cap.0 <= limit.value()) {
        return None;
    }
    let over = racks::over(scene, |class| Some((&class.air, limit.value())))?;
    let heat = over.figure.value();
    let doors = [
        (CoolingMethod::Containment, "containment"),
        (CoolingMethod::PassiveRearDoor, "passive"),
        (CoolingMethod::ActiveRearDoor, "active"),
    ];
    let stronger = doors.into_iter().find(|(method, _)| {
        cooling.method != CoolingMethod::DirectLiquid
            && *method != cooling.method
            && method.usual_air_limit().0 >= heat
    });
    let stronger = match stronger {
        Some((method, name)) => Message::new("other-cooling")
            .with("method", Fact::Choice(name))
            .does(scene.site_edit(|site| {
                (site.cooling.method, site.cooling.air_per_rack) = (method, None)
            })),
        None => Message::new("more-rack-cooling")
            .with("heat", whole_kilowatts(heat))
            .does(scene.site_edit(|site| site.cooling.air_per_rack = Some(whole_kilowatts(heat)))),
    };
    Some(
        over.finding(Rule::CoolingCapacity, "hot-racks", limit)
            .fixed_by(over.fixes(scene, Some(stronger))),
    )
}

fn room_air(scene: &Scene<'_>) -> Option<Finding> {
    let (room, air) = (scene.project.site.cooling.room?, &scene.report.cooling.air);
    exceeds(air.value(), room.0).then(|| {
        let needed = whole_kilowatts(air.value());
        let fix = Message::new("more-room-cooling")
            .with("heat", needed)
            .does(scene.site_edit(|site| site.cooling.room = Some(needed)));
        let finding =
            Finding::error(Rule::CoolingCapacity, "hot-room", Subject::Site).exceeding(air, room);
        finding
            .with(
                "btu",
                Amount::new(Watts(air.value()).btu_per_hour(), Unit::BtuPerHour),
            )
            .fixed_by([fix])
    })
}

fn rack_liquid(scene: &Scene<'_>) -> Option<Finding> {
    let Some(limit) = &scene.report.power.rack.liquid else {
        let over = racks::over(scene, |class| Some((&class.liquid, 0.0)))?;
        let fix = Message::new("add-liquid-loop")
            .does(scene.site_edit(|site| site.cooling.method = CoolingMethod::DirectLiquid));
        return Some(
            over.finding(Rule::LiquidLoop, "no-liquid-loop", Watts::ZERO)
                .with_extent(over.figure.value())
                .fixed_by([fix]),
        );
    };
    let over = racks::over(scene, |class| Some((&class.liquid, limit.value())))?;
    let needed = whole_kilowatts(over.figure.value());
    let larger = Message::new("more-rack-cooling")
        .with("heat", needed)
        .does(scene.site_edit(|site| site.cooling.liquid_per_rack = needed));
    Some(
        over.finding(Rule::LiquidLoop, "small-liquid-loop", limit)
            .fixed_by(over.fixes(scene, Some(larger))),
    )
}

fn plant(scene: &Scene<'_>) -> Option<Finding> {
    let plant = scene.report.cooling.plant.as_ref()?;
    let (fullest, wanted) = (
        &plant.fullest,
        scene.project.site.cooling.spare_coolant_unit,
    );
    let mut spare = wanted;
    let finding = if plant.units < plant.units_needed {
        let (demand, limit) = if exceeds(fullest.heat.value(), fullest.rated_heat.value()) {
            (&fullest.heat, &fullest.rated_heat)
        } else {
            (&fullest.flow, &fullest.rated_flow)
        };
        Finding::error(Rule::LiquidLoop, "small-coolant-plant", Subject::Site)
            .exceeding(demand, limit)
    } else if fullest.spares == 0 && (wanted || scene.production()) {
        spare = true;
        Finding::warning(
            Rule::SinglePointFailure,
            "no-spare-coolant-unit",
            Subject::Site,
        )
    } else {
        return None;
    };
    let count = plant
        .units_needed
        .saturating_add(if spare { plant.loops } else { 0 });
    let edit = scene.site_edit(|site| {
        let cooling = &mut site.cooling;
        (cooling.coolant_units, cooling.spare_coolant_unit) = (None, spare);
        cooling.coolant_unit = Some(plant.part.clone());
    });
    let fix = Message::new("use-units")
        .with("count", count)
        .with("part", Fact::Part(plant.part.clone()));
    Some(finding.fixed_by((count <= Limits::DEVICES).then(|| fix.does(edit))))
}

fn liquid_share(scene: &Scene<'_>) -> Option<Finding> {
    let (cooling, required) = (
        &scene.report.cooling,
        scene.project.site.cooling.required_liquid_share?,
    );
    let share = Ratio(cooling.liquid.value() / cooling.heat.value());
    exceeds(required.0, share.0).then(|| {
        (Finding::error(Rule::LiquidLoop, "little-to-liquid", Subject::Site)
            .with("share", share)
            .with("required", required))
        .with("air", &cooling.air)
        .with_extent(required.0 - share.0)
    })
}

/// ASHRAE's classes stop here.
const HIGHEST: Metres = Metres(3_050.0);

fn altitude(scene: &Scene<'_>) -> Option<Finding> {
    let altitude = scene.project.site.cooling.altitude;
    (altitude > HIGHEST && scene.report.servers > 0).then(|| {
        Finding::warning(Rule::RoomConditions, "high-site", Subject::Site)
            .with("altitude", altitude)
            .with("limit", HIGHEST)
    })
}

fn inlet(scene: &Scene<'_>, findings: &mut Findings) {
    /// Above this, the allowed inlet falls by a degree for each step.
    const DERATING_FROM: Metres = Metres(900.0);
    const STEP: Metres = Metres(300.0);
    let cooling = &scene.project.site.cooling;
    let lost = Celsius((cooling.altitude - DERATING_FROM).max(Metres::ZERO) / STEP);
    let limits = || {
        scene
            .hosts()
            .filter_map(|host| Some((host, host.server.chassis.inlet_limit? - lost)))
    };
    let coolest = Celsius(
        limits()
            .map(|(_, limit)| limit.0)
            .fold(f64::INFINITY, f64::min)
            .floor()
            .max(0.0),
    );
    for (host, limit) in limits().filter(|(_, limit)| cooling.inlet > *limit) {
        let fix = Message::new("cooler-inlet")
            .with("inlet", coolest)
            .does(scene.site_edit(|site| site.cooling.inlet = coolest));
        let finding = Finding::warning(Rule::RoomConditions, "warm-inlet", host.subject())
            .with("chassis", host.server.chassis.part);
        findings.push(
            finding
                .with("inlet", cooling.inlet)
                .with("limit", limit)
                .with_extent((cooling.inlet - limit).0)
                .fixed_by([fix]),
        );
    }
}
