//! What the client already has: whole devices, and the parts that were in the servers when they were marked.
//!
//! A server without a record of its parts holds only the client's own. So a record is kept only while it differs from
//! the build, and a project that no edit has upgraded keeps its file, its price and its fingerprint.

use crate::project::{Design, Group, GroupId};
use rackwright_catalog::{Fitted, PartId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Equipment that the client already has. It takes ports, room and power, and costs nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Owned {
    /// `None` for cables, racks and other equipment of the site.
    pub group: Option<GroupId>,
    /// Another model in the same place has to be bought. A component stands for those in the group's owned servers.
    pub part: PartId,
    pub count: u32,
}

type Counts = BTreeMap<PartId, u64>;

/// The client's own components, in all the servers of one [`Owned`] together.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnedParts {
    group: GroupId,
    server: PartId,
    parts: Counts,
}

/// One kind of component in the owned servers of a group.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Holding {
    pub fitted: u64,
    /// Never more than are fitted.
    pub owned: u64,
}

fn fitted(group: &Group, servers: u32) -> Counts {
    let mut counts = Counts::new();
    for (part, each) in group.build.parts() {
        *counts.entry(part.clone()).or_default() += u64::from(each) * u64::from(servers);
    }
    counts.retain(|_, count| *count > 0);
    counts
}

/// What falls to `some` of `all` servers.
fn share(parts: &Counts, some: u32, all: u32) -> Counts {
    let scaled = |count: u64| count.saturating_mul(some.into()) / u64::from(all.max(1));
    (parts.iter())
        .map(|(part, count)| (part.clone(), scaled(*count)))
        .collect()
}

impl Design {
    /// As typed, which may be more than there are.
    pub(crate) fn owned_count(&self, group: Option<GroupId>, part: &PartId) -> u32 {
        let mut owned = self.owned.iter();
        let owned = owned.find(|owned| owned.group == group && owned.part == *part);
        owned.map_or(0, |owned| owned.count)
    }

    /// The groups that have owned members, with their number.
    fn owned_groups(&self) -> impl Iterator<Item = (&Group, u32)> {
        (self.groups.iter())
            .map(|group| (group, self.owned_count(Some(group.id), &group.part)))
            .filter(|(_, count)| *count > 0)
    }

    fn record(&self, group: GroupId, server: &PartId) -> Option<&Counts> {
        let mut records = self.owned_parts.iter();
        let record = records.find(|record| record.group == group && record.server == *server);
        record.map(|record| &record.parts)
    }

    fn own_parts(&self, group: &Group, servers: u32) -> Counts {
        (self.record(group.id, &group.part).cloned()).unwrap_or_else(|| fitted(group, servers))
    }

    /// What each of a group's owned servers held of one kind of part when it was marked.
    pub(crate) fn first_fitted(
        &self,
        group: &Group,
        is_wanted: impl Fn(&PartId) -> bool,
    ) -> Option<Fitted> {
        let servers = self.owned_count(Some(group.id), &group.part);
        let each = share(&self.own_parts(group, servers), 1, servers);
        let (part, count) =
            (each.into_iter()).find(|(part, count)| *count > 0 && is_wanted(part))?;
        Some(Fitted {
            part,
            count: count.try_into().ok()?,
        })
    }

    fn set_record(&mut self, group: GroupId, server: &PartId, mut parts: Counts) {
        parts.retain(|_, count| *count > 0);
        let (records, server) = (&mut self.owned_parts, server.clone());
        records.retain(|record| (record.group, &record.server) != (group, &server));
        records.push(OwnedParts {
            group,
            server,
            parts,
        });
        records.sort_by_key(|record| (record.group, record.server.clone()));
    }

    fn set_owned_count(&mut self, group: Option<GroupId>, part: &PartId, count: u32) {
        (self.owned).retain(|other| (other.group, &other.part) != (group, part));
        let part = part.clone();
        (self.owned).extend((count > 0).then_some(Owned { group, part, count }));
    }

