//! A planted cost reaches the consultant's own file, and nothing else.
#![allow(clippy::unwrap_used, reason = "test code")]

use rackwright_document_tests::{DATE, furnished, pages, text};
use rackwright_engine::{
    Category, Charge, Currency, Date, Edit, Extra, ExtraKind, Item, Money, Owned, Private, Project,
    Tax, Uplift,
};
use rackwright_files::Export;
use rackwright_present::{Narrator, Words, tables};

const COST: u32 = 271_828;
const NOTE: &str = "Zanzibar rebate";
/// The cost, that of both servers, both of these in reais, the margin and the floor, without separators.
const SECRETS: [&str; 7] = [
    "271828", "543656", "1359140", "2718280", "2317%", "3141", "Zanzibar",
];

/// Sold in reais, with a discount, both kinds of tax and a service.
fn deal() -> (Project, Private) {
    let private = Private {
        costs: [(Item::Part("dgx-h100".into()), Money::Dollars(COST.into()))].into(),
        floor: Some(rackwright_engine::Percent("31.41".parse().unwrap())),
        notes: NOTE.to_owned(),
        ..Private::default()
    };
    let project = furnished("dgx-h100", 2);
    let margin = Uplift::Margin(rackwright_engine::Percent("23.17".parse().unwrap()));
    let mut project = project
        .edited(&private.priced_at(&project, margin, None))
        .unwrap();
    let tax = |name: &str, rate: u8, embedded| Tax {
        name: name.to_owned(),
        rate: rate.into(),
        embedded,
        exempt: Vec::new(),
    };
    project.pricing.taxes = vec![tax("ICMS", 18, true), tax("=IPI", 10, false)];
    project.pricing.deal_discount = 8.into();
    project.pricing.valid_until = Date::new(2027, 3, 15);
    project.pricing.running.cloud_rate = Some(1.into());
    let charge = Charge::PerNode {
        price: Some(900.into()),
    };
    let extra = Extra {
        charge,
        ..project.new_extra(ExtraKind::Installation)
    };
    let currency = Currency {
        code: "BRL".to_owned(),
        per_dollar: 5.into(),
        dated: Date::new(2027, 2, 26),
    };
    let edits = vec![
        Edit::SetExtra {
            extra,
            every_option: true,
        },
        Edit::SetCurrency(currency),
    ];
    (project.edited(&Edit::Several(edits)).unwrap(), private)
}

fn secrets_in(text: &str) -> Vec<&'static str> {
    let plain = text.replace([',', '.', '\u{a0}'], "");
    SECRETS
        .into_iter()
        .filter(|secret| plain.contains(secret))
        .collect()
}

fn readable(export: Export, bytes: Vec<u8>) -> String {
    if let Ok(mut archive) = zip::ZipArchive::new(std::io::Cursor::new(&bytes)) {
        let files = (0..archive.len())
            .map(|index| std::io::read_to_string(archive.by_index(index).unwrap()));
        return files.map(Result::unwrap).collect();
    }
    let text = String::from_utf8(bytes).unwrap();
    match export {
        // Coordinates could spell any number, so only the drawing's words are searched.
        Export::DiagramSvg => {
            (text.split('>').filter_map(|piece| piece.split('<').next())).collect()
        }
        _ => text,
    }
}

