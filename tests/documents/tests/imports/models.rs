//! Each configuration holds only the sizes of the published model.

use rackwright_engine::{Workload, WorkloadKind};
use rackwright_files::{ImportedModel, from_text, to_text};
use rackwright_predict::{Model, bundled_model};
use serde_json::{Value, json};

const GIB: f64 = (1 << 30) as f64;

/// Layers, width, heads, key-value heads, feed-forward width and vocabulary, then further keys.
fn config(model_type: &str, sizes: [u32; 6], more: Value) -> Value {
    let keys = [
        "num_hidden_layers",
        "hidden_size",
        "num_attention_heads",
        "num_key_value_heads",
        "intermediate_size",
        "vocab_size",
    ];
    let mut config = Value::from_iter(keys.into_iter().zip(sizes));
    config["model_type"] = model_type.into();
    config
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    config
}

fn llama(more: Value) -> Value {
    config("llama", [32, 4096, 32, 8, 14336, 128256], more)
}

fn mixtral() -> Value {
    config(
        "mixtral",
        [32, 4096, 32, 8, 14336, 32000],
        json!({"num_local_experts": 8, "num_experts_per_tok": 2}),
    )
}

pub fn deepseek() -> Value {
    let more = json!({
        "kv_lora_rank": 512, "q_lora_rank": 1536, "qk_rope_head_dim": 64, "qk_nope_head_dim": 128, "v_head_dim": 128,
        "n_routed_experts": 256, "n_shared_experts": 1, "num_experts_per_tok": 8, "moe_intermediate_size": 2048,
        "first_k_dense_replace": 3, "moe_layer_freq": 1,
    });
    config("deepseek_v3", [61, 7168, 128, 128, 18432, 129280], more)
}

pub fn qwen_hybrid() -> Value {
    let more = json!({
        "head_dim": 256, "full_attention_interval": 4, "linear_key_head_dim": 128, "linear_value_head_dim": 128,
        "linear_num_key_heads": 16, "linear_num_value_heads": 48,
    });
    json!({"text_config": config("qwen3_5_text", [64, 5120, 24, 4, 17408, 248320], more), "vision_config": {}})
}

pub fn nemotron() -> Value {
    let more = json!({
        "hybrid_override_pattern": format!("M-M-M-M*-{}M-M-M-M-M-", "M-M-M-M-M*-".repeat(9)),
        "mamba_num_heads": 256, "mamba_head_dim": 64, "ssm_state_size": 256, "n_groups": 8,
    });
    config("nemotron_h", [118, 8192, 64, 8, 32768, 131072], more)
}

pub fn gpt_oss() -> Value {
    let layers = ["sliding_attention", "full_attention"].repeat(18);
    let more = json!({"head_dim": 64, "num_local_experts": 128, "experts_per_token": 4, "sliding_window": 128, "layer_types": layers});
    config("gpt_oss", [36, 2880, 64, 8, 2880, 201088], more)
}

fn imported(config: &Value) -> ImportedModel {
    ImportedModel::from_bytes(config.to_string().as_bytes(), Some("Own")).unwrap()
}

fn understood(config: &Value) -> Model {
    let imported = imported(config);
    assert_eq!(imported.warnings, [], "{config}");
    imported.model
}

#[test]
fn counts_equal_the_published_ones() {
    let qwen = config(
        "qwen3",
        [64, 5120, 64, 8, 25600, 151936],
        json!({"head_dim": 128}),
    );
    for (config, count) in [
        (llama(json!({})), 8_030_261_248.0),
        (
            config("llama", [80, 8192, 64, 8, 28672, 128256], json!({})),
            70_553_706_496.0,
        ),
        (mixtral(), 46_702_792_704.0),
    ] {
        assert_eq!(understood(&config).parameters(), count);
    }
    assert_eq!(understood(&mixtral()).active_parameters(), 12_879_925_248.0);
    let gpt2 = json!({"model_type": "gpt2", "n_layer": 12, "n_embd": 768, "n_head": 12, "n_positions": 1024, "vocab_size": 50257});
    let gemma = config(
        "gemma3_text",
        [62, 5376, 32, 16, 21504, 262144],
        json!({"head_dim": 128, "sliding_window": 1024}),
    );
    for (config, billions) in [
        (&qwen, 32.762),
        (&deepseek(), 671.0),
        (&gpt_oss(), 116.829),
        (&gemma, 27.009),
        (&gpt2, 0.1244),
        (&nemotron(), 56.3),
    ] {
        let count = understood(config).parameters();
        assert!(
            (count / billions / 1e9 - 1.0).abs() < 1e-3,
            "{count} is not {billions}"
        );
    }
    assert_eq!(understood(&qwen).kv_cache_bytes(1).0, 262_144.0);
    assert_eq!(
        understood(&gemma).sliding,
        bundled_model("gemma-3-27b").unwrap().sliding
    );
}

