//! Fits one family's constants: robust least squares on logarithms, pulled towards the priors.

use crate::families::Family;
use crate::reference::{Failure, Run, runs};
use crate::score::{Quantity, Ratios};
use rackwright_predict::Constants;
use std::collections::BTreeMap;

/// The scatter of one measurement. Errors beyond it count by size, not by square.
const NOISE: f64 = 0.08;
const ROUNDS: usize = 20;

/// A run that has no answer counts as wrong by this factor.
const UNANSWERED: f64 = 10.0;

struct Observation {
    run: usize,
    column: &'static str,
    measured: f64,
    weight: f64,
}

/// Starts from the priors, so that nothing of a left-out source reaches the family's constants.
pub fn fit(family: &Family, runs: &[&Run], others: &Constants) -> Constants {
    let tunables = family.predictor.constants.fitted;
    let observations = observations(family, runs);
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
        let predictions: Vec<_> = runs.iter().map(|run| run.predict(&constants)).collect();
        let residual = |each: &Observation| {
            let ratio = predictions[each.run].number(each.column) / each.measured;
            let ratio = if ratio.is_normal() { ratio } else { UNANSWERED };
            ratio.ln() / NOISE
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
fn observations(family: &Family, runs: &[&Run]) -> Vec<Observation> {
    let mut sizes = BTreeMap::<&str, f64>::new();
    for run in runs {
        *sizes.entry(&run.source).or_default() += 1.0;
    }
    let observe = |index: usize, quantity: &Quantity| {
        let run = runs[index];
        let weight = quantity.weight * (8.0 / sizes.get(run.source.as_str())?).sqrt().min(1.0);
        let measured = quantity.measured(run).filter(|_| weight > 0.0)?;
        Some(Observation {
            run: index,
            column: quantity.column,
            measured,
            weight,
        })
    };
    let of_run = |index| {
        family
            .quantities
            .iter()
            .filter_map(move |quantity| observe(index, quantity))
    };
    (0..runs.len()).flat_map(of_run).collect()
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

/// A family's runs, with its constants and those fitted without each source.
pub struct Fitted {
    pub family: &'static Family,
    pub runs: Vec<Run>,
    pub constants: Constants,
    left_out: BTreeMap<String, Constants>,
}

impl Fitted {
    /// Judges `constants` as they are.
    pub fn stored(family: &'static Family, constants: &Constants) -> Result<Self, Failure> {
        let (runs, mut left_out) = (runs(family)?, BTreeMap::new());
        for run in &runs {
            left_out.entry(run.source.clone()).or_insert_with(|| {
                let kept = runs.iter().filter(|other| other.source != run.source);
                fit(family, &Vec::from_iter(kept), constants)
            });
        }
        Ok(Self {
            family,
            runs,
            constants: *constants,
            left_out,
        })
    }

    /// Fits the family's constants and ranges afresh.
    pub fn anew(family: &'static Family, others: &Constants) -> Result<Self, Failure> {
        let mut fitted = Self::stored(family, &rounded_fit(family, &runs(family)?, others))?;
        for &(name, field) in family.predictor.constants.ranges {
            let sets = |quantity: &&Quantity| quantity.range == Some(name);
            let quantity = family.quantities.iter().find(sets);
            let quantity = quantity.ok_or_else(|| format!("no quantity sets {name}"))?;
            let range = three_digits(fitted.unseen(quantity, |_| true).range());
            for constants in fitted.left_out.values_mut().chain([&mut fitted.constants]) {
                *field(constants) = range;
            }
        }
        Ok(fitted)
    }

    /// The constants that never saw this run's source.
    pub fn without(&self, run: &Run) -> &Constants {
        &self.left_out[&run.source]
    }

    /// The ratios of the chosen runs, with the constants fitted to all runs.
    pub fn seen(&self, quantity: &Quantity, chosen: impl Fn(&Run) -> bool) -> Ratios {
        let runs = self.runs.iter().filter(|run| chosen(run));
        Ratios(
            runs.filter_map(|run| quantity.ratio(run, &self.constants))
                .collect(),
        )
    }

    /// The same, each run with its source left out of the fit.
    pub fn unseen(&self, quantity: &Quantity, chosen: impl Fn(&Run) -> bool) -> Ratios {
        let runs = self.runs.iter().filter(|run| chosen(run));
        Ratios(
            runs.filter_map(|run| quantity.ratio(run, self.without(run)))
                .collect(),
        )
    }

    /// The share of measurements inside the printed range, each with its source left out.
    pub fn held(&self, quantity: &Quantity) -> Option<f64> {
        let (low, high) = quantity.band?;
        let inside = |run: &Run| {
            let (measured, found) = (quantity.measured(run)?, run.predict(self.without(run)));
            Some(f64::from(
                (found.number(low)..=found.number(high)).contains(&measured),
            ))
        };
        let inside: Vec<f64> = self.runs.iter().filter_map(inside).collect();
        Some(inside.iter().sum::<f64>() / inside.len() as f64)
    }
}

/// The fit to all runs, to the digits that the source code keeps.
pub fn rounded_fit(family: &Family, runs: &[Run], others: &Constants) -> Constants {
    let mut constants = fit(family, &Vec::from_iter(runs), others);
    for constant in family.predictor.constants.fitted {
        let value = (constant.field)(&mut constants);
        *value = three_digits(*value);
    }
    constants
}

fn three_digits(value: f64) -> f64 {
    format!("{value:.2e}").parse().unwrap_or(value)
}
