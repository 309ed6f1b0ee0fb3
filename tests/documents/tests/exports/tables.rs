//! The bill and the cable schedule, as CSV and XLSX.

use crate::{AWKWARD_NAMES, Design, designs, rows, unzipped};
use calamine::{Data, Reader, Xlsx};
use rackwright_document_tests::starter;
use rackwright_files::{Export, examples};
use rackwright_present::{Language, Narrator, Words};
use std::collections::BTreeSet;
use std::io::Cursor;

fn sheet(file: &[u8]) -> Vec<Vec<Data>> {
    let mut workbook = Xlsx::new(Cursor::new(file)).unwrap();
    let [name] = &workbook.sheet_names()[..] else {
        panic!("one sheet is expected");
    };
    let formulas = workbook.worksheet_formula(name).unwrap();
    assert_eq!(formulas.used_cells().count(), 0);
    let cells = workbook.worksheet_range(name).unwrap();
    cells.rows().map(<[Data]>::to_vec).collect()
}

#[test]
fn the_bill_adds_up_and_the_schedule_uses_each_port_once() {
    for example in examples() {
        let design = Design::of(example.project.clone());
        let number = |cell: &String| cell.parse::<f64>().unwrap_or(0.0);
        let bill = rows(&design.bytes(Export::BillCsv));
        let column = format!("Total ({})", design.narrator().currency());
        let total: f64 = bill.iter().map(|row| number(&row[&column])).sum();
        let price = number(&design.report.bill.total.to_string());
        assert!((total - price).abs() < 0.01, "{}", example.name);

        let (schedule, mut ports) = (design.bytes(Export::CablesCsv), BTreeSet::new());
        for row in csv::Reader::from_reader(&schedule[..]).into_records() {
            let row = row.unwrap();
            for end in [2, 6] {
                let port = [1, end, end + 2, end + 3].map(|column| &row[column]);
                assert!(ports.insert(port.join("/")), "{}: {row:?}", example.name);
            }
        }
        assert_eq!(ports.len(), 2 * design.links(), "{}", example.name);
    }
}

#[test]
fn a_workbook_holds_what_the_csv_does_with_figures_as_numbers() {
    let plain = designs().filter(|design| design.links() < 1_000);
    for design in plain.filter(|design| !AWKWARD_NAMES.contains(&&*design.project.details.client)) {
        for (workbook, text, figures) in [
            (Export::BillXlsx, Export::BillCsv, &[5, 6, 7, 8, 10, 11][..]),
            (
                Export::CablesXlsx,
                Export::CablesCsv,
                &[0, 5, 9, 10, 11, 13],
            ),
        ] {
            let (cells, text) = (sheet(&design.bytes(workbook)), design.bytes(text));
            let mut reader = csv::ReaderBuilder::new();
            let lines = reader.has_headers(false).from_reader(&text[..]);
            let lines: Vec<_> = lines.into_records().map(Result::unwrap).collect();
            assert_eq!(cells.len(), lines.len());
            for (row, (cells, line)) in cells.iter().zip(&lines).enumerate() {
                for (column, (cell, field)) in cells.iter().zip(line).enumerate() {
                    match cell {
                        Data::Float(number) => assert_eq!(*number, field.parse::<f64>().unwrap()),
                        Data::Empty => assert_eq!(field, ""),
                        text => {
                            assert_eq!(text, field);
                            assert!(row == 0 || !figures.contains(&column), "{line:?}");
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn a_workbook_has_a_frozen_header_a_filter_and_widths() {
    let files = unzipped(&Design::of(starter("dgx-h100", 2)).bytes(Export::BillXlsx));
    let sheet = &files["xl/worksheets/sheet1.xml"];
    for part in [
        "ySplit=\"1\"",
        "state=\"frozen\"",
        "<autoFilter ref=\"A1:N",
        "customWidth=\"1\"",
    ] {
        assert!(sheet.contains(part), "{part}");
    }
}

#[test]
fn a_name_stays_text() {
    for name in &AWKWARD_NAMES[..6] {
        let design = Design::named(name);
        let mark = if name.starts_with('<') { "" } else { "'" };
        let [bill, cables] =
            [Export::BillCsv, Export::CablesCsv].map(|csv| rows(&design.bytes(csv)));
        assert_eq!(bill[0]["Group"], format!("{mark}{name}"));
        assert_eq!(cables[0]["From group"], format!("{mark}{name}"));
        assert_eq!(sheet(&design.bytes(Export::BillXlsx))[1][1], **name);
        assert_eq!(sheet(&design.bytes(Export::CablesXlsx))[1][16], **name);
    }
    let endless = Design::named(&"😀".repeat(40_000));
    let cell = sheet(&endless.bytes(Export::BillXlsx))[1][1].to_string();
    assert!((1..32_768).contains(&cell.encode_utf16().count()));
}

#[test]
fn devices_have_host_names_that_no_language_changes() {
    let first_device = |design: &Design, language| {
        let narrator = Narrator::new(Words::new(language), &design.project, &design.report);
        let file = Export::CablesCsv.render(narrator).unwrap().bytes;
        let mut rows = csv::Reader::from_reader(&file[..]).into_records();
        rows.next().unwrap().unwrap()[2].to_owned()
    };
    let design = Design::of(starter("dgx-h100", 2));
    for language in Language::ALL {
        assert_eq!(first_device(&design, language), "gpu-server-001");
    }
    for (name, host) in [
        ("São João, Łódź ß", "sao-joao-lodz-ss-001"),
        ("=SUM(A1)", "sum-a1-001"),
        ("机架", "server-001"),
    ] {
        assert_eq!(first_device(&Design::named(name), Language::English), host);
    }
}

#[test]
fn more_rows_than_a_sheet_holds_are_refused_with_a_way_out() {
    let design = Design::of(starter("dgx-h100", 70_000));
    assert!(design.links() > 1_048_575, "{}", design.links());
    let said = Export::CablesXlsx.render(design.narrator()).unwrap_err();
    let said = said.to_string();
    assert!(said.contains("1,048,575") && said.contains("CSV"), "{said}");
}
