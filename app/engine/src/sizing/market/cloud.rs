//! The market's price for renting a design's GPUs.

use super::Market;
use crate::project::money::roughly;
use crate::sizing::Inventory;
use rackwright_catalog::{CloudOffer, PartId};
use std::collections::BTreeMap;

/// One model of GPU in the design.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Rental {
    pub gpu: PartId,
    pub count: u64,
    /// For one GPU-hour. `None` where no offer is known.
    pub market: Option<Market>,
}

pub(in crate::sizing) fn rentals(inventory: &Inventory<'_>) -> Vec<Rental> {
    let per_dollar = roughly(inventory.project.pricing.currency.per_dollar);
    let mut counts: BTreeMap<&PartId, u64> = BTreeMap::new();
    for equipment in (inventory.equipment.iter()).filter(|equipment| equipment.gpus() > 0) {
        if let Some(fitted) = &equipment.group.build.gpus {
            *counts.entry(&fitted.part).or_default() += equipment.gpus();
        }
    }
    let rental = |(gpu, count): (&PartId, u64)| {
        let found = Market::of(
            (CloudOffer::bundled().iter()).filter(|offer| offer.gpu == *gpu),
            |offer| offer.usd * per_dollar,
            |offer| [&offer.provider, &offer.date, &offer.source],
        );
        Rental {
            gpu: gpu.clone(),
            count,
            market: found.map(|(market, _)| market),
        }
    };
    counts.into_iter().map(rental).collect()
}

/// For the average GPU. `None` unless every model has a price.
pub(in crate::sizing) fn market_rate(rentals: &[Rental]) -> Option<f64> {
    let each = (rentals.iter()).map(|rental| Some(rental.market?.middle * rental.count as f64));
    let gpus: u64 = rentals.iter().map(|rental| rental.count).sum();
    (each.sum::<Option<f64>>().filter(|_| gpus > 0)).map(|hour| hour / gpus as f64)
}
