//! Words for the client's own models and measurements.

use super::setting::transport_name;
use crate::{Column, Table, Words, parts, say};
use rackwright_catalog::Catalog;
use rackwright_engine::predict::{Collective, Model};
use rackwright_engine::{BandwidthTest, TestedLinks};

/// A model's size, and the shape that leads to it. The cache is that of one sequence of `context` tokens.
pub fn model_table(words: Words, model: &Model, context: u64) -> Table {
    let mut table = Table::new([Column::left(""), Column::right("")]);
    let mut row = |key: &str, value: String| {
        table.row([say!(words, key, context = context), value]);
    };
    row("model-parameters", words.number(model.parameters(), 0));
    if let Some(experts) = model.experts {
        row("model-active", words.number(model.active_parameters(), 0));
        row(
            "job-experts",
            say!(
                words,
                "model-experts",
                active = experts.active,
                all = experts.count
            ),
        );
    }
    let mut layers = vec![words.count(model.layers)];
    layers.extend((model.sliding).map(|own| {
        say!(
            words,
            "model-sliding",
            count = own.layers,
            window = own.window
        )
    }));
    layers.extend((model.recurrent).map(|own| say!(words, "model-uncached", count = own.layers)));
    row("job-layers", layers.join(" · "));
    row("job-hidden", words.count(model.hidden));
    let key = if model.latent.is_some() {
        "model-latent"
    } else {
        "model-grouped"
    };
    row(
        "model-attention",
        say!(words, key, heads = model.heads, cached = model.kv_heads),
    );
    row("model-cache", words.memory(model.kv_cache_bytes(context)));
    if model.recurrent_state_bytes().0 > 0.0 {
        row("model-state", words.memory(model.recurrent_state_bytes()));
    }
    table
}

/// The links that a test speaks for.
pub fn tested_links(words: Words, catalog: &Catalog, links: &TestedLinks) -> String {
    match links {
        TestedLinks::Network {
            transport,
            bandwidth,
        } => say!(
            words,
            "setting-network",
            technology = transport_name(words, *transport),
            rate = words.bit_rate(*bandwidth)
        ),
        TestedLinks::Server { gpu, direct } => {
            let part = catalog.get(gpu).or(Catalog::bundled().get(gpu));
            let name = part.map_or(gpu.as_str(), |part| parts::name(words, part));
            say!(
                words,
                if *direct {
                    "tested-direct"
                } else {
                    "tested-pcie"
                },
                gpu = name
            )
        }
    }
}

/// What was run, and its result.
pub fn test_summary(words: Words, test: &BandwidthTest) -> String {
    say!(
        words,
        "tested-summary",
        rate = words.byte_rate(test.bus_bandwidth),
        test = test.operation.name(),
        size = words.memory(test.size),
        gpus = test.gpus,
        servers = test.servers
    )
}

/// Why a result may say less about a larger system than it seems to.
pub fn test_doubt(words: Words, test: &BandwidthTest) -> Option<String> {
    let is_pair = test.servers == 2 && test.operation == Collective::AllReduce;
    match test.ceiling().map(|ceiling| words.byte_rate(ceiling)) {
        Some(ceiling) if is_pair => Some(say!(words, "tested-pair-capped", ceiling = ceiling)),
        Some(ceiling) => Some(say!(words, "tested-capped", ceiling = ceiling)),
        None => is_pair.then(|| words.get("tested-pair").to_owned()),
    }
}
