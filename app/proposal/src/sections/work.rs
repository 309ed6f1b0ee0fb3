//! What each workload is taken to be, so that an estimate or a test can be repeated.

use rackwright_engine::predict::{CacheFormat, Method, Precision, WeightFormat};
use rackwright_engine::{Amount, Job, Unit, Workload};
use rackwright_present::performance::workload_name;
use rackwright_present::{Column, Narrator, Table};

/// The inputs that move a result most, each with the key of its name.
fn inputs(narrator: Narrator<'_>, workload: &Workload) -> Vec<(&'static str, String)> {
    let words = narrator.words;
    let tokens = |count: f64| narrator.amount(Amount::new(count, Unit::Tokens));
    let exactly = |count: u32| words.count(count);
    let word = |key: &str| words.get(key).to_owned();
    let model = (workload.model.iter()).map(|model| ("job-model", model.name.clone()));
    match &workload.job {
        Job::Training(job) => {
            let precision = match job.precision {
                Precision::Bf16 => "job-option-bf16",
                Precision::Fp8 => "job-option-fp8",
            };
            let rest = [
                ("issuing-work-data", tokens(job.tokens as f64)),
                ("job-sequence", tokens(job.sequence_length.into())),
                ("job-precision", word(precision)),
            ];
            model.chain(rest).collect()
        }
        Job::Finetuning(job) => {
            let method = match job.method {
                Method::Full => "job-option-full",
                Method::Lora => "job-option-lora",
                Method::Qlora => "job-option-qlora",
            };
            let rest = [
                ("issuing-work-data", tokens(job.tokens as f64)),
                ("job-sequence", tokens(job.sequence_length.into())),
                ("job-method", word(method)),
            ];
            model.chain(rest).collect()
        }
        Job::Serving(job) => {
            let weights = match job.weights {
                WeightFormat::Bf16 => "job-option-bf16",
                WeightFormat::Fp8 => "job-option-fp8",
                WeightFormat::Fp4 => "job-option-fp4",
                WeightFormat::Int4 => "job-option-int4",
            };
            let cache = match job.cache {
                CacheFormat::Bf16 => "job-option-bf16",
                CacheFormat::Fp8 => "job-option-fp8",
            };
            let rest = [
                ("job-weights", word(weights)),
                ("job-cache", word(cache)),
                ("job-input", exactly(job.input_tokens)),
                ("job-output", exactly(job.output_tokens)),
            ];
            model.chain(rest).collect()
        }
        Job::Simulation(job) => vec![
            ("job-cells", words.count(job.cells)),
            ("job-steps", words.count(job.steps)),
            ("job-cell-memory", words.storage(job.memory_per_cell)),
        ],
        Job::Vision(job) => vec![
            ("job-images", words.count(job.images)),
            ("job-epochs", exactly(job.epochs)),
            ("job-image-size", words.storage(job.image_size)),
        ],
        Job::Independent(job) => vec![
            ("job-duration", words.duration(job.duration)),
            ("job-each-memory", words.storage(job.memory)),
            ("job-each-cores", exactly(job.cores)),
        ],
    }
}

/// A part for each workload.
pub(super) fn table(narrator: Narrator<'_>) -> Table {
    let Narrator { words, project, .. } = narrator;
    let mut table = Table::new([Column::left(""), Column::right("")]);
    for workload in &project.workloads {
        table.section(workload_name(words, workload));
        for (key, value) in inputs(narrator, workload) {
            table.row([words.get(key), &value]);
        }
    }
    table
}
