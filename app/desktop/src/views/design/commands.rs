//! What can be asked of the canvas by name, and what each request does.

use super::arranging::{self, Arrangement};
use super::lens::Lens;
use super::{Canvas, snapped};
use crate::context::{Context, groups_in};
use crate::theme::icon::{self, Icon};
use crate::widgets;
use rackwright_engine::{Edit, GroupId, MarkKind, NetworkRole, Point};
use rackwright_present::diagram::CardKind;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum CanvasCommand {
    /// Opens the network of the selected switch, or else the first. Closes one that is open.
    Open,
    Traffic,
    Failure,
    Add(MarkKind),
    /// Joins the selected cards to the note, shape or zone among them, or parts them.
    Tie,
    Rename,
    Arrange(Arrangement),
    CopyPicture,
}

impl CanvasCommand {
    pub const SHOWING: [Self; 3] = [Self::Open, Self::Traffic, Self::Failure];
    pub const DRAWING: [Self; 7] = [
        Self::Add(MarkKind::Note),
        Self::Add(MarkKind::Zone),
        Self::Add(MarkKind::Device),
        Self::Add(MarkKind::Network),
        Self::Tie,
        Self::Rename,
        Self::CopyPicture,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::SHOWING.into_iter().chain(Self::DRAWING)).chain(Arrangement::ALL.map(Self::Arrange))
    }

    pub fn look(self) -> (&'static str, Icon) {
        match self {
            Self::Open => ("canvas-open", icon::FABRIC),
            Self::Traffic => ("canvas-traffic", icon::BANDWIDTH),
            Self::Failure => ("canvas-failure", icon::WARNING),
            Self::Add(MarkKind::Note) => ("canvas-add-note", icon::FILE),
            Self::Add(MarkKind::Zone) => ("canvas-add-zone", icon::FLOOR),
            Self::Add(MarkKind::Device) => ("canvas-add-device", icon::LOCK),
            Self::Add(MarkKind::Network) => ("canvas-add-network", icon::CLOUD),
            Self::Tie => ("canvas-tie", icon::LINK),
            Self::Rename => ("canvas-rename", icon::EDIT),
            Self::Arrange(how) => (how.key(), ""),
            Self::CopyPicture => ("canvas-copy-picture", icon::IMAGE),
        }
    }

    pub fn can_run(self, cx: &Context<'_>) -> bool {
        let selected = groups_in(cx.selection);
        match self {
            Self::Open => openable(cx).is_some(),
            Self::Traffic => !cx.report.workloads.is_empty() && cx.report.servers > 0,
            Self::Add(MarkKind::Note | MarkKind::Device | MarkKind::Network) => true,
            Self::Failure | Self::CopyPicture | Self::Add(MarkKind::Zone) => {
                !cx.report.groups.is_empty()
            }
            Self::Tie => selected.len() > 1 && tying(cx, &selected).is_some(),
            Self::Rename => cx.selection.len() == 1,
            Self::Arrange(how) => selected.len() >= how.fewest(),
        }
    }
}

fn openable(cx: &Context<'_>) -> Option<NetworkRole> {
    let selected = groups_in(cx.selection)
        .into_iter()
        .filter_map(|id| cx.report.group(id));
    let switches = selected
        .chain(&cx.report.groups)
        .filter_map(|group| group.switch());
    let roles = switches
        .filter(|switch| switch.tier > 0)
        .filter_map(|switch| match switch.roles[..] {
            [only] => Some(only.reported()),
            _ => None,
        });
    match cx.selection {
        [] => roles.min_by_key(|role| *role as u8),
        _ => roles.into_iter().next(),
    }
}

/// A zone takes in the others, even where they are marks too.
pub(super) fn tying(cx: &Context<'_>, cards: &[GroupId]) -> Option<Edit> {
    let marks = cards
        .iter()
        .rev()
        .filter_map(|id| cx.project.design().stage.mark(*id));
    let mark = marks.max_by_key(|mark| mark.kind == MarkKind::Zone)?.id;
    let ties = (cards.iter().filter(|id| **id != mark)).map(|&card| Edit::Tie { mark, card });
    Some(Edit::Several(ties.collect()))
}

impl Canvas {
    /// It is carried out in the next frame, when the canvas has the design in front of it.
    pub fn ask(&mut self, command: CanvasCommand) {
        self.asked.push(command);
    }

