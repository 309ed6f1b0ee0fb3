//! The names, order codes and model numbers of the parts at hand.

use super::text::{Text, number};
use super::vocabulary::{BOARD, nouns};
use super::{Found, Objection, Suspicion};
use crate::import::prices::spelling::{key, words};
use rackwright_catalog::{CableKind, Catalog, Part, PartId, PartKind, Spec};
use rackwright_present::{Language, Words, parts};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// How a row came by its part. Where two rows disagree, the later here wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::import::prices) enum Strength {
    Described,
    Coded,
    Named,
    Chosen,
}

type Names<'a> = HashMap<String, BTreeSet<&'a PartId>>;

pub(in crate::import::prices) struct Index<'a> {
    pub catalog: &'a Catalog,
    ids: Names<'a>,
    names: Names<'a>,
    /// Order codes and trade names.
    codes: Names<'a>,
    short_names: Names<'a>,
    /// What in a description points to a part: a model number, a code or a trade name.
    pub(super) anchors: Names<'a>,
    /// The first word of each order code, which its siblings share.
    pub(super) families: Names<'a>,
    pub(super) profiles: BTreeMap<&'a PartId, Profile<'a>>,
}

/// How descriptions speak of one part.
pub(super) struct Profile<'a> {
    pub part: &'a Part,
    /// Its vendor and its name.
    full: Text,
    pub name: Text,
    /// Those of its names in every language.
    pub words: BTreeSet<String>,
    /// The pieces of its model, all of which a description of it has. Empty for a generic part.
    pub model: Vec<String>,
    /// Its order codes, each of which names it alone.
    pub codes: Vec<String>,
    pub trade_names: Vec<String>,
}

fn has_digit(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_digit())
}

fn names(part: &Part) -> Vec<&str> {
    let translated = Language::ALL.map(|language| parts::name(Words::new(language), part));
    let mut names = [&translated[..], &[&part.name, part.id.as_str()]].concat();
    names.extend(part.name.split_once(" (").map(|(name, _)| name));
    names.extend(numbers(part));
    names
}

/// A cable's number, or the vendor's number in the brackets of a name.
fn numbers(part: &Part) -> impl Iterator<Item = &str> {
    let bracketed = (part.name.split_once(" (")).and_then(|(_, rest)| rest.strip_suffix(')'));
    let is_number =
        |inner: &&str| inner.len() > 9 && !inner.contains(|c: char| c == ' ' || c.is_lowercase());
    let of_cable = match &part.spec {
        Spec::Cable(cable) if !cable.part_number.is_empty() => Some(cable.part_number.as_str()),
        _ => None,
    };
    bracketed.filter(is_number).into_iter().chain(of_cable)
}

/// "ConnectX-6 Dx" is one piece, since "6" and "Dx" mean nothing apart, and "RTX 6000 Ada" is three.
fn model(part: &Part) -> Vec<String> {
    let pieces = |name: &str| {
        let text = Text::new(name.split(" (").next().unwrap_or(name));
        let is_form = |word: &str| ["u2", "u3", "m2", "e1s", "e3s", "tr"].contains(&word);
        let mut pieces: Vec<String> = Vec::new();
        for (word, is_measure) in text.words.iter().zip(&text.is_measure) {
            // "6776P" is a model, though it reads like so many ports.
            let is_figure = *is_measure && part.kind() != PartKind::Cpu;
            match pieces.last_mut() {
                _ if is_figure || is_form(word) || nouns(part.kind()).holds(word) => {}
                Some(last) if word.len() <= 2 && !word.starts_with(['i', 'w']) => {
                    last.push_str(word)
                }
                _ => pieces.push(word.clone()),
            }
        }
        pieces
    };
    let is_model = |pieces: &Vec<String>| {
        pieces.iter().any(|piece| has_digit(piece)) || part.kind() != PartKind::Drive
    };
    let is_generic = part.vendor.is_empty() && Catalog::bundled().get(&part.id).is_some();
    let found = [&part.short_name, &part.name]
        .map(|name| pieces(name))
        .into_iter()
        .find(is_model);
    found.filter(|_| !is_generic).unwrap_or_default()
}

impl<'a> Profile<'a> {
    fn new(part: &'a Part) -> Self {
        // A project's copy may be older than the catalog's codes.
        let records = [Some(part), Catalog::bundled().get(&part.id)];
        let records = || records.into_iter().flatten().map(|part| &part.provenance);
        let codes = records()
            .flat_map(|record| &record.order_codes)
            .map(|code| code.code());
        let mut spelled = names(part);
        spelled.extend([part.vendor.as_str(), part.short_name.as_str()]);
        Self {
            part,
            full: Text::new(&format!("{} {}", part.vendor, part.name)),
            name: Text::new(&part.name),
            words: spelled
                .into_iter()
                .flat_map(|name| Text::new(name).words)
                .collect(),
            model: model(part),
            codes: codes.chain(numbers(part)).map(str::to_owned).collect(),
            trade_names: records()
                .flat_map(|record| record.trade_names.clone())
                .collect(),
        }
    }
}

fn add<'a>(map: &mut Names<'a>, part: &'a Part, vendor: &str, name: &str) {
    let name = key(name);
    for key in [key(vendor) + &name, name.clone()]
        .into_iter()
        .filter(|_| !name.is_empty())
    {
        map.entry(key).or_default().insert(&part.id);
    }
}

