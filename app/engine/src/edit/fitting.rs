//! Fitting a component into a server, and setting its whole build.

use super::gone;
use crate::explain::{Fact, Message, Refusal};
use crate::project::{GroupId, Project};
use crate::sizing::Server;
use crate::sizing::fitting::with_part;
use rackwright_catalog::{Build, Catalog, Chassis, GpuForm, Network, Part, PartId, Spec};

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

    /// The bundles and fabrics of both groups stay as they are.
    pub(super) fn move_part(
        &mut self,
        [from, to]: [GroupId; 2],
        part: &PartId,
        network: Option<Network>,
    ) -> Result<(), Refusal> {
        let known = self.known_part(part)?;
        if !self.can_take_out(from, part) {
            return Err(Message::new("built-in").with("part", &known));
        }
        let mut build = self.group_mut(from)?.build.clone();
        let gpus = build.gpus.iter_mut().map(|set| (&set.part, &mut set.count));
        let nics = (build.nics.iter_mut())
            .filter(|set| network.is_none_or(|network| network == set.network))
            .map(|set| (&set.part, &mut set.count));
        let drives = (build.drives.iter_mut()).map(|set| (&set.part, &mut set.count));
        let (_, left) =
            (gpus.chain(nics).chain(drives).find(|(id, _)| *id == part)).ok_or_else(gone)?;
        *left = left.saturating_sub(1);
        build.gpus.take_if(|set| set.count == 0);
        build.nics.retain(|set| set.count > 0);
        build.drives.retain(|set| set.count > 0);
        self.set_build(from, build)?;
        // Fitting a part may replace the others of its kind, and a move must neither make nor lose any.
        let before = self.fitted(to, &known);
        self.fit(to, part, network)?;
        match before.map(|count| count + 1) == self.fitted(to, &known) {
            true => Ok(()),
            false => Err(Message::new("would-replace").with("part", &known)),
        }
    }

    /// How many of a part one server of a group holds, and how many of that part's kind.
    #[doc(hidden)]
    pub fn fitted(&self, group: GroupId, part: &Part) -> [u32; 2] {
        let mut counts = [0; 2];
        for (id, count) in
            (self.design().group(group).into_iter()).flat_map(|own| own.build.parts())
        {
            let is_alike = self.part(id).is_some_and(|own| own.kind() == part.kind());
            counts[0] += if *id == part.id { count.into() } else { 0 };
            counts[1] += if is_alike { count.into() } else { 0 };
        }
        counts
    }

    /// Whether a part is a card or a drive that can leave its server.
    #[doc(hidden)]
    pub fn can_take_out(&self, group: GroupId, part: &PartId) -> bool {
        let chassis =
            (self.design().group(group)).and_then(|group| self.parts.typed::<Chassis>(&group.part));
        chassis.is_some_and(|chassis| !chassis.factory_built && !chassis.is_appliance())
            && self.part(part).is_some_and(|part| match &part.spec {
                Spec::Gpu(gpu) => gpu.form == GpuForm::Pcie,
                spec => matches!(spec, Spec::Nic(_) | Spec::Drive(_)),
            })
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
