//! Writing quantities with their units, at the precision that a reader can use.

use crate::numbers::{NO_FIGURE, decimals_for, rounded};
use crate::{Measures, Words, say};
use rackwright_catalog::units::{
    Amperes, Bytes, Celsius, CubicMetresPerHour, Gbps, GigabytesPerSecond, Kelvin, Kilograms,
    LitresPerMinute, Metres, Ratio, Seconds, Teraflops, VoltAmperes, Volts, WattHours, Watts,
};

/// What a bare number means, on a chart's axis for instance. Values are in the unit of the quantity's type.
#[derive(Debug, Clone, PartialEq)]
pub enum Unit {
    /// "3,072", "0.25".
    Number,
    /// "250 k", "1 T".
    Compact,
    /// "16×".
    Times,
    /// A share of one: "87%".
    Percent,
    Power,
    Memory,
    Storage,
    BitRate,
    ByteRate,
    Duration,
    /// Compact, in the currency with this code.
    Money(String),
    /// Compact, followed by these words: "12 k tokens/s".
    Named(String),
}

impl Words {
    pub fn value(self, value: f64, unit: &Unit) -> String {
        match unit {
            Unit::Number => self.figure(value),
            Unit::Compact => self.compact(value),
            Unit::Times => self.times(Ratio(value)),
            Unit::Percent => self.percent(Ratio(value)),
            Unit::Power => self.power(Watts(value)),
            Unit::Memory => self.memory(Bytes(value)),
            Unit::Storage => self.storage(Bytes(value)),
            Unit::BitRate => self.bit_rate(Gbps(value)),
            Unit::ByteRate => self.byte_rate(GigabytesPerSecond(value)),
            Unit::Duration => self.duration(Seconds(value)),
            Unit::Money(currency) => self.money_estimate(value, currency),
            Unit::Named(name) => format!("{} {name}", self.compact(value)),
        }
    }

    /// "700 W", "10.2 kW", "31.4 MW".
    pub fn power(self, power: Watts) -> String {
        self.scaled(power.0, 1e3, &["W", "kW", "MW", "GW"])
    }

    /// Always in watts, as a data sheet has it: "1,000 W".
    pub fn watts(self, power: Watts) -> String {
        self.with_unit(power.0, 0, "W")
    }

    pub fn apparent_power(self, power: VoltAmperes) -> String {
        self.scaled(power.0, 1e3, &["VA", "kVA", "MVA", "GVA"])
    }

    pub fn energy(self, energy: WattHours) -> String {
        self.scaled(energy.0, 1e3, &["Wh", "kWh", "MWh", "GWh", "TWh"])
    }

    pub fn voltage(self, voltage: Volts) -> String {
        self.with_unit(voltage.0, 0, "V")
    }

    pub fn current(self, current: Amperes) -> String {
        self.measured(current.0, "A")
    }

    /// Four significant digits: "139,200 BTU/h".
    pub fn btu_per_hour(self, heat: Watts) -> String {
        self.roughly(heat.btu_per_hour(), "BTU/h")
    }

    /// Tons of refrigeration: "11.6 tons".
    pub fn tons(self, heat: Watts) -> String {
        self.spelled(
            "format-tons",
            heat.tons(),
            decimals_for(heat.tons(), 3).min(2),
        )
    }

    /// In powers of 1,024: "79.6 GiB", "2 TiB".
    pub fn memory(self, size: Bytes) -> String {
        self.scaled(size.0, 1024.0, &["B", "KiB", "MiB", "GiB", "TiB", "PiB"])
    }

    /// In powers of 1,000: "3.84 TB", "1.1 PB".
    pub fn storage(self, size: Bytes) -> String {
        self.scaled(size.0, 1e3, &["B", "kB", "MB", "GB", "TB", "PB", "EB"])
    }

    /// "400 Gb/s", "51.2 Tb/s".
    pub fn bit_rate(self, rate: Gbps) -> String {
        self.rate(rate.0, &["Mb/s", "Gb/s", "Tb/s", "Pb/s"])
    }

    /// A port's speed: "400G", "1.6T".
    pub fn port_speed(self, rate: Gbps) -> String {
        self.rate(rate.0, &["M", "G", "T"]).replace(' ', "")
    }

    /// "450 GB/s", "3.35 TB/s".
    pub fn byte_rate(self, rate: GigabytesPerSecond) -> String {
        self.rate(rate.0, &["MB/s", "GB/s", "TB/s", "PB/s"])
    }

    fn rate(self, giga: f64, from_mega: &[&str]) -> String {
        match from_mega {
            [_, from_giga @ ..] if giga == 0.0 => self.scaled(0.0, 1e3, from_giga),
            _ => self.scaled(giga * 1e3, 1e3, from_mega),
        }
    }

    /// "989 TFLOPS", "253 PFLOPS".
    pub fn compute(self, rate: Teraflops) -> String {
        self.scaled(rate.0, 1e3, &["TFLOPS", "PFLOPS", "EFLOPS"])
    }

