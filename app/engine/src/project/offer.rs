//! What an offer says besides its equipment and its price: who sells it, when it comes, and how it is kept up and paid.

use super::{Date, Invalid, Percent, Place, money};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

/// What is `None` has a usual value, which the proposal marks as assumed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Offer {
    pub seller: Seller,
    /// The day from which the schedule counts.
    pub ordered: Option<Date>,
    /// Of every part that has no lead time of its own.
    pub lead_weeks: Option<u32>,
    /// Working days.
    pub installation_days: Option<u32>,
    pub warranty_years: Option<u32>,
    pub support: Option<Support>,
    pub payments: Option<Payments>,
    /// Where the system runs, in the three letters of ISO 3166.
    pub country: Option<String>,
    /// Of CO2 equivalent for each kWh of the client's own supply. It replaces the country's.
    pub grid_grams: Option<f64>,
}

/// The firm's name is in the project's details.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Seller {
    pub address: String,
    pub tax_number: String,
    /// A telephone number or an email address.
    pub contact: String,
}

/// What the seller does after the handover.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Support {
    WarrantyOnly,
    OfficeHours,
    AllHours,
    /// The seller also runs the system.
    Managed,
}

impl Support {
    pub const ALL: [Self; 4] = [
        Self::WarrantyOnly,
        Self::OfficeHours,
        Self::AllHours,
        Self::Managed,
    ];

    /// A word for messages to select on.
    pub fn id(self) -> &'static str {
        match self {
            Self::WarrantyOnly => "warranty",
            Self::OfficeHours => "office",
            Self::AllHours => "always",
            Self::Managed => "managed",
        }
    }
}

/// Shares of the total. The rest is due at the handover.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Payments {
    pub on_order: Percent,
    pub on_delivery: Percent,
}

impl Default for Payments {
    fn default() -> Self {
        Self {
            on_order: 30.into(),
            on_delivery: 60.into(),
        }
    }
}

impl Payments {
    pub fn on_handover(self) -> Percent {
        Percent(
            Decimal::ONE_HUNDRED
                .saturating_sub(self.on_order.0)
                .saturating_sub(self.on_delivery.0),
        )
    }
}

impl Offer {
    pub const MOST_WEEKS: u32 = 260;
    pub const MOST_DAYS: u32 = 1_000;
    pub const MOST_YEARS: u32 = 10;
    pub const MOST_GRAMS: f64 = 2_000.0;
    pub const USUAL_WARRANTY_YEARS: u32 = 3;

    pub(super) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check(&self) -> Result<(), Invalid> {
        let place = Place(&|| "proposal.offer.".to_owned());
        for (field, found, most) in [
            ("lead_weeks", self.lead_weeks, Self::MOST_WEEKS),
            ("installation_days", self.installation_days, Self::MOST_DAYS),
            ("warranty_years", self.warranty_years, Self::MOST_YEARS),
        ] {
            place.range(field, found.unwrap_or(0), 0.0..=most.into())?;
        }
        place.range(
            "grid_grams",
            self.grid_grams.unwrap_or(0.0),
            0.0..=Self::MOST_GRAMS,
        )?;
        let payments = self.payments.unwrap_or_default();
        let [order, delivery] =
            [payments.on_order, payments.on_delivery].map(|share| money::roughly(share.0));
        place.range("payments.on_order", order, 0.0..=100.0)?;
        place.range("payments.on_delivery", delivery, 0.0..=100.0 - order + 1e-9)
    }
}
