//! Performance models for training, fine-tuning, serving and simulation.

mod model;

pub use model::{
    Experts, LatentAttention, Model, RecurrentLayers, SlidingAttention, bundled_model,
    bundled_models,
};
