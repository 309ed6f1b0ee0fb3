//! Lines of the quote that no equipment brings: services, support and free text.

use super::{Percent, Pricing};
use crate::project::{Category, Project};
use rackwright_catalog::{Metric, PriceBasis};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ExtraId(pub u32);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extra {
    pub id: ExtraId,
    pub kind: ExtraKind,
    /// Empty for the name of its kind.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub charge: Charge,
    /// For a yearly charge, the years that the quote covers. `None` is a one-off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub years: Option<u8>,
    #[serde(default, skip_serializing_if = "Percent::is_zero")]
    pub discount: Percent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExtraKind {
    Survey,
    Installation,
    Cabling,
    Tuning,
    BurnIn,
    Training,
    Management,
    Software,
    Support,
    Spares,
    Other,
}

impl ExtraKind {
    pub const ALL: [Self; 11] = [
        Self::Survey,
        Self::Installation,
        Self::Cabling,
        Self::Tuning,
        Self::BurnIn,
        Self::Training,
        Self::Management,
        Self::Software,
        Self::Support,
        Self::Spares,
        Self::Other,
    ];
}

/// Prices are in the project's currency, before tax. `None` is a price that is still to come, and a fixed price below
/// zero is a credit.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Charge {
    Fixed {
        quantity: u32,
        price: Option<Decimal>,
    },
    PerDay {
        days: u32,
        price: Option<Decimal>,
    },
    /// For each server.
    PerNode {
        price: Option<Decimal>,
    },
    /// Of the list price of the equipment that is bought.
    Share {
        percent: Option<Percent>,
    },
}

impl Charge {
    /// `None` for a share of the hardware, which has no price of its own.
    pub fn price_mut(&mut self) -> Option<&mut Option<Decimal>> {
        match self {
            Self::Fixed { price, .. } | Self::PerDay { price, .. } | Self::PerNode { price } => {
                Some(price)
            }
            Self::Share { .. } => None,
        }
    }
}

/// An extra as the quote prints it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ExtraLine {
    pub extra: Extra,
    /// Pieces, days or servers, times the years.
    pub quantity: i64,
    /// With embedded taxes.
    pub price: Option<Decimal>,
    /// After its own discount.
    pub total: Option<Decimal>,
    /// What a price for each is counted by.
    #[doc(hidden)]
    pub metric: Option<Metric>,
    /// Set while its price is still the bundled one.
    #[doc(hidden)]
    pub basis: Option<PriceBasis>,
}

impl Extra {
    pub fn category(&self) -> Category {
        match (self.years, self.kind) {
            (Some(_), _) => Category::Recurring,
            (None, ExtraKind::Spares | ExtraKind::Other) => Category::Other,
            (None, _) => Category::Services,
        }
    }

    pub(crate) fn line(&self, pricing: &Pricing, servers: i64, hardware: Decimal) -> ExtraLine {
        let (each, price) = match self.charge {
            Charge::Fixed { quantity, price } => (quantity.into(), price),
            Charge::PerDay { days, price } => (days.into(), price),
            Charge::PerNode { price } => (servers, price),
            Charge::Share { percent } => (
                1,
                percent.map(|percent| pricing.currency.round(percent.of(hardware))),
            ),
        };
        let quantity = each.saturating_mul(self.years.unwrap_or(1).into());
        let price = price.map(|net| pricing.printed(net, self.category()));
        let discounted = |price: Decimal| self.discount.off(price.saturating_mul(quantity.into()));
        ExtraLine {
            metric: None,
            basis: None,
            extra: self.clone(),
            quantity,
            price,
            total: price.map(|price| pricing.currency.round(discounted(price))),
        }
    }
}

impl Project {
    /// A line that is not yet in the project, charged as its kind usually is. It has no price.
    pub fn new_extra(&self, kind: ExtraKind) -> Extra {
        use ExtraKind::*;
        let price = None;
        Extra {
            id: ExtraId(self.pricing.last_extra.saturating_add(1)),
            kind,
            name: String::new(),
            charge: match kind {
                Survey | Other => Charge::Fixed { quantity: 1, price },
                Tuning | Training | Management => Charge::PerDay { days: 1, price },
                Installation | Cabling | BurnIn | Software => Charge::PerNode { price },
                Support | Spares => Charge::Share { percent: None },
            },
            years: matches!(kind, Support | Software).then_some(3),
            discount: Percent::default(),
        }
    }

    pub(crate) fn set_extra(&mut self, extra: &Extra, every_option: bool) {
        let other = |old: &Extra| old.id != extra.id;
        self.pricing.last_extra = self.pricing.last_extra.max(extra.id.0);
        self.pricing.extras.retain(other);
        for (index, design) in self.options.iter_mut().enumerate() {
            if every_option || index == self.current {
                design.extras.retain(other);
            }
            if !every_option && index == self.current {
                design.extras.push(extra.clone());
                design.extras.sort_by_key(|extra| extra.id);
            }
        }
        self.pricing
            .extras
            .extend(every_option.then(|| extra.clone()));
        self.pricing.extras.sort_by_key(|extra| extra.id);
    }

    /// Another option keeps its own copy.
    pub(crate) fn remove_extra(&mut self, id: ExtraId) {
        self.pricing.extras.retain(|extra| extra.id != id);
        if let Some(design) = self.options.get_mut(self.current) {
            design.extras.retain(|extra| extra.id != id);
            design.counted.retain(|counted| counted.extra != id);
        }
    }
}
