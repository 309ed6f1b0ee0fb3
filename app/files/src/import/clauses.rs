//! A tender's clauses, as they are pasted from a PDF, a word processor or a spreadsheet.

use super::{ImportError, Remark};
use crate::numbers::Mark;
use rackwright_engine::{Clause, Evidence};

/// No clause comes answered. Each has the figure that its words suggest, if they suggest only one.
pub fn pasted_clauses(text: &str, present: &[Clause]) -> Result<Vec<Clause>, ImportError> {
    let (most, longest) = (Clause::MOST as usize, Clause::MOST_CHARACTERS as usize);
    let lines = Vec::from_iter(
        text.split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty()),
    );
    let mut found: Vec<(String, String)> = Vec::new();
    for line in &lines {
        match (
            numbered(line, found.last().map(|(number, _)| number.as_str())),
            found.last_mut(),
        ) {
            (Some((number, rest)), _) => found.push((number.to_owned(), rest.to_owned())),
            (None, Some((_, text))) => text.extend([" ", line]),
            // A title, or the headings of a table.
            (None, None) => {}
        }
    }
    if found.is_empty() {
        let bare = lines
            .iter()
            .map(|line| line.trim_start_matches(['-', '•', '*', '–']).to_owned());
        found.extend(
            (present.len() + 1..)
                .map(|number| number.to_string())
                .zip(bare),
        );
    }
    if found.is_empty() {
        return Err(Remark::new("clauses-empty").into());
    }
    if found.len() + present.len() > most {
        let count = found.len() + present.len();
        return Err(Remark::new("clauses-too-many")
            .with("count", count)
            .with("limit", most)
            .into());
    }
    let clause = |(number, text): (String, String)| {
        let mut clause = Clause::default();
        clause.text = Vec::from_iter(text.split_whitespace()).join(" ");
        if clause.text.chars().count() > longest {
            return Err(Remark::new("clauses-too-long")
                .with("number", number)
                .with("limit", longest)
                .into());
        }
        (clause.evidence, clause.limit) = suggestion(&clause.text).unzip();
        clause.number = number;
        Ok(clause)
    };
    found.into_iter().map(clause).collect()
}

/// The number that opens a clause, and the rest. A wrapped line may open with a quantity, such as "2.5 PB", instead.
fn numbered<'a>(line: &'a str, previous: Option<&str>) -> Option<(&'a str, &'a str)> {
    const LONGEST: usize = 16;
    let line = line.trim_start_matches(['§', ' ']);
    let (word, rest) = line.split_at(line.find([' ', '\t', '\u{a0}']).unwrap_or(line.len()));
    let number = word
        .trim_start_matches(['(', '['])
        .trim_end_matches(['.', ')', ']', ':']);
    let digits = number.trim_start_matches(|sign: char| sign.is_ascii_uppercase());
    let (has_prefix, digits) = (
        digits.len() < number.len(),
        digits.trim_start_matches(['-', '.', '_']),
    );
    let is_number = digits.starts_with(|sign: char| sign.is_ascii_digit())
        && digits
            .chars()
            .all(|sign| sign.is_ascii_digit() || sign == '.');
    if !is_number || number.len() > LONGEST {
        return None;
    }
    let mut letters = rest.trim_start().chars();
    let opens_sentence = letters.next().is_none_or(char::is_uppercase);
    let is_word = opens_sentence && letters.next().is_none_or(|second| !second.is_uppercase());
    let follows = match previous {
        None => digits.parse() == Ok(1),
        Some(previous) => comes_next(previous, number),
    };
    let is_marked = number.len() < word.len() && opens_sentence;
    // "H100" and "2027." end a wrapped sentence more often than they number a clause.
    let could_be_name = (has_prefix && !number.contains(['-', '.', '_']))
        || (digits.len() > 3 && !digits.contains('.'));
    let is_clause = rest.starts_with('\t')
        || (follows && (opens_sentence || number.len() < word.len()))
        || (!could_be_name && (is_marked || (is_word && number.contains(['.', '-']))));
    is_clause.then_some((number, rest.trim_start()))
}

