//! Models that fit one GPU many times over, and what one sample costs in each. All counts are derived from their shapes.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SmallModel {
    WhisperLarge,
    WhisperTurbo,
    BgeLarge,
    BgeBase,
    BgeReranker,
    BertLarge,
    RetinaNet,
    Ssd300,
    ResNet50,
    Sdxl,
}

/// What a model is for. It decides what a client counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purpose {
    Speech,
    Embedding,
    Reranking,
    Encoder,
    Detection,
    Classification,
    ImageGeneration,
}

/// Which kernels do most of a model's arithmetic.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layers {
    Convolutions,
    Attention,
    /// Both in turn, on tensors whose shape keeps changing.
    Mixed,
}

/// One forward pass of one sample.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Costs {
    pub layers: Layers,
    pub parameters: f64,
    pub operations: f64,
    /// Values that the layers put out.
    pub activations: f64,
    /// Passes that one result takes in inference. Training takes one.
    pub passes: f64,
    /// Tokens that are written one at a time, and the bytes of cache that each reads.
    pub written_tokens: f64,
    pub cache_bytes: f64,
    /// The share of a training sample that is text and not padding, which inference leaves out.
    pub filled: f64,
}

/// A clip is padded to 30 s. Those of the measured runs hold about this much speech, at 3.4 tokens a second.
const CLIP_SECONDS: f64 = 24.0;
const CLIP_TOKENS: f64 = 82.0;
/// A page of text, a passage of it, and the passages that are reranked for one query.
const PAGE_TOKENS: f64 = 800.0;
const PASSAGE_TOKENS: f64 = 512.0;
const QUERY_PASSAGES: f64 = 100.0;

impl Purpose {
    pub const ALL: [Self; 7] = [
        Self::Speech,
        Self::Embedding,
        Self::Reranking,
        Self::Encoder,
        Self::Detection,
        Self::Classification,
        Self::ImageGeneration,
    ];

    /// Its name in tables, and a word for messages to select on.
    pub fn id(self) -> &'static str {
        match self {
            Self::Speech => "speech",
            Self::Embedding => "embedding",
            Self::Reranking => "reranking",
            Self::Encoder => "encoder",
            Self::Detection => "detection",
            Self::Classification => "classification",
            Self::ImageGeneration => "image-generation",
        }
    }

    /// The samples in one of what a client counts: an hour of audio, a page, a query, a text, a frame or an image.
    pub fn samples_per_item(self) -> f64 {
        match self {
            Self::Speech => 3600.0 / CLIP_SECONDS,
            Self::Embedding => PAGE_TOKENS / PASSAGE_TOKENS,
            Self::Reranking => QUERY_PASSAGES,
            _ => 1.0,
        }
    }

    /// The usual model comes first.
    pub fn models(self) -> impl Iterator<Item = SmallModel> {
        (SmallModel::ALL.into_iter()).filter(move |model| model.purpose() == self)
    }
}

impl SmallModel {
    pub const ALL: [Self; 10] = [
        Self::WhisperLarge,
        Self::WhisperTurbo,
        Self::BgeLarge,
        Self::BgeBase,
        Self::BgeReranker,
        Self::BertLarge,
        Self::RetinaNet,
        Self::Ssd300,
        Self::ResNet50,
        Self::Sdxl,
    ];

    /// Its spellings in tables, the usual one first, then its name and its purpose.
    fn entry(self) -> (&'static str, &'static str, Purpose) {
        use Purpose::{
            Classification, Detection, Embedding, Encoder, ImageGeneration, Reranking, Speech,
        };
        match self {
            Self::WhisperLarge => ("whisper-large-v3 whisper", "Whisper large-v3", Speech),
            Self::WhisperTurbo => ("whisper-large-v3-turbo", "Whisper turbo", Speech),
            Self::BgeLarge => ("bge-large-en-v1.5 bge-large bge-m3", "BGE large", Embedding),
            Self::BgeBase => ("bge-base-en-v1.5 bge-base", "BGE base", Embedding),
            Self::BgeReranker => (
                "bge-reranker-v2-m3 bge-reranker-large",
                "BGE reranker",
                Reranking,
            ),
            Self::BertLarge => ("bert-large", "BERT large", Encoder),
            Self::RetinaNet => ("retinanet", "RetinaNet", Detection),
            Self::Ssd300 => ("ssd300 ssd", "SSD300", Detection),
            Self::ResNet50 => ("resnet50", "ResNet-50", Classification),
            Self::Sdxl => ("sdxl stable-diffusion-xl", "SDXL", ImageGeneration),
        }
    }

