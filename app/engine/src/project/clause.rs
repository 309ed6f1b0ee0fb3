//! A tender's own clauses, and the answers to them.

use super::{Invalid, Place};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Clause {
    /// As the tender writes it, such as "4.2".
    pub number: String,
    pub text: String,
    /// `None` until somebody has answered.
    pub stance: Option<Stance>,
    pub remark: String,
    /// A figure of the design that is printed with the answer.
    pub evidence: Option<Evidence>,
    /// What the clause asks of that figure, in its base unit.
    pub limit: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stance {
    Complies,
    Partly,
    Deviates,
    /// The clause asks nothing of the offer.
    Noted,
}

impl Stance {
    pub const ALL: [Self; 4] = [Self::Complies, Self::Partly, Self::Deviates, Self::Noted];

    /// Names the message `clause-ID`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Complies => "complies",
            Self::Partly => "partly",
            Self::Deviates => "deviates",
            Self::Noted => "noted",
        }
    }
}

macro_rules! evidence {
    ($($name:ident $id:literal $floor:literal;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Evidence { $($name),* }

        impl Evidence {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Names the message `evidence-ID`.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => $id),* }
            }

            /// Whether a limit is the least that will do, and not the most.
            pub fn is_floor(self) -> bool {
                match self { $(Self::$name => $floor),* }
            }
        }
    };
}

evidence! {
    Gpus "gpus" true;
    MemoryPerGpu "memory-per-gpu" true;
    MemoryPerServer "memory-per-server" true;
    Storage "storage" true;
    StorageRate "storage-rate" true;
    NetworkPerServer "network-per-server" true;
    Racks "racks" false;
    Power "power" false;
    RackPower "rack-power" false;
    RackWeight "rack-weight" false;
    Price "price" false;
    DeliveryWeeks "delivery-weeks" false;
    WarrantyYears "warranty-years" true;
    ReplacementHours "replacement-hours" false;
    UnmetRequirements "unmet-requirements" false;
}

impl Clause {
    pub const MOST: u32 = 500;
    pub const MOST_CHARACTERS: u32 = 4_000;
    pub const HIGHEST_LIMIT: f64 = 1e21;

    pub(super) fn check(all: &[Self]) -> Result<(), Invalid> {
        Place(&|| "proposal.".to_owned()).count("clauses", all.len(), 0, Self::MOST)?;
        all.iter().enumerate().try_for_each(|(index, clause)| {
            let place = Place(&|| format!("proposal.clauses[{index}]."));
            for (field, text) in [
                ("number", &clause.number),
                ("text", &clause.text),
                ("remark", &clause.remark),
            ] {
                place.count(field, text.chars().count(), 0, Self::MOST_CHARACTERS)?;
            }
            place.range(
                "limit",
                clause.limit.unwrap_or(0.0),
                0.0..=Self::HIGHEST_LIMIT,
            )
        })
    }
}
