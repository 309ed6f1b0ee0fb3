//! The ways of dividing the work between two kinds of server that are worth trying.

use super::shape::Shape;
use crate::project::Work;

/// The heaviest few against the rest, and services against the rest. Weight is judged on the dearest of `shapes`.
pub(super) fn divisions<'w>(work: &[&'w Work], shapes: &[Shape]) -> Vec<[Vec<&'w Work>; 2]> {
    const MOST_HEAVY: usize = 3;
    let dearest = shapes
        .iter()
        .max_by_key(|shape| shape.server.footprint(1).price);
    // Work that names its group has been told where to sit.
    let is_free = work.len() > 1 && work.iter().all(|work| work.group.is_none());
    let Some(dearest) = dearest.filter(|_| is_free) else {
        return Vec::new();
    };
    let mut work = work.to_vec();
    work.sort_by_cached_key(|work| {
        let claim = dearest.server.claim(&work.resolved().with_usual_goal());
        std::cmp::Reverse(claim.map_or(u64::MAX, |claim| (claim.gpus(false) * 1e6) as u64))
    });
    let by_weight = (1..work.len().min(MOST_HEAVY + 1))
        .map(|heavy| [work[..heavy].to_vec(), work[heavy..].to_vec()]);
    let mut divisions: Vec<_> = by_weight.collect();
    let is_served = |work: &Work| work.job.service().is_some();
    let by_kind = <[Vec<&Work>; 2]>::from(
        work.iter()
            .partition(|own| is_served(own) == is_served(work[0])),
    );
    if !by_kind[1].is_empty() && !divisions.contains(&by_kind) {
        divisions.push(by_kind);
    }
    divisions
}
