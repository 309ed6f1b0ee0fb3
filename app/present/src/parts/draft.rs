//! A part while it is being typed: what is still missing or wrong, and whose each figure is.

use super::field::set;
use super::{Control, Field, Value, fields};
use crate::{Words, say};
use rackwright_catalog::{Basis, Catalog, Part, PartId, PartKind, PriceDate, Provenance};
use rackwright_engine::{Invalid, Limits};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    part: Part,
    /// What stands in the boxes that give no value, by key. The part holds a stand-in for each, so it cannot be finished.
    unread: BTreeMap<String, Unread>,
    /// Where the user's own figures come from.
    pub source: String,
}

#[derive(Debug, Clone, PartialEq)]
enum Unread {
    Missing,
    NotANumber(String),
    NotAMonth(String),
    NotWhole(String),
    Negative(String),
    TooLarge(String, u32),
}

/// The bundled part whose lesser figures a new one starts with.
fn typical(kind: PartKind) -> Option<&'static Part> {
    let id = match kind {
        PartKind::Chassis => "generic-2u",
        PartKind::Gpu => "l40s",
        PartKind::Cpu => "epyc-9354",
        PartKind::Dimm => "ddr5-rdimm-5600-64",
        PartKind::Nic => "connectx-6-dx-2x100g",
        PartKind::Drive => "nvme-gen4-u2-3840",
        PartKind::Switch => "sn4600c",
        PartKind::Cable => "dac-100g",
        PartKind::Rack => "rack-42u",
        PartKind::Pdu => "pdu-3ph-32a",
        PartKind::Ups => "ups-10kva",
        PartKind::CoolantUnit => "cdu-300kw",
    };
    Catalog::bundled().get(&id.into())
}

fn is_typed(field: &Field) -> bool {
    matches!(
        field.control,
        Control::Count { .. } | Control::Number | Control::Money | Control::Text
    )
}

fn is_bundled_source(source: &String) -> bool {
    (Catalog::bundled().iter()).any(|part| part.provenance.sources.contains(source))
}

impl Draft {
    /// For changing a part, which keeps its id.
    pub fn of(part: &Part) -> Self {
        let mut part = part.clone();
        if part.short_name == part.name {
            // So that it follows a change of name.
            part.short_name.clear();
        }
        let sources = &mut part.provenance.sources;
        let typed = sources
            .first()
            .is_some_and(|first| !is_bundled_source(first));
        let source = if typed {
            sources.remove(0)
        } else {
            String::new()
        };
        Self {
            part,
            unread: BTreeMap::new(),
            source,
        }
    }

    /// For a new part that starts as another. Each figure keeps its basis until it is changed.
    pub fn copy_of(words: Words, part: &Part) -> Self {
        let mut draft = Self::of(part);
        draft.part.name = say!(words, "library-copy-name", name = super::name(words, part));
        draft.part.short_name.clear();
        // They would order the original.
        draft.part.provenance.order_codes.clear();
        draft.part.provenance.trade_names.clear();
        draft.spell_out_all();
        draft
    }

    /// For a new part. Its essential figures must be typed, those that may be unknown are, and the rest are a typical
    /// part's, marked as assumed.
    pub fn blank(kind: PartKind) -> Option<Self> {
        let mut draft = Self::of(&Part {
            provenance: Provenance::default(),
            ..typical(kind)?.clone()
        });
        // Backwards, since emptying an item of a list renumbers those after it.
        for field in draft.fields().iter().rev() {
            let unknown = field.about.means_unknown_when_empty() || field.key.contains("breakouts");
            if field.control == Control::Text && !field.may_be_empty {
                set(&mut draft.part, &field.key, &Value::Text(String::new()));
            } else if field.may_be_empty && unknown {
                set(&mut draft.part, &field.key, &Value::Empty);
            }
        }
        for field in draft.fields() {
            if field.about.essential {
                draft.require(&field);
            } else if draft.basis(&field) == Some(Basis::Published) {
                draft.mark(&field, Basis::Assumed);
            }
        }
        Some(draft)
    }

    /// With what a price list calls it, by which that list then finds it.
    pub fn named(mut self, name: String, code: String) -> Self {
        self.unread.remove("name");
        self.part.name = name;
        let code = (!code.is_empty()).then_some(rackwright_catalog::OrderCode(code));
        self.part.provenance.order_codes.extend(code);
        self
    }

