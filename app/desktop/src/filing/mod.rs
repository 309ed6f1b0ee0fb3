//! Opening, saving and exporting.

mod questions;
mod review;

pub(crate) use questions::ask;

use crate::App;
use crate::chooser::{Answer, Chooser, Request};
use crate::command::{Command, Export};
use crate::document::Document;
use crate::theme::Look;
use crate::widgets;
use crate::{export, shell};
use egui::{Context, ViewportCommand};
use rackwright_engine::{Private, Project};
use rackwright_files::OlderFile;
use rackwright_present::say;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};

#[derive(Default)]
pub(crate) struct Filing {
    chooser: Chooser<Purpose>,
    /// A command that waits for the user to say what becomes of unsaved work.
    waiting: Option<Command>,
    /// A title and an explanation that stay until they are dismissed.
    trouble: Option<(&'static str, String)>,
    /// The previous save of the file that `trouble` is about.
    backup: Option<(Project, Private)>,
    /// A save that waits for leave to overwrite somebody else's, with the command to go on with.
    conflict: Option<Option<Command>>,
    /// A save that waits for leave to replace a file that older versions can still open.
    older: Option<(OlderFile, Purpose)>,
    export: Option<Receiver<export::Outcome>>,
    /// The warnings of a proposal that waits for leave to be exported.
    review: Vec<rackwright_proposal::Warning>,
    quitting: bool,
}

#[derive(Debug, Clone)]
enum Purpose {
    Open,
    /// With the command to go on with once saved.
    Save(Option<Command>),
    ClientCopy,
    Export(Export),
}

impl Filing {
    pub fn typed_only() -> Self {
        Self {
            chooser: Chooser::typed_only(),
            ..Self::default()
        }
    }

