//! Runs the advisor off the window's thread, and again whenever the brief changes.

use rackwright_catalog::Catalog;
use rackwright_engine::{
    Advice, Design, Details, PriceDriver, Project, Site, SiteLimits, advise, price_drivers,
};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

#[derive(Default)]
pub(super) struct Worker {
    revision: u64,
    asked: Option<Arc<Project>>,
    running: Option<Running>,
    latest: Option<Arc<Advice>>,
    /// They follow the advice a moment later.
    drivers: Option<Vec<PriceDriver>>,
    is_answered: bool,
}

/// Dropping it stops the search, which holds `percent` only weakly.
struct Running {
    percent: Arc<AtomicU32>,
    result: Receiver<Found>,
}

enum Found {
    Advice(Arc<Advice>),
    Drivers(Vec<PriceDriver>),
}

/// Only what the advice depends on, so that taking it or editing an option of new servers asks for no new search.
fn question(project: &Project) -> (Project, SiteLimits) {
    let owns = |design: &&Design| !design.owned.is_empty();
    let mut rest = Project {
        details: Details::default(),
        options: Vec::from_iter(project.options.iter().find(owns).cloned()),
        current: 0,
        ..project.clone()
    };
    rest.parts
        .retain(|part| Catalog::bundled().get(&part.id) != Some(part));
    if rest.site.assumed {
        rest.site = Site {
            pue: rest.site.pue,
            ..Site::default()
        };
    }
    (rest, project.site.limits())
}

impl Worker {
    /// While a search runs, this is the answer to the brief as it was before.
    pub fn advice(&self) -> Option<&Arc<Advice>> {
        self.latest.as_ref()
    }

    pub fn drivers(&self) -> Option<&[PriceDriver]> {
        self.drivers.as_deref()
    }

    pub fn progress(&self) -> Option<f32> {
        let searching = self.running.as_ref().filter(|_| !self.is_answered)?;
        Some(searching.percent.load(Ordering::Relaxed) as f32 / 100.0)
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    pub fn follow(&mut self, context: &egui::Context, project: &Arc<Project>, revision: u64) {
        match self
            .running
            .as_ref()
            .map(|running| running.result.try_recv())
        {
            Some(Ok(Found::Advice(advice))) => {
                (self.latest, self.drivers, self.is_answered) = (Some(advice), None, true);
                context.request_repaint();
            }
            Some(Ok(Found::Drivers(drivers))) => {
                (self.drivers, self.running) = (Some(drivers), None)
            }
            Some(Err(TryRecvError::Disconnected)) => self.cancel(),
            Some(Err(TryRecvError::Empty)) => {
                context.request_repaint_after(Duration::from_millis(150))
            }
            None => {}
        }
        if std::mem::replace(&mut self.revision, revision) == revision {
            return;
        }
        let Some(asked) = &self.asked else { return };
        let answered = self.latest.as_ref().filter(|_| self.is_answered);
        let same = |known: &Project| question(known) == question(project);
        if !same(asked) && !answered.is_some_and(|advice| same(&advice.project)) {
            self.start(context, project);
        }
    }

    pub fn start(&mut self, context: &egui::Context, project: &Arc<Project>) {
        let (percent, (sender, result)) = (Arc::new(AtomicU32::new(0)), channel());
        let (watched, copy, window) = (Arc::downgrade(&percent), project.clone(), context.clone());
        let search = move || {
            let progress = |done: f32| match watched.upgrade() {
                Some(percent) => {
                    percent.store((done * 100.0) as u32, Ordering::Relaxed);
                    ControlFlow::Continue(())
                }
                None => ControlFlow::Break(()),
            };
            let send = |found: Found| sender.send(found).ok().map(|()| window.request_repaint());
            let advice = Arc::new(advise(&copy, &progress)?);
            send(Found::Advice(advice.clone()))?;
            send(Found::Drivers(price_drivers(&copy, &advice, &progress)?))
        };
        (self.asked, self.is_answered) = (Some(project.clone()), false);
        let spawned = std::thread::Builder::new()
            .name("advisor".into())
            .spawn(search);
        self.running = spawned.ok().map(|_| Running { percent, result });
        if self.running.is_none() {
            self.latest = advise(project, &|_| ControlFlow::Continue(())).map(Arc::new);
            (self.drivers, self.is_answered) = (Some(Vec::new()), true);
        }
        context.request_repaint();
    }
}
