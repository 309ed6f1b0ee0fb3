//! Rules on what a rack holds, and the merging of like racks into one finding.

use super::{Scene, cooling};
use crate::explain::{Figure, Finding, Findings, Fix, Message, Severity, exceeds};
use crate::project::{Amount, Edit, RackKind, Rule, SiteLimits, Subject, Unit};
use crate::sizing::facility::phases::{self, Corded};
use crate::sizing::{RackClass, facility};
use rackwright_catalog::Rack;
use rackwright_catalog::units::{Kilograms, Watts};

pub(super) fn apply(scene: &Scene<'_>, findings: &mut Findings) {
    let rules = [units, depth, weight, lift, room, cap];
    findings.extend(rules.into_iter().filter_map(|rule| rule(scene)));
}

/// The racks that exceed one limit.
pub(super) struct Over<'s> {
    pub classes: Vec<&'s RackClass>,
    /// Of the worst.
    pub figure: Figure,
}

pub(super) fn over<'s>(
    scene: &Scene<'s>,
    measure: impl Fn(&'s RackClass) -> Option<(&'s Figure, f64)>,
) -> Option<Over<'s>> {
    over_by_index(scene, |index| {
        measure(scene.report.racks.classes.get(index)?)
    })
}

pub(super) fn over_by_index<'s, 'f>(
    scene: &Scene<'s>,
    measure: impl Fn(usize) -> Option<(&'f Figure, f64)>,
) -> Option<Over<'s>> {
    let measured = scene
        .report
        .racks
        .classes
        .iter()
        .enumerate()
        .filter_map(|(index, class)| Some((class, measure(index)?)));
    let beyond: Vec<_> = measured
        .filter(|(_, (figure, limit))| exceeds(figure.value(), *limit))
        .collect();
    let worst = beyond
        .iter()
        .map(|(_, (figure, _))| *figure)
        .max_by(|one, other| one.value().total_cmp(&other.value()))?;
    Some(Over {
        figure: worst.clone(),
        classes: beyond.into_iter().map(|(class, _)| class).collect(),
    })
}

