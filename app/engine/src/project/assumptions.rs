//! Thresholds and rules of thumb that a consultant may disagree with.

use super::supplement::Supplement;
use crate::project::{Amount, Unit};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

macro_rules! assumptions {
    ($($name:ident $label:literal $unit:ident $usual:literal in $range:expr;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Assumption {
            $($name),*
        }

        impl Assumption {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Names the message `figure-LABEL`.
            pub fn label(self) -> &'static str {
                match self {
                    $(Self::$name => $label),*
                }
            }

            pub fn usual(self) -> Amount {
                match self {
                    $(Self::$name => Amount::new($usual, Unit::$unit)),*
                }
            }

            pub fn range(self) -> RangeInclusive<f64> {
                match self {
                    $(Self::$name => $range),*
                }
            }
        }
    };
}

assumptions! {
    TightShare "tight-share" Share 0.9 in 0.5..=1.0;
    CoresPerGpu "cores-per-gpu" Count 4.0 in 1.0..=64.0;
    RamPerVram "ram-per-vram" Factor 2.0 in 0.1..=8.0;
    SupplyMargin "supply-margin" Factor 1.2 in 1.0..=2.0;
    TransientMargin "transient-margin" Factor 1.4 in 1.0..=3.0;
    SupplyEfficiencyFloor "supply-efficiency-floor" Share 0.91 in 0.5..=1.0;
    GpuLoad "gpu-load" Share 0.92 in 0.1..=1.0;
    HostLoad "host-load" Share 0.65 in 0.1..=1.0;
    DenseFanShare "dense-fan-share" Share 0.2 in 0.0..=0.5;
    FanShare "fan-share" Share 0.08 in 0.0..=0.5;
    SwitchPeak "switch-peak" Factor 1.3 in 1.0..=3.0;
    UpsMargin "ups-margin" Factor 1.25 in 1.0..=2.0;
    InverterEfficiency "inverter-efficiency" Share 0.9 in 0.5..=1.0;
    DischargeDepth "discharge-depth" Share 0.8 in 0.1..=1.0;
    Oversubscription "allowed-oversubscription" Oversubscription 1.0 in 1.0..=64.0;
    NumaPenalty "numa-penalty" Share 0.24 in 0.0..=0.9;
    StrandedShare "stranded-share" Share 0.25 in 0.0..=1.0;
    EmbeddedManagerNodes "embedded-manager-nodes" Count 2048.0 in 1.0..=1e6;
    ServicesFromServers "services-from-servers" Count 8.0 in 2.0..=1e6;
    LooseCable "loose-cable" Metres 3.0 in 0.5..=100.0;
}

/// A project stores every assumption, so a later change to a usual value moves none of its figures.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Assumptions {
    values: BTreeMap<Assumption, f64>,
    #[serde(skip)]
    pub(super) supplement: Supplement,
}

impl std::fmt::Debug for Assumptions {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_tuple("Assumptions")
            .field(&self.values)
            .finish()
    }
}

/// The supplement is only carried here. It is compared as part of the project.
impl PartialEq for Assumptions {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Default for Assumptions {
    fn default() -> Self {
        Self {
            values: (Assumption::ALL.iter())
                .map(|&key| (key, key.usual().value))
                .collect(),
            supplement: Supplement::default(),
        }
    }
}

impl Assumptions {
    pub fn get(&self, key: Assumption) -> f64 {
        self.values.get(&key).copied().unwrap_or(key.usual().value)
    }

    pub(crate) fn set(&mut self, key: Assumption, value: f64) {
        self.values.insert(key, value);
    }
}
