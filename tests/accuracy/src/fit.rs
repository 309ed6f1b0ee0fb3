//! Fits one table's constants: robust least squares on logarithms, pulled towards the priors.

use crate::reference::Run;
use crate::score::{QUANTITIES, Quantity, Ratios};
use rackwright_predict::table::Table;
use rackwright_predict::{Constants, Tunable};
use std::collections::BTreeMap;

/// Later tables build on the constants of earlier ones.
pub const ORDER: [Table; 4] = [
    Table::Collective,
    Table::Training,
    Table::Finetuning,
    Table::Serving,
];
/// The scatter of one measurement. Errors beyond it count by size, not by square.
const NOISE: f64 = 0.08;
const ROUNDS: usize = 20;

struct Observation<'a> {
    run: &'a Run,
    column: &'static str,
    measured: f64,
    weight: f64,
}

/// Starts from the priors, so that nothing of a left-out source reaches the table's constants.
pub fn fit(table: Table, runs: &[&Run], others: &Constants) -> Constants {
    let tunables: Vec<&Tunable> = Constants::TUNABLE
        .iter()
        .filter(|each| each.table == table)
        .collect();
    let observations = observations(runs);
    // A position counts spreads from each prior.
    let constants = |position: &[f64]| {
        let mut constants = *others;
        for (tunable, offset) in tunables.iter().zip(position) {
            *(tunable.field)(&mut constants) =
                (tunable.prior * (offset * tunable.spread).exp()).min(tunable.most);
        }
        constants
    };
    let residuals = |position: &[f64]| -> Vec<f64> {
        let constants = constants(position);
        let residual = |each: &Observation| {
            (each.run.predicted(each.column, &constants) / each.measured).ln() / NOISE
        };
        observations.iter().map(residual).collect()
    };
    let cost = |position: &[f64], residuals: &[f64]| {
        let misfit = observations
            .iter()
            .zip(residuals)
            .map(|(each, residual)| each.weight * residual.hypot(1.0));
        misfit.sum::<f64>() + dot(position, position) / 2.0
    };

    let mut position = vec![0.0; tunables.len()];
    let (mut current, mut damping) = (residuals(&position), 1.0);
    for _ in 0..ROUNDS {
        let roots: Vec<f64> = observations
            .iter()
            .zip(&current)
            .map(|(each, residual)| (each.weight / residual.hypot(1.0)).sqrt())
            .collect();
        let weighted = |values: &[f64]| -> Vec<f64> {
            values
                .iter()
                .zip(&roots)
                .map(|(value, root)| value * root)
                .collect()
        };
        let slopes: Vec<Vec<f64>> = (0..position.len())
            .map(|index| {
                // Stepping down keeps a slope for a constant that sits at its ceiling.
                let mut moved = position.clone();
                moved[index] -= 0.01;
                let slopes = residuals(&moved)
                    .into_iter()
                    .zip(&current)
                    .map(|(moved, at)| (at - moved) / 0.01);
                weighted(&slopes.collect::<Vec<_>>())
            })
            .collect();
        let step = damped_step(&slopes, &weighted(&current), &position, damping);
        let moved = tunables.iter().zip(&position).zip(step);
        let trial: Vec<f64> = moved
            .map(|((each, at), by)| (at - by).min((each.most / each.prior).ln() / each.spread))
            .collect();
        let trial_residuals = residuals(&trial);
        if cost(&trial, &trial_residuals) < cost(&position, &current) {
            (position, current, damping) = (trial, trial_residuals, damping / 2.0);
        } else {
            damping = 8.0 * damping + 1.0;
        }
    }
    constants(&position)
}

/// A source's runs share their quirks, so a large source counts for less than its size.
fn observations<'a>(runs: &[&'a Run]) -> Vec<Observation<'a>> {
    let mut sizes = BTreeMap::<&str, f64>::new();
    for run in runs {
        *sizes.entry(&run.source).or_default() += 1.0;
    }
    let observe = |run: &'a Run, quantity: &Quantity| {
        let weight = quantity.weight * (8.0 / sizes.get(run.source.as_str())?).sqrt().min(1.0);
        let measured = quantity.measured(run).filter(|_| weight > 0.0)?;
        Some(Observation {
            run,
            column: quantity.column,
            measured,
            weight,
        })
    };
    runs.iter()
        .flat_map(|run| {
            QUANTITIES
                .iter()
                .filter_map(|quantity| observe(run, quantity))
        })
        .collect()
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first
        .iter()
        .zip(second)
        .map(|(first, second)| first * second)
        .sum()
}

/// Solves the normal equations of Levenberg and Marquardt. They are positive definite, so
/// elimination needs no pivoting.
fn damped_step(slopes: &[Vec<f64>], residuals: &[f64], position: &[f64], damping: f64) -> Vec<f64> {
    let size = slopes.len();
    let mut rows: Vec<Vec<f64>> = (0..size)
        .map(|index| {
            let mut row: Vec<f64> = slopes
                .iter()
                .map(|other| dot(&slopes[index], other))
                .collect();
            row[index] += 1.0 + damping;
            row.push(dot(&slopes[index], residuals) + position[index]);
            row
        })
        .collect();
    for index in 0..size {
        let pivot: Vec<f64> = rows[index]
            .iter()
            .map(|value| value / rows[index][index])
            .collect();
        for row in &mut rows {
            let factor = row[index];
            row.iter_mut()
                .zip(&pivot)
                .for_each(|(value, pivot)| *value -= factor * pivot);
        }
        rows[index] = pivot;
    }
    rows.iter().map(|row| row[size]).collect()
}

/// For each source of a table, the constants fitted without it.
pub struct LeftOut(BTreeMap<String, Constants>);

impl LeftOut {
    pub fn new(table: Table, runs: &[Run], others: &Constants) -> Self {
        let mut fits = BTreeMap::new();
        for run in runs {
            fits.entry(run.source.clone()).or_insert_with(|| {
                let kept: Vec<&Run> = runs
                    .iter()
                    .filter(|other| other.source != run.source)
                    .collect();
                fit(table, &kept, others)
            });
        }
        Self(fits)
    }

    /// Each run is predicted by the constants that never saw its source.
    pub fn ratios<'a>(
        &self,
        quantity: &Quantity,
        runs: impl IntoIterator<Item = &'a Run>,
    ) -> Ratios {
        let ratio = |run: &Run| quantity.ratios([run], self.0.get(&run.source)?).0.pop();
        Ratios(runs.into_iter().filter_map(ratio).collect())
    }
}
