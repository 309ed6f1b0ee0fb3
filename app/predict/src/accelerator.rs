//! A GPU as the models see it, and the rates that it sustains.

use crate::constants::{Constants, assumed, measured};
use crate::maths::positive;
use rackwright_catalog::units::{Bytes, GigabytesPerSecond, Ratio, Teraflops, Watts};
use rackwright_catalog::{Catalog, Gpu, Typed};

/// The figures of one GPU. The default stands for none.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Accelerator {
    /// As the driver reports it.
    pub memory: Bytes,
    pub memory_bandwidth: GigabytesPerSecond,
    pub bf16: Teraflops,
    /// Zero without such arithmetic.
    pub fp8: Teraflops,
    pub fp4: Teraflops,
    pub fp64: Teraflops,
    pub board_power: Watts,
    /// A cap below the board power slows the GPU.
    pub power_limit: Option<Watts>,
    pub(crate) family: Family,
    /// It has twice the exponential units, which attention waits for.
    pub(crate) fast_softmax: bool,
    /// Its memory is HBM, whose bandwidth only kernels written for it can use up.
    pub(crate) stacked_memory: bool,
    /// The operating system lives in its memory too.
    pub(crate) unified_memory: bool,
    /// It is known to be another maker's than NVIDIA's.
    pub(crate) lacks_cuda: bool,
    /// A GeForce card halves its matrix rate while it sums in 32 bits, which is the rate that the catalog holds.
    pub(crate) halved_by_wide_sums: bool,
    /// Its id if it is bundled, to say whether a family has measured it.
    pub(crate) bundled_id: Option<&'static str>,
    /// It is a part of a GPU, which cannot be divided again.
    pub(crate) is_slice: bool,
    pub(crate) time_share: Option<Ratio>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Family {
    Ampere,
    Ada,
    Hopper,
    Blackwell,
    /// CDNA and RDNA, under ROCm.
    Amd,
    /// No run on it is measured. It is assumed to lose as much outside CUDA as ROCm does.
    Gaudi,
    /// No measurement says what its software reaches, so it borrows no vendor's constants.
    #[default]
    Unknown,
}

impl Family {
    pub(crate) fn of(gpu: &Gpu) -> Self {
        let architecture = gpu.architecture.trim().to_lowercase();
        let families = [
            ("ampere", Self::Ampere),
            ("ada", Self::Ada),
            ("hopper", Self::Hopper),
            ("blackwell", Self::Blackwell),
            ("cdna", Self::Amd),
            ("rdna", Self::Amd),
            ("gaudi", Self::Gaudi),
        ];
        (families.into_iter())
            .find(|(name, _)| architecture.starts_with(name))
            .map_or(Self::Unknown, |(_, family)| family)
    }
}

/// What a GPU sustains, in operations and bytes per second.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rates {
    pub bf16: f64,
    /// The next wider rate where the GPU lacks the arithmetic.
    pub fp8: f64,
    pub fp4: f64,
    pub memory: f64,
    /// What the power limit leaves of the arithmetic.
    pub(crate) throttle: f64,
}

impl Accelerator {
    pub fn new(gpu: Typed<'_, Gpu>) -> Self {
        let family = Family::of(&gpu);
        Self {
            memory: gpu.memory(),
            memory_bandwidth: gpu.memory_bandwidth,
            bf16: gpu.bf16,
            fp8: gpu.fp8,
            fp4: gpu.fp4,
            fp64: gpu.fp64_vector,
            board_power: gpu.power,
            power_limit: None,
            family,
            fast_softmax: gpu
                .architecture
                .trim()
                .eq_ignore_ascii_case("blackwell-ultra"),
            stacked_memory: gpu.memory_type.to_uppercase().contains("HBM"),
            lacks_cuda: matches!(family, Family::Amd | Family::Gaudi)
                || ["AMD", "Intel"]
                    .iter()
                    .any(|maker| gpu.part.vendor.eq_ignore_ascii_case(maker)),
            unified_memory: gpu.has_unified_memory(),
            halved_by_wide_sums: gpu.consumer
                && matches!(family, Family::Ampere | Family::Ada | Family::Blackwell),
            bundled_id: Catalog::bundled()
                .typed::<Gpu>(&gpu.part.id)
                .map(|known| known.part.id.as_str()),
            is_slice: false,
            time_share: None,
        }
    }

    /// Whether there is a GPU, and no constants stand for its architecture.
    #[doc(hidden)]
    pub fn is_of_unknown_architecture(&self) -> bool {
        self.family == Family::Unknown && self.part_time(Ratio(1.0)) != Self::default()
    }

