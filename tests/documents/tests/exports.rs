//! The bill, the cable schedule and the diagram as files.
#![allow(clippy::unwrap_used)]

use rackwright_document_tests::{named, starter};
use rackwright_files::{bill_csv, cables_csv, diagram_svg, examples};
use rackwright_present::{Narrator, Words};
use std::collections::{BTreeMap, BTreeSet};

fn rows(file: &[u8]) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(file)
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn the_bill_adds_up_and_the_schedule_uses_each_port_once() {
    for example in examples() {
        let report = example.project.report();
        let narrator = Narrator::new(Words::default(), &example.project, &report);
        let number = |cell: &String| cell.parse::<f64>().unwrap_or(0.0);
        let bill = rows(&bill_csv(narrator));
        let total: f64 = bill
            .iter()
            .map(|row| number(&row["Quantity"]) * number(&row["Unit price (USD)"]))
            .sum();
        assert!(
            (total - report.bill.figure.value()).abs() < 0.01,
            "{}",
            example.name
        );

        let (schedule, mut ports, mut links) = (cables_csv(narrator), BTreeSet::new(), 0);
        for row in csv::Reader::from_reader(&schedule[..])
            .into_records()
            .map(Result::unwrap)
        {
            links += 1;
            for end in [2, 6]
                .into_iter()
                .filter(|end| &row[*end] != "Fabric manager")
            {
                let port = [1, end, end + 2, end + 3]
                    .map(|column| &row[column])
                    .join("/");
                assert!(ports.insert(port), "{}: {row:?}", example.name);
            }
        }
        assert_eq!(
            links,
            report.links.iter().map(|link| link.links).sum::<u64>(),
            "{}",
            example.name
        );
        assert!(diagram_svg(narrator).contains("</text>"));
    }
}

#[test]
fn a_name_stays_text() {
    for name in ["=SUM(A1)", "+1+1", "-2+3", "@cmd", " =1,\"x\"\n"] {
        let project = named(starter("dgx-h100", 2), name);
        let report = project.report();
        let narrator = Narrator::new(Words::default(), &project, &report);
        assert_eq!(rows(&bill_csv(narrator))[0]["Group"], format!("'{name}"));
        assert_eq!(
            rows(&cables_csv(narrator))[0]["From device"],
            format!("'{name} 1")
        );
    }
    let project = named(starter("dgx-h100", 2), "<b>&\u{1}");
    let svg = diagram_svg(Narrator::new(Words::default(), &project, &project.report()));
    assert!(svg.contains("2 × &lt;b&gt;&amp;") && !svg.contains("<b>") && !svg.contains('\u{1}'));
}
