//! The names of the rules. They appear in reports and project files, so they never change.

use serde::{Deserialize, Serialize};

macro_rules! rules {
    ($($name:ident $id:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Rule {
            $($name),*
        }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id),*
                }
            }
        }
    };
}

rules! {
    // Servers
    CoresPerGpu "cores-per-gpu",
    CpuClass "cpu-class",
    PcieSlots "pcie-slots",
    PcieGeneration "pcie-generation",
    PcieSharing "pcie-sharing",
    LaneBudget "lane-budget",
    NicSlot "nic-slot",
    NumaAffinity "numa-affinity",
    PhysicalFit "physical-fit",
    PassiveAirflow "passive-airflow",
    RamTwiceVram "ram-twice-vram",
    RamDdr5 "ram-ddr5",
    RamEcc "ram-ecc",
    DimmHeadroom "dimm-headroom",
    MemoryChannels "memory-channels",
    PsuMargin "psu-margin",
    PsuRedundancy "psu-redundancy",
    PsuEfficiency "psu-efficiency",
    PowerTransients "power-transients",
    BmcMissing "bmc-missing",
    DesktopInProduction "desktop-in-production",
    GeforceLicence "geforce-licence",
    // Storage
    StorageThroughput "storage-throughput",
    StorageTiers "storage-tiers",
    DataProtection "data-protection",
    // Networks
    PortMatch "port-match",
    PortCount "port-count",
    CableReach "cable-reach",
    InfinibandReach "infiniband-reach",
    NetworkIslands "network-islands",
    WeakestLink "weakest-link",
    Bisection "bisection",
    SinglePointFailure "single-point-failure",
    SwitchlessLimit "switchless-limit",
    SubnetManager "subnet-manager",
    RoceLossless "roce-lossless",
    RailSymmetry "rail-symmetry",
    TrafficSeparation "traffic-separation",
    Straggler "straggler",
    UltraEthernet "ultra-ethernet",
    GpudirectReady "gpudirect-ready",
    ClusterServices "cluster-services",
    // The site
    CircuitLoad "circuit-load",
    InputVoltage "input-voltage",
    FeedFailover "feed-failover",
    PduFit "pdu-fit",
    UpsCapacity "ups-capacity",
    UpsRuntime "ups-runtime",
    SiteCap "site-cap",
    RackLimits "rack-limits",
    CoolingCapacity "cooling-capacity",
    LiquidLoop "liquid-loop",
    RoomConditions "room-conditions",
    // Workloads
    GoalFirst "goal-first",
    TwoLayers "two-layers",
    DataloaderWorkers "dataloader-workers",
    TrainingFit "training-fit",
    ServingFit "serving-fit",
    VramNotPooled "vram-not-pooled",
    TensorDivisibility "tensor-divisibility",
    LatencyTarget "latency-target",
    PrecisionSupport "precision-support",
    NvlinkNeeded "nvlink-needed",
    NvlinkUnneeded "nvlink-unneeded",
    DataParallelBandwidth "data-parallel-bandwidth",
    ModelParallelLatency "model-parallel-latency",
    InferencePartition "inference-partition",
    MpiHalo "mpi-halo",
    EthernetEnough "ethernet-enough",
    FabricSpeed "fabric-speed",
    RdmaMissing "rdma-missing",
    CheckpointWindow "checkpoint-window",
    // The project
    SupportSla "support-sla",
    GrowthPath "growth-path",
    BudgetCap "budget-cap",
    PriceGaps "price-gaps",
    UnknownInput "unknown-input",
    MissingReference "missing-reference",
    // Lines of the checklist, which no design can settle
    ProofOfConcept "proof-of-concept",
    AcceptanceTests "acceptance-tests",
    RoceTuning "roce-tuning",
    RoceTelemetry "roce-telemetry",
    RoceSkills "roce-skills",
    Spares "spares",
    Licences "licences",
    ExportLifecycle "export-lifecycle",
    OperatingCost "operating-cost",
    BuyOrRent "buy-or-rent",
    ModelContext "model-context",
    EngineSupport "engine-support",
    ClusterShared "cluster-shared",
    SearchIndex "search-index",
    SharedStorage "shared-storage",
    IncompleteDesign "incomplete-design",
    GpuPowerLimit "gpu-power-limit",
    SlotSpacing "slot-spacing",
}
