//! Buying against renting: when the cloud bills avoided have paid for the hardware.

use rackwright_catalog::units::{Ratio, Watts};

const HOURS_IN_MONTH: f64 = 730.0;

/// Everything that the comparison rests on, but for the two figures that decide it. Money is in one currency.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BuyOrRent {
    pub gpus: u64,
    /// The hardware's life.
    pub years: u8,
    /// The purchase and the site works.
    pub upfront: f64,
    pub residual: f64,
    pub idle: Watts,
    pub busy: Watts,
    pub pue: Ratio,
    /// For a kWh.
    pub tariff: f64,
    /// All running costs but energy.
    pub other_monthly: f64,
    /// False where a price or a power draw is missing, so that owning costs more than this says.
    pub complete: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Payback {
    /// It pays back within its life.
    Buy { months: f64 },
    /// It pays back only after its life or, with `None`, never.
    Rent { months: Option<f64> },
    /// The known costs pay back, but some are missing.
    Open,
}

impl BuyOrRent {
    pub fn life_in_months(&self) -> f64 {
        12.0 * f64::from(self.years)
    }

    /// Cooling is in the PUE, and is not charged again.
    pub(crate) fn monthly_running(&self, utilisation: Ratio) -> f64 {
        let average = self.idle.0 + (self.busy.0 - self.idle.0) * utilisation.0;
        average / 1e3 * self.pue.0 * HOURS_IN_MONTH * self.tariff + self.other_monthly
    }

    /// Only the hours that are used are rented.
    pub fn monthly_rent(&self, utilisation: Ratio, rate: f64) -> f64 {
        self.gpus as f64 * HOURS_IN_MONTH * utilisation.0 * rate
    }

    /// What owning has cost after so many months, before any residual value.
    pub fn owned_after(&self, months: f64, utilisation: Ratio) -> f64 {
        self.upfront + months * self.monthly_running(utilisation)
    }

    /// What owning saves over its whole life. Below zero, renting is cheaper.
    pub fn saving(&self, utilisation: Ratio, rate: f64) -> f64 {
        let life = self.life_in_months();
        life * self.monthly_rent(utilisation, rate) - self.owned_after(life, utilisation)
            + self.residual
    }

    pub fn verdict(&self, utilisation: Ratio, rate: f64) -> Payback {
        let avoided = self.monthly_rent(utilisation, rate) - self.monthly_running(utilisation);
        let months = (avoided > 0.0).then(|| self.upfront / avoided);
        let life = self.life_in_months();
        match self.saving(utilisation, rate) {
            saving if saving < 0.0 => Payback::Rent { months },
            _ if !self.complete => Payback::Open,
            // It may take the residual value to close the gap.
            _ => Payback::Buy {
                months: months.map_or(life, |months| months.min(life)),
            },
        }
    }
}
