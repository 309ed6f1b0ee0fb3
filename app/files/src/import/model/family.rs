//! What a family's code fixes, and its files therefore leave unsaid.

/// Those whose layers the keys describe, without any ending `_text`.
const KNOWN: &str = "llama llama4 mistral ministral ministral3 mixtral qwen2 qwen2_moe qwen2_vl qwen2_5_vl qwen3 qwen3_moe \
    qwen3_vl qwen3_vl_moe qwen3_next qwen3_5 qwen3_5_moe gemma gemma2 gemma3 gemma4 phi phi3 phimoe gpt2 gptj \
    gpt_neox gpt_bigcode gpt_oss falcon opt bloom starcoder2 cohere cohere2 olmo olmo2 olmo3 olmoe granite granitemoe \
    granitemoehybrid deepseek deepseek_v2 deepseek_v3 deepseek_v32 kimi_k2 kimi_linear glm4 glm4_moe glm_moe_dsa chatglm \
    minimax_m2 minimax_m3 mimo mimo_v2_flash nemotron nemotron_h nemotron-nas deci internlm2 smollm3 jamba step3p7 dbrx \
    deepseek_v4 longcat_flash";
/// These read a whole text at once. The last three have gated blocks and no table of positions.
const ENCODERS: &str = "bert roberta xlm-roberta xlm-roberta-xl camembert distilbert electra mpnet deberta deberta-v2 \
    modernbert nomic_bert new";
const ROTARY_ENCODERS: &str = "modernbert nomic_bert new";
const UNGATED: &str =
    "gpt2 gptj gpt_neox gpt_bigcode falcon opt bloom mpt phi starcoder2 nemotron nemotron_h";
const TIED: &str = "gemma gemma2 gemma3 gemma4 gpt2 gpt_bigcode opt bloom falcon mpt cohere cohere2 starcoder2 smollm3";

#[derive(Clone, Copy)]
pub(super) struct Family<'a>(&'a str);

impl<'a> Family<'a> {
    pub fn new(model_type: &'a str) -> Self {
        Self(model_type.trim().trim_end_matches("_text"))
    }

    pub fn name(self) -> &'a str {
        self.0
    }

    /// Spaces divide the names.
    pub fn is(self, names: &str) -> bool {
        names
            .split_whitespace()
            .any(|name| name.eq_ignore_ascii_case(self.0))
    }

    pub fn is_known(self) -> bool {
        self.is(KNOWN) || self.is_encoder()
    }

    pub fn is_encoder(self) -> bool {
        self.is(ENCODERS)
    }

    pub(crate) fn learns_positions(self) -> bool {
        self.is("gpt2 gpt_bigcode opt") || self.is_encoder() && !self.is(ROTARY_ENCODERS)
    }

    pub(crate) fn is_ungated(self) -> bool {
        self.is(UNGATED) || self.is_encoder() && !self.is(ROTARY_ENCODERS)
    }

    pub(crate) fn ties_embeddings(self) -> bool {
        self.is(TIED)
    }

    pub(crate) fn normalises_heads(self) -> bool {
        self.0.starts_with("qwen3") || self.is("gemma3 gemma4")
    }

    /// Gemma 3 files leave out whatever equals their library's default.
    pub(crate) fn gemma_3(self, usual: f64) -> Option<f64> {
        self.is("gemma3").then_some(usual)
    }

    /// One layer in so many sees the whole context.
    pub(crate) fn full_attention_period(self) -> Option<f64> {
        [
            ("gemma2 gpt_oss", 2.0),
            ("cohere2 llama4", 4.0),
            ("gemma3", 6.0),
        ]
        .into_iter()
        .find_map(|(names, period)| self.is(names).then_some(period))
    }
}
