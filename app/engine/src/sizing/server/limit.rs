//! The power limit of a server's GPUs, and how low their driver lets it go.

use super::Server;
use rackwright_catalog::units::Watts;
use rackwright_catalog::{Catalog, Gpu, Part};

/// The lowest limit that the driver accepts, where that is known. A copy from an older catalog lacks the figure, so it
/// takes today's, unless its rating was changed.
pub(super) fn lowest_of(part: &Part, gpu: &Gpu) -> Option<Watts> {
    let bundled = || {
        let same = Catalog::bundled().typed::<Gpu>(&part.id)?;
        (same.part.provenance.lowest_power_limit).filter(|_| same.power == gpu.power)
    };
    let lowest = part.provenance.lowest_power_limit.or_else(bundled)?;
    Some(lowest.min(gpu.power))
}

impl Server<'_> {
    pub(crate) fn lowest_gpu_limit(&self) -> Option<Watts> {
        self.gpus.and_then(|(gpu, _)| lowest_of(gpu.part, &gpu))
    }

    /// The limit that the GPUs can be held to. One that the driver refuses saves no more than the lowest.
    pub(crate) fn gpu_limit(&self) -> Option<Watts> {
        let limit = self.build.gpu_power_limit?;
        Some((self.lowest_gpu_limit()).map_or(limit, |lowest| limit.max(lowest)))
    }
}
