//! Completing a design with all that an order needs, and keeping that in step with the servers.

mod adapters;
mod licences;
mod networks;
mod storage;

use crate::explain::{Message, Refusal};
use crate::project::{
    Assumption, Completion, Design, Duty, Group, GroupId, NetworkRole, Piece, Project, Scale,
    Subject, Technology, UpsPlan,
};
use crate::sizing::{GroupRole, Inventory};
use rackwright_catalog::{Build, Catalog, Chassis, ChassisForm, Network, PartId, Role, Ups};

impl Project {
    /// What the current option would be completed for, at its largest. `None` without a server to work on.
    #[doc(hidden)]
    pub fn scale(&self) -> Option<Scale> {
        Inventory::new(self, self.design(), self.later_phases.len()).scale()
    }

    /// The edit that completes the current option, with the choices that it has had so far.
    #[doc(hidden)]
    pub fn completing(&self) -> crate::project::Edit {
        crate::project::Edit::Complete(self.design().completion.clone().unwrap_or_default())
    }

    pub(super) fn complete(&mut self, wanted: &Completion) -> Result<(), Refusal> {
        self.settle_parts();
        let scale = self.scale().ok_or_else(|| Message::new("no-servers"))?;
        let old = self.design().completion.clone();
        let mut plan = Completion {
            scale,
            storage_fabric: old.as_ref().and_then(|old| old.storage_fabric),
            ups: old.as_ref().and_then(|old| old.ups.clone()),
            ..wanted.clone()
        };
        let is_outgrown = old.is_some_and(|old| old.scale != scale);
        let keeps = |piece| plan.wants(piece) && !is_outgrown;
        let design = self.design();
        let mut gone: Vec<Subject> = Vec::new();
        for (piece, duty) in [
            (Piece::Storage, Duty::Storage),
            (Piece::Home, Duty::Home),
            (Piece::Control, Duty::Control),
        ] {
            let own = design
                .groups
                .iter()
                .filter(|group| group.duty == Some(duty) && !keeps(piece));
            gone.extend(own.map(|group| Subject::Group(group.id)));
        }
        for (piece, role) in [
            (Piece::InBand, NetworkRole::InBand),
            (Piece::OutOfBand, NetworkRole::OutOfBand),
        ] {
            gone.extend(
                design
                    .fabric_for(role)
                    .filter(|_| !keeps(piece))
                    .map(|fabric| Subject::Fabric(fabric.id)),
            );
        }
        gone.extend(
            plan.storage_fabric
                .filter(|_| !keeps(Piece::Storage))
                .map(Subject::Fabric),
        );
        self.design_mut()?.remove(&gone);
        plan.storage_fabric
            .take_if(|id| self.design().fabric(*id).is_none());
        self.design_mut()?.completion = Some(plan.clone());

        let parts = self.available_parts();
        if plan.wants(Piece::Control) && !self.has_role(GroupRole::Control) {
            self.add_control(&parts)?;
        }
        self.add_storage(&plan, &parts)?;
        self.keep_managers(&parts)?;
        self.recount();
        self.add_networks(&mut plan, &parts)?;
        self.keep_managers(&parts)?;
        self.offer_licences(&plan)?;
        self.suit_site();
        self.offer_ups(&mut plan, &parts);
        self.design_mut()?.completion = Some(plan);
        self.recount();
        Ok(())
    }

    /// After an edit of `before`: recounts what tracks the design, and wires the servers that are new or changed.
    pub(super) fn follow(&mut self, before: &Self) -> Result<(), Refusal> {
        if self
            .options
            .iter()
            .all(|design| design.completion.is_none())
        {
            return Ok(());
        }
        self.settle_parts();
        // Choosing and counting need figures that are within the limits.
        self.check()?;
        let (old, new) = (before.design(), self.design());
        let is_same_option =
            (before.current, before.options.len()) == (self.current, self.options.len());
        if let Some(plan) = new
            .completion
            .clone()
            .filter(|_| is_same_option && old.completion.is_some())
        {
            let is_changed = |group: &&Group| {
                (old.group(group.id)).is_none_or(|old| {
                    (&old.part, &old.build.nics) != (&group.part, &group.build.nics)
                })
            };
            let changed: Vec<GroupId> = new
                .groups
                .iter()
                .filter(is_changed)
                .map(|group| group.id)
                .collect();
            match self.scale() {
                Some(scale) if scale != plan.scale => self.complete(&plan)?,
                Some(_) => {
                    let parts = self.available_parts();
                    if before.data_size() != self.data_size() {
                        self.choose_storage_again(&plan, &parts)?;
                    }
                    self.keep_managers(&parts)?;
                    self.join_networks(&changed, &plan, &parts)?;
                }
                None => {}
            }
        }
        self.recount();
        Ok(())
    }

