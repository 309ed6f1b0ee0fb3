//! From what a row calls its goods to a part. A row prices a part only when it is that part.

mod agreement;
mod described;
mod index;
mod text;
mod verdict;
mod vocabulary;

pub(super) use index::{Index, Strength};
pub(super) use text::Text;
pub(super) use verdict::Objection;

use super::table::Naming;
use rackwright_catalog::{PartId, PartKind};
use verdict::Verdict;

/// A row's cell that says what is sold.
pub(super) struct Name<'a> {
    pub text: &'a str,
    pub naming: Naming,
}

pub(super) struct Found {
    pub part: PartId,
    pub strength: Strength,
    /// Of a cable, in metres.
    pub length: Option<f64>,
    /// What the row's price has to refute.
    pub suspicions: Vec<Suspicion>,
}

impl Found {
    /// The user's own word on a row.
    pub fn chosen(part: PartId, names: &[Name<'_>], index: &Index<'_>) -> Self {
        let length = names.iter().find_map(|name| Text::new(name.text).length());
        Self {
            length: length.filter(|_| index.has_length(&part)),
            part,
            strength: Strength::Chosen,
            suspicions: Vec::new(),
        }
    }
}

/// Words that may mean that the row is something else. An accessory costs far less than the part, and a server far more.
#[derive(Clone, Copy)]
pub(super) struct Suspicion {
    pub objection: Objection,
    /// Whether it stands where the price cannot be compared.
    pub is_grave: bool,
}

pub(super) enum Identity {
    Part(Found),
    /// It names the part, and is something else.
    Other(PartId, Objection),
    /// With the parts that it is likely to be.
    Unknown(Vec<PartId>),
}

impl Index<'_> {
    /// `names` begin with the column of parts. `kinds` are the row's type, category and condition.
    pub fn identify(&self, names: &[Name<'_>], kinds: &[&str]) -> Identity {
        let texts = Vec::from_iter(names.iter().map(|name| Text::new(name.text)));
        let kinds = Vec::from_iter(kinds.iter().map(|kind| Text::new(kind)));
        let (mut objected, mut several) = (None, Vec::new());
        match self.named(names, &texts, &mut several) {
            Some((at, found)) => {
                match self.examined(found, Some((at, names[at].naming)), &texts, &kinds) {
                    Identity::Part(found) => return Identity::Part(found),
                    other => objected = Some(other),
                }
            }
            None if !several.is_empty() && texts.len() == 1 => return Identity::Unknown(several),
            None => {}
        }
        // A column of models may name the server, while the description names the processor that the row is.
        let mut likely = Vec::new();
        for (text, name) in texts.iter().zip(names) {
            let is_context = name.naming >= Naming::Model && texts.len() > 1;
            let described = self.described(text, &texts);
            if let Some(found) = described.sure.filter(|_| !is_context) {
                match self.examined(found, None, &texts, &kinds) {
                    Identity::Part(found) => return Identity::Part(found),
                    other => objected = objected.or(Some(other)),
                }
            }
            likely.extend(described.likely.into_iter().filter(|_| !is_context));
        }
        let is_plausible = |part: &PartId| {
            let mut verdicts = texts.iter().map(|text| self.verdict(part, text));
            !verdicts.any(|verdict| matches!(verdict, Verdict::Not(_)))
        };
        likely.retain(is_plausible);
        let mut candidates = if likely.is_empty() { several } else { likely };
        candidates.retain(is_plausible);
        let mut seen = std::collections::BTreeSet::new();
        candidates.retain(|part| seen.insert(part.clone()));
        match objected {
            Some(objected)
                if candidates.is_empty() || !matches!(objected, Identity::Unknown(_)) =>
            {
                objected
            }
            _ => Identity::Unknown(candidates),
        }
    }

    /// The cell that names a part in so many words. The column of parts decides, and otherwise the others must agree.
    fn named(
        &self,
        names: &[Name<'_>],
        texts: &[Text],
        several: &mut Vec<PartId>,
    ) -> Option<(usize, Found)> {
        let mut known = Vec::new();
        for (at, (name, text)) in names.iter().zip(texts).enumerate() {
            match self.find(name.text.trim_start_matches('\''), text) {
                Ok(found) => known.push((at, found)),
                Err(candidates) if at == 0 => *several = candidates,
                Err(_) => {}
            }
        }
        // What a row is counts before what it belongs to or holds.
        let is_context = |at: usize| names[at].naming >= Naming::Model;
        if known.iter().any(|(at, _)| !is_context(*at)) {
            known.retain(|(at, _)| !is_context(*at));
        }
        let (at, first) = known.first()?;
        let agree = *at == 0 || known.iter().all(|(_, other)| other.part == first.part);
        let length = (known.iter().filter(|(_, other)| other.part == first.part))
            .find_map(|(_, own)| own.length);
        let (at, found) = known.into_iter().next().filter(|_| agree)?;
        Some((at, Found { length, ..found }))
    }

    /// Holds a match against everything else that the row says. `source` is the cell that named the part.
    fn examined(
        &self,
        mut found: Found,
        source: Option<(usize, Naming)>,
        texts: &[Text],
        kinds: &[Text],
    ) -> Identity {
        let others =
            (texts.iter().enumerate()).filter(|(at, _)| source.is_none_or(|(own, _)| own != *at));
        let (mut is_confirmed, mut has_prose) = (false, false);
        let of_kinds = kinds
            .iter()
            .map(|kind| self.verdict_of_kind(&found.part, kind));
        let of_names = others.map(|(_, text)| {
            has_prose |= text.is_prose();
            found.length = found
                .length
                .or(text.length().filter(|_| self.has_length(&found.part)));
            self.verdict(&found.part, text)
        });
        for verdict in Vec::from_iter(of_names).into_iter().chain(of_kinds) {
            match verdict {
                Verdict::Not(objection) => return Identity::Other(found.part, objection),
                Verdict::Suspect(suspicion) => found.suspicions.push(suspicion),
                Verdict::Is => is_confirmed = true,
                Verdict::Silent => {}
            }
        }
        let suspect = |objection, is_grave| Suspicion {
            objection,
            is_grave,
        };
        match source.filter(|_| !is_confirmed && texts.len() > 1) {
            Some((_, Naming::Component)) if has_prose => {
                return Identity::Other(found.part, Objection::Holder);
            }
            Some((_, Naming::Component)) => {
                found.suspicions.push(suspect(Objection::Holder, false))
            }
            Some((_, Naming::Model)) if has_prose => {
                found.strength = Strength::Described;
                let both = [Objection::Accessory, Objection::Holder];
                found
                    .suspicions
                    .extend(both.map(|objection| suspect(objection, true)));
            }
            _ => {}
        }
        Identity::Part(found)
    }
}

/// What kind of part a text seems to describe.
pub(super) fn kind_of(text: &str) -> Option<PartKind> {
    let text = Text::new(text);
    let placed = vocabulary::NOUNS
        .iter()
        .filter_map(|(kind, nouns)| Some((nouns.position(&text.words)?, *kind)));
    Some(placed.min()?.1)
}

/// Whether a text speaks of a board of GPUs, such as only a whole server takes.
pub(super) fn names_gpus(text: &str) -> bool {
    let words = Text::new(text).words;
    vocabulary::nouns(PartKind::Gpu).is_in(&words) || vocabulary::BOARD.is_in(&words)
}

/// Whether a text says that the row is the base of a configuration.
pub(super) fn says_base(text: &str) -> bool {
    let words = Text::new(text).words;
    vocabulary::BARE.is_in(&words) || vocabulary::PERHAPS_BARE.is_in(&words)
}
