//! Writes an export on a thread of its own, so that the window stays live.

use crate::chooser::Request;
use crate::document::Document;
use crate::theme::Look;
use crate::theme::icon::{self, Icon};
use rackwright_files::Export as Data;
use rackwright_present::{Narrator, Words, say};
use rackwright_proposal::Warning;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Export {
    Proposal,
    Data(Data),
}

impl Export {
    /// In the order of the menu.
    pub const ALL: &[Self] = &{
        let mut all = [Self::Proposal; Data::ALL.len() + 1];
        let mut index = 0;
        while index < Data::ALL.len() {
            all[index + 1] = Self::Data(Data::ALL[index]);
            index += 1;
        }
        all
    };

    /// What the buttons beside the quote and the cables write.
    pub const BILL: Self = Self::Data(Data::BillXlsx);
    pub const CABLES: Self = Self::Data(Data::CablesXlsx);

    /// Its message key and its icon.
    pub fn look(self) -> (&'static str, Icon) {
        let Self::Data(data) = self else {
            return ("command-export-proposal", icon::PDF);
        };
        match data {
            Data::BillXlsx => ("export-bill-xlsx", icon::TABLE),
            Data::BillCsv => ("export-bill-csv", icon::TABLE),
            Data::CablesXlsx => ("export-cables-xlsx", icon::CABLE),
            Data::CablesCsv => ("export-cables-csv", icon::CABLE),
            Data::DiagramSvg => ("export-diagram-svg", icon::IMAGE),
            Data::DiagramDrawio => ("export-diagram-drawio", icon::EDIT),
            Data::Netbox => ("export-netbox", icon::RACK),
            Data::Slurm => ("export-slurm", icon::FABRIC),
        }
    }

    /// The question for its file, which offers a name made from the project's.
    pub fn request(self, words: Words, project: &str) -> Request {
        let title = words.get("file-export-title");
        let Self::Data(data) = self else {
            let name = say!(words, "file-name-proposal", project = project);
            return Request::save(title, &name).kind(words.get("file-kind-pdf"), &["pdf"]);
        };
        let named = |key| say!(words, key, project = project);
        let name = match data {
            Data::BillXlsx | Data::BillCsv => named("file-name-bill"),
            Data::CablesXlsx | Data::CablesCsv => named("file-name-cables"),
            Data::DiagramSvg | Data::DiagramDrawio => named("file-name-diagram"),
            Data::Netbox => named("file-name-netbox"),
            // Slurm looks for this name.
            Data::Slurm => "topology".to_owned(),
        };
        // Typing the extension of its other format chooses that one.
        let others =
            (Data::ALL.iter()).filter(|other| **other != data && other.content() == data.content());
        let extensions: Vec<&str> = [&data]
            .into_iter()
            .chain(others)
            .map(|data| data.extension())
            .collect();
        let kind = words.get(&format!("file-kind-{}", data.extension()));
        Request::save(title, &name).kind(kind, &extensions)
    }
}

/// The file and any warnings about it, or why there is no file.
pub(crate) type Outcome = Result<(PathBuf, Vec<String>), String>;

pub(crate) fn start(
    context: &egui::Context,
    what: Export,
    document: &Document,
    path: PathBuf,
) -> Receiver<Outcome> {
    let (project, report) = (Arc::clone(document.project()), Arc::clone(&document.report));
    let (context, words, (sender, receiver)) = (context.clone(), context.words(), mpsc::channel());
    std::thread::spawn(move || {
        let narrator = Narrator::new(words, &project, &report);
        let written = match what {
            Export::Proposal => write_proposal(narrator, &path),
            Export::Data(data) => Data::for_path(&path, Some(data.content()))
                .unwrap_or(data)
                .write(narrator, &path)
                .map_err(|error| error.describe(words)),
        };
        // Nobody listens once the window has closed.
        sender.send(written.map(|warnings| (path, warnings))).ok();
        context.request_repaint();
    });
    receiver
}

fn write_proposal(narrator: Narrator<'_>, path: &Path) -> Result<Vec<String>, String> {
    let (words, today) = (narrator.words, jiff::ZonedDateTime::now().date());
    let proposal = rackwright_proposal::proposal(narrator.project, narrator.report, words, today)
        .map_err(|error| error.to_string())?;
    rackwright_files::write_atomically(path, proposal.pdf)
        .map_err(|error| error.describe(words))?;
    // The others were listed before the export. This one takes the finished pages to find.
    let unusual = (proposal.warnings.iter())
        .filter(|warning| matches!(warning, Warning::MissingCharacters(_)));
    Ok(unusual.map(|warning| warning.describe(words)).collect())
}