    fn has_role(&self, role: GroupRole) -> bool {
        let inventory = Inventory::new(self, self.design(), self.later_phases.len());
        (inventory.equipment.iter()).any(|equipment| GroupRole::of(equipment, self) == role)
    }

    fn add_tracking(&mut self, duty: Duty, part: &PartId, build: Build) -> Result<(), Refusal> {
        let design = self.design_mut()?;
        let id = GroupId(design.take_ids(1));
        let (duty, tracks) = (Some(duty), true);
        design.groups.push(Group {
            build,
            duty,
            tracks,
            ..Group::new(id, part.clone(), 1)
        });
        self.settle_parts();
        Ok(())
    }

    fn cheapest_for_management<'a>(
        &self,
        parts: &'a Catalog,
        sealed: bool,
    ) -> Option<(&'a PartId, Build)> {
        let suits = |chassis: &Chassis| {
            (chassis.role, chassis.form, chassis.is_appliance())
                == (Role::Management, ChassisForm::Rack, sealed)
        };
        let all = parts.all::<Chassis>().filter(|chassis| suits(chassis));
        let chassis = all.min_by_key(|chassis| self.pricing.rank(chassis.part))?;
        Some((&chassis.part.id, chassis.standard.clone()))
    }

    fn add_control(&mut self, parts: &Catalog) -> Result<(), Refusal> {
        let Some((part, mut build)) = self.cheapest_for_management(parts, false) else {
            return Ok(());
        };
        build.nics.truncate(1);
        build
            .nics
            .iter_mut()
            .for_each(|set| set.network = Network::Management);
        self.add_tracking(Duty::Control, part, build)
    }

    /// A fabric that keeps ports for its managers gets the appliances.
    fn keep_managers(&mut self, parts: &Catalog) -> Result<(), Refusal> {
        if self.design().managers() == 0 {
            let own = (self.design().groups.iter())
                .filter(|group| group.duty == Some(Duty::FabricManager) && group.tracks);
            let gone: Vec<Subject> = own.map(|group| Subject::Group(group.id)).collect();
            self.design_mut()?.remove(&gone);
        } else if !self.has_role(GroupRole::FabricManager)
            && let Some((part, build)) = self.cheapest_for_management(parts, true)
        {
            self.add_tracking(Duty::FabricManager, part, build)?;
            let design = self.design_mut()?;
            let added = design.groups.last().map(|group| group.id);
            let outer = design
                .fabrics
                .iter_mut()
                .find(|fabric| fabric.role() == NetworkRole::OutOfBand);
            outer
                .into_iter()
                .for_each(|fabric| fabric.members.extend(added));
        }
        Ok(())
    }

    /// One plug-in unit that carries everything, where there is such a model.
    fn offer_ups(&mut self, plan: &mut Completion, parts: &Catalog) {
        if let Some(added) = plan.ups.take() {
            self.site.ups.take_if(|ups| ups.part == added);
        }
        if !plan.wants(Piece::Ups) || self.site.ups.is_some() {
            return;
        }
        self.settle_parts();
        let load = self.last_phase().power.total.maximum.value()
            * self.assumptions.get(Assumption::UpsMargin);
        let able = parts.all::<Ups>().filter(|ups| ups.power.0 >= load);
        plan.ups =
            (able.min_by_key(|ups| self.pricing.rank(ups.part))).map(|ups| ups.part.id.clone());
        self.site.ups = plan.ups.clone().map(UpsPlan::of);
    }

    /// In every option, since they share the work and the data.
    fn recount(&mut self) {
        for option in 0..self.options.len() {
            let design = &self.options[option];
            let Some(plan) = &design.completion else {
                continue;
            };
            let counts = |group: &Group| -> Option<Vec<u32>> {
                match group.duty.filter(|_| group.tracks)? {
                    Duty::Control => Some(vec![plan.scheduler.control_servers()]),
                    Duty::FabricManager => Some(vec![design.managers().max(1)]),
                    Duty::Home => None,
                    Duty::Storage => (0..=self.later_phases.len())
                        .map(|phase| self.stores_needed(design, phase, plan.scale, group))
                        .collect(),
                }
            };
            let all: Vec<_> = design.groups.iter().map(counts).collect();
            for (group, counts) in self.options[option].groups.iter_mut().zip(all) {
                let Some(counts) = counts else { continue };
                group.count = counts[0];
                group.added = counts
                    .windows(2)
                    .map(|pair| pair[1].saturating_sub(pair[0]))
                    .collect();
                while group.added.pop_if(|added| *added == 0).is_some() {}
            }
        }
    }
}

impl Design {
    /// Each appliance takes two ports of an InfiniBand fabric.
    fn managers(&self) -> u32 {
        let managed = (self.fabrics.iter()).filter(|fabric| {
            self.networks.get(fabric.network).technology == Technology::InfiniBand
        });
        managed.map(|fabric| fabric.manager_ports.div_ceil(2)).sum()
    }
}
