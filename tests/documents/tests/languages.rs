//! Every language has every message, with the same arguments, and writes figures its own way.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use rackwright_catalog::Catalog;
use rackwright_catalog::units::Watts;
use rackwright_document_tests::files;
use rackwright_engine::Date;
use rackwright_present::{Language, Words, money, parts};
use rackwright_sizing_tests::repository;
use std::collections::{BTreeMap, BTreeSet};

/// The arguments that a message prints or selects on, and the words that it selects by.
fn collect(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(format!("${}", id.name));
        }
        let Expression::Select { variants, .. } = expression else {
            continue;
        };
        for variant in variants {
            match variant.key {
                VariantKey::Identifier { name } if !PLURALS.contains(&name) => {
                    found.insert(name.to_owned())
                }
                _ => false,
            };
            collect(&variant.value, found);
        }
    }
}

fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for path in files(
        &repository().join("assets/locales").join(language.tag()),
        "ftl",
    ) {
        let text = std::fs::read_to_string(path).unwrap_or_default();
        let resource =
            fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(sound, _)| sound);
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let found = messages.entry(message.id.name.to_owned()).or_default();
                message
                    .value
                    .iter()
                    .for_each(|pattern| collect(pattern, found));
            }
        }
    }
    messages
}

#[test]
fn no_language_lacks_a_message_or_has_one_too_many() {
    let english = Words::default().keys();
    assert!(english.len() > 1_000);
    for words in Language::ALL.map(Words::new) {
        assert_eq!(words.faults(), [""; 0], "{:?}", words.language());
        let differing: Vec<_> = english
            .symmetric_difference(&words.keys())
            .copied()
            .collect();
        assert_eq!(differing, [""; 0], "{:?}", words.language());
    }
}

#[test]
fn a_translation_uses_the_arguments_and_choices_of_the_english() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let own = messages(language);
        let arguments = |found: &BTreeSet<String>| {
            found
                .iter()
                .filter(|name| name.starts_with('$'))
                .cloned()
                .collect::<BTreeSet<_>>()
        };
        // A language may select on a word that English only prints, such as a network's name.
        let differs = |key: &&String| {
            own.get(*key).is_some_and(|own| {
                arguments(own) != arguments(&english[*key]) || !own.is_superset(&english[*key])
            })
        };
        let differing: Vec<&String> = english.keys().filter(differs).collect();
        assert_eq!(differing, [""; 0], "{language:?}");
    }
}

#[test]
fn figures_are_written_and_read_the_local_way() {
    let [english, portuguese, spanish, german] = Language::ALL.map(Words::new);
    for words in [portuguese, spanish, german] {
        assert_eq!(words.parse_number("1.600"), Some(1_600.0));
        assert_eq!(words.parse_number("1.234,5"), Some(1_234.5));
        assert_eq!(words.parse_number("1.5"), None);
        assert_eq!(words.power(Watts(10_200.0)), "10,2 kW");
    }
    assert_eq!(english.parse_number("1.600"), Some(1.6));
    assert_eq!(portuguese.money(148_900.into(), "BRL"), "R$ 148.900,00");
    assert_eq!(german.money(148_900.into(), "EUR"), "148.900,00 €");
    assert_eq!(portuguese.date(2026, 3, 5), "5 de março de 2026");
    assert_eq!(spanish.date(2026, 3, 5), "5 de marzo de 2026");
    assert_eq!(german.date(2026, 3, 5), "5. März 2026");
}

#[test]
fn dates_are_typed_the_local_way() {
    let [english, portuguese, spanish, german] = Language::ALL.map(Words::new);
    let day = Date::new(2027, 4, 3);
    for (words, typed) in [
        (english, "2027-04-03"),
        (portuguese, "03/04/2027"),
        (spanish, "03/04/2027"),
        (german, "03.04.2027"),
    ] {
        assert_eq!(money::parse_date(words, typed), day);
        assert_eq!(money::typed_date(words, day.unwrap()), typed);
        assert_eq!(money::parse_date(words, "2027-04-03"), day);
    }
    assert_eq!(money::parse_date(german, "3. 4. 2027"), day);
    assert_eq!(money::parse_date(german, "31.4.2027"), None);
    assert_eq!(money::parse_date(german, "3.4.27"), None);
    assert_eq!(money::parse_date(english, "03/04/2027"), None);
}

#[test]
fn a_bundled_name_is_translated_until_the_user_changes_it() {
    let (english, german) = (Words::default(), Words::new(Language::German));
    let mut translated = 0;
    for part in Catalog::bundled().iter() {
        for (prefix, name) in [("part-name", &part.name), ("part-short", &part.short_name)] {
            if let Some(message) = english.find(&format!("{prefix}-{}", part.id)) {
                assert_eq!(message, name);
                translated += 1;
            }
        }
    }
    assert!(translated > 50);
    let mut ups = Catalog::bundled()
        .iter()
        .find(|part| part.id.as_str() == "ups-1250kva")
        .unwrap()
        .clone();
    assert_eq!(parts::name(german, &ups), "USV 1.250 kVA");
    ups.name = "The client's UPS".into();
    assert_eq!(parts::name(german, &ups), "The client's UPS");
}

#[test]
fn a_template_opens_in_the_language_of_the_window() {
    for example in rackwright_files::examples() {
        assert_eq!(example.template(Words::default()), example.project);
        for language in &Language::ALL[1..] {
            let mut template = example.template(Words::new(*language));
            let (own, english) = (&template.details, &example.project.details);
            assert_ne!(own.title, english.title);
            assert_ne!(own.summary, english.summary);
            for reason in template.options[0].reasons_mut() {
                assert!(!reason.contains("traffic"), "{reason}");
            }
        }
    }
}

#[test]
fn spanish_joins_a_list_with_e_before_an_i() {
    let spanish = Words::new(Language::Spanish);
    assert_eq!(
        spanish.list(&["NVLink", "InfiniBand"]),
        "NVLink e InfiniBand"
    );
    assert_eq!(spanish.list(&["NVLink", "RoCE"]), "NVLink y RoCE");
}