#[test]
fn latent_sliding_and_hybrid_caches_follow_their_own_formulas() {
    let gibibytes = |config: &Value, context| {
        format!("{:.2}", understood(config).kv_cache_bytes(context).0 / GIB)
    };
    assert_eq!(understood(&deepseek()).kv_cache_bytes(1).0, 70_272.0);
    assert_eq!(gibibytes(&deepseek(), 163_840), "10.72");
    assert_eq!(gibibytes(&qwen_hybrid(), 262_144), "16.00");
    assert!(understood(&qwen_hybrid()).recurrent_state_bytes().0 > 0.0);
    assert_eq!(gibibytes(&gpt_oss(), 131_072), "4.50");
    // Ten layers attend, each with 8 heads of 128 for keys and again for values.
    assert_eq!(
        understood(&nemotron()).kv_cache_bytes(1).0,
        10.0 * 8.0 * 128.0 * 2.0 * 2.0
    );
    let unused = llama(json!({"sliding_window": 128, "use_sliding_window": false}));
    assert_eq!(understood(&unused).kv_cache_bytes(1_000).0, 131_072e3);
}

#[test]
fn layers_that_differ_are_counted_one_by_one() {
    let more = json!({
        "head_dim": 192, "v_head_dim": 128, "swa_num_key_value_heads": 8, "sliding_window": 128, "hybrid_layer_pattern": [0, 1, 1, 1],
    });
    let model = understood(&config(
        "mimo_v2_flash",
        [4, 4096, 64, 4, 16384, 1000],
        more,
    ));
    let by_hand = 2.0 * 320.0 * (4.0 * 1_000.0 + 3.0 * 8.0 * 128.0);
    assert!((model.kv_cache_bytes(1_000).0 - by_hand).abs() < 1e-3);

    let blocks = json!({"num_key_value_heads": null, "intermediate_size": null, "block_configs": [
        {"attention": {"n_heads_in_group": 4}, "ffn": {"ffn_mult": 3.0}},
        {"attention": {"no_op": true}, "ffn": {"ffn_mult": 1.5}},
    ]});
    let model = understood(&config("nemotron-nas", [2, 1024, 8, 0, 0, 1000], blocks));
    // Attention, two blocks, two tables and four norms.
    assert_eq!(
        model.parameters(),
        1024.0 * (2.0 * 1280.0 + 3.0 * (2048.0 + 1024.0) + 2000.0 + 4.0)
    );
    assert_eq!(model.kv_cache_bytes(1).0, 2.0 * 2.0 * 256.0);
}

#[test]
fn what_is_not_understood_is_flagged_beside_the_figures() {
    for (more, key) in [
        (json!({"model_type": "acme"}), "import-model-unknown-type"),
        (json!({"num_twin_layers": 4}), "import-model-unread"),
        (
            json!({"layer_types": vec!["wavelet"; 32]}),
            "import-model-unknown-layers",
        ),
        (
            json!({"sparse_attention_config": {}}),
            "import-model-sparse",
        ),
    ] {
        let imported = imported(&llama(more));
        assert_eq!(
            Vec::from_iter(imported.warnings.iter().map(|warning| warning.key())),
            [key]
        );
        assert_eq!(imported.model.parameters(), 8_030_261_248.0);
        assert!(imported.model.partly_understood);
    }
    assert_eq!(
        imported(&qwen_hybrid()).notes[0].key(),
        "import-model-vision"
    );
}

