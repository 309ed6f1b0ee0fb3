//! Slices onto the fewest GPUs.

use rackwright_predict::Slice;

/// A slice, and the workload that holds it.
pub(super) type Held = (usize, Slice);

pub(super) fn left_by(held: &[Held]) -> Slice {
    (held.iter()).fold(Slice::WHOLE, |left, (_, slice)| left.less(*slice))
}

/// The slices on each GPU. The order in which they are given changes nothing.
pub(super) fn pack(mut slices: Vec<Held>) -> Vec<Vec<Held>> {
    /// An office's handful of slices is searched through long before this.
    const MOST_STEPS: u32 = 2_000;
    slices.sort_by(|(_, one), (_, other)| {
        (other.share().total_cmp(&one.share()))
            .then(other.memory.total_cmp(&one.memory))
            .then(other.compute.total_cmp(&one.compute))
    });
    let all = Slice::WHOLE.less(left_by(&slices));
    let mut search = Search {
        least: (all.share() - 1e-9).ceil() as usize,
        best: None,
        steps: MOST_STEPS,
    };
    search.place(&slices, &mut Vec::new());
    search.best.unwrap_or_default()
}

/// Depth first, so its first answer is that of first fit.
struct Search {
    least: usize,
    best: Option<Vec<Vec<Held>>>,
    steps: u32,
}

impl Search {
    fn place(&mut self, slices: &[Held], gpus: &mut Vec<Vec<Held>>) {
        if let Some(best) = &self.best {
            if best.len() <= gpus.len().max(self.least) || self.steps == 0 {
                return;
            }
            self.steps -= 1;
        }
        let Some((&next, rest)) = slices.split_first() else {
            self.best = Some(gpus.clone());
            return;
        };
        let mut tried = Vec::new();
        for gpu in 0..gpus.len() {
            let left = left_by(&gpus[gpu]);
            if left.holds(next.1) && !tried.contains(&left) {
                tried.push(left);
                gpus[gpu].push(next);
                self.place(rest, gpus);
                gpus[gpu].pop();
            }
        }
        gpus.push(vec![next]);
        self.place(rest, gpus);
        gpus.pop();
    }
}
