//! Works something out from a project off the window's thread.

use rackwright_engine::Project;
use rackwright_present::Words;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// A result, with the project that it belongs to.
pub(crate) struct Worked<T> {
    pub project: Arc<Project>,
    pub value: T,
    question: Question,
}

/// The document's revision, and whatever else the result depends on.
type Question = (u64, usize, Words);

pub(crate) struct Worker<T> {
    running: Option<Receiver<Worked<T>>>,
    asked: Option<Question>,
    latest: Option<Arc<Worked<T>>>,
    /// The pass in which it was last asked.
    pass: u64,
}

impl<T> Default for Worker<T> {
    fn default() -> Self {
        Self {
            running: None,
            asked: None,
            latest: None,
            pass: 0,
        }
    }
}

impl<T: Send + 'static> Worker<T> {
    /// The answer, and whether it is up to date. The one on show stays while the next is worked out, so that
    /// an edit does not blank the page. An answer that is out of date when it arrives is never shown.
    pub fn answer(
        &mut self,
        context: &egui::Context,
        project: &Arc<Project>,
        question: Question,
        work: impl Fn(&Project) -> T + Send + Copy + 'static,
    ) -> Option<(Arc<Worked<T>>, bool)> {
        match self.running.as_ref().map(Receiver::try_recv) {
            Some(Ok(worked)) if worked.question == question => {
                (self.latest, self.running) = (Some(Arc::new(worked)), None);
            }
            Some(Ok(_)) => (self.running, self.asked) = (None, None),
            Some(Err(TryRecvError::Disconnected)) => (self.latest, self.running) = (None, None),
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        let pass = context.cumulative_pass_nr();
        let was_on_show = pass <= std::mem::replace(&mut self.pass, pass) + 1;
        // Another client's project must not linger, however briefly.
        self.latest.take_if(|latest| {
            latest.question != question
                && !(was_on_show && latest.project.details == project.details)
        });
        let fresh = |latest: &Arc<Worked<T>>| latest.question == question;
        if self.running.is_none() && self.asked != Some(question) {
            self.asked = Some(question);
            let worked = move |project: Arc<Project>| Worked {
                value: work(&project),
                project,
                question,
            };
            let ((sender, receiver), copy, context) =
                (channel(), Arc::clone(project), context.clone());
            let spawned = std::thread::Builder::new()
                .name("compare".into())
                .spawn(move || {
                    if sender.send(worked(copy)).is_ok() {
                        context.request_repaint();
                    }
                });
            match spawned {
                Ok(_) => self.running = Some(receiver),
                Err(_) => self.latest = Some(Arc::new(worked(Arc::clone(project)))),
            }
        }
        self.latest
            .as_ref()
            .map(|latest| (Arc::clone(latest), fresh(latest)))
    }
}
