//! Where a step's time goes, and what fills the memory.

use super::Performance;
use crate::chart::{Bars, Part};
use crate::{Colour, Unit, say};
use rackwright_engine::{Figure, Operation, Origin};

impl Performance<'_> {
    /// `None` for work that has no steps, or does not fit.
    pub fn step_bars(self) -> Option<Bars> {
        self.running()?.figures.iter().find_map(|figure| {
            let name = match figure.label {
                "step-time" => "bars-step",
                "per-token" => "bars-token",
                "sample-time" => "bars-sample",
                _ => return None,
            };
            Some(self.stacked(name, Unit::Duration, figure))
        })
    }

    pub fn memory_bars(self) -> Option<Bars> {
        let check = self.report.prediction.as_ref().ok()?.memory.as_ref()?;
        let name = if check.label == "workload-server" {
            "bars-server-memory"
        } else {
            "bars-memory"
        };
        let bars = self.stacked(name, Unit::Memory, &check.demand);
        Some(match &check.capacity {
            Some(capacity) => bars.with_limit(
                capacity.value(),
                say!(
                    self.words,
                    "bars-usable",
                    amount = self.narrator.figure(capacity)
                ),
            ),
            None => bars,
        })
    }

    /// The terms of a sum, so that the bar is the figure's own explanation.
    fn stacked(self, name: &str, unit: Unit, total: &Figure) -> Bars {
        let terms: Vec<&Figure> = match &total.origin {
            Origin::Steps(steps)
                if steps.iter().all(|(operation, _)| {
                    matches!(operation, Operation::Start | Operation::Plus)
                }) =>
            {
                steps.iter().map(|(_, term)| term).collect()
            }
            _ => vec![total],
        };
        let parts = terms.into_iter().map(|term| {
            Part::new(
                self.narrator.figure_label(term),
                term.value(),
                colour(term.label),
            )
        });
        Bars::new(self.words.get(name), unit).with("", parts.collect())
    }
}

/// A part keeps its colour when others come and go.
fn colour(label: &str) -> Colour {
    match label {
        "step-streaming" | "token-gaps" | "held-gradients" => Colour::series(3),
        "step-recompute" => Colour::series(0).tint(55),
        "step-tensor" | "token-traffic" | "held-optimizer" | "held-cache" | "step-halo" => {
            Colour::series(1)
        }
        "step-data" | "token-prompts" | "held-activations" | "step-reductions" => Colour::series(2),
        "step-pipeline" => Colour::series(4),
        "step-bubble" => Colour::series(4).tint(55),
        "step-context" => Colour::series(5),
        "step-expert" => Colour::series(7),
        "step-stragglers" | "held-reserve" | "held-workspace" => Colour::series(6),
        _ => Colour::series(0),
    }
}
