//! What a release stored opens whole in every later one. Nothing in `frozen/` is ever rewritten: a new format adds to it.

#![allow(clippy::unwrap_used)]

use rackwright_catalog::Catalog;
use rackwright_document_tests::frozen;
use rackwright_files::{FORMAT, Settings, open_with_private, save_with_private};
use regex::Regex;
use ron::extensions::Extensions;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// How often each name and value stands in a file, however it is laid out.
fn words(text: &str) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    let words = text.split(|sign: char| sign.is_whitespace() || ",()[]{}".contains(sign));
    for word in words.filter(|word| !word.is_empty()) {
        *counts.entry(word.to_owned()).or_default() += 1;
    }
    counts
}

#[track_caller]
fn assert_nothing_lost(old: &str, saved: &str) {
    let saved = words(saved);
    for (word, count) in words(old) {
        assert!(saved.get(&word) >= Some(&count), "{word} of {old:.200}");
    }
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// Without what an upgrade restates: the format, a revision's fingerprint and the names of rewritten paragraphs.
fn without_restated(text: &str) -> String {
    let restated = Regex::new(r#"(format|fingerprint): \d+|"(en|de|es|pt-BR)[^"]*/\d+":"#).unwrap();
    restated.replace_all(text, "").into_owned()
}

/// The unchanged stock that a saved file leaves out and that opening brings back, as the file would spell it.
fn left_out(held: &Catalog, saved: &str) -> String {
    let absent = held
        .iter()
        .filter(|part| !saved.contains(&format!("id: \"{}\"", part.id)));
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .to_string_pretty(&Vec::from_iter(absent), Default::default())
        .unwrap()
}

#[test]
fn every_project_of_every_format_opens_and_loses_no_field_when_saved() {
    let desk = tempfile::tempdir().unwrap();
    let copy = desk.path().join("copy.ron");
    for format in 1..=FORMAT {
        let folder = fs::read_dir(frozen(&format!("projects-{format}"))).unwrap();
        let files: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
        assert!(!files.is_empty());
        for old in files {
            let (project, private) = open_with_private(&old).unwrap();
            save_with_private(&copy, &project, &private).unwrap();
            let reopened = open_with_private(&copy).unwrap();
            assert_eq!(reopened, (project, private));
            let saved = read(&copy);
            let stock = left_out(&reopened.0.parts, &saved);
            assert_nothing_lost(&without_restated(&read(&old)), &(saved + &stock));
        }
    }
}

#[test]
fn the_projects_of_format_1_still_hold_their_equipment() {
    for (name, gpus) in [
        ("office", 2),
        ("tender", 16),
        ("campus", 24_576),
        ("rack-scale", 576),
        ("every-field", 256),
    ] {
        let (project, _) = open_with_private(frozen(&format!("projects-1/{name}.ron"))).unwrap();
        assert_eq!(project.report().gpus, gpus, "{name}");
    }
}

#[test]
fn the_projects_of_format_2_still_hold_their_work_and_their_offer() {
    let open = |name| {
        open_with_private(frozen(&format!("projects-2/{name}.ron")))
            .unwrap()
            .0
    };
    let (bank, office, upgrade) = (open("every-field"), open("office"), open("upgrade"));
    assert_eq!(
        (
            bank.report().gpus,
            bank.work().len(),
            bank.proposal.clauses.len()
        ),
        (248, 3, 40)
    );
    assert_eq!(bank.proposal.offer.seller.tax_number, "XX 000");
    assert_eq!(office.work().len(), 4);
    assert!(upgrade.before_the_offer(&upgrade.report()).is_some());
}

#[test]
fn the_settings_of_every_release_open_whole() {
    let desk = tempfile::tempdir().unwrap();
    for (name, language) in [("settings-1.ron", "pt-BR"), ("settings-2.ron", "de")] {
        let old = frozen(name);
        let settings = Settings::open(&old).unwrap();
        assert_eq!(
            (settings.language.as_deref(), settings.firm.colour),
            (Some(language), Some([16, 64, 128]))
        );
        settings.save(&desk.path().join("copy.ron")).unwrap();
        assert_nothing_lost(&read(&old), &read(&desk.path().join("copy.ron")));
    }
}

/// A program written against the first release. If it stops compiling, the change is at fault.
#[test]
fn a_program_opens_edits_sizes_and_exports() -> Result<(), Box<dyn std::error::Error>> {
    use rackwright_engine::{Edit, evaluate};
    use rackwright_present::{Language, Narrator, Words};
    let project = rackwright_files::open(frozen("projects-1/rack-scale.ron"))?;
    let group = project.design().groups[0].id;
    let project = project
        .edited(&Edit::SetCount {
            group,
            phase: 0,
            count: 4,
        })
        .unwrap();
    let (report, words) = (
        evaluate(&project, project.current, 0),
        Words::new(Language::German),
    );
    assert_eq!(report.gpus, 4 * 72);
    assert!(report.power.total.maximum.known() > Some(4.0 * 120e3));
    let bill = rackwright_files::Export::BillCsv.render(Narrator::new(words, &project, &report))?;
    assert!(String::from_utf8(bill.bytes)?.contains("GB200 NVL72"));
    let date = rackwright_proposal::Date::new(2027, 1, 31)?;
    assert!(
        rackwright_proposal::proposal(&project, &report, words, date)?
            .pdf
            .starts_with(b"%PDF-")
    );
    Ok(())
}
