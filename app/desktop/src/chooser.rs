//! Asking for a file: the system's dialog where there is one, and a typed path where there is not.

use crate::theme::{CONTROL_HEIGHT, Look, text};
use crate::widgets::{Button, Dialog, Entry, dialog_buttons, label};
use egui::{Align, Context, Id, Key, Ui, vec2};
use rackwright_present::{Colour, Words, say};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

/// rfd reports a missing dialog as it reports Cancel, but sooner than a person could have answered.
const TOO_SOON_FOR_A_PERSON: Duration = Duration::from_millis(900);

/// What to ask for.
#[derive(Debug, Clone)]
#[must_use]
pub struct Request {
    title: String,
    /// The name to suggest. Only a request to save has one.
    name: Option<String>,
    kind: String,
    extensions: Vec<String>,
    folder: Option<PathBuf>,
}

impl Request {
    pub fn open(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            name: None,
            kind: String::new(),
            extensions: Vec::new(),
            folder: None,
        }
    }

    /// The name may be any text, such as a project's title: what a file name cannot hold is replaced.
    pub fn save(title: impl Into<String>, name: &str) -> Self {
        let name = name.replace(
            |character: char| character.is_control() || r#"/\:*?"<>|"#.contains(character),
            "-",
        );
        Self {
            name: Some(name),
            ..Self::open(title)
        }
    }

    /// The kind of file, and its extensions without dots. A saved file that has none of them gets the first.
    pub fn kind(self, kind: impl Into<String>, extensions: &[&str]) -> Self {
        Self {
            kind: kind.into(),
            extensions: extensions
                .iter()
                .map(|&extension| extension.to_owned())
                .collect(),
            ..self
        }
    }

    /// Where to start.
    pub fn folder(self, folder: Option<&Path>) -> Self {
        Self {
            folder: folder.map(Path::to_owned),
            ..self
        }
    }

    fn starting_folder(&self) -> PathBuf {
        self.folder
            .as_ref()
            .and_then(|folder| std::path::absolute(folder).ok())
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default()
    }

    fn with_extension(&self, path: PathBuf) -> PathBuf {
        let has_one = path.extension().is_some_and(|found| {
            self.extensions
                .iter()
                .any(|known| found.eq_ignore_ascii_case(known))
        });
        match self.extensions.first() {
            Some(extension) if self.name.is_some() && !has_one => {
                path.with_added_extension(extension)
            }
            _ => path,
        }
    }

    /// The path that was typed, or what is wrong with it.
    fn resolve(&self, words: Words, typed: &str) -> Result<PathBuf, String> {
        let typed = typed.trim().trim_matches('"');
        let path = match typed.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.starting_folder().join(typed),
        };
        if path.is_dir() || typed.ends_with(std::path::is_separator) {
            return Err(words.get("chooser-is-folder").to_owned());
        }
        let path = self.with_extension(path);
        match path.parent() {
            Some(folder) if !folder.is_dir() => Err(say!(
                words,
                "chooser-no-folder",
                path = folder.display().to_string()
            )),
            _ if self.name.is_none() && !path.exists() => Err(say!(
                words,
                "chooser-no-file",
                path = path.display().to_string()
            )),
            _ => Ok(path),
        }
    }
}

/// How a request ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer<Purpose> {
    /// If a file to save already exists, the user has agreed to replace it.
    Chosen(Purpose, PathBuf),
    Cancelled(Purpose),
}

#[derive(Debug)]
enum Stage {
    /// The answer, and how long it took.
    System(Receiver<(Option<PathBuf>, Duration)>),
    Typed(TypedPath),
}

/// Asks for one file at a time. `Purpose` comes back with the answer, to say what it was for.
#[derive(Debug)]
pub struct Chooser<Purpose> {
    typed_only: bool,
    asking: Option<(Purpose, Request, Stage)>,
}

impl<Purpose> Default for Chooser<Purpose> {
    /// Uses the system's dialog, unless `RACKWRIGHT_TYPED_PATHS` is set.
    fn default() -> Self {
        Self {
            typed_only: std::env::var_os("RACKWRIGHT_TYPED_PATHS").is_some(),
            asking: None,
        }
    }
}

