//! Small functions that the models share.

/// Keeps any figure, even NaN, where products and quotients of a few of them stay finite.
pub(crate) fn positive(value: f64) -> f64 {
    if value > 1e-9 { value.min(1e24) } else { 1e-9 }
}

/// A count that can be divided by.
pub(crate) fn count(value: u32) -> f64 {
    f64::from(value.max(1))
}

/// The time of two things that run together: the longer, and a little more when they are close.
pub(crate) fn together(first: f64, second: f64) -> f64 {
    let longer = first.max(second);
    if longer <= 0.0 {
        return 0.0;
    }
    longer * (1.0 + (first.min(second) / longer).powi(4)).sqrt().sqrt()
}

/// What remains of `traffic` when `overlap` of it can run behind `cover`.
pub(crate) fn exposed(traffic: f64, cover: f64, overlap: f64) -> f64 {
    traffic - overlap * traffic.min(cover)
}

/// The smallest count in `1..=most` that passes, given that all larger ones do.
pub(crate) fn smallest_passing(most: u32, passes: impl Fn(u32) -> bool) -> Option<u32> {
    let (mut failing, mut passing) = (0, most.max(1));
    if !passes(passing) {
        return None;
    }
    while passing - failing > 1 {
        let middle = failing.midpoint(passing);
        if passes(middle) {
            passing = middle;
        } else {
            failing = middle;
        }
    }
    Some(passing)
}

/// The label of the largest figure, or of the first among equals.
pub(crate) fn largest<T: Copy>(first: (T, f64), others: &[(T, f64)]) -> T {
    let larger = |best: (T, f64), next: &(T, f64)| if next.1 > best.1 { *next } else { best };
    others.iter().fold(first, larger).0
}

/// Where a rising function reaches zero between two bounds: `low` if it starts above, and `None` if it ends below.
/// It is regula falsi in the Anderson-Björck form, which needs few steps on a curve that is nearly straight.
pub(crate) fn crossing(low: f64, high: f64, rising: impl Fn(f64) -> f64) -> Option<f64> {
    const PRECISION: f64 = 1e-10;
    const MOST_STEPS: usize = 60;
    let mut kept = (low, rising(low));
    if kept.1 >= 0.0 {
        return Some(low);
    }
    let mut latest = (high, rising(high));
    if latest.1 < 0.0 {
        return None;
    }
    for _ in 0..MOST_STEPS {
        let place = latest.0 - latest.1 * (latest.0 - kept.0) / (latest.1 - kept.1);
        if !place.is_finite() || (place - latest.0).abs() <= PRECISION * place {
            break;
        }
        let value = rising(place);
        if (value < 0.0) == (latest.1 < 0.0) {
            let shrinking = 1.0 - value / latest.1;
            kept.1 *= if shrinking > 0.0 { shrinking } else { 0.5 };
        } else {
            kept = latest;
        }
        latest = (place, value);
    }
    Some(latest.0)
}
