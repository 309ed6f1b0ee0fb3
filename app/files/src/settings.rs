//! What belongs to the user and not to a project: language, look, and the firm that makes proposals.

use crate::disk;
use crate::text::{Legacy, decode};
use crate::{Answers, Cause, FileError, Position, write_atomically};
use rackwright_engine::Seller;
use rackwright_present::{Language, Measures, Words};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Fields that it does not know are passed over, so that a later version's file still opens.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The window's, as a tag such as `pt-BR`. `None` is English here, and the system's in the window.
    pub language: Option<String>,
    pub us_units: bool,
    /// `None` follows the system.
    pub dark: Option<bool>,
    pub firm: Firm,
    /// What the user has answered about each layout of price list.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub price_lists: BTreeMap<String, Answers>,
    /// The rest of the firm's particulars.
    #[doc(hidden)]
    pub seller: Seller,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Firm {
    pub name: String,
    /// A PNG or JPEG file.
    pub logo: Option<Vec<u8>>,
    /// Red, green and blue.
    pub colour: Option<[u8; 3]>,
    pub terms: String,
}

impl Settings {
    /// In the system's folder for a user's configuration.
    pub fn usual_path() -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "Rackwright")?;
        Some(folders.config_dir().join("settings.ron"))
    }

    /// A file that is not there yet gives the defaults.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let read = || {
            ron::from_str(&decode(&disk::read(path)?, Legacy::Refuse)?).map_err(|error| {
                let (line, column) = (error.span.start.line, error.span.start.col);
                FileError::from(Cause::Syntax(error.code)).at(Position { line, column })
            })
        };
        read().map_err(|error| error.in_file(path))
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let failed = |cause: Cause| FileError::from(cause).unsaved().in_file(path);
        let layout = ron::ser::PrettyConfig::new().compact_arrays(true);
        let text = ron::ser::to_string_pretty(self, layout)
            .map_err(|error| failed(Cause::Syntax(error)))?;
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|error| failed(Cause::Write(error)))?;
        }
        write_atomically(path, text)
    }

    pub fn words(&self) -> Words {
        let language = self.language.as_deref().and_then(Language::from_tag);
        let measures = if self.us_units {
            Measures::UnitedStates
        } else {
            Measures::Metric
        };
        Words::new(language.unwrap_or_default()).with_measures(measures)
    }
}
