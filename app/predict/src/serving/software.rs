//! The engines that serve a model, and the formats in which they keep its numbers.

use serde::{Deserialize, Serialize};

/// The program that serves the model.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Engine {
    TensorRtLlm,
    Vllm,
    Sglang,
    /// Taken to be like vLLM.
    Other,
    LlamaCpp,
    /// It runs the kernels of llama.cpp.
    Ollama,
}

impl Engine {
    #[doc(hidden)]
    pub const NAMED: [Self; 5] = [
        Self::Vllm,
        Self::Sglang,
        Self::TensorRtLlm,
        Self::LlamaCpp,
        Self::Ollama,
    ];

    /// Empty for one that is not named.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::Vllm => "vLLM",
            Self::Sglang => "SGLang",
            Self::TensorRtLlm => "TensorRT-LLM",
            Self::LlamaCpp => "llama.cpp",
            Self::Ollama => "Ollama",
            Self::Other => "",
        }
    }

    /// Whether it is made for a few users, reads GGUF files, and splits a model only by its layers.
    #[doc(hidden)]
    pub fn is_desk_side(self) -> bool {
        matches!(self, Self::LlamaCpp | Self::Ollama)
    }
}

/// How weights are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum WeightNumbers {
    Bf16,
    Fp8,
    Fp4,
    /// Weights only (AWQ, GPTQ): arithmetic stays at 16 bits.
    Int4,
    /// The GGUF formats Q8_0, Q6_K, Q5_K_M, Q4_K_M and Q3_K_M.
    Q8,
    Q6,
    Q5,
    Q4,
    Q3,
}

impl WeightNumbers {
    pub const GGUF: [Self; 5] = [Self::Q8, Self::Q6, Self::Q5, Self::Q4, Self::Q3];

    /// The same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bf16 => "BF16",
            Self::Fp8 => "FP8",
            Self::Fp4 => "FP4",
            Self::Int4 => "INT4",
            Self::Q8 => "Q8_0",
            Self::Q6 => "Q6_K",
            Self::Q5 => "Q5_K_M",
            Self::Q4 => "Q4_K_M",
            Self::Q3 => "Q3_K_M",
        }
    }

    /// Of one number, without its scale.
    pub fn bits(self) -> u8 {
        match self {
            Self::Bf16 => 16,
            Self::Fp8 | Self::Q8 => 8,
            Self::Q6 => 6,
            Self::Q5 => 5,
            Self::Fp4 | Self::Int4 | Self::Q4 => 4,
            Self::Q3 => 3,
        }
    }

    /// The nearest format that this engine is at home with.
    #[must_use]
    pub fn for_engine(self, engine: Engine) -> Self {
        match (engine.is_desk_side(), self) {
            (true, Self::Fp8) => Self::Q8,
            (true, Self::Int4) => Self::Q4,
            (false, Self::Q8 | Self::Q6) => Self::Fp8,
            (false, Self::Q5 | Self::Q4 | Self::Q3) => Self::Int4,
            _ => self,
        }
    }
}

/// How keys and values are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CacheNumbers {
    Bf16,
    Fp8,
    Fp4,
}

impl CacheNumbers {
    pub const ALL: [Self; 3] = [Self::Bf16, Self::Fp8, Self::Fp4];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bf16 => "BF16",
            Self::Fp8 => "FP8",
            Self::Fp4 => "FP4",
        }
    }
}
