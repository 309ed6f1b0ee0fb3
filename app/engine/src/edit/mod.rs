//! Edits: the only way in which a project changes. Each happens whole or not at all.

mod budget;
mod editor;
mod fabrics;
mod fitting;
mod groups;
mod swap;
mod wiring;

pub use editor::Editor;
pub(crate) use fitting::{carried_over, fitted};
pub use groups::Clipping;
pub use swap::Swap;

use crate::{
    Approval, Assumption, Bundle, BundleId, Design, Details, Fabric, FabricId, Fact, GroupId,
    Invalid, Message, Needs, NetworkSettings, Phase, Pin, Point, Project, Site, Subject, UpsPlan,
    Workload,
};
use rackwright_catalog::{Build, Network, Part, PartId, PartKind};

/// Edits to equipment apply to the current option.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    /// A server or a switch becomes a group. A GPU brings a server. A rack, PDU, UPS or coolant unit goes to the site.
    Add {
        part: PartId,
        at: Option<Point>,
    },
    /// Adds one more of a component, or replaces the others of its kind. `network` places an adapter.
    Fit {
        group: GroupId,
        part: PartId,
        network: Option<Network>,
    },
    SetBuild {
        group: GroupId,
        build: Build,
    },
    /// Another chassis or switch model, keeping the wiring and whatever parts still go in.
    Replace {
        group: GroupId,
        part: PartId,
    },
    /// Another GPU, server or fabric technology throughout the option.
    Swap(Swap),
    /// How many there are in all once `phase` is bought.
    SetCount {
        group: GroupId,
        phase: usize,
        count: u32,
    },
    /// Lowers a count to the largest that keeps the price within the budget, in whole pods of `pod` if one fits.
    FitBudget {
        group: GroupId,
        phase: usize,
        pod: u32,
    },
    SetPerRack {
        group: GroupId,
        per_rack: Option<u32>,
    },
    Rename {
        group: GroupId,
        name: String,
    },
    /// Makes the last `count` members a group of their own, wired as before.
    Split {
        group: GroupId,
        count: u32,
    },
    Move(Vec<(GroupId, Point)>),
    /// Forgets every position, so that the cards are laid out automatically.
    Tidy,
    /// Groups, bundles and fabrics. A fabric's switch or bundle takes the whole fabric with it.
    Remove(Vec<Subject>),
    Paste {
        clipping: Box<Clipping>,
        offset: Point,
    },

    /// Joins two groups, or the members of one, with sensible ports.
    Wire {
        from: GroupId,
        to: GroupId,
    },
    SetBundle(Bundle),
    /// Replaces whatever joins these servers on the network. Without a model, a suitable switch is chosen.
    BuildFabric {
        members: Vec<GroupId>,
        network: Network,
        switch: Option<PartId>,
    },
    SetFabric(Fabric),
    /// Turns a fabric's switches and bundles into ones that can be edited by hand.
    DetachFabric(FabricId),
    /// A change between InfiniBand and Ethernet also swaps the switches of the network's fabrics.
    SetNetwork(Network, NetworkSettings),

    Pin(Pin),
    Unpin {
        group: GroupId,
        member: u32,
    },
    UnpinAll,
    SetSite(Box<Site>),
    SetAssumption(Assumption, f64),
    SetDetails(Details),
    SetProposal(Box<crate::ProposalSettings>),
    SetNeeds(Needs),
    SetBrief(crate::Brief),
    /// Unlike `SetSite`, it leaves a room that nobody has described free to suit the servers.
    SetSiteLimits(crate::SiteLimits),
    SetWorkloads(Vec<Workload>),
    /// Replaces a model of the same id, in the workloads too.
    AddModel(Box<crate::predict::Model>),
    /// By id. Workloads keep their copies.
    RemoveModel(String),
    /// Replaces an earlier test of the same links.
    AddBandwidthTest(crate::BandwidthTest),
    RemoveBandwidthTest(crate::TestedLinks),
    SetPricing(Box<crate::Pricing>),
    /// Another code converts every typed amount, so that it keeps its worth.
    SetCurrency(crate::Currency),
    /// Adds a line to the quote, or changes the one with its id.
    SetExtra {
        extra: crate::Extra,
        every_option: bool,
    },
    RemoveExtra(crate::ExtraId),
    SetOwned(crate::Owned),
    /// Changes the project's own copy of a part.
    SetPart(Box<Part>),
    /// Drops the project's copy of a part. One that is in use stays.
    DropPart(PartId),
    Accept(Approval),
    Reopen {
        case: String,
        subject: Subject,
    },

    /// Copies the current option, and makes the copy current.
    DuplicateOption,
    /// Adds whole options and makes one of them current. `site` replaces only a site that is assumed.
    AddOptions {
        designs: Vec<Design>,
        current: usize,
        site: Box<Site>,
    },
    SelectOption(usize),
    RenameOption(String),
    RemoveOption,
    /// Phases beyond the end of the new list are dropped, with what they would have added.
    SetPhases(Vec<Phase>),
    Several(Vec<Edit>),
}

