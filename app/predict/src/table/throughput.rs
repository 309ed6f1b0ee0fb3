//! The rows of `estimate throughput`.

use super::hardware::cluster;
use super::row::Row;
use super::{Answer, Cell, Predictor, Problem};
use crate::cluster::Cluster;
use crate::constants::{self, Constants};
use crate::throughput::{self, Activity, Purpose, SmallModel, ThroughputJob};

pub const THROUGHPUT: Predictor = Predictor {
    name: "throughput",
    required_columns: &["gpu", "model"],
    output_columns: &["per_s", "low", "high"],
    constants: constants::throughput::ADJUSTABLE,
    read: |row| Ok(Box::new(read(row)?)),
};

#[derive(Debug)]
struct Inputs {
    job: ThroughputJob,
    cluster: Cluster,
    units_per_sample: f64,
}

impl Answer for Inputs {
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem> {
        let estimate = throughput::estimate(&self.job, &self.cluster, constants)?;
        let speed = estimate.samples_per_second.scaled(self.units_per_sample);
        Ok([speed.value, speed.low, speed.high]
            .map(Cell::Number)
            .into())
    }
}

fn read(row: &Row) -> Result<Inputs, Problem> {
    let models = SmallModel::ALL.map(|model| (model.spellings(), model));
    let model = row.required("model", |row, column| row.choice(column, &models))?;
    let gpus = row.count("gpus")?.unwrap_or(1);
    let modes = [
        ("inference", Activity::Inference),
        ("training", Activity::Training),
    ];
    let activity = row.choice("mode", &modes)?.unwrap_or(Activity::Inference);
    // Published inference is tuned and in eight bits, except on speech. Published training is stock.
    let levels = [("tuned", true), ("stock", false)];
    let tuned = (row.choice("software", &levels)?).unwrap_or(activity == Activity::Inference);
    let widths = [
        ("fp16 bf16 float16 bfloat16 amp", false),
        ("int8", true),
        ("fp8", true),
    ];
    let eight_bits = row.choice("precision", &widths)?;
    let units = [("samples images", false), ("tokens", true)];
    let units_per_sample = match row.choice("unit", &units)? {
        Some(true) => (model.tokens())
            .ok_or_else(|| row.invalid("unit", "samples, as this model reads no text"))?,
        _ => 1.0,
    };
    Ok(Inputs {
        job: ThroughputJob {
            model,
            activity,
            tuned,
            eight_bits: eight_bits.unwrap_or(tuned && model.purpose() != Purpose::Speech),
            // A row measures a speed, so the run is long enough for any batch.
            items: u64::from(u32::MAX),
            batch: row.count("batch")?.map(|batch| batch.div_ceil(gpus)),
            anchor: None,
        },
        cluster: cluster(row, gpus)?,
        units_per_sample,
    })
}
