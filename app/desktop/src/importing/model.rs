//! What was understood of a model's configuration, and what to use the model for.

use super::{Accepted, Step, body, buttons, warn};
use crate::theme::{Look, text};
use crate::views::Tab;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_engine::{Edit, Limits, Project, TaskKind};
use rackwright_files::ImportedModel;
use rackwright_present::performance::model_table;
use rackwright_present::{Words, say};

pub(super) struct ModelDialog {
    imported: ImportedModel,
    /// The user's own count.
    billions: Option<f64>,
    is_confirmed: bool,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Existing(usize),
    New(TaskKind),
    Later,
}

fn purposes(words: Words, project: &Project) -> Vec<(Purpose, String)> {
    let work = project.work();
    let existing = (work.iter().enumerate()).filter_map(|(at, workload)| {
        let kind = words.get(&format!("workload-kind-{}", workload.kind().id()));
        let model = &workload.model.as_ref()?.name;
        Some((
            Purpose::Existing(at),
            say!(words, "import-use-instead", model = model, kind = kind),
        ))
    });
    let new = [
        (TaskKind::Serving, "import-use-serving"),
        (TaskKind::Finetuning, "import-use-finetuning"),
        (TaskKind::Training, "import-use-training"),
    ];
    let new = (new.into_iter())
        .filter(|_| project.workloads.len() < Limits::WORKLOADS as usize)
        .map(|(kind, key)| (Purpose::New(kind), words.get(key).to_owned()));
    existing
        .chain(new)
        .chain([(Purpose::Later, words.get("import-use-later").to_owned())])
        .collect()
}

impl ModelDialog {
    pub fn new(imported: ImportedModel, project: &Project) -> Self {
        let first = purposes(Words::default(), project)
            .first()
            .map(|(purpose, _)| *purpose);
        Self {
            purpose: first
                .filter(|_| !imported.is_encoder)
                .unwrap_or(Purpose::Later),
            is_confirmed: false,
            imported,
            billions: None,
        }
    }

    /// `None` while the user's count is one that this shape cannot have.
    fn corrected(&self) -> Option<ImportedModel> {
        let mut imported = self.imported.clone();
        if let Some(billions) = self.billions {
            imported.model = imported.model.with_parameters((billions * 1e9).round())?;
        }
        Some(imported)
    }

    pub fn show(&mut self, ui: &mut Ui, project: &Project) -> Step {
        let words = ui.words();
        body(ui, |ui| {
            let shown = self.corrected().unwrap_or_else(|| self.imported.clone());
            widgets::table(ui, &model_table(words, &shown.model, shown.usual_context()));
            ui.add_space(4.0);
            for note in &shown.notes {
                widgets::label(ui, note.describe(words), text::CAPTION);
            }
            (shown.warnings.iter()).for_each(|warning| warn(ui, &warning.describe(words)));
            ui.add_space(4.0);
            let field = |key| Field::new(words.get(key)).width(300.0);
            let name = field("import-model-name").text(ui, &shown.model.name);
            if let Some(name) = name.filter(|name| !name.trim().is_empty()) {
                self.imported.rename(&name);
            }
            let computed = words.number(self.imported.model.parameters() / 1e9, 3);
            let computed = format!("{computed} {}", words.get("typed-billions"));
            let count = Field::new(words.get("import-model-count"))
                .width(300.0)
                .help(words.get("import-model-count-help"))
                .unit(words.get("typed-billions"))
                .placeholder(&computed)
                .decimals(3)
                .range(0.001..=1e6);
            self.billions = count
                .optional_number(ui, self.billions)
                .unwrap_or(self.billions);
            if self.imported.needs_confirming() && self.billions.is_none() {
                let confirmed = field("import-model-confirm").switch(ui, self.is_confirmed);
                self.is_confirmed = confirmed.unwrap_or(self.is_confirmed);
            }
            if self.corrected().is_none() {
                warn(ui, words.get("import-count-impossible"));
            }
            let purpose = field("import-use").choice(ui, &self.purpose, purposes(words, project));
            self.purpose = purpose.unwrap_or(self.purpose);
            if project
                .models
                .iter()
                .any(|model| model.id == self.imported.model.id)
            {
                widgets::label(ui, words.get("import-model-replaces"), text::CAPTION);
            }
        });
        let is_usable =
            !self.imported.needs_confirming() || self.is_confirmed || self.billions.is_some();
        let corrected = self.corrected().filter(|_| is_usable);
        buttons(
            ui,
            words.get("import-model-accept"),
            corrected.is_some(),
            || {
                let (imported, mut project) = (corrected?, project.clone());
                let workload = match self.purpose {
                    Purpose::Existing(position) => Some(position),
                    Purpose::New(kind) => {
                        let work = [&project.work(), &[kind.fresh(u64::MAX)][..]].concat();
                        project = project.edited(&Edit::SetWork(work)).ok()?;
                        Some(project.workloads.len() - 1)
                    }
                    Purpose::Later => None,
                };
                Some(Accepted {
                    edit: imported.edit(&project, workload),
                    private: None,
                    tab: Tab::Performance,
                    workload,
                    message: say!(words, "import-model-done", name = &imported.model.name),
                })
            },
        )
    }
}
