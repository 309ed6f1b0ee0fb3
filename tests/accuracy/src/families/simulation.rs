//! Published scaling runs. A source is one site's machines.

use super::Family;
use crate::reference::Record;
use crate::score::Quantity;
use rackwright_predict::table;

pub const FAMILY: Family = Family {
    predictor: &table::SIMULATION,
    tables: &["simulation"],
    source: site,
    quantities: &[STEP, FLOW, MOLECULES, WEATHER],
};

pub const STEP: Quantity = Quantity::new("Simulation, time of a step", "s_per_step")
    .between("low", "high")
    .plotted_in("s")
    .by_source();
/// These three are parts of [`STEP`] with ranges of their own, so they are not fitted again.
pub const FLOW: Quantity = part("Of those, OpenFOAM")
    .only(|run| run.record.text("app") == "openfoam")
    .setting("flow_range");
pub const MOLECULES: Quantity = part("Of those, GROMACS")
    .only(|run| run.record.text("app") == "gromacs")
    .setting("molecular_range");
pub const WEATHER: Quantity = part("Of those, WRF")
    .only(|run| run.record.text("app") == "wrf")
    .setting("weather_range");

const fn part(title: &'static str) -> Quantity {
    Quantity::new(title, "s_per_step").weighing(0.0)
}

fn site(record: &Record) -> String {
    let series = record.text("series");
    series.split('-').next().unwrap_or(series).to_owned()
}
