//! Damaged and hostile files: a clear refusal or a usable result, and never a panic.

use crate::{bandwidth, models, prices};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use rackwright_catalog::Catalog;
use rackwright_catalog::units::Gbps;
use rackwright_engine::{Private, Project, TestedLinks};
use rackwright_files::{ImportedModel, PriceList, Sheet, bandwidth_runs};
use rackwright_predict::Transport;
use rust_xlsxwriter::Workbook;
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

type Change = (Index, usize, &'static str);

const INSERTS: [&str; 24] = [
    "",
    "0",
    "1",
    "-",
    "9999",
    "4294967296",
    "1e308",
    "NaN",
    "null",
    "\"",
    ",",
    ";",
    ".",
    "\n",
    " ",
    "€",
    "é",
    "\0",
    "[",
    "{",
    "}",
    "<",
    "/>",
    "#",
];

fn changes() -> impl Strategy<Value = Vec<Change>> {
    prop::collection::vec((any::<Index>(), 0..5_usize, select(&INSERTS[..])), 1..4)
}

fn changed(sound: impl Into<Vec<u8>>, changes: &[Change]) -> Vec<u8> {
    let mut bytes = sound.into();
    for (place, removed, insert) in changes {
        let start = place.index(bytes.len() + 1);
        bytes.splice(start..(start + removed).min(bytes.len()), insert.bytes());
    }
    bytes
}

/// The same workbook with one of its parts rewritten.
pub fn repacked(workbook: &[u8], part: &str, rewrite: impl Fn(Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    let names: Vec<String> = old
        .file_names()
        .map(|name| name.unwrap().to_string())
        .collect();
    for name in names {
        let mut bytes = Vec::new();
        old.by_name(&name).unwrap().read_to_end(&mut bytes).unwrap();
        new.start_file(
            &name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )
        .unwrap();
        new.write_all(&if name.ends_with(part) {
            rewrite(bytes)
        } else {
            bytes
        })
        .unwrap();
    }
    new.finish().unwrap().into_inner()
}

/// Whatever is read must go into a project.
fn read_prices(bytes: &[u8]) {
    if let Ok(sheet) = Sheet::from_bytes(bytes, &["price"]) {
        sheet.rows().for_each(|row| drop(row.value("price")));
    }
    let Ok(list) = PriceList::from_bytes(bytes) else {
        return;
    };
    let parts = ["h100-sxm", "qm9700", "dac-100g"]
        .map(|id| Catalog::bundled().get(&id.into()).unwrap().clone());
    let (project, parts) = (Project::default(), Catalog::from_iter(parts));
    let prices = list.read(
        &list.mapping(None, &parts),
        &parts,
        &project.pricing.currency,
    );
    if let Some((edit, private)) = prices.applied(&project, &Private::default()) {
        project.edited(&edit).unwrap();
        private.check().unwrap();
    }
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_price_list(changes in changes(), local in any::<bool>()) {
        let other = "Título\nPeça;Preço (R$);Moeda\nh100-sxm;R$ 1.234,50;BRL\nqm9700;\"12,- €\";\n";
        read_prices(&changed(if local { other } else { prices::CLEAN }, &changes));
    }

    #[test]
    fn a_damaged_configuration(changes in changes(), which in 0..4_usize) {
        let config = [models::deepseek, models::qwen_hybrid, models::nemotron, models::gpt_oss][which]();
        if let Ok(imported) = ImportedModel::from_bytes(&changed(config.to_string(), &changes), None) {
            let (model, project) = (&imported.model, Project::default());
            prop_assert!(model.parameters().is_finite() && model.active_parameters() <= model.parameters());
            prop_assert!(model.kv_cache_bytes(4_096).0.is_finite());
            project.edited(&imported.edit(&project, None)).unwrap();
        }
    }

    #[test]
    fn a_damaged_log(changes in changes(), json in any::<bool>()) {
        let log = if json { bandwidth::report() } else { bandwidth::log(1, 187.5) };
        for run in bandwidth_runs(&changed(log, &changes)).unwrap_or_default() {
            let links = TestedLinks::Network { transport: Transport::Roce, bandwidth: Gbps(400.0) };
            prop_assert!(run.bus_bandwidth.0.is_finite() && run.bus_bandwidth.0 > 0.0);
            prop_assert!(run.on(links).and_then(|test| test.ceiling()).is_none_or(|ceiling| ceiling.0 == 48.0));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_workbook(
        changes in changes(),
        part in select(&["", "sheet2.xml", "sheet2.xml", "sharedStrings.xml", "styles.xml", "workbook.xml", "workbook.xml.rels"][..]),
    ) {
        static SOUND: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| prices::workbook("[$€-407] 0"));
        read_prices(&match part {
            "" => changed(SOUND.clone(), &changes),
            part => repacked(&SOUND, part, |xml| changed(xml, &changes)),
        });
    }
}

fn refusal(bytes: &[u8]) -> String {
    PriceList::from_bytes(bytes).unwrap_err().to_string()
}

#[test]
fn a_file_beyond_a_limit_is_refused_by_that_limit() {
    assert!(refusal(&vec![b'a'; 17 << 20]).contains("limit of 16 MiB"));
    assert!(
        refusal(format!("part,price\n{}", "a,".repeat(1_000_001)).as_bytes())
            .contains("1,000,000 cells")
    );
    assert!(refusal(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1").contains("has a password or is damaged"));

    // A bomb that owns up to its size, and one that hides it.
    let sound = repacked(&prices::workbook("0"), "none", |xml| xml);
    for (size, cause) in [(1_u32 << 30, "limit of 64 MiB"), (1, "damaged")] {
        let mut bomb = sound.clone();
        let entry = bomb
            .windows(4)
            .position(|bytes| bytes == b"PK\x01\x02")
            .unwrap();
        bomb[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        assert!(refusal(&bomb).contains(cause), "{}", refusal(&bomb));
    }
}

#[test]
fn a_sheet_costs_what_it_holds_and_not_how_far_it_reaches() {
    let with_strays = |rows: std::ops::Range<u32>| {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet
            .write_row(0, 0, ["part", "price"])
            .unwrap()
            .write_row(1, 0, ["l4", "5"])
            .unwrap();
        for row in rows {
            sheet.write(row, 16_383, "x").unwrap();
        }
        workbook.save_to_buffer().unwrap()
    };
    let (list, parts) = (
        PriceList::from_bytes(&with_strays(1_048_575..1_048_576)).unwrap(),
        Catalog::bundled(),
    );
    assert_eq!(
        list.read(&list.mapping(None, parts), parts, &Default::default())
            .priced()
            .count(),
        1
    );
    assert!(refusal(&with_strays(2..2_000)).contains("1,000,000 cells"));
}
