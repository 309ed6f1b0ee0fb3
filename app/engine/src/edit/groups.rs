//! Adding, counting, splitting, copying and removing groups.

use super::{bundle_id, gone};
use crate::explain::{Fact, Message, Refusal};
use crate::project::{
    Assumption, Bundle, Clipping, Design, Fabric, FabricId, Group, GroupId, Point, Project, Subject,
};
use crate::sizing::{Server, fitting, suggest};
use rackwright_catalog::units::Bytes;
use rackwright_catalog::{
    Build, Chassis, ChassisForm, Fitted, GpuForm, Part, PartKind, Spec, Typed,
};
use std::collections::BTreeMap;

impl Project {
    /// Copies groups of the current option, each from where it lies. `None` if none of them was drawn.
    pub fn copy(&self, cards: &[(GroupId, Point)]) -> Option<Clipping> {
        let mut design = self.design().clone();
        let others = design
            .groups
            .iter()
            .filter(|group| cards.iter().all(|(id, _)| *id != group.id));
        design.remove(
            &others
                .map(|group| Subject::Group(group.id))
                .collect::<Vec<_>>(),
        );
        let drawn = |id: GroupId| !id.is_plant() && self.design().stage.mark(id).is_none();
        design.positions.extend(cards.iter().copied());
        design.positions.retain(|id, _| drawn(*id));
        (!design.groups.is_empty()).then(|| Clipping {
            design,
            parts: self.parts.clone(),
        })
    }

    pub(super) fn paste(&mut self, clipping: &Clipping, offset: Point) -> Result<(), Refusal> {
        for id in clipping.design.parts() {
            self.parts.adopt(id, &clipping.parts);
        }
        let phases = self.later_phases.len();
        let design = self.design_mut()?;
        let mut ids = BTreeMap::new();
        for group in &clipping.design.groups {
            let id = *ids.entry(group.id).or_insert(GroupId(design.take_ids(1)));
            let added = group.added.iter().copied().take(phases).collect();
            design.groups.push(Group {
                id,
                added,
                count: group.count.max(1),
                tracks: false,
                ..group.clone()
            });
            let at = clipping.design.positions.get(&group.id);
            design.positions.extend(at.map(|at| {
                (
                    id,
                    Point(at.0.saturating_add(offset.0), at.1.saturating_add(offset.1)),
                )
            }));
        }
        let renamed = |old: &[GroupId]| {
            old.iter()
                .filter_map(|id| ids.get(id).copied())
                .collect::<Vec<_>>()
        };
        for bundle in &clipping.design.bundles {
            let (id, to) = (
                bundle_id(design),
                bundle.to.and_then(|to| ids.get(&to).copied()),
            );
            design.bundles.push(Bundle {
                id,
                from: renamed(&bundle.from),
                to,
                ..bundle.clone()
            });
        }
        for fabric in &clipping.design.fabrics {
            // More servers beside those of a fabric belong in it, not in a second fabric that cannot reach them.
            match design
                .fabrics
                .iter_mut()
                .find(|other| other.id == fabric.id && other.network == fabric.network)
            {
                Some(same) => same.members.extend(renamed(&fabric.members)),
                None => {
                    let id = FabricId(design.take_ids(FabricId::OWNED));
                    design.fabrics.push(Fabric {
                        id,
                        members: renamed(&fabric.members),
                        ..fabric.clone()
                    });
                }
            }
        }
        self.suit_site();
        Ok(())
    }

