//! What an engine's kernels and its scheduler make of one GPU.

use super::service::{Arrival, Service};
use super::software::Engine;
use crate::accelerator::{Accelerator, Family, Rates};
use crate::constants::{Constants, desk};
use crate::model::Model;
use crate::shape::Shape;

#[derive(Clone, Copy)]
pub(super) struct EngineCosts {
    pub rates: Rates,
    /// Shares of the matrix rate: in a plain product, and what is left of that for unpacked weights and for experts.
    pub matrix: f64,
    pub unpacking: f64,
    pub expert_matrix: f64,
    /// Bytes per second at which dense weights, experts and the cache are read.
    pub weight_read: f64,
    pub expert_read: f64,
    pub cache_read: f64,
    /// Bytes moved for each activation.
    pub activation_bytes: f64,
    /// Seconds that a step spends between kernels when it replays a recorded graph.
    pub gaps: f64,
    /// Seconds that the host needs to launch a step kernel by kernel, as it must when there is a prompt in it.
    pub launching: f64,
    /// Seconds to sort tokens by expert before or after they are exchanged.
    pub exchange_gap: f64,
    /// Seconds of scheduling and sampling for each sequence in a step.
    pub sequence: f64,
    /// The most prompt tokens and sequences that one scheduler puts in a step.
    pub chunk: f64,
    pub most_sequences: f64,
}

impl EngineCosts {
    pub(super) fn of(
        service: &Service,
        model: &Model,
        shape: &Shape,
        gpu: &Accelerator,
        constants: &Constants,
    ) -> Self {
        if service.engine.is_desk_side() {
            Self::desk_side(service.engine, shape, gpu, constants)
        } else {
            Self::server_side(service, model, shape, gpu, constants)
        }
    }

    fn server_side(
        service: &Service,
        model: &Model,
        shape: &Shape,
        gpu: &Accelerator,
        all: &Constants,
    ) -> Self {
        let (constants, rates) = (&all.serving, gpu.rates(all));
        let compiled = service.engine == Engine::TensorRtLlm;
        let (matrix, layer_us, sequence_us) = match service.arrival {
            _ if compiled => (
                constants.compiled_matrix,
                constants.compiled_layer_us,
                constants.compiled_sequence_us,
            ),
            arrival => (
                constants.python_matrix,
                constants.python_layer_us,
                if arrival == Arrival::Batch {
                    constants.python_batch_sequence_us
                } else {
                    constants.python_sequence_us
                },
            ),
        };
        let latent_us = model.latent.map_or(0.0, |_| constants.latent_layer_us);
        let special =
            (shape.layers * latent_us + shape.expert_layers * constants.routing_layer_us) * 1e-6;
        let late_kernels = match gpu.family {
            Family::Amd | Family::Gaudi => constants.rocm_factor,
            _ => 1.0,
        };
        let special_share = if gpu.fp4.0 > 0.0 {
            constants.recent_gap_share
        } else {
            late_kernels
        };
        let small = gpu.family == Family::Ampere || !gpu.is_large();
        Self {
            rates,
            matrix,
            unpacking: constants.unpacking_matrix,
            expert_matrix: constants.expert_matrix,
            weight_read: rates.memory * constants.weight_read_efficiency,
            expert_read: rates.memory * constants.expert_read_efficiency,
            cache_read: rates.memory * constants.cache_read_efficiency,
            activation_bytes: constants.forward_activation_bytes,
            gaps: shape.layers * layer_us * 1e-6 + special * special_share,
            launching: shape.layers * constants.launch_layer_us * 1e-6
                + special * constants.launching_factor,
            exchange_gap: constants.exchange_us * 1e-6 * late_kernels,
            sequence: sequence_us * 1e-6,
            // The engines' defaults.
            chunk: if small && service.engine == Engine::Vllm {
                2048.0
            } else {
                8192.0
            },
            most_sequences: if compiled { 2048.0 } else { 1024.0 },
        }
    }

    fn desk_side(engine: Engine, shape: &Shape, gpu: &Accelerator, all: &Constants) -> Self {
        let (constants, rates) = (&all.desk, gpu.with_narrow_sums().rates(all));
        let kept = match engine {
            Engine::Ollama => desk::assumed::OLLAMA_SPEED,
            _ => 1.0,
        };
        let read = if gpu.stacked_memory {
            constants.stacked_read_efficiency
        } else {
            constants.read_efficiency
        };
        let ported = match gpu.family {
            Family::Ampere | Family::Ada | Family::Hopper | Family::Blackwell => 1.0,
            _ => desk::assumed::PORTED_MATRIX,
        };
        let read = rates.memory * read * kept;
        Self {
            rates,
            matrix: constants.matrix * ported * kept,
            unpacking: constants.unpacking_matrix,
            expert_matrix: constants.expert_matrix,
            weight_read: read,
            expert_read: read,
            cache_read: read,
            activation_bytes: constants.activation_bytes / kept,
            gaps: shape.layers * constants.layer_us * 1e-6 / kept,
            launching: 0.0,
            exchange_gap: 0.0,
            sequence: constants.sequence_us * 1e-6 / kept,
            chunk: desk::assumed::CHUNK_TOKENS,
            most_sequences: desk::assumed::MOST_SEQUENCES,
        }
    }
}