    /// "130 ns", "24.5 ms", "90 s", "45 min", "36 h", "48 days", "2.5 years".
    pub fn duration(self, time: Seconds) -> String {
        let year = Seconds::DAY * 365.25;
        let size = Seconds(time.0.abs());
        let short = |unit: Seconds| decimals_for(time / unit, 2);
        if size == Seconds::ZERO {
            self.with_unit(0.0, 0, "s")
        } else if size < Seconds::MINUTE * 2.0 {
            self.scaled(time.0 * 1e9, 1e3, &["ns", "µs", "ms", "s"])
        } else if size < Seconds::HOUR {
            self.with_unit(time / Seconds::MINUTE, short(Seconds::MINUTE), "min")
        } else if size < Seconds::DAY * 2.0 {
            self.with_unit(time / Seconds::HOUR, short(Seconds::HOUR), "h")
        } else if size < year * 2.0 {
            self.spelled("format-days", time / Seconds::DAY, short(Seconds::DAY))
        } else {
            self.spelled("format-years", time / year, short(year))
        }
    }

    pub fn length(self, length: Metres) -> String {
        match self.measures() {
            Measures::Metric => self.scaled(length.0, 1e3, &["m", "km"]),
            Measures::UnitedStates => self.measured(length.0 / 0.3048, "ft"),
        }
    }

    /// The depth of a chassis and the like: "897 mm", "35.3 in".
    pub(crate) fn short_length(self, length: Metres) -> String {
        match self.measures() {
            Measures::Metric => self.with_unit(length.0 * 1e3, 0, "mm"),
            Measures::UnitedStates => self.measured(length.0 / 0.0254, "in"),
        }
    }

    pub fn weight(self, weight: Kilograms) -> String {
        match self.measures() {
            Measures::Metric => self.measured(weight.0, "kg"),
            Measures::UnitedStates => self.measured(weight.0 / 0.453_592_37, "lb"),
        }
    }

    pub fn temperature(self, temperature: Celsius) -> String {
        match self.measures() {
            Measures::Metric => self.measured(temperature.0, "°C"),
            Measures::UnitedStates => self.measured(temperature.0 * 1.8 + 32.0, "°F"),
        }
    }

    pub(crate) fn temperature_rise(self, rise: Kelvin) -> String {
        match self.measures() {
            Measures::Metric => self.measured(rise.0, "K"),
            Measures::UnitedStates => self.measured(rise.0 * 1.8, "°F"),
        }
    }

    pub fn airflow(self, flow: CubicMetresPerHour) -> String {
        match self.measures() {
            Measures::Metric => self.roughly(flow.0, "m³/h"),
            Measures::UnitedStates => self.cfm(flow),
        }
    }

    pub fn cfm(self, flow: CubicMetresPerHour) -> String {
        self.roughly(flow.cfm(), "CFM")
    }

    pub fn coolant_flow(self, flow: LitresPerMinute) -> String {
        match self.measures() {
            Measures::Metric => self.measured(flow.0, "L/min"),
            Measures::UnitedStates => self.measured(flow.0 / 3.785_411_784, "gal/min"),
        }
    }

    /// "87%", with a decimal where it changes the story: "2.5%", "99.6%", "100.4%".
    pub fn percent(self, share: Ratio) -> String {
        let value = share.0 * 100.0;
        if !value.is_finite() {
            return NO_FIGURE.to_owned();
        }
        let decimals = usize::from(value.abs() < 10.0 || (value - 100.0).abs() < 2.0);
        self.conventions()
            .percent
            .replace('#', &self.number(value, decimals))
    }

    /// Oversubscription: "2:1", "1.33:1".
    pub fn ratio(self, ratio: Ratio) -> String {
        self.suffixed(ratio, ":1")
    }

    /// A speed-up or multiple: "3.2×".
    pub fn times(self, ratio: Ratio) -> String {
        self.suffixed(ratio, "×")
    }

    /// Two written figures as "43 to 55 days", naming a shared unit once.
    pub fn range(self, low: &str, high: &str) -> String {
        let low = match (low.rsplit_once(' '), high.rsplit_once(' ')) {
            (Some((number, unit)), Some((_, other)))
                if unit == other && !unit.contains(char::is_numeric) =>
            {
                number
            }
            _ => low,
        };
        say!(self, "format-range", low = low, high = high)
    }

    fn suffixed(self, ratio: Ratio, suffix: &str) -> String {
        if ratio.0.is_finite() {
            self.figure(ratio.0) + suffix
        } else {
            NO_FIGURE.to_owned()
        }
    }

    /// A whole number of at most four significant digits.
    fn roughly(self, value: f64, unit: &str) -> String {
        let step = 10f64.powf((value.abs().log10().floor() - 3.0).max(0.0));
        self.with_unit((value / step).round() * step, 0, unit)
    }

    fn measured(self, value: f64, unit: &str) -> String {
        self.with_unit(value, decimals_for(value, 3).min(1), unit)
    }

    /// For a unit that is a word, with a plural.
    fn spelled(self, key: &str, value: f64, decimals: usize) -> String {
        if !value.is_finite() {
            return NO_FIGURE.to_owned();
        }
        say!(
            self,
            key,
            amount = self.number(value, decimals),
            count = rounded(value, decimals)
        )
    }
}