impl Over<'_> {
    /// Points at the first rack of each class, and at the groups in them so that the canvas can show it.
    pub fn finding(&self, rule: Rule, key: &'static str, limit: impl Into<Amount>) -> Finding {
        let racks: usize = self.classes.iter().map(|class| class.places.len()).sum();
        let mut subjects: Vec<Subject> = vec![Subject::Site];
        subjects.extend(self.classes.iter().map(|class| class.subject()));
        for (group, _) in self.classes.iter().flat_map(|class| &class.contents) {
            if !subjects.contains(&Subject::Group(*group)) {
                subjects.push(Subject::Group(*group));
            }
        }
        Finding {
            subjects,
            ..Finding::error(rule, key, Subject::Site)
                .exceeding(&self.figure, limit)
                .with("racks", racks)
        }
    }

    /// Offers to pack again, and then a change that gives each rack more.
    ///
    /// Racks that can take more are packed fuller, after which a pinned device may overfill one again.
    pub fn fixes(&self, scene: &Scene<'_>, more: Option<Fix>) -> impl Iterator<Item = Fix> + use<> {
        let certain = scene.inventory.design.pins.is_empty() || scene.report.racks.count() == 1;
        self.repack(scene)
            .into_iter()
            .chain(more.filter(|_| certain))
    }

    /// Lets the packer choose again, if that is what overfilled these racks and it can do better.
    pub(crate) fn repack(&self, scene: &Scene<'_>) -> Option<Fix> {
        let (design, limits) = (scene.inventory.design, &scene.report.power.rack);
        let inside = || {
            self.classes.iter().flat_map(|class| {
                let contents = class.contents.iter();
                contents.filter_map(|(id, _)| scene.inventory.get(*id))
            })
        };
        let support = scene.inventory.support_kind();
        let mut most = None;
        for equipment in inside() {
            let watts = scene.report.group(equipment.id())?.draw.maximum.value();
            let liquid = watts * facility::liquid_share(equipment);
            let kind = match equipment.rack_kind() {
                RackKind::Support => support,
                own => own,
            };
            let feeding = limits.feeding(kind);
            let shares = [
                limits.most_watts(kind) / watts,
                limits.air.value() / (watts - liquid),
                limits
                    .liquid
                    .as_ref()
                    .map_or(f64::INFINITY, |limit| limit.value() / liquid),
                f64::from(limits.units) / f64::from(equipment.height()),
                limits.load.0 / equipment.weight().unwrap_or_default().0,
                feeding.outlets.map_or(f64::INFINITY, f64::from)
                    / f64::from(equipment.cords(feeding.feeds)),
            ];
            let mut fit = (shares.into_iter().fold(f64::from(u16::MAX), f64::min) + 1e-9) as u32;
            if kind != RackKind::System {
                let all = Corded {
                    each: Watts(watts),
                    supplies: equipment.corded_supplies(),
                    count: fit,
                };
                fit = phases::room(std::iter::empty(), all, feeding);
            }
            // Where one device is too much for any rack, only the site can change.
            if fit == 0 {
                return None;
            }
            if equipment.group.per_rack.is_some() {
                most = most.or(Some(fit));
            }
        }
        let pinned = design
            .groups
            .iter()
            .filter(|group| group.per_rack.is_some());
        let mut edits: Vec<Edit> = pinned
            .map(|group| Edit::SetPerRack {
                group: group.id,
                per_rack: None,
            })
            .collect();
        edits.extend((!design.pins.is_empty()).then_some(Edit::UnpinAll));
        let message = most.map_or(Message::new("unpin"), |count| {
            Message::new("repack").with("count", count)
        });
        (!edits.is_empty()).then(|| message.does(Edit::Several(edits)))
    }
}

fn other_rack(scene: &Scene<'_>, suits: impl Fn(&Rack) -> bool) -> Option<Fix> {
    let rack = scene
        .parts()
        .all::<Rack>()
        .filter(|rack| suits(rack))
        .min_by_key(|rack| scene.price(rack.part))?;
    Some(
        Message::new("use-part")
            .with("part", rack.part)
            .does(Edit::Add {
                part: rack.part.id.clone(),
                at: None,
            }),
    )
}

fn units(scene: &Scene<'_>) -> Option<Finding> {
    let classes = &scene.report.racks.classes;
    let used: Vec<Figure> = classes
        .iter()
        .map(|class| Figure::derived("rack-units", Amount::new(class.units, Unit::RackUnits)))
        .collect();
    if let Some(over) = over_by_index(scene, |index| {
        Some((used.get(index)?, classes.get(index)?.height.into()))
    }) {
        let height = over.classes.iter().map(|class| class.height).min()?;
        let taller = other_rack(scene, |rack| f64::from(rack.height) >= over.figure.value())
            .filter(|_| over.classes.iter().all(|class| !class.system));
        let finding = over.finding(
            Rule::RackLimits,
            "rack-too-full",
            Amount::new(height, Unit::RackUnits),
        );
        return Some(finding.fixed_by(over.fixes(scene, taller)));
    }
    let clashing: Vec<&RackClass> = classes.iter().filter(|class| class.collision).collect();
    let racks: usize = clashing.iter().map(|class| class.places.len()).sum();
    let finding = Finding::error(
        Rule::RackLimits,
        "rack-collision",
        clashing.first()?.subject(),
    )
    .with("racks", racks);
    let subjects = clashing.iter().map(|class| class.subject()).collect();
    Some(
        Finding {
            subjects,
            ..finding
        }
        .fixed_by([Message::new("unpin").does(Edit::UnpinAll)]),
    )
}

