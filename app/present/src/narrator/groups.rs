//! What a group is called when nobody has named it.

use super::{Narrator, role_word};
use crate::say;
use rackwright_catalog::{Chassis, Role, Switch};
use rackwright_engine::{Duty, GroupId, GroupReport, GroupRole, NetworkRole, SwitchRole};

impl Narrator<'_> {
    pub fn group_name(self, id: GroupId) -> String {
        let Some(group) = self.report.group(id) else {
            // Its part is missing, or it is bought in a later phase.
            let design = self.project.options.get(self.report.option);
            return match design.and_then(|design| design.group(id)) {
                Some(group) if group.name.trim().is_empty() => self.part_short_name(&group.part),
                Some(group) => group.name.clone(),
                None => self.words.get("name-missing-group").to_owned(),
            };
        };
        if !group.name.trim().is_empty() {
            return group.name.clone();
        }
        let (key, network) = self.kind(group);
        let name = say!(self.words, key, network = role_word(network));
        match group.plane {
            Some(plane) => say!(self.words, "name-in-plane", name = name, plane = plane + 1),
            None => self.lettered(group, name),
        }
    }

    /// "GPU server B" for the second unnamed group of its kind. Numbers are kept for the members of a group.
    fn lettered(self, group: &GroupReport, name: String) -> String {
        let kind = self.kind(group);
        let is_twin = |other: &GroupReport| {
            [group.role, other.role] == [GroupRole::Gpu; 2] && other.part == group.part
        };
        let alike = |other: &&GroupReport| {
            other.switch().is_some() == group.switch().is_some()
                && other.name.trim().is_empty()
                && other.plane.is_none()
                && (is_twin(other) || self.kind(other) == kind)
        };
        let earlier = self
            .report
            .groups
            .iter()
            .take_while(|other| other.id != group.id);
        match earlier.filter(alike).count() {
            0 => name,
            place => format!("{name} {}", letters(place)),
        }
    }

    /// The key of its name, and the network that the name tells of.
    fn kind(self, group: &GroupReport) -> (&'static str, NetworkRole) {
        let Some(switch) = group.switch() else {
            let chassis = self.project.parts.typed::<Chassis>(&group.part);
            let design = self.project.options.get(self.report.option);
            let duty = || design.and_then(|design| design.group(group.id)?.duty);
            let key = match chassis.map(|chassis| (chassis.role, chassis.nodes)) {
                _ if group.role == GroupRole::FabricManager => "csv-fabric-manager",
                _ if group.role == GroupRole::Control && duty().is_some() => "name-control-server",
                Some((Role::Storage, _)) if duty() == Some(Duty::Home) => "name-home-storage",
                Some((Role::Storage, _)) if chassis.is_some_and(|own| own.is_appliance()) => {
                    "name-storage-system"
                }
                Some((Role::Gpu, 2..)) => "name-rack-scale-system",
                Some((Role::Workstation, _)) => "name-workstation",
                Some((Role::Storage, _)) => "name-storage-server",
                Some((Role::Gpu | Role::Management, _))
                    if !self.has_gpus(group) && self.solves_on(group) =>
                {
                    "name-cpu-server"
                }
                Some((Role::Management, _)) if !self.has_gpus(group) => "name-management-server",
                _ => "name-gpu-server",
            };
            return (key, NetworkRole::Compute);
        };
        // Only a switch for an office has one supply.
        let is_small = || {
            switch.roles == [NetworkRole::InBand]
                && (self.project.parts.typed::<Switch>(&group.part))
                    .is_some_and(|own| own.supplies == Some(1))
        };
        let key = match switch.role {
            SwitchRole::Switch if is_small() => "name-office-switch",
            SwitchRole::Switch => "name-switch",
            SwitchRole::Leaf => "name-leaf",
            SwitchRole::Spine => "name-spine",
            SwitchRole::Core => "name-core",
        };
        let network = match switch.roles.as_slice() {
            [only] => *only,
            _ => NetworkRole::Compute,
        };
        (key, network)
    }

    /// A chassis without GPUs is only a CPU server once work runs on it.
    fn solves_on(self, group: &GroupReport) -> bool {
        let mut platforms = (self.report.workloads.iter()).flat_map(|workload| &workload.platform);
        platforms.any(|platform| platform.groups.contains(&group.id))
    }

    fn has_gpus(self, group: &GroupReport) -> bool {
        group
            .server()
            .is_some_and(|server| server.vram.value() > 0.0)
    }
}

/// A for 0, Z for 25, then AA.
fn letters(place: usize) -> String {
    let last = char::from(b'A' + (place % 26) as u8);
    match place / 26 {
        0 => last.into(),
        higher => format!("{}{last}", letters(higher - 1)),
    }
}
