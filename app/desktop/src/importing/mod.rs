//! Price lists, tables of work, model configurations and benchmark logs, from the menu or dropped on the window.

mod background;
mod bandwidth;
mod model;
mod prices;
mod work;

use crate::App;
use crate::chooser::{Answer, Chooser, Request};
use crate::command::Command;
use crate::library::LibraryCommand;
use crate::theme::icon::{self, Icon};
use crate::theme::{Look, text};
use crate::views::Tab;
use crate::widgets::{self, Button, Dialog};
use background::Background;
use bandwidth::BandwidthDialog;
use egui::{Context, ScrollArea, Ui};
use model::ModelDialog;
use prices::PricesDialog;
use rackwright_engine::{Edit, Private, Project, Subject};
use rackwright_files::{
    FileKind, ImportError, ImportedModel, PriceList, WorkList, open_bandwidth_log,
};
use rackwright_present::{Narrator, Severity, say};
use std::path::{Path, PathBuf};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Import {
    Prices,
    Model,
    Bandwidth,
    Work,
}

impl Import {
    /// In the order of the menu.
    pub const ALL: &[Self] = &[Self::Work, Self::Prices, Self::Model, Self::Bandwidth];

    /// Its message key and its icon.
    pub fn look(self) -> (&'static str, Icon) {
        match self {
            Self::Prices => ("import-prices", icon::PRICE),
            Self::Model => ("import-model", icon::TRAINING),
            Self::Bandwidth => ("import-bandwidth", icon::SPEED),
            Self::Work => ("import-work", icon::TABLE),
        }
    }

    /// The key of its dialogs' title, and its files' extensions.
    fn naming(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Prices => (
                "import-prices-title",
                &["csv", "xlsx", "xls", "ods", "tsv", "txt"],
            ),
            Self::Work => (
                "import-work-title",
                &["csv", "xlsx", "xls", "ods", "tsv", "txt"],
            ),
            Self::Model => ("import-model-title", &["json"]),
            Self::Bandwidth => ("import-bandwidth-title", &["log", "txt", "out", "json"]),
        }
    }
}

#[derive(Default)]
pub(crate) struct Importing {
    chooser: Chooser<Import>,
    /// With the name of its file.
    review: Option<(String, Review)>,
    /// A file that is being read.
    opening: Option<Background<(String, Result<Review, ImportError>)>>,
    /// The revision of the own parts when the review last saw them.
    own_parts: u64,
    trouble: Option<String>,
    /// Where the last file came from.
    folder: Option<PathBuf>,
}

enum Review {
    Prices(Box<PricesDialog>),
    Model(Box<ModelDialog>),
    Bandwidth(Box<BandwidthDialog>),
    Work(WorkList),
}

/// What a dialog's main button does.
struct Accepted {
    edit: Edit,
    private: Option<Private>,
    /// Where the result shows.
    tab: Tab,
    workload: Option<usize>,
    message: String,
}

enum Step {
    Stay,
    Cancel,
    Accept(Box<Accepted>),
}

impl Importing {
    pub fn typed_only() -> Self {
        Self {
            chooser: Chooser::typed_only(),
            ..Self::default()
        }
    }

    pub fn is_asking(&self) -> bool {
        self.chooser.is_open()
            || self.review.is_some()
            || self.opening.is_some()
            || self.trouble.is_some()
    }

    pub fn is_reading(&self) -> bool {
        self.opening.is_some()
            || matches!(&self.review, Some((_, Review::Prices(dialog))) if dialog.is_reading())
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn body_height(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - 230.0).max(120.0)
}

/// A dialog's contents, which scroll so that its buttons stay on a small screen.
fn body(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = body_height(ui);
    (ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height))
    .show(ui, contents);
}

fn warn(ui: &mut Ui, warning: &str) {
    ui.add_space(2.0);
    widgets::notice(ui, Severity::Warning, warning, |_| {});
}

fn buttons(
    ui: &mut Ui,
    accept: &str,
    enabled: bool,
    accepted: impl FnOnce() -> Option<Accepted>,
) -> Step {
    widgets::dialog_buttons(ui, |ui| {
        let accept = Button::primary(accept).enabled(enabled).show(ui).clicked();
        if Button::secondary(ui.words().get("widget-cancel"))
            .show(ui)
            .clicked()
        {
            return Step::Cancel;
        }
        (accept.then(accepted).flatten())
            .map_or(Step::Stay, |accepted| Step::Accept(Box::new(accepted)))
    })
}

