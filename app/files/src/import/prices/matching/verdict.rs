//! Whether a description is of a part itself, or of something that goes with it or holds it.

use super::Suspicion;
use super::index::{Index, Profile};
use super::text::{Text, Unit, number};
use super::vocabulary::{
    ACCESSORY, BARE, BOARD, FOR, INCLUDED, NEVER_THE_PART, NOUNS, PACK, PERHAPS_BARE, QUALIFIERS,
    SERVER_LINES, USED, nouns,
};
use crate::import::prices::spelling::key;
use rackwright_catalog::{PartId, PartKind, Spec};

/// What a row may be instead of the part that it names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::import::prices) enum Objection {
    /// Or a service, or a spare.
    Accessory,
    /// A server or a board that holds it.
    Holder,
    /// A chassis alone, where the part is a whole system.
    Bare,
    /// A whole system, where the part is a chassis alone.
    Configured,
    Several,
    Used,
    /// The description has words that were not understood.
    Unclear,
}

impl Objection {
    /// Its message.
    pub fn key(self) -> &'static str {
        match self {
            Self::Accessory => "prices-row-accessory",
            Self::Holder => "prices-row-holder",
            Self::Bare => "prices-row-bare",
            Self::Configured => "prices-row-configured",
            Self::Several => "prices-row-several",
            Self::Used => "prices-row-used",
            Self::Unclear => "prices-row-unclear",
        }
    }

    /// Whether a price of so many times the catalog's bears it out.
    pub fn fits(self, ratio: f64) -> bool {
        let (is_cheap, is_dear) = (ratio < 1.0 / 3.0, ratio > 3.0);
        match self {
            Self::Accessory | Self::Bare | Self::Used => is_cheap,
            Self::Holder | Self::Configured | Self::Several => is_dear,
            Self::Unclear => is_cheap || is_dear,
        }
    }
}

pub(super) enum Verdict {
    /// It names the part, or its kind.
    Is,
    Silent,
    Suspect(Suspicion),
    Not(Objection),
}

fn suspect(objection: Objection, is_grave: bool) -> Verdict {
    Verdict::Suspect(Suspicion {
        objection,
        is_grave,
    })
}

fn is_component(kind: PartKind) -> bool {
    use PartKind::{Cpu, Dimm, Drive, Gpu, Nic};
    matches!(kind, Gpu | Cpu | Dimm | Nic | Drive)
}

/// One description held against one part.
struct Reading<'a> {
    profile: &'a Profile<'a>,
    text: &'a Text,
    kind: PartKind,
    /// Where the part's model stands.
    model: Option<usize>,
    /// Where the first word for its kind stands.
    noun: Option<usize>,
}

impl Profile<'_> {
    /// Where a text has its model, or one of its codes.
    pub(super) fn place_in(&self, text: &Text) -> Option<usize> {
        let pieces: Option<Vec<_>> = self
            .model
            .iter()
            .map(|piece| text.place_of(piece))
            .collect();
        let whole = text
            .place_of(&self.model.concat())
            .filter(|_| !self.model.is_empty());
        let codes = (self.codes.iter().chain(&self.trade_names))
            .filter_map(|code| text.place_of(&key(code)));
        let places = pieces.into_iter().flatten().chain(whole).chain(codes);
        places.map(|place| place.start).min()
    }
}

impl Index<'_> {
    pub(super) fn verdict(&self, part: &PartId, text: &Text) -> Verdict {
        let Some(profile) = self.profiles.get(part) else {
            return Verdict::Silent;
        };
        let kind = profile.part.kind();
        let reading = Reading {
            profile,
            text,
            kind,
            model: profile.place_in(text),
            noun: nouns(kind).position(&text.words[..text.own]),
        };
        let checks = [
            Reading::never,
            Reading::meant_for,
            Reading::several,
            Reading::accessory,
            Reading::holder,
            Reading::chassis,
            Reading::other_kind,
        ];
        let mut verdicts = Vec::from_iter(checks.iter().filter_map(|check| check(&reading)));
        verdicts.sort_by_key(|verdict| match verdict {
            Verdict::Not(_) => 0,
            Verdict::Suspect(suspicion) if suspicion.is_grave => 1,
            _ => 2,
        });
        let is_named = reading.model.or(reading.noun).is_some();
        (verdicts.into_iter().next()).unwrap_or(if is_named {
            Verdict::Is
        } else {
            Verdict::Silent
        })
    }

    /// Of a column such as "Type" or "Condition". A shop may file an adapter under accessories.
    pub(super) fn verdict_of_kind(&self, part: &PartId, text: &Text) -> Verdict {
        let kind = self.catalog.get(part).map(|part| part.kind());
        let is_whole = matches!(
            kind,
            Some(PartKind::Chassis | PartKind::Switch | PartKind::Gpu)
        );
        match () {
            () if USED.is_in(&text.words) || text.words == ["used"] => {
                Verdict::Not(Objection::Used)
            }
            () if NEVER_THE_PART.is_in(&text.words) && is_whole => {
                Verdict::Not(Objection::Accessory)
            }
            () if ACCESSORY.is_in(&text.words) => suspect(Objection::Accessory, false),
            () if PERHAPS_BARE.is_in(&text.words) && kind == Some(PartKind::Chassis) => {
                suspect(Objection::Bare, false)
            }
            () if kind.is_some_and(|kind| nouns(kind).is_in(&text.words)) => Verdict::Is,
            () if nouns(PartKind::Chassis).is_in(&text.words) && kind.is_some_and(is_component) => {
                suspect(Objection::Holder, false)
            }
            () => Verdict::Silent,
        }
    }
}

