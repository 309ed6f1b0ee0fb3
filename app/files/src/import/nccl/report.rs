//! The JSON that nccl-tests writes when given `-J`, and the list of rows that rccl-tests writes.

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
            // Only the first GPU of a process is named.
            let place = device["device_hex"]
                .as_str()
                .filter(|_| step == 1)
                .unwrap_or_default();
            run.add_rank((group, rank), text("hostname"), place, text("device_info"));
        }
    }
    Ok(run)
}

/// A launcher's "[0]" also opens with a bracket.
pub(super) fn is_list(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix('[');
    rest.is_some_and(|rest| rest.trim_start().starts_with('{'))
}

pub(super) fn read_list(rows: &Value) -> Result<Vec<Run>, Remark> {
    const MOST_RANKS: f64 = 1e6;
    let shape = |row: &Value| ["name", "nodes", "ranks", "gpusPerRank"].map(|key| row[key].clone());
    let run = |rows: &[Value]| {
        if rows
            .iter()
            .any(|row| number(&row["wrong"]).is_some_and(|count| count > 0.0))
        {
            return Err(Remark::new("import-log-wrong"));
        }
        let is_in_place =
            |row: &&Value| number(&row["inPlace"]) == Some(1.0) || row["inPlace"] == true;
        let has_others = !rows.iter().all(|row| is_in_place(&row));
        let row = |row: &Value| {
            Some(Row {
                size: number(&row["size"])?,
                algorithm: number(&row["algBw"]).unwrap_or(0.0),
                bus: number(&row["busBw"])?,
            })
        };
        let count =
            |key: &str| number(&rows[0][key]).filter(|count| (1.0..=MOST_RANKS).contains(count));
        let gpus = count("ranks").map(|ranks| ranks * count("gpusPerRank").unwrap_or(1.0));
        Ok(Run {
            name: rows[0]["name"].as_str().unwrap_or_default().to_owned(),
            rows: (rows.iter().filter(|row| !has_others || !is_in_place(row)))
                .filter_map(row)
                .collect(),
            stated: (gpus.zip(count("nodes")))
                .map(|(gpus, servers)| (gpus.min(MOST_RANKS) as u32, servers as u32)),
            is_finished: true,
            ..Run::default()
        })
    };
    let runs = list(rows).chunk_by(|one, next| shape(one) == shape(next));
    runs.filter(|rows| !rows[0]["busBw"].is_null())
        .map(run)
        .collect()
}
