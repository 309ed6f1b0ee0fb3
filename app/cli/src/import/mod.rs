//! `model`, `prices`, `bandwidth` and `work`: what is understood from other people's files.

mod bandwidth;
mod model;
mod prices;
mod work;

use crate::arguments::help;
use crate::{Outcome, Refused};
use rackwright_engine::{Edit, Editor, Private, Project};
use rackwright_files::{Amendment, ImportError, Remark};
use rackwright_present::{Narrator, Words};
use std::path::Path;

#[derive(clap::Subcommand)]
pub(crate) enum Import {
    #[command(about = help("model"))]
    Model(model::Arguments),
    #[command(about = help("prices"))]
    Prices(prices::Arguments),
    #[command(about = help("bandwidth"))]
    Bandwidth(bandwidth::Arguments),
    #[command(about = help("work"))]
    Work(work::Arguments),
}

pub(crate) fn run(command: &Import, words: Words) -> Result<Outcome, Refused> {
    match command {
        Import::Model(arguments) => model::run(arguments, words),
        Import::Prices(arguments) => prices::run(arguments, words),
        Import::Bandwidth(arguments) => bandwidth::run(arguments, words),
        Import::Work(arguments) => work::run(arguments, words),
    }
}

impl From<ImportError> for Refused {
    fn from(error: ImportError) -> Self {
        Self(error.to_string())
    }
}

/// The project that `--into` names. Other commands wait while it is open, so open it after reading the input.
struct Target {
    file: Amendment,
    project: Project,
    private: Private,
}

impl Target {
    fn open(path: Option<&Path>) -> Result<Option<Self>, Refused> {
        let Some(path) = path else { return Ok(None) };
        let (file, project, private) = Amendment::open(path)?;
        Ok(Some(Self {
            file,
            project,
            private,
        }))
    }

    fn save(&self, words: Words, edit: &Edit, private: Private) -> Result<(), Refused> {
        let mut editor = Editor::new(self.project.clone());
        editor
            .apply_with_private(edit, private)
            .map_err(|refusal| {
                Refused(
                    Narrator::new(words, &self.project, &self.project.report()).refusal(&refusal),
                )
            })?;
        Ok(self.file.save(editor.project(), editor.private())?)
    }
}

fn described(words: Words, remarks: &[Remark]) -> Vec<String> {
    remarks
        .iter()
        .map(|remark| remark.describe(words))
        .collect()
}
