//! Sizing ahead: a later phase is laid out once, and what has not been bought yet is taken out of it.

use crate::project::{Bundle, GroupId};
use crate::sizing::network::{self, Lowered};
use crate::sizing::{Fabrics, Inventory, RackLimits, RackPlan, racks};

impl Inventory<'_> {
    /// The groups that were drawn, as they stand in another phase.
    pub(crate) fn in_phase(&self, phase: usize) -> Self {
        Inventory::new(self.project, self.design, phase)
    }

    /// The phase to lay out in place of this one, if it is a later one.
    pub(crate) fn phase_ahead(&self, sized_for: usize) -> Option<usize> {
        Some(sized_for.min(self.project.later_phases.len())).filter(|phase| *phase > self.phase)
    }
}

impl Lowered {
    /// What the servers of `inventory` need of this larger fabric: their own leaves and pods, and all of the top tier.
    pub(crate) fn installed(mut self, inventory: &Inventory<'_>) -> Self {
        let planned = self.groups.clone();
        let mut kept: Vec<Bundle> = Vec::new();
        // Bundles come lowest tier first, so the near end of each has been cut to size already.
        for mut bundle in std::mem::take(&mut self.bundles) {
            let is_served = |id: GroupId| kept.iter().any(|other| other.to == Some(id));
            let members = |id: &GroupId| match self.groups.iter().find(|group| group.id == *id) {
                Some(switches) if is_served(*id) => u64::from(switches.count),
                Some(_) => 0,
                None => inventory.get(*id).map_or(0, |servers| servers.nodes()),
            };
            bundle.from.retain(|id| members(id) > 0);
            let present: u64 = bundle.from.iter().map(members).sum();
            if present < if bundle.to.is_some() { 1 } else { 2 } {
                continue;
            }
            let mut near = planned
                .iter()
                .filter(|group| bundle.from.contains(&group.id));
            if near.any(|group| u64::from(group.count) > present) {
                bundle.tail = None;
            }
            let far = self
                .groups
                .iter_mut()
                .find(|group| Some(group.id) == bundle.to);
            if let (Some(far), Some(block)) = (far, bundle.block) {
                let managers = bundle
                    .manager_links
                    .div_ceil(bundle.links.unwrap_or(1).max(1));
                let blocks = (present + u64::from(managers)).div_ceil(block.members.max(1).into());
                let needed = blocks.saturating_mul(block.switches.into());
                far.count = far.count.min(needed.try_into().unwrap_or(u32::MAX));
            }
            kept.push(bundle);
        }
        (self.groups).retain(|group| kept.iter().any(|bundle| bundle.to == Some(group.id)));
        Self {
            bundles: kept,
            ..self
        }
    }
}

/// The floor of the phase that the design is sized for, with gaps for what comes later.
/// `None` if it is sized for no later phase, or that phase has no place for something that is here now.
pub(crate) fn floor(inventory: &Inventory<'_>, limits: &RackLimits) -> Option<RackPlan> {
    let design = inventory.design;
    let sized_for = design.fabrics.iter().map(|fabric| fabric.sized_for).max()?;
    let mut later = inventory.in_phase(inventory.phase_ahead(sized_for)?);
    let fabrics = Fabrics::lower(&later);
    let bundles = fabrics.install(&mut later);
    let all_stay = inventory.equipment.iter().all(|now| {
        (later.get(now.id()))
            .is_some_and(|then| then.group.part == now.group.part && then.count >= now.count)
    });
    if !all_stay || later.has_racks() != inventory.has_racks() {
        return None;
    }
    let mut plan = racks::pack(&later, &network::wire(&later, &bundles).wirings, limits);
    for rack in &mut plan.places {
        rack.items.retain_mut(|item| {
            let here = inventory
                .position(item.group)
                .zip(inventory.get(item.group));
            let Some((position, equipment)) = here else {
                return false;
            };
            item.equipment = position;
            item.count = item.count.min(equipment.count.saturating_sub(item.first));
            item.count > 0
        });
    }
    while plan.places.last().is_some_and(|rack| rack.items.is_empty()) {
        plan.places.pop();
    }
    plan.loose.retain(|id| inventory.get(*id).is_some());
    plan.stretches = (inventory.equipment.iter())
        .map(|equipment| {
            let runs = later
                .position(equipment.id())
                .and_then(|at| plan.stretches.get(at));
            (runs.into_iter().flatten())
                .map(|(nodes, place)| (nodes.start..nodes.end.min(equipment.nodes()), *place))
                .filter(|(nodes, _)| !nodes.is_empty())
                .collect()
        })
        .collect();
    Some(plan)
}