    pub fn kind(&self) -> PartKind {
        self.part.kind()
    }

    pub fn fields(&self) -> Vec<Field> {
        fields(&self.part)
    }

    /// What stands in a field's box.
    pub fn typed(&self, words: Words, field: &Field) -> String {
        match self.unread.get(&field.key) {
            None => field.typed(words),
            Some(Unread::Missing) => String::new(),
            Some(
                Unread::NotANumber(text)
                | Unread::NotAMonth(text)
                | Unread::NotWhole(text)
                | Unread::Negative(text)
                | Unread::TooLarge(text, _),
            ) => text.clone(),
        }
    }

    /// Whether a field has to be filled in, and is not.
    pub fn lacks(&self, field: &Field) -> bool {
        self.unread.get(&field.key) == Some(&Unread::Missing)
    }

    /// Takes what was typed in a field's box. What gives no value is kept, as a fault.
    pub fn type_in(&mut self, words: Words, field: &Field, typed: &str) {
        match read(words, field, typed.trim()) {
            Ok(value) => self.choose(field, &value),
            Err(unread) => drop(self.unread.insert(field.key.clone(), unread)),
        }
    }

    /// Gives a field a value, which is then the user's own.
    pub fn choose(&mut self, field: &Field, value: &Value) {
        let before: BTreeSet<String> = self.fields().into_iter().map(|field| field.key).collect();
        set(&mut self.part, &field.key, value);
        self.unread.remove(&field.key);
        if field.control == Control::Money {
            self.forget("price");
            // The date was that of the price before.
            self.part.provenance.priced = None;
        } else if *value == Value::Empty && field.about.means_unknown_when_empty() {
            // A figure inside another, such as a cable end's power, has no record of its own to drop.
            self.forget(&field.key);
        } else {
            self.mark(field, Basis::Entered);
        }
        let after = self.fields();
        self.unread
            .retain(|key, _| after.iter().any(|field| field.key == *key));
        for new in after.iter().filter(|field| !before.contains(&field.key)) {
            if new.about.essential {
                self.require(new);
            }
        }
    }

    /// `None` for a field that holds no figure.
    pub fn basis(&self, field: &Field) -> Option<Basis> {
        let empty = match &field.value {
            Value::Text(text) => text.is_empty(),
            value => *value == Value::Empty,
        };
        let holds = !empty && !self.unread.contains_key(&field.key);
        let record = field.record().filter(|_| holds)?;
        Some(self.part.provenance.basis(record))
    }

    /// Lets the user vouch for a figure as it stands, or own that one of theirs is an estimate.
    pub fn switch_basis(&mut self, field: &Field) {
        match self.basis(field) {
            Some(Basis::Entered) => self.mark(field, Basis::Assumed),
            Some(_) => self.mark(field, Basis::Entered),
            None => {}
        }
    }

    /// What is wrong, in words, by the key of its field. The limits are the engine's.
    pub fn faults(&self, words: Words) -> BTreeMap<String, String> {
        let mut faults = BTreeMap::new();
        let (fields, beyond) = (self.fields(), Limits::faults_of_part(&self.part));
        // A bound may come from another field, and must not come from a stand-in for one.
        let complete = self.unread.is_empty();
        let stored = Limits::check_part(&self.part).is_ok();
        for field in &fields {
            let own = beyond.iter().find_map(|fault| match fault {
                Invalid::OutOfRange {
                    place,
                    found,
                    lowest,
                    highest,
                } if *place == field.key && (complete || !stored) => {
                    Some(out_of_range(words, field, *found, *lowest, *highest))
                }
                _ => None,
            });
            let fault = match self.unread.get(&field.key) {
                Some(unread) => Some(explain(words, field, unread)),
                None if field.about.essential && field.value == Value::Choices(Vec::new()) => {
                    Some(words.get("library-choose-one").to_owned())
                }
                None => own,
            };
            faults.extend(fault.map(|fault| (field.key.clone(), fault)));
        }
        faults
    }

    /// The part, once nothing is missing or wrong. `id` is given its vendor and name.
    pub fn finish(&self, id: impl FnOnce(&Part) -> PartId) -> Option<Part> {
        let sound = self.faults(Words::default()).is_empty();
        let mut part =
            (sound && Limits::check_part(&self.part).is_ok()).then(|| self.part.clone())?;
        if part.short_name.is_empty() {
            part.short_name.clone_from(&part.name);
        }
        let source = self.source.trim();
        if !source.is_empty() {
            part.provenance.sources.insert(0, source.to_owned());
        }
        part.id = id(&part);
        Some(part)
    }

