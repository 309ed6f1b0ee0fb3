//! The open project: its history, its file, and the report that the window shows.

use rackwright_engine::{
    Edit, Editor, Private, Project, Refusal, Report, evaluate, evaluate_equipment,
};
use rackwright_files::Fingerprint;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

/// What an evaluation may take within a frame. A slower one shows its budgets at once, and its work a moment later.
const PROMPT: Duration = Duration::from_millis(6);

/// With the time that it took.
type Timed = (Report, Duration);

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
    /// Of the last full evaluation.
    took: Duration,
    /// The full report, while `report` holds only the equipment's.
    placing: Option<Receiver<Timed>>,
}

fn timed(project: &Project, phase: usize) -> Timed {
    let start = Instant::now();
    (evaluate(project, project.current, phase), start.elapsed())
}

pub(crate) fn next_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(1);
    LAST.fetch_add(1, Ordering::Relaxed)
}

impl Document {
    pub fn new(project: Project, private: Private, path: Option<PathBuf>) -> Self {
        let (report, took) = timed(&project, 0);
        let editor = Editor::with_private(project, private);
        Self {
            kept: (Arc::clone(editor.project()), Arc::clone(editor.private())),
            editor,
            on_disk: path.as_deref().and_then(Fingerprint::of),
            path,
            phase: 0,
            report: Arc::new(report),
            took,
            placing: None,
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
            self.evaluate();
        }
        self.revision = next_revision();
    }

    fn evaluate(&mut self) {
        let (project, phase) = (Arc::clone(self.project()), self.phase);
        self.placing = None;
        if self.took > PROMPT && project.workloads.len() > 1 {
            let ((sender, receiver), copy) = (channel(), Arc::clone(&project));
            let worker = std::thread::Builder::new().name("placement".into());
            let spawned = worker.spawn(move || sender.send(timed(&copy, phase)).is_ok());
            self.placing = spawned.ok().map(|_| receiver);
        }
        match self.placing {
            Some(_) => {
                self.report = Arc::new(evaluate_equipment(
                    &project,
                    project.current,
                    phase,
                    &self.report,
                ))
            }
            None => self.take_report(timed(&project, phase)),
        }
    }

    fn take_report(&mut self, (report, took): Timed) {
        (self.report, self.took, self.placing) = (Arc::new(report), took, None);
        self.revision = next_revision();
    }

    /// Takes the full report if it is ready or, with `wait`, once it is. Returns whether it is still to come.
    pub fn catch_up(&mut self, wait: bool) -> bool {
        let received = self.placing.as_ref().map(|placing| match wait {
            true => placing.recv().map_err(TryRecvError::from),
            false => placing.try_recv(),
        });
        match received {
            Some(Ok(found)) => self.take_report(found),
            Some(Err(TryRecvError::Disconnected)) => {
                self.take_report(timed(self.project(), self.phase))
            }
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        self.placing.is_some()
    }
}
