//! The window's state, and one frame of it.

use crate::command::Command;
use crate::context::{Context, Request};
use crate::document::Document;
use crate::filing::Filing;
use crate::importing::Importing;
use crate::inspector::Inspector;
use crate::library::Library;
use crate::palette::Palette;
use crate::shell::{self, Help, Start};
use crate::theme::{self, Look};
use crate::views::{Tab, Views};
use crate::widgets;
use egui::{CentralPanel, Margin, Panel, ScrollArea, Ui, ViewportCommand};
use rackwright_engine::{Clipping, Project, Report, Subject};
use rackwright_present::Narrator;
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
    /// Set once the user has chosen a size of text, which then no longer follows the window's.
    pub(crate) own_scale: bool,
    /// Whether client view is off. It is never stored, so every start hides costs.
    pub(crate) costs_visible: bool,
    start: Start,
    requests: Vec<Request>,
    title: String,
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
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
        self.suit_scale(&context);
        let busy = self.filing.is_asking()
            || self.importing.is_asking()
            || self.library.is_asking()
            || self.recovery.is_asking()
            || self.help.is_some()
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
                Command::Save | Command::SaveAs | Command::Export(_)
            )
        }) {
            // A field commits as it loses the focus, so what was being typed is saved too.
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
        self.views.price.make_way(&self.requests);
        for request in std::mem::take(&mut self.requests) {
            self.fulfil(&context, request);
            context.request_repaint();
        }
        self.guard_work(&context);
        self.name_window(&context);
    }

    fn workspace(&mut self, ui: &mut Ui) {
        let Some(document) = &self.document else {
            return;
        };
        let (project, words) = (document.project(), ui.words());
        let mut cx = Context {
            project,
            report: &document.report,
            narrator: Narrator::new(words, project, &document.report),
            words,
            revision: document.revision,
            selection: &self.selection,
            settings: &self.preferences.settings,
            library: &self.library,
            requests: &mut self.requests,
        };
        let (frame, narrow) = (widgets::panel(ui), ui.available_width() < 1_280.0);
        let state = shell::BarState {
            document,
            can_paste: self.clipboard.is_some(),
            exporting: self.filing.is_exporting(),
            costs_visible: self.costs_visible,
        };
        Panel::top("bar")
            .frame(frame.inner_margin(Margin::symmetric(8, 7)))
            .show(ui, |ui| shell::bar(ui, &mut cx, &state));
        Panel::top("budgets")
            .frame(frame.inner_margin(0))
            .show(ui, |ui| {
                let edited = document.can_undo() || document.can_redo();
                shell::budgets(ui, &mut cx, self.inspector.budget(), edited)
            });
        let side = |panel: Panel, width: f32| {
            panel
                .exact_size(width)
                .resizable(false)
                .frame(frame.inner_margin(0))
        };
        let left = side(Panel::left("side"), if narrow { 224.0 } else { 250.0 });
        let scrolled = |ui: &mut Ui, name: &str, contents: &mut dyn FnMut(&mut Ui)| {
            ScrollArea::vertical()
                .id_salt(name)
                .auto_shrink(false)
                .show(ui, |ui| frame.show(ui, contents));
        };
        let views = &mut self.views;
        (views.price).confide(self.costs_visible.then(|| document.private()));
        let right = side(
            Panel::right("inspector"),
            if narrow { 290.0 } else { 316.0 },
        );
        // The brief comes before any design, so it has nothing to inspect unless a budget is opened.
        if self.tab != Tab::Brief || self.inspector.budget().is_some() {
            right.show(ui, |ui| {
                if self.tab == Tab::Price && views.price.has_editor(&cx) {
                    scrolled(ui, "line", &mut |ui| views.price.editor(ui, &mut cx));
                } else {
                    self.inspector.show(ui, &mut cx);
                }
            });
        }
        // Above the left panel, so that the tabs stay put whether or not a view has one.
        Panel::top("tabs")
            .frame(frame.inner_margin(Margin::symmetric(6, 0)))
            .show(ui, |ui| views.tabs(ui, &mut cx, self.tab));
        match self.tab {
            Tab::Design => drop(left.show(ui, |ui| self.palette.show(ui, &mut cx))),
            Tab::Racks => drop(left.show(ui, |ui| {
                scrolled(ui, "site", &mut |ui| views.racks.side(ui, &mut cx))
            })),
            Tab::Performance => drop(left.show(ui, |ui| {
                scrolled(ui, "workloads", &mut |ui| {
                    views.performance.side(ui, &mut cx)
                })
            })),
            Tab::Brief | Tab::Network | Tab::Compare => {}
            Tab::Proposal => drop(left.show(ui, |ui| {
                scrolled(ui, "proposal", &mut |ui| views.proposal.side(ui, &mut cx))
            })),
            Tab::Price => drop(left.show(ui, |ui| {
                scrolled(ui, "terms", &mut |ui| views.price.side(ui, &mut cx))
            })),
        }

        CentralPanel::no_frame()
            .frame(frame.inner_margin(0))
            .show(ui, |ui| views.show(ui, &mut cx, self.tab));
    }

    /// A screen with very many pixels, whose system does not scale windows, gets larger text.
    fn suit_scale(&self, context: &egui::Context) {
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let size = context.content_rect().size() * context.zoom_factor();
        let scale = ((size.x / 1_920.0).min(size.y / 1_000.0) * 4.0)
            .floor()
            .max(4.0)
            / 4.0;
        if !self.own_scale && (scale - context.zoom_factor()).abs() > 0.01 {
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
