//! Fitting a component into a server, and setting its whole build.

use super::gone;
use crate::explain::{Fact, Message, Refusal};
use crate::project::{GroupId, Project};
use crate::sizing::Server;
use crate::sizing::fitting::with_part;
use rackwright_catalog::{Build, Catalog, Network, Part, PartId, Spec};

impl Project {
    /// Why a component does not suit a server of the current option, however many slots are free.
    pub fn misfit(&self, group: GroupId, part: &Part) -> Option<Refusal> {
        if self.has_twin_with(group, &part.id, Catalog::bundled()) {
            return None;
        }
        let group = self.design().group(group)?;
        let server = Server::new(self.parts.typed(&group.part)?, &group.build, &self.parts);
        let starved = matches!(&part.spec, Spec::Gpu(gpu) if server.starves_of_air(gpu));
        let airless = || {
            Message::new("no-airflow")
                .with("part", part)
                .with("chassis", server.chassis.part)
        };
        server.misfit(part).or_else(|| starved.then(airless))
    }

    pub(super) fn fit(
        &mut self,
        id: GroupId,
        part: &PartId,
        network: Option<Network>,
    ) -> Result<(), Refusal> {
        let (part, parts) = (self.known_part(part)?, self.available_parts());
        if self.has_twin_with(id, &part.id, &parts) {
            return self.swap_gpu(id, &part.id);
        }
        let group = self
            .design()
            .group(id)
            .ok_or_else(|| Message::new("needs-server").with("part", &part))?;
        let chassis = parts
            .typed(&group.part)
            .ok_or_else(|| Message::new("needs-server").with("part", &part))?;
        let build = with_part(
            &Server::new(chassis, &group.build, &parts),
            &part,
            network,
            &parts,
            &self.pricing,
        )?;
        self.set_build(id, build)
    }

    pub(super) fn set_build(&mut self, id: GroupId, build: Build) -> Result<(), Refusal> {
        if let Some((missing, _)) = build.parts().find(|(id, _)| {
            self.part(id).is_none() && self.design().parts().all(|used| used != *id)
        }) {
            return Err(Message::new("unknown-part").with("part", Fact::Text(missing.to_string())));
        }
        let group = self
            .design_mut()?
            .groups
            .iter_mut()
            .find(|group| group.id == id)
            .ok_or_else(gone)?;
        let same_ports = group.build.nics == build.nics && group.build.gpus == build.gpus;
        group.build = build;
        self.check()?;
        if same_ports {
            Ok(())
        } else {
            self.follow_ports(id)
        }
    }
}
