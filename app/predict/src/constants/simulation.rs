//! The constants of simulation. `refit simulation --write` rewrites the first figure of each line.

/// Of the largest measured run. It only labels and widens a prediction.
pub(crate) const MOST_MEASURED_RANKS: f64 = 32_768.0;

family_constants! {
    simulation;
    ranges {
        flow_range: 1.51;
        molecular_range: 1.85;
        weather_range: 1.28;
    }
    fitted {
        /// Bytes that one cell moves in a step, in each kind of flow.
        vehicle_cell_bytes: 72300.0, prior 65000.0 spread 0.3;
        simple_cell_bytes: 43500.0, prior 40000.0 spread 0.3;
        /// Global sums in one step of their linear solvers.
        flow_reductions: 368.0, prior 500.0 spread 0.7;
        /// Microseconds a step and rank on the coarsest grid of a multigrid solver that leaves
        /// a piece of it on every rank, as the simple case's settings do.
        coarse_grid_us: 25.2, prior 30.0 spread 0.7;
        /// Operations for one atom and step.
        atom_operations: 26900.0, prior 30000.0 spread 0.3;
        /// What the long-range mesh costs for each doubling of the servers, in the time that one
        /// server takes for a plane of the atoms.
        mesh_planes: 0.893, prior 1.0 spread 0.2;
        /// Bytes that one column of the atmosphere moves in a step, and the halo exchanges in it.
        column_bytes: 411000.0, prior 400000.0 spread 0.3;
        weather_exchanges: 363.0, prior 250.0 spread 0.7;
        /// The partition, in megabytes, at which caches spare a core half of its traffic.
        cache_mb_per_core: 4.01, prior 3.0 spread 0.7;
        /// Microseconds that a global sum waits for the last of 1,000 ranks.
        lateness_us: 117.0, prior 100.0 spread 0.7;
    }
}

/// Published figures and assumptions that no table here can check.
pub(crate) mod assumed {
    /// Share of the peak memory bandwidth and FP64 rate that a solver sustains.
    pub(crate) const MEMORY_EFFICIENCY: f64 = 0.7;
    pub(crate) const ARITHMETIC_EFFICIENCY: f64 = 0.3;
    /// Two 256-bit fused multiply-adds a cycle at 2.5 GHz.
    pub(crate) const FP64_PER_CORE: f64 = 40e9;
    /// Microseconds for a small MPI message, switches aside.
    pub(crate) const MPI_RDMA_US: f64 = 1.5;
    pub(crate) const MPI_EFA_US: f64 = 15.0;
    pub(crate) const MPI_TCP_US: f64 = 30.0;
    pub(crate) const MPI_SHARED_MEMORY_US: f64 = 0.5;
    /// Launching the ranks and reading the problem.
    pub(crate) const START_UP_SECONDS: f64 = 30.0;
    /// The work that remains for the cores when memory is no limit.
    pub(crate) const FLOW_OPERATIONS_PER_BYTE: f64 = 1.5;
    pub(crate) const WEATHER_OPERATIONS_PER_BYTE: f64 = 2.5;
    /// What one cell, atom or column occupies.
    pub(crate) const FLOW_CELL_BYTES: f64 = 1500.0;
    pub(crate) const ATOM_BYTES: f64 = 2000.0;
    pub(crate) const COLUMN_BYTES: f64 = 30_000.0;
    /// What a boundary sends in one exchange: one value of a cell, the positions of six layers
    /// of atoms, and three 32-bit values on each level of a column.
    pub(crate) const FLOW_HALO_BYTES: f64 = 8.0;
    pub(crate) const ATOM_HALO_BYTES: f64 = 72.0;
    pub(crate) const COLUMN_HALO_BYTES: f64 = 420.0;
    /// The mesh is transposed twice in each direction, and has about six 32-bit points an atom.
    pub(crate) const MESH_TRANSPOSES: f64 = 4.0;
    pub(crate) const MESH_BYTES_PER_ATOM: f64 = 24.0;
    /// Memory traffic that takes a GPU as long as one atom's step.
    pub(crate) const ATOM_BYTES_ON_GPU: f64 = 10_000.0;
}
