//! How the library's parts reach a project: as copies, taken in the edit that first uses them.

use super::Library;
use rackwright_catalog::{Catalog, Part, PartId, PartKind, Spec};
use rackwright_engine::{Edit, Project};

/// Whether a part is a user's, and not of the bundled catalog.
pub(crate) fn is_own(id: &PartId) -> bool {
    Catalog::bundled().get(id).is_none()
}

impl Library {
    pub fn parts(&self) -> &Catalog {
        self.parts.parts()
    }

    /// As [`Project::part`], and failing that the library's.
    pub fn part<'a>(&'a self, project: &'a Project, id: &PartId) -> Option<&'a Part> {
        project.part(id).or_else(|| self.parts().get(id))
    }

    /// Everything that can be added to a project.
    pub fn available(&self, project: &Project) -> Catalog {
        project.available_parts().over(self.parts())
    }

    /// The project as if it had a copy of each of the library's parts, so that a narrator can name them.
    pub fn stocked(&self, project: &Project) -> Project {
        Project {
            parts: project.parts.over(self.parts()),
            ..project.clone()
        }
    }

    /// The same edit, after taking a copy of each of the library's parts that it needs and the project lacks.
    pub fn with_copies(&self, project: &Project, edit: &Edit) -> Edit {
        let named: Vec<&PartId> = match edit {
            Edit::Several(edits) => {
                let each = edits.iter().map(|edit| self.with_copies(project, edit));
                return Edit::Several(each.collect());
            }
            Edit::Add { part, .. } | Edit::Fit { part, .. } | Edit::Replace { part, .. } => {
                vec![part]
            }
            Edit::SetPart(part) => standard_parts(part).collect(),
            Edit::SetFabric(fabric) => fabric.spine.iter().chain([&fabric.switch]).collect(),
            Edit::SetSite(site) => [&site.pdu, &site.cooling.coolant_unit]
                .into_iter()
                .flatten()
                .chain(site.ups.as_ref().map(|ups| &ups.part))
                .chain([&site.rack])
                .collect(),
            _ => Vec::new(),
        };
        let lacking = |id: &PartId| self.parts().get(id).filter(|_| project.part(id).is_none());
        let mut copies: Vec<&Part> = Vec::new();
        for part in named.into_iter().filter_map(lacking) {
            copies.extend(standard_parts(part).filter_map(lacking).chain([part]));
        }
        if copies.is_empty() {
            return edit.clone();
        }
        // A cable has no place of its own. Having a copy is what lets the wiring choose it.
        let only_offers = matches!(edit, Edit::Add { .. })
            && copies.iter().all(|part| part.kind() == PartKind::Cable);
        let copies = (copies.into_iter()).map(|part| Edit::SetPart(Box::new(part.clone())));
        Edit::Several(copies.chain((!only_offers).then(|| edit.clone())).collect())
    }
}

fn standard_parts(part: &Part) -> impl Iterator<Item = &PartId> {
    let build = match &part.spec {
        Spec::Chassis(chassis) => Some(&chassis.standard),
        _ => None,
    };
    (build.into_iter()).flat_map(|build| build.parts().map(|(id, _)| id))
}
