//! Rules on the UPS.

use super::Scene;
use crate::explain::{Fact, Finding, Findings, Fix, Message, exceeds};
use crate::project::{Edit, Rule, Subject, UpsPlan, UpsScheme};
use crate::sizing::UpsReport;
use crate::sizing::facility::{self, Protected};
use rackwright_catalog::Ups;

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    let (report, site) = (scene.report, &scene.project.site);
    findings.extend(match site.ups.as_ref().zip(report.power.ups.as_ref()) {
        Some((plan, ups)) => too_small(scene, plan, ups),
        None => missing(scene),
    });
}

fn missing(scene: &Scene<'_>) -> Option<Finding> {
    let (report, site) = (scene.report, &scene.project.site);
    // A site with several feeds is taken to have its own UPS behind them.
    let unprotected =
        !report.racks.loose.is_empty() || (site.feeds == 1 && report.racks.count() > 0);
    (scene.production() && site.ups.is_none() && unprotected).then(|| {
        Finding::warning(Rule::UpsCapacity, "no-ups", Subject::Site)
            .with("load", &report.power.total.maximum)
            .fixed_by(cheapest(scene))
    })
}

fn too_small(scene: &Scene<'_>, plan: &UpsPlan, ups: &UpsReport) -> Option<Finding> {
    let key = if ups.plug_in && ups.units > 1 {
        "small-plug-in-ups"
    } else {
        "small-ups"
    };
    let finding = if exceeds(ups.power_needed.value(), ups.power.value()) {
        Finding::error(Rule::UpsCapacity, key, Subject::Site)
            .exceeding(&ups.power_needed, &ups.power)
    } else if exceeds(ups.apparent_needed.value(), ups.apparent_power.value()) {
        Finding::error(Rule::UpsCapacity, key, Subject::Site)
            .exceeding(&ups.apparent_needed, &ups.apparent_power)
    } else if exceeds(plan.runtime.0, ups.runtime.value()) {
        let finding = Finding::error(Rule::UpsRuntime, "short-runtime", Subject::Site)
            .with("runtime", &ups.runtime)
            .with("wanted", plan.runtime);
        // More plug-in units do nothing for one device, so there the shortfall itself says how bad it is.
        let extent = if ups.can_suffice {
            f64::from(ups.units_for_runtime)
        } else {
            plan.runtime.0 / ups.runtime.value().max(1.0)
        };
        Finding {
            figure: Some(ups.runtime.clone()),
            ..finding
        }
        .with_extent(extent)
    } else if ups.plug_in && scene.project.site.floor.distribution.ups == UpsScheme::SpareModule {
        Finding::error(Rule::UpsCapacity, "no-spare-module", Subject::Site)
            .with("part", Fact::Part(plan.part.clone()))
    } else {
        return None;
    };
    let more = || {
        let edit = scene.site_edit(|site| {
            site.ups = Some(UpsPlan {
                units: None,
                ..plan.clone()
            })
        });
        Message::new("use-units")
            .with("count", ups.units_for_runtime)
            .with("part", Fact::Part(plan.part.clone()))
            .does(edit)
    };
    Some(finding.fixed_by(ups.can_suffice.then(more).or_else(|| cheapest(scene))))
}

/// The cheapest model that does the job, with one unit if any can.
fn cheapest(scene: &Scene<'_>) -> Option<Fix> {
    let report = scene.report;
    let protected = Protected {
        inventory: scene.inventory,
        groups: &report.groups,
        racks: &report.racks,
        load: &report.power.total.maximum,
    };
    let sized = scene.parts().all::<Ups>().filter_map(|ups| {
        let mut plan = UpsPlan::of(ups.part.id.clone());
        plan.runtime =
            (scene.project.site.ups.as_ref()).map_or(plan.runtime, |present| present.runtime);
        let sized = facility::ups(&protected, &plan, ups)?;
        sized.can_suffice.then_some((ups, sized.units))
    });
    let (ups, units) = sized.min_by_key(|(ups, units)| {
        let priced = scene.project.pricing.has_price(ups.part);
        (
            !priced,
            *units > 1,
            scene.price(ups.part).saturating_mul((*units).into()),
        )
    })?;
    let edit = Edit::Add {
        part: ups.part.id.clone(),
        at: None,
    };
    Some(
        Message::new("use-units")
            .with("count", units)
            .with("part", ups.part)
            .does(edit),
    )
}