    pub fn is_asking(&self) -> bool {
        self.chooser.is_open()
            || self.waiting.is_some()
            || !self.review.is_empty()
            || self.trouble.is_some()
            || self.conflict.is_some()
            || self.older.is_some()
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub fn is_exporting(&self) -> bool {
        self.export.is_some()
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl App {
    /// Runs a command that drops the open project, after asking if that would lose anything.
    pub(crate) fn leave(&mut self, context: &Context, command: Command) {
        if self
            .document
            .as_ref()
            .is_some_and(|document| document.unsaved)
        {
            self.filing.waiting = Some(command);
        } else {
            self.go_on(context, command);
        }
    }

    fn go_on(&mut self, context: &Context, command: Command) {
        let words = context.words();
        match command {
            Command::New => self.start_afresh(Project::default()),
            Command::NewBrief => {
                self.start_afresh(Project::default());
                self.tab = crate::views::Tab::Brief;
            }
            Command::Template(index) => {
                if let Some(example) = rackwright_files::examples().get(index) {
                    self.start_afresh(example.template(words));
                }
            }
            Command::Open => {
                let request = Request::open(words.get("file-open-title"))
                    .kind(words.get("file-kind-project"), &["ron"]);
                self.filing.chooser.ask(
                    context,
                    Purpose::Open,
                    request.folder(self.folder().as_deref()),
                );
            }
            Command::OpenPath(path) => match rackwright_files::open_with_private(&path) {
                Ok(project) => self.start(project, Some(path)),
                Err(error) => {
                    self.filing.trouble =
                        Some((words.get("file-not-opened"), error.describe(words)));
                    self.filing.backup = rackwright_files::open_backup(&path);
                }
            },
            Command::Quit => {
                self.filing.quitting = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
            _ => {}
        }
    }

    fn start_afresh(&mut self, project: Project) {
        let project = crate::views::proposal::with_firm(project, &self.preferences.settings);
        self.start((project, Private::default()), None);
    }

    fn start(&mut self, (project, private): (Project, Private), path: Option<PathBuf>) {
        self.document = Some(Document::new(project, private, path));
        self.costs_visible = false;
        (
            self.starting,
            self.tab,
            self.selection,
            self.views,
            self.inspector,
            self.palette,
        ) = Default::default();
    }

    /// With no file, so that saving asks where and overwrites nothing.
    pub(crate) fn start_unsaved(&mut self, work: (Project, Private)) {
        self.start(work, None);
        self.document.iter_mut().for_each(Document::mark_unsaved);
    }

    fn folder(&self) -> Option<PathBuf> {
        Some(self.document.as_ref()?.path.as_ref()?.parent()?.to_owned())
    }

    /// The name to offer for a file, without the characters that some system forbids.
    fn stem(&self, context: &Context) -> String {
        let Some(document) = &self.document else {
            return String::new();
        };
        let saved = document
            .path
            .as_ref()
            .and_then(|path| path.file_stem())
            .map(|stem| stem.display().to_string());
        let name = saved.unwrap_or_else(|| shell::title(context.words(), document));
        name.chars()
            .map(|letter| {
                if letter.is_control() || r#"<>:"/\|?*"#.contains(letter) {
                    '-'
                } else {
                    letter
                }
            })
            .take(80)
            .collect()
    }

    pub(crate) fn save(&mut self, context: &Context, then: Option<Command>) {
        match self
            .document
            .as_ref()
            .and_then(|document| document.path.clone())
        {
            Some(_)
                if self
                    .document
                    .as_ref()
                    .is_some_and(Document::was_changed_elsewhere) =>
            {
                self.filing.conflict = Some(then)
            }
            Some(path) => self.write(context, Purpose::Save(then), path),
            None => self.ask_where_to_save(context, then),
        }
    }

    pub(crate) fn ask_where_to_save(&mut self, context: &Context, then: Option<Command>) {
        let words = context.words();
        let request = Request::save(words.get("file-save-title"), &self.stem(context))
            .kind(words.get("file-kind-project"), &["ron"]);
        self.filing.chooser.ask(
            context,
            Purpose::Save(then),
            request.folder(self.folder().as_deref()),
        );
    }

    /// Saves the project or the client's copy, after asking if that would replace a file of an older format.
    fn write(&mut self, context: &Context, purpose: Purpose, path: PathBuf) {
        match OlderFile::at(&path) {
            Some(older) => self.filing.older = Some((older, purpose)),
            None => self.write_unasked(context, purpose, path),
        }
    }

    fn write_unasked(&mut self, context: &Context, purpose: Purpose, path: PathBuf) {
        match purpose {
            Purpose::Save(then) => self.save_to(context, path, then),
            _ => self.copy_for_client(context, &path),
        }
    }

    fn save_to(&mut self, context: &Context, path: PathBuf, then: Option<Command>) {
        let (Some(document), words) = (&mut self.document, context.words()) else {
            return;
        };
        // Whatever stops the backup stops the save too, which says why. If it does not, the new work matters more.
        rackwright_files::keep_backup(&path).ok();
        if let Err(error) =
            rackwright_files::save_with_private(&path, document.project(), document.private())
        {
            self.filing.trouble = Some((words.get("file-not-saved"), error.describe(words)));
            return;
        }
        widgets::toast(context, say!(words, "file-saved", name = file_name(&path)));
        document.saved_as(path);
        if let Some(command) = then {
            self.go_on(context, command);
        }
    }

    pub(crate) fn ask_where_to_copy(&mut self, context: &Context) {
        let words = context.words();
        let name = say!(words, "file-name-client", project = self.stem(context));
        let request = Request::save(words.get("file-client-title"), &name)
            .kind(words.get("file-kind-project"), &["ron"])
            .folder(self.folder().as_deref());
        (self.filing.chooser).ask(context, Purpose::ClientCopy, request);
    }

    /// The open project keeps its own file.
    fn copy_for_client(&mut self, context: &Context, path: &Path) {
        let (Some(document), words) = (&self.document, context.words()) else {
            return;
        };
        let own = (document.path.as_ref()).and_then(|own| own.canonicalize().ok());
        let saved = if own.is_some() && own == path.canonicalize().ok() {
            Err(words.get("file-client-same").to_owned())
        } else {
            rackwright_files::save(path, document.project()).map_err(|error| error.describe(words))
        };
        match saved {
            Ok(()) => widgets::toast(
                context,
                say!(words, "file-client-saved", name = file_name(path)),
            ),
            Err(cause) => self.filing.trouble = Some((words.get("file-not-saved"), cause)),
        }
    }

    pub(crate) fn ask_where_to_export(&mut self, context: &Context, what: Export) {
        let request = what.request(context.words(), &self.stem(context));
        if !self.filing.is_exporting() {
            self.filing.chooser.ask(
                context,
                Purpose::Export(what),
                request.folder(self.folder().as_deref()),
            );
        }
    }

    /// Turns a request to close into the question about unsaved work. It draws nothing, as the window may be minimised.
    pub(crate) fn hold_closing(&mut self, context: &Context) {
        let is_unsaved = (self.document.as_ref()).is_some_and(|document| document.unsaved);
        let is_closing = context.input(|input| input.viewport().close_requested());
        if is_closing && is_unsaved && !self.filing.quitting {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            context.send_viewport_cmd(ViewportCommand::Focus);
            self.filing.waiting = Some(Command::Quit);
            // A system that is shutting down does not wait for the answer.
            self.autosave_now(context);
        }
    }

    /// Shows whichever dialog is open, and takes in dropped files, finished exports and the window's closing.
    pub(crate) fn attend_to_files(&mut self, context: &Context) {
        self.hold_closing(context);
        let dropped = context.input(|input| {
            let first = input.raw.dropped_files.first();
            first.map(|file| file.path().to_owned())
        });
        if let Some(path) = dropped {
            self.take_dropped(context, path);
        }
        if let Some(Answer::Chosen(purpose, path)) = self.filing.chooser.show(context) {
            match (purpose, &self.document) {
                (Purpose::Open, _) => self.go_on(context, Command::OpenPath(path)),
                (purpose @ (Purpose::Save(_) | Purpose::ClientCopy), _) => {
                    self.write(context, purpose, path)
                }
                (Purpose::Export(what), Some(document)) => {
                    self.filing.export = Some(export::start(context, what, document, path))
                }

                (Purpose::Export(_), None) => {}
            }
            context.request_repaint();
        }
        self.ask_about_unsaved_work(context);
        self.ask_about_warnings(context);
        self.hear_of_export(context);
        self.ask_about_conflict(context);
        self.ask_about_older_format(context);
        self.tell_of_trouble(context);
    }

    fn hear_of_export(&mut self, context: &Context) {
        let words = context.words();
        let outcome = match self.filing.export.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return,
            Some(Err(TryRecvError::Disconnected)) => {
                Err(words.get("file-export-stopped").to_owned())
            }
            Some(Ok(outcome)) => outcome,
        };
        self.filing.export = None;
        match outcome {
            Ok((path, warnings)) if warnings.is_empty() => widgets::toast(
                context,
                say!(words, "file-exported", name = file_name(&path)),
            ),
            Ok((_, warnings)) => {
                self.filing.trouble = Some((
                    words.get("file-exported-with-warnings"),
                    warnings.join("\n"),
                ))
            }
            Err(cause) => self.filing.trouble = Some((words.get("file-not-exported"), cause)),
        }
    }
}
