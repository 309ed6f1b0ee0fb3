//! Every constant of the performance models. `cargo run -p rackwright-accuracy --bin refit`
//! rewrites the first figure of each line that has a prior.

use crate::table::Table;

/// What a refit may do with one constant.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Tunable {
    pub name: &'static str,
    /// The measurements that decide it.
    pub table: Table,
    /// The value expected before fitting.
    pub prior: f64,
    /// One standard deviation of the logarithm around the prior.
    pub spread: f64,
    /// A physical ceiling.
    pub most: f64,
    pub field: fn(&mut Constants) -> &mut f64,
}

macro_rules! constants {
    (
        fixed { $($(#[$fixed_doc:meta])* $fixed:ident: $figure:literal;)* }
        $($table:ident {$(
            $(#[$doc:meta])*
            $name:ident: $value:literal, prior $prior:literal spread $spread:literal
                $(most $most:literal)?;
        )*})*
    ) => {
        /// The fitted constants, and the widths of the ranges.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub struct Constants {
            $($(#[$fixed_doc])* pub(crate) $fixed: f64,)*
            $($($(#[$doc])* pub(crate) $name: f64,)*)*
        }

        impl Constants {
            /// The values that every prediction uses.
            pub const FITTED: Self = Self { $($fixed: $figure,)* $($($name: $value,)*)* };

            pub const TUNABLE: &[Tunable] = &[$($(Tunable {
                name: stringify!($name),
                table: Table::$table,
                prior: $prior,
                spread: $spread,
                most: f64::MAX $(.min($most))?,
                field: |constants| &mut constants.$name,
            },)*)*];
        }
    };
}

constants! {
    fixed {
        /// Factors either side of a prediction that hold 80% of leave-one-source-out errors.
        collective_range: 1.43;
        training_range: 1.2;
        finetuning_range: 1.07;
        serving_range: 1.37;
        per_token_range: 1.24;
        first_token_range: 2.12;
    }
    Collective {
        /// Share of one NVLink direction that a ring sustains.
        nvlink_efficiency: 0.794, prior 0.8 spread 0.1 most 1.0;
        /// The same for the links of a mesh.
        mesh_efficiency: 0.743, prior 0.75 spread 0.1 most 1.0;
        /// The same for PCIe.
        pcie_efficiency: 0.668, prior 0.65 spread 0.1 most 1.0;
        /// What is left of that when traffic crosses between sockets.
        cross_socket_share: 0.551, prior 0.6 spread 0.15 most 1.0;
        /// Speed-up of an all-reduce that the NVLink switch sums.
        switch_reduction_gain: 1.34, prior 1.3 spread 0.1;
        /// Share of line rate over InfiniBand; 24 GB/s on a 200G port is the known peak.
        rdma_efficiency: 0.958, prior 0.94 spread 0.03 most 0.96;
        efa_efficiency: 0.938, prior 0.9 spread 0.05 most 0.96;
        /// GB/s that a server's TCP stack moves for one job, however fast the port.
        tcp_ceiling: 4.95, prior 4.6 spread 0.2;
        /// NICs that one collective drives at once.
        rails_per_collective: 8.38, prior 8.5 spread 0.1;
        /// Microseconds to start a collective.
        launch_us: 5.95, prior 6.0 spread 0.3;
        /// Microseconds per step between GPUs.
        link_step_us: 1.44, prior 1.0 spread 0.4;
        pcie_step_us: 1.75, prior 1.6 spread 0.4;
        /// Microseconds per step between servers, switches aside.
        rdma_step_us: 6.63, prior 8.0 spread 0.4;
        efa_step_us: 66.9, prior 60.0 spread 0.5;
        tcp_step_us: 153.0, prior 170.0 spread 0.5;
        /// Cost of filling and draining the pipeline of chunks; two in the textbook.
        chunk_fill: 1.21, prior 1.0 spread 0.5;
    }
    Training {
        /// Sustained matrix rate of each family against the law measured on Hopper.
        ampere_matrix: 0.939, prior 1.0 spread 0.07;
        ada_matrix: 0.82, prior 0.9 spread 0.1;
        blackwell_matrix: 0.935, prior 1.1 spread 0.1;
        other_matrix: 0.815, prior 0.9 spread 0.1;
        /// Share of a product's operand traffic that arithmetic does not hide.
        operand_exposure: 0.242, prior 0.3 spread 0.4;
        /// Bytes moved per activation by norms, activations and residuals, forward and back.
        tuned_activation_bytes: 6.56, prior 10.0 spread 0.5;
        stock_activation_bytes: 14.1, prior 16.0 spread 0.5;
        legacy_activation_bytes: 20.0, prior 20.0 spread 0.5;
        /// Further bytes per activation to scale and cast to FP8.
        fp8_cast_bytes: 2.56, prior 6.0 spread 0.6;
        /// Bytes moved per attention score when attention is not fused.
        score_bytes: 32.9, prior 24.0 spread 0.5;
        /// Fused attention against the matrix rate in tuned stacks.
        tuned_attention: 0.766, prior 0.85 spread 0.15 most 1.0;
        /// The same elsewhere: on the GPUs that FlashAttention 2 was written for, and on later ones.
        native_attention: 0.618, prior 0.7 spread 0.15 most 1.0;
        ported_attention: 0.352, prior 0.5 spread 0.2 most 1.0;
        /// Share of the forward products that selective recomputation repeats beside fused attention.
        selective_share: 0.201, prior 0.2 spread 0.4 most 1.0;
        /// Microseconds of launch gaps per layer and micro-batch.
        layer_gap_us: 499.0, prior 200.0 spread 0.7;
        /// Bytes per weight to cast, copy and unpack it for each micro-batch of stock ZeRO-3.
        shard_copy_bytes: 36.9, prior 12.0 spread 0.6;
        /// Share of tensor-parallel and pipeline traffic that tuned software hides.
        tuned_tensor_overlap: 0.605, prior 0.5 spread 0.4 most 1.0;
        /// Share of data-parallel traffic hidden behind a micro-batch.
        tuned_data_overlap: 0.886, prior 0.85 spread 0.2 most 1.0;
        stock_data_overlap: 0.685, prior 0.6 spread 0.3 most 1.0;
        /// Share of the network that early ZeRO-3 reaches, gathering tensor by tensor.
        legacy_gather_share: 0.11, prior 0.125 spread 0.5 most 1.0;
        /// Time lost waiting for the slowest GPU, per doubling of their number.
        straggler_share: 0.00364, prior 0.005 spread 0.6;
    }
    Finetuning {
        /// Bytes moved per activation by unfused layers, forward and back.
        full_activation_bytes: 49.6, prior 40.0 spread 0.5;
        adapter_activation_bytes: 75.1, prior 50.0 spread 0.5;
        /// Bytes moved per trained weight and step by casts and the optimizer.
        update_bytes: 53.9, prior 46.0 spread 0.3;
        /// Share of that activation traffic which belongs to the forward pass.
        forward_share: 0.372, prior 0.4 spread 0.2 most 1.0;
    }
    Serving {
        /// Share of the memory bandwidth at which weights, and the cache, are read.
        weight_read_efficiency: 0.667, prior 0.85 spread 0.08 most 0.95;
        cache_read_efficiency: 0.766, prior 0.8 spread 0.15 most 0.95;
        expert_read_efficiency: 0.841, prior 0.75 spread 0.2 most 0.95;
        /// Matrix rate against a bare product, in a compiled engine and in a Python one.
        compiled_matrix: 1.07, prior 1.0 spread 0.1 most 1.1;
        python_matrix: 0.694, prior 0.9 spread 0.1 most 1.1;
        /// What is left of it when weights are unpacked on the way, or grouped by expert.
        unpacking_matrix: 0.736, prior 0.8 spread 0.2 most 1.0;
        expert_matrix: 0.584, prior 0.6 spread 0.3 most 1.0;
        /// Bytes moved per activation in a forward pass.
        forward_activation_bytes: 5.4, prior 4.0 spread 0.5;
        /// Microseconds per layer and step in a compiled engine, and in a Python one.
        compiled_layer_us: 23.1, prior 30.0 spread 0.5;
        python_layer_us: 52.9, prior 50.0 spread 0.5;
        /// Further microseconds per layer for routing, and for latent attention.
        routing_layer_us: 13.7, prior 15.0 spread 0.6;
        latent_layer_us: 53.2, prior 40.0 spread 0.6;
        /// Those costs outside CUDA, as a multiple.
        other_layer_factor: 0.964, prior 1.5 spread 0.3;
        /// The same for routing and latent attention, whose kernels came later there.
        other_routing_factor: 5.77, prior 2.0 spread 0.5;
        /// Microseconds of scheduling and sampling per sequence and step.
        compiled_sequence_us: 11.7, prior 8.0 spread 0.7;
        python_sequence_us: 14.3, prior 25.0 spread 0.7;
        /// The same for an offline batch. Those runs used older releases, so this carries their age.
        python_batch_sequence_us: 81.9, prior 50.0 spread 0.7;
        /// Latency of an engine's own all-reduce against the library's.
        fused_reduce_share: 0.417, prior 0.5 spread 0.4 most 1.0;
        /// Share of a batch that picks experts independently; real routing is skewed.
        routing_spread: 0.742, prior 0.7 spread 0.3 most 1.0;
        /// Milliseconds to receive, tokenise and schedule a request.
        request_ms: 39.4, prior 25.0 spread 0.6;
        /// Prompts that arrive in a burst ahead of a new one, per doubling of the batch.
        prompts_ahead: 0.261, prior 0.25 spread 0.6;
    }
}

/// Read from single-kernel measurements on H100 and H200.
pub(crate) mod measured {
    /// Large products are limited by power: they sustain this share of the dense peak at one
    /// watt per teraflop, times watts per teraflop to the exponent.
    pub(crate) const MATRIX_SHARE: f64 = 0.81;
    pub(crate) const POWER_EXPONENT: f64 = 0.4;
    /// Doubling the peak with a narrower number gives 1.8 times the rate.
    pub(crate) const NARROW_NUMBER_EXPONENT: f64 = 0.85;
    pub(crate) const MEMORY_EFFICIENCY: f64 = 0.9;
    /// The sequence length at which fused attention reaches half its rate.
    pub(crate) const ATTENTION_HALF_LENGTH: f64 = 1100.0;
    /// PyTorch's own fused attention against the matrix rate.
    pub(crate) const PYTORCH_ATTENTION: f64 = 0.68;
    /// What the driver and the CUDA context hold.
    pub(crate) const CONTEXT_BYTES: f64 = 1.1e9;
    /// What the allocator holds beyond what is allocated, when memory is tight.
    pub(crate) const ALLOCATOR_SLACK: f64 = 0.05;
    /// Seconds that the host needs to launch one layer, forward and back.
    pub(crate) const HOST_LAYER_SECONDS: f64 = 3.5e-3;
    pub(crate) const HOST_ADAPTER_LAYER_SECONDS: f64 = 6.0e-3;
}

/// Published figures and assumptions that no table here can check.
pub(crate) mod assumed {
    pub(crate) const MOST_MATRIX_SHARE: f64 = 0.95;
    /// Ethernet, IP and UDP headers against InfiniBand's.
    pub(crate) const ETHERNET_FRAMING: f64 = 0.98;
    pub(crate) const TCP_EFFICIENCY: f64 = 0.92;
    /// UCX fell from 85 to 65 Gb/s across NUMA nodes (openucx/ucx issue 11121).
    pub(crate) const REMOTE_NUMA_SHARE: f64 = 0.76;
    pub(crate) const WITHOUT_GPUDIRECT_SHARE: f64 = 0.6;
    pub(crate) const WITHOUT_PEER_TO_PEER_SHARE: f64 = 0.8;
    /// A PCIe ring over bridged cards has a second path.
    pub(crate) const BRIDGED_RING_GAIN: f64 = 1.4;
    pub(crate) const NETWORK_REDUCTION_GAIN: f64 = 1.05;
    /// Share of ring neighbours that a scheduler does not keep in one domain.
    pub(crate) const SCATTERED_SHARE: f64 = 0.5;
    /// Beyond this many servers, libraries leave the ring for logarithmic algorithms.
    pub(crate) const LONGEST_RING: f64 = 128.0;
    /// The busiest GPU's expert load against the mean.
    pub(crate) const EXPERT_IMBALANCE: f64 = 1.25;
    /// The expert width at which grouped products reach half the rate of dense ones.
    pub(crate) const EXPERT_HALF_WIDTH: f64 = 700.0;
    /// Share of a layer's activations that selective recomputation keeps beside fused attention.
    pub(crate) const SELECTIVE_KEEPS: f64 = 0.55;
    /// Llama 3: 419 unplanned stops in 54 days on 16,384 GPUs (arXiv 2407.21783).
    pub(crate) const GPU_HOURS_BETWEEN_FAILURES: f64 = 50_700.0;
    /// Training stacks keep their large buffers in one piece, so little is lost between them.
    pub(crate) const TRAINING_SLACK: f64 = 0.01;
    pub(crate) const CHECKPOINT_BYTES_PER_PARAMETER: f64 = 14.0;
    /// The stall when the design has no storage to time it by.
    pub(crate) const CHECKPOINT_SECONDS: f64 = 60.0;
    /// Stopping every rank and copying the state to host memory, from where it is written while training goes on.
    pub(crate) const BACKGROUND_CHECKPOINT_SECONDS: f64 = 5.0;
    pub(crate) const RESTART_SECONDS: f64 = 300.0;
    /// Share of a GPU's memory that a serving engine takes.
    pub(crate) const SERVING_MEMORY_SHARE: f64 = 0.9;
    pub(crate) const SERVING_WORKSPACE_BYTES: f64 = 0.5e9;
    /// Share of the peak memory bandwidth and FP64 rate that a solver sustains.
    pub(crate) const SOLVER_MEMORY_EFFICIENCY: f64 = 0.7;
    pub(crate) const SOLVER_ARITHMETIC_EFFICIENCY: f64 = 0.3;
    /// Microseconds for a small MPI message, switches aside.
    pub(crate) const MPI_RDMA_US: f64 = 1.5;
    pub(crate) const MPI_EFA_US: f64 = 15.0;
    pub(crate) const MPI_TCP_US: f64 = 30.0;
    pub(crate) const MPI_SHARED_MEMORY_US: f64 = 0.5;
    /// Two 256-bit fused multiply-adds a cycle at 2.5 GHz.
    pub(crate) const FP64_PER_CORE: f64 = 40e9;
    /// Vision networks against the matrix rate.
    pub(crate) const VISION_MATRIX: f64 = 0.3;
    /// A faster link that gains less than this buys nothing.
    pub(crate) const WORTHWHILE_GAIN: f64 = 1.05;
    /// The range of a workload with no measurements behind it.
    pub(crate) const UNCALIBRATED_RANGE: f64 = 2.0;

    /// Powers applied to a range outside the calibration, and after a client's measurement.
    pub(crate) const EXTRAPOLATED_WIDENING: f64 = 1.5;
    pub(crate) const ANCHORED_NARROWING: f64 = 0.5;
    /// However well the measured cases agree, an unmeasured one is no surer than this.
    pub(crate) const LEAST_EXTRAPOLATED_RANGE: f64 = 1.3;
}
