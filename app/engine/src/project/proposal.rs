//! What a project stores about its proposal: its form, the consultant's own words, and what was issued.

use super::{Invalid, Place};
use crate::project::Date;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rackwright_catalog::units::Watts;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ProposalSettings {
    /// A tag such as `pt-BR`. `None` follows whoever exports it.
    pub language: Option<String>,
    /// `None` follows whoever exports it.
    pub us_units: Option<bool>,
    pub paper: Paper,
    pub preset: Preset,
    /// Those switched on or off against the preset.
    pub sections: BTreeMap<Chapter, bool>,
    /// By the key of the paragraph that each replaces.
    pub rewrites: BTreeMap<String, Rewrite>,
    pub letterhead: Letterhead,
    /// The firm's reference for the next issue.
    pub number: String,
    /// The oldest first.
    pub issued: Vec<Issued>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Preset {
    /// Short for towers, and otherwise full.
    #[default]
    Automatic,
    Short,
    Full,
    /// A tender's technical volume, with no price anywhere.
    Unpriced,
}

/// A section of the proposal that can be switched on or off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Chapter {
    Summary,
    Requirements,
    Options,
    System,
    Performance,
    Networks,
    Site,
    Findings,
    Growth,
    Price,
    Ownership,
    Delivery,
    Terms,
    Compliance,
    Assumptions,
    Sources,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewrite {
    pub text: String,
    /// The fingerprint of the generated text that it replaced.
    pub(crate) replaced: u64,
}

impl Rewrite {
    pub fn new(text: String, generated: &str) -> Self {
        let replaced = fingerprint(generated);
        Self { text, replaced }
    }

    /// Whether the design now says something other than it did when this was written.
    pub fn is_stale(&self, generated: &str) -> bool {
        self.replaced != fingerprint(generated)
    }
}

/// FNV-1a, because the standard library's hash may change between releases and this one is stored.
pub(crate) fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// A copy of the firm's look and terms, so that any laptop prints the same. Its name is in the details.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Letterhead {
    pub logo: Option<Logo>,
    /// Red, green and blue.
    pub colour: Option<[u8; 3]>,
    pub terms: String,
}

/// A PNG or JPEG file, stored as Base64.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Logo(pub Arc<[u8]>);

impl Logo {
    pub const MOST_BYTES: u32 = 500_000;
}

impl TryFrom<String> for Logo {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let bytes = STANDARD.decode(text);
        let bytes = bytes.map_err(|error| format!("expected a logo in Base64: {error}"))?;
        Ok(Self(bytes.into()))
    }
}

impl From<Logo> for String {
    fn from(logo: Logo) -> Self {
        STANDARD.encode(logo.0)
    }
}

/// A revision that went to the client.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Issued {
    pub number: String,
    pub revision: u32,
    pub date: Date,
    pub figures: IssuedFigures,
}

/// What a revision promised.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct IssuedFigures {
    pub gpus: u64,
    pub servers: u64,
    pub racks: u64,
    /// The maximum. `None` where part of it is unknown.
    pub power: Option<Watts>,
    /// `None` where a line has no price.
    pub total: Option<Decimal>,
    pub currency: String,
    pub errors: usize,
    /// Each workload's speed, in the unit of [`crate::Estimate::speed`].
    pub speeds: Vec<Option<f64>>,
    pub engine: String,
    /// Of everything that was said, to notice edits that move none of these figures.
    pub(crate) fingerprint: u64,
}

impl ProposalSettings {
    pub(crate) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub fn next_revision(&self) -> u32 {
        (self.issued.last()).map_or(1, |last| last.revision.saturating_add(1))
    }

    pub(crate) fn check(&self) -> Result<(), Invalid> {
        let bytes = (self.letterhead.logo.as_ref()).map_or(0, |logo| logo.0.len());
        Place(&|| "proposal.".to_owned()).range(
            "letterhead.logo, in bytes,",
            bytes as f64,
            0.0..=Logo::MOST_BYTES.into(),
        )
    }
}