#[test]
fn no_export_holds_a_cost_a_margin_or_a_note() {
    let (folder, (project, private)) = (tempfile::tempdir().unwrap(), deal());
    let (own, copy) = (
        folder.path().join("own.ron"),
        folder.path().join("copy.ron"),
    );
    rackwright_files::save_with_private(&own, &project, &private).unwrap();
    let stored = std::fs::read_to_string(&own).unwrap();
    assert_eq!(secrets_in(&stored), ["271828", "3141", "Zanzibar"]);
    assert_eq!(
        rackwright_files::open_with_private(&own).unwrap(),
        (project.clone(), private)
    );

    let opened = rackwright_files::open(&own).unwrap();
    rackwright_files::save(&copy, &opened).unwrap();
    assert_eq!(
        rackwright_files::open_with_private(&copy).unwrap(),
        (project, Private::default())
    );
    let report = opened.report();
    let narrator = Narrator::new(Words::default(), &opened, &report);
    let exports = Export::ALL.iter().map(|&export| {
        let bytes = export.render(narrator).unwrap().bytes;
        (format!("{export:?}"), readable(export, bytes))
    });
    for (name, export) in exports.chain([
        ("copy".to_owned(), std::fs::read_to_string(&copy).unwrap()),
        ("proposal".to_owned(), text(&pages(&opened))),
    ]) {
        assert!(export.len() > 50, "{name}");
        assert_eq!(secrets_in(&export), [""; 0], "{name}");
    }
}

#[test]
fn every_kind_of_term_survives_saving() {
    let (folder, (mut project, mut private)) = (tempfile::tempdir().unwrap(), deal());
    let (price, percent) = (Some(7.into()), Some(3.into()));
    for charge in [
        Charge::Fixed { quantity: 2, price },
        Charge::PerDay {
            days: 4,
            price: None,
        },
        Charge::Share { percent },
    ] {
        let extra = Extra {
            charge,
            discount: 5.into(),
            ..project.new_extra(ExtraKind::Support)
        };
        private
            .costs
            .insert(Item::Extra(extra.id), Money::Local(6.into()));
        project = project
            .edited(&Edit::SetExtra {
                extra,
                every_option: false,
            })
            .unwrap();
    }
    let (group, part) = (Some(project.design().groups[0].id), "dgx-h100".into());
    project = project
        .edited(&Edit::SetOwned(Owned {
            group,
            part,
            count: 1,
        }))
        .unwrap();
    project.pricing.category_discounts = Category::ALL.map(|category| (category, 2.into())).into();
    project.pricing.taxes[0].exempt = Category::ALL.into();
    private.supplier_valid_until = Date::new(2027, 3, 8);
    let path = folder.path().join("own.ron");
    rackwright_files::save_with_private(&path, &project, &private).unwrap();
    assert_eq!(
        rackwright_files::open_with_private(&path).unwrap(),
        (project, private)
    );
}

#[test]
fn the_proposal_states_the_terms_and_the_verdict() {
    let (project, _) = deal();
    let report = project.report();
    let total = tables::bill_total(Narrator::new(Words::default(), &project, &report));
    let printed = text(&pages(&project));
    for expected in [
        total.as_str(),
        "Includes ICMS, 18%",
        "Discount on the whole order, 8%",
        "Installation, per server",
        "5 BRL to the US dollar",
        "Buying does not pay back: rent",
        "Not included: site works",
    ] {
        assert!(printed.contains(expected), "{expected}");
    }
    let expired = |day| {
        let proposal = rackwright_proposal::proposal(&project, &report, Words::default(), day);
        (proposal.unwrap().warnings).contains(&rackwright_proposal::Warning::Expired)
    };
    assert!(!expired(DATE) && expired(rackwright_proposal::Date::constant(2027, 3, 16)));
}

#[test]
fn the_spreadsheets_totals_add_up_to_the_price() {
    let (project, _) = deal();
    let report = project.report();
    let narrator = Narrator::new(Words::default(), &project, &report);
    let file = Export::BillCsv.render(narrator).unwrap().bytes;
    let mut reader = csv::Reader::from_reader(&file[..]);
    let column = reader
        .headers()
        .unwrap()
        .iter()
        .position(|name| name == "Total (BRL)")
        .unwrap();
    let mut left = report.bill.total;
    for row in reader.records().map(Result::unwrap) {
        left = left.saturating_sub(row[column].parse().unwrap());
        assert!(row.iter().all(|cell| !cell.starts_with('=')));
    }
    assert!(left.is_zero(), "{left}");
}
