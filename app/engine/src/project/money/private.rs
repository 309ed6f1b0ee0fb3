//! The seller's side of the deal. It is kept beside a project and never inside one.

use super::{Currency, Date, ExtraId, Money, Percent};
use rackwright_catalog::PartId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Private {
    /// What the supplier charges for one unit.
    pub costs: BTreeMap<Item, Money>,
    /// Freight and duty, on the cost of equipment.
    pub landing: Percent,
    /// The lowest margin that the firm accepts.
    pub floor: Option<Percent>,
    /// The last day on which the supplier's prices hold.
    pub supplier_valid_until: Option<Date>,
    pub notes: String,
}

/// Something that is sold.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Item {
    Part(PartId),
    Extra(ExtraId),
}

impl fmt::Display for Item {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Part(id) => id.fmt(formatter),
            Self::Extra(id) => id.0.fmt(formatter),
        }
    }
}

impl Private {
    pub fn is_empty(&self) -> bool {
        super::is_default(self)
    }

    pub(crate) fn exchanged(&self, from: &Currency, into: &Currency) -> Self {
        let mut next = self.clone();
        for cost in next.costs.values_mut() {
            *cost = cost.exchanged(from, into);
        }
        next
    }
}
