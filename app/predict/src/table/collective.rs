//! The rows of `estimate collective`.

use super::hardware::cluster;
use super::row::Row;
use super::{Answer, Cell, Predictor, Problem};
use crate::cluster::Cluster;
use crate::cluster::ScaleUp;
use crate::collective::{self, Collective};
use crate::constants::{self, Constants};
use rackwright_catalog::units::Bytes;

pub const COLLECTIVE: Predictor = Predictor {
    name: "collective",
    required_columns: &["gpu", "gpus", "op", "bytes"],
    output_columns: &["time_us", "busbw_gb_s"],
    constants: constants::collective::ADJUSTABLE,
    read: |row| Ok(Box::new(read(row)?)),
};

#[derive(Debug)]
pub(crate) struct Inputs {
    pub(crate) cluster: Cluster,
    pub(crate) operation: Collective,
    pub(crate) size: Bytes,
}

impl Answer for Inputs {
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem> {
        let estimate = collective::estimate(self.operation, self.size, &self.cluster, constants)?;
        Ok(vec![
            Cell::Number(estimate.time.value.0 * 1e6),
            Cell::Number(estimate.bus_bandwidth.0),
        ])
    }
}

pub(crate) fn read(row: &Row) -> Result<Inputs, Problem> {
    let mut cluster = cluster(row, row.required("gpus", Row::count)?)?;
    // SHARP runs on systems whose NVLink switches sum too, where they can.
    let kinds = [
        ("none", (false, false)),
        ("nvls", (true, false)),
        ("sharp nvls+sharp", (true, true)),
    ];
    if let Some((in_server, in_network)) = row.choice("in_network_reduction", &kinds)? {
        if let ScaleUp::Switched { reduction, .. } = &mut cluster.scale_up {
            *reduction &= in_server;
        }
        if let Some(network) = &mut cluster.network {
            network.reduction = in_network;
        }
    }
    let operations = [
        ("all_reduce", Collective::AllReduce),
        ("all_gather", Collective::AllGather),
        ("reduce_scatter", Collective::ReduceScatter),
        ("all_to_all", Collective::AllToAll),
        ("broadcast", Collective::Broadcast),
        ("reduce", Collective::Reduce),
        ("send_recv p2p", Collective::SendReceive),
    ];
    let operation = row.required("op", |row, column| row.choice(column, &operations))?;
    let size = Bytes(row.required("bytes", Row::figure)?);
    Ok(Inputs {
        cluster,
        operation,
        size,
    })
}
