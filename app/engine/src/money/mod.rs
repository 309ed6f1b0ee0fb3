//! Money: the terms of the offer, what the client pays, what owning costs, and what the seller keeps.
//!
//! A [`crate::Project`] holds only what the client may see. Costs, margins and notes are in [`Private`],
//! which no project, report or export can reach.

mod currency;
mod date;
mod extras;
mod limits;
mod ownership;
mod payback;
mod private;
mod terms;
mod totals;

pub use currency::{Currency, Money, Percent};
pub use date::Date;
pub use extras::{Charge, Extra, ExtraId, ExtraKind, ExtraLine};
pub use ownership::{Exclusion, Ownership, Running};
pub use payback::{BuyOrRent, Payback};
pub use private::{Item, LineMargin, Margin, Margins, Private, PrivateWarning, Uplift};
pub use terms::{Owned, PartTerms, Pricing, Tax};
pub use totals::{Section, TaxLine};

pub(crate) use limits::check;
pub(crate) use ownership::{add_tokens, ownership};
pub(crate) use payback::renting_wins;
pub(crate) use totals::Totals;

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

pub(crate) fn sum(amounts: impl IntoIterator<Item = Decimal>) -> Decimal {
    (amounts.into_iter()).fold(Decimal::ZERO, Decimal::saturating_add)
}

/// For figures and charts, which need not be exact.
pub(crate) fn roughly(amount: Decimal) -> f64 {
    amount.to_f64().unwrap_or(0.0)
}

pub(crate) fn amount(exact: Decimal) -> crate::Amount {
    crate::Amount::new(roughly(exact), crate::Unit::Money)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
