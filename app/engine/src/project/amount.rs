//! A value with its unit.

use rackwright_catalog::units::{
    Amperes, Bytes, Celsius, CubicMetresPerHour, Gbps, GigabytesPerSecond, Kelvin, Kilograms,
    LitresPerMinute, Metres, Ratio, Seconds, VoltAmperes, Volts, WattHours, Watts,
};

/// How a value is to be read. Each is in the base unit of the quantity type of that name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    Count,
    /// A plain multiplier, such as 1.25.
    Factor,
    /// A share of one, shown as a percentage.
    Share,
    /// Shown as "2:1".
    Oversubscription,
    Watts,
    VoltAmperes,
    Volts,
    Amperes,
    WattHours,
    BtuPerHour,
    Tons,
    /// Bytes, shown in binary multiples.
    Memory,
    /// Bytes, shown in decimal multiples.
    Storage,
    Gbps,
    GigabytesPerSecond,
    /// Floating-point operations, not a rate.
    Operations,
    Teraflops,
    Tokens,
    TokensPerSecond,
    Seconds,
    Metres,
    Kilograms,
    Celsius,
    Kelvin,
    CubicMetresPerHour,
    LitresPerMinute,
    RackUnits,
    /// In the project's currency. The bill holds the exact amounts.
    Money,
    /// Things that may run to billions, and are written in short.
    #[doc(hidden)]
    Items,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Amount {
    pub value: f64,
    pub unit: Unit,
}

impl Amount {
    pub fn new(value: impl Into<f64>, unit: Unit) -> Self {
        Self {
            value: value.into(),
            unit,
        }
    }

    pub fn memory(size: Bytes) -> Self {
        Self::new(size.0, Unit::Memory)
    }

    pub fn storage(size: Bytes) -> Self {
        Self::new(size.0, Unit::Storage)
    }

    pub fn factor(value: f64) -> Self {
        Self::new(value, Unit::Factor)
    }
}

macro_rules! amounts {
    ($($quantity:ident),*; $($count:ty),*) => {
        $(impl From<$quantity> for Amount {
            fn from(quantity: $quantity) -> Self {
                Self::new(quantity.0, Unit::$quantity)
            }
        })*
        $(impl From<$count> for Amount {
            fn from(count: $count) -> Self {
                Self::new(count as f64, Unit::Count)
            }
        })*
    };
}

amounts!(
    Watts, VoltAmperes, Volts, Amperes, WattHours, Gbps, GigabytesPerSecond, Seconds, Metres,
    Kilograms, Celsius, Kelvin, CubicMetresPerHour, LitresPerMinute;
    u8, u16, u32, u64, usize
);

impl From<Ratio> for Amount {
    fn from(share: Ratio) -> Self {
        Self::new(share.0, Unit::Share)
    }
}