    pub(super) fn add_group(&mut self, part: &Part, at: Option<Point>) -> Result<(), Refusal> {
        let parts = self.available_parts();
        let (model, build) = match &part.spec {
            Spec::Chassis(chassis) => (part, chassis.standard.clone()),
            Spec::Gpu(spec) => {
                let chassis = suggest::host(Typed { part, spec }, &parts, &self.pricing)
                    .ok_or_else(|| Message::new("no-host").with("part", part))?;
                let count = if spec.form == GpuForm::Pcie {
                    1
                } else {
                    chassis.gpu_slots
                };
                let mut build = Build {
                    gpus: Some(Fitted {
                        part: part.id.clone(),
                        count,
                    }),
                    ..chassis.standard.clone()
                };
                let server = Server::new(chassis, &build, &parts);
                let wanted = spec.memory()
                    * (f64::from(count) * self.assumptions.get(Assumption::RamPerVram));
                if !chassis.priced_with_parts && Bytes(server.ram().value()) < wanted {
                    build.dimms =
                        suggest::cheapest_memory(&server, wanted, false, &parts, &self.pricing)
                            .or(build.dimms.clone());
                }
                (chassis.part, build)
            }
            _ => (part, Build::default()),
        };
        let design = self.design_mut()?;
        let id = GroupId(design.take_ids(1));
        design.groups.push(Group {
            build,
            ..Group::new(id, model.id.clone(), 1)
        });
        design.positions.extend(at.map(|at| (id, at)));
        self.suit_site();
        Ok(())
    }

    /// Until somebody describes the room, it is the usual one for the servers in it. An option that the client's limit
    /// for a rack rules out has no say, so that trying one leaves the others as they were quoted.
    pub(super) fn suit_site(&mut self) {
        if !self.site.assumed {
            return;
        }
        let parts = self.available_parts();
        let chassis = |group: &Group| parts.typed::<Chassis>(&group.part);
        let is_possible = |design: &&Design| {
            let mut draws =
                (design.groups.iter()).filter_map(|group| chassis(group)?.maximum_power);
            (self.site.rack_cap()).is_none_or(|cap| draws.all(|draw| draw <= cap))
        };
        let mut designs = Vec::from_iter(self.options.iter().filter(is_possible));
        if designs.is_empty() {
            designs.extend(&self.options);
        } else if !is_possible(&self.design()) {
            return;
        }
        let groups = designs.into_iter().flat_map(|design| &design.groups);
        let servers = Vec::from_iter(groups.filter_map(|group| Some((chassis(group)?, group))));
        self.site = suggest::site(self, &servers, &parts);
    }

    pub(super) fn replace(&mut self, id: GroupId, part: &Part) -> Result<(), Refusal> {
        let parts = self.available_parts();
        let wrong_kind = || Message::new("wrong-kind").with("part", part);
        if let Some(fabric) = self
            .design()
            .fabrics
            .iter()
            .find(|fabric| fabric.id.owns(id.0) && self.design().group(id).is_none())
        {
            let switch = parts.typed(&part.id).ok_or_else(wrong_kind)?;
            return self.set_fabric(Fabric {
                switch: part.id.clone(),
                spine: suggest::spine_for(switch, &parts),
                ..fabric.clone()
            });
        }
        let group = self.group_mut(id)?;
        let old = parts.get(&group.part).map(Part::kind);
        if !matches!(part.kind(), PartKind::Chassis | PartKind::Switch)
            || old.is_some_and(|old| old != part.kind())
        {
            return Err(wrong_kind());
        }
        if group.part != part.id {
            group.part = part.id.clone();
            if !matches!(&part.spec, Spec::Chassis(chassis) if chassis.form == ChassisForm::Rack) {
                group.per_rack = None;
            }
            group.build = parts
                .typed(&part.id)
                .map(|chassis| fitting::carried_over(&group.build, chassis, &parts))
                .unwrap_or_default();
            self.suit_site();
        }
        self.follow_ports(id)
    }

    pub(super) fn set_count(
        &mut self,
        id: GroupId,
        phase: usize,
        count: u32,
    ) -> Result<(), Refusal> {
        let phase = phase.min(self.later_phases.len());
        let group = self.group_mut(id)?;
        group.tracks = false;
        let Some(earlier) = phase.checked_sub(1) else {
            group.count = count;
            return Ok(());
        };
        let installed = group.count_in(earlier);
        let added = count
            .checked_sub(installed)
            .ok_or_else(|| Message::new("fewer-than-installed").with("count", installed))?;
        group.added.resize(group.added.len().max(phase), 0);
        group.added[earlier] = added;
        while group.added.last() == Some(&0) {
            group.added.pop();
        }
        Ok(())
    }