    /// A number or a text must be typed. A choice is in plain view, so what it shows is taken as the user's.
    fn require(&mut self, field: &Field) {
        if is_typed(field) {
            self.unread.insert(field.key.clone(), Unread::Missing);
        }
        self.mark(field, Basis::Entered);
    }

    fn mark(&mut self, field: &Field, basis: Basis) {
        let Some(name) = field.record() else { return };
        if Catalog::bundled().get(&self.part.id).is_none() {
            self.spell_out_all();
        }
        self.forget(name);
        let record = &mut self.part.provenance;
        match basis {
            Basis::Entered => record.entered.push(name.to_owned()),
            _ => record.assumed.push(name.to_owned()),
        }
    }

    fn forget(&mut self, name: &str) {
        for list in lists(&mut self.part.provenance) {
            list.retain(|own| own != name);
        }
    }

    /// A doubt about "all" figures would outlast the user's entering every one of them.
    fn spell_out_all(&mut self) {
        let fields = self.fields();
        let mut open: BTreeSet<&str> = fields.iter().filter_map(Field::record).collect();
        for list in lists(&mut self.part.provenance) {
            if list.iter().any(|name| name == "all") {
                *list = open.iter().map(|name| (*name).to_owned()).collect();
            }
            open.retain(|name| !list.iter().any(|own| own == name));
        }
    }
}

/// In the order in which they overrule each other.
fn lists(record: &mut Provenance) -> [&mut Vec<String>; 5] {
    [
        &mut record.entered,
        &mut record.unverified,
        &mut record.assumed,
        &mut record.second_hand,
        &mut record.derived,
    ]
}

fn read(words: Words, field: &Field, typed: &str) -> Result<Value, Unread> {
    if typed.is_empty() {
        return match field.control {
            _ if field.may_be_empty => Ok(Value::Empty),
            Control::Text if !field.about.essential => Ok(Value::Text(String::new())),
            _ => Err(Unread::Missing),
        };
    }
    if field.key == "priced" && PriceDate::parse(typed).is_none() {
        return Err(Unread::NotAMonth(typed.to_owned()));
    }
    if field.control == Control::Text {
        let code = field.about.code.then(|| typed.to_lowercase());
        return Ok(Value::Text(code.unwrap_or_else(|| typed.to_owned())));
    }
    let digits = typed.strip_suffix(field.unit(words)).unwrap_or(typed);
    let not_a_number = || Unread::NotANumber(typed.to_owned());
    let number = words.parse_number(digits).ok_or_else(not_a_number)?;
    let stored = field.about.scale.stored(words, number);
    match field.control {
        _ if !stored.is_finite() => Err(not_a_number()),
        _ if stored < 0.0 => Err(Unread::Negative(typed.to_owned())),
        Control::Money => (words.parse_decimal(digits).map(Value::Money)).ok_or_else(not_a_number),
        Control::Count { .. } if number.fract() != 0.0 => Err(Unread::NotWhole(typed.to_owned())),
        Control::Count { most } if number > most.into() => {
            Err(Unread::TooLarge(typed.to_owned(), most))
        }
        // Adding zero turns a typed "-0" into 0.
        _ => Ok(Value::Number(stored + 0.0)),
    }
}

fn explain(words: Words, field: &Field, unread: &Unread) -> String {
    match unread {
        Unread::Missing => words.get("library-missing").to_owned(),
        Unread::NotAMonth(_) => words.get("library-not-a-month").to_owned(),
        Unread::NotWhole(_) => words.get("field-not-whole").to_owned(),
        Unread::NotANumber(_) => say!(words, "field-not-a-number", example = 1250.5),
        Unread::Negative(_) => out_of_range(words, field, -1.0, 0.0, f64::INFINITY),
        Unread::TooLarge(_, most) => out_of_range(words, field, f64::INFINITY, 0.0, (*most).into()),
    }
}

fn out_of_range(words: Words, field: &Field, found: f64, lowest: f64, highest: f64) -> String {
    let (key, limit) = match found < lowest {
        true => ("field-too-small", lowest),
        false => ("field-too-large", highest),
    };
    say!(
        words,
        key,
        limit = field.about.scale.with_unit(words, limit)
    )
}
