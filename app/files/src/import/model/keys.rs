//! A configuration's keys under their several names, and a record of which were read.

use crate::import::Remark;
use crate::import::json::number;
use crate::import::remark::excerpt;
use serde_json::{Map, Value};
use std::cell::RefCell;
use std::collections::BTreeSet;

/// Parts of the names of keys that may bear on a model's size.
const STRUCTURAL: &str = "dim size head layer expert rank window ratio mult attention attn ssm mamba kv \
    moe mlp ffn block width state conv group shared hidden";
/// Parts of the names of keys that do not.
const HARMLESS: &str = "token_id token_index dropout pdrop eps rope rotary init scal softcap coef loss time_step \
    dtype fp32 implementation _bias output_ chunk_size topk_ multiplier query_pre_attn temperature \
    max_window_layers sliding_window_size vocab_size_per layer_norm layernorm quantization kernels overlap \
    bidirectional softmax reorder router_ mtp _act parallel ep_size expert_interval cache \
    beam pruned_heads repeat_ngram cross_attention normalize type_vocab_size pooler_ classifier_ global_attn_every \
    local_attention relative_attention";
/// Objects that hold further keys of the language model itself.
const SECTIONS: [&str; 2] = ["attn_config", "ffn_config"];

pub(super) struct Keys<'a> {
    own: &'a Map<String, Value>,
    /// The top of a file that nests its language model.
    outer: &'a Map<String, Value>,
    read: RefCell<BTreeSet<&'static str>>,
}

impl<'a> Keys<'a> {
    pub fn new(outer: &'a Map<String, Value>) -> Self {
        let nested = |map: &'a Map<String, Value>| {
            let names = [
                "text_config",
                "llm_config",
                "language_config",
                "thinker_config",
            ];
            names.iter().find_map(|name| map.get(*name)?.as_object())
        };
        let own = std::iter::successors(Some(outer), |map| nested(map)).last();
        Self {
            own: own.unwrap_or(outer),
            outer,
            read: RefCell::default(),
        }
    }

    /// The first of these names, which spaces divide, that is there and is not null.
    fn find(&self, names: &'static str) -> Option<(&'static str, &'a Value)> {
        self.read.borrow_mut().extend(names.split(' '));
        let set = |name| {
            self.maps()
                .find_map(|map| map.get(name).filter(|value| !value.is_null()))
        };
        names.split(' ').find_map(|name| Some((name, set(name)?)))
    }

    fn maps(&self) -> impl Iterator<Item = &'a Map<String, Value>> + use<'a> {
        let own = self.own;
        [own].into_iter().chain(
            SECTIONS
                .into_iter()
                .filter_map(move |name| own.get(name)?.as_object()),
        )
    }

    /// Whether the language model stands inside another.
    pub fn is_nested(&self) -> bool {
        !std::ptr::eq(self.own, self.outer)
    }

    pub fn value(&self, names: &'static str) -> Option<&'a Value> {
        Some(self.find(names)?.1)
    }

    /// For a key that may stand outside the language model's own.
    pub(crate) fn anywhere(&self, name: &'static str) -> Option<&'a Value> {
        (self.value(name)).or(self.outer.get(name).filter(|value| !value.is_null()))
    }

    pub fn text(&self, names: &'static str) -> Option<&'a str> {
        self.value(names)?.as_str()
    }

    pub fn flag(&self, names: &'static str) -> Option<bool> {
        flag(self.value(names)?)
    }

    pub fn list(&self, names: &'static str) -> Option<&'a [Value]> {
        Some(self.value(names)?.as_array()?)
    }

    /// A whole number. Zero counts as absent, as it does in these files.
    pub fn count(&self, names: &'static str) -> Result<Option<f64>, Remark> {
        self.find(names)
            .map_or(Ok(None), |(name, value)| count(name, value))
    }

    pub fn or(&self, names: &'static str, usual: f64) -> Result<f64, Remark> {
        Ok(self.count(names)?.unwrap_or(usual))
    }

    pub fn required(&self, names: &'static str) -> Result<f64, Remark> {
        self.count(names)?.ok_or_else(|| missing(names))
    }

    /// The keys that nothing asked for, and that look as if they mattered.
    pub fn unread(&self) -> Vec<&'a str> {
        let has = |list: &str, key: &str| list.split_whitespace().any(|part| key.contains(part));
        let is_set = |value: &Value| match value {
            Value::Null | Value::String(_) => false,
            Value::Bool(flag) => *flag,
            Value::Number(number) => number.as_f64() != Some(0.0),
            Value::Array(items) => !items.is_empty(),
            Value::Object(entries) => !entries.is_empty(),
        };
        let read = self.read.borrow();
        let keys = self
            .maps()
            .flatten()
            .filter(|(key, value)| is_set(value) && !SECTIONS.contains(&key.as_str()))
            .map(|(key, _)| key.as_str());
        keys.filter(|key| !read.contains(*key) && has(STRUCTURAL, key) && !has(HARMLESS, key))
            .collect()
    }
}

pub(super) fn flag(value: &Value) -> Option<bool> {
    let quoted = || value.as_str()?.to_lowercase().parse().ok();
    value
        .as_bool()
        .or_else(quoted)
        .or(number(value).map(|number| number != 0.0))
}

pub(super) fn count(name: &str, value: &Value) -> Result<Option<f64>, Remark> {
    // Some files repeat one figure for every layer.
    let value = match value.as_array().map(Vec::as_slice) {
        Some([first, others @ ..]) if others.iter().all(|other| other == first) => first,
        _ => value,
    };
    match number(value) {
        _ if value.is_null() => Ok(None),
        Some(count) if count.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&count) => {
            Ok((count > 0.0).then_some(count))
        }
        _ => Err(invalid(name, value)),
    }
}

pub(super) fn invalid(name: &str, value: &Value) -> Remark {
    let found = excerpt(&value.to_string(), 40);
    Remark::new("import-model-invalid")
        .quoting("key", name)
        .with("found", found)
}

pub(super) fn missing(names: &str) -> Remark {
    Remark::new("import-model-missing").quoting("key", names.split(' ').next().unwrap_or_default())
}
