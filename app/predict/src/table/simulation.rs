//! The rows of `estimate simulation`.

use super::hardware::{cluster, network};
use super::row::Row;
use super::{Answer, Cell, Predictor, Problem};
use crate::cluster::{Cluster, Host};
use crate::constants::{self, Constants};
use crate::simulation::{self, Processor, SimulationCase, SimulationTask};
use rackwright_catalog::units::{Bytes, GigabytesPerSecond};

pub const SIMULATION: Predictor = Predictor {
    name: "simulation",
    required_columns: &["size", "nodes"],
    output_columns: &["s_per_step", "low", "high"],
    constants: constants::simulation::ADJUSTABLE,
    read: |row| Ok(Box::new(read(row)?)),
};

#[derive(Debug)]
struct Inputs {
    job: SimulationTask,
    cluster: Cluster,
    servers: u32,
}

impl Answer for Inputs {
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem> {
        let step = simulation::estimate(&self.job, &self.cluster, self.servers, constants)?.step;
        Ok([step.value, step.low, step.high]
            .map(|time| Cell::Number(time.0))
            .into())
    }
}

fn read(row: &Row) -> Result<Inputs, Problem> {
    let (case, servers) = (case(row)?, row.required("nodes", Row::count)?);
    let unit = match case {
        SimulationCase::MolecularDynamics => "atoms",
        SimulationCase::Weather => "columns",
        _ => "cells",
    };
    row.choice("size_unit", &[(unit, ())])?;
    let processors = [("cpu", Processor::Cpu), ("gpu", Processor::Gpu)];
    let job = SimulationTask {
        case: Some(case),
        cells: above_zero(row, "size")?.ceil() as u64,
        processor: row
            .choice("processor", &processors)?
            .unwrap_or(Processor::Cpu),
        ..SimulationTask::default()
    };
    let cluster = match job.processor {
        Processor::Cpu => Cluster::cpu_only(host(row, case, servers)?, network(row, servers > 1)?),
        Processor::Gpu => cluster(
            row,
            servers.saturating_mul(row.required("gpus_per_node", Row::count)?),
        )?,
    };
    Ok(Inputs {
        job,
        cluster,
        servers,
    })
}

/// A case is known by its first word, as the rest gives its size. Without one, the program decides.
fn case(row: &Row) -> Result<SimulationCase, Problem> {
    use SimulationCase::{MolecularDynamics, SimpleFlow, VehicleFlow, Weather};
    let cases = [
        ("drivaer", VehicleFlow),
        ("vehicle", VehicleFlow),
        ("motorbike", SimpleFlow),
        ("simple", SimpleFlow),
        ("hecbiosim", MolecularDynamics),
        ("molecular", MolecularDynamics),
        ("conus", Weather),
        ("weather", Weather),
    ];
    let text = row.text("case").unwrap_or_default().to_lowercase();
    if let Some(&(_, case)) = cases.iter().find(|(word, _)| text.starts_with(word)) {
        return Ok(case);
    }
    let programs = [
        ("openfoam", VehicleFlow),
        ("gromacs", MolecularDynamics),
        ("wrf", Weather),
    ];
    row.choice("app", &programs)?.ok_or_else(|| {
        row.invalid(
            "case",
            "one of vehicle-flow, simple-flow, molecular-dynamics, weather",
        )
    })
}

fn host(row: &Row, case: SimulationCase, servers: u32) -> Result<Host, Problem> {
    let mut cores = row.required("cores_per_node", Row::count)?;
    // A flow solver has no threads, so cores without a rank stay idle.
    if matches!(
        case,
        SimulationCase::VehicleFlow | SimulationCase::SimpleFlow
    ) {
        cores = row
            .count("ranks")?
            .map_or(cores, |ranks| cores.min(ranks.div_ceil(servers)));
    }
    Ok(Host {
        cores,
        // The table gives no memory, and prints no verdict on it.
        memory: Bytes(f64::MAX),
        memory_bandwidth: GigabytesPerSecond(above_zero(row, "node_memory_gb_s")?),
        fp64: None,
    })
}

fn above_zero(row: &Row, column: &'static str) -> Result<f64, Problem> {
    let figure = row.required(column, Row::figure)?;
    (figure > 0.0)
        .then_some(figure)
        .ok_or_else(|| row.invalid(column, "a number above 0"))
}
