//! Lists as suppliers write them. The prices are invented.

use rackwright_catalog::Catalog;
use rackwright_engine::{Currency, Private};
use rackwright_files::{Amount, ColumnRole, Mapping, PriceList, Prices, RowOutcome, Topic};
use rackwright_sizing_tests::Sketch;
use rust_xlsxwriter::{Format, Formula, Workbook};

fn read_with(file: impl AsRef<[u8]>, answer: impl Fn(&mut Mapping)) -> Prices {
    let list = PriceList::from_bytes(file.as_ref()).unwrap();
    let mut mapping = list.mapping(None, Catalog::bundled());
    answer(&mut mapping);
    list.revise(&mut mapping);
    list.read(&mapping, Catalog::bundled(), &Currency::default())
}

fn priced(prices: &Prices) -> String {
    let written = |amount: Option<&Amount>| {
        amount.map_or(String::new(), |own| {
            format!(
                " {}{}",
                own.value.normalize(),
                own.currency.as_deref().unwrap_or("")
            )
        })
    };
    let rows = prices
        .priced()
        .map(|(part, price, cost)| format!("{part}{} /{}", written(price), written(cost)));
    Vec::from_iter(rows).join("; ")
}

#[test]
fn a_list_that_leaves_one_reading_is_read_without_a_question() {
    for (file, expected) in [
        (
            "Item,Qty,Rate,Amount\nL40S,3,8000.00,24000.00",
            "l40s 8000 /",
        ),
        (
            "Artikel;Menge;EP;Betrag\nL40S;3;8.000,00;24.000,00",
            "l40s 8000 /",
        ),
        ("Item,Qty,Line Total\nL40S,3,24000.00", "l40s 8000 /"),
        (
            "Part,Price,Sell Price\nL40S,7000.00,8000.00",
            "l40s 8000 / 7000",
        ),
        (
            "Part,Qty,MSRP,Ext MSRP,Price,Ext Price\nL40S,2,9000.00,18000.00,7000.00,14000.00",
            "l40s 9000 / 7000",
        ),
        (
            "Part,Price,Cost\nL4,2500.00,2000.00\n\nPart,Cost,Price\nL40S,7000.00,8000.00",
            "l4 2500 / 2000; l40s 8000 / 7000",
        ),
        (
            "SKU,Description,Fits,Price\nX1,Slide rails,DGX H200,300.00",
            "",
        ),
        (
            "SKU,Model,Description,Price\nX1,SN5600,Replacement fan tray,500.00",
            "",
        ),
        (
            "SKU,Description,GPU,Price\nZ4,Zeta Z4 server,L4,30000.00",
            "",
        ),
        (
            "SKU,Description,Price\nX1,NVIDIA L40S 48GB refurbished,5000.00",
            "",
        ),
        ("Part,Price,Ccy\nL40S,9100.00,CHF", "l40s 9100CHF /"),
        (
            "Precios en pesos mexicanos;\nProducto;Precio\nL40S;$150.000,00",
            "l40s 150000MXN /",
        ),
        (
            "Part,Cost,Cost Currency,Price,Currency\nL40S,7000.00,USD,7900.00,GBP",
            "l40s 7900GBP / 7000USD",
        ),
        ("Part;Price (kEUR)\nDGX H200;355,5", "dgx-h200 355500EUR /"),
        (
            "Part;Price;Price unit\nCat6 patch cord;620,00;100",
            "cat6-1g 6.2 /",
        ),
        (
            "Part,Price\nL4,0\nL40S,Call us\nB200,tomorrow\nQM9700,30000.00",
            "qm9700 30000 /",
        ),
        ("Part;Price\nL40S;8.100 €", "l40s 8100EUR /"),
        (
            "Part,Min Qty,Price\nL4,1,2500.00\nL4,50,2200.00",
            "l4 2500 /",
        ),
        (
            "Code;Description;Price\nA1;AMD EPYC 9354 32-core processor;3100,00",
            "epyc-9354 3100 /",
        ),
    ] {
        let prices = read_with(file, |_| {});
        assert_eq!(
            (priced(&prices).as_str(), &prices.question),
            (expected, &None),
            "{file}"
        );
    }
}

#[test]
fn what_is_open_is_a_question_and_its_answer_settles_it() {
    let quote = "Group Name,Module Name,Option Name,Qty,Option List Price\nG1,Base,PowerEdge XE9680 Server,2,20000.00\n\
        ,GPU,NVIDIA HGX H100 8-GPU Assembly,2,250000.00\n,Memory,64GB RDIMM 5600MT/s,32,1000.00";
    type Answer = fn(&mut Mapping);
    let cases: [(&str, Topic, Answer, &str); 4] = [
        (
            "Item,Qty,Amount\nL4,4,10000.00",
            Topic::Totals,
            |own| own.are_totals = Some(true),
            "l4 2500 /",
        ),
        (
            quote,
            Topic::Configuration,
            |own| own.sums_configurations = Some(true),
            "dell-xe9680 286000 /",
        ),
        (
            "Part,Price,Level B\nL4,2500.00,2100.00",
            Topic::Column(ColumnRole::Price),
            |own| own.set_column(ColumnRole::Price, Some(1)),
            "l4 2500 /",
        ),
        (
            "7~MCX75310AAS-NEAT~Adapter card~1400.00~2000.00\n7~MMA4Z00-NS~Twin transceiver~900.00~1200.00",
            Topic::Column(ColumnRole::Price),
            |own| own.set_column(ColumnRole::Price, Some(4)),
            "connectx-7-400g 2000 /; optic-800g-2sr4 1200 /",
        ),
    ];
    for (file, topic, answer, expected) in cases {
        let open = read_with(file, |_| {});
        assert_eq!(
            (priced(&open).as_str(), open.question.map(|own| own.topic)),
            ("", Some(topic)),
            "{file}"
        );
        let settled = read_with(file, answer);
        assert_eq!(
            (priced(&settled).as_str(), &settled.question),
            (expected, &None),
            "{file}"
        );
    }
}

