//! The JSON that nccl-tests writes when given `-J`.

use super::{Row, Run};
use crate::import::Remark;
use crate::import::json::number;
use serde_json::Value;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn read(report: &Value) -> Result<Run, Remark> {
    if !report["results"].is_array() {
        return Err(Remark::new("import-log-none"));
    }
    let results = list(&report["results"]);
    let groups = |result: &Value| ["out_of_place", "in_place"].map(|group| result[group].clone());
    let is_some = |count: &Value| number(count).is_some_and(|count| count > 0.0);
    let bounds = &report["out_of_bounds"];
    if is_some(&bounds["count"])
        || results
            .iter()
            .flat_map(groups)
            .any(|group| is_some(&group["nwrong"]))
    {
        return Err(Remark::new("import-log-wrong"));
    }
    let row = |result: &Value| {
        groups(result).iter().find_map(|group| {
            Some(Row {
                size: number(&result["size"])?,
                algorithm: number(&group["alg_bw"]).unwrap_or(0.0),
                bus: number(&group["bus_bw"])?,
            })
        })
    };
    let names = results
        .iter()
        .map(|result| &result["experiment_name"])
        .chain([&report["args"][0]]);
    let name = names
        .filter_map(Value::as_str)
        .find(|name| !name.is_empty());
    let mut run = Run {
        name: name
            .and_then(|name| name.rsplit('/').next())
            .unwrap_or_default()
            .to_owned(),
        rows: results.iter().filter_map(row).collect(),
        is_finished: !bounds.is_null(),
        ..Run::default()
    };
    let config = &report["config"];
    let whole = |value: &Value| number(value).map(|number| number as u32);
    // A process lists only the first of its GPUs.
    let each =
        [&config["nthreads"], &config["ngpus"]].map(|count| whole(count).unwrap_or(1).clamp(1, 16));
    for device in list(&report["devices"])
        .iter()
        .chain(list(&config["devices"]))
    {
        let text = |key| device[key].as_str().unwrap_or_default();
        let (group, first) = (whole(&device["group"]).unwrap_or(0), whole(&device["rank"]));
        let step = (each[0] * each[1]).min(16);
        for rank in first
            .filter(|first| first % step == 0)
            .map_or(0..0, |first| first..first.saturating_add(step))
        {
            run.add_rank(group, rank, text("hostname"), text("device_info"));
        }
    }
    Ok(run)
}
