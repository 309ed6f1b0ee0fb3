//! A layout in words.

use crate::explain::Phrase;
use rackwright_predict::{Layout, MemorySavings, Recompute, Sharding};

pub(super) fn name(layout: &Layout, savings: MemorySavings) -> Phrase {
    let ways = [
        ("split-tensor", layout.tensor),
        ("split-context", layout.context),
        ("split-pipeline", layout.pipeline),
        ("split-data", layout.data),
    ];
    let used = (ways.into_iter())
        .filter(|(key, ways)| *ways > 1 || (layout.gpus() == 1 && *key == "split-data"))
        .map(|(key, ways)| Phrase::of(key).with("ways", ways));
    let mut parts = vec![Phrase::Joined(" × ", used.collect())];
    parts.extend(
        (layout.expert > 1).then(|| Phrase::of("split-expert").with("ways", layout.expert)),
    );
    let sharding = match layout.sharding {
        _ if layout.data == 1 => None,
        Sharding::None => None,
        Sharding::Optimizer => Some("sharding-optimizer"),
        Sharding::Gradients => Some("sharding-gradients"),
        Sharding::Weights => Some("sharding-weights"),
    };
    let recompute = match layout.recompute {
        Recompute::None => None,
        Recompute::Selective => Some("split-selective"),
        Recompute::Full => Some("split-recompute"),
    };
    let savings = [
        (MemorySavings::Lean, "split-lean"),
        (MemorySavings::Offload, "split-offload"),
    ]
    .map(|(level, key)| (savings >= level).then_some(key));
    let keys = [sharding, recompute].into_iter().chain(savings).flatten();
    parts.extend(keys.map(Phrase::of));
    parts.push(Phrase::of("split-micro-batch").with("count", layout.micro_batch));
    Phrase::of("split-layout").with("parts", Phrase::Joined(", ", parts))
}
