//! Writes an export on a thread of its own, so that the window stays live.

use crate::document::Document;
use crate::theme::Look;
use crate::theme::icon::{self, Icon};
use rackwright_present::Narrator;
use rackwright_proposal::Warning;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Export {
    Proposal,
    Bill,
    Cables,
    Diagram,
}

impl Export {
    /// In the order of the menu.
    pub const ALL: &[Self] = &[Self::Proposal, Self::Bill, Self::Cables, Self::Diagram];

    /// Its message key and its icon.
    pub fn look(self) -> (&'static str, Icon) {
        match self {
            Self::Proposal => ("command-export-proposal", icon::PDF),
            Self::Bill => ("command-export-bill", icon::TABLE),
            Self::Cables => ("command-export-cables", icon::CABLE),
            Self::Diagram => ("command-export-diagram", icon::IMAGE),
        }
    }
}

/// The file and any warnings about it, or why there is no file.
pub(crate) type Outcome = Result<(PathBuf, Vec<String>), String>;

/// The keys of the file's name and of its kind, and its extension.
pub(crate) fn naming(what: Export) -> (&'static str, &'static str, &'static str) {
    match what {
        Export::Proposal => ("file-name-proposal", "file-kind-pdf", "pdf"),
        Export::Bill => ("file-name-bill", "file-kind-csv", "csv"),
        Export::Cables => ("file-name-cables", "file-kind-csv", "csv"),
        Export::Diagram => ("file-name-diagram", "file-kind-svg", "svg"),
    }
}

pub(crate) fn start(
    context: &egui::Context,
    what: Export,
    document: &Document,
    path: PathBuf,
) -> Receiver<Outcome> {
    let (project, report) = (Arc::clone(document.project()), Arc::clone(&document.report));
    let (context, words, (sender, receiver)) = (context.clone(), context.words(), mpsc::channel());
    std::thread::spawn(move || {
        let written = contents(what, Narrator::new(words, &project, &report)).and_then(
            |(bytes, warnings)| {
                rackwright_files::write_atomically(&path, bytes)
                    .map_err(|error| error.describe(words))?;
                Ok((path, warnings))
            },
        );
        // Nobody listens once the window has closed.
        sender.send(written).ok();
        context.request_repaint();
    });
    receiver
}

fn contents(what: Export, narrator: Narrator<'_>) -> Result<(Vec<u8>, Vec<String>), String> {
    let bytes = match what {
        Export::Proposal => {
            let Narrator {
                words,
                project,
                report,
            } = narrator;
            let proposal = rackwright_proposal::proposal(
                project,
                report,
                words,
                jiff::ZonedDateTime::now().date(),
            );
            let proposal = proposal.map_err(|error| error.to_string())?;
            // The others were listed before the export. This one takes the finished pages to find.
            let unusual = (proposal.warnings.iter())
                .filter(|warning| matches!(warning, Warning::MissingCharacters(_)));
            let warnings = unusual.map(|warning| warning.describe(words)).collect();
            return Ok((proposal.pdf, warnings));
        }
        Export::Bill => rackwright_files::bill_csv(narrator),
        Export::Cables => rackwright_files::cables_csv(narrator),
        Export::Diagram => rackwright_files::diagram_svg(narrator).into(),
    };
    Ok((bytes, Vec::new()))
}
