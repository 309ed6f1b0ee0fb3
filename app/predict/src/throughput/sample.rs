//! The time that one sample keeps a GPU busy.

use super::models::{Costs, Layers};
use crate::accelerator::Accelerator;
use crate::cluster::Cluster;
use crate::collective::{Collective, Route};
use crate::constants::{Constants, throughput::assumed};
use crate::maths::{exposed, largest};
use crate::outcome::Bottleneck;

/// In seconds.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SampleTime {
    pub arithmetic: f64,
    pub streaming: f64,
    pub host: f64,
    /// Waiting for the other GPUs' gradients.
    pub traffic: f64,
}

impl SampleTime {
    pub(crate) fn total(self) -> f64 {
        self.arithmetic + self.streaming + self.host + self.traffic
    }

    pub(crate) fn traffic_share(self) -> f64 {
        self.traffic / self.total()
    }

    pub(crate) fn bottleneck(self) -> Bottleneck {
        if self.traffic_share() > 0.2 {
            return Bottleneck::DataTraffic;
        }
        let others = [
            (Bottleneck::MemoryBandwidth, self.streaming),
            (Bottleneck::HostOverhead, self.host),
        ];
        largest((Bottleneck::Compute, self.arithmetic), &others)
    }
}

impl Costs {
    /// Of one result in inference.
    pub(super) fn inference_operations(&self) -> f64 {
        self.operations * self.passes * self.filled
    }

    /// In large batches.
    pub(super) fn inference(
        &self,
        gpu: &Accelerator,
        eight_bits: bool,
        tuned: bool,
        all: &Constants,
    ) -> SampleTime {
        let constants = &all.throughput;
        let rates = gpu.with_narrow_sums().rates(all);
        let (rate, width) = if eight_bits {
            (rates.fp8, 1.0)
        } else {
            (rates.bf16, 2.0)
        };
        let moved = width * constants.tuned_moves * self.activations * self.passes * self.filled;
        let cache = self.written_tokens * self.cache_bytes * constants.ragged_batch;
        let slower = if tuned { 1.0 } else { assumed::STOCK_INFERENCE };
        SampleTime {
            arithmetic: slower * self.inference_operations() / (rate * self.matrix(all)),
            streaming: slower * (moved * uncached(gpu, all) + cache) / rates.streaming(),
            host: slower * self.written_tokens * constants.token_us * 1e-6,
            traffic: 0.0,
        }
    }

    /// In 16 bits, on `gpus` GPUs that each take `batch` samples a step and then share their gradients.
    pub(crate) fn training(
        &self,
        cluster: &Cluster,
        gpus: u32,
        batch: f64,
        tuned: bool,
        all: &Constants,
    ) -> SampleTime {
        let (constants, rates) = (&all.throughput, cluster.gpu.rates(all));
        let bytes = match self.layers {
            Layers::Convolutions => constants.convolution_training_bytes,
            Layers::Attention | Layers::Mixed => constants.attention_training_bytes,
        };
        let fused = if tuned {
            assumed::TUNED_TRAINING_TRAFFIC
        } else {
            1.0
        };
        let arithmetic = 3.0 * self.operations / (rates.bf16 * self.matrix(all));
        // Adam reads and writes 16 bytes of state for each weight.
        let moved = self.activations * bytes * fused * uncached(&cluster.gpu, all)
            + 32.0 * self.parameters / batch;
        let reached = if cluster.gpu.stacked_memory && !tuned {
            constants.stacked_streaming
        } else {
            1.0
        };
        let streaming = moved / (rates.streaming() * reached);
        let route = Route::new(cluster, all, gpus, 1);
        let reduce = route.time(Collective::AllReduce, 4.0 * self.parameters) / batch;
        let overlap = if tuned {
            all.training.tuned_data_overlap
        } else {
            constants.stock_overlap
        };
        SampleTime {
            arithmetic,
            streaming,
            host: 0.0,
            // Gradients leave while the backward pass, two thirds of the step, goes on.
            traffic: exposed(reduce, (arithmetic + streaming) * 2.0 / 3.0, overlap),
        }
    }

    fn matrix(&self, all: &Constants) -> f64 {
        match self.layers {
            Layers::Convolutions => all.throughput.convolution_matrix,
            Layers::Attention => all.throughput.attention_matrix,
            Layers::Mixed => all.throughput.mixed_matrix,
        }
    }
}

/// The share of the activations' traffic that reaches the memory.
fn uncached(gpu: &Accelerator, all: &Constants) -> f64 {
    if gpu.has_large_cache() {
        all.throughput.large_cache_misses
    } else {
        1.0
    }
}
