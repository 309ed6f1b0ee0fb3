//! Reads the language model that a row describes.

use super::Problem;
use super::row::Row;
use crate::model::{Experts, Model, bundled_model};

fn named_model(row: &Row) -> Result<Model, Problem> {
    let id = row
        .text("model")
        .ok_or(Problem::Missing { column: "model" })?;
    let found = bundled_model(&id.to_lowercase()).cloned();
    found.ok_or_else(|| row.invalid("model", "the id of a bundled model"))
}

/// The shape in the row's columns, or without them the bundled model that the row names.
pub(super) fn model(row: &Row) -> Result<Model, Problem> {
    let Some(layers) = row.count("layers")? else {
        return named_model(row);
    };
    let (hidden, heads) = (
        row.required("hidden", Row::count)?,
        row.required("heads", Row::count)?,
    );
    let (ffn, vocab) = (
        row.required("ffn", Row::count)?,
        row.required("vocab", Row::count)?,
    );
    let gated_mlp = row.flag("gated_mlp")?.unwrap_or(true);
    let count = row.whole("experts")?.unwrap_or(1);
    let active = row.whole("active_experts")?.unwrap_or(1).max(1);
    if active > count.max(1) {
        return Err(row.invalid("active_experts", "no more than the experts"));
    }
    let experts = (count > 1).then_some(Experts {
        count,
        active,
        ffn,
        shared: 0,
        dense_layers: 0,
    });
    let mut model = Model {
        layers,
        hidden,
        ffn,
        gated_mlp,
        heads,
        kv_heads: row.count("kv_heads")?.unwrap_or(heads),
        head_dim: hidden.div_ceil(heads),
        vocab,
        // GPT-style models tie their embeddings, and Llama-style ones do not.
        tied_embeddings: !gated_mlp,
        experts,
        ..Model::default()
    };
    // The columns cannot say all of a shape. A bundled model that agrees with them says the rest.
    let agrees = |known: &Model| {
        let routing = |model: &Model| model.experts.map(|experts| (experts.count, experts.active));
        let same_ffn = known.ffn == ffn || known.experts.is_some_and(|experts| experts.ffn == ffn);
        (
            known.layers,
            known.hidden,
            known.heads,
            known.kv_heads,
            known.gated_mlp,
        ) == (layers, hidden, heads, model.kv_heads, gated_mlp)
            && routing(known) == routing(&model)
            && same_ffn
    };
    if let Some(known) = named_model(row).ok().filter(agrees) {
        model = Model { vocab, ..known };
    }
    model.head_dim = row.count("head_dim")?.unwrap_or(model.head_dim);
    model.tied_embeddings = row
        .flag("tied_embeddings")?
        .unwrap_or(model.tied_embeddings);
    Ok(model)
}