/// The metres in the second half of a cable's order code: "N010", "C002E30N", or "N01A" for one and a half.
fn coded_length(suffix: &str) -> Option<f64> {
    let figures = suffix.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?;
    let (metres, rest) = number(figures)?;
    match figures.len() - rest.len() {
        3 => Some(metres),
        2 if rest.starts_with('a') => Some(metres + 0.5),
        _ => None,
    }
    .filter(|metres| *metres > 0.0)
}

impl<'a> Index<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        let [
            mut ids,
            mut all_names,
            mut codes,
            mut short_names,
            mut anchors,
            mut families,
        ] = Default::default();
        let profiles =
            BTreeMap::from_iter(catalog.iter().map(|part| (&part.id, Profile::new(part))));
        for profile in profiles.values() {
            let part = profile.part;
            add(&mut ids, part, "", part.id.as_str());
            (names(part).iter()).for_each(|name| add(&mut all_names, part, &part.vendor, name));
            add(&mut short_names, part, &part.vendor, &part.short_name);
            for code in profile.codes.iter().chain(&profile.trade_names) {
                add(&mut codes, part, &part.vendor, code);
                add(&mut anchors, part, "", code);
                let family = words(code)
                    .into_iter()
                    .next()
                    .filter(|first| first.len() > 5 && has_digit(first));
                family
                    .iter()
                    .for_each(|family| add(&mut families, part, "", family));
            }
            let numbered = profile.model.iter().filter(|piece| has_digit(piece));
            for piece in numbered.cloned().chain([profile.model.concat()]) {
                add(&mut anchors, part, "", &piece);
                // NVIDIA's older order codes put an M before a switch's model.
                if part.kind() == PartKind::Switch {
                    add(&mut anchors, part, "", &format!("m{piece}"));
                }
            }
        }
        Self {
            catalog,
            ids,
            names: all_names,
            codes,
            short_names,
            anchors,
            families,
            profiles,
        }
    }

    /// Whether it is sold by length.
    pub fn has_length(&self, id: &PartId) -> bool {
        let spec = self.catalog.get(id).map(|part| &part.spec);
        matches!(spec, Some(Spec::Cable(cable)) if !matches!(cable.kind, CableKind::Transceiver { .. }))
    }

    pub fn knows(&self, text: &str) -> bool {
        !text.is_empty() && self.find(text, &Text::new(text)).is_ok()
    }

    /// The part that the whole text names, or else those that it could mean. Spelling may vary; nothing else may.
    pub(super) fn find(&self, whole: &str, text: &Text) -> Result<Found, Vec<PartId>> {
        let found = |part, strength, length| Found {
            part,
            strength,
            length,
            suspicions: Vec::new(),
        };
        if let Some(part) = self.catalog.get(&whole.into()) {
            return Ok(found(part.id.clone(), Strength::Named, None));
        }
        let key = if whole.len() <= 400 {
            key(whole)
        } else {
            String::new()
        };
        let several = match self.by_key(&key) {
            Ok((part, strength)) => {
                let mut found = found(part, strength, None);
                found.length = text.words.get(1).and_then(|suffix| coded_length(suffix));
                found
                    .length
                    .take_if(|_| strength != Strength::Coded || !self.has_length(&found.part));
                // The trade calls a board of eight GPUs, and each GPU on it, by the same name.
                let is_board = strength == Strength::Coded && BOARD.is_in(&text.words);
                found.suspicions.extend(is_board.then_some(Suspicion {
                    objection: Objection::Holder,
                    is_grave: true,
                }));
                return Ok(found);
            }
            Err(several) => several,
        };
        let unmeasured = text
            .words
            .iter()
            .zip(&text.is_measure)
            .filter(|(_, is_measure)| !**is_measure);
        let by_length = match (&text.words[..], text.measures.last()) {
            ([family, suffix], _) if coded_length(suffix).is_some() => {
                Some((family.clone(), coded_length(suffix)))
            }
            (_, Some(last)) if text.length().is_some() && text.measures.len() > 1 => {
                Some((text.words[..last.at].concat(), text.length()))
            }
            _ => (text.length()).map(|length| {
                (
                    unmeasured.map(|(word, _)| word.as_str()).collect(),
                    Some(length),
                )
            }),
        };
        let cable = by_length.and_then(|(name, length)| Some((self.by_key(&name).ok()?.0, length)));
        let cable = cable.filter(|(part, _)| self.has_length(part));
        cable
            .map(|(part, length)| found(part, Strength::Coded, length))
            .ok_or(several)
    }

    fn by_key(&self, key: &str) -> Result<(PartId, Strength), Vec<PartId>> {
        let owned = |ids: &BTreeSet<&PartId>| Vec::from_iter(ids.iter().map(|&id| id.clone()));
        let only = |ids: Vec<PartId>, strength| match &ids[..] {
            [only] => Ok((only.clone(), strength)),
            _ => Err(ids),
        };
        if let Some(ids) = self.ids.get(key).or(self.names.get(key)) {
            return only(owned(ids), Strength::Named);
        }
        // "H200" is short for one part, but also in the name of another.
        let by_short_name = self.short_names.get(key).map_or(Err(Vec::new()), |short| {
            let holding = self
                .profiles
                .values()
                .filter(|profile| profile.full.place_of(key).is_some());
            let holding = BTreeSet::from_iter(holding.map(|profile| &profile.part.id));
            match *short == holding && has_digit(key) {
                true => only(owned(short), Strength::Named),
                false => Err(owned(&(short | &holding))),
            }
        });
        match self.codes.get(key) {
            Some(ids) if by_short_name.is_err() => only(owned(ids), Strength::Coded),
            _ => by_short_name,
        }
    }
}
