//! Transformers and busways. They are on no bill and have no limit to break, so they are sized only when shown.

use super::PowerReport;
use super::power::{current, site_figure};
use super::sides::{SideLoads, after_failure, side_load};
use crate::explain::{Figure, exceeds};
use crate::project::{Amount, Project, RackKind, Unit, UpsScheme};
use crate::sizing::RackPlan;
use rackwright_catalog::units::{Amperes, Ratio, VoltAmperes, Watts};

const TRANSFORMERS_KVA: [f64; 14] = [
    25.0, 50.0, 100.0, 160.0, 250.0, 400.0, 630.0, 800.0, 1_000.0, 1_250.0, 1_600.0, 2_000.0,
    2_500.0, 3_150.0,
];
const BUSWAYS_AMPERES: [f64; 12] = [
    100.0, 160.0, 250.0, 400.0, 630.0, 800.0, 1_250.0, 1_600.0, 2_000.0, 2_500.0, 3_200.0, 4_000.0,
];

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PowerChain {
    /// Each has a busway over every row.
    pub sides: u8,
    /// The sides that have transformers of their own. It is one where one UPS stands behind all the feeds.
    pub sources: u8,
    /// On one source, with another lost.
    pub source_load: Figure,
    pub transformer_load: Figure,
    /// For each source: how many, and of which usual rating.
    pub transformers: (u32, VoltAmperes),
    pub rows: u32,
    /// On one busway of the fullest row, with a side lost.
    pub busway_load: Figure,
    /// The rating that this load calls for.
    pub busway_current: Figure,
    /// For each side of each row.
    pub busways: (u32, Amperes),
    /// One for each feed of each rack.
    pub tap_offs: u64,
    /// The kinds that the design has, with the number of racks and the draw of the fullest.
    pub racks: Vec<(RackKind, u64, Figure)>,
}

/// The fewest of one usual rating that carry `needed`.
fn rated(needed: f64, ratings: &[f64]) -> (u32, f64) {
    let largest = ratings.last().copied().unwrap_or(needed);
    let count = (needed / largest).ceil().max(1.0);
    let rating = ratings
        .iter()
        .find(|rating| !exceeds(needed / count, **rating));
    (count as u32, rating.copied().unwrap_or(largest))
}

impl PowerChain {
    /// `None` without racks.
    pub fn of(project: &Project, racks: &RackPlan, power: &PowerReport) -> Option<Self> {
        const UPS_EFFICIENCY: Ratio = Ratio(0.96);
        let (site, all) = (&project.site, &power.total.maximum);
        let (mut tap_offs, mut rows, mut unknown) = (0, 0, 0);
        let mut fullest: Option<(SideLoads, Watts)> = None;
        // Places run row by row, so one row is summed at a time.
        let row_of = |place: u32| racks.places[place as usize].row;
        let mut fed = racks.fed(site).peekable();
        while let Some(row) = fed.peek().map(|(place, ..)| row_of(*place)) {
            let (mut loads, mut total, mut own_unknown) = (SideLoads::default(), Watts(0.0), 0_u64);
            while let Some((_, class, feeds)) = fed.next_if(|(place, ..)| row_of(*place) == row) {
                tap_offs += feeds.clone().count() as u64;
                loads.add(Watts(class.maximum.value()), feeds, site.feeds);
                total += Watts(class.maximum.value());
                own_unknown = own_unknown.saturating_add(class.maximum.unknown);
            }
            // Any row whose load is partly unknown may be the fullest.
            (rows, unknown) = (rows + 1, own_unknown.max(unknown));
            if (fullest.as_ref()).is_none_or(|(most, _)| loads.worst().0 >= most.worst().0) {
                fullest = Some((loads, total));
            }
        }
        let (loads, total) = fullest?;
        let row = Figure::derived("fullest-row", total).with_unknown(unknown);
        let busway_load = after_failure("busway-load", &row, site.feeds, loads.worst());
        let kinds: Vec<_> = RackKind::ALL
            .into_iter()
            .filter_map(|kind| of_kind(racks, kind))
            .collect();
        // Where the kinds differ, the busway is sized as if all had the circuit that draws most for each watt.
        let on = |(kind, ..): &(RackKind, u64, Figure)| {
            let circuit = site.circuit_of(*kind);
            (current(project, &busway_load, &circuit).tape())
                .over(site_figure(project, "derating", circuit.derating))
                .is("busway-current", Unit::Amperes)
        };
        let busway_current =
            (kinds.iter().map(on)).max_by(|one, other| one.value().total_cmp(&other.value()))?;
        let shared = power.ups.is_some() && site.floor.distribution.ups != UpsScheme::SpareSide;
        let source_load = if shared {
            all.clone()
        } else {
            side_load(site, racks, all)
        };
        let transformer_load = (source_load.tape())
            .over(Figure::assumed("ups-efficiency", UPS_EFFICIENCY))
            .over(site_figure(
                project,
                "power-factor",
                Amount::factor(site.feed.power_factor.0),
            ))
            .is("transformer-load", Unit::VoltAmperes);
        let (transformers, kva) = rated(transformer_load.value() / 1e3, &TRANSFORMERS_KVA);
        let (busways, amperes) = rated(busway_current.value(), &BUSWAYS_AMPERES);
        Some(Self {
            sides: site.feeds,
            sources: if shared { 1 } else { site.feeds },
            source_load,
            transformer_load,
            transformers: (transformers, VoltAmperes(kva * 1e3)),
            rows,
            busway_load,
            busway_current,
            busways: (busways, Amperes(amperes)),
            tap_offs,
            racks: kinds,
        })
    }
}

fn of_kind(racks: &RackPlan, kind: RackKind) -> Option<(RackKind, u64, Figure)> {
    let classes = || racks.classes.iter().filter(|class| class.kind == kind);
    let fullest =
        classes().max_by(|one, other| one.maximum.value().total_cmp(&other.maximum.value()))?;
    let count = classes().map(|class| class.places.len() as u64).sum();
    Some((kind, count, fullest.maximum.clone()))
}
