//! Messages by key, from the Fluent files embedded in the program.

use crate::language::{Conventions, Language, Measures};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, OnceLock, PoisonError};

/// Language tag, file name and text.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static UNKNOWN_KEYS: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

/// A message with arguments: `say!(words, "servers", count = 3, name = &text)`.
///
/// Numbers select plurals and print grouped, so pass a year or a serial number as text.
#[macro_export]
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($key, &[$((stringify!($name), $crate::Argument::from($value))),*])
    };
}

/// What a message may be given.
#[derive(Debug, Clone, PartialEq)]
pub enum Argument<'a> {
    Text(Cow<'a, str>),
    Number(f64),
}

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a String> for Argument<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! number_arguments {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument<'_> {
            fn from(number: $kind) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i32, i64, f64);

struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// Every message formatted once without arguments, because the window asks on every frame.
    plain: HashMap<&'static str, String>,
    faults: Vec<String>,
}

impl Messages {
    fn load(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        // Fluent takes a plain function, which cannot capture the language.
        bundle.set_formatter(Some(match language {
            Language::English => |value, _| local_number(Language::English, value),
            Language::Portuguese => |value, _| local_number(Language::Portuguese, value),
            Language::Spanish => |value, _| local_number(Language::Spanish, value),
            Language::German => |value, _| local_number(Language::German, value),
        }));
        let (mut keys, mut faults) = (Vec::new(), Vec::new());
        for (_, name, text) in FILES.iter().filter(|file| file.0 == language.tag()) {
            let resource = FluentResource::try_new((*text).to_owned()).unwrap_or_else(
                |(sound_part, errors)| {
                    faults.extend(
                        errors
                            .iter()
                            .map(|error| format!("{name}, byte {}: {error}", error.pos.start)),
                    );
                    sound_part
                },
            );
            if let Err(errors) = bundle.add_resource(resource) {
                faults.extend(errors.iter().map(|error| format!("{name}: {error}")));
            }
            keys.extend(
                text.lines()
                    .filter_map(|line| Some(line.split_once('=')?.0.trim_end())),
            );
        }
        let plain = keys
            .into_iter()
            .filter_map(|key| Some((key, format(&bundle, key, None)?)))
            .collect();
        Self {
            bundle,
            plain,
            faults,
        }
    }

    fn of(language: Language) -> &'static Self {
        static LOADED: [OnceLock<Messages>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        LOADED[language as usize].get_or_init(|| Self::load(language))
    }
}

fn local_number(language: Language, value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(Words::new(language).number(number.value, 2)),
        _ => None,
    }
}

fn format(
    bundle: &FluentBundle<FluentResource>,
    key: &str,
    arguments: Option<&FluentArgs>,
) -> Option<String> {
    let pattern = bundle.get_message(key)?.value()?;
    Some(
        bundle
            .format_pattern(pattern, arguments, &mut Vec::new())
            .into_owned(),
    )
}

/// Messages and figures in one language. Copy it freely.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Words {
    language: Language,
    measures: Measures,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            measures: Measures::Metric,
        }
    }

    #[must_use]
    pub fn with_measures(self, measures: Measures) -> Self {
        Self { measures, ..self }
    }

    pub fn language(self) -> Language {
        self.language
    }

    pub fn measures(self) -> Measures {
        self.measures
    }

    pub(crate) fn conventions(self) -> &'static Conventions {
        self.language.conventions()
    }

    /// A message without arguments. What a language lacks comes from English, and failing that is the key.
    pub fn get(self, key: &str) -> &'static str {
        self.find(key).unwrap_or_else(|| unknown(key))
    }

    /// A message that need not exist, such as an optional hint.
    pub fn find(self, key: &str) -> Option<&'static str> {
        [self.language, Language::English]
            .into_iter()
            .find_map(|language| Messages::of(language).plain.get(key))
            .map(String::as_str)
    }

    /// Stored text, translated only while it is still the English of the message `key`.
    pub fn translate<'a>(self, key: &str, stored: &'a str) -> &'a str {
        let untouched = Self::default().find(key) == Some(stored);
        self.find(key).filter(|_| untouched).unwrap_or(stored)
    }

    /// A message with arguments. [`say!`] is the short way to call this.
    pub fn say(self, key: &str, arguments: &[(&str, Argument)]) -> String {
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match argument {
                Argument::Text(text) => values.set(*name, text.as_ref()),
                // The plural must follow the number as printed.
                Argument::Number(number) if number.abs() < 1e13 => {
                    values.set(*name, (number * 100.0).round() / 100.0)
                }
                // Fluent's plural rules panic on what is huge or not a number.
                Argument::Number(number) => values.set(*name, self.number(*number, 0)),
            }
        }
        [self.language, Language::English]
            .into_iter()
            .find_map(|language| format(&Messages::of(language).bundle, key, Some(&values)))
            .unwrap_or_else(|| unknown(key).to_owned())
    }

    /// "A, B and C".
    pub fn list(self, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        match items.split_last() {
            None => String::new(),
            Some((only, [])) => (*only).to_owned(),
            Some((last, others)) => say!(
                self,
                // Spanish writes "y", but "e" before the sound of an i.
                if last.starts_with(['i', 'I']) {
                    "format-list-before-i"
                } else {
                    "format-list"
                },
                others = others.join(", "),
                last = *last
            ),
        }
    }

    /// The keys that this language defines itself.
    pub fn keys(self) -> BTreeSet<&'static str> {
        Messages::of(self.language).plain.keys().copied().collect()
    }

    /// Syntax errors and keys defined twice in this language's files.
    pub fn faults(self) -> &'static [String] {
        &Messages::of(self.language).faults
    }

    /// The keys asked for so far that no file defines.
    pub fn unknown_keys() -> BTreeSet<&'static str> {
        UNKNOWN_KEYS
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}

/// For words that usually stand inside a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Keeps one copy of each unknown key for good, so that it can stand in for its message.
fn unknown(key: &str) -> &'static str {
    let mut keys = UNKNOWN_KEYS.lock().unwrap_or_else(PoisonError::into_inner);
    keys.get(key).copied().unwrap_or_else(|| {
        let kept: &'static str = key.to_owned().leak();
        keys.insert(kept);
        kept
    })
}
