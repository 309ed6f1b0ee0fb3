//! The fewest of something that will do, where each try is an estimate.

/// Every count up to twice `steps`, then so many steps to each doubling.
pub(crate) fn ladder(most: u32, steps: u32) -> Vec<u32> {
    let step = |count: u32| (1_u32 << count.ilog2()).div_ceil(steps);
    std::iter::successors(Some(1_u32), |count| count.checked_add(step(*count)))
        .take_while(|count| *count <= most)
        .collect()
}

/// The lowest of these rising counts that `reaches` one, with what it reaches. The search begins near `start`.
pub(crate) fn fewest(
    counts: &[u32],
    start: u32,
    reaches: impl Fn(u32) -> f64,
) -> Option<(u32, f64)> {
    /// Work that needs more guesses than this does not grow in step with its servers.
    const GUESSES: u32 = 5;
    let rung = |wanted: f64| counts.partition_point(|count| f64::from(*count) < wanted);
    let (mut failing, mut passing, mut next) = (0, None, rung(start.into()));
    for tries in 1.. {
        let end = passing.map_or(counts.len(), |(rung, _)| rung);
        if failing >= end {
            break;
        }
        next = next.clamp(failing, end - 1);
        let (count, found) = (f64::from(counts[next]), reaches(counts[next]));
        if found >= 1.0 {
            passing = Some((next, found));
        } else {
            failing = next + 1;
        }
        next = match passing {
            _ if tries < GUESSES && found > 0.0 => rung(count / found),
            Some((rung, _)) => failing.midpoint(rung),
            None => rung(count * 4.0),
        };
    }
    passing.map(|(rung, found)| (counts[rung], found))
}
