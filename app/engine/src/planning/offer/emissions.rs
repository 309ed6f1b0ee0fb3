//! What the system's electricity emits. Making the equipment is not counted.

use crate::project::Project;
use crate::report::Report;
use rackwright_catalog::Grid;
use rackwright_catalog::units::Kilograms;

/// The world's average in grams for each kWh, as the International Energy Agency gave it in 2019.
const WORLD: f64 = 475.0;

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Emissions {
    /// Of CO2 equivalent.
    pub yearly: Kilograms,
    /// For each kWh.
    pub grams: f64,
    /// `None` where the client's own figure counts, or the world's.
    pub grid: Option<&'static Grid>,
    pub is_assumed: bool,
}

impl Emissions {
    pub fn of(project: &Project, report: &Report) -> Self {
        let offer = &project.proposal.offer;
        let grid = (offer
            .country
            .as_ref()
            .filter(|_| offer.grid_grams.is_none()))
        .and_then(|code| {
            Grid::bundled()
                .iter()
                .find(|grid| grid.code.eq_ignore_ascii_case(code))
        });
        let known = offer.grid_grams.or(grid.map(|grid| grid.grams));
        let grams = known.unwrap_or(WORLD);
        Self {
            yearly: Kilograms(report.ownership.yearly_energy.value() / 1e3 * grams / 1e3),
            grams,
            grid,
            is_assumed: known.is_none(),
        }
    }
}