/// "4.3" after "4.2", and "R13" after "R12".
fn comes_next(previous: &str, number: &str) -> bool {
    fn split(number: &str) -> (&str, Option<u32>) {
        let stem = number.trim_end_matches(|sign: char| sign.is_ascii_digit());
        (stem, number[stem.len()..].parse().ok())
    }
    let ((old_stem, old), (stem, new)) = (split(previous), split(number));
    old_stem == stem && new.is_some() && old.and_then(|old| old.checked_add(1)) == new
}

/// "1,500" is a thousand and a half in one language and one and a half in another. Tenders mean the first.
fn quantity(word: &str) -> Option<f64> {
    let readings = [Mark::Point, Mark::Comma].map(|mark| mark.read(word)?.parse::<f64>().ok());
    readings
        .into_iter()
        .flatten()
        .reduce(f64::max)
        .filter(|value| (0.0..1e6).contains(value))
}

/// The one figure that the text puts a number to, with that number in its base unit.
fn suggestion(text: &str) -> Option<(Evidence, f64)> {
    let lower = text.to_lowercase();
    let says = |stems: &[&str]| stems.iter().any(|stem| lower.contains(stem));
    let (of_rack, of_gpu) = (
        says(&["rack", "cabinet", "schrank"]),
        says(&["gpu", "accelerator"]),
    );
    let of_memory = says(&[
        "memory",
        "memoria",
        "memória",
        " ram",
        "arbeitsspeicher",
        "grafikspeicher",
    ]);
    let of_each = says(&[
        "each", "per ", "every", "any ", "no rack", " je ", "jede", "kein ", "pro ", "cada",
        "por ", "ningún", "nenhum",
    ]);
    let measure = |unit: &str| {
        let size = ["gb", "tb", "pb"]
            .iter()
            .position(|own| *own == unit)
            .map(|step| 1e9 * 1e3_f64.powi(step as i32));
        Some(match (unit, size) {
            (_, Some(size)) if of_memory && of_each && of_gpu && !says(&["server", "servidor"]) => {
                (Evidence::MemoryPerGpu, size)
            }
            (_, Some(size)) if of_memory && of_each && !says(&["gpu memory"]) => {
                (Evidence::MemoryPerServer, size)
            }
            (_, Some(size))
                if !of_memory
                    && !of_each
                    && says(&["storage", "speicher", "almacen", "armazen"]) =>
            {
                (Evidence::Storage, size)
            }
            ("gb/s", _) if says(&["read", "lese", "lectura", "leitura"]) => {
                (Evidence::StorageRate, 1.0)
            }
            ("kw", _) if of_rack && of_each => (Evidence::RackPower, 1e3),
            ("kw", _) if !of_each => (Evidence::Power, 1e3),
            ("mw", _) => (Evidence::Power, 1e6),
            ("kg", _) if of_rack => (Evidence::RackWeight, 1.0),
            ("gpus", _) if !of_each => (Evidence::Gpus, 1.0),
            ("racks", _) if !of_each => (Evidence::Racks, 1.0),
            ("weeks" | "wochen" | "semanas", _)
                if says(&["deliver", "liefer", "entreg", "handover", "order"]) =>
            {
                (Evidence::DeliveryWeeks, 1.0)
            }
            ("years" | "jahre" | "años" | "anos", _)
                if says(&["warrant", "garant", "gewährleist"]) =>
            {
                (Evidence::WarrantyYears, 1.0)
            }
            ("hours" | "stunden" | "horas", _)
                if says(&["replace", "austausch", "ersetz", "sustitu", "substitu"]) =>
            {
                (Evidence::ReplacementHours, 1.0)
            }
            _ => return None,
        })
    };
    let words = Vec::from_iter(
        lower
            .split([' ', '(', ')'])
            .map(|word| word.trim_end_matches(['.', ',', ';', ':', '’', '\''])),
    );
    let mut found = words.iter().enumerate().filter_map(|(place, word)| {
        let (number, joined) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
        let value = quantity(number)?;
        let (evidence, scale) = measure(if joined.is_empty() {
            words.get(place + 1)?
        } else {
            joined
        })?;
        Some((evidence, value * scale))
    });
    found.next().filter(|_| found.next().is_none())
}
