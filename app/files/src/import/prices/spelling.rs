//! Text without its case, accents and punctuation.

use crate::import::grid::narrowed;
use std::collections::HashSet;
use std::sync::OnceLock;

/// In lower case and without accents. A mark between digits stays, as a point, since 1.92 is not 192.
pub(in crate::import) fn words(text: &str) -> Vec<String> {
    let text = narrowed(text).to_lowercase();
    let letters = text.chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}'));
    let letters: Vec<char> = letters.collect();
    let is_digit = |at: Option<usize>| {
        at.and_then(|at| letters.get(at))
            .is_some_and(char::is_ascii_digit)
    };
    let plain = |(at, &letter): (usize, &char)| match letter {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' | 'º' => 'o',
        'ù'..='ü' => 'u',
        '×' => 'x',
        '.' | ',' if is_digit(at.checked_sub(1)) && is_digit(Some(at + 1)) => '.',
        _ if letter.is_alphanumeric() || matches!(letter, '+' | '%') => letter,
        _ => ' ',
    };
    let plain: String = letters.iter().enumerate().map(plain).collect();
    plain.split_whitespace().map(str::to_owned).collect()
}

/// The words run together, so that spaces and hyphens do not matter.
pub(super) fn key(text: &str) -> String {
    words(text).concat()
}

/// Words as [`words`] spells them, separated by spaces. One with a star is found inside German compounds too, and one
/// with an underscore is two words in a row.
pub(super) struct Vocabulary {
    text: &'static str,
    sorted: OnceLock<Sorted>,
}

#[derive(Default)]
struct Sorted {
    whole: HashSet<&'static str>,
    stems: Vec<&'static str>,
    pairs: Vec<(&'static str, &'static str)>,
}

impl Vocabulary {
    pub const fn new(text: &'static str) -> Self {
        Self {
            text,
            sorted: OnceLock::new(),
        }
    }

    fn sorted(&self) -> &Sorted {
        self.sorted.get_or_init(|| {
            let mut sorted = Sorted::default();
            for entry in self.text.split_whitespace() {
                match (entry.strip_prefix('*'), entry.split_once('_')) {
                    (Some(stem), _) => sorted.stems.push(stem),
                    (_, Some(pair)) => sorted.pairs.push(pair),
                    _ => drop(sorted.whole.insert(entry)),
                }
            }
            sorted
        })
    }

    pub fn holds(&self, word: &str) -> bool {
        let sorted = self.sorted();
        sorted.whole.contains(word) || sorted.stems.iter().any(|stem| word.contains(stem))
    }

    /// Whether one of its words or pairs begins at that place.
    pub fn is_at(&self, words: &[String], at: usize) -> bool {
        match words.get(at..).unwrap_or_default() {
            [word, ..] if self.holds(word) => true,
            [first, second, ..] => (self.sorted().pairs).contains(&(first, second)),
            _ => false,
        }
    }

    pub fn position(&self, words: &[String]) -> Option<usize> {
        (0..words.len()).find(|at| self.is_at(words, *at))
    }

    pub fn is_in(&self, words: &[String]) -> bool {
        self.position(words).is_some()
    }
}