impl App {
    pub(crate) fn start_import(&mut self, context: &Context, what: Import) {
        let (words, (title, extensions)) = (context.words(), what.naming());
        let request = Request::open(words.get(title)).kind(words.get("import-files"), extensions);
        let own = (self.document.as_ref()).and_then(|document| document.path.as_ref()?.parent());
        let request = request.folder(self.importing.folder.as_deref().or(own));
        self.importing.chooser.ask(context, what, request);
    }

    pub(crate) fn take_dropped(&mut self, context: &Context, path: PathBuf) {
        (self.importing.review, self.importing.trouble) = (None, None);
        match FileKind::of(&path) {
            Some(FileKind::Project) => self.leave(context, Command::OpenPath(path)),
            Some(FileKind::PartLibrary) => {
                self.run(context, Command::Library(LibraryCommand::ImportPath(path)))
            }
            Some(FileKind::PriceList) => self.read_import(context, Import::Prices, &path),
            Some(FileKind::WorkList) => self.read_import(context, Import::Work, &path),
            Some(FileKind::ModelConfig) => self.read_import(context, Import::Model, &path),
            Some(FileKind::BandwidthLog) => self.read_import(context, Import::Bandwidth, &path),
            _ => {
                self.importing.trouble = Some(say!(
                    context.words(),
                    "import-unknown-file",
                    name = file_name(&path)
                ))
            }
        }
        context.request_repaint();
    }

    /// Rows that were copied from a spreadsheet or a mail.
    pub(crate) fn paste_work(&mut self, context: &Context) {
        let (words, project) = (context.words(), self.project().cloned().unwrap_or_default());
        match WorkList::from_bytes(pasted(context).unwrap_or_default().as_bytes(), &project) {
            Ok(list) => {
                self.importing.review =
                    Some((words.get("import-pasted").to_owned(), Review::Work(list)))
            }
            Err(error) => self.importing.trouble = Some(error.describe(words)),
        }
    }

    fn read_import(&mut self, context: &Context, what: Import, path: &Path) {
        self.importing.folder = path.parent().map(Path::to_owned);
        // With no project open, it is read for the empty one that accepting it will start.
        let (project, path) = (self.project().cloned().unwrap_or_default(), path.to_owned());
        let (parts, kept) = (
            self.parts_for_imports(&project),
            self.preferences.settings.price_lists.clone(),
        );
        let review = move |path: &Path| {
            Ok(match what {
                Import::Prices => Review::Prices(Box::new(PricesDialog::new(
                    PriceList::open(path)?,
                    &project,
                    parts,
                    &kept,
                ))),
                Import::Work => Review::Work(WorkList::open(path, &project)?),
                Import::Model => Review::Model(Box::new(ModelDialog::new(
                    ImportedModel::open(path)?,
                    &project,
                ))),
                Import::Bandwidth => Review::Bandwidth(Box::new(BandwidthDialog::new(
                    open_bandwidth_log(path)?,
                    &project,
                    parts,
                ))),
            })
        };
        self.importing.own_parts = self.library.revision;
        self.importing.opening = Some(Background::start(context, move || {
            (file_name(&path), review(&path))
        }));
    }

    fn parts_for_imports(&self, project: &Project) -> rackwright_catalog::Catalog {
        (project.parts.over(self.library.parts())).over(&project.available_parts())
    }

    /// Whether a file is being read, so that what is on show is not yet final.
    #[doc(hidden)]
    pub fn is_reading(&self) -> bool {
        self.importing.is_reading()
    }

    fn attend_to_reading(&mut self, context: &Context) {
        match Background::finish(&mut self.importing.opening) {
            Some((name, Ok(review))) => self.importing.review = Some((name, review)),
            Some((_, Err(error))) => self.importing.trouble = Some(error.describe(context.words())),
            None if self.importing.opening.is_some() => {
                let words = context.words();
                let cancel = [Button::secondary(words.get("widget-cancel"))];
                if crate::filing::ask(context, words.get("import-reading"), "", &cancel).is_some() {
                    self.importing.opening = None;
                }
            }
            None => {}
        }
        if std::mem::replace(&mut self.importing.own_parts, self.library.revision)
            != self.library.revision
        {
            let project = self.project().cloned().unwrap_or_default();
            let parts = self.parts_for_imports(&project);
            if let Some((_, Review::Prices(dialog))) = &mut self.importing.review {
                dialog.read_with(context, parts, &project);
            }
        }
    }

