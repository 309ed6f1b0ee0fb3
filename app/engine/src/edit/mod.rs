//! Edits: the only way in which a project changes. Each happens whole or not at all.

mod budget;
mod complete;
mod editor;
mod fabrics;
mod fitting;
mod groups;
mod stage;
mod swap;
mod uptime;
mod wiring;

pub use editor::Editor;

use crate::explain::{Fact, Message, Refusal};
use crate::project::{
    Approval, BundleId, Design, Edit, Group, GroupId, Point, Project, Site, Subject, UpsPlan,
};
use rackwright_catalog::{Part, PartId, PartKind};

fn gone() -> Refusal {
    Message::new("gone")
}

impl Project {
    /// The project as it would be after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Self, Refusal> {
        // Edits do arithmetic on what is there, which is only safe within the limits.
        self.check()?;
        let mut next = self.clone();
        next.settle_work();
        next.perform(edit)?;
        if !edit.is_cosmetic() {
            next.follow(self)?;
        }
        next.settle_parts();
        next.check()?;
        Ok(next)
    }

    fn design_mut(&mut self) -> Result<&mut Design, Refusal> {
        self.options.get_mut(self.current).ok_or_else(gone)
    }

    fn group_mut(&mut self, id: GroupId) -> Result<&mut Group, Refusal> {
        let design = self.design_mut()?;
        let generated = design.fabrics.iter().any(|fabric| fabric.id.owns(id.0));
        let group = design.groups.iter_mut().find(|group| group.id == id);
        group.ok_or_else(|| {
            if generated {
                Message::new("generated")
            } else {
                gone()
            }
        })
    }

    fn known_part(&self, id: &PartId) -> Result<Part, Refusal> {
        self.part(id)
            .cloned()
            .ok_or_else(|| Message::new("unknown-part").with("part", Fact::Text(id.to_string())))
    }

    /// Many edits change a build, so what the client's own servers held is noted around all of them.
    fn perform(&mut self, edit: &Edit) -> Result<(), Refusal> {
        // These compare whole options, or come back here for each step.
        if matches!(edit, Edit::AddOptions { .. } | Edit::Several(_)) {
            return self.carry_out(edit);
        }
        self.options.iter_mut().for_each(Design::record_owned_parts);
        self.carry_out(edit)?;
        self.options.iter_mut().for_each(Design::tidy_owned_parts);
        Ok(())
    }

    fn carry_out(&mut self, edit: &Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Add { part, at } => self.add(&self.known_part(part)?, *at)?,
            Edit::Fit {
                group,
                part,
                network,
            } => self.fit(*group, part, *network)?,
            Edit::SetBuild { group, build } => self.set_build(*group, build.clone())?,
            Edit::Replace { group, part } => self.replace(*group, &self.known_part(part)?)?,
            Edit::Swap(swap) => self.swap(swap)?,
            Edit::SetCount {
                group,
                phase,
                count,
            } => {
                self.set_count(*group, *phase, *count)?;
                self.suit_site();
            }
            Edit::FitBudget { group, phase, pod } => self.fit_budget(*group, *phase, *pod)?,
            Edit::SetPerRack { group, per_rack } => self.set_per_rack(*group, *per_rack)?,
            Edit::Rename { group, name } => match self.design_mut()?.stage.mark_mut(*group) {
                Some(mark) => mark.text.clone_from(name),
                None => self.group_mut(*group)?.name.clone_from(name),
            },
            Edit::AddMark {
                kind,
                text,
                cards,
                at,
            } => self.design_mut()?.add_mark(*kind, text, cards, *at),
            Edit::Tie { mark, card } => self.design_mut()?.tie(*mark, *card)?,
            Edit::NameWire(id, name) => self.design_mut()?.name_wire(*id, name),
            Edit::MovePart {
                from,
                to,
                part,
                network,
            } => self.move_part([*from, *to], part, *network)?,
            Edit::Split { group, count } => self.split(*group, *count)?,
            Edit::Move(moves) => self.design_mut()?.positions.extend(moves.iter().copied()),
            Edit::Tidy => self.design_mut()?.positions.clear(),
            Edit::Remove(subjects) => {
                (self.site.ups).take_if(|_| subjects.contains(&Subject::Group(GroupId::UPS)));
                self.design_mut()?.remove(subjects);
            }
            Edit::Paste { clipping, offset } => self.paste(clipping, *offset)?,
            Edit::Wire { from, to } => self.wire(*from, *to)?,
            Edit::SetBundle(bundle) => {
                *self
                    .design_mut()?
                    .bundles
                    .iter_mut()
                    .find(|old| old.id == bundle.id)
                    .ok_or_else(gone)? = bundle.clone();
            }
            Edit::BuildFabric {
                members,
                network,
                switch,
            } => self.build_fabric(members, *network, switch.as_ref())?,
            Edit::SetFabric(fabric) => self.set_fabric(fabric.clone())?,
            Edit::DetachFabric(id) => self.detach(*id)?,
            Edit::SetNetwork(network, settings) => self.set_network(*network, *settings)?,
            Edit::Pin(pin) => {
                self.perform(&Edit::Unpin {
                    group: pin.group,
                    member: pin.member,
                })?;
                self.design_mut()?.pins.push(*pin);
            }
            Edit::Unpin { group, member } => self
                .design_mut()?
                .pins
                .retain(|pin| (pin.group, pin.member) != (*group, *member)),
            Edit::UnpinAll => self.design_mut()?.pins.clear(),
            Edit::SetSite(site) => self.site.describe(site),
            Edit::SetAssumption(key, value) => self.assumptions.set(*key, *value),
            Edit::SetDetails(details) => self.details = details.clone(),
            Edit::SetBrief(brief) => self.brief = brief.clone(),
            Edit::SetSiteLimits(limits) => self.site.set_limits(*limits),
            Edit::SetProposal(settings) => self.proposal.clone_from(settings),
            Edit::SetNeeds(needs) => {
                if needs.replacement_hours != self.needs.replacement_hours {
                    self.set_assumes_support(false);
                }
                self.needs = needs.clone();
            }
            Edit::SetAssumesSupport(assumed) => self.set_assumes_support(*assumed),
            Edit::SetWorkloads(workloads) => {
                self.workloads.clone_from(workloads);
                self.settle_work();
            }
            Edit::SetWork(work) => {
                let before = self.work();
                let revised = work.iter().map(|new| {
                    let old = before.iter().find(|old| old.id == new.id);
                    new.revised_from(old)
                });
                self.set_work(revised.collect());
            }
            Edit::Complete(wanted) => self.complete(wanted)?,
            Edit::SetDataSize(size) => self.set_data_size(*size),
            Edit::SetMetric(extra, metric) => self.set_metric(*extra, *metric)?,
            Edit::SetNamePrefix(prefix) => self.set_name_prefix(prefix.clone()),
            Edit::SetNeedsCuda(answer) => self.set_needs_cuda(*answer),
            Edit::AddModel(model) => {
                self.models.retain(|old| old.id != model.id);
                self.models.push(*model.clone());
                self.change_work(|work| {
                    let copies = work.iter_mut().flat_map(|work| &mut work.model);
                    (copies.filter(|old| old.id == model.id)).for_each(|old| old.clone_from(model));
                });
            }
            Edit::RemoveModel(id) => self.models.retain(|old| old.id != *id),
            Edit::AddBandwidthTest(test) => {
                self.perform(&Edit::RemoveBandwidthTest(test.links.clone()))?;
                self.bandwidth_tests.push(test.clone());
            }
            Edit::RemoveBandwidthTest(links) => {
                self.bandwidth_tests.retain(|old| !old.links.is_like(links));
            }
            Edit::SetPricing(pricing) => self.pricing.clone_from(pricing),
            Edit::SetCurrency(currency) => self.set_currency(currency),
            Edit::SetExtra {
                extra,
                every_option,
            } => self.set_extra(extra, *every_option),
            Edit::RemoveExtra(id) => self.remove_extra(*id),
            Edit::SetOwned(owned) => self.design_mut()?.set_owned(owned),
            Edit::SetPart(part) => self.parts.insert(Part::clone(part)),
            Edit::DropPart(id) if self.uses(id) => {}
            Edit::DropPart(id) => self.parts.retain(|part| part.id != *id),
            Edit::Accept(approval) => {
                if approval.reason.trim().is_empty() {
                    return Err(Message::new("no-reason"));
                }
                self.perform(&Edit::Reopen {
                    case: approval.case.clone(),
                    subject: approval.subject,
                })?;
                let subject = approval.subject.stored(&self.work());
                let stored = Approval {
                    subject,
                    ..approval.clone()
                };
                self.design_mut()?.approvals.push(stored);
            }
            Edit::Reopen { case, subject } => {
                let subject = &subject.stored(&self.work());
                self.design_mut()?
                    .approvals
                    .retain(|approval| (&approval.case, &approval.subject) != (case, subject));
            }
            Edit::DuplicateOption => {
                self.options.push(Design {
                    name: String::new(),
                    ..self.design().clone()
                });
                self.current = self.options.len() - 1;
            }
            Edit::AddOptions {
                designs,
                current,
                site,
            } => self.add_options(designs, *current, site)?,
            Edit::SelectOption(option) => self.current = *option,
            Edit::RenameOption(name) => self.design_mut()?.name.clone_from(name),
            Edit::RemoveOption if self.options.len() < 2 => {
                return Err(Message::new("last-option"));
            }
            Edit::RemoveOption => {
                self.design_mut()?;
                let current = self.current;
                self.retain_options(|place, _| place != current);
                self.current = self.current.saturating_sub(1);
            }
            Edit::SetPhases(phases) => {
                self.later_phases.clone_from(phases);
                for fabric in (self.options.iter_mut()).flat_map(|design| &mut design.fabrics) {
                    fabric.sized_for = fabric.sized_for.min(phases.len());
                }
                for group in self
                    .options
                    .iter_mut()
                    .flat_map(|design| &mut design.groups)
                {
                    group.added.truncate(phases.len());
                    group.count = group
                        .count
                        .max(u32::from(group.count_in(phases.len()) == 0));
                }
            }
            Edit::Several(edits) => {
                for edit in edits {
                    self.perform(edit)?;
                    self.settle_parts();
                    self.check()?;
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, part: &Part, at: Option<Point>) -> Result<(), Refusal> {
        let id = part.id.clone();
        match part.kind() {
            PartKind::Chassis | PartKind::Switch | PartKind::Gpu => {
                return self.add_group(part, at);
            }
            PartKind::Rack => self.site.rack = id,
            PartKind::Pdu => self.site.pdu = Some(id),
            PartKind::CoolantUnit => self.site.cooling.coolant_unit = Some(id),
            PartKind::Ups => {
                (self.design_mut()?.positions).extend(at.map(|at| (GroupId::UPS, at)));
                let runtime = self.site.ups.take().map(|plan| plan.runtime);
                let plan = UpsPlan::of(id);
                self.site.ups = Some(UpsPlan {
                    runtime: runtime.unwrap_or(plan.runtime),
                    ..plan
                });
            }
            PartKind::Cable => return Err(Message::new("cable-is-derived")),
            _ => return Err(Message::new("needs-server").with("part", part)),
        }
        Ok(())
    }
}

/// Makes one bundle's id.
fn bundle_id(design: &mut Design) -> BundleId {
    BundleId(design.take_ids(1))
}

impl Project {
    /// Empty options make way, and a design that is there already is not added again.
    fn add_options(
        &mut self,
        designs: &[Design],
        current: usize,
        site: &Site,
    ) -> Result<(), Refusal> {
        let chosen = designs.get(current).ok_or_else(|| Message::new("gone"))?;
        let same = |one: &Design, other: &Design| {
            let name = one.name.clone();
            *one == Design {
                name,
                ..other.clone()
            }
        };
        self.retain_options(|_, design| !design.groups.is_empty() || !design.extras.is_empty());
        for design in designs {
            if !self.options.iter().any(|old| same(old, design)) {
                self.options.push(design.clone());
            }
        }
        self.current = (self.options.iter().position(|old| same(old, chosen))).unwrap_or(0);
        if self.site.assumed {
            self.site.clone_from(site);
        }
        Ok(())
    }
}
