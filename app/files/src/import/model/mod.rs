//! A Hugging Face `config.json` as a model. It is recognised by its keys, whatever it calls itself.

mod family;
mod feeds;
mod keys;
mod mixers;
mod plan;
mod shape;

use super::remark::excerpt;
use super::{ImportError, Remark, json, read_file};
use family::Family;
use keys::Keys;
use rackwright_engine::{Edit, Project};
use rackwright_predict::Model;
use serde_json::Value;
use std::path::Path;

const HIDDEN: &str = "hidden_size n_embd d_model n_embed dim";

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ImportedModel {
    /// The language model alone.
    pub model: Model,
    /// What was not understood, and may make the figures wrong.
    pub warnings: Vec<Remark>,
    /// What was understood and left out, and may explain a different published count.
    pub notes: Vec<Remark>,
    /// It reads texts, and writes none.
    pub is_encoder: bool,
}

struct Config<'a> {
    keys: Keys<'a>,
    family: Family<'a>,
    hidden: f64,
    is_encoder: bool,
}

impl ImportedModel {
    /// The model is named after the file or, for a plain `config.json`, after what that says.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ImportError> {
        let path = path.as_ref();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem
            .trim_end_matches("config")
            .trim_end_matches(['_', '-', '.', ' ']);
        // Browsers number repeated downloads.
        let stem = Some(stem).filter(|stem| !stem.is_empty() && !stem.starts_with("config ("));
        read_file(path, |bytes| {
            Self::from_bytes(bytes, stem.and_then(|stem| stem.rsplit("--").next()))
        })
    }

    pub fn from_bytes(bytes: &[u8], name: Option<&str>) -> Result<Self, ImportError> {
        let file = json::parse(&json::text(bytes)?)?;
        let keys = Keys::new(file.as_object().ok_or(Remark::new("import-model-none"))?);
        if keys.anywhere("is_encoder_decoder").and_then(keys::flag) == Some(true) {
            return Err(Remark::new("import-model-two-stacks").into());
        }
        if [HIDDEN, plan::LAYERS]
            .iter()
            .all(|names| keys.value(names).is_none())
        {
            return Err(match keys.text("model_type").filter(|_| keys.is_nested()) {
                Some(name) => Remark::new("import-model-defaults").quoting("name", name),
                None => Remark::new("import-model-none"),
            }
            .into());
        }
        let family = Family::new(
            keys.anywhere("model_type")
                .and_then(Value::as_str)
                .unwrap_or_default(),
        );
        let masks = |name: &Value| {
            name.as_str()
                .is_some_and(|name| name.ends_with("ForMaskedLM"))
        };
        let is_encoder = keys.flag("is_decoder") != Some(true)
            && (family.is_encoder()
                || keys.value("type_vocab_size").is_some()
                || keys
                    .list("architectures")
                    .is_some_and(|names| names.iter().any(masks)));
        let config = Config {
            is_encoder,
            hidden: keys.required(HIDDEN)?,
            keys,
            family,
        };
        let mut warnings = Vec::new();
        if !family.is_known() {
            let name = Some(family.name())
                .filter(|name| !name.is_empty())
                .unwrap_or("?");
            warnings.push(Remark::new("import-model-unknown-type").quoting("name", name));
        }
        let mut model = config.shape(&mut warnings)?;
        let notes = config.remarks(&mut model, &mut warnings);
        let own = file["_name_or_path"]
            .as_str()
            .and_then(|path| path.rsplit(['/', '\\']).next());
        let size = format!(
            "{} {:.1}B",
            excerpt(family.name(), 40),
            model.parameters() / 1e9
        );
        let mut imported = Self {
            model,
            warnings,
            notes,
            is_encoder,
        };
        imported.rename(name.or(own.filter(|own| own.len() > 2)).unwrap_or(&size));
        // What a project would refuse to hold is refused here, by the same limits.
        let trial = Project {
            models: vec![imported.model.clone()],
            ..Project::default()
        };
        trial.check().map_err(crate::Cause::Invalid)?;
        Ok(imported)
    }

    /// Whether the count ignored something that may change it, so that the user has to confirm or correct it.
    pub fn needs_confirming(&self) -> bool {
        const IGNORING: [&str; 3] = [
            "import-model-unread",
            "import-model-unknown-layers",
            "import-model-short-list",
        ];
        self.warnings
            .iter()
            .any(|warning| IGNORING.contains(&warning.key()))
    }

    /// The id follows the name, so a model imported under the same name replaces the earlier one.
    pub fn rename(&mut self, name: &str) {
        self.model.name = excerpt(name.trim(), 60);
        self.model.id = format!("own:{}", self.model.name.to_lowercase());
    }

    /// The length for which to show the cache: the model's longest, where it states one.
    pub fn usual_context(&self) -> u64 {
        match self.model.max_context {
            0 => 4_096,
            longest => longest.into(),
        }
    }

    /// Adds the model to a project, and gives it to the workload at this position, if there is one.
    pub fn edit(&self, project: &Project, workload: Option<usize>) -> Edit {
        let mut workloads = project.work().into_owned();
        if let Some(workload) = workload.and_then(|position| workloads.get_mut(position)) {
            workload.model = Some(self.model.clone());
        }
        Edit::Several(vec![
            Edit::SetWork(workloads),
            Edit::AddModel(Box::new(self.model.clone())),
        ])
    }
}

