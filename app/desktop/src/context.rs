//! What a view may read, and what it may ask for. Nothing changes until the frame has been drawn.

use crate::widgets::FigureRow;
use rackwright_engine::{Edit, Figure, GroupId, Project, Report, Subject};
use rackwright_files::Settings;
use rackwright_present::{Narrator, Words};
use std::sync::Arc;

pub(crate) struct Context<'a> {
    pub project: &'a Arc<Project>,
    /// Of the current option, in the phase on show.
    pub report: &'a Arc<Report>,
    pub narrator: Narrator<'a>,
    pub words: Words,
    /// Changes whenever the report does, so that a view can keep what it derives from it.
    pub revision: u64,
    pub selection: &'a [Subject],
    pub settings: &'a Settings,
    pub presenting: bool,
    pub library: &'a crate::library::Library,
    pub requests: &'a mut Vec<Request>,
}

pub(crate) enum Request {
    Edit(Edit),
    /// Replaces the costs and notes, as one undo step.
    Confide(Box<rackwright_engine::Private>),
    Explain(Figure),
    Select(Vec<Subject>),
    /// Selects, and opens the view that shows it.
    Reveal(Vec<Subject>),
    Run(crate::command::Command),
    SetSettings(Box<Settings>),
}

pub(crate) fn groups_in(subjects: &[Subject]) -> Vec<GroupId> {
    subjects
        .iter()
        .filter_map(|subject| match subject {
            Subject::Group(id) => Some(*id),
            _ => None,
        })
        .collect()
}

impl Context<'_> {
    /// One undo step. A refusal is shown to the user.
    pub fn edit(&mut self, edit: Edit) {
        self.requests.push(Request::Edit(edit));
    }

    /// Opens "why this number?".
    pub fn explain(&mut self, figure: &Figure) {
        self.requests.push(Request::Explain(figure.clone()));
    }

    /// Saves them too.
    pub fn set_settings(&mut self, settings: Settings) {
        self.requests.push(Request::SetSettings(Box::new(settings)));
    }

    pub fn select(&mut self, subjects: Vec<Subject>) {
        self.requests.push(Request::Select(subjects));
    }

    pub fn reveal(&mut self, subjects: Vec<Subject>) {
        self.requests.push(Request::Reveal(subjects));
    }

    pub fn run(&mut self, command: crate::command::Command) {
        self.requests.push(Request::Run(command));
    }

    /// What `make` gave for this revision, so that a long table is not written afresh in every frame.
    pub fn kept<T: Send + Sync + 'static>(
        &self,
        ui: &egui::Ui,
        name: &str,
        make: impl FnOnce() -> T,
    ) -> Arc<T> {
        let id = egui::Id::unique(("kept", name));
        let kept = ui.data(|data| data.get_temp::<(u64, Arc<T>)>(id));
        kept.filter(|(revision, _)| *revision == self.revision)
            .map_or_else(
                || {
                    let made = Arc::new(make());
                    ui.data_mut(|data| data.insert_temp(id, (self.revision, Arc::clone(&made))));
                    made
                },
                |(_, kept)| kept,
            )
    }

    /// Whether a drag may evaluate what it would do. With many groups, racks or workloads that takes longer than a frame, so
    /// it waits for the pointer to rest.
    pub fn may_foresee(&self, context: &egui::Context) -> bool {
        const MANY_GROUPS: usize = 40;
        const MANY_RACKS: usize = 200;
        const MANY_WORKLOADS: usize = 4;
        const REST: f32 = 0.15;
        let left = REST - context.input(|input| input.pointer.time_since_last_movement());
        let waiting = (self.report.groups.len() > MANY_GROUPS
            || self.report.racks.places.len() > MANY_RACKS
            || self.report.workloads.len() > MANY_WORKLOADS)
            && left > 0.0
            && context.input(|input| input.pointer.any_down());
        if waiting {
            context.request_repaint_after_secs(left);
        }
        !waiting
    }

    /// A labelled figure that explains itself when clicked.
    pub fn figure_row(&mut self, ui: &mut egui::Ui, label: &str, figure: &Figure) {
        if FigureRow::new(label, &self.narrator.figure(figure))
            .clickable()
            .show(ui)
            .clicked()
        {
            self.explain(figure);
        }
    }
}
