//! Where the Tab key goes on from.
//!
//! egui starts again at the first control whenever nothing has the focus, which is so after every Enter and click.

use egui::{Context, Id, Key, Ui};

/// A part of the window that Tab can be made to enter next.
#[derive(Debug, Clone, Copy, Hash)]
pub(crate) enum Region {
    Inspector,
    View,
}

fn last_place() -> Id {
    Id::unique("last focus")
}

fn sought_field() -> Id {
    Id::unique("sought field")
}

impl Region {
    fn id(self) -> Id {
        Id::unique(("region", self))
    }

    /// Makes the next Tab enter this region.
    pub fn comes_next(self, context: &Context) {
        context.memory_mut(|memory| {
            memory
                .focused()
                .into_iter()
                .for_each(|id| memory.surrender_focus(id))
        });
        context.data_mut(|data| data.insert_temp(last_place(), self.id()));
    }

    /// Call it just before the region's first control.
    pub fn begins(self, ui: &Ui) {
        let layer = ui.layer_id();
        ui.memory_mut(|memory| {
            if memory.has_focus(self.id()) {
                memory.interested_in_focus(self.id(), layer);
            }
        });
    }
}

/// Before anything is drawn: lets Tab go on from where the user last was.
pub(crate) fn resume(context: &Context) {
    let free =
        context.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    if !free || !context.input(|input| input.key_pressed(Key::Tab)) {
        return;
    }
    let is_region = |id: Id| {
        [Region::Inspector, Region::View]
            .map(Region::id)
            .contains(&id)
    };
    let is_shown = |id: Id| {
        context
            .read_response(id)
            .is_some_and(|control| control.sense.is_focusable())
    };
    if let Some(last) = context.data(|data| data.get_temp(last_place())) {
        // It is used once, in case it has gone.
        context.data_mut(|data| data.remove::<Id>(last_place()));
        if is_region(last) || is_shown(last) {
            context.memory_mut(|memory| memory.request_focus(last));
        }
    }
}

/// After everything is drawn.
pub(crate) fn remember(context: &Context) {
    let (focused, covered) =
        context.memory(|memory| (memory.focused(), memory.top_modal_layer().is_some()));
    let clicked = context.interaction_snapshot(|snapshot| snapshot.clicked);
    if let Some(place) = focused
        .or(clicked)
        .filter(|_| !covered && !egui::Popup::is_any_open(context))
    {
        context.data_mut(|data| data.insert_temp(last_place(), place));
    }
}

/// Gives the keyboard to the field with this label, once it is shown in the next few frames.
pub(crate) fn seek(context: &Context, label: &'static str) {
    let until = context.cumulative_frame_nr() + 6;
    context.data_mut(|data| data.insert_temp(sought_field(), (label, until)));
}

/// Whether a field with this label should take the keyboard now.
pub(crate) fn is_sought(ui: &Ui, label: &str) -> bool {
    let Some((sought, until)) =
        ui.data(|data| data.get_temp::<(&'static str, u64)>(sought_field()))
    else {
        return false;
    };
    let reachable = ui.memory(|memory| memory.top_modal_layer().is_none());
    let found = sought == label && reachable;
    if found || ui.ctx().cumulative_frame_nr() > until {
        ui.data_mut(|data| data.remove::<(&'static str, u64)>(sought_field()));
    }
    ui.request_repaint();
    found
}
