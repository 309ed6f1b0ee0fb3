//! Chooses and counts shared storage: by usable capacity, read rate and checkpoint writes.

use crate::explain::Refusal;
use crate::project::{Completion, Design, Duty, Group, GroupId, Limits, Piece, Project, Scale};
use crate::sizing::storage::wanted_rates;
use crate::sizing::{GroupRole, Server};
use rackwright_catalog::units::GigabytesPerSecond;
use rackwright_catalog::{Build, Catalog, Chassis, ChassisForm, Drive, DriveForm, Role, Typed};
use rust_decimal::Decimal;

impl Project {
    /// How many of these systems a design needs. Outside a cluster the GPUs read their own drives, so only size counts.
    pub(super) fn stores_needed(
        &self,
        design: &Design,
        phase: usize,
        scale: Scale,
        store: &Group,
    ) -> Option<u32> {
        let server = Server::new(self.parts.typed(&store.part)?, &store.build, &self.parts);
        Some(self.count_of(&server, design, phase, scale))
    }

    fn count_of(&self, store: &Server<'_>, design: &Design, phase: usize, scale: Scale) -> u32 {
        let (mut gpus, mut in_server) = (0, 0);
        for group in &design.groups {
            let each = group
                .build
                .gpus
                .as_ref()
                .map_or(0, |gpus| u32::from(gpus.count));
            let nodes = (self.parts.typed::<Chassis>(&group.part))
                .map_or(1, |chassis| chassis.nodes.max(1));
            gpus += u64::from(each) * u64::from(group.count_in(phase));
            in_server = in_server.max(each.div_ceil(nodes.into()));
        }
        let [read, write] = match scale {
            Scale::Cluster => wanted_rates(self, gpus, in_server),
            Scale::Office | Scale::Room => [GigabytesPerSecond::ZERO; 2],
        };
        let volumes = || (store.drives.iter()).map(|(drive, set)| store.volume(drive, set));
        let ports: f64 = (store.nics.iter())
            .map(|(nic, set)| nic.throughput.in_bytes().0 * f64::from(set.count))
            .sum();
        let needs = [
            (
                self.data_size().unwrap_or_default().0,
                volumes().map(|volume| volume.usable.0).sum::<f64>(),
            ),
            (
                read.0,
                volumes()
                    .map(|volume| volume.read.0)
                    .sum::<f64>()
                    .min(ports),
            ),
            (
                write.0,
                volumes()
                    .map(|volume| volume.write.0)
                    .sum::<f64>()
                    .min(ports),
            ),
        ];
        // A system without drives or ports is not mended by more of it.
        let counts = needs
            .into_iter()
            .filter(|(_, each)| *each > 0.0)
            .map(|(need, each)| need / each);
        (counts.fold(1.0, f64::max) - 1e-9)
            .ceil()
            .min(f64::from(Limits::DEVICES / 10)) as u32
    }

    /// The cheapest sealed system for the need, with the drives to order it with.
    fn store<'a>(
        &self,
        scale: Scale,
        duty: Duty,
        parts: &'a Catalog,
    ) -> Option<(Typed<'a, Chassis>, Build)> {
        let is_parallel = (scale, duty) == (Scale::Cluster, Duty::Storage);
        let form = if scale == Scale::Office {
            ChassisForm::Tower
        } else {
            ChassisForm::Rack
        };
        let systems = parts.all::<Chassis>().filter(|chassis| {
            (chassis.role, chassis.form) == (Role::Storage, form)
                && chassis.is_appliance()
                && chassis.drive_forms.contains(&DriveForm::Array) == is_parallel
        });
        let mut offers = Vec::new();
        for chassis in systems {
            let standard = Server::new(chassis, &chassis.spec.standard, parts);
            let Some((usual, set)) = standard.drives.first().copied() else {
                continue;
            };
            let drives = parts
                .all::<Drive>()
                .filter(|drive| drive.form == usual.form && standard.misfit(drive.part).is_none());
            for (drive, count) in drives
                .flat_map(|drive| (set.count..=chassis.drive_bays).map(move |count| (drive, count)))
            {
                let mut build = chassis.standard.clone();
                (build.drives[0].part, build.drives[0].count) = (drive.part.id.clone(), count);
                let units = match duty {
                    Duty::Home => 1,
                    _ => self.count_of(
                        &Server::new(chassis, &build, parts),
                        self.design(),
                        0,
                        scale,
                    ),
                };
                let price = |drive: Typed<'_, Drive>, count: u16| {
                    self.pricing.rank(drive.part) * Decimal::from(count)
                };
                let included = if chassis.priced_with_parts {
                    price(usual, set.count)
                } else {
                    Decimal::ZERO
                };
                let each = self.pricing.rank(chassis.part) - included + price(drive, count);
                offers.push((each * Decimal::from(units), chassis, build));
            }
        }
        let (_, chassis, build) = offers.into_iter().min_by_key(|(price, ..)| *price)?;
        Some((chassis, build))
    }

    /// Storage that was drawn by hand is left to do the job.
    pub(super) fn add_storage(
        &mut self,
        plan: &Completion,
        parts: &Catalog,
    ) -> Result<(), Refusal> {
        let has = |project: &Self, duty| {
            (project.design().groups.iter()).any(|group| group.duty == Some(duty))
        };
        let is_drawn = self.has_role(GroupRole::Storage)
            && !has(self, Duty::Storage)
            && !has(self, Duty::Home);
        for (piece, duty) in [(Piece::Storage, Duty::Storage), (Piece::Home, Duty::Home)] {
            if plan.wants(piece)
                && !is_drawn
                && !has(self, duty)
                && let Some((chassis, build)) = self.store(plan.scale, duty, parts)
            {
                self.add_tracking(duty, &chassis.part.id, build)?;
            }
        }
        Ok(())
    }

    /// For another amount of data, other drives or another system may be cheaper.
    pub(super) fn choose_storage_again(
        &mut self,
        plan: &Completion,
        parts: &Catalog,
    ) -> Result<(), Refusal> {
        let tracking = (self.design().groups.iter())
            .find(|group| group.duty == Some(Duty::Storage) && group.tracks);
        let id: Option<GroupId> = tracking.map(|group| group.id);
        if let Some((id, (chassis, build))) = id.zip(self.store(plan.scale, Duty::Storage, parts)) {
            let group = self.group_mut(id)?;
            (group.part, group.build) = (chassis.part.id.clone(), build);
            self.settle_parts();
            self.follow_ports(id)?;
        }
        Ok(())
    }
}
