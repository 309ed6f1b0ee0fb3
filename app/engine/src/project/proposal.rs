//! What a project stores about its proposal: its form, the consultant's own words, and what was issued.

use super::{Clause, Date, Design, Invalid, Offer, Place, Project, WorkloadId, fingerprint};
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
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Offer::is_plain")]
    pub offer: Offer,
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clauses: Vec<Clause>,
    /// As `sections`.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub additions: BTreeMap<Addition, bool>,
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

/// The same, for those that came after the first release closed that list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Addition {
    Cover,
    Reasons,
    Offer,
    Payments,
    Clauses,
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
        let replaced = fingerprint::of_bytes(generated.as_bytes());
        Self { text, replaced }
    }

    /// Whether the design now says something other than it did when this was written.
    pub fn is_stale(&self, generated: &str) -> bool {
        self.replaced != fingerprint::of_bytes(generated.as_bytes())
    }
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
        let bytes = bytes.map_err(|error| format!("not-base64: {error}"))?;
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
    /// Whose each of those speeds is. Format 1 has none, and its ids are the places in that list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) workloads: Vec<WorkloadId>,
    pub engine: String,
    /// Of everything that was decided, to tell an edit from a change in the engine.
    #[doc(hidden)]
    pub fingerprint: u64,
}

impl IssuedFigures {
    pub(super) fn workload_ids(&self) -> impl Iterator<Item = WorkloadId> {
        let id = |place: usize| {
            self.workloads
                .get(place)
                .copied()
                .unwrap_or(WorkloadId(place as u32))
        };
        (0..self.speeds.len()).map(id)
    }

    #[doc(hidden)]
    pub fn speed_of(&self, workload: WorkloadId) -> Option<f64> {
        *self
            .workload_ids()
            .zip(&self.speeds)
            .find(|(id, _)| *id == workload)?
            .1
    }
}

const OPTION: &str = "option-";

impl Project {
    /// The step in the key of a paragraph that is about an option.
    #[doc(hidden)]
    pub fn option_key(option: usize) -> String {
        format!("{OPTION}{option}")
    }

    /// Removes options. The paragraphs about them go too, and those about the others follow them to their new places.
    pub(crate) fn retain_options(&mut self, keep: impl Fn(usize, &Design) -> bool) {
        let (places, options): (Vec<usize>, _) =
            (std::mem::take(&mut self.options).into_iter().enumerate())
                .filter(|(place, design)| keep(*place, design))
                .unzip();
        self.options = options;
        let moved = |step: &str| match step.strip_prefix(OPTION).and_then(|old| old.parse().ok()) {
            Some(old) => places.binary_search(&old).ok().map(Self::option_key),
            None => Some(step.to_owned()),
        };
        self.proposal.rewrites = (std::mem::take(&mut self.proposal.rewrites).into_iter())
            .filter_map(|(key, rewrite)| {
                let steps: Option<Vec<String>> = key.split('/').map(moved).collect();
                Some((steps?.join("/"), rewrite))
            })
            .collect();
    }
}

impl ProposalSettings {
    pub(crate) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub fn next_revision(&self) -> u32 {
        (self.issued.last()).map_or(1, |last| last.revision.saturating_add(1))
    }

    pub(crate) fn check(&self) -> Result<(), Invalid> {
        self.offer.check()?;
        Clause::check(&self.clauses)?;
        let bytes = (self.letterhead.logo.as_ref()).map_or(0, |logo| logo.0.len());
        Place(&|| "proposal.".to_owned()).range(
            "letterhead.logo#bytes",
            bytes as f64,
            0.0..=Logo::MOST_BYTES.into(),
        )
    }
}
