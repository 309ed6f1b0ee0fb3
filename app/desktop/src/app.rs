//! The window's state, and one frame of it.

use crate::command::Command;
use crate::context::Request;
use crate::document::Document;
use crate::filing::Filing;
use crate::focus;
use crate::importing::Importing;
use crate::inspector::Inspector;
use crate::library::Library;
use crate::palette::Palette;
use crate::shell::{self, Help, Start};
use crate::theme::{self, Look};
use crate::views::{Tab, Views};
use crate::widgets;
use egui::{Ui, ViewportCommand};
use rackwright_engine::{Clipping, Project, Report, Subject};
use std::path::PathBuf;

/// The whole application. [`crate::run`] puts it in a window; a test can drive it without one.
#[derive(Default)]
pub struct App {
    pub(crate) document: Option<Document>,
    /// Whether the start screen covers the open project.
    pub(crate) starting: bool,
    pub(crate) tab: Tab,
    pub(crate) selection: Vec<Subject>,
    pub(crate) clipboard: Option<Clipping>,
    pub(crate) views: Views,
    pub(crate) palette: Palette,
    pub(crate) inspector: Inspector,
    pub(crate) filing: Filing,
    pub(crate) importing: Importing,
    pub(crate) library: Library,
    pub(crate) preferences: crate::preferences::Preferences,
    pub(crate) recovery: crate::recovery::Recovery,
    pub(crate) help: Option<Help>,
    pub(crate) commands: Option<shell::CommandPalette>,
    /// Steps by which the user has enlarged the interface.
    pub(crate) larger: i8,
    /// Large type, and no side panels.
    pub(crate) presenting: bool,
    /// Whether client view is off. It is never stored, so every start hides costs.
    pub(crate) costs_visible: bool,
    start: Start,
    pub(crate) requests: Vec<Request>,
    title: String,
    has_opened: bool,
}

impl eframe::App for App {
    /// Unlike `ui`, this also runs while the window is minimised or covered.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.hold_closing(context);
        // The clock that delays an autosave stands still while nothing is drawn.
        if context.input(|input| input.viewport().visible()) == Some(false) {
            self.autosave_now(context);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if !std::mem::replace(&mut self.has_opened, true) {
            crate::launch::keep_within_screen(ui.ctx());
        }
        self.show(ui);
    }
}

impl App {
    /// Opens a project in its first frame.
    #[must_use]
    pub fn opening(mut self, path: PathBuf) -> Self {
        self.requests.push(Request::Run(Command::OpenPath(path)));
        self
    }

    /// Asks for typed paths, and never opens the system's file dialog.
    #[must_use]
    pub fn with_typed_paths(self) -> Self {
        Self {
            filing: Filing::typed_only(),
            importing: Importing::typed_only(),
            library: self.library.typed_only(),
            ..self
        }
    }

    pub fn project(&self) -> Option<&Project> {
        Some(self.document.as_ref()?.project())
    }

    /// The report on show.
    pub fn report(&self) -> Option<&Report> {
        Some(&self.document.as_ref()?.report)
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        if !theme::ready(&context) {
            return;
        }
        self.apply_settings(&context);
        // What is priced or printed never rests on the work as it was before the last edit.
        let is_binding = matches!(self.tab, Tab::Compare | Tab::Price | Tab::Proposal);
        if (self.document.as_mut()).is_some_and(|document| document.catch_up(is_binding)) {
            context.request_repaint();
        }
        self.suit_scale(&context);
        focus::resume(&context);
        let busy = self.filing.is_asking()
            || self.importing.is_asking()
            || self.library.is_asking()
            || self.recovery.is_asking()
            || self.help.is_some()
            || self.commands.is_some()
            || (self.tab == Tab::Design && self.views.design.is_typing())
            || (self.tab == Tab::Proposal && self.views.proposal.is_asking())
            || self.inspector.is_asking()
            || egui::Popup::is_any_open(&context);
        let pressed = if busy {
            Vec::new()
        } else {
            Command::pressed(&context)
        };
        if pressed.iter().any(|command| {
            matches!(
                command,
                Command::Save
                    | Command::SaveAs
                    | Command::Export(_)
                    | Command::Show(_)
                    | Command::Present
                    | Command::Commands
            )
        }) {
            // A field commits as it loses the focus, so what was being typed is not lost.
            context.memory_mut(|memory| memory.stop_text_input());
        }
        match &self.document {
            Some(_) if !self.starting => self.workspace(ui),
            open => {
                let chosen = self.start.show(ui, open.is_some());
                self.requests.extend(chosen.map(Request::Run));
            }
        }
        self.requests.extend(pressed.into_iter().map(Request::Run));
        self.help = self.help.take().filter(|help| help.show(&context));
        self.attend_to_imports(&context);
        self.attend_to_library(&context);
        self.attend_to_files(&context);
        widgets::show_toast(&context);
        focus::remember(&context);
        self.views.price.make_way(&self.requests);
        for request in std::mem::take(&mut self.requests) {
            let tab = self.tab;
            self.fulfil(&context, request);
            if self.tab != tab {
                self.inspector.pinned.take_if(|pinned| !*pinned);
                focus::Region::View.comes_next(&context);
            }
            context.request_repaint();
        }
        self.guard_work(&context);
        self.name_window(&context);
    }

    /// A screen with very many pixels, whose system does not scale windows, gets larger text. So does an audience.
    fn suit_scale(&self, context: &egui::Context) {
        /// The least that a view needs without its side panels.
        const PRESENTED: egui::Vec2 = egui::vec2(1_050.0, 590.0);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let size = context.content_rect().size() * context.zoom_factor();
        let in_steps = |scale: f32, steps: f32| ((scale * steps + 0.01).floor() / steps).max(1.0);
        let usual = in_steps((size.x / 1_920.0).min(size.y / 1_000.0), 4.0);
        let scale = match self.presenting {
            true => in_steps((size / PRESENTED).min_elem().min(usual * 1.7), 10.0),
            false => usual,
        } * (1.0 + 0.1 * f32::from(self.larger));
        if (scale - context.zoom_factor()).abs() > 0.01 {
            context.set_zoom_factor(scale);
        }
    }

    fn name_window(&mut self, context: &egui::Context) {
        let title = match &self.document {
            Some(document) => format!("{} – Rackwright", shell::title(context.words(), document)),
            None => "Rackwright".to_owned(),
        };
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