impl Config<'_> {
    /// Returns the notes. Call it last, since it warns of every key that has not been read by then.
    fn remarks(&self, model: &mut Model, warnings: &mut Vec<Remark>) -> Vec<Remark> {
        let (keys, mut notes) = (&self.keys, Vec::new());
        notes.extend(self.is_encoder.then(|| Remark::new("import-model-encoder")));
        if let Some(tower) = keys.anywhere("vision_config") {
            notes.push(match tower_parameters(tower) {
                Some(count) => {
                    Remark::new("import-model-vision-sized").with("billions", count / 1e9)
                }
                None => Remark::new("import-model-vision"),
            });
        }
        notes.extend(
            keys.anywhere("audio_config")
                .map(|_| Remark::new("import-model-audio")),
        );
        let drafts = keys.value("num_nextn_predict_layers mtp_num_hidden_layers num_mtp_modules");
        notes.extend(
            drafts
                .filter(|layers| keys::flag(layers) == Some(true))
                .map(|_| Remark::new("import-model-draft")),
        );
        if let Some(method) = keys
            .anywhere("quantization_config")
            .and_then(|own| own["quant_method"].as_str())
        {
            model.four_bit_experts_only = method == "mxfp4" && model.experts.is_some();
            notes.push(Remark::new("import-model-quantised").quoting("method", method));
        }
        if keys
            .value("compress_ratios index_topk index_head_dim sparse_attention_config")
            .is_some()
        {
            warnings.push(Remark::new("import-model-sparse"));
        }
        // Routing groups, and defaults that the layers' own keys have overridden.
        keys.value("n_group n_groups full_attention_interval _sliding_window_pattern sliding_window_pattern");
        keys.value("sliding_window attention_chunk_size no_rope_layers new_decoder_architecture");
        keys.value("head_dim qk_head_dim");
        let mut unread = keys.unread();
        unread.extend(self.unread_overrides());
        if !unread.is_empty() {
            warnings.push(Remark::new("import-model-unread").quoting("keys", unread.join(", ")));
        }
        model.partly_understood = !warnings.is_empty();
        model.source = "config.json".to_owned();
        notes
    }
}

/// Roughly: a vision transformer's layers, without its embeddings and its projector.
fn tower_parameters(tower: &Value) -> Option<f64> {
    let size = |names: &[&str]| {
        names
            .iter()
            .find_map(|name| keys::count(name, &tower[name]).ok()?)
    };
    let (layers, hidden) = (
        size(&["num_hidden_layers", "depth"])?,
        size(&["embed_dim", "hidden_size"])?,
    );
    let inner = size(&["intermediate_size"]).unwrap_or(4.0 * hidden);
    Some(
        (layers * hidden * (4.0 * hidden + 2.0 * inner) / 1e8)
            .round()
            .max(1.0)
            * 1e8,
    )
}
