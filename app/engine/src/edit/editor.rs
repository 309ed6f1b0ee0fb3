//! A project with its history. Undo keeps snapshots, so no edit needs an inverse.

use crate::explain::Refusal;
use crate::project::{Edit, Private, Project};
use std::collections::VecDeque;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Editor {
    now: State,
    undo: VecDeque<State>,
    redo: Vec<State>,
}

#[derive(Debug, Clone, PartialEq)]
struct State {
    project: Arc<Project>,
    private: Arc<Private>,
}

impl Editor {
    const STEPS: usize = 1_000;

    pub fn new(project: Project) -> Self {
        Self::with_private(project, Private::default())
    }

    pub fn with_private(project: Project, private: Private) -> Self {
        let (project, private) = (Arc::new(project), Arc::new(private));
        Self {
            now: State { project, private },
            undo: VecDeque::new(),
            redo: Vec::new(),
        }
    }

    /// Shared, so that a worker thread can keep the state that it was given.
    pub fn project(&self) -> &Arc<Project> {
        &self.now.project
    }

    /// Costs, margins and notes, which share the project's history.
    pub fn private(&self) -> &Arc<Private> {
        &self.now.private
    }

    /// Makes one undo step, unless the edit changes nothing. Returns whether it changed anything.
    pub fn apply(&mut self, edit: &Edit) -> Result<bool, Refusal> {
        self.step(edit, Arc::clone(&self.now.private))
    }

    /// Replaces the private side and makes an edit in one step, as a price list with costs needs.
    pub fn apply_with_private(&mut self, edit: &Edit, private: Private) -> Result<bool, Refusal> {
        private.check()?;
        self.step(edit, Arc::new(private))
    }

    /// Replaces the private side alone, as one undo step.
    pub fn set_private(&mut self, private: Private) -> Result<bool, Refusal> {
        self.apply_with_private(&Edit::Several(Vec::new()), private)
    }

    fn step(&mut self, edit: &Edit, mut private: Arc<Private>) -> Result<bool, Refusal> {
        let project = Arc::new(self.now.project.edited(edit)?);
        let (from, into) = (
            &self.now.project.pricing.currency,
            &project.pricing.currency,
        );
        if from.code != into.code {
            private = Arc::new(private.exchanged(from, into));
        }
        let next = State { project, private };
        if next == self.now {
            return Ok(false);
        }
        if self.undo.len() == Self::STEPS {
            self.undo.pop_front();
        }
        self.undo.push_back(std::mem::replace(&mut self.now, next));
        self.redo.clear();
        Ok(true)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Returns whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.undo.pop_back() else {
            return false;
        };
        self.redo.push(std::mem::replace(&mut self.now, earlier));
        true
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        let Some(later) = self.redo.pop() else {
            return false;
        };
        self.undo.push_back(std::mem::replace(&mut self.now, later));
        true
    }
}