fn depth(scene: &Scene<'_>) -> Option<Finding> {
    let (classes, limit) = (&scene.report.racks.classes, scene.report.power.rack.depth);
    let depths: Vec<Option<Figure>> = classes
        .iter()
        .map(|class| (!class.system).then(|| Figure::derived("depth", class.deepest)))
        .collect();
    let over = over_by_index(scene, |index| Some((depths.get(index)?.as_ref()?, limit.0)))?;
    Some(
        over.finding(Rule::RackLimits, "too-deep", limit)
            .fixed_by(other_rack(scene, |rack| {
                rack.depth.0 >= over.figure.value()
            })),
    )
}

fn weight(scene: &Scene<'_>) -> Option<Finding> {
    let (limit, floor) = (
        scene.report.power.rack.load,
        scene.project.site.floor.load_limit,
    );
    // A rack-scale system is rated for its own weight, so only the floor limits it.
    let limit_for = |class: &RackClass| if class.system { floor } else { Some(limit) };
    let over = over(scene, |class| Some((&class.weight, limit_for(class)?.0)))?;
    let limit = over.classes.first().and_then(|class| limit_for(class))?;
    let (weight, present) = (Kilograms(over.figure.value()), &scene.report.power.rack);
    let stronger = other_rack(scene, |rack| {
        let stands = floor.is_none_or(|floor| weight + rack.weight <= floor);
        rack.load_limit >= weight
            && stands
            && rack.depth >= present.depth
            && u32::from(rack.height) >= present.units
    });
    Some(
        over.finding(Rule::RackLimits, "too-heavy", limit)
            .fixed_by(over.fixes(scene, stronger)),
    )
}

fn lift(scene: &Scene<'_>) -> Option<Finding> {
    let (lift, empty) = (
        scene.project.site.floor.lift_limit?,
        scene.report.power.rack.empty,
    );
    let loaded = |class: &RackClass| {
        let rack = Figure::assumed(
            "empty-rack",
            if class.system { Kilograms::ZERO } else { empty },
        );
        class
            .weight
            .tape()
            .plus(rack)
            .is("loaded-rack", Unit::Kilograms)
    };
    let weights: Vec<Figure> = scene.report.racks.classes.iter().map(loaded).collect();
    let over = over_by_index(scene, |index| Some((weights.get(index)?, lift.0)))?;
    // Other racks are simply filled on site, but a rack-scale system arrives whole.
    Some(match over.classes.iter().any(|class| class.system) {
        true => over.finding(Rule::RackLimits, "too-heavy-for-lift", lift),
        false => Finding {
            severity: Severity::Advice,
            ..over.finding(Rule::RackLimits, "fill-on-site", lift)
        },
    })
}

fn room(scene: &Scene<'_>) -> Option<Finding> {
    let (limit, racks) = (
        scene.project.site.floor.rack_limit?,
        scene.report.racks.count(),
    );
    (racks > limit.into()).then(|| {
        Finding::error(Rule::RackLimits, "too-many-racks", Subject::Site)
            .exceeding(&Figure::derived("racks", racks), limit)
    })
}

fn cap(scene: &Scene<'_>) -> Option<Finding> {
    let (site, limit) = (&scene.project.site, scene.report.power.rack.cap.as_ref()?);
    // Where the limit is only the air's, the finding on cooling covers the racks that have no coolant.
    let over = over(scene, |class| {
        (site.cooling.whole_rack.is_some() || class.liquid.value() > 0.0)
            .then_some((&class.maximum, limit.value()))
    })?;
    let needed = cooling::whole_kilowatts(over.figure.value());
    let raise = Message::new("raise-rack-cap")
        .with("power", needed)
        .does(Edit::SetSiteLimits(SiteLimits {
            per_rack: Some(needed),
            ..site.limits()
        }));
    let finding = over.finding(Rule::RackLimits, "rack-over-cap", limit);
    Some(finding.fixed_by(over.fixes(scene, Some(raise))))
}
