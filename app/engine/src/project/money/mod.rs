//! Money as it is stored: the terms of the offer, and the seller's own side of it.
//!
//! A [`crate::Project`] holds only what the client may see. Costs, margins and notes are in [`Private`],
//! which no project, report or export can reach.

mod currency;
mod date;
mod extras;
mod limits;
mod owned;
mod private;
mod running;
mod terms;

pub use currency::{Currency, Money, Percent};
pub use date::Date;
pub use extras::{Charge, Extra, ExtraId, ExtraKind, ExtraLine};
pub(super) use limits::check;
pub use owned::Owned;
pub(crate) use owned::{Holding, OwnedParts};
pub use private::{Item, Private};
pub use running::Running;
pub use terms::{Category, PartTerms, Pricing, Tax, UnitPrice};

use crate::project::{Amount, Unit};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

pub(crate) fn sum(amounts: impl IntoIterator<Item = Decimal>) -> Decimal {
    (amounts.into_iter()).fold(Decimal::ZERO, Decimal::saturating_add)
}

/// For figures and charts, which need not be exact.
pub(crate) fn roughly(amount: Decimal) -> f64 {
    amount.to_f64().unwrap_or(0.0)
}

pub(crate) fn amount(exact: Decimal) -> Amount {
    Amount::new(roughly(exact), Unit::Money)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
