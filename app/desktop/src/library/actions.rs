//! Carries out the library's commands, and the answers to its dialogs.

use super::clashes::Clashes;
use super::form::{self, Form};
use super::update::{self, Update};
use super::{LibraryCommand, Transfer};
use crate::App;
use crate::chooser::{Answer, Request};
use crate::theme::Look;
use crate::widgets::{toast, toast_error};
use egui::Context;
use rackwright_catalog::{Catalog, Part, PartId};
use rackwright_files::PartLibrary;
use rackwright_present::parts::Draft;
use rackwright_present::say;
use std::path::{Path, PathBuf};

impl App {
    /// Keeps the user's parts in a folder. Without one they last until the window closes.
    #[must_use]
    pub fn with_library(mut self, folder: PathBuf) -> Self {
        self.library.path = Some(folder.join(PartLibrary::FILE_NAME));
        self.library.read();
        self.library.unannounced = true;
        self
    }

    fn project_parts(&self) -> Catalog {
        self.project()
            .map(|project| project.parts.clone())
            .unwrap_or_default()
    }

    /// The library's and the catalog's parts, and then those that only the project has.
    fn known_parts(&self) -> Catalog {
        (self.library.parts().over(Catalog::bundled())).over(&self.project_parts())
    }

    /// May be called with no project open.
    pub(crate) fn run_library(&mut self, context: &Context, command: LibraryCommand) {
        let words = context.words();
        match command {
            LibraryCommand::Open => {
                self.library.read();
                self.library.browser.get_or_insert_default();
            }
            LibraryCommand::Read => self.library.read(),
            LibraryCommand::Close => self.library.browser = None,
            LibraryCommand::New(kind) => {
                self.library.form = Draft::blank(kind).map(|draft| Form::new(draft, None))
            }
            LibraryCommand::Listed { kind, name, code } => {
                let draft = Draft::blank(kind).map(|draft| draft.named(name, code));
                self.library.form = draft.map(|draft| Form::new(draft, None));
            }
            LibraryCommand::Copy(id) => {
                // The list shows the library's and the catalog's versions, and the inspector shows the project's.
                let shown = match self.library.browser {
                    Some(_) => self.known_parts(),
                    None => self.project_parts().over(&self.known_parts()),
                };
                let copy = shown.get(&id).map(|part| Draft::copy_of(words, part));
                self.library.form = copy.map(|draft| Form::new(draft, None));
            }
            LibraryCommand::Edit(id) => {
                self.library.read();
                let draft = self.library.parts().get(&id).map(Draft::of);
                self.library.form = draft.map(|draft| Form::new(draft, Some(id)));
            }
            LibraryCommand::Keep(id) => self.keep_copy(context, &id),
            LibraryCommand::Delete(id) => self.ask_to_delete(context, id),
            LibraryCommand::Export(id) => self.ask_where_to_send(context, id.as_ref()),
            LibraryCommand::Import => {
                let request = Request::open(words.get("library-import-title"));
                let request = request.kind(words.get("library-file-kind"), &["ron"]);
                self.library.chooser.ask(context, Transfer::Import, request);
            }
            LibraryCommand::ImportPath(path) => self.import_parts(context, &path),
            LibraryCommand::SetAside => self.set_library_aside(context),
            LibraryCommand::Update(only) => self.offer_update(context, only.as_ref()),
        }
    }

    /// Shows whichever of its dialogs is open.
    pub(crate) fn attend_to_library(&mut self, context: &Context) {
        if std::mem::take(&mut self.library.unannounced)
            && let Some(error) = &self.library.trouble
        {
            toast_error(context, error.describe(context.words()));
        }
        // The others take the list's place, and it comes back when they close.
        if self.library.chooser.is_open() {
            self.attend_to_transfer(context);
        } else if self.library.clashes.is_some() {
            self.attend_to_clashes(context);
        } else if self.library.form.is_some() {
            self.attend_to_form(context);
        } else if self.library.update.is_some() {
            self.attend_to_update(context);
        } else if let Some(mut browser) = self.library.browser.take() {
            let asked = browser.show(context, &self.library);
            self.library.browser = Some(browser);
            self.attend_to_deletion(context);
            if let Some(command) = asked {
                self.run_library(context, command);
                context.request_repaint();
            }
        }
    }

