//! What is to be simulated, and what one of its cells costs.

use crate::constants::simulation::{Values, assumed};
use crate::maths::positive;
use crate::outcome::Anchor;
use rackwright_catalog::units::{Bytes, plain_figure};
use serde::{Deserialize, Serialize};

/// The defaults resemble an implicit finite-volume flow solver.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SimulationTask {
    /// Or atoms, or columns. In all for strong scaling, and per server for weak.
    pub cells: u64,
    pub scaling: Scaling,
    pub processor: Processor,
    pub steps: u64,
    /// FP64 operations and memory traffic per cell and step.
    #[serde(deserialize_with = "plain_figure")]
    pub operations_per_cell: f64,
    pub traffic_per_cell: Bytes,
    pub memory_per_cell: Bytes,
    /// What one boundary cell sends in one exchange.
    pub halo_per_cell: Bytes,
    pub exchanges_per_step: u32,
    pub reductions_per_step: u32,
    /// In runs per day.
    pub anchor: Option<Anchor>,
    /// A measured kind of problem. Its costs stand in for the figures per cell and step above.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<SimulationCase>,
}

impl Default for SimulationTask {
    fn default() -> Self {
        Self {
            case: None,
            cells: 100_000_000,
            scaling: Scaling::Strong,
            processor: Processor::Cpu,
            steps: 10_000,
            operations_per_cell: 10_000.0,
            traffic_per_cell: Bytes(40_000.0),
            memory_per_cell: Bytes(1_500.0),
            halo_per_cell: Bytes(16.0),
            exchanges_per_step: 200,
            reductions_per_step: 300,
            anchor: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Scaling {
    /// The same grid on more servers.
    Strong,
    /// A grid that grows with the servers.
    Weak,
}

/// What runs one MPI rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Processor {
    /// A core.
    Cpu,
    Gpu,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SimulationCase {
    /// Steady flow around a detailed car, as in OpenFOAM's DrivAer case.
    VehicleFlow,
    /// Steady flow on a small mesh with light settings, as in OpenFOAM's motorbike tutorial.
    SimpleFlow,
    /// A protein in water with long-range electrostatics, as in GROMACS. A cell is an atom.
    MolecularDynamics,
    /// A regional forecast, as in WRF. A cell is a column of about 35 levels.
    Weather,
}

impl SimulationCase {
    pub const ALL: [Self; 4] = [
        Self::VehicleFlow,
        Self::SimpleFlow,
        Self::MolecularDynamics,
        Self::Weather,
    ];

    /// A word for messages to select on.
    pub fn id(self) -> &'static str {
        match self {
            Self::VehicleFlow => "vehicle-flow",
            Self::SimpleFlow => "simple-flow",
            Self::MolecularDynamics => "molecular-dynamics",
            Self::Weather => "weather",
        }
    }
}

/// The work for each cell, and the messages of each step.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct CellCosts {
    pub operations: f64,
    pub traffic: Bytes,
    pub memory: Bytes,
    pub halo: Bytes,
    pub exchanges: f64,
    pub reductions: f64,
    /// The directions in which the problem is cut.
    pub(super) dimensions: f64,
}

impl SimulationTask {
    /// A measured kind of problem, at the default size.
    pub fn of(case: SimulationCase) -> Self {
        Self {
            case: Some(case),
            ..Self::default()
        }
    }

    pub(super) fn costs(&self, constants: &Values) -> CellCosts {
        let flow = |traffic: f64| CellCosts {
            operations: traffic * assumed::FLOW_OPERATIONS_PER_BYTE,
            traffic: Bytes(traffic),
            memory: Bytes(assumed::FLOW_CELL_BYTES),
            halo: Bytes(assumed::FLOW_HALO_BYTES),
            // A linear solver exchanges its boundary about once for each sum that it takes.
            exchanges: constants.flow_reductions,
            reductions: constants.flow_reductions,
            dimensions: 3.0,
        };
        match self.case {
            Some(SimulationCase::VehicleFlow) => flow(constants.vehicle_cell_bytes),
            Some(SimulationCase::SimpleFlow) => flow(constants.simple_cell_bytes),
            Some(SimulationCase::MolecularDynamics) => {
                // On a GPU the forces are summed in single precision, so the FP64 rate says nothing.
                let (operations, traffic) = match self.processor {
                    Processor::Cpu => (constants.atom_operations, 0.0),
                    Processor::Gpu => (0.0, assumed::ATOM_BYTES_ON_GPU),
                };
                CellCosts {
                    operations,
                    traffic: Bytes(traffic),
                    memory: Bytes(assumed::ATOM_BYTES),
                    halo: Bytes(assumed::ATOM_HALO_BYTES),
                    // Positions go out and forces come back.
                    exchanges: 2.0,
                    reductions: 1.0,
                    dimensions: 3.0,
                }
            }
            Some(SimulationCase::Weather) => CellCosts {
                operations: constants.column_bytes * assumed::WEATHER_OPERATIONS_PER_BYTE,
                traffic: Bytes(constants.column_bytes),
                memory: Bytes(assumed::COLUMN_BYTES),
                halo: Bytes(assumed::COLUMN_HALO_BYTES),
                exchanges: constants.weather_exchanges,
                reductions: 0.0,
                dimensions: 2.0,
            },
            None => CellCosts {
                operations: positive(self.operations_per_cell),
                traffic: Bytes(positive(self.traffic_per_cell.0)),
                memory: Bytes(positive(self.memory_per_cell.0)),
                halo: Bytes(positive(self.halo_per_cell.0)),
                exchanges: self.exchanges_per_step.into(),
                reductions: self.reductions_per_step.into(),
                dimensions: 3.0,
            },
        }
    }
}

impl CellCosts {
    /// Cells on all the faces of a cube, or the edges of a square, of `cells`.
    pub(super) fn boundary(&self, cells: f64) -> f64 {
        self.faces() * cells.powf(1.0 - self.dimensions.recip())
    }

    pub(super) fn faces(&self) -> f64 {
        2.0 * self.dimensions
    }
}
