use rackwright_catalog::Catalog;
use rackwright_engine::{Currency, Editor, Item, Money, Private, Project};
use rackwright_files::{ColumnRole, DecimalMark, Mapping, PriceList, Prices, RowOutcome, Sheet};
use rackwright_present::Words;
use rust_xlsxwriter::{Format, Workbook};

pub const CLEAN: &str =
    "part,price,cost\nh100-sxm,25000.00,21000.75\nqm9700,1234.50,987.00\ndac-100g,89.90,\n";

fn read_with(file: impl AsRef<[u8]>, currency: &Currency, change: impl Fn(&mut Mapping)) -> Prices {
    let list = PriceList::from_bytes(file.as_ref()).unwrap();
    let mut mapping = list.mapping(None, Catalog::bundled());
    change(&mut mapping);
    list.read(&mapping, Catalog::bundled(), currency)
}

fn read(file: impl AsRef<[u8]>) -> Prices {
    read_with(file, &Currency::default(), |_| {})
}

/// A line for each row, without its currency.
fn lines(prices: &Prices) -> Vec<String> {
    let line = |outcome: &RowOutcome| match outcome {
        RowOutcome::Priced { part, price, cost } => {
            let amounts = [price, cost].map(|amount| {
                amount
                    .as_ref()
                    .map_or("-".into(), |own| own.value.to_string())
            });
            format!("{part} {}", amounts.join(" "))
        }
        RowOutcome::Unmatched(candidates) => format!("unmatched {}", candidates.len()),
        RowOutcome::Unpriced => "unpriced".to_owned(),
        RowOutcome::AmbiguousNumber(remark)
        | RowOutcome::AmbiguousCurrency(remark)
        | RowOutcome::Faulty(remark) => remark.describe(Words::default()),
    };
    prices.rows.iter().map(|row| line(&row.outcome)).collect()
}

fn currency(code: &str, per_dollar: u8) -> Currency {
    Currency {
        code: code.to_owned(),
        per_dollar: per_dollar.into(),
        dated: None,
    }
}