/// Why an edit was not made. Its key names `misfit-KEY` or, failing that, `finding-KEY-detail`.
pub type Refusal = Message;

fn gone() -> Refusal {
    Message::new("gone")
}

impl From<Invalid> for Refusal {
    fn from(invalid: Invalid) -> Self {
        match invalid {
            Invalid::OutOfRange {
                place,
                found,
                lowest,
                highest,
            } => Message::new("out-of-range")
                .with("place", Fact::Text(place))
                .with("found", crate::Amount::factor(found))
                .with("lowest", crate::Amount::factor(lowest))
                .with("highest", crate::Amount::factor(highest)),
            Invalid::Repeated { place, what } => Message::new("repeated")
                .with("place", Fact::Text(place))
                .with("what", Fact::Text(what)),
        }
    }
}

impl Edit {
    /// Whether it only moves cards or renames the project, which changes no figure.
    pub fn is_cosmetic(&self) -> bool {
        matches!(
            self,
            Self::Move(_)
                | Self::Tidy
                | Self::SetDetails(_)
                | Self::SetProposal(_)
                | Self::RenameOption(_)
        )
    }
}

impl Project {
    /// The project as it would be after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Self, Refusal> {
        // Edits do arithmetic on what is there, which is only safe within the limits.
        self.check()?;
        let mut next = self.clone();
        next.perform(edit)?;
        next.settle_parts();
        next.check()?;
        Ok(next)
    }

    fn design_mut(&mut self) -> Result<&mut Design, Refusal> {
        self.options.get_mut(self.current).ok_or_else(gone)
    }

    fn group_mut(&mut self, id: GroupId) -> Result<&mut crate::Group, Refusal> {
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

    fn perform(&mut self, edit: &Edit) -> Result<(), Refusal> {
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
            Edit::Rename { group, name } => self.group_mut(*group)?.name.clone_from(name),
            Edit::Split { group, count } => self.split(*group, *count)?,
            Edit::Move(moves) => self.design_mut()?.positions.extend(moves.iter().copied()),
            Edit::Tidy => self.design_mut()?.positions.clear(),
            Edit::Remove(subjects) => self.design_mut()?.remove(subjects),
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
            Edit::SetSite(site) => {
                self.site = Site {
                    assumed: false,
                    ..Site::clone(site)
                }
            }
            Edit::SetAssumption(key, value) => self.assumptions.set(*key, *value),
            Edit::SetDetails(details) => self.details = details.clone(),
            Edit::SetBrief(brief) => self.brief = brief.clone(),
            Edit::SetSiteLimits(limits) => self.site.set_limits(*limits),
            Edit::SetProposal(settings) => self.proposal.clone_from(settings),
            Edit::SetNeeds(needs) => self.needs = needs.clone(),
            Edit::SetWorkloads(workloads) => self.workloads.clone_from(workloads),
            Edit::AddModel(model) => {
                self.models.retain(|old| old.id != model.id);
                self.models.push(*model.clone());
                let copies = self.workloads.iter_mut().flat_map(|work| &mut work.model);
                (copies.filter(|old| old.id == model.id)).for_each(|old| old.clone_from(model));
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
                self.design_mut()?.approvals.push(approval.clone());
            }
            Edit::Reopen { case, subject } => {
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
                self.options.remove(self.current);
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