    fn attend_to_form(&mut self, context: &Context) {
        let known = self.known_parts();
        let Some(mut form) = self.library.form.take() else {
            return;
        };
        let outcome = form.show(context, &known, self.library.trouble.as_ref());
        if outcome.is_some() {
            context.request_repaint();
        }
        match outcome {
            Some(form::Outcome::Discard) => return,
            Some(form::Outcome::Mend(command)) => {
                form.refusal = None;
                self.run_library(context, command);
            }
            Some(form::Outcome::Save) => match self.save_part(context, &form) {
                Ok(()) => return,
                Err(refusal) => {
                    toast_error(context, &refusal);
                    form.refusal = Some(refusal);
                }
            },
            None => {}
        }
        self.library.form = Some(form);
    }

    fn save_part(&mut self, context: &Context, form: &Form) -> Result<(), String> {
        let (words, others, mut saved) = (context.words(), self.project_parts(), None);
        self.library.change(words, |library| {
            let id =
                |part: &Part| (form.id.clone()).unwrap_or_else(|| library.id_for(part, &others));
            saved = form.draft.finish(id);
            if let Some(part) = saved.clone() {
                library.keep(part, &others);
            }
        })?;
        let part = saved.ok_or_else(|| say!(words, "library-faults", count = 1))?;
        toast(context, say!(words, "library-saved", part = &part.name));
        if let Some(browser) = &mut self.library.browser {
            *browser = Default::default();
        }
        let is_stale = |project| self.library.newer(project, &part.id).is_some();
        if self.project().is_some_and(is_stale) {
            self.offer_update(context, Some(&part.id));
        } else if form.id.is_none() {
            self.palette.reveal(&part);
            self.inspector
                .focus_on(crate::inspector::Focus::Part(part.id));
        }
        Ok(())
    }

    fn keep_copy(&mut self, context: &Context, id: &PartId) {
        let (words, others) = (context.words(), self.project_parts());
        let Some(part) = others.get(id) else { return };
        let kept = self.library.change(words, |library| {
            if library.parts().get(id).is_none() {
                library.keep(part.clone(), &others);
            }
        });
        report(
            context,
            kept.map(|()| say!(words, "library-saved", part = &part.name)),
        );
    }

    fn ask_to_delete(&mut self, context: &Context, id: PartId) {
        let (words, users) = (context.words(), self.library.parts.users_of(&id));
        let names: Vec<&str> = users.iter().map(|part| part.name.as_str()).collect();
        if names.is_empty() {
            self.library.deleting = Some(id);
        } else {
            toast_error(
                context,
                say!(words, "library-in-use", servers = words.list(&names)),
            );
        }
    }

    fn attend_to_deletion(&mut self, context: &Context) {
        let (words, library) = (context.words(), &mut self.library);
        let Some(part) = (library.deleting.as_ref()).and_then(|id| library.parts().get(id)) else {
            return;
        };
        let question = say!(words, "library-delete-question", part = &part.name);
        let (id, choices) = (part.id.clone(), ["command-delete", "widget-cancel"]);
        let Some(delete) = super::confirm(context, "library-delete-title", &question, choices)
        else {
            return;
        };
        library.deleting = None;
        if delete && let Err(refusal) = library.change(words, |parts| parts.remove(&id)) {
            toast_error(context, refusal);
        }
        context.request_repaint();
    }

    fn ask_where_to_send(&mut self, context: &Context, id: Option<&PartId>) {
        let (words, all) = (context.words(), &self.library.parts);
        let parts = id.map_or_else(|| all.clone(), |id| all.excerpt(id));
        let one = id.and_then(|id| all.parts().get(id));
        let name = one.map_or(words.get("library-title"), |part| &part.name);
        let request = Request::save(words.get("library-export-title"), name);
        let request = request.kind(words.get("library-file-kind"), &["ron"]);
        (self.library.chooser).ask(context, Transfer::Export(parts), request);
    }

