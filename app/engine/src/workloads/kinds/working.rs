//! The pieces from which kinds build their figures.

use crate::explain::Figure;
use crate::project::{Amount, Rule, Unit};
use crate::workloads::Platform;
use rackwright_catalog::units::{Ratio, Seconds};
use rackwright_catalog::{Gpu, Typed};
use rackwright_predict::{Feed, TrainingMemory};

/// What a workload's figures may refer to.
pub(crate) struct Hardware<'h> {
    pub platform: &'h Platform,
    pub gpu: Option<Typed<'h, Gpu>>,
    /// Of one GPU.
    pub vram: Option<Figure>,
}

/// An estimate as figures, each with the arithmetic that leads to it.
#[derive(Default)]
pub(crate) struct Worked {
    /// The headline comes first.
    pub figures: Vec<Figure>,
    pub memory: Option<MemoryUse>,
}

pub(crate) struct MemoryUse {
    /// Names the message `check-LABEL`.
    pub label: &'static str,
    pub need: Figure,
    pub capacity: Option<Figure>,
}

impl Hardware<'_> {
    /// A need against all of one GPU's memory.
    pub(super) fn on_each_gpu(&self, need: Figure) -> MemoryUse {
        MemoryUse {
            label: "workload-vram",
            need,
            capacity: self.vram.clone(),
        }
    }

    /// A share or a multiple of one GPU's memory.
    pub(super) fn vram_times(&self, label: &'static str, by: Figure) -> Option<Figure> {
        Some(self.vram.as_ref()?.tape().times(by).is(label, Unit::Memory))
    }
}

/// For work that waits on the exchange of gradients.
pub(super) fn gradients(share: f64) -> (Rule, &'static str, Ratio) {
    (
        Rule::DataParallelBandwidth,
        "gradients-dominate",
        Ratio(share),
    )
}

pub(super) fn start_up(time: Seconds) -> Figure {
    Figure::assumed("start-up", time)
}

pub(super) fn tokens(label: &'static str, tokens: f64) -> Figure {
    Figure::entered(label, Amount::new(tokens, Unit::Tokens))
}

/// A sum of the parts that are not zero.
pub(super) fn parts<const N: usize>(
    label: &'static str,
    unit: Unit,
    parts: [(&'static str, f64); N],
) -> Figure {
    let present = parts.into_iter().filter(|(_, value)| *value > 0.0);
    Figure::sum(
        label,
        unit,
        present.map(|(label, value)| Figure::derived(label, Amount::new(value, unit))),
    )
}

pub(super) fn training_memory(memory: &TrainingMemory) -> Figure {
    let terms = [
        ("held-weights", memory.weights.0),
        ("held-gradients", memory.gradients.0),
        ("held-optimizer", memory.optimizer.0),
        ("held-activations", memory.activations.0),
        ("held-reserve", memory.reserve.0),
    ];
    parts("memory-per-gpu", Unit::Memory, terms)
}

/// The share of time that the GPUs have work, then what they need in order never to wait.
pub(super) fn feed(feed: &Feed) -> [Figure; 3] {
    let supplies = [
        ("storage-supply", feed.storage),
        ("core-supply", feed.cores),
    ];
    let supplies = supplies
        .into_iter()
        .filter_map(|(label, supply)| Some(Figure::derived(label, supply?)));
    let busy = supplies.fold(
        Figure::constant("all-the-time", Ratio(1.0)).tape(),
        |tape, supply| tape.at_most(supply),
    );
    [
        busy.is("gpu-busy", Unit::Share),
        Figure::derived("loader-cores", Amount::factor(feed.cores_per_gpu_needed)),
        Figure::derived("loader-read", feed.read_needed),
    ]
}
