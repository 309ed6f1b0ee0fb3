//! The kinds of work that can be added: those in the client's words, and then the technical ones.

use super::jobs;
use crate::theme::icon::{self, Icon};
use crate::theme::{Look, text};
use crate::widgets::{self, MenuItem};
use egui::{Popup, Response, Ui};
use rackwright_engine::{TaskKind, UsageKind, Work};
use rackwright_present::Words;
use rackwright_present::brief::usage_name;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum WorkKind {
    Usage(UsageKind),
    Task(TaskKind),
}

impl WorkKind {
    pub fn of(work: &Work) -> Self {
        work.usage_kind()
            .map_or(Self::Task(work.kind()), Self::Usage)
    }

    pub fn everyday() -> impl Iterator<Item = Self> {
        UsageKind::ALL.iter().copied().map(Self::Usage)
    }

    /// Notebooks have no form but that in the client's words.
    pub fn technical() -> impl Iterator<Item = Self> {
        let all = TaskKind::ALL.iter().copied();
        all.filter(|kind| *kind != TaskKind::Notebooks)
            .map(Self::Task)
    }

    /// Each group with the key of its heading.
    pub fn groups() -> [(&'static str, Vec<Self>); 2] {
        [
            ("kinds-everyday", Self::everyday().collect()),
            ("kinds-technical", Self::technical().collect()),
        ]
    }

    pub fn name(self, words: Words) -> &'static str {
        match self {
            Self::Usage(kind) => usage_name(words, kind),
            Self::Task(kind) => words.get(&format!("workload-kind-{}", kind.id())),
        }
    }

    pub fn summary(self, words: Words) -> &'static str {
        match self {
            Self::Usage(kind) => words.get(&format!("usage-{}-summary", kind.id())),
            Self::Task(kind) => words.get(&format!("workload-kind-{}-summary", kind.id())),
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Task(kind) => jobs::kind_icon(kind),
            Self::Usage(UsageKind::DocumentSearch) => icon::SEARCH,
            Self::Usage(UsageKind::Coding) => icon::KEYBOARD,
            Self::Usage(UsageKind::Agent) => icon::CHECKLIST,
            Self::Usage(UsageKind::Speech) => icon::LANGUAGE,
            Self::Usage(UsageKind::Cameras) => icon::SHOW,
            Self::Usage(UsageKind::Images) => icon::IMAGE,
            Self::Usage(UsageKind::Notebooks) => icon::USERS,
            Self::Usage(UsageKind::Finetuning) => icon::REFRESH,
            Self::Usage(_) => icon::SERVING,
        }
    }

    /// For a design with so many GPUs.
    pub fn fresh(self, gpus: u64) -> Work {
        match self {
            Self::Usage(kind) => kind.usual(),
            Self::Task(kind) => kind.fresh(gpus),
        }
    }

    /// The menu of a button that adds work.
    pub fn menu(button: &Response) -> Option<Self> {
        let items = |ui: &mut Ui| {
            let (words, mut chosen) = (ui.words(), None);
            ui.set_width(460.0);
            ui.columns(2, |columns| {
                for (ui, (heading, kinds)) in columns.iter_mut().zip(Self::groups()) {
                    widgets::label(ui, words.get(heading), text::GROUP);
                    for kind in kinds {
                        let item = MenuItem::new(kind.name(words)).icon(kind.icon()).show(ui);
                        chosen = chosen.or(item.clicked().then_some(kind));
                    }
                }
            });
            chosen
        };
        Popup::menu(button).gap(4.0).show(items)?.inner
    }
}