    fn attend_to_transfer(&mut self, context: &Context) {
        let words = context.words();
        match self.library.chooser.show(context) {
            Some(Answer::Chosen(Transfer::Import, path)) => self.import_parts(context, &path),
            Some(Answer::Chosen(Transfer::Export(_), path)) if self.is_library_file(&path) => {
                toast_error(context, words.get("library-own-file"))
            }
            Some(Answer::Chosen(Transfer::Export(parts), path)) => {
                let (count, file) = (parts.parts().iter().count(), path.display().to_string());
                let saved = parts.save(&path).map_err(|error| error.describe(words));
                let done = say!(words, "library-exported", count = count, file = file);
                report(context, saved.map(|()| done));
            }
            Some(Answer::Cancelled(_)) | None => {}
        }
    }

    fn is_library_file(&self, path: &Path) -> bool {
        let own = (self.library.path.as_ref()).and_then(|own| own.canonicalize().ok());
        own.is_some() && own == path.canonicalize().ok()
    }

    fn import_parts(&mut self, context: &Context, path: &Path) {
        let words = context.words();
        let incoming = match PartLibrary::open(path) {
            Ok(incoming) => incoming,
            Err(error) => return toast_error(context, error.describe(words)),
        };
        self.library.read();
        self.library.browser = Some(Default::default());
        let clashes = Clashes::new(words, &self.library.parts, incoming);
        if clashes.is_empty() {
            self.merge_parts(context, &clashes);
        } else {
            self.library.clashes = Some(clashes);
        }
    }

    fn attend_to_clashes(&mut self, context: &Context) {
        let answer = (self.library.clashes.as_mut()).and_then(|clashes| clashes.show(context));
        if let Some(clashes) = self.library.clashes.take_if(|_| answer.is_some()) {
            if answer == Some(true) {
                self.merge_parts(context, &clashes);
            }
            context.request_repaint();
        }
    }

    fn merge_parts(&mut self, context: &Context, clashes: &Clashes) {
        let (words, mut count) = (context.words(), 0);
        let merged = self.library.change(words, |library| {
            count = library.merge(&clashes.incoming, |id| clashes.choice(id));
        });
        report(
            context,
            merged.map(|()| say!(words, "library-imported", count = count)),
        );
    }

    fn set_library_aside(&mut self, context: &Context) {
        let (words, library) = (context.words(), &mut self.library);
        // It may have been mended since it was last read.
        library.read();
        let Some(path) = library.path.as_ref().filter(|_| library.trouble.is_some()) else {
            return;
        };
        let moved = PartLibrary::set_aside(path).map_err(|error| error.describe(words));
        let done = |path: PathBuf| say!(words, "library-moved", file = path.display().to_string());
        report(context, moved.map(done));
        library.read();
    }

    fn offer_update(&mut self, context: &Context, only: Option<&PartId>) {
        let (words, Some(document)) = (context.words(), &self.document) else {
            return;
        };
        self.library.read();
        let update = Update::new(words, &self.library, document, only);
        match &self.library.trouble {
            Some(error) => toast_error(context, error.describe(words)),
            None if update.is_empty() => toast(context, words.get("library-up-to-date")),
            None => {}
        }
        self.library.update = Some(update).filter(|update| !update.is_empty());
    }

    fn attend_to_update(&mut self, context: &Context) {
        let open = self.library.update.take().zip(self.document.as_ref());
        // A file that is dropped on the window may have opened another project.
        let Some((mut update, document)) =
            open.filter(|(update, open)| update.revision == open.revision)
        else {
            return;
        };
        match update.show(context, &self.library, document) {
            None => return self.library.update = Some(update),
            Some(update::Outcome::Take(edit, count)) => {
                toast(
                    context,
                    say!(context.words(), "library-updated", count = count),
                );
                self.edit(context, &edit);
            }
            Some(update::Outcome::Leave) => {}
        }
        context.request_repaint();
    }
}

fn report(context: &Context, outcome: Result<String, String>) {
    match outcome {
        Ok(done) => toast(context, done),
        Err(refusal) => toast_error(context, refusal),
    }
}
