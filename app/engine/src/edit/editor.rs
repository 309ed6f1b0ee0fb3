//! A project with its history. Undo keeps snapshots, so no edit needs an inverse.

use super::{Edit, Refusal};
use crate::Project;
use std::collections::VecDeque;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Editor {
    project: Arc<Project>,
    undo: VecDeque<Arc<Project>>,
    redo: Vec<Arc<Project>>,
}

impl Editor {
    const STEPS: usize = 1_000;

    pub fn new(project: Project) -> Self {
        Self {
            project: Arc::new(project),
            undo: VecDeque::new(),
            redo: Vec::new(),
        }
    }

    /// Shared, so that a worker thread can keep the state that it was given.
    pub fn project(&self) -> &Arc<Project> {
        &self.project
    }

    /// Makes one undo step, unless the edit changes nothing. Returns whether it changed anything.
    pub fn apply(&mut self, edit: &Edit) -> Result<bool, Refusal> {
        let next = self.project.edited(edit)?;
        if next == *self.project {
            return Ok(false);
        }
        if self.undo.len() == Self::STEPS {
            self.undo.pop_front();
        }
        self.undo
            .push_back(std::mem::replace(&mut self.project, Arc::new(next)));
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
        self.redo
            .push(std::mem::replace(&mut self.project, earlier));
        true
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        let Some(later) = self.redo.pop() else {
            return false;
        };
        self.undo
            .push_back(std::mem::replace(&mut self.project, later));
        true
    }
}
