//! The engine's amounts and phrases in words.

use crate::{Argument, Words, say};
use rackwright_catalog::units::{
    Amperes, Bytes, Celsius, CubicMetresPerHour, Gbps, GigabytesPerSecond, Kelvin, Kilograms,
    LitresPerMinute, Metres, Ratio, Seconds, Teraflops, VoltAmperes, Volts, WattHours, Watts,
};
use rackwright_engine::{Amount, Phrase, Unit};

const OPERATIONS: [&str; 9] = [
    "FLOP", "kFLOP", "MFLOP", "GFLOP", "TFLOP", "PFLOP", "EFLOP", "ZFLOP", "YFLOP",
];

impl Words {
    /// The place of an [`Invalid`](rackwright_engine::Invalid) value, with its measure in words.
    #[doc(hidden)]
    pub fn place(self, place: &str) -> String {
        let measured = (place.rsplit_once('#'))
            .map(|(path, measure)| (path, format!("place-{measure}")))
            .filter(|(_, key)| self.find(key).is_some());
        measured.map_or_else(
            || place.to_owned(),
            |(path, key)| say!(self, &key, path = path),
        )
    }

    /// Money has no sign here, because only a project knows its currency.
    pub(crate) fn amount(self, Amount { value, unit }: Amount) -> String {
        let words = self;
        match unit {
            Unit::Share => words.percent(Ratio(value)),
            Unit::Oversubscription => words.ratio(Ratio(value)),
            Unit::Watts => words.power(Watts(value)),
            Unit::VoltAmperes => words.apparent_power(VoltAmperes(value)),
            Unit::Volts => words.voltage(Volts(value)),
            Unit::Amperes => words.current(Amperes(value)),
            Unit::WattHours => words.energy(WattHours(value)),
            Unit::BtuPerHour => words.btu_per_hour(Watts(value / Watts(1.0).btu_per_hour())),
            Unit::Tons => words.tons(Watts(value / Watts(1.0).tons())),
            Unit::Memory => words.memory(Bytes(value)),
            Unit::Storage => words.storage(Bytes(value)),
            Unit::Gbps => words.bit_rate(Gbps(value)),
            Unit::GigabytesPerSecond => words.byte_rate(GigabytesPerSecond(value)),
            Unit::Operations => words.scaled(value, 1e3, &OPERATIONS),
            Unit::Items => words.compact(value),
            Unit::Teraflops => words.compute(Teraflops(value)),
            Unit::Tokens => say!(words, "unit-tokens", amount = words.compact(value)),
            Unit::TokensPerSecond => say!(words, "unit-token-rate", amount = words.compact(value)),
            Unit::Seconds => words.duration(Seconds(value)),
            Unit::Metres if value < 2.0 && value.fract() != 0.0 => {
                words.short_length(Metres(value))
            }
            Unit::Metres => words.length(Metres(value)),
            Unit::Kilograms => words.weight(Kilograms(value)),
            Unit::Celsius => words.temperature(Celsius(value)),
            Unit::Kelvin => words.temperature_rise(Kelvin(value)),
            Unit::CubicMetresPerHour => words.airflow(CubicMetresPerHour(value)),
            Unit::LitresPerMinute => words.coolant_flow(LitresPerMinute(value)),
            Unit::RackUnits => format!("{}U", words.figure(value)),
            Unit::Count | Unit::Factor if value.abs() >= 1e8 => words.compact(value),
            _ => words.figure(value),
        }
    }

    #[doc(hidden)]
    pub fn phrase(self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(key, parts) => {
                let argument = |part: &Phrase| match part {
                    Phrase::Number(number) => Argument::Number(*number),
                    other => self.phrase(other).into(),
                };
                let arguments: Vec<_> = parts
                    .iter()
                    .map(|(name, part)| (*name, argument(part)))
                    .collect();
                self.say(key, &arguments)
            }
            Phrase::Label(label) => self.get(&format!("figure-{label}")).to_owned(),
            Phrase::Text(text) => text.clone(),
            Phrase::Number(number) => self.figure(*number),
            Phrase::Exact(count) => self.count(*count),
            Phrase::Compact(number) => self.compact(*number),
            Phrase::Amount(amount) => self.amount(*amount),
            Phrase::Joined(sign, parts) => {
                let parts: Vec<String> = parts.iter().map(|part| self.phrase(part)).collect();
                parts.join(sign)
            }
            _ => String::new(),
        }
    }
}
