//! What the client says about running the system.

use super::Percent;
use rackwright_catalog::units::Ratio;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

/// What the client says about running the system, in the project's currency.
/// A cost that is `None` is left out and listed as such, never counted as nothing.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Running {
    /// The hardware's life.
    pub years: u8,
    /// The share of all hours in which it works. `None` assumes `Self::USUAL_UTILISATION`.
    pub utilisation: Option<Ratio>,
    /// For a kWh. `None` assumes `Self::USUAL_TARIFF`.
    pub tariff: Option<Decimal>,
    /// To rent one such GPU for an hour.
    pub cloud_rate: Option<Decimal>,
    /// What the client's API provider charges for a million output tokens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub api_price: Option<Decimal>,
    pub site_works: Option<Decimal>,
    /// Without energy and cooling, which the tariff and the PUE cover.
    pub rack_month: Option<Decimal>,
    /// Besides the quote's recurring lines.
    pub support_year: Option<Decimal>,
    pub licences_year: Option<Decimal>,
    pub staff_year: Option<Decimal>,
    /// Of the purchase, at the end.
    pub residual: Percent,
}

impl Default for Running {
    fn default() -> Self {
        Self {
            years: 5,
            utilisation: None,
            tariff: None,
            cloud_rate: None,
            api_price: None,
            site_works: None,
            rack_month: None,
            support_year: None,
            licences_year: None,
            staff_year: None,
            residual: Percent::default(),
        }
    }
}

impl Running {
    pub(crate) const USUAL_UTILISATION: Ratio = Ratio(0.7);
    /// In US dollars.
    pub(crate) const USUAL_TARIFF: f64 = 0.12;

    pub(super) fn amounts_mut(&mut self) -> [&mut Option<Decimal>; 8] {
        [
            &mut self.tariff,
            &mut self.cloud_rate,
            &mut self.api_price,
            &mut self.site_works,
            &mut self.rack_month,
            &mut self.support_year,
            &mut self.licences_year,
            &mut self.staff_year,
        ]
    }
}
