//! The open project: its history, its file, and the report that the window shows.

use rackwright_engine::{Edit, Editor, Private, Project, Refusal, Report, evaluate};
use rackwright_files::Fingerprint;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) struct Document {
    editor: Editor,
    pub path: Option<PathBuf>,
    /// What that file held when it was last opened or saved here.
    on_disk: Option<Fingerprint>,
    /// The state that closing would lose nothing of: the one on disk, or the untouched template.
    kept: (Arc<Project>, Arc<Private>),
    phase: usize,
    pub report: Arc<Report>,
    /// Unique over all documents, so that nothing derived from one is taken for another's.
    pub revision: u64,
    pub unsaved: bool,
}

fn next_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(1);
    LAST.fetch_add(1, Ordering::Relaxed)
}

impl Document {
    pub fn new(project: Project, private: Private, path: Option<PathBuf>) -> Self {
        let report = Arc::new(project.report());
        let editor = Editor::with_private(project, private);
        Self {
            kept: (Arc::clone(editor.project()), Arc::clone(editor.private())),
            editor,
            on_disk: path.as_deref().and_then(Fingerprint::of),
            path,
            phase: 0,
            report,
            revision: next_revision(),
            unsaved: false,
        }
    }

    pub fn project(&self) -> &Arc<Project> {
        self.editor.project()
    }

    /// Only for saving, and for the Price view while client view is off.
    pub fn private(&self) -> &Arc<Private> {
        self.editor.private()
    }

    pub fn confide(&mut self, private: Private) -> Result<(), Refusal> {
        if self.editor.set_private(private)? {
            self.changed(false);
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.editor.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.editor.can_redo()
    }

    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        if self.editor.apply(edit)? {
            self.changed(!edit.is_cosmetic());
        }
        Ok(())
    }

    /// One undo step.
    pub fn apply_with_private(&mut self, edit: &Edit, private: Private) -> Result<(), Refusal> {
        if self.editor.apply_with_private(edit, private)? {
            self.changed(true);
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        if self.editor.undo() {
            self.changed(true);
        }
    }

    pub fn redo(&mut self) {
        if self.editor.redo() {
            self.changed(true);
        }
    }

    pub fn show_phase(&mut self, phase: usize) {
        self.phase = phase;
        self.changed(true);
    }

    /// Makes every view derive its words again.
    pub fn reword(&mut self) {
        self.revision = next_revision();
    }

    pub fn saved_as(&mut self, path: PathBuf) {
        self.kept = (Arc::clone(self.project()), Arc::clone(self.private()));
        self.on_disk = Fingerprint::of(&path);
        (self.path, self.unsaved) = (Some(path), false);
    }

    /// For work that no file of the user's holds.
    pub fn mark_unsaved(&mut self) {
        self.kept = Default::default();
        self.unsaved = true;
    }

    /// Whether saving would overwrite what somebody else has written since.
    pub fn was_changed_elsewhere(&self) -> bool {
        self.path
            .as_deref()
            .and_then(Fingerprint::of)
            .is_some_and(|now| Some(now) != self.on_disk)
    }

    fn changed(&mut self, in_substance: bool) {
        let project = self.editor.project();
        self.phase = self.phase.min(project.later_phases.len());
        self.unsaved = (project, self.editor.private()) != (&self.kept.0, &self.kept.1);
        if in_substance {
            self.report = Arc::new(evaluate(project, project.current, self.phase));
        }
        self.revision = next_revision();
    }
}
