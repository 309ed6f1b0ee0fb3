//! What every part has: an identity, a price and a record of where its figures came from.

use crate::units::Watts;
use crate::{Cable, Chassis, CoolantUnit, Cpu, Dimm, Drive, Gpu, Nic, Pdu, Rack, Switch, Ups};
use crate::{OrderCode, PriceDate};
use rust_decimal::Decimal;
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;
use std::sync::Arc;

/// A part's name in files and on the command line, such as `h100-sxm`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PartId(Arc<str>);

impl PartId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for PartId {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for PartId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub id: PartId,
    /// Empty for a generic part.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub vendor: String,
    pub name: String,
    /// A name for tight places, such as a slot on the canvas.
    pub short_name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<Price>,
    pub spec: Spec,
    #[serde(default)]
    pub provenance: Provenance,
}

/// The price of one unit, in US dollars.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Price {
    #[serde(deserialize_with = "plausible_amount")]
    pub usd: Decimal,
    pub basis: PriceBasis,
}

impl Price {
    /// The highest unit price. It keeps every total inside what a `Decimal` holds.
    pub const LIMIT: u64 = 1_000_000_000_000;
}

fn plausible_amount<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Decimal, D::Error> {
    let amount = rust_decimal::serde::str::deserialize(deserializer)?;
    if amount < Decimal::ZERO || amount > Decimal::from(Price::LIMIT) {
        return Err(serde::de::Error::custom(format_args!(
            "expected a price from 0 to {}, found {amount}",
            Price::LIMIT
        )));
    }
    Ok(amount)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum PriceBasis {
    /// Bundled: a past list or street price, not an offer.
    Indicative,
    /// Bundled: a placeholder for a generic part.
    Assumed,
    /// Entered by the user.
    Quoted,
}

/// How far a figure can be trusted, from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// Entered in this project.
    Entered,
    /// Measured on real equipment.
    Measured,
    /// Read in one of the part's named sources.
    Published,
    /// Arithmetic on other figures, and no better than they are.
    Derived,
    /// Read in somebody's quotation of the source.
    SecondHand,
    Assumed,
    /// Checked against no source.
    Unverified,
}

/// Where a part's figures come from, and what else is known of it. The lists of bases name fields of its spec, or
/// hold `all`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Provenance {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub entered: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unverified: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assumed: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub second_hand: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub derived: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order_codes: Vec<OrderCode>,
    /// What sellers call it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub trade_names: Vec<String>,
    /// When its price was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub priced: Option<PriceDate>,
    /// Of a GPU: the lowest power limit that its driver accepts. It is here because [`Gpu`] can gain no field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lowest_power_limit: Option<Watts>,
}

impl Provenance {
    pub fn basis(&self, field: &str) -> Basis {
        [
            (&self.entered, Basis::Entered),
            (&self.unverified, Basis::Unverified),
            (&self.assumed, Basis::Assumed),
            (&self.second_hand, Basis::SecondHand),
            (&self.derived, Basis::Derived),
        ]
        .into_iter()
        .find(|(fields, _)| fields.iter().any(|name| name == field || name == "all"))
        .map_or(Basis::Published, |(_, basis)| basis)
    }
}

/// Implemented by each kind of spec, so that [`crate::Catalog::typed`] can ask for one.
pub trait SpecKind {
    fn within(spec: &Spec) -> Option<&Self>;

    /// Lets a catalog pass over the parts of other kinds without parsing them.
    fn may_be(_kind: PartKind) -> bool {
        true
    }
}

macro_rules! specs {
    ($($kind:ident),*) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "parts are few, and shared behind an Arc")]
        pub enum Spec {
            $($kind($kind)),*
        }

        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum PartKind {
            $($kind),*
        }

        impl PartKind {
            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $(stringify!($kind) => Some(Self::$kind),)*
                    _ => None,
                }
            }
        }

        impl Part {
            pub fn kind(&self) -> PartKind {
                match self.spec {
                    $(Spec::$kind(_) => PartKind::$kind),*
                }
            }
        }

        $(impl SpecKind for $kind {
            fn within(spec: &Spec) -> Option<&Self> {
                match spec {
                    Spec::$kind(inner) => Some(inner),
                    _ => None,
                }
            }

            fn may_be(kind: PartKind) -> bool {
                kind == PartKind::$kind
            }
        })*
    };
}

specs!(
    Chassis,
    Gpu,
    Cpu,
    Dimm,
    Nic,
    Drive,
    Switch,
    Cable,
    Rack,
    Pdu,
    Ups,
    CoolantUnit
);