#[test]
fn a_dollar_sign_in_a_spanish_list_is_a_question_where_the_amounts_look_like_pesos() {
    let outcome = |amount| {
        read_with(format!("Producto;Precio\nL40S;${amount}"), |_| {})
            .rows
            .remove(0)
            .outcome
    };
    assert!(matches!(
        outcome("160.000,00"),
        RowOutcome::AmbiguousCurrency(_)
    ));
    assert!(matches!(outcome("8.000,00"), RowOutcome::Priced { .. }));
}

#[test]
fn a_price_by_quantity_follows_the_design_and_one_by_length_reaches_the_bill() {
    let breaks = "Part,Min Qty,Price\nL4,1,2500.00\nL4,50,2200.00\nL4,500,2000.00";
    let prices = read_with(breaks, |own| own.quantities = [("l4".into(), 64)].into());
    assert_eq!(priced(&prices), "l4 2200 /");

    let project = Sketch::new("dgx-h100", 32).0;
    let prices = read_with(
        "MPN,Length,Price\nMFP7E10,5m,81.00\nMFP7E10,50 m,243.00",
        |_| {},
    );
    let (edit, _) = prices.applied(&project, &Private::default()).unwrap();
    let bill = project.edited(&edit).unwrap().report().bill;
    let fibres = Vec::from_iter(
        bill.lines
            .iter()
            .filter(|line| line.part.as_str() == "fibre-mpo-mm"),
    );
    assert!(fibres.len() > 1);
    for line in fibres {
        let expected = if line.length.unwrap().0 <= 5.0 {
            81
        } else {
            243
        };
        assert_eq!(line.price.unwrap().amount, expected.into(), "{line:?}");
    }
}

#[test]
fn every_kind_of_workbook_gives_its_amounts_and_their_currency() {
    for file in [
        &include_bytes!("../../files/prices.xls")[..],
        include_bytes!("../../files/prices.ods"),
    ] {
        assert_eq!(
            priced(&read_with(file, |_| {})),
            "dgx-h100 312000EUR /; qm9700 28450.5EUR /"
        );
    }
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_column(0, 0, ["Part", "L4", "L40S"])
        .unwrap()
        .write(0, 1, "Price")
        .unwrap();
    let pesos = Format::new().set_num_format("[$$-240A] #,##0");
    sheet.write_with_format(1, 1, 9_900_000, &pesos).unwrap();
    sheet.write(2, 1, Formula::new("B2*3")).unwrap();
    let without_result = |xml| {
        String::from_utf8(xml)
            .unwrap()
            .replace("<v>0</v></c></row></sheetData>", "</c></row></sheetData>")
            .into()
    };
    let prices = read_with(
        crate::damage::repacked(
            &workbook.save_to_buffer().unwrap(),
            "sheet1.xml",
            without_result,
        ),
        |_| {},
    );
    assert_eq!(priced(&prices), "l4 9900000COP /");
    assert!(
        matches!(&prices.rows[1].outcome, RowOutcome::Faulty(cause) if cause.key() == "prices-row-formula")
    );
}

/// Each row has a distributor's own number, and a description made of the maker, the name and the trade's noun.
#[test]
fn two_thirds_of_a_distributors_list_match_unaided_and_none_wrongly() {
    let parts = Vec::from_iter(
        Catalog::bundled()
            .iter()
            .filter(|part| !part.vendor.is_empty() && part.price.is_some()),
    );
    let rows = parts.iter().enumerate().map(|(at, part)| {
        let noun = rackwright_present::parts::kind_name(Default::default(), part.kind());
        format!(
            "D{at:05}\t{} {} {noun}, retail\t{:.2}\n",
            part.vendor,
            part.name,
            part.price.unwrap().usd
        )
    });
    let prices = read_with(
        format!("SKU\tDescription\tPrice\n{}", String::from_iter(rows)),
        |_| {},
    );
    for row in &prices.rows {
        if let RowOutcome::Priced { part, .. } = &row.outcome {
            assert_eq!(part, &parts[row.row - 2].id, "{}", row.description);
        }
    }
    let matched = prices.priced().count();
    assert!(
        3 * matched >= 2 * parts.len(),
        "{matched} of {}",
        parts.len()
    );
}