    pub(super) fn set_per_rack(
        &mut self,
        id: GroupId,
        per_rack: Option<u32>,
    ) -> Result<(), Refusal> {
        let part = self.group_mut(id)?.part.clone();
        let form = self
            .parts
            .typed::<Chassis>(&part)
            .map(|chassis| chassis.form);
        let possible = matches!(
            (form, per_rack),
            (_, None) | (Some(ChassisForm::Rack), _) | (Some(ChassisForm::RackScale), Some(1))
        );
        if !possible {
            return Err(Message::new("not-racked-by-count").with("part", Fact::Part(part)));
        }
        self.group_mut(id)?.per_rack = per_rack;
        Ok(())
    }

    pub(super) fn split(&mut self, id: GroupId, count: u32) -> Result<(), Refusal> {
        /// The height of a server's card, with a gap.
        const BELOW: i32 = 240;
        if self
            .parts
            .typed::<Chassis>(&self.design().group(id).ok_or_else(gone)?.part)
            .is_none()
        {
            return Err(Message::new("split-switches"));
        }
        let group = self.group_mut(id)?;
        let kept = group
            .count
            .checked_sub(count)
            .filter(|kept| *kept > 0 && count > 0)
            .ok_or_else(|| Message::new("split-count"))?;
        (group.count, group.tracks) = (kept, false);
        let half = Group {
            count,
            added: Vec::new(),
            ..group.clone()
        };
        let design = self.design_mut()?;
        let new = GroupId(design.take_ids(1));
        let lists = design
            .bundles
            .iter_mut()
            .map(|bundle| &mut bundle.from)
            .chain(design.fabrics.iter_mut().map(|fabric| &mut fabric.members));
        for list in lists {
            if let Some(index) = list.iter().position(|member| *member == id) {
                list.insert(index + 1, new);
            }
        }
        for pin in design
            .pins
            .iter_mut()
            .filter(|pin| pin.group == id && pin.member >= kept)
        {
            (pin.group, pin.member) = (new, pin.member - kept);
        }
        let index = design
            .groups
            .iter()
            .position(|group| group.id == id)
            .ok_or_else(gone)?;
        let half = Group { id: new, ..half };
        design.split_owned(id, kept, &half);
        let below = |at: &Point| (new, Point(at.0, at.1.saturating_add(BELOW)));
        design
            .positions
            .extend(design.positions.get(&id).map(below));
        design.groups.insert(index + 1, half);
        Ok(())
    }
}

impl Design {
    pub(super) fn remove(&mut self, subjects: &[Subject]) {
        // A detached fabric's groups keep their ids, but by then the fabric is gone.
        let named = |fabric: &Fabric| {
            subjects.iter().any(|subject| match *subject {
                Subject::Fabric(id) => id == fabric.id,
                Subject::Group(id) => fabric.id.owns(id.0),
                Subject::Bundle(id) => fabric.id.owns(id.0),
                _ => false,
            })
        };
        let removed = |id: &GroupId| subjects.contains(&Subject::Group(*id));
        self.groups.retain(|group| !removed(&group.id));
        self.fabrics.retain_mut(|fabric| {
            fabric.members.retain(|member| !removed(member));
            !named(fabric) && !fabric.members.is_empty()
        });
        self.bundles.retain_mut(|bundle| {
            bundle.from.retain(|member| !removed(member));
            !subjects.contains(&Subject::Bundle(bundle.id))
                && !bundle.from.is_empty()
                && !bundle.to.is_some_and(|to| removed(&to))
        });
        let (groups, fabrics) = (&self.groups, &self.fabrics);
        let exists = |id: GroupId| {
            groups.iter().any(|group| group.id == id)
                || fabrics.iter().any(|fabric| fabric.id.owns(id.0))
                || id.is_plant()
        };
        let (stage, bundles) = (&mut self.stage, &self.bundles);
        stage.marks.retain(|mark| !removed(&mark.id));
        stage.keep(exists);
        stage.wire_names.retain(|id, _| {
            bundles.iter().any(|bundle| bundle.id == *id)
                || fabrics.iter().any(|fabric| fabric.id.owns(id.0))
        });
        (self.positions).retain(|id, _| exists(*id) || stage.mark(*id).is_some());
        self.pins.retain(|pin| exists(pin.group));
        self.approvals
            .retain(|approval| !subjects.contains(&approval.subject));
    }
}
