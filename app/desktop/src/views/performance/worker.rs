//! Works out curves off the window's thread, one workload at a time.

use rackwright_engine::{Curves, WorkloadReport};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// Curves, with the report that they belong to.
type Worked = Arc<(WorkloadReport, Curves)>;

#[derive(Default)]
pub(super) struct Worker {
    /// The revision and the workload that were last looked into.
    asked: Option<(u64, usize)>,
    running: Option<Receiver<Worked>>,
    latest: Option<Worked>,
}

impl Worker {
    /// The latest curves of this kind of workload, which may be an edit or two behind.
    pub fn curves(
        &mut self,
        context: &egui::Context,
        revision: u64,
        position: usize,
        report: &WorkloadReport,
    ) -> Option<Worked> {
        match self.running.as_ref().map(Receiver::try_recv) {
            Some(Ok(worked)) => (self.latest, self.running) = (Some(worked), None),
            Some(Err(TryRecvError::Disconnected)) => (self.latest, self.running) = (None, None),
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        if self.running.is_none() && self.asked != Some((revision, position)) {
            self.asked = Some((revision, position));
            if self
                .latest
                .as_ref()
                .is_none_or(|latest| latest.0 != *report)
            {
                self.start(context.clone(), report);
            }
        }
        self.latest
            .clone()
            .filter(|latest| latest.0.work.kind() == report.work.kind())
    }

    fn start(&mut self, context: egui::Context, report: &WorkloadReport) {
        let work = |report: WorkloadReport| {
            let curves = report.curves();
            Arc::new((report, curves))
        };
        let ((sender, receiver), copy) = (channel(), report.clone());
        let spawned = std::thread::Builder::new()
            .name("curves".into())
            .spawn(move || {
                if sender.send(work(copy)).is_ok() {
                    context.request_repaint();
                }
            });
        match spawned {
            Ok(_) => self.running = Some(receiver),
            Err(_) => self.latest = Some(work(report.clone())),
        }
    }
}
