//! Parameter counts and cache sizes against published figures.

use rackwright_accuracy::reference::records;
use rackwright_accuracy::servers::{assert_near, cluster, model};
use rackwright_catalog::units::Bytes;
use rackwright_predict::{Model, RecurrentLayers, bundled_models};

/// Billions of weights, as the publishers round them in names and announcements.
const ROUNDED: [(&str, f64); 26] = [
    ("minimax-m2.7", 230.0),
    ("minimax-m3", 428.0),
    ("qwen3-coder-480b-a35b-instruct", 480.0),
    ("qwen3-vl-32b-instruct", 32.0),
    ("qwen3.5-27b", 27.0),
    ("qwen3.5-35b-a3b", 35.0),
    ("qwen3.5-122b-a10b", 122.0),
    ("qwen3.5-397b-a17b", 397.0),
    ("qwen3.6-27b", 27.0),
    ("qwen3.6-35b-a3b", 35.0),
    ("mimo-v2-flash", 309.0),
    ("deepseek-v3.2", 671.0),
    ("deepseek-v4-flash", 284.0),
    ("deepseek-v4-pro", 1600.0),
    ("gemma-4-26b-a4b", 26.0),
    ("gemma-4-31b-it", 31.0),
    ("llama-4-scout-17b-16e-instruct", 109.0),
    ("llama-4-maverick-17b-128e-instruct", 400.0),
    ("kimi-k2.5", 1000.0),
    ("kimi-k3", 2800.0),
    ("nemotron-3-nano-30b-a3b", 31.6),
    ("nemotron-3-super-120b-a12b", 120.0),
    ("nemotron-3-ultra-550b-a55b", 550.0),
    ("step-3.7-flash", 196.0),
    ("glm-5", 744.0),
    ("glm-5.2", 744.0),
];

#[test]
fn recent_models_have_the_size_that_they_are_sold_by() {
    for (id, billions) in ROUNDED {
        assert_near(model(id).parameters(), billions * 1e9, 0.03);
    }
}

#[test]
fn every_model_has_its_published_size() {
    let published = records("models").unwrap();
    assert_eq!(bundled_models().len(), published.len() + ROUNDED.len());
    for record in published {
        let model = model(record.text("id"));
        let billions = |column| record.number(column).unwrap() * 1e9;
        assert_near(model.parameters(), billions("published_params_b"), 0.003);
        // Publishers differ on whether the embedding counts as active.
        let embedding = f64::from(model.vocab) * f64::from(model.hidden);
        let error = |active: f64| (active / billions("published_active_params_b") - 1.0).abs();
        let active = model.active_parameters();
        assert!(
            error(active).min(error(active - embedding)) < 0.02,
            "{}",
            model.id
        );
    }
}

#[test]
fn the_cache_follows_kv_heads_and_the_stated_head_size() {
    assert_eq!(model("llama-3.1-70b").kv_cache_bytes(1), Bytes(327_680.0));
    assert_eq!(model("llama-3.1-8b").kv_cache_bytes(1), Bytes(131_072.0));
    assert_eq!(model("qwen3-32b").kv_cache_bytes(1), Bytes(262_144.0));
}

#[test]
fn latent_sliding_and_hybrid_attention_shrink_the_cache() {
    assert_eq!(model("deepseek-v3").kv_cache_bytes(1), Bytes(70_272.0));
    assert_near(
        model("deepseek-v3").kv_cache_bytes(163_840) / Bytes::GIB,
        10.72,
        0.001,
    );
    assert_near(
        model("gpt-oss-120b").kv_cache_bytes(131_072) / Bytes::GIB,
        4.5,
        0.001,
    );
    let recurrent = RecurrentLayers {
        layers: 48,
        parameters_per_layer: 0,
        state_bytes_per_layer: 100,
    };
    let qwen_3_5 = Model {
        layers: 64,
        kv_heads: 4,
        head_dim: 256,
        recurrent: Some(recurrent),
        ..Model::default()
    };
    assert_eq!(qwen_3_5.kv_cache_bytes(262_144), Bytes::GIB * 16.0);
    assert_eq!(qwen_3_5.recurrent_state_bytes(), Bytes(4800.0));
}

#[test]
fn experts_are_all_stored_but_few_compute() {
    assert_eq!(model("mixtral-8x7b").parameters(), 46_702_792_704.0);
    assert_eq!(model("mixtral-8x7b").active_parameters(), 12_879_925_248.0);
}

#[test]
fn a_split_copies_what_it_cannot_divide() {
    assert!(!model("llama-2-13b").splits_over(3));
    assert_eq!(
        model("qwen3-235b-a22b").kv_bytes_per_token(8),
        Bytes(48_128.0)
    );
    assert_eq!(model("deepseek-v3").kv_bytes_per_token(8), Bytes(70_272.0));
}

#[test]
fn sizes_are_bytes_not_the_name_on_the_card() {
    assert_near(cluster("l40s", 1).gpu.memory / Bytes::GIB, 45.0, 0.001);
    let weights = Bytes(2.0 * model("llama-3.1-70b").parameters());
    assert_near(weights / Bytes::GB, 141.1, 0.001);
    assert_near(weights / Bytes::GIB, 131.4, 0.001);
}
