//! Writes out the groups and bundles of a fabric whose shape has been chosen.

use super::lower::{CORE, CORE_LINKS, Class, LEAVES, Lowered, SPINES};
use super::tiers::{Leaves, Upper};
use crate::project::{Block, Bundle, BundleId, Fabric, FabricId, Group, GroupId, Pattern, Tail};
use rackwright_catalog::PartId;
use rackwright_catalog::units::Gbps;

pub(super) struct Plan<'a> {
    fabric: &'a Fabric,
    plane: u32,
    pub lowered: Lowered,
}

pub(super) fn narrow(count: u64) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

impl<'a> Plan<'a> {
    pub fn new(fabric: &'a Fabric) -> Self {
        Self {
            fabric,
            plane: 0,
            lowered: Lowered::default(),
        }
    }

    pub fn each_plane(mut self, build: impl Fn(&mut Self)) -> Lowered {
        for plane in 0..self.fabric.planes.max(1) {
            self.plane = plane.into();
            build(&mut self);
        }
        self.lowered
    }

    fn id(&self, place: u32) -> u32 {
        self.fabric
            .id
            .0
            .saturating_add(self.plane * FabricId::PER_PLANE + place)
    }

    pub fn group(&mut self, place: u32, part: &PartId, count: u64) -> GroupId {
        let id = GroupId(self.id(place));
        self.lowered
            .groups
            .push(Group::new(id, part.clone(), narrow(count)));
        id
    }

    pub fn bundle(
        &mut self,
        place: u32,
        from: Vec<GroupId>,
        to: Option<GroupId>,
        pattern: Pattern,
    ) -> &mut Bundle {
        let id = BundleId(self.id(place));
        let mut bundle = Bundle::new(id, self.fabric.network, from, to, pattern);
        bundle.band = Some(self.fabric.role()).filter(|role| role.is_banded());
        self.lowered.bundles.push_mut(bundle)
    }

    pub fn server_links(
        &mut self,
        index: u32,
        class: &Class,
        to: GroupId,
        pattern: Pattern,
        block: Option<Block>,
    ) {
        let bundle = self.bundle(LEAVES + index, class.groups.clone(), Some(to), pattern);
        bundle.links = Some(narrow(class.ports));
        bundle.block = block;
        bundle.manager_links = narrow(class.manager_ports);
    }

    pub fn one_tier(&mut self, classes: &[Class], switches: u64, joining: u64) {
        let group = self.group(LEAVES, &self.fabric.switch, switches);
        for (index, class) in (0..).zip(classes) {
            self.server_links(index, class, group, Pattern::Spread, None);
        }
        if joining > 0 {
            self.bundle(CORE, vec![group], None, Pattern::Spread).links = Some(narrow(joining));
        }
    }

    pub fn uplinks(
        &mut self,
        place: u32,
        ends: [GroupId; 2],
        links: u64,
        speed: Option<Gbps>,
    ) -> &mut Bundle {
        let bundle = self.bundle(place, vec![ends[0]], Some(ends[1]), Pattern::Spread);
        bundle.links = Some(narrow(links));
        bundle.speed = speed;
        bundle
    }

    pub fn tiers(
        &mut self,
        classes: &[Class],
        leaves: &[Leaves],
        upper: &Upper,
        speed: Option<Gbps>,
    ) {
        let fabric = self.fabric;
        let model = fabric.spine.as_ref().unwrap_or(&fabric.switch);
        let mut leaf_groups = Vec::new();
        for (index, (class, leaves)) in (0..).zip(classes.iter().zip(leaves)) {
            let group = self.group(LEAVES + index, &fabric.switch, leaves.count);
            let block = Block {
                members: narrow(leaves.servers),
                switches: narrow(leaves.width),
                lanes: 1,
            };
            self.server_links(index, class, group, leaves.pattern, Some(block));
            leaf_groups.push((index, group, leaves));
        }
        match upper {
            Upper::Spines(count) => {
                let spines = self.group(SPINES, model, *count);
                for (index, group, leaves) in leaf_groups {
                    self.uplinks(SPINES + index, [group, spines], leaves.uplinks, speed);
                }
            }
            Upper::Pods { pods, cores } => {
                for ((index, group, leaves), pods) in leaf_groups.into_iter().zip(pods) {
                    let per_pod = pods.lanes * pods.spines_per_lane;
                    let spines = self.group(SPINES + index, model, pods.count * per_pod);
                    self.uplinks(SPINES + index, [group, spines], leaves.uplinks, speed)
                        .block = Some(Block {
                        members: narrow(pods.lanes * pods.leaves_per_lane),
                        switches: narrow(per_pod),
                        lanes: narrow(pods.lanes),
                    });
                    let ends = [spines, GroupId(self.id(CORE))];
                    self.uplinks(CORE_LINKS + index, ends, pods.uplinks, speed)
                        .tail = (pods.last_uplinks != pods.uplinks).then(|| Tail {
                        members: narrow(per_pod),
                        links: narrow(pods.last_uplinks),
                    });
                }
                self.group(CORE, model, *cores);
            }
        }
    }
}
