//! The part that a description is of. It is sure where one part fits and the words leave room for nothing else.

use super::agreement::Fit;
use super::index::{Index, Profile, Strength};
use super::text::Text;
use super::vocabulary::{ACCESSORY, HARMLESS, HARMLESS_STEMS, NOUNS, nouns};
use super::{Found, Objection, Suspicion};
use crate::import::prices::spelling::key;
use rackwright_catalog::{PartId, PartKind};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// More than these are no help.
const LIKELY: usize = 4;
/// Words of a cable's name that a description has to share before it is offered.
const SHARED_WORDS: usize = 3;

#[derive(Default)]
pub(super) struct Described {
    pub sure: Option<Found>,
    /// The likeliest first.
    pub likely: Vec<PartId>,
}

struct Candidate<'a> {
    profile: &'a Profile<'a>,
    fit: Fit,
    /// Where its model or code stands. A generic part has none.
    place: Option<usize>,
}

impl Index<'_> {
    /// `row` is everything that the row says, whose stock numbers a description may repeat.
    pub(super) fn described(&self, text: &Text, row: &[Text]) -> Described {
        let mut candidates = self.by_model(text);
        if candidates.is_empty() {
            candidates = self.by_figures(text);
        }
        // A server's description goes on to name its GPUs, and what stands first is what is sold.
        let first = candidates
            .iter()
            .filter_map(|own| Some((own.place?, own.profile.part.kind())))
            .min();
        candidates.retain(|own| first.is_none_or(|(_, kind)| own.profile.part.kind() == kind));
        let shared = |own: &Candidate<'_>| {
            BTreeSet::from_iter(
                text.words
                    .iter()
                    .filter(|word| own.profile.words.contains(*word)),
            )
            .len()
        };
        let is_whole = |own: &Candidate<'_>| own.place.is_some() || own.profile.model.is_empty();
        let rank = |own: &Candidate<'_>| {
            (
                Reverse(is_whole(own)),
                Reverse(own.fit),
                Reverse(own.profile.model.concat().len()),
                own.profile.unstated(text),
            )
        };
        candidates.sort_by_key(|own| {
            (
                Reverse(is_whole(own)),
                Reverse(own.fit),
                own.profile.unstated(text),
                Reverse(shared(own)),
            )
        });
        let sure = match &candidates[..] {
            [only] => Some(only),
            [first, second, ..]
                if !is_whole(second)
                    || (rank(first) < rank(second) && first.profile.unstated(text) == 0) =>
            {
                Some(first)
            }
            _ => None,
        };
        let sure = sure.filter(|own| own.fit == Fit::Agreed && is_whole(own));
        // A model among two words, as in a mistyped id, is too little to go by.
        let is_terse = text.words.len() < 3
            && text.measures.is_empty()
            && !NOUNS.iter().any(|(_, nouns)| nouns.is_in(&text.words));
        let is_coded = |own: &&Candidate<'_>| {
            !is_terse
                || text
                    .words
                    .first()
                    .is_some_and(|first| first.len() > 5 || own.profile.unstated(text) == 0)
        };
        let relatives = (text
            .words
            .first()
            .and_then(|first| self.families.get(first)))
        .filter(|_| candidates.is_empty() && !text.is_prose());
        let likely = candidates
            .iter()
            .filter(is_coded)
            .map(|own| &own.profile.part.id);
        Described {
            sure: sure.and_then(|own| self.if_understood(own, text, row)),
            likely: (likely.chain(relatives.into_iter().flatten().copied()))
                .take(LIKELY)
                .cloned()
                .collect(),
        }
    }

    fn by_model<'s>(&'s self, text: &Text) -> Vec<Candidate<'s>> {
        let pointed = text.runs().filter_map(|(run, _)| self.anchors.get(&run));
        let profiles = (BTreeSet::from_iter(pointed.flatten()).into_iter())
            .filter_map(|id| self.profiles.get(id));
        let candidate = |profile: &'s Profile<'s>| {
            let is_coded = (profile.codes.iter()).any(|code| text.place_of(&key(code)).is_some());
            let (place, fit) = (profile.place_in(text), profile.fit(text));
            // A bare number, such as 6000, points to a part only beside another word of its name.
            let is_hinted = (text.words.iter()).any(|word| {
                word.len() > 3
                    && profile.words.contains(word)
                    && *word != key(&profile.part.vendor)
                    && !word.chars().all(|letter| letter.is_ascii_digit())
            }) || (profile.model.iter())
                .any(|piece| text.place_of(&format!("m{piece}")).is_some());
            let fit = if is_coded && fit == Fit::Open {
                Fit::Agreed
            } else {
                fit
            };
            (fit != Fit::Contradicted && (place.is_some() || is_hinted)).then_some(Candidate {
                profile,
                fit,
                place,
            })
        };
        let mut candidates = Vec::from_iter(profiles.filter_map(candidate));
        // "H100" is a piece of "DGX H100", but a GPU's description is not likely to be of the server.
        if candidates.iter().any(|own| own.place.is_some()) {
            candidates.retain(|own| own.place.is_some());
        }
        candidates
    }

    /// Memory, drives, cables and the room's equipment go by their figures, whoever makes them.
    fn by_figures<'s>(&'s self, text: &Text) -> Vec<Candidate<'s>> {
        use PartKind::{Cable, CoolantUnit, Dimm, Drive, Pdu, Rack, Ups};
        let words = &text.words[..text.own];
        let is_memory = words.iter().any(|word| word.starts_with("ddr"))
            && !text
                .words
                .iter()
                .any(|word| word.starts_with("xeon") || word == "epyc");
        let named = NOUNS
            .iter()
            .filter_map(|(kind, nouns)| Some((nouns.position(words)?, *kind)));
        let mut named = Vec::from_iter(named.chain(is_memory.then_some((words.len(), Dimm))));
        // "Rack PDU" is a PDU, and "server memory" is memory.
        named.sort_by_key(|(at, kind)| (matches!(kind, Rack | PartKind::Chassis), *at));
        let Some(kind) = (named.first().map(|(_, kind)| *kind))
            .filter(|kind| [Cable, CoolantUnit, Dimm, Drive, Pdu, Rack, Ups].contains(kind))
        else {
            return Vec::new();
        };
        let candidate = |profile: &'s Profile<'s>| {
            let shared = text
                .words
                .iter()
                .filter(|word| profile.words.contains(*word));
            let is_alike = match kind {
                Cable => {
                    BTreeSet::from_iter(shared).len()
                        >= SHARED_WORDS.min(profile.name.words.len() - 1)
                }
                _ => (text.measures.iter()).any(|stated| {
                    (profile.name.measures.iter()).any(|own| own.unit == stated.unit)
                }),
            };
            // A rack or a UPS of the same size may be a very different thing.
            let best = if matches!(kind, Dimm | Drive) {
                Fit::Agreed
            } else {
                Fit::Open
            };
            let fit = is_alike
                .then(|| profile.fit(text).min(best))
                .filter(|fit| *fit != Fit::Contradicted)?;
            Some(Candidate {
                profile,
                fit,
                place: None,
            })
        };
        let profiles = self
            .profiles
            .values()
            .filter(|profile| profile.part.kind() == kind);
        profiles.filter_map(candidate).collect()
    }

    /// An unknown word may make it another thing. Right after the model it probably does; elsewhere the price can tell.
    fn if_understood(&self, candidate: &Candidate<'_>, text: &Text, row: &[Text]) -> Option<Found> {
        let profile = candidate.profile;
        let own = (profile
            .model
            .iter()
            .cloned()
            .chain([profile.model.concat()]))
        .chain(
            profile
                .codes
                .iter()
                .chain(&profile.trade_names)
                .map(|code| key(code)),
        );
        let places = Vec::from_iter(
            own.filter(|key| !key.is_empty())
                .filter_map(|key| text.place_of(&key)),
        );
        let is_known = |at: usize| {
            let word = text.words[at].as_str();
            let is_stem = |stem: &&str| {
                word.strip_prefix(*stem).is_some_and(|rest| {
                    rest.is_empty() || rest.starts_with(|letter: char| letter.is_ascii_digit())
                })
            };
            text.is_measure[at]
                || places.iter().any(|place| place.contains(&at))
                || profile.words.contains(word)
                || word.starts_with(|letter: char| letter.is_ascii_digit())
                || HARMLESS.holds(word)
                || HARMLESS_STEMS.iter().any(is_stem)
                || ["u2", "u3", "m2", "e1s", "e3s", "bracket"].contains(&word)
                || NOUNS.iter().any(|(_, nouns)| nouns.holds(word))
                || (at >= text.head && ACCESSORY.holds(word))
                || (word.contains(|letter: char| letter.is_ascii_digit())
                    && row.iter().any(|other| {
                        !other.is_prose() && !std::ptr::eq(other, text) && other.has(word)
                    }))
        };
        let is_server = profile.part.kind() == PartKind::Chassis;
        // A server's description lists the names of what is in it.
        let judged = if is_server { text.head } else { text.own };
        let unknown = Vec::from_iter((0..judged).filter(|at| !is_known(*at)));
        let end = places.iter().map(|place| place.end).max();
        let is_after_model = end.is_some_and(|end| end < text.head && unknown.contains(&end));
        let is_of_its_kind =
            nouns(profile.part.kind()).is_in(&text.words) || !text.measures.is_empty();
        if is_after_model || unknown.len() > 4 || (!unknown.is_empty() && !is_of_its_kind) {
            return None;
        }
        let is_odd = unknown.iter().any(|at| *at < text.head);
        Some(Found {
            part: profile.part.id.clone(),
            strength: Strength::Described,
            length: None,
            suspicions: Vec::from_iter((!unknown.is_empty()).then_some(Suspicion {
                objection: Objection::Unclear,
                is_grave: is_odd,
            })),
        })
    }
}