#[test]
fn what_cannot_be_counted_is_refused_by_key_or_place() {
    for (text, cause) in [
        (
            llama(json!({"vocab_size": null})).to_string(),
            "vocab_size is missing",
        ),
        (
            llama(json!({"hidden_size": -4096})).to_string(),
            "hidden_size holds -4096",
        ),
        (
            llama(json!({"num_attention_heads": 0})).to_string(),
            "num_attention_heads is missing or zero",
        ),
        (
            llama(json!({"num_hidden_layers": 4_000_000_000_u32})).to_string(),
            "num_hidden_layers holds",
        ),
        (
            llama(json!({"num_experts": 8})).to_string(),
            "num_experts_per_tok is missing",
        ),
        (
            llama(json!({})).to_string().replace("14336", "NaN"),
            "intermediate_size holds",
        ),
        (
            llama(json!({"is_encoder_decoder": true})).to_string(),
            "encoder",
        ),
        ("{\"name\": \"left-pad\"}".to_owned(), "not a model"),
        ("{\n\"hidden_size\" 4096}".to_owned(), "line 2, column 15"),
        (
            llama(json!({"num_key_value_heads": 7})).to_string(),
            "num_key_value_heads holds 7",
        ),
        ("[".repeat(100_000), "nested deeper"),
    ] {
        let error = ImportedModel::from_bytes(text.as_bytes(), None)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn what_python_and_editors_add_changes_nothing() {
    let clean = format!(
        "{:#}",
        llama(json!({"time_step_limit": [0, 77], "note": "a // Infinity, ]"}))
    );
    let typed = format!(
        "\u{feff}{}",
        clean
            .replace("77", "Infinity, // open")
            .replace('\n', "\r\n")
    );
    assert_eq!(
        ImportedModel::from_bytes(typed.as_bytes(), Some("Own")).unwrap(),
        imported(&llama(json!({})))
    );
}

#[test]
fn a_corrected_count_holds_and_leaves_the_cache_alone() {
    for config in [llama(json!({})), mixtral(), deepseek()] {
        let model = understood(&config);
        for count in [0.8, 1.1].map(|share| (model.parameters() * share).round()) {
            let corrected = model.with_parameters(count).unwrap();
            assert_eq!(
                (corrected.parameters(), corrected.kv_cache_bytes(99)),
                (count, model.kv_cache_bytes(99))
            );
        }
        assert_eq!(model.with_parameters(1e6), None);
    }
}

#[test]
fn a_model_joins_the_project_and_a_second_import_updates_its_workloads() {
    let mut project = rackwright_document_tests::starter("dgx-h100", 1);
    project.workloads = vec![Workload::new(WorkloadKind::Serving); 2];
    let before = project.report().workloads[0]
        .headline()
        .unwrap()
        .figure
        .value();
    let project = project
        .edited(&imported(&llama(json!({}))).edit(&project, Some(0)))
        .unwrap();
    assert_eq!(
        project.report().workloads[0]
            .headline()
            .unwrap()
            .figure
            .value(),
        before
    );
    let project = project
        .edited(&imported(&qwen_hybrid()).edit(&project, None))
        .unwrap();
    assert_eq!(project.models, [understood(&qwen_hybrid())]);
    assert_eq!(project.workloads[0].model.as_ref(), project.models.first());
    assert_eq!(project.workloads[1], Workload::new(WorkloadKind::Serving));
    assert_eq!(from_text(&to_text(&project).unwrap()).unwrap(), project);
}

/// The counts are those of the models' cards, and the caches follow from their papers.
#[test]
fn newer_shapes_and_encoders_are_counted() {
    let pattern = |full: usize, all: usize| {
        Vec::from_iter((1..=all).map(|at| {
            if at % full == 0 {
                "full_attention"
            } else {
                "sliding_attention"
            }
        }))
    };
    let small = json!({
        "head_dim": 256, "global_head_dim": 512, "hidden_size_per_layer_input": 256, "num_kv_shared_layers": 20,
        "use_double_wide_mlp": true, "sliding_window": 512, "layer_types": pattern(5, 35),
    });
    let own = (5..60).step_by(6).map(|at| {
        (
            format!("{at:02}"),
            json!({"head_dim": 512, "num_key_value_heads": 4}),
        )
    });
    let large = json!({
        "head_dim": 256, "sliding_window": 1024, "layer_types": pattern(6, 60), "attention_k_eq_v": true,
        "per_layer_config": Value::from_iter(own),
    });
    let nested = json!({
        "model_type": "dbrx", "d_model": 6144, "n_heads": 48, "n_layers": 40, "vocab_size": 100352,
        "attn_config": {"kv_n_heads": 8}, "ffn_config": {"ffn_hidden_size": 10752, "moe_num_experts": 16, "moe_top_k": 4},
    });
    let doubled = json!({
        "kv_lora_rank": 512, "q_lora_rank": 1536, "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128,
        "expert_ffn_hidden_size": 2048, "n_routed_experts": 512, "zero_expert_num": 256, "moe_topk": 12,
    });
    let encoder =
        json!({"max_position_embeddings": 512, "type_vocab_size": 2, "num_beam_groups": 1});
    for (config, billions, mebibytes) in [
        (
            config("gemma4", [35, 1536, 8, 1, 6144, 262144], small),
            4.63,
            198.0,
        ),
        (
            config("gemma4", [60, 5376, 32, 16, 21504, 262144], large),
            30.7,
            3360.0,
        ),
        (nested, 132.0, 5120.0),
        (
            config("longcat_flash", [28, 6144, 64, 64, 12288, 131072], doubled),
            560.0,
            2016.0,
        ),
        (
            config("bert", [24, 1024, 16, 16, 4096, 30522], encoder),
            0.335,
            0.0,
        ),
    ] {
        let found = imported(&config);
        assert!(found.warnings.is_empty(), "{:?}", found.warnings);
        assert!(
            (found.model.parameters() / 1e9 / billions - 1.0).abs() < 0.005,
            "{config}"
        );
        assert_eq!(
            (found.model.kv_cache_bytes(32_768).0 / GIB * 1024.0).round(),
            mebibytes,
            "{config}"
        );
    }
}

#[test]
fn a_compressed_cache_keeps_a_window_and_one_entry_for_so_many_tokens() {
    let more = json!({"head_dim": 512, "sliding_window": 128, "index_head_dim": 128, "compress_ratios": [0, 4, 128]});
    let model = imported(&config("deepseek_v4", [3, 4096, 64, 1, 2048, 1000], more)).model;
    let values = 3.0 * 128.0 * 512.0 + 1024.0 * (512.0 + 128.0) + 32.0 * 512.0;
    assert!((model.kv_cache_bytes(4_096).0 / (2.0 * values) - 1.0).abs() < 1e-9);
}