    /// Its names in tables, with spaces between them.
    pub fn spellings(self) -> &'static str {
        self.entry().0
    }

    pub fn name(self) -> &'static str {
        self.entry().1
    }

    pub fn purpose(self) -> Purpose {
        self.entry().2
    }

    /// The tokens of text in one sample. `None` for sound and pictures.
    pub(crate) fn tokens(self) -> Option<f64> {
        match self.purpose() {
            Purpose::Embedding | Purpose::Reranking => Some(PASSAGE_TOKENS),
            Purpose::Encoder => Some(384.0 * self.costs().filled),
            _ => None,
        }
    }

    pub(crate) fn costs(self) -> Costs {
        match self {
            Self::WhisperLarge => whisper(32.0, 1.55e9),
            Self::WhisperTurbo => whisper(4.0, 809e6),
            Self::BgeLarge => encoder(24.0, 1024.0, PASSAGE_TOKENS, 335e6),
            Self::BgeBase => encoder(12.0, 768.0, PASSAGE_TOKENS, 109e6),
            Self::BgeReranker => encoder(24.0, 1024.0, PASSAGE_TOKENS, 568e6),
            // A question with its paragraph in SQuAD has about 170 tokens, and is padded to 384.
            Self::BertLarge => Costs {
                filled: 170.0 / 384.0,
                ..encoder(24.0, 1024.0, 384.0, 335e6)
            },
            // ResNeXt-50 at 800 pixels, with heads for 264 classes at 13,343 places.
            Self::RetinaNet => Costs::convolutional(400e9, 250e6, 38e6),
            // ResNet-50 at 300 pixels, whose third stage keeps 38 by 38 places.
            Self::Ssd300 => Costs::convolutional(40e9, 31e6, 23e6),
            Self::ResNet50 => Costs::convolutional(8.2e9, 11.1e6, 25.6e6),
            // Twenty steps at 1,024 pixels, each with and without the prompt. The decoder is worth 1.5 passes more.
            Self::Sdxl => Costs {
                layers: Layers::Mixed,
                passes: 41.5,
                ..Costs::convolutional(6.8e12, 3.1e9, 3.47e9)
            },
        }
    }
}

impl Costs {
    pub(crate) fn convolutional(operations: f64, activations: f64, parameters: f64) -> Self {
        Self {
            layers: Layers::Convolutions,
            parameters,
            operations,
            activations,
            passes: 1.0,
            written_tokens: 0.0,
            cache_bytes: 0.0,
            filled: 1.0,
        }
    }
}

/// A layer has 12 × width² weights, and puts out 12 × width values for each token.
fn encoder(layers: f64, width: f64, tokens: f64, parameters: f64) -> Costs {
    let operations = layers * tokens * width * (24.0 * width + 4.0 * tokens);
    Costs {
        layers: Layers::Attention,
        ..Costs::convolutional(operations, 12.0 * layers * tokens * width, parameters)
    }
}

/// The encoder turns a clip into 1,500 positions. Each token that the decoder writes attends to all of them.
fn whisper(decoder_layers: f64, parameters: f64) -> Costs {
    const WIDTH: f64 = 1280.0;
    const POSITIONS: f64 = 1500.0;
    let listening = encoder(32.0, WIDTH, POSITIONS, parameters);
    let writing = decoder_layers * WIDTH * WIDTH * (4.0 * POSITIONS + 28.0 * CLIP_TOKENS);
    Costs {
        operations: listening.operations + writing,
        written_tokens: CLIP_TOKENS,
        cache_bytes: decoder_layers * 2.0 * 2.0 * POSITIONS * WIDTH,
        ..listening
    }
}