    /// Whether it is known to be another maker's than NVIDIA's.
    #[doc(hidden)]
    pub fn lacks_cuda(&self) -> bool {
        self.lacks_cuda
    }

    /// Recent cards make up for their slower memory with a cache of tens of megabytes.
    pub(crate) fn has_large_cache(&self) -> bool {
        !self.stacked_memory && matches!(self.family, Family::Ada | Family::Blackwell | Family::Amd)
    }

    /// Whether engines give it their larger batches.
    pub(crate) fn is_large(&self) -> bool {
        self.memory.0 >= 75e9
    }

    /// The power limit as a share of the board power.
    pub(crate) fn power_share(&self) -> f64 {
        let share = |limit: Watts| (positive(limit.0) / positive(self.board_power.0)).min(1.0);
        self.power_limit.map_or(1.0, share)
    }

    /// The same GPU under kernels that multiply integers, or that sum in 16 bits.
    pub(crate) fn with_narrow_sums(&self) -> Self {
        let gain = if self.halved_by_wide_sums { 2.0 } else { 1.0 };
        let eight_bits = match self.family {
            // It has no FP8, but multiplies 8-bit integers at the rate that FP8 would have.
            Family::Ampere => self.bf16 * 2.0,
            _ => self.fp8,
        };
        Self {
            bf16: self.bf16 * gain,
            fp8: eight_bits * gain,
            ..*self
        }
    }

    pub(crate) fn rates(&self, constants: &Constants) -> Rates {
        let peak = positive(self.bf16.0);
        let family = match self.family {
            Family::Ampere => constants.training.ampere_matrix,
            Family::Ada => constants.training.ada_matrix,
            Family::Hopper => 1.0,
            Family::Blackwell => constants.training.blackwell_matrix,
            Family::Amd | Family::Gaudi => constants.training.other_matrix,
            Family::Unknown => assumed::UNKNOWN_ARCHITECTURE_MATRIX,
        };
        let watts_per_teraflop = positive(self.board_power.0) / peak;
        let share =
            measured::MATRIX_SHARE * family * watts_per_teraflop.powf(measured::POWER_EXPONENT);
        // Below half power the voltage is at its floor, and clocks fall in proportion.
        let starved = (2.0 * self.power_share()).min(1.0);
        let throttle = self.power_share().max(0.5).powf(measured::POWER_EXPONENT) * starved;
        let bf16 = peak * 1e12 * share.min(assumed::MOST_MATRIX_SHARE) * throttle;
        let narrow = |rate: Teraflops| {
            bf16 * (positive(rate.0) / peak)
                .clamp(1.0, 16.0)
                .powf(measured::NARROW_NUMBER_EXPONENT)
        };
        let fp8 = narrow(self.fp8);
        Rates {
            bf16: positive(bf16),
            fp8: positive(fp8),
            fp4: positive(narrow(self.fp4).max(fp8)),
            memory: positive(self.memory_bandwidth.0) * 1e9 * starved,
            throttle,
        }
    }
}

impl Rates {
    /// Bytes per second of a kernel that only streams.
    pub(crate) fn streaming(&self) -> f64 {
        self.memory * measured::MEMORY_EFFICIENCY
    }

    /// Operations per second of fused attention over `length` tokens.
    pub(crate) fn attention(&self, share: f64, length: f64) -> f64 {
        self.bf16 * share * length / (length + measured::ATTENTION_HALF_LENGTH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sustained_rates_match_single_kernels() {
        let mut checked = 0;
        for line in include_str!("../../../tests/reference/kernels.csv")
            .lines()
            .skip(1)
        {
            let cells: Vec<&str> = line.split(',').collect();
            let gpu = Accelerator::new(Catalog::bundled().typed(&cells[0].into()).unwrap());
            let rates = gpu.rates(&Constants::FITTED);
            let large = cells[2].starts_with("m=16384");
            let predicted = match cells[1] {
                "gemm_bf16" if large => rates.bf16 / 1e12,
                "gemm_fp8" if large => rates.fp8 / 1e12,
                "device_copy_read_plus_write" => rates.streaming() / 1e9,
                "causal_attention_fwd_bwd" => {
                    let length = cells[2]
                        .split(' ')
                        .find_map(|part| part.strip_prefix("seq="));
                    let length = length.unwrap().parse().unwrap();
                    rates.attention(measured::PYTORCH_ATTENTION, length) / 1e12
                }
                _ => continue,
            };
            let error = predicted / cells[3].parse::<f64>().unwrap() - 1.0;
            assert!(error.abs() < 0.06, "{line}: {predicted}");
            checked += 1;
        }
        assert_eq!(checked, 16);
    }
}
