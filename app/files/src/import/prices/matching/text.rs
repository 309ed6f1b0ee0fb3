//! A description, as words and the measures among them.

use super::vocabulary::WITH;
use crate::import::prices::spelling::words;

/// No description is longer, and a cell that is must not cost more.
const MOST_WORDS: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    /// Gigabytes or gigabits, which descriptions do not tell apart.
    Giga,
    Terabytes,
    Transfers,
    Cores,
    Ports,
    Metres,
    Kilovoltamperes,
    Kilowatts,
    Amperes,
    RackUnits,
    /// Understood, and of no use in matching.
    Other,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Measure {
    /// The first of its words.
    pub at: usize,
    /// The 2 of "2x100GbE".
    pub times: Option<u32>,
    pub value: f64,
    pub unit: Unit,
}

pub(in crate::import::prices) struct Text {
    pub(super) words: Vec<String>,
    /// How many words stand before the first comma, dash or bracket.
    pub(super) head: usize,
    /// How many stand before "with".
    pub(super) own: usize,
    pub(super) measures: Vec<Measure>,
    /// For each word, whether it belongs to a measure.
    pub(super) is_measure: Vec<bool>,
}

fn unit(word: &str) -> Option<(Unit, f64)> {
    let unit = match word {
        "g" | "gb" | "gib" | "gbe" | "gbps" | "gbit" | "gbs" | "ge" | "gbyte" | "gig" => Unit::Giga,
        "tb" => Unit::Terabytes,
        "mt" | "mts" | "mhz" => Unit::Transfers,
        "c" | "core" | "cores" | "nucleos" | "kerne" => Unit::Cores,
        "p" | "port" | "ports" | "portas" | "puertos" => Unit::Ports,
        "m" | "meter" | "meters" | "metre" | "metres" | "metro" | "metros" => Unit::Metres,
        "cm" => return Some((Unit::Metres, 0.01)),
        "ft" | "feet" => return Some((Unit::Metres, 0.3048)),
        "kva" => Unit::Kilovoltamperes,
        "va" => return Some((Unit::Kilovoltamperes, 0.001)),
        "kw" => Unit::Kilowatts,
        "a" => Unit::Amperes,
        "u" | "he" | "ru" => Unit::RackUnits,
        "w" | "ghz" | "t" | "gt" | "mb" | "rpm" | "v" | "nm" | "bit" | "mm" | "k" | "y" | "yr"
        | "year" | "years" | "jahre" | "anos" | "dwpd" => Unit::Other,
        _ => return None,
    };
    Some((unit, 1.0))
}

/// The number that a word begins with, and the rest.
pub(super) fn number(word: &str) -> Option<(f64, &str)> {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    Some((word[..word.len() - rest.len()].parse().ok()?, rest))
}

/// The measure at a word, and how many words it takes.
fn measure(words: &[String], at: usize) -> Option<(Measure, usize)> {
    let (mut value, mut rest) = number(&words[at])?;
    let mut times = None;
    if let Some((each, after)) = rest.strip_prefix('x').and_then(number) {
        (times, value, rest) = (Some(value as u32), each, after);
    }
    let before = |back: usize| {
        at.checked_sub(back)
            .map_or("", |before| words[before].as_str())
    };
    let apart = match before(1) {
        "x" => before(2),
        word => word.strip_suffix('x').unwrap_or_default(),
    };
    let (spelled, length) = match rest {
        "" => (words.get(at + 1).map_or("", String::as_str), 2),
        joined => (joined, 1),
    };
    let is_memory_speed = rest.is_empty() && before(1).starts_with("ddr") && value >= 1_600.0;
    let ((unit, factor), length) = match unit(spelled) {
        None if is_memory_speed => ((Unit::Transfers, 1.0), 1),
        unit => (unit?, length),
    };
    // A processor's "2.1G" is a clock, and its "60M" a cache.
    let is_cache = words.get(at + length).is_some_and(|next| next == "cache");
    let is_clock = unit == Unit::Giga && spelled == "g" && value.fract() != 0.0;
    let measure = Measure {
        at,
        times: times.or_else(|| apart.parse().ok()),
        value: value * factor,
        unit: if is_cache || is_clock {
            Unit::Other
        } else {
            unit
        },
    };
    Some((measure, length))
}

