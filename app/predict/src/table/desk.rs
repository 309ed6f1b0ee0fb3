//! The rows of `estimate desk`. They are rows of serving, measured as desk-side benchmarks do: reading and writing apart.

use super::row::Row;
use super::{Answer, Cell, Predictor, Problem, serving};
use crate::constants::{self, Constants};
use crate::serving::{Engine, Load, Service};

pub const DESK: Predictor = Predictor {
    name: "desk",
    required_columns: &["gpu", "model"],
    output_columns: &[
        "decode_tokens_per_s",
        "low",
        "high",
        "prefill_tokens_per_s",
        "fits",
    ],
    constants: constants::desk::ADJUSTABLE,
    read: |row| Ok(Box::new(read(row)?)),
};

#[derive(Debug)]
struct Inputs {
    serving: serving::Inputs,
    prefill_tokens: u32,
}

impl Answer for Inputs {
    fn answer(&self, constants: &Constants) -> Result<Vec<Cell>, Problem> {
        let service = &self.serving.service;
        let writing = self.serving.estimate(service, constants)?;
        let prompt = service.with(|prompt| {
            (prompt.input_tokens, prompt.output_tokens) = (self.prefill_tokens, 1);
            prompt.load = Load::Users(1);
            (prompt.tensor, prompt.pipeline) =
                (Some(writing.split.tensor), Some(writing.split.pipeline));
        });
        let reading = self.serving.estimate(&prompt, constants)?;
        let speed = writing.writing_speed.scaled(writing.running);
        Ok(vec![
            Cell::Number(speed.value),
            Cell::Number(speed.low),
            Cell::Number(speed.high),
            Cell::Number(reading.reading_speed),
            Cell::Flag(writing.fits),
        ])
    }
}

fn read(row: &Row) -> Result<Inputs, Problem> {
    /// The lengths that llama-bench uses unless it is told otherwise.
    const PROMPT_TOKENS: u32 = 512;
    const ANSWER_TOKENS: u32 = 128;
    let input = row.count("input_tokens")?;
    let service = Service {
        engine: Engine::LlamaCpp,
        input_tokens: input.unwrap_or(1),
        output_tokens: row.count("output_tokens")?.unwrap_or(ANSWER_TOKENS),
        ..Service::default()
    };
    let prompt = row
        .count("prefill_tokens")?
        .or(input.filter(|&tokens| tokens > 1));
    Ok(Inputs {
        serving: serving::complete(row, service, Some(1))?,
        prefill_tokens: prompt.unwrap_or(PROMPT_TOKENS),
    })
}
