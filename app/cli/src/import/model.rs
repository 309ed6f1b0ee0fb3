//! `model`: a Hugging Face configuration.

use super::{Target, described};
use crate::arguments::help;
use crate::terminal::Text;
use crate::{Outcome, Refused};
use clap::value_parser;
use rackwright_files::ImportedModel;
use rackwright_present::performance::model_table;
use rackwright_present::{Words, say};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_name = "CONFIG.json", help = help("config"))]
    config: PathBuf,
    #[arg(long, help = help("json"))]
    json: bool,
    #[arg(long, value_name = "N", help = help("context"), value_parser = value_parser!(u32).range(1..))]
    context: Option<u32>,
    #[arg(long, value_name = "N", help = help("parameters"), value_parser = value_parser!(u64).range(1..=1_000_000_000_000_000))]
    parameters: Option<u64>,
    #[arg(long, value_name = "NAME", help = help("model-name"))]
    name: Option<String>,
    #[arg(long, value_name = "FILE", help = help("into"))]
    into: Option<PathBuf>,
    #[arg(long, value_name = "N", help = help("workload"), requires = "into", value_parser = value_parser!(u8).range(1..))]
    workload: Option<u8>,
    #[arg(long, help = help("confirm"))]
    confirm: bool,
}

pub(super) fn run(arguments: &Arguments, words: Words) -> Result<Outcome, Refused> {
    let mut imported = ImportedModel::open(&arguments.config)?;
    if let Some(name) = arguments
        .name
        .as_ref()
        .filter(|name| !name.trim().is_empty())
    {
        imported.rename(name);
    }
    if imported.needs_confirming() && arguments.parameters.is_none() && !arguments.confirm {
        let warnings = described(words, &imported.warnings).join(" ");
        return Err(Refused(say!(
            words,
            "cli-unconfirmed-count",
            warnings = warnings
        )));
    }
    if let Some(count) = arguments.parameters {
        let corrected = imported.model.with_parameters(count as f64);
        imported.model =
            corrected.ok_or_else(|| Refused(words.get("import-count-impossible").to_owned()))?;
    }
    if let Some(target) = Target::open(arguments.into.as_deref())? {
        let position = arguments.workload.map(|number| usize::from(number) - 1);
        let has_model = |at: usize| {
            target
                .project
                .workloads
                .get(at)
                .is_some_and(|own| own.model.is_some())
        };
        if let Some(at) = position.filter(|at| !has_model(*at)) {
            return Err(Refused(say!(
                words,
                "cli-no-such-workload",
                number = at + 1
            )));
        }
        target.save(
            words,
            &imported.edit(&target.project, position),
            target.private.clone(),
        )?;
    }
    let model = &imported.model;
    let context = arguments
        .context
        .map_or(imported.usual_context(), u64::from);
    let [warnings, notes] =
        [&imported.warnings, &imported.notes].map(|remarks| described(words, remarks));
    let output = if arguments.json {
        let whole = |value: f64| value.round() as u64;
        let figures = json!({
            "name": model.name,
            "parameters": whole(model.parameters()),
            "active_parameters": whole(model.active_parameters()),
            "context": context,
            "kv_cache_bytes": whole(model.kv_cache_bytes(context).0),
            "state_bytes": whole(model.recurrent_state_bytes().0),
            "max_context": (model.max_context > 0).then_some(model.max_context),
            "warnings": warnings,
            "notes": notes,
        });
        format!("{figures:#}\n")
    } else {
        let mut text = Text::default();
        text.paragraph(0, &model.name);
        text.table(&model_table(words, model, context));
        for note in &notes {
            text.gap();
            text.paragraph(0, note);
        }
        text.finish()
    };
    Ok(Outcome {
        warnings,
        ..output.into()
    })
}