    pub(super) fn switch_opened(&mut self, role: NetworkRole) {
        let opened = &mut self.view.opened;
        match opened.iter().position(|other| *other == role) {
            Some(place) => _ = opened.remove(place),
            None => opened.push(role),
        }
        self.fit();
    }

    pub(super) fn obey(&mut self, ui: &egui::Ui, cx: &mut Context<'_>, command: CanvasCommand) {
        let selected = groups_in(cx.selection);
        match command {
            _ if !command.can_run(cx) => {}
            CanvasCommand::Open if selected.is_empty() && !self.view.opened.is_empty() => {
                self.view.opened.clear();
                self.fit();
            }
            CanvasCommand::Open => openable(cx)
                .into_iter()
                .for_each(|role| self.switch_opened(role)),
            CanvasCommand::Traffic | CanvasCommand::Failure => {
                self.lens = match (command, self.lens) {
                    (CanvasCommand::Traffic, Lens::Traffic(_))
                    | (CanvasCommand::Failure, Lens::Failure(_)) => Lens::Plain,
                    (CanvasCommand::Traffic, _) => Lens::Traffic(0),
                    _ => Lens::Failure(
                        cx.selection
                            .first()
                            .and_then(|subject| super::lens::fault_of(*subject)),
                    ),
                };
                cx.select(Vec::new());
            }
            CanvasCommand::Add(kind) => self.add_mark(cx, kind, selected),
            CanvasCommand::Tie => tying(cx, &selected)
                .into_iter()
                .for_each(|edit| cx.edit(edit)),
            CanvasCommand::Rename => cx
                .selection
                .iter()
                .for_each(|subject| self.begin_naming(ui, cx, *subject)),
            CanvasCommand::Arrange(how) => {
                let cards = (self.diagram.cards.iter()).filter(|card| selected.contains(&card.id));
                let moves =
                    arranging::arranged(how, cards.map(|card| (card.id, card.rect)).collect());
                cx.edit(
                    self.moved_each(|id| {
                        moves.iter().find(|(own, _)| *own == id).map(|(_, by)| *by)
                    }),
                );
            }
            CanvasCommand::CopyPicture => self.take_picture(ui, cx),
        }
    }

    /// A zone surrounds the selection or, without one, all the equipment. A shape is joined to the selection.
    fn add_mark(&mut self, cx: &mut Context<'_>, kind: MarkKind, selected: Vec<GroupId>) {
        let key = match kind {
            MarkKind::Note => "mark-note",
            MarkKind::Zone => "mark-zone",
            MarkKind::Device => "mark-device",
            MarkKind::Network => "mark-network",
        };
        let shown = self.diagram.cards.iter().filter(|card| match kind {
            MarkKind::Zone if selected.is_empty() => !matches!(card.kind, CardKind::Mark(_)),
            MarkKind::Note => false,
            _ => selected.contains(&card.id),
        });
        let cards = shown.map(|card| card.id).collect();
        let is_placed = kind != MarkKind::Zone && !cx.project.design().positions.is_empty();
        let at: Option<Point> =
            is_placed.then(|| snapped(self.diagram.free_place().offset(24.0, 0.0)));
        cx.edit(Edit::AddMark {
            kind,
            text: cx.words.get(key).to_owned(),
            cards,
            at,
        });
        self.ask(CanvasCommand::Rename);
    }

    /// Puts the whole design on the clipboard, once it has been drawn without the tools.
    fn take_picture(&mut self, ui: &egui::Ui, cx: &Context<'_>) {
        let pose = Arc::new(());
        self.posing = Arc::downgrade(&pose);
        self.fit();
        let (context, area, scale) = (
            ui.ctx().clone(),
            self.camera.viewport(),
            ui.pixels_per_point(),
        );
        let copied = cx.words.get("canvas-picture-copied");
        ui.request_screenshot(move |picture| {
            drop(pose);
            let size = egui::vec2(picture.width() as f32, picture.height() as f32) / scale;
            let area =
                area.intersect(egui::Rect::from_min_size(egui::Pos2::ZERO, size).shrink(1.0));
            if area.is_positive() {
                context.copy_image(picture.region(&area, Some(scale)));
                widgets::toast(&context, copied);
                context.request_repaint();
            }
        });
    }
}