/// The clean list on the second sheet, away from the corner, with one price as text and one as a formula's result.
pub fn workbook(number_format: &str) -> Vec<u8> {
    let (mut workbook, format) = (Workbook::new(), Format::new().set_num_format(number_format));
    workbook
        .add_worksheet()
        .write_row(0, 0, ["Read me", "first"])
        .unwrap()
        .write_row(1, 0, ["Valid", "today"])
        .unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Acme price list").unwrap();
    sheet.write_row(3, 2, ["Part", "Price", "Cost"]).unwrap();
    sheet
        .write_column(4, 2, ["h100-sxm", "qm9700", "dac-100g"])
        .unwrap();
    sheet
        .write_with_format(4, 3, 25_000, &format)
        .unwrap()
        .write(4, 4, 21_000.75)
        .unwrap();
    sheet
        .write(5, 3, "1.234,50")
        .unwrap()
        .write(5, 4, 987)
        .unwrap()
        .write(5, 9, "ask for 5 more")
        .unwrap();
    sheet
        .write_formula(6, 3, "=29*3.1")
        .unwrap()
        .set_formula_result(6, 3, "89.900000000000006");
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_byte_order_mark_crlf_semicolons_and_a_trailing_separator_hide_nothing() {
    assert_eq!(
        lines(&read("\u{feff}part;price;\r\nh100-sxm;1.234,50;\r\n")),
        ["h100-sxm 1234.50 -"]
    );
    let faulty = lines(&read(
        "\u{feff}part;price;\r\n\r\nh100-sxm;1.234,50;\r\nl4;12,3,4;\r\n",
    ));
    assert!(
        faulty[1].starts_with("row 4, column B (price) holds “12,3,4”"),
        "{faulty:?}"
    );
}

#[test]
fn ordinary_variants_give_the_clean_result() {
    let clean = [
        "h100-sxm 25000.00 21000.75",
        "qm9700 1234.50 987.00",
        "dac-100g 89.90 -",
    ];
    let local = |header: &str, before: &str, after: &str| {
        format!(
            "{header}\nh100-sxm;{before}25.000{after};21.000,75\nqm9700;{before}1.234,50{after};987,-\ndac-100g;{before}89,9{after};\n"
        )
    };
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    let windows = |text: String| {
        text.chars()
            .map(|c| if c == '€' { 0x80 } else { c as u8 })
            .collect::<Vec<u8>>()
    };
    let variants: Vec<Vec<u8>> = vec![
        CLEAN.into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.to_uppercase().into(),
        CLEAN.replace(',', " | ").into(),
        utf16(&format!("\u{feff}{}", CLEAN.replace(',', "\t"))),
        format!(
            "Price list, all products\nValid until,2027-03-01\n\n{}",
            CLEAN.replace('\n', "\n,,\n")
        )
        .into(),
        format!("sep=;\n{}", local("Part;Unit price;Unit cost", "", "")).into(),
        format!("{CLEAN}{CLEAN}").into(),
        local("Peça;Preço unitário (R$);Custo", "R$ ", "").into(),
        windows(local("Código;PREÇO;Preço de custo", "", "")),
        local("Componente;Precio de lista;Coste", "", "\u{a0}EUR").into(),
        windows(local("Artikel-Nr.;Stückpreis;EK-Preis", "", " €")),
        local("Bezeichnung;VK netto;Einkaufspreis", "US$", "").into(),
        "Cost,Qty,Total price,SKU,Description,List price,Discount %\n\
         \"21,000.75\",2,50000,X-1,NVIDIA H100 SXM5 80GB,\"$25,000\",5\n\
         987,1,1234.5,X-2,Quantum-2 QM9700,\"$1,234.50\",5\n,1,89.9,X-3,MCP1600,$89.90,0\n"
            .into(),
        workbook("0.00"),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(lines(&read(variant)), clean, "variant {index}");
    }
}

#[test]
fn an_ambiguous_amount_waits_for_an_answer() {
    for (file, point, comma) in [
        ("part;price\nl4;2500\nl40s;7.500\n", "7.50", "7500.00"),
        ("part,price\nl4,2500\nl40s,\"7,500\"\n", "7500.00", "7.50"),
        ("part,price\nl4,2500.50\nl40s,7.500\n", "7.50", "7500.00"),
    ] {
        let asked = &lines(&read(file))[1];
        assert!(
            asked.starts_with("row 3, column B (price) holds the ambiguous"),
            "{asked}"
        );
        for (mark, amount) in [(DecimalMark::Point, point), (DecimalMark::Comma, comma)] {
            let prices = read_with(file, &Currency::default(), |mapping| {
                mapping.decimal_mark = Some(mark)
            });
            assert_eq!(lines(&prices)[1], format!("l40s {amount} -"));
        }
    }
}

#[test]
fn a_faulty_row_is_named_and_no_remark_quotes_a_cost() {
    for (row, cause) in [
        ("l4,-5,", "negative"),
        ("l4,(5.00),", "negative"),
        ("l4,1e40,", "too large"),
        ("l4,NaN,", "not an amount"),
        ("l4,25k,", "not an amount"),
        ("l4,10%,", "not an amount"),
        ("l4,#N/A,", "not an amount"),
        ("l4,100-200,", "not an amount"),
        ("l4,1,234.50,777", "beyond column C (cost)"),
        ("l4,2,777.50", "split in two"),
        ("l4,$25,000", "split in two"),
        ("l4,5,777 net", "column C (cost)"),
        ("l4,5000,1.777", "ambiguous"),
        ("l4,5,\nL4,6,", "another amount than row 3"),
    ] {
        let said = &lines(&read(format!("part,price,cost\n{row}\n")))[0];
        assert!(
            said.starts_with("row 2") && said.contains(cause) && !said.contains("777"),
            "{row}: {said}"
        );
    }
    assert_eq!(
        lines(&read("part,price\nl4,\nl40s,On request\nb200,0\n")),
        ["unpriced"; 3]
    );
}

#[test]
fn a_part_matches_by_its_spellings_and_never_by_a_guess() {
    for (text, found) in [
        ("H100_SXM", "h100-sxm 1.00 -"),
        ("Dell PowerEdge XE9680", "dell-xe9680 1.00 -"),
        ("xe9680", "dell-xe9680 1.00 -"),
        ("MCX75310AAS-NEAT", "connectx-7-400g 1.00 -"),
        ("SATA SSD 3,84TB", "sata-ssd-3840 1.00 -"),
        ("SATA SSD 38.4 TB", "unmatched 0"),
        ("H200", "unmatched 3"),
        ("DGX H100 support", "unmatched 0"),
        ("h100-sxn", "unmatched 0"),
    ] {
        assert_eq!(
            lines(&read(format!("part;price\n{text};1\n"))),
            [found],
            "{text}"
        );
    }
    for part in Catalog::bundled().iter().step_by(9) {
        let prices = read(format!("name\tprice\n{} {}\t1\n", part.vendor, part.name));
        assert_eq!(lines(&prices), [format!("{} 1.00 -", part.id)]);
    }
}

#[test]
fn columns_that_headings_do_not_settle_are_left_to_the_user() {
    for file in [
        "part,net price,gross price\nl4,100,119\n",
        "l4,100,119\n",
        "part,stock,weight\nl4,100,119\n",
    ] {
        assert_eq!(read(file).rows, []);
        let prices = read_with(file, &Currency::default(), |mapping| {
            assert_eq!(mapping.missing(), Some(ColumnRole::Price));
            mapping.set_column(ColumnRole::Price, Some(2));
        });
        assert_eq!(lines(&prices), ["l4 119.00 -"], "{file}");
    }
}

#[test]
fn an_amount_keeps_its_worth_in_the_currency_of_the_project() {
    let file = "part;price;currency\nl4;100;\nl40s;US$ 100;\nb200;R$ 100;\nb300;100;eur\n";
    let mut project = Project::default();
    project.pricing.currency = currency("BRL", 5);
    let unrated = read_with(file, &project.pricing.currency, |_| {});
    assert_eq!(
        Vec::from_iter(unrated.foreign_currencies(&project.pricing.currency)),
        ["EUR"]
    );
    assert_eq!(unrated.applied(&project, &Private::default()), None);
    let rated = read_with(file, &project.pricing.currency, |mapping| {
        mapping.rates.extend([("EUR".into(), 6.into())])
    });
    let project = project
        .edited(&rated.applied(&project, &Private::default()).unwrap().0)
        .unwrap();
    let worth = |id: &str| {
        project
            .pricing
            .list_price(project.part(&id.into()).unwrap())
            .unwrap()
            .amount
    };
    assert_eq!(
        ["l4", "l40s", "b200", "b300"].map(worth),
        [100, 500, 100, 600].map(Into::into)
    );

    let euros = [
        workbook("#,##0.00 [$€-407]"),
        "Prices in EUR\npart,price\nl4,5\n".into(),
        "part,price (€)\nl4,5\n".into(),
    ];
    for file in euros {
        assert_eq!(
            Vec::from_iter(read(file).foreign_currencies(&Currency::default())),
            ["EUR"]
        );
    }
    let pesos = read_with("part,price\nl4,$5\n", &currency("MXN", 18), |_| {});
    assert!(matches!(
        pesos.rows[0].outcome,
        RowOutcome::AmbiguousCurrency(_)
    ));
}

#[test]
fn prices_and_costs_are_one_step_that_keeps_the_other_terms() {
    let (mut project, part) = (Project::default(), "qm9700".into());
    project
        .pricing
        .parts
        .entry("qm9700".into())
        .or_default()
        .discount = 7.into();
    let private = Private {
        notes: "Rebate".to_owned(),
        ..Private::default()
    };
    let mut editor = Editor::with_private(project.clone(), private.clone());
    let (edit, costs) = read(CLEAN).applied(&project, &private).unwrap();
    editor.apply_with_private(&edit, costs).unwrap();
    let terms = editor.project().pricing.terms(&part);
    assert_eq!(
        (terms.list_price, terms.discount),
        (Some(Money::Dollars("1234.5".parse().unwrap())), 7.into())
    );
    assert_eq!(
        editor.private().costs[&Item::Part(part)],
        Money::Dollars(987.into())
    );
    assert_eq!(editor.private().notes, "Rebate");
    editor.undo();
    assert_eq!(
        (&**editor.project(), &**editor.private(), editor.can_undo()),
        (&project, &private, false)
    );
}

#[test]
fn a_number_in_a_workbook_is_never_ambiguous() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row(1, 0, ["Part", "Price"])
        .unwrap()
        .write(2, 0, "l4")
        .unwrap()
        .write(2, 1, 4.096)
        .unwrap();
    let file = workbook.save_to_buffer().unwrap();
    assert_eq!(lines(&read(&file)), ["l4 4.096 -"]);
    let sheet = Sheet::from_bytes(&file, &["price"]).unwrap();
    let rows = sheet
        .rows()
        .map(|row| (row.line(), row.value("price").unwrap()));
    assert_eq!(Vec::from_iter(rows), [(3, "4.096".to_owned())]);
}

#[test]
fn a_row_is_matched_by_its_name_or_its_part_number() {
    let list = "Part number,Description,GPU,Price\nA-1,h100-sxm,,10.00\nA-2,l4,,20.00\n\
        QM9700,Quantum-2 switch,,30.00\nA-4,Some server,l40s,40.00\n";
    assert_eq!(
        lines(&read(list)),
        [
            "h100-sxm 10.00 -",
            "l4 20.00 -",
            "qm9700 30.00 -",
            "unmatched 0"
        ]
    );
}
