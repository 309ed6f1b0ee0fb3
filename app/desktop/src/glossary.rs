//! Trade terms, which explain themselves when the pointer rests on a text that uses them.

use crate::theme::{self, Look, text};
use egui::{CursorIcon, Response, RichText, Ui};
use rackwright_present::Words;

/// Each names the messages `term-ID`, `meaning-ID` and `spellings-ID`.
const TERMS: &[&str] = &[
    "rail",
    "bisection",
    "oversubscription",
    "fabric",
    "leaf",
    "spine",
    "pod",
    "plane",
    "infiniband",
    "roce",
    "rdma",
    "pfc",
    "ecn",
    "nvlink",
    "pcie",
    "nic",
    "pue",
    "pdu",
    "ups",
    "cdu",
    "token",
    "cache",
    "replica",
    "precision",
    "lora",
    "tensor",
    "pipeline",
    "zero",
    "reduce",
    "checkpoint",
    "fp64",
    "halo",
    "raid",
    "cable",
    "manager",
    "island",
    "peak",
];
/// More would bury the text that they explain.
const MOST_SHOWN: usize = 3;

pub(crate) struct Term {
    pub name: &'static str,
    pub meaning: &'static str,
    /// Separated by commas, in lower case. One that ends in `*` also begins longer words.
    spellings: &'static str,
}

pub(crate) fn terms(words: Words) -> impl Iterator<Item = Term> {
    TERMS.iter().map(move |id| Term {
        name: words.get(&format!("term-{id}")),
        meaning: words.get(&format!("meaning-{id}")),
        spellings: words.get(&format!("spellings-{id}")),
    })
}

impl Term {
    /// Where a text in lower case first uses it.
    fn place_in(&self, text: &str) -> Option<usize> {
        let place = |spelling: &str| {
            let stem = spelling.trim_end_matches('*');
            let is_edge = |letter: Option<char>| !letter.is_some_and(char::is_alphabetic);
            text.match_indices(stem).map(|(at, _)| at).find(|at| {
                is_edge(text[..*at].chars().next_back())
                    && (stem != spelling || is_edge(text[at + stem.len()..].chars().next()))
            })
        };
        self.spellings.split(", ").filter_map(place).min()
    }
}

/// The first few terms that a text uses.
pub(crate) fn terms_in(words: Words, text: &str) -> Vec<Term> {
    let text = text.to_lowercase();
    let mut found: Vec<_> = terms(words)
        .filter_map(|term| Some((term.place_in(&text)?, term)))
        .collect();
    found.sort_by_key(|(place, _)| *place);
    found
        .into_iter()
        .take(MOST_SHOWN)
        .map(|(_, term)| term)
        .collect()
}

/// Gives a control the tooltip `help`, followed by the terms in its text.
pub(crate) fn explain(response: &Response, text: &str, help: &str) {
    if !response.hovered() {
        return;
    }
    let found = terms_in(response.ctx.words(), text);
    if found.is_empty() && help.is_empty() {
        return;
    }
    if !response.sense.senses_click() {
        response.ctx.set_cursor_icon(CursorIcon::Help);
    }
    response
        .clone()
        .on_hover_ui_at_pointer(|ui| show(ui, help, &found));
}

fn show(ui: &mut Ui, help: &str, terms: &[Term]) {
    ui.set_max_width(340.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let line =
        |ui: &mut Ui, words: &str, style| ui.label(RichText::new(words).font(theme::font(style)));
    if !help.is_empty() {
        line(ui, help, text::BODY);
    }
    for (index, term) in terms.iter().enumerate() {
        if index > 0 || !help.is_empty() {
            ui.add_space(6.0);
        }
        line(ui, term.name, text::STRONG);
        line(ui, term.meaning, text::BODY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rackwright_present::Language;

    fn names(language: Language, text: &str) -> Vec<&'static str> {
        (terms_in(Words::new(language), text)
            .iter()
            .map(|term| term.name))
        .collect()
    }

    #[test]
    fn a_term_is_found_as_a_word_and_not_inside_another() {
        assert_eq!(
            names(Language::English, "PFC headroom on 8 Rails"),
            ["PFC", "Rail"]
        );
        assert_eq!(
            names(Language::English, "A trail of groups on the railway"),
            [""; 0]
        );
        assert_eq!(
            names(Language::German, "Bisektionsbandbreite"),
            ["Bisektion"]
        );
    }

    #[test]
    fn every_term_is_found_by_its_own_name_in_every_language() {
        for language in Language::ALL {
            for term in terms(Words::new(language)) {
                assert!(
                    names(language, term.name).contains(&term.name),
                    "{}",
                    term.name
                );
            }
        }
    }
}
