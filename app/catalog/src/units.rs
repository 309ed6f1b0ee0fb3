//! Quantities as types, so that bits never meet bytes and conversions live in one place.

use serde::{Deserialize, Deserializer, Serialize};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Sub};

/// Reads a figure that a file may hold: finite and not negative.
pub fn plain_figure<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let value = f64::deserialize(deserializer)?;
    if value.is_finite() && value >= 0.0 {
        Ok(value)
    } else {
        Err(serde::de::Error::custom(format_args!(
            "expected a finite number that is not negative, found {value}"
        )))
    }
}

macro_rules! quantities {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(#[serde(deserialize_with = "plain_figure")] pub f64);

        impl $name {
            pub const ZERO: Self = Self(0.0);

            #[must_use]
            pub fn min(self, other: Self) -> Self {
                Self(self.0.min(other.0))
            }

            #[must_use]
            pub fn max(self, other: Self) -> Self {
                Self(self.0.max(other.0))
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Mul<f64> for $name {
            type Output = Self;
            fn mul(self, factor: f64) -> Self {
                Self(self.0 * factor)
            }
        }

        impl Div<f64> for $name {
            type Output = Self;
            fn div(self, divisor: f64) -> Self {
                Self(self.0 / divisor)
            }
        }

        impl Div for $name {
            type Output = f64;
            fn div(self, other: Self) -> f64 {
                self.0 / other.0
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
                values.fold(Self::ZERO, Add::add)
            }
        }
    )*};
}

quantities! {
    /// Real power, and the heat that it becomes.
    Watts;
    /// Apparent power.
    VoltAmperes;
    /// Line to line on a three-phase circuit.
    Volts;
    Amperes;
    WattHours;
    /// A size. Whole numbers are exact up to 9 PB.
    Bytes;
    /// Gigabits per second, in one direction.
    Gbps;
    /// Decimal gigabytes per second, in one direction.
    GigabytesPerSecond;
    /// Dense 10¹² operations per second.
    Teraflops;
    Seconds;
    Metres;
    Kilograms;
    Celsius;
    /// A difference of temperature.
    Kelvin;
    /// Airflow.
    CubicMetresPerHour;
    /// Coolant flow.
    LitresPerMinute;
    /// A ratio or share, where one is the whole.
    Ratio;
}

impl Watts {
    pub fn btu_per_hour(self) -> f64 {
        self.0 * 3.412_142
    }

    /// Tons of refrigeration.
    pub fn tons(self) -> f64 {
        self.btu_per_hour() / 12_000.0
    }
}

impl Bytes {
    pub const MIB: Self = Self(1_048_576.0);
    pub const GIB: Self = Self(1_073_741_824.0);
    pub const GB: Self = Self(1e9);
    pub const TB: Self = Self(1e12);
}

impl Gbps {
    pub fn in_bytes(self) -> GigabytesPerSecond {
        GigabytesPerSecond(self.0 / 8.0)
    }
}

impl GigabytesPerSecond {
    pub fn in_bits(self) -> Gbps {
        Gbps(self.0 * 8.0)
    }
}

impl Seconds {
    pub const MINUTE: Self = Self(60.0);
    pub const HOUR: Self = Self(3_600.0);
    pub const DAY: Self = Self(86_400.0);
}

impl CubicMetresPerHour {
    const PER_CFM: f64 = 1.699_011;

    pub fn cfm(self) -> f64 {
        self.0 / Self::PER_CFM
    }
}
