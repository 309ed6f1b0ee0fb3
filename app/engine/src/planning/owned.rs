//! A design without what would have to be bought.

use crate::project::{Design, Edit, Group, Owned, Project, Subject};
use crate::report::Report;
use rackwright_catalog::PartKind;
use std::collections::BTreeMap;

impl Report {
    /// The edit that makes everything on the bill the client's own, but for spares.
    #[doc(hidden)]
    pub fn owning_everything(&self) -> Edit {
        let mut counts: BTreeMap<_, u32> = BTreeMap::new();
        for line in (self.bill.lines.iter()).filter(|line| !line.component && !line.spare) {
            let all = counts.entry((line.group, line.part.clone())).or_default();
            *all = all.saturating_add(line.quantity.try_into().unwrap_or(u32::MAX));
        }
        // Marking afresh takes in the parts that were fitted since a server was first marked.
        let marks = counts.into_iter().flat_map(|((group, part), all)| {
            [0, all].map(|count| {
                let part = part.clone();
                Edit::SetOwned(Owned { group, part, count })
            })
        });
        Edit::Several(marks.collect())
    }
}

impl Project {
    /// The client's own servers and switches as the only option, with whatever has been fitted to them.
    pub(super) fn with_only_owned(&self, mut design: Design) -> Option<Self> {
        let counts: Vec<u32> = (design.groups.iter())
            .map(|group| {
                design
                    .owned_count(Some(group.id), &group.part)
                    .min(group.count)
            })
            .collect();
        let mut bought = Vec::new();
        for (group, owned) in design.groups.iter_mut().zip(counts) {
            match owned {
                0 => bought.push(Subject::Group(group.id)),
                _ => (group.count, group.added) = (owned, Vec::new()),
            }
        }
        let project = Self {
            options: vec![design],
            current: 0,
            ..self.clone()
        };
        project.edited(&Edit::Remove(bought)).ok()
    }

    /// What the client has today, with its own GPUs, processors and memory. `None` if they own no server with GPUs
    /// or processors for the work, or nothing is added.
    #[doc(hidden)]
    pub fn before_the_offer(&self, report: &Report) -> Option<Self> {
        let offered = self.options.get(report.option)?;
        let is_owned = |group: &Group| offered.owned_count(Some(group.id), &group.part) > 0;
        let works = |group: &Group| report.group(group.id).is_some_and(|own| own.role.works());
        let adds = report.bill.lines.iter().any(|line| line.bought() > 0);
        if !adds
            || !offered
                .groups
                .iter()
                .any(|group| is_owned(group) && works(group))
        {
            return None;
        }
        let mut design = offered.clone();
        design.completion = None;
        for group in design.groups.iter_mut().filter(|group| is_owned(group)) {
            let own = |kind| {
                offered.first_fitted(group, |id| {
                    self.part(id).is_some_and(|part| part.kind() == kind)
                })
            };
            let [gpus, cpus, dimms] = [PartKind::Gpu, PartKind::Cpu, PartKind::Dimm].map(own);
            (group.build.gpus, group.build.cpus, group.build.dimms) = (gpus, cpus, dimms);
        }
        self.with_only_owned(design)
    }
}