    /// The components in the client's servers. Those that have left one of them serve another that has gained some.
    pub(crate) fn holdings(&self, phase: usize) -> BTreeMap<(GroupId, PartId), Holding> {
        let (mut holdings, mut spare) = (BTreeMap::new(), Counts::new());
        for (group, marked) in self.owned_groups() {
            let present = marked.min(group.count_in(phase));
            let mut own = share(&self.own_parts(group, marked), present, marked);
            for (part, fitted) in fitted(group, present) {
                let left = own.entry(part.clone()).or_default();
                let owned = fitted.min(*left);
                *left -= owned;
                holdings.insert((group.id, part), Holding { fitted, owned });
            }
            for (part, left) in own {
                let all = spare.entry(part).or_default();
                *all = all.saturating_add(left);
            }
        }
        for ((_, part), holding) in &mut holdings {
            if let Some(left) = spare.get_mut(part) {
                let moved = (holding.fitted - holding.owned).min(*left);
                *left -= moved;
                holding.owned += moved;
            }
        }
        holdings
    }

    /// Notes what is in the client's servers, before an edit may change it.
    pub(crate) fn record_owned_parts(&mut self) {
        let records: Vec<_> = (self.owned_groups())
            .map(|(group, count)| (group.id, group.part.clone(), self.own_parts(group, count)))
            .collect();
        for (group, server, parts) in records {
            self.set_record(group, &server, parts);
        }
    }

    /// Drops the records that say nothing. That of a replaced server stays, in case it comes back.
    pub(crate) fn tidy_owned_parts(&mut self) {
        let mut records = std::mem::take(&mut self.owned_parts);
        records.retain(|record| {
            let count = self.owned_count(Some(record.group), &record.server);
            self.group(record.group).is_some_and(|group| {
                count > 0 && (group.part != record.server || fitted(group, count) != record.parts)
            })
        });
        self.owned_parts = records;
    }

    pub(crate) fn set_owned(&mut self, owned: &Owned) {
        match owned.group.and_then(|id| self.group(id)).cloned() {
            Some(group) if group.part == owned.part => self.mark_servers(&group, owned.count),
            Some(group) if group.build.parts().any(|(part, _)| *part == owned.part) => {
                self.correct_component(&group, &owned.part, owned.count.into());
            }
            _ => self.set_owned_count(owned.group, &owned.part, owned.count),
        }
    }

    /// Those that are newly marked bring what is in them now.
    fn mark_servers(&mut self, group: &Group, count: u32) {
        let before = self.owned_count(Some(group.id), &group.part);
        let mut parts = share(&self.own_parts(group, before), count.min(before), before);
        for (part, more) in fitted(group, count.saturating_sub(before)) {
            let all = parts.entry(part).or_default();
            *all = all.saturating_add(more);
        }
        self.set_record(group.id, &group.part, parts);
        self.set_owned_count(Some(group.id), &group.part, count);
    }

    fn correct_component(&mut self, group: &Group, part: &PartId, count: u64) {
        let before = self.holdings(usize::MAX);
        self.set_component(group, part, count);
        let after = self.holdings(usize::MAX);
        // Spares from another server would fill the gap again, so the client has none.
        if (after.get(&(group.id, part.clone()))).is_some_and(|holding| holding.owned > count) {
            let others = self.owned_groups().map(|(other, _)| other.clone());
            let others: Vec<Group> = others.filter(|other| other.id != group.id).collect();
            for other in others {
                let held = before.get(&(other.id, part.clone()));
                self.set_component(&other, part, held.map_or(0, |held| held.owned));
            }
        }
    }

    fn set_component(&mut self, group: &Group, part: &PartId, count: u64) {
        let marked = self.owned_count(Some(group.id), &group.part);
        let present = marked.min(group.count_in(usize::MAX)).max(1);
        let mut parts = self.own_parts(group, marked);
        let all = count.saturating_mul(marked.into()).div_ceil(present.into());
        parts.insert(part.clone(), all);
        self.set_record(group.id, &group.part, parts);
    }

    /// The owned members of a group are its first. Those beyond the first `kept` go to the new group, with their parts.
    pub(crate) fn split_owned(&mut self, old: GroupId, kept: u32, new: &Group) {
        let marks = self.owned.iter().filter(|owned| owned.group == Some(old));
        for Owned { part, count, .. } in marks.cloned().collect::<Vec<_>>() {
            let moved = count.saturating_sub(kept).min(new.count);
            if let Some(mut parts) = self.record(old, &part).cloned() {
                let leaving = share(&parts, moved, count);
                for (all, gone) in parts.values_mut().zip(leaving.values()) {
                    *all -= gone;
                }
                self.set_record(old, &part, parts);
                self.set_record(new.id, &part, leaving);
            }
            self.set_owned_count(Some(old), &part, count - moved);
            self.set_owned_count(Some(new.id), &part, moved);
        }
    }
}