/// "U.2" and "Max-Q" are one word each.
fn rejoined(apart: Vec<String>) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in apart.into_iter().take(MOST_WORDS) {
        match (words.last_mut(), word.as_str()) {
            (Some(last), "2" | "3") if ["u", "m"].contains(&last.as_str()) => last.push_str(&word),
            (Some(last), "s" | "l") if ["e1", "e3"].contains(&last.as_str()) => {
                last.push_str(&word)
            }
            (Some(last), "3" | "4" | "5") if last == "gen" || last == "ddr" => last.push_str(&word),
            (Some(last), "q") if last == "max" => last.push('q'),
            (Some(last), "e") if last == "pci" => last.push('e'),
            _ => words.push(word),
        }
    }
    words
}

impl Text {
    pub fn new(whole: &str) -> Self {
        let text = &whole[..whole.floor_char_boundary(600)];
        let breaks = [", ", " - ", " – ", "(", ";", "|"].map(|mark| text.find(mark));
        let first_break = breaks.into_iter().flatten().filter(|at| *at > 0).min();
        let all = rejoined(words(text));
        let (mut measures, mut is_measure, mut at) = (Vec::new(), vec![false; all.len()], 0);
        while at < all.len() {
            let found = measure(&all, at);
            let length = found.map_or(1, |(_, length)| length);
            is_measure[at..at + length].fill(found.is_some());
            measures.extend(found.map(|(measure, _)| measure));
            at += length;
        }
        let own = (1..all.len())
            .find(|at| WITH.is_at(&all, *at) && !is_measure[*at])
            .unwrap_or(all.len());
        Self {
            head: first_break.map_or(own, |at| rejoined(words(&text[..at])).len().min(own)),
            words: all,
            own,
            measures,
            is_measure,
        }
    }

    pub(super) fn values(&self, unit: Unit) -> impl Iterator<Item = f64> {
        let measures = self
            .measures
            .iter()
            .filter(move |measure| measure.unit == unit);
        measures.map(|measure| measure.value)
    }

    /// In metres, if it states exactly one.
    pub fn length(&self) -> Option<f64> {
        let mut lengths = self.values(Unit::Metres);
        lengths.next().filter(|_| lengths.next().is_none())
    }

    pub(super) fn has(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    /// Each run of up to six words, run together, with where it begins and ends.
    pub(super) fn runs(&self) -> impl Iterator<Item = (String, std::ops::Range<usize>)> {
        (0..self.words.len()).flat_map(move |start| {
            let ends = start + 1..=self.words.len().min(start + 6);
            ends.map(move |end| (self.words[start..end].concat(), start..end))
        })
    }

    /// Where consecutive words spell a key.
    pub(super) fn place_of(&self, key: &str) -> Option<std::ops::Range<usize>> {
        (0..self.words.len()).find_map(|start| {
            let mut rest = key;
            for (at, word) in self.words.iter().enumerate().skip(start) {
                rest = rest.strip_prefix(word.as_str())?;
                if rest.is_empty() {
                    return Some(start..at + 1);
                }
            }
            None
        })
    }

    /// Whether it has words, as a stock number has not.
    pub(super) fn is_prose(&self) -> bool {
        let is_word = |word: &&String| word.len() > 3 && word.chars().all(char::is_alphabetic);
        self.words.iter().any(|word| is_word(&word))
            && (self.words.len() > 2
                || self
                    .words
                    .iter()
                    .all(|word| word.chars().all(char::is_alphabetic)))
    }
}
