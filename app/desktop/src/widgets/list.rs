//! The list under a drop-down field, which typing narrows.

use super::{MenuItem, label, searchable};
use crate::theme::{Look, icon, text};
use egui::{Event, Key, Modifiers, Popup, Response, ScrollArea};

/// Returns the option that was newly chosen.
pub(super) fn drop_down<T: PartialEq>(
    field: &Response,
    current: &T,
    mut options: Vec<(T, impl AsRef<str>)>,
) -> Option<T> {
    let (id, mut chosen) = (field.id.with("typed"), None);
    let mut typed: String = field
        .ctx
        .data_mut(|data| data.remove_temp(id))
        .unwrap_or_default();
    Popup::menu(field).gap(4.0).show(|ui| {
        // A tap raises a dialog in the same frame as it opens the list, and would leave the list behind it.
        ui.ctx().move_to_top(ui.layer_id());
        ui.set_min_width(field.rect.width() - 16.0);
        // The Space that opens the list is not part of a name.
        let opening = field.clicked();
        ui.input(|input| {
            for event in input.events.iter().filter(|_| !opening) {
                match event {
                    Event::Text(letters) => typed.push_str(letters),
                    Event::Key {
                        key: Key::Backspace,
                        pressed: true,
                        ..
                    } => drop(typed.pop()),
                    _ => {}
                }
            }
        });
        let wanted = searchable(&typed);
        let narrowed = !wanted.trim().is_empty();
        if narrowed {
            // Enter and Space now belong to the typing, and must not close the list.
            field.surrender_focus();
            let holds = |name: String| wanted.split_whitespace().all(|word| name.contains(word));
            options.retain(|(_, name)| holds(searchable(name.as_ref())));
            options.sort_by_key(|(_, name)| searchable(name.as_ref()) != wanted);
            label(ui, format!("{}  {typed}", icon::SEARCH), text::LABEL);
        }
        if options.is_empty() && narrowed {
            label(ui, ui.words().get("commands-none"), text::CAPTION);
        }
        let free = narrowed && ui.memory(|memory| memory.focused().is_none());
        let entered = free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        ScrollArea::vertical()
            .max_height(ui.spacing().combo_height)
            .show(ui, |ui| {
                for (index, (option, name)) in options.into_iter().enumerate() {
                    let item = MenuItem::new(name.as_ref()).checked(option == *current);
                    if item.lit(free && index == 0).show(ui).clicked() || (entered && index == 0) {
                        chosen = Some(option);
                    }
                }
            });
        if chosen.is_some() {
            ui.close();
            if ui.input(|input| !input.pointer.any_click()) {
                field.request_focus();
            }
        } else {
            ui.data_mut(|data| data.insert_temp(id, typed));
        }
    });
    chosen.filter(|option| option != current)
}