    /// Shows whichever of its dialogs is open.
    pub(crate) fn attend_to_imports(&mut self, context: &Context) {
        let words = context.words();
        if let Some(Answer::Chosen(what, path)) = self.importing.chooser.show(context) {
            self.read_import(context, what, &path);
            return context.request_repaint();
        }
        self.attend_to_reading(context);
        if let Some(trouble) = &self.importing.trouble {
            let close = [Button::primary(words.get("widget-close"))];
            if crate::filing::ask(context, words.get("import-failed"), trouble, &close).is_some() {
                self.importing.trouble = None;
            }
        }
        // The review waits while one of its rows becomes an own part.
        let Some((name, review)) = self
            .importing
            .review
            .as_mut()
            .filter(|_| !self.library.is_asking())
        else {
            return;
        };
        let (what, width) = match review {
            Review::Prices(_) => (Import::Prices, 820.0),
            Review::Work(_) => (Import::Work, 820.0),
            Review::Model(_) => (Import::Model, 560.0),
            Review::Bandwidth(_) => (Import::Bandwidth, 560.0),
        };
        let empty = std::cell::LazyCell::new(<(Project, Private)>::default);
        let (project, private): (&Project, &Private) = match &self.document {
            Some(document) => (document.project(), document.private()),
            None => (&empty.0, &empty.1),
        };
        let step = Dialog::new(words.get(what.naming().0))
            .width(width)
            .show(context, |ui| {
                widgets::line(ui, name.as_str(), text::CAPTION);
                match review {
                    Review::Prices(dialog) => dialog.show(ui, project, private, self.costs_visible),
                    Review::Work(list) => work::show(ui, list, project),
                    Review::Model(dialog) => dialog.show(ui, project),
                    Review::Bandwidth(dialog) => dialog.show(ui),
                }
            });
        if let Review::Prices(dialog) = review
            && let Some(wish) = dialog.wish.take()
        {
            return self.run(context, Command::Library(wish));
        }
        match step {
            Some(Step::Stay) => return,
            Some(Step::Accept(accepted)) => self.accept_import(context, *accepted),
            Some(Step::Cancel) | None => self.importing.review = None,
        }
        context.request_repaint();
    }

    /// One undo step. A refusal leaves the dialog open, with what was chosen in it.
    fn accept_import(&mut self, context: &Context, accepted: Accepted) {
        if self.document.is_none() {
            self.leave(context, Command::New);
        }
        let Some(document) = &mut self.document else {
            return;
        };
        let private = (accepted.private).unwrap_or_else(|| Private::clone(document.private()));
        if let Err(refusal) = document.apply_with_private(&accepted.edit, private) {
            let narrator = Narrator::new(context.words(), document.project(), &document.report);
            return widgets::toast_error(context, narrator.refusal(&refusal));
        }
        let is_empty = document.project().design().groups.is_empty();
        if let Some((_, Review::Prices(dialog))) = self.importing.review.take() {
            let (layout, answers) = dialog.answers();
            if answers.as_ref() != self.preferences.settings.price_lists.get(&layout) {
                self.change_settings(context, |settings| match answers {
                    Some(answers) => drop(settings.price_lists.insert(layout, answers)),
                    None => drop(settings.price_lists.remove(&layout)),
                });
            }
        }
        self.starting = false;
        self.tab = match accepted.tab {
            Tab::Performance
                if accepted.workload.is_some() && (is_empty || self.tab == Tab::Brief) =>
            {
                Tab::Brief
            }
            Tab::Price if is_empty => self.tab,
            tab => tab,
        };
        if let Some(position) = accepted.workload {
            self.selection = vec![Subject::Workload(position as u32)];
        }
        widgets::toast(context, accepted.message);
    }
}

/// The text that was pasted in this frame.
pub(crate) fn pasted(context: &Context) -> Option<String> {
    context.input(|input| {
        input.events.iter().find_map(|event| match event {
            egui::Event::Paste(text) => Some(text.clone()),
            _ => None,
        })
    })
}
