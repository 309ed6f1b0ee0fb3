//! One field of a part, as the form, the data sheet and a comparison all see it.

use super::scale::Scale;
use super::value::{Control, Slot, Value};
use super::{layout, name};
use crate::{Words, say};
use rackwright_catalog::{Catalog, Part, PartId};

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    /// Its path in the part, as the engine's limits name it: `supplies.count`.
    pub key: String,
    /// The key of its heading's message.
    pub section: &'static str,
    pub control: Control,
    pub value: Value,
    pub may_be_empty: bool,
    pub(super) about: About,
}

/// What the layout says of a field, apart from where it is stored.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct About {
    pub name: &'static str,
    /// A message's key, where it is not `part-NAME`.
    label: Option<&'static str>,
    qualifier: Option<Qualifier>,
    /// What the provenance calls it, where that is not the start of its path.
    record: Option<&'static str>,
    pub scale: Scale,
    /// What having no value means.
    empty: &'static str,
    /// No other part's figure can stand in for it, so a new part must be given one.
    pub(crate) essential: bool,
    pub(crate) on_sheet: bool,
    /// Text that the engine matches, and so keeps in small letters.
    pub code: bool,
}

/// Tells apart the fields of several like sets.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Qualifier {
    Number(usize),
    Message(&'static str),
}

pub(super) const UNKNOWN: &str = "amount-unknown";

pub(super) fn field(name: &'static str) -> About {
    About {
        name,
        label: None,
        qualifier: None,
        record: None,
        scale: Scale::Plain(""),
        empty: UNKNOWN,
        essential: false,
        on_sheet: false,
        code: false,
    }
}

impl About {
    pub fn label(self, key: &'static str) -> Self {
        Self {
            label: Some(key),
            ..self
        }
    }

    pub(crate) fn qualified(self, qualifier: Qualifier) -> Self {
        Self {
            qualifier: Some(qualifier),
            ..self
        }
    }

    pub(crate) fn recorded_as(self, name: &'static str) -> Self {
        Self {
            record: Some(name),
            ..self
        }
    }

    pub fn scale(self, scale: Scale) -> Self {
        Self { scale, ..self }
    }

    pub fn unit(self, symbol: &'static str) -> Self {
        self.scale(Scale::Plain(symbol))
    }

    pub fn empty(self, key: &'static str) -> Self {
        Self { empty: key, ..self }
    }

    pub(crate) fn essential(self) -> Self {
        Self {
            essential: true,
            ..self
        }
    }

    pub fn sheet(self) -> Self {
        Self {
            on_sheet: true,
            ..self
        }
    }

    /// Essential, and on the data sheet.
    pub fn main(self) -> Self {
        self.essential().sheet()
    }

    pub fn code(self) -> Self {
        Self { code: true, ..self }
    }

    pub(crate) fn means_unknown_when_empty(self) -> bool {
        self.empty == UNKNOWN
    }
}

/// The fields that apply to a part as it now is, in the order of the form.
pub fn fields(part: &Part) -> Vec<Field> {
    let mut fields = Vec::new();
    layout::walk(&mut part.clone(), &mut |key, section, about, slot| {
        fields.push(Field {
            key,
            section,
            control: slot.control(),
            value: slot.get(),
            may_be_empty: slot.may_be_empty(),
            about,
        });
    });
    fields
}

pub(super) fn set(part: &mut Part, key: &str, value: &Value) {
    layout::walk(part, &mut |own, _, _, slot: &mut dyn Slot| {
        if own == key {
            slot.set(value);
        }
    });
}

/// One of the names in [`Control::Choice`], in words.
pub fn choice_name(words: Words, name: &'static str) -> &'static str {
    words.find(name).unwrap_or(name)
}

impl Field {
    fn label_key(&self) -> String {
        let usual = || format!("part-{}", self.about.name.replace('_', "-"));
        self.about.label.map_or_else(usual, str::to_owned)
    }

    pub fn label(&self, words: Words) -> String {
        let name = words.get(&self.label_key());
        match self.about.qualifier {
            None => name.to_owned(),
            Some(Qualifier::Number(index)) => format!("{name} ({})", index + 1),
            Some(Qualifier::Message(key)) => format!("{name} ({})", words.get(key)),
        }
    }

    pub fn help(&self, words: Words) -> Option<&'static str> {
        words.find(&format!("{}-hint", self.label_key()))
    }

    pub fn unit(&self, words: Words) -> &'static str {
        self.about.scale.symbol(words)
    }

    /// What having no value means: "unknown", unless the field says otherwise.
    pub fn when_empty(&self, words: Words) -> &'static str {
        words.get(self.about.empty)
    }

    /// What the part's provenance calls it. Names and prices have no such record.
    pub(super) fn record(&self) -> Option<&str> {
        let own = self.about.record.or(self.key.split('.').next());
        own.filter(|_| self.section != layout::IDENTITY)
    }

    /// What the parts of a catalog hold here, for text that must match theirs, such as a socket.
    pub fn suggestions(&self, parts: &Catalog) -> Vec<String> {
        let alike = parts.iter().flat_map(fields);
        let alike = alike.filter(|other| other.about.code && other.key == self.key);
        let mut texts: Vec<String> = alike.map(|other| other.typed(Words::default())).collect();
        texts.retain(|text| !text.is_empty());
        texts.sort();
        texts.dedup();
        texts
    }

    pub fn has_suggestions(&self) -> bool {
        self.about.code
    }

    /// As it stands in a box to type in, without its unit.
    pub(super) fn typed(&self, words: Words) -> String {
        match &self.value {
            Value::Number(number) => self.about.scale.written(words, *number),
            Value::Money(amount) => words.decimal(*amount),
            Value::Text(text) if self.about.code => text.to_uppercase(),
            Value::Text(text) => text.clone(),
            _ => String::new(),
        }
    }

    /// In full, with its unit. `parts` names the parts that it refers to.
    pub fn text(&self, words: Words, parts: &Catalog) -> String {
        let part = |id: &PartId| {
            let known = parts.get(id).map(|part| name(words, part));
            known.unwrap_or(id.as_str()).to_owned()
        };
        let list = |names: Vec<String>| match names.is_empty() {
            true => words.get("choice-none").to_owned(),
            false => names.join(", "),
        };
        let choice = |name: &&'static str| choice_name(words, name).to_owned();
        match &self.value {
            Value::Empty => self.when_empty(words).to_owned(),
            Value::Number(number) if self.about.name == "pcie_generation" => {
                say!(words, "spec-generation", generation = *number)
            }
            Value::Number(number) => self.about.scale.with_unit(words, *number),
            Value::Money(amount) => words.money(*amount, "USD"),
            Value::Text(text) if text.is_empty() => self.when_empty(words).to_owned(),
            Value::Text(_) => self.typed(words),
            Value::Flag(true) => words.get("spec-yes").to_owned(),
            Value::Flag(false) => words.get("spec-no").to_owned(),
            Value::Choice(name) => choice(name),
            Value::Choices(names) => list(names.iter().map(choice).collect()),
            Value::Part(id) => part(id),
            Value::Parts(ids) => list(ids.iter().map(part).collect()),
        }
    }
}
