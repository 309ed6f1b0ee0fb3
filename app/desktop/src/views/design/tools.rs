//! The controls that float over the canvas, and its context menu.

use super::arranging::Arrangement;
use super::lens::Lens;
use super::{Canvas, CanvasCommand};
use crate::command::Command;
use crate::context::{Context, groups_in};
use crate::shell::command_item;
use crate::theme::icon;
use crate::widgets::{self, Button, MenuItem};
use egui::{Align, Layout, Margin, Rect, Ui, UiBuilder, vec2};
use rackwright_catalog::Network;
use rackwright_engine::{Edit, Subject};
use rackwright_present::diagram::network_colour;
use rackwright_present::{Colour, say};

impl Canvas {
    pub(super) fn tools(&mut self, ui: &mut Ui, cx: &mut Context<'_>, view: Rect) {
        if cx.report.groups.is_empty() {
            return;
        }
        let row = Rect::from_min_size(
            view.left_top() + vec2(10.0, 8.0),
            vec2(view.width() - 20.0, 30.0),
        );
        let mut left = ui.new_child(
            UiBuilder::new()
                .max_rect(row)
                .layout(Layout::left_to_right(Align::Center)),
        );
        left.spacing_mut().item_spacing.x = 4.0;
        let is_roomy = view.width() > 1_080.0;
        let wired = |network: &Network| {
            cx.report
                .links
                .iter()
                .any(|link| link.bundle.network == *network)
        };
        for network in Network::ALL.into_iter().filter(wired) {
            let (shown, name) = (
                !self.view.hidden.contains(&network),
                cx.narrator.network_name(network),
            );
            let button = if shown {
                Button::soft(name, network_colour(network)).with_icon(icon::SHOW)
            } else {
                Button::soft(name, Colour::MUTED).with_icon(icon::HIDE)
            };
            if button
                .small()
                .show(&mut left)
                .on_hover_text(say!(
                    cx.words,
                    if shown { "canvas-hide" } else { "canvas-show" },
                    name = name
                ))
                .clicked()
            {
                self.view.hidden.retain(|hidden| *hidden != network);
                self.view.hidden.extend(shown.then_some(network));
            }
        }
        left.add_space(10.0);
        for command in CanvasCommand::SHOWING
            .into_iter()
            .filter(|own| own.can_run(cx))
            .collect::<Vec<_>>()
        {
            let is_on = matches!(
                (command, self.lens, self.view.opened.len()),
                (CanvasCommand::Open, _, 1..)
                    | (CanvasCommand::Traffic, Lens::Traffic(_), _)
                    | (CanvasCommand::Failure, Lens::Failure(_), _)
            );
            let (key, icon) = command.look();
            let button = match cx.words.get(key) {
                name if is_roomy => Button::secondary(name).with_icon(icon).small(),
                name => Button::icon(icon, name),
            };
            if button.selected(is_on).show(&mut left).clicked() {
                cx.run(Command::Canvas(command));
            }
        }
        drop_down(&mut left, cx, "canvas-draw", CanvasCommand::DRAWING);
        if groups_in(cx.selection).len() > 1 {
            drop_down(
                &mut left,
                cx,
                "canvas-arrange",
                Arrangement::ALL.map(CanvasCommand::Arrange),
            );
        }
        let corner = row.with_min_x(row.right() - 4.0 * 28.0 - 4.0);
        widgets::card(ui).inner_margin(Margin::same(1)).show(
            &mut ui.new_child(
                UiBuilder::new()
                    .max_rect(corner)
                    .layout(Layout::left_to_right(Align::Min)),
            ),
            |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for command in [
                    Command::ZoomIn,
                    Command::ZoomOut,
                    Command::Fit,
                    Command::Tidy,
                ] {
                    let Some((key, icon)) = command.look() else {
                        continue;
                    };
                    if Button::icon(icon, cx.words.get(key)).show(ui).clicked() {
                        cx.run(command);
                    }
                }
            },
        );
    }
}

fn drop_down(
    ui: &mut Ui,
    cx: &mut Context<'_>,
    key: &str,
    commands: impl IntoIterator<Item = CanvasCommand>,
) {
    let button = Button::secondary(cx.words.get(key))
        .with_icon(icon::DOWN)
        .small()
        .show(ui);
    egui::Popup::menu(&button)
        .gap(4.0)
        .show(|ui| items(ui, cx, commands));
}

fn items(ui: &mut Ui, cx: &mut Context<'_>, commands: impl IntoIterator<Item = CanvasCommand>) {
    for command in commands {
        command_item(ui, cx, Command::Canvas(command), command.can_run(cx));
    }
}

pub(super) fn menu(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, report) = (cx.words, cx.report);
    let group = groups_in(cx.selection)
        .into_iter()
        .find_map(|id| report.group(id));
    let link = cx.selection.iter().find_map(|subject| {
        if let Subject::Bundle(id) = subject {
            report.link(*id)
        } else {
            None
        }
    });
    let item =
        |ui: &mut Ui, key: &str, icon| MenuItem::new(words.get(key)).icon(icon).show(ui).clicked();
    let fabric = group
        .and_then(|group| group.fabric)
        .or(link.and_then(|link| link.fabric));
    let own = match (group, link) {
        (Some(group), _) if group.switch().is_some() => {
            vec![CanvasCommand::Open, CanvasCommand::Failure]
        }
        _ if cx.selection.is_empty() => CanvasCommand::DRAWING.to_vec(),
        _ => vec![
            CanvasCommand::Rename,
            CanvasCommand::Tie,
            CanvasCommand::Failure,
        ],
    };
    let own: Vec<_> = own.into_iter().filter(|own| own.can_run(cx)).collect();
    items(ui, cx, own);
    ui.separator();
    if let Some(fabric) = fabric {
        if item(ui, "fabric-detach", icon::UNLINK) {
            cx.edit(Edit::DetachFabric(fabric));
        }
        if item(ui, "fabric-remove", icon::DELETE) {
            cx.edit(Edit::Remove(vec![Subject::Fabric(fabric)]));
        }
        return;
    }
    if report.servers > 0 && link.is_none() && group.is_none_or(|group| group.server().is_some()) {
        Network::ALL
            .into_iter()
            .for_each(|network| command_item(ui, cx, Command::BuildFabric(network), true));
        command_item(ui, cx, Command::Complete, true);
        command_item(ui, cx, Command::OwnEverything, true);
        ui.separator();
    }
    let commands = match (group, link) {
        (Some(group), _) => {
            if group.server().is_some() && group.count > 1 && item(ui, "server-split", icon::CUT) {
                cx.edit(Edit::Split {
                    group: group.id,
                    count: 1,
                });
            }
            if item(ui, "canvas-about-part", icon::NOTE) {
                cx.run(Command::ShowPart(group.part.clone()));
            }
            vec![
                Command::Cut,
                Command::Copy,
                Command::Duplicate,
                Command::Delete,
            ]
        }
        _ if !cx.selection.is_empty() => vec![Command::Delete],
        _ => vec![
            Command::Paste,
            Command::SelectAll,
            Command::Tidy,
            Command::Fit,
        ],
    };
    commands
        .into_iter()
        .for_each(|command| command_item(ui, cx, command, true));
}
