//! The project's currency, and exact amounts and percentages.

use super::Date;
use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Currency {
    /// Three capital letters, as in ISO 4217.
    pub code: String,
    /// What one US dollar buys. It is typed: the program fetches nothing.
    pub per_dollar: Decimal,
    #[serde(default)]
    pub dated: Option<Date>,
}

impl Default for Currency {
    fn default() -> Self {
        Self {
            code: Self::DOLLAR.to_owned(),
            per_dollar: Decimal::ONE,
            dated: None,
        }
    }
}

impl Currency {
    /// The currency of the catalog.
    pub const DOLLAR: &str = "USD";

    pub fn is_dollar(&self) -> bool {
        self.code == Self::DOLLAR
    }

    /// The decimals of its smallest coin.
    pub fn decimals(&self) -> u32 {
        Self::decimals_of(&self.code)
    }

    /// As ISO 4217 has them, and two for a code that it does not know.
    #[doc(hidden)]
    pub fn decimals_of(code: &str) -> u32 {
        let listed = iso_currency::Currency::from_code(code).and_then(|own| own.exponent());
        listed.map_or(2, u32::from)
    }

    /// To the smallest coin, with halves away from zero.
    pub fn round(&self, amount: Decimal) -> Decimal {
        self.round_to(amount, 0)
    }

    fn round_to(&self, amount: Decimal, least_decimals: u32) -> Decimal {
        let decimals = self.decimals().max(least_decimals);
        amount.round_dp_with_strategy(decimals, RoundingStrategy::MidpointAwayFromZero)
    }

    /// The price of one unit, worked out from `typed`. If that is finer than a coin, as 0.125 for an hour is, so is
    /// this, because many units would multiply what rounding lost.
    pub(crate) fn round_price(&self, price: Decimal, typed: Money) -> Decimal {
        let coin = match typed {
            Money::Dollars(_) => Self::decimals_of(Self::DOLLAR),
            Money::Local(_) => self.decimals(),
        };
        let decimals = match typed.amount().normalize().scale() {
            own if own <= coin => 0,
            own if typed.amount().abs() < Decimal::ONE => own.min(6),
            own @ ..=4 => own,
            // Nobody quotes so many. They are what a spreadsheet's division left.
            _ => 0,
        };
        self.round_to(price, decimals)
    }

    /// The price of one unit, in this currency.
    #[doc(hidden)]
    pub fn price(&self, typed: Money) -> Decimal {
        self.round_price(self.convert(typed), typed)
    }

    /// Not rounded.
    pub fn convert(&self, money: Money) -> Decimal {
        match money {
            Money::Dollars(amount) => amount.saturating_mul(self.per_dollar),
            Money::Local(amount) => amount,
        }
    }

    /// An amount that was typed in this currency.
    pub fn typed(&self, amount: Decimal) -> Money {
        if self.is_dollar() {
            Money::Dollars(amount)
        } else {
            Money::Local(amount)
        }
    }

    /// The same worth in another currency. Tariffs need more decimals than coins have.
    pub(crate) fn exchanged(&self, amount: Decimal, into: &Self) -> Decimal {
        let worth = (amount.saturating_mul(into.per_dollar)).checked_div(self.per_dollar);
        match worth.unwrap_or(amount) {
            small if small < Decimal::TEN => small.round_dp(4).normalize(),
            large => into.round(large).normalize(),
        }
    }
}

/// A price or a cost. One in dollars follows the exchange rate, and a local one does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Money {
    Dollars(Decimal),
    /// In the project's currency.
    Local(Decimal),
}

impl Money {
    pub fn amount(self) -> Decimal {
        let (Self::Dollars(amount) | Self::Local(amount)) = self;
        amount
    }

    /// Another amount of the same currency.
    #[must_use]
    pub fn with_amount(self, amount: Decimal) -> Self {
        match self {
            Self::Dollars(_) => Self::Dollars(amount),
            Self::Local(_) => Self::Local(amount),
        }
    }

    pub(crate) fn exchanged(self, from: &Currency, into: &Currency) -> Self {
        match self {
            Self::Dollars(_) => self,
            Self::Local(amount) => into.typed(from.exchanged(amount, into)),
        }
    }
}

/// So many in a hundred, exactly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Percent(pub Decimal);

impl Percent {
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// Not rounded.
    pub(crate) fn of(self, amount: Decimal) -> Decimal {
        amount.saturating_mul(self.0 / Decimal::ONE_HUNDRED)
    }

    pub(crate) fn off(self, amount: Decimal) -> Decimal {
        amount.saturating_sub(self.of(amount))
    }

    pub(crate) fn onto(self, amount: Decimal) -> Decimal {
        amount.saturating_add(self.of(amount))
    }

    /// The amount that leaves `net` once this share of it is taken.
    pub(crate) fn grossed_up(self, net: Decimal) -> Decimal {
        net.checked_div(self.off(Decimal::ONE)).unwrap_or(net)
    }

    pub(crate) fn share(part: Decimal, whole: Decimal) -> Option<Self> {
        let share = part.checked_div(whole)?;
        Some(Self(share.saturating_mul(Decimal::ONE_HUNDRED)))
    }
}

impl From<u8> for Percent {
    fn from(whole: u8) -> Self {
        Self(whole.into())
    }
}