impl<Purpose> Chooser<Purpose> {
    /// Never opens the system's dialog.
    pub fn typed_only() -> Self {
        Self {
            typed_only: true,
            asking: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.asking.is_some()
    }

    /// Does nothing while another request is open.
    pub fn ask(&mut self, context: &Context, purpose: Purpose, request: Request) {
        if self.asking.is_none() {
            let stage = if self.typed_only {
                Stage::Typed(TypedPath::new(&request))
            } else {
                Stage::System(ask_system(context, &request))
            };
            self.asking = Some((purpose, request, stage));
            context.request_repaint();
        }
    }

    /// Call on every frame. Returns the answer once.
    pub fn show(&mut self, context: &Context) -> Option<Answer<Purpose>> {
        let (_, request, stage) = self.asking.as_mut()?;
        let path = match stage {
            Stage::Typed(typed) => Dialog::new(&request.title)
                .width(520.0)
                .show(context, |ui| typed.show(ui, request))
                .unwrap_or(Some(None))?,
            Stage::System(answer) => match answer.try_recv() {
                Err(TryRecvError::Empty) => return None,
                Ok((Some(picked), _)) => {
                    let path = request.with_extension(picked.clone());
                    // The system asked about replacing the name as typed, and not about this one.
                    if path != picked && path.exists() {
                        *stage = Stage::Typed(TypedPath {
                            typed: path.display().to_string(),
                            replacing: Some(path),
                            ..TypedPath::default()
                        });
                        context.request_repaint();
                        return None;
                    }
                    Some(path)
                }
                Ok((None, waited))
                    if waited > TOO_SOON_FOR_A_PERSON
                        || cfg!(any(windows, target_os = "macos")) =>
                {
                    None
                }
                Ok((None, _)) | Err(TryRecvError::Disconnected) => {
                    *stage = Stage::Typed(TypedPath::new(request));
                    context.request_repaint();
                    return None;
                }
            },
        };
        let (purpose, ..) = self.asking.take()?;
        context.request_repaint();
        Some(match path {
            Some(path) => Answer::Chosen(purpose, path),
            None => Answer::Cancelled(purpose),
        })
    }
}

fn owned_dialog() -> Id {
    Id::unique("a dialog of this window")
}

/// Makes the system's dialogs belong to the window, so that they stay in front of it and open on its screen.
pub(crate) fn adopt_dialogs(window: &eframe::CreationContext<'_>) {
    let dialog = rfd::AsyncFileDialog::new().set_parent(window);
    (window.egui_ctx).data_mut(|data| data.insert_temp(owned_dialog(), dialog));
}

fn ask_system(context: &Context, request: &Request) -> Receiver<(Option<PathBuf>, Duration)> {
    let owned = context.data(|data| data.get_temp::<rfd::AsyncFileDialog>(owned_dialog()));
    let mut dialog = owned
        .unwrap_or_default()
        .set_title(&request.title)
        .set_directory(request.starting_folder());
    if !request.extensions.is_empty() {
        dialog = dialog.add_filter(&request.kind, &request.extensions);
    }
    let asked = Instant::now();
    // macOS wants the dialog made on the main thread. Only the waiting moves to another.
    let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match &request.name
    {
        Some(name) => Box::pin(
            dialog
                .set_file_name(request.with_extension(name.into()).to_string_lossy())
                .save_file(),
        ),
        None => Box::pin(dialog.pick_file()),
    };
    let (sender, receiver) = mpsc::channel();
    let context = context.clone();
    // If no thread starts, the sender is dropped and the typed path takes over.
    let _ = std::thread::Builder::new().spawn(move || {
        let path = pollster::block_on(answer).map(PathBuf::from);
        let _ = sender.send((path, asked.elapsed()));
        context.request_repaint();
    });
    receiver
}

#[derive(Debug, Default)]
struct TypedPath {
    typed: String,
    refusal: Option<String>,
    /// An existing file that the user has been asked about.
    replacing: Option<PathBuf>,
    has_had_focus: bool,
}

impl TypedPath {
    fn new(request: &Request) -> Self {
        let name = request
            .name
            .as_ref()
            .map(|name| request.with_extension(name.into()))
            .unwrap_or_default();
        Self {
            typed: request.starting_folder().join(name).display().to_string(),
            ..Self::default()
        }
    }

    /// `Some` once the user has chosen a path or cancelled.
    fn show(&mut self, ui: &mut Ui, request: &Request) -> Option<Option<PathBuf>> {
        let words = ui.words();
        label(ui, words.get("chooser-hint"), text::LABEL);
        let entry = Entry {
            id: Id::unique("typed path"),
            name: words.get("chooser-path"),
            placeholder: "",
            unit: "",
            align: Align::Min,
            rows: 1,
        };
        let rect = ui
            .allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT + 4.0))
            .1;
        let field = entry.edit(ui, rect, &mut self.typed, self.refusal.is_some());
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        self.has_had_focus |= field.has_focus();
        if !self.has_had_focus {
            entry.focus(ui, &self.typed);
        } else if entered {
            field.request_focus();
        }
        if field.changed() {
            (self.refusal, self.replacing) = (None, None);
        }
        if let Some(refusal) = &self.refusal {
            label(ui, refusal, text::BODY.colour(Colour::ERROR));
        }
        let action = if let Some(path) = &self.replacing {
            let name = path.file_name().unwrap_or_default().display().to_string();
            label(
                ui,
                say!(words, "chooser-exists", name = name),
                text::STRONG.colour(Colour::WARNING),
            );
            Button::primary(words.get("chooser-replace")).colour(Colour::ERROR)
        } else {
            Button::primary(words.get(if request.name.is_some() {
                "chooser-save"
            } else {
                "chooser-open"
            }))
        };
        let (confirmed, cancelled) = dialog_buttons(ui, |ui| {
            (
                action.show(ui).clicked(),
                Button::secondary(words.get("widget-cancel"))
                    .show(ui)
                    .clicked(),
            )
        });
        if cancelled {
            return Some(None);
        }
        if confirmed || entered {
            match request.resolve(words, &self.typed) {
                Err(refusal) => self.refusal = Some(refusal),
                Ok(path)
                    if request.name.is_some()
                        && path.exists()
                        && self.replacing.as_ref() != Some(&path) =>
                {
                    self.replacing = Some(path)
                }
                Ok(path) => return Some(Some(path)),
            }
            ui.request_repaint();
        }
        None
    }
}