impl Reading<'_> {
    fn is_foreign(&self, at: usize) -> bool {
        !self.profile.words.contains(&self.text.words[at])
    }

    fn word(&self, at: Option<usize>) -> &str {
        (at.and_then(|at| self.text.words.get(at))).map_or("", String::as_str)
    }

    fn never(&self) -> Option<Verdict> {
        let words = &self.text.words;
        // "Used" is a condition at either end, and a verb in between.
        let is_used = [words.first(), words.last()]
            .into_iter()
            .flatten()
            .any(|word| word == "used");
        if (USED.is_in(words) || (is_used && self.word(Some(1)) != "in"))
            && !USED.is_in(&self.profile.name.words)
        {
            return Some(Verdict::Not(Objection::Used));
        }
        let at = NEVER_THE_PART
            .position(&words[..self.text.own])
            .filter(|at| self.is_foreign(*at))?;
        // "Replacement for the DGX A100" describes a successor, and "switch, spare fan" lists what is in the box.
        let is_of_another =
            FOR.holds(self.word(Some(at + 1))) && self.model.is_none_or(|model| model < at);
        let is_listed =
            at >= self.text.head && self.noun.is_some_and(|noun| noun < at) && at + 1 < words.len();
        Some(match is_of_another || is_listed {
            true => suspect(Objection::Accessory, true),
            false => Verdict::Not(Objection::Accessory),
        })
    }

    /// "Anything for the DGX H100" is not the DGX H100.
    fn meant_for(&self) -> Option<Verdict> {
        let (model, words) = (self.model?, &self.text.words);
        let is_after = FOR.is_in(&words[..model]) && model < self.text.head + 4;
        // "Processor for servers, EPYC 9124" has only put its purpose first.
        let is_purpose = self.noun.is_some_and(|noun| noun < model)
            && !FOR.is_in(&words[model.saturating_sub(2)..model]);
        let is_clone = (words.iter().skip(model))
            .any(|word| ["compatible", "compativel", "kompatibel"].contains(&&**word))
            && self.kind == PartKind::Cable;
        ((is_after && !is_purpose) || is_clone).then_some(Verdict::Not(Objection::Accessory))
    }

    fn several(&self) -> Option<Verdict> {
        let (text, words) = (self.text, &self.text.words);
        let count = |at: usize| {
            let (count, rest) =
                number(&words[at]).filter(|(count, _)| (2.0..=1e4).contains(count))?;
            let unit = if rest.is_empty() {
                self.word(Some(at + 1))
            } else {
                rest
            };
            let is_before_model = unit == "x"
                && self
                    .model
                    .is_some_and(|model| (at + 1..=at + 3).contains(&model));
            let is_of_gpus =
                self.kind == PartKind::Gpu && ["gpu", "gpus"].contains(&unit) && count <= 72.0;
            let is_pack =
                ["pack", "pk", "pcs", "pieces", "stuck", "unidades", "er"].contains(&unit);
            let is_pack_of = ["of", "de", "com", "con"].contains(&self.word(at.checked_sub(1)))
                && [
                    "pack", "box", "set", "kit", "tray", "caixa", "caja", "pacote", "paquete",
                ]
                .contains(&self.word(at.checked_sub(2)));
            let is_model = !self.is_foreign(at) || (text.is_measure[at] && !is_pack);
            ((is_before_model || is_of_gpus || is_pack || is_pack_of) && !is_model).then_some(())
        };
        let is_stored = matches!(self.kind, PartKind::Dimm | PartKind::Drive | PartKind::Gpu);
        let is_multiplied = (text.measures.iter())
            .any(|own| own.times > Some(1) && matches!(own.unit, Unit::Giga | Unit::Terabytes));
        if (0..words.len()).any(|at| count(at).is_some()) || (is_stored && is_multiplied) {
            return Some(Verdict::Not(Objection::Several));
        }
        (PACK
            .position(&words[..text.head])
            .filter(|at| self.is_foreign(*at)))
        .map(|_| suspect(Objection::Several, true))
    }

    fn accessory(&self) -> Option<Verdict> {
        let (text, words) = (self.text, &self.text.words);
        let is_cable =
            |at: usize| self.kind != PartKind::Cable && nouns(PartKind::Cable).is_at(words, at);
        let is_qualified =
            |at: usize| QUALIFIERS.holds(self.word(at.checked_sub(1))) && words[at] != "power";
        let at = (0..text.own).find(|&at| {
            (ACCESSORY.is_at(words, at) || is_cable(at)) && self.is_foreign(at) && !is_qualified(at)
        })?;
        let after_noun = self.noun.filter(|noun| *noun < at);
        // A description that has gone through the figures is listing what is in the box.
        let is_listed = text
            .measures
            .iter()
            .filter(|measure| measure.at < at)
            .count()
            >= 2;
        let is_subject = at < text.head && after_noun.is_none_or(|noun| at - noun <= 2);
        let is_kit_of_one = words[at] == "kit"
            && after_noun.is_some_and(|noun| at - noun == 1)
            && is_component(self.kind);
        Some(
            match is_subject && !is_listed && !is_kit_of_one && !INCLUDED.is_in(words) {
                true => Verdict::Not(Objection::Accessory),
                false => suspect(
                    Objection::Accessory,
                    after_noun.is_none() || (at < text.head && !is_listed),
                ),
            },
        )
    }

    fn holder(&self) -> Option<Verdict> {
        let (text, words) = (self.text, &self.text.words);
        if !is_component(self.kind) {
            return None;
        }
        let holds = |at: usize| {
            let is_container =
                nouns(PartKind::Chassis).is_at(words, at) || SERVER_LINES.is_at(words, at);
            // "Server Edition", "server memory" and "memória para servidor" are components.
            let next = self.word(Some(at + 1));
            let is_attribute = next == "edition"
                || (nouns(self.kind).is_at(words, at + 1) && !words[at].starts_with("servid"));
            let is_purpose = (words[..at].iter()).any(|word| FOR.holds(word))
                || self.word(at.checked_sub(1)) == "de";
            is_container
                && !is_attribute
                && !is_purpose
                && (self.is_foreign(at) || self.model.is_none_or(|model| at < model))
        };
        if self.model.is_some_and(|model| model > text.own) && self.noun.is_none() {
            return Some(Verdict::Not(Objection::Holder));
        }
        let is_board = self.kind == PartKind::Gpu && BOARD.is_in(words);
        match (0..text.own).find(|at| holds(*at)) {
            Some(at) if self.kind == PartKind::Gpu && at < text.head => {
                Some(Verdict::Not(Objection::Holder))
            }
            Some(at) => Some(suspect(
                Objection::Holder,
                at < text.head && self.noun.is_none(),
            )),
            None => is_board.then_some(suspect(Objection::Holder, true)),
        }
    }

    /// The catalog prices some servers with their parts, and some without.
    fn chassis(&self) -> Option<Verdict> {
        let (Spec::Chassis(chassis), words) = (&self.profile.part.spec, &self.text.words) else {
            return None;
        };
        let is_bare = BARE.is_in(words);
        if chassis.priced_with_parts {
            let is_suspect = PERHAPS_BARE.is_in(words);
            return (is_bare.then_some(Verdict::Not(Objection::Bare)))
                .or(is_suspect.then_some(suspect(Objection::Bare, false)));
        }
        let lists_contents = self.text.own < words.len()
            || self.text.measures.iter().any(|own| own.unit == Unit::Giga);
        let counts_parts = words
            .iter()
            .any(|word| number(word).is_some_and(|(_, rest)| rest.starts_with('x')));
        ((lists_contents || counts_parts) && !is_bare)
            .then_some(suspect(Objection::Configured, false))
    }

    /// "Xeon Gold 6430 processor" is no server, whichever server's row it stands in.
    fn other_kind(&self) -> Option<Verdict> {
        let head = &self.text.words[..self.text.head];
        let mut others = NOUNS
            .iter()
            .filter(|(kind, _)| ![self.kind, PartKind::Rack].contains(kind));
        let is_other =
            others.any(|(_, nouns)| nouns.position(head).is_some_and(|at| self.is_foreign(at)));
        (is_other && self.noun.is_none() && self.model.is_none())
            .then_some(suspect(Objection::Unclear, true))
    }
}
