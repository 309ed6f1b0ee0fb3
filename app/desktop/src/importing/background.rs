//! Work on a large file, away from the window's thread.

use egui::Context;
use std::sync::mpsc::{self, Receiver, TryRecvError};

pub(super) struct Background<T>(Receiver<T>);

impl<T: Send + 'static> Background<T> {
    pub fn start(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (context, (sender, receiver)) = (context.clone(), mpsc::channel());
        std::thread::spawn(move || {
            // Nobody listens once the dialog has closed, or has asked again.
            sender.send(work()).ok();
            context.request_repaint();
        });
        Self(receiver)
    }

    /// The result, once. The work is then taken out of its place, as it is if it has died.
    pub fn finish(place: &mut Option<Self>) -> Option<T> {
        let result = place.as_ref()?.0.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            *place = None;
        }
        result.ok()
    }
}
