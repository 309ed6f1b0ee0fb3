//! Text without its case, accents and punctuation.

use crate::import::grid::narrowed;

/// In lower case and without accents. A mark between digits stays, as a point, since 1.92 is not 192.
pub(super) fn words(text: &str) -> Vec<String> {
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
