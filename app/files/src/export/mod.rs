//! What is handed to other teams and their tools. The proposal has a crate of its own.

mod bill;
mod cables;
mod csv;
mod drawio;
mod names;
mod netbox;
mod set;
mod slurm;
mod svg;
mod table;
mod xlsx;

pub use csv::CsvWriter;
pub use svg::svg;

use crate::{Cause, FileError, write_atomically};
use rackwright_present::Narrator;
use std::path::Path;

/// A content in a format. It is exhaustive, so that a front end cannot overlook a new one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Export {
    BillXlsx,
    BillCsv,
    CablesXlsx,
    CablesCsv,
    DiagramSvg,
    DiagramDrawio,
    /// A set of files: an archive if the path ends in `.zip`, and otherwise a folder.
    Netbox,
    Slurm,
}

/// An export in memory. The same design always gives the same bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    pub bytes: Vec<u8>,
    /// What the format could not hold as it was designed.
    pub warnings: Vec<String>,
}

/// Over three times what a million GPUs need. These exports are built in memory, a row for each link.
const MOST_LINKS: u64 = 10_000_000;

impl Export {
    pub const ALL: &[Self] = &[
        Self::BillXlsx,
        Self::BillCsv,
        Self::CablesXlsx,
        Self::CablesCsv,
        Self::DiagramSvg,
        Self::DiagramDrawio,
        Self::Netbox,
        Self::Slurm,
    ];

    /// What it holds, whatever the format, by its name on the command line.
    pub fn content(self) -> &'static str {
        match self {
            Self::BillXlsx | Self::BillCsv => "bom",
            Self::CablesXlsx | Self::CablesCsv => "cables",
            Self::DiagramSvg | Self::DiagramDrawio => "diagram",
            Self::Netbox => "netbox",
            Self::Slurm => "slurm",
        }
    }

    /// Without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::BillXlsx | Self::CablesXlsx => "xlsx",
            Self::BillCsv | Self::CablesCsv => "csv",
            Self::DiagramSvg => "svg",
            Self::DiagramDrawio => "drawio",
            Self::Netbox => "zip",
            Self::Slurm => "conf",
        }
    }

    /// The export of this content that suits a path. With no content named, a table is the bill.
    pub fn for_path(path: &Path, content: Option<&str>) -> Option<Self> {
        Self::ALL.iter().copied().find(|export| {
            let named = content == Some(export.content());
            match export {
                Self::Netbox if named => true,
                Self::Slurm if named && path.extension().is_none() => true,
                _ => (named || content.is_none()) && export.suits(path),
            }
        })
    }

    fn suits(self, path: &Path) -> bool {
        (path.extension()).is_some_and(|found| found.eq_ignore_ascii_case(self.extension()))
    }

    /// The NetBox set comes as an archive.
    pub fn render(self, narrator: Narrator<'_>) -> Result<Exported, FileError> {
        let mut warnings = Vec::new();
        self.check_size(narrator)?;
        let bytes = match self {
            Self::BillXlsx => xlsx::workbook(narrator, bill::table(narrator))?,
            Self::BillCsv => csv::file(bill::table(narrator)),
            Self::CablesXlsx => xlsx::workbook(narrator, cables::table(narrator))?,
            Self::CablesCsv => csv::file(cables::table(narrator)),
            Self::DiagramSvg => svg::diagram(narrator).into(),
            Self::DiagramDrawio => drawio::file(narrator).into(),
            Self::Netbox => set::archive(&netbox::files(narrator, &mut warnings))?,
            Self::Slurm => slurm::topology(narrator, &mut warnings).into(),
        };
        Ok(Exported { bytes, warnings })
    }

    /// Writes each file atomically, and returns the warnings.
    pub fn write(self, narrator: Narrator<'_>, path: &Path) -> Result<Vec<String>, FileError> {
        let unwritten = |error: FileError| error.unsaved().in_file(path);
        if self == Self::Netbox && !self.suits(path) {
            let mut warnings = Vec::new();
            self.check_size(narrator).map_err(unwritten)?;
            set::write_folder(path, &netbox::files(narrator, &mut warnings))?;
            return Ok(warnings);
        }
        let Exported { bytes, warnings } = self.render(narrator).map_err(unwritten)?;
        write_atomically(path, bytes)?;
        Ok(warnings)
    }

    /// Refuses before any work is done.
    fn check_size(self, narrator: Narrator<'_>) -> Result<(), FileError> {
        let found = narrator.report.links.iter().map(|link| link.links).sum();
        let cause = match self {
            Self::CablesXlsx | Self::CablesCsv | Self::Netbox | Self::Slurm
                if found > MOST_LINKS =>
            {
                let limit = MOST_LINKS;
                Cause::TooManyLinks { found, limit }
            }
            Self::CablesXlsx if found > xlsx::MOST_ROWS => {
                let limit = xlsx::MOST_ROWS;
                Cause::TooManyRows { found, limit }
            }
            _ => return Ok(()),
        };
        Err(FileError::from(cause).unsaved())
    }
}
